export const id = 7020;
export const ids = [7020];
export const modules = {

/***/ 22497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var safe_stable_stringify__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35452);


/** 64 bits of SHA-256, in hex. Key order and undefined properties make no difference. */
function hashOf(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', (0,safe_stable_stringify__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)(value) ?? '').slice(0, 16);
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

/***/ 38905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40766);
/* harmony import */ var _config_overrides_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90423);
/* harmony import */ var _store_resume_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54766);
/* harmony import */ var _store_runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45551);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3567);






const HEADER = ['Run', 'Verdict', 'Commit', 'Suite', 'Dataset', 'Trials', 'Pass rate', 'Noise', 'p95', 'Cost', 'Tags'];
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .defineCommand */ .N)({
    usage: '',
    example: 'thrice history --tag model=small\nthrice history --prune 20',
    arity: [0, 0],
    flags: {
        tag: { value: 'K=V', repeatable: true, help: 'Only the runs with this tag.' },
        prune: { value: 'N', help: 'Delete all but the newest N of the listed runs.' },
        json: { help: 'Print the runs as JSON.' },
    },
    async run(_, flags, shell) {
        const runs = await (0,_store_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .listRuns */ .v)((0,_config_overrides_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTags */ .r)(flags.tag), shell);
        if (flags.prune !== undefined) {
            if (!/^\d+$/.test(flags.prune)) {
                throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: '`--prune` takes the number of runs to keep.', remedy: 'Write `--prune 20`.' });
            }
            const pruned = runs.splice(Number(flags.prune)).map(({ id }) => id);
            const killed = flags.tag ? [] : await (0,_store_resume_js__WEBPACK_IMPORTED_MODULE_2__.abandonedRuns)(shell);
            const old = [...pruned, ...killed.filter((id) => runs.every((kept) => id < kept.id))];
            for (const id of old)
                await (0,_store_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .removeRun */ .s2)(id, shell);
            shell.log(`Deleted ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(old.length, 'run')}.`);
        }
        if (flags.json)
            shell.printJson({ runs });
        else
            shell.print(runs.length > 0 ? table([HEADER, ...runs.flatMap(rowsOf)]) : 'No stored runs match.');
        return 0;
    },
});
function rowsOf({ id, verdict, partial, commit, tags, suites }) {
    const known = (value, format) => (value === null ? '-' : format(value));
    const run = [id, `${verdict}${partial ? ' (partial)' : ''}`, commit?.slice(0, 7) ?? '-'];
    const labels = Object.entries(tags).map(([key, value]) => `${key}=${value}`);
    if (suites.length === 0)
        return [run];
    return suites.map((suite, index) => [
        ...run.map((cell) => (index === 0 ? cell : '')),
        suite.name,
        suite.dataset_version.slice(0, 7),
        `${suite.scenarios} × ${suite.runs}`,
        known(suite.pass_rate, _base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .percent */ .KN),
        known(suite.noise_floor, (spread) => (spread * 100).toFixed(1)),
        known(suite.p95_ms, _base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0),
        known(suite.cost_usd, _base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .dollars */ .E9),
        index === 0 ? labels.join(' ') : '',
    ]);
}
function table(rows) {
    const widths = HEADER.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
    const line = (row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
    return rows.map((row) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(line(row)).trimEnd()).join('\n');
}


/***/ }),

/***/ 26523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OZ: () => (/* binding */ url),
/* harmony export */   X3: () => (/* binding */ connectionKeys),
/* harmony export */   _N: () => (/* binding */ agentKeys),
/* harmony export */   yv: () => (/* binding */ PROTOCOLS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

const PROTOCOLS = [
    'json',
    'openai-chat',
    'openai-responses',
    'anthropic',
    'agentcore',
    'ai-sdk',
    'ag-ui',
    'a2a',
    'langgraph',
    'adk',
];
const url = zod__WEBPACK_IMPORTED_MODULE_0__/* .url */ .OZ5({ protocol: /^https?$/, error: 'Expected a URL that starts with http:// or https://' });
const optionalText = (description) => zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().min(1).optional().describe(description);
const oauth = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    type: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('oauth').describe('OAuth 2 client credentials.'),
    token_url: url.describe("The token endpoint's URL."),
    client_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe("The client's id."),
    client_secret: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('Usually `${NAME}`, to read it from the environment.'),
    scope: optionalText('The scopes to ask for, separated by spaces.'),
    audience: optionalText('The API to ask for, where the provider wants one.'),
    client_auth: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['body', 'basic']).default('body').describe('Where the id and the secret are sent.'),
});
const aws = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    type: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('aws').describe('AWS Signature Version 4, with the keys in the `AWS_*` variables.'),
    region: optionalText("By default the region in the endpoint's host name, or else `AWS_REGION`."),
    service: optionalText("The name to sign for. By default, taken from the endpoint's host name."),
});
const tls = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    ca: optionalText('A certificate authority to trust in place of the public ones: a PEM file, or the PEM text.'),
    cert: optionalText('The client certificate: a PEM file, or the PEM text.'),
    key: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("The client certificate's private key: a PEM file, or the PEM text."),
    passphrase: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Decrypts `key`.'),
});
const price = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0);
const prices = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    input: price.describe('Dollars for a million input tokens.'),
    output: price.describe('Dollars for a million output tokens.'),
    cached_input: price.optional().describe('Dollars for a million input tokens read from a cache. By default, `input`.'),
});
const reply = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    output: optionalText('The path of the answer, or of a piece of it in each event of a stream.'),
    tool_calls: optionalText('The path of the list of tool calls.'),
    retrieved_context: optionalText('The path of the list of retrieved passages.'),
    input_tokens: optionalText('The path of the count of input tokens.'),
    output_tokens: optionalText('The path of the count of output tokens.'),
    cost_usd: optionalText("The path of the turn's cost in dollars."),
    model: optionalText("The path of the model's name."),
    version: optionalText("The path of the agent's commit."),
    error: optionalText('The path that holds an error when the agent has failed.'),
    event: optionalText('In a stream, the name or `type` of the events that carry the answer.'),
    done: optionalText('In a stream, the name, `type` or data of the last event. A stream without it was cut short.'),
});
/** How to reach a model or an agent. */
const connectionKeys = {
    headers: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default({}).describe('Sent with every request.'),
    auth: zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt('type', [oauth, aws]).optional().describe('Credentials that a fixed header cannot carry.'),
    tls: tls.optional().describe('A private certificate authority, and a client certificate.'),
    prices: prices.optional().describe('What tokens cost, where the reply reports no cost.'),
};
const agentKeys = {
    endpoint: url.optional().describe("The agent's URL."),
    protocol: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(PROTOCOLS).default('json').describe('The wire format that the agent speaks.'),
    model: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('The model, graph or app to ask for, where the protocol has one.'),
    api_key: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Sent in the header that the protocol uses for a key.'),
    ...connectionKeys,
    stream: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe('Ask for a stream, where the protocol has the choice.'),
    request: zod__WEBPACK_IMPORTED_MODULE_0__/* .json */ .Pq9()
        .optional()
        .describe('A template for the request body under `json` and `agentcore`; extra fields under other protocols.'),
    reply: reply.optional().describe('Where each part of the reply is.'),
    reports_tool_calls: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .optional()
        .describe('Whether a reply that shows no tool calls made none. By default, only where the protocol can tell.'),
};


/***/ }),

/***/ 90423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ overriddenSettings),
/* harmony export */   r: () => (/* binding */ parseTags)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);

/** The overrides that every suite takes, in the shape of the config file. */
function overriddenSettings(overrides) {
    const { config, dataset, name, tags, headers, columns, sheet, ...plain } = overrides;
    const settings = Object.fromEntries(Object.entries(plain).filter(([, text]) => text));
    if (sheet)
        settings.sheet = /^\d+$/.test(sheet) ? Number(sheet) : sheet;
    if (headers?.length)
        settings.headers = parsePairs(headers, ':', 'Header', 'Name: value');
    if (columns?.length)
        settings.columns = parsePairs(columns, '=', 'Column mapping', 'key=column');
    return settings;
}
function parseTags(tags = []) {
    return parsePairs(tags, '=', 'Tag', 'key=value');
}
function parsePairs(lines, separator, what, form) {
    const pairs = lines
        .filter((line) => line.trim())
        .map((line, index) => {
        const at = line.indexOf(separator);
        // The text is not quoted: a malformed header is often a bare token.
        if (at < 1)
            throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: `${what} ${index + 1} is malformed.`, remedy: `Write \`${form}\`.` });
        return [line.slice(0, at).trim(), line.slice(at + 1).trim()];
    });
    return Object.fromEntries(pairs);
}


/***/ }),

/***/ 379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W$: () => (/* binding */ MATCHES),
/* harmony export */   gL: () => (/* binding */ TRAJECTORY_ORDERS),
/* harmony export */   qb: () => (/* binding */ scoringKeys)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

const MATCHES = ['exact', 'contains', 'regex', 'number', 'json', 'judge'];
const TRAJECTORY_ORDERS = ['exact-order', 'in-order', 'any-order'];
const share = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().gt(0).max(1);
const scoringKeys = {
    match: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(MATCHES).optional().describe('How `expected` is compared: `judge` where there is one, else `exact`.'),
    extract: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('The part of a reply to compare: `first-line`, `last-line` or a regex.'),
    trajectory: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(TRAJECTORY_ORDERS).default('any-order').describe('How `expected_trajectory` is compared.'),
    predicates: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('A JavaScript module whose exports are the `code:<name>` evaluators.'),
    retrieval: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        min_recall: share.default(1).describe('The share of `reference_context` that has to be retrieved.'),
        min_precision: share.default(0.5).describe('The share of `retrieved_context` that has to be in the reference.'),
    })
        .prefault({})
        .describe('The pass marks of `context-recall` and `context-precision`.'),
};


/***/ }),

/***/ 40952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qn: () => (/* binding */ configSchema),
  UY: () => (/* binding */ recordedSchema),
  dP: () => (/* binding */ settingsSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./src/config/agent.ts
var agent = __webpack_require__(26523);
;// CONCATENATED MODULE: ./src/config/dataset.ts

const datasetKeys = {
    columns: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())]))
        .default({})
        .describe("Maps a scenario's keys to the dataset's own columns or dotted paths."),
    sheet: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* int */.Whr().min(1)])
        .optional()
        .describe('The sheet of a workbook, by name or number.'),
    job: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* literal */.euz(false)])
        .optional()
        .describe('The job definition, or `false` for none. By default, a `job-definition.yaml` beside the dataset.'),
};

;// CONCATENATED MODULE: ./src/config/gate.ts

const fraction = schemas/* number */.aig().min(0).max(1, 'Write a fraction from 0 to 1, such as 0.9 for 90%');
const acceptance = schemas/* strictObject */.rej({
    id: schemas/* union */.KCZ([schemas/* string */.YjP().min(1), schemas/* int */.Whr()])
        .pipe(coerce/* string */.Yj())
        .optional()
        .describe('The scenario that may get worse.'),
    suite: schemas/* string */.YjP().min(1).optional().describe('The suite that may get worse, or the one that holds `id`.'),
    reason: schemas/* string */.YjP().trim().min(1).describe('Why. It is shown at the top of the report.'),
})
    .refine(({ id, suite }) => id !== undefined || suite !== undefined, "Name a scenario's `id` or a `suite`");
const BAD_LIMIT = 'Write a number, a rise over the baseline such as "+20%", or a list of both';
const limit = schemas/* union */.KCZ([schemas/* number */.aig().positive(), schemas/* string */.YjP().regex(/^\+\d+(\.\d+)?%$/, BAD_LIMIT)], BAD_LIMIT);
const budget = (what) => schemas/* union */.KCZ([limit, schemas/* array */.YOg(limit)], BAD_LIMIT)
    .optional()
    .describe(`${what}: a limit, a rise over the baseline such as \`+20%\`, or a list of both.`);
const gateKeys = {
    gate: schemas/* strictObject */.rej({
        false_alarm_rate: schemas/* number */.aig()
            .min(0.0001)
            .max(0.5)
            .default(0.01)
            .describe('How often an unchanged agent may be blocked, over all suites of the job.'),
        detect: schemas/* number */.aig()
            .min(1, 'Write points of pass rate, such as 5')
            .max(100)
            .optional()
            .describe('A drop in points. A run too coarse to catch it is unmeasured.'),
        min_pass_rate: fraction.optional().describe('A floor for the pass rate, as a fraction.'),
        floors: schemas/* record */.g1P(schemas/* string */.YjP(), fraction).default({}).describe("Floors for evaluators' pass rates, by name."),
        accept: schemas/* array */.YOg(acceptance).default([]).describe('Regressions to merge on purpose.'),
    })
        .prefault({})
        .describe('What fails a run, beside `must_pass` scenarios and confirmed regressions.'),
    budgets: schemas/* strictObject */.rej({
        p50_ms: budget('Median latency'),
        p90_ms: budget('90th percentile of latency'),
        p95_ms: budget('95th percentile of latency'),
        p99_ms: budget('99th percentile of latency'),
        cost_usd: budget("The agent's cost for one run of the suite"),
        tokens: budget('Input and output tokens for one run of the suite'),
    })
        .prefault({})
        .describe('Limits on latency, cost and tokens.'),
    breakdown: schemas/* array */.YOg(schemas/* string */.YjP()).default(['kind']).describe('Metadata keys to break the pass rate down by.'),
};

;// CONCATENATED MODULE: ./src/config/judge.ts


const judgeSchema = schemas/* strictObject */.rej({
    endpoint: agent/* url */.OZ.describe("The base URL of the judge's API."),
    model: schemas/* string */.YjP().min(1).describe('The model to ask. Name a dated version, so that the ruler stays the same.'),
    protocol: schemas/* enum */.k5n(['openai-chat', 'openai-responses', 'anthropic'])
        .optional()
        .describe('By default `anthropic` at api.anthropic.com or a URL that ends in `/messages`, else `openai-chat`.'),
    api_key: schemas/* string */.YjP().optional().describe('Usually `${NAME}`, to read it from the environment.'),
    ...agent/* connectionKeys */.X3,
    request: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* json */.Pq9())
        .default({})
        .describe('More fields for the request body, such as `reasoning_effort`. `temperature: null` sends none.'),
    concurrency: schemas/* int */.Whr().min(1).max(1024).default(8).describe('Judge calls in flight.'),
    timeout: schemas/* number */.aig().positive().max(86_400).default(120).describe('Seconds that the judge has for one call.'),
    max_chars: schemas/* int */.Whr().min(1).default(400_000).describe('A longer prompt is not sent, and its trial is unmeasured.'),
    gate: schemas/* enum */.k5n(['ground-truth', 'all', 'none'])
        .default('ground-truth')
        .describe('Which judged scores may block. Any judge on a `must_pass` scenario does.'),
    pairwise: schemas/* boolean */.zMY().default(false).describe("Also compare each reply with the baseline's."),
    calibration: schemas/* string */.YjP().default('thrice-calibration.json').describe('The file that `thrice calibrate` writes.'),
    min_agreement: schemas/* number */.aig().min(0).max(1).optional().describe('Below this agreement, judged scenarios are unmeasured.'),
});
const judgeKeys = {
    judge: judgeSchema.optional().describe('The model that grades what code cannot.'),
    rubric: schemas/* string */.YjP().trim().min(1).optional().describe("A rubric's id or text, for every scenario that has none."),
    rubrics: schemas/* string */.YjP().default('rubrics').describe('The folder in which a `rubricId` names a file.'),
};

// EXTERNAL MODULE: ./src/base/limits.ts
var limits = __webpack_require__(58369);
;// CONCATENATED MODULE: ./src/config/run.ts



const seconds = schemas/* number */.aig().positive().max(86_400);
const runKeys = {
    runs: schemas/* int */.Whr().min(1).max(limits/* LIMITS */.b.runs).default(3).describe('Trials of each scenario: the k of pass^k.'),
    concurrency: schemas/* int */.Whr().min(1).max(1024).default(16).describe('The most requests in flight.'),
    timeout: seconds.default(120).describe('Seconds that the agent has for one turn.'),
    start: schemas/* string */.YjP().optional().describe('A shell command that starts the agent. It is stopped after the run.'),
    start_timeout: seconds.default(300).describe('Seconds to wait until the started agent answers.'),
    baseline_endpoint: agent/* url */.OZ.optional().describe('The unchanged agent, to run side by side in place of a stored baseline.'),
    max_cost: schemas/* number */.aig()
        .positive()
        .optional()
        .describe('Stops the suite as unmeasured once this many dollars are spent.'),
    max_calls: schemas/* int */.Whr().min(1).optional().describe('Stops the suite as unmeasured after this many requests to the agent.'),
};

// EXTERNAL MODULE: ./src/config/scoring.ts
var scoring = __webpack_require__(379);
;// CONCATENATED MODULE: ./src/config/tools.ts


const toolsSchema = schemas/* strictObject */.rej({
    upstreams: schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[\w-]+$/), agent/* url */.OZ)
        .describe('The live tools, by name. The agent reaches each at `http://127.0.0.1:PORT/NAME`.'),
    port: schemas/* int */.Whr().min(1).max(65_535).default(8787).describe('The loopback port of the stand-in.'),
    recordings: schemas/* string */.YjP().default('tool-recordings.json').describe('The file that holds the responses.'),
    ignore: schemas/* array */.YOg(schemas/* string */.YjP())
        .default([])
        .describe('Query parameters and body fields, such as a timestamp, that do not tell two requests apart.'),
});
const toolKeys = {
    tools: toolsSchema.optional().describe("A loopback stand-in that records and replays the agent's tools."),
};

;// CONCATENATED MODULE: ./src/config/settings.ts








/** What each suite may set. The schema owns every default. */
const settingsSchema = schemas/* strictObject */.rej({
    dataset: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())])
        .optional()
        .describe('Paths or globs. Each file is a suite.'),
    name: schemas/* string */.YjP().min(1).optional().describe("Keys the suite's baseline. By default, the dataset's path."),
    ...datasetKeys,
    ...agent/* agentKeys */._N,
    ...runKeys,
    ...scoring/* scoringKeys */.qb,
    ...judgeKeys,
    ...gateKeys,
    ...toolKeys,
});
/** `thrice.yml`. */
const configSchema = settingsSchema.extend({
    tags: schemas/* record */.g1P(schemas/* string */.YjP(), coerce/* string */.Yj()).default({}).describe('Labels stored with the result.'),
    suites: schemas/* array */.YOg(settingsSchema).optional().describe('Suites that override any of the settings above.'),
});
/** The settings that a result file keeps. Parsing with it drops the rest, credentials among them. */
const recordedSchema = schemas/* object */.Ikc(settingsSchema.shape)
    .pick({
    protocol: true,
    model: true,
    runs: true,
    concurrency: true,
    timeout: true,
    match: true,
    extract: true,
    trajectory: true,
    predicates: true,
    retrieval: true,
    gate: true,
    budgets: true,
    breakdown: true,
})
    .extend({
    endpoint: schemas/* string */.YjP().optional(),
    judge: schemas/* object */.Ikc(judgeSchema.shape).pick({ model: true, gate: true, min_agreement: true }).optional(),
});


/***/ }),

/***/ 9531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ deserializeResult),
/* harmony export */   s: () => (/* binding */ serializeResult)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);


// A result is one JSON document with each scenario on a line of its own, behind a tab. That lets it be written, and
// read back, when it is longer than the longest string that Node can hold.
const CHUNK_LENGTH = 1 << 16;
const TAB = 9;
const NEWLINE = 10;
/** The file's text, in chunks. */
function* serializeResult(result) {
    let chunk = '';
    for (const piece of pieces(result)) {
        chunk += piece;
        if (chunk.length < CHUNK_LENGTH)
            continue;
        yield chunk;
        chunk = '';
    }
    yield chunk;
}
function* pieces({ suites, ...head }) {
    yield `${opened(head)}"suites":[`;
    for (const [index, suite] of suites.entries()) {
        const { scenarios, baseline, ...rest } = suite;
        yield `${index ? ',' : ''}\n${opened(rest)}"baseline":`;
        if (baseline.state === 'used') {
            yield opened({ ...baseline, scenarios: undefined });
            yield* scenarioLines(baseline.scenarios);
        }
        else {
            yield JSON.stringify(baseline);
        }
        yield ',';
        yield* scenarioLines(scenarios);
    }
    yield ']}\n';
}
const opened = (value) => `${JSON.stringify(value).slice(0, -1)},`;
function* scenarioLines(records) {
    yield '"scenarios":[';
    for (const [index, record] of records.entries())
        yield `\n\t${JSON.stringify(record)}${index + 1 < records.length ? ',' : ''}`;
    yield '\n]}';
}
/** Throws a SyntaxError where the bytes are not JSON. */
function deserializeResult(bytes, longestString = node_buffer__WEBPACK_IMPORTED_MODULE_0__.constants.MAX_STRING_LENGTH) {
    if (bytes.length <= longestString)
        return JSON.parse(new TextDecoder().decode(bytes));
    const records = [];
    let outline = '';
    for (let start = 0; start < bytes.length;) {
        const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
        const line = bytes.toString('utf8', start, end).trimEnd();
        if (bytes[start] === TAB) {
            const comma = line.endsWith(',') ? ',' : '';
            outline += `{"$line":${records.push(JSON.parse(comma ? line.slice(0, -1) : line)) - 1}}${comma}`;
        }
        else {
            outline += line;
        }
        start = end;
    }
    return JSON.parse(outline, (_, value) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && '$line' in value ? records[Number(value.$line)] : value);
}


/***/ }),

/***/ 81628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ FORMAT_VERSION),
/* harmony export */   u: () => (/* binding */ FORMAT)
/* harmony export */ });
const FORMAT = 'thrice-result';
const FORMAT_VERSION = 1;


/***/ }),

/***/ 16961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ hashOfModule)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22497);



const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.\.?\/[^"'\n]+)["']/g;
/** Changes with the module's text, and with that of every file that it imports by a relative path. */
async function hashOfModule(path) {
    const paths = new Set([path]);
    const texts = [];
    for (const file of paths) {
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, 'utf8').catch(() => '');
        texts.push(text.replaceAll('\r\n', '\n'));
        for (const [, imported = ''] of text.matchAll(RELATIVE_IMPORT))
            paths.add((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), imported));
    }
    return (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(texts);
}


/***/ }),

/***/ 38129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ storeFolder),
/* harmony export */   T: () => (/* binding */ storePath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const storePath = (ctx) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(ctx.root, '.thrice');
/** Makes the folder of runs and drafts, which ignores itself in git. */
function storeFolder(ctx) {
    const folder = storePath(ctx);
    const ignore = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.gitignore');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(ignore))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(ignore, '*\n');
    return folder;
}


/***/ }),

/***/ 40634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ Journal),
/* harmony export */   HY: () => (/* binding */ journalPath),
/* harmony export */   ax: () => (/* binding */ fingerprintOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22497);
/* harmony import */ var _score_module_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16961);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38129);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45551);






const FLUSH_MS = 20;
const journalPath = (id, ctx) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .runsPath */ .Ki)(ctx), id, 'journal.jsonl');
/** Credentials may have been renewed, and a limit on spending raised, without making it another run. */
async function fingerprintOf(suites, options, ctx) {
    const modules = suites.flatMap(({ settings: { dir, predicates } }) => (predicates ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, predicates) : []));
    const settings = suites.map(({ settings: { dir, dataset, max_cost, max_calls, ...rest } }) => rest);
    return {
        dataset: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(suites.map(({ name, dataset }) => [name, dataset.hash])),
        settings: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(ctx.secrets.redactAll(settings)),
        predicates: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(await Promise.all(modules.map(_score_module_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOfModule */ .e))),
        commit: options.commit ?? '',
        selection: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)([options.only, options.shard]),
    };
}
/** Each finished trial of a run, appended as it comes, for `--resume`. A journal that cannot be written is given up. */
class Journal {
    ctx;
    /** Whether any trial has been written. */
    resumable = false;
    #path;
    #head;
    #pending = '';
    #timer;
    #broken = false;
    constructor(id, fingerprint, ctx) {
        this.ctx = ctx;
        const head = { pid: process.pid, fingerprint };
        this.#path = journalPath(id, ctx);
        // The first newline ends a line that a kill cut short.
        this.#head = `\n${JSON.stringify(head)}\n`;
    }
    add = (owner, trial) => {
        if (this.#broken)
            return;
        this.#pending += `${JSON.stringify({ owner, trial })}\n`;
        this.#timer ??= setTimeout(this.flush, FLUSH_MS);
    };
    flush = () => {
        clearTimeout(this.#timer);
        this.#timer = undefined;
        if (!this.#pending)
            return;
        try {
            if (this.#head) {
                (0,_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .storeFolder */ .I)(this.ctx);
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.#path), { recursive: true });
            }
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(this.#path, this.#head + this.#pending);
            this.resumable = true;
        }
        catch {
            this.#broken = true;
        }
        this.#head = '';
        this.#pending = '';
    };
    /** For a run that is whole and stored. */
    discard() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.#path, { force: true });
    }
}


/***/ }),

/***/ 45551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ saveRun),
/* harmony export */   Ki: () => (/* binding */ runsPath),
/* harmony export */   jO: () => (/* binding */ resultPath),
/* harmony export */   mK: () => (/* binding */ runIds),
/* harmony export */   s2: () => (/* binding */ removeRun),
/* harmony export */   v: () => (/* binding */ listRuns)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2503);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23659);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78385);
/* harmony import */ var _result_layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9531);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38129);







// Each run has a folder of its own and nothing is shared, so runs at the same time cannot disturb each other.
const figure = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable();
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^[\w-]+$/),
    created_at: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** Orders the runs. A rescored one is as old as its trials, and is still the latest. */
    saved_at: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    branch: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    tags: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    verdict: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** Interrupted, stopped early, a shard, or cut down by `--only`. */
    partial: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    suites: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        dataset_version: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        scenarios: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
        runs: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
        pass_rate: figure,
        noise_floor: figure,
        p95_ms: figure,
        cost_usd: figure,
    })),
});
const runsPath = (ctx) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .storePath */ .T)(ctx), 'runs');
const resultPath = (id, ctx) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id, 'result.json');
/** The summary is written last: a run is listed only once it is whole. */
async function saveRun({ result, verdict, suites }, ctx) {
    const { id, created_at, commit, branch, tags } = result;
    const summary = {
        ...{ id, created_at, saved_at: Date.now(), commit, branch, tags, verdict },
        partial: Boolean(result.partial || result.shard || result.only),
        suites: suites.map(({ suite, metrics }) => ({
            name: suite.name,
            dataset_version: suite.dataset.hash,
            scenarios: metrics.scenarios,
            runs: metrics.runs,
            pass_rate: metrics.pass_rate,
            noise_floor: metrics.noise_floor,
            p95_ms: metrics.latency_ms?.p95 ?? null,
            cost_usd: metrics.cost_usd.agent,
        })),
    };
    (0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .storeFolder */ .I)(ctx);
    await (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(resultPath(id, ctx), (0,_result_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .serializeResult */ .s)(result));
    await (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id, 'summary.json'), JSON.stringify(summary));
}
async function runIds(ctx) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(runsPath(ctx)).catch(() => []);
}
/** The runs that have all of `tags`, newest first. */
async function listRuns(tags, ctx) {
    const runs = [];
    for (const id of await runIds(ctx)) {
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id, 'summary.json'), 'utf8').catch(() => '');
        const run = summarySchema.safeParse((0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text)).data;
        if (run?.id === id && Object.entries(tags).every(([key, value]) => run.tags[key] === value))
            runs.push(run);
    }
    return runs.sort((a, b) => b.saved_at - a.saved_at);
}
function removeRun(id, ctx) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id), { recursive: true, force: true });
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
