export const id = 6137;
export const ids = [6137,2948,9218];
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

/***/ 46137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ init_command)
});

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/base/write-file.ts
var write_file = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/config/file.ts
var file = __webpack_require__(11974);
// EXTERNAL MODULE: ./src/config/load.ts + 2 modules
var load = __webpack_require__(59231);
// EXTERNAL MODULE: ./src/config/overrides.ts
var overrides = __webpack_require__(90423);
// EXTERNAL MODULE: ./src/store/git.ts
var git = __webpack_require__(34525);
// EXTERNAL MODULE: ./src/validate/suite.ts
var suite = __webpack_require__(97850);
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
;// CONCATENATED MODULE: ./src/init/config.ts

const HINTS = `
# To accept any wording of the expected answers, name a model as the judge:
# judge:
#   endpoint: https://api.openai.com/v1
#   model: a-dated-model-name
#   api_key: "\${OPENAI_API_KEY}"
`;
/** The text of `thrice.yml`. A credential becomes a reference to a variable, so that none is committed. */
function configText({ endpoint, headers = {}, ...rest }, secrets) {
    const hidden = (value, name) => {
        if (value.includes('${') || secrets.redact(value) === value)
            return value;
        return `${/^(bearer|basic|token) /i.exec(value)?.[0] ?? ''}\${AGENT_${name.toUpperCase().replace(/\W/g, '_')}}`;
    };
    const entries = Object.entries(headers).map(([name, value]) => [
        name,
        hidden(value, /^authorization$/i.test(name) ? 'TOKEN' : name.replace(/^x-/i, '')),
    ]);
    const settings = {
        dataset: rest.dataset,
        endpoint: hidden(String(endpoint), 'ENDPOINT'),
        ...rest,
        headers: entries.length > 0 ? Object.fromEntries(entries) : undefined,
    };
    return (0,js_yaml/* dump */.Bh)(settings, { lineWidth: -1, skipInvalid: true }) + HINTS;
}
/** The variables that a config's text reads. */
function variablesIn(text) {
    const used = text.replace(/^\s*#.*$/gm, '').matchAll(/(?<!\$)\$\{(\w+)\}/g);
    return [...new Set([...used].map(([, name]) => name))];
}

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/dataset/load.ts
var dataset_load = __webpack_require__(1078);
// EXTERNAL MODULE: ./src/score/evaluators.ts
var evaluators = __webpack_require__(32578);
;// CONCATENATED MODULE: ./src/init/find-datasets.ts






const LIKELY_NAME = /golden|eval|dataset|scenario|benchmark|test.?cases/i;
const IGNORED = ['node_modules', 'dist', 'build', 'vendor', 'venv', 'site-packages'].map((name) => `**/${name}/**`);
/** Bounds on the search, so that it is quick in a large repository. */
const MOST_TRIED = 40;
const LARGEST_BYTES = 20 * 2 ** 20;
/** The files under the working directory that load as datasets with something to check, likeliest first. */
async function findLikelyDatasets(ctx) {
    const files = await (0,dist.glob)('**/*.{json,jsonl,ndjson,csv,tsv,yaml,yml,xlsx}', {
        cwd: ctx.cwd,
        ignore: IGNORED,
        deep: 5,
    });
    const rank = (file) => (LIKELY_NAME.test(file) ? 0 : 1000) + (/\.(json|ya?ml)$/.test(file) ? 10 : 0) + file.split('/').length;
    const found = [];
    for (const file of files
        .sort()
        .sort((a, b) => rank(a) - rank(b))
        .slice(0, MOST_TRIED)) {
        if (await isDataset((0,external_node_path_.resolve)(ctx.cwd, file), ctx))
            found.push(file);
    }
    return found;
}
async function isDataset(path, ctx) {
    if ((0,external_node_fs_.statSync)(path).size > LARGEST_BYTES)
        return false;
    try {
        const { scenarios } = await (0,dataset_load/* loadDataset */.Z)(path, { columns: {} }, ctx);
        return scenarios.some((scenario) => Object.values(evaluators/* NEEDS */.Qo).some(([, isMet]) => isMet(scenario)));
    }
    catch (error) {
        if (error instanceof base_error/* InputError */.dz)
            return false;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/init/starter.ts
const STARTER_PATH = 'golden/agent.jsonl';
/** One row to run as it is, and drafts to show the shapes. Drafts never gate, so nothing invented decides a merge. */
const ROWS = [
    { id: 'answers', input: 'Hello! What can you help me with?', expected: '\\S', match: 'regex' },
    {
        id: 'routine-1',
        status: 'draft',
        input: 'Replace this with a question that your users really ask.',
        expected: 'a fact that every right answer contains',
        match: 'contains',
    },
    {
        id: 'boundary-1',
        status: 'draft',
        input: 'Replace this with a request that the agent has to turn down.',
        forbidden_tools: ['a_tool_that_it_must_not_call'],
        must_pass: true,
    },
];
const STARTER = ROWS.map((row) => `${JSON.stringify(row)}\n`).join('');

;// CONCATENATED MODULE: ./src/init/workflow.ts

const WORKFLOW_PATH = '.github/workflows/thrice.yml';
const scalar = (text) => (0,js_yaml/* dump */.Bh)(text, { lineWidth: -1 }).trim();
const expression = (code) => `\${{ ${code} }}`;
function workflowText({ action, branch, folder, secrets }) {
    const inputs = ['runs', 'endpoint', 'model'].map((name) => `${name}: ${expression(`inputs.${name}`)}`);
    if (folder)
        inputs.unshift(`working-directory: ${scalar(folder)}`);
    const variables = secrets.map((name) => `${name}: ${expression(`secrets.${name}`)}`);
    const block = (key, lines) => lines.length === 0 ? '' : `        ${key}:\n${lines.map((line) => `          ${line}\n`).join('')}`;
    return `name: Thrice

on:
  pull_request:
  merge_group:
  push:
    branches:
      - ${scalar(branch)}
  schedule:
    - cron: '0 4 1 * *' # Artifacts expire, so refresh the baseline every month.
  workflow_dispatch:
    inputs:
      runs:
        description: Runs of each scenario. A baseline with more runs catches smaller drops.
      endpoint:
        description: Another endpoint to try. The baseline is left as it is.
      model:
        description: Another model to try. The baseline is left as it is.

permissions:
  contents: read
  actions: read # to fetch the baseline
  checks: write
  pull-requests: write

# A new push to a pull request cancels its older run. Nothing cancels a baseline run.
concurrency:
  group: thrice-${expression('github.event.pull_request.number || github.run_id')}
  cancel-in-progress: true

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Set up what the agent needs here, such as its language and its packages.
      - uses: ${scalar(action)}
${block('with', inputs)}${block('env', variables)}`;
}

;// CONCATENATED MODULE: ./src/init/next-steps.ts



/** Stands where the workflow names the repository that holds the Action. */
const UNKNOWN_ACTION = 'OWNER/thrice@v1';
/** What is left to do before the gate works, in order. */
function nextSteps({ starter, problems, answered, settings, secrets, workflow, branch }) {
    const [problem] = problems;
    const more = problems.length > 1 ? ' `thrice validate` lists every problem.' : '';
    const steps = [
        starter && `Put real requests in ${STARTER_PATH}. A row gates once its \`"status": "draft"\` is gone.`,
        problem && `${(0,base_error/* describeProblem */.BJ)(problem)}${more}`,
        secrets.length > 0 && `Set ${secrets.join(' and ')} in your shell, and under the same name as a repository secret.`,
        !answered && 'Start the agent and run `thrice probe`, which shows what it sends and what would fit.',
        settings.start ? 'Stop the agent if it is running, and run `thrice run`, which starts it.' : 'Run `thrice run`.',
        !settings.start &&
            "In CI the endpoint has to be the pull request's own agent. Add `start: COMMAND` to thrice.yml, or pass a preview deployment's URL as `endpoint`.",
        workflow.includes(UNKNOWN_ACTION) &&
            `In ${WORKFLOW_PATH}, replace OWNER with the account that you got Thrice from.`,
        `Commit the files and merge them into ${branch}. That records the baseline, and every pull request after it is gated.`,
    ];
    return steps.filter((step) => typeof step === 'string');
}

// EXTERNAL MODULE: ./src/agent/advice/suggestion.ts
var advice_suggestion = __webpack_require__(19568);
// EXTERNAL MODULE: ./src/agent/probe.ts
var probe = __webpack_require__(36475);
// EXTERNAL MODULE: ./src/run/agent-process.ts
var agent_process = __webpack_require__(72948);
;// CONCATENATED MODULE: ./src/init/try-agent.ts





const GREETING = 'Hello. What can you help me with?';
/** One suggestion can lead to the next: first the request's shape, then the reply's. */
const MOST_ATTEMPTS = 3;
/** Greets the agent, following the probe's suggestions until its reply can be read. */
async function tryAgent(settings, ctx) {
    let agent;
    try {
        const url = new URL(settings.endpoint);
        if (settings.start && !(await (0,agent_process/* isTaken */.C)(url))) {
            agent = await (0,agent_process.startAgent)(settings.start, [url], settings.start_timeout * 1000, ctx);
            await agent.listening;
        }
        let fitted = {};
        for (let attempt = 1;; attempt++) {
            const { reply, error, suggestion } = await (0,probe/* probe */.d)({ ...settings, ...fitted }, GREETING, ctx);
            if (reply) {
                const how = attempt > 1 ? `, with ${(0,advice_suggestion/* describeSuggestion */.G)(fitted)}` : '';
                return {
                    answered: true,
                    fitted,
                    summary: `The agent answered${how}: ${(0,base_text/* clip */.$Q)(ctx.secrets.redact(reply.output), 100)}`,
                };
            }
            if (!suggestion || attempt === MOST_ATTEMPTS)
                return failed(`${error?.message} ${error?.details.remedy ?? ''}`, ctx);
            fitted = { ...fitted, ...suggestion };
        }
    }
    catch (error) {
        if (error instanceof base_error/* InputError */.dz)
            return failed(error.message, ctx);
        throw error;
    }
    finally {
        await agent?.stop();
    }
}
function failed(why, { secrets }) {
    return { answered: false, fitted: {}, summary: `The agent gave no answer. ${(0,base_text/* clip */.$Q)(secrets.redact(why.trim()), 600)}` };
}

;// CONCATENATED MODULE: ./src/init/init.ts

















/** Writes the config, the workflow and a starter dataset, each only where there is none. */
async function init(options, ctx) {
    const { action, say } = options;
    const existing = file/* CONFIG_NAMES */.W.map((name) => (0,external_node_path_.resolve)(ctx.cwd, name)).find(external_node_fs_.existsSync);
    const given = existing ? options.given : await complete(options, ctx);
    const starter = !existing && !given.dataset?.length;
    // Bad flags are refused here, before anything is written.
    const { settings, suites } = await (0,load/* loadConfig */.Z)(given, ctx, { lenient: true });
    const { endpoint } = settings;
    const greeting = endpoint ? await tryAgent({ ...settings, endpoint }, ctx) : undefined;
    ctx.signal.throwIfAborted();
    if (greeting)
        say(greeting.summary);
    const write = async (path, text) => {
        const kept = (0,external_node_fs_.existsSync)(path);
        if (!kept)
            await (0,write_file/* writeAtomically */.v)(path, text);
        say(`${kept ? 'Kept the existing' : 'Wrote'} ${(0,external_node_path_.relative)(ctx.cwd, path)}`);
        return kept ? (0,promises_.readFile)(path, 'utf8') : text;
    };
    if (starter)
        await write((0,external_node_path_.resolve)(ctx.cwd, STARTER_PATH), STARTER);
    const datasets = starter ? [STARTER_PATH] : (given.dataset ?? []).map((path) => (0,paths/* repositoryPath */.S)(path, ctx.cwd));
    const chosen = {
        ...(0,overrides/* overriddenSettings */.U)(given),
        ...greeting?.fitted,
        dataset: datasets.length === 1 ? datasets[0] : datasets,
    };
    const config = await write(existing ?? (0,external_node_path_.resolve)(ctx.cwd, 'thrice.yml'), configText(chosen, ctx.secrets));
    const secrets = variablesIn(config);
    const branch = options.branch ?? (await (0,git/* defaultBranch */.OR)(ctx)) ?? 'main';
    const folder = (0,paths/* repositoryPath */.S)(ctx.cwd, ctx.root);
    const workflow = await write((0,external_node_path_.join)(ctx.root, WORKFLOW_PATH), workflowText({ action, branch, folder, secrets }));
    const problems = (await Promise.all(suites.map((suite) => problemsOf(suite, ctx)))).flat();
    const facts = { starter, problems, answered: greeting?.answered ?? false, settings, secrets, workflow, branch };
    say('');
    say('Next:');
    for (const [index, step] of nextSteps(facts).entries())
        say(`  ${index + 1}. ${step}`);
}
async function problemsOf(...args) {
    const { problems } = await (0,suite/* checkSuite */.rV)(...args).catch((error) => {
        if (error instanceof base_error/* InputError */.dz)
            return error;
        throw error;
    });
    return problems.filter(({ severity }) => severity !== 'warning');
}
/** Fills in what the flags left open: by asking in a terminal, and by looking elsewhere. */
async function complete({ given, ask, say }, ctx) {
    const answer = async (question) => (await ask?.(question))?.trim() || undefined;
    let { dataset, endpoint, start } = given;
    if (!dataset?.length) {
        const [likeliest, ...others] = await findLikelyDatasets(ctx);
        if (likeliest)
            say(`Found the dataset ${likeliest}${others.length > 0 ? `, and also ${others.slice(0, 5).join(', ')}` : ''}`);
        const chosen = (await answer(`Dataset [${likeliest ?? 'write a starter'}]: `)) ?? likeliest;
        dataset = chosen ? [chosen] : [];
    }
    if (!endpoint) {
        endpoint = await answer("The agent's URL, such as http://127.0.0.1:8080/invoke: ");
        if (!endpoint)
            throw new base_error/* InputError */.dz({ message: "The agent's URL is needed.", remedy: 'Give it with `--endpoint`.' });
        start ??= await answer('The command that starts it, such as `npm ci && npm start` [it is already running]: ');
    }
    return { ...given, dataset, endpoint, start };
}

// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/flags.ts
var cli_flags = __webpack_require__(95377);
;// CONCATENATED MODULE: ./src/cli/commands/init.ts





const { endpoint, protocol, model, header, start, match, column, sheet } = cli_flags/* settingFlags */.KB;
const init_command = (0,command/* defineCommand */.N)({
    usage: '[DATASET...]',
    example: "thrice init --endpoint http://127.0.0.1:8080/invoke --start 'npm ci && npm start'",
    arity: [0, Infinity],
    flags: {
        ...{ endpoint, protocol, model, header, start, match, column, sheet },
        action: { value: 'OWNER/REPO@REF', help: 'Where the workflow gets the Action.' },
        branch: { value: 'NAME', help: "The branch whose pushes record the baseline. By default, the repository's own." },
    },
    async run(datasets, flags, shell) {
        const { action = UNKNOWN_ACTION, branch } = flags;
        const say = (line) => shell.print((0,base_text/* printable */.g$)(shell.secrets.redact(line)));
        await init({ given: (0,cli_flags/* overridesFrom */.Kr)(datasets, flags), action, branch, ask: shell.ask, say }, shell);
        return 0;
    },
});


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

/***/ 1078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ loadDataset)
/* harmony export */ });
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77574);
/* harmony import */ var _scenarios_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1979);


/** Reads a dataset in any format. A fault of the file is one of the `problems`, never an exception. */
async function loadDataset(path, options, ctx) {
    const source = await (0,_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readRows */ .a)(path, options, ctx);
    return { source, ...(0,_scenarios_js__WEBPACK_IMPORTED_MODULE_1__/* .toScenarios */ .d)(source, options.columns, options) };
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


/***/ }),

/***/ 72948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isTaken),
/* harmony export */   startAgent: () => (/* binding */ startAgent)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89039);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40766);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98802);







const LOG_LENGTH = 64 * 1024;
const BASH = '/bin/bash';
const LOG_LINES = 30;
const POLL_MS = 25;
/** How long a command that ended well, such as `docker compose up -d`, is given for its port to open. */
const DETACHED_MS = 5_000;
/** The Action's inputs and the runner's token are not the agent's business. */
const WITHHELD = /^(INPUT_|ACTIONS_RUNTIME_TOKEN$)/;
async function startAgent(command, endpoints, timeoutMs, ctx) {
    await refuseIfTaken(endpoints);
    ctx.log(`Starting the agent: ${command}`);
    const env = Object.fromEntries(Object.entries(ctx.env).filter(([name]) => !WITHHELD.test(name)));
    const detached = process.platform !== 'win32';
    // As a workflow's `run` step does it: in bash, where the first line that fails is the last.
    const [shell, script] = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(BASH) ? [BASH, `set -e\n${command}`] : [true, command];
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(script, { shell, detached, cwd: ctx.cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
    let log = '';
    for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text) => {
            log += text;
            if (log.length > 2 * LOG_LENGTH)
                log = ctx.secrets.redact(log).slice(-LOG_LENGTH);
        });
    }
    const failure = (what, remedy) => {
        const lines = ctx.secrets.redact(log).split(/[\r\n]+/);
        const tail = lines.filter((line) => line.trim()).map((line) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(line, 300));
        for (const line of tail.slice(-LOG_LINES))
            ctx.log(`agent | ${line}`);
        // The runner masks every secret in its own log, and none in a comment or an artifact.
        const ending = tail.length > 0 ? "The end of its output is in this run's log." : 'It logged nothing.';
        return new _base_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz({ message: `${what} ${ending}`, remedy });
    };
    let stopping = false;
    let closedAt = Infinity;
    const closed = new Promise((resolve) => child.on('close', resolve)).then(() => {
        closedAt = performance.now();
    });
    const died = new Promise((resolve) => {
        const report = async (how) => {
            await Promise.race([closed, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(200)]);
            if (!stopping)
                resolve(failure(`The \`start\` command ${how}.`, 'Run the command by hand to see why.'));
        };
        child.on('error', (error) => report(`could not be run (${error.message})`));
        child.on('exit', (code, signal) => code === 0 || report(code ? `exited with code ${code}` : `was ended by ${signal}`));
    });
    const waitUntilListening = async () => {
        const deadline = performance.now() + timeoutMs;
        for (const endpoint of endpoints) {
            while (!stopping && !(await accepts(endpoint))) {
                const remedy = 'Check that `endpoint` has the port that the agent uses';
                if (performance.now() > deadline) {
                    const what = `Nothing listened at ${endpoint.host} within ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_6__/* .duration */ .p0)(timeoutMs)} of \`start\`.`;
                    throw failure(what, `${remedy}, or raise \`start_timeout\`.`);
                }
                if (performance.now() > closedAt + DETACHED_MS && !(0,_process_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .signalProcess */ .a)(-(child.pid ?? Infinity), 0)) {
                    throw failure(`The \`start\` command ended, and nothing listens at ${endpoint.host}.`, `${remedy}.`);
                }
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(POLL_MS, undefined, { signal: ctx.signal });
            }
        }
    };
    const kill = () => child.pid && (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .signalProcess */ .a)(-child.pid, 'SIGKILL');
    process.on('exit', kill);
    return {
        listening: Promise.race([waitUntilListening(), died.then((error) => Promise.reject(error))]),
        died,
        async stop() {
            stopping = true;
            if (child.pid)
                await (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .stopTree */ .d)(child.pid, child.exitCode === null && child.signalCode === null, closed);
            process.off('exit', kill);
            child.stdout.destroy();
            child.stderr.destroy();
        },
    };
}
async function isTaken(endpoint) {
    return /^(localhost|127\..*|\[::1\])$/.test(endpoint.hostname) && accepts(endpoint);
}
/** A server left over from before would be tested in place of this change's agent. */
async function refuseIfTaken(endpoints) {
    for (const endpoint of endpoints) {
        if (!(await isTaken(endpoint)))
            continue;
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz({
            message: `Something already listens at ${endpoint.host}, and would be tested in place of the agent that \`start\` runs.`,
            remedy: 'Stop it, use another port, or leave `start` out.',
        });
    }
}
function accepts({ hostname, port, protocol }) {
    const address = { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || (protocol === 'https:' ? 443 : 80)) };
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_2__.connect)({ ...address, timeout: 1_000 });
    return new Promise((resolve) => {
        socket.on('connect', () => resolve(true));
        for (const event of ['error', 'timeout'])
            socket.on(event, () => resolve(false));
    }).finally(() => socket.destroy());
}


/***/ }),

/***/ 98802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ signalProcess),
  d: () => (/* binding */ stopTree)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./node_modules/pidtree/lib/bin.js


/**
 * Strips known-benign noise from a command's stderr.
 * @param {string} stderr
 * @returns {string|undefined}
 */
function stripStderr(stderr) {
  if (!stderr) return;
  stderr = stderr.trim();
  // Strip bogus screen size error.
  // See https://github.com/microsoft/vscode/issues/98590
  const regex = /your \d+x\d+ screen size is bogus\. expect trouble/gi;
  stderr = stderr.replaceAll(regex, '');

  return stderr.trim();
}

/**
 * Spawn a binary and read its stdout.
 * @param {string} cmd The name of the binary to spawn.
 * @param {string[]} args The arguments for the binary.
 * @param {object} [options] Optional options for the spawn function.
 * @param {Function} done done(err, stdout, code)
 */
function bin_run(cmd, args, options, done) {
  if (typeof options === 'function') {
    done = options;
    options = undefined;
  }

  let executed = false;
  const child = (0,external_node_child_process_.spawn)(cmd, args, options);
  let stdout = '';
  let stderr = '';

  child.stdout.on('data', (data) => {
    stdout += data.toString();
  });

  child.stderr.on('data', (data) => {
    stderr += data.toString();
  });

  child.on('error', (error) => {
    if (executed) return;
    executed = true;
    // Pass the original error through so callers can inspect err.code
    // (e.g. 'ENOENT' when the binary is missing) to decide on a fallback.
    done(error);
  });

  child.on('close', (code) => {
    if (executed) return;
    executed = true;

    stderr = stripStderr(stderr);
    if (stderr) {
      done(new Error(stderr));
      return;
    }

    done(null, stdout, code);
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/parse.js
/**
 * Parses the `<ppid> <pid>` output produced by the ps/wmic/powershell backends
 * into a list of `[ppid, pid]` pairs. The header row and any non-numeric lines
 * are skipped, and all common line endings (\n, \r\n, \r\r\n) are handled.
 * @param {string} stdout The raw command output.
 * @returns {Array<[number, number]>}
 */
function parse(stdout) {
  const list = [];
  for (const rawLine of stdout.split(/\r*\n/)) {
    const line = rawLine.trim();
    if (!line) continue;

    const [rawPpid, rawPid] = line.split(/\s+/);
    const ppid = Number.parseInt(rawPpid, 10);
    const pid = Number.parseInt(rawPid, 10);
    // Skips the header row and any stray output.
    if (Number.isNaN(ppid) || Number.isNaN(pid)) continue;

    list.push([ppid, pid]);
  }

  return list;
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/ps.js



/**
 * Gets the list of all the pids of the system through the ps command.
 * @param {Function} callback callback(err, list)
 * @param {Function} [run] Injectable spawner, used for testing.
 */
function ps(callback, run = bin_run) {
  // Example of stdout
  //
  // PPID   PID
  //    1   430
  //  430   432
  run('ps', ['-A', '-o', 'ppid,pid'], (error, stdout, code) => {
    if (error) {
      callback(error);
      return;
    }

    if (code !== 0) {
      callback(new Error('pidtree ps command exited with code ' + code));
      return;
    }

    try {
      callback(null, parse(stdout));
    } catch (error) {
      callback(error);
    }
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/wmic.js



/**
 * Gets the list of all the pids of the system through the wmic command.
 * @param {Function} callback callback(err, list)
 * @param {Function} [run] Injectable spawner, used for testing.
 */
function wmic(callback, run = bin_run) {
  const args = ['PROCESS', 'get', 'ParentProcessId,ProcessId'];
  const options = {windowsHide: true, windowsVerbatimArguments: true};

  // Example of stdout
  //
  // ParentProcessId  ProcessId
  // 0                777
  run('wmic', args, options, (error, stdout, code) => {
    if (error) {
      callback(error);
      return;
    }

    if (code !== 0) {
      callback(new Error('pidtree wmic command exited with code ' + code));
      return;
    }

    try {
      callback(null, parse(stdout));
    } catch (error) {
      callback(error);
    }
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/powershell.js



// PowerShell command used to list every process as "<ppid> <pid>" lines.
// Get-CimInstance is the supported replacement for the removed wmic utility
// (see https://github.com/simonepri/pidtree/issues/20). $ProgressPreference is
// silenced so PowerShell does not serialize its progress stream to stderr.
const COMMAND =
  "$ProgressPreference = 'SilentlyContinue'; " +
  'Get-CimInstance -ClassName Win32_Process | ' +
  'ForEach-Object { "$($_.ParentProcessId) $($_.ProcessId)" }';

// The command is passed through -EncodedCommand (Base64 of the UTF-16LE
// string) to avoid any cross-shell argument quoting issues on Windows.
const ENCODED = Buffer.from(COMMAND, 'utf16le').toString('base64');

/**
 * Gets the list of all the pids of the system through PowerShell.
 * Used as a fallback on Windows installations where wmic is not available
 * (e.g. Windows 11 24H2 and Windows Server 2025).
 * @param {Function} callback callback(err, list)
 * @param {Function} [run] Injectable spawner, used for testing.
 */
function powershell(callback, run = bin_run) {
  const args = ['-NoProfile', '-NonInteractive', '-EncodedCommand', ENCODED];
  const options = {windowsHide: true};

  // Example of stdout
  //
  // 0 777
  // 777 778
  run('powershell', args, options, (error, stdout, code) => {
    if (error) {
      callback(error);
      return;
    }

    if (code !== 0) {
      callback(
        new Error('pidtree powershell command exited with code ' + code),
      );
      return;
    }

    try {
      callback(null, parse(stdout));
    } catch (error) {
      callback(error);
    }
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/get.js





const platformToMethod = {
  darwin: 'ps',
  sunos: 'ps',
  freebsd: 'ps',
  netbsd: 'ps',
  win: 'win',
  linux: 'ps',
  aix: 'ps',
};

let platform = external_node_os_.platform();
if (platform.startsWith('win')) {
  platform = 'win';
}

const method = platformToMethod[platform];

/**
 * Lists the system pids on Windows. wmic has been removed from recent versions
 * (Windows 11 24H2, Windows Server 2025), so it is tried first (it is faster
 * when present) and PowerShell is used as a fallback when it is missing.
 * Exported for testing.
 * @param {Function} callback callback(err, list)
 * @param {Function} [wmicFn] Injectable wmic backend, used for testing.
 * @param {Function} [powershellFn] Injectable PowerShell backend, for testing.
 */
function getWindows(callback, wmicFn = wmic, powershellFn = powershell) {
  wmicFn((error, list) => {
    if (error && error.code === 'ENOENT') {
      powershellFn(callback);
      return;
    }

    callback(error, list);
  });
}

/**
 * Gets the list of all the pids of the system.
 * @param {Function} callback Called when the list is ready.
 */
function get(callback) {
  if (method === undefined) {
    callback(
      new Error(
        external_node_os_.platform() +
          ' is not supported yet, please open an issue (https://github.com/simonepri/pidtree)',
      ),
    );
    return;
  }

  if (method === 'win') {
    getWindows(callback);
    return;
  }

  ps(callback);
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/pidtree.js


/**
 * Get the list of children and grandchildren pids of the given PID.
 * @param {number|string} pid A PID. If -1 will return all the pids.
 * @param {object} [options] Optional options object.
 * @param {boolean} [options.root=false] Include the provided PID in the list.
 * @param {boolean} [options.advanced=false] Returns a list of objects in the
 * format {ppid: X, pid: Y}.
 * @param {Function} callback callback(err, list) Called when the list is ready.
 */
function pidtreeCallback(pid, options, callback) {
  if (typeof options === 'function') {
    callback = options;
    options = {};
  }

  if (typeof options !== 'object' || options === null) {
    options = {};
  }

  pid = Number.parseInt(pid, 10);
  if (Number.isNaN(pid) || pid < -1) {
    callback(new TypeError('The pid provided is invalid'));
    return;
  }

  get((error, list) => {
    if (error) {
      callback(error);
      return;
    }

    // If the user wants the whole list just return it.
    if (pid === -1) {
      const all = list.map((entry) =>
        options.advanced ? {ppid: entry[0], pid: entry[1]} : entry[1],
      );
      callback(null, all);
      return;
    }

    let root;
    for (const entry of list) {
      if (entry[1] === pid) {
        root = options.advanced ? {ppid: entry[0], pid} : pid;
        break;
      }

      if (entry[0] === pid) {
        // Special pids like 0 on *nix.
        root = options.advanced ? {pid} : pid;
      }
    }

    if (root === undefined) {
      callback(new Error('No matching pid found'));
      return;
    }

    // Build the adjacency Hash Map (pid -> [children of pid]).
    const tree = {};
    for (const [parentPid, childPid] of list) {
      if (tree[parentPid]) {
        tree[parentPid].push(childPid);
      } else {
        tree[parentPid] = [childPid];
      }
    }

    // Starting from the PID provided by the user, traverse the tree using the
    // adjacency Hash Map until the whole subtree is visited. Each pid
    // encountered while visiting is added to the pids array.
    const pids = [root];
    let index = 0;
    while (index < pids.length) {
      const current = options.advanced ? pids[index].pid : pids[index];
      index++;
      const children = tree[current];
      if (!children) continue;
      for (const childPid of children) {
        pids.push(options.advanced ? {ppid: current, pid: childPid} : childPid);
      }

      delete tree[current];
    }

    if (!options.root) {
      pids.shift(); // Remove root.
    }

    callback(null, pids);
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/index.js



const pidtreeAsync = (0,external_node_util_.promisify)(pidtreeCallback);

/**
 * Get the list of children pids of the given pid.
 * @public
 * @param {number|string} pid A PID. If -1 will return all the pids.
 * @param {object} [options] Optional options object.
 * @param {boolean} [options.root=false] Include the provided PID in the list.
 * @param {boolean} [options.advanced=false] Returns a list of objects in the
 * format {ppid: X, pid: Y}.
 * @param {Function} [callback] Called when the list is ready. If not provided a
 * promise is returned instead.
 * @returns {Promise<object[]>|void} Only when the callback is not provided.
 */
function pidtree(pid, options, callback) {
  if (typeof options === 'function') {
    callback = options;
    options = undefined;
  }

  if (typeof callback === 'function') {
    pidtreeCallback(pid, options, callback);
    return;
  }

  return pidtreeAsync(pid, options);
}

/* harmony default export */ const node_modules_pidtree = (pidtree);


;// CONCATENATED MODULE: ./src/run/process-tree.ts


const GRACE_MS = 2_000;
/** Whether the signal reached anything. A negative id is a process group; signal 0 only asks. */
function signalProcess(id, signal) {
    try {
        return process.kill(id, signal);
    }
    catch {
        return false;
    }
}
/** Stops a process group, which holds its orphans too, and the descendants that left the group. */
async function stopTree(leader, leaderLives, ended) {
    const descendants = leaderLives ? await node_modules_pidtree(leader, { root: true }).catch(() => [leader]) : [];
    const targets = [-leader, ...descendants].filter((id) => signalProcess(id, 'SIGTERM'));
    if (targets.length === 0)
        return;
    await Promise.race([ended, (0,promises_.setTimeout)(GRACE_MS, undefined, { ref: false })]);
    for (const id of targets)
        signalProcess(id, 'SIGKILL');
}


/***/ }),

/***/ 34525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   M8: () => (/* binding */ checkedOut),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   lY: () => (/* binding */ originRemote)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** The command's output, or undefined outside a repository or without git. */
function git(args, { root, env }) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, '.git')))
        return Promise.resolve(undefined);
    return new Promise((resolve) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', args, { cwd: root, env }, (error, output) => resolve(error ? undefined : output.trim()));
    });
}
async function checkedOut(ctx) {
    const [commit, branch] = (await git(['rev-parse', 'HEAD', '--abbrev-ref', 'HEAD'], ctx))?.split('\n') ?? [];
    return { commit, branch: branch === 'HEAD' ? undefined : branch };
}
/** The host and `owner/name` of the `origin` remote. */
async function originRemote(ctx) {
    const url = (await git(['remote', 'get-url', 'origin'], ctx)) ?? '';
    const [, host, repository] = /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(url) ?? [];
    return host && repository ? { host, repository } : undefined;
}
/** The remote's default branch, else a local `main` or `master`, else the branch that is checked out. */
async function defaultBranch(ctx) {
    const remote = await git(['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'], ctx);
    const usual = await git(['branch', '--list', '--format=%(refname:short)', 'main', 'master'], ctx);
    return (remote?.replace(/^origin\//, '') ||
        usual?.split('\n')[0] ||
        (await git(['branch', '--show-current'], ctx)) ||
        undefined);
}


/***/ }),

/***/ 29010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ findDuplicates),
/* harmony export */   s: () => (/* binding */ inputKey)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22497);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _dataset_cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63369);



/** Two scenarios cannot share an id. They may share an input, but then it counts twice. */
function findDuplicates(scenarios, inputs) {
    const byId = new Map();
    const byInput = new Map();
    const problems = [];
    for (const scenario of scenarios) {
        const { id, file, line } = scenario;
        const input = inputKey(scenario);
        const namesake = byId.get(id);
        const twin = byInput.get(input);
        if (namesake && inputKey(namesake) !== input) {
            problems.push({
                file,
                line,
                message: `The id ${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(id)} is also on line ${namesake.line}.`,
                remedy: 'Give each scenario its own.',
            });
        }
        else if (namesake) {
            const remedy = 'Remove one, or give each its own `id`.';
            problems.push({ file, line, message: `This row repeats the input and the id of line ${namesake.line}.`, remedy });
        }
        else if (twin) {
            const message = `${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(id)} has the same input as ${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(twin.id)} on line ${twin.line}.`;
            problems.push({ file, line, severity: inputs, message, remedy: 'Merge them, or change one.' });
        }
        if (!namesake)
            byId.set(id, scenario);
        if (!twin)
            byInput.set(input, scenario);
    }
    return problems;
}
function inputKey({ history, actor, turns }) {
    const inputs = turns.map(({ input }) => input);
    const [only] = inputs;
    if (typeof only === 'string' && inputs.length === 1 && !history && !actor)
        return only.trim();
    return (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapStrings */ .to)([history, actor, inputs], (text) => text.trim()));
}


/***/ }),

/***/ 97850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $F: () => (/* binding */ checkDataset),
/* harmony export */   Jf: () => (/* binding */ jobPath),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   rV: () => (/* binding */ checkSuite),
/* harmony export */   w$: () => (/* binding */ inFileOrder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _dataset_cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63369);
/* harmony import */ var _dataset_columns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62987);
/* harmony import */ var _dataset_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1078);
/* harmony import */ var _dataset_scenarios_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1979);
/* harmony import */ var _score_plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83240);
/* harmony import */ var _duplicates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29010);








/** What a run needs: the scenarios, planned, and all that would make their verdict wrong. */
async function checkSuite(settings, ctx) {
    const dataset = await (0,_dataset_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loadDataset */ .Z)(settings.dataset, settings, ctx);
    const { scenarios, problems } = await checkDataset(dataset, settings, { sameInput: 'warning' });
    const job = jobPath(settings);
    const against = job && (await (await __webpack_require__.e(/* import() */ 7337).then(__webpack_require__.bind(__webpack_require__, 37337))).checkAgainst(job, dataset, scenarios, ctx));
    // A gap in the dataset says nothing about the agent, so a run shows it and goes on.
    const failed = against ? against.problems.filter(isError) : [];
    return { scenarios, problems: problems.concat(failed.map((problem) => ({ ...problem, severity: 'warning' }))) };
}
const isError = ({ severity }) => severity !== 'warning';
/** The job definition that the settings name, or the one beside the dataset. */
function jobPath({ job, dir, dataset }) {
    if (job !== undefined)
        return job ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, job) : undefined;
    return ['yaml', 'yml'].map((type) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dataset), `job-definition.${type}`)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
}
async function checkDataset(dataset, settings, severities) {
    const planned = await (0,_score_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .planScenarios */ .R)(dataset.scenarios, settings);
    const problems = [
        dataset.problems,
        (0,_duplicates_js__WEBPACK_IMPORTED_MODULE_7__/* .findDuplicates */ .I)(dataset.scenarios, severities.sameInput),
        nothingChecked(dataset, planned.scenarios) ?? planned.problems,
        unusedAnswers(planned.scenarios, settings),
        planned.setup.map((problem) => ({ ...problem, severity: severities.setup })),
    ];
    return { scenarios: planned.scenarios, problems: inFileOrder(problems.flat()) };
}
function inFileOrder(problems) {
    const byFile = ({ file: a = '' }, { file: b = '' }) => Number(a > b) - Number(a < b);
    return problems.sort((a, b) => byFile(a, b) || (a.line ?? 0) - (b.line ?? 0));
}
/** Where no row has anything to check, the likely cause is a column's name, and one message says so. */
function nothingChecked({ source, problems }, scenarios) {
    const first = scenarios.find(({ status }) => status === 'approved');
    if (!first || problems.some(isError) || scenarios.some(({ evaluators }) => evaluators?.length))
        return undefined;
    const message = `The dataset has nothing to check: no row has an expectation. ${(0,_dataset_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .listColumns */ .Ux)((0,_dataset_scenarios_js__WEBPACK_IMPORTED_MODULE_5__/* .namesIn */ .w)(source))}`;
    const remedy = `Add expected answers, or name their column, ${howToMap(answerColumn(first) ?? 'NAME')}`;
    return [{ file: source.file, line: first.line, message, remedy }];
}
/** An `answer` may be the truth or a recorded reply, so only the user can map it. */
function unusedAnswers(scenarios, { columns }) {
    const [first] = scenarios;
    const column = first?.evaluators?.length && !columns.metadata && answerColumn(first);
    if (!column || scenarios.some(({ turns }) => turns.some(({ expected }) => expected)))
        return [];
    const message = `${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(column)} is kept as metadata, and replies are not compared with it.`;
    const remedy = `If it holds the right answers, say so, ${howToMap(column)}`;
    return [{ file: first.file, line: first.line, severity: 'warning', message, remedy }];
}
const answerColumn = ({ metadata }) => Object.keys(metadata).find((key) => /^(best )?(answer|target)$/i.test(key));
const howToMap = (name) => `as in \`columns: { expected: ${name} }\` or \`--column 'expected=${name}'\`.`;


/***/ })

};
