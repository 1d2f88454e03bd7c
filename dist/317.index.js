export const id = 317;
export const ids = [317,9717];
export const modules = {

/***/ 41583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ baselineFlag),
/* harmony export */   i: () => (/* binding */ baselineFinder)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _result_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75450);
/* harmony import */ var _store_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34525);



const baselineFlag = {
    value: 'REF',
    help: "Compare with a result file, a run's id, a `key=value` tag, or `github:BRANCH`.",
};
/** A stored result is opened now, so that a bad reference is refused before the run. */
async function baselineFinder(reference, { suites }, shell) {
    if (reference === undefined)
        return undefined;
    if (suites.every(({ baseline_endpoint }) => baseline_endpoint)) {
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: 'There are two baselines.', remedy: 'Give `--baseline` or `baseline_endpoint`.' });
    }
    if (reference.startsWith('github:'))
        return fromGitHub(reference.slice('github:'.length), shell);
    const { openResult } = await __webpack_require__.e(/* import() */ 9717).then(__webpack_require__.bind(__webpack_require__, 39717));
    const result = await openResult(reference, shell);
    return async (suite) => (0,_result_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .lookupIn */ .I)(result, suite, { reference });
}
async function fromGitHub(branch, shell) {
    const { env } = shell;
    const token = env.GITHUB_TOKEN || env.GH_TOKEN;
    const remote = await (0,_store_git_js__WEBPACK_IMPORTED_MODULE_1__/* .originRemote */ .lY)(shell);
    const repository = env.GITHUB_REPOSITORY || remote?.repository;
    const refuse = (lacking, remedy) => new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: `Fetching a baseline from GitHub needs ${lacking}.`, remedy });
    if (!branch)
        throw refuse('a branch', 'Write `--baseline github:main`.');
    if (!token)
        throw refuse('a token', 'Set `GITHUB_TOKEN`, for example to the output of `gh auth token`.');
    if (!repository)
        throw refuse('the repository', 'Add an `origin` remote, or set `GITHUB_REPOSITORY` to `owner/name`.');
    // The token is never sent to a host that was only guessed from a remote.
    if (!env.GITHUB_API_URL && remote && remote.host !== 'github.com') {
        throw refuse(`the API of ${remote.host}`, 'Set `GITHUB_API_URL`.');
    }
    shell.secrets.add(token);
    const { branchBaselines } = await Promise.all(/* import() */[__webpack_require__.e(4644), __webpack_require__.e(1306), __webpack_require__.e(3656), __webpack_require__.e(4567)]).then(__webpack_require__.bind(__webpack_require__, 63656));
    return branchBaselines({ token, apiUrl: env.GITHUB_API_URL || 'https://api.github.com', repository, branch }, shell);
}


/***/ }),

/***/ 60317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _gate_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86900);
/* harmony import */ var _run_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57177);
/* harmony import */ var _run_prepare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94966);
/* harmony import */ var _store_open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39717);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41583);
/* harmony import */ var _check_output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23482);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3567);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75825);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95377);
/* harmony import */ var _recorded_config_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(86611);
/* harmony import */ var _trial_progress_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(41184);











const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_6__/* .defineCommand */ .N)({
    usage: 'SHARD...',
    example: 'thrice merge shard-*.json --baseline main.json --endpoint http://127.0.0.1:8080/invoke',
    arity: [1, Infinity],
    flags: { dataset: _recorded_config_js__WEBPACK_IMPORTED_MODULE_9__/* .datasetFlag */ .d, ..._flags_js__WEBPACK_IMPORTED_MODULE_8__/* .settingFlags */ .KB, baseline: _baseline_js__WEBPACK_IMPORTED_MODULE_4__/* .baselineFlag */ .a, ..._conclude_js__WEBPACK_IMPORTED_MODULE_7__/* .outputFlags */ .Xo },
    async run(references, flags, shell) {
        const shards = await Promise.all(references.map((reference) => (0,_store_open_js__WEBPACK_IMPORTED_MODULE_3__.openResult)(reference, shell)));
        const first = shards[0];
        const config = await (0,_recorded_config_js__WEBPACK_IMPORTED_MODULE_9__/* .configFor */ .m)(first, flags, shell);
        for (const settings of flags.runs ? [] : config.suites) {
            settings.runs = first.suites.find(({ name }) => name === settings.name)?.settings.runs ?? settings.runs;
        }
        const suites = await (0,_run_prepare_js__WEBPACK_IMPORTED_MODULE_2__/* .prepareSuites */ .l)(config, shell);
        await (0,_check_output_js__WEBPACK_IMPORTED_MODULE_5__/* .checkOutput */ .y)(flags, { config, results: [...references, flags.baseline] }, shell);
        const findBaseline = await (0,_baseline_js__WEBPACK_IMPORTED_MODULE_4__/* .baselineFinder */ .i)(flags.baseline, config, shell);
        const facts = { purpose: 'gate', commit: first.commit, branch: first.branch, tags: config.tags };
        const result = await (0,_trial_progress_js__WEBPACK_IMPORTED_MODULE_10__/* .withTrialProgress */ .o)(shell, (onProgress) => (0,_run_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeShards */ .O)(shards, suites, { ...facts, findBaseline, onProgress }, shell));
        const verdict = (0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .L)(result);
        await (0,_conclude_js__WEBPACK_IMPORTED_MODULE_7__/* .store */ .M_)(verdict, shell);
        return (0,_conclude_js__WEBPACK_IMPORTED_MODULE_7__/* .conclude */ .Ep)(verdict, flags, shell);
    },
});


/***/ }),

/***/ 86611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ datasetFlag),
/* harmony export */   m: () => (/* binding */ configFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95377);


const datasetFlag = {
    value: 'FILE',
    repeatable: true,
    help: 'A dataset that was run. By default, those that the result names.',
};
/** Today's config for the suites of a result. The name and `match` that were given as flags then are given again. */
async function configFor({ suites }, flags, shell) {
    const datasets = flags.dataset ?? suites.map(({ dataset }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(shell.root, dataset.path));
    const config = await (0,_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .configFrom */ .DU)(datasets, flags, shell, { lenient: true });
    for (const settings of config.suites) {
        const ran = suites.filter(({ dataset }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(shell.root, dataset.path) === settings.dataset);
        const suite = ran.find(({ name }) => name === settings.name) ?? (ran.length === 1 ? ran[0] : undefined);
        if (!suite)
            continue;
        settings.name = suite.name;
        settings.match ??= suite.settings.match;
    }
    return config;
}


/***/ }),

/***/ 57315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseResult),
/* harmony export */   Zk: () => (/* binding */ writeResult),
/* harmony export */   readResult: () => (/* binding */ readResult)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89039);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23659);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78385);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9531);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81628);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6318);








/** Checks every part of it: `bytes` may come from anyone. `source` names it in errors. */
function parseResult(bytes, source) {
    const refuse = (message, remedy) => new _base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz({ file: source, message, remedy });
    const makeOne = 'Give a file written by `thrice run --out FILE` or by the Action.';
    let value;
    try {
        value = (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .deserializeResult */ .N)(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    }
    catch {
        throw refuse('This is not a whole JSON document, so it is cut short or is not a result file.', makeOne);
    }
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) || value.format !== _result_js__WEBPACK_IMPORTED_MODULE_6__/* .FORMAT */ .u) {
        const summary = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) && 'verdict' in value;
        throw refuse(`This is ${summary ? 'the summary that `--json` prints, ' : ''}not a Thrice result file.`, makeOne);
    }
    if (typeof value.version === 'number' && value.version > _result_js__WEBPACK_IMPORTED_MODULE_6__/* .FORMAT_VERSION */ .H) {
        const message = `This result has the newer format version ${value.version}; this Thrice reads ${_result_js__WEBPACK_IMPORTED_MODULE_6__/* .FORMAT_VERSION */ .H}.`;
        throw refuse(message, 'Upgrade Thrice.');
    }
    const parsed = _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .resultSchema */ .F.safeParse(value);
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    throw refuse(`This result is damaged at \`${issue?.path.join('.')}\`: ${issue?.message}.`, 'Record it again.');
}
async function readResult(path) {
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch((error) => {
        const message = `Could not read the result file (${(0,_base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}).`;
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz({ file: path, message, remedy: 'Check the path.' });
    });
    return parseResult(bytes, path);
}
function writeResult(path, result) {
    return (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(path, (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .serializeResult */ .s)(result));
}


/***/ }),

/***/ 6318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ resultSchema),
/* harmony export */   W: () => (/* binding */ trialSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64377);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58369);
/* harmony import */ var _config_scoring_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(379);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40952);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81628);






// A result can come from a fork, so all that the gate or a report relies on is checked. Other keys are kept.
const shape = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3;
const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(text);
const amount = zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().min(0);
const whole = zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(0);
const date = zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$({ offset: true });
const json = zod__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY((value) => value !== undefined && !(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .nestsTooDeep */ .qK)(value));
const object = zod__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY((value) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && !(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .nestsTooDeep */ .qK)(value));
const input = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([text, object]);
const usage = shape({ input_tokens: amount, output_tokens: amount });
const spend = { usage: usage.optional(), cost_usd: amount.optional() };
const scenario = shape({
    id: text,
    file: text,
    line: whole,
    history: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ role: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['system', 'user', 'assistant']), content: text })).optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ input, expected: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(json).optional() })).min(1),
    actor: shape({ goal: text, max_turns: whole }).optional(),
    match: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_config_scoring_js__WEBPACK_IMPORTED_MODULE_2__/* .MATCHES */ .W$).optional(),
    extract: text.optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ type: text, any_of: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(json) })).optional(),
    assertions: texts.optional(),
    expected_trajectory: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ name: text, args: object.optional(), turn: whole.optional() })).optional(),
    trajectory: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_config_scoring_js__WEBPACK_IMPORTED_MODULE_2__/* .TRAJECTORY_ORDERS */ .gL).optional(),
    forbidden_tools: texts.optional(),
    rubric: shape({ id: text.optional(), text: text.optional(), pass_mark: amount.optional() }).optional(),
    reference_context: texts.optional(),
    evaluators: texts.optional(),
    must_pass: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['approved', 'draft', 'ai-drafted']),
    quarantine: shape({ reason: text, until: text }).optional(),
    metadata: object,
});
const exchange = shape({
    input,
    output: text,
    tool_calls: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ name: text, args: json.optional(), result: json.optional() })).optional(),
    retrieved_context: texts.optional(),
    model: text.optional(),
    version: text.optional(),
    ttft_ms: amount.optional(),
    ...spend,
});
const score = shape({
    evaluator: text,
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['passed', 'failed', 'unmeasured']),
    reason: text.optional(),
    value: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
    trend: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    parts: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ label: text, passed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), reason: text.optional() })).optional(),
    judge: shape({
        requested_model: text,
        answered_model: text.optional(),
        prompt_hash: text,
        rubric_hash: text,
        calls: whole,
        ...spend,
    }).optional(),
});
const trialSchema = shape({
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['planned', 'suspect', 'second-look', 'agent-errors']),
    run: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1),
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['passed', 'failed', 'agent-error', 'unmeasured']),
    error: text.optional(),
    transcript: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(exchange),
    masked: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    scores: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(score),
    latency_ms: amount.optional(),
    retries: whole.optional(),
    ...spend,
});
const record = shape({
    scenario,
    hashes: shape({ input: text, expectation: text, ruler: text }),
    trials: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(trialSchema).refine((trials) => {
        const runs = trials.filter(({ reason }) => reason === 'planned').map(({ run }) => run);
        return runs.every((run, index) => run <= _base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.runs && run > (runs[index - 1] ?? 0));
    }, 'The planned trials are doubled or out of order'),
    passes_before_rescoring: whole.optional(),
    preference: shape({
        winner: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['baseline', 'candidate', 'tie', 'split', 'unmeasured']),
        lengths: shape({ baseline: amount, candidate: amount }),
        reason: text.optional(),
        calls: whole,
        ...spend,
    }).optional(),
});
/** Checked and not copied, which would double the memory that a large result takes. */
const recordInPlace = zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().superRefine((value, context) => {
    for (const issue of record.safeParse(value).error?.issues ?? [])
        context.addIssue({ ...issue });
});
const measured = {
    name: text,
    dataset: shape({ path: text, hash: text }),
    settings: _config_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .recordedSchema */ .UY,
    scenarios: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(recordInPlace).max(_base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.scenarios),
};
const made = { created_at: date, commit: text.optional(), branch: text.optional() };
const faults = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ kind: text, message: text, remedy: text.optional(), file: text.optional(), line: whole.optional() }));
const origin = shape({
    kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['artifact', 'file', 'live']),
    result_id: text,
    ...made,
    reference: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    distance: whole.optional(),
    url: text.optional(),
    note: text.optional(),
});
const trendPoint = shape({
    ...made,
    pass_rate: amount,
    noise_floor: amount.nullable(),
    p95_ms: amount.nullable(),
    cost_usd: amount.nullable(),
    dataset_hash: text,
    judge_model: text.optional(),
});
const calibration = shape({
    agreement: amount,
    interval: zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([amount, amount]),
    kappa: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable(),
    labels: whole,
});
const suite = shape({
    ...measured,
    started_agent: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    default_match: text,
    judge: shape({ model: text, answered_by: texts, calibration: calibration.optional() }).optional(),
    faults,
    history: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(trendPoint),
    baseline: zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('state', [
        shape({ state: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('used'), origin, ...measured }),
        shape({ state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['none', 'unusable']), why: text, remedy: text.optional(), link: text.optional() }),
    ]),
});
const resultSchema = shape({
    format: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(_result_js__WEBPACK_IMPORTED_MODULE_6__/* .FORMAT */ .u),
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(_result_js__WEBPACK_IMPORTED_MODULE_6__/* .FORMAT_VERSION */ .H),
    id: text,
    thrice_version: text,
    purpose: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['gate', 'baseline']),
    ...made,
    change_commits: texts.optional(),
    tags: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(text, text),
    only: texts.optional(),
    shard: shape({ index: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1), total: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1) }).optional(),
    partial: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    no_reruns: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    suite_names: texts,
    removed_suites: texts.optional(),
    faults,
    suites: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(suite),
});


/***/ }),

/***/ 57177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ mergeShards)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22497);
/* harmony import */ var _result_create_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33497);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86445);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78739);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20608);





/** Joins the shards' planned trials into one result, then runs whatever else the gate wants. */
async function mergeShards(shards, suites, options, ctx) {
    const messages = [
        ...gaps(shards),
        ...shards.flatMap((shard) => mismatches(shard, shards[0] ?? shard, suites, options)),
    ];
    if (messages.length > 0) {
        const remedy = 'Run every shard again, from one commit and with the same settings.';
        const faults = [...new Set(messages)].map((message) => ({ kind: 'shards', message, remedy }));
        return { ...(0,_result_create_js__WEBPACK_IMPORTED_MODULE_1__/* .newResult */ .YT)(options), partial: true, faults: [...faults, ...shards.flatMap((shard) => shard.faults)] };
    }
    const trials = new Map();
    const parts = shards.flatMap((shard) => shard.suites);
    for (const part of parts) {
        for (const [side, records] of (0,_jobs_js__WEBPACK_IMPORTED_MODULE_3__/* .sidesOf */ .Mm)(part)) {
            for (const record of records)
                trials.set((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerKey */ .l)({ suite: part.name, side, id: record.scenario.id }), record.trials);
        }
    }
    const partsOf = (name) => parts.filter((part) => part.name === name);
    const result = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .runSuites */ .$)(suites, {
        ...options,
        shard: undefined,
        tags: { ...shards[0]?.tags, ...options.tags },
        extraOnly: true,
        earlierTrials: (owner) => trials.get((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerKey */ .l)(owner)),
        earlierFaults: (name) => [
            ...new Map(partsOf(name).flatMap(({ faults }) => faults.map((f) => [f.message, f]))).values(),
        ],
    }, ctx);
    for (const suite of result.suites) {
        const [part] = partsOf(suite.name);
        suite.started_agent = part?.started_agent ?? false;
        suite.settings = {
            ...suite.settings,
            endpoint: part?.settings.endpoint,
            concurrency: part?.settings.concurrency ?? 1,
        };
    }
    return result;
}
function gaps(shards) {
    if (shards.length === 0)
        return ['No shard left a result.'];
    const totals = new Set(shards.map(({ shard }) => shard?.total));
    if (totals.has(undefined))
        return ['One of the results is not a shard.'];
    if (totals.size > 1)
        return [`The shards disagree on how many there are: ${[...totals].join(' or ')}.`];
    const [total = 0] = totals;
    return Array.from({ length: Math.min(total, shards.length + 10) }, (_, i) => i + 1).flatMap((index) => {
        const copies = shards.filter(({ shard }) => shard?.index === index).length;
        return copies === 1 ? [] : [`Shard ${index}/${total} is ${copies === 0 ? 'missing' : 'there more than once'}.`];
    });
}
function mismatches(shard, first, suites, options) {
    const differs = (what) => [`Shard ${shard.shard?.index}/${shard.shard?.total} ${what}.`];
    if (shard.faults.length > 0)
        return differs('could not run');
    if (shard.only)
        return differs('ran only some of its scenarios');
    if (shard.commit !== first.commit || (shard.commit && options.commit && shard.commit !== options.commit)) {
        return differs('ran on another commit');
    }
    if (shard.suites.length !== suites.length)
        return differs('ran other suites');
    const settingsOf = (part) => (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)({ ...part?.settings, endpoint: undefined });
    return suites.flatMap(({ name, dataset, settings }) => {
        const [part, firstPart] = [shard, first].map((result) => result.suites.find((suite) => suite.name === name));
        if (!part)
            return differs(`did not run \`${name}\``);
        if (part.dataset.hash !== dataset.hash)
            return differs(`ran other scenarios or expectations in \`${name}\``);
        const live = Boolean(settings.baseline_endpoint) && options.purpose === 'gate';
        if ((part.baseline.state === 'used') !== live) {
            return differs(`ran \`${name}\` ${live ? 'without' : 'with'} \`baseline_endpoint\`, and the merge has ${live ? 'it' : 'none'}`);
        }
        const alike = settingsOf(part) === settingsOf(firstPart) &&
            part.settings.runs === settings.runs &&
            part.settings.judge?.model === settings.judge?.model;
        return alike ? [] : differs(`ran \`${name}\` with other settings`);
    });
}


/***/ }),

/***/ 78739:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ ownerKey)
/* harmony export */ });
const ownerKey = ({ suite, side, id }) => JSON.stringify([suite, side, id]);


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

/***/ 39717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openResult: () => (/* binding */ openResult)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89039);
/* harmony import */ var _config_overrides_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90423);
/* harmony import */ var _result_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57315);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45551);






/** Opens a file, `latest`, a run's id or either end of it, or the newest whole run with the tags `K=V[,K=V]`. */
async function openResult(reference, ctx) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(ctx.cwd, reference);
    return (0,_result_file_js__WEBPACK_IMPORTED_MODULE_4__.readResult)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? path : (0,_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .resultPath */ .jO)(await findRun(reference, ctx), ctx));
}
async function findRun(reference, ctx) {
    const remedy = 'Give a result file, or an id or a `key=value` tag from `thrice history`.';
    const byTag = /^[^=/]+=/.test(reference);
    const runs = await (0,_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .listRuns */ .v)(byTag ? (0,_config_overrides_js__WEBPACK_IMPORTED_MODULE_3__/* .parseTags */ .r)(reference.split(/,(?=[^,=]+=)/)) : {}, ctx);
    const matches = runs.filter(({ id, partial }) => {
        if (byTag)
            return !partial;
        return reference === 'latest' || (reference.length >= 4 && (id.startsWith(reference) || id.endsWith(reference)));
    });
    const [newest] = matches;
    if (!newest)
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({ message: `\`${reference}\` is neither a file nor a whole stored run.`, remedy });
    if (matches.length > 1 && !byTag && reference !== 'latest') {
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({
            message: `${matches.length} stored runs match \`${reference}\`.`,
            remedy: 'Give the whole id.',
        });
    }
    return newest.id;
}


/***/ })

};
