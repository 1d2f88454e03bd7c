export const id = 2834;
export const ids = [2834];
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

/***/ 3567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand),
/* harmony export */   a: () => (/* binding */ EXIT_CODES)
/* harmony export */ });
const EXIT_CODES = { pass: 0, fail: 1, unmeasured: 2 };
function defineCommand(command) {
    return command;
}


/***/ }),

/***/ 95226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ configFlag),
/* harmony export */   L6: () => (/* binding */ namedRows),
/* harmony export */   cv: () => (/* binding */ say),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   k1: () => (/* binding */ showProblems)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89039);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40766);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40952);
/* harmony import */ var _dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63369);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95377);







const MOST_SHOWN = 10;
const configFlag = { config: _flags_js__WEBPACK_IMPORTED_MODULE_5__/* .settingFlags */ .KB.config };
/** The settings of one dataset. With `create`, a file that does not exist yet has the defaults. */
async function settingsOf(path, flags, shell, { create = false, lenient = true } = {}) {
    const dataset = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(shell.cwd, path);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dataset)) {
        if (!create)
            throw new _base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({ file: path, message: 'There is no such file.', remedy: 'Check the path.' });
        return { ..._config_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsSchema */ .dP.parse({}), dataset, name: path, dir: shell.cwd, empty_secrets: [] };
    }
    const { config, column, sheet } = flags;
    return (await (0,_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .configFrom */ .DU)([path], { config, column, sheet }, shell, { lenient })).suites[0];
}
/** Prints lines that may hold a dataset's text. */
function say(shell, ...lines) {
    shell.print(lines.map((line) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_6__/* .printable */ .g$)(shell.secrets.redact(line))).join('\n'));
}
function showProblems(shell, problems) {
    for (const problem of problems.slice(0, MOST_SHOWN))
        shell.log(`${problem.severity ?? 'error'}: ${(0,_base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .describeProblem */ .BJ)(problem)}`);
    if (problems.length > MOST_SHOWN)
        shell.log(`and ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(problems.length - MOST_SHOWN, 'more', 'more')}`);
}
/** "2 rows (`a`, `b`)". */
function namedRows(scenarios, noun = 'row') {
    const ids = scenarios.slice(0, MOST_SHOWN).map(({ id }) => (0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(id));
    return `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(scenarios.length, noun)} (${ids.join(', ')}${scenarios.length > ids.length ? ', …' : ''})`;
}


/***/ }),

/***/ 95377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ configFrom),
/* harmony export */   KB: () => (/* binding */ settingFlags),
/* harmony export */   Kr: () => (/* binding */ overridesFrom)
/* harmony export */ });
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59231);

/** The flags that override a setting. A command takes those that concern it. */
const settingFlags = {
    config: { value: 'FILE', help: 'The config file. By default, `thrice.yml` if there is one.' },
    endpoint: { value: 'URL', help: "The agent's URL." },
    protocol: { value: 'P', help: 'The wire format that the agent speaks.' },
    model: { value: 'NAME', help: 'The model, graph or app to ask for.' },
    header: { value: "'K: V'", repeatable: true, help: 'A header for every request to the agent.' },
    start: { value: 'COMMAND', help: 'Starts the agent, which is stopped after the run.' },
    'baseline-endpoint': { value: 'URL', help: 'The unchanged agent, to run side by side.' },
    runs: { value: 'N', help: 'Trials of each scenario.' },
    concurrency: { value: 'N', help: 'The most requests in flight.' },
    timeout: { value: 'SECONDS', help: 'The time that the agent has for one turn.' },
    match: { value: 'M', help: 'How `expected` is compared: exact, contains, regex, number, json or judge.' },
    column: { value: 'KEY=COLUMN', repeatable: true, help: "Maps a scenario's key to one of the dataset's columns." },
    sheet: { value: 'NAME', help: 'The sheet of a workbook, by name or number.' },
    name: { value: 'NAME', help: "The suite's name, which keys its baseline." },
    tag: { value: 'K=V', repeatable: true, help: 'A label to store with the result.' },
};
function overridesFrom(dataset, flags) {
    const { config, endpoint, protocol, model, start, runs, concurrency, timeout, match, sheet, name } = flags;
    const same = { config, dataset, endpoint, protocol, model, start, runs, concurrency, timeout, match, sheet, name };
    const renamed = { headers: flags.header, columns: flags.column, tags: flags.tag };
    return { ...same, ...renamed, baseline_endpoint: flags['baseline-endpoint'] };
}
function configFrom(dataset, flags, shell, options) {
    return (0,_config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadConfig */ .Z)(overridesFrom(dataset, flags), shell, options);
}


/***/ }),

/***/ 95991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ withChanges),
/* harmony export */   FF: () => (/* binding */ metadataName),
/* harmony export */   YZ: () => (/* binding */ readKey),
/* harmony export */   dM: () => (/* binding */ shownKey),
/* harmony export */   dS: () => (/* binding */ keyNamed),
/* harmony export */   iG: () => (/* binding */ typedValue),
/* harmony export */   kp: () => (/* binding */ assign),
/* harmony export */   q7: () => (/* binding */ keysIn)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40766);
/* harmony import */ var _dataset_build_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65796);
/* harmony import */ var _dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63369);
/* harmony import */ var _dataset_ids_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16546);
/* harmony import */ var _dataset_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84092);
/* harmony import */ var _dataset_row_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94812);
/* harmony import */ var _dataset_rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8555);
/* harmony import */ var _dataset_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94458);










const TURN_KEY = /^(?:turn([1-9]\d*)\.)?(input|expected)$/;
const metadataName = (key) => /^metadata\.(.+)/s.exec(key)?.[1];
const shownKey = (key) => metadataName(key) ?? key;
/** The key that a person means by `name`, in a dataset with these scenarios. */
function keyNamed(name, scenarios) {
    const inner = metadataName(name);
    if (TURN_KEY.test(name))
        return name;
    if (inner)
        return ['status', 'must_pass', 'evaluator'].includes(inner) ? inner : name;
    const field = (0,_dataset_names_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldNamed */ .wx)(name);
    if (field !== name && scenarios.some(({ metadata }) => Object.hasOwn(metadata, name)))
        return `metadata.${name}`;
    if (field)
        return field;
    const slip = (0,_dataset_names_js__WEBPACK_IMPORTED_MODULE_5__/* .slipFor */ .kO)(name) ?? (name === 'metadata' ? 'metadata.KEY' : undefined);
    if (slip)
        (0,_dataset_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .refuse */ .TR)(`${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(name)} is not a key.`, `Did you mean \`${slip}\`? For a note, write \`metadata.${name}\`.`);
    return `metadata.${(0,_dataset_names_js__WEBPACK_IMPORTED_MODULE_5__/* .traceKeyNamed */ .Op)(name) ?? name}`;
}
/** `key` itself, or its key in each turn of a conversation. */
function keysIn({ turns }, key) {
    const perTurn = turns.length > 1 && (key === 'input' || key === 'expected');
    return perTurn ? turns.map((_, index) => `turn${index + 1}.${key}`) : [key];
}
function readKey(scenario, key) {
    const name = metadataName(key);
    if (name)
        return Object.hasOwn(scenario.metadata, name) ? scenario.metadata[name] : undefined;
    if (key === 'id' || key === 'status' || key === 'must_pass')
        return scenario[key];
    const [, number, part] = TURN_KEY.exec(key) ?? [];
    if (!part)
        return (0,_dataset_row_js__WEBPACK_IMPORTED_MODULE_8__/* .toRow */ .I)(scenario)[key];
    const turn = scenario.turns.at(Number(number ?? 0) - 1);
    return part === 'input' ? turn?.input : turn?.expected?.length === 1 ? turn.expected[0] : turn?.expected;
}
/** What typed text stands for. It may be JSON, and a number or a boolean stays one. */
function typedValue(text, old) {
    if ((0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlank */ .z3)(text))
        return undefined;
    if (typeof old === 'number')
        return (0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .toNumber */ .Ro)((0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .unpacked */ .KZ)(text));
    if (typeof old === 'boolean' && /^(true|false)$/i.test(text))
        return /t/i.test(text);
    return typeof old === 'string' && (0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .unpacked */ .KZ)(old) !== old ? text : (0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .unpacked */ .KZ)(text);
}
/** `scenario` with `changes`, checked as the loader checks a row. Without `turns`, it is only the place of a new one. */
function withChanges(scenario, changes, defaults) {
    const { file, line } = scenario;
    const { metadata: old, ...fields } = 'turns' in scenario ? (0,_dataset_row_js__WEBPACK_IMPORTED_MODULE_8__/* .toRow */ .I)(scenario) : {};
    const metadata = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(old) ? old : {};
    const problems = [];
    const report = (problem) => void problems.push({ ...problem, file, line });
    const changed = (0,_dataset_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .CD)(() => {
        for (const [key, value] of Object.entries(changes)) {
            const name = metadataName(key);
            if (name)
                assign(metadata, name, value);
            // New `turns` stand for the whole conversation, so no key is looked for in the old one.
            else if (TURN_KEY.test(key) && !Object.hasOwn(changes, 'turns'))
                setInTurn(fields, key, value, changes);
            else
                assign(fields, key, value);
        }
        const values = (0,_dataset_values_js__WEBPACK_IMPORTED_MODULE_7__/* .readValues */ .N)({ fields, metadata, sources: {}, problems: [] }, false, report);
        return problems.length > 0 ? undefined : (0,_dataset_build_js__WEBPACK_IMPORTED_MODULE_2__/* .buildScenario */ .j)(values, { file, line, metadata }, defaults, report);
    }, report);
    if (!changed || problems.length > 0)
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(problems);
    if (!changed.id)
        (0,_dataset_ids_js__WEBPACK_IMPORTED_MODULE_4__/* .giveIds */ .i)([changed]);
    return changed;
}
function setInTurn(row, key, value, changes) {
    const [, number, part = ''] = TURN_KEY.exec(key) ?? [];
    const turns = (Array.isArray(row.turns) ? row.turns : [row]);
    if (!number && part === 'input' && turns.length > 1) {
        (0,_dataset_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .refuse */ .TR)(`${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(row.id ?? '')} has ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(turns.length, 'turn')}.`, 'Name one, as in `turn1.input`.');
    }
    const turn = turns.at(Number(number ?? 0) - 1) ?? (0,_dataset_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .refuse */ .TR)(`There is no turn ${number}.`, 'To add one, set `turns`.');
    if (part === 'expected' && !Object.hasOwn(changes, 'expected_any'))
        delete turn.expected_any;
    assign(turn, part, value);
}
function assign(object, key, value) {
    if (value === undefined)
        delete object[key];
    else
        Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}


/***/ }),

/***/ 18723:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jp: () => (/* binding */ openDataset),
/* harmony export */   R4: () => (/* binding */ errorsIn),
/* harmony export */   Sz: () => (/* binding */ refuseErrors),
/* harmony export */   VS: () => (/* binding */ storedText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89039);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75997);
/* harmony import */ var _dataset_dialects_choose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87920);
/* harmony import */ var _dataset_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77574);
/* harmony import */ var _dataset_scenarios_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1979);








const EMPTY = { '.json': '[]\n', '.jsonl': '', '.ndjson': '' };
const errorsIn = (problems) => problems.filter(({ severity }) => severity !== 'warning');
function refuseErrors(problems) {
    const errors = errorsIn(problems);
    if (errors.length > 0)
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(errors);
}
const storedText = (path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path, 'utf8').catch(() => undefined);
/** A file that does not exist opens as an empty dataset. */
async function openDataset(settings, ctx) {
    const { dataset: path, columns } = settings;
    const file = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryPath */ .S)(path, ctx.root);
    const empty = EMPTY[(0,node_path__WEBPACK_IMPORTED_MODULE_2__.extname)(path).toLowerCase()];
    const stored = await storedText(path);
    if (stored === undefined ? !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) : stored.trim() === '') {
        if (empty === undefined)
            throw new _base_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz({ file, message: 'A new dataset has to end in `.jsonl` or `.json`.' });
        return { settings, stored, text: empty, source: await (0,_dataset_read_js__WEBPACK_IMPORTED_MODULE_6__/* .parseRows */ .t)(empty, file), scenarios: [] };
    }
    const source = await (0,_dataset_read_js__WEBPACK_IMPORTED_MODULE_6__/* .readRows */ .a)(path, settings, ctx);
    refuseErrors(source.problems);
    const text = stored?.replace(/^\ufeff/, '') ?? '';
    const translate = (0,_dataset_dialects_choose_js__WEBPACK_IMPORTED_MODULE_5__/* .dialectOf */ .E)((0,_dataset_scenarios_js__WEBPACK_IMPORTED_MODULE_7__/* .namesIn */ .w)(source), columns);
    const refuse = (what) => {
        const remedy = `Convert it once, with \`thrice import ${file} --into NEW.jsonl\`.`;
        return new _base_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz({ file, message: `Thrice edits rows in JSON and JSON Lines, and this is ${what}.`, remedy });
    };
    if (source.format !== 'json' && source.format !== 'jsonl')
        throw refuse(source.format.toUpperCase());
    if (source.rows.length === 0)
        return { settings, stored, text, source, scenarios: [] };
    const { scenarios, rows, problems } = (0,_dataset_scenarios_js__WEBPACK_IMPORTED_MODULE_7__/* .toScenarios */ .d)(source, columns, settings);
    refuseErrors(problems);
    if (rows.some((row, index) => row !== source.rows[index] || translate(row.values, () => { }) !== row.values)) {
        throw refuse("another tool's format");
    }
    if (source.format === 'json' && source.listKey === undefined && /^\s*\{/.test(text))
        throw refuse('a single row');
    return { settings, stored, text, source, scenarios };
}


/***/ }),

/***/ 45933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ flat),
/* harmony export */   Z: () => (/* binding */ Spelling)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _dataset_columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62987);
/* harmony import */ var _dataset_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37399);
/* harmony import */ var _dataset_messages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38086);
/* harmony import */ var _dataset_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84092);
/* harmony import */ var _dataset_row_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94812);
/* harmony import */ var _dataset_scenarios_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1979);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95991);









/** AgentCore drops any other key in silence, so in its files the rest go under `metadata`. */
const AGENTCORE_KEYS = [
    ...['turns', 'assertions', 'expected_trajectory'],
    ...['input', 'actor_profile', 'max_turns', 'scenario_description'],
];
const TURN_FIELDS = ['input', 'expected', 'expected_any', 'turns'];
const mapTurn = (0,_dataset_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldMapper */ .w)({});
/** Writes scenarios as rows, with the names and the nesting that a dataset's own rows have. */
class Spelling {
    #map;
    /** Where the dataset's rows keep each key. */
    #usual = new Map();
    #agentCore;
    #mapped;
    #turnExpected;
    constructor(rows, columns) {
        const names = (0,_dataset_scenarios_js__WEBPACK_IMPORTED_MODULE_6__/* .namesIn */ .w)({ rows });
        this.#map = (0,_dataset_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldMapper */ .w)(columns, names);
        this.#agentCore = names.includes('scenario_id') && (names.includes('turns') || names.includes('actor_profile'));
        this.#mapped = (0,_dataset_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingsOf */ .Jj)(columns).flatMap(({ field, key, names: [name] }) => name && (field || key) ? [[field ?? `metadata.${key}`, name]] : []);
        const shapes = new Set();
        for (const { values } of rows) {
            const [turn] = Array.isArray(values.turns) ? values.turns : [];
            const shape = [values, values.metadata, turn].map((part) => ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(part) ? Object.keys(part) : '')).join(';');
            if (shapes.size === shapes.add(shape).size)
                continue;
            for (const [key, path] of this.#pathsIn(values))
                if (!this.#usual.has(key))
                    this.#usual.set(key, path);
            if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(turn))
                this.#turnExpected ??= mapTurn(turn).sources.expected?.[0];
        }
        for (const [key, name] of this.#mapped)
            if (!this.#usual.has(key))
                this.#usual.set(key, name.split('.'));
    }
    /** A copy of `values` that says `after`. Given `before`, which is what it says now, only what differs is written. */
    write(values, after, before) {
        const row = structuredClone(values);
        const paths = this.#pathsIn(values);
        const put = (key, value) => {
            const path = paths.get(key) ?? (value === undefined ? undefined : this.#homeOf(key));
            if (path)
                putAt(row, path, value);
        };
        const [old, now] = [before ? flat(before) : {}, flat(after)];
        const sameTurns = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before?.turns, after.turns);
        // An id that is made from the input would change with it, and the row would lose its history.
        if (!sameTurns || old.id !== now.id)
            put('id', after.id);
        const listed = paths.has('turns') || after.turns.length > 1 || (this.#agentCore && !after.actor && !paths.has('input'));
        if (!sameTurns && listed)
            this.#writeTurns(row, paths, put, after, before);
        else if (!sameTurns)
            writeTurn(put, after.turns[0], before?.turns[0], after);
        // These are spelt out where they were, so that an approval reads as one in the diff.
        const implied = { status: after.status, must_pass: after.must_pass };
        for (const key of new Set([...Object.keys(now), ...(before ? Object.keys(old) : paths.keys())])) {
            if (key === 'id' || TURN_FIELDS.includes(key) || (before && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(old[key], now[key])))
                continue;
            put(key, now[key] ?? (paths.has(key) ? implied[key] : undefined));
        }
        return row;
    }
    #writeTurns(row, paths, put, after, before) {
        const given = row[paths.get('turns')?.[0] ?? 'turns'];
        const items = Array.isArray(given) && !(0,_dataset_messages_js__WEBPACK_IMPORTED_MODULE_4__/* .isChat */ .Z9)(given) ? given : [];
        const turns = after.turns.map((turn, index) => {
            const item = items[index];
            const own = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item) ? item : {};
            const { sources } = mapTurn(own);
            const usual = this.#turnExpected ?? (this.#agentCore ? 'expected_response' : 'expected');
            const putOwn = (key, value) => putAt(own, sources[key] ?? [key === 'expected' ? usual : key], value);
            const kept = own === item && !paths.has('expected') && !paths.has('expected_any');
            writeTurn(putOwn, turn, kept ? before?.turns[index] : undefined, after);
            return own;
        });
        for (const key of TURN_FIELDS)
            put(key, key === 'turns' ? turns : undefined);
    }
    #homeOf(key) {
        const [, name] = /^metadata\.(.+)/s.exec(key) ?? [];
        const nested = name ?? (this.#agentCore && ![...AGENTCORE_KEYS, ...TURN_FIELDS].includes(key) ? key : undefined);
        return this.#usual.get(key) ?? (nested ? ['metadata', nested] : [key]);
    }
    #pathsIn(values) {
        const { sources, metadata } = this.#map(values);
        const paths = new Map(Object.entries(sources));
        const note = (name, path) => {
            const key = (0,_dataset_names_js__WEBPACK_IMPORTED_MODULE_5__/* .traceKeyNamed */ .Op)(name) ?? name.trim();
            if (Object.hasOwn(metadata, key))
                paths.set(`metadata.${key}`, path);
        };
        const taken = new Set(Object.values(sources).map((path) => path.join('.')));
        for (const name of Object.keys(values))
            if (!taken.has(name))
                note(name.replace(/^metadata\./, ''), [name]);
        for (const name of Object.keys((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(values.metadata) ? values.metadata : {}))
            note(name, ['metadata', name]);
        for (const [key, name] of this.#mapped) {
            const path = (0,_dataset_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .locate */ .x5)(values, name);
            if (path)
                paths.set(key, path);
        }
        return paths;
    }
}
function writeTurn(put, { input, expected }, before, { match }) {
    if (!(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(input, before?.input))
        put('input', input);
    if (before && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(expected, before.expected))
        return;
    const single = expected?.length === 1 && !Array.isArray(expected[0]);
    const plain = single || (match !== 'json' && expected?.every((answer) => typeof answer === 'string'));
    put('expected', single ? expected[0] : plain ? expected : undefined);
    put('expected_any', plain ? undefined : expected);
}
/** A scenario's row in Thrice's spelling, with each key of its metadata at the top as `metadata.KEY`. */
function flat(scenario) {
    const { metadata, ...row } = (0,_dataset_row_js__WEBPACK_IMPORTED_MODULE_8__/* .toRow */ .I)(scenario);
    for (const [name, value] of Object.entries(scenario.metadata))
        row[`metadata.${name}`] = value;
    return row;
}
function putAt(object, path, value) {
    let parent = object;
    for (const key of path.slice(0, -1)) {
        if (!Object.hasOwn(parent, key) || typeof parent[key] !== 'object' || parent[key] === null)
            (0,_keys_js__WEBPACK_IMPORTED_MODULE_7__/* .assign */ .kp)(parent, key, {});
        parent = parent[key];
    }
    (0,_keys_js__WEBPACK_IMPORTED_MODULE_7__/* .assign */ .kp)(parent, path.at(-1) ?? '', value);
}


/***/ }),

/***/ 94812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ toRow)
/* harmony export */ });
/** Text that a table's cell gives back unchanged. */
const isPlain = (value) => typeof value === 'string' && /^[^\s[{#]/.test(value) && !/\r|\s$/.test(value);
/** The row that loads as this scenario: from JSON, or from a table in which all but text is written as JSON. */
function toRow(scenario) {
    const { id, file, line, turns, actor, evaluators, must_pass, status, metadata, checks, expected_trajectory, rubric, ...same } = scenario;
    const [only] = turns;
    const { description, max_turns, ...profile } = actor ?? {};
    const row = {
        id,
        ...(only && turns.length === 1 && isPlain(only.input) ? turnRow(only) : { turns: turns.map(turnRow) }),
        ...same,
        checks: checks?.map(({ any_of, ...check }) => any_of.length > 1 || Array.isArray(any_of[0]) || any_of[0] === null
            ? { ...check, any_of }
            : { ...check, value: any_of[0] }),
        expected_trajectory: expected_trajectory?.map((call) => (Object.keys(call).length === 1 ? call.name : call)),
        rubric,
        actor_profile: actor && profile,
        max_turns,
        scenario_description: description,
        evaluator: evaluators,
        must_pass: must_pass || undefined,
        status: status === 'approved' ? undefined : status,
        metadata: Object.keys(metadata).length > 0 ? metadata : undefined,
    };
    return JSON.parse(JSON.stringify(row));
}
function turnRow({ input, expected }) {
    return expected?.length === 1 && isPlain(expected[0])
        ? { input, expected: expected[0] }
        : { input, expected_any: expected };
}


/***/ })

};
