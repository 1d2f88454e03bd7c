export const id=4285;export const ids=[4285];export const modules={54285:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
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
most,run.length+1),least))}})};
