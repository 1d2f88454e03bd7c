export const id = 8311;
export const ids = [8311];
export const modules = {

/***/ 18311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  open: () => (/* binding */ ag_ui_open)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/agent/answer.ts
var answer = __webpack_require__(50827);
// EXTERNAL MODULE: ./src/agent/template.ts
var template = __webpack_require__(23771);
// EXTERNAL MODULE: ./src/agent/tool-calls.ts
var tool_calls = __webpack_require__(86655);
// EXTERNAL MODULE: ./src/agent/usage.ts
var agent_usage = __webpack_require__(92486);
// EXTERNAL MODULE: ./src/agent/wire.ts
var wire = __webpack_require__(31828);
;// CONCATENATED MODULE: ./src/agent/protocols/ag-ui-thread.ts


/** The messages that the events of one AG-UI run build. */
class Thread {
    sent;
    #messages = new Map();
    #calls = new Map();
    #snapshot;
    /** A chunk without an id continues the last one. */
    #messageId = (0,external_node_crypto_.randomUUID)();
    #callId = (0,external_node_crypto_.randomUUID)();
    constructor(sent) {
        this.sent = sent;
    }
    /** Says whether the event carries text of the answer. */
    take(event) {
        const type = (0,wire/* string */.Yj)(event.type) ?? '';
        if (type === 'MESSAGES_SNAPSHOT' && !event.subagentRunId)
            this.#snapshot = (0,wire/* objects */.JD)(event.messages);
        if (/^TOOL_CALL_(START|ARGS|CHUNK)$/.test(type))
            this.#takeCall(event);
        if (type === 'TOOL_CALL_RESULT') {
            const { messageId = (0,external_node_crypto_.randomUUID)(), toolCallId = null, content = '' } = event;
            Object.assign(this.#message(`result of ${(0,wire/* string */.Yj)(toolCallId)}`, event), {
                id: messageId,
                role: 'tool',
                toolCallId,
                content,
            });
        }
        if (!/^TEXT_MESSAGE_(START|CONTENT|CHUNK)$/.test(type))
            return false;
        this.#messageId = (0,wire/* string */.Yj)(event.messageId) ?? this.#messageId;
        const message = this.#message(this.#messageId, event);
        message.content = ((0,wire/* string */.Yj)(message.content) ?? '') + ((0,wire/* string */.Yj)(event.delta) ?? '');
        return !!event.delta && !event.subagentRunId;
    }
    /** This run's messages. A snapshot repeats what was streamed, so it only adds what was not. */
    added() {
        const streamed = [...this.#messages.values()];
        if (!this.#snapshot)
            return streamed;
        const own = this.#snapshot.findLastIndex(({ id }) => id === this.sent.at(-1)?.id);
        const start = own >= 0 ? own : this.#snapshot.findLastIndex(({ role }) => role === 'user');
        const hasText = streamed.some(({ role, content, subagentRunId }) => role === 'assistant' && content && !subagentRunId);
        const missed = this.#snapshot.slice(start + 1).flatMap((message) => {
            if (message.role === 'tool')
                return this.#messages.has(`result of ${(0,wire/* string */.Yj)(message.toolCallId)}`) ? [] : [message];
            const toolCalls = (0,wire/* objects */.JD)(message.toolCalls).filter(({ id }) => !this.#calls.has((0,wire/* string */.Yj)(id) ?? ''));
            const content = hasText ? '' : (message.content ?? '');
            return content || toolCalls.length > 0
                ? [{ ...message, content, ...(message.toolCalls ? { toolCalls } : {}) }]
                : [];
        });
        return hasText ? [...missed, ...streamed] : [...streamed, ...missed];
    }
    #takeCall(event) {
        this.#callId = (0,wire/* string */.Yj)(event.toolCallId) ?? this.#callId;
        const id = this.#callId;
        const name = (0,wire/* string */.Yj)(event.toolCallName);
        let call = this.#calls.get(id);
        // A second start is a repeat, which is told from another call with the same id once its arguments are known.
        if (!call || event.type === 'TOOL_CALL_START' || (name && name !== call.function.name)) {
            call = { id, type: 'function', function: { name: name ?? '', arguments: '' } };
            this.#calls.set(id, call);
            const parent = this.#message((0,wire/* string */.Yj)(event.parentMessageId) ?? id, event);
            parent.toolCalls ??= [];
            parent.toolCalls.push(call);
        }
        call.function.arguments += (0,wire/* string */.Yj)(event.delta) ?? '';
    }
    #message(id, { role, subagentRunId }) {
        const message = this.#messages.get(id) ?? {
            id,
            role: role ?? 'assistant',
            ...(subagentRunId ? { subagentRunId } : {}),
        };
        this.#messages.set(id, message);
        return message;
    }
}

;// CONCATENATED MODULE: ./src/agent/protocols/ag-ui.ts








const headers = { accept: 'text/event-stream' };
const isLast = ({ fields }) => /^RUN_(FINISHED|ERROR)$/.test((0,wire/* string */.Yj)(fields.type) ?? '') && !fields.subagentRunId;
function messagesWith(input, { id, history, transcript, state }) {
    const earlier = state.messages ?? history.map((message, index) => ({ id: `${id}-h${index}`, ...message }));
    return [...earlier, { id: `${id}-${transcript.length}`, role: 'user', content: (0,json/* asText */.e1)(input) }];
}
const ag_ui_open = (endpoint, settings) => {
    const withExtras = (0,template/* extraFields */.W4)(settings);
    return {
        send(turn) {
            const { input, session } = turn;
            const ids = { threadId: session.id, runId: (0,external_node_crypto_.randomUUID)(), protocolVersion: '1.0' };
            const state = session.state.state ?? {};
            const body = {
                ...ids,
                state,
                messages: messagesWith(input, session),
                tools: [],
                context: [],
                forwardedProps: {},
            };
            return endpoint.call(turn, { body: withExtras(body, turn), headers, isLast });
        },
        read: ({ events }, { input, session }) => events ? readRun(events, messagesWith(input, session), session.state) : {},
    };
};
function readRun(events, sent, kept) {
    const thread = new Thread(sent);
    let ttft_ms;
    for (const event of events) {
        const { fields } = event;
        if ((0,answer/* isError */.bJ)(event) || (fields.type === 'RUN_ERROR' && isLast(event)))
            throw (0,wire/* agentError */.Cw)(event.json ?? event.data);
        if (fields.type === 'STATE_SNAPSHOT' && !fields.subagentRunId)
            kept.state = fields.snapshot;
        if (thread.take(fields))
            ttft_ms ??= event.ms;
    }
    if (!events.some(({ fields }) => /^(RUN|TEXT_MESSAGE)_/.test((0,wire/* string */.Yj)(fields.type) ?? '')))
        return {};
    const finished = events.find(isLast)?.fields;
    if (!finished)
        throw (0,wire/* cutShort */.VV)();
    if ((0,wire/* object */.Ik)(finished.outcome).type === 'cancelled')
        throw (0,wire/* agentError */.Cw)('the run was cancelled');
    const added = thread.added();
    kept.messages = [...sent, ...added.filter(({ subagentRunId }) => !subagentRunId)];
    const calls = new tool_calls/* ToolCalls */.S();
    for (const call of added.flatMap(({ toolCalls }) => (0,wire/* objects */.JD)(toolCalls))) {
        calls.add(call.id, (0,wire/* object */.Ik)(call.function).name, (0,wire/* object */.Ik)(call.function).arguments);
    }
    for (const { role, toolCallId, content } of added)
        if (role === 'tool')
            calls.resolve(toolCallId, (0,wire/* textOf */.b6)(content));
    const said = added.filter(({ role, subagentRunId }) => role === 'assistant' && !subagentRunId);
    const usage = (0,wire/* objects */.JD)(finished.usage);
    return {
        output: (0,wire/* paragraphs */.qN)(said.map(({ content }) => (0,wire/* textOf */.b6)(content))) || (0,json/* asText */.e1)(finished.result ?? ''),
        tool_calls: calls.ifAny,
        modelCalls: usage.flatMap((entry) => (0,agent_usage/* modelCalls */.Z)(entry, entry.model)),
        model: (0,wire/* string */.Yj)(usage.at(-1)?.model),
        ttft_ms,
    };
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
