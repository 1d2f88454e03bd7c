export const id = 8625;
export const ids = [8625];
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

/***/ 75825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ep: () => (/* binding */ conclude),
  Xo: () => (/* binding */ outputFlags),
  M_: () => (/* binding */ store)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/write-file.ts
var write_file = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/report/cause.ts
var cause = __webpack_require__(34193);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
;// CONCATENATED MODULE: ./src/report/json.ts


/** What `--json` prints. Rates are fractions, and null means unknown. */
function summarise(verdict) {
    return {
        verdict: verdict.verdict,
        headline: (0,headline/* headline */.P)(verdict),
        run_id: verdict.result.id,
        doubts: verdict.doubts,
        weakenings: verdict.weakenings,
        suites: verdict.suites.map(summariseSuite),
    };
}
function summariseSuite({ suite, verdict, metrics, comparison, scenarios, ...findings }) {
    const { blockers, doubts, weakenings, accepted, notes, untested, breakdowns } = findings;
    return {
        name: suite.name,
        verdict,
        ...figures(metrics),
        ...{ blockers, doubts, weakenings, accepted, notes, untested, breakdowns },
        judge: suite.judge,
        baseline: suite.baseline.state === 'used' ? { state: 'used', ...suite.baseline.origin } : suite.baseline,
        comparison: comparison && summariseComparison(comparison),
        scenarios: scenarios.map(summariseScenario),
    };
}
/** `scenarios` is the list's name, so the count goes by another. */
const figures = ({ scenarios, ...metrics }) => ({ ...metrics, scenarios_run: scenarios });
function summariseComparison({ before, now, ...rest }) {
    return { ...rest, before: figures(before), now: figures(now) };
}
function summariseScenario(scenario) {
    const { record, now, change, blocking, before, extra, exempt, note } = scenario;
    const { id, must_pass } = record.scenario;
    const { by, reason } = (0,cause/* causeOf */.rl)((0,cause/* evidenceOf */.X1)(scenario)) ?? {};
    return { id, must_pass, ...now, change, blocking, before, extra, exempt, note, by, reason };
}

// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/result/layout.ts
var layout = __webpack_require__(9531);
// EXTERNAL MODULE: ./src/store/runs.ts
var runs = __webpack_require__(45551);
// EXTERNAL MODULE: ./src/cli/check-output.ts
var check_output = __webpack_require__(23482);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/report-files.ts
var report_files = __webpack_require__(17480);
;// CONCATENATED MODULE: ./src/cli/conclude.ts










/** The flags of every command that ends in a verdict. */
const outputFlags = {
    out: { value: 'FILE', help: 'Write the result file here.' },
    json: { help: 'Print the verdict as JSON, and nothing else, on standard output.' },
    ...report_files/* reportFlags */.k,
};
/** Saves the run under `.thrice/`, and says whether that worked. The run goes on either way. */
async function store(verdict, shell) {
    try {
        await (0,runs/* saveRun */.BQ)(verdict, shell);
        shell.log(`Saved as run ${verdict.result.id}`);
        return true;
    }
    catch (error) {
        shell.log(`warning: This run is not in the history. ${(0,base_error/* messageOf */.bD)(error)}`);
        return false;
    }
}
/** Prints the verdict and writes the files that were asked for. A file that is missing turns a 0 into a 2. */
async function conclude(verdict, flags, shell, reproduce) {
    // `report` and `compare` learn of their datasets only from the result.
    const datasets = verdict.result.suites.map(({ dataset }) => (0,external_node_path_.resolve)(shell.root, dataset.path));
    await (0,check_output/* refuseOverwriting */.F)([flags.out, flags.html, flags.junit, flags.markdown, flags.csv], datasets, shell);
    if (flags.json)
        shell.printJson(summarise(verdict));
    else
        shell.print((0,terminal/* renderTerminal */.b)(verdict, { colour: shell.colour, width: shell.width, reproduce }));
    const writes = await Promise.allSettled([
        flags.out && (0,write_file/* writeAtomically */.v)((0,external_node_path_.resolve)(shell.cwd, flags.out), (0,layout/* serializeResult */.s)(verdict.result)),
        (0,report_files/* writeReports */.L)(verdict, flags, shell),
    ]);
    const failures = writes.filter((write) => write.status === 'rejected');
    for (const { reason } of failures)
        shell.log(`error: ${(0,base_error/* messageOf */.bD)(reason)}`);
    return command/* EXIT_CODES */.a[verdict.verdict] || (failures.length > 0 ? 2 : 0);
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

/***/ 17480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ writeReports),
/* harmony export */   k: () => (/* binding */ reportFlags)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89039);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78385);



const reportFlags = {
    html: { value: 'FILE', help: 'Write the report as one HTML file.' },
    junit: { value: 'FILE', help: 'Write JUnit XML, with a test case for each scenario.' },
    markdown: { value: 'FILE', help: 'Write the pull request comment.' },
    csv: { value: 'FILE', help: 'Write a table with a row for each trial.' },
};
/** Each is loaded only when it is asked for. */
const RENDERERS = {
    html: async () => (await Promise.all(/* import() */[__webpack_require__.e(3977), __webpack_require__.e(713)]).then(__webpack_require__.bind(__webpack_require__, 23977))).renderHtml,
    junit: async () => (await __webpack_require__.e(/* import() */ 2998).then(__webpack_require__.bind(__webpack_require__, 42998))).renderJunit,
    markdown: async () => (await __webpack_require__.e(/* import() */ 4180).then(__webpack_require__.bind(__webpack_require__, 74180))).renderMarkdown,
    csv: async () => (await Promise.all(/* import() */[__webpack_require__.e(8728), __webpack_require__.e(5526)]).then(__webpack_require__.bind(__webpack_require__, 5526))).renderCsv,
};
/** Writes every report that can be written, and then throws for those that could not. */
async function writeReports(verdict, flags, shell) {
    const problems = [];
    for (const format of Object.keys(RENDERERS)) {
        const path = flags[format];
        if (path === undefined)
            continue;
        try {
            const render = await RENDERERS[format]();
            await (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(shell.cwd, path), render(verdict));
            shell.log(`Wrote ${path}`);
        }
        catch (error) {
            if (!(error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz))
                throw error;
            problems.push(...error.problems);
        }
    }
    if (problems.length > 0)
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz(problems);
}


/***/ }),

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _compose_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14276);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48101);
/* harmony import */ var _excerpt_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49089);
/* harmony import */ var _wrap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8748);





const DETAIL = { suites: Infinity, rows: 12, excerpts: 2, text: 200, background: true };
const [BOLD, DIM, RED, GREEN, YELLOW, CYAN] = [1, 2, 31, 32, 33, 36];
const MARKS = {
    pass: ['✓', GREEN],
    fail: ['✗', RED],
    unmeasured: ['?', YELLOW],
    warning: ['!', YELLOW],
    info: ['·', DIM],
};
/** A last column with less room than this goes on lines of its own. */
const NARROWEST = 40;
const SCREEN = 24;
function renderTerminal(verdict, { colour, width, reproduce }) {
    const terminal = new Terminal(colour, Math.max(NARROWEST, width));
    const blocks = (0,_compose_report_js__WEBPACK_IMPORTED_MODULE_0__/* .compose */ .Zz)(verdict, { ...DETAIL, reproduce });
    const text = terminal.drawAll(blocks);
    // The headline has scrolled out of sight by the end of a long report.
    return text.split('\n').length > SCREEN ? `${text}\n\n${terminal.drawAll(blocks.slice(0, 1))}` : text;
}
class Terminal {
    colour;
    width;
    constructor(colour, width) {
        this.colour = colour;
        this.width = width;
    }
    drawAll(blocks) {
        return blocks.map((block) => this.draw(block)).join('\n\n');
    }
    // Prose is left for the terminal to wrap, so that a command in it can be copied whole.
    draw(block) {
        switch (block.kind) {
            case 'heading':
                return this.prose(block.line, BOLD);
            case 'paragraph':
                return this.prose(block.line);
            case 'footnote':
                return this.line(block.line, DIM);
            case 'list':
                return block.items.map((item) => `- ${this.prose(item)}`).join('\n');
            case 'command':
                return `${block.label}: ${this.paint((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(block.command), CYAN)}`;
            case 'details':
                return `${this.paint(block.summary, BOLD)}\n\n${this.drawAll(block.blocks)}`;
            case 'excerpt':
                return (0,_excerpt_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .excerptLines */ .$)(block.lines, this.width - 2)
                    .map(([label, text]) => `  ${this.paint(label, DIM)}${text}`)
                    .join('\n');
            case 'table':
                return this.table(block);
        }
    }
    table({ columns, rows }) {
        const all = [columns.map(({ title }) => title), ...rows];
        const widths = columns.map((_, at) => Math.max(...all.map((row) => widthOf(plain(row[at] ?? '')))));
        const indent = widths.slice(0, -1).reduce((sum, width) => sum + width + 2, 2);
        const flows = !columns.at(-1)?.align;
        const below = flows && this.width - indent < Math.min(NARROWEST, widths.at(-1) ?? 0);
        const margin = below ? 7 : indent;
        const lines = all.map((row, index) => {
            const style = index === 0 ? DIM : undefined;
            const cells = (flows ? row.slice(0, -1) : row).map((cell, at) => {
                const padding = ' '.repeat((widths[at] ?? 0) - widthOf(plain(cell)));
                return columns[at]?.align === 'right' ? padding + this.line(cell, style) : this.line(cell, style) + padding;
            });
            const text = flows && !(below && index === 0) ? plain(row.at(-1) ?? '', '`') : '';
            const wrapped = (0,_wrap_js__WEBPACK_IMPORTED_MODULE_3__/* .wrap */ .L)(text, Math.max(10, this.width - margin)).map((line) => this.paint((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(line), style));
            return `  ${cells.join('  ')}  ${[...(below ? [''] : []), ...wrapped].join(`\n${' '.repeat(margin)}`)}`;
        });
        return lines.map((line) => line.trimEnd().replace(/ +\n/, '\n')).join('\n');
    }
    /** Without colour, only backticks show where a name or a command ends. */
    prose(line, style) {
        return this.colour ? this.line(line, style) : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(plain(line, '`'));
    }
    line(line, style) {
        const spans = (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .spansOf */ .Ly)(line);
        // Each span is safe alone, but two that touch could still spell a workflow command.
        const safe = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(spans.map(textOf).join(''));
        if (!this.colour || safe !== spans.map(textOf).join(''))
            return safe;
        const colourOf = ({ mark, code, strong }) => mark ? MARKS[mark][1] : code ? CYAN : strong ? BOLD : undefined;
        return spans.map((span) => this.paint(textOf(span), style, colourOf(span))).join('');
    }
    paint(text, ...styles) {
        const codes = styles.filter(Boolean).join(';');
        return this.colour && codes && text ? `\x1b[${codes}m${text}\x1b[0m` : text;
    }
}
const textOf = ({ mark, text }) => (mark ? MARKS[mark][0] : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text));
const plain = (line, quote = '') => (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .spansOf */ .Ly)(line)
    .map((span) => (span.code ? quote + textOf(span) + quote : textOf(span)))
    .join('');
const WIDE = /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}\p{Emoji_Presentation}]/gu;
const widthOf = (text) => [...text.replace(/\p{M}/gu, '').replace(WIDE, '  ')].length;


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
    /** Orders the runs. A rescored one is as old as its trials, and is still the latest. */
    saved_at: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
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
        ...{ id, created_at, saved_at: Date.now(), commit, branch, tags, verdict },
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
    return runs.sort((a, b) => b.saved_at - a.saved_at);
}
function removeRun(id, ctx) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id), { recursive: true, force: true });
}


/***/ })

};
