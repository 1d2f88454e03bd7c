export const id=8184;export const ids=[8184];export const modules={38184:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{startToolProxy:()=>startToolProxy});
var external_node_events_=__webpack_require__(78474);var external_node_http_=__webpack_require__(37067);var external_node_path_=__webpack_require__(76760);var base_credentials=__webpack_require__(67663);
var base_error=__webpack_require__(89039);var base_json=__webpack_require__(23659);var limits=__webpack_require__(58369);var base_text=__webpack_require__(40766);var http_client=__webpack_require__(73329);
var external_node_buffer_=__webpack_require__(4573);var dist=__webpack_require__(2309);;const CREDENTIAL=/^(x[-_])?((access|refresh|id|auth|session|api|bearer)[-_]?token|api[-_]?key|authorization)$|(secret|password)$/i;
const CREDENTIAL_IF_LONG=/^(sig|jwt)$|(key|token|signature|credential)$|secret/i;const IDENTIFIER_NAME=/(page|next|prev|continuation|cursor|sync|cache|object|file|s3|partition|sort|primary|foreign|public)[-_]?(key|token)$/i;
const LONG_INTEGER=/"(?:[^"\\]|\\.)*"|(?<![\d.])-?\d{16,}(?![\d.e])/gi;function rpcIn(body){return(0,base_json.Gv)(body)&&body.jsonrpc==="2.0"&&typeof body.method==="string"?body:void 0}function parseBody({
type,body}){if(body.length===0)return void 0;const boundary=/boundary="?([^";]+)/.exec(type)?.[1];const text=boundary?body.toString().replaceAll(boundary,"boundary"):body.toString();if(type.includes("\
x-www-form-urlencoded"))return fieldsOf(new URLSearchParams(text));const exact=text.replace(LONG_INTEGER,token=>token.startsWith('"')?token:`"${token}"`);const value=(0,base_json.qF)(exact)??text;if((0,
base_json.qK)(value))throw new base_error.dz({message:"The body is nested too deeply."});return value}function describeRequest(received,body,ignore,secrets){const query=scrub(fieldsOf(new URLSearchParams(
received.search)),secrets,ignore);const rpc=rpcIn(body);const stable=rpc?{method:rpc.method??null,params:rpc.method==="initialize"?{}:rpc.params??{}}:body;return{tool:received.tool,method:received.method,
path:secrets.redact(received.path),query:Object.keys(query).length>0?query:void 0,body:stable===void 0?void 0:scrub(stable,secrets,rpc?[...ignore,"_meta"]:ignore)}}function fieldsOf(parameters){const valuesOf=name=>parameters.
getAll(name);return Object.fromEntries([...parameters].map(([name,value])=>[name,valuesOf(name).length>1?valuesOf(name):value]))}function recordable({status,headers,body},rpc,secrets){const type=headers["\
content-type"]?.toString();if(!(0,external_node_buffer_.isUtf8)(body))return{status,type,base64:body.toString("base64")};const text=body.toString();const answer=rpc&&rpcAnswerIn(text,type);const parsed=answer??
(0,base_json.qF)(text);if(parsed===void 0||(0,base_json.qK)(parsed))return{status,type,text:secrets.redact(text)};const json=scrub(parsed,secrets);const holdsLongNumber=(0,base_json.AQ)(text.trim())||
(0,base_json.Gy)(json).length>0;return{status,type:answer?"application/json":type,...holdsLongNumber?{text:(0,base_json.e1)(json)}:{json}}}function rpcAnswerIn(text,type=""){const messages=[];if(!type.
includes("event-stream"))messages.push((0,base_json.qF)(text));else(0,dist.C)({onEvent:({data})=>void messages.push((0,base_json.qF)(data))}).feed(text);const last=messages.findLast(isRpcAnswer);if(!last||
(0,base_json.qK)(last))return void 0;const{id:id2,jsonrpc,...answer}=last;return(0,base_json.q4)(last,answer)}function isRpcAnswer(message){return(0,base_json.Gv)(message)&&("result"in message||"error"in
message)}function replay(to,{status,type,location,json,text,base64,open},rpc){to.writeHead(status,{...type&&{"content-type":type},...location&&{location}});if(open){to.flushHeaders();return void to.write(
text??"")}const answer=rpc&&text!==void 0?(0,base_json.qF)(text):json;if(base64!==void 0)to.end(Buffer.from(base64,"base64"));else if(rpc&&isRpcAnswer(answer)&&!(0,base_json.qK)(answer))to.end(withId(
answer,rpc));else to.end(text??JSON.stringify(json))}function withId(answer,rpc){const envelope=(0,base_json.e1)((0,base_json.q4)(rpc,{jsonrpc:"2.0",id:rpc.id??null}));return`${envelope.slice(0,-1)},${(0,
base_json.e1)(answer).slice(1)}`}const isCredential=(name,value)=>CREDENTIAL.test(name)||value.length>=20&&CREDENTIAL_IF_LONG.test(name)&&!IDENTIFIER_NAME.test(name);function scrub(value,secrets,ignore=[]){
if(Array.isArray(value)){const items=value.map(item=>scrub(item,secrets,ignore));return(0,base_json.q4)(value,items)}if(typeof value==="string"){const inner=/^\s*[[{]/.test(value)?(0,base_json.qF)(value):
void 0;if(inner&&!(0,base_json.qK)(inner))scrub(inner,secrets);for(const[,name="",given=""]of value.matchAll(/[?&]([\w-]{1,64})=([^&#\s"']+)/g)){if(isCredential(name,given))secrets.add(given,8)}return secrets.
redact(value)}if(!(0,base_json.Gv)(value))return value;const kept=Object.entries(value).filter(([name])=>!ignore.includes(name));const copy=Object.fromEntries(kept.map(([name,item])=>{if(typeof item!==
"string"||!item)return[name,scrub(item,secrets,ignore)];if(!isCredential(name,item))return[name,scrub(item,secrets)];secrets.add(item,8);return[name,"***"]}));return(0,base_json.q4)(value,copy)}var promises_=__webpack_require__(
51455);var wrapper=__webpack_require__(35452);var schemas=__webpack_require__(2503);var errors=__webpack_require__(961);var core_errors=__webpack_require__(37428);var wire=__webpack_require__(31828);var files=__webpack_require__(
26774);var base_secrets=__webpack_require__(75460);;const responseSchema=schemas.rej({status:schemas.Whr().min(200).max(599),type:schemas.YjP().regex(/^[ -~]*$/).optional(),location:schemas.YjP().regex(
/^\/[!-~]*$/).optional(),json:schemas.Pq9().optional(),text:schemas.YjP().optional(),base64:schemas.K39().optional(),open:schemas.euz(true).optional()});const fileSchema=schemas.rej({version:schemas.euz(
1),recordings:schemas.YOg(schemas.rej({request:schemas.rej({tool:schemas.YjP(),method:schemas.YjP(),path:schemas.YjP(),query:schemas.g1P(schemas.YjP(),schemas.Pq9()).optional(),body:schemas.Pq9().optional()}),
response:responseSchema}))});class Recordings{path;inconsistent=new Set;keptFromEarlier=new Set;#recordedNow=new Set;#entries;#unlabelled=new Map;constructor(path,entries){this.path=path;this.#entries=
new Map(entries.map(entry=>[(0,wrapper.As)(entry.request),entry]));for(const key of this.#entries.keys()){const bare=(0,base_secrets.YH)(key);if(key.includes("***"))this.#unlabelled.set(bare,[...this.#unlabelled.
get(bare)??[],key])}}static async open(path,recording){try{return new Recordings(path,fileSchema.parse(JSON.parse(await(0,promises_.readFile)(path,"utf8"))).recordings)}catch(error){if((0,base_error.$N)(
error)==="ENOENT"&&recording)return new Recordings(path,[]);const why=error instanceof errors.G?core_errors.S1(error):(0,base_error.bD)(error);const remedy=`${(0,base_error.$N)(error)==="ENOENT"?"Make\
 it":"Repair it, or delete it and make it anew"} with \`thrice run --record\`, and commit it.`;throw new base_error.dz({file:path,message:`Could not read the recorded tool responses (${why}).`,remedy})}}get added(){
return this.#recordedNow.size}find(request,secrets){const key=(0,wrapper.As)(request);const exact=this.#entries.get(key);if(exact)return exact.response;const fits=stored=>(0,base_secrets.Qf)(stored).every(
mask=>key.includes(mask)||!secrets.knows(mask));const[only,another]=this.#unlabelled.get((0,base_secrets.YH)(key))?.filter(fits)??[];return only&&!another?this.#entries.get(only)?.response:void 0}add(request,response){
const key=(0,wrapper.As)(request);const stored=this.#entries.get(key)?.response;const hadSuccess=stored!==void 0&&isSuccess(stored);if(this.#recordedNow.has(key)){if((0,wrapper.As)(stored)!==(0,wrapper.
As)(response))this.inconsistent.add(key);if(hadSuccess||!isSuccess(response))return}else if(hadSuccess&&!isSuccess(response)){this.keptFromEarlier.add(key);return}this.#entries.set(key,{request,response});
this.#recordedNow.add(key);this.keptFromEarlier.delete(key)}save(secrets){const sorted=[...this.#entries].sort(([a],[b])=>a<b?-1:1);const recordings=secrets.redactAll(sorted.map(([,entry])=>entry));return(0,
files.vK)(this.path,`${JSON.stringify({version:1,recordings},null,2)}
`)}}function isSuccess({status,json,text="",open}){const body=json??(0,base_json.qF)(text);if(open||(0,base_json.G7)(body,"result.taskId")&&(0,base_json.G7)(body,"result.status")==="working")return false;
return status<300&&!(0,wire.Ob)((0,base_json.G7)(body,"error"))&&(0,base_json.G7)(body,"result.isError")!==true}var http_errors=__webpack_require__(58549);;const isStream=(status,headers)=>status<300&&
String(headers["content-type"]).includes("event-stream");function acknowledgeSubscription(to,{id:id2=null,params}){const acknowledgement={jsonrpc:"2.0",method:"notifications/subscriptions/acknowledged",
params:{notifications:(0,base_json.Gv)(params)&&params.notifications||{},_meta:{"io.modelcontextprotocol/subscriptionId":id2}}};to.writeHead(200,{"content-type":"text/event-stream"});to.write(`event: \
message
data: ${(0,base_json.e1)(acknowledgement)}

`)}function sendUntilAnswered(client,request){let isAnswered=false;const feed=eventReader(({data})=>{const message=(0,base_json.qF)(data);const asked=rpcIn(message);if(asked?.id!==void 0&&asked.method!==
"ping"){throw new http_errors.RA("failed",`The MCP server sent a request of its own, ${asked.method}, which cannot be recorded.`)}isAnswered||=isRpcAnswer(message)});const isLast=chunk=>{feed(chunk);return isAnswered};
return client.send({...request,watch:(status,headers)=>isStream(status,headers)?isLast:void 0})}async function sendAndPassOn(client,request,to,begin){const left=new AbortController;const chunks=[];let head;
const feed=eventReader(({event})=>{if(event!=="endpoint")return;const remedy="Use the server's Streamable HTTP endpoint, which is often `/mcp`.";throw new http_errors.RA("failed",`MCP's older HTTP+SSE\
 transport cannot be recorded. ${remedy}`)});const watch=(status,headers)=>{if(!isStream(status,headers))return void 0;head={status,headers};begin(status,headers);if(to.destroyed)left.abort();to.on("c\
lose",()=>left.abort());return chunk=>{feed(chunk);chunks.push(chunk);to.write(chunk);return false}};try{return await client.send({...request,watch,signal:AbortSignal.any([request.signal,left.signal])})}catch(error){
if(!head||!(left.signal.aborted||to.socket?.destroyed))throw error;const body=Buffer.concat(chunks);return{...head,body:body.subarray(0,body.lastIndexOf("\n")+1),endedAt:performance.now(),open:true}}}
function eventReader(onEvent){const decoder=new TextDecoder;const parser=(0,dist.C)({onEvent});return chunk=>parser.feed(decoder.decode(chunk,{stream:true}))};const HOP_BY_HOP=/^(host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|content-length)$/;
const CONDITIONAL=/^(accept-encoding|if-none-match|if-modified-since)$/;const CHECK_CREDENTIALS="Check the agent's credentials for it, and record again.";const PONG={status:200,type:"application/json",
json:{result:{}}};async function startToolProxy(tools,dir,record,ctx){for(const upstream of Object.values(tools.upstreams))ctx.secrets.addUrl(upstream);const recordings=await Recordings.open((0,external_node_path_.
resolve)(dir,tools.recordings),record);const client=new http_client.Q(ctx);const misses=[];const addMiss=({headers},message)=>misses.push({message,session:headers["x-session-id"]?.toString()});let denied=0;
const mcpPaths=new Set;const inFlight=new Set;const answer=async(incoming,outgoing)=>{const received=await receive(incoming);const upstream=Object.hasOwn(tools.upstreams,received.tool)&&tools.upstreams[received.
tool];if(!upstream)throw new Error(`\`tools.upstreams\` has no \`${received.tool}\`.`);const body=parseBody(received);const rpc=rpcIn((0,base_json.qF)(received.body.toString()));if(rpc?.method==="subs\
criptions/listen")return acknowledgeSubscription(outgoing,rpc);const place=received.tool+received.path;if(rpc?.method==="initialize")mcpPaths.add(place);const isMcp=mcpPaths.has(place)||"mcp-protocol-\
version"in incoming.headers||"mcp-session-id"in incoming.headers;if(isMcp&&!rpc&&(received.method==="GET"||!record))return void outgoing.writeHead(405).end();const unrecorded=rpc?rpc.id===void 0||rpc.
method==="ping":isMcp;if(unrecorded&&!record)return replay(outgoing,rpc?.id===void 0?{status:202}:PONG,rpc);if(!record){const request=describeRequest(received,body,tools.ignore,ctx.secrets);const recorded=recordings.
find(request,ctx.secrets);if(recorded)return replay(outgoing,recorded,rpc);throw new Error(`It has no recording. Record it with \`thrice run --record\`: ${JSON.stringify(request)}`)}const begin=(status,headers)=>relayHead(
outgoing,status,headers).flushHeaders();const send=request=>rpc?sendUntilAnswered(client,request):sendAndPassOn(client,request,outgoing,begin);const live=await forward(send,upstream,received,incoming.
headers,ctx);if(live.status>=500||live.status===429)throw new Error(`The live tool answered ${live.status}.`);if(live.status===401||live.status===403){denied++;addMiss(incoming,`The live tool \`${received.
tool}\` answered ${live.status}. ${CHECK_CREDENTIALS}`)}else if(!unrecorded){const location=live.headers.location?.toString();const request=describeRequest(received,body,tools.ignore,ctx.secrets);recordings.
add(request,{...recordable(live,rpc,ctx.secrets),location,open:live.open})}if(outgoing.headersSent)outgoing.end();else relayHead(outgoing,live.status,live.headers).end(live.body)};const server=(0,external_node_http_.
createServer)((incoming,outgoing)=>{const answered=answer(incoming,outgoing).catch(error=>{const message=ctx.secrets.redact(`A tool request was not answered. ${(0,base_error.bD)(error)}`);addMiss(incoming,
message);if(outgoing.headersSent)outgoing.destroy();else replay(outgoing,{status:501,type:"application/json",json:{error:message}})});inFlight.add(answered);void answered.then(()=>inFlight.delete(answered))});
await(0,external_node_events_.once)(server.listen(tools.port,"127.0.0.1"),"listening").catch(error=>{const message=`The stand-in for the tools could not listen on port ${tools.port} (${(0,base_error.bD)(
error)}).`;throw new base_error.dz({message,remedy:"Free the port, or set `tools.port`."})});return{misses,async close(){server.close().closeAllConnections();await client.close();if(!record)return;await Promise.
all(inFlight);await recordings.save(ctx.secrets);ctx.log(`Recorded ${(0,base_text.U9)(recordings.added,"tool response")} in ${tools.recordings}`);const warn=(amount,what)=>amount>0&&ctx.log(`warning: ${(0,
base_text.U9)(amount,"request")} ${what}`);warn(denied,`got a 401 or 403 from a live tool, which is never recorded. ${CHECK_CREDENTIALS}`);warn(recordings.keptFromEarlier.size,"got only errors, so the\
 earlier recording of each is kept. To record the error, delete that entry first.");warn(recordings.inconsistent.size,"got differing responses. The first successful one of each is kept, or else the fi\
rst.")}}}async function receive(incoming){const chunks=[];let size=0;for await(const chunk of incoming){size+=chunk.length;if(size<=limits.b.replyBytes)chunks.push(chunk)}if(size>limits.b.replyBytes)throw new Error(
`Its body is larger than ${limits.b.replyBytes/2**20} MB.`);const{pathname,search}=new URL(incoming.url??"/","http://127.0.0.1");const[,tool="",path=""]=/^\/([^/]*)(.*)$/.exec(pathname)??[];const type=incoming.
headers["content-type"]??"";return{tool,method:incoming.method??"GET",path,search,type,body:Buffer.concat(chunks)}}async function forward(send,upstream,received,incoming,ctx){const url=new URL(upstream);
const base=url.pathname.replace(/\/$/,"");if(received.path)url.pathname=base+received.path;url.search=[url.search.slice(1),received.search.slice(1)].filter(Boolean).join("&");const headers=Object.fromEntries(
forwardedHeaders(incoming).map(([name,value])=>[name,String(value)]));const credentials=Object.entries(headers).filter(([name])=>(0,base_credentials.eh)(name));for(const{value}of credentials.flatMap(header=>(0,
base_credentials.b)(...header)))ctx.secrets.add(value);const body=received.body.length>0?received.body:void 0;const response=await send({url,method:received.method,headers,body,signal:ctx.signal});const{
location}=response.headers;if(location===void 0)return response;const target=URL.parse(String(location),url.href);const inside=target?.origin===url.origin&&`${target.pathname}/`.startsWith(`${base}/`);
if(!inside&&response.status>=300&&response.status<400){throw new Error(`It redirects to ${target?.origin}, outside its upstream.`)}response.headers.location=inside?`/${received.tool}${target.pathname.
slice(base.length)}${target.search}`:void 0;return response}function relayHead(to,status,headers){for(const[name,value]of forwardedHeaders(headers))if(value!==void 0)to.setHeader(name,value);return to.
writeHead(status)}function forwardedHeaders(headers){return Object.entries(headers).filter(([name])=>!HOP_BY_HOP.test(name)&&!CONDITIONAL.test(name))}})};
