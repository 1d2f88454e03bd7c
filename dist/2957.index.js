export const id=2957;export const ids=[2957];export const modules={12957:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{COMMANDS:()=>COMMANDS,main:()=>main});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57975);var node_util__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_util__WEBPACK_IMPORTED_MODULE_0__);var _base_context_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(34954);var _base_error_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(89039);var _base_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
40766);var _shell_shell_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(90356);const COMMANDS={demo:["Show a replay, a red and a green on an example agent, with no key",()=>Promise.all([__webpack_require__.
e(9567),__webpack_require__.e(3243),__webpack_require__.e(606),__webpack_require__.e(9547),__webpack_require__.e(8728),__webpack_require__.e(365),__webpack_require__.e(6930),__webpack_require__.e(7011),
__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(9977),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.
e(9695),__webpack_require__.e(2873),__webpack_require__.e(7929),__webpack_require__.e(7479),__webpack_require__.e(1403),__webpack_require__.e(9141),__webpack_require__.e(1451),__webpack_require__.e(8042),
__webpack_require__.e(6861),__webpack_require__.e(1706),__webpack_require__.e(7189),__webpack_require__.e(9884),__webpack_require__.e(3738),__webpack_require__.e(6321),__webpack_require__.e(3088),__webpack_require__.
e(2468),__webpack_require__.e(973)]).then(__webpack_require__.bind(__webpack_require__,9333))],init:["Write a config, a workflow and, if needed, a starter dataset",()=>Promise.all([__webpack_require__.
e(9567),__webpack_require__.e(3243),__webpack_require__.e(4006),__webpack_require__.e(3382),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),
__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.e(7929),__webpack_require__.e(9141),__webpack_require__.e(3738),__webpack_require__.
e(6321),__webpack_require__.e(7161),__webpack_require__.e(751)]).then(__webpack_require__.bind(__webpack_require__,50751))],probe:["Send one message and show what Thrice reads from the reply",()=>Promise.
all([__webpack_require__.e(9567),__webpack_require__.e(6930),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(9141),__webpack_require__.e(3738),__webpack_require__.e(6321),
__webpack_require__.e(7161),__webpack_require__.e(5585)]).then(__webpack_require__.bind(__webpack_require__,31347))],validate:["Check datasets, without an agent",()=>Promise.all([__webpack_require__.e(
9567),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(1713),
__webpack_require__.e(5419),__webpack_require__.e(7929),__webpack_require__.e(7459)]).then(__webpack_require__.bind(__webpack_require__,97459))],run:["Run datasets against the agent and give a verdict",
()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(3243),__webpack_require__.e(606),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.
e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.e(9695),__webpack_require__.e(2873),__webpack_require__.e(7929),
__webpack_require__.e(7479),__webpack_require__.e(1403),__webpack_require__.e(9141),__webpack_require__.e(8042),__webpack_require__.e(1706),__webpack_require__.e(3738),__webpack_require__.e(6321),__webpack_require__.
e(7334),__webpack_require__.e(3088),__webpack_require__.e(7038)]).then(__webpack_require__.bind(__webpack_require__,57948))],compare:["Set stored results side by side, each with its verdict against th\
e first",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(3243),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.
e(5551),__webpack_require__.e(8576),__webpack_require__.e(9977),__webpack_require__.e(9695),__webpack_require__.e(2873),__webpack_require__.e(7929),__webpack_require__.e(7479),__webpack_require__.e(1403),
__webpack_require__.e(1451),__webpack_require__.e(8042),__webpack_require__.e(6861),__webpack_require__.e(7189),__webpack_require__.e(7334),__webpack_require__.e(215)]).then(__webpack_require__.bind(__webpack_require__,
43229))],report:["Render a result as HTML, JUnit, markdown or CSV",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(3243),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.
e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(9695),__webpack_require__.e(2873),__webpack_require__.e(7929),__webpack_require__.e(7479),
__webpack_require__.e(1403),__webpack_require__.e(8042),__webpack_require__.e(7334),__webpack_require__.e(3613)]).then(__webpack_require__.bind(__webpack_require__,14595))],coverage:["Show which tools\
 and lines of the prompt the scenarios test",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(3243),__webpack_require__.e(606),__webpack_require__.e(9547),__webpack_require__.e(6930),
__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(9977),__webpack_require__.e(1713),__webpack_require__.
e(5419),__webpack_require__.e(9695),__webpack_require__.e(2873),__webpack_require__.e(7929),__webpack_require__.e(7479),__webpack_require__.e(1403),__webpack_require__.e(9141),__webpack_require__.e(1451),
__webpack_require__.e(8042),__webpack_require__.e(6861),__webpack_require__.e(1706),__webpack_require__.e(7189),__webpack_require__.e(5794),__webpack_require__.e(9884),__webpack_require__.e(3738),__webpack_require__.
e(6321),__webpack_require__.e(7334),__webpack_require__.e(3088),__webpack_require__.e(5386)]).then(__webpack_require__.bind(__webpack_require__,27800))],history:["List or prune the stored runs",()=>Promise.
all([__webpack_require__.e(9567),__webpack_require__.e(6930),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(7929),__webpack_require__.e(9141),
__webpack_require__.e(1706),__webpack_require__.e(3738),__webpack_require__.e(7557)]).then(__webpack_require__.bind(__webpack_require__,38905))],merge:["Join the results of shards into one verdict",()=>Promise.
all([__webpack_require__.e(9567),__webpack_require__.e(3243),__webpack_require__.e(606),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.
e(5551),__webpack_require__.e(8576),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.e(9695),__webpack_require__.e(2873),__webpack_require__.e(7929),__webpack_require__.e(7479),
__webpack_require__.e(1403),__webpack_require__.e(9141),__webpack_require__.e(8042),__webpack_require__.e(1706),__webpack_require__.e(3738),__webpack_require__.e(6321),__webpack_require__.e(7334),__webpack_require__.
e(3088),__webpack_require__.e(8887)]).then(__webpack_require__.bind(__webpack_require__,60317))],rescore:["Score a result's transcripts again, with no agent calls",()=>Promise.all([__webpack_require__.
e(9567),__webpack_require__.e(606),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),
__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.e(9695),__webpack_require__.e(2873),__webpack_require__.e(7929),__webpack_require__.e(7479),__webpack_require__.e(1403),__webpack_require__.
e(8042),__webpack_require__.e(1706),__webpack_require__.e(8250),__webpack_require__.e(3896)]).then(__webpack_require__.bind(__webpack_require__,13896))],score:["Score logged conversations, with no age\
nt calls",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(3243),__webpack_require__.e(606),__webpack_require__.e(9547),__webpack_require__.e(8728),__webpack_require__.e(365),__webpack_require__.
e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(9977),__webpack_require__.e(1713),
__webpack_require__.e(5419),__webpack_require__.e(9695),__webpack_require__.e(2873),__webpack_require__.e(7929),__webpack_require__.e(7479),__webpack_require__.e(1403),__webpack_require__.e(8042),__webpack_require__.
e(1706),__webpack_require__.e(9884),__webpack_require__.e(4143),__webpack_require__.e(2468),__webpack_require__.e(4849)]).then(__webpack_require__.bind(__webpack_require__,34849))],calibrate:["Measure\
 the judge's agreement with people's labels",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(606),__webpack_require__.e(8728),__webpack_require__.e(6930),__webpack_require__.e(7011),
__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(9977),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.
e(9141),__webpack_require__.e(1706),__webpack_require__.e(1045),__webpack_require__.e(4363)]).then(__webpack_require__.bind(__webpack_require__,61700))],import:["Add rows or logged conversations to a \
dataset",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(3243),__webpack_require__.e(606),__webpack_require__.e(9547),__webpack_require__.e(8728),__webpack_require__.e(365),__webpack_require__.
e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(9977),__webpack_require__.e(1713),
__webpack_require__.e(5419),__webpack_require__.e(7929),__webpack_require__.e(1403),__webpack_require__.e(9884),__webpack_require__.e(4143),__webpack_require__.e(2468),__webpack_require__.e(7042)]).then(
__webpack_require__.bind(__webpack_require__,61359))],review:["Approve drafts, update expectations and label trials, in a browser",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(3243),
__webpack_require__.e(9547),__webpack_require__.e(8728),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.
e(8576),__webpack_require__.e(9977),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.e(9695),__webpack_require__.e(2873),__webpack_require__.e(7929),__webpack_require__.e(7479),
__webpack_require__.e(1403),__webpack_require__.e(8042),__webpack_require__.e(5794),__webpack_require__.e(9884),__webpack_require__.e(7334),__webpack_require__.e(4143),__webpack_require__.e(107),__webpack_require__.
e(377)]).then(__webpack_require__.bind(__webpack_require__,50107))],export:["Write a dataset as CSV or for AgentCore",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(8728),__webpack_require__.
e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(9977),__webpack_require__.e(1713),
__webpack_require__.e(5419),__webpack_require__.e(7929),__webpack_require__.e(1403),__webpack_require__.e(5231)]).then(__webpack_require__.bind(__webpack_require__,25231))],"data add":["Add a row",async()=>({
command:(await Promise.all([__webpack_require__.e(9567),__webpack_require__.e(9547),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(4449),__webpack_require__.e(8576),__webpack_require__.
e(1713),__webpack_require__.e(5419),__webpack_require__.e(9884),__webpack_require__.e(3513)]).then(__webpack_require__.bind(__webpack_require__,63513))).add})],"data set":["Change rows, by id",async()=>({
command:(await Promise.all([__webpack_require__.e(9567),__webpack_require__.e(9547),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(4449),__webpack_require__.e(8576),__webpack_require__.
e(1713),__webpack_require__.e(5419),__webpack_require__.e(9884),__webpack_require__.e(3513)]).then(__webpack_require__.bind(__webpack_require__,63513))).set})],"data remove":["Remove rows, by id",async()=>({
command:(await Promise.all([__webpack_require__.e(9567),__webpack_require__.e(9547),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(4449),__webpack_require__.e(8576),__webpack_require__.
e(1713),__webpack_require__.e(5419),__webpack_require__.e(9884),__webpack_require__.e(3513)]).then(__webpack_require__.bind(__webpack_require__,63513))).remove})],"data approve":["Approve drafts, by i\
d",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(9547),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(4449),__webpack_require__.e(8576),__webpack_require__.
e(1713),__webpack_require__.e(5419),__webpack_require__.e(9884),__webpack_require__.e(2755)]).then(__webpack_require__.bind(__webpack_require__,2755))],"data anonymize":["Replace personal data and key\
s with placeholders",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(606),__webpack_require__.e(9547),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),
__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.e(9884),__webpack_require__.e(2684)]).then(
__webpack_require__.bind(__webpack_require__,92684))],"data generate":["Have a model fill a column",async()=>({command:(await Promise.all([__webpack_require__.e(9567),__webpack_require__.e(606),__webpack_require__.
e(9547),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(1713),
__webpack_require__.e(5419),__webpack_require__.e(9141),__webpack_require__.e(9884),__webpack_require__.e(187),__webpack_require__.e(1267)]).then(__webpack_require__.bind(__webpack_require__,3648))).generate})],
"data modify":["Have a model rewrite a column",async()=>({command:(await Promise.all([__webpack_require__.e(9567),__webpack_require__.e(606),__webpack_require__.e(9547),__webpack_require__.e(6930),__webpack_require__.
e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.e(9141),
__webpack_require__.e(9884),__webpack_require__.e(187),__webpack_require__.e(1267)]).then(__webpack_require__.bind(__webpack_require__,3648))).modify})],"data augment":["Have a model draft variants of\
 rows",async()=>({command:(await Promise.all([__webpack_require__.e(9567),__webpack_require__.e(606),__webpack_require__.e(9547),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.
e(700),__webpack_require__.e(4449),__webpack_require__.e(5551),__webpack_require__.e(8576),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.e(9141),__webpack_require__.e(9884),
__webpack_require__.e(187),__webpack_require__.e(1267)]).then(__webpack_require__.bind(__webpack_require__,3648))).augment})],"data review":["Have a model score rows",async()=>({command:(await Promise.
all([__webpack_require__.e(9567),__webpack_require__.e(606),__webpack_require__.e(9547),__webpack_require__.e(6930),__webpack_require__.e(7011),__webpack_require__.e(700),__webpack_require__.e(4449),__webpack_require__.
e(5551),__webpack_require__.e(8576),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.e(9141),__webpack_require__.e(9884),__webpack_require__.e(187),__webpack_require__.e(1267)]).
then(__webpack_require__.bind(__webpack_require__,3648))).review})],"data drafts":["List the model tools' saved settings",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(6930),__webpack_require__.
e(7011),__webpack_require__.e(700),__webpack_require__.e(5551),__webpack_require__.e(187),__webpack_require__.e(8356)]).then(__webpack_require__.bind(__webpack_require__,31140))]};const COMMAND_GROUPS={
"Every day:":["run","review","report"],"Getting started:":["demo","init","probe"],"Building a suite:":["import","validate","coverage","data","score","export"],"Models, judges and stored results:":["co\
mpare","calibrate","rescore","history","merge"]};const EVERYDAY_FLAGS={init:["module","command","endpoint","start"],import:["sample","propose","where","into"],review:["out","by"],report:["html","markd\
own","baseline"]};const FLAG_GROUPS={"Reports:":["html","markdown","junit","csv","out","tag"],"The agent, if not in thrice.yml:":["module","command","endpoint","start","protocol","model","header"],"Ot\
her settings:":["config","name","runs","concurrency","timeout","match","column","sheet"],"Long and special runs:":["resume","shard","record","baseline-endpoint"]};const MAX_UNGROUPED_FLAGS=16;const OVERVIEW_FOOTER=`\

Example:
  thrice init --module agent.py#answer
  thrice import traces.jsonl --sample 40 --propose
  thrice review
  thrice run --save-baseline .thrice/main.json
  thrice run --baseline .thrice/main.json    # after a change to the agent

Exit codes: 0 pass, 1 the gate failed, 2 no verdict (bad input, or could not measure).`;const MAX_PROBLEMS_SHOWN=50;const NEGATIVE_NUMBER=/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/;async function main(words){const shell=(0,
_shell_shell_js__WEBPACK_IMPORTED_MODULE_3__.fj)();process.exitCode=2;process.on("uncaughtException",error=>{showFailure(error,words,shell);process.exit(2)});try{process.exitCode=await dispatch(words,
shell)}catch(error){showFailure(error,words,shell)}}async function dispatch(words,shell){const asked=words[0]==="help"?words.slice(1):words;const nameWords=asked.slice(0,asked[0]==="data"?2:1).filter(
word=>!word.startsWith("-"));const name=nameWords.join(" ");if(name!==""&&name!=="data"&&!Object.hasOwn(COMMANDS,name)){const remedy=(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__.au)(name,Object.keys(
COMMANDS))??"See `thrice --help`.";throw new _base_error_js__WEBPACK_IMPORTED_MODULE_1__.dz({message:`Unknown command \`${name}\`.`,remedy})}if(words[0]==="--version"||words[0]==="-v"){shell.print(_base_context_js__WEBPACK_IMPORTED_MODULE_4__.
x);return 0}const command=(await COMMANDS[name]?.[1]())?.command;const wantsHelp=words[0]==="help"||words.includes("--help")||words.includes("-h");if(wantsHelp||!command){shell.print(await helpText(name,
command));return wantsHelp?0:2}const{args,flags}=parseWords(name,command,words.slice(nameWords.length));checkArity(name,command,args);return command.run(args,flags,shell)}async function helpText(name,command){
const{Command:HelpPage}=await __webpack_require__.e(8179).then(__webpack_require__.bind(__webpack_require__,48179));const top=new HelpPage("thrice").description("Thrice tells you whether a change made\
 your AI agent worse.").helpCommand(false).helpOption("-h, --help","Show this help.").option("-v, --version","Show the version.");const pages=new Map([["",top]]);const subcommands=Object.keys(COMMANDS).
filter(each=>each.startsWith("data "));for(const each of[...Object.values(COMMAND_GROUPS).flat(),...subcommands]){const[own="",parent=""]=each.split(" ").reverse();const group=Object.keys(COMMAND_GROUPS).
find(heading=>COMMAND_GROUPS[heading]?.includes(each));const summary=COMMANDS[each]?.[0]??"Edit a dataset, by hand or with a model";pages.set(each,(pages.get(parent)??top).command(own).description(summary).
helpGroup(group??"Commands:"))}const page=pages.get(name)??top;if(!command)return(page.helpInformation()+(page===top?OVERVIEW_FOOTER:"")).trimEnd();page.usage(`${command.usage} [flags]`.trim());for(const[
heading,names]of Object.entries(flagGroupsOf(name,Object.keys(command.flags)))){page.optionsGroup(heading);for(const flag of names.filter(each=>each in command.flags)){const{value,help,repeatable}=command.
flags[flag];page.option(`--${flag}${value?` <${value}>`:""}`,`${help}${repeatable?" Repeatable.":""}`)}}return`${page.helpInformation()}
Example:
${command.example.replace(/^/gm,"  ")}`}function flagGroupsOf(name,flags){const besides=named=>flags.filter(flag=>!named.includes(flag));const everyday=EVERYDAY_FLAGS[name];if(everyday)return{"Options\
:":everyday,"Less often:":besides(everyday)};const groups=flags.length>MAX_UNGROUPED_FLAGS?FLAG_GROUPS:{};return{"Options:":besides(Object.values(groups).flat()),...groups}}function parseWords(name,command,words){
const refuse=(message,remedy=`See \`thrice ${name} --help\`.`)=>new _base_error_js__WEBPACK_IMPORTED_MODULE_1__.dz({message,remedy});const known=new Map(Object.entries(command.flags));const options=Object.
fromEntries([...known].map(([flag,{value}])=>[flag,{type:value?"string":"boolean"}]));const{tokens}=(0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({args:words,options,strict:false,tokens:true});
const args=[];const flags={};for(const[at,token]of tokens.entries()){const word=words[token.index];if(token.kind==="option-terminator"||token.index===tokens[at-1]?.index)continue;if(token.kind==="posi\
tional"||NEGATIVE_NUMBER.test(word)){args.push(word);continue}const[typed=word]=word.split("=");const flag=known.get(token.name);const{value,inlineValue}=token;if(!flag){const names=[...known.keys()].
map(each=>`--${each}`);throw refuse(`Unknown flag \`${typed}\`.`,(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__.au)(typed,names))}if(!flag.value){if(value!==void 0)throw refuse(`\`${typed}\` takes no va\
lue.`);flags[token.name]=true}else if(value===void 0||value.startsWith("--")&&!inlineValue){throw refuse(`\`${typed}\` needs a value: ${flag.value}.`)}else if(flag.repeatable)flags[token.name]=[...flags[token.
name]??[],value];else if(Object.hasOwn(flags,token.name))throw refuse(`\`${typed}\` is given twice.`);else flags[token.name]=value}return{args,flags}}function checkArity(name,{arity:[fewest,most],usage},args){
if(args.length>=fewest&&args.length<=most)return;throw new _base_error_js__WEBPACK_IMPORTED_MODULE_1__.dz({message:`${args.length<fewest?"Too few":"Too many"} arguments.`,remedy:`Usage: \`${`thrice ${name}\
 ${usage}`.trim()}\`.`})}function showFailure(error,words,shell){const problems=error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_1__.dz?error.problems:[{message:unexpected(error,shell)}];for(const problem of problems.
slice(0,MAX_PROBLEMS_SHOWN))shell.log(`error: ${(0,_base_error_js__WEBPACK_IMPORTED_MODULE_1__.BJ)(problem)}`);if(problems.length>MAX_PROBLEMS_SHOWN)shell.log(`and ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__.
U9)(problems.length-MAX_PROBLEMS_SHOWN,"more problem")}`);if(words.includes("--json"))shell.printJson({verdict:"unmeasured",suites:[],problems})}function unexpected(error,shell){if(shell.signal.aborted)
return"Interrupted.";return`This is a bug in Thrice; please report it. ${error?.stack??error}`}})};
