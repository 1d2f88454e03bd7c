export const id = 9218;
export const ids = [9218];
export const modules = {

/***/ 89218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   protocolAt: () => (/* binding */ protocolAt),
/* harmony export */   withAdvice: () => (/* binding */ withAdvice)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31828);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19568);



const PATHS = [
    [/\/chat\/completions$|\/v1\/?$/, 'openai-chat'],
    [/\/responses$/, 'openai-responses'],
    [/\/v1\/messages$/, 'anthropic'],
    [/\/invocations$/, 'agentcore'],
    [/\/api\/chat$/, 'ai-sdk'],
    [/\/run_sse$/, 'adk'],
    [/\/agent(-card)?\.json$/, 'a2a'],
];
function protocolAt(endpoint) {
    const { pathname } = new URL(endpoint);
    return PATHS.find(([pattern]) => pattern.test(pathname))?.[1];
}
/** Adds what can be told from a refusal of the default request, by an endpoint that has not yet given any answer. */
function withAdvice(error, { protocol, request, endpoint = '' }) {
    const { kind, message, details } = error;
    if (protocol !== 'json' || request !== undefined || ![400, 404, 406, 422].includes(details.status ?? 0))
        return error;
    // Every scenario would lack the same fields.
    const fields = missingFields(message);
    if (fields)
        return new _suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .Misfit */ .$({ kind: 'setup', message, details }, fields);
    const suggestion = { protocol: protocolAt(endpoint) };
    if (!suggestion.protocol)
        return error;
    // This may be about the one scenario, so it stays a failed trial, of which only the message is kept.
    const hint = kind === 'failed' ? `(If every trial fails, try ${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .describeSuggestion */ .G)(suggestion)}.) ` : '';
    return new _suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .Misfit */ .$({ kind, message: hint + message, details }, suggestion);
}
/** FastAPI lists the fields that a body lacks. */
function missingFields(message) {
    const names = (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(message.slice(message.indexOf('{')))).detail).flatMap(({ type, loc }) => {
        const [place, name, deeper] = Array.isArray(loc) ? loc : [];
        return place === 'body' && deeper === undefined && (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(type)?.includes('missing') ? ((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(name) ?? []) : [];
    });
    if (names.length === 0)
        return undefined;
    if (names.includes('threadId') && names.includes('runId'))
        return { protocol: 'ag-ui' };
    if (names.some((name) => /^new_?message$/i.test(name)))
        return { protocol: 'adk' };
    const request = Object.fromEntries(names.map((name) => [name, placeholderFor(name)]));
    return { request: Object.values(request).includes('{{input}}') ? request : { input: '{{input}}', ...request } };
}
function placeholderFor(field) {
    if (/id$|session|thread|user$/i.test(field))
        return '{{session_id}}';
    return /history/i.test(field) ? '{{history}}' : '{{input}}';
}


/***/ }),

/***/ 19568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ Misfit),
/* harmony export */   G: () => (/* binding */ describeSuggestion)
/* harmony export */ });
/* harmony import */ var _http_call_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63249);

/** An error that knows which settings would mend it. */
class Misfit extends _http_call_error_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .R {
    suggestion;
    constructor({ kind, message, details }, suggestion) {
        super(kind, message, { ...details, remedy: `Try ${describeSuggestion(suggestion)}.` });
        this.suggestion = suggestion;
    }
}
/** As YAML that can be pasted into the config. */
function describeSuggestion({ protocol, ...mappings }) {
    const scalar = (value) => (/^[a-z_][\w.-]*$/i.test(String(value)) ? value : JSON.stringify(value));
    const lines = Object.entries(mappings).map(([key, mapping]) => {
        const pairs = Object.entries(mapping).map(([name, value]) => `${scalar(name)}: ${scalar(value)}`);
        return `${key}: { ${pairs.join(', ')} }`;
    });
    return [...(protocol ? [`protocol: ${protocol}`] : []), ...lines].map((line) => `\`${line}\``).join(' and ');
}


/***/ })

};
