export const id=1194;export const ids=[1194];export const modules={62434:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{B:()=>blocks,m:()=>inline});
var _base_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(40766);var _document_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48101);var _markup_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
68132);const MARKS={pass:"Passed",fail:"Failed",unmeasured:"Not measured",warning:"Warning",info:"Note"};const inline=line=>(0,_document_js__WEBPACK_IMPORTED_MODULE_1__.Ly)(line).map(span);function span({
text,mark,code,strong,link}){if(mark)return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<span class="mark ${mark}" role="img" aria-label="${MARKS[mark]}"></span>`;const shown=(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.
g$)(text);const coded=code?(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<code>${shown}</code>`:shown;const styled=strong?(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<strong>${coded}</strong>`:coded;
return link&&/^https?:\/\//.test(link)?(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<a href="${link}" rel="noreferrer">${styled}</a>`:styled}function blocks(all){return all.map(block=>{switch(block.kind){case"\
heading":return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<h${block.level}>${inline(block.line)}</h${block.level}>`;case"paragraph":case"footnote":return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<p class="${block.
kind}">${inline(block.line)}</p>`;case"command":return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<p>${block.label}: <code class="command">${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.g$)(block.command)}</code></p>`;case"\
list":return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<ul>${block.items.map(item=>(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<li>${inline(item)}</li>`)}</ul>`;case"table":{const align=at=>block.
columns[at]?.align??"left";const head=block.columns.map(({title},at)=>(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<th class="${align(at)}">${inline(title)}</th>`);const cells=row=>row.map((cell,at)=>(0,
_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<td class="${align(at)}">${inline(cell)}</td>`);return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<table><thead><tr>${head}</tr></thead><tbody>${block.rows.
map(row=>(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<tr>${cells(row)}</tr>`)}</tbody></table>`}default:return""}})}}),26641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Oh:()=>axisOver,S3:()=>rateAxis,VX:()=>metricChart,at:()=>at,nb:()=>trendCharts,rt:()=>runName,yL:()=>bandsOf,zU:()=>latencyChart});var _base_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
40766);var _compose_metrics_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(88480);var _markup_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(68132);var _measures_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
51477);var _blocks_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(62434);const BINS=40;const[TOP,FLOOR]=[62,170];const[TREND_TOP,TREND_FLOOR]=[22,142];function axisOver(low,high,steps=4){const rough=(high-
low||Math.abs(high)||1)/steps;const magnitude=10**Math.floor(Math.log10(rough));const step=magnitude*([1,2,2.5,5].find(factor=>factor*magnitude>=rough*(1-1e-9))??10);const first=Math.floor(low/step+1e-9);
const last=Math.max(first+1,Math.ceil(high/step-1e-9));return{ticks:Array.from({length:last-first+1},(_,at2)=>Number(((first+at2)*step).toPrecision(12))),share:value=>Math.min(100,Math.max(0,(value/step-
first)/(last-first)*100))}}function rateAxis(rates){const low=rates.reduce((a,b)=>Math.min(a,b),1);const high=rates.reduce((a,b)=>Math.max(a,b),0);const margin=Math.max(.01,(.1-(high-low))/2);return axisOver(
Math.min(.9,Math.max(0,low-margin)),Math.max(.1,Math.min(1,high+margin)),5)}function amountAxis(amounts){return axisOver(Math.max(0,Math.min(...amounts)*.95),Math.max(...amounts)*1.05,5)}const at=share=>`${share.
toFixed(2)}%`;function bandOf({value,noise,runs}){if(value===null)return[];if(runs?.length)return[Math.min(...runs),Math.max(...runs)];return[value-(noise??0)/2,value+(noise??0)/2]}const bandsOf=({baseline,
candidate})=>[...baseline?bandOf(baseline):[],...bandOf(candidate)];function metricChart(measures,titles,shared,above){const compared=measures.some(({baseline:baseline2})=>baseline2);const[baseline="",
candidate=""]=titles;const head=[compared&&(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<th class="right"><i class="key baseline"></i>${(0,_blocks_js__WEBPACK_IMPORTED_MODULE_4__.m)(baseline)}</th>`,
(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<th class="right"><i class="key candidate"></i>${(0,_blocks_js__WEBPACK_IMPORTED_MODULE_4__.m)(candidate)}</th>`,compared&&(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.
P)`<th class="right">Change</th>`];const rows=measures.map((measure,index)=>{const[baselineValue,candidateValue,change,noise]=(0,_measures_js__WEBPACK_IMPORTED_MODULE_3__.h5)(measure);const figures=compared?
[baselineValue,candidateValue,change,noise]:[candidateValue,noise];const plot=bandsOf(measure).length>0&&strip(measure,shared??amountAxis(bandsOf(measure)),!shared||index===measures.length-1);return(0,
_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<tr><th scope="row">${(0,_blocks_js__WEBPACK_IMPORTED_MODULE_4__.m)(measure.label)}</th><td class="plot">${plot}</td>${figures.map(figure=>(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.
P)`<td class="right">${figure}</td>`)}</tr>`});return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<table class="measures"><thead><tr><td class="label"></td><td class="plot"></td>${head}<th class="right">Noise floor</th></tr></thead><tbody>${above&&
(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<tr class="above"><td></td><td class="plot">${above}</td></tr>`}${rows}</tbody></table>`}function strip({baseline,candidate,unit},axis,labelled){const grid=axis.
ticks.map((tick,index)=>{const x=at(axis.share(tick));const isEnd=index===0||index===axis.ticks.length-1;const label=labelled&&(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<text class="${isEnd?"tick":
"tick inner"}" x="${x}" y="41">${unit.tick(tick)}</text>`;return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<line class="grid" x1="${x}" x2="${x}" y1="0" y2="30"/>${label}`});const side=(name,reading,y)=>{
if(reading.value===null)return"";const[low=0,high=0]=bandOf(reading).map(axis.share);return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<g class="${name}"><rect class="band" x="${at(low)}" width="${at(
high-low)}" y="${y-5}" height="10" rx="3"/><circle cx="${at(axis.share(reading.value))}" cy="${y}" r="4"/></g>`};return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<svg height="${labelled?54:30}" aria-hidden="true">${grid}${baseline&&
side("baseline",baseline,9)}${side("candidate",candidate,baseline?21:15)}</svg>`}const latenciesOf=records=>records.flatMap(({trials})=>trials.flatMap(({reason,latency_ms})=>reason==="planned"?latency_ms??
[]:[]));function latencyChart({suite,metrics,comparison},axis){const percentiles=metrics.latency_ms;if(!percentiles)return"";const candidate=latenciesOf(suite.scenarios);const baseline=comparison&&suite.
baseline.state==="used"?latenciesOf(suite.baseline.scenarios):[];const shares=latencies=>{const bins=new Array(BINS).fill(0);for(const latency of latencies){const bin=Math.min(BINS-1,Math.floor(axis.share(
latency)/100*BINS));bins[bin]=(bins[bin]??0)+1/latencies.length}return bins};const sides={baseline:shares(baseline),candidate:shares(candidate)};const tallest=Math.max(...sides.baseline,...sides.candidate);
const bars=Object.entries(sides).map(([side,bins])=>{const rects=bins.map((share,bin)=>{const height=Math.max(1.5,share/tallest*(FLOOR-TOP));const x=at(bin*100/BINS);return share>0&&(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.
P)`<rect x="${x}" width="${at(92/BINS)}" y="${(FLOOR-height).toFixed(1)}" height="${height.toFixed(1)}"/>`});return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<g class="${side}">${rects}</g>`});const marks=Object.
entries(percentiles).map(([name,value],index)=>{const share=axis.share(value);const y=11+index*14;const side=share>70?(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`text-anchor="end" dx="-5"`:(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.
P)`dx="5"`;return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<line class="rule" x1="${at(share)}" x2="${at(share)}" y1="${y-9}" y2="${FLOOR}"/><text class="label" x="${at(share)}" y="${y}" ${side}>${name} ${(0,
_base_text_js__WEBPACK_IMPORTED_MODULE_0__.p0)(value)}</text>`});const label=`Latency of ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.U9)(candidate.length,"trial")}: median ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.
p0)(percentiles.p50)}, p99 ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.p0)(percentiles.p99)}`;return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<svg class="histogram" height="${FLOOR+8}" role="img" aria-label="${label}">${bars}${marks}<line class="grid" x1="0" x2="100%" y1="${FLOOR}" y2="${FLOOR}"/></svg>`}
const runName=({created_at,commit})=>`${created_at.slice(0,10)} ${commit?.slice(0,7)??""}`.trim();function trendCharts(points){return[trendChart("Pass rate",_measures_js__WEBPACK_IMPORTED_MODULE_3__.XM,
points,({pass_rate})=>pass_rate),trendChart("p95 latency",_measures_js__WEBPACK_IMPORTED_MODULE_3__.E9,points,({p95_ms})=>p95_ms),trendChart("Agent cost per run",_measures_js__WEBPACK_IMPORTED_MODULE_3__.
Jp,points,({cost_usd})=>cost_usd)]}function trendChart(title,unit,points,read){const known=points.flatMap((point,index)=>{const value=read(point);const reach=unit===_measures_js__WEBPACK_IMPORTED_MODULE_3__.
XM?(point.noise_floor??0)/2:0;return value===null?[]:[{point,index,value,reach}]});if(known.length<2)return"";const extent=known.flatMap(({value,reach})=>[value-reach,value+reach]);const axis=unit===_measures_js__WEBPACK_IMPORTED_MODULE_3__.
XM?rateAxis(extent):axisOver(0,extent.reduce((a,b)=>Math.max(a,b)));const x=index=>at((index+.5)/points.length*100);const y=value=>(TREND_FLOOR-axis.share(value)/100*(TREND_FLOOR-TREND_TOP)).toFixed(1);
const isLatest=index=>index===points.length-1;const grid=axis.ticks.map(tick=>(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<line class="grid" x1="0" x2="100%" y1="${y(tick)}" y2="${y(tick)}"/><text class="tick left" x="-8" y="${y(
tick)}" dy="4">${unit.tick(tick)}</text>`);const breaks=points.map((_,index)=>{const changed=(0,_compose_metrics_js__WEBPACK_IMPORTED_MODULE_1__.oy)(points,index);const place=x(index-.5);return changed.
length>0&&(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<g class="break"><line x1="${place}" x2="${place}" y1="14" y2="${TREND_FLOOR}"/><text class="tick" x="${place}" y="10">${changed.map(what=>what[0]?.
toUpperCase())}</text></g>`});const path=known.map(({index,value},order)=>{const last=known[order-1];return last&&(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<line class="path" x1="${x(last.index)}" y1="${y(
last.value)}" x2="${x(index)}" y2="${y(value)}"/>`});const dots=known.map(({point,index,value,reach})=>{const name=isLatest(index)?"This run":runName(point);const band=reach>0&&(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.
P)`<line class="band" x1="${x(index)}" x2="${x(index)}" y1="${y(value-reach)}" y2="${y(value+reach)}"/>`;return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<g class="${isLatest(index)?"candidate":"ba\
seline"}"><title>${name}: ${unit.value(value)}</title>${band}<circle cx="${x(index)}" cy="${y(value)}" r="4"/></g>`});const ends=(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<text class="tick" x="${x(
0)}" y="${TREND_FLOOR+18}">${points[0]?.created_at.slice(0,10)}</text><text class="tick" x="${x(points.length-1)}" y="${TREND_FLOOR+18}">this run</text>`;const label=`${title}, oldest first: ${known.map(
({value})=>unit.value(value)).join(", ")}`;return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<figure class="chart trend"><figcaption>${title}</figcaption><svg height="${TREND_FLOOR+24}" role="img" aria-label="${label}">${grid}${breaks}${path}${dots}${ends}</svg></figure>`}}),
81613:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{_:()=>TERMS,Qb:()=>explanation,N7:()=>pageEnd,qd:()=>pageStart});var external_node_crypto_=__webpack_require__(
77598);var markup=__webpack_require__(68132);;const THEME=`
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #0e1116); --card: light-dark(#fff, #161b22); --soft: light-dark(#f2f4f7, #1f2630);
  --line: light-dark(#dde1e7, #303844); --text: light-dark(#1b2230, #e6ebf2); --faint: light-dark(#586273, #9ba6b5);
  --accent: light-dark(#2757d6, #7aa7ff); --accent-soft: light-dark(#eaf0ff, #1a2742); --past: light-dark(#8590a3, #7d8898);
  --pass: light-dark(#15733f, #56d18a); --pass-soft: light-dark(#dcf3e4, #133021);
  --fail: light-dark(#c02633, #ff8088); --fail-soft: light-dark(#fde7e8, #3d1a1f);
  --warn: light-dark(#875600, #eab94f); --warn-soft: light-dark(#fdf0d0, #382b10);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
[data-theme=light] { color-scheme: light }
[data-theme=dark] { color-scheme: dark }
.pass, .p { --tone: var(--pass); --tint: var(--pass-soft); --sign: "\u2713" }
.fail, .f { --tone: var(--fail); --tint: var(--fail-soft); --sign: "\u2715" }
.warning, .e { --tone: var(--warn); --tint: var(--warn-soft); --sign: "!" }
.unmeasured { --tone: var(--warn); --tint: var(--warn-soft); --sign: "?" }
.info, .u { --tone: var(--faint); --tint: var(--soft); --sign: "?" } .info { --sign: "i" }`;const PAGE=`
* { box-sizing: border-box }
body { max-width: 1480px; margin: 0 auto; padding: 0 20px 48px; background: var(--page); color: var(--text);
  font: 14px/1.5 system-ui, -apple-system, "Segoe UI", "Liberation Sans", sans-serif; font-variant-numeric: tabular-nums }
h1, h2, h3, p, dl, dd, figure, pre, ol { margin: 0 }
h1, h2, p, li, td, dd, .message, .score, .step { overflow-wrap: anywhere }
h1 { font-size: 21px; line-height: 1.35 } h2 { font-size: 16px } h3 { font-size: 14px }
a { color: var(--accent) }
code { font: .9em var(--mono); padding: 1px 4px; border-radius: 4px; background: var(--soft) }
small, .footnote { font-size: 12px; color: var(--faint) }
button, input, select { font: inherit; color: inherit; background: var(--card); border: 1px solid var(--line); border-radius: 6px; padding: 4px 10px }
button { cursor: pointer } ::placeholder { color: var(--faint) }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px }
table { border-collapse: collapse; width: 100%; margin-top: 8px }
th, td { padding: 5px 8px; text-align: left } th { font-weight: 400 }
thead th { font-size: 12px; color: var(--faint) }
tbody tr { border-top: 1px solid var(--line) }
.right { text-align: right; white-space: nowrap } .center { text-align: center }
mark { color: #1b2230; background: #ffe27a; border-radius: 2px } mark.current { outline: 2px solid var(--accent) }
body > header { display: flex; gap: 16px; align-items: center; padding: 12px 0; color: var(--faint); font-size: 13px; overflow-wrap: anywhere }
#theme { margin-left: auto; flex: none }
.brand { display: flex; flex: none; align-items: center; gap: 3px; color: var(--text); font-size: 16px }
.brand i { width: 5px; height: 15px; border-radius: 2px; background: var(--accent) } .brand i:last-of-type { margin-right: 5px }
.card { min-width: 0; padding: 16px 20px; background: var(--card); border: 1px solid var(--line); border-radius: 10px }
main > section + section { margin-top: 20px }
#verdict, #models { border-left: 5px solid var(--tone) }
#verdict p, #models p, main > p { margin-top: 6px } #verdict table { width: auto }
.suite h2 { margin-top: 14px; padding-top: 14px; border-top: 1px solid var(--line) }
.mark { display: inline-grid; place-items: center; width: 1.25em; height: 1.25em; margin-right: .2em; border-radius: 50%; line-height: 1; vertical-align: .1em; background: var(--tone) }
.mark::before { content: var(--sign); color: var(--card); font-size: .75em; font-weight: 700 }
.tiles { display: flex; flex-wrap: wrap; gap: 10px 36px; margin: 12px 0 }
.tiles dt, .tiles span { display: block; font-size: 12px; color: var(--faint) } .tiles b { font-size: 22px; line-height: 1.2 }
#verdict .terms, #models .terms { margin-top: 10px; padding-top: 8px; border-top: 1px solid var(--line) } .terms b { font-weight: 600 }
.badge { flex: none; padding: 0 7px; border-radius: 10px; font-size: 11px; line-height: 18px; font-weight: 600; color: var(--tone); background: var(--tint); white-space: nowrap }
.badge.outline { color: var(--text); background: none; box-shadow: inset 0 0 0 1px var(--past) }
.cell { display: inline-grid; place-items: center; flex: none; width: 16px; height: 16px; padding: 0; border: 0; border-radius: 4px; font: 700 10px/1 sans-serif; color: var(--tone); background: var(--\
tint) }
.cell::before { content: var(--sign) }
.cell.f, .cell.e { color: var(--card); background: var(--tone) } .cell.u { box-shadow: inset 0 0 0 1px var(--past) }`;const LIST=`
.toolbar, #menus, #chips, #causes { display: flex; flex-wrap: wrap; gap: 6px; align-items: center }
#scenarios { scroll-margin-top: 10px } .toolbar { margin-bottom: 10px } #search { width: 330px; max-width: 100% }
#menus { flex: 1 1 400px; min-width: 0 } #menus select { max-width: 170px; text-overflow: ellipsis } #chips, #causes { flex-basis: 100%; min-width: 0 } #causes:empty { display: none } #causes .chip { \
text-align: left; overflow-wrap: anywhere }
.chip { border-radius: 16px; font-size: 13px } .chip.none { color: var(--faint) }
.chip[aria-pressed=true], select.set { border-color: var(--accent); background: var(--accent-soft) }
.plain { padding: 0 4px; border: 0; background: none; color: var(--accent); font-size: 13px; font-weight: 400; text-decoration: underline; overflow-wrap: anywhere }
.dot { display: inline-block; width: 8px; height: 8px; margin-right: 6px; border-radius: 50%; background: var(--tone) }
.explorer { display: grid; grid-template: minmax(0, 1fr) / minmax(380px, 31%) minmax(0, 1fr); height: max(520px, 100vh - 100px); padding: 0; overflow: hidden }
.list { display: flex; flex-direction: column; min-height: 0; border-right: 1px solid var(--line) }
#grid { flex: 1; overflow-y: auto; scrollbar-gutter: stable } #rows { position: relative }
#grid:focus-visible { outline-offset: -2px } #grid:focus-visible:has([aria-selected=true]) { outline: 0 }
#grid:focus-visible [aria-selected=true], #detail:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
.row { display: grid; grid-template-columns: minmax(0, 1fr) var(--baseline) var(--candidate); gap: 2px 10px; align-items: center; align-content: center; padding: 0 10px 0 14px; border-bottom: 1px soli\
d var(--line) }
.row.head { flex: none; height: 34px; font-size: 12px; color: var(--faint); overflow: hidden; white-space: nowrap; scrollbar-gutter: stable }
#rows .row { position: absolute; width: 100%; height: 56px; cursor: pointer }
#rows .row:hover { background: var(--soft) } #rows .row[aria-selected=true] { background: var(--accent-soft); box-shadow: inset 3px 0 var(--accent) }
.row > b, .about small { overflow: hidden; text-overflow: ellipsis; white-space: nowrap } .row > b { font: 600 13px/20px var(--mono) }
.about { grid-column: 1 / -1; display: flex; gap: 6px; align-items: center } .about small { flex: 1; min-width: 0 } .extra { flex: none; font-size: 11px; color: var(--faint) }
.no-baseline .row .baseline { visibility: hidden }
.cells { display: flex; gap: 2px } .cells .cell { flex: 0 1 16px; min-width: 0 } .cell.unmatched { opacity: .25 }
.cells.many { gap: 0 } .many .cell { border-radius: 0 } .many .cell::before { content: none }
.legend { display: flex; gap: 4px 14px; flex-wrap: wrap; padding: 8px 14px; border-top: 1px solid var(--line); font-size: 12px; color: var(--faint) }
.legend .cell { margin-right: 5px }`;const DETAIL=`
#detail { position: relative; scroll-padding-block: 60px; overflow-y: auto; padding: 0 20px }
#detail h2 { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; padding: 14px 0 2px; font-family: var(--mono) }
#detail h2 a { color: inherit; text-decoration: none } #detail h2 .badge { font-family: system-ui, "Liberation Sans", sans-serif }
.command { user-select: all }
.note, .fault { margin-top: 4px; padding: 4px 10px; border-left: 3px solid var(--warn); font-size: 13px; background: var(--warn-soft) } .note::first-letter { text-transform: uppercase }
.fault { border-color: var(--fail); background: var(--fail-soft) } .fault code { background: var(--card) }
.expectations, .finding dl { display: grid; grid-template-columns: fit-content(35%) minmax(0, 1fr); gap: 3px 14px; font-size: 13px }
.expectations, .finding { margin-top: 10px } #detail dt { color: var(--faint); overflow-wrap: anywhere }
.expectations dd { max-height: 7.6em; overflow-y: auto; white-space: pre-wrap }
.finding { padding: 8px 12px; border: 1px solid var(--accent); border-radius: 8px; font-size: 13px } .faulty { border-color: var(--fail) } p.finding { border-color: var(--line); color: var(--faint) }
.trials { table-layout: fixed; margin-bottom: 20px; border-collapse: separate; border-spacing: 0 } .trials td { padding: 2px 10px; vertical-align: top }
.trials th { position: sticky; top: 0; z-index: 1; padding: 8px 10px; background: var(--card); border-bottom: 1px solid var(--line) }
.trials .right { text-align: left; white-space: normal } .trials th div { display: flex; gap: 8px }
.trials select { min-width: 0; font-size: 13px; font-weight: 600; color: var(--tone); background: var(--tint) } .swap { display: none; flex: none; margin-left: auto; color: var(--accent) }
.printed { display: none } .trials .overview td { padding-block: 10px }
.first { --edge: 1px solid var(--accent) } .first td { padding-block: 4px 8px; border-block: var(--edge) } .first td:first-child { border-left: var(--edge) } .first td:last-child { border-right: var(-\
-edge) }
.flag { display: block; font-size: 11px; color: var(--accent) }
.picker { display: flex; flex-wrap: wrap; gap: 5px; align-items: center } .picker .cell { width: 24px; height: 24px; font-size: 12px } .picker small { margin-left: 6px }
.picker [aria-pressed=true] { box-shadow: 0 0 0 1.5px var(--card), 0 0 0 3px var(--text) } .picker :focus-visible { outline-offset: 3px }
.score { display: flex; gap: 8px; margin-top: 8px; font-size: 13px } .score .cell { margin-top: 2px } .score p { white-space: pre-wrap }
.score .score p { color: var(--faint) }
.trajectory { margin-top: 8px } .trajectory ol { display: flex; flex-wrap: wrap; gap: 4px; padding: 0; list-style: none }
.step { display: flex; gap: 4px; align-items: center; border: 0; padding: 1px 7px; border-radius: 4px; font: 12px/18px var(--mono); text-align: left; background: var(--soft) }
.step.p, .step.f { color: var(--tone); background: var(--tint) } .step .cell { width: 10px; color: inherit; background: none }
.message { padding: 6px 10px 8px; border-radius: 8px; font-size: 13px; background: var(--soft); white-space: pre-wrap; unicode-bidi: plaintext }
.message.user { margin-top: 6px; background: var(--accent-soft) } .message small { display: block; font-size: 11px; font-weight: 600 } .message .attachment { margin-top: 4px } .message .attachment, .t\
race { font-weight: 400 }
.call, .gap { margin: 2px 0 2px 10px; font: 12px/1.5 var(--mono) } .call b { color: var(--text) } .call .at-fault { color: var(--fail) }
.call summary { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; color: var(--faint); cursor: pointer }
.call pre { max-height: 320px; margin-bottom: 4px; padding: 6px 10px; overflow: auto; border: 1px solid var(--line); border-radius: 6px; font: inherit; white-space: pre-wrap; overflow-wrap: anywhere }\

.gap { padding: 0 8px; border: 1px dashed var(--past); border-radius: 4px; color: var(--faint) }
.changed { margin-left: 22px; font-size: 13px } .argument { background: var(--warn-soft) }
.next-match { position: sticky; bottom: 12px; z-index: 1; display: block; margin: 0 0 12px auto; border-color: var(--accent); color: var(--accent) }
.empty { padding: 20px 0; color: var(--faint) }`;const CHARTS=`
.panels { display: flex; flex-wrap: wrap; gap: 14px; margin-top: 10px }
.panels .card { flex: 1 1 100%; overflow-x: auto } .panels .half { flex-basis: max(40%, 540px) } .panels ul { margin: 6px 0 0; padding-left: 18px }
.trends { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 10px 40px; align-items: center }
.measures { margin-bottom: 6px; table-layout: fixed } .measures thead th { width: 92px; white-space: normal } .measures .label { width: 24% } .measures tbody tr { border: 0 } .measures tbody tr:not(.a\
bove):hover { background: var(--soft) } .measures tbody :is(th, td) { padding-block: 4px; vertical-align: top; overflow-wrap: anywhere }
.measures tbody th { padding-left: 0 } .measures tbody .plot { padding: 0 36px }
svg { display: block; width: 100%; overflow: visible }
.chart { padding: 10px 20px 0 } .trend { padding-left: 56px } figcaption { margin: 0 0 4px -56px; font-size: 13px }
svg .baseline, .key.baseline { --series: var(--past) } svg .candidate, .key.candidate { --series: var(--accent) }
svg g { fill: var(--series) } .histogram .baseline { opacity: .45 } .histogram .candidate { opacity: .6 } svg .band { opacity: .28 } line.band { stroke: var(--series); stroke-width: 8; stroke-linecap:\
 round }
svg .grid { stroke: var(--line) } svg .path { stroke: var(--past); stroke-width: 1.5 } svg .rule { stroke: var(--faint); stroke-dasharray: 2 3 }
svg .break line { stroke: var(--warn); stroke-dasharray: 4 3 } svg .break text { fill: var(--warn) }
svg text { font-size: 11px; fill: var(--faint) } .tick { text-anchor: middle } .tick.left { text-anchor: end }
svg .label { fill: var(--text); stroke: var(--card); stroke-width: 4; paint-order: stroke }
.key { display: inline-block; width: 8px; height: 8px; margin-right: 5px; border-radius: 50%; background: var(--series) }`;const HISTORY=`
.strip { display: inline-flex; flex: none; gap: 2px; align-items: end; height: 16px }
.strip i { width: 7px; height: 100%; border-radius: 2px; background: var(--tone) } .strip .pass { opacity: .55 }
.strip .warning { height: 62%; opacity: .75 } .strip .fail { height: 30% } .strip .info { height: 1px }
.strip .restart { margin-left: 7px; box-shadow: -3px 0 var(--card), -5px 0 var(--text) }
.about .strip { flex: 0 1 auto; gap: 1px; max-width: 90px; height: 10px } .about .strip i { width: 4px; border-radius: 1px } .about .strip .restart { margin-left: 2px; box-shadow: none }
.history { display: flex; flex-wrap: wrap; gap: 2px 10px; align-items: center; margin-top: 6px }
.health { padding: 0; list-style: none } .health li { display: flex; flex-wrap: wrap; gap: 2px 14px; align-items: center; margin-top: 6px } .health a { min-width: 20%; font: 13px var(--mono) }`;const MODELS=`\

#models h2 { margin-top: 16px } #models > p:not(.footnote), #models li { font-size: 16px } #models ul { margin: 10px 0 0; padding: 0; list-style: none } #models li + li { margin-top: 6px }
.lineup { display: flex; flex-wrap: wrap; gap: 10px 40px; align-items: start; margin-top: 8px } .lineup > div { flex: 3 1 560px; min-width: 0 } .lineup .tables { overflow-x: auto } .lineup figure { fl\
ex: 2 1 380px; min-width: 0 }
.lineup td:first-child { min-width: 8em } .lineup th.right { white-space: normal } .lineup table ~ table { margin-top: 20px } .lineup figure p { margin-left: -56px }
svg .model { --series: var(--tone) } .model circle { stroke: var(--card); stroke-width: 1.5 } svg .model .label { font-size: 12px }
#models + #verdict h1 { font-size: 16px }`;const NARROW=`
@media (max-width: 1200px) { .plot .inner { display: none } }
@media screen and (max-width: 900px) {
  body { padding-inline: 10px } .card { padding: 12px } h1 { font-size: 18px } .tiles { column-gap: 16px } .tiles div { flex: 1 1 140px }
  .explorer { display: block; height: auto; padding: 0; overflow: visible } .list { height: 50vh; border: 0; border-bottom: 1px solid var(--line) }
  #search { width: 100% } #detail { min-height: 100vh; margin-top: 1px; padding-inline: 12px; overflow: visible; scroll-padding: 0 } .expectations, .finding dl { display: block } #detail dd + dt { mar\
gin-top: 4px }
}
@media screen and (max-width: 640px) {
  [data-show=right] .trials .left, [data-show=left] .trials .right { display: none } .swap { display: block }
  .trials :is(th, td) { padding-inline: 0 } .trials .first td { padding-inline: 6px; border: var(--edge) }
}
@media (max-width: 760px) {
  .plot { display: none } .measures { font-size: 12px } .measures thead th { width: auto } .measures .label { width: 30% } th, td { padding-inline: 2px }
  .lineup table { font-size: 12px } .lineup :is(th, td) { padding-inline: 5px } #models > p:not(.footnote), #models li { font-size: 14px }
}`;const PRINT=`
@media print {
  @page { margin: 12mm }
  :root, :root[data-theme] { color-scheme: light; print-color-adjust: exact } body { padding: 0; background: none }
  #theme, #search:placeholder-shown, #menus select:not(.set), .plain, .next-match, .trials select { display: none }
  .explorer, .list { display: block; height: auto; border: 0; overflow: visible } #grid, #detail, .panels .card { overflow: visible } #detail { padding: 0 }
  #rows { height: auto !important } #rows .row { position: static; height: auto; padding-block: 4px; break-inside: avoid }
  .row > b, .about small, .call summary { white-space: normal; overflow-wrap: anywhere } .expectations dd, .call pre { max-height: none; overflow: visible }
  .trials th { position: static } .printed { display: block } .panels .card { break-inside: avoid } h2 { break-after: avoid }
}`;const STYLE=[THEME,PAGE,LIST,DETAIL,CHARTS,HISTORY,MODELS,NARROW,PRINT].join("");;const SCRIPT='"use strict";(()=>{var V=["q","category","must-pass","cause","health","in","group","tool","outcome","\
side","evaluator"],ge=["suite","scenario","left","right",...V];function ee(){let e=new URLSearchParams(location.hash.slice(1));return Object.fromEntries(ge.map(n=>[n,e.get(n)]).filter(([,n])=>n))}func\
tion D(e){return`#${new URLSearchParams(ge.flatMap(n=>e[n]?[[n,e[n]]]:[]))}`}function he(e,n){let r=D(e);r!==(location.hash||"#")&&history[n&&history.state?"replaceState":"pushState"]({},"",r)}var q={\
message:1,sameText:2,tool:1600,sameArguments:1200};function ye(e,n){let[r,t]=[me(e),me(n)],i=f=>f.every(({tool_calls:a,unseen_calls:o})=>a&&!o),[s,l]=[i(e),i(n)];return Ke(r,t).map(f=>{let a=f.left?.k\
ind==="call"&&!l||f.right?.kind==="call"&&!s;return f.left&&f.right?{...f,difference:et(f.left,f.right)}:a?f:{...f,difference:{kind:"unpaired"}}})}function ke(e){let n=e.filter(({difference:r})=>r);re\
turn n.find(({left:r,right:t})=>(r??t)?.kind==="call")??n[0]}function me(e){return e.flatMap(({input:n,tool_calls:r=[],output:t},i)=>[{kind:"user",turn:i,text:typeof n=="string"?n:JSON.stringify(n)},.\
..r.map((s,l)=>({kind:"call",turn:i,index:l,call:s})),{kind:"agent",turn:i,text:t}])}function Ke(e,n){let r=[],[t,i]=[0,0];for(;t<e.length||i<n.length;){let s=Ce(e.slice(t,t+400),n.slice(i,i+400)),l=t\
+400>=e.length&&i+400>=n.length;for(let f of l?s:s.slice(0,400/2))r.push(f),f.left&&t++,f.right&&i++}return r}function Ce(e,n){let r=n.length+1,t=new Uint32Array((e.length+1)*r),i=(o,c)=>t[o*r+c]??0,[\
s,l]=[e.map(be),n.map(be)],f=(o,c)=>{let[p,d]=[s[o],l[c]];return!p||!d||p.kind!==d.kind?-1:i(o+1,c+1)+p.weight+(p.content===d.content?p.bonus:0)};for(let o=e.length-1;o>=0;o--)for(let c=n.length-1;c>=\
0;c--)t[o*r+c]=Math.max(f(o,c),i(o+1,c),i(o,c+1));let a=[];for(let o=0,c=0;o<e.length||c<n.length;)f(o,c)===i(o,c)?a.push({left:e[o++],right:n[c++]}):o<e.length&&i(o+1,c)===i(o,c)?a.push({left:e[o++]}\
):a.push({right:n[c++]});return a}function be(e){if(e.kind!=="call")return{kind:e.kind,content:e.text,weight:q.message,bonus:q.sameText};let n=JSON.stringify(e.call.args??{},(r,t)=>ne(t)?Object.fromEn\
tries(Object.entries(t).sort(([i],[s])=>i<s?-1:1)):t);return{kind:`call ${e.call.name}`,content:n,weight:q.tool,bonus:q.sameArguments}}function et(e,n){if(e.kind!=="call"&&n.kind!=="call")return e.tex\
t===n.text?void 0:{kind:"text"};let[r,t]=[e,n].map(s=>s.kind==="call"?s.call:void 0),i=r?.args_hidden||t?.args_hidden?[]:te("",r?.args??{},t?.args??{});return i.length>0?{kind:"arguments",arguments:i}\
:r?.error===void 0==(t?.error===void 0)?void 0:{kind:"tool-error"}}function te(e,n,r){if(Array.isArray(n)&&Array.isArray(r))return(n.length>r.length?n:r).flatMap((l,f)=>te(`${e}[${f}]`,n[f],r[f]));if(\
!ne(n)||!ne(r))return n===r?[]:[{path:e,left:n,right:r}];let[t,i]=[new Map(Object.entries(n)),new Map(Object.entries(r))];return[...new Set([...t.keys(),...i.keys()])].flatMap(s=>te(e?`${e}.${s}`:s,t.\
get(s),i.get(s)))}var ne=e=>typeof e=="object"&&e!==null&&!Array.isArray(e);function G(e,n=!1){let r=e.length,t=0,i="",s=0,l=16,f=0,a=0,o=0,c=0,p=0;function d(g,v){let y=0,k=0;for(;y<g||!v;){let b=e.c\
harCodeAt(t);if(b>=48&&b<=57)k=k*16+b-48;else if(b>=65&&b<=70)k=k*16+b-65+10;else if(b>=97&&b<=102)k=k*16+b-97+10;else break;t++,y++}return y<g&&(k=-1),k}function m(g){t=g,i="",s=0,l=16,p=0}function T\
(){let g=t;if(e.charCodeAt(t)===48)t++;else for(t++;t<e.length&&_(e.charCodeAt(t));)t++;if(t<e.length&&e.charCodeAt(t)===46)if(t++,t<e.length&&_(e.charCodeAt(t)))for(t++;t<e.length&&_(e.charCodeAt(t))\
;)t++;else return p=3,e.substring(g,t);let v=t;if(t<e.length&&(e.charCodeAt(t)===69||e.charCodeAt(t)===101))if(t++,(t<e.length&&e.charCodeAt(t)===43||e.charCodeAt(t)===45)&&t++,t<e.length&&_(e.charCod\
eAt(t))){for(t++;t<e.length&&_(e.charCodeAt(t));)t++;v=t}else p=3;return e.substring(g,v)}function O(){let g="",v=t;for(;;){if(t>=r){g+=e.substring(v,t),p=2;break}let y=e.charCodeAt(t);if(y===34){g+=e\
.substring(v,t),t++;break}if(y===92){if(g+=e.substring(v,t),t++,t>=r){p=2;break}switch(e.charCodeAt(t++)){case 34:g+=\'"\';break;case 92:g+="\\\\";break;case 47:g+="/";break;case 98:g+="\\b";break;case 102\
:g+="\\f";break;case 110:g+=`\n`;break;case 114:g+="\\r";break;case 116:g+="	";break;case 117:let b=d(4,!0);b>=0?g+=String.fromCharCode(b):p=4;break;default:p=5}v=t;continue}if(y>=0&&y<=31)if(U(y)){g+=e.\
substring(v,t),p=2;break}else p=6;t++}return g}function h(){if(i="",p=0,s=t,a=f,c=o,t>=r)return s=r,l=17;let g=e.charCodeAt(t);if(re(g)){do t++,i+=String.fromCharCode(g),g=e.charCodeAt(t);while(re(g))\
;return l=15}if(U(g))return t++,i+=String.fromCharCode(g),g===13&&e.charCodeAt(t)===10&&(t++,i+=`\n`),f++,o=t,l=14;switch(g){case 123:return t++,l=1;case 125:return t++,l=2;case 91:return t++,l=3;case \
93:return t++,l=4;case 58:return t++,l=6;case 44:return t++,l=5;case 34:return t++,i=O(),l=10;case 47:let v=t-1;if(e.charCodeAt(t+1)===47){for(t+=2;t<r&&!U(e.charCodeAt(t));)t++;return i=e.substring(v\
,t),l=12}if(e.charCodeAt(t+1)===42){t+=2;let y=r-1,k=!1;for(;t<y;){let b=e.charCodeAt(t);if(b===42&&e.charCodeAt(t+1)===47){t+=2,k=!0;break}t++,U(b)&&(b===13&&e.charCodeAt(t)===10&&t++,f++,o=t)}return\
 k||(t++,p=1),i=e.substring(v,t),l=13}return i+=String.fromCharCode(g),t++,l=16;case 45:if(i+=String.fromCharCode(g),t++,t===r||!_(e.charCodeAt(t)))return l=16;case 48:case 49:case 50:case 51:case 52:\
case 53:case 54:case 55:case 56:case 57:return i+=T(),l=11;default:for(;t<r&&w(g);)t++,g=e.charCodeAt(t);if(s!==t){switch(i=e.substring(s,t),i){case"true":return l=8;case"false":return l=9;case"null":\
return l=7}return l=16}return i+=String.fromCharCode(g),t++,l=16}}function w(g){if(re(g)||U(g))return!1;switch(g){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}fu\
nction L(){let g;do g=h();while(g>=12&&g<=15);return g}return{setPosition:m,getPosition:()=>t,scan:n?L:h,getToken:()=>l,getTokenValue:()=>i,getTokenOffset:()=>s,getTokenLength:()=>t-s,getTokenStartLin\
e:()=>a,getTokenStartCharacter:()=>s-c,getTokenError:()=>p}}function re(e){return e===32||e===9}function U(e){return e===10||e===13}function _(e){return e>=48&&e<=57}var we;(function(e){e[e.lineFeed=1\
0]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]="_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e._3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",e[e._7=55]="\
_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]="d",e[e.e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=107]="k",e[\
e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]="x",e[e.y=1\
21]="y",e[e.z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.L=76]="L",e[e.M=77]\
="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.asterisk=\
42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=93]="closeBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=34]="dou\
bleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",e[e.openBracket=91]="openBracket",e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(we||(we={}));v\
ar $=new Array(20).fill(0).map((e,n)=>" ".repeat(n)),P=200,ie={" ":{"\\n":new Array(P).fill(0).map((e,n)=>`\n`+" ".repeat(n)),"\\r":new Array(P).fill(0).map((e,n)=>"\\r"+" ".repeat(n)),"\\r\\n":new Array(P)\
.fill(0).map((e,n)=>`\\r\n`+" ".repeat(n))},"	":{"\\n":new Array(P).fill(0).map((e,n)=>`\n`+"	".repeat(n)),"\\r":new Array(P).fill(0).map((e,n)=>"\\r"+"	".repeat(n)),"\\r\\n":new Array(P).fill(0).map((e,n)=>`\
\\r\n`+"	".repeat(n))}},Te=[`\n`,"\\r",`\\r\n`];function oe(e,n,r){let t,i,s,l,f;if(n){for(l=n.offset,f=l+n.length,s=l;s>0&&!se(e,s-1);)s--;let y=f;for(;y<e.length&&!se(e,y);)y++;i=e.substring(s,y),t=nt(i,r\
)}else i=e,t=0,s=0,l=0,f=e.length;let a=rt(r,e),o=Te.includes(a),c=0,p=0,d;r.insertSpaces?d=$[r.tabSize||4]??H($[1],r.tabSize||4):d="	";let m=d==="	"?"	":" ",T=G(i,!1),O=!1;function h(){if(c>1)return \
H(a,c)+H(d,t+p);let y=d.length*(t+p);return!o||y>ie[m][a].length?a+H(d,t+p):y<=0?a:ie[m][a][y]}function w(){let y=T.scan();for(c=0;y===15||y===14;)y===14&&r.keepLines?c+=1:y===14&&(c=1),y=T.scan();ret\
urn O=y===16||T.getTokenError()!==0,y}let L=[];function g(y,k,b){!O&&(!n||k<f&&b>l)&&e.substring(k,b)!==y&&L.push({offset:k,length:b-k,content:y})}let v=w();if(r.keepLines&&c>0&&g(H(a,c),0,0),v!==17){\
let y=T.getTokenOffset()+s,k=d.length*t<20&&r.insertSpaces?$[d.length*t]:H(d,t);g(k,s,y)}for(;v!==17;){let y=T.getTokenOffset()+T.getTokenLength()+s,k=w(),b="",B=!1;for(;c===0&&(k===12||k===13);){let \
Ze=T.getTokenOffset()+s;g($[1],y,Ze),y=T.getTokenOffset()+T.getTokenLength()+s,B=k===12,b=B?h():"",k=w()}if(k===2)v!==1&&p--,r.keepLines&&c>0||!r.keepLines&&v!==1?b=h():r.keepLines&&(b=$[1]);else if(k\
===4)v!==3&&p--,r.keepLines&&c>0||!r.keepLines&&v!==3?b=h():r.keepLines&&(b=$[1]);else{switch(v){case 3:case 1:p++,r.keepLines&&c>0||!r.keepLines?b=h():b=$[1];break;case 5:r.keepLines&&c>0||!r.keepLin\
es?b=h():b=$[1];break;case 12:b=h();break;case 13:c>0?b=h():B||(b=$[1]);break;case 6:r.keepLines&&c>0?b=h():B||(b=$[1]);break;case 10:r.keepLines&&c>0?b=h():k===6&&!B&&(b="");break;case 7:case 8:case \
9:case 11:case 2:case 4:r.keepLines&&c>0?b=h():(k===12||k===13)&&!B?b=$[1]:k!==5&&k!==17&&(O=!0);break;case 16:O=!0;break}c>0&&(k===12||k===13)&&(b=h())}k===17&&(r.keepLines&&c>0?b=h():b=r.insertFinal\
Newline?a:"");let Qe=T.getTokenOffset()+s;g(b,y,Qe),v=k}return L}function H(e,n){let r="";for(let t=0;t<n;t++)r+=e;return r}function nt(e,n){let r=0,t=0,i=n.tabSize||4;for(;r<e.length;){let s=e.charAt\
(r);if(s===$[1])t++;else if(s==="	")t+=i;else break;r++}return Math.floor(t/i)}function rt(e,n){for(let r=0;r<n.length;r++){let t=n.charAt(r);if(t==="\\r")return r+1<n.length&&n.charAt(r+1)===`\n`?`\\r\n`\
:"\\r";if(t===`\n`)return`\n`}return e&&e.eol||`\n`}function se(e,n){return`\\r\n`.indexOf(e.charAt(n))!==-1}var Se;(function(e){e.DEFAULT={allowTrailingComma:!1}})(Se||(Se={}));function Oe(e,n){return e.su\
bstring(0,n.offset)+n.content+e.substring(n.offset+n.length)}var Ae;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOf\
String",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(\
Ae||(Ae={}));var ve;(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken"\
,e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral\
",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia\
",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(ve||(ve={}));var Le;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="Prop\
ertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected\
=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfStr\
ing=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharact\
er=16]="InvalidCharacter"})(Le||(Le={}));function Ee(e,n,r){return oe(e,n,r)}function xe(e,n){let r=n.slice(0).sort((i,s)=>{let l=i.offset-s.offset;return l===0?i.length-s.length:l}),t=e.length;for(le\
t i=r.length-1;i>=0;i--){let s=r[i];if(s.offset+s.length<=t)e=Oe(e,s);else throw new Error("Overlapping edit");t=s.offset}return e}var N={p:"passed",f:"failed",e:"agent error",u:"unmeasured"},A=e=>doc\
ument.getElementById(e);function u(e,n,...r){let t=document.createElement(e);return n&&(t.className=n),le(t,r),t}function le(e,n){if(Array.isArray(n))for(let r of n)le(e,r);else n&&e.append(n)}functio\
n I(e,...n){let r=e.contains(document.activeElement)&&document.activeElement?.id;e.replaceChildren(),le(e,n),r&&document.getElementById(r)?.focus({preventScroll:!0})}var E=(e,n,r)=>Object.assign(u("bu\
tton",e,n),{onclick:r}),z=(e,n)=>n&&/^https?:\\/\\//.test(n)?Object.assign(u("a","",e),{href:n,rel:"noreferrer"}):e,R=e=>Object.assign(u("i",`cell ${e}`),{role:"img",ariaLabel:N[e]}),j=e=>e.split(/`([^`\
]+)`/).map((n,r)=>r%2?u("code","",n):n);function Y(e,n){let r=document.createTreeWalker(e,NodeFilter.SHOW_TEXT),t=[];for(;r.nextNode();)t.push(r.currentNode);for(let i of t){let s=i.data.split(n);if(s\
.length===1||i.parentElement?.closest("option, mark"))continue;let l=s.map((f,a)=>a%2?u("mark","",f):f);i.replaceWith(u("span","",l))}}function X(e){e&&(e.tabIndex<0&&(e.tabIndex=-1),e.focus({preventS\
croll:!0}),e.scrollIntoView({block:"center"}))}var ct=5,$e=200;function Ne({position:e,trial:n,turns:r}){let{error:t,letter:i,scores:s,expectedCalls:l,conversation:f}=n,a=l?.calls.map(({name:p,letter:\
d,note:m})=>u("span",`step ${d??""}`,d&&R(d),p,m&&` (${m})`)),o=r.flatMap(({tool_calls:p=[]},d)=>p.map(({name:m},T)=>{let O=ae(n,d,T).length>0,h=()=>Me(e,d,T);return E(O?"step f":"step",[O&&R("f"),m],\
h)})),c=r.length>0&&r.every(({tool_calls:p})=>p);return[t&&u("div","score",R(i),u("p","",j(t))),s.map(ft),l&&Ie(l.title,a??[]),(o.length>0||l&&c)&&Ie("Called",o),typeof f=="string"&&u("p","empty",f)]}\
function ft({letter:e,evaluator:n,by:r,reason:t,parts:i=[]}){let s=a=>a&&u("p","",j(a)),l=i.map(a=>u("div","score",R(a.letter),u("div","",a.label,s(a.reason)))),f=u("div","",u("b","",n)," ",u("small",\
"",r),s(t),l);return u("div","score",R(e),f)}function Ie(e,n){let r=(n.length>0?n:[u("small","","no tool")]).map(t=>u("li","",t));return u("div","trajectory",u("small","",e),u("ol","",r))}function je(\
e,n){let r=e[n.position];if(!r){let i=e.left??e.right;return i?.kind==="call"&&e.difference&&u("p","gap",`No call to ${i.call.name} here`)}let t=n.turns[r.turn];return r.kind==="call"?dt(r,e,n):r.kind\
==="user"?ut(t,r.turn,n):pt(t,r.turn,n)}function ut({input:e,attachments:n=[],context:r=[]},t,{trial:i,turns:s}){let l=i.traces?.[t],f=!!l&&u("span","trace"," \\xB7 trace ",z(l.id,l.link)),a=u("small",\
"","User",s.length>1&&` \\xB7 turn ${t+1}`,f),o=n.map(p=>u("small","attachment",`Attached: ${p}`)),c=r.map((p,d)=>[`Passage ${d+1}`,p]);return[u("div","message user",a,e,o),c.length>0&&Object.assign(ce\
(u("b","",`Retrieved context (${c.length})`),c),{open:!!i.checksRetrieval})]}function pt({output:e,tool_calls:n,agents:r,ended:t,state:i},s,{trial:l}){let f=u("small","","Agent",!!r?.length&&` \\xB7 ${\
r.join(" \\u2192 ")}`);return[(e||!n?.length||!!r?.length)&&u("div","message",f,e||u("em","","An empty reply")),t&&u("p","note",t),i!==void 0&&ce([u("b","","State"),` ${F(i)}`],[["After this turn",i]])\
,ae(l,s).map(Be)]}function dt({call:e,turn:n,index:r},t,{position:i,trial:s}){let{name:l,args:f,args_hidden:a,result:o,error:c,agent:p}=e,d=ae(s,n,r),m=f===void 0||typeof f=="string"?f:JSON.stringify(\
f),T=[p&&`${p}: `,u("b",d.length>0?"tool at-fault":"tool",l),` ${F(m??"")}`],O=[["Arguments",a?"Withheld by the trace":m??"Not reported"]];o!==void 0&&O.push(["Result",o]);let h=ce(T,O);h.firstChild.i\
d=`${i}-call-${n}-${r}`;let{difference:w}=t;return[h,w?.kind==="arguments"&&u("p","changed",_e(w.arguments,i)),c!==void 0&&u("p","note tool-error",`The tool failed: ${c}`),d.map(Be)]}function Re({posi\
tion:e,trial:n,turns:r}){let{turn:t=0,call:i,text:s=""}=n.faults?.find(a=>a.call!==void 0)??{},l=i!==void 0&&r[t]?.tool_calls?.[i];if(!l)return;let f=E("plain","Go to the call",()=>Me(e,t,i));return[u\
("code","",l.name),` in turn ${t+1}: `,j(s)," ",f]}function Me(e,n,r){A("detail").dataset.show=e,X(A(`${e}-call-${n}-${r}`))}var ae=({faults:e=[]},n,r)=>e.filter(t=>t.turn===n&&t.call===r),Be=({text:e\
})=>u("p","fault",j(e));function Ve(e,{position:n}){let{difference:r}=e,t=e[n],i=t??e.left??e.right;if(i.kind!=="call")return t?`${i.kind==="user"?"is sent":"replies"} \\u201C${F(i.text)}\\u201D`:"has n\
o such message";let s=u("code","",i.call.name);return t?r?.kind==="arguments"?["calls ",s," with ",_e(r.arguments,n)]:r?.kind!=="tool-error"?["calls ",s,` in turn ${i.turn+1}`]:["calls ",s,i.call.erro\
r===void 0?", which succeeds":`, which fails: ${F(i.call.error)}`]:["does not call ",s," at this point"]}function _e(e,n){let r=i=>i===void 0?"not given":F(JSON.stringify(i)),t=e.slice(0,ct).map((i,s)\
=>[s>0&&", ",u("code","argument",i.path&&`${i.path}: `,r(i[n]))]);return[t,e.length>t.length&&` and ${e.length-t.length} more`]}var F=e=>e.length>$e?`${e.slice(0,$e)}\\u2026`:e;function ce(e,n){let r=n\
.map(([t,i])=>[u("small","",t),u("pre","",gt(i))]);return u("details","call",u("summary","",e),r)}function gt(e){try{if(typeof JSON.parse(e)!="object")return e}catch{return e}return xe(e,Ee(e,void 0,{\
insertSpaces:!0,tabSize:2}))}function fe(e){let n=[],r=!1;for(let t of e.split(" ")){if(t==="|"){r=!0;continue}let[i=0,s=0,l=1]=t.replace("-","0/0").split(/[/x]/).map(Number),f={passes:Math.min(i,s),t\
rials:s};for(let a=0;a<l;a++)n.push(r&&a===0?{...f,restart:r}:f);r=!1}return n.slice(-30)}function Pe(e){return e.slice(Math.max(0,e.findLastIndex(({restart:n})=>n)))}var De=e=>document.getElementById\
(e)?.textContent,S=JSON.parse(De("index")??\'{"rows": []}\'),ht=De("details")?.split(`\n`)??[],mt=new Map(S.rows.map((e,n)=>[e,ht[n]??""])),He=new Map,ue,Q=e=>JSON.parse(mt.get(e)??"");function Z(e){let \
n=JSON.stringify(V.map(r=>e[r]));return ue?.filters!==n&&(ue={filters:n,result:bt(e)}),ue.result}function bt(e){let{tool:n,outcome:r,side:t,evaluator:i,group:s,category:l}=e,f=e.q?.toLowerCase().match\
(/\\S+/g)??[],a=n||r||t||i,o=h=>{let w=f.filter(g=>!h.id.toLowerCase().includes(g));if(!a&&w.length===0)return;let L=g=>(!n||g.tools.includes(n))&&(!r||N[g.letter]===r)&&(!t||g.side===t)&&(!i||g.failed\
By.includes(i))&&w.every(v=>g.text.includes(v));return yt(h).filter(L).map(({key:g})=>g)},c=({baseline:h,candidate:w,gist:L})=>!a&&!h&&!w&&f.every(g=>L.toLowerCase().includes(g)),p=e.health&&new Set(O\
bject.entries(S.health).find(([h])=>h===e.health)?.[1]),d=S.rows.filter((h,w)=>(!p||p.has(w))&&(!e.in||h.suite===e.in)&&(!s||h.groups.includes(s))&&(o(h)?.length!==0||c(h))),m=l?.split(","),T=d.filter\
(h=>(!m||m.includes(h.category))&&(!e.cause||String(h.cause)===e.cause)&&(h.mustPass||!e["must-pass"])),O=[...n?[n]:[],...f].map(h=>h.replace(/[\\\\^$.*+?()[\\]{}|]/g,"\\\\$&"));return{rows:T,beforeChips:d\
,matchesIn:o,pattern:O.length>0?RegExp(`(${O.join("|")})`,"i"):void 0}}function yt(e){let n=He.get(e)??kt(e);return He.set(e,n),n}function kt(e){let{trials:n,conversations:r=[]}=Q(e);if(!n)return["bas\
eline","candidate"].flatMap(i=>[...e[i]].map((s,l)=>({key:`${i}-${l+1}`,side:i,letter:s,tools:[],failedBy:[],text:e.gist.toLowerCase()})));let t=r.map(i=>i.map(wt).join(`\n`).toLowerCase());return n.ma\
p(({key:i,side:s,letter:l,tools:f,scores:a,error:o,conversation:c,traces:p})=>{let d=a.map(({reason:O,parts:h})=>[O,h?.map(w=>[w.label,w.reason])]),m=[o,d,p?.map(O=>O?.id)].join(`\n`).toLowerCase(),T=a\
.filter(O=>O.letter==="f").map(({evaluator:O})=>O);return{key:i,side:s,letter:l,tools:f,failedBy:T,text:m+(typeof c=="number"?t[c]:"")}})}function wt({input:e,attachments:n,context:r,tool_calls:t,outp\
ut:i,agents:s,state:l}){let f=t?.map(({name:a,args:o,result:c,error:p,agent:d})=>[a,JSON.stringify(o),c,p,d]);return[e,n,r,f,i,s,l].join(`\n`)}var Tt=8,St={flaky:["Flaky on main","They have both passed\
 and failed in several runs.","No scenario is flaky."],"never passes":["Never passing on main","They cannot get worse, so they guard nothing until the agent or the scenario is fixed.","Every scenario \
has passed."]};function W({history:e,suite:n}){if(!e)return!1;let r=fe(e),t=S.runs[S.suites.indexOf(n)]??[],i=r.map(({passes:s,trials:l,restart:f},a)=>{let o=l===0?"info":s===l?"pass":s===0?"fail":"wa\
rning",c=l===0?"not measured":`${s} of ${l} passed`,p=`${t.at(a-r.length)??"Earlier"}: ${c}${f?". Its history starts again here.":""}`;return Object.assign(u("i",f?`${o} restart`:o),{title:p})});retur\
n Object.assign(u("span","strip",i),{role:"img",ariaLabel:`On main: ${K(e)}`})}function K(e){let n=fe(e),r=Pe(n),t=s=>r.reduce((l,f)=>l+f[s],0),i=r.length===1?"the last run":`the last ${r.length} runs\
`;return`${t("passes")} of ${t("trials")} trials passed in ${i}${r.length<n.length?", since it changed":""}`}function Ue(e){let n=Object.entries(St).map(([r,[t,i,s]])=>{let l=S.health[r].map(c=>S.rows\
[c]),f=l.slice(0,Tt).map(c=>{let p={suite:c.suite,scenario:c.id},d=Object.assign(u("a","",S.suites.length>1&&`${c.suite} \\xB7 `,c.id),{href:D(p),onclick:m=>{m.preventDefault(),e(p)}});return u("li",""\
,d,W(c),u("small","",K(c.history??"")))}),a=E("plain",`Show ${l.length===1?"it":`all ${l.length}`} in the list`,()=>e({health:r})),o=l.length>0?[u("p","footnote",i,a),u("ol","health",f)]:u("p","footno\
te",s);return u("div","card half",u("h3","",t),o)});I(A("health"),n)}var M=56,Fe=["baseline","candidate"];function We(e){let[n,r]=[A("grid"),A("rows")],t,i=-1,s=!1,l=n.parentElement;for(let o of Fe){l\
et c=S.rows.reduce((p,d)=>Math.max(p,d[o].length),0);l.style.setProperty(`--${o}`,c?`${Math.min(110,Math.max(54,c*18))}px`:"0px"),c||l.classList.add(`no-${o}`)}function f(){let o=s?0:Math.max(0,Math.f\
loor(n.scrollTop/M)-5),c=s?1/0:Math.ceil(innerHeight/M)+15,p=Array.from({length:Math.min(t.rows.length-o,c)},(d,m)=>o+m);i>=0&&!p.includes(i)&&p.push(i),I(r,p.map(a))}function a(o){let c=t.rows[o],p=t\
.matchesIn(c),d=w=>{let L=[...c[w]].map((g,v)=>{let y=`${w}-${v+1}`,k=Object.assign(R(g),{title:`Trial ${v+1}: ${N[g]}`});return p&&!p.includes(y)&&k.classList.add("unmatched"),k.onclick=b=>{b.stopPro\
pagation(),e(c,w==="baseline"?{left:y}:{right:y},!1)},k});return u("span",`cells ${w}${L.length>8?" many":""}`,L)},m=[u("b","",c.id),u("small","",S.suites.length>1&&`${c.suite} \\xB7 `,c.gist)];if(t.pa\
ttern)for(let w of m)Y(w,t.pattern);let T=c.extra&&u("span","extra",`then ${c.extra}`),O=u("span","about",pe(c,c.category!=="passing"),m[1],T,W(c)),h=u("div","row",m[0],Fe.map(d),O);return h.style.top\
=`${o*M}px`,Object.assign(h,{id:`row-${o}`,role:"option",ariaSelected:String(o===i),ariaPosInSet:String(o+1),ariaSetSize:String(t.rows.length),onclick:()=>e(c,{},!1)})}n.onscroll=f,addEventListener("r\
esize",f);for(let o of["beforeprint","afterprint"])addEventListener(o,()=>{s=o==="beforeprint",f()});return n.onkeydown=o=>{let c=Math.floor(n.clientHeight/M),d={ArrowDown:1,ArrowUp:-1,PageDown:c,Page\
Up:-c,End:1/0,Home:-1/0}[o.key];if(!d)return;o.preventDefault();let m=t.rows[Math.min(t.rows.length-1,Math.max(0,i+d))];m&&e(m,{},!0)},{show(o,c){t=o,i=c?t.rows.indexOf(c):-1,r.style.height=`${t.rows.\
length*M}px`;let p=i*M;n.scrollTop=Math.min(p,Math.max(n.scrollTop,p+M-n.clientHeight)),n.setAttribute("aria-activedescendant",i<0?"":`row-${i}`),f()}}}var pe=({mark:e,category:n,mustPass:r},t=!0)=>[t\
&&u("span",`badge ${e}`,n),r&&u("span","badge outline","must-pass")];var x=A("detail"),J={};function de({trials:e=[],evidence:n},r,t=[]){let i=p=>e.find(d=>d.key===p),s=(p,d,m=!0)=>{let T=m?p.filter((\
{key:O})=>t.includes(O)):[];return T.find(d)??T[0]??p.find(d)??p[0]},[l=[],f=[]]=["baseline","candidate"].map(p=>e.filter(d=>d.side===p)),a=i(r.right)??s(f.length>0?f:e,({key:p})=>p===n),o=(l.length>0\
?l:f).filter(p=>p!==a),c=({letter:p})=>p==="p"!=(a?.letter==="p");return[i(r.left)??s(o,c,!t.includes(a?.key??"")),a]}function Je(e){I(x,u("p","empty",e)),J={}}function qe(e,n){let{row:r,detail:t,left\
:i,right:s,found:l}=e,f=t.trials?"This scenario was not run.":"Its trials were left out, to keep this report small. The result file has them.";if(I(x,Ot(r,t),s?At(e,n):u("p","empty",f)),l.pattern&&$t(\
l.pattern),r!==J.row||l!==J.found){x.scrollTop=0;let a=l.matchesIn(r)??[],o=a.includes(i?.key??"")&&!a.includes(s?.key??"");x.dataset.show=o?"left":"right"}else i?.key!==J.left?.key&&(x.dataset.show="\
left");J=e}function Ot(e,{place:n,link:r,command:t,notes:i=[],expectations:s=[]}){let l=(o,{suite:c,id:p})=>Object.assign(u("a","",o),{href:D({suite:c,scenario:p})}),f=S.rows.filter(o=>o.id===e.id&&o!\
==e),a=s.map(([o,c])=>[u("dt","",o),u("dd","",c)]);return[u("h2","",l(e.id,e),pe(e)),u("p","footnote",S.suites.length>1&&`${e.suite} \\xB7 `,z(n,r),f.map(o=>[" \\xB7 also in ",l(o.suite,o)]),t&&[" \\xB7 \
",u("code","command",t)]),e.history&&u("p","history",u("small","","On main"),W(e),u("small","",K(e.history))),i.map(o=>u("p","note",j(o))),a.length>0&&u("dl","expectations",a)]}function At({detail:e,l\
eft:n,right:r},t){let{trials:i=[],conversations:s=[]}=e,l=Object.entries({left:n,right:r}).flatMap(([h,w])=>{let L=typeof w?.conversation=="number"?s[w.conversation]:void 0;return w?[{position:h,trial\
:w,turns:L??[]}]:[]}),f=h=>l.find(w=>w.position===h)?.turns??[],a=f("left").length>0&&f("right").length>0,o=ye(f("left"),f("right")),c=a?o:o.map(h=>({...h,difference:void 0})),p=ke(c),d=(h,w,L="td")=>\
u("tr",h,l.map(g=>u(L,g.position,w(g)))),m=c.map(h=>d(h===p?"first":"",w=>[h===p&&u("b","flag","First difference"),je(h,w)])),T=d("",h=>Et(h,i,l.length>1,t),"th"),O=d("overview",h=>[xt(h,i,t),Ne(h)]);\
return[vt(l),a&&Lt(p,l),u("table","trials",u("thead","",T),u("tbody","",O,m))]}function vt(e){let n=e.flatMap(r=>{let t=Re(r);return t?[u("dt","",r.trial.name),u("dd","",t)]:[]});return n.length>0&&u(\
"div","finding faulty",u("h3","","The call at fault"),u("dl","",n))}function Lt(e,n){if(!e)return u("p","finding difference","These two trials have the same messages and the same tool calls.");let r=E\
("plain","Go to it",()=>{e[x.dataset.show]||(x.dataset.show=e.left?"left":"right"),X(x.querySelector("tr.first"))}),t=n.map(i=>[u("dt","",i.trial.name),u("dd","",Ve(e,i))]);return u("div","finding dif\
ference",u("h3","","First difference ",r),u("dl","",t))}function Et({position:e,trial:n},r,t,i){let s=r.map(({name:c,letter:p,key:d})=>new Option(`${c}: ${N[p]}`,d)),l=u("select",n.letter,s);Object.as\
sign(l,{id:`trial-${e}`,ariaLabel:`The ${e} trial`,value:n.key}),l.onchange=()=>i({[e]:l.value});let f=e==="left"?"right":"left",a=E("swap","Other trial",()=>{x.dataset.show=f,x.querySelector(`.${f} .\
swap`)?.focus({preventScroll:!0})}),o=u("b","printed",l.selectedOptions[0]?.text);return u("div","",l,o,t&&a)}function xt({position:e,trial:n},r,t){let i=r.filter(({side:s})=>s===n.side).map(({key:s,n\
ame:l,letter:f})=>{let a=`${l}: ${N[f]}`,o=E(`cell ${f}`,"",()=>t({[e]:s}));return Object.assign(o,{id:`${e}-${s}`,title:a,ariaLabel:a,ariaPressed:String(s===n.key)})});return u("div","picker",i,u("sm\
all","",n.summary))}function $t(e){for(let i of x.querySelectorAll("td"))Y(i,e);let n=[...x.querySelectorAll("mark")];if(n.length===0)return;for(let i of n)i.closest("summary")||i.closest("details")?.\
setAttribute("open","");let r=-1,t=E("next-match",`Next match (${n.length})`,()=>{r=(r+1)%n.length,x.dataset.show=n[r]?.closest("td")?.className;for(let[i,s]of n.entries())s.classList.toggle("current"\
,i===r);n[r]?.scrollIntoView({block:"center"})});x.append(t)}var It=1e3,Nt=[["baseline","On the baseline"],["candidate","In this run"]],jt=new Map(S.rows.map(e=>[e.category,e.mark])),Ge=[...new Set(S.\
rows.flatMap(e=>e.groups))].sort(),Rt=S.rows.some(e=>e.baseline),Mt=S.rows.some(e=>e.mustPass);function ze(e,n,r){let t=A("search");t.value!==(e.q??"")&&(t.value=e.q??""),t.oninput=()=>r({q:t.value||v\
oid 0},e.q!==void 0);let i=()=>{r(Object.fromEntries(V.map(o=>[o,void 0]))),t.focus()},s=S.tools.find(o=>o===e.q?.trim()),l=n.beforeChips.filter(({cause:o})=>!e.cause||String(o)===e.cause);I(A("chips"\
),Bt(e,l,r)),I(A("causes"),Vt(e,n.beforeChips,r)),I(A("menus"),_t(e,r),s&&E("plain",`Only trials that called ${s}`,()=>r({q:void 0,tool:s})),V.some(o=>e[o])&&E("plain","Clear filters",i));let f=`${C(S\
.rows.length)} scenario${S.rows.length===1?"":"s"}`,a=n.rows.length===S.rows.length?f:`${C(n.rows.length)} of ${f}`;A("count").textContent!==a&&(A("count").textContent=a)}function Bt(e,n,r){let t=e.ca\
tegory?.split(",")??[],i=(a,o,c,p,d)=>{let m=[o&&u("i",`dot ${o}`),`${a} `,u("b","",C(c.length))],T=E(c.length>0?"chip":"chip none",m,()=>r(d));return Object.assign(T,{id:`chip-${a.replaceAll(" ","-")\
}`,ariaPressed:String(p)})},s=[...jt].map(([a,o])=>{let c=n.filter(d=>d.category===a&&(d.mustPass||!e["must-pass"])),p=t.includes(a)?t.filter(d=>d!==a):[...t,a];return i(a,o,c,t.includes(a),{category:\
p.join(",")||void 0})}),l=n.filter(a=>a.mustPass&&(t.length===0||t.includes(a.category))),f=e["must-pass"]!==void 0;return[s,Mt&&i("must-pass","",l,f,{"must-pass":f?void 0:"1"})]}function Vt(e,n,r){re\
turn S.causes.map((t,i)=>{let s=String(i+1),{length:l}=n.filter(c=>c.cause===i+1),f=e.cause===s,a=[u("small","",`Cause ${s}: `),j(t)," ",u("b","",C(l))],o=E(l>0?"chip":"chip none",a,()=>r({cause:f?voi\
d 0:s}));return Object.assign(o,{id:`cause-${s}`,ariaPressed:String(f)})})}function _t(e,n){let r=(s,l,f)=>{let a=e[s]??"",o=[["",l],...f.slice(0,It)];o.some(([d])=>d===a)||o.push([a,a]);let c=o.map((\
[d,m])=>new Option(m,d)),p=Object.assign(u("select",a&&"set",c),{id:`menu-${s}`,ariaLabel:l,value:a});return p.onchange=()=>n({[s]:p.value||void 0}),o.length>1&&p},t=Object.entries(S.health).flatMap((\
[s,l])=>l.length>0?s:[]),i=(s,l="")=>s.map(f=>[f,l+f]);return[r("in","All suites",S.suites.length>1?i(S.suites):[]),r("group","All groups",Ge.length>1?i(Ge):[]),r("health","Any history",t.map(s=>[s,`O\
n main: ${s}`])),r("tool","Any tool",i(S.tools,"Called ")),r("outcome","Any outcome",i(Object.values(N))),r("side","Either side",Rt?Nt:[]),r("evaluator","Any evaluator",i(S.evaluators,"Failed by "))]}\
var C=e=>e.toLocaleString("en-US");A("theme").onclick=()=>{let{dataset:e}=document.documentElement,n=e.theme?e.theme==="dark":matchMedia("(prefers-color-scheme: dark)").matches;e.theme=n?"light":"dark\
"};addEventListener("beforeprint",()=>{let e=document.querySelectorAll("details:not([open])");for(let r of e)r.open=!0;let n=()=>{for(let r of e)r.open=!1};addEventListener("afterprint",n,{once:!0})})\
;S.rows.length>0&&Pt();function Pt(){let e=ee(),n={},r=a=>{};function t(a,o=!1){e=a,he(e,o),l()}function i(a,o){let c={...e,...a,left:void 0,right:void 0},p=Z(c).rows.some(d=>Ye(d,e));t(p?c:{...c,suit\
e:void 0,scenario:void 0},o)}let s=We((a,o,c)=>{let p={...e,suite:a.suite,scenario:a.id,left:void 0,right:void 0},[d,m]=de(Q(a),{...p,...o},Z(p).matchesIn(a));t({...p,left:d?.key,right:m?.key},c),!c&&\
Xe()&&A("detail").scrollIntoView()});function l(){let a=Z(e),o=e.scenario===void 0?a.rows[0]:S.rows.find(m=>Ye(m,e));if(ze(e,a,i),s.show(a,o),r=()=>{},!o){let m=e.suite===void 0?"":` in the suite "${e\
.suite}"`,T=`This report has no scenario "${e.scenario}"${m}.`;Je(e.scenario===void 0?"No scenario matches.":T);return}let c=Q(o),[p,d]=de(c,e,a.matchesIn(o));n={...e,suite:o.suite,scenario:o.id,left:\
p?.key,right:d?.key},qe({row:o,detail:c,left:p,right:d,found:a},m=>t({...n,...m})),r=m=>{let T=c.trials?.filter(({side:h})=>h===d?.side)??[],O=d&&T[T.indexOf(d)+m];O&&t({...n,right:O.key},!0)}}addEven\
tListener("hashchange",()=>{e=ee(),l()}),addEventListener("keydown",a=>{if(a.ctrlKey||a.metaKey||a.altKey)return;let o=a.target.id,c={ArrowLeft:-1,ArrowRight:1}[a.key];if(a.key==="/"&&o!=="search")A("\
search").focus();else if(o==="search"&&["Enter","ArrowDown"].includes(a.key))A("grid").focus();else if(o==="grid"&&a.key==="Enter")A("detail").focus();else if(o==="grid"&&c)r(c);else if(a.key==="Escap\
e"&&o!=="search")A("grid").focus();else return;a.preventDefault()});let f=()=>A(Xe()&&e.scenario?"detail":"scenarios").scrollIntoView();document.getElementById("health")&&Ue(a=>{t(a),A(a.scenario?"det\
ail":"grid").focus({preventScroll:!0}),f()}),l(),Object.keys(e).length>0&&f()}function Ye(e,{suite:n=e.suite,scenario:r}){return e.id===r&&e.suite===n}function Xe(){return A("detail").getBoundingClien\
tRect().top>=A("grid").getBoundingClientRect().bottom}})();';const TERMS={trial:(0,markup.P)`A <b>trial</b> is one conversation, and a <b>run</b> is one trial of every scenario.`,passRate:(0,markup.P)`The <b>pass rate</b> is the share of trials that passed.`,
points:(0,markup.P)`<b>Points</b> are the difference between two percentages: 90% to 85% is 5 points.`,noiseFloor:(0,markup.P)`The <b>noise floor</b> is the highest run minus the lowest, so it shows how far a figure moves by chance.`,
passK:(0,markup.P)`<b>pass^k</b> is the chance that a scenario passes k trials in a row.`,p95:(0,markup.P)`<b>p95</b> is the time that 95 in 100 trials did not exceed.`,percentiles:(0,markup.P)`p50 is the median, and p90 and p99 are read in the same way.`};
const explanation=(...terms)=>(0,markup.P)`<p class="footnote terms">${terms.map(term=>[term," "])}</p>`;const digest=text=>`'sha256-${(0,external_node_crypto_.createHash)("sha256").update(text).digest(
"base64")}'`;function pageStart(title,facts,content){const policy=`default-src 'none'; script-src ${digest(SCRIPT)}; style-src ${digest(STYLE)}; img-src data:; base-uri 'none'; form-action 'none'`;return(0,
markup.P)`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${new markup.V(STYLE)}</style></head>
<body><header><b class="brand"><i></i><i></i><i></i>Thrice</b><span>${facts.join(" \xB7 ")}</span><button id="theme" type="button">Switch theme</button></header>
<main>${content}</main>
`.toString()}const pageEnd=()=>`<script>${SCRIPT}<\/script></body></html>
`}),11194:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{modelsSection:()=>modelsSection,renderLineupHtml:()=>renderLineupHtml});
var _base_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(40766);var _document_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48101);var _markup_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
68132);var _measures_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(51477);var _models_compose_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(12161);var _models_lineup_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
36237);var _blocks_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(62434);var _charts_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(26641);var _frame_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
81613);const[TOP,FLOOR,LABEL_HEIGHT]=[10,160,15];const MAX_LABEL_LENGTH=24;const LOST=(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<b>Lost</b> counts the scenarios that the first result passed and this one fails. “Maybe” includes those that could be chance.`;
function renderLineupHtml(lineup){const models=[lineup.baseline,...lineup.alternatives];const hint=(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<p class="footnote">For one result's conversations beside the first one's, give <code>thrice compare</code> only those two results.</p>`;
const facts=models.map(({result})=>result);return(0,_frame_js__WEBPACK_IMPORTED_MODULE_8__.qd)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__.wh)((0,_models_compose_js__WEBPACK_IMPORTED_MODULE_4__.GF)(lineup)).
trim(),facts,[modelsSection(lineup),hint])+(0,_frame_js__WEBPACK_IMPORTED_MODULE_8__.N7)()}function modelsSection(lineup){const suites=(0,_models_lineup_js__WEBPACK_IMPORTED_MODULE_5__.Ij)(lineup);const several=lineup.
alternatives.length>1;const terms=(0,_frame_js__WEBPACK_IMPORTED_MODULE_8__.Qb)(_frame_js__WEBPACK_IMPORTED_MODULE_8__._.trial,_frame_js__WEBPACK_IMPORTED_MODULE_8__._.passRate,_frame_js__WEBPACK_IMPORTED_MODULE_8__.
_.points,_frame_js__WEBPACK_IMPORTED_MODULE_8__._.passK,_frame_js__WEBPACK_IMPORTED_MODULE_8__._.p95,LOST);const drawSuite=suite=>{const tables=[...(0,_models_compose_js__WEBPACK_IMPORTED_MODULE_4__._t)(
lineup,suite),...several?(0,_models_compose_js__WEBPACK_IMPORTED_MODULE_4__.fR)(lineup,suite):[]];const title=suites.length>1&&(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<h2>${(0,_blocks_js__WEBPACK_IMPORTED_MODULE_6__.
m)({text:suite.name})}</h2>`;const figures=(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<div class="tables" tabindex="0" role="group" aria-label="Figures for each result">${(0,_blocks_js__WEBPACK_IMPORTED_MODULE_6__.
B)(tables)}</div>`;return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`${title}<div class="lineup"><div>${figures}${suite===suites[0]&&terms}</div>${plot(lineup,suite)}</div>`};return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.
P)`<section id="models" class="card ${_models_compose_js__WEBPACK_IMPORTED_MODULE_4__.MY[(0,_models_compose_js__WEBPACK_IMPORTED_MODULE_4__.$f)(lineup)]}">${(0,_blocks_js__WEBPACK_IMPORTED_MODULE_6__.
B)((0,_models_compose_js__WEBPACK_IMPORTED_MODULE_4__.GA)(lineup))}${suites.map(drawSuite)}</section>`}function pointOf(name,mark,figures){const{cost_per_conversation_usd:cost=null,pass_rate:rate=null,
run_rates=[]}=figures??{};return cost===null||rate===null?[]:[{name,mark,cost:cost*1e3,rate,runs:[rate,...run_rates]}]}function shortened(name){const letters=[...name];return letters.length>MAX_LABEL_LENGTH?
`\u2026${letters.slice(1-MAX_LABEL_LENGTH).join("")}`:name}function plot({baseline:first},{baseline,entries}){const points=[...pointOf(first.name,"info",baseline),...entries.flatMap(({model,standing})=>pointOf(
model.name,_models_compose_js__WEBPACK_IMPORTED_MODULE_4__.MY[standing.answer],standing))];if(points.length<2)return"";const costs=(0,_charts_js__WEBPACK_IMPORTED_MODULE_7__.Oh)(0,Math.max(...points.map(
({cost})=>cost))*1.05);const rates=(0,_charts_js__WEBPACK_IMPORTED_MODULE_7__.S3)(points.flatMap(({runs})=>runs));const y=rate=>Math.round(FLOOR-rates.share(rate)/100*(FLOOR-TOP));const grid=[rates.ticks.
map(tick=>(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<line class="grid" x1="0" x2="100%" y1="${y(tick)}" y2="${y(tick)}"/><text class="tick left" x="-8" y="${y(tick)}" dy="4">${_measures_js__WEBPACK_IMPORTED_MODULE_3__.
XM.tick(tick)}</text>`),costs.ticks.map(tick=>(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<text class="tick" x="${(0,_charts_js__WEBPACK_IMPORTED_MODULE_7__.at)(costs.share(tick))}" y="${FLOOR+18}">${_measures_js__WEBPACK_IMPORTED_MODULE_3__.
Jp.tick(tick)}</text>`)];let labelY=-Infinity;const dots=points.toSorted((a,b)=>b.rate-a.rate).map(({name,mark,cost,rate,runs})=>{labelY=Math.max(y(rate)-9,labelY+LABEL_HEIGHT);const x=(0,_charts_js__WEBPACK_IMPORTED_MODULE_7__.
at)(costs.share(cost));const side=costs.share(cost)>40?(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`text-anchor="end" dx="-9"`:(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`dx="9"`;return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.
P)`<g class="model ${mark}"><title>${name}</title><line class="band" x1="${x}" x2="${x}" y1="${y(Math.min(...runs))}" y2="${y(Math.max(...runs))}"/><circle cx="${x}" cy="${y(rate)}" r="6"/><text class="label" x="${x}" y="${labelY}" dy="4" ${side}>${shortened(
name)}</text></g>`});const label=points.map(({name,cost,rate})=>`${name}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.KN)(rate)} at ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__.E9)(cost)}`).join(
"; ");return(0,_markup_js__WEBPACK_IMPORTED_MODULE_2__.P)`<figure class="chart trend"><figcaption>Pass rate against the cost of 1,000 conversations</figcaption><svg height="${Math.max(FLOOR+24,labelY+
LABEL_HEIGHT)}" role="img" aria-label="${label}">${grid}${dots}</svg><p class="footnote">Higher and further left is better. A band spans the runs.</p></figure>`}}),68132:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P:()=>markup,V:()=>Markup});class Markup{text;constructor(text){this.text=text}toString(){return this.text}}const ILLEGAL=/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const ENTITIES={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","'":"&#39;"};function escaped(content){if(content instanceof Markup)return content.toString();if(Array.isArray(content))return content.map(
escaped).join("");if(content===false||content===null||content===void 0)return"";return String(content).replace(/[&<>"']/g,character=>ENTITIES[character]??"").replace(ILLEGAL,"\uFFFD")}function markup(parts,...values){
return new Markup(parts.reduce((text,part,at)=>text+escaped(values[at-1])+part))}})};
