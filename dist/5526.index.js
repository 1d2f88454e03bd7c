export const id = 5526;
export const ids = [5526];
export const modules = {

/***/ 606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ guard),
/* harmony export */   z: () => (/* binding */ unguard)
/* harmony export */ });
/** Apostrophes in front are looked past, so that text which only looks guarded is guarded too, and comes back whole. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NUMBER = /^'*-\d+(\.\d+)?$/;
const isRisky = (text) => FORMULA.test(text) && !NUMBER.test(text);
/** Keeps a spreadsheet from running `text` as a formula. */
const guard = (text) => (isRisky(text) ? `'${text}` : text);
/** The exact inverse of `guard`. */
const unguard = (cell) => (cell.startsWith("'") && isRisky(cell) ? cell.slice(1) : cell);


/***/ }),

/***/ 5526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderCsv: () => (/* binding */ renderCsv)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _cause_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34193);
/* harmony import */ var _spreadsheet_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25216);




/** Excel spills a cell of more than 32,767 characters into the rows below. */
const LONGEST_CELL = 32_000;
const ROWS_AT_ONCE = 1000;
const byTurn = (texts = []) => texts.join('\n\n');
const COLUMNS = {
    suite: ({ suite }) => suite,
    id: ({ record }) => record.scenario.id,
    must_pass: ({ record }) => record.scenario.must_pass,
    change: ({ change }) => change,
    blocking: ({ blocking }) => blocking,
    exempt: ({ exempt }) => exempt,
    baseline_passes: ({ before }) => before?.passes,
    baseline_trials: ({ before }) => before?.trials,
    trial: ({ trial }) => trial?.reason,
    run: ({ trial }) => trial?.run,
    outcome: ({ trial }) => trial?.outcome,
    found_by: ({ trial }) => (0,_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .causeOf */ .rl)(trial)?.by,
    reason: ({ trial }) => (0,_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .causeOf */ .rl)(trial)?.reason,
    input: ({ trial, record }) => byTurn((trial?.transcript.length ? trial.transcript : record.scenario.turns).map(({ input }) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(input))),
    expected: ({ record }) => byTurn(record.scenario.turns.flatMap((turn) => turn.expected?.map(_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1).join('\n') ?? [])),
    output: ({ trial }) => byTurn(trial?.transcript.map(({ output }) => output)),
    tool_calls: ({ trial }) => trial?.transcript.flatMap(({ tool_calls = [] }) => tool_calls.map(({ name }) => name)).join(' '),
    latency_ms: ({ trial }) => (trial?.latency_ms === undefined ? undefined : Math.round(trial.latency_ms)),
    input_tokens: ({ trial }) => trial?.usage?.input_tokens,
    output_tokens: ({ trial }) => trial?.usage?.output_tokens,
    cost_usd: ({ trial }) => trial?.cost_usd,
    retries: ({ trial }) => trial && (trial.retries ?? 0),
};
/** A row for each trial, and one for each scenario that has none; then a column for each evaluator. */
function* renderCsv({ suites }) {
    const evaluators = [...new Set(suites.flatMap(({ metrics }) => metrics.evaluators.map(({ name }) => name)))];
    yield (0,_spreadsheet_js__WEBPACK_IMPORTED_MODULE_2__/* .csvText */ .k)([[...Object.keys(COLUMNS), ...evaluators.map((name) => `evaluator:${name}`)]]);
    const readers = Object.values(COLUMNS);
    const cellsOf = (row) => [
        ...readers.map((read) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(String(read(row) ?? ''), LONGEST_CELL)),
        ...evaluators.map((name) => row.trial?.scores.find(({ evaluator }) => evaluator === name)?.outcome),
    ];
    let rows = [];
    for (const { suite, scenarios } of suites) {
        for (const scenario of scenarios) {
            const trials = scenario.change === 'removed' ? [] : scenario.record.trials;
            for (const trial of trials.length > 0 ? trials : [undefined]) {
                rows.push(cellsOf({ ...scenario, suite: suite.name, trial }));
            }
            if (rows.length < ROWS_AT_ONCE)
                continue;
            yield (0,_spreadsheet_js__WEBPACK_IMPORTED_MODULE_2__/* .csvRows */ .K)(rows);
            rows = [];
        }
    }
    yield (0,_spreadsheet_js__WEBPACK_IMPORTED_MODULE_2__/* .csvRows */ .K)(rows);
}


/***/ }),

/***/ 25216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ csvRows),
/* harmony export */   k: () => (/* binding */ csvText)
/* harmony export */ });
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28728);
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(papaparse__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _dataset_formula_guard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(606);


/** Guarded rows, each ended by CRLF. */
function csvRows(rows) {
    const guarded = rows.map((row) => row.map((cell) => (0,_dataset_formula_guard_js__WEBPACK_IMPORTED_MODULE_1__/* .guard */ .a)(String(cell ?? ''))));
    // Some locales split on semicolons or tabs, which would start a new, unguarded cell.
    return rows.length > 0 ? `${papaparse__WEBPACK_IMPORTED_MODULE_0___default().unparse(guarded, { quotes: (cell) => /[;\t]/.test(cell) })}\r\n` : '';
}
/** A whole file. Without the byte-order mark, Excel does not read it as UTF-8. */
const csvText = (rows) => `\ufeff${csvRows(rows)}`;


/***/ })

};
