export const id=2957;export const ids=[2957];export const modules={12957:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{COMMANDS:()=>COMMANDS,main:()=>main});var commander__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48179);var _base_context_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
34954);var _base_error_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(89039);var _base_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(40766);var _shell_shell_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
90356);const COMMANDS={demo:["Show a green and a red gate on a bundled example agent",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(7405),__webpack_require__.e(3210),__webpack_require__.
e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5551),__webpack_require__.e(5419),__webpack_require__.e(6715),__webpack_require__.e(7881),__webpack_require__.e(4512),
__webpack_require__.e(3725),__webpack_require__.e(2054),__webpack_require__.e(7386),__webpack_require__.e(8828),__webpack_require__.e(1085),__webpack_require__.e(2881),__webpack_require__.e(6476),__webpack_require__.
e(6139),__webpack_require__.e(9333)]).then(__webpack_require__.bind(__webpack_require__,9333))],init:["Write a config, a workflow and, if needed, a starter dataset",()=>Promise.all([__webpack_require__.
e(9567),__webpack_require__.e(7405),__webpack_require__.e(3243),__webpack_require__.e(4006),__webpack_require__.e(3382),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),
__webpack_require__.e(5551),__webpack_require__.e(5419),__webpack_require__.e(6715),__webpack_require__.e(1085),__webpack_require__.e(9132),__webpack_require__.e(1648)]).then(__webpack_require__.bind(
__webpack_require__,31648))],probe:["Send one message and show what Thrice reads from the reply",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(7405),__webpack_require__.e(6731),__webpack_require__.
e(6715),__webpack_require__.e(1085),__webpack_require__.e(9132),__webpack_require__.e(1589)]).then(__webpack_require__.bind(__webpack_require__,31347))],validate:["Check datasets, without an agent",()=>Promise.
all([__webpack_require__.e(9567),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5551),__webpack_require__.e(5419),__webpack_require__.e(9397),
__webpack_require__.e(5518)]).then(__webpack_require__.bind(__webpack_require__,97459))],run:["Run datasets against the agent and give a verdict",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.
e(7405),__webpack_require__.e(3210),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5551),__webpack_require__.e(5419),__webpack_require__.e(6715),
__webpack_require__.e(7881),__webpack_require__.e(3725),__webpack_require__.e(7386),__webpack_require__.e(1085),__webpack_require__.e(2881),__webpack_require__.e(6476),__webpack_require__.e(6139),__webpack_require__.
e(8569),__webpack_require__.e(7948)]).then(__webpack_require__.bind(__webpack_require__,57948))],compare:["Set stored results side by side, each with its verdict against the first",()=>Promise.all([__webpack_require__.
e(9567),__webpack_require__.e(6731),__webpack_require__.e(5551),__webpack_require__.e(7881),__webpack_require__.e(4512),__webpack_require__.e(3725),__webpack_require__.e(2054),__webpack_require__.e(7386),
__webpack_require__.e(8828),__webpack_require__.e(6139),__webpack_require__.e(8569),__webpack_require__.e(3229)]).then(__webpack_require__.bind(__webpack_require__,43229))],report:["Render a result as\
 HTML, JUnit, markdown or CSV",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(6731),__webpack_require__.e(5551),__webpack_require__.e(7881),__webpack_require__.e(3725),__webpack_require__.
e(7386),__webpack_require__.e(6139),__webpack_require__.e(8569),__webpack_require__.e(4595)]).then(__webpack_require__.bind(__webpack_require__,14595))],history:["List or prune the stored runs",()=>Promise.
all([__webpack_require__.e(9567),__webpack_require__.e(7405),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(5551),__webpack_require__.e(6715),__webpack_require__.e(2881),
__webpack_require__.e(9853)]).then(__webpack_require__.bind(__webpack_require__,38905))],merge:["Join the results of shards into one verdict",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.
e(7405),__webpack_require__.e(3210),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5551),__webpack_require__.e(5419),__webpack_require__.e(6715),
__webpack_require__.e(7881),__webpack_require__.e(3725),__webpack_require__.e(7386),__webpack_require__.e(1085),__webpack_require__.e(2881),__webpack_require__.e(6476),__webpack_require__.e(6139),__webpack_require__.
e(8569),__webpack_require__.e(317)]).then(__webpack_require__.bind(__webpack_require__,60317))],rescore:["Score a result's transcripts again, with no agent calls",()=>Promise.all([__webpack_require__.
e(9567),__webpack_require__.e(7405),__webpack_require__.e(3210),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5551),__webpack_require__.e(5419),
__webpack_require__.e(6715),__webpack_require__.e(7881),__webpack_require__.e(3725),__webpack_require__.e(7386),__webpack_require__.e(1085),__webpack_require__.e(2881),__webpack_require__.e(6476),__webpack_require__.
e(6139),__webpack_require__.e(3896)]).then(__webpack_require__.bind(__webpack_require__,13896))],calibrate:["Measure the judge's agreement with people's labels",()=>Promise.all([__webpack_require__.e(
9567),__webpack_require__.e(7405),__webpack_require__.e(3210),__webpack_require__.e(8728),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5551),
__webpack_require__.e(5419),__webpack_require__.e(6715),__webpack_require__.e(7386),__webpack_require__.e(2881),__webpack_require__.e(5526),__webpack_require__.e(1045),__webpack_require__.e(7286)]).then(
__webpack_require__.bind(__webpack_require__,20319))],import:["Add rows or logged conversations to a dataset",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(9547),__webpack_require__.
e(8728),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5551),__webpack_require__.e(5419),__webpack_require__.e(7386),__webpack_require__.e(4416),
__webpack_require__.e(5526),__webpack_require__.e(2842),__webpack_require__.e(1553)]).then(__webpack_require__.bind(__webpack_require__,1553))],export:["Write a dataset as CSV or for AgentCore",()=>Promise.
all([__webpack_require__.e(9567),__webpack_require__.e(8728),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5551),__webpack_require__.e(5419),
__webpack_require__.e(7386),__webpack_require__.e(4416),__webpack_require__.e(5526),__webpack_require__.e(5231)]).then(__webpack_require__.bind(__webpack_require__,25231))],"data add":["Add a row",async()=>({
command:(await Promise.all([__webpack_require__.e(9567),__webpack_require__.e(9547),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.
e(4416),__webpack_require__.e(8871)]).then(__webpack_require__.bind(__webpack_require__,63513))).add})],"data set":["Change rows, by id",async()=>({command:(await Promise.all([__webpack_require__.e(9567),
__webpack_require__.e(9547),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.e(4416),__webpack_require__.e(8871)]).then(
__webpack_require__.bind(__webpack_require__,63513))).set})],"data remove":["Remove rows, by id",async()=>({command:(await Promise.all([__webpack_require__.e(9567),__webpack_require__.e(9547),__webpack_require__.
e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.e(4416),__webpack_require__.e(8871)]).then(__webpack_require__.bind(__webpack_require__,
63513))).remove})],"data approve":["Walk through the drafts and approve them",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(9547),__webpack_require__.e(6731),__webpack_require__.e(
1592),__webpack_require__.e(1713),__webpack_require__.e(5419),__webpack_require__.e(4416),__webpack_require__.e(3681)]).then(__webpack_require__.bind(__webpack_require__,2755))],"data anonymize":["Rep\
lace personal data and keys with placeholders",()=>Promise.all([__webpack_require__.e(9567),__webpack_require__.e(9547),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),
__webpack_require__.e(5551),__webpack_require__.e(5419),__webpack_require__.e(4416),__webpack_require__.e(2842),__webpack_require__.e(6045)]).then(__webpack_require__.bind(__webpack_require__,92684))],
"data generate":["Have a model fill a column",async()=>({command:(await Promise.all([__webpack_require__.e(9567),__webpack_require__.e(7405),__webpack_require__.e(3210),__webpack_require__.e(9547),__webpack_require__.
e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5551),__webpack_require__.e(5419),__webpack_require__.e(6715),__webpack_require__.e(4416),__webpack_require__.e(8028)]).
then(__webpack_require__.bind(__webpack_require__,11238))).generate})],"data modify":["Have a model rewrite a column",async()=>({command:(await Promise.all([__webpack_require__.e(9567),__webpack_require__.
e(7405),__webpack_require__.e(3210),__webpack_require__.e(9547),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5551),__webpack_require__.e(5419),
__webpack_require__.e(6715),__webpack_require__.e(4416),__webpack_require__.e(8028)]).then(__webpack_require__.bind(__webpack_require__,11238))).modify})],"data augment":["Have a model draft variants \
of rows",async()=>({command:(await Promise.all([__webpack_require__.e(9567),__webpack_require__.e(7405),__webpack_require__.e(3210),__webpack_require__.e(9547),__webpack_require__.e(6731),__webpack_require__.
e(1592),__webpack_require__.e(1713),__webpack_require__.e(5551),__webpack_require__.e(5419),__webpack_require__.e(6715),__webpack_require__.e(4416),__webpack_require__.e(8028)]).then(__webpack_require__.
bind(__webpack_require__,11238))).augment})],"data review":["Have a model score rows",async()=>({command:(await Promise.all([__webpack_require__.e(9567),__webpack_require__.e(7405),__webpack_require__.
e(3210),__webpack_require__.e(9547),__webpack_require__.e(6731),__webpack_require__.e(1592),__webpack_require__.e(1713),__webpack_require__.e(5551),__webpack_require__.e(5419),__webpack_require__.e(6715),
__webpack_require__.e(4416),__webpack_require__.e(8028)]).then(__webpack_require__.bind(__webpack_require__,11238))).review})],"data drafts":["List the model tools' saved settings",()=>Promise.all([__webpack_require__.
e(9567),__webpack_require__.e(6731),__webpack_require__.e(5551),__webpack_require__.e(1140)]).then(__webpack_require__.bind(__webpack_require__,31140))]};const OVERVIEW_FOOTER=`
Example:
  thrice run golden/support.jsonl --endpoint http://127.0.0.1:8080/invoke

Exit codes: 0 pass, 1 the gate failed, 2 no verdict (bad input, or could not measure).`;const MAX_PROBLEMS_SHOWN=50;async function main(words){const shell=(0,_shell_shell_js__WEBPACK_IMPORTED_MODULE_3__.
fj)();process.exitCode=2;process.on("uncaughtException",error=>{showFailure(error,words,shell);process.exit(2)});try{process.exitCode=await dispatch(words,shell)}catch(error){showFailure(error,words,shell)}}
async function dispatch(words,shell){let exitCode=2;const print=text=>shell.print(text.trimEnd());const program=new commander__WEBPACK_IMPORTED_MODULE_0__.uB("thrice").description("Thrice tells you wh\
ether a change made your AI agent worse.").configureOutput({writeOut:print,writeErr:print}).exitOverride().enablePositionalOptions().helpCommand(false).helpOption("-h, --help","Show this help.").version(
_base_context_js__WEBPACK_IMPORTED_MODULE_4__.x,"-v, --version","Show the version.").addHelpText("after",OVERVIEW_FOOTER);const data=program.command("data").description("Edit a dataset, by hand or wit\
h a model");for(const[name2,[summary,load]]of Object.entries(COMMANDS)){const parent=name2.startsWith("data ")?data:program;const parser=parent.command(name2.replace(/^data /,"")).description(summary);
parent.hook("preSubcommand",async(_,chosen)=>{if(chosen!==parser)return;const{command}=await load();const flags=declareFlags(parser,name2,command,words);parser.action(async()=>{checkArity(name2,command,
parser.args);exitCode=await command.run(parser.args,flags,shell)})})}const asked=words[0]==="help"?words.slice(1):words;const nameWords=asked.slice(0,asked[0]==="data"?2:1).filter(word=>!word.startsWith(
"-"));const name=nameWords.join(" ");const isGroup=name===""||name==="data";if(!isGroup&&!Object.hasOwn(COMMANDS,name)){const remedy=(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__.au)(name,Object.keys(
COMMANDS))??"See `thrice --help`.";throw new _base_error_js__WEBPACK_IMPORTED_MODULE_1__.dz({message:`Unknown command \`${name}\`.`,remedy})}let parsed=isGroup?nameWords:asked;if(words[0]==="help"||words.
includes("--help")||words.includes("-h"))parsed=[...nameWords,"--help"];if(words[0]==="--version"||words[0]==="-v")parsed=["--version"];try{await program.parseAsync(parsed,{from:"user"});return exitCode}catch(error){
if(error instanceof commander__WEBPACK_IMPORTED_MODULE_0__.b7)return error.exitCode===0?0:2;throw error}}function declareFlags(parser,name,command,words){const values={};const refuse=(message,remedy=`\
See \`thrice ${name} --help\`.`)=>{throw new _base_error_js__WEBPACK_IMPORTED_MODULE_1__.dz({message,remedy})};const lacksValue=flag=>refuse(`\`--${flag}\` needs a value: ${command.flags[flag]?.value}\
.`);parser.usage(`${command.usage} [flags]`.trim()).allowExcessArguments().addHelpText("after",`
Example:
${command.example.replace(/^/gm,"  ")}`);for(const[flag,{value,help,repeatable}]of Object.entries(command.flags)){parser.option(`--${flag}${value?` <${value}>`:""}`,`${help}${repeatable?" Repeatable.":
""}`);parser.on(`option:${flag}`,given=>{if(!value)values[flag]=true;else if(given.startsWith("--")&&!words.includes(`--${flag}=${given}`))lacksValue(flag);else if(repeatable)values[flag]=[...values[flag]??
[],given];else if(Object.hasOwn(values,flag))refuse(`\`--${flag}\` is given twice.`);else values[flag]=given})}Object.assign(parser,{optionMissingArgument:option=>lacksValue(option.name()),unknownOption(word){
const[typed=word]=word.split("=");const known=Object.keys(command.flags).map(flag=>`--${flag}`);if(known.includes(typed))refuse(`\`${typed}\` takes no value.`);refuse(`Unknown flag \`${typed}\`.`,(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__.
au)(typed,known))}});return values}function checkArity(name,{arity:[fewest,most],usage},args){if(args.length>=fewest&&args.length<=most)return;throw new _base_error_js__WEBPACK_IMPORTED_MODULE_1__.dz(
{message:`${args.length<fewest?"Too few":"Too many"} arguments.`,remedy:`Usage: \`${`thrice ${name} ${usage}`.trim()}\`.`})}function showFailure(error,words,shell){const problems=error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_1__.
dz?error.problems:[{message:unexpected(error,shell)}];for(const problem of problems.slice(0,MAX_PROBLEMS_SHOWN))shell.log(`error: ${(0,_base_error_js__WEBPACK_IMPORTED_MODULE_1__.BJ)(problem)}`);if(problems.
length>MAX_PROBLEMS_SHOWN)shell.log(`and ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__.U9)(problems.length-MAX_PROBLEMS_SHOWN,"more problem")}`);if(words.includes("--json"))shell.printJson({verdict:"\
unmeasured",suites:[],problems})}function unexpected(error,shell){if(shell.signal.aborted)return"Interrupted.";return`This is a bug in Thrice; please report it. ${error?.stack??error}`}})};
