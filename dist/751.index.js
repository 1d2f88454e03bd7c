export const id=751;export const ids=[751];export const modules={67669:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{O:()=>runnerFor,r:()=>isPython});
var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_module__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
98995);var node_module__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_2__);var node_url__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(73136);var node_url__WEBPACK_IMPORTED_MODULE_3___default=__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_3__);
var _base_error_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(89039);var _process_tree_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(36915);const IS_WINDOWS=process.platform==="win32";const PYTHON_IN_VENV=IS_WINDOWS?
"Scripts/python.exe":"bin/python";const PYTHON_NAMES=IS_WINDOWS?["python.exe"]:["python3","python"];const isPython=file=>file.endsWith(".py");function runnerFor(file,ctx){const runners=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1]??"")),"runners");if(isPython(file)){const python=pythonFor(file,ctx);return{
program:[python,"-u",(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runners,"call_function.py")],env:activationOf(python,ctx.env)}}const node=(0,_process_tree_js__WEBPACK_IMPORTED_MODULE_5__.L)(IS_WINDOWS?
"node.exe":"node",ctx.env).find(_process_tree_js__WEBPACK_IMPORTED_MODULE_5__.fo)??process.execPath;return{program:[node,...typeScriptLoader(file),(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runners,
"call-function.mjs")],env:{}}}function activationOf(python,env){const folder=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(python));if(!(0,_process_tree_js__WEBPACK_IMPORTED_MODULE_5__.
fo)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,"pyvenv.cfg")))return{};const name=Object.keys(env).find(key=>key.toUpperCase()==="PATH")??"PATH";return{VIRTUAL_ENV:folder,[name]:[(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
dirname)(python),env[name]].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter)}}function pythonFor(file,{env,root}){const environments=env.VIRTUAL_ENV?[env.VIRTUAL_ENV]:[];for(let folder=file;folder!==
root&&folder!==(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder);){folder=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder);environments.push((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(folder,".venv"),(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,"venv"))}const python=[...environments.map(folder=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,PYTHON_IN_VENV)),
...PYTHON_NAMES.flatMap(name=>(0,_process_tree_js__WEBPACK_IMPORTED_MODULE_5__.L)(name,env))].find(_process_tree_js__WEBPACK_IMPORTED_MODULE_5__.fo);if(python)return python;throw new _base_error_js__WEBPACK_IMPORTED_MODULE_4__.
dz({message:"The settings name a Python file, and there is no Python in a virtual environment or on `PATH`.",remedy:"Install Python or activate the project's environment. In a workflow, add `actions/s\
etup-python`."})}function typeScriptLoader(file){if(!/\.([cm]?ts|tsx)$/.test(file))return[];try{return["--import",(0,node_url__WEBPACK_IMPORTED_MODULE_3__.pathToFileURL)((0,node_module__WEBPACK_IMPORTED_MODULE_1__.
createRequire)(file).resolve("tsx")).href]}catch{return[]}}}),50751:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{command:()=>init_command});var base_text=__webpack_require__(40766);var external_node_fs_=__webpack_require__(73024);var promises_=__webpack_require__(51455);var external_node_path_=__webpack_require__(
76760);var dist=__webpack_require__(73382);var unsent_settings=__webpack_require__(64324);var base_error=__webpack_require__(89039);var files=__webpack_require__(26774);var config_agent=__webpack_require__(
26523);var file=__webpack_require__(11974);var load=__webpack_require__(99128);var dataset_load=__webpack_require__(61713);var evaluators=__webpack_require__(32578);var working_tree=__webpack_require__(
79235);var suite=__webpack_require__(97850);var advice=__webpack_require__(50477);var probe=__webpack_require__(55350);;const MAX_ATTEMPTS=3;const MAX_CHOICES=8;async function greetAgent(settings,tryTraces,{
ask,say},ctx){const shown=(text,length=600)=>(0,base_text.$Q)(ctx.secrets.redact(text.trim()),length);const explained=error=>`${error?.message} ${error?.details.remedy??""}`;const failed=why=>({answered:false,
fitted:{},summary:[`The agent gave no answer. ${shown(why)}`]});const choose=async choices=>{say("The agent replied in a shape of its own. These fields hold text:");for(const[index,{reply,text}]of choices.
entries()){say(`  ${index+1}. ${shown((0,advice.describeSuggestion)({reply}))}: ${shown(text.replace(/\s+/g," "),60)}`)}const answer=(await ask?.("Which always holds the final answer? Give its number \
or a path [decide later]: "))?.trim();return answer?choices[Number(answer)-1]?.reply??{output:answer}:void 0};const greet=async send=>{let fitted={};for(let attempt=1;;attempt++){const model2=(0,unsent_settings.
TR)({...settings,...fitted},ctx)?void 0:settings.model;const{reply,spans,error,suggestion}=await send(probe.e,{...fitted,model:model2});if(reply){const how=attempt>1?`, with ${(0,advice.describeSuggestion)(
fitted)}`:"";const summary2=[`The agent answered${how}: ${shown(reply.output,100)}`];if(spans)summary2.push(`It sent ${(0,base_text.U9)(spans.length,"span")}, from which its tool calls can be read.`);else if(error)
summary2.push(`${tryTraces?"`traces` is left off. ":""}${shown(explained(error))}`);return{answered:true,fitted:spans&&tryTraces?{...fitted,traces:true}:fitted,summary:summary2}}const isUsable=suggestion&&
!(suggestion.protocol&&(0,config_agent.IX)(settings));if(!isUsable||attempt===MAX_ATTEMPTS)return failed(explained(error));fitted={...fitted,...suggestion};if(!(error instanceof advice.SettingsMismatchError)||
error.choices.length===0)continue;fitted.reply=await choose(error.choices.slice(0,MAX_CHOICES));if(fitted.reply)continue;const summary=["Add the line for the field that always holds the final answer t\
o thrice.yml."];return{answered:false,fitted,summary}}};const tried={...settings,hooks:void 0,traces:tryTraces||settings.traces};return(0,probe.I)(tried,void 0,ctx,greet).catch(error=>{if(error instanceof
base_error.dz)return failed(error.message);throw error})}var interpreter=__webpack_require__(67669);var process_tree=__webpack_require__(36915);var env_files=__webpack_require__(85247);;const USE_VENV='\
echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';const PYTHON_INSTALLS={"uv.lock":["pipx run uv sync --frozen",USE_VENV],"poetry.lock":["POETRY_VIRTUALENVS_IN_PROJECT=true pipx run poetry install --no-root",USE_VENV],
"requirements.txt":["pip install -r requirements.txt"],"pyproject.toml":["pip install -e ."]};const NODE_INSTALLS={"pnpm-lock.yaml":["corepack pnpm install --frozen-lockfile"],"yarn.lock":["corepack y\
arn install"],"package-lock.json":["npm ci"],"package.json":["npm install"]};const MANIFESTS=["pyproject.toml","requirements.txt","package.json"];const SCRIPT=/\.(py|[cm]?[jt]s|sh|rb|go)$/;const OPENTELEMETRY=/opentelemetry|openinference|logfire|traceloop|\botel\b/i;
const PROVIDER_KEYS=[[/openai/i,"OPENAI_API_KEY"],[/anthropic|claude/i,"ANTHROPIC_API_KEY"],[/google.(genai|adk|generative)/i,"GOOGLE_API_KEY"]];function inspectProject(settings,folder){if(!(0,config_agent.
jv)(settings))return{modelKeys:[],variables:[],hasOpenTelemetry:false};const source=settings.module&&(0,external_node_path_.resolve)(settings.dir,(0,config_agent.hj)(settings.module).path);const scripts=(0,
env_files.Hn)((0,env_files.Kf)(settings)).filter(word=>SCRIPT.test(word));const files2=[...[...MANIFESTS,...scripts].map(name=>(0,external_node_path_.resolve)(folder,name)),source||""].filter(process_tree.
fo);const text=files2.map(file2=>(0,external_node_fs_.readFileSync)(file2,"utf8")).join("\n");const named=text.match(/\b[A-Z][A-Z\d_]*_API_KEY\b/g)??[];const implied=PROVIDER_KEYS.flatMap(([provider,key])=>provider.
test(text)?key:[]);return{setUp:setUpOf(settings,source,folder),modelKeys:[...new Set([...named,...implied])],variables:text.match(/\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/g)??[],hasOpenTelemetry:OPENTELEMETRY.test(
text)}}function setUpOf({start:start2},source,folder){const has=name=>(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(folder,name));const installOf=installs=>Object.entries(installs).
find(([name])=>has(name))?.[1];const[python,node]=[installOf(PYTHON_INSTALLS),installOf(NODE_INSTALLS)];if(source?(0,interpreter.r)(source):python){const pinned=has(".python-version")&&/^\d+\.\d+/m.exec(
(0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(folder,".python-version"),"utf8"));const inputs={"python-version":pinned?pinned[0]:"3.13"};return{action:"actions/setup-python@v6",inputs,
install:python??[]}}if(start2||!node)return void 0;return{action:"actions/setup-node@v7",inputs:{"node-version":"24"},install:node}}var templates=__webpack_require__(38777);var external_node_events_=__webpack_require__(
78474);var external_node_http_=__webpack_require__(37067);var definition_request=__webpack_require__(30132);var relay=__webpack_require__(42077);;const USUAL_VARIABLES=["OPENAI_BASE_URL","ANTHROPIC_BA\
SE_URL","GOOGLE_GEMINI_BASE_URL"];const MODEL_ADDRESS=/^\w*(OPENAI|ANTHROPIC|GEMINI|LLM|MODEL|OLLAMA|OPENROUTER)\w*_(BASE_URL|API_BASE|API_URL|ENDPOINT)$/;const MAKERS={"openai-chat":["https://api.ope\
nai.com","/v1"],"openai-responses":["https://api.openai.com","/v1"],anthropic:["https://api.anthropic.com","/v1"],gemini:["https://generativelanguage.googleapis.com","/v1beta"]};async function findUpstreams(settings,project,{
ask,say},ctx){const found={upstreams:{},suggested:{}};const known=Object.assign({},...(0,env_files.y$)([settings],ctx).map(env_files.DF).reverse(),ctx.env);const named=[...Object.keys(known),...project.
variables].filter(name=>MODEL_ADDRESS.test(name));if(named.length+project.modelKeys.length===0)return found;const keys=project.modelKeys.filter(name=>!known[name]).map(name=>[name,"none"]);const env={
...ctx.env,...Object.fromEntries(keys)};const obeyed=await obeyedVariables([...new Set([...USUAL_VARIABLES,...named])],settings,{...ctx,env});for(const[variable,suggestion]of obeyed){const question=`T\
he agent takes its model's address from ${variable}, which is not set. Should Thrice forward its calls, with its key, to ${suggestion}? Answer "yes", or give another address [leave it off]: `;const given=(known[variable]||
await ask?.(question))?.trim();const address=/^y(es)?$/i.test(given??"")?suggestion:given;if(!address||!config_agent.OZ.safeParse(address).success){found.suggested[variable]=suggestion;continue}ctx.secrets.
addUrl(address,variable);found.upstreams[variable]=ctx.secrets.redact(address)===address?address:`\${${variable}}`;say(`The agent takes its model's address from ${variable}, so \`model_proxy\` forwards \
that to ${found.upstreams[variable]}. Results will hold the prompts.`)}return found}async function obeyedVariables(variables,settings,ctx){const obeyed=new Map;const server=(0,external_node_http_.createServer)(
(request,response)=>{const[,variable="",path=""]=/^\/(\w+)(.*)$/.exec(request.url??"")??[];const format=(0,definition_request.be)(path);if(format&&variables.includes(variable)){const[origin,version]=MAKERS[format];
obeyed.set(variable,path.startsWith("/v1")?origin:origin+version)}request.resume().on("end",()=>response.writeHead(400,{"content-type":"application/json"}).end("{}"))});await(0,external_node_events_.once)(
server.listen(0,"127.0.0.1"),"listening");const{port}=server.address();const addresses=variables.map(name=>[name,`http://127.0.0.1:${port}/${name}`]);const quiet={...ctx,env:{...ctx.env,...Object.fromEntries(
addresses),...(0,relay.O2)(ctx.env)},log:()=>{}};try{await(0,probe.I)({...settings,hooks:void 0,traces:false},void 0,quiet,send=>send(probe.e))}catch(error){if(!(error instanceof base_error.dz))throw error}finally{
server.close().closeAllConnections()}return obeyed};const LIKELY_NAME=/golden|eval|dataset|scenario|benchmark|test.?cases/i;const IGNORED=["node_modules","dist","build","vendor","venv","site-packages"].
map(name=>`**/${name}/**`);const MAX_TRIED=40;const MAX_BYTES=20*2**20;async function init(options,ctx){const{action,say}=options;const configPaths=file.We.map(name=>(0,external_node_path_.resolve)(ctx.
cwd,name));const existing=configPaths.find(external_node_fs_.existsSync);const given=existing?options.given:await complete(options,ctx);const starter=!existing&&!given.dataset?.length;const{settings,suites}=await(0,
load.Z9)(given,ctx,{lenient:true});const project=inspectProject(settings,ctx.cwd);const tryTraces=!existing&&project.hasOpenTelemetry;const greeting=(0,config_agent.YL)(settings)?await greetAgent(settings,
tryTraces,options,ctx):void 0;ctx.signal.throwIfAborted();for(const line of greeting?.summary??[])say(line);const agents=existing&&suites.length>0?suites:[{...settings,...greeting?.fitted}];const unsent=agents.
map(agent=>!(0,config_agent.IX)(agent)&&(0,unsent_settings.TR)(agent,ctx)).find(Boolean);if(unsent)throw new base_error.dz(unsent);const offersProxy=(0,config_agent.jv)(settings)&&![settings,...suites].
some(({model_proxy})=>model_proxy);const terminal=existing?{say:()=>{}}:options;const found=offersProxy?await findUpstreams({...settings,...greeting?.fitted},project,terminal,ctx):void 0;const addresses=existing&&
found?{upstreams:{},suggested:{...found.upstreams,...found.suggested}}:found;ctx.signal.throwIfAborted();const write=async(path,text)=>{const kept=(0,external_node_fs_.existsSync)(path);if(!kept)await(0,
files.vK)(path,text);say(`${kept?"Kept the existing":"Wrote"} ${(0,external_node_path_.relative)(ctx.cwd,path)}`);return kept?(0,promises_.readFile)(path,"utf8"):text};if(starter)await write((0,external_node_path_.
resolve)(ctx.cwd,templates.md),templates.Gs);const datasets=starter?[templates.md]:(given.dataset??[]).map(path=>(0,files.SH)(path,ctx.cwd));const chosen={...(0,load.UD)(given),...greeting?.fitted,model_proxy:Object.
keys(addresses?.upstreams??{}).length>0?{upstreams:addresses?.upstreams}:void 0,dataset:datasets.length===1?datasets[0]:datasets};const config=await write(existing??configPaths[0],(0,templates.Ut)(chosen,
ctx.secrets));const secrets=[...new Set([...(0,templates.DF)(config),...project.modelKeys])];const branch=options.branch??await(0,working_tree.OR)(ctx)??"main";const folder=(0,files.SH)(ctx.cwd,ctx.root);
const offersModel=agents.every(agent=>(0,unsent_settings.dq)({...agent,model:"another"}));const workflow=await write((0,external_node_path_.join)(ctx.root,templates.A8),(0,templates.LS)({action,branch,
folder,secrets,offersModel,settings,project}));const problems=(await Promise.all(suites.map(suite2=>problemsOf(suite2,ctx)))).flat();const answered=greeting?.answered??false;const facts={starter,problems,
answered,addresses,settings,secrets,workflow,branch};say("");say("Next:");for(const[index,step]of(0,templates.Zn)(facts).entries())say(`  ${index+1}. ${step}`)}async function problemsOf(...args){const{
problems}=await(0,suite.rV)(...args).catch(error=>{if(error instanceof base_error.dz)return error;throw error});return(0,base_error.R4)(problems)}async function complete({given,ask,say},ctx){const answer=async question=>(await ask?.(
question))?.trim()||void 0;let{dataset}=given;if(!dataset?.length){const[likeliest,...others]=await findLikelyDatasets(ctx);if(likeliest)say(`Found the dataset ${likeliest}${others.length>0?`, and als\
o ${others.slice(0,5).join(", ")}`:""}`);const chosen=await answer(`Dataset [${likeliest??"write a starter"}]: `)??likeliest;dataset=chosen?[chosen]:[]}if((0,config_agent.YL)(given))return{...given,dataset};
const agent=await answer("The agent's function, such as agent.py#answer, or its URL, such as http://127.0.0.1:8080/invoke: ");if(!agent){const remedy="Give its function with `--module`, a command with\
 `--command`, or its URL with `--endpoint`.";throw new base_error.dz({message:"No agent was given.",remedy})}if(agent.includes("#")&&!agent.includes("://"))return{...given,dataset,module:agent};const start2=given.
start??await answer("The command that starts it, such as `npm ci && npm start` [it is already running]: ");return{...given,dataset,endpoint:agent,start:start2}}async function findLikelyDatasets(ctx){const files2=await(0,
dist.glob)("**/*.{json,jsonl,ndjson,csv,tsv,yaml,yml,xlsx}",{cwd:ctx.cwd,ignore:IGNORED,deep:5});const rank=file2=>(LIKELY_NAME.test(file2)?0:1e3)+(/\.(json|ya?ml)$/.test(file2)?10:0)+file2.split("/").
length;const found=[];for(const file2 of files2.sort().sort((a,b)=>rank(a)-rank(b)).slice(0,MAX_TRIED)){if(await isDataset((0,external_node_path_.resolve)(ctx.cwd,file2),ctx))found.push(file2)}return found}
async function isDataset(path,ctx){if((0,external_node_fs_.statSync)(path).size>MAX_BYTES)return false;try{const{scenarios}=await(0,dataset_load.loadDataset)(path,{columns:{}},ctx);return scenarios.some(
scenario=>Object.values(evaluators.Qo).some(([,isMet])=>isMet(scenario)))}catch(error){if(error instanceof base_error.dz)return false;throw error}}var command=__webpack_require__(3567);var cli_flags=__webpack_require__(
95377);;const{endpoint,module:init_module,command:agentCommand,protocol,model,header,start,match,column,sheet}=cli_flags.KB;const init_command=(0,command.N)({usage:"[DATASET...]",example:"thrice init \
--module agent.py#answer\nthrice init --endpoint http://127.0.0.1:8080/invoke --start 'npm ci && npm start'",arity:[0,Infinity],flags:{...{endpoint,module:init_module,command:agentCommand,protocol,model,
header,start,match,column,sheet},action:{value:"OWNER/REPO@REF",help:"Where the workflow gets the Action."},branch:{value:"NAME",help:"The branch whose pushes record the baseline. By default, the repo\
sitory's own."}},async run(datasets,flags,shell){const{action=templates.ay,branch}=flags;const say=line=>shell.print((0,base_text.g$)(shell.secrets.redact(line)));await init({given:(0,cli_flags.Kr)(datasets,
flags),action,branch,ask:shell.ask,say},shell);return 0}})}),42077:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{O2:()=>directToLoopback,
T2:()=>forwardedHeaders,m8:()=>relayHead,x8:()=>readBody});const HOP_BY_HOP=/^(host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|content-length)$/;const CONDITIONAL=/^(accept-encoding|if-none-match|if-modified-since)$/;
async function readBody(incoming,maxBytes){const chunks=[];let size=0;for await(const chunk of incoming){size+=chunk.length;if(size<=maxBytes)chunks.push(chunk)}if(size>maxBytes)throw new Error(`Its b\
ody is larger than ${maxBytes/2**20} MB.`);return Buffer.concat(chunks)}const passedOn=headers=>Object.entries(headers).filter(([name])=>!HOP_BY_HOP.test(name)&&!CONDITIONAL.test(name));const forwardedHeaders=headers=>Object.
fromEntries(passedOn(headers).map(([name,value])=>[name,String(value)]));function relayHead(to,status,headers){for(const[name,value]of passedOn(headers))if(value!==void 0)to.setHeader(name,value);return to.
writeHead(status)}function directToLoopback({no_proxy,NO_PROXY}){const withLoopback=(given="")=>given==="*"?given:[given,"127.0.0.1"].filter(Boolean).join(",");return{no_proxy:withLoopback(no_proxy||NO_PROXY),
NO_PROXY:withLoopback(NO_PROXY||no_proxy)}}}),38777:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A8:()=>WORKFLOW_PATH,DF:()=>variablesIn,
Gs:()=>STARTER,LS:()=>workflowText,Ut:()=>configText,Zn:()=>nextSteps,ay:()=>UNKNOWN_ACTION,md:()=>STARTER_PATH,tM:()=>USUAL_BASELINE});var js_yaml__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(33243);
var _base_error_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(89039);var _config_agent_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(26523);const STARTER_PATH="golden/agent.jsonl";const USUAL_BASELINE="\
.thrice/main.json";const STARTER_ROW={id:"answers",input:"Hello! What can you help me with?",expected:"\\S",match:"regex"};const STARTER=`${JSON.stringify(STARTER_ROW)}
`;const FILL_STARTER=`Put real requests in ${STARTER_PATH}. From logs, run \`thrice import LOGS --sample 40 --propose\` and then \`thrice review\`. By hand, add lines such as {"input": "Where is order 7?"\
, "expected": "shipped", "match": "contains"}.`;const HINTS=`
# To accept any wording of the expected answers, name a model as the judge:
# judge:
#   endpoint: https://api.openai.com/v1
#   model: a-dated-model-name
#   api_key: "\${OPENAI_API_KEY}"
`;function configText({endpoint,command,start,headers={},...rest},secrets){const hidden=(value,name)=>{if(value.includes("${")||secrets.redact(value)===value)return value;return`${/^(bearer|basic|token) /i.
exec(value)?.[0]??""}\${AGENT_${name.toUpperCase().replace(/\W/g,"_")}}`};const entries=Object.entries(headers).map(([name,value])=>[name,hidden(value,/^authorization$/i.test(name)?"TOKEN":name.replace(
/^x-/i,""))]);const settings={dataset:rest.dataset,endpoint:endpoint&&hidden(String(endpoint),"ENDPOINT"),command:command&&hidden(String(command),"COMMAND"),start:start&&hidden(String(start),"START"),
...rest,headers:entries.length>0?Object.fromEntries(entries):void 0};return(0,js_yaml__WEBPACK_IMPORTED_MODULE_0__.Bh)(settings,{lineWidth:-1,skipInvalid:true})+HINTS}function variablesIn(text){const used=text.
replace(/^\s*#.*$/gm,"").matchAll(/(?<!\$)\$\{(\w+)\}/g);return[...new Set([...used].map(([,name])=>name))]}const WORKFLOW_PATH=".github/workflows/thrice.yml";const FORM_FIELDS={runs:"Runs of each sce\
nario. A baseline with more runs catches smaller drops.",endpoint:"Another endpoint to try. The baseline is left as it is.",model:"Another model to try. The baseline is left as it is."};const scalar=text=>(0,
js_yaml__WEBPACK_IMPORTED_MODULE_0__.Bh)(text,{lineWidth:-1}).trim();const expression=code=>`\${{ ${code} }}`;const fromSecret=name=>`${name}: ${expression(`secrets.${name}`)}`;const block=(key,lines)=>lines.
length===0?"":`        ${key}:
${lines.map(line=>`          ${line}
`).join("")}`;function workflowText(options){const{action,branch,folder,secrets,offersModel,settings,project}=options;const omitted=[!offersModel&&"model",(0,_config_agent_js__WEBPACK_IMPORTED_MODULE_2__.
IX)(settings)&&"endpoint"];const fields=Object.entries(FORM_FIELDS).filter(([name])=>!omitted.includes(name));const form=fields.map(([name,description])=>`      ${name}:
        description: ${description}
`).join("");const inputs=fields.map(([name])=>`${name}: ${expression(`inputs.${name}`)}`);if(folder)inputs.unshift(`working-directory: ${scalar(folder)}`);const variables=secrets.map(fromSecret);if((0,
_config_agent_js__WEBPACK_IMPORTED_MODULE_2__.jv)(settings)&&project.modelKeys.length===0){variables.push("# The key of the agent's model. Change the name to the one that your agent reads.",fromSecret(
"OPENAI_API_KEY"))}return`name: Thrice

on:
  pull_request:
  merge_group:
  push:
    branches:
      - ${scalar(branch)}
  schedule:
    - cron: '0 4 * * 1' # Every week, to catch drift and to refresh the baseline.
  workflow_dispatch:
    inputs:
${form}
permissions:
  contents: read
  actions: read # to fetch the baseline
  checks: write
  pull-requests: write

# A new push to a pull request cancels its older run. Nothing cancels a baseline run.
concurrency:
  group: thrice-${expression("github.event.pull_request.number || github.run_id")}
  cancel-in-progress: true

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${setUpSteps(project,folder)}      - uses: ${scalar(action)}
${block("with",inputs)}${block("env",variables)}`}function setUpSteps({setUp},folder){if(!setUp)return"      # Set up what the agent needs here, such as its language and its packages.\n";const inputs=Object.
entries(setUp.inputs).map(([name,value])=>`${name}: ${scalar(value)}`);const language=`      - uses: ${setUp.action}
${block("with",inputs)}`;if(setUp.install.length===0)return language;const commands=setUp.install.map(line=>`          ${line}
`).join("");return`${language}      - run: |
${commands}${folder&&`        working-directory: ${scalar(folder)}
`}`}const UNKNOWN_ACTION="OWNER/thrice@v1";function proxyStep({upstreams,suggested},answered){const purpose="To pay only for the scenarios that a change affects, and to be told which line of a prompt \
is at fault,";const entries=Object.entries({...upstreams,...suggested}).map(([name,address])=>`${name}: "${address}"`);if(entries.length===0&&!answered)return`${purpose} run \`thrice init\` again once t\
he agent answers. It then finds the \`model_proxy\` line for thrice.yml.`;if(entries.length===0)return`${purpose} have the agent take its model's address from a variable, such as OPENAI_BASE_URL, and \
name that in \`model_proxy\`.`;if(Object.keys(suggested).length===0)return void 0;return`${purpose} check the address in this line and put it in thrice.yml: model_proxy: { upstreams: { ${entries.join(
", ")} } }`}function nextSteps(state){const{starter,problems,answered,addresses,settings,secrets,workflow,branch}=state;const[problem]=problems;const more=problems.length>1?" `thrice validate` lists e\
very problem.":"";const starts=(0,_config_agent_js__WEBPACK_IMPORTED_MODULE_2__.jv)(settings);const steps=[addresses&&proxyStep(addresses,answered),starter&&FILL_STARTER,problem&&`${(0,_base_error_js__WEBPACK_IMPORTED_MODULE_1__.
BJ)(problem)}${more}`,secrets.length>0&&`Set ${secrets.join(" and ")} in your shell, and under the same name as a repository secret.`,!answered&&`${starts?"Run":"Start the agent and run"} \`thrice prob\
e\`, which shows what it sends and what would fit.`,settings.start&&"Stop the agent if it is running, because `thrice run` starts it.",settings.baseline_endpoint?"Run `thrice run`.":`Run \`thrice run -\
-save-baseline ${USUAL_BASELINE}\`. After a change to the agent, \`thrice run --baseline ${USUAL_BASELINE}\` shows whether it got worse.`,!starts&&"In CI the endpoint has to be the pull request's own \
agent. Add `start: COMMAND` to thrice.yml, which also allows `model_proxy`, or pass a preview deployment's URL as `endpoint`.",workflow.includes(UNKNOWN_ACTION)&&`In ${WORKFLOW_PATH}, replace OWNER wi\
th the account that you got Thrice from.`,`Commit the files and merge them into ${branch}. That records the baseline, and every pull request after it is gated.`];return steps.filter(step=>typeof step===
"string")}}),97850:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$F:()=>checkDataset,Ir:()=>findDuplicates,Jf:()=>jobPath,rV:()=>checkSuite,
sM:()=>inputKey,w$:()=>inFileOrder});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _base_error_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
89039);var _base_json_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(23659);var _dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(63369);var _dataset_columns_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
62987);var _dataset_load_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(61713);var _dataset_scenario_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(92780);var _score_plan_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
75419);async function checkSuite(settings,ctx){const dataset=await(0,_dataset_load_js__WEBPACK_IMPORTED_MODULE_6__.loadDataset)(settings.dataset,settings,ctx);const{scenarios,problems}=await checkDataset(
dataset,settings,{sameInput:"warning"});const job=jobPath(settings);const jobCheck=job&&await(await __webpack_require__.e(7548).then(__webpack_require__.bind(__webpack_require__,37548))).checkAgainstJob(
job,dataset,scenarios,ctx);const failed=jobCheck?jobCheck.problems.filter(_base_error_js__WEBPACK_IMPORTED_MODULE_2__.bJ):[];return{scenarios,problems:problems.concat(failed.map(problem=>({...problem,
severity:"warning"})))}}function jobPath({job,dir,dataset}){if(job!==void 0)return job?(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir,job):void 0;return["yaml","yml"].map(type=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dataset),`job-definition.${type}`)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)}async function checkDataset(dataset,settings,severities){
const planned=await(0,_score_plan_js__WEBPACK_IMPORTED_MODULE_8__.R)(dataset.scenarios,settings);const problems=[dataset.problems,findDuplicates(dataset.scenarios,severities.sameInput),nothingChecked(
dataset,planned.scenarios)??planned.problems,unusedAnswers(planned.scenarios,settings),leftOverReplies(dataset),[...planned.setup,...unusedSetup(planned.scenarios,settings)].map(problem=>({...problem,
severity:severities.setup}))];return{scenarios:planned.scenarios,problems:inFileOrder(problems.flat())}}function inFileOrder(problems){const byFile=({file:a=""},{file:b=""})=>Number(a>b)-Number(a<b);return problems.
sort((a,b)=>byFile(a,b)||(a.line??0)-(b.line??0))}function nothingChecked({source,problems},scenarios){const first=scenarios.find(({status})=>status==="approved");if(!first||problems.some(_base_error_js__WEBPACK_IMPORTED_MODULE_2__.
bJ)||scenarios.some(({evaluators})=>evaluators?.length))return void 0;const message=`The dataset has nothing to check: no row has an expectation. ${(0,_dataset_columns_js__WEBPACK_IMPORTED_MODULE_5__.
Ux)((0,_dataset_load_js__WEBPACK_IMPORTED_MODULE_6__.wX)(source))}`;const remedy=`Add expected answers, or name their column, ${howToMap(answerColumn(first)??"NAME")}`;return[{file:source.file,line:first.
line,message,remedy}]}function unusedAnswers(scenarios,{columns}){const[first]=scenarios;const column=first?.evaluators?.length&&!columns.metadata&&answerColumn(first);if(!column||scenarios.some(({turns})=>turns.
some(({expected})=>expected)))return[];const message=`${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__.TL)(column)} is kept as metadata, and replies are not compared with it.`;const remedy=`If it h\
olds the right answers, say so, ${howToMap(column)}`;return[(0,_dataset_scenario_js__WEBPACK_IMPORTED_MODULE_7__.MK)(first,message,remedy)]}function leftOverReplies({scenarios,rows}){const first=scenarios.
find(({status},index)=>status==="approved"&&rows[index]?.values.logged_replies);const message="This approved row still holds `logged_replies`, which are not used and may be personal data.";return first?
[(0,_dataset_scenario_js__WEBPACK_IMPORTED_MODULE_7__.MK)(first,message,"Remove them.")]:[]}function unusedSetup(scenarios,{hooks}){const first=!hooks&&scenarios.find(({setup,status})=>setup!==void 0&&
status==="approved");if(!first)return[];const message="The row has a `setup`, and no hook prepares the agent's state with it.";const remedy="Set `hooks.before` in the config. If it is only a note, set\
 `columns: { metadata: [setup] }`.";return[(0,_dataset_scenario_js__WEBPACK_IMPORTED_MODULE_7__.MK)(first,message,remedy)]}const answerColumn=({metadata})=>Object.keys(metadata).find(key=>/^(best )?(answer|target)$/i.
test(key));const howToMap=name=>`as in ${(0,_dataset_columns_js__WEBPACK_IMPORTED_MODULE_5__.UN)({expected:name})} or \`--column 'expected=${name}'\`.`;function findDuplicates(scenarios,inputs){const byId=new Map;
const byInput=new Map;const problems=[];for(const scenario of scenarios){const{id:id2,file,line}=scenario;const input=inputKey(scenario);const sameId=byId.get(id2);const sameInput=byInput.get(input);if(sameId&&
inputKey(sameId)!==input){const message=`The id ${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__.TL)(id2)} is also on line ${sameId.line}.`;problems.push({file,line,message,remedy:"Give each scenar\
io its own."})}else if(sameId){const remedy="Remove one, or give each its own `id`.";problems.push({file,line,message:`This row repeats the input and the id of line ${sameId.line}.`,remedy})}else if(sameInput){
const message=`${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__.TL)(id2)} has the same input as ${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__.TL)(sameInput.id)} on line ${sameInput.line}.`;problems.
push({file,line,severity:inputs,message,remedy:"Merge them, or change one."})}if(!sameId)byId.set(id2,scenario);if(!sameInput)byInput.set(input,scenario)}return problems}function inputKey(scenario){const{
history,actor,setup,turns}=scenario;const[first]=turns;const isOneText=turns.length===1&&!first?.attachments&&!history&&!actor&&setup===void 0;if(isOneText&&typeof first?.input==="string")return first.
input.trim();return(0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__.qQ)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__.to)((0,_dataset_scenario_js__WEBPACK_IMPORTED_MODULE_7__.Vc)(scenario),text=>text.trim()))}})};
