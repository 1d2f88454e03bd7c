export const id=3229;export const ids=[3229,4285,4234,1853];export const modules={43229:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{command:()=>compare_command});var base_error=__webpack_require__(89039);var decide=__webpack_require__(12761);var cli_baseline=__webpack_require__(41583);var command=__webpack_require__(
3567);var cli_flags=__webpack_require__(95377);var verdict=__webpack_require__(15950);var report_document=__webpack_require__(48101);var report_markdown=__webpack_require__(54285);var compose=__webpack_require__(
12161);var models_lineup=__webpack_require__(36237);var terminal=__webpack_require__(24234);var output=__webpack_require__(96657);;function lineupConclusion(verdicts,references,shell){const lineup=(0,
models_lineup.$2)(verdicts,references);const[only]=verdicts.length===1?verdicts:[];return only?withReport(lineup,only,shell):alone(lineup,verdicts,shell)}function withReport(lineup,verdict2,shell){const report=(0,
output.vu)(verdict2,shell);const json=async()=>({...await report.json(),models:lineup});if(!lineup.different_models)return{...report,json};const context=(0,output.Vm)(shell);const markdown=async()=>{const top=`${(0,
report_markdown.drawMarkdown)((0,compose.Q3)(lineup))}
`;return top+(0,report_markdown.renderMarkdown)(verdict2,{...context,maxBytes:report_markdown.COMMENT_BYTES-Buffer.byteLength(top)})};const html=async()=>(await Promise.all([__webpack_require__.e(1194),
__webpack_require__.e(3263)]).then(__webpack_require__.bind(__webpack_require__,53263))).renderHtml(verdict2,{...context,lineup});return{...report,json,text:async()=>`${await report.text()}

${(0,terminal.drawTerminal)((0,compose.Q3)(lineup),shell)}`,reports:{...report.reports,markdown,html}}}function alone(lineup,verdicts,shell){const any=outcome2=>verdicts.some(({verdict:verdict2})=>verdict2===
outcome2);const outcome=(0,verdict.s)(any("fail"),any("unmeasured"));return{outcome,results:verdicts.map(({result})=>result),json:async()=>({verdict:outcome,headline:(0,report_document.wh)((0,compose.
GF)(lineup)).trim(),models:lineup}),text:async()=>(0,terminal.drawTerminal)((0,compose.Q3)(lineup),shell),reports:{html:async()=>(await __webpack_require__.e(1194).then(__webpack_require__.bind(__webpack_require__,
11194))).renderLineupHtml(lineup),markdown:async()=>(0,report_markdown.drawMarkdown)((0,compose.Q3)(lineup))}}};const compare_command=(0,command.N)({usage:"BASELINE CANDIDATE...",example:"thrice compa\
re main.json pr.json\nthrice compare model=large model=medium model=small --html models.html",arity:[2,Infinity],flags:{config:cli_flags.KB.config,...output.Xo},async run(references,flags,shell){const[
baseline="",...candidates]=references;const single=["out","junit","csv"].find(flag=>flags[flag]!==void 0);if(single&&candidates.length>1){throw new base_error.dz({message:`\`--${single}\` describes one\
 comparison, and there are ${candidates.length}.`,remedy:"Give only two results, or use `--json`, `--markdown` or `--html`."})}const config=await(0,cli_flags.DU)([],flags,shell,{lenient:true});await(0,
output.yr)(flags,{config,results:references},shell);const verdicts=[];for(const candidate of candidates){try{verdicts.push((0,decide.LD)(await(0,cli_baseline.hR)({baseline,candidate,out:flags.out},config,
shell)))}catch(error){if(!(error instanceof base_error.dz)||candidates.length===1)throw error;throw new base_error.dz(error.problems.map(problem=>({...problem,file:problem.file??candidate})))}}return(0,
output.Eb)(lineupConclusion(verdicts,references,shell),flags,shell)}})}),54285:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{COMMENT_BYTES:()=>COMMENT_BYTES,drawMarkdown:()=>drawMarkdown,inline:()=>inline,renderMarkdown:()=>renderMarkdown});var _base_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
40766);var _compose_report_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(58828);var _document_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48101);const EMOJI={pass:"\u2705",fail:"\u274C",
unmeasured:"\u2754",warning:"\u26A0\uFE0F",info:"\u2139\uFE0F"};const ZERO_WIDTH_SPACE="\u200B";const LINKABLE=/@|#(?=\d|$)|\bGH-(?=\d)|www(?=\.)|:(?=\/\/|[\w+-]{1,60}:)/gi;const DETAIL_LEVELS=[{suites:50,
rows:25,excerpts:5,text:160,background:true},{suites:30,rows:10,excerpts:1,text:120,background:true},{suites:20,rows:10,excerpts:1,text:100,background:false},{suites:10,rows:5,excerpts:0,text:80,background:false},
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

</details>`;case"excerpt":return fenced("text",(0,_document_js__WEBPACK_IMPORTED_MODULE_2__.$F)(block.lines,FENCE_WIDTH).map(line=>line.join("")));case"diff":return fenced("diff",(0,_document_js__WEBPACK_IMPORTED_MODULE_2__.
Pp)(block.lines,FENCE_WIDTH-2).map(([sign,label,text])=>`${sign} ${label}${text}`));case"code":return fenced(block.language,block.lines.map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__.g$));case"table":{
const row=cells=>`| ${cells.map(cell=>inline(cell,{...options,inTable:true})).join(" | ")} |`;const rule=`|${block.columns.map(({align})=>ALIGNMENTS[align??"left"]).join("|")}|`;return[row(block.columns.
map(({title})=>title)),rule,...block.rows.map(row)].join("\n")}}}function fenced(language,lines){const fence=fenceFor(lines.join("\n"),3);return[fence+language,...lines.map(line=>line.trimEnd()),fence].
join("\n")}function inline(line,options){const drawn=(0,_document_js__WEBPACK_IMPORTED_MODULE_2__.Ly)(line).map((span,at,spans)=>{const[opens,closes]=[spans[at-1],spans[at+1]].map(next=>span.strong&&!next?.
strong?"**":"");return opens+drawSpan(span,options)+closes});const text=drawn.reduce((all,next)=>(all.endsWith("`")&&next.startsWith("`")?all+ZERO_WIDTH_SPACE:all)+next,"");if(options.inTable)return text.
trim();return text.trim().replace(/^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=])/,"$1\\$2").replace(/^(?=```)/,ZERO_WIDTH_SPACE)}function drawSpan({text,mark,code,link},{inTable,mayLink}){if(mark)return EMOJI[mark];
const shown=code?codeSpan((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.g$)(text),inTable):escaped((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.g$)(text));const url=link&&URL.parse(link)?.href;if(!url||
!mayLink(url))return shown;return`[${shown}](${url.replace(/[()|`\\[\]<> ]/g,c=>`%${c.charCodeAt(0).toString(16)}`)})`}function escaped(text){return text.replace(LINKABLE,`$&${ZERO_WIDTH_SPACE}`).replace(
/[\\*_~[\]<>&|#$!]/g,"\\$&").replaceAll("`","&#96;")}function codeSpan(text,inTable){const ticks=fenceFor(text,1);const pad=/^[` ]|[` ]$/.test(text)&&text.trim()!==""?" ":"";const body=inTable?text.replaceAll(
"\\|",`\\${ZERO_WIDTH_SPACE}|`).replaceAll("|","\\|"):text;return`${ticks}${pad}${body}${pad}${ticks}`}function fenceFor(text,least){return"`".repeat((text.match(/`+/g)??[]).reduce((most,run)=>Math.max(
most,run.length+1),least))}}),12161:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$f:()=>bestAnswer,GA:()=>answers,GF:()=>lineupHeadline,
MY:()=>ANSWER_MARKS,Q3:()=>composeLineup,_t:()=>figuresTable,fR:()=>lostTable});var _base_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(40766);var _gate_tally_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
88597);var _compose_view_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(17028);var _document_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(48101);var _measures_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
51477);var _lineup_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(36237);const MAX_LOST_ROWS=25;const MAX_REASON_LENGTH=600;const ANSWER_MARKS={safe:"pass","not safe":"fail","cannot tell yet":"un\
measured"};const ANSWER_TITLES={safe:"Safe","not safe":"Not safe","cannot tell yet":"Cannot tell yet"};const VERSION_TITLES={safe:"No worse","not safe":"Falls short","cannot tell yet":"Cannot tell yet"};
const right=title=>({title,align:"right"});function composeLineup(lineup){const suites=(0,_lineup_js__WEBPACK_IMPORTED_MODULE_5__.Ij)(lineup);return[...answers(lineup),...suites.flatMap(suite=>[...suites.
length>1?[(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.FY)((0,_document_js__WEBPACK_IMPORTED_MODULE_3__.ko)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.$Q)(suite.name,80)))]:[],...figuresTable(lineup,
suite),...lineup.alternatives.length>1?lostTable(lineup,suite):[]])]}function answers(lineup){const{alternatives}=lineup;const titles=lineup.different_models?ANSWER_TITLES:VERSION_TITLES;const reason=model=>[
(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.$Q)(model.why,MAX_REASON_LENGTH)," ",savingSentence(model)];const item=model=>[[(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.Gy)(ANSWER_MARKS[model.answer]),
" ",(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.aY)(model.name),": "],[(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.ko)(`${titles[model.answer]}.`)," ",reason(model)]];const[only]=alternatives.length===
1?alternatives:[];return[{kind:"heading",level:1,line:lineupHeadline(lineup)},only?(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.FY)(reason(only)):{kind:"list",items:alternatives.map(item)}]}function bestAnswer({
alternatives}){const has=wanted=>alternatives.some(({answer})=>answer===wanted);return has("safe")?"safe":has("cannot tell yet")?"cannot tell yet":"not safe"}function lineupHeadline(lineup){const best=bestAnswer(
lineup);const names=lineup.alternatives.filter(({answer})=>answer===best).map(({name})=>(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.aY)(name));const first=(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.
aY)(lineup.baseline.name);const swap=["to replace ",first," with ",(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.oR)(names," or ")];const ofVersions={safe:["No worse than ",first,": ",(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.
oR)(names,", ")],"not safe":["Every result falls short of ",first],"cannot tell yet":["Cannot tell yet whether ",(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.oR)(names," or ")," is as good as ",first]};
const ofModels={safe:["It is safe ",swap],"not safe":["It is not safe ",swap],"cannot tell yet":["Cannot tell yet whether it is safe ",swap]};return[(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.Gy)(ANSWER_MARKS[best]),
" ",(lineup.different_models?ofModels:ofVersions)[best]]}function savingSentence({suites,answer}){const compared=suites.filter(({before:before2})=>before2);if(compared.length===0)return"";const size=compared.
reduce((sum,{scenarios})=>sum+scenarios,0);let[before,now]=[0,0];for(const standing of compared){const[was,is]=[standing.before?.cost_per_conversation_usd??null,standing.cost_per_conversation_usd];if(was===
null||is===null)return"What it saves is unknown, because not every reply reported its cost.";before+=was*standing.scenarios/size;now+=is*standing.scenarios/size}const share=Math.round(Math.abs(now-before)/
before*100);if(share===0||compared.every(({saving})=>saving===0))return"It costs about the same.";const amounts=`1,000 conversations cost ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.E9)(now*1e3)} \
instead of ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.E9)(before*1e3)}.`;if(now>before)return`It costs ${Number.isFinite(share)?`${share}% `:""}more: ${amounts}`;return`It ${answer==="safe"?"save\
s":"would save"} ${now>0?Math.min(99,share):share}%: ${amounts}`}function figuresTable({baseline:first,different_models},{baseline,entries}){const all=[...baseline?[baseline]:[],...entries.map(({standing})=>standing)];
const k=Math.min(...all.map(({pass_k})=>Object.keys(pass_k).length||Infinity));const known=(value,format)=>typeof value==="number"?format(value):"unknown";const row=(label,figures,change="",lost="")=>[
label,known(figures.pass_rate,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.KN),change,k>1?known(figures.pass_k[k],_base_text_js__WEBPACK_IMPORTED_MODULE_0__.KN):"",known(figures.cost_per_conversation_usd,
_base_text_js__WEBPACK_IMPORTED_MODULE_0__.E9),known(figures.latency_ms?.p95,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.p0),lost];const rows=entries.map(({model,standing})=>{const[was,is]=[standing.before?.
pass_rate??null,standing.pass_rate];const change=was===null||is===null?"":(0,_measures_js__WEBPACK_IMPORTED_MODULE_4__.x8)(is-was,_measures_js__WEBPACK_IMPORTED_MODULE_4__.XM);const label=[(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.
Gy)(ANSWER_MARKS[standing.answer])," ",(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.aY)(model.name)];return row(label,standing,change,standing.before&&lossCount(standing))});const titles=["Pass rate",
"Change",`pass^${Number.isFinite(k)?k:"k"}`,"Cost per conversation","p95","Lost"];return[...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.tp)([{title:different_models?"Model":"Result"},...titles.map(right)],
[...baseline?[row((0,_document_js__WEBPACK_IMPORTED_MODULE_3__.aY)(first.name),baseline)]:[],...rows]),...entries.flatMap(entry=>caveats(entry,first.name,baseline))]}function lossCount({lost}){const confirmed=(0,
_gate_tally_js__WEBPACK_IMPORTED_MODULE_1__.pq)(lost,one=>one.confirmed);return confirmed<lost.length?`${confirmed}, maybe ${lost.length}`:String(confirmed)}function caveats({model,standing},first,shown){
const{before,like_concurrency}=standing;if(!before)return[];const differs=before.scenarios!==shown?.scenarios||before.pass_rate!==shown.pass_rate;const scope=[" was compared on other scenarios or scor\
es. On those ",(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.U9)(before.scenarios,"scenario"),", "];const lines=[differs&&[scope,(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.aY)(first),` has a pass ra\
te of ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.KN)(before.pass_rate??0)}.`],!like_concurrency&&" ran with another concurrency, so its latency cannot be compared."];return lines.flatMap(line=>line?
[{kind:"footnote",line:[(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.aY)(model.name),line]}]:[])}function lostTable({baseline},{entries}){const rows=new Map;for(const[at,{standing}]of entries.entries()){
for(const{id:id2,before,now,confirmed}of standing.lost){const row=rows.get(id2)??[(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.aY)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.$Q)(id2,60)),(0,_gate_tally_js__WEBPACK_IMPORTED_MODULE_1__.
CG)(before),...entries.map(()=>"")];row[at+2]=[(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.Gy)(confirmed?"fail":"unmeasured"),` ${(0,_gate_tally_js__WEBPACK_IMPORTED_MODULE_1__.CG)(now)}`];rows.set(id2,
row)}}const shown=[...rows.values()].slice(0,MAX_LOST_ROWS);const names=[baseline.name,...entries.map(({model})=>model.name)];const key=["Trials passed. ",(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.
Gy)("fail")," is a confirmed loss, and ",(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.Gy)("unmeasured")," is not confirmed."];return[...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__.tp)([{title:"Lost s\
cenario"},...names.map(name=>right((0,_document_js__WEBPACK_IMPORTED_MODULE_3__.aY)(name)))],shown),...(0,_compose_view_js__WEBPACK_IMPORTED_MODULE_2__.ig)(rows.size,shown.length),...shown.length>0?[{
kind:"footnote",line:key}]:[]]}}),24234:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{drawTerminal:()=>drawTerminal,
renderTerminal:()=>renderTerminal});var external_node_util_=__webpack_require__(57975);;const getCodePointsLength=(()=>{const SURROGATE_PAIR_RE=/[\uD800-\uDBFF][\uDC00-\uDFFF]/g;return input=>{let surrogatePairsNr=0;
SURROGATE_PAIR_RE.lastIndex=0;while(SURROGATE_PAIR_RE.test(input)){surrogatePairsNr+=1}return input.length-surrogatePairsNr}})();const isFullWidth=x=>{return x===12288||x>=65281&&x<=65376||x>=65504&&x<=
65510};const isWideNotCJKTNotEmoji=x=>{return x===8987||x===9001||x>=12272&&x<=12287||x>=12289&&x<=12350||x>=12441&&x<=12543||x>=12549&&x<=12591||x>=12593&&x<=12686||x>=12688&&x<=12771||x>=12783&&x<=12830||
x>=12832&&x<=12871||x>=12880&&x<=19903||x>=65040&&x<=65049||x>=65072&&x<=65106||x>=65108&&x<=65126||x>=65128&&x<=65131||x>=127488&&x<=127490||x>=127504&&x<=127547||x>=127552&&x<=127560||x>=131072&&x<=
196605||x>=196608&&x<=262141};;const ANSI_RE=/[\u001b\u009b][[()#;?]*(?:[0-9]{1,4}(?:;[0-9]{0,4})*)?[0-9A-ORZcf-nqry=><]|\u001b\]8;[^;]*;.*?(?:\u0007|\u001b\u005c)/y;const CONTROL_RE=/[\x00-\x08\x0A-\x1F\x7F-\x9F]{1,1000}/y;
const CJKT_WIDE_RE=/(?:(?![\uFF61-\uFF9F\uFF00-\uFFEF])[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Tangut}]){1,1000}/yu;const TAB_RE=/\t{1,1000}/y;const EMOJI_RE=/[\u{1F1E6}-\u{1F1FF}]{2}|\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}|(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|\p{Emoji_Presentation})(?:\u200D(?:\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|\p{Emoji_Presentation}|\p{Emoji}\uFE0F\u20E3?))*/yu;
const LATIN_RE=/(?:[\x20-\x7E\xA0-\xFF](?!\uFE0F)){1,1000}/y;const MODIFIER_RE=/\p{M}+/gu;const NO_TRUNCATION={limit:Infinity,ellipsis:""};const getStringTruncatedWidth=(input,truncationOptions={},widthOptions={})=>{
const LIMIT=truncationOptions.limit??Infinity;const ELLIPSIS=truncationOptions.ellipsis??"";const ELLIPSIS_WIDTH=truncationOptions?.ellipsisWidth??(ELLIPSIS?getStringTruncatedWidth(ELLIPSIS,NO_TRUNCATION,
widthOptions).width:0);const ANSI_WIDTH=0;const CONTROL_WIDTH=widthOptions.controlWidth??0;const TAB_WIDTH=widthOptions.tabWidth??8;const EMOJI_WIDTH=widthOptions.emojiWidth??2;const FULL_WIDTH_WIDTH=2;
const REGULAR_WIDTH=widthOptions.regularWidth??1;const WIDE_WIDTH=widthOptions.wideWidth??FULL_WIDTH_WIDTH;const PARSE_BLOCKS=[[LATIN_RE,REGULAR_WIDTH],[ANSI_RE,ANSI_WIDTH],[CONTROL_RE,CONTROL_WIDTH],
[TAB_RE,TAB_WIDTH],[EMOJI_RE,EMOJI_WIDTH],[CJKT_WIDE_RE,WIDE_WIDTH]];let indexPrev=0;let index=0;let length=input.length;let lengthExtra=0;let truncationEnabled=false;let truncationIndex=length;let truncationLimit=Math.
max(0,LIMIT-ELLIPSIS_WIDTH);let unmatchedStart=0;let unmatchedEnd=0;let width=0;let widthExtra=0;outer:while(true){if(unmatchedEnd>unmatchedStart||index>=length&&index>indexPrev){const unmatched=input.
slice(unmatchedStart,unmatchedEnd)||input.slice(indexPrev,index);lengthExtra=0;for(const char of unmatched.replaceAll(MODIFIER_RE,"")){const codePoint=char.codePointAt(0)||0;if(isFullWidth(codePoint)){
widthExtra=FULL_WIDTH_WIDTH}else if(isWideNotCJKTNotEmoji(codePoint)){widthExtra=WIDE_WIDTH}else{widthExtra=REGULAR_WIDTH}if(width+widthExtra>truncationLimit){truncationIndex=Math.min(truncationIndex,
Math.max(unmatchedStart,indexPrev)+lengthExtra)}if(width+widthExtra>LIMIT){truncationEnabled=true;break outer}lengthExtra+=char.length;width+=widthExtra}unmatchedStart=unmatchedEnd=0}if(index>=length){
break outer}for(let i=0,l=PARSE_BLOCKS.length;i<l;i++){const[BLOCK_RE,BLOCK_WIDTH]=PARSE_BLOCKS[i];BLOCK_RE.lastIndex=index;if(BLOCK_RE.test(input)){lengthExtra=BLOCK_RE===CJKT_WIDE_RE?getCodePointsLength(
input.slice(index,BLOCK_RE.lastIndex)):BLOCK_RE===EMOJI_RE?1:BLOCK_RE.lastIndex-index;widthExtra=lengthExtra*BLOCK_WIDTH;if(width+widthExtra>truncationLimit){truncationIndex=Math.min(truncationIndex,index+
Math.floor((truncationLimit-width)/BLOCK_WIDTH))}if(width+widthExtra>LIMIT){truncationEnabled=true;break outer}width+=widthExtra;unmatchedStart=indexPrev;unmatchedEnd=index;index=indexPrev=BLOCK_RE.lastIndex;
continue outer}}index+=1}return{width:truncationEnabled?truncationLimit:width,index:truncationEnabled?truncationIndex:length,truncated:truncationEnabled,ellipsed:truncationEnabled&&LIMIT>=ELLIPSIS_WIDTH}};
const dist=getStringTruncatedWidth;;const dist_NO_TRUNCATION={limit:Infinity,ellipsis:"",ellipsisWidth:0};const fastStringWidth=(input,options={})=>{return dist(input,dist_NO_TRUNCATION,options).width};
const fast_string_width_dist=fastStringWidth;var base_text=__webpack_require__(40766);var report=__webpack_require__(58828);var report_document=__webpack_require__(48101);;const DETAIL={suites:Infinity,
rows:12,excerpts:3,text:200,background:true};const MARKS={pass:["\u2713","green"],fail:["\u2717","red"],unmeasured:["?","yellow"],warning:["!","yellow"],info:["\xB7","dim"]};const SIGN_COLOURS={" ":void 0,
"-":"red","+":"green"};const NARROWEST=40;const SCREEN=24;function renderTerminal(verdict,{colour,width,reproduce}){const terminal=new Terminal(colour,Math.max(NARROWEST,width));const blocks=(0,report.
Zz)(verdict,{...DETAIL,reproduce});const text=terminal.drawAll(blocks);return text.split("\n").length>SCREEN?`${text}

${terminal.drawAll(blocks.slice(0,1))}`:text}const drawTerminal=(blocks,{colour,width})=>new Terminal(colour,Math.max(NARROWEST,width)).drawAll(blocks);class Terminal{colour;width;constructor(colour,width){
this.colour=colour;this.width=width}drawAll(blocks){return blocks.map(block=>this.draw(block)).join("\n\n")}draw(block){switch(block.kind){case"heading":return this.prose(block.line,"bold");case"parag\
raph":return this.prose(block.line);case"footnote":return this.line(block.line,"dim");case"list":return block.items.map(item=>`- ${this.prose(item)}`).join("\n");case"command":return`${block.label}: ${this.
paint((0,base_text.g$)(block.command),"cyan")}`;case"details":return`${this.paint(`\u2500\u2500 ${block.summary} \u2500\u2500`,"bold")}

${this.drawAll(block.blocks)}`;case"excerpt":return(0,report_document.$F)(block.lines,this.width-2).map(([label,text])=>`  ${this.paint(label,"dim")}${text}`).join("\n");case"diff":return(0,report_document.
Pp)(block.lines,this.width-4).map(([sign,label,text])=>`  ${this.paint(`${sign} ${label}${text}`,SIGN_COLOURS[sign])}`).join("\n");case"code":return block.lines.map(line=>this.paint((0,base_text.g$)(line),
"cyan")).join("\n");case"table":return this.table(block)}}table({columns,rows}){const all=[columns.map(({title})=>title),...rows];const widths=columns.map((_,at)=>Math.max(...all.map(row=>fast_string_width_dist(
plain(row[at]??"")))));const indent=widths.slice(0,-1).reduce((sum,width)=>sum+width+2,2);const flows=!columns.at(-1)?.align;const below=flows&&this.width-indent<Math.min(NARROWEST,widths.at(-1)??0);const margin=below?
7:indent;const lines=all.map((row,index)=>{const style=index===0?"dim":void 0;const cells=(flows?row.slice(0,-1):row).map((cell,at)=>{const padding=" ".repeat((widths[at]??0)-fast_string_width_dist(plain(
cell)));return columns[at]?.align==="right"?padding+this.line(cell,style):this.line(cell,style)+padding});const text=flows&&!(below&&index===0)?plain(row.at(-1)??"","`"):"";const wrapped=(0,report_document.
LV)(text,Math.max(10,this.width-margin)).map(line=>this.paint((0,base_text.g$)(line),style));return`  ${cells.join("  ")}  ${[...below?[""]:[],...wrapped].join(`
${" ".repeat(margin)}`)}`});return lines.map(line=>line.trimEnd().replace(/ +\n/,"\n")).join("\n")}prose(line,style){return this.colour?this.line(line,style):(0,base_text.g$)(plain(line,"`"))}line(line,style){
const spans=(0,report_document.Ly)(line);const safe=(0,base_text.g$)(spans.map(textOf).join(""));if(!this.colour||safe!==spans.map(textOf).join(""))return safe;const colourOf=({mark,code,strong})=>mark?
MARKS[mark][1]:code?"cyan":strong?"bold":void 0;return spans.map(span=>this.paint(textOf(span),style,colourOf(span))).join("")}paint(text,...styles){if(!this.colour||!text)return text;return styles.reduce(
(inner,style)=>style?(0,external_node_util_.styleText)(style,inner,{validateStream:false}):inner,text)}}const textOf=({mark,text})=>mark?MARKS[mark][0]:(0,base_text.g$)(text);const plain=(line,quote="")=>(0,
report_document.Ly)(line).map(span=>span.code?quote+textOf(span)+quote:textOf(span)).join("")})};
