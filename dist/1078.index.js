export const id = 1078;
export const ids = [1078];
export const modules = {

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

/***/ 41078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  open: () => (/* binding */ agentcore_open)
});

// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/agent/plain-reply.ts
var plain_reply = __webpack_require__(96828);
// EXTERNAL MODULE: ./src/agent/route.ts
var route = __webpack_require__(74892);
// EXTERNAL MODULE: ./src/agent/session.ts
var session = __webpack_require__(11733);
// EXTERNAL MODULE: ./src/agent/template.ts
var agent_template = __webpack_require__(23771);
// EXTERNAL MODULE: ./src/agent/wire.ts
var wire = __webpack_require__(31828);
// EXTERNAL MODULE: ./src/agent/answer.ts
var answer = __webpack_require__(50827);
// EXTERNAL MODULE: ./src/agent/tool-calls.ts
var tool_calls = __webpack_require__(86655);
// EXTERNAL MODULE: ./src/agent/usage.ts
var usage = __webpack_require__(92486);
;// CONCATENATED MODULE: ./src/agent/protocols/strands.ts




/** What a Strands agent streams, in TypeScript or Python. Its author may pass on all of the events, or only some. */
class StrandsTurn {
    calls = new tool_calls/* ToolCalls */.S();
    modelCalls = [];
    /** The text of the model's latest message. */
    text;
    ttft_ms;
    /** Whether the agent has more to say. */
    working = false;
    /** Whether the events include those that start a loop or a message, and so are not picked for their text. */
    unfiltered = false;
    stopReason;
    #toolUse;
    take({ fields, ms }) {
        if (fields.force_stop)
            throw (0,wire/* agentError */.Cw)(fields.force_stop_reason);
        const chunk = (0,wire/* object */.Ik)(fields.event);
        const delta = (0,wire/* object */.Ik)(chunk.delta ?? (0,wire/* object */.Ik)(chunk.contentBlockDelta).delta);
        if (fields.type === 'beforeInvocationEvent' || fields.init_event_loop || chunk.messageStart) {
            this.text = '';
            this.working = true;
            this.unfiltered = true;
        }
        if (typeof delta.text === 'string') {
            this.text = (this.text ?? '') + delta.text;
            this.ttft_ms ??= ms;
        }
        this.modelCalls.push(...(0,usage/* modelCalls */.Z)(chunk.usage ?? (0,wire/* object */.Ik)(chunk.metadata).usage));
        this.#takeBedrockChunk(chunk, delta);
        if (fields.type === 'afterToolCallEvent')
            this.#takeBlock({ toolUse: fields.toolUse ?? null, ...(0,wire/* object */.Ik)(fields.result) });
        const result = fields.type === 'agentResultEvent' ? (0,wire/* object */.Ik)(fields.result) : undefined;
        const message = (0,wire/* object */.Ik)(result?.lastMessage ?? fields.message);
        if (!Array.isArray(message.content))
            return;
        for (const block of (0,wire/* objects */.JD)(message.content))
            this.#takeBlock(block);
        if (message.role !== 'assistant')
            return;
        this.text = (0,wire/* textOf */.b6)(message.content);
        this.stopReason = result?.stopReason ?? this.stopReason;
        this.working = !result && (0,wire/* objects */.JD)(message.content).some(({ toolUse }) => toolUse);
    }
    #takeBlock({ toolUse, toolResult }) {
        const { toolUseId, name, input } = (0,wire/* object */.Ik)(toolUse);
        if (name)
            this.calls.add(toolUseId, name, input);
        const result = (0,wire/* object */.Ik)(toolResult);
        const json = (0,wire/* objects */.JD)(result.content).find((block) => 'json' in block)?.json;
        if (toolResult)
            this.calls.resolve(result.toolUseId, json ?? (0,wire/* textOf */.b6)(result.content));
    }
    #takeBedrockChunk(chunk, delta) {
        const { toolUseId, name } = (0,wire/* object */.Ik)((0,wire/* object */.Ik)((0,wire/* object */.Ik)(chunk.contentBlockStart).start).toolUse);
        if (name)
            this.#toolUse = { id: toolUseId, name, input: '' };
        if (this.#toolUse)
            this.#toolUse.input += (0,wire/* string */.Yj)((0,wire/* object */.Ik)(delta.toolUse).input) ?? '';
        if (this.#toolUse && chunk.contentBlockStop) {
            this.calls.add(this.#toolUse.id, this.#toolUse.name, this.#toolUse.input);
            this.#toolUse = undefined;
        }
        if (!chunk.messageStop)
            return;
        this.stopReason = (0,wire/* object */.Ik)(chunk.messageStop).stopReason;
        this.working = this.stopReason === 'tool_use';
    }
}
/** Undefined where the events are not Strands's. */
function readStrands(events) {
    const turn = new StrandsTurn();
    for (const event of events) {
        if ((0,answer/* isError */.bJ)(event))
            throw (0,wire/* agentError */.Cw)(event.fields.error ?? event.data);
        // Strands's own typed events also name errors that the agent went on to recover from.
        if (!event.fields.type)
            (0,wire/* throwIfError */.w0)(event.fields.error);
        turn.take(event);
    }
    if (turn.text === undefined)
        return undefined;
    if (turn.working)
        throw (0,wire/* cutShort */.VV)();
    const reason = (0,wire/* string */.Yj)(turn.stopReason) ?? '';
    return {
        output: turn.text,
        tool_calls: turn.unfiltered ? turn.calls.list : turn.calls.ifAny,
        modelCalls: turn.modelCalls,
        ttft_ms: turn.ttft_ms,
        ended: /^max_?tokens/i.test(reason)
            ? 'length'
            : /^(guardrail|content_?filter)/i.test(reason)
                ? 'refusal'
                : undefined,
    };
}

;// CONCATENATED MODULE: ./src/agent/protocols/agentcore.ts







/** The body is the agent author's choice. These are the keys that AWS's samples use. */
const KEYS = ['output', 'result', 'response', 'lastMessage', 'message'];
const agentcore_open = (endpoint, settings) => {
    const post = (0,route/* route */.w)(endpoint, '/invocations');
    const template = (0,agent_template/* bodyTemplate */.r)(settings);
    const sendsHistory = (0,agent_template/* mentions */.wy)(settings, 'messages|history');
    const replies = new plain_reply/* PlainReplies */.r(settings.reply);
    const path = settings.reply?.output;
    // The ARN in a hosted URL is one path segment, and people paste it as it is.
    const [, arn] = /^\/runtimes\/(arn:.+)\/invocations$/.exec(endpoint.base) ?? [];
    const hosted = arn && `/runtimes/${encodeURIComponent(arn)}/invocations`;
    const readOwnStream = (answer, events) => {
        // What the Python server cannot turn into JSON, it sends as its repr.
        if (events.some(({ json }) => /^\{'\w+': .*<strands\./s.test((0,wire/* string */.Yj)(json) ?? '')))
            return {};
        const isText = events.some(({ fields }) => typeof fields.data === 'string');
        return replies.read(answer, isText ? { ...settings.reply, output: 'data' } : undefined);
    };
    return {
        send(turn) {
            if (!sendsHistory)
                (0,session/* refuseHistory */.RJ)(turn, 'agentcore', 'Put `{{history}}` in `request`.');
            const body = template?.(turn) ?? ((0,base_json/* isObject */.Gv)(turn.input) ? turn.input : { prompt: turn.input });
            const headers = { 'x-amzn-bedrock-agentcore-runtime-session-id': turn.session.id };
            const call = { body, headers, isLast: replies.isLast };
            return hosted ? endpoint.call(turn, { ...call, path: hosted }) : post(turn, call);
        },
        read(answer) {
            const { events, json } = answer;
            if (path)
                return replies.read(answer);
            if (events)
                return readStrands(events) ?? readOwnStream(answer, events);
            if (!(0,base_json/* isObject */.Gv)(json))
                return replies.read(asPlainText(answer));
            const found = answerIn(json);
            return { ...replies.read(answer), output: found === undefined ? undefined : (0,base_json/* asText */.e1)(found) };
        },
    };
};
/** The npm server labels a bare string as JSON, and the Python one quotes it. */
function asPlainText(answer) {
    const bare = answer.contentType.includes('json') && typeof answer.json !== 'string' && answer.json !== null;
    return bare ? { ...answer, contentType: 'text/plain' } : answer;
}
function answerIn(value) {
    const fields = (0,wire/* object */.Ik)(value);
    if (fields.role === 'assistant' && fields.content)
        return (0,wire/* textOf */.b6)(fields.content);
    const inner = fields[KEYS.find((key) => (fields[key] ?? null) !== null) ?? ''];
    if (inner === undefined)
        return undefined;
    const { role, message, lastMessage } = (0,wire/* object */.Ik)(inner);
    return (0,wire/* string */.Yj)(role ?? (0,wire/* object */.Ik)(message ?? lastMessage).role) ? answerIn(inner) : inner;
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
