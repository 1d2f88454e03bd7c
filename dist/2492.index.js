export const id = 2492;
export const ids = [2492];
export const modules = {

/***/ 23482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ refuseOverwriting),
/* harmony export */   y: () => (/* binding */ checkOutput)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89039);



/** Before the run is paid for: refuses an output that would replace an input, and an `--out` that cannot be written. */
async function checkOutput(flags, { config, results }, shell) {
    const { out, html, junit, markdown, csv } = flags;
    const own = [config?.file, ...(config?.suites ?? []).map(({ dataset }) => dataset)];
    await refuseOverwriting([html, junit, markdown, csv], [...own, ...results], shell);
    await refuseOverwriting([out], own, shell);
    if (!out)
        return;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(shell.cwd, out);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.access)(path, node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK).catch(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.access)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK));
    }
    catch (error) {
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({ file: out, message: `Cannot write here (${(0,_base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}).`, remedy: 'Check the path.' });
    }
}
async function refuseOverwriting(outputs, inputs, shell) {
    const real = (path) => path && (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(shell.cwd, path)).catch(() => undefined);
    for (const file of outputs) {
        const target = await real(file);
        if (!target || !(await Promise.all(inputs.map(real))).includes(target))
            continue;
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({ file, message: 'The output would replace this input.', remedy: 'Give it another name.' });
    }
}


/***/ }),

/***/ 52492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ export_command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/error.ts
var error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/base/write-file.ts
var write_file = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/curate/edit/open.ts
var edit_open = __webpack_require__(18723);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/dataset/row.ts
var row = __webpack_require__(94812);
;// CONCATENATED MODULE: ./src/curate/export/agentcore.ts


/** What AgentCore does not act on, each with a test for it. */
const UNUSED = {
    'Only the first of several right answers is exported': ({ turns }) => turns.some(({ expected }) => expected?.[1] !== undefined),
    "Tool calls' arguments and turns are left out": ({ expected_trajectory }) => expected_trajectory?.some((call) => Object.keys(call).length > 1),
    'AgentCore does not send `history`, which is kept in `metadata`': ({ history }) => history,
    'AgentCore does not apply `match`, `extract`, `checks`, `forbidden_tools` or `rubric`, which are kept in `metadata`': (scenario) => scenario.extract ??
        scenario.checks ??
        scenario.forbidden_tools ??
        scenario.rubric ??
        (scenario.match && scenario.match !== 'judge'),
    "AgentCore does not check a simulated user's `expected` or `expected_trajectory`, which are kept in `metadata`": (scenario) => scenario.actor && (scenario.expected_trajectory ?? scenario.turns[0]?.expected),
};
/** AgentCore's `dataset.json`, and the scenarios that it will check less strictly than Thrice does. */
function asAgentCore(scenarios) {
    const losses = Object.entries(UNUSED).map(([what, test]) => [what, scenarios.filter(test)]);
    const text = `${JSON.stringify({ scenarios: scenarios.map(agentCoreRow) }, null, 2)}\n`;
    return { text, losses: losses.filter(([, where]) => where.length > 0) };
}
function agentCoreRow(scenario) {
    const { id, input, turns, expected, expected_any, assertions, expected_trajectory, metadata, ...rest } = (0,row/* toRow */.I)(scenario);
    const { actor_profile, max_turns, scenario_description, ...others } = rest;
    const notes = { ...scenario.metadata, ...others, must_pass: scenario.must_pass, status: scenario.status };
    const [first] = scenario.turns;
    if (scenario.actor) {
        return {
            scenario_id: id,
            scenario_description,
            actor_profile: { context: '', ...actor_profile },
            input: first?.input,
            max_turns,
            assertions,
            metadata: { ...notes, expected_any: first?.expected, expected_trajectory },
        };
    }
    return {
        scenario_id: id,
        turns: scenario.turns.map(({ input, expected: [answer] = [] }) => ({
            input,
            expected_response: answer === undefined ? undefined : (0,json/* asText */.e1)(answer),
        })),
        assertions,
        expected_trajectory: scenario.expected_trajectory?.map(({ name }) => name),
        metadata: notes,
    };
}

// EXTERNAL MODULE: ./src/curate/export/sheet.ts
var sheet = __webpack_require__(18278);
// EXTERNAL MODULE: ./src/dataset/load.ts
var load = __webpack_require__(1078);
// EXTERNAL MODULE: ./src/validate/duplicates.ts
var duplicates = __webpack_require__(29010);
// EXTERNAL MODULE: ./src/cli/check-output.ts
var check_output = __webpack_require__(23482);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/flags.ts
var flags = __webpack_require__(95377);
// EXTERNAL MODULE: ./src/cli/commands/data/dataset.ts
var dataset = __webpack_require__(95226);
;// CONCATENATED MODULE: ./src/cli/commands/export.ts














const FORMATS = { '.csv': 'csv', '.json': 'agentcore' };
const export_command = (0,command/* defineCommand */.N)({
    usage: 'DATASET --out FILE',
    example: 'thrice export golden/support.jsonl --out support.csv\nthrice export golden/support.jsonl --out dataset.json',
    arity: [1, 1],
    flags: {
        out: { value: 'FILE', help: 'The file to write.' },
        format: { value: 'F', help: '`csv` for a spreadsheet, or `agentcore`. By default `.csv` and `.json` tell which.' },
        force: { help: 'Replace the file if it exists.' },
        column: flags/* settingFlags */.KB.column,
        sheet: flags/* settingFlags */.KB.sheet,
        ...dataset/* configFlag */.L5,
    },
    async run([path = ''], flags, shell) {
        if (!flags.out)
            throw new error/* InputError */.dz({
                message: 'No file to write is named.',
                remedy: 'Add `--out FILE.csv` or `--out dataset.json`.',
            });
        const out = (0,external_node_path_.resolve)(shell.cwd, flags.out);
        const format = flags.format ?? FORMATS[(0,external_node_path_.extname)(out).toLowerCase()];
        if (format !== 'csv' && format !== 'agentcore') {
            throw new error/* InputError */.dz({
                message: 'The format is unknown.',
                remedy: 'Give `--format csv` or `--format agentcore`.',
            });
        }
        const settings = await (0,dataset/* settingsOf */.f5)(path, flags, shell);
        await (0,check_output/* refuseOverwriting */.F)([flags.out], [settings.dataset], shell);
        if (!flags.force && (0,external_node_fs_.statSync)(out, { throwIfNoEntry: false })?.isFile()) {
            const remedy = 'Import its edits first, if it has any, and add `--force`.';
            throw new error/* InputError */.dz({ file: flags.out, message: 'This file exists.', remedy });
        }
        const { scenarios, problems, source } = await (0,load/* loadDataset */.Z)(settings.dataset, settings, shell);
        (0,edit_open/* refuseErrors */.Sz)([...problems, ...(0,duplicates/* findDuplicates */.I)(scenarios, 'warning')]);
        if (format === 'csv') {
            await (0,write_file/* writeAtomically */.v)(out, (0,sheet/* asSheet */.Az)(scenarios));
            (0,dataset/* say */.cv)(shell, `Wrote ${(0,base_text/* count */.U9)(scenarios.length, 'row')} to ${flags.out}.`, `To apply your edits: thrice import ${flags.out} --into ${path} --update`);
            return 0;
        }
        // AgentCore knows no drafts, and would score them with the rest.
        const approved = scenarios.filter(({ status }) => status === 'approved');
        if (approved.length === 0) {
            throw new error/* InputError */.dz({
                file: source.file,
                message: 'Every row is a draft.',
                remedy: 'Run `thrice data approve` first.',
            });
        }
        const { text, losses } = asAgentCore(approved);
        await (0,write_file/* writeAtomically */.v)(out, text);
        const drafts = scenarios.length - approved.length;
        (0,dataset/* say */.cv)(shell, `Wrote ${(0,base_text/* count */.U9)(approved.length, 'scenario')} to ${flags.out}${drafts > 0 ? `, leaving out ${(0,base_text/* count */.U9)(drafts, 'draft')}` : ''}.`);
        for (const [what, where] of losses)
            shell.log(`warning: ${what}: ${(0,dataset/* namedRows */.L6)(where)}.`);
        return 0;
    },
});


/***/ }),

/***/ 18278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ asSheet),
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   nc: () => (/* binding */ cellsOf),
/* harmony export */   sM: () => (/* binding */ VERSION_COLUMN)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22497);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _dataset_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84092);
/* harmony import */ var _report_spreadsheet_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25216);
/* harmony import */ var _edit_spelling_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45933);





/** The column that tells an import what each row said when it was exported. */
const VERSION_COLUMN = '_version';
/** A scenario's cells, as a table gives them back: trimmed, and with one kind of line break. */
function cellsOf(scenario) {
    const row = { ...(0,_edit_spelling_js__WEBPACK_IMPORTED_MODULE_4__/* .flat */ .C)(scenario), must_pass: scenario.must_pass, status: scenario.status };
    return new Map(Object.entries(row).map(([key, value]) => [key, (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value).replace(/\r\n?/g, '\n').trim()]));
}
/** Starts with a letter, so that no spreadsheet takes it for a number. */
const versionOf = (cells) => `v${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)(Object.fromEntries([...cells].filter(([, cell]) => cell !== ''))).slice(0, 12)}`;
function asSheet(scenarios) {
    const rows = scenarios.map(cellsOf);
    const used = new Set(['expected']);
    for (const cells of rows)
        for (const key of cells.keys())
            used.add(key);
    const header = [...new Set([..._dataset_names_js__WEBPACK_IMPORTED_MODULE_2__/* .FIELDS */ .cJ.filter((field) => used.has(field)), ...used])];
    const body = rows.map((cells) => [...header.map((key) => cells.get(key)), versionOf(cells)]);
    return (0,_report_spreadsheet_js__WEBPACK_IMPORTED_MODULE_3__/* .csvText */ .k)([[...header, VERSION_COLUMN], ...body]);
}


/***/ }),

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


/***/ })

};
