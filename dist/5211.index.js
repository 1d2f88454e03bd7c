export const id = 5211;
export const ids = [5211];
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

/***/ 59941:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ limitsOf),
/* harmony export */   N3: () => (/* binding */ checkBudgets),
/* harmony export */   Ri: () => (/* binding */ movementOf),
/* harmony export */   Z7: () => (/* binding */ hasLikeConcurrency),
/* harmony export */   bH: () => (/* binding */ BUDGET_KEYS),
/* harmony export */   sF: () => (/* binding */ MEASURES)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);

const latency = (rank) => ({
    label: `${rank} latency`,
    format: _base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0,
    read: ({ latency_ms, latency_noise_ms }) => ({ value: latency_ms?.[rank], noise: latency_noise_ms?.[rank] }),
    isLatency: true,
});
const MEASURES = {
    p50_ms: latency('p50'),
    p90_ms: latency('p90'),
    p95_ms: latency('p95'),
    p99_ms: latency('p99'),
    cost_usd: {
        label: 'The cost of a run',
        format: _base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9,
        read: ({ cost_usd }) => ({ value: cost_usd.agent, noise: cost_usd.noise }),
        remedy: 'Have the agent report `cost_usd` in every reply, or set `prices`.',
    },
    tokens: {
        label: 'The token use of a run',
        format: (tokens) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(Math.round(tokens), 'token'),
        read: ({ tokens }) => ({ value: tokens && tokens.input + tokens.output, noise: tokens?.noise }),
        remedy: 'Have the agent report `usage` in every reply.',
    },
};
const BUDGET_KEYS = Object.keys(MEASURES);
/** The tightest limit of each kind, and infinity where there is none. `rise` is a fraction of the baseline's value. */
function limitsOf(budget = []) {
    const limits = [budget].flat();
    return {
        most: Math.min(...limits.filter((limit) => typeof limit === 'number')),
        rise: Math.min(...limits.flatMap((limit) => (typeof limit === 'string' ? [Number.parseFloat(limit) / 100] : []))),
    };
}
/** A measure on both sides. `noise` adds up their spreads between runs. Undefined where either side is unknown. */
function movementOf({ read }, sides) {
    const [before, now] = [read(sides.before), read(sides.now)];
    if (before.value == null || now.value == null)
        return undefined;
    const noise = before.noise == null || now.noise == null ? undefined : before.noise + now.noise;
    return { before: before.value, now: now.value, noise };
}
/** More requests in flight make each one slower, whatever the agent. */
function hasLikeConcurrency({ settings, baseline }) {
    return baseline.state === 'used' && baseline.settings.concurrency === settings.concurrency;
}
function checkBudgets(standing, metrics, comparison, found) {
    const { suite, accepted } = standing;
    for (const key of BUDGET_KEYS) {
        const { most, rise } = limitsOf(suite.settings.budgets[key]);
        if (most === Infinity && rise === Infinity)
            continue;
        const measure = MEASURES[key];
        const { label, format, remedy } = measure;
        const say = (list, message, remedy) => found[list].push({ kind: 'budget', message, remedy });
        const { value } = measure.read(metrics);
        if (value == null) {
            say('doubts', `${label} is unknown, so \`budgets.${key}\` cannot be checked.`, remedy);
            continue;
        }
        if (value > most)
            say('blockers', `${label} is ${format(value)}, over its budget of ${format(most)}.`);
        if (rise === Infinity || !comparison)
            continue;
        const moved = movementOf(measure, comparison);
        if (!moved || (measure.isLatency && !hasLikeConcurrency(suite))) {
            const why = moved ? 'ran at another `concurrency`' : 'does not have it';
            say('notes', `${label} was not held to +${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(rise)}, because the baseline ${why}.`);
            continue;
        }
        const excess = moved.now - moved.before * (1 + rise);
        if (excess <= moved.now * 1e-9)
            continue;
        const over = `${label} went from ${format(moved.before)} to ${format(moved.now)}, over its budget of +${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(rise)}`;
        if (accepted.some(({ id }) => id === undefined))
            say('notes', `${over}, which is accepted.`);
        else if (moved.noise === undefined)
            say('doubts', `${over}, but one run shows no noise to weigh that against.`, 'Set `runs` to 3.');
        else if (excess > moved.noise)
            say('blockers', `${over}.`);
        else
            say('notes', `${over}, but by less than the noise between runs (${format(moved.noise)}).`);
    }
}


/***/ }),

/***/ 86900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide)
});

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/gate/budgets.ts
var gate_budgets = __webpack_require__(59941);
// EXTERNAL MODULE: ./src/gate/words.ts
var gate_words = __webpack_require__(3178);
;// CONCATENATED MODULE: ./src/gate/answer.ts



/** A possible drop larger than this, or than `gate.detect`, is no assurance. */
const WIDEST_USEFUL_BOUND = 0.15;
/** Whether a swap of models or prompts is safe, and what it buys. */
function answerOf(sides, settled, suite) {
    const latency = (0,gate_budgets/* hasLikeConcurrency */.Z7)(suite) ? latencyChange(sides) : undefined;
    const trade = [amountChange(sides), latency].filter((part) => part !== undefined);
    return [qualityOf(sides, settled, suite), ...trade].join(', ');
}
function qualityOf({ change, interval: [low, high], before, now }, settled, suite) {
    if (settled.dropped)
        return change < 0 ? `Worse by ${(0,gate_words/* points */.WR)(change)}` : 'Worse on scenarios that had been steady';
    if (settled.broken > 0)
        return `Worse on ${(0,base_text/* count */.U9)(settled.broken, 'scenario')}`;
    if (settled.doubted)
        return 'Cannot tell yet: not everything was measured';
    if (before.noise_floor === null || now.noise_floor === null)
        return 'Cannot tell yet: one run shows no noise';
    if (low > 0)
        return `Better by ${(0,gate_words/* points */.WR)(change)}`;
    const bound = (0,gate_words/* roundUp */.yd)(-low);
    const { detect } = suite.settings.gate;
    const isUseful = bound <= (detect === undefined ? WIDEST_USEFUL_BOUND : detect / 100);
    if (high < 0 && settled.accepted)
        return `Worse by ${(0,gate_words/* points */.WR)(change)}, with an accepted regression`;
    if (high < 0)
        return `Cannot tell yet: it looks ${(0,gate_words/* points */.WR)(change)} worse, which is not confirmed`;
    return isUseful ? `No worse than ${(0,gate_words/* points */.WR)(bound)}` : `Cannot tell yet: it may be up to ${(0,gate_words/* points */.WR)(bound)} worse`;
}
/** Undefined where unknown, and zero where it is within the noise. */
function differenceIn(measure, sides) {
    const moved = (0,gate_budgets/* movementOf */.Ri)(measure, sides);
    if (!moved)
        return undefined;
    const by = Math.abs(moved.now - moved.before) > (moved.noise ?? 0) ? moved.now - moved.before : 0;
    return { by, share: by === 0 ? 0 : by / moved.before };
}
function amountChange(sides) {
    const cost = differenceIn(gate_budgets/* MEASURES */.sF.cost_usd, sides);
    const difference = cost ?? differenceIn(gate_budgets/* MEASURES */.sF.tokens, sides);
    if (!difference)
        return undefined;
    const what = cost ? 'cost' : 'token use';
    const size = Math.round(Math.abs(difference.share) * 100);
    if (size === 0)
        return `at about the same ${what}`;
    return `at ${Number.isFinite(size) ? `${size}% ` : ''}${difference.by < 0 ? 'lower' : 'higher'} ${what}`;
}
function latencyChange(sides) {
    const difference = differenceIn(gate_budgets/* MEASURES */.sF.p95_ms, sides);
    if (!difference)
        return undefined;
    const { by } = difference;
    return Math.abs(by) < 1 ? 'p95 about the same' : `p95 ${(0,base_text/* duration */.p0)(Math.abs(by))} ${by < 0 ? 'faster' : 'slower'}`;
}

// EXTERNAL MODULE: ./src/gate/interval.ts
var interval = __webpack_require__(74186);
// EXTERNAL MODULE: ./src/gate/metrics/metrics.ts + 2 modules
var metrics_metrics = __webpack_require__(56877);
// EXTERNAL MODULE: ./src/gate/tally.ts
var tally = __webpack_require__(88597);
;// CONCATENATED MODULE: ./src/gate/metrics/pairwise.ts

const CREDIT = { candidate: 1, tie: 0.5, baseline: 0 };
/** Fewer pairs than this cannot tell length from quality. */
const FEWEST_FOR_A_FIT = 10;
/** Keeps the fit finite where length, or one side, wins every pair. */
const RIDGE = 0.05;
/** A tie counts as half a win. */
function pairwiseOf(preferences) {
    if (preferences.length === 0)
        return undefined;
    const counted = preferences.flatMap(({ winner, lengths }) => {
        const credit = CREDIT[winner];
        return credit === undefined ? [] : [{ credit, longer: Math.log((lengths.candidate + 1) / (lengths.baseline + 1)) }];
    });
    const won = (credit) => (0,tally/* countOf */.pq)(counted, (pair) => pair.credit === credit);
    const [wins, ties, losses] = [won(1), won(0.5), won(0)];
    return {
        wins,
        losses,
        ties,
        uncounted: preferences.length - counted.length,
        win_rate: counted.length > 0 ? (wins + ties / 2) / counted.length : null,
        length_controlled: counted.length < FEWEST_FOR_A_FIT ? null : atEqualLength(counted),
    };
}
/**
 * The intercept of a logistic regression on the log of the ratio of lengths, by Newton's method. Null where one side is
 * longer throughout, since equal length is then outside what was seen.
 */
function atEqualLength(pairs) {
    if (pairs.every(({ longer }) => longer > 0.1) || pairs.every(({ longer }) => longer < -0.1))
        return null;
    const logistic = (x) => 1 / (1 + Math.exp(-x));
    let [level, slope] = [0, 0];
    for (let round = 0; round < 100; round++) {
        let [byLevel, bySlope, aa, ab, bb] = [-RIDGE * level, -RIDGE * slope, RIDGE, 0, RIDGE];
        for (const { credit, longer } of pairs) {
            const chance = logistic(level + slope * longer);
            const weight = chance * (1 - chance);
            byLevel += credit - chance;
            bySlope += (credit - chance) * longer;
            aa += weight;
            ab += weight * longer;
            bb += weight * longer * longer;
        }
        const determinant = aa * bb - ab * ab;
        const [up, steeper] = [(bb * byLevel - ab * bySlope) / determinant, (aa * bySlope - ab * byLevel) / determinant];
        const stride = Math.hypot(up, steeper);
        level += up / Math.max(1, stride);
        slope += steeper / Math.max(1, stride);
        if (stride < 1e-8)
            break;
    }
    return logistic(level);
}

// EXTERNAL MODULE: ./src/base/limits.ts
var limits = __webpack_require__(58369);
// EXTERNAL MODULE: ./src/gate/rule/suite-test.ts + 1 modules
var suite_test = __webpack_require__(34046);
// EXTERNAL MODULE: ./src/gate/rule/terms.ts
var terms = __webpack_require__(48373);
// EXTERNAL MODULE: ./src/gate/stats/binomial.ts
var binomial = __webpack_require__(86562);
// EXTERNAL MODULE: ./src/gate/stats/normal.ts
var normal = __webpack_require__(76652);
;// CONCATENATED MODULE: ./src/gate/power/detectable.ts





const POWER = 0.8;
/**
 * The smallest drop, spread evenly over the scenarios, that the suite test catches four times in five. It is a normal
 * approximation, which `bench/gate` checks against the rule itself.
 */
function detectableDrop(profile, plan) {
    const { scenarios, runs, baselineRuns, budget, live } = plan;
    const looks = plan.reruns ? terms/* SHARES */.ZG.looks.length : 1;
    const last = powerOfLook(profile, scenarios, baselineRuns * (live ? looks : 1), runs * looks, (0,terms/* lastLimit */.am)(budget));
    const screen = Math.max(terms/* LOOK_AGAIN */.hs[0], (0,terms/* lastLimit */.am)(budget));
    const first = looks > 1 ? powerOfLook(profile, scenarios, baselineRuns, runs, screen) : () => 1;
    const catches = (fall) => {
        // The looks share trials, so getting past both is likelier than if they were independent, and no likelier than either.
        const [a, b] = [first(fall), last(fall)];
        return (a * b + Math.min(a, b)) / 2 >= POWER;
    };
    let [low, high] = [0.0002, 1];
    while (high / low > 1.02) {
        const middle = Math.sqrt(low * high);
        if (catches(middle))
            high = middle;
        else
            low = middle;
    }
    const passRate = profile.reduce((sum, { chance, share }) => sum + chance * share, 0);
    return high === 1 ? null : (0,gate_words/* roundUp */.yd)(high * passRate);
}
/** The chance that one look gives a p-value within `limit`, when every scenario loses the share `fall` of its passes. */
function powerOfLook(profile, scenarios, before, now, limit) {
    const cutoff = (0,normal/* normalCutoff */.z2)(limit);
    const byBaseline = Array.from({ length: before + 1 }, (_, own) => momentsOf(own, before, now));
    // For each kind of scenario, the moments at each count of candidate passes, averaged over the baseline's.
    const kinds = profile.map(({ chance, share }) => {
        const moments = new Float64Array((now + 1) * MOMENTS);
        (0,binomial/* binomialLaw */.Go)(before, chance).forEach((likelihood, own) => {
            addTo(moments, share * likelihood, byBaseline[own], 0);
        });
        return { chance, moments };
    });
    return (fall) => {
        const sums = new Float64Array(MOMENTS);
        for (const { chance, moments } of kinds) {
            const law = (0,binomial/* binomialLaw */.Go)(now, chance * (1 - fall));
            for (let passes = 0; passes <= now; passes++)
                addTo(sums, law[passes], moments, passes * MOMENTS);
        }
        const [lead = 0, variance = 0, third = 0, lead2 = 0, both = 0, variance2 = 0, step = 0] = sums;
        if (variance * scenarios < 1e-9)
            return 0;
        const deviation = Math.sqrt(variance * scenarios);
        const z = cutoff + ((third / variance / deviation) * (cutoff ** 2 - 1)) / 6;
        // The bar moves with the data too, since more failures widen the law that they are judged by.
        const slope = z / 2 / deviation;
        const spread = lead2 - 2 * slope * both + slope ** 2 * variance2 - (lead - slope * variance) ** 2;
        const bar = z * deviation + step / variance / 4;
        return (0,normal/* normalTail */.WI)((bar - lead * scenarios) / Math.sqrt(Math.max(1e-12, spread) * scenarios));
    };
}
const MOMENTS = 7;
function addTo(sums, factor, values, from) {
    if (factor === 0)
        return;
    for (let i = 0; i < sums.length; i++)
        sums[i] = sums[i] + factor * values[from + i];
}
/**
 * For each count of candidate passes in turn: a scenario's weighted lead, the variance and third moment that the test
 * gives it, the products of the first two, and the size of one step.
 */
function momentsOf(own, before, now) {
    const trials = before + now;
    const moments = [];
    for (let passes = own; passes <= own + now; passes++) {
        const weight = (0,suite_test/* weightOf */.m)(passes, trials);
        const lead = weight * (own - (passes * before) / trials);
        const variance = (weight ** 2 * passes * (trials - passes) * before * now) / (trials ** 2 * (trials - 1));
        const third = (weight * variance * (trials - 2 * passes) * (now - before)) / (trials * Math.max(1, trials - 2));
        moments.push(lead, variance, third, lead * lead, lead * variance, variance ** 2, weight * variance);
    }
    return Float64Array.from(moments);
}

;// CONCATENATED MODULE: ./src/gate/power/profile.ts

const STEPS = 24;
/**
 * A beta-binomial spread with the suite's own pass rate and flakiness. Undefined where no scenario has two trials to
 * show that flakiness, or nothing passed.
 */
function profileOf(tallies) {
    const repeated = tallies.filter(({ trials }) => trials > 1);
    const mean = (0,tally/* meanRate */.mX)(repeated);
    if (!mean)
        return undefined;
    if (mean === 1)
        return [{ chance: 1, share: 1 }];
    const within = repeated.reduce((sum, t) => sum + ((0,tally/* rateOf */.MK)(t) * (t.trials - t.passes)) / (t.trials - 1), 0);
    const flakiness = within / repeated.length / (mean * (1 - mean)) / (1 - 1 / STEPS);
    const bounded = Math.min(0.99, Math.max(1e-6, flakiness));
    const size = bounded / (1 - bounded);
    const [a, b] = [mean * size, (1 - mean) * size];
    const weights = [1];
    for (let i = 0; i < STEPS; i++) {
        weights.push((weights[i] * (STEPS - i) * (a + i)) / ((i + 1) * (b + STEPS - i - 1)));
    }
    const sum = weights.reduce((x, y) => x + y);
    return weights.map((weight, i) => ({ chance: i / STEPS, share: weight / sum })).filter(({ share }) => share > 1e-6);
}

;// CONCATENATED MODULE: ./src/gate/power/sensitivity.ts





const DEEP_BASELINE = 12;
/** What this run could have caught, and what a larger one would. */
function sensitivityOf(standing) {
    const [profile, plan] = ruler(standing);
    if (!profile)
        return { detectable: null, sharper: [] };
    const detectable = detectableDrop(profile, plan);
    const options = [...deeper(plan, [DEEP_BASELINE]), ...longer(plan, [2]), ...wider(plan, [2])];
    const sharper = options.flatMap(([name, larger]) => {
        const drop = detectableDrop(profile, larger);
        return drop !== null && drop < (detectable ?? 1) ? [{ with: name, detectable: drop }] : [];
    });
    return { detectable, sharper };
}
/** The doubt of a run that is too coarse for `gate.detect`, with what would do. */
function tooCoarse(standing, detectable) {
    const { detect } = standing.suite.settings.gate;
    const isFine = (drop) => drop !== null && drop * 100 <= (detect ?? 100) + 1e-9;
    if (detect === undefined || standing.tested.length === 0 || isFine(detectable))
        return [];
    const [profile, plan] = ruler(standing);
    const ladders = [
        deeper(plan, [6, DEEP_BASELINE, 24]),
        longer(plan, [1.5, 2, 3, 4, 6, 8, 12, 16]),
        wider(plan, [1.5, 2, 3, 4, 6, 10, 20, 50, 100]),
    ];
    const enough = ladders.flatMap((ladder) => (profile && ladder.find(([, larger]) => isFine(detectableDrop(profile, larger)))?.[0]) ?? []);
    const reach = detectable === null ? 'could not catch a drop of any size' : `would catch a drop of ${(0,gate_words/* points */.WR)(detectable)}`;
    return [
        {
            kind: 'too-coarse',
            message: `This run ${reach}, and \`gate.detect\` asks for ${(0,gate_words/* points */.WR)(detect / 100)}.`,
            remedy: enough.length > 0 ? `That takes ${enough.join(', or ')}.` : 'Add runs and scenarios, or raise `gate.detect`.',
        },
    ];
}
/** The profile comes from the baseline where it can, so that every change against it is told the same. */
function ruler({ tested, terms, suite: { baseline }, result }) {
    const profile = profileOf(tested.map(({ before }) => before)) ?? profileOf(tested.map(({ now }) => now));
    const baselineRuns = baseline.state === 'used' ? baseline.settings.runs : 0;
    return [profile, { ...terms, scenarios: tested.length, baselineRuns, reruns: !result.no_reruns }];
}
function deeper(plan, depths) {
    return depths
        .filter((depth) => !plan.live && depth > plan.baselineRuns)
        .map((baselineRuns) => [`a ${baselineRuns}-run baseline`, { ...plan, baselineRuns }]);
}
function longer(plan, factors) {
    return factors
        .map((factor) => Math.ceil(plan.runs * factor))
        .filter((runs) => runs <= limits/* LIMITS */.b.runs)
        .map((runs) => [
        `${runs} runs${runs > plan.baselineRuns ? ' on both sides' : ''}`,
        { ...plan, runs, baselineRuns: Math.max(runs, plan.baselineRuns) },
    ]);
}
function wider(plan, factors) {
    return factors
        .map((factor) => Math.ceil(plan.scenarios * factor))
        .filter((scenarios) => scenarios <= limits/* LIMITS */.b.scenarios)
        .map((scenarios) => [(0,base_text/* count */.U9)(scenarios, 'scenario'), { ...plan, scenarios }]);
}

// EXTERNAL MODULE: ./src/gate/standing.ts + 1 modules
var gate_standing = __webpack_require__(39341);
;// CONCATENATED MODULE: ./src/gate/comparison.ts





/** Both sides over the scenarios that they share. `metrics` are those of the whole suite. */
function compareSides(standing, metrics) {
    const { entries, suite } = standing;
    const pairs = entries.filter(gate_standing/* isCompared */.uQ);
    if (suite.baseline.state !== 'used' || pairs.length === 0)
        return undefined;
    const { runs } = suite.settings;
    const records = pairs.map(({ record }) => record);
    const earlier = pairs.map(({ baseline }) => baseline);
    return {
        before: (0,metrics_metrics/* metricsOf */.P)(earlier, Math.min(runs, suite.baseline.settings.runs)),
        now: records.length === metrics.scenarios ? metrics : (0,metrics_metrics/* metricsOf */.P)(records, runs),
        ...(0,interval/* changeOf */.C)(pairs),
        ...sensitivityOf(standing),
        pairwise: pairwiseOf(records.flatMap(({ preference }) => preference ?? [])),
    };
}

// EXTERNAL MODULE: ./src/score/evaluators.ts
var score_evaluators = __webpack_require__(32578);
// EXTERNAL MODULE: ./src/gate/baseline-fitness.ts
var baseline_fitness = __webpack_require__(19069);
// EXTERNAL MODULE: ./src/gate/rule/confirmation.ts
var confirmation = __webpack_require__(23517);
;// CONCATENATED MODULE: ./src/gate/coverage.ts






/** Fewer scenarios than this may all stop calling tools by chance. */
const FEWEST_VANISHED = 3;
/** What was not measured, where it is too much for a pass. */
function coverageDoubts(standing) {
    const { suite, result, entries } = standing;
    const { baseline, faults } = suite;
    const doubts = [...faults];
    if (baseline.state === 'unusable') {
        doubts.push({ kind: 'baseline', message: baseline.why, remedy: baseline.remedy, link: baseline.link });
    }
    // A run that stopped has said why, which explains every gap.
    if (result.faults.length > 0 || faults.some(({ kind }) => kind !== 'not-a-baseline'))
        return doubts;
    if (!result.shard && entries.every(({ exempt }) => exempt === 'draft')) {
        const remedy = entries.length > 0 ? 'Every one is a draft: approve some.' : undefined;
        doubts.push({ kind: 'nothing-selected', message: 'No scenario was selected.', remedy });
    }
    const gating = entries.filter(({ exempt }) => !exempt);
    const whole = result.shard
        ? []
        : [shortScenarios, ungradedBaseline, unconfirmable, brokenLiveSide, unseenTools].flatMap((find) => find(gating, standing));
    return [...doubts, ...whole, ...untrustedJudge(gating, standing)];
}
function shortScenarios(gating, { suite }) {
    const { runs } = suite.settings;
    const others = gating.filter(({ record }) => !record.scenario.must_pass);
    const short = gating.filter(({ now }) => (0,tally/* isShort */.tQ)(now, runs));
    const vital = short.filter(({ record }) => record.scenario.must_pass);
    const shown = (0,tally/* tooManyShort */.WC)(short.length - vital.length, others.length) ? short : vital;
    const [first] = shown;
    if (!first)
        return [];
    const { file, line } = first.record.scenario;
    const which = (0,base_text/* count */.U9)(shown.length, shown.length === vital.length ? 'must-pass scenario' : 'scenario');
    const message = `${which} could not be measured in ${runs === 1 ? 'the run' : `all ${runs} runs`}: ${idsOf(shown)}.`;
    const cause = whyUnmeasured(first.record);
    const remedy = 'Run it again once that is put right.';
    const told = cause ? { message: `${message} ${cause.replace(/[^.!?…]$/, '$&.')}`, remedy } : { message };
    return [{ kind: 'unmeasured', file, line, ...told }];
}
function whyUnmeasured({ trials }) {
    const trial = trials.find(({ outcome }) => outcome === 'unmeasured');
    return trial?.error ?? trial?.scores.find(({ outcome }) => outcome === 'unmeasured')?.reason;
}
/** Where the judge failed on the baseline's transcripts, another run can do better, and a pass would be blind. */
function ungradedBaseline(gating) {
    const ungraded = gating.filter(({ same, before, baseline }) => same &&
        before?.trials === 0 &&
        baseline?.trials.some(({ scores }) => scores.some((s) => s.outcome === 'unmeasured' && (0,score_evaluators/* isJudged */.sL)(s.evaluator))));
    if (!(0,tally/* tooManyShort */.WC)(ungraded.length, gating.length))
        return [];
    const message = `The judge gave no verdict on the baseline's replies to ${idsOf(ungraded)}.`;
    return [{ kind: 'baseline', message, remedy: 'Run it again.' }];
}
/** It passed and now fails, and the baseline's replies cannot show whether the agent or the edited expectation did it. */
function unconfirmable(gating, { accepted }) {
    const suspects = gating.filter(({ record, baseline, before, now }) => {
        const wasSteady = (baseline?.passes_before_rescoring ?? -1) >= (0,confirmation/* steadyAt */.Gd)(baseline?.trials.length ?? 0);
        return wasSteady && before?.trials === 0 && !record.scenario.must_pass && now.passes <= (0,confirmation/* failingAt */.Oh)(now.trials);
    });
    if (suspects.length === 0 || accepted.some(({ id }) => id === undefined))
        return [];
    const message = `${(0,base_text/* count */.U9)(suspects.length, 'scenario')} may have broken, and the baseline's replies cannot be scored as they now are: ${idsOf(suspects)}.`;
    return [{ kind: 'suspect', message, remedy: 'Fix the agent, or list them in `gate.accept`.' }];
}
function brokenLiveSide(_, { suite: { baseline }, terms }) {
    const flaw = terms.live && baseline.state === 'used' && (0,baseline_fitness/* flawAsBaseline */.A)(baseline);
    if (!flaw)
        return [];
    const remedy = 'Check the agent at `baseline_endpoint`, then run it again.';
    return [{ kind: 'baseline', message: `The live baseline cannot be used: ${flaw.why}.`, remedy }];
}
/** Where every call has vanished at once, the likelier cause is that they are no longer read. */
function unseenTools(gating) {
    if (!gating.some(({ record }) => record.scenario.forbidden_tools))
        return [];
    const calls = (record) => record?.trials.some(({ transcript }) => transcript.some(({ tool_calls }) => tool_calls?.length));
    if (gating.some(({ record }) => calls(record)))
        return [];
    const before = (0,tally/* countOf */.pq)(gating, ({ baseline }) => calls(baseline));
    if (before < FEWEST_VANISHED)
        return [];
    const message = `No reply shows a tool call, though ${(0,base_text/* count */.U9)(before, 'scenario')} made some on the baseline, so \`forbidden_tools\` may be blind.`;
    return [{ kind: 'unmeasured', message, remedy: 'Check `reply.tool_calls` with `thrice probe`.' }];
}
function untrustedJudge(gating, { suite }) {
    const judged = gating.filter(({ untrusted }) => untrusted);
    if (judged.length === 0)
        return [];
    const agreement = suite.judge?.calibration?.agreement;
    const state = agreement === undefined ? 'is not calibrated' : `agrees with ${(0,base_text/* percent */.KN)(agreement)} of the labels`;
    const bar = `\`judge.min_agreement\` asks for ${(0,base_text/* percent */.KN)(suite.settings.judge?.min_agreement ?? 0)}`;
    const message = `The judge ${state} and ${bar}, which leaves ${(0,base_text/* count */.U9)(judged.length, 'judged scenario')} unmeasured.`;
    return [
        { kind: 'judge-agreement', message, remedy: 'Measure the judge with `thrice calibrate`, or use a better one.' },
    ];
}
const idsOf = (entries) => (0,gate_words/* named */.KT)(entries.map(({ record }) => record.scenario.id));

;// CONCATENATED MODULE: ./src/gate/findings.ts
/** A failure stands whatever else could not be measured. */
function outcomeOf(failed, doubted) {
    return failed ? 'fail' : doubted ? 'unmeasured' : 'pass';
}

// EXTERNAL MODULE: ./src/gate/metrics/rates.ts
var rates = __webpack_require__(41430);
;// CONCATENATED MODULE: ./src/gate/floors.ts






/** An agent that answers and never passes has failed, with or without a baseline. A trend's low scores do not count. */
function checkAnyPassed({ entries }, { blockers }) {
    const passed = ({ exempt, record }) => exempt !== 'trend' && record.trials.some(({ outcome }) => outcome === 'passed');
    if (entries.some(passed))
        return;
    const failed = entries.some((entry) => (0,gate_standing/* isHeld */.i7)(entry) && !entry.untrusted && (0,tally/* failuresOf */.dJ)(entry.now) > 0);
    const onlyErrors = entries.some(({ now }) => now.trials > 0) && entries.every(({ record }) => record.trials.every(tally/* isAgentError */.Gy));
    if (!failed && !onlyErrors)
        return;
    const remedy = onlyErrors
        ? 'Every trial ended in an agent error.'
        : 'If the replies look right, check `match` and the path to the reply.';
    blockers.push({ kind: 'nothing-passed', message: 'The agent answered, and no trial passed.', remedy });
}
/** `gate.min_pass_rate` and `gate.floors`, over the scenarios that have a say in the gate. */
function checkFloors({ suite, entries }, { blockers, doubts, notes }) {
    const { min_pass_rate, floors } = suite.settings.gate;
    if (min_pass_rate === undefined && Object.keys(floors).length === 0)
        return;
    const held = entries.filter((entry) => (0,gate_standing/* isHeld */.i7)(entry) && !entry.untrusted);
    const check = (what, rate, floor, judged) => {
        if (rate !== null && rate < floor) {
            blockers.push({ kind: 'floor', message: `${what} is ${(0,base_text/* percent */.KN)(rate)}, under its floor of ${(0,base_text/* percent */.KN)(floor)}.` });
        }
        if (floor < 1 || !judged)
            return;
        const message = `${what} has a floor of 100% and a judge grades it, so one misgrade blocks a merge.`;
        notes.push({
            kind: 'judged-floor',
            severity: 'warning',
            message,
            remedy: 'Lower it, and mark what matters `must_pass`.',
        });
    };
    if (min_pass_rate !== undefined) {
        const judged = held.some(({ record }) => (0,gate_standing/* isGatedByJudge */.EQ)(record, suite));
        check('The pass rate', (0,tally/* meanRate */.mX)(held.map(({ now }) => now)), min_pass_rate, judged);
    }
    if (Object.keys(floors).length === 0)
        return;
    const gatingScores = held.map(({ record }) => ({
        ...record,
        trials: record.trials.map((trial) => ({ ...trial, scores: gatingScoresOf(trial, record.scenario, suite) })),
    }));
    const { evaluators } = (0,rates/* evaluatorMetrics */.h9)(gatingScores, suite.settings.runs);
    const used = new Set(entries.flatMap(({ record }) => record.scenario.evaluators ?? []));
    for (const [spelling, floor] of Object.entries(floors)) {
        const name = (0,score_evaluators/* evaluatorNamed */.tF)(spelling) ?? spelling;
        const metric = evaluators.find((evaluator) => evaluator.name === name);
        if (metric)
            check(`The pass rate of \`${name}\``, metric.pass_rate, floor, metric.by === 'judge');
        else if (used.has(name)) {
            const message = `The floor for \`${name}\` was not applied, because none of its scores has a say in the gate.`;
            notes.push({ kind: 'floor', severity: 'warning', message });
        }
        else {
            const message = `\`gate.floors\` names \`${spelling}\`, which scores no scenario of this suite.`;
            doubts.push({ kind: 'floor', message, remedy: `Its evaluators are ${(0,gate_words/* named */.KT)([...used])}.` });
        }
    }
}
/** An agent error is never graded, and under a floor it fails every evaluator. */
function gatingScoresOf(trial, scenario, { settings }) {
    if (!(0,tally/* isAgentError */.Gy)(trial))
        return trial.scores.filter(({ trend }) => !trend);
    const gating = scenario.evaluators?.filter((evaluator) => !(0,score_evaluators/* isTrend */.Ud)(evaluator, scenario, settings)) ?? [];
    return gating.map((evaluator) => ({ evaluator, outcome: 'failed' }));
}

// EXTERNAL MODULE: ./src/gate/metrics/breakdown.ts
var breakdown = __webpack_require__(18870);
// EXTERNAL MODULE: ./src/gate/rule/suspects.ts
var suspects = __webpack_require__(35574);
;// CONCATENATED MODULE: ./src/gate/scenarios.ts




/** Every scenario's change and its say in the gate, in the dataset's order, and then the removed ones. */
function scenarioVerdicts({ entries, removed, accepted, terms }, ruling) {
    const suspects = new Map(ruling.suspects.map(({ pair, state }) => [pair.record, state]));
    const waived = accepted.some(({ id }) => id === undefined);
    const current = entries.map((entry) => {
        const { record, baseline, now, before } = entry;
        const suspect = suspects.get(record);
        const change = changeOf(entry, suspect === 'confirmed');
        const blocking = suspect === 'confirmed' || breaksMustPass(entry);
        const isWaived = waived && change === 'newly-failing' && !record.scenario.must_pass;
        const extra = (0,tally/* tallyOf */.sv)(record.trials, isExtra);
        return {
            record,
            baseline,
            change,
            blocking,
            exempt: entry.exempt ?? (isWaived ? 'accepted' : undefined),
            now,
            before,
            extra: extra.trials > 0 ? extra : undefined,
            evidence: now.passes < terms.runs ? evidenceOf(record.trials) : undefined,
            note: noteOn(entry, suspect, terms.runs),
        };
    });
    const gone = removed.map((record) => {
        const now = { passes: 0, trials: 0 };
        return { record, baseline: record, change: 'removed', blocking: false, now, before: (0,tally/* tallyOf */.sv)(record.trials) };
    });
    return current.concat(gone);
}
const isExtra = (trial) => !(0,tally/* isPlanned */.H9)(trial);
const isMixed = ({ passes, trials }) => passes > 0 && passes < trials;
function breaksMustPass({ record, exempt, untrusted, now }) {
    if (!record.scenario.must_pass || exempt)
        return false;
    if (!untrusted)
        return (0,tally/* failuresOf */.dJ)(now) > 0;
    const failsByCode = ({ scores }) => scores.some(({ outcome, judge }) => outcome === 'failed' && !judge);
    return record.trials.some((trial) => (0,tally/* isPlanned */.H9)(trial) && ((0,tally/* isAgentError */.Gy)(trial) || failsByCode(trial)));
}
function changeOf(entry, confirmed) {
    const { record, baseline, same, now } = entry;
    if (!baseline || (baseline.scenario.status !== 'approved' && record.scenario.status === 'approved'))
        return 'new';
    if (!same || lostToRescoring(entry))
        return 'edited';
    if (confirmed)
        return 'newly-failing';
    if ((0,gate_standing/* isCompared */.uQ)(entry)) {
        const [was, is] = [(0,tally/* rateOf */.MK)(entry.before), (0,tally/* rateOf */.MK)(now)];
        const strict = record.scenario.must_pass;
        if ((strict && was === 1 && is < 1) || (was > 0.5 && is < 0.5))
            return 'newly-failing';
        if (strict ? was ** now.trials < 0.5 && is === 1 : was < 0.5 && is > 0.5)
            return 'newly-passing';
    }
    return isMixed(now) ? 'flaky' : 'unchanged';
}
/** Its expectation changed, and the baseline's replies cannot be held to the new one. */
const lostToRescoring = ({ baseline, before }) => baseline?.passes_before_rescoring !== undefined && before?.trials === 0;
/** A wrong answer says more than an error, and an error more than a trial that was not measured. */
function evidenceOf(trials) {
    const first = (outcome) => trials.find((trial) => (0,tally/* isPlanned */.H9)(trial) && trial.outcome === outcome);
    return first('failed') ?? first('agent-error') ?? first('unmeasured');
}
function noteOn(entry, suspect, runs) {
    const { record, baseline, exempt, untrusted, same, before } = entry;
    const { quarantine, must_pass } = record.scenario;
    if (exempt === 'quarantined')
        return `quarantined until ${quarantine?.until}: ${quarantine?.reason}`;
    if (exempt)
        return undefined;
    if (untrusted)
        return 'not measured, because the judge cannot be relied on';
    const reruns = baseline && suspect && (0,tally/* tallyOf */.sv)(baseline.trials, ({ reason }) => reason === 'suspect');
    if (reruns?.trials)
        return `the baseline passed ${(0,gate_words/* ratio */.CG)(reruns)} re-runs`;
    if (must_pass && same && before && (0,tally/* failuresOf */.dJ)(before) > 0 && (0,tally/* failuresOf */.dJ)(entry.now) > 0) {
        return `already failing on the baseline${isMixed(before) ? `; ${blockChance(before, runs)}` : ''}`;
    }
    return quarantine && `its quarantine ended on ${quarantine.until}`;
}
/** How often pass^k fails an agent that passes as often as the baseline did. */
function blockChance(before, runs) {
    return `at ${(0,gate_words/* ratio */.CG)(before)} it blocks about ${(0,base_text/* percent */.KN)(Math.min(0.99, Math.round((1 - (0,tally/* rateOf */.MK)(before) ** runs) * 100) / 100))} of clean pull requests`;
}

;// CONCATENATED MODULE: ./src/gate/notes.ts






/** More warnings of one kind than this would bury the rest. */
const MOST_OF_A_KIND = 10;
/** What a reader should know about how the suite was measured. */
function notesOn(standing) {
    return [depthNotes, nothingGates, unscoredBaseline, unsteadyMustPasses, endedQuarantines, idleAcceptances].flatMap((of) => of(standing));
}
function depthNotes({ suite: { settings, baseline }, terms }) {
    const notes = [];
    if (settings.runs === 1)
        notes.push({ kind: 'one-run', message: 'With one run, no noise was measured.' });
    if (baseline.state === 'used' && !terms.live && baseline.settings.runs < suspects/* FEWEST_BASELINE_RUNS */.c) {
        const message = `The baseline has only ${(0,base_text/* count */.U9)(baseline.settings.runs, 'run')}, so single scenarios were not tested.`;
        const remedy = `Record it with ${suspects/* FEWEST_BASELINE_RUNS */.c} or more.`;
        notes.push({ kind: 'shallow-baseline', severity: 'warning', message, remedy });
    }
    return notes;
}
function nothingGates({ entries }) {
    const running = entries.filter(({ exempt }) => exempt !== 'draft');
    if (running.length === 0 || running.some(gate_standing/* isHeld */.i7))
        return [];
    return [{ kind: 'nothing-gates', message: 'No scenario can block: each is quarantined or only a trend.' }];
}
function unscoredBaseline({ entries }) {
    const blind = entries.filter(({ same, before, baseline }) => same && before?.trials === 0 && baseline?.trials.length);
    if (blind.length === 0)
        return [];
    const message = `Not compared, because the baseline's replies could not be scored: ${idsOf(blind)}.`;
    return [{ kind: 'not-compared', severity: 'warning', message }];
}
function unsteadyMustPasses({ entries, terms }) {
    return entries
        .filter(gate_standing/* isCompared */.uQ)
        .filter(({ record, exempt, before }) => record.scenario.must_pass && !exempt && before.passes > 0 && (0,tally/* failuresOf */.dJ)(before) > 0)
        .slice(0, MOST_OF_A_KIND)
        .map(({ record: { scenario }, before }) => ({
        kind: 'unsteady-must-pass',
        severity: 'warning',
        message: `Must-pass \`${scenario.id}\` was already unsteady on the baseline: ${blockChance(before, terms.runs)}.`,
        remedy: 'Fix it, or quarantine it.',
        file: scenario.file,
        line: scenario.line,
    }));
}
function endedQuarantines({ entries }) {
    const ended = entries.filter(({ record, exempt }) => record.scenario.quarantine && !exempt);
    if (ended.length === 0)
        return [];
    return [{ kind: 'quarantine-ended', message: `Gating again, since the quarantine has ended: ${idsOf(ended)}.` }];
}
/** Entries of `gate.accept` that do not do what their author will expect. */
function idleAcceptances({ suite, result, entries, accepted, terms }) {
    const warn = (message, remedy) => [
        { kind: 'accept', severity: 'warning', message, remedy },
    ];
    const strays = suite.settings.gate.accept.flatMap(({ suite: name }) => name === undefined || result.suite_names.includes(name)
        ? []
        : warn(`\`gate.accept\` names the suite \`${name}\`, which this job does not have.`, `This suite is \`${suite.name}\`.`));
    const idle = accepted.flatMap(({ id, suite: name }) => {
        if (id === undefined)
            return [];
        const scenario = entries.find(({ record }) => record.scenario.id === id)?.record.scenario;
        if (scenario?.must_pass)
            return warn(`\`gate.accept\` never covers a must-pass, such as \`${id}\`.`, 'Quarantine it instead.');
        const belongsHere = !result.only && (name !== undefined || result.suite_names.length <= 1);
        return !scenario && belongsHere ? warn(`\`gate.accept\` names \`${id}\`, which this suite does not have.`) : [];
    });
    const lasting = terms.live && accepted.length > 0;
    return [
        ...strays,
        ...idle,
        ...(lasting
            ? warn('With a live baseline, `gate.accept` never lapses.', 'Remove its entries after the merge.')
            : []),
    ];
}

;// CONCATENATED MODULE: ./src/gate/regression.ts




/** More ids than this make a command too long to read, so it runs the whole suite. */
const MOST_IDS = 20;
/** The ruling in words. A confirmed scenario is not among the blockers, since it blocks by itself. */
function reportRuling(standing, ruling, { blockers, doubts, notes }) {
    const { look, errors, suspects } = ruling;
    const { tested, terms, suite } = standing;
    if (look.dropped) {
        const runs = terms.runs * (look.index + 1);
        const cause = errors === 'persist' ? ' Agent errors made the drop, and they came back in fresh runs.' : '';
        const p = look.p < 0.0001 ? 'p < 0.0001' : `p = ${Number(look.p.toPrecision(2))}`;
        const message = `The suite got worse: ${movement(tested, runs - terms.runs)} over ${(0,base_text/* count */.U9)(runs, 'run')} (${p}).${cause}`;
        blockers.push({ kind: 'drop', message });
    }
    if (errors === 'burst') {
        const message = 'A burst of agent errors did not come back in fresh runs, so the suite test leaves errors out.';
        notes.push({ kind: 'burst', message });
    }
    if (look.dropped || suite.faults.length > 0 || suspects.some(({ state }) => state === 'confirmed'))
        return;
    const settle = (only) => `Settle it with \`${commandFor(standing, only)}\`.`;
    const open = suspects.filter(({ state }) => state === 'open').map(({ pair }) => pair);
    if (errors === 'open') {
        const message = 'Agent errors lowered the pass rate, and no fresh runs show whether they were a passing burst.';
        doubts.push({ kind: 'agent-errors', message, remedy: settle() });
    }
    else if (open.length > 0) {
        const message = `${(0,base_text/* count */.U9)(open.length, 'scenario')} may have broken, and could not be re-run: ${idsOf(open)}.`;
        doubts.push({ kind: 'suspect', message, remedy: settle(open) });
    }
    else if (look.lost) {
        const message = 'The suite may have got worse, and most of the runs that would tell could not be measured.';
        doubts.push({ kind: 'second-look', message, remedy: 'Run it again.' });
    }
    else if (look.wanted.length > 0) {
        const message = `The suite may have got worse (${movement(tested, look.index * terms.runs)}), but no more runs could be made to tell.`;
        notes.push({ kind: 'second-look', message, remedy: settle() });
    }
}
function movement(pairs, extraRuns) {
    const rate = (side) => {
        const tallies = pairs.map((pair) => (0,tally/* tallyOf */.sv)(pair[side].trials, ({ reason, run }) => reason === 'planned' || (reason === 'second-look' && run <= extraRuns)));
        return (0,base_text/* percent */.KN)((0,tally/* meanRate */.mX)(tallies) ?? 0);
    };
    return `${(0,base_text/* count */.U9)(pairs.length, 'compared scenario')} went from ${rate('baseline')} to ${rate('record')}`;
}
function commandFor({ suite }, only = []) {
    const { dataset, settings, baseline } = suite;
    const words = ['thrice', 'run', dataset.path];
    if (settings.endpoint)
        words.push('--endpoint', settings.endpoint);
    if (baseline.state === 'used') {
        const { kind, result_id, branch, reference } = baseline.origin;
        if (kind === 'live')
            words.push('--baseline-endpoint', baseline.settings.endpoint ?? 'URL');
        else
            words.push('--baseline', reference ?? (kind === 'artifact' && branch ? `github:${branch}` : result_id));
    }
    const ids = only.map(({ record }) => record.scenario.id);
    if (ids.length > 0 && ids.length <= MOST_IDS)
        words.push('--only', ids.join(','));
    return words.map(gate_words/* shellWord */.r7).join(' ');
}

// EXTERNAL MODULE: ./src/gate/rule/rule.ts + 2 modules
var rule = __webpack_require__(70863);
;// CONCATENATED MODULE: ./src/gate/untested.ts
const LOOPBACK = /^\w+:\/\/(([^/:]+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])([:/?]|$)/i;
/** Git's shortest abbreviation. */
const COMMIT = /[0-9a-f]{7,64}/g;
/** Whether a pull request called the same remote agent as its baseline, with nothing to show that it runs the new code. */
function isUntested({ settings, baseline, started_agent, scenarios }, result) {
    const { endpoint } = settings;
    const commits = result.change_commits;
    if (!commits || !endpoint || started_agent || LOOPBACK.test(endpoint))
        return false;
    if (baseline.state !== 'used' || baseline.settings.endpoint !== endpoint)
        return false;
    const namesChange = (version = '') => version
        .toLowerCase()
        .match(COMMIT)
        ?.some((hash) => commits.some((commit) => commit.startsWith(hash)));
    return !scenarios.some(({ trials }) => trials.some(({ transcript }) => transcript.some(({ version }) => namesChange(version))));
}

;// CONCATENATED MODULE: ./src/gate/weakenings/scenarios.ts



/** What this change did to the scenarios that gated on the baseline, the most telling first. */
function weakenedScenarios(standing) {
    const ranked = [];
    const add = (baseline, kind, message, entry) => {
        const own = (0,tally/* tallyOf */.sv)(baseline.trials);
        const before = {
            passes: baseline.passes_before_rescoring ?? own.passes,
            trials: own.trials || baseline.trials.length,
        };
        const shown = (tally) => (tally?.trials ? (0,gate_words/* ratio */.CG)(tally) : undefined);
        const subject = (entry?.record ?? baseline).scenario.id;
        const moved = entry?.now.trials && before.trials && (0,tally/* rateOf */.MK)(entry.now) !== (0,tally/* rateOf */.MK)(before);
        const rank = (baseline.scenario.must_pass ? 2 : 0) + (moved || !entry ? 1 : 0);
        ranked.push([{ kind, subject, message, before: shown(before), after: shown(entry?.now) }, rank]);
    };
    for (const baseline of standing.removed) {
        const { id, status, must_pass } = baseline.scenario;
        if (status === 'approved')
            add(baseline, 'removed', `${must_pass ? 'Must-pass ' : ''}\`${id}\` was removed.`);
    }
    for (const entry of standing.entries) {
        const { baseline } = entry;
        if (baseline?.scenario.status !== 'approved')
            continue;
        for (const [kind, what] of changesTo(entry, baseline, standing)) {
            add(baseline, kind, `\`${entry.record.scenario.id}\` ${what}.`, entry);
        }
    }
    return ranked.sort((a, b) => b[1] - a[1]).map(([weakening]) => weakening);
}
function changesTo({ record, same, before }, baseline, { result }) {
    const { status, must_pass, quarantine } = record.scenario;
    const was = baseline.scenario;
    const changes = [];
    if (status !== 'approved')
        changes.push(['status', `is now \`${status}\`, and no longer runs`]);
    if (was.must_pass && !must_pass)
        changes.push(['must-pass', 'is no longer a must-pass']);
    if (quarantine && (0,gate_standing/* isQuarantined */.fK)(record, result) && quarantine.until > (was.quarantine?.until ?? '')) {
        changes.push(['quarantined', `is quarantined until ${quarantine.until} (${quarantine.reason})`]);
    }
    if (!same)
        changes.push(['input', 'has an edited input, so it is not compared']);
    else if (record.hashes.expectation !== baseline.hashes.expectation)
        changes.push(['expectation', 'has an edited expectation']);
    else if (before && before.passes > (baseline.passes_before_rescoring ?? before.passes)) {
        changes.push(['expectation', `is scored more leniently: the baseline's replies now pass ${(0,gate_words/* ratio */.CG)(before)}`]);
    }
    return changes;
}

;// CONCATENATED MODULE: ./src/gate/weakenings/settings.ts


const floor = (key, read) => ({
    key,
    read,
    strictness: (settings) => read(settings) ?? 0,
});
const ceiling = (key, read) => ({
    key,
    read,
    strictness: (settings) => -(read(settings) ?? Infinity),
});
const DIALS = [
    // A gate that may raise fewer false alarms also catches less.
    floor('gate.false_alarm_rate', ({ gate }) => gate.false_alarm_rate),
    floor('gate.min_pass_rate', ({ gate }) => gate.min_pass_rate),
    ceiling('gate.detect', ({ gate }) => gate.detect),
    // A baseline is often deeper on purpose, so only a fall below the usual count is the change's doing.
    { key: 'runs', read: ({ runs }) => runs, strictness: ({ runs }) => Math.min(runs, suspects/* FEWEST_BASELINE_RUNS */.c) },
    ceiling('timeout', ({ timeout }) => timeout),
    ...gate_budgets/* BUDGET_KEYS */.bH.flatMap((name) => ['most', 'rise'].map((kind) => ({
        key: `budgets.${name}`,
        read: ({ budgets }) => budgets[name],
        strictness: ({ budgets }) => -(0,gate_budgets/* limitsOf */.Af)(budgets[name])[kind],
    }))),
    floor('retrieval.min_recall', ({ retrieval }) => retrieval.min_recall),
    floor('retrieval.min_precision', ({ retrieval }) => retrieval.min_precision),
    floor('judge.min_agreement', ({ judge }) => judge?.min_agreement),
    {
        key: 'judge.gate',
        read: ({ judge }) => judge?.gate,
        strictness: ({ judge }) => ['none', 'ground-truth', 'all'].indexOf(judge?.gate ?? 'none'),
    },
    { key: 'judge.model', read: ({ judge }) => judge?.model },
    {
        key: 'trajectory',
        read: ({ trajectory }) => trajectory,
        strictness: ({ trajectory }) => ['any-order', 'in-order', 'exact-order'].indexOf(trajectory),
    },
    ...['match', 'extract', 'predicates'].map((key) => ({ key, read: (settings) => settings[key] })),
];
/** The settings that are looser than the baseline's, or that score in another way. */
function loosenedSettings(before, now) {
    const floors = Object.keys(before.gate.floors).map((name) => floor(`gate.floors.${name}`, ({ gate }) => gate.floors[name]));
    const found = new Map();
    for (const { key, read, strictness } of [...DIALS, ...floors]) {
        if (strictness ? strictness(now) >= strictness(before) : read(now) === read(before))
            continue;
        const [was, is] = [before, now].map((settings) => String(read(settings) ?? 'not set'));
        const message = `\`${key}\` was ${strictness ? 'loosened' : 'changed'}.`;
        found.set(key, { kind: 'setting', subject: key, message, before: was, after: is });
    }
    return [...found.values()];
}

;// CONCATENATED MODULE: ./src/gate/decide.ts


















/** The one place where observations become a verdict. It reads nothing else, not even the clock. */
function decide(result) {
    const suites = result.suites.map((suite) => decideSuite(suite, result));
    const doubts = [...result.faults];
    if (doubts.length === 0 && suites.length === 0)
        doubts.push({ kind: 'nothing-selected', message: 'No scenario was selected.' });
    if (doubts.length === 0 && result.partial && suites.every((suite) => suite.doubts.length === 0)) {
        doubts.push({ kind: 'interrupted', message: 'The run stopped before it was complete.', remedy: 'Run it again.' });
    }
    const weakenings = (result.removed_suites ?? []).map((name) => ({ kind: 'suite', subject: name, message: `The suite \`${name}\` was removed.` }));
    const any = (outcome) => suites.some(({ verdict }) => verdict === outcome);
    return {
        verdict: outcomeOf(any('fail'), doubts.length > 0 || any('unmeasured')),
        result,
        doubts,
        weakenings,
        suites,
    };
}
function decideSuite(suite, result) {
    const { settings, baseline } = suite;
    const standing = (0,gate_standing/* standingOf */.YP)(suite, result);
    // Each shard would spend the whole budget of false alarms, and cannot re-run a suspect.
    const ruling = (0,rule/* applyRule */.x)(result.shard ? [] : standing.tested, standing.terms);
    const scenarios = scenarioVerdicts(standing, ruling);
    const metrics = (0,metrics_metrics/* metricsOf */.P)(suite.scenarios, settings.runs);
    const findings = { blockers: [], doubts: coverageDoubts(standing), notes: notesOn(standing) };
    reportRuling(standing, ruling, findings);
    const accepted = acceptedIn(standing);
    const sides = compareSides(standing, metrics);
    const settled = {
        dropped: ruling.look.dropped,
        broken: (0,tally/* countOf */.pq)(scenarios, ({ blocking, change }) => blocking && change === 'newly-failing'),
        doubted: findings.doubts.length > 0,
        accepted: accepted.length > 0,
    };
    const comparison = sides && { ...sides, answer: answerOf(sides, settled, suite) };
    // A part of a suite says nothing about a limit on the whole.
    const ranThrough = !result.shard && [...result.faults, ...suite.faults].every(({ kind }) => kind === 'not-a-baseline');
    if (ranThrough)
        checkAnyPassed(standing, findings);
    if (ranThrough && !result.only) {
        checkFloors(standing, findings);
        (0,gate_budgets/* checkBudgets */.N3)(standing, metrics, comparison, findings);
        if (comparison)
            findings.doubts.push(...tooCoarse(standing, comparison.detectable));
    }
    const failed = findings.blockers.length > 0 || scenarios.some(({ blocking }) => blocking);
    return {
        suite,
        verdict: outcomeOf(failed, findings.doubts.length > 0 || result.faults.length > 0),
        ...findings,
        weakenings: baseline.state === 'used'
            ? loosenedSettings(baseline.settings, settings).concat(weakenedScenarios(standing))
            : [],
        accepted,
        untested: isUntested(suite, result),
        scenarios,
        metrics,
        breakdowns: (0,breakdown/* breakdownsOf */.a)(standing.entries, settings.breakdown),
        comparison,
    };
}
function acceptedIn({ accepted, entries, suite }) {
    const covered = new Set(entries.flatMap(({ exempt, record }) => (exempt === 'accepted' ? [record.scenario.id] : [])));
    return accepted
        .filter(({ id }) => id === undefined || covered.has(id))
        .map(({ id, reason }) => ({ target: id ?? suite.name, reason }));
}


/***/ }),

/***/ 74186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ changeOf),
/* harmony export */   r: () => (/* binding */ wilson)
/* harmony export */ });
/* harmony import */ var _stats_normal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76652);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88597);


/** Wilson's 95% interval for a pass rate. */
function wilson(passes, trials) {
    if (trials === 0)
        return [0, 1];
    const z2 = _stats_normal_js__WEBPACK_IMPORTED_MODULE_0__/* .Z95 */ .zS * _stats_normal_js__WEBPACK_IMPORTED_MODULE_0__/* .Z95 */ .zS;
    const centre = (passes + z2 / 2) / (trials + z2);
    const half = (_stats_normal_js__WEBPACK_IMPORTED_MODULE_0__/* .Z95 */ .zS * Math.sqrt((passes * (trials - passes)) / trials + z2 / 4)) / (trials + z2);
    return [passes === 0 ? 0 : centre - half, passes === trials ? 1 : centre + half];
}
/** The change in these scenarios' pass rate, with its 95% interval. Both sides of each have a measured trial. */
function changeOf(pairs) {
    let [sum, variance, trialsBefore, trialsNow] = [0, 0, 0, 0];
    for (const { before, now } of pairs) {
        const difference = (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .rateOf */ .MK)(now) - (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .rateOf */ .MK)(before);
        sum += difference;
        // One trial shows no spread of its own, so all of the difference may be noise.
        variance += before.trials > 1 && now.trials > 1 ? varianceOf(before) + varianceOf(now) : difference ** 2;
        trialsBefore += before.trials;
        trialsNow += now.trials;
    }
    // As in Wilson's interval, trials that all agreed still leave room for a rare failure.
    const unseen = ((_stats_normal_js__WEBPACK_IMPORTED_MODULE_0__/* .Z95 */ .zS * _stats_normal_js__WEBPACK_IMPORTED_MODULE_0__/* .Z95 */ .zS) / 2) * (trialsBefore ** -2 + trialsNow ** -2);
    const half = _stats_normal_js__WEBPACK_IMPORTED_MODULE_0__/* .Z95 */ .zS * Math.sqrt(variance / pairs.length ** 2 + unseen);
    const change = Math.abs(sum) < 1e-9 ? 0 : sum / pairs.length;
    return { change, interval: [Math.max(-1, change - half), Math.min(1, change + half)] };
}
function varianceOf(tally) {
    return ((0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .rateOf */ .MK)(tally) * (1 - (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .rateOf */ .MK)(tally))) / (tally.trials - 1);
}


/***/ }),

/***/ 18870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ breakdownsOf),
/* harmony export */   s: () => (/* binding */ valuesOf)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39341);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88597);



const NONE = '(none)';
/** The pass rate for each value of each metadata key that some scenario has. A list counts under each of its items. */
function breakdownsOf(entries, keys) {
    const ran = entries.filter(({ record }) => record.trials.length > 0);
    return keys.flatMap((key) => {
        const groups = new Map();
        for (const entry of ran) {
            for (const value of valuesOf(entry.record.scenario, key))
                if (!groups.get(value)?.push(entry))
                    groups.set(value, [entry]);
        }
        if (groups.size === (groups.has(NONE) ? 1 : 0))
            return [];
        const rows = [...groups].map(([value, members]) => ({
            value,
            scenarios: members.length,
            pass_rate: (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .meanRate */ .mX)(members.map(({ now }) => now)),
            before: (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .meanRate */ .mX)(members.filter(_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .isCompared */ .uQ).map(({ before }) => before)),
        }));
        return [{ key, groups: rows.sort((a, b) => b.scenarios - a.scenarios) }];
    });
}
/** The groups that a scenario is in. */
function valuesOf({ metadata }, key) {
    const value = Object.hasOwn(metadata, key) ? metadata[key] : key.includes('.') ? (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .readPath */ .G7)(metadata, key) : undefined;
    if (Array.isArray(value))
        return value.length > 0 ? new Set(value.map(_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)) : [NONE];
    return [(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(value ?? '') || NONE];
}


/***/ }),

/***/ 3178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ ratio),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   yd: () => (/* binding */ roundUp)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);

/** A fraction as "4 points" or "0.5 points". */
function points(fraction) {
    const size = Math.round(Math.abs(fraction) * 1000) / 10;
    return `${size} ${size === 1 ? 'point' : 'points'}`;
}
/** Up to a whole point, or to a tenth below one, so that a bound is never said to be tighter than it is. */
function roundUp(fraction) {
    const steps = fraction > 0.01 ? 100 : 1000;
    return Math.ceil(fraction * steps - 1e-9) / steps;
}
const ratio = ({ passes, trials }) => `${passes}/${trials}`;
/** "`a`, `b`, `c` and 4 more". */
function named(names) {
    const shown = names.slice(0, 3).map((name) => `\`${name}\``);
    return `${shown.join(', ')}${names.length > 3 ? ` and ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(names.length - 3)} more` : ''}`;
}
/** As one word of a POSIX shell's command line. */
function shellWord(text) {
    return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}


/***/ }),

/***/ 32680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ isNewlyPassing),
/* harmony export */   G5: () => (/* binding */ byImportance),
/* harmony export */   Kf: () => (/* binding */ isNewlyFailing),
/* harmony export */   QP: () => (/* binding */ hasFailures),
/* harmony export */   Qd: () => (/* binding */ categoryOf),
/* harmony export */   R6: () => (/* binding */ CATEGORIES),
/* harmony export */   Wl: () => (/* binding */ tallyText),
/* harmony export */   ad: () => (/* binding */ ranked),
/* harmony export */   vf: () => (/* binding */ fallOf)
/* harmony export */ });
/** Where a scenario stands, most important first. Every format sorts, counts and labels by this. */
const CATEGORIES = {
    blocking: 'fail',
    unmeasured: 'unmeasured',
    accepted: 'warning',
    'not confirmed': 'warning',
    'new and failing': 'warning',
    'edited and failing': 'warning',
    'newly passing': 'pass',
    flaky: 'info',
    failing: 'info',
    quarantined: 'info',
    'trend only': 'info',
    removed: 'info',
    draft: 'info',
    passing: 'pass',
};
const hasFailures = ({ now }) => now.passes < now.trials;
const tallyText = (tally) => (tally?.trials ? `${tally.passes}/${tally.trials}` : '');
const rate = ({ passes, trials }) => passes / trials;
/** How far its pass rate fell, where both sides ran the same inputs. */
function fallOf({ before, now, change }) {
    return before?.trials && now.trials && change !== 'edited' ? rate(before) - rate(now) : 0;
}
function categoryOf(scenario, { suite }) {
    const { blocking, change, exempt, now } = scenario;
    if (blocking)
        return 'blocking';
    if (change === 'removed')
        return 'removed';
    if (exempt === 'trend')
        return 'trend only';
    if (exempt && (exempt !== 'accepted' || hasFailures(scenario)))
        return exempt;
    if (now.trials < suite.settings.runs)
        return 'unmeasured';
    if (change === 'newly-failing')
        return 'not confirmed';
    if (change === 'newly-passing')
        return 'newly passing';
    if (!hasFailures(scenario))
        return 'passing';
    if (change === 'edited')
        return 'edited and failing';
    // Without a baseline every scenario is new, which says nothing about it.
    if (change === 'new' && suite.baseline.state === 'used')
        return 'new and failing';
    return now.passes > 0 ? 'flaky' : 'failing';
}
const ORDER = new Map(Object.keys(CATEGORIES).map((category, at) => [category, at]));
const place = ({ category }) => ORDER.get(category) ?? 0;
const mustPass = ({ scenario }) => Number(scenario.record.scenario.must_pass);
/** By category; then must-pass scenarios, and those that fell furthest. */
const byImportance = (a, b) => place(a) - place(b) || mustPass(b) - mustPass(a) || fallOf(b.scenario) - fallOf(a.scenario);
const ranked = (suite) => suite.scenarios.map((scenario) => ({ scenario, category: categoryOf(scenario, suite) })).sort(byImportance);
/** A newly failing scenario that does not block was not confirmed, and is not counted. */
const isNewlyFailing = ({ change, blocking }) => change === 'newly-failing' && blocking;
const isNewlyPassing = ({ change }) => change === 'newly-passing';


/***/ }),

/***/ 34193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ toolsBlamed),
/* harmony export */   Ko: () => (/* binding */ trialName),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   ct: () => (/* binding */ account),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   vw: () => (/* binding */ isByJudge)
/* harmony export */ });
/* harmony import */ var _score_evaluators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32578);
/* harmony import */ var _category_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32680);


/** A judge that gave no verdict may have left no stamp. */
const isByJudge = ({ judge, evaluator }) => judge !== undefined || (0,_score_evaluators_js__WEBPACK_IMPORTED_MODULE_0__/* .isJudged */ .sL)(evaluator);
/** Why a trial did not pass, and whether code or a judge found it. */
function causeOf(trial) {
    if (!trial || trial.outcome === 'passed')
        return undefined;
    const alike = trial.scores.filter(({ outcome }) => outcome === trial.outcome);
    const scores = alike.some(({ trend }) => !trend) ? alike.filter(({ trend }) => !trend) : alike;
    const judged = scores.filter(isByJudge).length;
    const error = trial.outcome === 'agent-error' ? `Agent error: ${trial.error ?? 'no reply'}` : trial.error;
    const reasons = scores.map(({ evaluator, outcome, reason }) => reason ?? `\`${evaluator}\` ${outcome}.`);
    if (error || reasons.length === 0)
        reasons.unshift(error ?? `The trial is ${trial.outcome}.`);
    const by = judged === 0 ? 'code' : judged === scores.length ? 'judge' : 'code and judge';
    return { by, reasons, reason: reasons.join(' · ') };
}
/** The first name in each failure's reason, which is the tool at fault where the failure is about one. */
const toolsBlamed = ({ scores }) => scores.flatMap(({ outcome, reason }) => (outcome === 'failed' && reason?.match(/`([^`]+)`/)?.[1]) || []);
/** The trial to show for a scenario that did not pass them all. */
function evidenceOf({ evidence, record, change }) {
    return change === 'removed' ? undefined : (evidence ?? record.trials.find(({ outcome }) => outcome !== 'passed'));
}
const TRIAL_NAMES = { planned: 'run', suspect: 're-run', 'second-look': 'second look', 'agent-errors': 'fresh trial' };
/** "run 2", "re-run 14". */
const trialName = ({ reason, run }) => `${TRIAL_NAMES[reason]} ${run}`;
/** A scenario's counts, and why it failed, in a few sentences. */
function account(scenario) {
    const { now, extra, before, note } = scenario;
    const cause = causeOf(evidenceOf(scenario));
    const counts = [
        now.trials > 0 ? `Passed ${(0,_category_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyText */ .Wl)(now)}` : 'Not measured',
        extra?.trials && `then ${(0,_category_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyText */ .Wl)(extra)}`,
        before?.trials && `against ${(0,_category_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyText */ .Wl)(before)} on the baseline`,
    ];
    const found = cause ? ` Found by ${cause.by}: ${cause.reason}` : '';
    return `${counts.filter(Boolean).join(', ')}${note ? ` (${note})` : ''}.${found}`;
}


/***/ }),

/***/ 63500:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ excerpt),
/* harmony export */   W: () => (/* binding */ conversation)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _cause_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34193);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48101);




const MOST_TURNS = 3;
/** The evaluators that compare a reply with the turn's `expected`. */
const COMPARING = ['expected', 'Builtin.Correctness'];
/** The conversation in which a scenario failed. */
function excerpt(scenario, view) {
    const trial = (0,_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceOf */ .X1)(scenario);
    if (!trial || trial.transcript.length === 0)
        return [];
    const planned = scenario.record.trials.filter(({ reason }) => reason === 'planned').length;
    const title = `, ${(0,_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .trialName */ .Ko)(trial)}${trial.reason === 'planned' ? ` of ${planned}` : ''}`;
    const lines = conversation(trial, scenario, view.text * 2);
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)((0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(scenario.record.scenario.id, 80)), title), { kind: 'excerpt', lines }];
}
/** Of a long conversation: what the user opened with, and the turns that the failure points to, or else the last. */
function conversation(trial, { record }, length) {
    const { transcript, scores, error } = trial;
    const blamed = (0,_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .toolsBlamed */ .FS)(trial);
    const shown = tellingTurns(trial, blamed);
    const compared = scores.some(({ evaluator, outcome }) => outcome === 'failed' && COMPARING.includes(evaluator));
    const lines = transcript.slice(0, 1).map(({ input }) => ['User', (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(input)]);
    const how = record.scenario.match ? `(${record.scenario.match}) ` : '';
    let next = 0;
    for (const at of [...shown, transcript.length]) {
        if (at > next)
            lines.push(['', skipped(transcript.slice(next, at))]);
        next = at + 1;
        const turn = transcript[at];
        if (!turn)
            break;
        if (at > 0)
            lines.push(['User', (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(turn.input)]);
        if (turn.tool_calls?.length)
            lines.push(['Tools', chain(turn.tool_calls, blamed)]);
        if (turn.output || !turn.tool_calls?.length)
            lines.push(['Agent', turn.output || '(an empty reply)']);
        const expected = record.scenario.turns[at]?.expected;
        if (expected && compared)
            lines.push(['Want', how + expected.map(_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1).join(' or ')]);
    }
    const objections = scores.flatMap(({ parts, judge }) => (judge && parts?.filter(({ passed }) => !passed)) || []);
    for (const { label, reason } of objections.slice(0, MOST_TURNS)) {
        lines.push(['Judge', reason ? `${label} ✗ ${reason}` : `${label} ✗`]);
    }
    if (error)
        lines.push(['Error', error]);
    // The table above has room for the first reason only.
    const itemised = scores.flatMap(({ parts, judge, reason }) => (judge && parts?.length ? [reason] : []));
    const others = ((0,_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .causeOf */ .rl)(trial)?.reasons.slice(1) ?? []).filter((reason) => !itemised.includes(reason));
    for (const reason of others.slice(0, MOST_TURNS))
        lines.push(['Also', reason]);
    return lines.map(([label, text]) => [label, (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(text, length)]);
}
function tellingTurns(trial, blamed) {
    const all = [...trial.transcript.keys()];
    if (all.length <= MOST_TURNS)
        return all;
    const named = [...((0,_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .causeOf */ .rl)(trial)?.reason ?? '').matchAll(/\bturn (\d+)/gi)].map(([, turn]) => Number(turn) - 1);
    const isTelling = (at) => named.includes(at) || trial.transcript[at]?.tool_calls?.some(({ name }) => blamed.includes(name));
    return all.some(isTelling) ? all.filter(isTelling).slice(0, MOST_TURNS) : all.slice(-2);
}
function skipped(turns) {
    const calls = turns.flatMap(({ tool_calls }) => tool_calls ?? []);
    return `… ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(turns.length, 'turn')}${calls.length > 0 ? `, calling ${chain(calls, [])}` : ''}`;
}
/** "search ×3 → book(id: 7)". */
function chain(calls, withArguments) {
    const steps = [];
    for (const { name, args = {} } of calls) {
        const given = !withArguments.includes(name)
            ? []
            : (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(args)
                ? Object.entries(args).map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
                : [(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(args)];
        const text = given.length > 0 ? `${name}(${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(given.join(', '), 160)})` : name;
        const last = steps.at(-1);
        if (last?.text === text)
            last.times++;
        else
            steps.push({ text, times: 1 });
    }
    return steps.map(({ text, times }) => (times > 1 ? `${text} ×${times}` : text)).join(' → ');
}


/***/ }),

/***/ 88480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ intervalText),
/* harmony export */   P1: () => (/* binding */ quietEvaluators),
/* harmony export */   hs: () => (/* binding */ breakdownTables),
/* harmony export */   sQ: () => (/* binding */ metricsTable),
/* harmony export */   z8: () => (/* binding */ scope)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48101);
/* harmony import */ var _measures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51477);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17028);





const right = (title) => ({ title, align: 'right' });
const intervalText = ({ interval }) => interval.map((end) => (0,_measures_js__WEBPACK_IMPORTED_MODULE_0__/* .signed */ .x8)(end, _measures_js__WEBPACK_IMPORTED_MODULE_0__/* .RATE */ .XM)).join(' to ');
const allCompared = ({ metrics, comparison }) => comparison?.now.scenarios === metrics.scenarios;
/** A lone evaluator's rate would only repeat the overall one. */
function evaluatorRows(suite) {
    const all = _measures_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluatorRates */ .Zi(suite);
    return all.length > 1 ? all : [];
}
/** Whether an evaluator's rate moved or, where there is no baseline, is short of 100%. */
const standsOut = ({ before, now }) => Math.abs((before?.value ?? 1) - (now.value ?? 0)) > 1e-9;
const columnsOf = (suite, view) => [
    { title: '' },
    ...[...(0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .sides */ .r_)(suite, view), 'Change', 'Noise floor'].map(right),
];
/** The evaluators that a `brief` table leaves out. */
function quietEvaluators(suite, view) {
    const quiet = evaluatorRows(suite).filter((measure) => !standsOut(measure));
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(columnsOf(suite, view), quiet.slice(0, view.rows).map(cells));
}
function metricsTable(suite, view, brief) {
    const { comparison } = suite;
    const overall = cells(_measures_js__WEBPACK_IMPORTED_MODULE_0__/* .passRate */ .sc(suite));
    if (comparison)
        overall[3] += ` (${intervalText(comparison)})`;
    const evaluators = evaluatorRows(suite).filter((measure) => !brief || standsOut(measure));
    const others = [
        ..._measures_js__WEBPACK_IMPORTED_MODULE_0__/* .steadiness */ ._8(suite),
        ...evaluators.slice(0, view.rows),
        ..._measures_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeScore */ .Ol(suite),
        ...[_measures_js__WEBPACK_IMPORTED_MODULE_0__/* .latency */ .ZK(suite, 'p50'), _measures_js__WEBPACK_IMPORTED_MODULE_0__/* .latency */ .ZK(suite, 'p95')].filter(_measures_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE),
        ..._measures_js__WEBPACK_IMPORTED_MODULE_0__/* .firstToken */ .wk(suite),
        ..._measures_js__WEBPACK_IMPORTED_MODULE_0__/* .spending */ .XD(suite),
    ];
    return [...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(columnsOf(suite, view), [overall, ...others.map(cells)]), ...scope(suite)];
}
/** Says so where the compared figures leave some scenarios out. */
function scope(suite) {
    if (!suite.comparison || allCompared(suite))
        return [];
    const shared = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(suite.comparison.now.scenarios, 'scenario');
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(`These figures cover the ${shared} that both sides ran with the same inputs.`)];
}
function cells({ label, unit, before, now }) {
    const shown = ({ value }) => (value === null ? 'unknown' : unit.value(value));
    return [
        (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(label, 100),
        before ? shown(before) : '',
        shown(now),
        before && before.value !== null && now.value !== null ? (0,_measures_js__WEBPACK_IMPORTED_MODULE_0__/* .signed */ .x8)(now.value - before.value, unit) : '',
        now.noise === null ? '' : unit.gap(now.noise),
    ];
}
function breakdownTables(suite, view) {
    return suite.breakdowns
        .filter(({ groups }) => groups.length > 1)
        .slice(0, view.rows)
        .flatMap(({ key, groups }) => {
        const rate = (value) => (value === null ? '' : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(value));
        const rows = groups.slice(0, view.rows).map(({ value, scenarios, before, pass_rate }) => [
            { text: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(value, 60) },
            (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .grouped */ .zD)(scenarios),
            rate(before),
            rate(pass_rate),
            // A group's rate now includes its new scenarios, which the baseline's does not.
            before === null || pass_rate === null || !allCompared(suite) ? '' : (0,_measures_js__WEBPACK_IMPORTED_MODULE_0__/* .signed */ .x8)(pass_rate - before, _measures_js__WEBPACK_IMPORTED_MODULE_0__/* .RATE */ .XM),
        ]);
        const columns = ['Scenarios', ...(0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .sides */ .r_)(suite, view), 'Change'].map(right);
        return [
            ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)([{ title: ['By ', (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(key, 60))] }, ...columns], rows),
            ...(0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .leftOut */ .ig)(groups.length, rows.length),
        ];
    });
}


/***/ }),

/***/ 36622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ provenance),
/* harmony export */   n: () => (/* binding */ reportLink)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48101);
/* harmony import */ var _remarks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75072);



const HOUR = 3_600_000;
/** What was compared with what, how finely, and by which judge. */
function provenance(one, result, view) {
    const { suite, metrics, comparison } = one;
    const { baseline } = suite;
    const extra = metrics.extra_trials > 0 ? ` + ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(metrics.extra_trials, 'extra trial')}` : '';
    const reach = comparison?.detectable
        ? `would catch a drop of ${(0,_remarks_js__WEBPACK_IMPORTED_MODULE_0__/* .dropOf */ .l6)(comparison.detectable)}`
        : 'too few trials to catch a suite-wide drop';
    const line = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        [identity(result.commit, result.id), baseline.state === 'used' ? against(baseline.origin, result) : ''],
        baseline.state === 'used' && baseline.origin.note && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(baseline.origin.note, view.text * 2),
        `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(metrics.scenarios, 'scenario')} × ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(metrics.runs, 'run')}${extra}`,
        metrics.retries > 0 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(metrics.retries, 'retry', 'retries'),
        comparison && reach,
        matching(suite),
        suite.judge && judge(suite.judge),
        rescoring(suite),
        reportLink(view),
    ], ' · ');
    return { kind: 'footnote', line };
}
const reportLink = ({ reportUrl }) => reportUrl && { text: 'Full report', link: reportUrl };
const identity = (commit, id, link) => (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(commit ? commit.slice(0, 7) : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(id, 40), link);
function against(origin, result) {
    if (origin.kind === 'live')
        return ' against the baseline agent, run beside it';
    const hours = Math.floor((Date.parse(result.created_at) - Date.parse(origin.created_at)) / HOUR);
    const age = hours < 1 ? 'under an hour' : hours < 48 ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(hours, 'hour') : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(Math.floor(hours / 24), 'day');
    const facts = [
        hours >= 0 && `${age} old`,
        !!origin.distance && `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(origin.distance, 'commit')} behind the base`,
    ];
    // Two local runs often share a commit, and then only the run's id tells them apart.
    const commit = origin.kind === 'file' && origin.commit === result.commit ? undefined : origin.commit;
    return [
        ' against ',
        origin.branch && commit ? [(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(origin.branch, 60)), ' at '] : '',
        identity(commit, origin.reference ?? origin.result_id, origin.url),
        facts.some(Boolean) ? [' (', (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)(facts, ', '), ')'] : '',
    ];
}
/** Said only where the default was left to decide. */
function matching({ settings, default_match, scenarios }) {
    const applies = ({ scenario }) => scenario.match === default_match && scenario.turns.some(({ expected }) => expected);
    return !settings.match && scenarios.some(applies) && ['default match ', (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(default_match, 20))];
}
function judge({ model, answered_by, calibration }) {
    const name = ['judge ', (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(answered_by.join(', ') || model, 100))];
    if (!calibration)
        return [name, ', uncalibrated'];
    const { agreement, interval, labels, kappa } = calibration;
    const spread = `${interval.map(_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN).join(' to ')}${kappa === null ? '' : `, κ ${kappa.toFixed(2)}`}`;
    return [name, ` agrees with ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(agreement)} of ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(labels, 'label')} (${spread})`];
}
function rescoring({ baseline }) {
    if (baseline.state !== 'used')
        return false;
    const { length } = baseline.scenarios.filter((record) => record.passes_before_rescoring !== undefined);
    return length > 0 && `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(length, 'baseline scenario')} scored again with today's checks and judge`;
}


/***/ }),

/***/ 75072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ remarks),
/* harmony export */   l6: () => (/* binding */ dropOf),
/* harmony export */   zv: () => (/* binding */ urgentNotes)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);
/* harmony import */ var _gate_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3178);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17028);




const dropOf = (fraction) => (0,_gate_words_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR)((0,_gate_words_js__WEBPACK_IMPORTED_MODULE_1__/* .roundUp */ .yd)(fraction));
/** The few notes that are too important to fold away. */
const urgentNotes = ({ notes }) => notes.filter(({ severity, kind }) => severity === 'warning' || kind === 'second-look').slice(0, 3);
/** What is worth knowing, and has no say in the verdict. */
function remarks(suite, view) {
    const { comparison } = suite;
    const urgent = urgentNotes(suite);
    const notes = suite.notes.filter((note) => !urgent.includes(note));
    const items = [
        ...notes.slice(0, view.rows).map((note) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ)(note), view.text * 4)),
        comparison?.pairwise && preference(comparison.pairwise),
        mishaps(suite),
        comparison && sharper(comparison),
    ].filter((item) => !!item);
    return items.length > 0 ? [{ kind: 'list', items }, ...(0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .leftOut */ .ig)(notes.length, view.rows)] : [];
}
function preference({ wins, losses, ties, uncounted, win_rate, length_controlled }) {
    const rates = [
        win_rate !== null && `a win rate of ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN)(win_rate)}`,
        length_controlled !== null && `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN)(length_controlled)} at equal length`,
    ].filter(Boolean);
    const score = `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(wins, 'win')}, ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(losses, 'loss', 'losses')} and ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(ties, 'tie')}`;
    const left = uncounted > 0 ? ` Left out: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(uncounted, 'pair')} on which its two orders did not agree.` : '';
    return `Side by side with the baseline's replies, the judge gave ${score}${rates.length > 0 ? `: ${rates.join(', or ')}` : ''}.${left}`;
}
function mishaps({ metrics }) {
    const parts = [
        metrics.agent_errors > 0 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(metrics.agent_errors, 'agent error'),
        metrics.unmeasured > 0 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(metrics.unmeasured, 'unmeasured trial'),
        metrics.retries > 0 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(metrics.retries, 'retried request'),
    ].filter(Boolean);
    return parts.length > 0 ? `This run had ${parts.join(', ')}.` : '';
}
function sharper({ sharper }) {
    const ways = sharper.map((way, at) => `${at === 0 ? 'a drop of ' : ''}${dropOf(way.detectable)} with ${way.with}`);
    return ways.length > 0 ? `The gate would catch ${ways.join('; ')}.` : '';
}


/***/ }),

/***/ 14276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ZF: () => (/* binding */ answer),
  Zz: () => (/* binding */ compose),
  R_: () => (/* binding */ heading),
  zs: () => (/* binding */ opening),
  FG: () => (/* binding */ suiteOpening),
  md: () => (/* binding */ worstFirst)
});

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/gate/words.ts
var words = __webpack_require__(3178);
// EXTERNAL MODULE: ./src/report/category.ts
var report_category = __webpack_require__(32680);
// EXTERNAL MODULE: ./src/report/document.ts
var report_document = __webpack_require__(48101);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/compose/excerpt.ts
var excerpt = __webpack_require__(63500);
// EXTERNAL MODULE: ./src/report/compose/metrics.ts
var metrics = __webpack_require__(88480);
// EXTERNAL MODULE: ./src/report/compose/view.ts
var compose_view = __webpack_require__(17028);
;// CONCATENATED MODULE: ./src/report/compose/notices.ts



/** Each finding with its place, its cause and the next step. */
function findings(kind, all, view) {
    const shown = all.slice(0, view.rows).map(({ file, line, message, remedy, link }) => {
        const place = file && [(0,report_document/* code */.aY)(`${(0,base_text/* clip */.$Q)(file, 200)}${line ? `:${line}` : ''}`, (0,compose_view/* fileLink */.RF)(view, file, line)), ':'];
        const step = remedy && (0,base_text/* clip */.$Q)(remedy, view.text * 4);
        const more = link && { text: (0,base_text/* clip */.$Q)(link, 300), link };
        return (0,report_document/* paragraph */.FY)((0,report_document/* joined */.oR)([(0,report_document/* mark */.Gy)(kind), place, (0,base_text/* clip */.$Q)(message, view.text * 4), step, more], ' '));
    });
    return [...shown, ...(0,compose_view/* leftOut */.ig)(all.length, shown.length)];
}
function weakenings(all, view) {
    if (all.length === 0)
        return [];
    const rows = all.slice(0, view.rows).map(({ message, before, after }) => {
        const sides = [before, after].map((value) => ({ text: (0,base_text/* clip */.$Q)(value ?? (before || after ? '–' : ''), 60) }));
        return [(0,base_text/* clip */.$Q)(message, view.text * 2), ...sides];
    });
    const columns = ['Before', 'After'].map((title) => ({ title, align: 'center' }));
    return [
        (0,report_document/* paragraph */.FY)((0,report_document/* mark */.Gy)('warning'), ' ', (0,report_document/* strong */.ko)(`${(0,base_text/* count */.U9)(all.length, 'change')} to the gate itself`)),
        ...(0,report_document/* table */.tp)([{ title: 'Change' }, ...columns], rows),
        ...(0,compose_view/* leftOut */.ig)(all.length, rows.length),
    ];
}
/** What a reviewer must see before trusting the verdict. */
function warnings(suite, view) {
    const accepted = suite.accepted.slice(0, view.rows).map(({ target, reason }) => {
        return [(0,report_document/* strong */.ko)('Accepted regression'), ' in ', (0,report_document/* code */.aY)((0,base_text/* clip */.$Q)(target, 80)), ': ', (0,base_text/* clip */.$Q)(reason, view.text * 2)];
    });
    const untested = [
        (0,report_document/* strong */.ko)("This PR's code may not have been tested."),
        " It called the same remote URL as the baseline. Start the agent in the job, call a preview deployment, or have its replies carry the PR's commit as `version`.",
    ];
    return [
        ...weakenings(suite.weakenings, view),
        ...accepted.map((line) => (0,report_document/* paragraph */.FY)((0,report_document/* mark */.Gy)('warning'), ' ', line)),
        ...(0,compose_view/* leftOut */.ig)(suite.accepted.length, accepted.length),
        ...(suite.untested ? [(0,report_document/* paragraph */.FY)((0,report_document/* mark */.Gy)('warning'), ' ', untested)] : []),
    ];
}

// EXTERNAL MODULE: ./src/report/compose/provenance.ts
var provenance = __webpack_require__(36622);
// EXTERNAL MODULE: ./src/report/compose/remarks.ts
var remarks = __webpack_require__(75072);
// EXTERNAL MODULE: ./src/report/compose/reproduce.ts
var reproduce = __webpack_require__(35510);
// EXTERNAL MODULE: ./src/report/cause.ts
var report_cause = __webpack_require__(34193);
;// CONCATENATED MODULE: ./src/report/compose/scenarios.ts





/** Whether a scenario explains why its suite did not pass. */
function explains({ scenario, category }, suite) {
    if (suite.verdict === 'pass')
        return false;
    if (category === 'blocking')
        return true;
    if (scenario.exempt)
        return false;
    if (suite.verdict === 'unmeasured') {
        return category === 'not confirmed' || (category === 'unmeasured' && (0,report_cause/* evidenceOf */.X1)(scenario) !== undefined);
    }
    if (suite.metrics.pass_rate === 0)
        return category !== 'removed';
    return suite.blockers.length > 0 && (0,report_category/* fallOf */.vf)(scenario) > 0;
}
function scenarioTable(all, suite, view) {
    const [before, now] = (0,compose_view/* sides */.r_)(suite, view);
    const rows = all.slice(0, view.rows).map((one) => row(one, view));
    const columns = [
        { title: '' },
        { title: 'Scenario' },
        ...[before, now].map((title) => ({ title, align: 'center' })),
        { title: 'By' },
        { title: 'Why' },
    ];
    return [...(0,report_document/* table */.tp)(columns, rows), ...(0,compose_view/* leftOut */.ig)(all.length, rows.length)];
}
function row({ scenario, category }, view) {
    const { record, before, now, extra, blocking, note } = scenario;
    const { id, file, line, must_pass } = record.scenario;
    const name = (0,report_document/* code */.aY)((0,base_text/* clip */.$Q)(id, 80), category === 'removed' ? undefined : (0,compose_view/* fileLink */.RF)(view, file, line));
    const gained = category === 'newly passing';
    const cause = gained ? undefined : (0,report_cause/* causeOf */.rl)((0,report_cause/* evidenceOf */.X1)(scenario));
    const [first, ...more] = cause?.reasons ?? [];
    const counts = (0,report_category/* tallyText */.Wl)(now) || '–';
    return [
        report_category/* CATEGORIES */.R6[category] === 'info' ? '' : (0,report_document/* mark */.Gy)(report_category/* CATEGORIES */.R6[category]),
        (0,report_document/* joined */.oR)([name, must_pass && (0,report_document/* strong */.ko)('must-pass'), !blocking && !gained && category], ' '),
        (0,report_category/* tallyText */.Wl)(before),
        (0,report_document/* joined */.oR)([blocking ? (0,report_document/* strong */.ko)(counts) : counts, !!extra?.trials && `then ${(0,report_category/* tallyText */.Wl)(extra)}`], ', '),
        cause?.by ?? '',
        (0,report_document/* joined */.oR)([
            gained && 'Newly passing',
            first && (0,base_text/* clip */.$Q)(first, view.text),
            more.length > 0 && `(+${more.length} more)`,
            note && `(${(0,base_text/* clip */.$Q)(note, view.text)})`,
        ], ' '),
    ];
}
/** "1 not confirmed, 1 flaky, 35 passing". */
function census(all) {
    const sizes = new Map();
    for (const { category } of all)
        sizes.set(category, (sizes.get(category) ?? 0) + 1);
    return [...sizes].map(([label, size]) => (0,base_text/* count */.U9)(size, label, label === 'draft' ? 'drafts' : label)).join(', ');
}

// EXTERNAL MODULE: ./src/report/compose/trend.ts
var trend = __webpack_require__(94506);
;// CONCATENATED MODULE: ./src/report/compose/report.ts














/** More newly passing scenarios than this would crowd out those that block. */
const MOST_GAINS = 5;
const WORST_FIRST = ['fail', 'unmeasured', 'pass'];
const worstFirst = ({ suites }) => WORST_FIRST.flatMap((outcome) => suites.filter(({ verdict }) => verdict === outcome));
/** The verdict; what weakens the gate; what blocks, with evidence; metrics; the rest; what was compared. */
function compose(verdict, view) {
    const several = verdict.suites.length > 1;
    const shown = worstFirst(verdict).slice(0, view.suites);
    const link = shown.length === 0 && (0,provenance/* reportLink */.n)(view);
    return [
        ...opening(verdict, view),
        ...shown.flatMap((suite) => [
            ...(several ? [heading(2, suite.verdict, (0,headline/* suiteHeadline */.V)(suite, verdict))] : []),
            ...suiteReport(suite, verdict.result, view),
            (0,provenance/* provenance */.a)(suite, verdict.result, view),
        ]),
        ...(shown.length > 0 ? (0,compose_view/* leftOut */.ig)(verdict.suites.length, shown.length) : []),
        ...(link ? [(0,report_document/* paragraph */.FY)(link)] : []),
    ];
}
const heading = (level, outcome, text) => ({
    kind: 'heading',
    level,
    line: [(0,report_document/* mark */.Gy)(outcome), ' ', text],
});
/** What concerns the run as a whole. */
function opening(verdict, view) {
    return [
        heading(1, verdict.verdict, (0,headline/* headline */.P)(verdict)),
        ...weakenings(verdict.weakenings, view),
        ...findings('unmeasured', verdict.doubts, view),
    ];
}
/** What concerns a suite as a whole. */
function suiteOpening(suite, view) {
    return [
        ...warnings(suite, view),
        ...findings('fail', suite.blockers, view),
        ...findings('unmeasured', suite.doubts, view),
    ];
}
function suiteReport(suite, result, view) {
    const all = (0,report_category/* ranked */.ad)(suite);
    const culprits = all.filter((one) => explains(one, suite));
    const gains = culprits.length > 0 ? all.filter(({ category }) => category === 'newly passing') : [];
    const told = new Set([...culprits, ...gains.slice(0, MOST_GAINS)]);
    const ids = culprits.map(({ scenario }) => scenario.record.scenario.id);
    const evidence = (ones) => ones.slice(0, view.excerpts).flatMap(({ scenario }) => (0,excerpt/* excerpt */.K)(scenario, view));
    const front = [
        ...suiteOpening(suite, view),
        // Else this table would read as one more change to the gate.
        ...(suite.weakenings.length > 0 && told.size > 0 ? [(0,report_document/* paragraph */.FY)((0,report_document/* strong */.ko)('Scenarios'))] : []),
        ...scenarioTable([...told], suite, view),
        ...evidence(culprits),
        // A doubt's remedy has its own command.
        ...(suite.verdict === 'fail' ? (0,reproduce/* reproduce */.CC)(ids, view) : []),
    ];
    if (!view.background || suite.metrics.pass_rate === null)
        return front;
    const rest = all.filter((one) => !told.has(one));
    const listed = rest.filter(({ category }) => category !== 'passing');
    const failed = suite.verdict === 'fail';
    const folded = [
        ...(failed ? [] : (0,metrics/* metricsTable */.sQ)(suite, view, false)),
        ...scenarioTable(listed, suite, view),
        // Whoever picks scenarios by id wants to see them fail, whether or not they block.
        ...(result.only ? evidence(listed) : []),
        ...(failed ? (0,metrics/* quietEvaluators */.P1)(suite, view) : []),
        ...(0,metrics/* breakdownTables */.hs)(suite, view),
        ...(0,remarks/* remarks */.IW)(suite, view),
    ];
    const summary = rest.length > 0 ? `${failed ? 'Not blocking' : 'Details'}: ${census(rest)}` : 'Details';
    return [
        ...front,
        ...(failed ? (0,metrics/* metricsTable */.sQ)(suite, view, true) : []),
        ...answer(suite, view, failed ? '' : passRate(suite)),
        ...(view.trend ? (0,trend/* sparkline */.K)(suite.suite, result) : []),
        ...(folded.length > 0 ? [{ kind: 'details', summary, blocks: folded }] : []),
    ];
}
function passRate({ metrics: { pass_rate, noise_floor } }) {
    const noise = noise_floor === null ? '' : `, noise floor ${(0,words/* points */.WR)(noise_floor)}`;
    return `Pass rate ${(0,base_text/* percent */.KN)(pass_rate ?? 0)}${noise}. `;
}
/** In plain words, how the suite compares or why it was not compared, and what to bear in mind. */
function answer(suite, view, lead = '') {
    const { baseline } = suite.suite;
    const words = suite.comparison?.answer ?? (baseline.state === 'none' ? baseline.why : '');
    const text = lead + (0,base_text/* clip */.$Q)(words, view.text * 4).replace(/[^.…]$/, '$&.');
    return [...(text ? [(0,report_document/* paragraph */.FY)(text)] : []), ...findings('warning', (0,remarks/* urgentNotes */.zv)(suite), view)];
}


/***/ }),

/***/ 35510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ reproduce),
/* harmony export */   Fw: () => (/* binding */ commandFor),
/* harmony export */   Xj: () => (/* binding */ canBePasted)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
/* harmony import */ var _gate_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3178);


const MOST_IDS = 10;
/** An id that cannot be shown as it is cannot be pasted either. */
const canBePasted = (id) => id.length <= 200 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(id) === id;
function commandFor(ids, { reproduce = [] }) {
    const lists = ids.some((id) => id.includes(',') || id !== id.trim()) ? ids : [ids.join(',')];
    const only = lists.flatMap((list) => (list.startsWith('-') ? [`--only=${list}`] : ['--only', list]));
    return ['thrice', 'run', ...reproduce, ...only].map(_gate_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7).join(' ');
}
/** The command that runs the first of these scenarios again. */
function reproduce(all, view) {
    const ids = all.filter(canBePasted).slice(0, Math.min(MOST_IDS, view.rows));
    if (ids.length === 0)
        return [];
    const label = all.length > ids.length ? `Reproduce ${ids.length} of them` : 'Reproduce';
    return [{ kind: 'command', label, command: commandFor(ids, view) }];
}


/***/ }),

/***/ 94506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ sparkline),
/* harmony export */   o: () => (/* binding */ breaksBefore)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);
/* harmony import */ var _gate_trend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35864);
/* harmony import */ var _result_baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75450);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48101);




const BARS = '▁▂▃▄▅▆▇█';
/** What changed since the point before, so that the two do not measure the same thing. */
function breaksBefore(history, at) {
    const [previous, point] = [history[at - 1], history[at]];
    if (!previous || !point)
        return [];
    return [
        ...(previous.dataset_hash === point.dataset_hash ? [] : ['dataset']),
        ...(previous.judge_model === point.judge_model ? [] : ['judge']),
    ];
}
/** The recent baselines' pass rates as one line of bars. A run that becomes the baseline is the last of them. */
function sparkline(suite, result) {
    const saved = (0,_result_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .baselinesOf */ .G)(result).some(({ suites }) => suites[0]?.name === suite.name);
    const history = saved ? [...suite.history, (0,_gate_trend_js__WEBPACK_IMPORTED_MODULE_1__/* .trendPoint */ .I)(result, suite)] : suite.history;
    const rates = history.map(({ pass_rate }) => pass_rate);
    if (rates.length < 2)
        return [];
    const high = rates.reduce((a, b) => Math.max(a, b));
    const low = rates.reduce((a, b) => Math.min(a, b));
    // The scale spans ten points at least, so that noise does not look like a cliff.
    const span = Math.max(high - low, 0.1);
    const bars = rates.map((rate, at) => {
        const bar = BARS[Math.round((1 - (high - rate) / span) * (BARS.length - 1))];
        return `${breaksBefore(history, at).length > 0 ? '┆' : ''}${bar}`;
    });
    const key = bars.some((bar) => bar.length > 1) ? '; ┆ marks a change of dataset or judge' : '';
    const range = ` from ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN)(rates[0] ?? 0)} to ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .percent */ .KN)(rates.at(-1) ?? 0)}${key}.`;
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`Pass rate of the last ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(rates.length, 'baseline')}: `, (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(bars.join('')), range)];
}


/***/ }),

/***/ 17028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RF: () => (/* binding */ fileLink),
/* harmony export */   ig: () => (/* binding */ leftOut),
/* harmony export */   r_: () => (/* binding */ sides)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48101);


/** The titles of the baseline's column and the candidate's. */
function sides({ suite: { baseline } }, view) {
    const branch = baseline.state === 'used' && baseline.origin.kind === 'artifact' && baseline.origin.branch;
    return [branch ? (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(branch, 30)) : 'Baseline', view.pullRequest ? 'This PR' : 'This run'];
}
function fileLink({ blobUrl }, file, line) {
    if (!blobUrl)
        return undefined;
    const path = Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
    // GitHub draws CSV and markdown files as tables and pages, without line anchors, unless asked for plain text.
    return `${blobUrl}/${path}${line ? `?plain=1#L${line}` : ''}`;
}
/** Says how many of `total` were left out, if any. */
function leftOut(total, shown) {
    return total > shown ? [(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(`… and ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(total - shown)} more.`)] : [];
}


/***/ }),

/***/ 48101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   Gy: () => (/* binding */ mark),
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   ko: () => (/* binding */ strong),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
const mark = (kind) => ({ text: '', mark: kind });
const code = (text, link) => ({ text, code: true, link });
const strong = (text) => ({ text, strong: true });
const paragraph = (...line) => ({ kind: 'paragraph', line });
function spansOf(line) {
    if (Array.isArray(line))
        return line.flatMap(spansOf);
    const spans = typeof line === 'string' ? line.split(/`([^`]+)`/).map((text, at) => ({ text, code: at % 2 === 1 })) : [line];
    return spans.filter((span) => span.text !== '' || span.mark);
}
/** The parts that are present, with `separator` between them. */
function joined(parts, separator) {
    return parts.filter((part) => !!part).flatMap((part, at) => (at > 0 ? [separator, part] : [part]));
}
/** Leaves out the columns in which no row has anything to say. */
function table(columns, rows) {
    if (rows.length === 0)
        return [];
    const used = columns.map((_, at) => rows.some((row) => spansOf(row[at] ?? '').length > 0));
    const kept = (cells) => cells.filter((_, at) => used[at]);
    return [{ kind: 'table', columns: kept(columns), rows: rows.map(kept) }];
}
const plainText = (line) => spansOf(line)
    .map(({ text }) => text)
    .join('');


/***/ }),

/***/ 49089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ excerptLines)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _wrap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8748);


const LABEL_WIDTH = 7;
/** An excerpt in two columns. Every line is printable by itself, wherever the wrapping fell. */
function excerptLines(lines, width) {
    return lines.flatMap(([label, text]) => (0,_wrap_js__WEBPACK_IMPORTED_MODULE_0__/* .wrap */ .L)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text), width - LABEL_WIDTH).map((line, at) => [
        (at === 0 ? label : '').padEnd(LABEL_WIDTH),
        (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(line),
    ]));
}


/***/ }),

/***/ 14512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ headline),
/* harmony export */   V: () => (/* binding */ suiteHeadline)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);
/* harmony import */ var _gate_budgets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59941);
/* harmony import */ var _gate_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3178);
/* harmony import */ var _category_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32680);




const LONGEST_GIST = 100;
/** The verdict with its numbers, as one printable line that marks names with backticks. */
function headline(verdict) {
    const { suites, result } = verdict;
    const concerned = suites.filter((suite) => suite.verdict === verdict.verdict);
    const some = verdict.verdict !== 'pass' && concerned.length > 0;
    const several = some
        ? `${concerned.length} of ${suites.length} suites (${shortList(concerned.map(({ suite }) => suite.name))})`
        : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(suites.length, 'suite');
    const subject = suites.length > 1 ? several : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(suites[0]?.suite.name ?? 'Thrice', 80);
    const shard = result.shard ? `, shard ${result.shard.index} of ${result.shard.total}` : '';
    const weakenings = suites.reduce((sum, suite) => sum + suite.weakenings.length, verdict.weakenings.length);
    const clauses = [
        outcome(verdict),
        suites.some(({ untested }) => untested) && "this PR's code may not have been tested",
        passing(verdict),
        weakenings > 0 && `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(weakenings, 'change')} to the gate itself`,
        verdict.verdict === 'pass' && failingAdditions(suites),
    ];
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(`${subject}${shard}: ${clauses.filter(Boolean).join('; ')}`);
}
/** The headline of one suite among several. */
function suiteHeadline(suite, { result }) {
    return headline({ verdict: suite.verdict, result, doubts: [], weakenings: [], suites: [suite] });
}
function outcome(verdict) {
    const { suites } = verdict;
    if (verdict.verdict === 'unmeasured') {
        const [doubt] = [...verdict.doubts, ...suites.flatMap(({ doubts }) => doubts)];
        return doubt ? `could not measure (${gist(doubt)})` : 'could not measure';
    }
    const scenarios = suites.flatMap((suite) => suite.scenarios);
    const gains = counted(scenarios.filter(_category_js__WEBPACK_IMPORTED_MODULE_1__/* .isNewlyPassing */ .Dh), 'newly passing');
    const parts = verdict.verdict === 'fail' ? failures(suites, scenarios) : [reassurance(verdict)];
    return [...parts, gains].filter(Boolean).join(', ');
}
function failures(suites, scenarios) {
    const newly = scenarios.filter(_category_js__WEBPACK_IMPORTED_MODULE_1__/* .isNewlyFailing */ .Kf);
    const mustPass = newly.filter(({ record }) => record.scenario.must_pass);
    const others = scenarios.filter((scenario) => scenario.blocking && !(0,_category_js__WEBPACK_IMPORTED_MODULE_1__/* .isNewlyFailing */ .Kf)(scenario));
    const isOld = ({ before, change }) => change !== 'edited' && before && before.passes < before.trials;
    const old = others.filter(isOld);
    const [blocker, ...more] = suites.flatMap(({ blockers }) => blockers);
    return [
        counted(newly, `newly failing${mustPass.length > 0 ? ` (${counted(mustPass, 'must-pass')})` : ''}`),
        counted(others, `must-pass failing${old.length > 0 ? ` (${counted(old, 'already on the baseline')})` : ''}`),
        blocker ? gist(blocker) : '',
        more.length > 0 ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(more.length, 'more blocker') : '',
    ];
}
/** What a pass rests on. It claims no more than was compared. */
function reassurance({ suites, result }) {
    if (result.shard)
        return 'not compared until the shards are merged';
    const compared = suites.filter(({ comparison }) => comparison);
    if (compared.length === 0) {
        const what = result.purpose === 'baseline' ? 'baseline run' : 'nothing to compare with';
        return `${what}, so ${checkedInstead(suites, !result.only)}`;
    }
    const suspicious = inCategory(suites, ['not confirmed']).length > 0 ||
        compared.some(({ comparison, notes }) => (comparison?.interval[1] ?? 0) < 0 ||
            notes.some(({ kind }) => kind === 'second-look' || kind === 'not-compared'));
    const clean = suspicious ? 'no confirmed regression' : 'no regressions';
    const found = suites.some(({ accepted }) => accepted.length > 0) ? 'passes with accepted regressions' : clean;
    const rest = suites.filter(({ comparison }) => !comparison);
    if (rest.length === 0)
        return found;
    const names = shortList(rest.map(({ suite }) => suite.name));
    return `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(compared.length, 'suite')} compared and passed, nothing to compare with in ${names}`;
}
function checkedInstead(suites, whole) {
    const gating = suites.flatMap(({ scenarios }) => scenarios).filter(({ exempt, now }) => !exempt && now.trials > 0);
    const mustPass = gating.filter(({ record }) => record.scenario.must_pass).length;
    // Floors and budgets are not applied to a part of a suite.
    const settings = whole ? suites.map(({ suite }) => suite.settings) : [];
    const checks = [
        mustPass > 0 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(mustPass, 'must-pass scenario'),
        settings.some(({ gate }) => gate.min_pass_rate !== undefined || Object.keys(gate.floors).length > 0) &&
            'the floors',
        // A relative budget needs a baseline.
        settings.some(({ budgets }) => Object.values(budgets).some((budget) => (0,_gate_budgets_js__WEBPACK_IMPORTED_MODULE_0__/* .limitsOf */ .Af)(budget).most < Infinity)) &&
            'the budgets',
    ].filter(Boolean);
    if (checks.length > 0)
        return `checked only ${checks.join(' and ')}`;
    return gating.length > 0 ? 'checked only that some trials pass' : 'nothing gates';
}
function passing({ verdict, suites, result }) {
    const unrun = suites.filter(({ metrics }) => metrics.pass_rate === null).length;
    // The count of a run that stopped would read as a finding.
    if (unrun === suites.length || (verdict === 'unmeasured' && (unrun > 0 || result.partial)))
        return '';
    const total = (key) => suites.reduce((sum, { metrics }) => sum + metrics[key], 0);
    const verb = total('scenarios') === 1 ? 'passes' : 'pass';
    const every = total('passing') < total('scenarios') && suites.some(({ metrics }) => metrics.runs > 1);
    const share = `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .grouped */ .zD)(total('passing'))} of ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(total('scenarios'), 'scenario')}`;
    return `${share} ${verb}${every ? ' every run' : ''}`;
}
function failingAdditions(suites) {
    const ids = inCategory(suites, ['new and failing', 'edited and failing']).map(({ record }) => record.scenario.id);
    return ids.length > 0 ? `new or edited and failing: ${shortList(ids)}` : '';
}
function inCategory(suites, categories) {
    return suites.flatMap((suite) => suite.scenarios.filter((one) => categories.includes((0,_category_js__WEBPACK_IMPORTED_MODULE_1__/* .categoryOf */ .Qd)(one, suite))));
}
const counted = ({ length }, label) => (length > 0 ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(length, label, label) : '');
const shortList = (names) => (0,_gate_words_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)(names.map((name) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(name, 40)));
/** A finding's first sentence, as a clause. A long one ends at its colon. */
function gist({ message }) {
    const [sentence = ''] = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(message, 400).split(/(?: \([^()]*\))?\.(?:\s|$)/);
    const [short = ''] = sentence.length > LONGEST_GIST ? sentence.split(': ') : [sentence];
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(short, LONGEST_GIST).replace(/^(?!Thrice)[A-Z](?=[a-z]*(?: |$))/, (letter) => letter.toLowerCase());
}


/***/ }),

/***/ 51477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ TIME),
/* harmony export */   Jp: () => (/* binding */ MONEY),
/* harmony export */   Ol: () => (/* binding */ judgeScore),
/* harmony export */   XD: () => (/* binding */ spending),
/* harmony export */   XM: () => (/* binding */ RATE),
/* harmony export */   ZK: () => (/* binding */ latency),
/* harmony export */   Zi: () => (/* binding */ evaluatorRates),
/* harmony export */   _8: () => (/* binding */ steadiness),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   sc: () => (/* binding */ passRate),
/* harmony export */   wk: () => (/* binding */ firstToken),
/* harmony export */   x8: () => (/* binding */ signed)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);

const whole = (amount) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(Math.round(amount));
const exact = (amount, minimumFractionDigits = 0) => amount.toLocaleString('en-US', { minimumFractionDigits, maximumFractionDigits: 10 });
const RATE = {
    value: _base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN,
    gap: (rate) => (rate * 100).toFixed(1),
    tick: (rate) => `${exact(rate * 100)}%`,
};
const TIME = {
    value: _base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0,
    gap: _base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0,
    tick: (ms) => (ms < 1000 ? `${exact(ms)} ms` : `${exact(ms / 1000)} s`),
};
/** Sums of prices differ in their last bits, which is no gap. */
const MONEY = {
    value: _base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9,
    gap: (usd) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(usd < 1e-9 ? 0 : usd),
    tick: (usd) => `$${exact(usd, 2)}`,
};
const NUMBER = { value: whole, gap: whole, tick: exact };
/** "+0.2 s", "−1.7", and no sign on what rounds to nothing. */
function signed(change, unit) {
    const size = unit.gap(Math.abs(change));
    return /[1-9]/.test(size) ? `${change < 0 ? '−' : '+'}${size}` : size;
}
function measure({ metrics, comparison }, label, unit, read) {
    const reading = (side) => {
        const [value = null, noise = null, runs] = read(side);
        return { value, noise, runs };
    };
    return { label, unit, before: comparison && reading(comparison.before), now: reading(comparison?.now ?? metrics) };
}
const isKnown = ({ before, now }) => now.value !== null || typeof before?.value === 'number';
const passRate = (suite) => measure(suite, 'Pass rate', RATE, (m) => [m.pass_rate, m.noise_floor, m.run_rates]);
/** pass^k, at this run's k on both sides: a deeper baseline has more runs to pass. */
function steadiness(suite) {
    const k = suite.metrics.runs;
    return k < 2 ? [] : [measure(suite, `Passes all ${k} runs (pass^${k})`, RATE, (m) => [m.pass_k[k]])];
}
function evaluatorRates(suite) {
    return (suite.comparison?.now ?? suite.metrics).evaluators.map(({ name, by, trend }) => measure(suite, `\`${name}\` (${by}${trend ? ', trend only' : ''})`, RATE, ({ evaluators }) => {
        const own = evaluators.find((evaluator) => evaluator.name === name);
        return [own?.pass_rate, own?.noise_floor, own?.run_rates];
    }));
}
const judgeScore = (suite) => [measure(suite, 'Average judge score', RATE, (m) => [m.judge_score])].filter(isKnown);
const latency = (suite, at) => measure(suite, `${at} latency`, TIME, (m) => [m.latency_ms?.[at], m.latency_noise_ms?.[at]]);
const firstToken = (suite) => [measure(suite, 'p95 time to first token', TIME, (m) => [m.ttft_ms?.p95])].filter(isKnown);
/** An unknown cost is shown as unknown, never left out or taken for zero. */
function spending(suite) {
    const tokens = measure(suite, 'Tokens a run', NUMBER, ({ tokens: t }) => [t && t.input + t.output, t?.noise]);
    const cost = measure(suite, 'Agent cost a run', MONEY, (m) => [m.cost_usd.agent, m.cost_usd.noise]);
    const judgeCost = measure(suite, 'Judge cost a run', MONEY, (m) => [m.cost_usd.judge]);
    return [...[tokens].filter(isKnown), cost, ...(suite.suite.judge ? [judgeCost] : [])];
}


/***/ }),

/***/ 8748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ wrap)
/* harmony export */ });
/** Breaks one line at spaces, or within a word that is longer than `width`. */
function wrap(text, width) {
    const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S.{0,${width - 1}}`, 'gsu'));
    return lines?.map((line) => line.trimEnd()) ?? [''];
}


/***/ })

};
