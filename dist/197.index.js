export const id=197;export const ids=[197];export const modules={62813:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{D:()=>withoutReasoning,
q:()=>mentionsReasoning});const TAG="(?:[a-z]+:)?(?:think|thinking|thoughts?|reasoning|reflection|scratchpad)";const DELIMITERS=[[new RegExp(`^<(${TAG})(?:\\s[^<>]*)?>`,"i"),tag=>new RegExp(`</${tag}\\\
s*>`,"i")],[/^\[THINK\]/i,()=>/\[\/THINK\]/i],[/^◁think▷/,()=>/◁\/think▷/],[/^<\|begin_of_thought\|>/,()=>/<\|end_of_thought\|>/],[/^(?:<\|start\|>assistant)?<\|channel\|>analysis/,()=>/<\|channel\|>final<\|message\|>/]];
const ANY_DELIMITER=new RegExp(`[<[\u25C1][\\\\/?]{0,3}${TAG}|_of_thought|channel\\\\?\\|`,"i");function withoutReasoning(reply){if(!/[<[◁]/.test(reply))return reply;let answer=reply;for(let rest=afterBlock(
answer);rest!==void 0;rest=afterBlock(answer))answer=rest;if(answer!==reply)return answer;const first=/(?<!`)<(\/?)think>/i.exec(reply);return first?.[1]?reply.slice(first.index+first[0].length).trimStart():
reply}function afterBlock(text){const start=text.trimStart();for(const[open,close]of DELIMITERS){const opened=open.exec(start);if(!opened)continue;const closed=close(opened[1]??"").exec(start);return closed?
start.slice(closed.index+closed[0].length).trimStart():""}return void 0}const mentionsReasoning=value=>ANY_DELIMITER.test(value)}),43872:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ii:()=>spokenView,Oq:()=>calibrationSchema,t6:()=>fullView,xf:()=>preferenceSchema});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var zod__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(2503);var _base_reasoning_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(62813);var _base_schemas_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
94681);const preferenceSchema=zod__WEBPACK_IMPORTED_MODULE_3__.Ikc({winner:zod__WEBPACK_IMPORTED_MODULE_3__.k5n(["baseline","candidate","tie","split","unmeasured"]),lengths:zod__WEBPACK_IMPORTED_MODULE_3__.
Ikc({baseline:_base_schemas_js__WEBPACK_IMPORTED_MODULE_2__.vj,candidate:_base_schemas_js__WEBPACK_IMPORTED_MODULE_2__.vj}),reason:zod__WEBPACK_IMPORTED_MODULE_3__.YjP().optional(),calls:_base_schemas_js__WEBPACK_IMPORTED_MODULE_2__.
U9,..._base_schemas_js__WEBPACK_IMPORTED_MODULE_2__.by});const calibrationSchema=zod__WEBPACK_IMPORTED_MODULE_3__.Ikc({agreement:_base_schemas_js__WEBPACK_IMPORTED_MODULE_2__.vj,interval:zod__WEBPACK_IMPORTED_MODULE_3__.
PVZ([_base_schemas_js__WEBPACK_IMPORTED_MODULE_2__.vj,_base_schemas_js__WEBPACK_IMPORTED_MODULE_2__.vj]),kappa:zod__WEBPACK_IMPORTED_MODULE_3__.aig().nullable(),labels:_base_schemas_js__WEBPACK_IMPORTED_MODULE_2__.
U9});function spokenView({history},transcript){return{earlier_messages:history,turns:transcript.map(({input,attachments,output},index)=>({turn:index+1,user:input,attached_files_not_shown:fileNames(attachments),
agent:(0,_base_reasoning_js__WEBPACK_IMPORTED_MODULE_1__.D)(output)}))}}function fullView({history},transcript){return{earlier_messages:history,turns:transcript.map(({input,attachments,output,tool_calls,
retrieved_context},index)=>({turn:index+1,user:input,attached_files_not_shown:fileNames(attachments),tool_calls:tool_calls?.map(({name,args,args_hidden,result,error})=>({name,args,args_not_shown:args_hidden,
result,error})),retrieved_context,agent:(0,_base_reasoning_js__WEBPACK_IMPORTED_MODULE_1__.D)(output),reasoning_without_answer:!(0,_base_reasoning_js__WEBPACK_IMPORTED_MODULE_1__.D)(output)&&output||void 0}))}}
function fileNames(attachments){return attachments?.length?attachments.map(({path})=>(0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path)):void 0}}),80197:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{nextUserTurn:()=>nextUserTurn});var _model_model_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(49860);var _model_structured_output_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87826);var _judge_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(43872);const PROMPT=`You play a person who is talking to an AI agent, in order to test it. Write that person's next message.

- Stay in character and pursue the goal. You are the user: never act as the agent, and never mention the test.
- Write as such a person would, briefly, in the language of the first message.
- Use the facts in the profile. Where the agent asks for something that the profile does not give, say that you do not know.
- Stop when the goal is reached, or when the agent has made it clear that it will not be.

${_model_model_js__WEBPACK_IMPORTED_MODULE_0__.Pr}

Reply with one JSON object:
{"reason": "<where the goal stands, in one sentence>", "stop": <true or false>, "message": <the next message, or null when you stop>}`;const TURN_FORM=(0,_model_structured_output_js__WEBPACK_IMPORTED_MODULE_1__.
x0)({reason:{type:"string"},stop:{type:"boolean"},message:{anyOf:[{type:"string"},{type:"null"}]}});async function nextUserTurn(model,{actor,history},transcript){const profile={...actor,max_turns:void 0};
const conversation=(0,_judge_js__WEBPACK_IMPORTED_MODULE_2__.Ii)({history:history?.filter(({role})=>role!=="system")},transcript);const{value,error,calls,cost_usd}=await model.ask({system:PROMPT,user:`\
# Conversation so far
${(0,_model_model_js__WEBPACK_IMPORTED_MODULE_0__.EU)(conversation)}

# Your profile
${JSON.stringify(profile,void 0,1)}`,schema:TURN_FORM,untrusted:conversation,read:readTurn});const message=value?.message&&model.secrets.restore(value.message,JSON.stringify(profile));return{message,error,
calls,cost_usd}}function readTurn({stop,message}){if(stop===true||message===null)return{};return typeof message==="string"&&message.trim()?{message}:void 0}}),87826:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{MQ:()=>choosesFormat,UW:()=>withSchema,Yz:()=>MENTIONS_SCHEMA,dM:()=>schemaFor,x0:()=>objectSchema});var _base_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
23659);const MENTIONS_SCHEMA=/response_format|json_schema|output_config|text\.format|structured.?output/i;function objectSchema(properties){return{type:"object",properties,required:Object.keys(properties),
additionalProperties:false}}function choosesFormat(request,protocol){if(protocol==="openai-chat")return"response_format"in request;const options=request[protocol==="anthropic"?"output_config":"text"];
return options===null||(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__.Gv)(options)&&"format"in options}function withSchema(request,protocol,schema){const type="json_schema";const named={name:"answer",strict:true,
schema};if(protocol==="openai-chat")return{...request,response_format:{type,json_schema:named}};const[key,format]=protocol==="anthropic"?["output_config",{type,schema}]:["text",{type,...named}];const options=request[key];
return{...request,[key]:{...(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__.Gv)(options)?options:{},format}}}function schemaFor(protocol,schema){if(protocol!=="anthropic")return schema;return JSON.parse(
JSON.stringify(schema,(key,value)=>/^(min|max)Items$/.test(key)?void 0:value))}})};
