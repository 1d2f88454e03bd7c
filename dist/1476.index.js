export const id = 1476;
export const ids = [1476];
export const modules = {

/***/ 91476:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   open: () => (/* binding */ open)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50827);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74892);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23771);
/* harmony import */ var _tool_calls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86655);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92486);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31828);







const open = (endpoint, settings) => {
    const post = (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .route */ .w)(endpoint, '/api/chat');
    const withExtras = (0,_template_js__WEBPACK_IMPORTED_MODULE_3__/* .extraFields */ .W4)(settings);
    return {
        send(turn) {
            const body = { id: turn.session.id, trigger: 'submit-message', messages: uiMessages(turn) };
            return post(turn, { body: withExtras(body, turn) });
        },
        read: ({ events }) => (events ? readStream(events) : {}),
    };
};
function uiMessages({ input, session }) {
    const text = (content) => [{ type: 'text', text: content }];
    const step = (parts) => (parts.length > 0 ? [{ type: 'step-start' }, ...parts] : []);
    const messages = session.history.map(({ role, content }) => ({ role, parts: text(content) }));
    for (const { input, output, tool_calls = [] } of session.transcript) {
        const parts = [...step(tool_calls.flatMap(toolPart)), ...step(output ? text(output) : [])];
        messages.push({ role: 'user', parts: text((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(input)) });
        if (parts.length > 0)
            messages.push({ role: 'assistant', parts });
    }
    messages.push({ role: 'user', parts: text((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(input)) });
    return messages.map((message, index) => ({ id: `${session.id}-${index}`, ...message }));
}
/** A call without a result is left out, as models refuse a history that has one. */
function toolPart({ id, name, args = {}, result }) {
    if (!id || result === undefined)
        return [];
    return [{ type: `tool-${name}`, toolCallId: id, state: 'output-available', input: args, output: result }];
}
function readStream(events) {
    const calls = new _tool_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .ToolCalls */ .S();
    const steps = [''];
    let metadata = {};
    let finish;
    let ttft_ms;
    for (const event of events) {
        const { fields } = event;
        const { type, toolCallId: id } = fields;
        if ((0,_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ)(event))
            throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .agentError */ .Cw)(fields.errorText ?? event.data);
        if (type === 'abort')
            throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .agentError */ .Cw)(fields.reason ?? 'the stream was aborted');
        if (type === 'start-step')
            steps.push('');
        // The step's text is taken back. Its tool calls may have run, so they stay.
        if (type === 'reset-step')
            steps[steps.length - 1] = '';
        if (type === 'text-delta') {
            steps[steps.length - 1] += (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .Yj)(fields.delta) ?? '';
            ttft_ms ??= event.ms;
        }
        if (/^tool-input-(start|available|error)$/.test((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .Yj)(type) ?? ''))
            calls.add(id, fields.toolName, fields.input);
        if (type === 'tool-output-available')
            calls.resolve(id, fields.output);
        if (type === 'tool-output-error')
            calls.resolve(id, { error: fields.errorText ?? null });
        if (type === 'finish')
            finish = fields;
        if (fields.messageMetadata)
            metadata = { ...metadata, ...(0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)(fields.messageMetadata) };
    }
    const known = /^(start|start-step|text-start|text-delta|tool-input-\w+|finish)$/;
    if (!events.some(({ fields }) => known.test((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .Yj)(fields.type) ?? '')))
        return {};
    if (!finish && !events.some(_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .isDone */ .$L))
        throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .cutShort */ .VV)();
    const reason = finish?.finishReason;
    if (reason === 'error')
        throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .agentError */ .Cw)('finishReason is "error"');
    return {
        output: (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)(steps),
        // Steps come from the SDK's own loop, which also sends its tool calls. A stream written by hand has none.
        tool_calls: steps.length > 1 ? calls.list : calls.ifAny,
        modelCalls: (0,_usage_js__WEBPACK_IMPORTED_MODULE_5__/* .modelCalls */ .Z)(metadata.totalUsage ?? metadata.usage),
        model: (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .Yj)(metadata.model),
        ttft_ms,
        ended: reason === 'length' ? 'length' : reason === 'content-filter' ? 'refusal' : undefined,
    };
}


/***/ }),

/***/ 74892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ route)
/* harmony export */ });
/* harmony import */ var _http_call_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63249);

const isNotFound = (error) => error instanceof _http_call_error_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .R && (error.details.status === 404 || error.details.status === 405);
/**
 * Calls an API whose URL people give either whole or as a base, such as `/v1/chat/completions` or `/v1`. Where the
 * URL could be both, the likelier path is tried first, and the one that answers is kept.
 */
function route(endpoint, usual) {
    let paths = candidates(endpoint, usual);
    return async (turn, call) => {
        let missing;
        for (const path of paths) {
            try {
                const answer = await endpoint.call(turn, { ...call, path });
                paths = [path];
                return answer;
            }
            catch (error) {
                if (!isNotFound(error))
                    throw error;
                missing ??= error;
            }
        }
        throw missing;
    };
}
function candidates({ base, url }, usual) {
    const last = usual.replace(/^\/v1/, '');
    if (base.endsWith(last))
        return [url.pathname];
    if (base === '')
        return [...new Set([usual, last, '/'])];
    if (last === usual)
        return [url.pathname];
    if (/\/(v\d\w*|deployments\/[^/]+)$/.test(base))
        return [base + last];
    const under = [base + last, base + usual];
    return /\/(openai|anthropic)$/.test(base) ? under : [url.pathname, ...under];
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
