export const id = 8856;
export const ids = [8856];
export const modules = {

/***/ 8856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _model_tool_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64649);

const command = (0,_model_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .toolCommand */ .WQ)('review', '--template clarity', {
    ..._model_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .fromFlag */ .dB,
    name: { value: 'NAME', help: "Names the notes NAME_score and NAME_reason. By default, the template's name." },
    scale: { value: 'SCALE', help: '`1-5`, `pass/fail`, `high/medium/low`, or any other range or labels.' },
});


/***/ })

};
