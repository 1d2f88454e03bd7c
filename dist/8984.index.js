export const id = 8984;
export const ids = [8984];
export const modules = {

/***/ 68984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  open: () => (/* binding */ a2a_open)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/http/call-error.ts
var call_error = __webpack_require__(63249);
// EXTERNAL MODULE: ./src/agent/session.ts
var session = __webpack_require__(11733);
// EXTERNAL MODULE: ./src/agent/template.ts
var template = __webpack_require__(23771);
// EXTERNAL MODULE: ./src/agent/wire.ts
var wire = __webpack_require__(31828);
;// CONCATENATED MODULE: ./src/agent/protocols/a2a-card.ts


/**
 * Where and in which version to call the agent. Only the path is taken from its card: the host there is often the
 * production agent's, which is not the one under test, and must not get its credentials.
 */
async function findInterface(endpoint, turn) {
    const isCard = endpoint.base.endsWith('.json');
    const path = isCard ? endpoint.base : `${endpoint.base}/.well-known/agent-card.json`;
    const answer = await endpoint.call(turn, { path, headers: { 'a2a-version': '1.0' } }).catch((error) => {
        const absent = error instanceof call_error/* CallError */.R && error.details.status && /setup|failed/.test(error.kind);
        if (isCard || !absent)
            throw error;
    });
    const offered = interfacesOf((0,wire/* object */.Ik)(answer?.json));
    const usable = offered.filter(({ binding }) => /^jsonrpc$/i.test(binding));
    const best = usable.find(({ version }) => version === '1.0') ?? usable[0];
    if (best) {
        const listed = URL.parse(best.url, endpoint.url.href)?.pathname ?? '/';
        // Behind a gateway, the card does not know the prefix under which it was found.
        const kept = isCard || `${listed}/`.startsWith(`${endpoint.base}/`);
        return { path: kept ? listed : endpoint.url.pathname, version: best.version };
    }
    if (offered.length === 0 && !isCard)
        return { path: endpoint.url.pathname, version: '1.0', guessed: true };
    const remedy = "Thrice speaks A2A over JSON-RPC: add that binding to the agent's server.";
    throw new call_error/* CallError */.R('setup', 'The agent card lists no JSON-RPC interface.', { remedy });
}
function interfacesOf(card) {
    const main = { url: card.url ?? null, transport: card.preferredTransport ?? 'JSONRPC' };
    return [...(0,wire/* objects */.JD)(card.supportedInterfaces), main, ...(0,wire/* objects */.JD)(card.additionalInterfaces)].flatMap((entry) => {
        const url = (0,wire/* string */.Yj)(entry.url);
        const version = /^[1-9]/.test((0,wire/* string */.Yj)(entry.protocolVersion) ?? '') ? '1.0' : '0.3';
        return url ? [{ url, version, binding: (0,wire/* string */.Yj)(entry.protocolBinding ?? entry.transport) ?? '' }] : [];
    });
}

;// CONCATENATED MODULE: ./src/agent/protocols/a2a-task.ts


/** 1.0 wraps a result in a key that names its kind, and 0.3 does not. */
function unwrapped({ result }) {
    const { task, message, statusUpdate, artifactUpdate } = (0,wire/* object */.Ik)(result);
    return (0,wire/* object */.Ik)(task ?? message ?? statusUpdate ?? artifactUpdate ?? result);
}
function stateOf({ status, parts }) {
    const state = (0,wire/* string */.Yj)((0,wire/* object */.Ik)(status).state)?.toLowerCase().replace('task_state_', '').replaceAll('_', '-');
    return state ?? (parts ? 'completed' : undefined);
}
const isWorking = (state) => /^(submitted|working)$/.test(state);
/** A stream that continues a task opens with the task as it was, so only an update or a message ends one. */
const isLast = ({ fields }) => {
    const result = unwrapped(fields);
    return !!fields.error || (!result.id && !isWorking(stateOf(result) ?? 'working'));
};
/** Data counts as the answer only where there is no text. */
function partsText(parts) {
    const text = parts.map((part) => (0,wire/* string */.Yj)(part.text) ?? '').join('');
    return text || (0,wire/* paragraphs */.qN)(parts.map(({ data }) => (0,json/* asText */.e1)(data ?? '')));
}
/** Undefined where the answer is not A2A. A task that goes on repeats the artifacts of its `earlier` turns. */
function progressOf({ json, events }, earlier) {
    const artifacts = new Map();
    const progress = {};
    let note = '';
    for (const event of events ?? [{ fields: (0,wire/* object */.Ik)(json), name: undefined, data: '', ms: undefined }]) {
        (0,wire/* throwIfError */.w0)(event.fields.error);
        if (event.name === 'error')
            throw (0,wire/* agentError */.Cw)(event.data);
        const result = unwrapped(event.fields);
        for (const artifact of (0,wire/* objects */.JD)(result.artifacts ?? [result.artifact ?? null])) {
            const parts = (result.append && artifacts.get(artifact.artifactId)) || [];
            for (const part of (0,wire/* objects */.JD)(artifact.parts))
                parts.push(part);
            artifacts.set(artifact.artifactId, parts);
        }
        const state = stateOf(result);
        const said = partsText((0,wire/* objects */.JD)(result.parts ?? (0,wire/* object */.Ik)((0,wire/* object */.Ik)(result.status).message).parts));
        // Some agents give their answer while they work, and then complete without a word.
        if (state && (said || state !== 'completed' || progress.state !== 'working'))
            note = said;
        if (result.artifact || (note && !result.id && !isWorking(state ?? '')))
            progress.ttft_ms ??= event.ms;
        progress.state = state ?? progress.state;
        progress.contextId = (0,wire/* string */.Yj)(result.contextId) ?? progress.contextId;
        progress.taskId = (0,wire/* string */.Yj)(result.taskId ?? result.id) ?? progress.taskId;
    }
    if (!progress.state && artifacts.size === 0)
        return undefined;
    const texts = [...artifacts].map(([id, parts]) => [id, partsText(parts)]);
    const fresh = (0,wire/* paragraphs */.qN)(texts.filter(([id, text]) => earlier?.get(id) !== text).map(([, text]) => text));
    const state = progress.state ?? 'working';
    const output = state === 'completed' ? fresh || note : (0,wire/* paragraphs */.qN)([fresh, note]);
    return { ...progress, state, working: isWorking(state), output, note, artifacts: new Map(texts) };
}

;// CONCATENATED MODULE: ./src/agent/protocols/a2a.ts









const METHODS = {
    '1.0': { send: 'SendMessage', stream: 'SendStreamingMessage', get: 'GetTask' },
    '0.3': { send: 'message/send', stream: 'message/stream', get: 'tasks/get' },
};
/** What servers answer to a version that they do not speak. */
const WRONG_VERSION = [-32600, -32601, -32009];
const POLL_MS = 200;
const a2a_open = (endpoint, settings) => {
    const withExtras = (0,template/* extraFields */.W4)(settings);
    let found;
    const rpc = (turn, { path, version }, method, params) => {
        const body = { jsonrpc: '2.0', id: (0,external_node_crypto_.randomUUID)(), method: METHODS[version][method], params };
        return endpoint.call(turn, { path, body, headers: version === '1.0' ? { 'a2a-version': version } : {}, isLast: isLast });
    };
    const sendMessage = (turn, to) => rpc(turn, to, settings.stream ? 'stream' : 'send', withExtras(paramsOf(turn, to), turn));
    return {
        async send(turn) {
            (0,session/* refuseHistory */.RJ)(turn, 'a2a');
            found ??= await findInterface(endpoint, turn);
            let to = found;
            let answer = await sendMessage(turn, to);
            if (to.guessed && WRONG_VERSION.includes(errorCode(answer))) {
                to = { path: to.path, version: '0.3' };
                answer = await sendMessage(turn, to);
            }
            if (!errorCode(answer))
                found = { ...to, guessed: false };
            for (let task = progressOf(answer); !answer.events && task?.working && task.taskId; task = progressOf(answer)) {
                await (0,promises_.setTimeout)(POLL_MS, undefined, { signal: turn.signal });
                answer = await rpc(turn, to, 'get', { id: task.taskId }).catch(afterSending);
            }
            return answer;
        },
        read(answer, { session }) {
            const task = progressOf(answer, session.state.artifacts);
            if (!task)
                return {};
            const { state, output, contextId, taskId, artifacts, ttft_ms } = task;
            if (task.working)
                throw (0,wire/* cutShort */.VV)();
            if (!/^(completed|input-required|rejected)$/.test(state))
                throw (0,wire/* agentError */.Cw)(`the task is ${state}. ${task.note}`.trim());
            // A task that has ended takes no more messages.
            session.state = state === 'input-required' ? { contextId, taskId, artifacts } : { contextId };
            return { output, ttft_ms, ended: state === 'rejected' ? 'refusal' : undefined };
        },
    };
};
function paramsOf({ input, session }, { version }) {
    const part = (0,json/* isObject */.Gv)(input) ? { data: input } : { text: input };
    const { contextId, taskId } = session.state;
    const ids = { messageId: (0,external_node_crypto_.randomUUID)(), ...(contextId && { contextId }), ...(taskId && { taskId }) };
    if (version === '1.0')
        return { message: { ...ids, role: 'ROLE_USER', parts: [part] } };
    const parts = [{ kind: (0,json/* isObject */.Gv)(input) ? 'data' : 'text', ...part }];
    return { message: { kind: 'message', ...ids, role: 'user', parts }, configuration: { blocking: true } };
}
/** The message has been taken, so to send the turn again would be to say it twice. */
function afterSending(error) {
    const resends = error instanceof call_error/* CallError */.R && (error.kind === 'throttled' || error.kind === 'unreachable');
    throw resends ? new call_error/* CallError */.R('transient', error.message, error.details) : error;
}
function errorCode({ json, events }) {
    const { code } = (0,wire/* object */.Ik)((0,wire/* object */.Ik)(events?.[0]?.json ?? json).error);
    return typeof code === 'number' ? code : 0;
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
