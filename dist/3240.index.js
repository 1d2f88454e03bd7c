export const id = 3240;
export const ids = [3240];
export const modules = {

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

/***/ 32578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JR: () => (/* binding */ PREDICATE_PREFIX),
/* harmony export */   Qo: () => (/* binding */ NEEDS),
/* harmony export */   RH: () => (/* binding */ TRAJECTORY_EVALUATORS),
/* harmony export */   Ud: () => (/* binding */ isTrend),
/* harmony export */   sL: () => (/* binding */ isJudged),
/* harmony export */   tF: () => (/* binding */ evaluatorNamed),
/* harmony export */   ul: () => (/* binding */ isTrendOnly),
/* harmony export */   wu: () => (/* binding */ demandsOf)
/* harmony export */ });
const TRAJECTORY_EVALUATORS = {
    'exact-order': 'Builtin.TrajectoryExactOrderMatch',
    'in-order': 'Builtin.TrajectoryInOrderMatch',
    'any-order': 'Builtin.TrajectoryAnyOrderMatch',
};
const PREDICATE_PREFIX = 'code:';
const expected = ['expected', ({ turns }) => turns.some((turn) => turn.expected?.length)];
const calls = ['expected_trajectory', (scenario) => scenario.expected_trajectory?.length];
const context = ['reference_context', (scenario) => scenario.reference_context?.length];
/** Every evaluator but the user's own, with what a row needs for it. */
const NEEDS = {
    expected,
    checks: ['checks', (scenario) => scenario.checks?.length],
    'forbidden-tools': ['forbidden_tools', (scenario) => scenario.forbidden_tools?.length],
    // In exact order an empty list means "no tools"; in any other it could not fail.
    [TRAJECTORY_EVALUATORS['exact-order']]: ['expected_trajectory', (scenario) => scenario.expected_trajectory],
    [TRAJECTORY_EVALUATORS['in-order']]: calls,
    [TRAJECTORY_EVALUATORS['any-order']]: calls,
    'context-recall': context,
    'context-precision': context,
    'Builtin.Correctness': expected,
    'Builtin.GoalSuccessRate': ['assertions', (scenario) => scenario.assertions?.length],
    rubric: ['rubric', (scenario) => scenario.rubric],
};
const bare = (name) => name.toLowerCase().replace(/^builtin\.|[^a-z]/g, '');
const SPELLINGS = new Map(Object.keys(NEEDS).map((name) => [bare(name), name]));
/** The evaluator that a dataset means, whatever its letter case and punctuation. */
function evaluatorNamed(spelling) {
    const name = spelling.trim();
    return name.startsWith(PREDICATE_PREFIX) ? name : SPELLINGS.get(bare(name));
}
function isJudged(evaluator) {
    return evaluator === 'Builtin.Correctness' || evaluator === 'Builtin.GoalSuccessRate' || evaluator === 'rubric';
}
/** Whether the evaluator is reported for this scenario without a say in the gate. */
function isTrend(evaluator, scenario, { judge }) {
    if (!isJudged(evaluator) || scenario.must_pass || judge?.gate === 'all')
        return false;
    return judge?.gate === 'none' || evaluator === 'rubric';
}
function isTrendOnly(scenario, settings) {
    const { evaluators = [] } = scenario;
    return evaluators.length > 0 && evaluators.every((evaluator) => isTrend(evaluator, scenario, settings));
}
/** All that a scenario asks of the agent, without what the agent is sent or how the gate treats it. */
function demandsOf(scenario) {
    const { id, file, line, history, turns, actor, must_pass, status, quarantine, metadata, ...asked } = scenario;
    return [asked, turns.map((turn) => turn.expected)];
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

/***/ 83240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ defaultMatch),
  R: () => (/* binding */ planScenarios)
});

// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/score/evaluators.ts
var score_evaluators = __webpack_require__(32578);
// EXTERNAL MODULE: ./src/base/nearest.ts
var nearest = __webpack_require__(18859);
// EXTERNAL MODULE: ./src/score/checks.ts + 1 modules
var score_checks = __webpack_require__(50215);
// EXTERNAL MODULE: ./src/score/regex.ts
var regex = __webpack_require__(25193);
// EXTERNAL MODULE: ./src/score/replies.ts
var replies = __webpack_require__(72390);
;// CONCATENATED MODULE: ./src/score/flaws.ts






/** Why a planned scenario could not be scored. */
async function flawsOf(scenario, predicates) {
    const { id, evaluators = [], checks = [], extract, expected_trajectory = [] } = scenario;
    if (evaluators.length === 0 && scenario.status === 'approved') {
        const remedy = 'Give it `expected`, `checks`, `assertions`, `expected_trajectory`, `forbidden_tools` or a rubric.';
        return [{ message: `\`${id}\` has nothing to check.`, remedy }];
    }
    const flaws = evaluators.flatMap((evaluator) => evaluatorFlaw(evaluator, scenario, predicates) ?? []);
    const made = evaluators.includes('expected') ? [...checks, ...(0,replies/* expectedChecks */._)(scenario)] : checks;
    for (const flaw of [...(await Promise.all(made.map(score_checks/* flawOf */.e))), extract && extractFlaw(extract)]) {
        if (flaw)
            flaws.push({ message: flaw, remedy: `Correct it in \`${id}\`, or compare in another way.` });
    }
    const turns = scenario.actor?.max_turns ?? scenario.turns.length;
    const beyond = [...checks, ...expected_trajectory].find(({ turn = 0 }) => turn >= turns);
    if (beyond) {
        flaws.push({
            message: `\`${id}\` has no turn ${beyond.turn}.`,
            remedy: `Turns count from 0, so its last is ${turns - 1}.`,
        });
    }
    return flaws;
}
function extractFlaw(extract) {
    try {
        return void (0,regex/* compileRegex */.DL)(extract);
    }
    catch (error) {
        return `\`extract\` cannot use this value: ${(0,base_error/* messageOf */.bD)(error)}.`;
    }
}
function evaluatorFlaw(evaluator, scenario, predicates) {
    if (evaluator.startsWith(score_evaluators/* PREDICATE_PREFIX */.JR)) {
        const name = evaluator.slice(score_evaluators/* PREDICATE_PREFIX */.JR.length);
        if (predicates?.functions.has(name))
            return undefined;
        const remedy = predicates
            ? ((0,nearest/* didYouMean */.a)(name, predicates.functions.keys()) ?? 'Export it from the `predicates` module.')
            : 'Name the JavaScript module that exports it as `predicates` in `thrice.yml`.';
        return { message: `There is no predicate for \`${evaluator}\`.`, remedy };
    }
    const need = Object.hasOwn(score_evaluators/* NEEDS */.Qo, evaluator) ? score_evaluators/* NEEDS */.Qo[evaluator] : undefined;
    if (!need) {
        const known = Object.keys(score_evaluators/* NEEDS */.Qo);
        const remedy = (0,nearest/* didYouMean */.a)(evaluator, known) ?? `Use ${known.map((name) => `\`${name}\``).join(', ')} or \`code:<name>\`.`;
        return { message: `Unknown evaluator \`${evaluator}\`.`, remedy };
    }
    const [key, isMet] = need;
    if (isMet(scenario))
        return undefined;
    return {
        message: `\`${scenario.id}\` lists \`${evaluator}\` and has no \`${key}\`.`,
        remedy: 'Add it, or drop the evaluator.',
    };
}
/** No model repeats a sentence word for word, so comparing them exactly by default would only ever fail. */
function sentencesProblem(rows, planned) {
    const byDefault = planned.filter(({ evaluators, extract, status }, index) => status === 'approved' && !extract && !rows[index]?.match && evaluators?.includes('expected'));
    const sentences = byDefault.filter(({ turns }) => turns.some(({ expected }) => isSentence(expected?.[0])));
    const [first] = sentences;
    if (!first || sentences.length * 2 <= byDefault.length)
        return undefined;
    return {
        file: first.file,
        line: first.line,
        message: 'The expected answers are whole sentences, and nothing says how to compare them.',
        remedy: 'Configure a `judge` to accept any wording, or set `match` (`--match`) to `contains`, `regex`, `number`, ' +
            'or `exact` for word for word.',
    };
}
function isSentence(value) {
    if (typeof value !== 'string' || /^\s*[[{]/.test(value))
        return false;
    const words = value.trim().split(/\s+/, 8).length;
    return words === 8 || (words >= 4 && /[.!?]$/.test(value.trim())) || (value.length > 12 && value.includes('。'));
}

// EXTERNAL MODULE: ./src/score/predicates.ts
var score_predicates = __webpack_require__(42798);
;// CONCATENATED MODULE: ./src/score/plan.ts




function defaultMatch({ match, judge }) {
    return match ?? (judge ? 'judge' : 'exact');
}
/** Fills in every default, so that a scenario alone says how it is scored, and finds what could not be scored. */
async function planScenarios(rows, settings) {
    const problems = [];
    const attempt = (work, { file, line } = {}) => work.catch((error) => {
        if (!(error instanceof base_error/* InputError */.dz))
            throw error;
        for (const problem of error.problems)
            problems.push(problem.file ? problem : { ...problem, file, line });
        return undefined;
    });
    const predicates = settings.predicates ? await attempt((0,score_predicates/* loadPredicates */.z)(settings.predicates, settings.dir)) : undefined;
    const rubrics = settings.rubric || rows.some((row) => row.rubric) ? await __webpack_require__.e(/* import() */ 7369).then(__webpack_require__.bind(__webpack_require__, 17369)) : undefined;
    const shared = rubrics && (await attempt(rubrics.suiteRubric(settings)));
    const resolved = new Map();
    const scenarios = [];
    for (const row of rows) {
        const key = row.rubric && JSON.stringify(row.rubric);
        if (key && row.rubric && rubrics && !resolved.has(key)) {
            resolved.set(key, await attempt(rubrics.resolveRubric(row.rubric, settings), row));
        }
        const scenario = plan(row, key ? (resolved.get(key) ?? row.rubric) : shared, settings);
        scenarios.push(scenario);
        // A draft is never run, so what is wrong with it can wait for its approval.
        const severity = row.status === 'approved' ? undefined : 'warning';
        for (const flaw of await flawsOf(scenario, predicates))
            problems.push({ ...flaw, file: row.file, line: row.line, severity });
    }
    const general = settings.judge
        ? []
        : [judgeProblem(scenarios), settings.match ? undefined : sentencesProblem(rows, scenarios)];
    return { scenarios, problems, setup: general.flatMap((problem) => problem ?? []) };
}
function plan(row, rubric, settings) {
    const scenario = rubric ? { ...row, rubric } : { ...row };
    const applies = (evaluator) => score_evaluators/* NEEDS */.Qo[evaluator]?.[1](scenario);
    const extract = row.extract ?? settings.extract;
    // Only code compares an extracted answer.
    const match = row.match ?? settings.match ?? (extract ? 'exact' : defaultMatch(settings));
    const compare = match === 'judge' ? 'Builtin.Correctness' : 'expected';
    const trajectory = score_evaluators/* TRAJECTORY_EVALUATORS */.RH[row.trajectory ?? settings.trajectory];
    const listed = row.evaluators
        ?.map((name) => (0,score_evaluators/* evaluatorNamed */.tF)(name) ?? name)
        .map((name) => (name === 'expected' ? compare : name));
    const chosen = listed?.length ? listed : [compare, trajectory, 'Builtin.GoalSuccessRate', 'rubric'].filter(applies);
    // A list cannot switch these off: it is written for tools that have no such evaluators.
    const evaluators = [...new Set([...['forbidden-tools', 'checks'].filter(applies), ...chosen])];
    if (evaluators.length === 0 && applies('context-recall'))
        evaluators.push('context-recall');
    scenario.evaluators = evaluators;
    if (evaluators.includes(compare))
        scenario.match = match;
    if (extract && evaluators.includes('expected'))
        scenario.extract = extract;
    if (row.expected_trajectory)
        scenario.trajectory = row.trajectory ?? settings.trajectory;
    return scenario;
}
function judgeProblem(scenarios) {
    const needing = scenarios.filter(({ status, actor, evaluators }) => status === 'approved' && (actor || evaluators?.some(score_evaluators/* isJudged */.sL)));
    const [first] = needing;
    if (!first)
        return undefined;
    const what = first.evaluators?.find(score_evaluators/* isJudged */.sL) ?? 'actor_profile';
    return {
        file: first.file,
        line: first.line,
        message: `\`${first.id}\`${needing.length > 1 ? ` and ${needing.length - 1} more need` : ' needs'} a judge, for \`${what}\`, and none is configured.`,
        remedy: 'Set `judge.endpoint` and `judge.model` in `thrice.yml`.',
    };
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
