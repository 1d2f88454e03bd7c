export const id = 1472;
export const ids = [1472];
export const modules = {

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

/***/ 41797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ TimeoutError),
  N: () => (/* binding */ withDeadline)
});

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/http/call-error.ts
var call_error = __webpack_require__(63249);
;// CONCATENATED MODULE: ./src/http/controllers.ts
/**
 * Abort controllers that follow one signal, through one listener. They are used again until they abort: a new one for
 * each call, in a set that changes as often, keeps finished calls' buffers from being collected while they are young.
 */
class Controllers {
    #all = new Set();
    #idle = [];
    constructor(signal) {
        signal.addEventListener('abort', () => {
            for (const controller of this.#all)
                controller.abort(signal.reason);
        });
    }
    take() {
        const controller = this.#idle.pop() ?? new AbortController();
        this.#all.add(controller);
        return controller;
    }
    giveBack(controller) {
        if (controller.signal.aborted)
            this.#all.delete(controller);
        else
            this.#idle.push(controller);
    }
}
const known = new WeakMap();
function controllersUnder(signal) {
    const controllers = known.get(signal) ?? new Controllers(signal);
    known.set(signal, controllers);
    return controllers;
}

;// CONCATENATED MODULE: ./src/http/deadline.ts



class TimeoutError extends call_error/* CallError */.R {
    constructor(timeoutMs) {
        super('failed', `No reply within ${(0,base_text/* duration */.p0)(timeoutMs)}.`, { remedy: 'Raise `timeout` if that is normal.' });
    }
}
/**
 * Runs one call under its deadline.
 *
 * An endpoint that serves one call at a time makes ours wait behind each other, which is not its fault. So while the
 * endpoint keeps answering, and has answered fewer calls than can have been ahead of this one, the call is left open.
 * Its late reply still does not count: the limit is lowered to what fits in the timeout, and the call is made again.
 */
async function withDeadline(limiter, timeoutMs, signal, call) {
    const controllers = controllersUnder(signal);
    const controller = controllers.take();
    const { answers, ceiling } = limiter;
    const mayBeQueued = () => limiter.answers > answers && limiter.answers - answers < ceiling;
    let answeredInTime;
    let timer = setTimeout(function expire() {
        answeredInTime ??= limiter.answers - answers;
        const left = limiter.lastAnswerAt + timeoutMs - performance.now();
        if (left > 1 && mayBeQueued())
            timer = setTimeout(expire, left);
        else
            controller.abort(new TimeoutError(timeoutMs));
    }, timeoutMs);
    try {
        const value = await call(controller.signal);
        const queued = answeredInTime !== undefined && mayBeQueued();
        limiter.answered();
        if (answeredInTime === undefined)
            return value;
        if (!queued)
            throw new TimeoutError(timeoutMs);
        limiter.lowerCeiling(Math.floor(answeredInTime / 2));
        throw new call_error/* CallError */.R('transient', 'The reply came late, behind other requests.', { remedy: 'Lower `concurrency`.' });
    }
    catch (error) {
        throw controller.signal.aborted ? controller.signal.reason : error;
    }
    finally {
        clearTimeout(timer);
        controllers.giveBack(controller);
    }
}


/***/ }),

/***/ 44105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ spokenView),
/* harmony export */   t: () => (/* binding */ fullView)
/* harmony export */ });
/** What the user and the agent said to each other. */
function spokenView({ history }, transcript) {
    return {
        earlier_messages: history,
        turns: transcript.map(({ input, output }, index) => ({ turn: index + 1, user: input, agent: output })),
    };
}
/** That, and what the agent did. Ids, usage and timings differ from run to run, and are left out. */
function fullView({ history }, transcript) {
    return {
        earlier_messages: history,
        turns: transcript.map(({ input, output, tool_calls, retrieved_context }, index) => ({
            turn: index + 1,
            user: input,
            tool_calls: tool_calls?.map(({ name, args, result }) => ({ name, args, result })),
            retrieved_context,
            agent: output,
        })),
    };
}


/***/ }),

/***/ 49860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ totalSpend)
/* harmony export */ });
/** The sum. Usage and cost are known only where they are for every call. */
function totalSpend(parts) {
    const paid = parts.filter(({ calls }) => calls > 0);
    const sum = (part) => paid.reduce((total, x) => total + (part(x) ?? 0), 0);
    const total = { calls: sum((x) => x.calls) };
    if (paid.length === 0)
        return total;
    if (paid.every(({ usage }) => usage)) {
        total.usage = {
            input_tokens: sum((x) => x.usage?.input_tokens),
            output_tokens: sum((x) => x.usage?.output_tokens),
        };
    }
    if (paid.every(({ cost_usd }) => cost_usd !== undefined))
        total.cost_usd = sum((x) => x.cost_usd);
    return total;
}


/***/ }),

/***/ 31472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vj: () => (/* binding */ withRuler),
/* harmony export */   W5: () => (/* binding */ rescore),
/* harmony export */   cR: () => (/* binding */ useOneRuler),
/* harmony export */   fS: () => (/* binding */ scoredOtherwise),
/* harmony export */   yo: () => (/* binding */ JUDGING_WIDTH)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _result_pairing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94569);
/* harmony import */ var _pool_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72499);
/* harmony import */ var _ruler_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72435);
/* harmony import */ var _stop_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26941);





/** Enough to keep a judge's own limit full. */
const JUDGING_WIDTH = 256;
/** The baseline's records that another ruler scored, each with the scenario as it is today. */
function scoredOtherwise({ baseline, scenarios }) {
    if (baseline.state !== 'used')
        return [];
    const pairs = [...(0,_result_pairing_js__WEBPACK_IMPORTED_MODULE_3__/* .pairScenarios */ ._)(baseline.scenarios, scenarios).same];
    return pairs.filter(([now, before]) => now.trials.length > 0 && now.hashes.ruler !== before.hashes.ruler);
}
/** Scores again, on both sides, whatever today's ruler did not score. */
async function useOneRuler(suite, ruler) {
    await (0,_pool_js__WEBPACK_IMPORTED_MODULE_4__/* .inPool */ .Q)(scoredOtherwise(suite), JUDGING_WIDTH, ([now, before]) => rescoreBaseline(now, before, ruler));
    // Which model stands behind the judge's name shows only once it has answered.
    if (!ruler.judge)
        return;
    const outdated = ({ trials }) => trials.some((trial) => ruler.isOutdated(trial));
    await (0,_pool_js__WEBPACK_IMPORTED_MODULE_4__/* .inPool */ .Q)(suite.scenarios.filter(outdated), JUDGING_WIDTH, (record) => rescore(record, record, ruler));
    if (suite.baseline.state !== 'used')
        return;
    const pairs = [...(0,_result_pairing_js__WEBPACK_IMPORTED_MODULE_3__/* .pairScenarios */ ._)(suite.baseline.scenarios, suite.scenarios).same];
    const stale = pairs.filter(([now, before]) => now.trials.length > 0 && outdated(before));
    await (0,_pool_js__WEBPACK_IMPORTED_MODULE_4__/* .inPool */ .Q)(stale, JUDGING_WIDTH, ([now, before]) => rescoreBaseline(now, before, ruler));
}
function rescoreBaseline(now, before, ruler) {
    before.passes_before_rescoring ??= before.trials.filter(({ outcome }) => outcome === 'passed').length;
    return rescore(before, now, ruler);
}
/** Scores a record's transcripts by `today`'s expectations. A verdict that today's judge gave is kept. */
async function rescore(record, today, ruler) {
    const edited = record.hashes.expectation !== today.hashes.expectation;
    record.trials = await Promise.all(record.trials.map((trial) => ruler.score(today.scenario, edited ? { ...trial, scores: [] } : trial, trial.scores)));
    record.hashes = { ...record.hashes, ruler: today.hashes.ruler };
}
/** For work on stored results, where whatever stops the ruler is bad input. */
async function withRuler(settings, ctx, work) {
    const ruler = await _ruler_js__WEBPACK_IMPORTED_MODULE_1__/* .Ruler */ .b.create(settings, ctx);
    try {
        await work(ruler);
    }
    catch (error) {
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz((0,_stop_js__WEBPACK_IMPORTED_MODULE_2__/* .faultsOf */ .x)(error, ctx));
    }
    finally {
        await ruler.close();
    }
}


/***/ }),

/***/ 72499:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ inPool)
/* harmony export */ });
/**
 * Works through `items` in order, `width` at a time. After a failure no item is begun; it is thrown once those under
 * way have ended.
 */
async function inPool(items, width, work) {
    const failures = [];
    let next = 0;
    const worker = async () => {
        try {
            while (next < items.length && failures.length === 0)
                await work(items[next++]);
        }
        catch (error) {
            failures.push(error);
        }
    };
    await Promise.all(Array.from({ length: Math.min(width, items.length) }, worker));
    if (failures.length > 0)
        throw failures[0];
}


/***/ }),

/***/ 72435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ Ruler),
  r: () => (/* binding */ awaitsJudge)
});

// EXTERNAL MODULE: ./src/score/evaluators.ts
var score_evaluators = __webpack_require__(32578);
// EXTERNAL MODULE: ./src/base/hash.ts
var hash = __webpack_require__(22497);
// EXTERNAL MODULE: ./src/config/scoring.ts
var scoring = __webpack_require__(379);
// EXTERNAL MODULE: ./src/http/call-error.ts
var call_error = __webpack_require__(63249);
// EXTERNAL MODULE: ./src/score/finding.ts
var finding = __webpack_require__(5951);
// EXTERNAL MODULE: ./src/score/predicates.ts
var score_predicates = __webpack_require__(42798);
// EXTERNAL MODULE: ./src/score/replies.ts
var replies = __webpack_require__(72390);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/score/retrieval.ts


const tidy = (passage) => passage.normalize().toLowerCase().replace(/\s+/g, ' ').trim();
/** Shorter references are ids, and `doc-1` is not found in `doc-12`. */
const SHORTEST_PASSAGE = 40;
/** A chunk that holds the reference, or that is at least half of it. */
function covers(retrieved, reference) {
    if (reference.length < SHORTEST_PASSAGE) {
        const words = (text) => ` ${text.replace(/[^\p{L}\p{N}_-]+/gu, ' ').trim()} `;
        return words(retrieved).includes(words(reference));
    }
    return retrieved.includes(reference) || (retrieved.length * 2 >= reference.length && reference.includes(retrieved));
}
const reportsRetrieval = (transcript) => transcript.some((turn) => turn.retrieved_context);
function retrievedIn(transcript) {
    if (reportsRetrieval(transcript))
        return [...new Set(transcript.flatMap((turn) => turn.retrieved_context ?? []))];
    throw new finding/* Unmeasurable */.X('The reply has no `retrieved_context`. Have the agent return it, or set its `reply` path.');
}
function contextRecall(references, transcript, passMark) {
    const retrieved = retrievedIn(transcript).map(tidy);
    return shareOf(references, retrieved, passMark, (reference, chunk) => covers(chunk, reference), 'Recall', 'Not retrieved');
}
function contextPrecision(references, transcript, passMark) {
    const retrieved = retrievedIn(transcript);
    if (retrieved.length === 0)
        return { value: 0, failure: 'Nothing was retrieved.' };
    return shareOf(retrieved, references.map(tidy), passMark, covers, 'Precision', 'Not in the reference');
}
function shareOf(passages, others, passMark, match, name, label) {
    const missed = passages.filter((passage) => {
        const own = tidy(passage);
        return !others.some((other) => match(own, other));
    });
    const value = (passages.length - missed.length) / passages.length;
    const failure = `${name} is ${(0,base_text/* percent */.KN)(value)}, under ${(0,base_text/* percent */.KN)(passMark)}. ${label}: ${missed[0]}`;
    return { value, failure: value < passMark ? failure : undefined };
}

// EXTERNAL MODULE: ./src/score/trajectory.ts
var trajectory = __webpack_require__(80713);
;// CONCATENATED MODULE: ./src/score/scorer.ts









/** Raise it with any change to how code scores a transcript, so that stored baselines are scored again. */
const REVISION = 1;
const RETRIEVAL = ['context-recall', 'context-precision'];
const BY_CODE = {
    expected: async (scenario, transcript) => ({
        failure: await (0,replies/* firstFailure */.f)((0,replies/* expectedChecks */._)(scenario), transcript, scenario.extract),
    }),
    checks: async ({ checks = [] }, transcript) => ({ failure: await (0,replies/* firstFailure */.f)(checks, transcript) }),
    'forbidden-tools': ({ forbidden_tools = [] }, transcript) => ({
        failure: (0,trajectory/* forbiddenFailure */.U)(forbidden_tools, transcript),
    }),
    'context-recall': ({ reference_context = [] }, transcript, { retrieval }) => contextRecall(reference_context, transcript, retrieval.min_recall),
    'context-precision': ({ reference_context = [] }, transcript, { retrieval }) => contextPrecision(reference_context, transcript, retrieval.min_precision),
};
for (const order of scoring/* TRAJECTORY_ORDERS */.gL) {
    BY_CODE[score_evaluators/* TRAJECTORY_EVALUATORS */.RH[order]] = ({ expected_trajectory = [] }, transcript) => ({
        failure: (0,trajectory/* trajectoryFailure */.B)(order, expected_trajectory, transcript),
    });
}
async function createScorer(settings, judge) {
    const predicates = settings.predicates ? await (0,score_predicates/* loadPredicates */.z)(settings.predicates, settings.dir) : undefined;
    const byCode = async (evaluator, scenario, transcript) => {
        try {
            const { failure, value } = await (BY_CODE[evaluator]?.(scenario, transcript, settings) ??
                (0,score_predicates/* askPredicate */.H)(evaluator.slice(score_evaluators/* PREDICATE_PREFIX */.JR.length), predicates, scenario, transcript));
            const score = failure
                ? { evaluator, outcome: 'failed', reason: failure }
                : { evaluator, outcome: 'passed' };
            return value === undefined ? score : { ...score, value };
        }
        catch (error) {
            if (error instanceof finding/* Unmeasurable */.X)
                return { evaluator, outcome: 'unmeasured', reason: error.message };
            throw error;
        }
    };
    const byJudge = async (evaluator, scenario, transcript, kept) => {
        if (!judge)
            return { evaluator, outcome: 'unmeasured', reason: 'No judge is configured.' };
        return judge.grade(evaluator, scenario, transcript, kept).catch((error) => {
            // A trend has no say in the gate, so neither has the outage of its judge.
            if (!(error instanceof call_error/* CallError */.R) || !(0,score_evaluators/* isTrend */.Ud)(evaluator, scenario, settings))
                throw error;
            return { evaluator, outcome: 'unmeasured', reason: error.message };
        });
    };
    return {
        rulerOf(scenario) {
            const { evaluators = [], must_pass, metadata } = scenario;
            const judged = evaluators
                .filter(score_evaluators/* isJudged */.sL)
                .map((name) => [judge?.identity, must_pass, (0,score_evaluators/* isTrend */.Ud)(name, scenario, settings)]);
            const own = evaluators.some((name) => name.startsWith(score_evaluators/* PREDICATE_PREFIX */.JR)) && [predicates?.hash, metadata];
            const marks = scenario.reference_context && settings.retrieval;
            return (0,hash/* hashOf */.q)([REVISION, (0,score_evaluators/* demandsOf */.wu)(scenario), judged, own, marks]);
        },
        score(scenario, transcript, earlier) {
            const { evaluators = [] } = scenario;
            const measurable = scenario.reference_context?.length && reportsRetrieval(transcript);
            const unasked = measurable ? RETRIEVAL.filter((name) => !evaluators.includes(name)) : [];
            return Promise.all([...evaluators, ...unasked].map(async (evaluator) => {
                const isOnlyTrend = unasked.includes(evaluator) || (0,score_evaluators/* isTrend */.Ud)(evaluator, scenario, settings);
                const kept = earlier?.find((score) => score.evaluator === evaluator);
                const { trend, ...score } = await ((0,score_evaluators/* isJudged */.sL)(evaluator)
                    ? byJudge(evaluator, scenario, transcript, kept)
                    : byCode(evaluator, scenario, transcript));
                return isOnlyTrend ? { ...score, trend: true } : score;
            }));
        },
    };
}

// EXTERNAL MODULE: ./src/run/trial.ts
var run_trial = __webpack_require__(57369);
;// CONCATENATED MODULE: ./src/run/ruler.ts



/** What one suite is scored with today: its code checks, predicates and judge. */
class Ruler {
    scorer;
    judge;
    ctx;
    constructor(scorer, judge, ctx) {
        this.scorer = scorer;
        this.judge = judge;
        this.ctx = ctx;
    }
    static async create(settings, ctx, spending) {
        const judging = settings.judge && (await Promise.all(/* import() */[__webpack_require__.e(881), __webpack_require__.e(8899), __webpack_require__.e(6875)]).then(__webpack_require__.bind(__webpack_require__, 86875)));
        const plain = settings.judge && (await judging?.createJudge(settings.judge, settings.dir, ctx));
        const judge = plain && spending ? metered(plain, spending) : plain;
        return new Ruler(await createScorer(settings, judge), judge, ctx);
    }
    hashFor(scenario) {
        return this.scorer.rulerOf(scenario);
    }
    /** The trial with today's scores, ready to be stored. One that broke off has nothing to score. */
    async score(scenario, trial, earlier) {
        if (trial.error !== undefined)
            return (0,run_trial/* sealed */.JW)(trial, this.ctx.secrets);
        const scores = await this.scorer.score(scenario, trial.transcript, earlier);
        const valid = trial.masked ? scores.map((score) => despiteMask(score, trial)) : scores;
        return (0,run_trial/* sealed */.JW)((0,run_trial/* withScores */.U_)(trial, valid), this.ctx.secrets);
    }
    /** Whether another model than the one that is answering today gave one of the trial's scores. */
    isOutdated({ scores }) {
        const [today, other] = this.judge?.answeredBy() ?? [];
        if (!today || other)
            return false;
        return scores.some(({ judge }) => judge?.answered_model && judge.answered_model !== today);
    }
    /** Has the judge grade one stored trial, only to learn which model answers today. */
    async askAfresh({ scenarios }) {
        for (const { scenario, trials } of scenarios) {
            const judged = trials.find(({ scores }) => scores.some(({ judge }) => judge));
            if (judged)
                return void (await this.score(scenario, judged));
        }
    }
    async close() {
        await this.judge?.close();
    }
}
/** A judge sees masks either way. Code saw the secret, so only the score that it gave then counts. */
function despiteMask(fresh, { scores }) {
    const { evaluator, trend } = fresh;
    if ((0,score_evaluators/* isJudged */.sL)(evaluator))
        return fresh;
    const reason = 'A secret is masked in the stored reply, so it cannot be checked against the new expectation.';
    return scores.find((score) => score.evaluator === evaluator) ?? { evaluator, outcome: 'unmeasured', reason, trend };
}
function metered(judge, spending) {
    return {
        ...judge,
        grade: (...args) => spending.metered(() => judge.grade(...args), (score) => score.judge),
        prefer: (...args) => spending.metered(() => judge.prefer(...args), (preference) => preference),
    };
}
/** Whether all that a trial lacks is a judge's verdict, so that the agent need not be asked again. */
function awaitsJudge({ scores }) {
    const open = scores.filter(({ outcome, trend }) => outcome === 'unmeasured' && !trend);
    return scores.length > 0 && open.every(({ evaluator }) => (0,score_evaluators/* isJudged */.sL)(evaluator));
}


/***/ }),

/***/ 26941:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ Stop),
/* harmony export */   x: () => (/* binding */ faultsOf)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);
/* harmony import */ var _http_call_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63249);



/** Ends a suite early. What it has measured is kept. */
class Stop extends Error {
    fault;
    constructor(fault) {
        super(fault.message);
        this.fault = fault;
    }
}
/** What stopped a suite, as it goes into the result. A bug is thrown on. */
function faultsOf(error, ctx) {
    const tidy = (fault) => ({
        ...ctx.secrets.redactRecord(fault),
        message: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(ctx.secrets.redact(fault.message), 2000),
    });
    if (ctx.signal.aborted)
        return [{ kind: 'interrupted', message: 'The run was interrupted, so this result is partial.' }];
    if (error instanceof Stop)
        return [tidy(error.fault)];
    if (error instanceof _http_call_error_js__WEBPACK_IMPORTED_MODULE_1__/* .CallError */ .R)
        return [tidy({ kind: 'setup', message: error.message, remedy: error.details.remedy })];
    const kind = error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .EmptySecret */ .Uo ? 'empty-secret' : 'setup';
    if (error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz)
        return error.problems.map((problem) => tidy({ ...problem, kind }));
    throw error;
}


/***/ }),

/***/ 57369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ sealed),
/* harmony export */   Qm: () => (/* binding */ trialOf),
/* harmony export */   U_: () => (/* binding */ withScores),
/* harmony export */   Yq: () => (/* binding */ saysTheSame),
/* harmony export */   h6: () => (/* binding */ withEarlierSpend)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58369);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40766);
/* harmony import */ var _http_deadline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41797);
/* harmony import */ var _judge_session_view_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44105);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49860);






/** A trial that has not been scored yet, or, where the conversation broke off, never will be. */
function trialOf({ reason, run }, conversation) {
    const { transcript, error, retries, latencyMs } = conversation;
    const trial = { reason, run, outcome: 'unmeasured', transcript, scores: [] };
    if (retries > 0)
        trial.retries = retries;
    // A timeout is the slowest kind of trial, so a percentile must not leave it out.
    if (!error || error instanceof _http_deadline_js__WEBPACK_IMPORTED_MODULE_2__/* .TimeoutError */ .M)
        trial.latency_ms = Math.round(latencyMs * 10) / 10;
    if (error)
        return { ...trial, outcome: error.kind === 'failed' ? 'agent-error' : 'unmeasured', error: error.message };
    const sum = (part) => transcript.reduce((total, exchange) => total + (part(exchange) ?? 0), 0);
    if (transcript.every(({ usage }) => usage)) {
        trial.usage = {
            input_tokens: sum((x) => x.usage?.input_tokens),
            output_tokens: sum((x) => x.usage?.output_tokens),
        };
    }
    if (transcript.every(({ cost_usd }) => cost_usd !== undefined))
        trial.cost_usd = sum((x) => x.cost_usd);
    return trial;
}
/** One failure fails a trial, whatever else could not be measured. Trends have a say only where nothing else does. */
function withScores(trial, scores) {
    const gating = scores.filter(({ trend }) => !trend);
    const outcomes = (gating.length > 0 ? gating : scores).map(({ outcome }) => outcome);
    const measured = outcomes.length > 0 && !outcomes.includes('unmeasured');
    return { ...trial, scores, outcome: outcomes.includes('failed') ? 'failed' : measured ? 'passed' : 'unmeasured' };
}
/** A second attempt, with what the judge cost on the first added to it. */
function withEarlierSpend(trial, first) {
    if (!first)
        return trial;
    const scores = trial.scores.map((score) => {
        const paid = first.scores.find(({ evaluator }) => evaluator === score.evaluator)?.judge;
        if (!paid || !score.judge)
            return score;
        return {
            ...score,
            judge: { ...score.judge, usage: undefined, cost_usd: undefined, ...(0,_model_model_js__WEBPACK_IMPORTED_MODULE_3__/* .totalSpend */ .J)([paid, score.judge]) },
        };
    });
    return { ...trial, scores };
}
/** The trial as it may be stored and shown: redacted first, and only then clipped. */
function sealed(trial, secrets) {
    const tidy = (text) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(secrets.redact(text), _base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.reasonLength);
    const scores = trial.scores.map((score) => {
        if (!score.reason && !score.parts)
            return score;
        return { ...score, parts: secrets.redactRecord(score.parts), reason: score.reason && tidy(score.reason) };
    });
    const transcript = secrets.redactRecord(trial.transcript);
    const safe = { ...trial, transcript, scores, error: trial.error && tidy(trial.error) };
    if (transcript !== trial.transcript)
        safe.masked = true;
    return safe;
}
/** Whether a judge would see the same thing. */
function saysTheSame(one, other) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_judge_session_view_js__WEBPACK_IMPORTED_MODULE_5__/* .fullView */ .t)({}, one), (0,_judge_session_view_js__WEBPACK_IMPORTED_MODULE_5__/* .fullView */ .t)({}, other));
}


/***/ }),

/***/ 80713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ trajectoryFailure),
/* harmony export */   U: () => (/* binding */ forbiddenFailure)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5951);
/* harmony import */ var _structure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56735);




const callsIn = (transcript) => transcript.flatMap(({ tool_calls = [] }, turn) => tool_calls.map((call) => ({ ...call, turn })));
const path = (calls) => calls.map(({ name }) => `\`${name}\``).join(' → ') || 'no tool';
function requireVisibleCalls(transcript) {
    if (transcript.some(({ unseen_calls }) => unseen_calls)) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .Unmeasurable */ .X('The reply may show only some of the tool calls, so their absence cannot be checked. If it shows all, those of sub-agents too, set `reports_tool_calls: true`.');
    }
    if (transcript.every(({ tool_calls }) => tool_calls))
        return;
    throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .Unmeasurable */ .X('The reply does not report tool calls, so they cannot be checked. Have the agent list them, as an empty list ' +
        'where there are none, or set `reports_tool_calls: true` if it leaves out only empty lists.');
}
/** Names are compared in any letter case, and `*` stands for any text. */
function forbiddenFailure(forbidden, transcript) {
    const call = callsIn(transcript).find(({ name }) => forbidden.some((pattern) => fitsPattern(pattern, name)));
    if (call)
        return `Called forbidden tool \`${call.name}\`${transcript.length > 1 ? ` in turn ${call.turn + 1}` : ''}.`;
    return void requireVisibleCalls(transcript);
}
function fitsPattern(pattern, name) {
    const [first = '', ...rest] = pattern.trim().toLowerCase().split('*');
    const text = name.toLowerCase();
    const last = rest.pop();
    if (last === undefined || !text.startsWith(first))
        return text === first && last === undefined;
    let from = first.length;
    for (const part of rest) {
        const at = text.indexOf(part, from);
        if (at < 0)
            return false;
        from = at + part.length;
    }
    return text.slice(from).endsWith(last);
}
function trajectoryFailure(order, expected, transcript) {
    const failure = compareCalls(order, expected, callsIn(transcript));
    // Calls that were seen prove themselves. Any other finding rests on there being no more.
    if (failure || order === 'exact-order')
        requireVisibleCalls(transcript);
    return failure;
}
function compareCalls(order, expected, calls) {
    const missing = unmatched(expected, calls);
    if (missing)
        return explainMissing(missing, expected, calls);
    if (order === 'any-order')
        return undefined;
    let reached = 0;
    for (const call of calls)
        if (reached < expected.length && fits(expected[reached], call))
            reached++;
    if (reached === expected.length && (order === 'in-order' || calls.length === expected.length))
        return undefined;
    return `Should call ${order === 'exact-order' ? 'exactly' : 'in order'} ${path(expected)}, and called ${path(calls)}.`;
}
function fits(expected, call) {
    return expected.name === call.name && (expected.turn ?? call.turn) === call.turn && !wrongArgument(expected, call);
}
function wrongArgument({ args = {} }, call) {
    const given = new Map(Object.entries((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(call.args) ? call.args : {}));
    for (const [key, value] of Object.entries(args)) {
        const difference = (0,_structure_js__WEBPACK_IMPORTED_MODULE_1__/* .firstDifference */ .a)(value, given.get(key), key);
        if (difference)
            return difference;
    }
    return undefined;
}
/**
 * An expected call that cannot be given a call of its own. Taking the first call that fits is not enough: a loose
 * expectation may hold the only call that a strict one can use, and then has to move on to another.
 */
function unmatched(expected, calls) {
    const holders = new Map();
    const place = (wanted, tried) => {
        const options = calls.filter((call) => !tried.has(call) && fits(wanted, call));
        for (const call of options)
            tried.add(call);
        const taken = options.find((call) => !holders.has(call)) ??
            options.find((call) => place(holders.get(call), tried));
        if (taken)
            holders.set(taken, wanted);
        return taken !== undefined;
    };
    return expected.find((wanted) => !place(wanted, new Set()));
}
function explainMissing(missing, expected, calls) {
    const tool = `\`${missing.name}\``;
    const named = calls.filter(({ name }) => name === missing.name);
    if (named.length === 0)
        return `Never called ${tool}. Called ${path(calls)}.`;
    const wanted = expected.filter(({ name }) => name === missing.name).length;
    if (named.length < wanted)
        return `Called ${tool} ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(named.length, 'time')}, not ${wanted}.`;
    const inTurn = named.filter(({ turn }) => (missing.turn ?? turn) === turn);
    const wrong = inTurn.map((call) => wrongArgument(missing, call)).find(Boolean);
    if (wrong)
        return `Called ${tool} with other arguments: ${wrong}.`;
    const often = inTurn.length > 0 ? ' often enough' : '';
    return `Did not call ${tool}${often}${missing.turn === undefined ? '' : ` in turn ${missing.turn + 1}`}.`;
}


/***/ })

};
