export const id = 7225;
export const ids = [7225];
export const modules = {

/***/ 37225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   open: () => (/* binding */ open)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _http_call_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63249);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11733);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23771);
/* harmony import */ var _tool_calls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86655);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92486);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31828);







const open = (endpoint, settings) => {
    const withExtras = (0,_template_js__WEBPACK_IMPORTED_MODULE_3__/* .extraFields */ .W4)(settings);
    const base = endpoint.base.replace(/\/run(_sse)?$/, '');
    const streaming = settings.stream ?? endpoint.base.endsWith('/run_sse');
    let app = settings.model;
    return {
        async send(turn) {
            (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseHistory */ .RJ)(turn, 'adk');
            app ??= await onlyApp(endpoint, base, turn);
            const { id, state } = turn.session;
            const newMessage = { role: 'user', parts: [{ text: (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(turn.input) }] };
            // Each session has its own user, as `user:` state would carry over from one trial to the next.
            const body = withExtras({ appName: app, userId: id, sessionId: id, newMessage, streaming }, turn);
            if (!state.created) {
                const [appName, userId] = [body.appName, body.userId].map((name) => encodeURIComponent((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(name ?? '')));
                await endpoint.call(turn, { path: `${base}/apps/${appName}/users/${userId}/sessions/${id}`, body: {} });
                state.created = true;
            }
            return endpoint.call(turn, { path: `${base}/${streaming ? 'run_sse' : 'run'}`, body });
        },
        read({ json, events }) {
            (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .throwIfError */ .w0)((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)(json).error);
            const reading = readEvents(events?.map(({ fields }) => fields) ?? (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .objects */ .JD)(json), events !== undefined);
            return { ...reading, ttft_ms: events?.find(({ fields }) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)(fields.content).parts))?.ms };
        },
    };
};
async function onlyApp(endpoint, base, turn) {
    const { json } = await endpoint.call(turn, { path: `${base}/list-apps` });
    const apps = Array.isArray(json) ? json.map(_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1) : [];
    if (apps.length === 1)
        return apps[0];
    const message = apps.length === 0 ? 'The server lists no app.' : `The server has several apps: ${apps.join(', ')}.`;
    throw new _http_call_error_js__WEBPACK_IMPORTED_MODULE_1__/* .CallError */ .R('setup', message, { remedy: 'Name the app in `model`.' });
}
function readEvents(events, streamed) {
    const calls = new _tool_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .ToolCalls */ .S();
    const texts = [];
    const usage = [];
    const seen = new Set();
    let unfinished = false;
    let ended;
    for (const event of events) {
        (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .throwIfError */ .w0)(event.error);
        // A model that stops with nothing to add is given the code STOP.
        if (event.errorCode && event.errorCode !== 'STOP')
            throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .agentError */ .Cw)(event.errorMessage ?? event.errorCode);
        // Partial events are followed by one that holds all of their content.
        unfinished ||= event.partial === true;
        const key = JSON.stringify([event.id ?? seen.size, event.content]);
        if (event.partial || seen.has(key))
            continue;
        seen.add(key);
        usage.push(...usageOf(event));
        if (event.finishReason === 'MAX_TOKENS')
            ended = 'length';
        const parts = (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .objects */ .JD)((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)(event.content).parts);
        if (parts.length === 0)
            continue;
        if (event.author !== 'user')
            texts.push((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(parts));
        for (const { functionCall, functionResponse } of parts) {
            const { id, name, args, response } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)(functionCall ?? functionResponse);
            if (functionCall)
                calls.add(id, name, args);
            if (functionResponse)
                calls.resolve(id, response, name);
        }
        const { skipSummarization, escalate } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)(event.actions);
        const waits = Array.isArray(event.longRunningToolIds) && event.longRunningToolIds.length > 0;
        unfinished =
            parts.some((part) => part.functionCall ?? part.functionResponse) && !(waits || skipSummarization || escalate);
    }
    if (!events.some(({ author, content }) => author ?? (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)(content).parts))
        return {};
    if (streamed && unfinished)
        throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .cutShort */ .VV)();
    return { output: (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)(texts), tool_calls: calls.list, modelCalls: usage, model: usage.at(-1)?.model, ended };
}
function usageOf({ usageMetadata, modelVersion }) {
    const counts = (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)(usageMetadata);
    const [input, answer, thoughts, cached] = ['prompt', 'candidates', 'thoughts', 'cachedContent'].map((kind) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .amount */ .vj)(counts[`${kind}TokenCount`]) ?? 0);
    const usage = { inputTokens: input, outputTokens: answer + thoughts, cachedInputTokens: cached };
    return (0,_usage_js__WEBPACK_IMPORTED_MODULE_5__/* .modelCalls */ .Z)(usage, (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .Yj)(modelVersion));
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
