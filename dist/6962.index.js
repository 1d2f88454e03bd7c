export const id = 6962;
export const ids = [6962];
export const modules = {

/***/ 41184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ withTrialProgress)
/* harmony export */ });
/** Shows a run's trials as they finish. */
async function withTrialProgress(shell, run) {
    const progress = shell.progress('Trials');
    return run(({ done, total, passed }) => progress.update(done, total, `${passed} passed`)).finally(progress.end);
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

/***/ 67972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ Limiter)
/* harmony export */ });
/**
 * The slots for calls to one endpoint, and what is known of its health.
 *
 * A 429 shrinks the limit to the calls that were admitted, so those never stall. The limit then grows by one a round,
 * and waits twice as many rounds after each step that was refused.
 */
class Limiter {
    /** The most calls ever allowed in flight. */
    ceiling;
    /** Calls that the endpoint has answered, well or badly. */
    answers = 0;
    lastAnswerAt = 0;
    /** When the present run of calls without an answer began. */
    failingSince;
    /** Set once the endpoint is given up on. Every later call fails with it. */
    down;
    /** An endpoint that is starting up may refuse calls until then. */
    startingUntil = 0;
    #limit;
    #inFlight = 0;
    #credit = 0;
    #roundsPerStep = 1;
    #justGrew = false;
    #pause;
    #waiting = new Set();
    constructor(concurrency) {
        this.ceiling = concurrency;
        this.#limit = concurrency;
    }
    /** Takes a slot: at once, without a promise, where one is free. */
    acquire() {
        if (this.#waiting.size > 0 || !this.#hasRoom())
            return new Promise((admit) => this.#waiting.add(admit));
        this.#inFlight++;
        return undefined;
    }
    release() {
        this.#inFlight--;
        this.#admit();
    }
    answered() {
        this.answers++;
        this.lastAnswerAt = performance.now();
        this.failingSince = undefined;
        if (this.#limit >= this.ceiling || ++this.#credit < this.#limit * this.#roundsPerStep)
            return;
        if (this.#justGrew)
            this.#roundsPerStep = 1;
        this.#limit += this.#justGrew ? Math.ceil(Math.min(this.#limit / 4, this.ceiling - this.#limit)) : 1;
        this.#credit = 0;
        this.#justGrew = true;
    }
    /** Called before the refused call's slot is released. Where nothing is being admitted, every call waits. */
    throttled(waitMs) {
        if (this.#justGrew)
            this.#roundsPerStep = Math.min(8, this.#roundsPerStep * 2);
        this.#justGrew = false;
        this.#credit = 0;
        this.#limit = Math.max(1, Math.min(this.#limit, this.#inFlight - 1));
        if (this.#inFlight > 1)
            return;
        clearTimeout(this.#pause);
        this.#pause = setTimeout(() => this.resume(), waitMs);
    }
    /** Ends a pause early, so that a stopped run does not wait it out. */
    resume() {
        clearTimeout(this.#pause);
        this.#pause = undefined;
        this.#admit();
    }
    /** For an endpoint that queues calls instead of refusing them. */
    lowerCeiling(most) {
        this.ceiling = Math.max(1, Math.min(this.ceiling, most));
        this.#limit = Math.min(this.#limit, this.ceiling);
    }
    #hasRoom() {
        return this.#inFlight < this.#limit && !this.#pause;
    }
    #admit() {
        for (const admit of this.#waiting) {
            if (!this.#hasRoom())
                return;
            this.#waiting.delete(admit);
            this.#inFlight++;
            admit();
        }
    }
}


/***/ }),

/***/ 28902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ callWithRetries)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _call_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63249);
/* harmony import */ var _deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41797);




const RETRIES = { throttled: 6, unreachable: 3, transient: 3 };
const FIRST_WAIT_MS = { throttled: 100, unreachable: 250, transient: 250 };
/** A longer Retry-After is a refusal, not a request to wait. */
const LONGEST_WAIT_MS = 65_000;
/** How long an endpoint may give no answer at all before it is given up on. Rate limits often last a minute. */
const PATIENCE_MS = {
    neverAnswered: { throttled: 10_000, unreachable: 1_000, transient: 10_000 },
    answeredBefore: { throttled: 90_000, unreachable: 20_000, transient: 20_000 },
};
/** Makes one call in one of the limiter's slots, under a deadline, and again where its `CallError` allows that. */
async function callWithRetries(limiter, options, call) {
    const { timeoutMs, signal } = options;
    const retries = { throttled: 0, unreachable: 0, transient: 0 };
    for (;;) {
        await limiter.acquire();
        const startedAt = performance.now();
        let waitMs;
        try {
            signal.throwIfAborted();
            if (limiter.down)
                throw limiter.down;
            return await (0,_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .withDeadline */ .N)(limiter, timeoutMs, signal, call);
        }
        catch (error) {
            if (!(error instanceof _call_error_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .R) || error instanceof _deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .TimeoutError */ .M || error === limiter.down)
                throw error;
            const { kind } = error;
            if (kind === 'failed')
                limiter.answered();
            if (kind === 'failed' || kind === 'setup')
                throw error;
            if (limiter.answers === 0 && startedAt < limiter.startingUntil && kind !== 'throttled') {
                waitMs = FIRST_WAIT_MS[kind];
            }
            else {
                waitMs = Math.max(error.details.retryAfterMs ?? 0, backOff(kind, retries[kind]));
                giveUpIfDown(limiter, error, kind, startedAt);
                if (options.once || waitMs > LONGEST_WAIT_MS || retries[kind]++ >= RETRIES[kind])
                    throw error;
                options.onRetry?.(error);
                if (kind === 'throttled')
                    limiter.throttled(waitMs);
            }
        }
        finally {
            limiter.release();
        }
        (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, signal);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(waitMs, undefined, { signal }).catch(() => limiter.resume());
    }
}
function backOff(kind, retries) {
    return FIRST_WAIT_MS[kind] * 2 ** retries * (0.75 + Math.random() / 2);
}
function giveUpIfDown(limiter, error, kind, startedAt) {
    const patience = PATIENCE_MS[limiter.answers === 0 ? 'neverAnswered' : 'answeredBefore'][kind];
    // A slow connection attempt counts from its start; any other failure only from when it showed.
    limiter.failingSince ??= kind === 'unreachable' ? startedAt : performance.now();
    if (performance.now() - limiter.failingSince < patience)
        return;
    const state = limiter.answers === 0 ? 'never answered' : 'stopped answering';
    limiter.down = new _call_error_js__WEBPACK_IMPORTED_MODULE_2__/* .CallError */ .R('setup', `The endpoint ${state}. ${error.message}`, {
        remedy: error.details.remedy ?? 'Check that it is running and that the URL is right.',
    });
    limiter.resume();
    throw limiter.down;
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

/***/ 26794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ attachBaseline),
/* harmony export */   y: () => (/* binding */ noteRemovedSuites)
/* harmony export */ });
/* harmony import */ var _gate_baseline_fitness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19069);
/* harmony import */ var _gate_trend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35864);
/* harmony import */ var _result_pairing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94569);



const TREND_LENGTH = 30;
/** Gives a suite its trend and, in a gate run, a copy of its baseline's planned trials. */
function attachBaseline(suite, lookup, result) {
    if (lookup?.state !== 'found') {
        if (!lookup || result.purpose !== 'gate')
            return;
        const { former_suites, ...baseline } = lookup;
        suite.baseline = baseline;
        return;
    }
    suite.history = [...lookup.suite.history, (0,_gate_trend_js__WEBPACK_IMPORTED_MODULE_1__/* .trendPoint */ .I)(lookup.result, lookup.suite)].slice(-TREND_LENGTH);
    if (result.purpose !== 'gate')
        return;
    const why = whyUnfit(lookup.result, lookup.suite, result);
    if (why) {
        suite.baseline = { state: 'unusable', why: `The baseline cannot be used: ${why}.`, remedy: 'Record it again.' };
        return;
    }
    let scenarios = lookup.suite.scenarios.map(({ scenario, hashes, trials }) => ({
        scenario,
        hashes,
        trials: trials.filter(({ reason }) => reason === 'planned'),
    }));
    if (result.only) {
        const unselected = new Set((0,_result_pairing_js__WEBPACK_IMPORTED_MODULE_2__/* .pairScenarios */ ._)(scenarios, suite.scenarios).removed);
        scenarios = scenarios.filter((record) => !unselected.has(record));
    }
    const { name, dataset, settings } = lookup.suite;
    suite.baseline = { state: 'used', origin: lookup.origin, name, dataset, settings, scenarios };
}
/** A baseline run was checked before it was saved. Any other result is checked here. */
function whyUnfit({ purpose, only }, baseline, result) {
    if (only && !result.only?.every((id) => only.includes(id)))
        return 'it ran only some scenarios, with `--only`';
    return purpose === 'baseline' ? undefined : (0,_gate_baseline_fitness_js__WEBPACK_IMPORTED_MODULE_0__/* .flawAsBaseline */ .A)(baseline)?.why;
}
function noteRemovedSuites(result, lookups) {
    const found = lookups.flatMap((lookup) => (lookup?.state === 'found' ? [lookup] : []));
    const kept = new Set([...result.suite_names, ...found.map(({ suite }) => suite.name)]);
    const former = lookups.flatMap((one) => one?.state === 'found' ? one.result.suite_names : (one?.former_suites ?? []));
    const removed = new Set(former.filter((name) => !kept.has(name)));
    if (removed.size > 0 && !result.only)
        result.removed_suites = [...removed];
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

/***/ 68489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ comparePairwise)
/* harmony export */ });
/* harmony import */ var _result_pairing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94569);
/* harmony import */ var _one_ruler_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31472);
/* harmony import */ var _pool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72499);



/** Has the judge weigh each scenario's first whole conversation against the baseline's. */
async function comparePairwise({ baseline, scenarios }, judge) {
    if (baseline.state !== 'used')
        return;
    const firstWhole = ({ trials }) => trials.find(({ error }) => error === undefined)?.transcript;
    await (0,_pool_js__WEBPACK_IMPORTED_MODULE_1__/* .inPool */ .Q)([...(0,_result_pairing_js__WEBPACK_IMPORTED_MODULE_2__/* .pairScenarios */ ._)(baseline.scenarios, scenarios).same], _one_ruler_js__WEBPACK_IMPORTED_MODULE_0__/* .JUDGING_WIDTH */ .yo, async ([now, before]) => {
        const [theirs, ours] = [firstWhole(before), firstWhole(now)];
        if (theirs && ours)
            now.preference = await judge.prefer(now.scenario, theirs, ours);
    });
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

/***/ 20608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ runSuites)
});

// EXTERNAL MODULE: ./src/base/error.ts
var error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/result/create.ts
var create = __webpack_require__(33497);
// EXTERNAL MODULE: ./src/run/attach-baseline.ts
var attach_baseline = __webpack_require__(26794);
// EXTERNAL MODULE: ./src/run/jobs.ts
var run_jobs = __webpack_require__(86445);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/run/progress.ts

const MOST_ANNOUNCED = 25;
/** Counts the run's trials as they finish, and announces the first one of each scenario that does not pass. */
class Tracker {
    options;
    ctx;
    #progress = { done: 0, total: 0, passed: 0 };
    #announced = new Set();
    constructor(options, ctx) {
        this.options = options;
        this.ctx = ctx;
    }
    expect(trials) {
        this.#progress.total += trials;
    }
    finished(owner, trial) {
        this.#progress.done++;
        if (trial.outcome === 'passed')
            this.#progress.passed++;
        else if (owner.side === 'candidate')
            this.#announce(owner, trial);
        this.options.onTrial?.(owner, trial);
        this.options.onProgress?.(this.#progress);
    }
    #announce({ suite, id }, { outcome, run, error, scores }) {
        const key = `${suite}\n${id}`;
        if (this.#announced.size > MOST_ANNOUNCED || this.#announced.has(key))
            return;
        this.#announced.add(key);
        const why = error ?? scores.find((score) => score.outcome === outcome)?.reason ?? '';
        const line = `${outcome.replace('-', ' ')}: ${id}, run ${run}: ${(0,base_text/* clip */.$Q)(why, 160)}`;
        this.ctx.log(this.#announced.size > MOST_ANNOUNCED ? 'Further failures are left to the report.' : line);
    }
}

// EXTERNAL MODULE: ./src/base/nearest.ts
var nearest = __webpack_require__(18859);
// EXTERNAL MODULE: ./src/run/shard.ts
var run_shard = __webpack_require__(66941);
;// CONCATENATED MODULE: ./src/run/select.ts



/** The suites cut down to `only` and to the shard. A suite with none of the named scenarios is left out. */
function selectScenarios(suites, { only, shard }) {
    if (!only && !shard)
        return suites;
    const known = new Set(suites.flatMap(({ scenarios }) => scenarios.map(({ scenario }) => scenario.id)));
    const unknown = (only?.length === 0 ? [''] : (only ?? [])).filter((id) => !known.has(id));
    if (unknown.length > 0) {
        throw new error/* InputError */.dz(unknown.slice(0, 20).map((id) => ({
            message: `No scenario has the id \`${id}\`.`,
            remedy: `The nearest are ${(0,nearest/* nearest */.p)(id, known)
                .map((near) => `\`${near}\``)
                .join(', ')}.`,
        })));
    }
    const wanted = only && new Set(only);
    const keep = (suite, test) => ({
        ...suite,
        scenarios: suite.scenarios.filter(({ scenario }) => test(scenario.id)),
    });
    return suites
        .map((suite) => keep(suite, (id) => wanted?.has(id) ?? true))
        .filter(({ scenarios }) => scenarios.length > 0)
        .map((suite) => keep(suite, (id) => !shard || (0,run_shard/* isInShard */.O)(id, shard)));
}

// EXTERNAL MODULE: ./src/http/limiter.ts
var http_limiter = __webpack_require__(67972);
;// CONCATENATED MODULE: ./src/run/services.ts

/** What suites with the same `start` and `tools` share: the agent's process, the tool proxy and the limiters. */
class Services {
    suites;
    record;
    ctx;
    /** Tool requests that had no recording, oldest first. */
    misses = [];
    #limiters = new Map();
    #stops = [];
    #death = new AbortController();
    #started;
    constructor(suites, record, ctx) {
        this.suites = suites;
        this.record = record;
        this.ctx = ctx;
    }
    /** Aborted, with an `InputError`, if the started agent dies. */
    get signal() {
        return this.#death.signal;
    }
    /** Suites that call one endpoint share its slots, so that together they stay within `concurrency`. */
    limiterFor(endpoint) {
        const callers = this.suites.filter((suite) => suite.endpoint === endpoint || suite.baseline_endpoint === endpoint);
        const limiter = this.#limiters.get(endpoint) ?? new http_limiter/* Limiter */.j(Math.min(...callers.map((suite) => suite.concurrency)));
        this.#limiters.set(endpoint, limiter);
        return limiter;
    }
    /** Starts them, the first time that a trial needs them. */
    ready() {
        this.#started ??= this.#start();
        return this.#started;
    }
    async stop() {
        for (const stop of this.#stops.reverse())
            await stop();
    }
    async #start() {
        const [settings] = this.suites;
        if (settings.tools) {
            const { startToolProxy } = await __webpack_require__.e(/* import() */ 7321).then(__webpack_require__.bind(__webpack_require__, 67321));
            const proxy = await startToolProxy(settings.tools, settings.dir, this.record, this.ctx);
            this.misses = proxy.misses;
            this.#stops.push(() => proxy.close());
        }
        if (!settings.start)
            return;
        const endpoints = this.suites.flatMap(({ endpoint }) => endpoint ?? []);
        const timeoutMs = settings.start_timeout * 1000;
        for (const endpoint of endpoints)
            this.limiterFor(endpoint).startingUntil = performance.now() + timeoutMs;
        const { startAgent } = await __webpack_require__.e(/* import() */ 2948).then(__webpack_require__.bind(__webpack_require__, 72948));
        const urls = endpoints.map((endpoint) => new URL(endpoint));
        const agent = await startAgent(settings.start, urls, timeoutMs, this.ctx);
        this.#stops.push(() => agent.stop());
        void agent.died.then((error) => this.#death.abort(error));
        await agent.listening;
    }
}

// EXTERNAL MODULE: ./src/gate/baseline-fitness.ts
var baseline_fitness = __webpack_require__(19069);
// EXTERNAL MODULE: ./src/gate/rule/rule.ts + 2 modules
var rule = __webpack_require__(70863);
// EXTERNAL MODULE: ./src/gate/standing.ts + 1 modules
var standing = __webpack_require__(39341);
;// CONCATENATED MODULE: ./src/gate/wanted.ts


/** The next wave of trials that the gate needs. Run them and ask again, until there are none. */
function wantedTrials(suite, result) {
    if (suite.baseline.state !== 'used' || result.shard)
        return [];
    const { tested, terms } = (0,standing/* standingOf */.YP)(suite, result);
    return (0,rule/* applyRule */.x)(tested, terms).wanted;
}

// EXTERNAL MODULE: ./src/result/pairing.ts
var pairing = __webpack_require__(94569);
// EXTERNAL MODULE: ./src/run/one-ruler.ts
var one_ruler = __webpack_require__(31472);
// EXTERNAL MODULE: ./src/run/pairwise.ts
var pairwise = __webpack_require__(68489);
// EXTERNAL MODULE: ./src/run/ruler.ts + 2 modules
var run_ruler = __webpack_require__(72435);
// EXTERNAL MODULE: ./src/run/stop.ts
var run_stop = __webpack_require__(26941);
;// CONCATENATED MODULE: ./src/run/spending.ts


/** Holds a suite to its `max_calls` and `max_cost`. */
class Spending {
    limits;
    #calls = 0;
    #usd = 0;
    #unpriced = false;
    #modelPriced = false;
    constructor(limits) {
        this.limits = limits;
    }
    /** Throws instead of letting a request to the agent pass a limit. */
    beforeCall() {
        const { max_calls = Infinity, max_cost } = this.limits;
        if (this.#calls++ >= max_calls)
            throw spent(`Stopped at \`max_calls\`, after ${(0,base_text/* count */.U9)(max_calls, 'request')}.`);
        this.#checkCost();
        if (max_cost !== undefined && this.#unpriced) {
            const remedy = 'Have the agent report `cost_usd`, set `prices`, or use `max_calls`.';
            throw spent("`max_cost` cannot be held to, because the agent's cost is unknown.", remedy);
        }
    }
    addReply(usd) {
        // An agent that has priced some replies, and leaves the price off a canned one, is still held to the limit.
        this.#usd += usd ?? 0;
        this.#unpriced = usd === undefined && this.#usd === 0;
    }
    /** Asks a model other than the agent, such as the judge, within `max_cost`. */
    async metered(ask, spendOf) {
        this.#checkCost();
        const answer = await ask();
        const { calls = 0, cost_usd } = spendOf(answer) ?? {};
        this.#usd += cost_usd ?? 0;
        this.#modelPriced ||= cost_usd !== undefined;
        if (this.limits.max_cost !== undefined && calls > 0 && !this.#modelPriced) {
            throw spent("`max_cost` cannot be held to, because the judge's cost is unknown.", 'Set `judge.prices`.');
        }
        return answer;
    }
    #checkCost() {
        if (this.#usd >= (this.limits.max_cost ?? Infinity))
            throw spent(`Stopped at \`max_cost\`, with ${(0,base_text/* dollars */.E9)(this.#usd)} spent.`);
    }
}
function spent(message, remedy = 'Raise it, or run fewer scenarios.') {
    return new run_stop/* Stop */.V({ kind: 'spent', message, remedy });
}

// EXTERNAL MODULE: ./src/run/suite-result.ts
var suite_result = __webpack_require__(90031);
// EXTERNAL MODULE: ./src/run/trial.ts
var run_trial = __webpack_require__(57369);
// EXTERNAL MODULE: ./src/gate/tally.ts
var tally = __webpack_require__(88597);
// EXTERNAL MODULE: ./src/http/call-error.ts
var call_error = __webpack_require__(63249);
// EXTERNAL MODULE: ./src/http/deadline.ts + 1 modules
var deadline = __webpack_require__(41797);
// EXTERNAL MODULE: ./src/agent/session.ts
var agent_session = __webpack_require__(11733);
// EXTERNAL MODULE: ./src/http/retry.ts
var retry = __webpack_require__(28902);
;// CONCATENATED MODULE: ./src/run/conversation.ts




const MOST_RESTARTS = 3;
/** Plays one scenario in a new session. Rejects only where the whole suite has to stop. */
async function converse(line, scenario, nextMessage, once) {
    let session = (0,agent_session/* newSession */.RL)(scenario.history);
    let latencyMs = 0;
    let retries = 0;
    let restarts = 0;
    let simulated;
    const nextInput = () => scenario.turns[session.transcript.length]?.input ?? simulated;
    const takeTurn = async (signal) => {
        const input = nextInput();
        session.sentAt = undefined;
        const reply = await line.agent(input, session, signal);
        latencyMs += (session.endedAt ?? 0) - (session.sentAt ?? 0);
        session.transcript.push({ input, ...reply });
        line.understood = true;
    };
    const onRetry = (error) => {
        if (error.kind === 'transient') {
            if (restarts++ === MOST_RESTARTS)
                throw error;
            session = (0,agent_session/* newSession */.RL)(scenario.history);
            latencyMs = 0;
        }
        retries++;
    };
    const ended = (error) => ({
        sessionId: session.id,
        transcript: session.transcript,
        latencyMs,
        retries,
        error,
    });
    try {
        do {
            await (0,retry/* callWithRetries */.z)(line.limiter, { timeoutMs: line.timeoutMs, signal: line.signal, onRetry, once }, takeTurn);
            const mayGoOn = scenario.actor && session.transcript.length < scenario.actor.max_turns;
            simulated = mayGoOn ? await nextMessage(scenario, session.transcript) : undefined;
        } while (nextInput() !== undefined);
        return ended();
    }
    catch (error) {
        if (!(error instanceof call_error/* CallError */.R) || line.signal.aborted)
            throw error;
        if (error instanceof deadline/* TimeoutError */.M)
            latencyMs += line.timeoutMs;
        if (error.kind !== 'setup')
            return ended(error);
        // From an agent that has been understood before, an unreadable reply is its own fault and not the set-up's.
        const unreadable = Math.floor((error.details.status ?? 0) / 100) === 2;
        if (unreadable && line.understood)
            return ended(new call_error/* CallError */.R('failed', error.message));
        throw error;
    }
}

// EXTERNAL MODULE: ./src/agent/connect.ts + 4 modules
var connect = __webpack_require__(41759);
;// CONCATENATED MODULE: ./src/run/lines.ts



async function openLines(settings, services, spending, ctx) {
    if (!settings.endpoint) {
        const remedy = "Give the agent's URL as `endpoint`.";
        throw new run_stop/* Stop */.V({ kind: 'setup', message: 'There are trials to run, and no endpoint was given.', remedy });
    }
    await services.ready();
    const closers = [];
    const lineTo = async (endpoint) => {
        const connection = await (0,connect/* connectAgent */.K)({ ...settings, endpoint }, ctx);
        closers.push(() => connection.close());
        const agent = async (input, session, signal) => {
            spending.beforeCall();
            const reply = await connection.agent(input, session, signal);
            spending.addReply(reply.cost_usd);
            return reply;
        };
        const limiter = services.limiterFor(endpoint);
        ctx.signal.addEventListener('abort', () => limiter.resume());
        closers.push(async () => limiter.resume());
        return { agent, limiter, timeoutMs: settings.timeout * 1000, signal: ctx.signal, understood: false };
    };
    const connectUser = async () => {
        if (!settings.judge)
            throw new call_error/* CallError */.R('setup', 'A simulated user needs a model.', { remedy: 'Set `judge`.' });
        const [{ connectModel }, { nextUserTurn }] = await Promise.all([
            __webpack_require__.e(/* import() */ 3545).then(__webpack_require__.bind(__webpack_require__, 73545)),
            __webpack_require__.e(/* import() */ 197).then(__webpack_require__.bind(__webpack_require__, 80197)),
        ]);
        const model = await connectModel(settings.judge, settings.dir, ctx);
        closers.push(() => model.close());
        return nextUserTurn.bind(undefined, model);
    };
    let user;
    const nextMessage = async (scenario, transcript) => {
        user ??= connectUser();
        const ask = await user;
        const { message, error } = await spending.metered(() => ask(scenario, ctx.secrets.redactRecord(transcript)), (turn) => turn);
        if (error)
            throw new call_error/* CallError */.R('transient', `The simulated user gave no message. ${error}`);
        return message;
    };
    const candidate = await lineTo(settings.endpoint);
    const baseline = settings.baseline_endpoint ? await lineTo(settings.baseline_endpoint) : candidate;
    return {
        candidate,
        baseline,
        nextMessage,
        close: async () => void (await Promise.all(closers.map((close) => close()))),
    };
}

// EXTERNAL MODULE: ./src/run/pool.ts
var pool = __webpack_require__(72499);
;// CONCATENATED MODULE: ./src/run/trial-runner.ts









/** A silent endpoint is a set-up error, not a failing agent, once this many requests have timed out. */
const SILENT_TIMEOUTS = 6;
/** Makes one suite's trials and adds them to their records. */
class TrialRunner {
    rig;
    #lines;
    constructor(rig) {
        this.rig = rig;
    }
    /** Runs the jobs in parallel, then gives those that came back unmeasured one more attempt. */
    async run(jobs) {
        if (jobs.length === 0)
            return;
        const { settings, services, tracker, spending, ctx } = this.rig;
        this.#lines ??= await openLines(settings, services, spending, ctx);
        const trials = new Map();
        tracker.expect(jobs.length);
        try {
            await this.#pass(jobs, trials, this.#lines);
            const unmeasured = jobs.filter((job) => trials.get(job)?.outcome === 'unmeasured');
            await this.#pass(unmeasured, trials, this.#lines);
        }
        finally {
            for (const job of jobs) {
                const trial = trials.get(job);
                if (trial)
                    job.record.trials.push(trial);
            }
        }
    }
    async close() {
        await this.#lines?.close();
    }
    async #pass(jobs, trials, lines) {
        const { settings, ruler, tracker, ctx } = this.rig;
        const judging = new Set();
        // Timeouts of an endpoint that has yet to answer. They are the agent's failures only if it does answer.
        const silent = new Map();
        const finish = async (job, unscored, earlier) => {
            const kept = earlier ?? (await this.rig.earlierScores(job, unscored));
            const trial = (0,run_trial/* withEarlierSpend */.h6)(await ruler.score(job.record.scenario, unscored, kept), trials.get(job));
            const isLast = trial.outcome !== 'unmeasured' || trials.has(job);
            trials.set(job, trial);
            if (isLast)
                tracker.finished({ suite: settings.name, side: job.side, id: job.record.scenario.id }, trial);
        };
        const work = async (job) => {
            const first = trials.get(job);
            const unscored = first && (0,run_ruler/* awaitsJudge */.r)(first) ? first : await this.#converse(job, lines, first, silent);
            if (!unscored)
                return;
            const finishing = finish(job, unscored, unscored === first ? first.scores : undefined);
            if (!ruler.judge)
                return finishing;
            // The judge has its own limit, so the agent's next trial does not wait for it.
            const tracked = finishing.catch(this.rig.abort).finally(() => judging.delete(tracked));
            judging.add(tracked);
        };
        const sides = lines.baseline === lines.candidate ? 1 : 2;
        try {
            await (0,pool/* inPool */.Q)(jobs, settings.concurrency * sides, (job) => work(job).catch((error) => {
                // A spent limit lets the calls that are already paid for finish.
                if (!(error instanceof run_stop/* Stop */.V))
                    this.rig.abort(error);
                throw error;
            }));
        }
        catch (error) {
            throw ctx.signal.reason ?? error;
        }
        finally {
            await Promise.all(judging);
        }
        ctx.signal.throwIfAborted();
        for (const [job, trial] of silent) {
            if (lines[job.side].limiter.answers === 0)
                throw neverAnswered(trial);
            await finish(job, trial);
        }
    }
    async #converse(job, lines, first, silent) {
        const { services, settings } = this.rig;
        const line = lines[job.side];
        const missesBefore = services.misses.length;
        const conversation = await converse(line, job.record.scenario, lines.nextMessage, first !== undefined);
        if (first)
            conversation.retries += 1 + (first.retries ?? 0);
        const misses = services.misses.slice(missesBefore);
        const miss = misses.find(({ session }) => !session || session === conversation.sessionId);
        if (miss)
            conversation.error = new call_error/* CallError */.R('transient', miss.message);
        const trial = (0,run_trial/* trialOf */.Qm)(job, conversation);
        // A merge may call the agent only for a scenario that hung in its shard.
        const hungBefore = job.reason !== 'planned' && job.record.trials.some(tally/* isAgentError */.Gy);
        if (!(conversation.error instanceof deadline/* TimeoutError */.M) || line.limiter.answers > 0 || hungBefore)
            return trial;
        silent.set(job, trial);
        if (silent.size >= Math.max(SILENT_TIMEOUTS, settings.concurrency))
            throw neverAnswered(trial);
        return undefined;
    }
}
function neverAnswered({ error }) {
    const remedy = 'Check the URL, or raise `timeout` if the agent is that slow.';
    return new call_error/* CallError */.R('setup', `The endpoint never answered. ${error}`, { remedy });
}

;// CONCATENATED MODULE: ./src/run/suite.ts















/** Fills in one suite's result: the planned trials, the baseline, then whatever the gate still wants. */
async function runSuite(run, shared, outer) {
    const { prepared, suite } = run;
    const { result, options, services, tracker } = shared;
    const { settings } = prepared;
    const stop = new AbortController();
    const ctx = { ...outer, signal: AbortSignal.any([outer.signal, services.signal, stop.signal]) };
    const attached = run.lookup.then((lookup) => (0,attach_baseline/* attachBaseline */.t)(suite, lookup, result));
    attached.catch((error) => stop.abort(error));
    let ruler;
    let runner;
    try {
        if (settings.empty_secrets.length > 0 && !options.extraOnly)
            throw emptySecret(settings.empty_secrets);
        const spending = new Spending(settings);
        ruler = await run_ruler/* Ruler */.b.create(settings, ctx, spending);
        for (const [, records] of (0,run_jobs/* sidesOf */.Mm)(suite)) {
            for (const record of records)
                record.hashes.ruler = ruler.hashFor(record.scenario);
        }
        const earlierScores = ruler.judge ? baselineVerdicts(suite, attached, ctx) : () => undefined;
        runner = new TrialRunner({
            settings,
            services,
            ruler,
            tracker,
            spending,
            earlierScores,
            abort: (why) => stop.abort(why),
            ctx,
        });
        if (!options.extraOnly)
            await runner.run((0,run_jobs/* plannedJobs */["do"])(suite));
        for (const [, records] of (0,run_jobs/* sidesOf */.Mm)(suite))
            records.forEach(run_jobs/* orderTrials */.Yg);
        await attached;
        for (let wave = 0;; wave++) {
            if (wave === 0 || ruler.judge)
                await (0,one_ruler/* useOneRuler */.cR)(suite, ruler);
            const jobs = suite.faults.length > 0 ? [] : (0,run_jobs/* extraJobs */.ly)(wantedTrials(suite, result));
            if (jobs.length === 0)
                break;
            if (settings.empty_secrets.length > 0)
                throw emptySecret(settings.empty_secrets);
            if (wave === 0)
                ctx.log(`${suite.name}: confirming with ${(0,base_text/* count */.U9)(jobs.length, 'extra trial')}`);
            await runner.run(jobs);
        }
        if (ruler.judge && settings.judge?.pairwise)
            await (0,pairwise/* comparePairwise */.C)(suite, ruler.judge);
    }
    catch (error) {
        suite.faults.push(...(0,run_stop/* faultsOf */.x)(ctx.signal.reason ?? error, outer));
        stop.abort(error);
        await leaveUncompared(suite, attached, outer);
    }
    finally {
        await runner?.close();
        await ruler?.close();
    }
    (0,suite_result/* noteJudge */.kx)(suite, ruler?.judge);
    if (result.purpose === 'baseline' && !result.shard && suite.faults.length === 0) {
        const previous = await run.lookup;
        const unfit = (0,baseline_fitness/* unfitAsBaseline */._)(suite, previous?.state === 'found' ? previous.suite : undefined);
        if (unfit)
            suite.faults.push(unfit);
    }
    (0,suite_result/* sealSuiteResult */.PL)(suite, outer);
}
/** A suite that stopped early keeps its baseline only where both sides were scored alike. */
async function leaveUncompared(suite, attached, ctx) {
    if (!ctx.signal.aborted)
        await attached.catch(() => { });
    if (suite.baseline.state !== 'used')
        return;
    for (const [now, before] of (0,pairing/* pairScenarios */._)(suite.baseline.scenarios, suite.scenarios).same) {
        if (now.trials.length > 0 && now.hashes.ruler !== before.hashes.ruler)
            before.trials = [];
    }
}
/**
 * A planned trial that says just what the baseline's trial of the same run said takes over its verdict. A failing
 * `must_pass` does not: one old misgrade would block every change.
 */
function baselineVerdicts(suite, attached, ctx) {
    const twins = attached.then(() => (suite.baseline.state === 'used' ? (0,pairing/* pairScenarios */._)(suite.baseline.scenarios, suite.scenarios).same : undefined), () => undefined);
    return async ({ record, reason, run }, { transcript }) => {
        const twin = reason === 'planned' ? (await twins)?.get(record)?.trials.find((trial) => trial.run === run) : undefined;
        if (!twin || (record.scenario.must_pass && twin.outcome !== 'passed'))
            return undefined;
        return (0,run_trial/* saysTheSame */.Yq)(twin.transcript, ctx.secrets.redactRecord(transcript)) ? twin.scores : undefined;
    };
}
function emptySecret(names) {
    const message = `Not run, because a secret is empty: ${names.join(', ')}.`;
    return new error/* EmptySecret */.Uo({ message, remedy: 'Check that the secret exists and reaches this run.' });
}

;// CONCATENATED MODULE: ./src/run/run.ts









/** Runs every suite and returns what was observed. What stops a suite is among its faults, not an exception. */
async function runSuites(suites, options, ctx) {
    const lacking = suites.find(({ settings }) => !settings.endpoint);
    if (lacking && !options.extraOnly) {
        const remedy = "Give the agent's URL as `endpoint`: a flag, an input of the Action, or a key in `thrice.yml`.";
        throw new error/* InputError */.dz({ message: `There is no endpoint for \`${lacking.name}\`.`, remedy });
    }
    if (options.record && !suites.some(({ settings }) => settings.tools)) {
        throw new error/* InputError */.dz({
            message: 'There is nothing to record.',
            remedy: 'Name the live tools in `tools.upstreams`.',
        });
    }
    const result = (0,create/* newResult */.YT)({ ...options, tags: ctx.secrets.redactAll(options.tags) });
    const runs = selectScenarios(suites, options).map((prepared) => {
        const suite = (0,suite_result/* openSuiteResult */.a9)(prepared, result, options, ctx);
        const whole = suites.find(({ name }) => name === prepared.name) ?? prepared;
        const needed = suite.baseline.state !== 'used' && !result.shard;
        const lookup = Promise.resolve(needed ? options.findBaseline?.(whole) : undefined);
        lookup.catch(() => { }); // Its suite reports it.
        return { prepared, suite, lookup };
    });
    result.suite_names = suites.map(({ name }) => name);
    result.suites = runs.map(({ suite }) => suite);
    const tracker = new Tracker(options, ctx);
    for (const [first, ...others] of groupByServices(runs)) {
        const settings = others.map(({ prepared }) => prepared.settings);
        const services = new Services([first.prepared.settings, ...settings], options.record ?? false, ctx);
        try {
            await Promise.all([first, ...others].map((run) => runSuite(run, { result, options, services, tracker }, ctx)));
        }
        finally {
            await services.stop();
        }
    }
    if (ctx.signal.aborted || result.suites.some((suite) => (0,run_jobs/* plannedJobs */["do"])(suite).length > 0))
        result.partial = true;
    if (!ctx.signal.aborted && result.purpose === 'gate') {
        (0,attach_baseline/* noteRemovedSuites */.y)(result, await Promise.all(runs.map(({ lookup }) => lookup.catch(() => undefined))));
    }
    return result;
}
/** Suites that share an agent run together. Others take turns, since their agents may want the same port. */
function groupByServices(runs) {
    const groups = new Map();
    for (const run of runs) {
        const key = JSON.stringify([run.prepared.settings.start, run.prepared.settings.tools]);
        if (!groups.get(key)?.push(run))
            groups.set(key, [run]);
    }
    return groups.values();
}


/***/ }),

/***/ 66941:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ isInShard),
/* harmony export */   u: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22497);


/** Reads `2/4`. */
function parseShard(text) {
    const [, index = 0, total = 0] = (/^\s*(\d{1,4})\s*\/\s*(\d{1,4})\s*$/.exec(text) ?? []).map(Number);
    if (index >= 1 && index <= total)
        return { index, total };
    throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: `\`${text}\` is not a shard.`, remedy: 'Write `2/4` for the second of four.' });
}
/** By the id alone, so that adding a scenario moves no other. */
function isInShard(id, { index, total }) {
    return Number.parseInt((0,_base_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .q)(id).slice(0, 8), 16) % total === index - 1;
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
