export const id = 7003;
export const ids = [7003];
export const modules = {

/***/ 77003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _model_tool_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64649);

const command = (0,_model_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .toolCommand */ .WQ)('generate', '--template expected-from-context', {
    ..._model_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldFlag */ .BO,
    ..._model_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .fromFlag */ .dB,
    all: { help: 'Replace the values that are there too, as `--only` does. By default, only empty ones are filled.' },
});


/***/ })

};
