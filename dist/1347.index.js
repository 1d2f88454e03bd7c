export const id = 1347;
export const ids = [1347,9218];
export const modules = {

/***/ 89218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   protocolAt: () => (/* binding */ protocolAt),
/* harmony export */   withAdvice: () => (/* binding */ withAdvice)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31828);
/* harmony import */ var _suggestion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19568);



const PATHS = [
    [/\/chat\/completions$|\/v1\/?$/, 'openai-chat'],
    [/\/responses$/, 'openai-responses'],
    [/\/v1\/messages$/, 'anthropic'],
    [/\/invocations$/, 'agentcore'],
    [/\/api\/chat$/, 'ai-sdk'],
    [/\/run_sse$/, 'adk'],
    [/\/agent(-card)?\.json$/, 'a2a'],
];
function protocolAt(endpoint) {
    const { pathname } = new URL(endpoint);
    return PATHS.find(([pattern]) => pattern.test(pathname))?.[1];
}
/** Adds what can be told from a refusal of the default request, by an endpoint that has not yet given any answer. */
function withAdvice(error, { protocol, request, endpoint = '' }) {
    const { kind, message, details } = error;
    if (protocol !== 'json' || request !== undefined || ![400, 404, 406, 422].includes(details.status ?? 0))
        return error;
    // Every scenario would lack the same fields.
    const fields = missingFields(message);
    if (fields)
        return new _suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .Misfit */ .$({ kind: 'setup', message, details }, fields);
    const suggestion = { protocol: protocolAt(endpoint) };
    if (!suggestion.protocol)
        return error;
    // This may be about the one scenario, so it stays a failed trial, of which only the message is kept.
    const hint = kind === 'failed' ? `(If every trial fails, try ${(0,_suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .describeSuggestion */ .G)(suggestion)}.) ` : '';
    return new _suggestion_js__WEBPACK_IMPORTED_MODULE_2__/* .Misfit */ .$({ kind, message: hint + message, details }, suggestion);
}
/** FastAPI lists the fields that a body lacks. */
function missingFields(message) {
    const names = (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(message.slice(message.indexOf('{')))).detail).flatMap(({ type, loc }) => {
        const [place, name, deeper] = Array.isArray(loc) ? loc : [];
        return place === 'body' && deeper === undefined && (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(type)?.includes('missing') ? ((0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(name) ?? []) : [];
    });
    if (names.length === 0)
        return undefined;
    if (names.includes('threadId') && names.includes('runId'))
        return { protocol: 'ag-ui' };
    if (names.some((name) => /^new_?message$/i.test(name)))
        return { protocol: 'adk' };
    const request = Object.fromEntries(names.map((name) => [name, placeholderFor(name)]));
    return { request: Object.values(request).includes('{{input}}') ? request : { input: '{{input}}', ...request } };
}
function placeholderFor(field) {
    if (/id$|session|thread|user$/i.test(field))
        return '{{session_id}}';
    return /history/i.test(field) ? '{{history}}' : '{{input}}';
}


/***/ }),

/***/ 19568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ Misfit),
/* harmony export */   G: () => (/* binding */ describeSuggestion)
/* harmony export */ });
/* harmony import */ var _http_call_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63249);

/** An error that knows which settings would mend it. */
class Misfit extends _http_call_error_js__WEBPACK_IMPORTED_MODULE_0__/* .CallError */ .R {
    suggestion;
    constructor({ kind, message, details }, suggestion) {
        super(kind, message, { ...details, remedy: `Try ${describeSuggestion(suggestion)}.` });
        this.suggestion = suggestion;
    }
}
/** As YAML that can be pasted into the config. */
function describeSuggestion({ protocol, ...mappings }) {
    const scalar = (value) => (/^[a-z_][\w.-]*$/i.test(String(value)) ? value : JSON.stringify(value));
    const lines = Object.entries(mappings).map(([key, mapping]) => {
        const pairs = Object.entries(mapping).map(([name, value]) => `${scalar(name)}: ${scalar(value)}`);
        return `${key}: { ${pairs.join(', ')} }`;
    });
    return [...(protocol ? [`protocol: ${protocol}`] : []), ...lines].map((line) => `\`${line}\``).join(' and ');
}


/***/ }),

/***/ 36475:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ probe)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40766);
/* harmony import */ var _http_call_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63249);
/* harmony import */ var _advice_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89218);
/* harmony import */ var _advice_suggestion_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19568);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41759);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11733);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31828);








const CREDENTIAL = /^(authorization|(set-)?cookie)$/;
/** Sends one message, once, and says what came of it. Rejects only for bad settings. */
async function probe(settings, message, ctx) {
    const exchanges = [];
    let sent;
    const tap = (send) => (request) => {
        sent = { send, request };
        return recorded(send, request, exchanges);
    };
    const { agent, close } = await (0,_connect_js__WEBPACK_IMPORTED_MODULE_4__/* .connectAgent */ .K)(settings, ctx, tap);
    const startedAt = performance.now();
    const took = () => Math.round(performance.now() - startedAt);
    const deadline = AbortSignal.timeout(settings.timeout * 1000);
    try {
        const reply = await agent(message, (0,_session_js__WEBPACK_IMPORTED_MODULE_5__/* .newSession */ .RL)(), AbortSignal.any([ctx.signal, deadline]));
        return { exchanges, latency_ms: took(), reply };
    }
    catch (thrown) {
        const outcome = { exchanges, latency_ms: took() };
        if (deadline.aborted)
            return { ...outcome, error: new _http_call_error_js__WEBPACK_IMPORTED_MODULE_1__/* .CallError */ .R('failed', `No reply within ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_7__/* .duration */ .p0)(took())}.`) };
        if (ctx.signal.aborted)
            return { ...outcome, error: new _http_call_error_js__WEBPACK_IMPORTED_MODULE_1__/* .CallError */ .R('transient', 'Interrupted.') };
        if (!(thrown instanceof _http_call_error_js__WEBPACK_IMPORTED_MODULE_1__/* .CallError */ .R))
            throw thrown;
        let error = thrown;
        if (sent && !(error instanceof _advice_suggestion_js__WEBPACK_IMPORTED_MODULE_3__/* .Misfit */ .$) && [400, 404, 405, 422, 500].includes(error.details.status ?? 0)) {
            const protocol = (0,_advice_refusal_js__WEBPACK_IMPORTED_MODULE_2__.protocolAt)(sent.request.url.href) ?? (await announced(sent.send, sent.request, ctx));
            if (protocol && protocol !== settings.protocol)
                error = new _advice_suggestion_js__WEBPACK_IMPORTED_MODULE_3__/* .Misfit */ .$(error, { protocol });
        }
        return { ...outcome, error, suggestion: error instanceof _advice_suggestion_js__WEBPACK_IMPORTED_MODULE_3__/* .Misfit */ .$ ? error.suggestion : undefined };
    }
    finally {
        await close();
    }
}
async function recorded(send, request, exchanges) {
    const { method, url, headers, body } = request;
    const exchange = {
        request: { method, url: url.href, headers: masked(headers), body: body },
    };
    exchanges.push(exchange);
    const watch = (status, headers) => {
        const soFar = { status, headers: masked(headers), body: '' };
        exchange.response = soFar;
        const decoder = new TextDecoder();
        const isLast = request.watch?.(status, headers);
        return (chunk) => {
            soFar.body += decoder.decode(chunk, { stream: true });
            return isLast?.(chunk) ?? false;
        };
    };
    const response = await send({ ...request, watch });
    exchange.response = { status: response.status, headers: masked(response.headers), body: response.body.toString() };
    return response;
}
/** Signatures and cookies are credentials that no setting names. */
function masked(headers) {
    return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, CREDENTIAL.test(name) ? '***' : value]));
}
/** The pages by which a framework's server can be told, and what each holds. */
const SIGNS = [
    ['a2a', '/.well-known/agent-card.json', (json) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)(json).skills],
    ['adk', '/list-apps', Array.isArray],
    ['langgraph', '/info', (json) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)(json).flags],
    ['agentcore', '/ping', (json) => /^Healthy/.test((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .Yj)((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ik)(json).status) ?? '')],
];
async function announced(send, { url, headers }, ctx) {
    const signal = AbortSignal.any([ctx.signal, AbortSignal.timeout(2_000)]);
    const found = SIGNS.map(async ([protocol, path, fits]) => {
        const response = await send({ url: new URL(path, url), method: 'GET', headers, signal }).catch(() => undefined);
        return response?.status === 200 && fits((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(response.body.toString())) ? protocol : undefined;
    });
    return (await Promise.all(found)).find(Boolean);
}


/***/ }),

/***/ 3567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand),
/* harmony export */   a: () => (/* binding */ EXIT_CODES)
/* harmony export */ });
const EXIT_CODES = { pass: 0, fail: 1, unmeasured: 2 };
function defineCommand(command) {
    return command;
}


/***/ }),

/***/ 31347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _agent_probe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36475);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89039);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23659);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40766);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3567);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95377);






const { config, endpoint, protocol, model, header, timeout } = _flags_js__WEBPACK_IMPORTED_MODULE_4__/* .settingFlags */ .KB;
/** Of a longer body, the start and the end are shown. */
const SHOWN_LINES = 20;
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_3__/* .defineCommand */ .N)({
    usage: '[MESSAGE]',
    example: "thrice probe 'Where is order 48213?' --endpoint http://127.0.0.1:8080/invoke",
    arity: [0, 1],
    flags: {
        ...{ config, endpoint, protocol, model, header, timeout },
        suite: { value: 'NAME', help: "Use this suite's settings." },
        json: { help: 'Print the whole exchange and the reading as JSON.' },
    },
    async run([message = 'Hello. What can you help me with?'], flags, shell) {
        const { settings: top, suites } = await (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .configFrom */ .DU)([], flags, shell);
        const named = suites.find(({ name }) => name === flags.suite);
        if (flags.suite && !named) {
            const remedy = `The suites are: ${suites.map(({ name }) => name).join(', ') || 'none'}.`;
            throw new _base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz({ message: `No suite is called \`${flags.suite}\`.`, remedy });
        }
        const settings = named ?? (top.endpoint ? top : (suites[0] ?? top));
        if (settings.empty_secrets.length > 0)
            shell.log(`Empty: ${settings.empty_secrets.join(', ')}.`);
        const structured = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(message);
        const { error, ...found } = await (0,_agent_probe_js__WEBPACK_IMPORTED_MODULE_0__/* .probe */ .d)(settings, (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(structured) ? structured : message, shell);
        const unstarted = error?.kind === 'unreachable' && settings.start ? '`thrice probe` does not run `start`.' : undefined;
        const remedy = error?.details.remedy ?? unstarted;
        if (flags.json) {
            shell.printJson({ ...found, error: error && { kind: error.kind, message: error.message, remedy } });
        }
        else {
            const lines = found.exchanges.flatMap((exchange) => rawLines(exchange, shell));
            if (found.reply)
                lines.push(`Read as \`${settings.protocol}\`:`, ...readingLines(found.reply, found.latency_ms));
            else
                lines.push(`No answer. ${error?.message}`, ...(remedy ? [remedy] : []));
            shell.print(lines.map((line) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(shell.secrets.redact(line), 2_000))).join('\n'));
        }
        return error ? 2 : 0;
    },
});
function rawLines({ request, response }, { secrets }) {
    const part = (mark, first, headers, body = '') => {
        const lines = secrets.redact(body).split(/\r?\n/).filter(Boolean);
        const left = lines.length - 2 * SHOWN_LINES;
        if (left > 1)
            lines.splice(SHOWN_LINES, left, `… ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(left, 'line')} more, which --json shows`);
        const head = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
        return [...[first, ...head, ...(body ? ['', ...lines] : [])].map((line) => `${mark} ${line}`.trimEnd()), ''];
    };
    const sent = part('>', `${request.method} ${request.url}`, request.headers, request.body);
    return response ? [...sent, ...part('<', `HTTP ${response.status}`, response.headers, response.body)] : sent;
}
function readingLines(reply, latencyMs) {
    const { tool_calls: calls, usage, cost_usd: cost, ttft_ms: ttft } = reply;
    const hidden = 'not reported, so tool checks are unmeasured. If it made none, set `reports_tool_calls: true`.';
    const shown = calls?.map(({ name, args, result }) => {
        return `${name}(${JSON.stringify(args) ?? ''})${result === undefined ? '' : ` → ${JSON.stringify(result)}`}`;
    });
    const rows = [
        ['Output', (reply.output || '(empty)').split('\n')],
        ['Ended by', [reply.ended]],
        ['Tool calls', shown?.length ? shown : [shown ? 'none' : hidden]],
        ['Context', [reply.retrieved_context && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(reply.retrieved_context.length, 'passage')]],
        ['Model', [reply.model]],
        ['Version', [reply.version]],
        ['Tokens', [usage ? `${usage.input_tokens} in, ${usage.output_tokens} out` : 'unknown']],
        ['Cost', [cost === undefined ? 'unknown' : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .dollars */ .E9)(cost)]],
        ['Latency', [(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(latencyMs) + (ttft === undefined ? '' : `, first token after ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(ttft)}`)]],
    ];
    return rows.flatMap(([label, values]) => {
        return values.flatMap((value, index) => value === undefined ? [] : `  ${(index ? '' : label).padEnd(12)}${value}`);
    });
}


/***/ }),

/***/ 95377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ configFrom),
/* harmony export */   KB: () => (/* binding */ settingFlags),
/* harmony export */   Kr: () => (/* binding */ overridesFrom)
/* harmony export */ });
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59231);

/** The flags that override a setting. A command takes those that concern it. */
const settingFlags = {
    config: { value: 'FILE', help: 'The config file. By default, `thrice.yml` if there is one.' },
    endpoint: { value: 'URL', help: "The agent's URL." },
    protocol: { value: 'P', help: 'The wire format that the agent speaks.' },
    model: { value: 'NAME', help: 'The model, graph or app to ask for.' },
    header: { value: "'K: V'", repeatable: true, help: 'A header for every request to the agent.' },
    start: { value: 'COMMAND', help: 'Starts the agent, which is stopped after the run.' },
    'baseline-endpoint': { value: 'URL', help: 'The unchanged agent, to run side by side.' },
    runs: { value: 'N', help: 'Trials of each scenario.' },
    concurrency: { value: 'N', help: 'The most requests in flight.' },
    timeout: { value: 'SECONDS', help: 'The time that the agent has for one turn.' },
    match: { value: 'M', help: 'How `expected` is compared: exact, contains, regex, number, json or judge.' },
    column: { value: 'KEY=COLUMN', repeatable: true, help: "Maps a scenario's key to one of the dataset's columns." },
    sheet: { value: 'NAME', help: 'The sheet of a workbook, by name or number.' },
    name: { value: 'NAME', help: "The suite's name, which keys its baseline." },
    tag: { value: 'K=V', repeatable: true, help: 'A label to store with the result.' },
};
function overridesFrom(dataset, flags) {
    const { config, endpoint, protocol, model, start, runs, concurrency, timeout, match, sheet, name } = flags;
    const same = { config, dataset, endpoint, protocol, model, start, runs, concurrency, timeout, match, sheet, name };
    const renamed = { headers: flags.header, columns: flags.column, tags: flags.tag };
    return { ...same, ...renamed, baseline_endpoint: flags['baseline-endpoint'] };
}
function configFrom(dataset, flags, shell, options) {
    return (0,_config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadConfig */ .Z)(overridesFrom(dataset, flags), shell, options);
}


/***/ }),

/***/ 63249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ CallError)
/* harmony export */ });
class CallError extends Error {
    kind;
    details;
    constructor(kind, 
    /** Text from the other side goes last and whole: it is clipped only after it has been redacted. */
    message, details = {}) {
        super(message);
        this.kind = kind;
        this.details = details;
    }
}


/***/ })

};
