export const id = 883;
export const ids = [883];
export const modules = {

/***/ 24452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ protocolOf)
/* harmony export */ });
/* harmony import */ var _config_agent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26523);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31828);


/** What only that protocol's replies, or events, have. */
const MARKS = {
    'openai-chat': (value) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(value).choices).some(({ message, delta }) => message ?? delta),
    'openai-responses': (value) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(value).object === 'response' || typed(value, /^response\./),
    anthropic: (value) => (typed(value, /^message$/) && Array.isArray((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(value).content)) || typed(value, /^message_start$/),
    agentcore: (value) => typed(value, /^(agentResult|modelStreamUpdateEvent)/) || (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(value).event).contentBlockDelta,
    'ai-sdk': (value) => typed(value, /^(text-delta|start-step)$/),
    'ag-ui': (value) => typed(value, /^RUN_(STARTED|FINISHED)$/),
    a2a: (value) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(value).jsonrpc,
    langgraph: (value, event) => event?.name === 'values' || (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(value).messages).some(({ type }) => type === 'ai'),
    adk: (value) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)([value ?? null].flat()).some(({ author, content }) => author && (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(content).parts),
};
const typed = (value, pattern) => pattern.test((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(value).type) ?? '');
/** The protocol that an answer is plainly in, if any. */
function protocolOf({ json, events }) {
    return _config_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .PROTOCOLS */ .yv.find((name) => {
        return name !== 'json' && (events ? events.some((event) => MARKS[name](event.json, event)) : MARKS[name](json));
    });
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


/***/ }),

/***/ 70883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unreadable: () => (/* binding */ unreadable)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _http_call_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63249);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31828);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24452);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19568);





const ANSWER_KEY = /^(output|answer|reply|response|result|completion|text|content|message|delta|token|chunk)/i;
const OTHER_KEY = /(^|[._])(id|type|role|status|model|input|query|question|prompt|event)$|[a-z]Id$/;
/** The error for a 2xx reply in which no answer was found. */
function unreadable(answer, { protocol, reply }) {
    const wanted = reply?.output ?? (protocol === 'json' ? 'output' : undefined);
    const missing = wanted ? `The reply has no \`${wanted}\`` : `The reply holds no answer in the \`${protocol}\` format`;
    const error = {
        kind: 'setup',
        message: `${missing}: it is ${shapeOf(answer)}.`,
        details: { status: answer.status },
    };
    const suggestion = suggest(answer, protocol);
    if (suggestion)
        return new _suggestion_js__WEBPACK_IMPORTED_MODULE_4__/* .Misfit */ .$(error, suggestion);
    const remedy = 'Check `endpoint`, `protocol` and `reply`. `thrice probe` shows the exchange.';
    return new _http_call_error_js__WEBPACK_IMPORTED_MODULE_1__/* .CallError */ .R(error.kind, error.message, { ...error.details, remedy });
}
function shapeOf({ events, json, text, contentType }) {
    const listed = (names) => [...new Set(names)].slice(0, 12).join(', ');
    if (events)
        return `a stream of ${listed(events.map(({ name, fields }) => name ?? (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(fields.type) ?? 'unnamed'))} events`;
    if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json))
        return `a JSON object with ${listed(Object.keys(json).map((key) => `\`${key}\``)) || 'no keys'}`;
    if (Array.isArray(json))
        return 'a JSON array';
    if (!text.trim())
        return 'empty';
    if (/^\s*</.test(text))
        return 'a web page';
    return json === undefined && /^\s*[[{]/.test(text) ? 'broken JSON' : `text, labelled ${contentType || 'as nothing'}`;
}
function suggest(answer, current) {
    const { json, events } = answer;
    const protocol = (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .protocolOf */ .A)(answer);
    if (protocol && protocol !== current)
        return { protocol };
    // The format is right and the answer is missing, so a path would only find the wrong text.
    if (protocol)
        return undefined;
    const totals = new Map();
    for (const source of events ?? [{ json, name: undefined }]) {
        const event = events && (source.name ?? (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)((0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(source.json).type));
        for (const [output, text] of strings(source.json, '')) {
            const total = totals.get(`${event} ${output}`) ?? { output, ...(event && { event }), length: 0 };
            total.length += text.length;
            totals.set(`${event} ${output}`, total);
        }
    }
    const rank = ({ output, length }) => (ANSWER_KEY.test(output.split('.').at(-1) ?? '') ? 2 : 0) - (output.includes('[') ? 1 : 0) + length / (length + 1);
    const [best] = [...totals.values()]
        .filter(({ output }) => output && !OTHER_KEY.test(output))
        .sort((a, b) => rank(b) - rank(a));
    if (!best)
        return undefined;
    const { length: _, ...reply } = best;
    const followsPaths = ['json', 'agentcore', 'langgraph'].includes(current);
    return { ...(!followsPaths && { protocol: 'json' }), reply };
}
/** Each string with its path. Of a list, only the last item: that is where a conversation has its answer. */
function strings(value, path) {
    if (typeof value === 'string')
        return [[path, value]];
    if (Array.isArray(value))
        return strings(value.at(-1), `${path}[${value.length > 1 ? -1 : 0}]`);
    return Object.entries((0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(value)).flatMap(([key, item]) => strings(item, path ? `${path}.${key}` : key));
}


/***/ })

};
