export const id = 1308;
export const ids = [1308];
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

/***/ 11530:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compareResults: () => (/* binding */ compareResults)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _result_baseline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75450);
/* harmony import */ var _result_pairing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94569);
/* harmony import */ var _score_evaluators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32578);
/* harmony import */ var _attach_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26794);
/* harmony import */ var _one_ruler_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31472);
/* harmony import */ var _pairwise_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68489);







/** `candidate` with `baseline` as its baseline. No agent is called; a judge only where the two were scored unlike. */
async function compareResults(baseline, candidate, config, ctx, reference) {
    if (candidate.shard) {
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: 'The candidate is one shard of a run.', remedy: 'Join them with `thrice merge`.' });
    }
    const result = { ...candidate, purpose: 'gate', removed_suites: undefined };
    if (!candidate.suites.every((suite) => ranAgainst(suite, baseline.id)))
        result.no_reruns = true;
    const lookups = candidate.suites.map((suite) => (0,_result_baseline_js__WEBPACK_IMPORTED_MODULE_5__/* .lookupIn */ .I)(baseline, { ...suite, siblings: candidate.suite_names.filter((name) => name !== suite.name) }, { reference }));
    result.suites = candidate.suites.map((own, index) => {
        const suite = withoutOtherBaseline(own, baseline.id);
        (0,_attach_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .attachBaseline */ .t)(suite, lookups[index], result);
        return suite;
    });
    (0,_attach_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .noteRemovedSuites */ .y)(result, lookups);
    const comparable = ({ baseline, scenarios }) => baseline.state === 'used'
        ? (0,_result_pairing_js__WEBPACK_IMPORTED_MODULE_6__/* .pairScenarios */ ._)(baseline.scenarios, scenarios).same.size > 0
        : baseline.state === 'unusable';
    if (!result.suites.some(comparable)) {
        const remedy = 'Compare two runs of the same dataset.';
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: 'The two results have no scenario in common.', remedy });
    }
    for (const suite of result.suites) {
        const settings = config.suites.find(({ name }) => name === suite.name) ?? config.settings;
        await align(suite, settings, ctx);
    }
    return result;
}
function ranAgainst({ baseline }, id) {
    return baseline.state === 'used' && baseline.origin.result_id === id;
}
/** Extra trials and preferences were chosen against one baseline, and say nothing about another. */
function withoutOtherBaseline(suite, baselineId) {
    const same = ranAgainst(suite, baselineId);
    const scenarios = suite.scenarios.map((record) => same
        ? { ...record }
        : { ...record, preference: undefined, trials: record.trials.filter((t) => t.reason === 'planned') });
    return { ...suite, scenarios, faults: suite.faults.filter(({ kind }) => kind !== 'not-a-baseline') };
}
async function align(suite, settings, ctx) {
    const unlike = (0,_one_ruler_js__WEBPACK_IMPORTED_MODULE_3__/* .scoredOtherwise */ .fS)(suite);
    const answered = suite.judge?.answered_by ?? [];
    const judgeDiffers = suite.baseline.state === 'used' &&
        answered.length > 0 &&
        suite.baseline.scenarios.some(({ trials }) => trials.some(({ scores }) => scores.some(({ judge }) => judge?.answered_model && !answered.includes(judge.answered_model))));
    const pairwise = settings.judge?.pairwise && !suite.scenarios.some(({ preference }) => preference);
    if (unlike.length === 0 && !judgeDiffers && !pairwise)
        return;
    const needsJudge = judgeDiffers || pairwise || unlike.some(([now]) => now.scenario.evaluators?.some(_score_evaluators_js__WEBPACK_IMPORTED_MODULE_1__/* .isJudged */ .sL));
    const refuse = (what) => new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({
        message: `The two results of \`${suite.name}\` were scored unlike, and scoring the baseline again needs ${what}.`,
        remedy: "Give the candidate's config with `--config`, or put both on today's with `thrice rescore`.",
    });
    if (needsJudge && !settings.judge)
        throw refuse("the candidate's judge");
    await (0,_one_ruler_js__WEBPACK_IMPORTED_MODULE_3__/* .withRuler */ .Vj)({ ...settings, judge: needsJudge ? settings.judge : undefined }, ctx, async (ruler) => {
        if (unlike.some(([now]) => ruler.hashFor(now.scenario) !== now.hashes.ruler)) {
            throw refuse("the candidate's judge and predicates");
        }
        if (judgeDiffers)
            await ruler.askAfresh(suite);
        await (0,_one_ruler_js__WEBPACK_IMPORTED_MODULE_3__/* .useOneRuler */ .cR)(suite, ruler);
        if (pairwise && ruler.judge)
            await (0,_pairwise_js__WEBPACK_IMPORTED_MODULE_4__/* .comparePairwise */ .C)(suite, ruler.judge);
    });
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

/***/ 50215:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ failureOf),
  e: () => (/* binding */ flawOf)
});

// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/score/number.ts
/** A hyphen after a letter or digit, as in `ID-42` or `3-4`, is no sign. */
const NUMBER = /(?:(?<![\p{L}\d])[-−][$€£]?)?(?:\d{1,3}(?:,\d{3}){1,20}(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:e[-+]?\d+)?/giu;
function numbersIn(text) {
    return (text.match(NUMBER) ?? []).map((written) => Number(written.replace('−', '-').replace(/[,$€£]/g, '')));
}
/** The number that a reply gives as its answer: its last. */
function lastNumber(text) {
    return numbersIn(text).pop();
}
/** The one number in an expected value, such as `$1,000`, or the one after `####` in a worked solution. */
function expectedNumber(value) {
    if (typeof value !== 'string')
        return typeof value === 'number' ? value : undefined;
    const answer = value.split('####').pop()?.trim() ?? '';
    const numbers = numbersIn(answer);
    // To an accountant, `(3.25)` and `3.25-` are negative.
    return numbers.length === 1 && !/^\(.*\)$|\d-$/.test(answer) ? numbers[0] : undefined;
}
/** Allows for binary rounding, as in 0.1 + 0.2, and for no more. */
function isNear(actual, expected, tolerance = 0) {
    const rounding = Number.isInteger(actual) && Number.isInteger(expected) ? 0 : 4 * Number.EPSILON * Math.abs(expected);
    return Math.abs(actual - expected) <= tolerance + rounding;
}

// EXTERNAL MODULE: ./src/score/regex.ts
var regex = __webpack_require__(25193);
// EXTERNAL MODULE: ./src/score/structure.ts
var structure = __webpack_require__(56735);
;// CONCATENATED MODULE: ./src/score/checks.ts






const NOT_JSON = 'It is not JSON';
const schemas = () => Promise.all(/* import() */[__webpack_require__.e(9892), __webpack_require__.e(8428)]).then(__webpack_require__.bind(__webpack_require__, 28428));
const blank = (value) => ((0,json/* asText */.e1)(value).trim() === '' ? 'it is empty, so every reply would match' : undefined);
function textTest(holds) {
    const tidy = (text) => text.trim().replaceAll('\r\n', '\n').normalize();
    return (value, output, { ignore_case }) => {
        const [reply, wanted] = [tidy(output), tidy((0,json/* asText */.e1)(value))];
        if (holds(reply, wanted))
            return true;
        return holds(reply.toLowerCase(), wanted.toLowerCase()) && (ignore_case || `Letter case differs: ${output}`);
    };
}
const sameText = textTest((output, value) => output === value);
function sameJson(value, output) {
    const actual = (0,structure/* jsonIn */.Y)(output);
    if (actual === undefined)
        return `${NOT_JSON}: ${output}`;
    const written = typeof value === 'string' ? (0,json/* parseJson */.qF)(value) : undefined;
    const difference = (0,structure/* firstDifference */.a)(written === undefined ? value : written, actual);
    return difference === undefined || `But ${difference}`;
}
const TYPES = {
    exact: {
        verb: 'be',
        test: (value, output, check) => typeof value === 'object' && value !== null ? sameJson(value, output) : sameText(value, output, check),
    },
    contains: { verb: 'contain', test: textTest((output, value) => output.includes(value)), flaw: blank },
    'starts-with': { verb: 'start with', test: textTest((output, value) => output.startsWith(value)), flaw: blank },
    regex: {
        verb: 'match',
        test: async (value, output, { ignore_case }) => (await (0,regex/* findMatch */.TE)((0,json/* asText */.e1)(value), output, ignore_case)) !== null,
        flaw: (value) => ((0,regex/* matchesAnything */.GU)((0,json/* asText */.e1)(value)) ? 'every reply would match' : undefined),
    },
    number: {
        verb: 'end on the number',
        test(value, output, { tolerance }) {
            const actual = lastNumber(output);
            if (actual === undefined)
                return `It has no number: ${output}`;
            return (isNear(actual, expectedNumber(value) ?? Number.NaN, tolerance) || `Its last number is ${actual}: ${output}`);
        },
        flaw: (value) => expectedNumber(value) === undefined ? 'it does not hold exactly one number, written like -1,234.5' : undefined,
    },
    json: { verb: 'equal the expected JSON', test: sameJson },
    'is-json': { verb: 'be JSON', test: (_, output) => (0,structure/* jsonIn */.Y)(output) !== undefined },
    'json-schema': {
        verb: 'fit the JSON Schema',
        async test(schema, output) {
            const actual = (0,structure/* jsonIn */.Y)(output);
            if (actual === undefined)
                return `${NOT_JSON}: ${output}`;
            const violation = await (await schemas()).schemaViolation(schema, actual);
            return violation === undefined || `But ${violation}.`;
        },
        flaw: async (schema) => void (await schemas()).compileSchema(schema),
    },
};
/** Why the reply fails the check, or undefined where it passes. */
async function failureOf(check, output) {
    let found;
    for (const value of check.type === 'is-json' ? [null] : check.any_of) {
        const held = await TYPES[check.type].test(value, output, check);
        if (held === true)
            return check.not ? `Should not ${demand(check, [value])}. Got: ${output}` : undefined;
        found ??= held || undefined;
    }
    if (check.not)
        return undefined;
    return `Should ${demand(check, check.any_of)}. ${found ?? (output.trim() ? `Got: ${output}` : 'The reply is empty.')}`;
}
function demand({ type }, values) {
    if (type.includes('json'))
        return TYPES[type].verb;
    const shown = values.slice(0, 3).map((value) => (type === 'number' ? expectedNumber(value) : `“${(0,json/* asText */.e1)(value)}”`));
    const more = values.length > 3 ? [(0,base_text/* count */.U9)(values.length - 3, 'other')] : [];
    return `${TYPES[type].verb} ${[...shown, ...more].join(' or ')}`;
}
/** Why the check cannot be made, or undefined where it can. */
async function flawOf({ type, any_of }) {
    if (any_of.length === 0 && type !== 'is-json')
        return `The \`${type}\` check has no value.`;
    for (const value of any_of) {
        let flaw;
        try {
            flaw = await TYPES[type].flaw?.(value);
        }
        catch (error) {
            flaw = (0,base_error/* messageOf */.bD)(error);
        }
        if (flaw)
            return `A \`${type}\` check cannot use this value: ${flaw}.`;
    }
    return undefined;
}


/***/ }),

/***/ 5951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ Unmeasurable)
/* harmony export */ });
/** The evaluator could not tell, which is neither a pass nor a failure. */
class Unmeasurable extends Error {
}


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

/***/ 42798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ askPredicate),
/* harmony export */   z: () => (/* binding */ loadPredicates)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89039);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23659);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40766);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5951);
/* harmony import */ var _module_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16961);
/* harmony import */ var _time_limit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38863);








const LIMIT_MS = 10_000;
async function loadPredicates(file, dir) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(dir, file);
    try {
        const exported = await import(/* webpackIgnore: true */ (0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)(path).href);
        const entries = Object.entries({ ...exported.default, ...exported });
        return {
            hash: await (0,_module_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .hashOfModule */ .e)(path),
            functions: new Map(entries.filter(([, value]) => typeof value === 'function')),
        };
    }
    catch (error) {
        const remedy = 'Fix the module, or the path in `predicates`.';
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({ file, message: `Could not load the predicates (${(0,_base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}).`, remedy });
    }
}
async function askPredicate(name, predicates, scenario, transcript) {
    const predicate = predicates?.functions.get(name);
    if (!predicate)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_6__/* .Unmeasurable */ .X(`The \`predicates\` module has no function \`${name}\`.`);
    // A copy, so that a predicate cannot change what is stored or what the next evaluator sees.
    const trial = structuredClone({
        input: transcript.at(-1)?.input,
        output: transcript.at(-1)?.output,
        expected: scenario.turns.at(-1)?.expected?.[0],
        tool_calls: transcript.every((turn) => turn.tool_calls && !turn.unseen_calls)
            ? transcript.flatMap((turn) => turn.tool_calls)
            : undefined,
        metadata: scenario.metadata,
        scenario,
        transcript,
    });
    const answer = await settle(name, () => predicate(trial));
    const { pass, reason, score } = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(answer) ? answer : { pass: answer, reason: undefined, score: undefined };
    if (typeof pass !== 'boolean') {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_6__/* .Unmeasurable */ .X(`The predicate \`${name}\` returned neither true, false nor \`{pass, reason}\`.`);
    }
    return {
        value: typeof score === 'number' && score >= 0 && score <= 1 ? score : undefined,
        failure: pass
            ? undefined
            : String(reason || `The predicate \`${name}\` returned false for: ${transcript.at(-1)?.output}`),
    };
}
async function settle(name, call) {
    let timer;
    const late = new Promise((_, reject) => {
        timer = setTimeout(reject, LIMIT_MS, new Error(`no answer within ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_7__/* .duration */ .p0)(LIMIT_MS)}`));
    });
    try {
        return await Promise.race([late, (0,_time_limit_js__WEBPACK_IMPORTED_MODULE_5__/* .withinTimeLimit */ .A)(`\`${name}\``, call, LIMIT_MS)]);
    }
    catch (error) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_6__/* .Unmeasurable */ .X(`The predicate \`${name}\` failed: ${(0,_base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    }
    finally {
        clearTimeout(timer);
    }
}


/***/ }),

/***/ 25193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ compileRegex),
/* harmony export */   GU: () => (/* binding */ matchesAnything),
/* harmony export */   Ij: () => (/* binding */ extractAnswer),
/* harmony export */   TE: () => (/* binding */ findMatch)
/* harmony export */ });
/* harmony import */ var _time_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38863);

/** Takes `pattern`, `/pattern/flags` and `(?flags)pattern`. Throws a `SyntaxError` for anything else. */
function compileRegex(text, ignoreCase = false) {
    const written = /^\/(?<source>.+)\/(?<flags>[gimsu]*)$/s.exec(text) ?? /^\(\?(?<flags>[ims]+)\)(?<source>.*)$/s.exec(text);
    const { source = text, flags = '' } = written?.groups ?? {};
    const all = new Set(`${flags.replace('g', '')}${ignoreCase ? 'i' : ''}${/\\p\{/i.test(source) ? 'u' : ''}`);
    return new RegExp(source, [...all].join(''));
}
/** True where it plainly does: it matches the empty text, with nothing that ties it to a place. */
function matchesAnything(pattern) {
    const regex = compileRegex(pattern);
    return /^\^?\.\*\$?$/.test(regex.source) || (!/[$^]|\(\?<?[=!]|\\B/.test(regex.source) && regex.test(''));
}
async function findMatch(pattern, text, ignoreCase) {
    const regex = compileRegex(pattern, ignoreCase);
    // Only repetition and choice can backtrack, and the limit costs more than a plain search.
    if (!/[*+?{|]/.test(regex.source))
        return regex.exec(text);
    return (0,_time_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .withinTimeLimit */ .A)(`the regex \`${pattern}\``, () => regex.exec(text));
}
/** The part of a reply that holds its answer: a line, or a regex's first group. Undefined where there is none. */
async function extractAnswer(extract, output) {
    if (extract === 'first-line')
        return output.trim().split('\n', 1)[0];
    if (extract === 'last-line')
        return output.trim().split('\n').pop();
    const match = await findMatch(extract, output);
    return match?.slice(1).find((group) => group !== undefined) ?? match?.[0];
}


/***/ }),

/***/ 72390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ expectedChecks),
/* harmony export */   f: () => (/* binding */ firstFailure)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50215);
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25193);


/** Each turn's `expected`, as a check of that turn. */
function expectedChecks({ turns, match = 'exact' }) {
    const type = match === 'judge' ? 'exact' : match;
    return turns.flatMap(({ expected }, turn) => (expected?.length ? [{ type, any_of: expected, turn }] : []));
}
/** The first check that the replies fail, in words. With `extract`, only that part of a reply is looked at. */
async function firstFailure(checks, transcript, extract) {
    for (const check of checks) {
        const everyTurn = check.not && check.turn === undefined;
        for (const turn of everyTurn ? transcript.keys() : [check.turn ?? transcript.length - 1]) {
            const output = transcript[turn]?.output;
            if (output === undefined)
                return `The conversation ended before turn ${turn + 1}.`;
            const answer = extract ? await (0,_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .extractAnswer */ .Ij)(extract, output) : output;
            const failure = answer === undefined ? `Nothing matches \`${extract}\` in: ${output}` : await (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .failureOf */ .g)(check, answer);
            if (failure)
                return transcript.length > 1 ? `Turn ${turn + 1}: ${failure}` : failure;
        }
    }
    return undefined;
}


/***/ }),

/***/ 56735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ jsonIn),
/* harmony export */   a: () => (/* binding */ firstDifference)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);

/** The JSON that a reply is, or holds in its one code fence. */
function jsonIn(output) {
    const [, fenced, , another] = output.split('```', 4);
    const whole = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(output);
    const value = whole !== undefined || !fenced || another ? whole : (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(fenced.replace(/^json\b/i, ''));
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .nestsTooDeep */ .qK)(value) ? undefined : value;
}
/** The first place where two values differ, in words. Key order makes no difference. */
function firstDifference(expected, actual, path = '') {
    const bothArrays = Array.isArray(expected) && Array.isArray(actual);
    if (bothArrays || ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(expected) && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(actual))) {
        const [wanted, found] = [expected, actual].map((side) => new Map(Object.entries(side)));
        for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
            const inner = bothArrays ? `${path}[${key}]` : `${path}${path && '.'}${key}`;
            const difference = firstDifference(wanted?.get(key), found?.get(key), inner);
            if (difference)
                return difference;
        }
        return undefined;
    }
    if (expected === actual)
        return undefined;
    const place = path ? `\`${path}\`` : 'the value';
    if (actual === undefined)
        return `${place} is missing`;
    if (expected === undefined)
        return `${place} should not be there`;
    return `${place} should be ${JSON.stringify(expected)} and is ${JSON.stringify(actual)}`;
}


/***/ }),

/***/ 38863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ withinTimeLimit)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89039);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5951);




const LIMIT_MS = 1000;
/** After this many overruns it is not tried again, so that a whole suite does not pay the limit once a trial. */
const MOST_OVERRUNS = 3;
/** A watchdog is a thread, which costs more than most work. So all work that starts within this time shares one. */
const SHARED_MS = 20;
const overruns = new Map();
/** By their limit. */
const waiting = new Map();
let sandbox;
/** Runs synchronous code that might never end, such as a dataset's regex. `what` names it. */
function withinTimeLimit(what, work, limitMs = LIMIT_MS) {
    return new Promise((resolve, reject) => {
        const task = { what, run: () => resolve(work()), reject };
        if (waiting.get(limitMs)?.push(task))
            return;
        waiting.set(limitMs, [task]);
        setImmediate(runWaiting, limitMs);
    });
}
function runWaiting(limitMs) {
    const tasks = waiting.get(limitMs) ?? [];
    waiting.delete(limitMs);
    const tooSlow = ({ what }) => new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .Unmeasurable */ .X(`Stopped after ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(limitMs)}: ${what} is too slow.`);
    let next = 0;
    sandbox ??= { script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()'), context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)({}) };
    sandbox.context.work = () => {
        const until = performance.now() + SHARED_MS;
        do {
            const task = tasks[next++];
            if ((overruns.get(task.what) ?? 0) < MOST_OVERRUNS)
                task.run();
            else
                task.reject(tooSlow(task));
        } while (next < tasks.length && performance.now() < until);
    };
    while (next < tasks.length) {
        try {
            sandbox.script.runInContext(sandbox.context, { timeout: limitMs + SHARED_MS });
        }
        catch (error) {
            const task = tasks[next - 1];
            const overran = task && (0,_base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
            if (overran)
                overruns.set(task.what, (overruns.get(task.what) ?? 0) + 1);
            task?.reject(overran ? tooSlow(task) : error);
        }
    }
}


/***/ })

};
