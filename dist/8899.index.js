export const id = 8899;
export const ids = [8899];
export const modules = {

/***/ 50827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ isDone),
/* harmony export */   El: () => (/* binding */ AnswerReader),
/* harmony export */   bJ: () => (/* binding */ isError)
/* harmony export */ });
/* harmony import */ var eventsource_parser__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2309);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31828);



const isDone = ({ data }) => data.trim() === '[DONE]';
const isError = ({ name, fields }) => name === 'error' || fields.type === 'error';
const OPENS_LIKE_A_STREAM = /^\s*((:|event:|id:|retry:)[^\n]*\n[\r\n]*)*data:/;
const utf8 = new TextDecoder();
function eventOf(data, name, ms) {
    const json = (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWire */ .nH)(data);
    return { name, data, json, fields: (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(json), ms };
}
/** Collects server-sent events as they arrive, up to the last one: some servers leave the stream open after it. */
class EventStream {
    isLast;
    sentAt;
    events = [];
    #decoder = new TextDecoder();
    #ended = false;
    #parser = (0,eventsource_parser__WEBPACK_IMPORTED_MODULE_2__/* .createParser */ .C)({
        onEvent: ({ event: name, data }) => {
            if (this.#ended)
                return;
            const event = eventOf(data, name, this.sentAt && Math.round((performance.now() - this.sentAt) * 10) / 10);
            this.events.push(event);
            this.#ended = isError(event) || this.isLast(event);
        },
    });
    constructor(isLast, sentAt) {
        this.isLast = isLast;
        this.sentAt = sentAt;
    }
    feed(chunk) {
        this.#parser.feed(this.#decoder.decode(chunk, { stream: true }));
        return this.#ended;
    }
    /** An event that lacks its closing blank line counts only where it is plainly whole. */
    end() {
        const closed = this.events.length;
        this.#parser.feed('\n\n');
        const open = this.events[closed];
        if (open && !this.#ended && !(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(open.json))
            throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .cutShort */ .VV)();
        return this.events;
    }
}
/** Turns one response into an `Answer`. Its `watch` goes into the request. */
class AnswerReader {
    isLast;
    sentAt = performance.now();
    #stream;
    constructor(isLast = isDone) {
        this.isLast = isLast;
    }
    watch = (status, headers) => {
        if (status >= 300 || !String(headers['content-type']).includes('event-stream'))
            return undefined;
        const stream = new EventStream(this.isLast, this.sentAt);
        this.#stream = stream;
        return (chunk) => stream.feed(chunk);
    };
    /** The body decides what it is, as servers label JSON as text and streams as JSON. */
    read({ status, headers, body }) {
        const contentType = String(headers['content-type'] ?? '').toLowerCase();
        const streamed = this.#stream?.end();
        if (streamed?.length)
            return { status, contentType, text: '', events: streamed };
        const text = utf8.decode(body);
        const json = (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWire */ .nH)(text);
        const events = json === undefined ? this.#eventsIn(text, body, contentType) : undefined;
        return events?.length ? { status, contentType, text: '', events } : { status, contentType, text, json };
    }
    #eventsIn(text, body, contentType) {
        if (OPENS_LIKE_A_STREAM.test(text.slice(0, 1000)) && /\n\r?\n/.test(text)) {
            const stream = new EventStream(this.isLast);
            stream.feed(body);
            return stream.end();
        }
        if (!/ndjson|jsonl/.test(contentType))
            return undefined;
        const events = text.split('\n').flatMap((line) => (line.trim() ? eventOf(line) : []));
        if (events.some(({ json }) => json === undefined))
            throw (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .cutShort */ .VV)();
        return events;
    }
}


/***/ }),

/***/ 32274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ basic),
/* harmony export */   b: () => (/* binding */ fixedHeaders)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89039);
/* harmony import */ var _base_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12301);



/** The client sets these for each request, so one copied from a browser or from curl would be wrong. */
const FRAMING = new Set(['content-length', 'transfer-encoding', 'connection', 'keep-alive', 'accept-encoding']);
const basic = (user, password) => `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;
/** The headers of every request, with names in lower case. */
function fixedHeaders(settings, url, { secrets }) {
    const headers = { 'user-agent': `thrice/${_base_version_js__WEBPACK_IMPORTED_MODULE_2__/* .VERSION */ .x}` };
    const set = (name, value) => {
        if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /[^\t\x20-\x7e\x80-\xff]/.test(value)) {
            const remedy = 'Remove any line break or curly quote, and percent-encode other text.';
            throw new _base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz({ message: `The header \`${name}\` has a character that HTTP does not allow.`, remedy });
        }
        if (!FRAMING.has(name.toLowerCase()))
            headers[name.toLowerCase()] = value;
    };
    if (url.username || url.password) {
        set('authorization', basic((0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(url.username), (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(url.password)));
        secrets.addHeader('authorization', headers.authorization ?? '');
    }
    const key = settings.api_key?.trim();
    secrets.add(key);
    if (key && ['anthropic', 'langgraph'].includes(settings.protocol))
        set('x-api-key', key);
    else if (key)
        set('authorization', `Bearer ${key}`);
    for (const [name, value] of Object.entries(settings.headers))
        set(name.trim(), value.trim());
    return headers;
}


/***/ }),

/***/ 41759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ connectAgent)
});

// EXTERNAL MODULE: ./src/base/error.ts
var error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/http/call-error.ts
var call_error = __webpack_require__(63249);
// EXTERNAL MODULE: ./src/http/client.ts + 1 modules
var http_client = __webpack_require__(14241);
;// CONCATENATED MODULE: ./src/agent/auth/authority.ts
async function openAuthority({ auth }, url, client, ctx) {
    if (auth?.type === 'oauth')
        return new (await __webpack_require__.e(/* import() */ 675).then(__webpack_require__.bind(__webpack_require__, 10675))).OAuth(auth, client, ctx);
    if (auth?.type === 'aws')
        return (await __webpack_require__.e(/* import() */ 5656).then(__webpack_require__.bind(__webpack_require__, 25656))).awsSigner(auth, url, ctx);
    return undefined;
}

// EXTERNAL MODULE: ./src/agent/auth/headers.ts
var auth_headers = __webpack_require__(32274);
;// CONCATENATED MODULE: ./src/agent/cost.ts
let priceList;
/** Models that the list lacks. A search that fails reads the whole list. */
const unlisted = new Set();
/** Dollars, by the configured prices or else the bundled list. Undefined where any call has no price. */
async function costOf(calls, { prices, model }) {
    let total = 0;
    for (const call of calls) {
        const cost = prices ? configuredCost(call, prices) : await listedCost(call, call.model ?? model);
        if (cost === undefined)
            return undefined;
        total += cost;
    }
    return total;
}
function configuredCost(call, prices) {
    const cached = Math.min(call.cache_read_tokens ?? 0, call.input_tokens);
    const input = (call.input_tokens - cached) * prices.input + cached * (prices.cached_input ?? prices.input);
    return (input + call.output_tokens * prices.output) / 1e6;
}
async function listedCost({ model: _, ...usage }, model) {
    if (!model || unlisted.has(model))
        return undefined;
    priceList ??= __webpack_require__.e(/* import() */ 2294).then(__webpack_require__.bind(__webpack_require__, 82294));
    const { calcPrice } = await priceList;
    // Gateways write `openai/gpt-4o`, and Bedrock `us.anthropic.claude-…`.
    const name = model.replace(/^.*\//, '');
    const options = /^([a-z]+\.){1,2}[a-z]/.test(name) ? { providerId: 'aws' } : undefined;
    try {
        const cost = calcPrice(usage, name, options)?.total_price;
        if (cost === undefined)
            unlisted.add(model);
        return cost || undefined;
    }
    catch {
        // The counts contradict each other, as with more cached tokens than input.
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/http/status-error.ts
var status_error = __webpack_require__(18963);
// EXTERNAL MODULE: ./src/agent/answer.ts
var answer = __webpack_require__(50827);
;// CONCATENATED MODULE: ./src/agent/endpoint.ts




const SESSION = '{{session_id}}';
const MOST_REDIRECTS = 5;
const LONGEST_ERROR = 2_000;
/** One URL with its credentials, as the protocols call it. */
class Endpoint {
    headers;
    client;
    ctx;
    authority;
    url;
    /** The URL's path, without a closing slash. */
    base;
    #perSession;
    #urlPerSession;
    constructor(url, headers, client, ctx, authority) {
        this.headers = headers;
        this.client = client;
        this.ctx = ctx;
        this.authority = authority;
        this.url = new URL(url);
        this.base = this.url.pathname.replace(/\/$/, '');
        this.#urlPerSession = url.includes(SESSION);
        this.#perSession = Object.entries(headers).filter(([, value]) => value.includes(SESSION));
    }
    /** Rejects with a `CallError` for anything but a 2xx. */
    async call({ session, signal }, { path, body, headers: own, isLast }) {
        const headers = own ? { ...own, ...this.headers } : { ...this.headers };
        for (const [name, value] of this.#perSession)
            headers[name] = value.replaceAll(SESSION, session.id);
        headers.accept ??= 'application/json, text/event-stream, */*;q=0.1';
        if (body !== undefined)
            headers['content-type'] ??= 'application/json';
        const method = body === undefined ? 'GET' : 'POST';
        const text = body === undefined ? undefined : JSON.stringify(body);
        let url = this.#urlFor(path, session.id);
        let renewed = false;
        for (let redirects = 0;;) {
            const request = { url, method, headers, body: text, signal };
            if (this.authority)
                request.headers = await this.authority.authorise(request);
            const reader = new answer/* AnswerReader */.El(isLast);
            request.watch = reader.watch;
            request.onSend = () => {
                reader.sentAt = performance.now();
                session.sentAt ??= reader.sentAt;
            };
            const response = await this.client.send(request);
            session.endedAt = response.endedAt;
            const { status } = response;
            if (status < 300)
                return reader.read(response);
            if (status < 400)
                url = redirected(request, response, redirects++);
            else if (status === 401 && !renewed && this.authority?.refused?.(request.headers))
                renewed = true;
            else
                throw (0,status_error/* statusError */.$)(response, (0,base_text/* clip */.$Q)(this.ctx.secrets.redact(response.body.toString()).trim(), LONGEST_ERROR));
        }
    }
    #urlFor(path, sessionId) {
        if (!this.#urlPerSession && (path === undefined || path === this.url.pathname))
            return this.url;
        const url = new URL(this.url);
        url.pathname = (path ?? url.pathname).replaceAll(encodeURI(SESSION), sessionId);
        url.search = url.search.replaceAll(SESSION, sessionId);
        return url;
    }
}
/** Follows a redirect only where the same request goes to the same origin: the body may hold credentials too. */
function redirected({ url, method }, { status, headers }, redirects) {
    const target = typeof headers.location === 'string' ? URL.parse(headers.location, url.href) : null;
    const refuse = (why, remedy) => new call_error/* CallError */.R('setup', `HTTP ${status}: ${why}.`, { status, remedy });
    if (!target)
        throw refuse('a redirect that names no URL', 'Check `endpoint`.');
    if (redirects === MOST_REDIRECTS)
        throw refuse('too many redirects', 'Check `endpoint`.');
    const remedy = 'If that is the agent, make it the `endpoint`. If it is a login page, check the credentials.';
    const place = target.origin + target.pathname;
    if (target.origin !== url.origin)
        throw refuse(`a redirect to another origin, ${place}, which is not followed`, remedy);
    if (method === 'GET' || status === 307 || status === 308)
        return target;
    throw refuse(`a redirect to ${place}, which would drop the request's body`, remedy);
}

// EXTERNAL MODULE: ./src/agent/paths.ts
var paths = __webpack_require__(21477);
;// CONCATENATED MODULE: ./src/agent/protocols/index.ts
const protocols = {
    json: () => __webpack_require__.e(/* import() */ 6817).then(__webpack_require__.bind(__webpack_require__, 56817)),
    'openai-chat': () => __webpack_require__.e(/* import() */ 6396).then(__webpack_require__.bind(__webpack_require__, 66396)),
    'openai-responses': () => __webpack_require__.e(/* import() */ 4696).then(__webpack_require__.bind(__webpack_require__, 94696)),
    anthropic: () => __webpack_require__.e(/* import() */ 8391).then(__webpack_require__.bind(__webpack_require__, 68391)),
    agentcore: () => __webpack_require__.e(/* import() */ 1078).then(__webpack_require__.bind(__webpack_require__, 41078)),
    'ai-sdk': () => __webpack_require__.e(/* import() */ 1476).then(__webpack_require__.bind(__webpack_require__, 91476)),
    'ag-ui': () => __webpack_require__.e(/* import() */ 8311).then(__webpack_require__.bind(__webpack_require__, 18311)),
    a2a: () => __webpack_require__.e(/* import() */ 8984).then(__webpack_require__.bind(__webpack_require__, 68984)),
    langgraph: () => __webpack_require__.e(/* import() */ 4395).then(__webpack_require__.bind(__webpack_require__, 4395)),
    adk: () => __webpack_require__.e(/* import() */ 7225).then(__webpack_require__.bind(__webpack_require__, 37225)),
};

// EXTERNAL MODULE: ./src/agent/usage.ts
var usage = __webpack_require__(92486);
;// CONCATENATED MODULE: ./src/agent/connect.ts










/** Checks the settings and loads the protocol. Nothing is sent until the first turn. */
async function connectAgent(settings, ctx, tap) {
    if (!settings.endpoint) {
        throw new error/* InputError */.dz({ message: 'No endpoint was given.', remedy: "Give the agent's URL as `endpoint`." });
    }
    const { tls, auth, dir } = settings;
    const clientWith = async (options = {}) => new http_client/* HttpClient */.Q(ctx, tls && (await (await __webpack_require__.e(/* import() */ 497).then(__webpack_require__.bind(__webpack_require__, 30497))).loadTls(tls, dir, ctx, options)));
    const client = await clientWith();
    // An agent with a private certificate may well take its tokens from a public provider.
    const tokenClient = auth?.type === 'oauth' ? await clientWith({ publicToo: true }) : client;
    const url = new URL(settings.endpoint);
    const headers = (0,auth_headers/* fixedHeaders */.b)(settings, url, ctx);
    const authority = await openAuthority(settings, url, tokenClient, ctx);
    const sender = tap ? { send: tap((request) => client.send(request)) } : client;
    const endpoint = new Endpoint(settings.endpoint, headers, sender, ctx, authority);
    const protocol = (await protocols[settings.protocol]()).open(endpoint, settings);
    const overlay = protocol.followsPaths ? undefined : settings.reply;
    let understood = false;
    const agent = async (input, session, signal) => {
        const turn = { input, session, signal };
        let answer;
        try {
            answer = await protocol.send(turn);
        }
        catch (error) {
            if (understood || !(error instanceof call_error/* CallError */.R) || !error.details.status)
                throw error;
            throw (await __webpack_require__.e(/* import() */ 9218).then(__webpack_require__.bind(__webpack_require__, 89218))).withAdvice(error, settings);
        }
        const reading = protocol.read(answer, turn);
        if (overlay)
            assignKnown(reading, (0,paths/* readPaths */.V)(answer, overlay, false));
        if (reading.output === undefined)
            throw (await __webpack_require__.e(/* import() */ 883).then(__webpack_require__.bind(__webpack_require__, 70883))).unreadable(answer, settings);
        understood = true;
        const calls = reading.modelCalls;
        if (calls?.length && reading.cost_usd === undefined) {
            for (const call of calls)
                call.model ??= reading.model;
            if (settings.prices || settings.model || calls[0]?.model)
                reading.cost_usd = await costOf(calls, settings);
        }
        return replyOf(reading, settings);
    };
    return { agent, close: async () => void (await Promise.all([client.close(), tokenClient.close()])) };
}
function replyOf({ modelCalls, tool_calls, unseen_calls, ...parts }, settings) {
    const reply = assignKnown({}, parts);
    const reportsCalls = settings.reports_tool_calls ?? tool_calls !== undefined;
    if (reportsCalls || tool_calls?.length)
        reply.tool_calls = tool_calls ?? [];
    if (reply.tool_calls && !(settings.reports_tool_calls ?? !unseen_calls))
        reply.unseen_calls = true;
    if (modelCalls?.length)
        reply.usage = (0,usage/* totalUsage */.G)(modelCalls);
    return reply;
}
function assignKnown(target, source) {
    for (const key in source) {
        const value = source[key];
        if (value !== undefined)
            target[key] = value;
    }
    return target;
}


/***/ }),

/***/ 21477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ joinPieces),
/* harmony export */   V: () => (/* binding */ readPaths)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _http_call_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63249);
/* harmony import */ var _tool_calls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86655);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92486);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31828);





const NOT_THE_ANSWER = /tool|reason|think|thought/i;
/** Like `readPath`, and `[*]` takes every item of a list. */
function follow(value, path) {
    const star = path.indexOf('[*]');
    if (star < 0)
        return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .readPath */ .G7)(value, path);
    const items = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .readPath */ .G7)(value, path.slice(0, star));
    return Array.isArray(items) ? items.flatMap((item) => follow(item, path.slice(star + 3)) ?? []) : undefined;
}
/** Reads the parts that `paths` names. With `defaults`, each other part is looked for under its own name. */
function readPaths(answer, paths, defaults) {
    const documents = answer.events?.map(({ json }) => json) ?? [answer.json];
    const at = (document, part) => {
        const path = paths[part];
        return (path ? follow(document, path) : defaults ? (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)(document)[part] : undefined) ?? undefined;
    };
    const reading = {};
    // By their text, so that an event that is repeated counts once.
    const contexts = new Map();
    let calls;
    let usage;
    let model;
    for (const document of documents) {
        (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .throwIfError */ .w0)(at(document, 'error'));
        const listed = at(document, 'tool_calls');
        if (listed !== undefined) {
            calls ??= new _tool_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .ToolCalls */ .S();
            for (const item of [listed].flat())
                addCall(calls, item, answer);
        }
        const context = at(document, 'retrieved_context');
        if (context !== undefined)
            contexts.set(JSON.stringify(context), passages(context));
        if (defaults && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(document) && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(document.usage))
            usage = document.usage;
        for (const part of ['input_tokens', 'output_tokens']) {
            const tokens = paths[part] && at(document, part);
            if (tokens !== undefined)
                usage = { ...usage, [part]: tokens };
        }
        reading.cost_usd = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .amount */ .vj)(at(document, 'cost_usd')) ?? reading.cost_usd;
        reading.version = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj)(at(document, 'version')) ?? reading.version;
        model = at(document, 'model') ?? model;
    }
    reading.tool_calls = calls?.list;
    if (contexts.size > 0)
        reading.retrieved_context = [...contexts.values()].flat();
    reading.model = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj)(model);
    if (usage)
        reading.modelCalls = (0,_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .modelCalls */ .Z)(usage);
    if (answer.events)
        return Object.assign(reading, joinPieces(answer.events, paths, (event) => at(event.json, 'output')));
    const output = at(answer.json, 'output');
    if (output !== undefined)
        reading.output = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(output);
    return reading;
}
/** The answer in a stream, from the piece that each event holds. */
function joinPieces(events, { event: wanted }, pieceOf) {
    const pieces = [];
    let ttft_ms;
    for (const event of events) {
        const kinds = [event.name ?? 'message', (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj)(event.fields.type) ?? ''];
        if (wanted ? !kinds.includes(wanted) : kinds.some((kind) => NOT_THE_ANSWER.test(kind)))
            continue;
        const piece = pieceOf(event);
        if (piece === undefined)
            continue;
        pieces.push((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(piece));
        if (piece !== '')
            ttft_ms ??= event.ms;
    }
    if (pieces.length === 0)
        return {};
    const last = pieces.at(-1);
    const before = pieces.slice(0, -1).join('');
    // Some streams end with the whole text, and some send the text so far each time.
    const grows = () => pieces.every((piece, i) => piece.startsWith(pieces[i - 1] ?? '')) && new Set(pieces).size > 2;
    const repeats = before === last ? pieces.filter(Boolean).length > 2 : grows();
    return { output: repeats ? last : before + last, ttft_ms };
}
function addCall(calls, item, { status, events }) {
    const outer = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)(item);
    const fields = { ...outer, ...(0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)(outer.function) };
    const name = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj)(item) ?? (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj)(fields.name ?? fields.tool ?? fields.tool_name ?? fields.toolName);
    if (!name) {
        // To skip it could hide a forbidden call.
        const remedy = 'Give each call a `name`, or point `reply.tool_calls` at the names, as in `steps[*].action`.';
        throw new _http_call_error_js__WEBPACK_IMPORTED_MODULE_1__/* .CallError */ .R('setup', `A tool call in the reply has no name: ${(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(item)}`, { status, remedy });
    }
    const args = fields.args ?? fields.arguments ?? fields.input ?? fields.parameters ?? fields.tool_input;
    const id = fields.id ?? fields.toolCallId;
    // Within one document nothing is a repeat.
    const call = calls.add(events ? id : undefined, name, args);
    if (id)
        call.id = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(id);
    const result = fields.result ?? fields.output;
    if (result !== undefined)
        call.result = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .unpacked */ .KZ)(result);
}
function passages(context) {
    return [context].flat().map((passage) => {
        const { text, content, page_content, pageContent } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ik)(passage);
        return (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj)(text ?? content ?? page_content ?? pageContent) ?? (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(passage);
    });
}


/***/ }),

/***/ 11733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RJ: () => (/* binding */ refuseHistory),
/* harmony export */   RL: () => (/* binding */ newSession),
/* harmony export */   cr: () => (/* binding */ messagesOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _http_call_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63249);



function newSession(history = []) {
    return { id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), history, transcript: [], state: {} };
}
/** The conversation as text, ending with this turn. */
function messagesOf({ input, session }) {
    const messages = [...session.history];
    for (const { input, output } of session.transcript) {
        messages.push({ role: 'user', content: (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(input) }, { role: 'assistant', content: output });
    }
    messages.push({ role: 'user', content: (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(input) });
    return messages;
}
/** For protocols whose server keeps the conversation. To drop the messages would be to test another scenario. */
function refuseHistory({ session }, protocol, remedy = 'Write them as turns.') {
    if (session.history.length === 0)
        return;
    const message = `A scenario has messages before its first turn, and \`protocol: ${protocol}\` has no place for them.`;
    throw new _http_call_error_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .R('setup', message, { remedy });
}


/***/ }),

/***/ 86655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ ToolCalls)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31828);



/** The tool calls of one turn, in order. Streams announce a call several times, and it counts once. */
class ToolCalls {
    list = [];
    #byId = new Map();
    /** An id alone does not make a repeat: some models give every call the same one. */
    add(id, name, packed) {
        const args = (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .unpacked */ .KZ)(packed === '' ? {} : (packed ?? undefined));
        const known = this.#byId.get(id);
        const repeats = known !== undefined &&
            known.name === name &&
            (known.args === undefined || args === undefined || (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(known.args, args));
        const call = repeats ? known : { name: (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .string */ .Yj)(name) ?? '' };
        if (args !== undefined)
            call.args = args;
        if (repeats)
            return call;
        this.list.push(call);
        if (id) {
            call.id = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(id);
            this.#byId.set(id, call);
        }
        return call;
    }
    /** Without an id, the result goes to the oldest call of that name that has none. */
    resolve(id, result, name) {
        const call = id ? this.#byId.get(id) : this.list.find((open) => open.name === name && open.result === undefined);
        if (call && result !== undefined)
            call.result = (0,_wire_js__WEBPACK_IMPORTED_MODULE_2__/* .unpacked */ .KZ)(result);
    }
    /** For protocols in which an agent can run tools without showing them, so that none seen is not none made. */
    get ifAny() {
        return this.list.length > 0 ? this.list : undefined;
    }
}


/***/ }),

/***/ 92486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ totalUsage),
/* harmony export */   Z: () => (/* binding */ modelCalls)
/* harmony export */ });
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31828);

/** Reads a usage object as any of the APIs spell it. No counts, or only zeros, means that they are not known. */
function modelCalls(value, model) {
    const usage = (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(value);
    const input = (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.input_tokens ?? usage.prompt_tokens ?? usage.inputTokens ?? usage.promptTokens);
    const output = (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.output_tokens ?? usage.completion_tokens ?? usage.outputTokens ?? usage.completionTokens);
    if (input === undefined || output === undefined)
        return [];
    // Anthropic and Bedrock count cached tokens beside the input; the others count them as part of it.
    const readBeside = (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.cache_read_input_tokens ?? usage.cacheReadInputTokens);
    const writtenBeside = (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(usage.cache_creation_input_tokens ?? usage.cacheWriteInputTokens);
    const beside = usage.prompt_tokens === undefined ? (readBeside ?? 0) + (writtenBeside ?? 0) : 0;
    const details = (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(usage.prompt_tokens_details ?? usage.input_tokens_details ?? usage.input_token_details);
    const read = (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(details.cached_tokens ??
        details.cache_read ??
        usage.cachedInputTokens ??
        (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(usage.inputTokenDetails).cacheReadTokens);
    if (input + beside + output === 0)
        return [];
    return [
        {
            input_tokens: input + beside,
            output_tokens: output,
            cache_read_tokens: readBeside ?? read,
            cache_write_tokens: writtenBeside ?? (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(details.cache_creation),
            model: (0,_wire_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(model),
        },
    ];
}
function totalUsage(calls) {
    const total = { input_tokens: 0, output_tokens: 0 };
    for (const call of calls) {
        total.input_tokens += call.input_tokens;
        total.output_tokens += call.output_tokens;
    }
    return total;
}


/***/ }),

/***/ 31828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cw: () => (/* binding */ agentError),
/* harmony export */   Ik: () => (/* binding */ object),
/* harmony export */   JD: () => (/* binding */ objects),
/* harmony export */   KZ: () => (/* binding */ unpacked),
/* harmony export */   VV: () => (/* binding */ cutShort),
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   nH: () => (/* binding */ parseWire),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   w0: () => (/* binding */ throwIfError)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58369);
/* harmony import */ var _http_call_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63249);
// Replies are read tolerantly: a field of the wrong type is a field that is not there.



const NOTHING = Object.freeze({});
const object = (value) => ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? value : NOTHING);
const objects = (value) => (Array.isArray(value) ? value.filter(_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv) : []);
const string = (value) => (typeof value === 'string' ? value : undefined);
/** A count or a price. Protobuf's JSON and decimal types write them as text. */
function amount(value) {
    const number = typeof value === 'string' && value.trim() ? Number(value) : value;
    return typeof number === 'number' && number >= 0 && number < Infinity ? number : undefined;
}
/** The JSON in a reply, or undefined where the text is not JSON. */
function parseWire(text) {
    const value = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    if (text.length > 2 * _base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .nestsTooDeep */ .qK)(value)) {
        throw new _http_call_error_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .R('failed', `The reply nests more than ${_base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting} levels deep.`);
    }
    return value;
}
/** Arguments and results often travel as JSON inside a string. */
function unpacked(value) {
    return typeof value === 'string' && /^\s*[[{]/.test(value) ? (parseWire(value) ?? value) : value;
}
/** A message's content: a string, or blocks of which some are text. Reasoning is not part of the answer. */
function textOf(content) {
    if (!Array.isArray(content))
        return string(content) ?? '';
    const shown = (block) => !block.thought && !/reason|think/.test(string(block.type) ?? '');
    return content.map((block) => ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(block) && shown(block) ? string(block.text) : string(block)) ?? '').join('');
}
/** Several messages of one turn, as one answer. */
const paragraphs = (texts) => [...texts].filter((text) => text.trim()).join('\n\n');
function agentError(error) {
    const said = string(object(error).message) || (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(error ?? 'no details');
    return new _http_call_error_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .R('failed', `The reply reports an error: ${said}`);
}
/** Throws unless the field is absent or empty, as `"error": null` and `"errors": []` are. */
function throwIfError(error) {
    if (error && (typeof error !== 'object' || Object.keys(error).length > 0))
        throw agentError(error);
}
const cutShort = () => new _http_call_error_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .R('failed', 'The stream ended before the reply was complete.');


/***/ }),

/***/ 14241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ HttpClient)
});

// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/limits.ts
var limits = __webpack_require__(58369);
// EXTERNAL MODULE: ./src/http/call-error.ts
var call_error = __webpack_require__(63249);
// EXTERNAL MODULE: ./src/http/dispatcher.ts + 1 modules
var http_dispatcher = __webpack_require__(75035);
;// CONCATENATED MODULE: ./src/http/network-error.ts


const CLIENT_CERTIFICATE = 'If it wants a client certificate, set `tls.cert` and `tls.key`.';
/** Failures that another attempt cannot mend: a pattern of the error's code and message, its cause and the remedy. */
const LASTING = [
    [
        /ALERT_(CERTIFICATE_\w+|BAD_CERTIFICATE|UNKNOWN_CA|HANDSHAKE_FAILURE)/,
        'refused the TLS handshake',
        CLIENT_CERTIFICATE,
    ],
    [/ALTNAME_INVALID/, 'has a certificate for another name', 'Use a host name that the certificate lists.'],
    [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, 'has a certificate that is out of date', 'Renew it.'],
    [
        /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_(UNTRUSTED|SIGNATURE|REJECTED)|INVALID_(CA|PURPOSE)/,
        'has a certificate that could not be verified',
        "For a private authority, name its certificate's file in `NODE_EXTRA_CA_CERTS` or `tls.ca`.",
    ],
    [/WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/, 'does not speak TLS', 'Try http:// in place of https://.'],
    [/HPE_INVALID_CONSTANT|Expected HTTP\//, 'does not speak HTTP', 'Check the port, and whether it needs https://.'],
    [
        /Proxy response \(4\d\d\)|Proxy Authentication Required/,
        'was refused by the proxy',
        "Check the proxy's user and password, or list the host in `NO_PROXY`.",
    ],
    [/UND_ERR_INVALID_ARG|UND_ERR_NOT_SUPPORTED/, 'could not be sent this request', 'Check `headers`.'],
];
/** What a failed connection means. `sent` says whether the request may have left. */
function networkError(error, { host, protocol }, sent) {
    const code = (0,base_error/* codeOf */.$N)(error);
    const detail = error.reason ?? ((0,base_error/* messageOf */.bD)(error) || code);
    const lasting = LASTING.find(([pattern]) => pattern.test(`${code} ${error.message}`));
    if (lasting)
        return new call_error/* CallError */.R('setup', `${host} ${lasting[1]} (${detail}).`, { remedy: lasting[2] });
    if (!sent)
        return new call_error/* CallError */.R('unreachable', `Could not connect to ${host} (${detail}).`);
    // Under TLS 1.3 a server checks the client after the handshake, and some then hang up without a word.
    const remedy = protocol === 'https:' ? `Check that it is running. ${CLIENT_CERTIFICATE}` : undefined;
    return new call_error/* CallError */.R('transient', `The connection to ${host} broke before the reply ended (${detail}).`, { remedy });
}

;// CONCATENATED MODULE: ./src/http/client.ts





/** How long a server has to end a response that is already complete, so that its connection can be used again. */
const LINGER_MS = 1_000;
const tooLarge = () => new call_error/* CallError */.R('failed', `The reply is larger than ${limits/* LIMITS */.b.replyBytes / 2 ** 20} MB.`);
/** Keeps connections open, honours proxy variables and caps the size of replies. It follows no redirect. */
class HttpClient {
    ctx;
    tls;
    #dispatchers = new Map();
    constructor(ctx, tls) {
        this.ctx = ctx;
        this.tls = tls;
    }
    /** Resolves for any status. Rejects with the signal's reason, or with a `CallError` where no whole reply came. */
    async send(request) {
        const { url, method, headers, body, signal } = request;
        const { origin } = url;
        if (!this.#dispatchers.has(origin))
            this.#dispatchers.set(origin, (0,http_dispatcher/* createDispatcher */.S)(url, this.ctx, this.tls));
        const dispatcher = (await this.#dispatchers.get(origin));
        signal.throwIfAborted();
        const response = await new Promise((resolve, reject) => {
            const options = { origin, path: url.pathname + url.search, method, headers, body };
            dispatcher.dispatch(options, new Receiver(request, resolve, reject));
        });
        return response.headers['content-encoding'] ? decompressed(response) : response;
    }
    async close() {
        await Promise.allSettled([...this.#dispatchers.values()].map(async (dispatcher) => (await dispatcher).destroy()));
    }
}
class Receiver {
    request;
    resolve;
    reject;
    #chunks = [];
    #size = 0;
    #status = 0;
    #headers = {};
    #controller;
    #isLast;
    #linger;
    constructor(request, resolve, reject) {
        this.request = request;
        this.resolve = resolve;
        this.reject = reject;
        request.signal.addEventListener('abort', this);
    }
    /** The signal's listener. undici can abort a request only once it has a connection. */
    handleEvent() {
        this.reject(this.request.signal.reason);
        this.#controller?.abort(new Error('Aborted'));
    }
    onRequestStart(controller) {
        this.#controller = controller;
        this.request.onSend?.();
        if (this.request.signal.aborted)
            this.handleEvent();
    }
    onResponseStart(_, status, headers) {
        if (status < 200)
            return;
        if (Number(headers['content-length']) > limits/* LIMITS */.b.replyBytes)
            throw tooLarge();
        this.#status = status;
        this.#headers = headers;
        if (!headers['content-encoding'])
            this.#isLast = this.request.watch?.(status, headers);
    }
    onResponseData(controller, chunk) {
        if (this.#linger)
            return;
        this.#size += chunk.length;
        if (this.#size > limits/* LIMITS */.b.replyBytes)
            throw tooLarge();
        this.#chunks.push(chunk);
        if (!this.#isLast?.(chunk))
            return;
        this.onResponseEnd();
        this.#linger = setTimeout(() => controller.abort(new Error('Left open')), LINGER_MS).unref();
    }
    onResponseEnd() {
        this.request.signal.removeEventListener('abort', this);
        const body = this.#chunks.length === 1 ? this.#chunks[0] : Buffer.concat(this.#chunks);
        clearTimeout(this.#linger);
        // Replies that came together are all timed before any of them is worked on.
        setImmediate(this.resolve, { status: this.#status, headers: this.#headers, body, endedAt: performance.now() });
    }
    onResponseError(_, error) {
        this.request.signal.removeEventListener('abort', this);
        const sent = this.#controller !== undefined;
        this.reject(error instanceof call_error/* CallError */.R ? error : networkError(error, this.request.url, sent));
    }
}
async function decompressed(response) {
    const { 'content-encoding': encoding, 'content-length': _, ...headers } = response.headers;
    if (!/^(gzip|deflate|br)$/i.test(String(encoding)) || response.body.length === 0)
        return response;
    const { brotliDecompressSync, unzipSync } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 38522, 23));
    const inflate = /^br$/i.test(String(encoding)) ? brotliDecompressSync : unzipSync;
    try {
        return { ...response, headers, body: inflate(response.body, { maxOutputLength: limits/* LIMITS */.b.replyBytes }) };
    }
    catch (error) {
        throw (0,base_error/* codeOf */.$N)(error) === 'ERR_BUFFER_TOO_LARGE'
            ? tooLarge()
            : new call_error/* CallError */.R('failed', `The reply is not valid ${encoding}.`);
    }
}


/***/ }),

/***/ 75035:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ createDispatcher)
});

// EXTERNAL MODULE: ./node_modules/undici/lib/dispatcher/agent.js
var agent = __webpack_require__(57405);
var agent_default = /*#__PURE__*/__webpack_require__.n(agent);
// EXTERNAL MODULE: ./src/base/error.ts
var error = __webpack_require__(89039);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
;// CONCATENATED MODULE: ./src/http/v8-flags.ts
// Import this after undici: Node's own modules load more slowly once a flag has changed.

// V8 optimises undici's WebAssembly parser after a few calls, and Node does not exit until it has. That is a tenth of
// the time of a short run, and a long one is no faster for it.
(0,external_node_v8_.setFlagsFromString)('--wasm-tiering-budget=2000000000');
// Trials outlive collections, so V8 would keep doubling its young space. That doubles a large run's memory for no speed.
(0,external_node_v8_.setFlagsFromString)('--semi-space-growth-factor=1');

;// CONCATENATED MODULE: ./src/http/dispatcher.ts



const CONNECT_TIMEOUT_MS = 5_000;
const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
/**
 * A dispatcher for the host of `url`: through the proxy that the environment names, except to loopback. It sets no
 * deadline on replies, and has only `dispatch`, `close` and `destroy`, which is all that undici's `fetch` needs.
 */
async function createDispatcher(url, ctx, secureContext) {
    // Said outright, so that NODE_TLS_REJECT_UNAUTHORIZED, set for some other tool, does not apply.
    const connect = { timeout: CONNECT_TIMEOUT_MS, secureContext, rejectUnauthorized: true };
    const options = { connect, headersTimeout: 0, bodyTimeout: 0 };
    const proxy = LOOPBACK.test(url.hostname) ? undefined : proxyFor(url, ctx);
    if (!proxy)
        return new (agent_default())(options);
    return (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(7856)]).then(__webpack_require__.bind(__webpack_require__, 57856))).proxied(proxy, ctx.env.no_proxy || ctx.env.NO_PROXY || '', options);
}
function proxyFor({ protocol }, { env, secrets }) {
    const names = protocol === 'https:' ? ['https_proxy', 'HTTPS_PROXY'] : ['http_proxy', 'HTTP_PROXY'];
    const name = names.find((candidate) => env[candidate]?.trim());
    if (!name)
        return undefined;
    const value = env[name]?.trim() ?? '';
    const proxy = value.includes('://') ? value : `http://${value}`;
    secrets.addUrl(proxy);
    if (URL.canParse(proxy))
        return proxy;
    throw new error/* InputError */.dz({ message: `\`${name}\` is not a URL.`, remedy: 'Write it as http://host:port, or unset it.' });
}


/***/ }),

/***/ 18963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ statusError)
/* harmony export */ });
/* harmony import */ var _call_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63249);

const CREDENTIALS = 'Check the credentials in `headers`, `api_key` or `auth`.';
const PLACE = 'Check the path in `endpoint`, and `protocol`.';
const REMEDIES = {
    401: CREDENTIALS,
    402: "Check the account's quota.",
    403: CREDENTIALS,
    404: PLACE,
    405: PLACE,
    406: 'Check `protocol`, and any `Accept` in `headers`.',
    407: "Put the proxy's user and password in its URL.",
    415: 'Check `protocol`, and any `Content-Type` in `headers`.',
};
/** What a status other than 2xx means. `said` is the body, fit to be shown. */
function statusError({ status, headers }, said) {
    const message = `HTTP ${status}${said ? `: ${said}` : '.'}`;
    // OpenAI reports an empty account as a rate limit.
    const remedy = REMEDIES[status === 429 && said.includes('insufficient_quota') ? 402 : status];
    if (remedy)
        return new _call_error_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .R('setup', message, { status, remedy });
    return new _call_error_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .R(kindOf(status, headers), message, { status, retryAfterMs: retryAfter(headers) });
}
function kindOf(status, headers) {
    if (status === 429 || status === 529)
        return 'throttled';
    // AWS answers 409 while a session is being set up or torn down.
    if (status === 409 && headers['x-amzn-errortype'])
        return 'transient';
    return [408, 502, 503, 504].includes(status) ? 'transient' : 'failed';
}
function retryAfter(headers) {
    const after = String(headers['retry-after']);
    const waits = [Number(headers['retry-after-ms']), Number(after) * 1000, Date.parse(after) - Date.now()];
    const wait = waits.find(Number.isFinite);
    return wait === undefined ? undefined : Math.max(0, wait);
}


/***/ })

};
