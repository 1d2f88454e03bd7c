const THEME = `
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
.pass, .p { --tone: var(--pass); --tint: var(--pass-soft); --sign: "✓" }
.fail, .f { --tone: var(--fail); --tint: var(--fail-soft); --sign: "✕" }
.warning, .e { --tone: var(--warn); --tint: var(--warn-soft); --sign: "!" }
.unmeasured { --tone: var(--warn); --tint: var(--warn-soft); --sign: "?" }
.info, .u { --tone: var(--faint); --tint: var(--soft); --sign: "?" }`;

const PAGE = `
* { box-sizing: border-box }
body { max-width: 1480px; margin: 0 auto; padding: 0 20px 48px; background: var(--page); color: var(--text);
  font: 14px/1.5 system-ui, -apple-system, "Segoe UI", "Liberation Sans", sans-serif; font-variant-numeric: tabular-nums }
h1, h2, h3, p, dl, dd, figure, pre, ol { margin: 0 }
h1, h2, p, li, td, dd, .message, .score { overflow-wrap: anywhere }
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
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
body > header { display: flex; gap: 16px; align-items: center; padding: 12px 0; color: var(--faint); font-size: 13px; overflow-wrap: anywhere }
#theme { margin-left: auto; flex: none }
.brand { display: flex; flex: none; align-items: center; gap: 3px; color: var(--text); font-size: 16px }
.brand i { width: 5px; height: 15px; border-radius: 2px; background: var(--accent) } .brand i:last-of-type { margin-right: 5px }
.card { min-width: 0; padding: 16px 20px; background: var(--card); border: 1px solid var(--line); border-radius: 10px }
main > section + section { margin-top: 20px }
#verdict { border-left: 5px solid var(--tone) }
#verdict p { margin-top: 6px } #verdict table { width: auto }
.suite h2 { margin-top: 14px; padding-top: 14px; border-top: 1px solid var(--line) }
.mark { display: inline-grid; place-items: center; width: 1.25em; height: 1.25em; margin-right: .2em; border-radius: 50%; line-height: 1; vertical-align: .1em; background: var(--tone) }
.mark::before { content: var(--sign); color: var(--card); font-size: .75em; font-weight: 700 }
.tiles { display: flex; flex-wrap: wrap; gap: 10px 44px; margin: 12px 0 }
.tiles dt, .tiles span { display: block; font-size: 12px; color: var(--faint) } .tiles b { font-size: 22px; line-height: 1.2 }
.badge { flex: none; padding: 0 7px; border-radius: 10px; font-size: 11px; line-height: 18px; font-weight: 600; color: var(--tone); background: var(--tint); white-space: nowrap }
.badge.outline { color: var(--text); background: none; box-shadow: inset 0 0 0 1px var(--past) }
.cell { display: inline-grid; place-items: center; flex: none; width: 16px; height: 16px; padding: 0; border: 0; border-radius: 4px; font: 700 10px/1 sans-serif; color: var(--tone); background: var(--tint) }
.cell::before { content: var(--sign) }
.cell.f, .cell.e { color: var(--card); background: var(--tone) } .cell.u { box-shadow: inset 0 0 0 1px var(--past) }`;

const EXPLORER = `
.toolbar, #filters { display: flex; flex-wrap: wrap; gap: 6px; align-items: center }
.toolbar { margin-bottom: 10px } #search { width: 300px; max-width: 100%; margin-right: 6px } select { max-width: 220px }
#filters { flex: 1 1 400px }
.chip { border-radius: 16px; font-size: 13px } .chip[aria-pressed=true] { border-color: var(--accent); background: var(--accent-soft) }
.dot { display: inline-block; width: 8px; height: 8px; margin-right: 6px; border-radius: 50%; background: var(--tone) }
.explorer { display: grid; grid-template: minmax(0, 1fr) / minmax(380px, 33%) minmax(0, 1fr); height: max(520px, 100vh - 80px); padding: 0; overflow: hidden }
.list { display: flex; flex-direction: column; min-height: 0; border-right: 1px solid var(--line) }
#grid { flex: 1; overflow-y: auto; scrollbar-gutter: stable } #rows { position: relative }
#grid:focus-visible { outline: 0 } #grid:focus-visible [aria-selected=true], #detail:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
.row { display: grid; grid-template-columns: minmax(0, 1fr) var(--before) var(--now); gap: 10px; align-items: center; padding: 0 10px 0 14px; border-bottom: 1px solid var(--line) }
.row.head { flex: none; height: 34px; font-size: 12px; color: var(--faint); overflow: hidden; scrollbar-gutter: stable }
#rows .row { position: absolute; width: 100%; height: 56px; cursor: pointer }
#rows .row:hover { background: var(--soft) } #rows .row[aria-selected=true] { background: var(--accent-soft); box-shadow: inset 3px 0 var(--accent) }
.row small, .name b { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap } .now small { font-size: 11px; overflow: visible }
.name { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; height: 20px; overflow: hidden } .name b { font: 600 13px/20px var(--mono) }
.no-before .row .before { visibility: hidden }
.cells { display: flex; gap: 2px } .cells .cell { flex: 0 1 16px; min-width: 0 }
.cells.many { gap: 0 } .many .cell { border-radius: 0 } .many .cell::before { content: none }
.legend { display: flex; gap: 4px 14px; flex-wrap: wrap; padding: 8px 14px; border-top: 1px solid var(--line); font-size: 12px; color: var(--faint) }
.legend .cell { margin-right: 5px }
#detail { position: relative; scroll-padding-block: 80px 120px; overflow-y: auto; padding: 0 20px 20px }
#detail h2 { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; margin: 14px 0 2px; font-family: var(--mono) }
#detail h2 a { color: inherit; text-decoration: none } #detail h2 .badge { font-family: system-ui, "Liberation Sans", sans-serif }
.command { user-select: all }
.note { margin-top: 8px; padding: 4px 10px; border-left: 3px solid var(--warn); background: var(--warn-soft) } .note::first-letter { text-transform: uppercase }
.expectations { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 3px 14px; margin-top: 10px; font-size: 13px }
.expectations dt { color: var(--faint) } .expectations dd { max-height: 7.6em; overflow-y: auto; white-space: pre-wrap }
.sides { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); grid-template-rows: repeat(var(--rows), auto); column-gap: 20px; margin-top: 10px }
.side { display: grid; grid-row: 1 / -1; grid-template: subgrid / minmax(0, 1fr) }
.side > header { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: center; align-content: start; padding: 8px 0 8px; background: var(--card); border-bottom: 1px solid var(--line) }
.side > header small { flex-basis: 100% }
.trials { display: flex; flex: 1; flex-wrap: wrap; gap: 4px } .trials .cell { width: 22px; height: 22px; font-size: 12px }
.trials [aria-pressed=true] { box-shadow: 0 0 0 1.5px var(--card), 0 0 0 3px var(--text) } .trials :focus-visible { outline-offset: 3px }
.score { display: flex; gap: 8px; margin-top: 8px; font-size: 13px } .score .cell { margin-top: 2px } .score p { white-space: pre-wrap }
.score .score p { color: var(--faint) }
.trajectory small { display: block; margin-top: 8px } .trajectory ol { display: flex; flex-wrap: wrap; gap: 4px; padding: 0; list-style: none }
.step { display: block; position: relative; border: 0; padding: 1px 7px; border-radius: 4px; font: 12px/18px var(--mono); background: var(--soft) }
.step.p, .step.f { color: var(--tone); background: var(--tint) } .step.p::before, .step.f::before { content: var(--sign) " " }
.step.aside { color: var(--faint); background: none; box-shadow: inset 0 0 0 1px var(--line) } .none { font-size: 12px }
.turn { margin-top: 12px }
.message { margin-top: 4px; padding: 6px 10px 8px; border-radius: 8px; font-size: 13px; background: var(--soft); white-space: pre-wrap; unicode-bidi: plaintext }
.message.user { background: var(--accent-soft) } .message small { display: block; font-size: 11px; font-weight: 600 }
.call { margin: 4px 0 0 10px; font: 12px/1.5 var(--mono) } .call b { color: var(--text) } .call .blamed { color: var(--fail) }
.call summary { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; color: var(--faint); cursor: pointer }
.call pre { max-height: 320px; margin-bottom: 4px; padding: 6px 10px; overflow: auto; border: 1px solid var(--line); border-radius: 6px; font: inherit; white-space: pre-wrap; overflow-wrap: anywhere }
.empty { padding: 20px 0; color: var(--faint) }`;

const CHARTS = `
.panels { display: flex; flex-wrap: wrap; gap: 14px; margin-top: 10px }
.panels .card { flex: 1 1 100%; overflow-x: auto } .panels .half { flex-basis: max(40%, 540px) } .panels ul { margin: 6px 0 0; padding-left: 18px }
.trends { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 10px 40px; align-items: center }
.measures { margin-bottom: 6px; table-layout: fixed } .measures thead th { width: 92px; white-space: normal } .measures .label { width: 24% } .measures tbody tr { border: 0 } .measures tbody tr:not(.above):hover { background: var(--soft) } .measures tbody :is(th, td) { padding-block: 4px; vertical-align: top; overflow-wrap: anywhere }
.measures tbody th { padding-left: 0 } .measures tbody .plot { padding: 0 36px }
svg { display: block; width: 100%; overflow: visible }
.chart { padding: 10px 20px 0 } .trend { padding-left: 56px } figcaption { margin: 0 0 4px -56px; font-size: 13px }
svg .before, .key.before { --series: var(--past) } svg .now, .key.now { --series: var(--accent) }
svg g { fill: var(--series) } .histogram .before { opacity: .45 } .histogram .now { opacity: .6 } svg .band { opacity: .28 } line.band { stroke: var(--series); stroke-width: 8; stroke-linecap: round }
svg .grid { stroke: var(--line) } svg .path { stroke: var(--past); stroke-width: 1.5 } svg .rule { stroke: var(--faint); stroke-dasharray: 2 3 }
svg .break line { stroke: var(--warn); stroke-dasharray: 4 3 } svg .break text { fill: var(--warn) }
svg text { font-size: 11px; fill: var(--faint) } .tick { text-anchor: middle } .tick.left { text-anchor: end }
svg .label { fill: var(--text); stroke: var(--card); stroke-width: 4; paint-order: stroke }
.key { display: inline-block; width: 8px; height: 8px; margin-right: 5px; border-radius: 50%; background: var(--series) }
@media (max-width: 1200px) { .plot .inner { display: none } }
@media (max-width: 900px) {
  body { padding-inline: 10px } .card { padding: 12px } h1 { font-size: 18px } .tiles { column-gap: 24px }
  .explorer { display: block; height: auto; padding: 0 } .list { height: 50vh; border: 0; border-bottom: 1px solid var(--line) }
  #detail { padding-inline: 12px } .expectations { display: block }
}
@media (max-width: 760px) {
  .sides, .side { display: block } .side + .side { margin-top: 16px }
  .plot { display: none } .measures { font-size: 12px } .measures thead th { width: auto } .measures .label { width: 30% } th, td { padding-inline: 2px }
}`;

export const STYLE = [THEME, PAGE, EXPLORER, CHARTS].join('');
