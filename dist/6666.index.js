export const id = 6666;
export const ids = [6666];
export const modules = {

/***/ 76666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _model_tool_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64649);

const command = (0,_model_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .toolCommand */ .WQ)('modify', '--field input --template proofread', _model_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldFlag */ .BO);


/***/ })

};
