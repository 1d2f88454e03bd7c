export const id = 6817;
export const ids = [6817];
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

/***/ 96828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ PlainReplies)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50827);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21477);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31828);




/** A web page, JSON that was cut off, or the line format of AI SDK 4. */
const NOT_PROSE = /^\s*(<(!doctype|html|head|body|h1|\?xml)|\[?\{\s*"|[0-9a-f]:["{[])/i;
const TEXT_EVENT = /^(message|data|text|token|delta|chunk|content|answer|output)$/;
const PARTS = ['tool_calls', 'retrieved_context', 'usage', 'cost_usd', 'model', 'version'];
/** Reads replies whose shape is the agent author's choice: JSON, plain text, or a stream of either. */
class PlainReplies {
    paths;
    isLast;
    /** Once a stream has ended with a marker, one without it was cut short. */
    #marksItsEnd;
    constructor(paths = {}) {
        this.paths = paths;
        const { done } = paths;
        this.isLast = done ? ({ name, data, fields }) => [name, data.trim(), fields.type].includes(done) : _answer_js__WEBPACK_IMPORTED_MODULE_1__/* .isDone */ .$L;
        this.#marksItsEnd = done !== undefined;
    }
    read(answer, paths = this.paths) {
        const { events, json, text, contentType } = answer;
        if (events)
            return this.#readStream(answer, events, paths);
        const reading = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .readPaths */ .V)(answer, paths, true);
        if (reading.output !== undefined)
            return reading;
        // A turn that only calls tools.
        if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json) && json.output === null && reading.tool_calls?.length)
            return { ...reading, output: '' };
        if (paths.output || (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json) || !text.trim())
            return reading;
        if (contentType.includes('json'))
            return typeof json === 'string' ? { output: json } : {};
        const isText = /^(text\/(plain|markdown|html)|$)/.test(contentType) && !NOT_PROSE.test(text);
        return isText ? { output: text } : {};
    }
    #readStream(answer, events, paths) {
        const failure = events.find(_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ);
        if (failure)
            throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_3__/* .agentError */ .Cw)(failure.fields.error ?? failure.json ?? failure.data);
        const reading = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .readPaths */ .V)(answer, paths, true);
        if (reading.output === undefined && !paths.output)
            Object.assign(reading, this.#bareText(events, paths));
        if (reading.output === undefined)
            return reading;
        const ends = ({ name, fields }) => !paths.done && /^(done|end)$/.test(name ?? (0,_wire_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj)(fields.type) ?? '');
        const marked = events.some((event) => this.isLast(event) || ends(event));
        if (this.#marksItsEnd && !marked)
            throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_3__/* .cutShort */ .VV)();
        this.#marksItsEnd = marked;
        return reading;
    }
    #bareText(events, paths) {
        const own = events.filter((event) => !this.isLast(event) && (paths.event || TEXT_EVENT.test(event.name ?? 'message')));
        const bare = own.filter(({ json }) => !(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json));
        // Among objects that hold the answer under some other name, a bare event is a marker such as `END`.
        const unknown = own.filter(({ json }) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json) && !PARTS.some((part) => part in json));
        if (!paths.event && unknown.length >= bare.length)
            return {};
        // Python servers quote each piece as JSON and others do not, so a piece such as `"no"` is told by the rest.
        const quoted = bare.every(({ json }) => typeof json === 'string');
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPieces */ .A)(bare, paths, ({ json, data }) => (quoted ? json : data));
    }
}


/***/ }),

/***/ 56817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   open: () => (/* binding */ open)
/* harmony export */ });
/* harmony import */ var _advice_marks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24452);
/* harmony import */ var _plain_reply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96828);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11733);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23771);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31828);





const open = (endpoint, settings) => {
    const template = (0,_template_js__WEBPACK_IMPORTED_MODULE_3__/* .bodyTemplate */ .r)(settings);
    const replies = new _plain_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .PlainReplies */ .r(settings.reply);
    return {
        followsPaths: true,
        send(turn) {
            const body = template?.(turn) ?? { input: turn.input, session_id: turn.session.id, messages: (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .messagesOf */ .cr)(turn) };
            return endpoint.call(turn, { body, isLast: replies.isLast });
        },
        read: (answer) => (!settings.reply?.output && isForeign(answer) ? {} : replies.read(answer)),
    };
};
/** Other protocols have fields named `output` and `error` too, which are not an answer and not the agent's failure. */
function isForeign(answer) {
    const { output, object: kind } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)(answer.json);
    return output === undefined ? (0,_advice_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .protocolOf */ .A)(answer) !== undefined : kind === 'response' && Array.isArray(output);
}


/***/ }),

/***/ 23771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W4: () => (/* binding */ extraFields),
/* harmony export */   r: () => (/* binding */ bodyTemplate),
/* harmony export */   wy: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _http_call_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63249);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11733);




const PLACEHOLDER = /\{\{\s*([\w.[\]-]+)\s*\}\}/;
/** A `request` that is the whole body. */
function bodyTemplate(settings) {
    const { request, model } = settings;
    if (request === undefined)
        return undefined;
    if (typeof request === 'string' && /^\s*\{\s*"/.test(request)) {
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: '`request` is JSON inside a string.', remedy: 'Remove the quotes around it.' });
    }
    const fill = compile(request, model);
    if (mentions(settings, 'input|messages'))
        return fill;
    throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({
        message: '`request` has no `{{input}}`, so every scenario would send the same message.',
        remedy: 'Write it with its quotes, as in `request: { message: "{{input}}" }`.',
    });
}
function mentions({ request }, names) {
    return new RegExp(`\\{\\{\\s*(${names})\\b`).test(JSON.stringify(request ?? null));
}
/** A `request` that adds fields to a protocol's own body. `null` removes one. */
function extraFields({ request, model, protocol }) {
    if (request === undefined)
        return (body) => body;
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(request)) {
        const message = `Under \`protocol: ${protocol}\`, \`request\` holds extra fields for the body.`;
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message, remedy: 'Make it a mapping.' });
    }
    const fill = compile(request, model);
    return (body, turn) => merged(body, fill(turn));
}
function merged(body, extra) {
    const result = { ...body };
    for (const [key, value] of Object.entries(extra)) {
        const own = result[key];
        if (value === null)
            delete result[key];
        else
            result[key] = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(own) && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? merged(own, value) : value;
    }
    return result;
}
/** Values are put into the parsed template, once, so that no input can change the body's structure. */
function compile(template, model) {
    if (Array.isArray(template)) {
        const items = template.map((item) => compile(item, model));
        return (turn) => items.map((fill) => fill(turn));
    }
    if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(template)) {
        const entries = Object.entries(template).map(([key, item]) => [key, compile(item, model)]);
        return (turn) => Object.fromEntries(entries.map(([key, fill]) => [key, fill(turn)]));
    }
    if (typeof template !== 'string')
        return () => template;
    const pieces = template.split(PLACEHOLDER);
    const fills = pieces.map((piece, index) => (index % 2 ? placeholder(piece, model) : () => piece));
    if (pieces.length === 3 && !pieces[0] && !pieces[2])
        return fills[1];
    return (turn) => fills.map((fill) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(fill(turn))).join('');
}
function placeholder(name, model) {
    if (name === 'input')
        return ({ input }) => input;
    if (name === 'session_id')
        return ({ session }) => session.id;
    if (name === 'messages')
        return _session_js__WEBPACK_IMPORTED_MODULE_3__/* .messagesOf */ .cr;
    if (name === 'history')
        return (turn) => (0,_session_js__WEBPACK_IMPORTED_MODULE_3__/* .messagesOf */ .cr)(turn).slice(0, -1);
    if (name === 'model' && model !== undefined)
        return () => model;
    if (name.startsWith('input.'))
        return ({ input }) => fieldOf(input, name);
    const known = '{{input}}, {{input.FIELD}}, {{messages}}, {{history}}, {{session_id}} and {{model}}';
    const remedy = name === 'model' ? 'Set `model`.' : `The placeholders are ${known}.`;
    throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: `\`request\` has \`{{${name}}}\`, which stands for nothing.`, remedy });
}
function fieldOf(input, name) {
    const value = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .readPath */ .G7)({ input }, name);
    if (value !== undefined)
        return value;
    const remedy = 'Give every scenario an `input` object with that field.';
    throw new _http_call_error_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .R('setup', `\`request\` has \`{{${name}}}\`, which a scenario's input lacks.`, { remedy });
}


/***/ })

};
