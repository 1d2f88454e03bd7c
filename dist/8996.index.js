export const id=8996;export const ids=[8996];export const modules={44234:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{LocalEndpoint:()=>LocalEndpoint});var _base_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(23659);var _endpoint_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(78521);
class LocalEndpoint extends _endpoint_js__WEBPACK_IMPORTED_MODULE_1__.yI{agent;constructor(agent,ctx){super(new URL("local:"),void 0,{},{send:()=>Promise.reject(new Error("Nothing is sent."))},ctx);this.
agent=agent}async call(turn,{body=null}){turn.session.sentAt=performance.now();const reply=await this.agent.call(body,turn);turn.session.endedAt=performance.now();return{status:200,contentType:"applic\
ation/json",text:"",json:(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__.Gv)(reply)?reply:{output:reply}}}}})};
