export const id = 9333;
export const ids = [9333];
export const modules = {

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

/***/ 9333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ demo_command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/config/load.ts + 2 modules
var load = __webpack_require__(59231);
// EXTERNAL MODULE: ./src/gate/decide.ts + 15 modules
var decide = __webpack_require__(86900);
// EXTERNAL MODULE: ./src/result/baseline.ts
var result_baseline = __webpack_require__(75450);
// EXTERNAL MODULE: ./src/run/prepare.ts
var prepare = __webpack_require__(94966);
// EXTERNAL MODULE: ./src/run/run.ts + 9 modules
var run = __webpack_require__(20608);
;// CONCATENATED MODULE: ./src/demo/demo.ts








/** Serves the example agent in `folder` on loopback, and runs its dataset against it. */
async function runExample(folder, { regressed, seed, baseline, onProgress }, outer) {
    const { createAgent } = await import(/* webpackIgnore: true */ (0,external_node_url_.pathToFileURL)((0,external_node_path_.join)(folder, 'agent.js')).href);
    const server = createAgent({ regressed, seed }).listen(0, '127.0.0.1');
    await (0,external_node_events_.once)(server, 'listening');
    try {
        // In the example's own folder, so that the user's `thrice.yml` has no say.
        const ctx = { ...outer, cwd: folder, root: folder };
        const endpoint = `http://127.0.0.1:${server.address().port}/invoke`;
        const config = await (0,load/* loadConfig */.Z)({ dataset: ['support.jsonl'], name: 'support', endpoint }, ctx);
        const options = baseline
            ? { purpose: 'gate', branch: 'demo', findBaseline: async (suite) => (0,result_baseline/* lookupIn */.I)(baseline.result, suite) }
            : { purpose: 'baseline', branch: 'main' };
        return (0,decide/* decide */.L)(await (0,run/* runSuites */.$)(await (0,prepare/* prepareSuites */.l)(config, ctx), { ...options, onProgress }, ctx));
    }
    finally {
        server.close().closeAllConnections();
    }
}

// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/store/folder.ts
var folder = __webpack_require__(38129);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/report-files.ts
var report_files = __webpack_require__(17480);
// EXTERNAL MODULE: ./src/cli/trial-progress.ts
var trial_progress = __webpack_require__(41184);
;// CONCATENATED MODULE: ./src/cli/commands/demo.ts










const demo_command = (0,command/* defineCommand */.N)({
    usage: '',
    example: 'thrice demo --html report.html',
    arity: [0, 0],
    flags: report_files/* reportFlags */.k,
    async run(_, flags, shell) {
        // The build copies examples/agent beside the bundle.
        const folder = (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_fs_.realpathSync)(process.argv[1] ?? '')), 'example');
        const play = (act) => (0,trial_progress/* withTrialProgress */.o)(shell, (onProgress) => runExample(folder, { ...act, onProgress }, shell));
        const show = (verdict) => shell.print((0,terminal/* renderTerminal */.b)(verdict, { colour: shell.colour, width: shell.width }));
        shell.print('The agent, its shop and its scenarios are invented. Everything runs on this machine, over HTTP.');
        shell.print('\n1. Record a baseline, as a push to main would.\n');
        const baseline = await play({ regressed: false, seed: 1 });
        const rates = baseline.suites[0]?.metrics.run_rates ?? [];
        shell.print(`The same agent scored ${rates.map(base_text/* percent */.KN).join(', ')} in its three runs. That spread is noise.`);
        shell.print('\n2. A pull request that changes nothing. Its slips differ, and the gate should stay green.\n');
        const unchanged = await play({ regressed: false, seed: 2, baseline });
        show(unchanged);
        shell.print('\n3. A pull request that swaps in a cheaper, worse model. The gate should turn red.\n');
        const regressed = await play({ regressed: true, seed: 3, baseline });
        show(regressed);
        await saveReports(regressed, flags, shell);
        shell.print('Next: run `thrice init` in the repository of your own agent.');
        return unchanged.verdict === 'pass' && regressed.verdict === 'fail' ? 0 : 2;
    },
});
async function saveReports(verdict, flags, shell) {
    try {
        const html = flags.html ?? (0,external_node_path_.relative)(shell.cwd, (0,external_node_path_.join)((0,folder/* storeFolder */.I)(shell), 'demo.html'));
        await (0,report_files/* writeReports */.L)(verdict, { ...flags, html }, shell);
        shell.print(`\nOpen ${html} in a browser for the full report.`);
    }
    catch (error) {
        // The demo has been shown, and may be run from a folder that is read-only.
        if (Object.keys(flags).length > 0)
            throw error;
        shell.log(`warning: The HTML report was not saved. ${(0,base_error/* messageOf */.bD)(error)}`);
    }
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


/***/ })

};
