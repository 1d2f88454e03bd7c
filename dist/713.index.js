export const id = 713;
export const ids = [713];
export const modules = {

/***/ 5951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ Unmeasurable)
/* harmony export */ });
/** The evaluator could not tell, which is neither a pass nor a failure. */
class Unmeasurable extends Error {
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
