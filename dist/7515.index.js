export const id=7515;export const ids=[7515];export const modules={20075:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Jb:()=>withheldValue,
N$:()=>reproduction,QC:()=>invocationOf,XP:()=>literalValue,XQ:()=>invocationFrom,Xj:()=>canBePasted,aX:()=>argumentsOf,d1:()=>runCommand,lZ:()=>withCommands,p:()=>commandInRemedy,uE:()=>valueParts,uN:()=>baselineArguments});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _base_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
40766);var _config_settings_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(26420);var _result_trials_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(63696);function valueParts(value){const parts=[
""];for(const[piece,name]of value.matchAll(/\$\$|\$\{([A-Za-z_]\w*)\}|\$|[^$]+/g)){if(name)parts.push(name,"");else parts[parts.length-1]+=piece==="$$"?"$":piece}return parts}const literalValue=text=>text.
split("$").join("$$");const withheldValue=name=>`\${THRICE_${name.toUpperCase().replace(/\W/g,"_")}}`;function argumentsOf({args}){const parsed=new Map;const words=args.values();for(const word of words){
const[name,value]=word.startsWith("--")?[word.slice(2),words.next().value??""]:["dataset",word];if(!parsed.get(name)?.push(value))parsed.set(name,[value])}return Object.fromEntries(parsed)}function invocationFrom({
dataset=[],...flags},directory){const datasets=dataset.map(path=>path.startsWith("-")?`./${path}`:path);const pairs=Object.entries(flags).flatMap(([name,values])=>values.flatMap(value=>[`--${name}`,value]));
return{args:[...datasets,...pairs],directory:directory||void 0}}function invocationOf({invocation,suites}){if(invocation)return invocation;const shared=values=>new Set(values).size===1&&values[0]?[literalValue(
`${values[0]}`)]:[];const defaults=_config_settings_js__WEBPACK_IMPORTED_MODULE_2__.UY.parse({});const args={dataset:[...new Set(suites.map(({dataset})=>literalValue(dataset.path)))]};for(const key of[
"endpoint","protocol","model","runs","timeout","match"]){args[key]=shared(suites.map(({settings})=>settings[key]!==defaults[key]&&settings[key]))}const live=suites.map(suite=>(0,_result_trials_js__WEBPACK_IMPORTED_MODULE_3__.
Iu)(suite)&&(0,_result_trials_js__WEBPACK_IMPORTED_MODULE_3__.Bv)(suite)?.settings.endpoint);args["baseline-endpoint"]=shared(live);for(const key of["endpoint","baseline-endpoint"]){if(args[key]?.[0]?.
includes("***"))args[key]=[withheldValue(key)]}args.name=shared(suites.map(({name,dataset:{path}})=>suites.length===1?name!==path&&name:name.endsWith(`/${path}`)&&name.slice(0,-path.length-1)));return invocationFrom(
args)}const MAX_IDS=10;const LONGEST_ID=100;const FLAG_NAME=/^[a-z][a-z-]*$/;function commandBuilder(result,{from="",invocation}={}){const made=invocation??invocationOf(result);const recorded=argumentsOf(
made);return(suite,ids2,more="")=>{const only=ids2?.length&&ids2.length<=MAX_IDS&&ids2.every(canBePasted)?ids2:result.only;const args={...recorded,...baselineArguments(suite,recorded),only:onlyValues(
only??[],suite).map(literalValue)};return runCommand(args,made.directory,from,more)}}function runCommand({dataset=[],...flags},directory="",from="",more=""){const folder=node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.relative(`/${from}`,`/${directory}`);const options=Object.entries(flags).filter(([name])=>FLAG_NAME.test(name)).flatMap(([name,values])=>values.map(value=>`--${name}${value.startsWith("-")?"=":"\
 "}${shellValue(value)}`));const command=["thrice run",...dataset.map(shellValue),...options].join(" ")+more;return folder?`(cd ${shellWord(folder.startsWith("..")?folder:`./${folder}`)} && ${command}\
)`:command}const canBePasted=id2=>id2.length<=LONGEST_ID&&(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.g$)(id2)===id2;function reproduction(suite,build){const blocking=suite.scenarios.filter(({blocking:blocking2})=>blocking2).
map(({record})=>record.scenario.id);const ids2=blocking.filter(canBePasted).slice(0,MAX_IDS);const label=ids2.length>0&&ids2.length<blocking.length?`Reproduce ${ids2.length} of them`:"Reproduce";return{
label,command:build(suite.suite,ids2)}}function withCommands(verdict,options){const build=commandBuilder(verdict.result,options);const suites=verdict.suites.map(one=>{const add=({rerun,...finding})=>rerun?
{...finding,command:build(one.suite,rerun.ids)}:finding;return{...one,blockers:one.blockers.map(add),doubts:one.doubts.map(add),notes:one.notes.map(add)}});return{verdict:{...verdict,suites},build}}function commandInRemedy(finding){
if(!finding.command)return finding;return{...finding,remedy:`${finding.remedy??""} Settle it with \`${finding.command}\`.`.trimStart()}}function baselineArguments({baseline},recorded){if(baseline.state===
"none")return{baseline:[]};if(baseline.state!=="used"||baseline.origin.kind==="live")return{};const{kind,branch,commit,reference,result_id}=baseline.origin;if(kind==="artifact"&&branch){return{baseline:[
literalValue(`github:${branch}${commit?`@${commit}`:""}`)]}}return recorded.baseline?.length?{}:{baseline:[literalValue(reference??result_id)]}}function onlyValues(ids2,{scenarios}){if(ids2.length<2||
ids2.some(id2=>id2.includes(",")||id2!==id2.trim()))return ids2;const list=ids2.join(",");return scenarios.some(({scenario})=>scenario.id===list)?ids2:[list]}function shellValue(value){const parts=valueParts(
value).map((part,at)=>at%2===1?`"\${${part}:?}"`:part&&shellWord(part));return parts.join("")||"''"}function shellWord(text){if(/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(text))return text;if((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.
g$)(text)===text&&!/`| {2}/.test(text))return`'${text.replaceAll("'","'\\''")}'`;const octal=character=>[...Buffer.from(character)].map(byte=>`\\${byte.toString(8).padStart(3,"0")}`).join("");return`"\
$(printf '${text.replace(/^-|(?<= ) |[^\w ./=-]/gu,octal)}')"`}}),54285:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{COMMENT_BYTES:()=>COMMENT_BYTES,drawMarkdown:()=>drawMarkdown,inline:()=>inline,renderMarkdown:()=>renderMarkdown});var _base_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
40766);var _compose_report_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(27189);var _document_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48101);const EMOJI={pass:"\u2705",fail:"\u274C",
unmeasured:"\u2754",warning:"\u26A0\uFE0F",info:"\u2139\uFE0F"};const ZERO_WIDTH_SPACE="\u200B";const LINKABLE=/@|#(?=\d|$)|\bGH-(?=\d)|www(?=\.)|:(?=\/\/|[\w+-]{1,60}:)/gi;const DETAIL_LEVELS=[{suites:50,
rows:25,excerpts:3,text:160,background:true},{suites:30,rows:10,excerpts:1,text:120,background:true},{suites:20,rows:10,excerpts:1,text:100,background:false},{suites:10,rows:5,excerpts:0,text:80,background:false},
{suites:1,rows:3,excerpts:0,text:60,background:false},{suites:1,rows:1,excerpts:0,text:30,background:false},{suites:0,rows:0,excerpts:0,text:30,background:false}];const FENCE_WIDTH=100;const ALIGNMENTS={
left:"---",center:":-:",right:"--:"};const COMMENT_BYTES=65e3;function renderMarkdown(verdict,{maxBytes=COMMENT_BYTES,...context}={}){const options={mayLink:linkRule(context,verdict)};for(const detail of DETAIL_LEVELS){
const text=`${drawAll((0,_compose_report_js__WEBPACK_IMPORTED_MODULE_1__.Zz)(verdict,{...context,...detail}),options)}
`;if(Buffer.byteLength(text)<=maxBytes)return text}return`### Thrice: ${verdict.verdict}
`}function linkRule({blobUrl,reportUrl,trusted},{suites}){const repository=blobUrl&&URL.parse(blobUrl.replace(/^(.*\/)blob\/.*$/,"$1"))?.href;const viewers=trusted?suites.flatMap(({suite})=>URL.parse(
suite.settings.traces?.link??"")?.origin??[]):[];const prefixes=[...repository?[repository]:[],...viewers.map(origin=>`${origin}/`)];return url=>url===URL.parse(reportUrl??"")?.href||prefixes.some(prefix=>url.
startsWith(prefix))}const drawMarkdown=blocks=>`${drawAll(blocks,{mayLink:()=>false})}
`;const drawAll=(blocks,options)=>blocks.map(block=>draw(block,options)).join("\n\n");function draw(block,options){switch(block.kind){case"heading":return`${"#".repeat(block.level+2)} ${inline(block.line,
options)}`;case"paragraph":return inline(block.line,options);case"footnote":return`<sub>${inline(block.line,options)}</sub>`;case"list":return block.items.map(item=>`- ${inline(item,options)}`).join("\
\n");case"command":return inline([`${block.label}: `,(0,_document_js__WEBPACK_IMPORTED_MODULE_2__.aY)(block.command)],options);case"details":return`<details><summary>${block.summary}</summary>

${drawAll(block.blocks,options)}

</details>`;case"excerpt":{const lines=(0,_document_js__WEBPACK_IMPORTED_MODULE_2__.xe)(block.lines,FENCE_WIDTH).map(({text})=>text);return fenced((0,_document_js__WEBPACK_IMPORTED_MODULE_2__.Li)(block.
lines)?"diff":"text",lines)}case"code":return fenced(block.language,block.lines.map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__.g$));case"table":{const row=cells=>`| ${cells.map(cell=>inline(cell,{...options,
inTable:true})).join(" | ")} |`;const rule=`|${block.columns.map(({align})=>ALIGNMENTS[align??"left"]).join("|")}|`;return[row(block.columns.map(({title})=>title)),rule,...block.rows.map(row)].join("\n")}}}
function fenced(language,lines){const fence=fenceFor(lines.join("\n"),3);return[fence+language,...lines.map(line=>line.trimEnd()),fence].join("\n")}function inline(line,options){const drawn=(0,_document_js__WEBPACK_IMPORTED_MODULE_2__.
Ly)(line).map((span,at,spans)=>{const[opens,closes]=[spans[at-1],spans[at+1]].map(next=>span.strong&&!next?.strong?"**":"");return opens+drawSpan(span,options)+closes});const text=drawn.reduce((all,next)=>(all.
endsWith("`")&&next.startsWith("`")?all+ZERO_WIDTH_SPACE:all)+next,"");if(options.inTable)return text.trim();return text.trim().replace(/^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=])/,"$1\\$2").replace(/^(?=```)/,
ZERO_WIDTH_SPACE)}function drawSpan({text,mark,code,link},{inTable,mayLink}){if(mark)return EMOJI[mark];const shown=code?codeSpan((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.g$)(text),inTable):escaped(
(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.g$)(text));const url=link&&URL.parse(link)?.href;if(!url||!mayLink(url))return shown;return`[${shown}](${url.replace(/[()|`\\[\]<> ]/g,c=>`%${c.charCodeAt(
0).toString(16)}`)})`}function escaped(text){return text.replace(LINKABLE,`$&${ZERO_WIDTH_SPACE}`).replace(/[\\*_~[\]<>&|#$!]/g,"\\$&").replaceAll("`","&#96;")}function codeSpan(text,inTable){const ticks=fenceFor(
text,1);const pad=/^[` ]|[` ]$/.test(text)&&text.trim()!==""?" ":"";const body=inTable?text.replaceAll("\\|",`\\${ZERO_WIDTH_SPACE}|`).replaceAll("|","\\|"):text;return`${ticks}${pad}${body}${pad}${ticks}`}
function fenceFor(text,least){return"`".repeat((text.match(/`+/g)??[]).reduce((most,run)=>Math.max(most,run.length+1),least))}})};
