export const id=5242;export const ids=[5242];export const modules={75242:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{QH:()=>annotateInLog,
R$:()=>SUMMARY_BYTES,Sy:()=>writeSummary,cv:()=>say,failStep:()=>failStep,uH:()=>_actions_core__WEBPACK_IMPORTED_MODULE_1__.uH});var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);var _actions_core__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(91659);
var _base_error_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(89039);var _base_text_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(40766);const SUMMARY_BYTES=1024*1024;const MAX_OF_A_LEVEL=8;
const COMMANDS={failure:_actions_core__WEBPACK_IMPORTED_MODULE_1__.z3,warning:_actions_core__WEBPACK_IMPORTED_MODULE_1__.$e,notice:_actions_core__WEBPACK_IMPORTED_MODULE_1__.lm};function say({shell},level,message,place){
const safe=text=>(0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__.g$)(shell.secrets.redactOutput(text));COMMANDS[level](safe(message),{title:safe(place?.title??"Thrice"),file:place?.path,startLine:place?.
line})}function annotateInLog(job,annotations){for(const level of["failure","warning","notice"]){const shown=annotations.filter(annotation=>annotation.level===level).slice(0,MAX_OF_A_LEVEL);for(const annotation of shown)
say(job,level,annotation.message,annotation)}}async function writeSummary({shell},markdown){if(shell.env.GITHUB_STEP_SUMMARY)await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)(shell.env.
GITHUB_STEP_SUMMARY,markdown)}function failStep(job,error){_actions_core__WEBPACK_IMPORTED_MODULE_1__.uH("verdict","unmeasured");if(job.shell.signal.aborted)say(job,"failure","The run was cancelled, s\
o there is no verdict.");else if(error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_2__.dz)say(job,"failure",error.message);else say(job,"failure",`This is a bug in Thrice; please report it. ${error?.
stack??error}`)}})};
