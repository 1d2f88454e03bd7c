export const id = 4395;
export const ids = [4395];
export const modules = {

/***/ 4395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   open: () => (/* binding */ open)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50827);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23771);
/* harmony import */ var _tool_calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86655);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92486);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31828);






const isLast = ({ name }) => name === 'end';
const messageId = ({ session }) => `${session.id}-${session.transcript.length}`;
const isFrom = (message, ...kinds) => kinds.includes((0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj)(message.type ?? message.role) ?? '');
const open = (endpoint, settings) => {
    const withExtras = (0,_template_js__WEBPACK_IMPORTED_MODULE_2__/* .extraFields */ .W4)(settings);
    const fixed = {
        assistant_id: settings.model ?? 'agent',
        if_not_exists: 'create',
        on_disconnect: 'cancel',
    };
    if (settings.stream)
        fixed.stream_mode = ['values', 'messages-tuple'];
    return {
        send(turn) {
            const path = `${endpoint.base}/threads/${turn.session.id}/runs/${settings.stream ? 'stream' : 'wait'}`;
            return endpoint.call(turn, { path, body: withExtras({ ...fixed, ...inputOf(turn) }, turn), isLast });
        },
        read: ({ json, events }, turn) => (events ? readStream(events, turn) : readState((0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(json), turn)),
    };
};
function inputOf(turn) {
    const { input, session } = turn;
    if (session.state.interrupted)
        return { command: { resume: input } };
    if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(input))
        return { input };
    const history = session.transcript.length === 0 ? session.history.map((message) => ({ ...message })) : [];
    return { input: { messages: [...history, { role: 'user', content: input, id: messageId(turn) }] } };
}
/** The reply is the whole thread. A graph may add messages in the user's name, so the last of those is no boundary. */
function thisTurn(messages, turn) {
    const own = messages.findLastIndex(({ id }) => id === messageId(turn));
    if (own >= 0)
        return messages.slice(own + 1);
    const { seen = [] } = turn.session.state;
    const ids = new Set(seen);
    const unseen = messages.filter(({ id }) => !id || !ids.has(id));
    return unseen.slice(unseen.findLastIndex((m) => isFrom(m, 'human', 'user') && (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(m.content) === turn.input) + 1);
}
function readState(state, turn) {
    (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .throwIfError */ .w0)(state.__error__);
    const thread = (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .objects */ .JD)(state.messages);
    const messages = thisTurn(thread, turn);
    const interrupts = (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .objects */ .JD)(state.__interrupt__);
    turn.session.state = { seen: thread.map(({ id }) => id), interrupted: interrupts.length > 0 };
    const calls = new _tool_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .ToolCalls */ .S();
    const replies = messages.filter((message) => isFrom(message, 'ai', 'assistant', 'AIMessageChunk'));
    for (const message of messages) {
        for (const call of (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .objects */ .JD)(message.tool_calls)) {
            calls.add(call.id, call.name ?? (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(call.function).name, call.args ?? (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(call.function).arguments);
        }
        if (isFrom(message, 'tool'))
            calls.resolve(message.tool_call_id, (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(message.content) || message.content);
    }
    const modelOf = ({ response_metadata: about }) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .string */ .Yj)((0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(about).model_name ?? (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(about).model);
    // A tool that returns directly has the last word.
    const last = messages.findLast((message) => isFrom(message, 'tool') || replies.includes(message));
    const asked = (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(interrupts.map(({ value }) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(value ?? '')));
    return {
        output: interrupts.length > 0 ? asked : last && (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(last.content),
        tool_calls: replies.length > 0 ? calls.list : undefined,
        // A supervisor shows only its sub-agents' last messages, by default.
        unseen_calls: calls.list.some(({ name }) => name.startsWith('transfer_to_')) || undefined,
        modelCalls: replies.flatMap((reply) => (0,_usage_js__WEBPACK_IMPORTED_MODULE_4__/* .modelCalls */ .Z)(reply.usage_metadata, modelOf(reply))),
        model: modelOf(replies.at(-1) ?? {}),
    };
}
function readStream(events, turn) {
    const failure = events.find(_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ);
    if (failure)
        throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .agentError */ .Cw)(failure.json ?? failure.data);
    if (!events.some(({ name }) => name === 'metadata' || name === 'values'))
        return {};
    // An interrupt comes in an event of its own, without the rest of the state.
    const state = {};
    for (const { name, fields } of events)
        if (name === 'values')
            Object.assign(state, fields);
    const end = events.find(isLast)?.fields;
    if (end?.status === 'error' || end?.status === 'timeout')
        throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .agentError */ .Cw)(`the run's status is ${end.status}`);
    // Not every server sends `end`. Without it, the thread has to stand where a turn can end.
    const last = (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .objects */ .JD)(state.messages).at(-1) ?? {};
    const atRest = state.__interrupt__ || (isFrom(last, 'ai', 'AIMessageChunk') && (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .objects */ .JD)(last.tool_calls).length === 0);
    if (!end && !atRest)
        throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .cutShort */ .VV)();
    const first = events.find(({ name, json }) => {
        const [chunk = {}] = (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .objects */ .JD)(json);
        return name === 'messages' && isFrom(chunk, 'ai', 'AIMessageChunk') && (0,_wire_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(chunk.content);
    });
    return { ...readState(state, turn), ttft_ms: first?.ms };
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
