export const id=1853;export const ids=[1853];export const modules={44234:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{HOOK_TRACE_ID:()=>HOOK_TRACE_ID,LocalEndpoint:()=>LocalEndpoint,leaseOf:()=>leaseOf,processIdOf:()=>processIdOf});var _base_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
23659);var _base_v8_flags_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(56481);var _endpoint_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78521);const HOOK_TRACE_ID="f".repeat(32);const leaseOf=session=>session.
state.lease;const processIdOf=session=>leaseOf(session)?.processId??session.id;class LocalEndpoint extends _endpoint_js__WEBPACK_IMPORTED_MODULE_2__.yI{agent;paths;constructor(agent,paths,ctx){super(new URL(
"local:"),void 0,{},{send:()=>Promise.reject(new Error("Nothing is sent."))},ctx);this.agent=agent;this.paths=paths;(0,_base_v8_flags_js__WEBPACK_IMPORTED_MODULE_1__.w)()}async call(turn,{body=null}){
turn.session.sentAt=performance.now();const reply=await this.agent.call(body,turn,this.paths);turn.session.endedAt=performance.now();return{status:200,contentType:"application/json",text:"",json:(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__.
Gv)(reply)?reply:{output:reply}}}}})};
