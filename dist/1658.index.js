export const id=1658;export const ids=[1658,4234];export const modules={31658:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{publish:()=>publish,publishOutcome:()=>publishOutcome});var _base_error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(89039);var _base_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
40766);var _github_client_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(96584);var _github_identity_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(77369);var _github_pull_request_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
52524);var _report_annotations_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(856);var _report_headline_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(14512);var _report_markdown_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
54285);var _report_summary_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(57994);var _report_terminal_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(24234);var _shell_shell_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
90356);var _job_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(6161);var _runner_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(75242);var _uploads_js__WEBPACK_IMPORTED_MODULE_13__=__webpack_require__(
40618);var _workflow_run_js__WEBPACK_IMPORTED_MODULE_14__=__webpack_require__(48545);const ADVISORY="> Reported by the pull request's own run, whose code can change what it measures. Treat it as advic\
e.\n\n";async function publishOutcome(job,{verdict,warnings,unsaved}){const{shell,event}=job;const{result}=verdict;(0,_runner_js__WEBPACK_IMPORTED_MODULE_12__.uH)("result-file",await(0,_uploads_js__WEBPACK_IMPORTED_MODULE_13__.
writeResultFile)(job,result));if(result.shard&&result.faults.length===0)return handOverShard(job,result);for(const[name,value]of Object.entries((0,_report_summary_js__WEBPACK_IMPORTED_MODULE_8__.outputsOf)(
verdict)))(0,_runner_js__WEBPACK_IMPORTED_MODULE_12__.uH)(name,value);const blobUrl=`${_workflow_run_js__WEBPACK_IMPORTED_MODULE_14__.Ek}/blob/${event.commit}`;const links={blobUrl,pullRequest:event.proposal?.
pull!==void 0,trusted:true};const context={...links,reportUrl:await(0,_uploads_js__WEBPACK_IMPORTED_MODULE_13__.uploadReportAndResult)(job,verdict,links)};shell.print((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_9__.
renderTerminal)(verdict,{colour:!shell.env.NO_COLOR,width:shell.width}));const summary=(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__.renderMarkdown)(verdict,{...context,maxBytes:_runner_js__WEBPACK_IMPORTED_MODULE_12__.
R$});await(0,_runner_js__WEBPACK_IMPORTED_MODULE_12__.Sy)(job,shell.secrets.redactOutput(summary)).catch(error=>(0,_runner_js__WEBPACK_IMPORTED_MODULE_12__.cv)(job,"warning",(0,_base_error_js__WEBPACK_IMPORTED_MODULE_0__.
bD)(error)));const head=result.shard?void 0:event.proposal?.head;const pulls=event.proposal?.pull===void 0?[]:[event.proposal.pull];const annotations=[...(0,_report_annotations_js__WEBPACK_IMPORTED_MODULE_5__.
I)(verdict),...warnings.map(asWarning)];const publication={verdict,context,annotations,pulls,key:job.key,attempt:_workflow_run_js__WEBPACK_IMPORTED_MODULE_14__.CD};const isChecked=head&&(await publish(
job,{...publication,head})).checked;if(!isChecked)(0,_runner_js__WEBPACK_IMPORTED_MODULE_12__.QH)(job,annotations);if(verdict.verdict!=="pass")(0,_runner_js__WEBPACK_IMPORTED_MODULE_12__.cv)(job,"fail\
ure",(0,_report_headline_js__WEBPACK_IMPORTED_MODULE_6__.Pl)(verdict));for(const message of unsaved)(0,_runner_js__WEBPACK_IMPORTED_MODULE_12__.cv)(job,"failure",`The baseline was not saved. ${message}`);
return _shell_shell_js__WEBPACK_IMPORTED_MODULE_10__.ai[verdict.verdict]}async function handOverShard(job,result){(0,_runner_js__WEBPACK_IMPORTED_MODULE_12__.uH)("verdict","unmeasured");const faults=result.
suites.flatMap(suite=>suite.faults).map(_base_error_js__WEBPACK_IMPORTED_MODULE_0__.BJ);const problems=[...faults,...await(0,_uploads_js__WEBPACK_IMPORTED_MODULE_13__.saveShard)(job,result)];for(const message of problems)
(0,_runner_js__WEBPACK_IMPORTED_MODULE_12__.cv)(job,"failure",message);job.shell.log(`Shard ${result.shard?.index}/${result.shard?.total} has no verdict of its own. The job with \`mode: report\` gives i\
t: make that the required check.`);return problems.length>0?2:0}async function publish(job,publication){const{verdict,context,head,key,attempt,advisory}=publication;const preface=advisory?ADVISORY:"";
const{secrets}=job.shell;const render=bytes=>preface+secrets.redactOutput((0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__.renderMarkdown)(verdict,{...context,maxBytes:bytes-Buffer.byteLength(preface)}));
const comment=async()=>{const github=await(0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_14__.$V)(job);const[variant,markdown]=[(0,_job_js__WEBPACK_IMPORTED_MODULE_11__.Bp)(verdict.result),render(_github_pull_request_js__WEBPACK_IMPORTED_MODULE_4__.
GJ)];for(const pull of publication.pulls){const posted=await(0,_github_pull_request_js__WEBPACK_IMPORTED_MODULE_4__.Gy)(github,{pull,head,key,variant,attempt,markdown});if(!posted)job.shell.log("The p\
ull request has a newer commit, so the comment is left to its run.")}};const check=async()=>(0,_github_pull_request_js__WEBPACK_IMPORTED_MODULE_4__.fb)(await(0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_14__.
$V)(job),{name:`${advisory?"Advisory ":""}${checkNameOf(verdict.result)}`,head,passed:verdict.verdict==="pass",title:secrets.redactOutput((0,_report_headline_js__WEBPACK_IMPORTED_MODULE_6__.Pl)(verdict)),
summary:render(_github_pull_request_js__WEBPACK_IMPORTED_MODULE_4__.JX),annotations:secrets.redactRecord(publication.annotations)});const[commented,checked]=await Promise.allSettled([comment().catch((0,
_github_client_js__WEBPACK_IMPORTED_MODULE_2__.WE)("post the comment","pull-requests: write")),check().catch((0,_github_client_js__WEBPACK_IMPORTED_MODULE_2__.WE)("create the check run","checks: write"))]);
const errors=[commented,checked].flatMap(post=>post.status==="rejected"?[post.reason]:[]);const readOnly=error=>error instanceof _github_client_js__WEBPACK_IMPORTED_MODULE_2__.cw&&job.event.proposal?.
untrusted==="fork";if(errors.some(readOnly))(0,_runner_js__WEBPACK_IMPORTED_MODULE_12__.cv)(job,"notice","A fork's token cannot comment or create a check. The report is in the job summary.");for(const error of errors.
filter(one=>!readOnly(one)))(0,_runner_js__WEBPACK_IMPORTED_MODULE_12__.cv)(job,"warning",(0,_base_error_js__WEBPACK_IMPORTED_MODULE_0__.bD)(error));return{checked:checked.status==="fulfilled",commented:commented.
status==="fulfilled"}}function checkNameOf({suite_names:suites,tags}){const subject=suites.length===1?suites[0]:tags[_github_identity_js__WEBPACK_IMPORTED_MODULE_3__.gp.job];return(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.
g$)(subject?`Thrice: ${subject}`:"Thrice: set-up")}function asWarning({file,line,message,remedy}){const text=(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.$Q)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.
g$)((0,_base_error_js__WEBPACK_IMPORTED_MODULE_0__.BJ)({message,remedy})),2e3);return{path:file,line,level:"warning",title:"Dataset",message:text}}}),52524:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{GJ:()=>COMMENT_BYTES,Gy:()=>postComment,JX:()=>CHECK_BYTES,co:()=>pullsAt,fb:()=>postCheck});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _base_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(40766);var _client_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
96584);const COMMENT_BYTES=64800;const ACTIONS_BOT="github-actions[bot]";const CHECK_BYTES=65535;const BATCH=50;const MAX_ANNOTATIONS=200;async function pullsAt({api,repo},label,sha,repositoryId){const pulls=await api.
paginate(api.pulls.list,{...repo,state:"open",head:label,per_page:100}).catch((0,_client_js__WEBPACK_IMPORTED_MODULE_2__.WE)("find the pull request","pull-requests: write"));return pulls.filter(({head})=>head.
sha===sha&&head.repo?.id===repositoryId).map(({number})=>number)}async function postComment(github,{pull,head,key,variant,attempt,markdown}){const{api,repo}=github;const marker=`<!-- thrice:${key} -->`;
const[owner,round]=[`<!-- variant:${variant} `,`round:${head}-${attempt} -->`];const body=`${marker}
${markdown}

${owner}${round}`;const isOwn=({footer})=>footer.includes(owner);const update=comment_id=>api.issues.updateComment({...repo,comment_id,body});const marked=await findComments(github,pull,marker);const existing=(marked.
find(isOwn)??marked.find(({footer})=>!footer.includes(round)))?.id;const{data:now}=await api.pulls.get({...repo,pull_number:pull});if(now.head.sha!==head)return false;if(existing!==void 0&&await update(
existing).catch(_client_js__WEBPACK_IMPORTED_MODULE_2__.QY))return true;await(0,_client_js__WEBPACK_IMPORTED_MODULE_2__.Fq)(github,async once=>(await api.issues.createComment({...repo,issue_number:pull,
body,...once})).data.id,async()=>(await findComments(github,pull,marker)).find(isOwn)?.id);return true}async function findComments({api,repo},pull,marker){const comments=await api.paginate(api.issues.
listComments,{...repo,issue_number:pull,per_page:100});const marked=comments.filter(({body})=>body?.startsWith(marker));const by=login=>marked.filter(({user})=>user?.login===login).map(({id:id2,body=""})=>({
id:id2,footer:body.slice(body.trimEnd().lastIndexOf("\n"))}));if(marked.length===0||by(ACTIONS_BOT).length>0)return by(ACTIONS_BOT);return by((await api.graphql("{ viewer { login } }")).viewer.login)}
async function postCheck(github,check){const{api,repo}=github;const name=(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.$Q)(check.name,200);const external_id=(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.
randomUUID)();const placed=check.annotations.filter(({path})=>path);const annotations=placed.slice(0,MAX_ANNOTATIONS).map(({path="",line=1,level,title,message})=>({path,start_line:line,end_line:line,annotation_level:level,
title,message}));const outputFrom=start=>({title:(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.$Q)(check.title,255),summary:check.summary,annotations:annotations.slice(start,start+BATCH)});const find=async()=>{
const query={...repo,ref:check.head,check_name:name,filter:"all",per_page:100};return(await api.checks.listForRef(query)).data.check_runs.find(run=>run.external_id===external_id)};const conclusion=check.
passed?"success":"failure";const fields={...repo,name,head_sha:check.head,external_id,conclusion,output:outputFrom(0)};const check_run_id=await(0,_client_js__WEBPACK_IMPORTED_MODULE_2__.Fq)(github,async once=>(await api.
checks.create({...fields,...once})).data.id,async()=>(await find())?.id);for(let sent=BATCH;sent<annotations.length;sent+=BATCH){await(0,_client_js__WEBPACK_IMPORTED_MODULE_2__.Fq)(github,once=>api.checks.
update({...repo,check_run_id,output:outputFrom(sent),...once}),async()=>((await find())?.output.annotations_count??0)>sent||void 0)}}}),856:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>annotationsOf});var _base_error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(89039);var _base_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
40766);var _command_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(20075);var _compose_agent_changes_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(70696);var _scenario_status_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
99977);const LEVELS=["failure","warning","notice"];function annotationsOf(verdict){const annotations=[...verdict.doubts.map(doubt=>forFinding("Could not measure",doubt)),...(0,_command_js__WEBPACK_IMPORTED_MODULE_2__.
lZ)(verdict).verdict.suites.flatMap(one=>{const file=one.suite.dataset.path;return[...(0,_compose_agent_changes_js__WEBPACK_IMPORTED_MODULE_3__.R6)(one),...one.blockers.map(blocker=>forFinding(`${one.
suite.name} failed`,{file,...blocker})),...one.doubts.map(doubt=>forFinding(`Could not measure ${one.suite.name}`,{file,...doubt})),...(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_4__.ad)(one).filter(
({scenario,category})=>(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_4__.QP)(scenario)&&category!=="newly passing").map(forScenario)]})];return LEVELS.flatMap(level=>annotations.filter(annotation=>annotation.
level===level)).map(one=>({...one,title:(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.$Q)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.g$)(one.title),255),message:(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.
g$)(one.message)}))}function forFinding(title,finding){const shortened={message:(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.$Q)(finding.message,1e3),remedy:finding.remedy&&(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.
$Q)(finding.remedy,1e3)};const{file,line,message,remedy}=(0,_command_js__WEBPACK_IMPORTED_MODULE_2__.p)({...finding,...shortened});const place=file===void 0?{}:{path:file,line:line||1};return{...place,
level:"failure",title,message:(0,_base_error_js__WEBPACK_IMPORTED_MODULE_0__.BJ)({message,remedy})}}function forScenario({scenario,category}){const{id:id2,file,line,must_pass}=scenario.record.scenario;
return{path:file,line:line||1,level:scenario.blocking?"failure":_scenario_status_js__WEBPACK_IMPORTED_MODULE_4__.R6[category]==="info"?"notice":"warning",title:`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.
$Q)(id2,200)}: ${category}${must_pass?" (must-pass)":""}`,message:(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__.$Q)((0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_4__._Z)(scenario),2e3)}}}),54285:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{COMMENT_BYTES:()=>COMMENT_BYTES,drawMarkdown:()=>drawMarkdown,inline:()=>inline,renderMarkdown:()=>renderMarkdown});
var _base_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(40766);var _compose_report_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(27189);var _document_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
48101);const EMOJI={pass:"\u2705",fail:"\u274C",unmeasured:"\u2754",warning:"\u26A0\uFE0F",info:"\u2139\uFE0F"};const ZERO_WIDTH_SPACE="\u200B";const LINKABLE=/@|#(?=\d|$)|\bGH-(?=\d)|www(?=\.)|:(?=\/\/|[\w+-]{1,60}:)/gi;
const DETAIL_LEVELS=[{suites:50,rows:25,excerpts:3,text:160,background:true},{suites:30,rows:10,excerpts:1,text:120,background:true},{suites:20,rows:10,excerpts:1,text:100,background:false},{suites:10,
rows:5,excerpts:0,text:80,background:false},{suites:1,rows:3,excerpts:0,text:60,background:false},{suites:1,rows:1,excerpts:0,text:30,background:false},{suites:0,rows:0,excerpts:0,text:30,background:false}];
const FENCE_WIDTH=100;const ALIGNMENTS={left:"---",center:":-:",right:"--:"};const COMMENT_BYTES=65e3;function renderMarkdown(verdict,{maxBytes=COMMENT_BYTES,...context}={}){const options={mayLink:linkRule(
context,verdict)};for(const detail of DETAIL_LEVELS){const text=`${drawAll((0,_compose_report_js__WEBPACK_IMPORTED_MODULE_1__.Zz)(verdict,{...context,...detail}),options)}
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
function fenceFor(text,least){return"`".repeat((text.match(/`+/g)??[]).reduce((most,run)=>Math.max(most,run.length+1),least))}}),57994:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{outputsOf:()=>outputsOf,summarise:()=>summarise});var _gate_rule_counts_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
26836);var _result_history_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68413);var _command_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(20075);var _compose_agent_changes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
70696);var _compose_causes_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(7277);var _headline_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(14512);var _scenario_status_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
99977);var _spent_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(40858);var _why_behaviour_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(92016);var _why_causes_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
58986);var _why_report_only_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(18408);const VIEW={suites:1,rows:1,excerpts:1,text:300,background:false};const MAX_EXCERPTS=50;function summarise(decided,options){
const{verdict,build}=(0,_command_js__WEBPACK_IMPORTED_MODULE_1__.lZ)(decided,options);return{verdict:verdict.verdict,headline:(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__.Pl)(verdict),run_id:verdict.result.
id,spent:(0,_spent_js__WEBPACK_IMPORTED_MODULE_6__.I)(verdict),duration_ms:verdict.result.duration_ms??null,doubts:verdict.doubts,weakenings:verdict.weakenings,suites:verdict.suites.map(suite=>summariseSuite(
suite,build))}}function summariseSuite(one,build){const{suite,verdict,metrics,comparison,scenarios,weakenings,accepted,untested,breakdowns,health}=one;const[blockers,doubts,notes]=[one.blockers,one.doubts,
one.notes].map(list=>list.map(_command_js__WEBPACK_IMPORTED_MODULE_1__.p));const failing=(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_5__.ad)(one).filter(({scenario})=>(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_5__.
QP)(scenario));const quoted=new Set(failing.slice(0,MAX_EXCERPTS).map(({scenario})=>scenario));return{name:suite.name,verdict,commands:verdict==="pass"?void 0:{reproduce:(0,_command_js__WEBPACK_IMPORTED_MODULE_1__.
N$)(one,build).command,verify:build(suite)},...figures(metrics),...{blockers,doubts,weakenings,accepted,notes,untested,breakdowns,health},judge:suite.judge,baseline:suite.baseline.state==="used"?{state:"\
used",...suite.baseline.origin}:suite.baseline,comparison:comparison&&summariseComparison(comparison),scenarios:scenarios.map(scenario=>({...summariseScenario(scenario),...quoted.has(scenario)&&evidenceIn(
scenario,one,(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_5__.X1)(scenario))})),causes:(0,_why_causes_js__WEBPACK_IMPORTED_MODULE_8__.c)(one).map(({summary,scenarios:scenarios2,example,difference})=>({
summary,scenarios:scenarios2.map(idOf),...scenarios2[0]&&evidenceIn(scenarios2[0],one,example,difference)})),report_only:(0,_why_report_only_js__WEBPACK_IMPORTED_MODULE_9__.i)(one),agent_changes:(0,_compose_agent_changes_js__WEBPACK_IMPORTED_MODULE_2__.
zP)(one),behaviour_changes:(0,_why_behaviour_js__WEBPACK_IMPORTED_MODULE_7__.S)(one)}}function evidenceIn(scenario,suite,trial,cause){const[block]=(0,_compose_causes_js__WEBPACK_IMPORTED_MODULE_3__.Kb)(
scenario,suite,VIEW,trial,cause);const lines=block?.kind==="excerpt"?block.lines:[];return{excerpt:lines.map(([label,text,sign=" "])=>`${sign} ${label&&`${label}: `}${text}`),failures:trial&&(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_5__.
dJ)(trial)}}const idOf=({record})=>record.scenario.id;const figures=({scenarios,...metrics})=>({...metrics,scenarios_run:scenarios});function summariseComparison({baseline,candidate,sharper,...rest}){
return{...rest,sharper:sharper(),before:figures(baseline),now:figures(candidate)}}function summariseScenario(scenario){const{record,candidate,change,blocking,baseline,extra,exempt,note,replayed,first_difference,
fall}=scenario;const{id:id2,file,line,must_pass}=record.scenario;const{by,reason}=(0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_5__.rl)((0,_scenario_status_js__WEBPACK_IMPORTED_MODULE_5__.X1)(scenario))??
{};const standing={change,blocking,before:baseline,history:(0,_gate_rule_counts_js__WEBPACK_IMPORTED_MODULE_10__.dz)((0,_result_history_js__WEBPACK_IMPORTED_MODULE_0__.th)(scenario.history)),extra,exempt};
return{id:id2,file,line,must_pass,...candidate,...standing,note,replayed,first_difference,fall,by,reason}}function outputsOf({verdict,suites}){const rate=(0,_headline_js__WEBPACK_IMPORTED_MODULE_4__.b7)(
suites);const floors=suites.flatMap(({metrics})=>metrics.noise_floor??[]);const scenarios=suites.flatMap(suite=>suite.scenarios);return{verdict,"pass-rate":rate===null?"":fraction(rate),"noise-floor":floors.
length>0?fraction(Math.max(...floors)):"","newly-failing":String(scenarios.filter(_scenario_status_js__WEBPACK_IMPORTED_MODULE_5__.Kf).length),"newly-passing":String(scenarios.filter(_scenario_status_js__WEBPACK_IMPORTED_MODULE_5__.
Dh).length)}}const fraction=value=>String(Number(value.toFixed(6)))}),24234:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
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
