export const id = 8905;
export const ids = [8905];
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

/***/ 38905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40766);
/* harmony import */ var _config_overrides_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90423);
/* harmony import */ var _store_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45551);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3567);





const HEADER = ['Run', 'Verdict', 'Commit', 'Suite', 'Dataset', 'Trials', 'Pass rate', 'Noise', 'p95', 'Cost', 'Tags'];
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_3__/* .defineCommand */ .N)({
    usage: '',
    example: 'thrice history --tag model=small\nthrice history --prune 20',
    arity: [0, 0],
    flags: {
        tag: { value: 'K=V', repeatable: true, help: 'Only the runs with this tag.' },
        prune: { value: 'N', help: 'Delete all but the newest N of the listed runs.' },
        json: { help: 'Print the runs as JSON.' },
    },
    async run(_, flags, shell) {
        const runs = await (0,_store_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .listRuns */ .v)((0,_config_overrides_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTags */ .r)(flags.tag), shell);
        if (flags.prune !== undefined) {
            if (!/^\d+$/.test(flags.prune)) {
                throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: '`--prune` takes the number of runs to keep.', remedy: 'Write `--prune 20`.' });
            }
            const old = runs.splice(Number(flags.prune));
            for (const { id } of old)
                await (0,_store_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .removeRun */ .s2)(id, shell);
            shell.log(`Deleted ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(old.length, 'run')}.`);
        }
        if (flags.json)
            shell.printJson({ runs });
        else
            shell.print(runs.length > 0 ? table([HEADER, ...runs.flatMap(rowsOf)]) : 'No stored runs match.');
        return 0;
    },
});
function rowsOf({ id, verdict, partial, commit, tags, suites }) {
    const known = (value, format) => (value === null ? '-' : format(value));
    const run = [id, `${verdict}${partial ? ' (partial)' : ''}`, commit?.slice(0, 7) ?? '-'];
    const labels = Object.entries(tags).map(([key, value]) => `${key}=${value}`);
    if (suites.length === 0)
        return [run];
    return suites.map((suite, index) => [
        ...run.map((cell) => (index === 0 ? cell : '')),
        suite.name,
        suite.dataset_version.slice(0, 7),
        `${suite.scenarios} × ${suite.runs}`,
        known(suite.pass_rate, _base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .percent */ .KN),
        known(suite.noise_floor, (spread) => (spread * 100).toFixed(1)),
        known(suite.p95_ms, _base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0),
        known(suite.cost_usd, _base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .dollars */ .E9),
        index === 0 ? labels.join(' ') : '',
    ]);
}
function table(rows) {
    const widths = HEADER.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
    const line = (row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
    return rows.map((row) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .printable */ .g$)(line(row)).trimEnd()).join('\n');
}


/***/ }),

/***/ 90423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ overriddenSettings),
/* harmony export */   r: () => (/* binding */ parseTags)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);

/** The overrides that every suite takes, in the shape of the config file. */
function overriddenSettings(overrides) {
    const { config, dataset, name, tags, headers, columns, sheet, ...plain } = overrides;
    const settings = Object.fromEntries(Object.entries(plain).filter(([, text]) => text));
    if (sheet)
        settings.sheet = /^\d+$/.test(sheet) ? Number(sheet) : sheet;
    if (headers?.length)
        settings.headers = parsePairs(headers, ':', 'Header', 'Name: value');
    if (columns?.length)
        settings.columns = parsePairs(columns, '=', 'Column mapping', 'key=column');
    return settings;
}
function parseTags(tags = []) {
    return parsePairs(tags, '=', 'Tag', 'key=value');
}
function parsePairs(lines, separator, what, form) {
    const pairs = lines
        .filter((line) => line.trim())
        .map((line, index) => {
        const at = line.indexOf(separator);
        // The text is not quoted: a malformed header is often a bare token.
        if (at < 1)
            throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: `${what} ${index + 1} is malformed.`, remedy: `Write \`${form}\`.` });
        return [line.slice(0, at).trim(), line.slice(at + 1).trim()];
    });
    return Object.fromEntries(pairs);
}


/***/ }),

/***/ 9531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ deserializeResult),
/* harmony export */   s: () => (/* binding */ serializeResult)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);


// A result is one JSON document with each scenario on a line of its own, behind a tab. That lets it be written, and
// read back, when it is longer than the longest string that Node can hold.
const CHUNK_LENGTH = 1 << 16;
const TAB = 9;
const NEWLINE = 10;
/** The file's text, in chunks. */
function* serializeResult(result) {
    let chunk = '';
    for (const piece of pieces(result)) {
        chunk += piece;
        if (chunk.length < CHUNK_LENGTH)
            continue;
        yield chunk;
        chunk = '';
    }
    yield chunk;
}
function* pieces({ suites, ...head }) {
    yield `${opened(head)}"suites":[`;
    for (const [index, suite] of suites.entries()) {
        const { scenarios, baseline, ...rest } = suite;
        yield `${index ? ',' : ''}\n${opened(rest)}"baseline":`;
        if (baseline.state === 'used') {
            yield opened({ ...baseline, scenarios: undefined });
            yield* scenarioLines(baseline.scenarios);
        }
        else {
            yield JSON.stringify(baseline);
        }
        yield ',';
        yield* scenarioLines(scenarios);
    }
    yield ']}\n';
}
const opened = (value) => `${JSON.stringify(value).slice(0, -1)},`;
function* scenarioLines(records) {
    yield '"scenarios":[';
    for (const [index, record] of records.entries())
        yield `\n\t${JSON.stringify(record)}${index + 1 < records.length ? ',' : ''}`;
    yield '\n]}';
}
/** Throws a SyntaxError where the bytes are not JSON. */
function deserializeResult(bytes, longestString = node_buffer__WEBPACK_IMPORTED_MODULE_0__.constants.MAX_STRING_LENGTH) {
    if (bytes.length <= longestString)
        return JSON.parse(new TextDecoder().decode(bytes));
    const records = [];
    let outline = '';
    for (let start = 0; start < bytes.length;) {
        const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
        const line = bytes.toString('utf8', start, end).trimEnd();
        if (bytes[start] === TAB) {
            const comma = line.endsWith(',') ? ',' : '';
            outline += `{"$line":${records.push(JSON.parse(comma ? line.slice(0, -1) : line)) - 1}}${comma}`;
        }
        else {
            outline += line;
        }
        start = end;
    }
    return JSON.parse(outline, (_, value) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && '$line' in value ? records[Number(value.$line)] : value);
}


/***/ }),

/***/ 38129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ storeFolder),
/* harmony export */   T: () => (/* binding */ storePath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const storePath = (ctx) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(ctx.root, '.thrice');
/** Makes the folder of runs and drafts, which ignores itself in git. */
function storeFolder(ctx) {
    const folder = storePath(ctx);
    const ignore = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.gitignore');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(ignore))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(ignore, '*\n');
    return folder;
}


/***/ }),

/***/ 45551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ saveRun),
/* harmony export */   Ki: () => (/* binding */ runsPath),
/* harmony export */   jO: () => (/* binding */ resultPath),
/* harmony export */   mK: () => (/* binding */ runIds),
/* harmony export */   s2: () => (/* binding */ removeRun),
/* harmony export */   v: () => (/* binding */ listRuns)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2503);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23659);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78385);
/* harmony import */ var _result_layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9531);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38129);







// Each run has a folder of its own and nothing is shared, so runs at the same time cannot disturb each other.
const figure = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable();
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^[\w-]+$/),
    created_at: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    branch: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    tags: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    verdict: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** Interrupted, stopped early, a shard, or cut down by `--only`. */
    partial: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    suites: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        dataset_version: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        scenarios: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
        runs: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
        pass_rate: figure,
        noise_floor: figure,
        p95_ms: figure,
        cost_usd: figure,
    })),
});
const runsPath = (ctx) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .storePath */ .T)(ctx), 'runs');
const resultPath = (id, ctx) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id, 'result.json');
/** The summary is written last: a run is listed only once it is whole. */
async function saveRun({ result, verdict, suites }, ctx) {
    const { id, created_at, commit, branch, tags } = result;
    const summary = {
        ...{ id, created_at, commit, branch, tags, verdict },
        partial: Boolean(result.partial || result.shard || result.only),
        suites: suites.map(({ suite, metrics }) => ({
            name: suite.name,
            dataset_version: suite.dataset.hash,
            scenarios: metrics.scenarios,
            runs: metrics.runs,
            pass_rate: metrics.pass_rate,
            noise_floor: metrics.noise_floor,
            p95_ms: metrics.latency_ms?.p95 ?? null,
            cost_usd: metrics.cost_usd.agent,
        })),
    };
    (0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .storeFolder */ .I)(ctx);
    await (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(resultPath(id, ctx), (0,_result_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .serializeResult */ .s)(result));
    await (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id, 'summary.json'), JSON.stringify(summary));
}
async function runIds(ctx) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(runsPath(ctx)).catch(() => []);
}
/** The runs that have all of `tags`, newest first. */
async function listRuns(tags, ctx) {
    const runs = [];
    for (const id of await runIds(ctx)) {
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id, 'summary.json'), 'utf8').catch(() => '');
        const run = summarySchema.safeParse((0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text)).data;
        if (run?.id === id && Object.entries(tags).every(([key, value]) => run.tags[key] === value))
            runs.push(run);
    }
    return runs.sort((a, b) => b.created_at.localeCompare(a.created_at));
}
function removeRun(id, ctx) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id), { recursive: true, force: true });
}


/***/ })

};
