export const id = 3720;
export const ids = [3720];
export const modules = {

/***/ 19069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ flawAsBaseline),
/* harmony export */   _: () => (/* binding */ unfitAsBaseline)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _rule_suspects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35574);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88597);



/** An outage has at least this share of trials more in agent errors than the last baseline had. */
const OUTAGE_RISE = 0.05;
/** With no baseline to go by, only this share of errors is taken for one. */
const FIRST_OUTAGE_SHARE = 0.5;
/** Why this run must not become the baseline. A red run may: a merged regression must not block later changes. */
function unfitAsBaseline(suite, previous) {
    const { runs } = suite.settings;
    const shallow = {
        why: `it has ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(runs, 'run')}, too few to tell noise from a regression`,
        remedy: `Set \`runs\` to ${_rule_suspects_js__WEBPACK_IMPORTED_MODULE_0__/* .FEWEST_BASELINE_RUNS */ .c} or more.`,
    };
    const flaw = runs < _rule_suspects_js__WEBPACK_IMPORTED_MODULE_0__/* .FEWEST_BASELINE_RUNS */ .c ? shallow : flawAsBaseline(suite, previous);
    return flaw && { kind: 'not-a-baseline', message: `Not saved as the baseline: ${flaw.why}.`, remedy: flaw.remedy };
}
/** Why a regression could hide behind these trials, whether they are stored or live. */
function flawAsBaseline(suite, previous) {
    const unfit = (why, remedy) => ({ why, remedy });
    const { runs } = suite.settings;
    const tallies = suite.scenarios.filter(({ trials }) => trials.length > 0).map(({ trials }) => (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyOf */ .sv)(trials));
    if (!tallies.some(({ passes }) => passes > 0)) {
        return unfit('no trial passed', 'Check the agent and the expectations, then run it again.');
    }
    const short = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .countOf */ .pq)(tallies, (tally) => (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .isShort */ .tQ)(tally, runs));
    if ((0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .tooManyShort */ .WC)(short, tallies.length)) {
        return unfit(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(short, 'scenario')} could not be measured in every run`, 'Run it again.');
    }
    const now = errorsOf(suite);
    const usual = previous && errorsOf(previous).share;
    const isOutage = usual === undefined
        ? now.share >= FIRST_OUTAGE_SHARE
        : now.share >= Math.min(2 * usual, 0.5 + usual / 2) &&
            now.share - usual >= OUTAGE_RISE &&
            // One scenario's worth of errors is a regression in that scenario.
            Math.round((now.share - usual) * now.trials) > runs;
    if (!isOutage)
        return undefined;
    const against = usual === undefined ? '' : `, against ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(usual)} in the last baseline`;
    return unfit(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(now.share)} of trials ended in an agent error${against}, which looks like an outage`, 'Run it again once the agent is healthy. If some scenarios are meant to end in errors for now, quarantine them.');
}
/** Over the scenarios that are not quarantined, which gives a team a way past errors that it has accepted. */
function errorsOf({ scenarios }) {
    const planned = scenarios.flatMap(({ scenario, trials }) => (scenario.quarantine ? [] : trials.filter(_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9)));
    return { share: (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .countOf */ .pq)(planned, _tally_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentError */ .Gy) / Math.max(1, planned.length), trials: planned.length };
}


/***/ }),

/***/ 56877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ metricsOf)
});

// EXTERNAL MODULE: ./src/gate/tally.ts
var tally = __webpack_require__(88597);
// EXTERNAL MODULE: ./src/gate/metrics/rates.ts
var rates = __webpack_require__(41430);
;// CONCATENATED MODULE: ./src/gate/metrics/latency.ts

/** By nearest rank, so that each is a time that a trial really took. */
function percentilesOf(values) {
    if (values.length === 0)
        return null;
    const sorted = Float64Array.from(values).sort();
    return eachPercentile((rank) => sorted[Math.ceil((rank * sorted.length) / 100) - 1]);
}
function eachPercentile(at) {
    return { p50: at(50), p90: at(90), p95: at(95), p99: at(99) };
}
function latencyOf(planned, runs) {
    const all = [];
    const firstTokens = [];
    const byRun = Array.from({ length: runs }, () => []);
    for (const { latency_ms, run, transcript } of planned) {
        if (latency_ms === undefined)
            continue;
        all.push(latency_ms);
        byRun[run - 1]?.push(latency_ms);
        for (const { ttft_ms } of transcript)
            if (ttft_ms !== undefined)
                firstTokens.push(ttft_ms);
    }
    const own = byRun.flatMap((values) => percentilesOf(values) ?? []);
    const noise = (rank) => (0,rates/* spreadOf */.jg)(own.map((percentiles) => percentiles[`p${rank}`])) ?? 0;
    return {
        latency_ms: percentilesOf(all),
        latency_noise_ms: own.length > 1 ? eachPercentile(noise) : null,
        ttft_ms: percentilesOf(firstTokens),
    };
}

;// CONCATENATED MODULE: ./src/gate/metrics/spending.ts


function spendingOf(records, runs) {
    const total = (amountOf) => totalOf(records, runs, amountOf);
    const tokens = total(({ usage }) => usage && usage.input_tokens + usage.output_tokens);
    const input = (tokens && total(({ usage }) => usage?.input_tokens)?.mean) ?? 0;
    const agent = total(({ cost_usd }) => cost_usd);
    const isJudged = records.some(({ trials }) => trials.some(({ scores }) => scores.some(({ judge }) => judge)));
    return {
        tokens: tokens && { input, output: (0,tally/* tidy */.DZ)(tokens.mean - input), noise: tokens.noise },
        cost_usd: {
            agent: agent?.mean ?? null,
            judge: isJudged ? (total(judgingCost)?.mean ?? null) : null,
            noise: agent?.noise ?? null,
        },
    };
}
function judgingCost({ scores }) {
    const asked = scores.flatMap(({ judge }) => (judge?.calls ? [judge.cost_usd] : []));
    return asked.includes(undefined) ? undefined : asked.reduce((sum, usd) => sum + (usd ?? 0), 0);
}
/**
 * What one run of the suite takes, and the spread between runs. A trial that broke off counts as its scenario's
 * average, so that errors do not look like savings. Null where a finished trial's amount is unknown.
 */
function totalOf(records, runs, amountOf) {
    const offsets = new Array(runs).fill(0);
    const isFinished = (trial) => (0,tally/* isPlanned */.H9)(trial) && trial.error === undefined;
    let [mean, lastRun] = [0, 0];
    for (const { trials } of records) {
        let [sum, finished] = [0, 0];
        for (const trial of trials) {
            if (!isFinished(trial))
                continue;
            const amount = amountOf(trial);
            if (amount === undefined)
                return null;
            sum += amount;
            finished++;
        }
        if (finished === 0)
            continue;
        mean += sum / finished;
        for (const trial of trials) {
            if (!isFinished(trial) || trial.run > runs)
                continue;
            offsets[trial.run - 1] = (offsets[trial.run - 1] ?? 0) + (amountOf(trial) ?? 0) - sum / finished;
            lastRun = Math.max(lastRun, trial.run);
        }
    }
    return lastRun === 0 ? null : { mean: (0,tally/* tidy */.DZ)(mean), noise: (0,rates/* spreadOf */.jg)(offsets.slice(0, lastRun)) };
}

;// CONCATENATED MODULE: ./src/gate/metrics/metrics.ts




/**
 * Averages use every planned trial. Whatever grows or shrinks with the number of runs (spreads, `passing`) uses the
 * first `runs` of them, so that a deep baseline can stand beside a candidate.
 */
function metricsOf(all, runs) {
    const records = all.filter(({ trials }) => trials.length > 0);
    const counter = new rates/* RateCounter */.RO(runs);
    const planned = [];
    let [passing, retries, made] = [0, 0, 0];
    for (const { trials } of records) {
        let passes = 0;
        for (const trial of trials) {
            if (!(0,tally/* isPlanned */.H9)(trial))
                continue;
            planned.push(trial);
            counter.add(trial.run, trial.outcome);
            retries += trial.retries ?? 0;
            if (trial.outcome === 'passed' && trial.run <= runs)
                passes++;
        }
        counter.endScenario();
        made += trials.length;
        if (passes === runs)
            passing++;
    }
    return {
        ...counter.rate(),
        runs,
        scenarios: records.length,
        passing,
        pass_k: (0,rates/* passK */.Xp)(records.map(({ trials }) => (0,tally/* tallyOf */.sv)(trials)), runs),
        ...(0,rates/* evaluatorMetrics */.h9)(records, runs),
        ...latencyOf(planned, runs),
        ...spendingOf(records, runs),
        agent_errors: (0,tally/* countOf */.pq)(planned, tally/* isAgentError */.Gy),
        unmeasured: (0,tally/* countOf */.pq)(planned, ({ outcome }) => outcome === 'unmeasured'),
        retries,
        extra_trials: made - planned.length,
    };
}


/***/ }),

/***/ 41430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RO: () => (/* binding */ RateCounter),
/* harmony export */   Xp: () => (/* binding */ passK),
/* harmony export */   h9: () => (/* binding */ evaluatorMetrics),
/* harmony export */   jg: () => (/* binding */ spreadOf)
/* harmony export */ });
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88597);

/** The highest value minus the lowest. Null with fewer than two. */
function spreadOf(values) {
    return values.length < 2 ? null : (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .tidy */ .DZ)(Math.max(...values) - Math.min(...values));
}
/** Gathers one metric's outcomes, a scenario at a time. */
class RateCounter {
    scenarios = 0;
    #sumOfRates = 0;
    #own = { passes: 0, trials: 0 };
    #runs;
    constructor(runs) {
        this.#runs = Array.from({ length: runs }, () => ({ passes: 0, trials: 0 }));
    }
    add(run, outcome) {
        if (outcome === 'unmeasured')
            return;
        const passes = outcome === 'passed' ? 1 : 0;
        this.#own.passes += passes;
        this.#own.trials++;
        const tally = this.#runs[run - 1];
        if (!tally)
            return;
        tally.passes += passes;
        tally.trials++;
    }
    endScenario() {
        if (this.#own.trials === 0)
            return;
        this.scenarios++;
        this.#sumOfRates += this.#own.passes / this.#own.trials;
        this.#own = { passes: 0, trials: 0 };
    }
    rate() {
        const run_rates = this.#runs.flatMap(({ passes, trials }) => (trials > 0 ? [passes / trials] : []));
        const pass_rate = this.scenarios > 0 ? (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .tidy */ .DZ)(this.#sumOfRates / this.scenarios) : null;
        return { pass_rate, run_rates, noise_floor: spreadOf(run_rates) };
    }
}
/** The chance that k trials of a scenario all pass, averaged over the scenarios that have k, for each k up to `runs`. */
function passK(tallies, runs) {
    const sums = Array.from({ length: runs }, () => ({ chance: 0, scenarios: 0 }));
    for (const { passes, trials } of tallies) {
        for (let k = 0, chance = 1; k < Math.min(runs, trials); k++) {
            const sum = sums[k];
            chance *= Math.max(0, passes - k) / (trials - k);
            sum.chance += chance;
            sum.scenarios++;
        }
    }
    const measured = sums.filter(({ scenarios }) => scenarios > 0);
    return Object.fromEntries(measured.map(({ chance, scenarios }, k) => [k + 1, (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .tidy */ .DZ)(chance / scenarios)]));
}
/** Each evaluator's pass rate over the trials that it scored, and the judge's average score. */
function evaluatorMetrics(records, runs) {
    const gathered = new Map();
    const judged = { sum: 0, values: 0 };
    const add = ({ evaluator, outcome, value, trend, judge }, run) => {
        const own = gathered.get(evaluator) ?? {
            by: 'code',
            trend: true,
            counter: new RateCounter(runs),
            sum: 0,
            values: 0,
        };
        gathered.set(evaluator, own);
        own.counter.add(run, outcome);
        if (judge)
            own.by = 'judge';
        if (!trend)
            own.trend = false;
        if (value === undefined)
            return;
        for (const mean of judge ? [own, judged] : [own]) {
            mean.sum += value;
            mean.values++;
        }
    };
    for (const { trials } of records) {
        for (const trial of trials)
            if ((0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .isPlanned */ .H9)(trial))
                for (const score of trial.scores)
                    add(score, trial.run);
        for (const { counter } of gathered.values())
            counter.endScenario();
    }
    const meanOf = ({ sum, values }) => (values > 0 ? (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .tidy */ .DZ)(sum / values) : null);
    const evaluators = [...gathered].map(([name, own]) => {
        const { by, trend, counter } = own;
        return { name, by, trend, scenarios: counter.scenarios, mean: meanOf(own), ...counter.rate() };
    });
    return { evaluators, judge_score: meanOf(judged) };
}


/***/ }),

/***/ 23517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ isWeak),
/* harmony export */   Gd: () => (/* binding */ steadyAt),
/* harmony export */   JD: () => (/* binding */ confirmationFor),
/* harmony export */   Oh: () => (/* binding */ failingAt)
/* harmony export */ });
/* unused harmony export riskOf */
/* harmony import */ var _stats_binomial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86562);

/** Re-runs before anything is confirmed, so that a bad moment cannot do it. */
const FEWEST_RERUNS = 12;
/** Re-runs that may be spent on allowing for a few passes. A straight confirmation has no cap. */
const USUAL_RERUNS = 48;
const MOST_RERUN_PASSES = 12;
/** The most passes with which planned trials count as failing: one of three. */
const failingAt = (trials) => Math.floor(trials / 3);
/** The fewest passes with which a baseline counts as steady: 80%. */
const steadyAt = (trials) => Math.ceil((trials * 4) / 5);
/** It mostly fails on both sides. Only a scenario of this kind can fake a break, by a lucky baseline. */
const isWeak = (before, now) => now.passes <= failingAt(now.trials) && before.passes <= before.trials >> 1 && before.passes + now.passes > 0;
/** The pass chances over which the worst case is sought, evenly spaced in log odds. */
const CHANCES = Array.from({ length: 161 }, (_, i) => 1 / (1 + Math.exp(11 - i / 10)));
const known = new Map();
/** The most lenient confirmation that an unchanged scenario meets with a chance of at most `limit`. */
function confirmationFor(before, planned, limit) {
    const key = `${before.passes} ${before.trials} ${planned} ${limit}`;
    const confirmation = known.get(key) ?? design(before, planned, limit);
    known.set(key, confirmation);
    return confirmation;
}
function design(before, planned, limit) {
    // Each count of baseline passes that makes a suspect has a confirmation of its own, and they share the limit.
    const share = limit / (before.trials - steadyAt(before.trials) + 1);
    const risk = riskOf(before, planned);
    const straight = smallest(planned + FEWEST_RERUNS, (n) => risk({ straight: n, passes: 0, trials: n }) <= share / 2);
    const most = planned + USUAL_RERUNS;
    const fits = (passes, trials) => risk({ straight, passes, trials }) <= share;
    const tooMany = smallest(1, (passes) => passes > failingAt(planned) + MOST_RERUN_PASSES || !fits(passes, most));
    const passes = tooMany - 1;
    const trials = smallest(planned + FEWEST_RERUNS, (n) => fits(passes, n));
    return { straight: Math.min(straight, trials), passes, trials };
}
/**
 * The worst case, over every pass chance `q`, of the chance that an unchanged scenario has these baseline passes and is
 * confirmed, divided by the chance that it is weak. Summed over a suite, the divisors cancel the count of weak ones.
 */
function riskOf(before, planned) {
    const failing = failingAt(planned);
    const odds = CHANCES.map((q) => {
        const mostlyFails = (0,_stats_binomial_js__WEBPACK_IMPORTED_MODULE_0__/* .binomialAtMost */ .Q4)(failing, planned, q) * (0,_stats_binomial_js__WEBPACK_IMPORTED_MODULE_0__/* .binomialAtMost */ .Q4)(before.trials >> 1, before.trials, q);
        const weak = mostlyFails - (1 - q) ** (before.trials + planned);
        return weak > 0 ? (0,_stats_binomial_js__WEBPACK_IMPORTED_MODULE_0__/* .binomial */ .QV)(before.passes, before.trials, q) / weak : 0;
    });
    return ({ straight, passes, trials }) => {
        let worst = 0;
        for (const [i, q] of CHANCES.entries()) {
            const weight = odds[i];
            if (weight <= worst)
                continue;
            let chance = straight < trials ? (1 - q) ** straight * (1 - (0,_stats_binomial_js__WEBPACK_IMPORTED_MODULE_0__/* .binomialAtMost */ .Q4)(passes, trials - straight, q)) : 0;
            for (let first = 0; first <= Math.min(failing, passes); first++) {
                chance += (0,_stats_binomial_js__WEBPACK_IMPORTED_MODULE_0__/* .binomial */ .QV)(first, planned, q) * (0,_stats_binomial_js__WEBPACK_IMPORTED_MODULE_0__/* .binomialAtMost */ .Q4)(passes - first, trials - planned, q);
            }
            worst = Math.max(worst, weight * chance);
        }
        return worst;
    };
}
/** The first whole number from `start` at which `holds`, which stays true once it is. */
function smallest(start, holds) {
    let [low, high] = [start - 1, start];
    for (let step = 1; !holds(high); step *= 2)
        [low, high] = [high, high + step];
    while (high - low > 1) {
        const middle = Math.floor((low + high) / 2);
        if (holds(middle))
            high = middle;
        else
            low = middle;
    }
    return high;
}


/***/ }),

/***/ 70863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ applyRule)
});

// EXTERNAL MODULE: ./src/gate/tally.ts
var tally = __webpack_require__(88597);
;// CONCATENATED MODULE: ./src/gate/rule/agent-errors.ts

/** Enough for the middle one to outvote a run that the same burst reached. */
const FRESH_RUNS = 3;
const isFresh = ({ reason }) => reason === 'agent-errors';
/** The fresh runs that tell a burst of errors from an agent that now errs. */
function wantedFreshRuns(pairs) {
    return pairs.flatMap(({ record }) => {
        const count = FRESH_RUNS - (0,tally/* countOf */.pq)(record.trials, isFresh);
        return count > 0 ? [{ record, side: 'candidate', reason: 'agent-errors', count }] : [];
    });
}
/**
 * Whether most fresh runs kept at least half of the rise in errors over the baseline. Undefined where most of them
 * could not be measured.
 */
function errorsPersist(pairs) {
    const errorRate = (side, picks) => {
        const trials = pairs.flatMap((pair) => pair[side].trials.filter((t) => picks(t) && t.outcome !== 'unmeasured'));
        return trials.length * 2 < pairs.length ? undefined : (0,tally/* countOf */.pq)(trials, tally/* isAgentError */.Gy) / trials.length;
    };
    const wasTested = (trial) => (0,tally/* isPlanned */.H9)(trial) || trial.reason === 'second-look';
    const [usual = 0, seen = 0] = [errorRate('baseline', wasTested), errorRate('record', wasTested)];
    const fresh = Array.from({ length: FRESH_RUNS }, (_, i) => errorRate('record', (t) => isFresh(t) && t.run === i + 1));
    const most = (test) => (0,tally/* countOf */.pq)(fresh, (rate) => rate !== undefined && test(rate)) * 2 > FRESH_RUNS;
    const midway = (usual + seen) / 2;
    if (most((rate) => rate >= midway))
        return true;
    return most((rate) => rate < midway) ? false : undefined;
}

// EXTERNAL MODULE: ./src/gate/rule/suite-test.ts + 1 modules
var suite_test = __webpack_require__(34046);
// EXTERNAL MODULE: ./src/gate/rule/terms.ts
var rule_terms = __webpack_require__(48373);
;// CONCATENATED MODULE: ./src/gate/rule/looks.ts



/** Tests the suite, and again with more runs for as long as the evidence is neither weak nor overwhelming. */
function lookAt(pairs, terms, errors) {
    const { budget, runs } = terms;
    for (let index = 0;; index++) {
        const p = pAtLook(pairs, index, runs, errors);
        const dropped = p <= limitAt(index, budget);
        const again = rule_terms/* LOOK_AGAIN */.hs[index];
        if (dropped || again === undefined || p > Math.max(again, (0,rule_terms/* lastLimit */.am)(budget)))
            return { index, p, dropped, wanted: [] };
        const wanted = missingTrials(pairs, (index + 1) * runs, terms);
        const unsettled = { index, p, dropped: p <= (0,rule_terms/* lastLimit */.am)(budget), wanted };
        if (wanted.length > 0)
            return unsettled;
        if (isLost(pairs, index * runs, runs))
            return { ...unsettled, lost: true };
    }
}
const limitAt = (index, budget) => budget * rule_terms/* SHARES */.ZG.looks[index];
function pAtLook(pairs, index, runs, errors) {
    if (index === 0 && errors === 'count') {
        return (0,suite_test/* suiteP */.x)(pairs.map(({ before, now }) => ({ before, now, extraBefore: 0, extraNow: 0 })));
    }
    const counts = (trial) => errors === 'count' || !(0,tally/* isAgentError */.Gy)(trial);
    const isExtra = (trial) => trial.reason === 'second-look' && trial.run <= index * runs && counts(trial);
    const isSeen = (trial) => ((0,tally/* isPlanned */.H9)(trial) ? counts(trial) : isExtra(trial));
    const rowOf = ({ record, baseline }) => ({
        before: (0,tally/* tallyOf */.sv)(baseline.trials, isSeen),
        now: (0,tally/* tallyOf */.sv)(record.trials, isSeen),
        extraBefore: (0,tally/* tallyOf */.sv)(baseline.trials, isExtra).trials,
        extraNow: (0,tally/* tallyOf */.sv)(record.trials, isExtra).trials,
    });
    return (0,suite_test/* suiteP */.x)(pairs.map(rowOf));
}
/** What brings each scenario to `due` trials beyond its planned ones. */
function missingTrials(pairs, due, { live }) {
    const requests = [];
    const ask = (record, side) => {
        const count = due - (0,tally/* countOf */.pq)(record.trials, ({ reason }) => reason === 'second-look');
        if (count > 0)
            requests.push({ record, side, reason: 'second-look', count });
    };
    for (const { record, baseline } of pairs) {
        ask(record, 'candidate');
        if (live)
            ask(baseline, 'baseline');
    }
    return requests;
}
function isLost(pairs, after, runs) {
    const inLook = ({ reason, run }) => reason === 'second-look' && run > after && run <= after + runs;
    const measured = pairs.reduce((sum, { record }) => sum + (0,tally/* tallyOf */.sv)(record.trials, inLook).trials, 0);
    return measured * 2 < pairs.length * runs;
}

// EXTERNAL MODULE: ./src/gate/rule/suspects.ts
var rule_suspects = __webpack_require__(35574);
;// CONCATENATED MODULE: ./src/gate/rule/rule.ts





/** Once the suite has dropped, re-runs only name examples, so only this many suspects get them. */
const EXAMPLES = 50;
function applyRule(all, terms) {
    // A scenario that never passed on either side has nothing to lose.
    const pairs = all.filter(({ before, now }) => before.passes + now.passes > 0);
    const { look, errors } = testSuite(pairs, terms);
    const suspects = (0,rule_suspects/* suspectsAmong */.D)(pairs, terms);
    const fall = ({ pair }) => (0,tally/* rateOf */.MK)(pair.before) - (0,tally/* rateOf */.MK)(pair.now);
    const fewWillDo = errors === 'open' || (look.dropped && look.wanted.length === 0);
    const pursued = fewWillDo ? suspects.toSorted((a, b) => fall(b) - fall(a)).slice(0, EXAMPLES) : suspects;
    // Suspects go first: they cost little, and one that is confirmed spares a run of the whole suite.
    let wanted = pursued.flatMap((suspect) => suspect.wanted);
    if (wanted.length === 0 && !suspects.some(({ state }) => state === 'confirmed')) {
        wanted = errors === 'open' ? wantedFreshRuns(pairs) : look.wanted;
        if (wanted.length === 0 && !look.dropped && pairs.length > 0)
            wanted = lastChances(all, terms);
    }
    return { look, errors, suspects, wanted };
}
/** A run in which nothing passes fails, which a small suite that seldom passes would do by luck. */
function lastChances(all, terms) {
    if (all.some(({ record }) => record.trials.some(({ outcome }) => outcome === 'passed')))
        return [];
    return missingTrials(all, rule_terms/* LOOK_AGAIN */.hs.length * terms.runs, { ...terms, live: false });
}
function testSuite(pairs, terms) {
    const look = lookAt(pairs, terms, 'count');
    if (!look.dropped || !pairs.some(({ record }) => record.trials.some(tally/* isAgentError */.Gy)))
        return { look };
    const unsettled = look.wanted.length > 0 || look.lost;
    const limit = unsettled ? (0,rule_terms/* lastLimit */.am)(terms.budget) : limitAt(look.index, terms.budget);
    if (pAtLook(pairs, look.index, terms.runs, 'leave-out') <= limit)
        return { look };
    const persist = wantedFreshRuns(pairs).length > 0 ? undefined : errorsPersist(pairs);
    if (persist === undefined)
        return { look: { ...look, dropped: false }, errors: 'open' };
    return persist ? { look, errors: 'persist' } : { look: lookAt(pairs, terms, 'leave-out'), errors: 'burst' };
}


/***/ }),

/***/ 34046:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ suiteP),
  m: () => (/* binding */ weightOf)
});

// EXTERNAL MODULE: ./src/gate/stats/binomial.ts
var binomial = __webpack_require__(86562);
// EXTERNAL MODULE: ./src/gate/stats/normal.ts
var normal = __webpack_require__(76652);
;// CONCATENATED MODULE: ./src/gate/stats/sum-tail.ts

/** Multiplications that an exact answer may take: about a millisecond's worth. */
const EXACT_WORK = 600_000;
/** The chance that the terms add up to `total` or more. */
function sumTail(terms, total) {
    if (total <= 0)
        return 1;
    const unit = terms.reduce((divisor, { step }) => gcd(divisor, step), 0);
    const scaled = terms.map((term) => ({ ...term, step: term.step / unit }));
    let [span, cells] = [0, 0];
    for (const { chances, step, copies } of scaled) {
        span += (chances.length - 1) * step * copies;
        cells += chances.length * copies;
    }
    return (span * cells) / 2 <= EXACT_WORK ? convolved(scaled, span, total / unit) : approximated(scaled, total / unit);
}
function gcd(a, b) {
    return b === 0 ? a : gcd(b, a % b);
}
function convolved(terms, span, total) {
    let [law, next] = [new Float64Array(span + 1), new Float64Array(span + 1)];
    law[0] = 1;
    let top = 0;
    for (const { chances, step, copies } of terms) {
        const reach = (chances.length - 1) * step;
        for (let copy = 0; copy < copies; copy++) {
            next.fill(0, 0, top + reach + 1);
            for (let i = 0; i < chances.length; i++) {
                const chance = chances[i];
                for (let from = 0, to = i * step; from <= top; from++, to++) {
                    next[to] = next[to] + chance * law[from];
                }
            }
            [law, next] = [next, law];
            top += reach;
        }
    }
    return Math.min(1, law.subarray(total).reduce((sum, chance) => sum + chance, 0));
}
/** A normal approximation, corrected for skew, which a deep baseline brings. */
function approximated(terms, total) {
    let [mean, variance, third] = [0, 0, 0];
    for (const { chances, step, copies } of terms) {
        const moment = (about, power) => chances.reduce((sum, chance, i) => sum + chance * (i * step - about) ** power, 0);
        const own = moment(0, 1);
        mean += copies * own;
        variance += copies * moment(own, 2);
        third += copies * moment(own, 3);
    }
    return (0,normal/* normalTail */.WI)(unskewed((total - 0.5 - mean) / Math.sqrt(variance), third / variance ** 1.5));
}
/** The normal z with the same tail as `x` has in a standardised law with this skew (Wilson and Hilferty's cube root). */
function unskewed(x, skew) {
    return Math.abs(skew) < 1e-6 ? x : (6 / skew) * (Math.cbrt(1 + (skew * x) / 2) - 1) + skew / 6;
}

;// CONCATENATED MODULE: ./src/gate/rule/suite-test.ts


/**
 * A failure says more in a scenario that seldom fails. The weight comes from both sides' trials together, so it cannot
 * favour either.
 */
function weightOf(passes, trials) {
    return Math.round(Math.min(8, 2 / Math.sqrt(1 - passes / trials)));
}
/**
 * The exact one-sided p-value of the baseline's weighted lead. If nothing changed, each scenario's passes could as well
 * have fallen on any of its trials.
 */
function suiteP(rows) {
    const terms = new Map();
    let total = 0;
    for (const row of rows) {
        const { before, now } = row;
        const [passes, trials] = [before.passes + now.passes, before.trials + now.trials];
        const fewest = Math.max(0, passes - now.trials);
        if (fewest === Math.min(passes, before.trials))
            continue;
        const key = (((passes * 1024 + before.trials) * 1024 + now.trials) * 1024 + row.extraBefore) * 1024 + row.extraNow;
        let term = terms.get(key);
        if (!term) {
            term = { chances: sharesOf(passes, row), step: weightOf(passes, trials), copies: 0 };
            terms.set(key, term);
        }
        term.copies++;
        total += term.step * (before.passes - fewest);
    }
    return sumTail([...terms.values()], total);
}
/**
 * The chance of each count of baseline passes, from the fewest possible. It is hypergeometric, less the orders in which
 * no planned trial passes, since the scenario would then not have been run again.
 */
function sharesOf(passes, { before, now, extraBefore, extraNow }) {
    const ways = [];
    for (let own = Math.max(0, passes - now.trials); own <= Math.min(passes, before.trials); own++) {
        const all = (0,binomial/* choose */.Sw)(before.trials, own) * (0,binomial/* choose */.Sw)(now.trials, passes - own);
        ways.push(Math.max(0, all - (0,binomial/* choose */.Sw)(extraBefore, own) * (0,binomial/* choose */.Sw)(extraNow, passes - own)));
    }
    const sum = ways.reduce((a, b) => a + b, 0);
    return ways.map((count) => count / sum);
}


/***/ }),

/***/ 35574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ suspectsAmong),
/* harmony export */   c: () => (/* binding */ FEWEST_BASELINE_RUNS)
/* harmony export */ });
/* harmony import */ var _stats_binomial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86562);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88597);
/* harmony import */ var _confirmation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23517);
/* harmony import */ var _suite_test_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34046);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48373);





/** With fewer trials, a stored baseline cannot show that a scenario was steady. */
const FEWEST_BASELINE_RUNS = 3;
/** Re-runs that may come back unmeasured, or be lost to a burst of errors, before a suspect is given up. */
const MOST_UNMEASURED = 3;
const MOST_LOST = 100;
/** Fresh trials on each side at which a suspect is weighed against a live baseline. The first can only clear it. */
const LIVE_LOOKS = [4, 10, 24];
/** A smaller gap between the two sides' pass rates clears it. */
const LIVE_GAP = 0.4;
const isRerun = ({ reason }) => reason === 'suspect';
/** The scenario test: every suspect, and where its re-runs have got to. */
function suspectsAmong(pairs, { budget, live }) {
    const failing = pairs.filter(({ now }) => now.passes <= (0,_confirmation_js__WEBPACK_IMPORTED_MODULE_0__/* .failingAt */ .Oh)(now.trials));
    const suspects = failing.filter(({ before }) => before.passes >= (0,_confirmation_js__WEBPACK_IMPORTED_MODULE_0__/* .steadyAt */ .Gd)(before.trials) && (live || before.trials >= FEWEST_BASELINE_RUNS));
    const sharers = live ? suspects.length : 1 + (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .countOf */ .pq)(failing, ({ before, now }) => (0,_confirmation_js__WEBPACK_IMPORTED_MODULE_0__/* .isWeak */ .FI)(before, now));
    const limit = (budget * _terms_js__WEBPACK_IMPORTED_MODULE_1__/* .SHARES */ .ZG.scenarios) / sharers;
    return suspects.map((pair) => pursue(pair, limit, live));
}
function pursue(pair, limit, live) {
    const { record, baseline } = pair;
    // Errors that the planned trials did not show are a bad moment, not the failure that is to be confirmed.
    const erred = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .countOf */ .pq)(record.trials, (trial) => (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlanned */ .H9)(trial) && (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentError */ .Gy)(trial)) * 2 > pair.now.trials;
    const counts = (trial) => isRerun(trial) && (erred || !(0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentError */ .Gy)(trial));
    const fresh = { now: (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyOf */ .sv)(record.trials, counts), before: (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyOf */ .sv)(baseline.trials, counts) };
    const step = live
        ? againstLive(fresh.before, fresh.now, limit)
        : againstStored(pair.now, fresh.now, (0,_confirmation_js__WEBPACK_IMPORTED_MODULE_0__/* .confirmationFor */ .JD)(pair.before, pair.now.trials, limit));
    if (typeof step === 'string')
        return { pair, state: step, wanted: [] };
    const reruns = [...record.trials, ...baseline.trials].filter(isRerun);
    const counted = fresh.now.trials + fresh.before.trials;
    const lost = reruns.length - counted;
    const unmeasured = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .countOf */ .pq)(reruns, ({ outcome }) => outcome === 'unmeasured');
    if (lost >= MOST_LOST || unmeasured >= MOST_UNMEASURED + counted)
        return { pair, state: 'open', wanted: [] };
    // Waves grow while trials are being lost, so that a long burst takes few of them.
    const least = !live && lost > counted ? Math.min(lost, 12) : 0;
    const wanted = [
        { record, side: 'candidate', reason: 'suspect', count: Math.max(step.now, least) },
        { record: baseline, side: 'baseline', reason: 'suspect', count: step.before },
    ];
    return { pair, state: 'open', wanted: wanted.filter(({ count }) => count > 0) };
}
function againstStored(planned, fresh, rule) {
    const passes = planned.passes + fresh.passes;
    if (passes > rule.passes)
        return 'cleared';
    const needed = Math.min(rule.trials - rule.passes, passes === 0 ? rule.straight : Infinity);
    const left = needed - (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .failuresOf */ .dJ)(planned) - (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .failuresOf */ .dJ)(fresh);
    if (left <= 0)
        return 'confirmed';
    // Passes come too fast for it to end up confirmed. Stopping here can only spare false alarms.
    if ((0,_stats_binomial_js__WEBPACK_IMPORTED_MODULE_3__/* .binomialAtMost */ .Q4)(fresh.passes - 1, fresh.trials, rule.passes / rule.trials) > 0.95)
        return 'cleared';
    return { before: 0, now: Math.min(left, Math.max(2, passes === 0 ? fresh.trials * 2 : fresh.trials)) };
}
/** Fresh trials alone decide, by Fisher's exact test, so what made it a suspect cannot count twice. */
function againstLive(before, now, limit) {
    const reached = Math.min(now.trials, before.trials);
    const look = LIVE_LOOKS.indexOf(reached);
    const p = (0,_suite_test_js__WEBPACK_IMPORTED_MODULE_4__/* .suiteP */ .x)([{ before, now, extraBefore: 0, extraNow: 0 }]);
    if (look > 0 && p <= limit / (LIVE_LOOKS.length - 1))
        return 'confirmed';
    const due = LIVE_LOOKS.find((trials) => trials > reached);
    if (due === undefined || (look >= 0 && (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .rateOf */ .MK)(before) - (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .rateOf */ .MK)(now) < LIVE_GAP))
        return 'cleared';
    return { before: due - before.trials, now: due - now.trials };
}


/***/ }),

/***/ 48373:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZG: () => (/* binding */ SHARES),
/* harmony export */   am: () => (/* binding */ lastLimit),
/* harmony export */   hs: () => (/* binding */ LOOK_AGAIN)
/* harmony export */ });
/** How the budget is spent. The shares add up to 1, so the budget holds however the tests overlap. */
const SHARES = {
    scenarios: 0.4,
    /** The suite test at each look. */
    looks: [0.02, 0.01, 0.57],
};
/** The suite is run again while its p-value is at most this, after each look but the last. */
const LOOK_AGAIN = [0.09, 0.025];
/** The limit of the last look, which is also that of an earlier one where no more can be run. */
const lastLimit = (budget) => budget * SHARES.looks.at(-1);


/***/ }),

/***/ 39341:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  uQ: () => (/* binding */ isCompared),
  EQ: () => (/* binding */ isGatedByJudge),
  i7: () => (/* binding */ isHeld),
  fK: () => (/* binding */ isQuarantined),
  YP: () => (/* binding */ standingOf)
});

// EXTERNAL MODULE: ./src/result/pairing.ts
var pairing = __webpack_require__(94569);
// EXTERNAL MODULE: ./src/score/evaluators.ts
var evaluators = __webpack_require__(32578);
;// CONCATENATED MODULE: ./src/gate/accept.ts
/**
 * The `gate.accept` entries that count for this suite: those that its baseline lacks, so that each lapses once merged.
 * A live baseline has no settings of its own, so there all of them count.
 */
function acceptancesOf({ name, settings, baseline }) {
    if (baseline.state !== 'used')
        return [];
    const keyOf = ({ id, suite, reason }) => JSON.stringify([id, suite, reason]);
    const merged = new Set(baseline.origin.kind === 'live' ? [] : baseline.settings.gate.accept.map(keyOf));
    return settings.gate.accept.filter((entry) => (entry.suite ?? name) === name && !merged.has(keyOf(entry)));
}

// EXTERNAL MODULE: ./src/gate/tally.ts
var tally = __webpack_require__(88597);
;// CONCATENATED MODULE: ./src/gate/standing.ts




function standingOf(suite, result) {
    const { baseline, settings } = suite;
    const { same, edited, removed } = (0,pairing/* pairScenarios */._)(baseline.state === 'used' ? baseline.scenarios : [], suite.scenarios);
    const accepted = acceptancesOf(suite);
    const acceptedIds = new Set(accepted.map(({ id }) => id));
    const distrust = distrustsJudge(suite);
    const entries = suite.scenarios.map((record) => {
        const { scenario } = record;
        const twin = same.get(record);
        const earlier = twin ?? edited.get(record);
        const isAccepted = acceptedIds.has(scenario.id) && !scenario.must_pass;
        return {
            record,
            baseline: earlier,
            same: twin !== undefined,
            exempt: exemptionOf(record, suite, result) ?? (isAccepted ? 'accepted' : undefined),
            untrusted: distrust && isGatedByJudge(record, suite),
            now: (0,tally/* tallyOf */.sv)(record.trials),
            before: earlier && (0,tally/* tallyOf */.sv)(earlier.trials),
        };
    });
    const waived = acceptedIds.has(undefined);
    const tested = entries
        .filter(isCompared)
        .filter(({ record, exempt, untrusted }) => !waived && !exempt && !untrusted && !record.scenario.must_pass);
    const terms = {
        budget: settings.gate.false_alarm_rate / Math.max(1, result.suite_names.length),
        runs: settings.runs,
        live: baseline.state === 'used' && baseline.origin.kind === 'live',
    };
    return { suite, result, entries, removed, accepted, tested, terms };
}
/** Whether both sides measured it with the same inputs. */
function isCompared(entry) {
    return entry.same && entry.now.trials > 0 && (entry.before?.trials ?? 0) > 0;
}
/** Whether floors, and the rule that something must pass, cover it. An acceptance lapses, so it waives neither. */
const isHeld = ({ exempt }) => exempt === undefined || exempt === 'accepted';
function isQuarantined({ scenario: { quarantine } }, { created_at }) {
    return quarantine !== undefined && created_at.slice(0, 10) <= quarantine.until;
}
function exemptionOf(record, { settings }, result) {
    if (record.scenario.status !== 'approved')
        return 'draft';
    if (isQuarantined(record, result))
        return 'quarantined';
    return (0,evaluators/* isTrendOnly */.ul)(record.scenario, settings) ? 'trend' : undefined;
}
function isGatedByJudge({ scenario }, { settings }) {
    return scenario.evaluators?.some((name) => (0,evaluators/* isJudged */.sL)(name) && !(0,evaluators/* isTrend */.Ud)(name, scenario, settings)) ?? false;
}
/** A judge that was never calibrated has not met the bar either. */
function distrustsJudge({ settings, judge, faults }) {
    const tooPoor = (judge?.calibration?.agreement ?? 0) < (settings.judge?.min_agreement ?? 0);
    return tooPoor || faults.some(({ kind }) => kind === 'judge-changed');
}


/***/ }),

/***/ 86562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Go: () => (/* binding */ binomialLaw),
/* harmony export */   Q4: () => (/* binding */ binomialAtMost),
/* harmony export */   QV: () => (/* binding */ binomial),
/* harmony export */   Sw: () => (/* binding */ choose)
/* harmony export */ });
const logFactorials = [0];
function logFactorial(n) {
    for (let i = logFactorials.length; i <= n; i++)
        logFactorials.push(logFactorials[i - 1] + Math.log(i));
    return logFactorials[n];
}
/** Zero where `k` is outside 0 to `n`. */
function choose(n, k) {
    return k < 0 || k > n ? 0 : Math.exp(logChoose(n, k));
}
function logChoose(n, k) {
    return logFactorial(n) - logFactorial(k) - logFactorial(n - k);
}
/** The chance of exactly `k` passes in `n` trials that each pass with chance `q`. */
function binomial(k, n, q) {
    if (k < 0 || k > n)
        return 0;
    if (q <= 0 || q >= 1)
        return k === (q <= 0 ? 0 : n) ? 1 : 0;
    return Math.exp(logChoose(n, k) + k * Math.log(q) + (n - k) * Math.log1p(-q));
}
/** The chance of at most `k` passes. */
function binomialAtMost(k, n, q) {
    if (k >= n)
        return 1;
    let sum = 0;
    for (let passes = 0; passes <= k; passes++)
        sum += binomial(passes, n, q);
    return Math.min(1, sum);
}
/** The chance of each count of passes, from 0 to `n`. */
function binomialLaw(n, q) {
    const law = new Float64Array(n + 1);
    // Outwards from the likeliest count, where nothing underflows.
    const mode = Math.round(n * q);
    const odds = q / (1 - q);
    law[mode] = binomial(mode, n, q);
    for (let k = mode; k < n; k++)
        law[k + 1] = (law[k] * odds * (n - k)) / (k + 1);
    for (let k = mode; k > 0; k--)
        law[k - 1] = (law[k] * k) / (odds * (n - k + 1));
    return law;
}


/***/ }),

/***/ 76652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WI: () => (/* binding */ normalTail),
/* harmony export */   z2: () => (/* binding */ normalCutoff),
/* harmony export */   zS: () => (/* binding */ Z95)
/* harmony export */ });
/** The z of a two-sided 95% interval. */
const Z95 = 1.959963984540054;
/** The chance that a standard normal value exceeds `z`. */
function normalTail(z) {
    if (z < 0)
        return 1 - normalTail(-z);
    const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
    if (z > 3) {
        // Laplace's continued fraction keeps its relative accuracy far out, where the series cancels.
        let fraction = z;
        for (let depth = 40; depth > 0; depth--)
            fraction = z + depth / fraction;
        return density / fraction;
    }
    let sum = 0;
    for (let term = z, odd = 3; term > 1e-16; term *= (z * z) / odd, odd += 2)
        sum += term;
    return 0.5 - density * sum;
}
/** The z that a standard normal value exceeds with this chance. */
function normalCutoff(chance) {
    let [low, high] = [-10, 10];
    while (high - low > 1e-7) {
        const middle = (low + high) / 2;
        if (normalTail(middle) > chance)
            low = middle;
        else
            high = middle;
    }
    return low;
}


/***/ }),

/***/ 88597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ tidy),
/* harmony export */   Gy: () => (/* binding */ isAgentError),
/* harmony export */   H9: () => (/* binding */ isPlanned),
/* harmony export */   MK: () => (/* binding */ rateOf),
/* harmony export */   WC: () => (/* binding */ tooManyShort),
/* harmony export */   dJ: () => (/* binding */ failuresOf),
/* harmony export */   mX: () => (/* binding */ meanRate),
/* harmony export */   pq: () => (/* binding */ countOf),
/* harmony export */   sv: () => (/* binding */ tallyOf),
/* harmony export */   tQ: () => (/* binding */ isShort)
/* harmony export */ });
const isPlanned = ({ reason }) => reason === 'planned';
const isAgentError = ({ outcome }) => outcome === 'agent-error';
/** The measured trials among those that `counts` picks. An agent error is a failure. */
function tallyOf(trials, counts = isPlanned) {
    const tally = { passes: 0, trials: 0 };
    for (const trial of trials) {
        if (trial.outcome === 'unmeasured' || !counts(trial))
            continue;
        tally.trials++;
        if (trial.outcome === 'passed')
            tally.passes++;
    }
    return tally;
}
function countOf(items, counts) {
    let count = 0;
    for (const item of items)
        if (counts(item))
            count++;
    return count;
}
const rateOf = ({ passes, trials }) => passes / trials;
const failuresOf = ({ passes, trials }) => trials - passes;
/** The mean of the measured scenarios' own rates, so that each counts once. */
function meanRate(tallies) {
    const measured = tallies.filter(({ trials }) => trials > 0);
    return measured.length > 0 ? tidy(measured.reduce((sum, tally) => sum + rateOf(tally), 0) / measured.length) : null;
}
/** Without the rounding error of a long sum, which would put a rate of exactly 0.9 under a floor of 0.9. */
function tidy(value) {
    return Math.round(value * 1e10) / 1e10;
}
const isShort = ({ trials }, runs) => trials < runs;
const tooManyShort = (short, all) => short * 100 > all;


/***/ }),

/***/ 35864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ trendPoint)
/* harmony export */ });
/* harmony import */ var _metrics_metrics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56877);

/** What later reports remember of a baseline. */
function trendPoint({ created_at, commit }, suite) {
    const { pass_rate, noise_floor, latency_ms, cost_usd } = (0,_metrics_metrics_js__WEBPACK_IMPORTED_MODULE_0__/* .metricsOf */ .P)(suite.scenarios, suite.settings.runs);
    return {
        created_at,
        commit,
        pass_rate: pass_rate ?? 0,
        noise_floor,
        p95_ms: latency_ms?.p95 ?? null,
        cost_usd: cost_usd.agent,
        dataset_hash: suite.dataset.hash,
        judge_model: suite.judge?.answered_by[0] ?? suite.judge?.model,
    };
}


/***/ }),

/***/ 75450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ baselinesOf),
/* harmony export */   I: () => (/* binding */ lookupIn)
/* harmony export */ });
/** One result for each suite of a baseline run that is fit to be saved. */
function baselinesOf(result) {
    if (result.purpose !== 'baseline' || result.shard || result.only || result.faults.length > 0)
        return [];
    return result.suites
        .filter((suite) => suite.faults.length === 0)
        .map((suite) => ({ ...result, partial: undefined, suites: [suite] }));
}
/** Finds a suite's baseline in a result: by name, else by its inputs, so that a renamed suite keeps its baseline. */
function lookupIn(result, seeker, origin = {}) {
    const suite = result.suites.find(({ name }) => name === seeker.name) ?? renamedFrom(result, seeker);
    const why = whyUnusable(result, suite);
    if (why)
        return { state: 'unusable', why, remedy: 'Record the baseline again.' };
    if (!suite)
        return { state: 'none', why: `The baseline has no suite like \`${seeker.name}\`.` };
    const { id, created_at, commit, branch } = result;
    return {
        state: 'found',
        result,
        suite,
        origin: { kind: 'file', result_id: id, created_at, commit, branch, ...origin },
    };
}
function renamedFrom({ suites }, { scenarios, siblings = [] }) {
    if (suites.length === 1 && siblings.length === 0)
        return suites[0];
    const inputs = new Set(scenarios.map(({ hashes }) => hashes.input));
    return suites
        .filter(({ name }) => !siblings.includes(name))
        .map((suite) => ({ suite, shared: suite.scenarios.filter(({ hashes }) => inputs.has(hashes.input)).length }))
        .filter(({ shared }) => shared > 0)
        .sort((a, b) => b.shared - a.shared)[0]?.suite;
}
function whyUnusable(result, suite) {
    if (result.shard)
        return 'The baseline is one shard of a run, not a whole one.';
    const [fault] = [...result.faults, ...(suite?.faults ?? [])];
    if (fault)
        return `The baseline is a partial or unmeasured run: ${fault.message}`;
    return result.suites.length === 0 ? 'The baseline holds no suite.' : undefined;
}


/***/ }),

/***/ 94569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ pairScenarios)
/* harmony export */ });
/** Matches scenarios by id and inputs, then by inputs alone (a rename), then by id alone (an edit). */
function pairScenarios(baseline, candidate) {
    const pairing = { same: new Map(), edited: new Map(), removed: [] };
    // Most scenarios stand where they stood, and need no search.
    let unpaired = candidate.filter((entry, index) => {
        const twin = baseline[index];
        if (twin?.scenario.id !== entry.scenario.id || twin.hashes.input !== entry.hashes.input)
            return true;
        pairing.same.set(entry, twin);
        return false;
    });
    const free = new Set(baseline.filter((_, index) => !pairing.same.has(candidate[index])));
    const pairBy = (keyOf, pairs) => {
        const byKey = new Map();
        for (const entry of [...free].reverse()) {
            const key = keyOf(entry);
            if (!byKey.get(key)?.push(entry))
                byKey.set(key, [entry]);
        }
        unpaired = unpaired.filter((entry) => {
            const twin = byKey.get(keyOf(entry))?.pop();
            if (!twin)
                return true;
            free.delete(twin);
            pairs.set(entry, twin);
            return false;
        });
    };
    pairBy((entry) => `${entry.hashes.input} ${entry.scenario.id}`, pairing.same);
    pairBy((entry) => entry.hashes.input, pairing.same);
    pairBy((entry) => entry.scenario.id, pairing.edited);
    return { ...pairing, removed: [...free] };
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


/***/ })

};
