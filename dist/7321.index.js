export const id = 7321;
export const ids = [7321];
export const modules = {

/***/ 78385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89039);




/** Replaces `path` whole or not at all, whatever happens to the process or the disk. Keeps links and the mode. */
async function writeAtomically(path, data) {
    const target = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(path).catch(() => path);
    const existing = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(target).catch(() => undefined);
    const draft = `${target}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
    try {
        // A device or pipe, such as /dev/stdout, must be written to and not replaced.
        if (existing && !existing.isFile())
            return await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(path, data);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(draft, data, { flush: true, mode: existing?.mode });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, target);
    }
    catch (error) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(draft, { force: true }).catch(() => { });
        throw new _error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz({
            file: path,
            message: `Could not write this file (${(0,_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}).`,
            remedy: 'Check the path, its permissions and the free space.',
        });
    }
}


/***/ }),

/***/ 67321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startToolProxy: () => (/* binding */ startToolProxy)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/limits.ts
var limits = __webpack_require__(58369);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/http/client.ts + 1 modules
var http_client = __webpack_require__(14241);
// EXTERNAL MODULE: ./src/base/secrets.ts
var secrets = __webpack_require__(75460);
;// CONCATENATED MODULE: ./src/replay/forward.ts

const OF_ONE_HOP = /^(host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|content-length)$/;
/** These would get a 304 or a format that cannot be recorded. */
const CONDITIONAL = /^(accept-encoding|if-none-match|if-modified-since)$/;
function passable(headers) {
    return Object.entries(headers).filter(([name]) => !OF_ONE_HOP.test(name) && !CONDITIONAL.test(name));
}
/** Sends a request on to its upstream. A redirect comes back as a path on the stand-in, or not at all. */
async function forward(client, upstream, received, incoming, ctx) {
    const url = new URL(upstream);
    const base = url.pathname.replace(/\/$/, '');
    if (received.path)
        url.pathname = base + received.path;
    url.search = [url.search.slice(1), received.search.slice(1)].filter(Boolean).join('&');
    const headers = Object.fromEntries(passable(incoming).map(([name, value]) => [name, String(value)]));
    for (const [name, value] of Object.entries(headers))
        if ((0,secrets/* isSecretName */.e)(name))
            ctx.secrets.addHeader(name, value);
    const body = received.body.length > 0 ? received.body : undefined;
    const response = await client.send({ url, method: received.method, headers, body, signal: ctx.signal });
    const { location } = response.headers;
    if (location === undefined)
        return response;
    const target = URL.parse(String(location), url.href);
    const inside = target?.origin === url.origin && `${target.pathname}/`.startsWith(`${base}/`);
    if (!inside && response.status >= 300 && response.status < 400) {
        throw new Error(`It redirects to ${target?.origin}, outside its upstream.`);
    }
    response.headers.location = inside
        ? `/${received.tool}${target.pathname.slice(base.length)}${target.search}`
        : undefined;
    return response;
}
function relay(to, { status, headers, body }) {
    for (const [name, value] of passable(headers))
        if (value !== undefined)
            to.setHeader(name, value);
    to.writeHead(status).end(body);
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/safe-stable-stringify/esm/wrapper.mjs
var wrapper = __webpack_require__(35452);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(961);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/base/write-file.ts
var write_file = __webpack_require__(78385);
;// CONCATENATED MODULE: ./src/replay/recordings.ts





const responseSchema = schemas/* strictObject */.rej({
    status: schemas/* int */.Whr().min(200).max(599),
    type: schemas/* string */.YjP()
        .regex(/^[ -~]*$/)
        .optional(),
    /** Below the stand-in's URL. */
    location: schemas/* string */.YjP()
        .regex(/^\/[!-~]*$/)
        .optional(),
    json: schemas/* json */.Pq9().optional(),
    text: schemas/* string */.YjP().optional(),
    base64: schemas/* base64 */.K39().optional(),
});
const fileSchema = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(1),
    recordings: schemas/* array */.YOg(schemas/* strictObject */.rej({
        request: schemas/* strictObject */.rej({
            tool: schemas/* string */.YjP(),
            method: schemas/* string */.YjP(),
            path: schemas/* string */.YjP(),
            query: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* json */.Pq9()).optional(),
            body: schemas/* json */.Pq9().optional(),
        }),
        response: responseSchema,
    })),
});
/** One response for each distinct request. */
class Recordings {
    path;
    /** Requests to which the live tool gave more than one response. */
    unsteady = new Set();
    #fresh = new Set();
    #entries;
    constructor(path, entries) {
        this.path = path;
        this.#entries = new Map(entries.map((entry) => [(0,wrapper/* stringify */.As)(entry.request), entry]));
    }
    static async open(path, recording) {
        try {
            return new Recordings(path, fileSchema.parse(JSON.parse(await (0,promises_.readFile)(path, 'utf8'))).recordings);
        }
        catch (error) {
            if ((0,base_error/* codeOf */.$N)(error) === 'ENOENT' && recording)
                return new Recordings(path, []);
            const why = error instanceof errors/* ZodError */.G ? core_errors/* prettifyError */.S1(error) : (0,base_error/* messageOf */.bD)(error);
            const remedy = `${(0,base_error/* codeOf */.$N)(error) === 'ENOENT' ? 'Make it' : 'Repair it, or delete it and make it anew'} with \`thrice run --record\`, and commit it.`;
            throw new base_error/* InputError */.dz({ file: path, message: `Could not read the recorded tool responses (${why}).`, remedy });
        }
    }
    get added() {
        return this.#fresh.size;
    }
    find(request) {
        return this.#entries.get((0,wrapper/* stringify */.As)(request))?.response;
    }
    /** This run's first response replaces an earlier run's. */
    add(request, response) {
        const key = (0,wrapper/* stringify */.As)(request);
        if (!this.#fresh.has(key))
            this.#entries.set(key, { request, response });
        else if ((0,wrapper/* stringify */.As)(this.find(request)) !== (0,wrapper/* stringify */.As)(response))
            this.unsteady.add(key);
        this.#fresh.add(key);
    }
    /** Sorted, so that recording again gives a small diff. */
    save(secrets) {
        const sorted = [...this.#entries].sort(([a], [b]) => (a < b ? -1 : 1));
        const recordings = secrets.redactAll(sorted.map(([, entry]) => entry));
        return (0,write_file/* writeAtomically */.v)(this.path, `${JSON.stringify({ version: 1, recordings }, null, 2)}\n`);
    }
}

// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(23659);
;// CONCATENATED MODULE: ./src/replay/request.ts


const CREDENTIAL = /^(x[-_])?((access|refresh|id|auth|session|api|bearer)[-_]?token|api[-_]?key|authorization)$|(secret|password)$/i;
/** A short `key` or `token` is more likely a ticket's or a word, and has to keep telling requests apart. */
const CREDENTIAL_IF_LONG = /^(sig|jwt)$|(key|token|signature|credential)$|secret/i;
const NAMES_A_THING = /(page|next|prev|continuation|cursor|sync|cache|object|file|s3|partition|sort|primary|foreign|public)[-_]?(key|token)$/i;
const LONG_INTEGER = /"(?:[^"\\]|\\.)*"|(?<![\d.])-?\d{16,}(?![\d.e])/gi;
const isCredential = (name, value) => CREDENTIAL.test(name) || (value.length >= 20 && CREDENTIAL_IF_LONG.test(name) && !NAMES_A_THING.test(name));
/** A copy without the fields in `ignore`, in which credentials are masked. They are masked from then on everywhere. */
function scrub(value, secrets, ignore = []) {
    if (Array.isArray(value))
        return value.map((item) => scrub(item, secrets, ignore));
    if (typeof value === 'string') {
        // A tool result often holds JSON as text.
        const inner = /^\s*[[{]/.test(value) ? (0,base_json/* parseJson */.qF)(value) : undefined;
        if (inner && !(0,base_json/* nestsTooDeep */.qK)(inner))
            scrub(inner, secrets);
        for (const [, name = '', given = ''] of value.matchAll(/[?&]([\w-]{1,64})=([^&#\s"']+)/g)) {
            if (isCredential(name, given))
                secrets.add(given, 8);
        }
        return secrets.redact(value);
    }
    if (!(0,base_json/* isObject */.Gv)(value))
        return value;
    const kept = Object.entries(value).filter(([name]) => !ignore.includes(name));
    return Object.fromEntries(kept.map(([name, item]) => {
        if (typeof item !== 'string' || !item)
            return [name, scrub(item, secrets, ignore)];
        if (!isCredential(name, item))
            return [name, scrub(item, secrets)];
        secrets.add(item, 8);
        return [name, '***'];
    }));
}
/** A JSON-RPC request or notification, as MCP sends them. */
function rpcIn(body) {
    return (0,base_json/* isObject */.Gv)(body) && body.jsonrpc === '2.0' && typeof body.method === 'string'
        ? { ...body, method: body.method }
        : undefined;
}
function parseBody({ type, body }) {
    if (body.length === 0)
        return undefined;
    // Each multipart request draws its own boundary.
    const boundary = /boundary="?([^";]+)/.exec(type)?.[1];
    const text = boundary ? body.toString().replaceAll(boundary, 'boundary') : body.toString();
    if (type.includes('x-www-form-urlencoded'))
        return fieldsOf(new URLSearchParams(text));
    // A 64-bit id is kept as text, since a number would lose its last digits.
    const exact = text.replace(LONG_INTEGER, (token) => (token.startsWith('"') ? token : `"${token}"`));
    const value = (0,base_json/* parseJson */.qF)(exact) ?? text;
    if ((0,base_json/* nestsTooDeep */.qK)(value))
        throw new base_error/* InputError */.dz({ message: 'The body is nested too deeply.' });
    return value;
}
function describeRequest(received, body, ignore, secrets) {
    const query = scrub(fieldsOf(new URLSearchParams(received.search)), secrets, ignore);
    const rpc = rpcIn(body);
    // An id, progress tokens and a client's description of itself differ between runs of one agent.
    const essence = rpc ? { method: rpc.method, params: rpc.method === 'initialize' ? {} : (rpc.params ?? {}) } : body;
    return {
        tool: received.tool,
        method: received.method,
        path: secrets.redact(received.path),
        query: Object.keys(query).length > 0 ? query : undefined,
        body: essence === undefined ? undefined : scrub(essence, secrets, rpc ? [...ignore, '_meta'] : ignore),
    };
}
function fieldsOf(parameters) {
    const valuesOf = (name) => parameters.getAll(name);
    return Object.fromEntries([...parameters].map(([name, value]) => [name, valuesOf(name).length > 1 ? valuesOf(name) : value]));
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./node_modules/eventsource-parser/dist/index.js
var dist = __webpack_require__(2309);
;// CONCATENATED MODULE: ./src/replay/response.ts




/** A live response as it is recorded: readable, and without headers or credentials. */
function recordable({ status, headers, body }, rpc, secrets) {
    const type = headers['content-type']?.toString();
    if (!(0,external_node_buffer_.isUtf8)(body))
        return { status, type, base64: body.toString('base64') };
    const text = body.toString();
    const answer = rpc && rpcAnswerIn(text, type);
    if (answer)
        return { status, type: 'application/json', json: scrub(answer, secrets, []) };
    const json = (0,base_json/* parseJson */.qF)(text);
    // As text where JSON would lose something, such as the digits of a 64-bit id.
    const faithful = json !== undefined && !(0,base_json/* nestsTooDeep */.qK)(json);
    const scrubbed = faithful ? scrub(json, secrets) : undefined;
    return faithful && !/[:,[]\s*-?\d{16}/.test(text)
        ? { status, type, json: scrubbed }
        : { status, type, text: secrets.redact(text) };
}
/** The result or error, without its id, whether it came as JSON or at the end of a stream. */
function rpcAnswerIn(text, type = '') {
    const messages = [];
    if (!type.includes('event-stream'))
        messages.push((0,base_json/* parseJson */.qF)(text));
    else
        (0,dist/* createParser */.C)({ onEvent: ({ data }) => void messages.push((0,base_json/* parseJson */.qF)(data)) }).feed(text);
    const last = messages.filter(base_json/* isObject */.Gv).findLast((message) => 'result' in message || 'error' in message);
    if (!last || (0,base_json/* nestsTooDeep */.qK)(last))
        return undefined;
    const { id, jsonrpc, ...answer } = last;
    return answer;
}
function replay(to, { status, type, location, json, text, base64 }, rpc) {
    const value = rpc && (0,base_json/* isObject */.Gv)(json) ? { jsonrpc: '2.0', id: rpc.id, ...json } : json;
    to.writeHead(status, { ...(type && { 'content-type': type }), ...(location && { location }) });
    to.end(base64 === undefined ? (text ?? JSON.stringify(value)) : Buffer.from(base64, 'base64'));
}

;// CONCATENATED MODULE: ./src/replay/proxy.ts











/** Stands in for the agent's HTTP and MCP tools. Only with `record` does a request ever leave it. */
async function startToolProxy(tools, dir, record, ctx) {
    for (const upstream of Object.values(tools.upstreams))
        ctx.secrets.addUrl(upstream);
    const recordings = await Recordings.open((0,external_node_path_.resolve)(dir, tools.recordings), record);
    const client = new http_client/* HttpClient */.Q(ctx);
    const misses = [];
    const answer = async (incoming, outgoing) => {
        const received = await receive(incoming);
        const upstream = Object.hasOwn(tools.upstreams, received.tool) && tools.upstreams[received.tool];
        if (!upstream)
            throw new Error(`\`tools.upstreams\` has no \`${received.tool}\`.`);
        const body = parseBody(received);
        const rpc = rpcIn(body);
        // MCP's side channels: the server's own stream, which is optional, and the end of a session.
        const ofMcp = 'mcp-protocol-version' in incoming.headers || 'mcp-session-id' in incoming.headers;
        if (ofMcp && !rpc && (received.method === 'GET' || !record))
            return void outgoing.writeHead(405).end();
        const unrecorded = rpc ? rpc.id === undefined || rpc.method === 'ping' : ofMcp;
        if (unrecorded && !record)
            return replay(outgoing, rpc?.id === undefined ? { status: 202 } : PONG, rpc);
        if (!record) {
            const request = describeRequest(received, body, tools.ignore, ctx.secrets);
            const recorded = recordings.find(request);
            if (recorded)
                return replay(outgoing, recorded, rpc);
            throw new Error(`It has no recording. Record it with \`thrice run --record\`: ${JSON.stringify(request)}`);
        }
        const live = await forward(client, upstream, received, incoming.headers, ctx);
        if (live.status >= 500 || live.status === 429)
            throw new Error(`The live tool answered ${live.status}.`);
        if (!unrecorded) {
            const location = live.headers.location?.toString();
            const request = describeRequest(received, body, tools.ignore, ctx.secrets);
            recordings.add(request, { ...recordable(live, rpc, ctx.secrets), location });
        }
        relay(outgoing, live);
    };
    const server = (0,external_node_http_.createServer)((incoming, outgoing) => {
        answer(incoming, outgoing).catch((error) => {
            const message = ctx.secrets.redact(`A tool request was not answered. ${(0,base_error/* messageOf */.bD)(error)}`);
            misses.push({ message, session: incoming.headers['x-session-id']?.toString() });
            replay(outgoing, { status: 501, type: 'application/json', json: { error: message } });
        });
    });
    await (0,external_node_events_.once)(server.listen(tools.port, '127.0.0.1'), 'listening').catch((error) => {
        const message = `The stand-in for the tools could not listen on port ${tools.port} (${(0,base_error/* messageOf */.bD)(error)}).`;
        throw new base_error/* InputError */.dz({ message, remedy: 'Free the port, or set `tools.port`.' });
    });
    return {
        misses,
        async close() {
            server.close().closeAllConnections();
            await client.close();
            if (!record)
                return;
            await recordings.save(ctx.secrets);
            ctx.log(`Recorded ${(0,base_text/* count */.U9)(recordings.added, 'tool response')} in ${tools.recordings}`);
            if (recordings.unsteady.size === 0)
                return;
            ctx.log(`warning: ${(0,base_text/* count */.U9)(recordings.unsteady.size, 'request')} got differing responses. The first of each is kept.`);
        },
    };
}
const PONG = { status: 200, type: 'application/json', json: { result: {} } };
async function receive(incoming) {
    const chunks = [];
    let size = 0;
    for await (const chunk of incoming) {
        size += chunk.length;
        if (size <= limits/* LIMITS */.b.replyBytes)
            chunks.push(chunk);
    }
    if (size > limits/* LIMITS */.b.replyBytes)
        throw new Error(`Its body is larger than ${limits/* LIMITS */.b.replyBytes / 2 ** 20} MB.`);
    // Parsing resolves `..`, so that a path cannot climb out of its upstream.
    const { pathname, search } = new URL(incoming.url ?? '/', 'http://127.0.0.1');
    const [, tool = '', path = ''] = /^\/([^/]*)(.*)$/.exec(pathname) ?? [];
    const type = incoming.headers['content-type'] ?? '';
    return { tool, method: incoming.method ?? 'GET', path, search, type, body: Buffer.concat(chunks) };
}


/***/ })

};
