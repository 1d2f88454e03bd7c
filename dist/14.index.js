export const id = 14;
export const ids = [14];
export const modules = {

/***/ 90014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  conclude: () => (/* binding */ conclude)
});

// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/gate/decide.ts + 15 modules
var decide = __webpack_require__(86900);
// EXTERNAL MODULE: ./src/report/annotations.ts
var annotations = __webpack_require__(856);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/markdown.ts + 1 modules
var markdown = __webpack_require__(74180);
// EXTERNAL MODULE: ./src/report/category.ts
var category = __webpack_require__(32680);
;// CONCATENATED MODULE: ./src/report/outputs.ts

/** The Action's outputs. Several suites give their scenarios' pass rate and their widest noise floor. */
function outputsOf({ verdict, suites }) {
    const measured = suites.map(({ metrics }) => metrics).filter(({ pass_rate }) => pass_rate !== null);
    const size = measured.reduce((sum, { scenarios }) => sum + scenarios, 0);
    const passed = measured.reduce((sum, { pass_rate, scenarios }) => sum + (pass_rate ?? 0) * scenarios, 0);
    const floors = measured.flatMap(({ noise_floor }) => noise_floor ?? []);
    const scenarios = suites.flatMap((suite) => suite.scenarios);
    return {
        verdict,
        'pass-rate': size > 0 ? fraction(passed / size) : '',
        'noise-floor': floors.length > 0 ? fraction(Math.max(...floors)) : '',
        'newly-failing': String(scenarios.filter(category/* isNewlyFailing */.Kf).length),
        'newly-passing': String(scenarios.filter(category/* isNewlyPassing */.Dh).length),
    };
}
const fraction = (value) => String(Number(value.toFixed(6)));

// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/result/file.ts
var result_file = __webpack_require__(57315);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/write-file.ts
var write_file = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/github/names.ts
var names = __webpack_require__(14567);
// EXTERNAL MODULE: ./node_modules/@actions/artifact/lib/artifact.js + 300 modules
var artifact = __webpack_require__(19348);
;// CONCATENATED MODULE: ./src/github/upload.ts



const client = new artifact/* DefaultArtifactClient */.t9();
const isTaken = (error) => (0,base_error/* messageOf */.bD)(error).includes('(409)');
/** Uploads one file, zipped, and returns the artifact's id. With `replace`, an artifact of that name gives way. */
async function uploadZipped(name, file, replace = false) {
    const upload = () => client.uploadArtifact(name, [file], (0,external_node_path_.dirname)(file));
    const again = async (error) => {
        if (!replace || !isTaken(error))
            throw error;
        await client.deleteArtifact(name);
        return upload();
    };
    return (await upload().catch(again).catch(explain(name))).id;
}
/** Uploads a file as it is, under its own name, so that a browser opens it. */
async function uploadPlain(file) {
    const name = (0,external_node_path_.basename)(file);
    return (await client.uploadArtifact(name, [file], (0,external_node_path_.dirname)(file), { skipArchive: true }).catch(explain(name))).id;
}
function explain(name) {
    return (error) => {
        const refuse = (why, remedy) => new base_error/* InputError */.dz({ message: `Could not upload \`${name}\`: ${why.replace(/\.?\s*$/, '.')}`, remedy });
        if (isTaken(error))
            throw refuse('another job of this run already has', 'Give each job its own `name`.');
        if (error.name !== 'GHESNotSupportedError')
            throw refuse((0,base_error/* messageOf */.bD)(error));
        throw refuse('GitHub Enterprise Server lacks the artifact service', 'Keep the baseline in a file: set `baseline`.');
    };
}

// EXTERNAL MODULE: ./src/report/html/page.ts + 18 modules
var page = __webpack_require__(23977);
// EXTERNAL MODULE: ./src/result/baseline.ts
var baseline = __webpack_require__(75450);
// EXTERNAL MODULE: ./src/action/runner.ts
var runner = __webpack_require__(75242);
// EXTERNAL MODULE: ./src/action/workflow-run.ts
var workflow_run = __webpack_require__(48545);
;// CONCATENATED MODULE: ./src/action/keep.ts










const resultFile = ({ folder }) => (0,external_node_path_.join)(folder, names/* RESULT_FILE */.FX);
/** Saves what later jobs depend on: a shard, or the suites' baselines. Returns what could not be saved. */
async function keepForLater(job, result) {
    const saves = result.shard ? [uploadZipped((0,names/* shardName */.Az)(result, workflow_run/* attempt */.CD), resultFile(job))] : baselineSaves(job, result);
    const outcomes = await Promise.allSettled(saves);
    return outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [(0,base_error/* messageOf */.bD)(outcome.reason)] : []));
}
function baselineSaves(job, result) {
    const { inputs, event, shell } = job;
    const baselines = (0,baseline/* baselinesOf */.G)(result);
    if (inputs.baseline) {
        const whole = baselines.length > 0 && baselines.length === result.suites.length;
        return whole ? [(0,result_file/* writeResult */.Zk)((0,external_node_path_.resolve)(shell.cwd, inputs.baseline), result)] : [];
    }
    return baselines.map(async (baseline, index) => {
        const suite = baseline.suites[0]?.name ?? '';
        const file = (0,external_node_path_.join)(job.folder, String(index), names/* RESULT_FILE */.FX);
        await (0,result_file/* writeResult */.Zk)(file, baseline);
        shell.signal.throwIfAborted();
        await uploadZipped((0,names/* baselineName */.Ri)(suite), file, workflow_run/* attempt */.CD > 1);
        shell.log(`Saved the baseline of ${suite} for ${event.branch}.`);
    });
}
/** Uploads the result and the HTML report, and returns the report's address. The run goes on without them. */
async function keepForPeople(job, verdict, surroundings) {
    const { key } = job;
    const uploadReport = async () => {
        const file = (0,external_node_path_.join)(job.folder, (0,names/* reportName */.e6)(key, workflow_run/* attempt */.CD));
        await (0,write_file/* writeAtomically */.v)(file, (0,page.renderHtml)(verdict, surroundings));
        return uploadPlain(file);
    };
    const warn = (error) => {
        // A team that keeps its baseline in a file may have no artifact service.
        if (job.inputs.baseline && error instanceof base_error/* InputError */.dz)
            job.shell.log(error.problems[0]?.message ?? '');
        else
            (0,runner/* say */.cv)(job, 'warning', (0,base_error/* messageOf */.bD)(error));
        return undefined;
    };
    const [report] = await Promise.all([
        uploadReport().catch(warn),
        uploadZipped((0,names/* resultName */.x5)(key, workflow_run/* attempt */.CD), resultFile(job)).catch(warn),
    ]);
    return report === undefined ? undefined : `${workflow_run/* repositoryUrl */.Ek}/actions/runs/${workflow_run/* runId */.Vz}/artifacts/${report}`;
}

// EXTERNAL MODULE: ./src/action/surroundings.ts
var action_surroundings = __webpack_require__(39227);
;// CONCATENATED MODULE: ./src/action/conclude.ts













/** Saves and reports the result. The exit code is the verdict's, but a baseline that was not saved turns a 0 into a 2. */
async function conclude(job, { result, warnings }) {
    await (0,result_file/* writeResult */.Zk)(resultFile(job), result);
    (0,runner/* setOutput */.uH)('result-file', resultFile(job));
    if (result.shard && result.faults.length === 0)
        return concludeShard(job, result);
    const verdict = (0,decide/* decide */.L)(result);
    for (const [name, value] of Object.entries(outputsOf(verdict)))
        (0,runner/* setOutput */.uH)(name, value);
    const unsaved = await keepForLater(job, { ...result, shard: undefined });
    await report(job, verdict, [...(0,annotations/* annotationsOf */.I)(verdict), ...warnings.map(asWarning)]);
    if (verdict.verdict !== 'pass')
        (0,runner/* say */.cv)(job, 'failure', (0,headline/* headline */.P)(verdict));
    for (const message of unsaved)
        (0,runner/* say */.cv)(job, 'failure', `The baseline was not saved. ${message}`);
    return command/* EXIT_CODES */.a[verdict.verdict] || (unsaved.length > 0 ? 2 : 0);
}
async function report(job, verdict, annotations) {
    const { shell, event, key } = job;
    const { proposal } = event;
    const local = (0,action_surroundings/* surroundingsOf */.Z)(job);
    const surroundings = { ...local, reportUrl: await keepForPeople(job, verdict, local) };
    shell.print((0,terminal/* renderTerminal */.b)(verdict, { colour: !shell.env.NO_COLOR, width: shell.width, reproduce: local.reproduce }));
    const summary = (0,markdown.renderMarkdown)(verdict, { ...surroundings, trend: true, maxBytes: runner/* SUMMARY_BYTES */.R$ });
    await (0,runner/* writeSummary */.Sy)(job, shell.secrets.redact(summary)).catch((error) => (0,runner/* say */.cv)(job, 'warning', (0,base_error/* messageOf */.bD)(error)));
    // The job that joins the shards speaks for them.
    if (!proposal || verdict.result.shard)
        return (0,runner/* annotateInLog */.QH)(job, annotations);
    const { publish } = await __webpack_require__.e(/* import() */ 1799).then(__webpack_require__.bind(__webpack_require__, 81799));
    const pulls = proposal.pull === undefined ? [] : [proposal.pull];
    const checkName = (0,action_surroundings/* checkNameOf */.z)(verdict.result);
    const { checked } = await publish(job, {
        verdict,
        surroundings,
        annotations,
        head: proposal.head,
        pulls,
        key,
        checkName,
    });
    if (!checked)
        (0,runner/* annotateInLog */.QH)(job, annotations);
}
/** A shard is too small to be judged by itself, so its job fails only where it could not do its part. */
async function concludeShard(job, result) {
    (0,runner/* setOutput */.uH)('verdict', 'unmeasured');
    const faults = result.suites.flatMap((suite) => suite.faults).map(base_error/* describeProblem */.BJ);
    const problems = [...faults, ...(await keepForLater(job, result))];
    for (const message of problems)
        (0,runner/* say */.cv)(job, 'failure', message);
    const part = `Shard ${result.shard?.index}/${result.shard?.total}`;
    job.shell.log(`${part} has no verdict of its own. The job with \`mode: report\` gives it: make that the required check.`);
    return problems.length > 0 ? 2 : 0;
}
function asWarning({ file, line, message, remedy }) {
    const text = (0,base_text/* clip */.$Q)((0,base_text/* printable */.g$)((0,base_error/* describeProblem */.BJ)({ message, remedy })), 2000);
    return { path: file, line, level: 'warning', title: 'Dataset', message: text };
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


/***/ })

};
