export const id = 1321;
export const ids = [1321];
export const modules = {

/***/ 51321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _model_tool_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64649);

const command = (0,_model_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .toolCommand */ .WQ)('augment', '--template paraphrase --where satisfies=C-3 --count 6', {
    ..._model_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldFlag */ .BO,
    count: { value: 'N', help: 'How many variants to draft in all. By default, one for each of up to 50 rows.' },
});


/***/ })

};
