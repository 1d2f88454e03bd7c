export const id=3263;export const ids=[3263];export const modules={53263:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{renderHtml:()=>renderHtml});var base_text=__webpack_require__(40766);var metrics=__webpack_require__(82544);var compose_metrics=__webpack_require__(88480);var notices=__webpack_require__(
33008);var report=__webpack_require__(58828);var compose_view=__webpack_require__(17028);var report_document=__webpack_require__(48101);var headline=__webpack_require__(14512);var markup=__webpack_require__(
68132);var measures=__webpack_require__(51477);var models_lineup=__webpack_require__(36237);var scenario_status=__webpack_require__(99977);var blocks=__webpack_require__(62434);var charts=__webpack_require__(
26641);var html_frame=__webpack_require__(81613);var models=__webpack_require__(11194);var base_json=__webpack_require__(23659);var main_history=__webpack_require__(17479);var result_history=__webpack_require__(
68413);var command=__webpack_require__(20075);var why_causes=__webpack_require__(58986);var evaluators=__webpack_require__(32578);;const LETTERS={passed:"p",failed:"f","agent-error":"e",unmeasured:"u"};
const ENDINGS={length:"Stopped at its token limit.",refusal:"Declined to answer."};const EXPECTED_CALL_NOTES={met:void 0,"missing-call":"not called","wrong-argument":"wrong argument","wrong-turn":"wro\
ng turn","out-of-order":"out of order"};const MAX_TEXT_LENGTH=2e4;const MAX_VALUE_LENGTH=300;function trialView(trial,scenario,linkTemplate){const{latency_ms,usage,cost_usd,retries,transcript}=trial;const summary=[
latency_ms!==void 0&&(0,base_text.p0)(latency_ms),usage&&(0,base_text.U9)(usage.input_tokens+usage.output_tokens,"token"),cost_usd!==void 0&&(0,base_text.E9)(cost_usd),retries&&(0,base_text.U9)(retries,
"retry","retries")];const faults=(0,scenario_status.dJ)(trial).flatMap(faultOf);const traces=transcript.map(({trace_id:id2})=>id2?{id:id2,link:(0,scenario_status.i3)(linkTemplate,id2)}:null);return{letter:LETTERS[trial.
outcome],summary:summary.filter(Boolean).join(" \xB7 "),error:trial.error,scores:trial.scores.map(scoreView),tools:toolsCalled(trial),faults:faults.length>0?faults:void 0,expectedCalls:expectedCalls(trial,
scenario),checksRetrieval:scenario.reference_context&&true,traces:traces.some(Boolean)?traces:void 0}}const toolsCalled=({transcript})=>[...new Set(transcript.flatMap(({tool_calls=[]})=>tool_calls.map(
({name})=>name)))];function scoreView(score){const{evaluator,outcome,reason,value,trend,parts,judge}=score;const by=(0,scenario_status.vw)(score)?`by judge ${judge?.answered_model??judge?.requested_model??
""}`.trim():"by code";const unmet=parts?.filter(({passed})=>!passed)??[];const repeats=(0,scenario_status.vw)(score)&&unmet.length>0&&unmet.every(({label})=>reason?.includes(label));return{letter:LETTERS[outcome],
evaluator:(0,scenario_status.Uz)(evaluator),by:[by,value!==void 0&&`score ${(0,base_text.KN)(value)}`,trend&&"report-only"].filter(Boolean).join(" \xB7 "),reason:reason&&!repeats?shortened(reason):void 0,
parts:parts?.map(({label,passed,reason:reason2})=>({letter:passed?"p":"f",label,reason:reason2}))}}function expectedCalls({scores},{expected_trajectory}){if(!expected_trajectory)return void 0;const checks=Object.
entries(evaluators.RH).flatMap(([order2,id2])=>scores.filter(({evaluator})=>evaluator===id2).map(score2=>({order:order2,score:score2})));const{order,score}=checks.find(check=>check.score.outcome==="fa\
iled")??checks[0]??{};if(!score&&expected_trajectory.length===0)return void 0;const calls=expected_trajectory.map(({name},at)=>{const status=score?.outcome==="passed"?"met":score?.expected_calls?.[at]?.
status;if(!status)return{name};return{name,letter:LETTERS[status==="met"?"passed":"failed"],note:EXPECTED_CALL_NOTES[status]}});const title=order?`Expected, in ${order==="in-order"?"order":order.replace(
"-"," ")}`:"Expected, but not checked call by call";return{title,calls}}function faultOf(failure){const{turn,call}=failure;const text=describeFailure(failure);return turn!==void 0&&text?[{turn,call,text}]:
[]}function describeFailure({kind,type,not,path,expected,actual,clipped}){const quoted=text=>`\`${(0,base_text.$Q)(text,MAX_VALUE_LENGTH).replaceAll("`","'")}\``;const value=json=>json===void 0?"absen\
t":quoted(clipped?(0,base_json.e1)(json):JSON.stringify(json));const mismatch=whole=>`${path?quoted(path):whole} should be ${value(expected)} and is ${value(actual)}.`;switch(kind){case"wrong-argument":
return mismatch("The arguments");case"state":return path?`In the state, ${mismatch("")}`:mismatch("The state");case"reply":if(path&&!not)return mismatch("");return`This reply failed ${type?`a ${not?"n\
egated ":""}\`${type}\` check`:"its check"}.`;case"wrong-turn":return`This call belongs in turn ${Number(expected)+1}.`;case"out-of-order":return"This call is out of order.";case"unexpected-call":return"\
This call is not among the expected ones.";case"forbidden-call":return"This tool is forbidden.";case"too-many-calls":return`This call is past the limit of ${expected}.`;case"missing-call":case"retriev\
al":return void 0}}function turnView(turn){const{input,attachments,retrieved_context,tool_calls,output,agents,state,ended}=turn;return{input:shortened(input),attachments:attachments?.map(({path,media_type})=>`${path}\
 (${media_type})`),context:retrieved_context?.map(shortened),tool_calls:tool_calls?.map(callView),unseen_calls:turn.unseen_calls,output:shortened(output),agents,state:state===void 0?void 0:shortened(state),
ended:ended&&ENDINGS[ended]}}function callView({name,args,args_hidden,result,error,agent}){return{name,args:args!==void 0&&(0,base_json.e1)(args).length>MAX_TEXT_LENGTH?shortened(args):args,args_hidden,
result:result===void 0?void 0:shortened(result),error:error&&shortened(error),agent}}function shortened(value){const text=(0,base_json.e1)(value);if(text.length<=MAX_TEXT_LENGTH)return text;return`${(0,
base_text.$Q)(text,MAX_TEXT_LENGTH)} [the result file has all ${(0,base_text.U9)(text.length,"character")}]`};const PREFERENCES={baseline:"The judge preferred the baseline's reply, in both orders.",candidate:"\
The judge preferred this run's reply, in both orders.",tie:"The judge found the two replies equally good.",split:"The judge's preference changed with the order, and is not counted.",unmeasured:"The ju\
dge gave no preference."};function indexOf({suites},scenarios){const tools=new Set;const evaluators2=new Set;for(const trial of scenarios.flatMap(({scenario})=>trialsOf(scenario).flat())){for(const tool of toolsCalled(
trial))tools.add(tool);for(const{outcome,evaluator}of trial.scores)if(outcome==="failed")evaluators2.add((0,scenario_status.Uz)(evaluator))}const causes=suites.flatMap(suite=>(0,why_causes.cZ)(suite).
map(cause=>({...cause,prefix:suites.length>1?`${suite.suite.name}: `:""})));const causeNumbers=new Map(causes.flatMap((cause,at)=>cause.scenarios.map(one=>[one,at+1])));return{suites:suites.map(({suite})=>suite.
name),rows:scenarios.map(listed=>({...rowOf(listed),cause:causeNumbers.get(listed.scenario)})),causes:causes.map(({prefix,summary})=>(0,base_text.$Q)(prefix+summary,200)),runs:suites.map(({history})=>history.
map(charts.rt)),health:healthIndex(suites,scenarios),tools:[...tools].sort(),evaluators:[...evaluators2].sort()}}const hasHistory=({history,change},suite)=>suite.history.length>1&&history.length>0&&change!==
"edited";function healthIndex(suites,scenarios){const lists=suites.map(suite=>{const positions=new Map;for(const[at,{scenario,suite:own}]of scenarios.entries()){if(own===suite&&hasHistory(scenario,suite))
positions.set(scenario.record.scenario.id,at)}const{flaky,never_pass}=suite.health??(0,main_history.Wr)(suite.scenarios,suite.history,suite.metrics.runs);const rowsOf=list=>list.flatMap(({id:id2})=>positions.
get(id2)??[]);return{flaky:rowsOf(flaky),never:rowsOf(never_pass)}});return{flaky:lists.flatMap(({flaky})=>flaky),"never passes":lists.flatMap(({never})=>never)}}function rowOf({scenario,category,suite:verdict}){
const{suite,breakdowns}=verdict;const{id:id2,must_pass,turns}=scenario.record.scenario;const[baseline,candidate]=trialsOf(scenario);const gist=(0,scenario_status.rl)((0,scenario_status.X1)(scenario))?.
reasons[0]?.replaceAll("`","")??(0,base_json.e1)(turns[0]?.input??"");return{id:id2,suite:suite.name,category,mark:scenario_status.R6[category],mustPass:must_pass||void 0,baseline:letters(baseline),candidate:letters(
candidate),extra:(0,scenario_status.Wl)(scenario.extra)||void 0,gist:(0,base_text.$Q)(gist,120),history:hasHistory(scenario,verdict)?(0,result_history.As)(scenario.history):void 0,groups:breakdowns.flatMap(
({key})=>[...(0,metrics.sm)(scenario.record.scenario,key)].map(value=>(0,base_text.$Q)(`${key}: ${value}`,80)))}}function trialsOf({record,baselineRecord,change}){const ordered=(trials=[])=>trials.toSorted(
(a,b)=>Number(b.reason==="planned")-Number(a.reason==="planned"));return change==="removed"?[ordered(record.trials),[]]:[ordered(baselineRecord?.trials),ordered(record.trials)]}const letters=trials=>trials.
reduce((text,{reason,outcome})=>reason==="planned"?text+LETTERS[outcome]:text,"");function detailOf(one,suite,view,withConversations){const{scenario,preference}=one.record;const kept=new Map;const conversations=[];
const keep=({transcript})=>{if(transcript.length===0)return"No turn was answered.";if(!withConversations)return"Left out, to keep this report small. The conversation is in the result file.";const turns=transcript.
map(turnView);const key=JSON.stringify(turns);if(!kept.has(key))kept.set(key,conversations.push(turns)-1);return kept.get(key)??0};const[baseline,candidate]=trialsOf(one);const titles=(0,compose_view.
r_)(suite,view).map(report_document.wh);const traceLink=suite.suite.settings.traces?.link;const viewsOf=(side,trials,asked)=>trials.map((trial,at)=>({key:`${side}-${at+1}`,side,name:`${titles[side==="\
baseline"?0:1]}, trial ${at+1}${trial.reason==="planned"?"":` (${(0,scenario_status.Ko)(trial)})`}`,conversation:keep(trial),...trialView(trial,asked,traceLink)}));const baselineScenario=one.change===
"edited"&&one.baselineRecord?.scenario||scenario;const candidateViews=viewsOf("candidate",candidate,scenario);const evidence=(0,scenario_status.X1)(one);return{...placeOf(one,view),notes:[one.note,one.
change==="edited"&&"Its input changed, so the two sides are not compared.",one.baselineRecord?.passes_before_rescoring!==void 0&&`The baseline was scored again with today's checks and judge. With its \
own, ${one.baselineRecord.passes_before_rescoring} of its trials had passed.`,preference&&`${PREFERENCES[preference.winner]} ${preference.reason??""}`].filter(note=>!!note),expectations:expectations(scenario),
trials:[...viewsOf("baseline",baseline,baselineScenario),...candidateViews],evidence:evidence&&candidateViews[candidate.indexOf(evidence)]?.key,conversations}}function placeOf({record:{scenario},change},view){
const gone=change==="removed";return{place:`${scenario.file}:${scenario.line}`,link:gone?void 0:(0,compose_view.RF)(view,scenario.file,scenario.line)}}function commandOf({record,change,exempt},{suite},build){
const{id:id2}=record.scenario;return change!=="removed"&&exempt!=="draft"&&(0,command.Xj)(id2)?build(suite,[id2]):void 0}const inTurn=turn=>turn===void 0?"":` in turn ${turn+1}`;const checkText=({type,
any_of,not,turn})=>`${not?"not ":""}${type} ${any_of.map(value=>JSON.stringify(value)).join(" or ")}${inTurn(turn)}`;const callText=({name,args,turn})=>`${name}${args?` ${JSON.stringify(args)}`:""}${inTurn(
turn)}`;function expectations(scenario){const{history=[],turns,match,rubric,metadata}=scenario;const mark=rubric?.pass_mark===void 0?"":`, pass mark ${(0,base_text.KN)(rubric.pass_mark)}`;const all=[[
"Earlier messages",history.map(({role,content})=>`${role}: ${content}`)],["Setup",scenario.setup===void 0?[]:[(0,base_json.e1)(scenario.setup)]],["Simulated user's goal",scenario.actor&&[scenario.actor.
goal]],...turns.map(({expected},at)=>[`Expected${turns.length>1?inTurn(at):""}${match?` (${match})`:""}`,expected&&[expected.map(shortened).join("\nor: ")]]),["Checks",scenario.checks?.map(checkText)],
["Assertions",scenario.assertions],["Expected calls",scenario.expected_trajectory?.some(({args})=>args)?scenario.expected_trajectory.map(callText):[]],["Expected state",scenario.expected_state===void 0?
[]:[(0,base_json.e1)(scenario.expected_state)]],["Forbidden tools",scenario.forbidden_tools&&[scenario.forbidden_tools.join(", ")]],[`Rubric${mark}`,rubric&&[rubric.id??rubric.text??""]],["Reference c\
ontext",scenario.reference_context],["Metadata",[Object.entries(metadata).map(([key,value])=>`${key}: ${shortened(value)}`).join(" \xB7 ")]]];return all.flatMap(([label,texts=[]])=>{return texts.some(
Boolean)?[[label,shortened(texts.join("\n"))]]:[]})};const MAX_DETAIL_LENGTH=4e7;const CHUNK_LENGTH=1<<20;const SIDE_LABELS=["the baseline","this run"];const EXPLORER=(0,markup.P)`<section id="scenarios" aria-label="Scenarios">
<noscript><p>The list of scenarios needs JavaScript.</p></noscript>
<div class="toolbar"><input id="search" type="search" aria-label="Search" placeholder="Search ids, messages, calls, reasons ( / )"><div id="menus" role="group" aria-label="Filters"></div><div id="chips" role="group" aria-label="Categories"></div><div id="causes" role="group" aria-label="Causes"></div></div>
<div class="card explorer"><div class="list">
<div class="row head"><span id="count" role="status"></span><span class="baseline">Baseline</span><span>This run</span></div>
<div id="grid" role="listbox" tabindex="0" aria-label="Scenarios. Up and down choose a scenario, left and right a trial, and Enter goes to it."><div id="rows"></div></div>
<p class="legend"><span><i class="cell p"></i>passed</span><span><i class="cell f"></i>failed</span><span><i class="cell e"></i>agent error</span><span><i class="cell u"></i>unmeasured</span></p></div>
<article id="detail" tabindex="0" aria-label="The chosen scenario"></article></div></section>`;const embedded=value=>JSON.stringify(value).replaceAll("<","\\u003c");function*renderHtml(decided,context={}){
const{verdict,build}=(0,compose_view.uN)(decided,context);const view={...context,reportUrl:void 0,suites:Infinity,rows:50,excerpts:0,text:500,background:true};const scenarios=verdict.suites.flatMap(suite=>(0,
scenario_status.ad)(suite).map(one=>({...one,suite}))).sort(scenario_status.G5);const index=indexOf(verdict,scenarios);const lineup=context.lineup??((0,models_lineup.dT)(verdict)?(0,models_lineup.$2)(
[verdict],SIDE_LABELS):void 0);const hasHistory2=index.rows.some(({history})=>history);yield(0,html_frame.qd)((0,report_document.wh)((0,headline.Pl)(verdict)),factsOf(verdict),[lineup&&(0,models.modelsSection)(
lineup),verdictSection(verdict,view),scenarios.length>0&&EXPLORER,hasHistory2&&(0,markup.P)`<section id="health" class="panels" aria-label="History on main"></section>`,(0,report.md)(verdict).map(suite=>metricsSection(
suite,verdict,view))]);let chunk=`<script type="application/json" id="index">${embedded(index)}<\/script>
<script type="application/jsonl" id="details">`;let spent=0;for(const{scenario,category,suite}of scenarios){const brief=spent>=MAX_DETAIL_LENGTH&&category==="passing";const detail=brief?placeOf(scenario,
view):detailOf(scenario,suite,view,spent<MAX_DETAIL_LENGTH);const line=`${embedded({...detail,command:build&&commandOf(scenario,suite,build)})}
`;spent+=line.length;chunk+=line;if(chunk.length<CHUNK_LENGTH)continue;yield chunk;chunk=""}yield`${chunk}<\/script>
${(0,html_frame.N7)()}`}function verdictSection(verdict,view){const suites=(0,report.md)(verdict).map(suite=>{const title=verdict.suites.length>1?[(0,report.z0)(suite,verdict)]:[];const words=(0,blocks.
B)([...title,...(0,report.FG)(suite,view),...(0,report.S8)(suite,view)]);return(0,markup.P)`<div class="suite">${words}${tiles(suite)}${(0,blocks.B)([...(0,compose_metrics.z8)(suite),(0,notices.aH)(suite,
verdict.result,view)])}</div>`});const measured=verdict.suites.some(({metrics:metrics2})=>metrics2.pass_rate!==null);return(0,markup.P)`<section id="verdict" class="card ${verdict.verdict}">${(0,blocks.
B)((0,report.zs)(verdict,view))}${suites}${measured&&(0,html_frame.Qb)(html_frame._.trial,html_frame._.points,html_frame._.noiseFloor)}</section>`}function tiles(suite){if(suite.metrics.pass_rate===null)
return"";const tile=(measure,meaning="")=>{if(measure.candidate.value===null)return"";const[baseline,candidate,,noise]=measures.h5(measure);const unit=measure.unit===measures.XM?" points":"";const beside=[
typeof measure.baseline?.value==="number"&&`was ${baseline}`,noise&&`noise floor ${noise}${unit}`];return(0,markup.P)`<div><dt>${(0,blocks.m)(measure.label)}</dt><dd><b>${candidate}</b> <span>${beside.
filter(Boolean).join(" \xB7 ")}</span> <span>${meaning}</span></dd></div>`};const all=[tile(measures.sc(suite),"The share of trials that passed."),measures.Ll(suite).map(measure=>tile(measure,"The sha\
re of scenarios that passed every time.")),tile(measures.ZK(suite,"p95"),"95 in 100 trials took no longer."),measures.XD(suite).map(measure=>tile(measure)),preferenceTile(suite)];return(0,markup.P)`<dl class="tiles">${all}</dl>`}
function preferenceTile({comparison}){const{win_rate=null,wins,losses,ties}=comparison?.pairwise??{};if(win_rate===null)return"";return(0,markup.P)`<div><dt>Win rate against the baseline</dt><dd><b>${(0,
base_text.KN)(win_rate)}</b> <span>${wins} won · ${losses} lost · ${ties} tied</span> <span>How often the judge preferred this run's reply.</span></dd></div>`}function metricsSection(suite,verdict,view){
if(suite.metrics.pass_rate===null)return"";const breakdowns=(0,compose_metrics.hs)(suite,view);const notes=(0,notices.IW)(suite,view);const panels=[ratesPanel(suite,view),latencyPanel(suite,view),costPanel(
suite,view),trendPanel(suite,verdict),breakdowns.length>0&&panel("Breakdown","",(0,blocks.B)(breakdowns),"half"),notes.length>0&&panel("Worth knowing","",(0,blocks.B)(notes),"half")];const whose=verdict.
suites.length>1&&[" of ",(0,blocks.m)({text:suite.suite.name})];return(0,markup.P)`<section><h2>Metrics${whose}</h2><div class="panels">${panels}</div></section>`}const panel=(title,about,body,size="")=>(0,
markup.P)`<div class="card ${size}"><h3>${title}</h3>${about&&(0,markup.P)`<p class="footnote">${about}</p>`}${body}</div>`;function ratesPanel(suite,view){const{metrics:metrics2,comparison}=suite;const all=[
measures.sc(suite),...measures.Zi(suite),...measures.Ol(suite)];const interval=comparison?` The pass rate changed by ${(0,compose_metrics.Bt)(comparison)} points (95% interval).`:"";const passK=Object.
entries(metrics2.pass_k).map(([k,rate])=>`pass^${k} ${(0,base_text.KN)(rate)}`);return panel("Pass rates",`A band spans the lowest and the highest run.${interval}`,[(0,charts.VX)(all,(0,compose_view.r_)(
suite,view),(0,charts.S3)(all.flatMap(charts.yL))),(0,markup.P)`<p class="footnote">${passK.join(" \xB7 ")}</p>`,(0,html_frame.Qb)(html_frame._.passK,html_frame._.points,html_frame._.noiseFloor)])}function latencyPanel(suite,view){
const ranks=["p50","p90","p95","p99"].map(rank=>measures.ZK(suite,rank));const all=[...ranks.filter(measures.qE),...measures.wk(suite)];if(all.length===0)return"";const about="Over all turns of a tria\
l. The bars show how the trials are spread; the last includes slower ones.";const axis=(0,charts.Oh)(0,Math.max(...all.flatMap(charts.yL),suite.metrics.latency_ms?.p99??0)*1.05,6);return panel("Latenc\
y",about,[(0,charts.VX)(all,(0,compose_view.r_)(suite,view),axis,(0,charts.zU)(suite,axis)),(0,html_frame.Qb)(html_frame._.p95,html_frame._.percentiles)])}function costPanel(suite,view){const all=measures.
XD(suite);return all.some(measures.qE)?panel("Tokens and cost","A band is as wide as the noise floor, which is the highest run minus the lowest.",(0,charts.VX)(all,(0,compose_view.r_)(suite,view))):panel(
"Tokens and cost","Unknown: not every reply reported them.","")}function trendPanel({suite,history},{result}){if(result.only||result.partial||result.shard)return"";const points=result.purpose==="basel\
ine"?history:[...history,(0,metrics.I)(result,suite)];if(points.length<2)return"";const about=points.some((_,at)=>(0,compose_metrics.oy)(points,at).length>0)?"D marks a change of dataset and J one of \
judge: the two sides of it do not measure the same thing.":"";return panel("Trend over recent baselines",about,(0,markup.P)`<div class="trends">${(0,charts.nb)(points)}</div>`)}function factsOf({result}){
return[`${new Date(result.created_at).toISOString().slice(0,16).replace("T"," ")} UTC`,...result.branch?[result.branch]:[],...Object.entries(result.tags).filter(([key])=>!key.startsWith("thrice.")).map(
([key,value])=>`${key}=${value}`)]}})};
