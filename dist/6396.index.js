export const id = 6396;
export const ids = [6396];
export const modules = {

/***/ 66396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   open: () => (/* binding */ open)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50827);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74892);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11733);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23771);
/* harmony import */ var _tool_calls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86655);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92486);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31828);








const open = (endpoint, settings) => {
    const post = (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .route */ .w)(endpoint, '/v1/chat/completions');
    const withExtras = (0,_template_js__WEBPACK_IMPORTED_MODULE_4__/* .extraFields */ .W4)(settings);
    const fixed = {};
    if (settings.model)
        fixed.model = settings.model;
    if (settings.stream)
        Object.assign(fixed, { stream: true, stream_options: { include_usage: true } });
    return {
        send: (turn) => post(turn, { body: withExtras({ ...fixed, messages: (0,_session_js__WEBPACK_IMPORTED_MODULE_3__/* .messagesOf */ .cr)(turn) }, turn) }),
        read: ({ json, events }) => (events ? readStream(events) : readCompletion((0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ik)(json))),
    };
};
function readCompletion({ choices, usage, model, error }) {
    const [choice = {}] = (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .objects */ .JD)(choices);
    (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .throwIfError */ .w0)(error ?? choice.error);
    const { message, finish_reason: reason } = choice;
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(message))
        return {};
    if (reason === 'error')
        throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .agentError */ .Cw)('finish_reason is "error"');
    const calls = new _tool_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .ToolCalls */ .S();
    const legacy = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(message.function_call) ? [{ function: message.function_call }] : [];
    for (const item of (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .objects */ .JD)(message.tool_calls).concat(legacy)) {
        const { name, arguments: args, input } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ik)(item.function ?? item.custom);
        const call = calls.add(undefined, name, args ?? input);
        if (item.id)
            call.id = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(item.id);
    }
    const refusal = (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj)(message.refusal);
    return {
        output: (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(message.content) || (refusal ?? ''),
        tool_calls: calls.ifAny,
        modelCalls: (0,_usage_js__WEBPACK_IMPORTED_MODULE_6__/* .modelCalls */ .Z)(usage),
        cost_usd: (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .amount */ .vj)((0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ik)(usage).cost),
        model: (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj)(model),
        ended: reason === 'length' ? 'length' : refusal || reason === 'content_filter' ? 'refusal' : undefined,
    };
}
/** Puts the chunks together as the completion that they stand for. */
function readStream(events) {
    const completion = {};
    const message = { content: '', refusal: '', tool_calls: [] };
    const openCalls = new Map();
    let finish_reason = null;
    let ttft_ms;
    for (const event of events) {
        const { choices, usage, model, error } = event.fields;
        if ((0,_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ)(event))
            throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .agentError */ .Cw)(error ?? event.json ?? event.data);
        const choice = (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .objects */ .JD)(choices).find(({ index }) => !index) ?? {};
        (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .throwIfError */ .w0)(error ?? choice.error);
        if (usage)
            completion.usage = usage;
        if (model)
            completion.model = model;
        finish_reason = choice.finish_reason || finish_reason;
        const delta = (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ik)(choice.delta);
        message.content += (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(delta.content);
        message.refusal += (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj)(delta.refusal) ?? '';
        if (message.content || message.refusal)
            ttft_ms ??= event.ms;
        const legacy = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(delta.function_call) ? [{ function: delta.function_call }] : [];
        for (const { index, id, function: piece } of (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .objects */ .JD)(delta.tool_calls).concat(legacy)) {
            const { name, arguments: args } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ik)(piece);
            let call = openCalls.get(index);
            // Some servers give every call the same index, or none.
            if (!call || (name && call.function.name && (name !== call.function.name || (id && id !== call.id)))) {
                call = { id: (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj)(id) ?? '', function: { name: '', arguments: '' } };
                openCalls.set(index, call);
                message.tool_calls.push(call);
            }
            call.function.name ||= (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj)(name) ?? '';
            call.function.arguments += (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(args ?? '');
        }
    }
    if (!events.some(({ fields }) => Array.isArray(fields.choices)))
        return {};
    if (!finish_reason && !events.some(_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .isDone */ .$L))
        throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_7__/* .cutShort */ .VV)();
    return { ...readCompletion({ ...completion, choices: [{ message, finish_reason }] }), ttft_ms };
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
