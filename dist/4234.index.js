export const id=4234;export const ids=[4234];export const modules={24234:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{drawTerminal:()=>drawTerminal,renderTerminal:()=>renderTerminal});var external_node_util_=__webpack_require__(57975);;const getCodePointsLength=(()=>{const SURROGATE_PAIR_RE=/[\uD800-\uDBFF][\uDC00-\uDFFF]/g;
return input=>{let surrogatePairsNr=0;SURROGATE_PAIR_RE.lastIndex=0;while(SURROGATE_PAIR_RE.test(input)){surrogatePairsNr+=1}return input.length-surrogatePairsNr}})();const isFullWidth=x=>{return x===
12288||x>=65281&&x<=65376||x>=65504&&x<=65510};const isWideNotCJKTNotEmoji=x=>{return x===8987||x===9001||x>=12272&&x<=12287||x>=12289&&x<=12350||x>=12441&&x<=12543||x>=12549&&x<=12591||x>=12593&&x<=12686||
x>=12688&&x<=12771||x>=12783&&x<=12830||x>=12832&&x<=12871||x>=12880&&x<=19903||x>=65040&&x<=65049||x>=65072&&x<=65106||x>=65108&&x<=65126||x>=65128&&x<=65131||x>=127488&&x<=127490||x>=127504&&x<=127547||
x>=127552&&x<=127560||x>=131072&&x<=196605||x>=196608&&x<=262141};;const ANSI_RE=/[\u001b\u009b][[()#;?]*(?:[0-9]{1,4}(?:;[0-9]{0,4})*)?[0-9A-ORZcf-nqry=><]|\u001b\]8;[^;]*;.*?(?:\u0007|\u001b\u005c)/y;
const CONTROL_RE=/[\x00-\x08\x0A-\x1F\x7F-\x9F]{1,1000}/y;const CJKT_WIDE_RE=/(?:(?![\uFF61-\uFF9F\uFF00-\uFFEF])[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Tangut}]){1,1000}/yu;
const TAB_RE=/\t{1,1000}/y;const EMOJI_RE=/[\u{1F1E6}-\u{1F1FF}]{2}|\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}|(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|\p{Emoji_Presentation})(?:\u200D(?:\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|\p{Emoji_Presentation}|\p{Emoji}\uFE0F\u20E3?))*/yu;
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
const fast_string_width_dist=fastStringWidth;var base_text=__webpack_require__(40766);var report=__webpack_require__(27189);var report_document=__webpack_require__(48101);;const DETAIL={suites:Infinity,
rows:12,excerpts:3,text:200,background:true};const MARKS={pass:["\u2713","green"],fail:["\u2717","red"],unmeasured:["?","yellow"],warning:["!","yellow"],info:["\xB7","dim"]};const SIGN_COLOURS={"-":"r\
ed","+":"green"};const NARROWEST=40;const SCREEN=24;function renderTerminal(verdict,options){const blocks=(0,report.Zz)(verdict,{...DETAIL,reproduce:options.reproduce});const text=drawTerminal(blocks,
options);return text.split("\n").length>SCREEN?`${text}

${drawTerminal(blocks.slice(0,1),options)}`:text}const drawTerminal=(blocks,{colour,width})=>new Terminal(colour,Math.max(NARROWEST,width)).drawAll(blocks);class Terminal{colour;width;constructor(colour,width){
this.colour=colour;this.width=width}drawAll(blocks){return blocks.map(block=>this.draw(block)).join("\n\n")}draw(block){switch(block.kind){case"heading":return this.prose(block.line,"bold");case"parag\
raph":return this.prose(block.line);case"footnote":return this.line(block.line,"dim");case"list":return block.items.map(item=>`- ${this.prose(item)}`).join("\n");case"command":return`${block.label}: ${this.
paint((0,base_text.g$)(block.command),"cyan")}`;case"details":return`${this.paint(`\u2500\u2500 ${block.summary} \u2500\u2500`,"bold")}

${this.drawAll(block.blocks)}`;case"excerpt":return(0,report_document.xe)(block.lines,this.width-2).map(({text,sign})=>`  ${this.paint(text,sign&&SIGN_COLOURS[sign])}`).join("\n");case"code":return block.
lines.map(line=>this.paint((0,base_text.g$)(line),"cyan")).join("\n");case"table":return this.table(block)}}table({columns,rows}){const all=[columns.map(({title})=>title),...rows];const widths=columns.
map((_,at)=>Math.max(...all.map(row=>fast_string_width_dist(plain(row[at]??"")))));const indent=widths.slice(0,-1).reduce((sum,width)=>sum+width+2,2);const flows=!columns.at(-1)?.align;const below=flows&&
this.width-indent<Math.min(NARROWEST,widths.at(-1)??0);const margin=below?7:indent;const lines=all.map((row,index)=>{const style=index===0?"dim":void 0;const cells=(flows?row.slice(0,-1):row).map((cell,at)=>{
const padding=" ".repeat((widths[at]??0)-fast_string_width_dist(plain(cell)));return columns[at]?.align==="right"?padding+this.line(cell,style):this.line(cell,style)+padding});const text=flows&&!(below&&
index===0)?plain(row.at(-1)??"","`"):"";const wrapped=(0,report_document.LV)(text,Math.max(10,this.width-margin)).map(line=>this.paint((0,base_text.g$)(line),style));return`  ${cells.join("  ")}  ${[...below?
[""]:[],...wrapped].join(`
${" ".repeat(margin)}`)}`});return lines.map(line=>line.trimEnd().replace(/ +\n/,"\n")).join("\n")}prose(line,style){return this.colour?this.line(line,style):(0,base_text.g$)(plain(line,"`"))}line(line,style){
const spans=(0,report_document.Ly)(line);const safe=(0,base_text.g$)(spans.map(textOf).join(""));if(!this.colour||safe!==spans.map(textOf).join(""))return safe;const colourOf=({mark,code,strong})=>mark?
MARKS[mark][1]:code?"cyan":strong?"bold":void 0;return spans.map(span=>this.paint(textOf(span),style,colourOf(span))).join("")}paint(text,...styles){const formats=styles.filter(style=>style!==void 0);
return this.colour&&text?(0,external_node_util_.styleText)(formats,text,{validateStream:false}):text}}const textOf=({mark,text})=>mark?MARKS[mark][0]:(0,base_text.g$)(text);const plain=(line,quote="")=>(0,
report_document.Ly)(line).map(span=>span.code?quote+textOf(span)+quote:textOf(span)).join("")})};
