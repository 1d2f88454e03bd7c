export const id=4595;export const ids=[4595];export const modules={14595:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{command:()=>command});var _gate_decide_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(12761);var _baseline_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(41583);var _command_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
3567);var _flags_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(95377);var _output_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(96657);const command=(0,_command_js__WEBPACK_IMPORTED_MODULE_4__.
N)({usage:"[RESULT]",example:"thrice report --html report.html\nthrice report github:main\nthrice report pr.json --baseline main.json --markdown comment.md",arity:[0,1],flags:{baseline:{value:"REF",help:"\
Compare with this result file, run's id or `key=value` tag instead."},config:_flags_js__WEBPACK_IMPORTED_MODULE_2__.KB.config,..._output_js__WEBPACK_IMPORTED_MODULE_3__.Xo},async run([reference="lates\
t"],flags,shell){await(0,_output_js__WEBPACK_IMPORTED_MODULE_3__.yr)(flags,{results:[reference,flags.baseline]},shell);const{baseline,out}=flags;if(baseline===void 0)return(0,_output_js__WEBPACK_IMPORTED_MODULE_3__.
Ep)((0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__.LD)(await(0,_baseline_js__WEBPACK_IMPORTED_MODULE_1__.eT)(reference,shell)),flags,shell);const config=await(0,_flags_js__WEBPACK_IMPORTED_MODULE_2__.
DU)([],flags,shell,{lenient:true});return(0,_output_js__WEBPACK_IMPORTED_MODULE_3__.Ep)((0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__.LD)(await(0,_baseline_js__WEBPACK_IMPORTED_MODULE_1__.hR)({baseline,
candidate:reference,out},config,shell)),flags,shell)}})})};
