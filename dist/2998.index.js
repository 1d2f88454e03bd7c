export const id=2998;export const ids=[2998];export const modules={42998:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{renderJunit:()=>renderJunit});var _base_error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(89039);var _base_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(40766);
var _result_trials_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(63696);var _command_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(20075);var _compose_scenarios_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
42054);var _compose_view_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(17028);var _document_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(48101);var _headline_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
14512);var _markup_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(68132);var _scenario_status_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(99977);function*renderJunit(decided,context={}){const{
verdict}=(0,_compose_view_js__WEBPACK_IMPORTED_MODULE_4__.uN)(decided,context);const suites=[...verdict.doubts.length>0?[{name:"Thrice",cases:findingCases("error",verdict.doubts)}]:[],...verdict.suites.
map(suite=>({name:suite.suite.name,cases:casesOf(suite)}))];const all=totals(suites.flatMap(({cases})=>cases));yield`<?xml version="1.0" encoding="UTF-8"?>
${(0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.P)`<testsuites name="${(0,_headline_js__WEBPACK_IMPORTED_MODULE_6__.Pl)(verdict)}" ${all}>`}
`;const timestamp=new Date(verdict.result.created_at).toISOString().slice(0,19);for(const{name,cases}of suites){yield`  ${(0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.P)`<testsuite name="${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.
g$)(name)}" ${totals(cases)} timestamp="${timestamp}">`}
`;for(const one of cases)yield`    ${testCase(one,name)}
`;yield"  </testsuite>\n"}yield"</testsuites>\n"}function casesOf(suite){return[...findingCases("failure",suite.blockers),...findingCases("error",suite.doubts),...suite.scenarios.filter(({change})=>change!==
"removed").map(scenario=>scenarioCase(scenario,suite))]}function findingCases(tag,findings){return findings.map((finding,at)=>({name:`gate ${tag} ${at+1}: ${finding.kind}`,outcome:{tag,message:(0,_base_error_js__WEBPACK_IMPORTED_MODULE_0__.
BJ)((0,_command_js__WEBPACK_IMPORTED_MODULE_2__.p)({...finding,message:(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.$Q)(finding.message,2e3)}))}}))}function scenarioCase(scenario,suite){const{id:id2,
file,line}=scenario.record.scenario;const seconds=scenario.record.trials.reduce((sum,{latency_ms=0})=>sum+latency_ms,0)/1e3;const place={name:id2,file,line,seconds};if(scenario.blocking){return{...place,
outcome:{tag:"failure",message:(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.$Q)((0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_8__._Z)(scenario),2e3),detail:()=>detail(scenario)}}}if(!(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_8__.
QP)(scenario)&&scenario.candidate.trials>=(0,_result_trials_js__WEBPACK_IMPORTED_MODULE_9__.nM)(scenario.record,suite.suite))return place;const message=`Not blocking (${(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_8__.
Qd)(scenario,suite)}). ${(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_8__._Z)(scenario)}`;return{...place,outcome:{tag:"skipped",message:(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.$Q)(message,2e3)}}}
function detail(scenario){const reasons=scenario.record.trials.flatMap(trial=>{const cause=(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_8__.rl)(trial);return cause?(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.
g$)(`${(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_8__.Ko)(trial)}, found by ${cause.by}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.$Q)(cause.reason,500)}`):[]});const evidence=(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_8__.
X1)(scenario);const excerpt=evidence?(0,_compose_scenarios_js__WEBPACK_IMPORTED_MODULE_3__.zU)(evidence,scenario,2e3):[];return[...reasons.slice(0,10),"",...(0,_document_js__WEBPACK_IMPORTED_MODULE_5__.
$F)(excerpt,120).map(line=>line.join(""))].join("\n")}function totals(cases){const having=tag=>cases.filter(({outcome})=>outcome?.tag===tag).length;const time=cases.reduce((sum,{seconds=0})=>sum+seconds,
0).toFixed(3);return(0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.P)`tests="${cases.length}" failures="${having("failure")}" errors="${having("error")}" skipped="${having("skipped")}" time="${time}"`}function testCase({
name,file,line,seconds=0,outcome},suite){const place=file!==void 0&&(0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.P)` file="${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.g$)(file)}" line="${line}"`;const body=outcome&&
(0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.P)`<${outcome.tag} message="${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.g$)(outcome.message)}">${outcome.detail?.()}</${outcome.tag}>`;return(0,_markup_js__WEBPACK_IMPORTED_MODULE_7__.
P)`<testcase classname="${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.g$)(suite)}" name="${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.g$)(name)}"${place} time="${seconds.toFixed(3)}">${body}</testcase>`}}),
68132:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{P:()=>markup,V:()=>Markup});class Markup{text;constructor(text){this.text=text}toString(){
return this.text}}const ILLEGAL=/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;const ENTITIES={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","'":"&#39;"};function escaped(content){if(content instanceof
Markup)return content.toString();if(Array.isArray(content))return content.map(escaped).join("");if(content===false||content===null||content===void 0)return"";return String(content).replace(/[&<>"']/g,
character=>ENTITIES[character]??"").replace(ILLEGAL,"\uFFFD")}function markup(parts,...values){return new Markup(parts.reduce((text,part,at)=>text+escaped(values[at-1])+part))}})};
