export const id=5794;export const ids=[5794];export const modules={23687:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Y:()=>STYLE});const THEME=`\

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
a { color: var(--accent) } a > code:only-child { display: inline-block; padding-block: 0; text-indent: 0; text-decoration: underline }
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
#verdict p, #models p, main > p { margin-top: 6px } #verdict table { width: auto } #verdict ul { margin: 6px 0 0; padding-left: 18px }
#verdict li + li { margin-top: 4px } #verdict ul:has(.mark) { padding: 0; list-style: none } #verdict li:has(.mark) { padding-left: 1.75em; text-indent: -1.75em } .mark { text-indent: 0 }
.to-run > :not(code) { flex: none } .to-run { display: flex; gap: 4px 10px; align-items: center; margin-top: 8px; font-size: 13px } .to-run code { min-width: 0; padding: 4px 8px }
.copy { padding: 1px 8px; font-size: 12px; color: var(--accent); user-select: none }
.suite h2, .suite + .suite h1 { margin-top: 14px; padding-top: 14px; border-top: 1px solid var(--line) }
.mark { display: inline-grid; place-items: center; width: 1.25em; height: 1.25em; margin-right: .2em; border-radius: 50%; line-height: 1; vertical-align: .1em; background: var(--tone) }
.mark::before { content: var(--sign); color: var(--card); font-size: .75em; font-weight: 700 }
.tiles { display: flex; flex-wrap: wrap; gap: 10px 36px; margin: 12px 0 }
.tiles dt, .tiles span { display: block; font-size: 12px; color: var(--faint) } .tiles b { font-size: 22px; line-height: 1.2 }
#verdict .terms, #models .terms { margin-top: 10px; padding-top: 8px; border-top: 1px solid var(--line) } .terms b { font-weight: 600 }
.edits { margin-top: 6px; font: 13px/1.6 var(--mono); overflow-wrap: anywhere } .edits div { padding: 0 8px; background: var(--tint) }
.badge { flex: none; padding: 0 7px; border-radius: 10px; font-size: 11px; line-height: 18px; font-weight: 600; color: var(--tone); background: var(--tint); white-space: nowrap }
.badge.outline { color: var(--text); background: none; box-shadow: inset 0 0 0 1px var(--past) }
.cell { display: inline-grid; place-items: center; flex: none; width: 16px; height: 16px; padding: 0; border: 0; border-radius: 4px; font: 700 10px/1 sans-serif; color: var(--tone); background: var(--\
tint) }
.cell::before { content: var(--sign) }
.cell.f, .cell.e { color: var(--card); background: var(--tone) } .cell.u { box-shadow: inset 0 0 0 1px var(--past) }`;const LIST=`
.toolbar, #menus, #chips, #causes { display: flex; flex-wrap: wrap; gap: 6px; align-items: center }
#scenarios { scroll-margin-top: 10px } .toolbar { margin-bottom: 10px } #search { width: 330px; max-width: 100% }
#menus { flex: 1 1 400px; min-width: 0 } #menus select { max-width: 140px; text-overflow: ellipsis } #chips, #causes { flex-basis: 100%; min-width: 0 } #causes:empty { display: none } #causes .chip { \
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
.row > b > span, .about small { overflow: hidden; text-overflow: ellipsis; white-space: pre } .about small { white-space: nowrap }
.row > b > .shared { flex-shrink: 100000; min-width: 7ch } .row > b { display: flex; font: 600 13px/20px var(--mono) }
.about { grid-column: 1 / -1; display: flex; gap: 6px; align-items: center } .about small { flex: 1; min-width: 0 } .extra { flex: none; font-size: 11px; color: var(--faint) }
.no-baseline .row .baseline { visibility: hidden }
.cells { display: flex; gap: 2px } .cells .cell { flex: 0 1 16px; min-width: 0 } .cell.unmatched { opacity: .25 }
.cells.many { gap: 0 } .many .cell { border-radius: 0 } .many .cell::before { content: none }
.legend { display: flex; gap: 4px 14px; flex-wrap: wrap; padding: 8px 14px; border-top: 1px solid var(--line); font-size: 12px; color: var(--faint) }
.history-key { column-gap: 10px; border: 0 } .list .history-key { padding-top: 0 } .history-key .strip { height: 12px }
.legend .cell { margin-right: 5px }`;const DETAIL=`
#detail { position: relative; scroll-padding-block: 60px; overflow-y: auto; padding: 0 20px }
#detail h2 { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; padding: 14px 0 2px; font-family: var(--mono) }
#detail h2 a { color: inherit; text-decoration: none } #detail h2 .badge { font-family: system-ui, "Liberation Sans", sans-serif }
.command { user-select: all } [data-selecting=left] .trials .right, [data-selecting=right] .trials .left { user-select: none }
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
.picker { display: flex; flex-wrap: wrap; gap: 5px; align-items: center } .picker .cell { width: 24px; height: 24px; font-size: 12px } .picker small { margin-left: 6px } .picker .copy { margin-left: a\
uto }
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
.history { display: flex; flex-wrap: wrap; gap: 2px 10px; align-items: center; margin-top: 6px }`;const MODELS=`
#models > h2 { margin-top: 16px } #models > p { font-size: 16px }
.answers { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr)); gap: 12px; margin: 12px 0 }
.answer:not(:only-child) { padding: 10px 14px; border: 1px solid var(--line); border-top: 3px solid var(--tone); border-radius: 8px }
.answer dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 4px 12px; margin-top: 6px } .answer dt { color: var(--faint) }
#models .answer p { margin: 0 } .answer ul { margin: 0; padding-left: 16px }
.lineup { display: flex; flex-wrap: wrap; gap: 10px 40px; align-items: start; margin-top: 8px } .lineup > div { flex: 3 1 640px; min-width: 0 } .lineup figure { flex: 2 1 340px; min-width: 0 }
#models td:first-child { min-width: 8em } #models th.right { white-space: normal } .lost th { overflow-wrap: anywhere } .lost table { width: auto; min-width: 50% }
.lineup figure :is(p, ol) { margin-left: -56px; padding: 0; list-style: none } .lineup figure li { margin-top: 2px }
svg .model { --series: var(--tone) } .model rect { stroke: var(--card) } svg .model text { fill: var(--card); font-weight: 700; text-anchor: middle }
#models + #verdict h1 { font-size: 16px }`;const NARROW=`
@media (max-width: 1200px) { .plot .inner { display: none } }
@media screen and (max-width: 900px) {
  body { padding-inline: 10px } .card { padding: 12px } h1 { font-size: 18px } .tiles { column-gap: 16px } .tiles div { flex: 1 1 140px }
  .explorer { display: block; height: auto; padding: 0; overflow: visible } .list { height: 50vh; border: 0; border-bottom: 1px solid var(--line) }
  .to-run { flex-wrap: wrap } #search { width: 100% } #detail { min-height: 100vh; margin-top: 1px; padding-inline: 12px; overflow: visible; scroll-padding: 0; overflow-anchor: none } .expectations, .\
finding dl { display: block } #detail dd + dt { margin-top: 4px }
}
@media screen and (max-width: 640px) {
  [data-show=right] .trials .left, [data-show=left] .trials .right { display: none } .swap { display: block }
  .trials :is(th, td) { padding-inline: 0 } .trials .first td { padding-inline: 6px; border: var(--edge) }
}
@media (max-width: 760px) {
  .plot { display: none } .measures { font-size: 12px } .measures thead th { width: auto } .measures .label { width: 30% } th, td { padding-inline: 2px }
  #models :is(table, tbody) { display: block } #models thead { display: none } #models > p { font-size: 14px }
  #models tr { display: flex; flex-wrap: wrap; gap: 2px 12px; padding: 6px 0 } #models td { padding: 0; text-align: left; white-space: normal } #models td:first-child { flex-basis: 100% } #models td:e\
mpty { display: none }
  #models td + td::before { content: attr(data-title); display: block; font-size: 11px; color: var(--faint) }
}`;const PRINT=`
@media print {
  @page { margin: 12mm }
  :root, :root[data-theme] { color-scheme: light; print-color-adjust: exact } body { padding: 0; background: none }
  #theme, #search:placeholder-shown, #menus select:not(.set), .plain, .copy, .next-match, .trials select { display: none }
  .explorer, .list { display: block; height: auto; border: 0; overflow: visible } #grid, #detail, .panels .card { overflow: visible } #detail { padding: 0 }
  #rows { height: auto !important } #rows .row { position: static; height: auto; padding-block: 4px; break-inside: avoid }
  .row > b { display: block } .row > b > span, .about small, .call summary { white-space: normal; overflow-wrap: anywhere } .expectations dd, .call pre { max-height: none; overflow: visible }
  .trials th { position: static } .printed { display: block } .panels .card { break-inside: avoid } h2 { break-after: avoid }
}`;const STYLE=[THEME,PAGE,LIST,DETAIL,CHARTS,HISTORY,MODELS,NARROW,PRINT].join("")}),68132:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{P:()=>markup,V:()=>Markup});class Markup{text;constructor(text){this.text=text}toString(){return this.text}}const ILLEGAL=/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;const ENTITIES={"&":"\
&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","'":"&#39;"};function escaped(content){if(content instanceof Markup)return content.toString();if(Array.isArray(content))return content.map(escaped).join("");if(content===
false||content===null||content===void 0)return"";return String(content).replace(/[&<>"']/g,character=>ENTITIES[character]??"").replace(ILLEGAL,"\uFFFD")}function markup(parts,...values){return new Markup(
parts.reduce((text,part,at)=>text+escaped(values[at-1])+part))}})};
