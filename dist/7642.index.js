export const id = 7642;
export const ids = [7642,9717];
export const modules = {

/***/ 17642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ rescore_command)
});

// EXTERNAL MODULE: ./src/gate/decide.ts + 15 modules
var decide = __webpack_require__(86900);
// EXTERNAL MODULE: ./src/run/prepare.ts
var prepare = __webpack_require__(94966);
// EXTERNAL MODULE: ./src/base/error.ts
var error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/config/settings.ts + 5 modules
var settings = __webpack_require__(40952);
// EXTERNAL MODULE: ./src/result/create.ts
var create = __webpack_require__(33497);
// EXTERNAL MODULE: ./src/result/pairing.ts
var pairing = __webpack_require__(94569);
// EXTERNAL MODULE: ./src/score/plan.ts + 1 modules
var plan = __webpack_require__(83240);
// EXTERNAL MODULE: ./src/run/one-ruler.ts
var one_ruler = __webpack_require__(31472);
// EXTERNAL MODULE: ./src/run/pool.ts
var pool = __webpack_require__(72499);
// EXTERNAL MODULE: ./src/run/suite-result.ts
var suite_result = __webpack_require__(90031);
;// CONCATENATED MODULE: ./src/run/rescore.ts









/** A new result: the same transcripts, scored by today's expectations, predicates and judge. No agent is called. */
async function rescoreResult(old, today, ctx) {
    const suites = [];
    for (const suite of old.suites) {
        const prepared = today.find(({ name }) => name === suite.name) ??
            today.find(({ dataset }) => dataset.path === suite.dataset.path) ??
            (today.length === 1 && old.suites.length === 1 ? today[0] : undefined);
        if (!prepared) {
            throw new error/* InputError */.dz({
                message: `No dataset was given for \`${suite.name}\`.`,
                remedy: 'Name it with `--dataset`.',
            });
        }
        suites.push(await rescoreSuite(suite, prepared, !old.only && !old.shard, ctx));
    }
    return { ...old, id: (0,create/* newRunId */.F$)(), no_reruns: true, tags: { ...old.tags, rescored_from: old.id }, suites };
}
async function rescoreSuite(old, prepared, whole, ctx) {
    const { same } = (0,pairing/* pairScenarios */._)(old.scenarios, prepared.scenarios);
    const lost = old.scenarios.length - same.size;
    if (same.size === 0) {
        const message = `\`${prepared.dataset.path}\` has no scenario in common with the result.`;
        throw new error/* InputError */.dz({ message, remedy: 'Name the dataset that was run with `--dataset`.' });
    }
    if (lost > 0)
        ctx.log(`${old.name}: leaving out ${(0,base_text/* count */.U9)(lost, 'scenario')} whose inputs the dataset no longer has`);
    const { match, extract, trajectory, predicates, retrieval, judge } = prepared.settings;
    // A `must_pass` that was never run stays in, as unmeasured.
    const kept = prepared.scenarios.filter((record) => same.has(record) || (whole && record.scenario.must_pass));
    const unrun = prepared.scenarios.length - kept.length;
    if (unrun > 0 && whole)
        ctx.log(`${old.name}: leaving out ${(0,base_text/* count */.U9)(unrun, 'scenario')} that the result did not run`);
    const suite = {
        ...old,
        dataset: prepared.dataset,
        settings: settings/* recordedSchema */.UY.parse({ ...old.settings, match, extract, trajectory, predicates, retrieval, judge }),
        default_match: (0,plan/* defaultMatch */.V)(prepared.settings),
        judge: undefined,
        faults: old.faults.filter(({ kind }) => kind !== 'judge-changed'),
        scenarios: kept.map((record) => ({ ...record, trials: same.get(record)?.trials ?? [] })),
    };
    await (0,one_ruler/* withRuler */.Vj)(prepared.settings, ctx, async (ruler) => {
        await ruler.askAfresh(suite);
        await (0,pool/* inPool */.Q)([...kept.entries()], one_ruler/* JUDGING_WIDTH */.yo, async ([index, record]) => {
            const today = suite.scenarios[index];
            today.hashes = { ...record.hashes, ruler: ruler.hashFor(record.scenario) };
            const scored = { ...(same.get(record) ?? today) };
            await (0,one_ruler/* rescore */.W5)(scored, today, ruler);
            today.trials = scored.trials;
        });
        await (0,one_ruler/* useOneRuler */.cR)(suite, ruler);
        (0,suite_result/* noteJudge */.kx)(suite, ruler.judge);
    });
    (0,suite_result/* sealSuiteResult */.PL)(suite, ctx);
    return suite;
}

// EXTERNAL MODULE: ./src/store/open.ts
var store_open = __webpack_require__(39717);
// EXTERNAL MODULE: ./src/cli/check-output.ts
var check_output = __webpack_require__(23482);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/conclude.ts + 1 modules
var conclude = __webpack_require__(75825);
// EXTERNAL MODULE: ./src/cli/flags.ts
var flags = __webpack_require__(95377);
// EXTERNAL MODULE: ./src/cli/recorded-config.ts
var recorded_config = __webpack_require__(86611);
;// CONCATENATED MODULE: ./src/cli/commands/rescore.ts









const { config, match, column, sheet } = flags/* settingFlags */.KB;
const rescore_command = (0,command/* defineCommand */.N)({
    usage: 'RESULT',
    example: 'thrice rescore main.json --out main-rescored.json',
    arity: [1, 1],
    flags: { dataset: recorded_config/* datasetFlag */.d, config, match, column, sheet, ...conclude/* outputFlags */.Xo },
    async run([reference = ''], flags, shell) {
        const old = await (0,store_open.openResult)(reference, shell);
        const today = await (0,recorded_config/* configFor */.m)(old, flags, shell);
        const suites = await (0,prepare/* prepareSuites */.l)(today, shell);
        await (0,check_output/* checkOutput */.y)(flags, { config: today, results: [reference] }, shell);
        const verdict = (0,decide/* decide */.L)(await rescoreResult(old, suites, shell));
        await (0,conclude/* store */.M_)(verdict, shell);
        return (0,conclude/* conclude */.Ep)(verdict, flags, shell);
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

/***/ 33497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F$: () => (/* binding */ newRunId),
/* harmony export */   Fj: () => (/* binding */ faultedResult),
/* harmony export */   YT: () => (/* binding */ newResult)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12301);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81628);



/** Such as `20270101-093000-4f1a`. */
function newRunId() {
    const time = new Date().toISOString().replace(/[-:]|\..*/g, '');
    return `${time.replace('T', '-')}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(3).toString('hex')}`;
}
function newResult({ id, purpose, commit, branch, change_commits, tags, only, shard }) {
    return {
        format: _result_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMAT */ .u,
        version: _result_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMAT_VERSION */ .H,
        id: id ?? newRunId(),
        thrice_version: _base_version_js__WEBPACK_IMPORTED_MODULE_2__/* .VERSION */ .x,
        created_at: new Date().toISOString(),
        purpose,
        commit,
        branch,
        change_commits,
        tags: tags ?? {},
        only,
        shard,
        suite_names: [],
        faults: [],
        suites: [],
    };
}
/** The result of a run that bad input kept from starting, so that it is reported like any other. */
function faultedResult(error, facts) {
    return {
        ...newResult(facts),
        partial: true,
        faults: error.problems.map((problem) => ({ ...problem, kind: 'input' })),
    };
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

/***/ 86445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mm: () => (/* binding */ sidesOf),
/* harmony export */   Yg: () => (/* binding */ orderTrials),
/* harmony export */   "do": () => (/* binding */ plannedJobs),
/* harmony export */   ly: () => (/* binding */ extraJobs)
/* harmony export */ });
/** The records that are run on each side. The baseline's are run only where it is live. */
function sidesOf({ scenarios, baseline }) {
    const live = baseline.state === 'used' && baseline.origin.kind === 'live';
    return [['candidate', scenarios], ...(live ? [['baseline', baseline.scenarios]] : [])];
}
/** The planned trials not yet made: run after run, with the two sides of a scenario next to each other. */
function plannedJobs(suite) {
    const jobs = [];
    const sides = sidesOf(suite);
    for (let run = 1; run <= suite.settings.runs; run++) {
        for (const [index, { scenario }] of suite.scenarios.entries()) {
            if (scenario.status !== 'approved')
                continue;
            for (const [side, records] of sides) {
                const record = records[index];
                const made = record.trials.some((trial) => trial.reason === 'planned' && trial.run === run);
                if (!made)
                    jobs.push({ record, side, reason: 'planned', run });
            }
        }
    }
    return jobs;
}
/** One wave of the gate's requests, taking turns so that no scenario's trials all fall in one bad moment. */
function extraJobs(requests) {
    return requests
        .flatMap(({ record, side, reason, count }) => {
        const last = record.trials.reduce((most, trial) => (trial.reason === reason ? Math.max(most, trial.run) : most), 0);
        return Array.from({ length: count }, (_, turn) => ({
            turn,
            job: { record, side, reason, run: last + turn + 1 },
        }));
    })
        .sort((a, b) => a.turn - b.turn)
        .map(({ job }) => job);
}
/** Planned trials first, in run order, as a result file has them. */
function orderTrials({ trials }) {
    trials.sort((a, b) => (a.reason === 'planned' ? a.run : 1e6) - (b.reason === 'planned' ? b.run : 1e6));
}


/***/ }),

/***/ 94966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ prepareSuites)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22497);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75997);
/* harmony import */ var _score_evaluators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32578);
/* harmony import */ var _validate_suite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97850);





/** Loads and checks every suite before any is run, so that a broken dataset cannot shrink the denominator. */
async function prepareSuites({ suites }, ctx) {
    if (suites.length === 0) {
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: 'No dataset was given.', remedy: 'Name one, or set `dataset` in `thrice.yml`.' });
    }
    const checked = await Promise.all(suites.map(async (settings) => ({ settings, ...(await (0,_validate_suite_js__WEBPACK_IMPORTED_MODULE_4__/* .checkSuite */ .rV)(settings, ctx)) })));
    const errors = checked.flatMap(({ problems }) => problems.filter(({ severity }) => severity !== 'warning'));
    if (errors.length > 0)
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(errors);
    return checked.map(({ settings, scenarios, problems }) => {
        const records = scenarios.map(recordOf);
        const lines = records.map(({ scenario: { id, must_pass, status, quarantine }, hashes }) => [id, hashes.input, hashes.expectation, must_pass, status, quarantine?.until].join(' '));
        return {
            name: settings.name,
            siblings: suites.map(({ name }) => name).filter((name) => name !== settings.name),
            settings,
            dataset: { path: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryPath */ .S)(settings.dataset, ctx.root), hash: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)(lines.sort().join('\n')) },
            scenarios: records,
            warnings: problems,
        };
    });
}
function recordOf(scenario) {
    const { history, actor, turns } = scenario;
    const input = (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)([history, actor, turns.map((turn) => turn.input)]);
    const expectation = (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)((0,_score_evaluators_js__WEBPACK_IMPORTED_MODULE_3__/* .demandsOf */ .wu)(scenario));
    return { scenario, hashes: { input, expectation, ruler: '' }, trials: [] };
}


/***/ }),

/***/ 90031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PL: () => (/* binding */ sealSuiteResult),
/* harmony export */   a9: () => (/* binding */ openSuiteResult),
/* harmony export */   kx: () => (/* binding */ noteJudge)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40952);
/* harmony import */ var _score_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83240);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86445);



/** A suite's result before its first trial, or with the trials that were made earlier. */
function openSuiteResult(prepared, result, options, ctx) {
    const { name, dataset, settings } = prepared;
    const recorded = _config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .recordedSchema */ .UY.parse({ ...settings, endpoint: publicUrl(settings.endpoint, ctx) });
    const recordsFor = (side) => prepared.scenarios.map(({ scenario, hashes }) => {
        const trials = options.earlierTrials?.({ suite: name, side, id: scenario.id }) ?? [];
        return { scenario, hashes: { ...hashes }, trials };
    });
    const suite = {
        name,
        dataset,
        settings: recorded,
        started_agent: settings.start !== undefined,
        default_match: (0,_score_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultMatch */ .V)(settings),
        faults: options.earlierFaults?.(name) ?? [],
        history: [],
        baseline: { state: 'none', why: whyNotCompared(result) },
        scenarios: recordsFor('candidate'),
    };
    if (settings.baseline_endpoint && result.purpose === 'gate') {
        suite.baseline = {
            state: 'used',
            origin: { kind: 'live', result_id: result.id, created_at: result.created_at },
            name,
            dataset,
            settings: { ...recorded, endpoint: publicUrl(settings.baseline_endpoint, ctx) },
            scenarios: recordsFor('baseline'),
        };
    }
    return suite;
}
function whyNotCompared({ purpose, shard }) {
    if (shard)
        return 'A shard is compared once all shards are merged.';
    return purpose === 'baseline' ? 'This run records the baseline.' : 'No baseline was given.';
}
function publicUrl(endpoint, ctx) {
    return endpoint && ctx.secrets.redact(endpoint.replace(/^(\w+:\/\/)[^/]*@/, '$1'));
}
/** Notes which models judged, which has to be one. */
function noteJudge(suite, judge) {
    if (!judge || !suite.settings.judge)
        return;
    const stamped = suite.scenarios.flatMap(({ trials }) => trials.flatMap(({ scores }) => scores.flatMap((score) => score.judge?.answered_model ?? [])));
    const models = [...new Set([...judge.answeredBy(), ...stamped])];
    const calibration = judge.calibrationFor(suite.scenarios.map(({ scenario }) => scenario), models);
    suite.judge = { model: suite.settings.judge.model, answered_by: models, calibration };
    if (models.length < 2)
        return;
    suite.faults.push({
        kind: 'judge-changed',
        message: `The judge changed in the middle of the run: ${models.map((model) => `\`${model}\``).join(' and ')} both answered.`,
        remedy: 'Name a dated version in `judge.model`, keep the judge away from any router, and run again.',
    });
}
/** Makes the suite fit to be stored and shown. Trials were redacted as they finished. */
function sealSuiteResult(suite, { secrets }) {
    for (const [, records] of (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .sidesOf */ .Mm)(suite)) {
        for (const record of records) {
            (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .orderTrials */ .Yg)(record);
            record.scenario = secrets.redactRecord(record.scenario);
            record.preference &&= secrets.redactRecord(record.preference);
        }
    }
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
