export const id = 7642;
export const ids = [7642];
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
var decide = __webpack_require__(2235);
// EXTERNAL MODULE: ./src/run/prepare.ts
var prepare = __webpack_require__(94966);
// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/config/settings.ts + 6 modules
var settings = __webpack_require__(26571);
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
// EXTERNAL MODULE: ./src/run/ruler.ts + 2 modules
var run_ruler = __webpack_require__(72435);
// EXTERNAL MODULE: ./src/run/stop.ts
var stop = __webpack_require__(26941);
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
            throw new base_error/* InputError */.dz({
                message: `No dataset was given for \`${suite.name}\`.`,
                remedy: 'Name it with `--dataset`.',
            });
        }
        suites.push(await rescoreSuite(suite, prepared, ctx));
    }
    return { ...old, id: (0,create/* newRunId */.F$)(), no_reruns: true, tags: { ...old.tags, rescored_from: old.id }, suites };
}
async function rescoreSuite(old, prepared, ctx) {
    const { same } = (0,pairing/* pairScenarios */._)(old.scenarios, prepared.scenarios);
    const lost = old.scenarios.length - same.size;
    if (same.size === 0) {
        const message = `\`${prepared.dataset.path}\` has no scenario in common with the result.`;
        throw new base_error/* InputError */.dz({ message, remedy: 'Name the dataset that was run with `--dataset`.' });
    }
    if (lost > 0)
        ctx.log(`${old.name}: leaving out ${(0,base_text/* count */.U9)(lost, 'scenario')} whose inputs the dataset no longer has`);
    const { match, extract, trajectory, predicates, retrieval, judge } = prepared.settings;
    const ruler = await run_ruler/* Ruler */.b.create(prepared.settings, ctx);
    // Extra trials were chosen by the old scores, so they say nothing under the new ones.
    const scenarios = prepared.scenarios.flatMap((record) => {
        const trials = same.get(record)?.trials.filter(({ reason }) => reason === 'planned');
        const hashes = { ...record.hashes, ruler: ruler.hashFor(record.scenario) };
        return trials ? [{ scenario: record.scenario, hashes, trials }] : [];
    });
    const suite = {
        ...old,
        dataset: prepared.dataset,
        settings: settings/* recordedSchema */.UY.parse({ ...old.settings, match, extract, trajectory, predicates, retrieval, judge }),
        default_match: (0,plan/* defaultMatch */.V)(prepared.settings),
        judge: undefined,
        faults: old.faults.filter(({ kind }) => kind !== 'judge-changed'),
        scenarios,
    };
    try {
        await ruler.askAfresh(suite);
        await (0,pool/* inPool */.Q)(scenarios, one_ruler/* JUDGING_WIDTH */.yo, (record) => (0,one_ruler/* rescore */.W5)(record, record, ruler));
        await (0,one_ruler/* useOneRuler */.cR)(suite, ruler);
    }
    catch (error) {
        throw new base_error/* InputError */.dz((0,stop/* faultsOf */.x)(error, ctx));
    }
    finally {
        await ruler.close();
    }
    (0,suite_result/* noteJudge */.kx)(suite, ruler.judge);
    (0,suite_result/* sealSuiteResult */.PL)(suite, ctx);
    return suite;
}

// EXTERNAL MODULE: ./src/store/open.ts
var store_open = __webpack_require__(39717);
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
        const suites = await (0,prepare/* prepareSuites */.l)(await (0,recorded_config/* configFor */.m)(old, flags, shell), shell);
        await (0,conclude/* checkOutput */.yr)(flags, shell);
        const verdict = (0,decide/* decide */.L)(await rescoreResult(old, suites, shell));
        await (0,conclude/* store */.M_)(verdict, shell);
        return (0,conclude/* conclude */.Ep)(verdict, flags, shell);
    },
});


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
/* harmony import */ var _validate_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97850);




/** Loads and checks every suite before any is run, so that a broken dataset cannot shrink the denominator. */
async function prepareSuites({ suites }, ctx) {
    if (suites.length === 0) {
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: 'No dataset was given.', remedy: 'Name one, or set `dataset` in `thrice.yml`.' });
    }
    const checked = await Promise.all(suites.map(async (settings) => ({ settings, ...(await (0,_validate_suite_js__WEBPACK_IMPORTED_MODULE_3__/* .checkSuite */ .rV)(settings, ctx)) })));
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
    const { id, file, line, history, turns, actor, must_pass, status, quarantine, metadata, ...asked } = scenario;
    const input = (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)([history, actor, turns.map((turn) => turn.input)]);
    const expectation = (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)([asked, turns.map((turn) => turn.expected)]);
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
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26571);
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
            record.scenario = secrets.redactAll(record.scenario);
            record.preference &&= secrets.redactAll(record.preference);
        }
    }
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
