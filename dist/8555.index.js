export const id=8555;export const ids=[8555];export const modules={8555:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{CD:()=>attempt,TR:()=>refuse,
X3:()=>limitRows,Z2:()=>refuseNesting,Z7:()=>limitBytes,ah:()=>guard,x:()=>rowsOrProblems,zq:()=>unguard});var _base_error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(89039);var _base_limits_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
58369);var _base_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(40766);const SPLIT="Split it into several datasets.";const FORMULA=/^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;const NUMBER=/^'*-\d+(\.\d+)?$/;
function refuse(message,remedy,line){throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__.dz({message,remedy,line})}function attempt(step,report){try{return step()}catch(error){if(!(error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_0__.
dz))throw error;error.problems.forEach(report);return void 0}}async function rowsOrProblems(parse){try{return await parse()}catch(error){if(!(error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_0__.
dz))throw error;return{format:"jsonl",rows:[],problems:error.problems}}}function limitRows(rows){if(rows>_base_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.scenarios)refuse(`The dataset has more than ${(0,
_base_text_js__WEBPACK_IMPORTED_MODULE_2__.U9)(_base_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.scenarios,"row")}.`,SPLIT)}function limitBytes(bytes){if(bytes>_base_limits_js__WEBPACK_IMPORTED_MODULE_1__.
b.datasetBytes)refuse(`The dataset holds more than ${_base_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.datasetBytes/2**20} MB.`,SPLIT)}function refuseNesting(line){refuse(`The data nests more than ${_base_limits_js__WEBPACK_IMPORTED_MODULE_1__.
b.nesting} levels deep.`,"Flatten it.",line)}const isRisky=text=>FORMULA.test(text)&&!NUMBER.test(text);const guard=text=>isRisky(text)?`'${text}`:text;const unguard=cell=>cell.startsWith("'")&&isRisky(
cell)?cell.slice(1):cell})};
