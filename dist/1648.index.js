export const id=1648;export const ids=[1648];export const modules={31648:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{command:()=>init_command});var base_text=__webpack_require__(40766);var external_node_fs_=__webpack_require__(73024);var promises_=__webpack_require__(51455);var external_node_path_=__webpack_require__(
76760);var dist=__webpack_require__(73382);var unsent_settings=__webpack_require__(64324);var base_error=__webpack_require__(89039);var files=__webpack_require__(26774);var config_agent=__webpack_require__(
26523);var file=__webpack_require__(11974);var load=__webpack_require__(99128);var dataset_load=__webpack_require__(61713);var evaluators=__webpack_require__(32578);var working_tree=__webpack_require__(
79235);var suite=__webpack_require__(97850);var advice=__webpack_require__(50477);var probe=__webpack_require__(55350);;const MAX_ATTEMPTS=3;async function greetAgent(settings,tryTraces,ctx){const shown=(text,length=600)=>(0,
base_text.$Q)(ctx.secrets.redact(text.trim()),length);const explained=error=>`${error?.message} ${error?.details.remedy??""}`;const failed=why=>({answered:false,fitted:{},summary:[`The agent gave no a\
nswer. ${shown(why)}`]});const greet=async send=>{let fitted={};for(let attempt=1;;attempt++){const model2=(0,unsent_settings.TR)({...settings,...fitted},ctx)?void 0:settings.model;const{reply,spans,error,
suggestion}=await send(probe.e,{...fitted,model:model2});if(reply){const how=attempt>1?`, with ${(0,advice.describeSuggestion)(fitted)}`:"";const summary=[`The agent answered${how}: ${shown(reply.output,
100)}`];if(spans)summary.push(`It sent ${(0,base_text.U9)(spans.length,"span")}, from which its tool calls can be read.`);else if(error)summary.push(`${tryTraces?"`traces` is left off. ":""}${shown(explained(
error))}`);return{answered:true,fitted:spans&&tryTraces?{...fitted,traces:true}:fitted,summary}}if(!suggestion||attempt===MAX_ATTEMPTS)return failed(explained(error));fitted={...fitted,...suggestion}}};
const tried={...settings,hooks:void 0,traces:tryTraces||settings.traces};return(0,probe.I)(tried,void 0,ctx,greet).catch(error=>{if(error instanceof base_error.dz)return failed(error.message);throw error})}
var interpreter=__webpack_require__(34187);var processes=__webpack_require__(83516);;const USE_VENV='echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';const PYTHON_INSTALLS={"uv.lock":["pipx run uv sync --froz\
en",USE_VENV],"poetry.lock":["POETRY_VIRTUALENVS_IN_PROJECT=true pipx run poetry install --no-root",USE_VENV],"requirements.txt":["pip install -r requirements.txt"],"pyproject.toml":["pip install -e ."]};
const NODE_INSTALLS={"pnpm-lock.yaml":["corepack pnpm install --frozen-lockfile"],"yarn.lock":["corepack yarn install"],"package-lock.json":["npm ci"],"package.json":["npm install"]};const MANIFESTS=[
"pyproject.toml","requirements.txt","package.json"];const OPENTELEMETRY=/opentelemetry|openinference|logfire|traceloop|\botel\b/i;const PROVIDER_KEYS=[[/openai/i,"OPENAI_API_KEY"],[/anthropic|claude/i,
"ANTHROPIC_API_KEY"],[/google.(genai|adk|generative)/i,"GOOGLE_API_KEY"]];function inspectProject(settings,folder){if(!(0,config_agent.jv)(settings))return{modelKeys:[],hasOpenTelemetry:false};const source=settings.
module&&(0,external_node_path_.resolve)(settings.dir,(0,config_agent.hj)(settings.module).path);const files2=[...MANIFESTS.map(name=>(0,external_node_path_.resolve)(folder,name)),source||""].filter(processes.
fo);const text=files2.map(file2=>(0,external_node_fs_.readFileSync)(file2,"utf8")).join("\n");const named=text.match(/\b[A-Z][A-Z\d_]*_API_KEY\b/g)??[];const implied=PROVIDER_KEYS.flatMap(([provider,key])=>provider.
test(text)?key:[]);return{setUp:setUpOf(settings,source,folder),modelKeys:[...new Set([...named,...implied])],hasOpenTelemetry:OPENTELEMETRY.test(text)}}function setUpOf({start:start2},source,folder){
const has=name=>(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(folder,name));const installOf=installs=>Object.entries(installs).find(([name])=>has(name))?.[1];const[python,node]=[installOf(
PYTHON_INSTALLS),installOf(NODE_INSTALLS)];if(source?(0,interpreter.r)(source):python){const pinned=has(".python-version")&&/^\d+\.\d+/m.exec((0,external_node_fs_.readFileSync)((0,external_node_path_.
resolve)(folder,".python-version"),"utf8"));const inputs={"python-version":pinned?pinned[0]:"3.13"};return{action:"actions/setup-python@v6",inputs,install:python??[]}}if(start2||!node)return void 0;return{
action:"actions/setup-node@v7",inputs:{"node-version":"24"},install:node}}var js_yaml=__webpack_require__(33243);;const STARTER_PATH="golden/agent.jsonl";const STARTER_ROWS=[{id:"answers",input:"Hello\
! What can you help me with?",expected:"\\S",match:"regex"},{id:"routine-1",status:"draft",input:"Replace this with a question that your users really ask.",expected:"a fact that every right answer con\
tains",match:"contains"},{id:"boundary-1",status:"draft",input:"Replace this with a request that the agent has to turn down.",forbidden_tools:["a_tool_that_it_must_not_call"],must_pass:true}];const STARTER=STARTER_ROWS.
map(row=>`${JSON.stringify(row)}
`).join("");const HINTS=`
# To accept any wording of the expected answers, name a model as the judge:
# judge:
#   endpoint: https://api.openai.com/v1
#   model: a-dated-model-name
#   api_key: "\${OPENAI_API_KEY}"
`;function configText({endpoint:endpoint2,command:command2,start:start2,headers={},...rest},secrets){const hidden=(value,name)=>{if(value.includes("${")||secrets.redact(value)===value)return value;return`${/^(bearer|basic|token) /i.
exec(value)?.[0]??""}\${AGENT_${name.toUpperCase().replace(/\W/g,"_")}}`};const entries=Object.entries(headers).map(([name,value])=>[name,hidden(value,/^authorization$/i.test(name)?"TOKEN":name.replace(
/^x-/i,""))]);const settings={dataset:rest.dataset,endpoint:endpoint2&&hidden(String(endpoint2),"ENDPOINT"),command:command2&&hidden(String(command2),"COMMAND"),start:start2&&hidden(String(start2),"ST\
ART"),...rest,headers:entries.length>0?Object.fromEntries(entries):void 0};return(0,js_yaml.Bh)(settings,{lineWidth:-1,skipInvalid:true})+HINTS}function variablesIn(text){const used=text.replace(/^\s*#.*$/gm,
"").matchAll(/(?<!\$)\$\{(\w+)\}/g);return[...new Set([...used].map(([,name])=>name))]}const WORKFLOW_PATH=".github/workflows/thrice.yml";const FORM_FIELDS={runs:"Runs of each scenario. A baseline wit\
h more runs catches smaller drops.",endpoint:"Another endpoint to try. The baseline is left as it is.",model:"Another model to try. The baseline is left as it is."};const scalar=text=>(0,js_yaml.Bh)(text,
{lineWidth:-1}).trim();const expression=code=>`\${{ ${code} }}`;const fromSecret=name=>`${name}: ${expression(`secrets.${name}`)}`;const block=(key,lines)=>lines.length===0?"":`        ${key}:
${lines.map(line=>`          ${line}
`).join("")}`;function workflowText(options){const{action,branch,folder,secrets,offersModel,settings,project}=options;const omitted=[!offersModel&&"model",(0,config_agent.IX)(settings)&&"endpoint"];const fields=Object.
entries(FORM_FIELDS).filter(([name])=>!omitted.includes(name));const form=fields.map(([name,description])=>`      ${name}:
        description: ${description}
`).join("");const inputs=fields.map(([name])=>`${name}: ${expression(`inputs.${name}`)}`);if(folder)inputs.unshift(`working-directory: ${scalar(folder)}`);const variables=secrets.map(fromSecret);if((0,
config_agent.jv)(settings)&&project.modelKeys.length===0){variables.push("# The key of the agent's model. Change the name to the one that your agent reads.",fromSecret("OPENAI_API_KEY"))}return`name: \
Thrice

on:
  pull_request:
  merge_group:
  push:
    branches:
      - ${scalar(branch)}
  schedule:
    - cron: '0 4 1 * *' # Artifacts expire, so refresh the baseline every month.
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
`}`}const UNKNOWN_ACTION="OWNER/thrice@v1";function nextSteps({starter,problems,answered,settings,secrets,workflow,branch}){const[problem]=problems;const more=problems.length>1?" `thrice validate` lis\
ts every problem.":"";const starts=(0,config_agent.jv)(settings);const steps=[starter&&`Put real requests in ${STARTER_PATH}. A row gates once its \`"status": "draft"\` is gone.`,problem&&`${(0,base_error.
BJ)(problem)}${more}`,secrets.length>0&&`Set ${secrets.join(" and ")} in your shell, and under the same name as a repository secret.`,!answered&&`${starts?"Run":"Start the agent and run"} \`thrice prob\
e\`, which shows what it sends and what would fit.`,settings.start?"Stop the agent if it is running, and run `thrice run`, which starts it.":"Run `thrice run`.",!starts&&"In CI the endpoint has to be \
the pull request's own agent. Add `start: COMMAND` to thrice.yml, or pass a preview deployment's URL as `endpoint`.",workflow.includes(UNKNOWN_ACTION)&&`In ${WORKFLOW_PATH}, replace OWNER with the acc\
ount that you got Thrice from.`,`Commit the files and merge them into ${branch}. That records the baseline, and every pull request after it is gated.`];return steps.filter(step=>typeof step==="string")}
;const LIKELY_NAME=/golden|eval|dataset|scenario|benchmark|test.?cases/i;const IGNORED=["node_modules","dist","build","vendor","venv","site-packages"].map(name=>`**/${name}/**`);const MAX_TRIED=40;const MAX_BYTES=20*
2**20;async function init(options,ctx){const{action,say}=options;const configPaths=file.We.map(name=>(0,external_node_path_.resolve)(ctx.cwd,name));const existing=configPaths.find(external_node_fs_.existsSync);
const given=existing?options.given:await complete(options,ctx);const starter=!existing&&!given.dataset?.length;const{settings,suites}=await(0,load.Z9)(given,ctx,{lenient:true});const project=inspectProject(
settings,ctx.cwd);const tryTraces=!existing&&project.hasOpenTelemetry;const greeting=(0,config_agent.YL)(settings)?await greetAgent(settings,tryTraces,ctx):void 0;ctx.signal.throwIfAborted();for(const line of greeting?.
summary??[])say(line);const agents=existing&&suites.length>0?suites:[{...settings,...greeting?.fitted}];const unsent=agents.map(agent=>!(0,config_agent.IX)(agent)&&(0,unsent_settings.TR)(agent,ctx)).find(
Boolean);if(unsent)throw new base_error.dz(unsent);const write=async(path,text)=>{const kept=(0,external_node_fs_.existsSync)(path);if(!kept)await(0,files.vK)(path,text);say(`${kept?"Kept the existing":
"Wrote"} ${(0,external_node_path_.relative)(ctx.cwd,path)}`);return kept?(0,promises_.readFile)(path,"utf8"):text};if(starter)await write((0,external_node_path_.resolve)(ctx.cwd,STARTER_PATH),STARTER);
const datasets=starter?[STARTER_PATH]:(given.dataset??[]).map(path=>(0,files.SH)(path,ctx.cwd));const chosen={...(0,load.UD)(given),...greeting?.fitted,dataset:datasets.length===1?datasets[0]:datasets};
const config=await write(existing??configPaths[0],configText(chosen,ctx.secrets));const secrets=[...new Set([...variablesIn(config),...project.modelKeys])];const branch=options.branch??await(0,working_tree.
OR)(ctx)??"main";const folder=(0,files.SH)(ctx.cwd,ctx.root);const offersModel=agents.every(agent=>(0,unsent_settings.dq)({...agent,model:"another"}));const workflow=await write((0,external_node_path_.
join)(ctx.root,WORKFLOW_PATH),workflowText({action,branch,folder,secrets,offersModel,settings,project}));const problems=(await Promise.all(suites.map(suite2=>problemsOf(suite2,ctx)))).flat();const facts={
starter,problems,answered:greeting?.answered??false,settings,secrets,workflow,branch};say("");say("Next:");for(const[index,step]of nextSteps(facts).entries())say(`  ${index+1}. ${step}`)}async function problemsOf(...args){
const{problems}=await(0,suite.rV)(...args).catch(error=>{if(error instanceof base_error.dz)return error;throw error});return problems.filter(({severity})=>severity!=="warning")}async function complete({
given,ask,say},ctx){const answer=async question=>(await ask?.(question))?.trim()||void 0;let{dataset}=given;if(!dataset?.length){const[likeliest,...others]=await findLikelyDatasets(ctx);if(likeliest)say(
`Found the dataset ${likeliest}${others.length>0?`, and also ${others.slice(0,5).join(", ")}`:""}`);const chosen=await answer(`Dataset [${likeliest??"write a starter"}]: `)??likeliest;dataset=chosen?[
chosen]:[]}if((0,config_agent.YL)(given))return{...given,dataset};const agent=await answer("The agent's URL, such as http://127.0.0.1:8080/invoke, or its function, such as agent.py#answer: ");if(!agent){
const remedy="Give its URL with `--endpoint`, its function with `--module`, or a command with `--command`.";throw new base_error.dz({message:"No agent was given.",remedy})}if(agent.includes("#")&&!agent.
includes("://"))return{...given,dataset,module:agent};const start2=given.start??await answer("The command that starts it, such as `npm ci && npm start` [it is already running]: ");return{...given,dataset,
endpoint:agent,start:start2}}async function findLikelyDatasets(ctx){const files2=await(0,dist.glob)("**/*.{json,jsonl,ndjson,csv,tsv,yaml,yml,xlsx}",{cwd:ctx.cwd,ignore:IGNORED,deep:5});const rank=file2=>(LIKELY_NAME.
test(file2)?0:1e3)+(/\.(json|ya?ml)$/.test(file2)?10:0)+file2.split("/").length;const found=[];for(const file2 of files2.sort().sort((a,b)=>rank(a)-rank(b)).slice(0,MAX_TRIED)){if(await isDataset((0,external_node_path_.
resolve)(ctx.cwd,file2),ctx))found.push(file2)}return found}async function isDataset(path,ctx){if((0,external_node_fs_.statSync)(path).size>MAX_BYTES)return false;try{const{scenarios}=await(0,dataset_load.
loadDataset)(path,{columns:{}},ctx);return scenarios.some(scenario=>Object.values(evaluators.Qo).some(([,isMet])=>isMet(scenario)))}catch(error){if(error instanceof base_error.dz)return false;throw error}}
var command=__webpack_require__(3567);var cli_flags=__webpack_require__(95377);;const{endpoint,module:init_module,command:agentCommand,protocol,model,header,start,match,column,sheet}=cli_flags.KB;const init_command=(0,
command.N)({usage:"[DATASET...]",example:"thrice init --endpoint http://127.0.0.1:8080/invoke --start 'npm ci && npm start'",arity:[0,Infinity],flags:{...{endpoint,module:init_module,command:agentCommand,
protocol,model,header,start,match,column,sheet},action:{value:"OWNER/REPO@REF",help:"Where the workflow gets the Action."},branch:{value:"NAME",help:"The branch whose pushes record the baseline. By de\
fault, the repository's own."}},async run(datasets,flags,shell){const{action=UNKNOWN_ACTION,branch}=flags;const say=line=>shell.print((0,base_text.g$)(shell.secrets.redact(line)));await init({given:(0,
cli_flags.Kr)(datasets,flags),action,branch,ask:shell.ask,say},shell);return 0}})}),34187:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{O:()=>runnerFor,r:()=>isPython});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
var node_module__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98995);var node_module__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);var node_url__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(73136);var node_url__WEBPACK_IMPORTED_MODULE_3___default=__webpack_require__.
n(node_url__WEBPACK_IMPORTED_MODULE_3__);var _base_error_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(89039);var _processes_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(83516);const IS_WINDOWS=process.
platform==="win32";const PYTHON_IN_VENV=IS_WINDOWS?"Scripts/python.exe":"bin/python";const PYTHON_NAMES=IS_WINDOWS?["python.exe"]:["python3","python"];const isPython=file=>file.endsWith(".py");function runnerFor(file,ctx){
const runners=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1]??"")),"runners");
if(isPython(file))return[pythonFor(file,ctx),"-u",(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runners,"call_function.py")];const node=(0,_processes_js__WEBPACK_IMPORTED_MODULE_5__.L)(IS_WINDOWS?"n\
ode.exe":"node",ctx.env).find(_processes_js__WEBPACK_IMPORTED_MODULE_5__.fo)??process.execPath;return[node,...typeScriptLoader(file),(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(runners,"call-funct\
ion.mjs")]}function pythonFor(file,{env,root}){const environments=env.VIRTUAL_ENV?[env.VIRTUAL_ENV]:[];for(let folder=file;folder!==root&&folder!==(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder);){
folder=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder);environments.push((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,".venv"),(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,
"venv"))}const python=[...environments.map(folder=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,PYTHON_IN_VENV)),...PYTHON_NAMES.flatMap(name=>(0,_processes_js__WEBPACK_IMPORTED_MODULE_5__.L)(
name,env))].find(_processes_js__WEBPACK_IMPORTED_MODULE_5__.fo);if(python)return python;throw new _base_error_js__WEBPACK_IMPORTED_MODULE_4__.dz({message:"`module` names a Python file, and there is no\
 Python in a virtual environment or on `PATH`.",remedy:"Install Python or activate the project's environment. In a workflow, add `actions/setup-python`."})}function typeScriptLoader(file){if(!/\.([cm]?ts|tsx)$/.
test(file))return[];try{return["--import",(0,node_url__WEBPACK_IMPORTED_MODULE_3__.pathToFileURL)((0,node_module__WEBPACK_IMPORTED_MODULE_1__.createRequire)(file).resolve("tsx")).href]}catch{return[]}}}),
32578:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{JR:()=>PREDICATE_PREFIX,Qo:()=>NEEDS,RH:()=>TRAJECTORY_EVALUATORS,Ud:()=>isTrend,WD:()=>valuesWithRules,
hq:()=>readsToolCalls,sL:()=>isJudged,tF:()=>evaluatorNamed,ul:()=>isTrendOnly,uo:()=>isTrajectory,xR:()=>expectationsOf});const TRAJECTORY_EVALUATORS={"exact-order":"Builtin.TrajectoryExactOrderMatch",
"in-order":"Builtin.TrajectoryInOrderMatch","any-order":"Builtin.TrajectoryAnyOrderMatch"};const PREDICATE_PREFIX="code:";const expected=["expected",({turns})=>turns.some(turn=>turn.expected?.length)];
const calls=["expected_trajectory",scenario=>scenario.expected_trajectory];const context=["reference_context",scenario=>scenario.reference_context?.length];const NEEDS={expected,checks:["checks",scenario=>scenario.
checks?.length],"forbidden-tools":["forbidden_tools",scenario=>scenario.forbidden_tools?.length],"max-tool-calls":["max_tool_calls",scenario=>scenario.max_tool_calls!==void 0],"expected-state":["expec\
ted_state",scenario=>scenario.expected_state!==void 0],[TRAJECTORY_EVALUATORS["exact-order"]]:calls,[TRAJECTORY_EVALUATORS["in-order"]]:calls,[TRAJECTORY_EVALUATORS["any-order"]]:calls,"context-recall":context,
"context-precision":context,"Builtin.Correctness":expected,"Builtin.GoalSuccessRate":["assertions",scenario=>scenario.assertions?.length],rubric:["rubric",scenario=>scenario.rubric]};const bare=name=>name.
toLowerCase().replace(/^builtin\.|[^a-z]/g,"");const SPELLINGS=new Map(Object.keys(NEEDS).map(name=>[bare(name),name]));function evaluatorNamed(spelling){const name=spelling.trim();return name.startsWith(
PREDICATE_PREFIX)?name:SPELLINGS.get(bare(name))}function isJudged(evaluator){return evaluator==="Builtin.Correctness"||evaluator==="Builtin.GoalSuccessRate"||evaluator==="rubric"}const isTrajectory=evaluator=>Object.
values(TRAJECTORY_EVALUATORS).includes(evaluator);const readsToolCalls=evaluator=>evaluator==="forbidden-tools"||evaluator==="max-tool-calls"||isTrajectory(evaluator);function isTrend(evaluator,scenario,{
judge}){if(!isJudged(evaluator)||scenario.must_pass||judge?.gate==="all")return false;return judge?.gate==="none"||evaluator==="rubric"&&!scenario.rubric_gates}function isTrendOnly(scenario,settings){
const{evaluators=[]}=scenario;return evaluators.length>0&&evaluators.every(evaluator=>isTrend(evaluator,scenario,settings))}function expectationsOf(scenario){const{id:id2,file,line,history,turns,actor,
setup,must_pass,status,quarantine,rubric_gates,metadata,...asked}=scenario;return[asked,turns.map(turn=>turn.expected)]}function valuesWithRules({expected_trajectory=[],forbidden_tools=[],expected_state}){
const calls2=[...expected_trajectory,...forbidden_tools.filter(tool=>typeof tool!=="string")];return[...calls2.map(({args={}})=>args),expected_state??null]}}),79235:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$Y:()=>git,M:()=>MAX_PLAIN_FILES,M8:()=>checkedOut,OR:()=>defaultBranch,UM:()=>filesChangedSince,Y_:()=>changedFiles,cD:()=>readWorkingTree,e5:()=>hasUncommitted,
lY:()=>originRemote,tU:()=>noteOutputs});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31421);var node_child_process__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);var node_crypto__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
var node_fs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);var node_path__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_3___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);var _base_files_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(26774);var _runs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
45551);async function git(args,ctx){return(await runGit(args,ctx))?.trim()}async function gitEntries(args,ctx){return(await runGit(args,ctx))?.split("\0").filter(Boolean)}function runGit(args,{root,env}){
if(!(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root,".git")))return Promise.resolve(void 0);return new Promise(resolve=>{(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.
execFile)("git",args,{cwd:root,env,maxBuffer:Infinity},(error,output)=>resolve(error?void 0:output))})}async function checkedOut(ctx){const[head,committed_at]=await Promise.all([git(["rev-parse","HEAD",
"--abbrev-ref","HEAD"],ctx),git(["show","--no-patch","--no-show-signature","--format=%cI","HEAD"],ctx)]);const[commit,branch]=head?.split("\n")??[];return{commit,committed_at,branch:branch==="HEAD"?void 0:
branch}}async function originRemote(ctx){const url=await git(["remote","get-url","origin"],ctx)??"";const[,host,repository]=/^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.
exec(url)??[];return host&&repository?{host,repository}:void 0}async function defaultBranch(ctx){const remote=await git(["symbolic-ref","--short","refs/remotes/origin/HEAD"],ctx);const usual=await git(
["branch","--list","--format=%(refname:short)","main","master"],ctx);return remote?.replace(/^origin\//,"")||usual?.split("\n")[0]||await git(["branch","--show-current"],ctx)||void 0}const MAX_PLAIN_FILES=1e4;
const MAX_BYTES_HASHED=16<<20;const SKIPPED=/^(\.git|\.thrice|node_modules|\.?venv|__pycache__|\.cache|\.\w+_cache)$/;async function readWorkingTree(exemptPaths,ctx){const exempt=exemptPaths.map(path=>(0,
_base_files_js__WEBPACK_IMPORTED_MODULE_4__.SH)(path,ctx.root));const listed=await uncommitted("",ctx)??plainFiles(ctx);if(!listed)return{exempt};const streams=[1,2].map(descriptor=>(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.
fstatSync)(descriptor)).filter(stream=>stream.isFile());const files=new Map;let unread=MAX_BYTES_HASHED;for(const[path,status]of listed){const file=(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(ctx.
root,path);const stats=attempt(()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.statSync)(file));if(streams.some(({dev,ino})=>dev===stats?.dev&&ino===stats.ino))exempt.push(path);const cost=Math.max(4096,stats?.
size??0);const read=stats?.isFile()&&cost<=unread&&!exempt.includes(path);if(read)unread-=cost;files.set(path,`${files.get(path)??""}${status}${signatureOf(file,stats,read)}`)}return{files:Object.fromEntries(
files),exempt}}function changedFiles(before,now,ctx){if(!before.files||!now.files)return void 0;const paths=new Set([...Object.keys(before.files),...Object.keys(now.files)]);const changed=[...paths].filter(
path=>before.files?.[path]!==now.files?.[path]);return withoutExempt(changed,[...before.exempt,...now.exempt],ctx)}function hasUncommitted({files={},exempt},inputs,ctx){const counted=inputs.map(path=>(0,
_base_files_js__WEBPACK_IMPORTED_MODULE_4__.SH)(path,ctx.root));const outputs=exempt.filter(path=>!counted.includes(path));return withoutExempt(Object.keys(files),outputs,ctx).length>0}async function filesChangedSince(time,now,ctx){
if(!now.files)return void 0;const tracked=await gitEntries(["ls-files","-z","--recurse-submodules"],ctx)??[];const changed=[...new Set([...tracked,...Object.keys(now.files)])].filter(path=>{const stats=attempt(
()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(ctx.root,path)));return stats?stats.ctimeMs>time:now.files?.[path]!==void 0});return withoutExempt(
changed,now.exempt,ctx)}function noteOutputs(paths,ctx){const known=notedOutputs(ctx);const added=paths.map(path=>(0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__.SH)(path,ctx.root)).filter(path=>!known.
includes(path));if(added.length>0)attempt(()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.appendFileSync)(outputsPath(ctx),`${added.join("\n")}
`))}const outputsPath=ctx=>(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,_runs_js__WEBPACK_IMPORTED_MODULE_5__.TJ)(ctx),"outputs.txt");const notedOutputs=ctx=>attempt(()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.
readFileSync)(outputsPath(ctx),"utf8").split("\n"))??[];function withoutExempt(paths,exempt,ctx){const own=new Set([...exempt,...notedOutputs(ctx)]);return paths.filter(path=>!own.has(path.replace(/\.[\da-f-]{36}\.tmp$/,
"")))}async function uncommitted(folder,ctx){const repository={...ctx,root:(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(ctx.root,folder)};const status=["status","--porcelain=v2","-z","--no-renames",
"--untracked-files=all","--ignore-submodules=none"];const entries=await gitEntries(["--no-optional-locks",...status],repository);if(!entries)return void 0;const listed=[];for(const entry of entries){const[
,state="",name]=/^(\? |1 (?:\S+ ){7}|u (?:\S+ ){9})(.*?)\/?$/s.exec(entry)??[];if(!name||name.startsWith(".thrice/"))continue;const path=folder?`${folder}/${name}`:name;const nested=entry.endsWith("/")||
/^1 \S+ S/.test(entry);const head=nested?await gitEntries(["rev-parse","HEAD"],{...ctx,root:(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(ctx.root,path)}):void 0;listed.push([[path,`${state}${head??
""}`]],nested&&await uncommitted(path,ctx)||[])}return listed.flat()}function plainFiles({root}){const files=[];const folders=[""];for(const folder of folders){for(const entry of attempt(()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.
readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root,folder),{withFileTypes:true}))??[]){if(SKIPPED.test(entry.name))continue;if(entry.isDirectory())folders.push(`${folder}${entry.name}/`);else
files.push([folder+entry.name,""])}if(files.length+folders.length>MAX_PLAIN_FILES)return void 0}return files}function signatureOf(file,stats,read){if(!stats?.isFile())return attempt(()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.
readlinkSync)(file))??"";const content=read?attempt(()=>(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.hash)("sha256",(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(file)).slice(0,16)):void 0;return content??
`${stats.size}@${stats.ctimeMs}`}function attempt(action){try{return action()}catch{return void 0}}}),97850:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$F:()=>checkDataset,Ir:()=>findDuplicates,Jf:()=>jobPath,rV:()=>checkSuite,sM:()=>inputKey,w$:()=>inFileOrder});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
var _base_error_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(89039);var _base_json_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(23659);var _dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
63369);var _dataset_columns_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(62987);var _dataset_load_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(61713);var _dataset_scenario_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
92780);var _score_plan_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(75419);async function checkSuite(settings,ctx){const dataset=await(0,_dataset_load_js__WEBPACK_IMPORTED_MODULE_6__.loadDataset)(
settings.dataset,settings,ctx);const{scenarios,problems}=await checkDataset(dataset,settings,{sameInput:"warning"});const job=jobPath(settings);const jobCheck=job&&await(await __webpack_require__.e(7548).
then(__webpack_require__.bind(__webpack_require__,37548))).checkAgainstJob(job,dataset,scenarios,ctx);const failed=jobCheck?jobCheck.problems.filter(_base_error_js__WEBPACK_IMPORTED_MODULE_2__.bJ):[];
return{scenarios,problems:problems.concat(failed.map(problem=>({...problem,severity:"warning"})))}}function jobPath({job,dir,dataset}){if(job!==void 0)return job?(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(dir,job):void 0;return["yaml","yml"].map(type=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dataset),`job-definition.${type}`)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.
existsSync)}async function checkDataset(dataset,settings,severities){const planned=await(0,_score_plan_js__WEBPACK_IMPORTED_MODULE_8__.R)(dataset.scenarios,settings);const problems=[dataset.problems,findDuplicates(
dataset.scenarios,severities.sameInput),nothingChecked(dataset,planned.scenarios)??planned.problems,unusedAnswers(planned.scenarios,settings),[...planned.setup,...unusedSetup(planned.scenarios,settings)].
map(problem=>({...problem,severity:severities.setup}))];return{scenarios:planned.scenarios,problems:inFileOrder(problems.flat())}}function inFileOrder(problems){const byFile=({file:a=""},{file:b=""})=>Number(
a>b)-Number(a<b);return problems.sort((a,b)=>byFile(a,b)||(a.line??0)-(b.line??0))}function nothingChecked({source,problems},scenarios){const first=scenarios.find(({status})=>status==="approved");if(!first||
problems.some(_base_error_js__WEBPACK_IMPORTED_MODULE_2__.bJ)||scenarios.some(({evaluators})=>evaluators?.length))return void 0;const message=`The dataset has nothing to check: no row has an expectati\
on. ${(0,_dataset_columns_js__WEBPACK_IMPORTED_MODULE_5__.Ux)((0,_dataset_load_js__WEBPACK_IMPORTED_MODULE_6__.wX)(source))}`;const remedy=`Add expected answers, or name their column, ${howToMap(answerColumn(
first)??"NAME")}`;return[{file:source.file,line:first.line,message,remedy}]}function unusedAnswers(scenarios,{columns}){const[first]=scenarios;const column=first?.evaluators?.length&&!columns.metadata&&
answerColumn(first);if(!column||scenarios.some(({turns})=>turns.some(({expected})=>expected)))return[];const message=`${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__.TL)(column)} is kept as metada\
ta, and replies are not compared with it.`;const remedy=`If it holds the right answers, say so, ${howToMap(column)}`;return[{file:first.file,line:first.line,severity:"warning",message,remedy}]}function unusedSetup(scenarios,{
hooks}){const first=!hooks&&scenarios.find(({setup,status})=>setup!==void 0&&status==="approved");if(!first)return[];const message="The row has a `setup`, and no hook prepares the agent's state with i\
t.";const remedy="Set `hooks.before` in the config. If it is only a note, set `columns: { metadata: [setup] }`.";return[{file:first.file,line:first.line,severity:"warning",message,remedy}]}const answerColumn=({
metadata})=>Object.keys(metadata).find(key=>/^(best )?(answer|target)$/i.test(key));const howToMap=name=>`as in ${(0,_dataset_columns_js__WEBPACK_IMPORTED_MODULE_5__.UN)({expected:name})} or \`--column\
 'expected=${name}'\`.`;function findDuplicates(scenarios,inputs){const byId=new Map;const byInput=new Map;const problems=[];for(const scenario of scenarios){const{id:id2,file,line}=scenario;const input=inputKey(
scenario);const sameId=byId.get(id2);const sameInput=byInput.get(input);if(sameId&&inputKey(sameId)!==input){problems.push({file,line,message:`The id ${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__.
TL)(id2)} is also on line ${sameId.line}.`,remedy:"Give each scenario its own."})}else if(sameId){const remedy="Remove one, or give each its own `id`.";problems.push({file,line,message:`This row repea\
ts the input and the id of line ${sameId.line}.`,remedy})}else if(sameInput){const message=`${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__.TL)(id2)} has the same input as ${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__.
TL)(sameInput.id)} on line ${sameInput.line}.`;problems.push({file,line,severity:inputs,message,remedy:"Merge them, or change one."})}if(!sameId)byId.set(id2,scenario);if(!sameInput)byInput.set(input,
scenario)}return problems}function inputKey(scenario){const{history,actor,setup,turns}=scenario;const[first]=turns;const isOneText=turns.length===1&&!first?.attachments&&!history&&!actor&&setup===void 0;
if(isOneText&&typeof first?.input==="string")return first.input.trim();return(0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__.qQ)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__.to)((0,_dataset_scenario_js__WEBPACK_IMPORTED_MODULE_7__.
Vc)(scenario),text=>text.trim()))}})};
