export const id = 6240;
export const ids = [6240,4180];
export const modules = {

/***/ 75242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QH: () => (/* binding */ annotateInLog),
/* harmony export */   R$: () => (/* binding */ SUMMARY_BYTES),
/* harmony export */   Sy: () => (/* binding */ writeSummary),
/* harmony export */   cv: () => (/* binding */ say),
/* harmony export */   failStep: () => (/* binding */ failStep),
/* harmony export */   uH: () => (/* reexport safe */ _actions_core__WEBPACK_IMPORTED_MODULE_1__.uH)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91659);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89039);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);





const SUMMARY_BYTES = 1024 * 1024;
/** The runner shows ten of each level. The rest is left for what Thrice says of the run itself. */
const MOST_OF_A_LEVEL = 8;
const COMMANDS = { failure: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3, warning: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e, notice: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .notice */ .lm };
/** Shows a line in the log and on the run's page. */
function say({ shell }, level, message, place) {
    const safe = (text) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(shell.secrets.redact(text));
    COMMANDS[level](safe(message), { title: safe(place?.title ?? 'Thrice'), file: place?.path, startLine: place?.line });
}
/** Needs no permission, so it works for forks too. */
function annotateInLog(job, annotations) {
    for (const level of ['failure', 'warning', 'notice']) {
        const shown = annotations.filter((annotation) => annotation.level === level).slice(0, MOST_OF_A_LEVEL);
        for (const annotation of shown)
            say(job, level, annotation.message, annotation);
    }
}
async function writeSummary({ shell }, markdown) {
    if (shell.env.GITHUB_STEP_SUMMARY)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)(shell.env.GITHUB_STEP_SUMMARY, markdown);
}
/** For a run that ends without a result. */
function failStep(job, error) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH('verdict', 'unmeasured');
    if (job.shell.signal.aborted)
        say(job, 'failure', 'The run was cancelled, so there is no verdict.');
    else if (error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz)
        say(job, 'failure', error.message);
    else
        say(job, 'failure', `This is a bug in Thrice; please report it. ${error?.stack ?? error}`);
}


/***/ }),

/***/ 39227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ surroundingsOf),
/* harmony export */   z: () => (/* binding */ checkNameOf)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);
/* harmony import */ var _github_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14567);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48545);



/** What a command that reproduces a failure needs again. `headers` and `start` are left out: they hold secrets. */
const REPEATED = ['config', 'endpoint', 'protocol', 'model'];
function surroundingsOf({ event, inputs: { overrides }, shell }) {
    const flags = REPEATED.flatMap((key) => (overrides[key] ? [`--${key}`, overrides[key]] : []));
    return {
        // Line numbers are those of the commit that is checked out, which for a pull request is its merge.
        blobUrl: `${_workflow_run_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryUrl */ .Ek}/blob/${event.commit}`,
        reproduce: shell.secrets.redactAll([...(overrides.dataset ?? []), ...flags]),
        pullRequest: event.proposal?.pull !== undefined,
    };
}
/** Never the name of a job, which is what a team should require. */
function checkNameOf({ suite_names: suites, tags }) {
    const subject = suites.length === 1 ? suites[0] : tags[_github_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_TAG */ .z2];
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(subject ? `Thrice: ${subject}` : 'Thrice: set-up');
}


/***/ }),

/***/ 48545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ clientFor),
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Ek: () => (/* binding */ repositoryUrl),
/* harmony export */   Vz: () => (/* binding */ runId)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96584);
// Loads Octokit, so nothing on the way to the agent's first request imports this.


const repository = `${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo.owner}/${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo.repo}`;
const repositoryUrl = `${_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.serverUrl}/${repository}`;
const runId = _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.runId;
const attempt = _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.runAttempt || 1;
function clientFor({ inputs, shell }) {
    return (0,_github_client_js__WEBPACK_IMPORTED_MODULE_1__/* .connect */ .N)({ token: inputs.token, apiUrl: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.apiUrl, repository }, shell);
}


/***/ }),

/***/ 96584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11303);
/* harmony import */ var _base_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12301);
/* harmony import */ var _http_dispatcher_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75035);





const ANSWER_MS = 30_000;
const TRANSFER_MS = 300_000;
const LONGEST_WAIT_S = 120;
const MOST_WAITS = 2;
/** 429 is left to the throttling plugin, which knows how long to wait. */
const FINAL_STATUSES = [400, 401, 403, 404, 410, 422, 429, 451];
let clients = 0;
async function connect({ token, apiUrl, repository }, ctx) {
    const [owner = '', repo = ''] = repository.split('/');
    const dispatcher = await (0,_http_dispatcher_js__WEBPACK_IMPORTED_MODULE_0__/* .createDispatcher */ .S)(new URL(apiUrl), ctx);
    const shouldWait = (seconds, _request, _api, waits) => {
        const wait = seconds <= LONGEST_WAIT_S && waits < MOST_WAITS;
        if (wait)
            ctx.log(`GitHub's rate limit was reached; waiting ${seconds} s.`);
        return wait;
    };
    const quiet = () => { };
    const api = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_1__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_2__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__/* .throttling */ .A))({
        auth: token,
        baseUrl: apiUrl.replace(/\/$/, ''),
        userAgent: `thrice/${_base_version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x}`,
        log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
        retry: { doNotRetry: FINAL_STATUSES },
        // Writes with one id are sent a second apart.
        throttle: { id: `thrice-${clients++}`, onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
        request: {
            async fetch(url, init) {
                const silence = new AbortController();
                const timer = setTimeout(() => silence.abort(new Error(`no answer in ${ANSWER_MS / 1000} s`)), ANSWER_MS);
                const signal = AbortSignal.any([ctx.signal, silence.signal, AbortSignal.timeout(TRANSFER_MS)]);
                const answered = fetch(url, { ...init, signal, ...{ dispatcher } });
                return answered.then(requireWholeJson).finally(() => clearTimeout(timer));
            },
        },
    });
    return { api, repo: { owner, repo }, signal: ctx.signal };
}
/** Octokit hands JSON that was cut short over as text. As an error here, it is retried like a dropped connection. */
async function requireWholeJson(response) {
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    if (isJson && response.ok && response.status !== 204)
        await response.clone().json();
    return response;
}


/***/ }),

/***/ 856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ annotationsOf)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _category_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32680);
/* harmony import */ var _cause_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34193);




const LEVELS = ['failure', 'warning', 'notice'];
/** One for each blocker, doubt and failing scenario, the most important first. */
function annotationsOf(verdict) {
    const annotations = [
        ...verdict.doubts.map((doubt) => forFinding('Could not measure', doubt)),
        ...verdict.suites.flatMap((one) => {
            const file = one.suite.dataset.path;
            return [
                ...one.blockers.map((blocker) => forFinding(`${one.suite.name} failed`, { file, ...blocker })),
                ...one.doubts.map((doubt) => forFinding(`Could not measure ${one.suite.name}`, { file, ...doubt })),
                ...(0,_category_js__WEBPACK_IMPORTED_MODULE_1__/* .ranked */ .ad)(one)
                    .filter(({ scenario, category }) => (0,_category_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailures */ .QP)(scenario) && category !== 'newly passing')
                    .map(forScenario),
            ];
        }),
    ];
    return LEVELS.flatMap((level) => annotations.filter((annotation) => annotation.level === level)).map((one) => ({
        ...one,
        title: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(one.title), 255),
        message: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(one.message), 2000),
    }));
}
function forFinding(title, { file, line, message, remedy }) {
    const place = file === undefined ? {} : { path: file, line: line || 1 };
    return { ...place, level: 'failure', title, message: (0,_base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ)({ message, remedy }) };
}
function forScenario({ scenario, category }) {
    const { id, file, line, must_pass } = scenario.record.scenario;
    return {
        path: file,
        line: line || 1,
        level: scenario.blocking ? 'failure' : _category_js__WEBPACK_IMPORTED_MODULE_1__/* .CATEGORIES */ .R6[category] === 'info' ? 'notice' : 'warning',
        title: `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(id, 200)}: ${category}${must_pass ? ' (must-pass)' : ''}`,
        message: (0,_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .account */ .ct)(scenario),
    };
}


/***/ }),

/***/ 74180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/report/compose/report.ts + 2 modules
var report = __webpack_require__(14276);
// EXTERNAL MODULE: ./src/report/document.ts
var report_document = __webpack_require__(48101);
// EXTERNAL MODULE: ./src/report/excerpt-lines.ts
var excerpt_lines = __webpack_require__(49089);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/report/markdown-text.ts


const EMOJI = { pass: '✅', fail: '❌', unmeasured: '❔', warning: '⚠️', info: 'ℹ️' };
const GAP = '\u200b';
/**
 * GitHub finds mentions, issue numbers, addresses and emoji after it has parsed the markdown, so no backslash stops
 * them. A zero-width space does.
 */
const LINKABLE = /@|#(?=\d|$)|\bGH-(?=\d)|www(?=\.)|:(?=\/\/|[\w+-]{1,60}:)/gi;
/** A line as markdown in which nothing but its own spans is markup. */
function inline(line, setting) {
    const drawn = (0,report_document/* spansOf */.Ly)(line).map((span) => draw(span, setting));
    // Two code spans that touch would share one run of backticks.
    const text = drawn.reduce((all, next) => (all.endsWith('`') && next.startsWith('`') ? all + GAP : all) + next, '');
    if (setting.inTable)
        return text.trim();
    // What would open a list, a rule or a fence at the start of a line.
    return text
        .trim()
        .replace(/^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=])/, '$1\\$2')
        .replace(/^(?=```)/, GAP);
}
function draw({ text, mark, code, strong, link }, { inTable, mayLink }) {
    if (mark)
        return EMOJI[mark];
    const shown = code ? codeSpan((0,base_text/* printable */.g$)(text), inTable) : escaped((0,base_text/* printable */.g$)(text));
    if (strong)
        return `**${shown}**`;
    const url = link && URL.parse(link)?.href;
    if (!url || !mayLink(url))
        return shown;
    return `[${shown}](${url.replace(/[()|`\\[\]<> ]/g, (c) => `%${c.charCodeAt(0).toString(16)}`)})`;
}
function escaped(text) {
    return text
        .replace(LINKABLE, `$&${GAP}`)
        .replace(/[\\*_~[\]<>&|#$!]/g, '\\$&')
        .replaceAll('`', '&#96;');
}
function codeSpan(text, inTable) {
    const ticks = fenceFor(text, 1);
    const pad = /^[` ]|[` ]$/.test(text) && text.trim() !== '' ? ' ' : '';
    // Parsers disagree on whether a pipe after two backslashes ends the cell, so a backslash never touches one.
    const body = inTable ? text.replaceAll('\\|', `\\${GAP}|`).replaceAll('|', '\\|') : text;
    return `${ticks}${pad}${body}${pad}${ticks}`;
}
/** More backticks than any run of them in `text`. */
function fenceFor(text, least) {
    return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

;// CONCATENATED MODULE: ./src/report/markdown.ts




const LESS_AND_LESS = [
    { suites: 50, rows: 25, excerpts: 3, text: 160, background: true },
    { suites: 30, rows: 10, excerpts: 1, text: 120, background: true },
    { suites: 20, rows: 10, excerpts: 1, text: 100, background: false },
    { suites: 10, rows: 5, excerpts: 0, text: 80, background: false },
    { suites: 1, rows: 3, excerpts: 0, text: 60, background: false },
    { suites: 1, rows: 1, excerpts: 0, text: 30, background: false },
    { suites: 0, rows: 0, excerpts: 0, text: 30, background: false },
];
/** What a comment's code block shows without scrolling. */
const FENCE_WIDTH = 100;
const ALIGNMENTS = { left: '---', center: ':-:', right: '--:' };
/** GitHub-flavoured markdown. It fits `maxBytes` by saying less, and is never cut. */
function renderMarkdown(verdict, { maxBytes = 65_000, ...surroundings } = {}) {
    const setting = { mayLink: linkRule(surroundings) };
    for (const detail of LESS_AND_LESS) {
        const text = `${drawAll((0,report/* compose */.Zz)(verdict, { ...surroundings, ...detail }), setting)}\n`;
        if (Buffer.byteLength(text) <= maxBytes)
            return text;
    }
    return `### Thrice: ${verdict.verdict}\n`;
}
/** A result can come from a fork, so its links are followed only within the repository. */
function linkRule({ blobUrl, reportUrl }) {
    const repository = blobUrl && URL.parse(blobUrl.replace(/^(.*\/)blob\/.*$/, '$1'))?.href;
    return (url) => url === URL.parse(reportUrl ?? '')?.href || (!!repository && url.startsWith(repository));
}
const drawAll = (blocks, setting) => blocks.map((block) => markdown_draw(block, setting)).join('\n\n');
function markdown_draw(block, setting) {
    switch (block.kind) {
        case 'heading':
            return `${'#'.repeat(block.level + 2)} ${inline(block.line, setting)}`;
        case 'paragraph':
            return inline(block.line, setting);
        case 'footnote':
            return `<sub>${inline(block.line, setting)}</sub>`;
        case 'list':
            return block.items.map((item) => `- ${inline(item, setting)}`).join('\n');
        case 'command':
            return inline([`${block.label}: `, (0,report_document/* code */.aY)(block.command)], setting);
        case 'details':
            return `<details><summary>${block.summary}</summary>\n\n${drawAll(block.blocks, setting)}\n\n</details>`;
        case 'excerpt': {
            const lines = (0,excerpt_lines/* excerptLines */.$)(block.lines, FENCE_WIDTH).map((line) => line.join('').trimEnd());
            const fence = fenceFor(lines.join('\n'), 3);
            return [`${fence}text`, ...lines, fence].join('\n');
        }
        case 'table': {
            const row = (cells) => `| ${cells.map((cell) => inline(cell, { ...setting, inTable: true })).join(' | ')} |`;
            const rule = `|${block.columns.map(({ align }) => ALIGNMENTS[align ?? 'left']).join('|')}|`;
            return [row(block.columns.map(({ title }) => title)), rule, ...block.rows.map(row)].join('\n');
        }
    }
}


/***/ }),

/***/ 57315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseResult),
/* harmony export */   Zk: () => (/* binding */ writeResult),
/* harmony export */   readResult: () => (/* binding */ readResult)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89039);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23659);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78385);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9531);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81628);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6318);








/** Checks every part of it: `bytes` may come from anyone. `source` names it in errors. */
function parseResult(bytes, source) {
    const refuse = (message, remedy) => new _base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz({ file: source, message, remedy });
    const makeOne = 'Give a file written by `thrice run --out FILE` or by the Action.';
    let value;
    try {
        value = (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .deserializeResult */ .N)(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    }
    catch {
        throw refuse('This is not a whole JSON document, so it is cut short or is not a result file.', makeOne);
    }
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) || value.format !== _result_js__WEBPACK_IMPORTED_MODULE_6__/* .FORMAT */ .u) {
        const summary = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) && 'verdict' in value;
        throw refuse(`This is ${summary ? 'the summary that `--json` prints, ' : ''}not a Thrice result file.`, makeOne);
    }
    if (typeof value.version === 'number' && value.version > _result_js__WEBPACK_IMPORTED_MODULE_6__/* .FORMAT_VERSION */ .H) {
        const message = `This result has the newer format version ${value.version}; this Thrice reads ${_result_js__WEBPACK_IMPORTED_MODULE_6__/* .FORMAT_VERSION */ .H}.`;
        throw refuse(message, 'Upgrade Thrice.');
    }
    const parsed = _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .resultSchema */ .F.safeParse(value);
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    throw refuse(`This result is damaged at \`${issue?.path.join('.')}\`: ${issue?.message}.`, 'Record it again.');
}
async function readResult(path) {
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch((error) => {
        const message = `Could not read the result file (${(0,_base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}).`;
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz({ file: path, message, remedy: 'Check the path.' });
    });
    return parseResult(bytes, path);
}
function writeResult(path, result) {
    return (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(path, (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .serializeResult */ .s)(result));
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

/***/ 6318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ resultSchema),
/* harmony export */   W: () => (/* binding */ trialSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64377);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58369);
/* harmony import */ var _config_scoring_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(379);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40952);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81628);






// A result can come from a fork, so all that the gate or a report relies on is checked. Other keys are kept.
const shape = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3;
const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(text);
const amount = zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().min(0);
const whole = zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(0);
const date = zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$({ offset: true });
const json = zod__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY((value) => value !== undefined && !(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .nestsTooDeep */ .qK)(value));
const object = zod__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY((value) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && !(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .nestsTooDeep */ .qK)(value));
const input = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([text, object]);
const usage = shape({ input_tokens: amount, output_tokens: amount });
const spend = { usage: usage.optional(), cost_usd: amount.optional() };
const scenario = shape({
    id: text,
    file: text,
    line: whole,
    history: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ role: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['system', 'user', 'assistant']), content: text })).optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ input, expected: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(json).optional() })).min(1),
    actor: shape({ goal: text, max_turns: whole }).optional(),
    match: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_config_scoring_js__WEBPACK_IMPORTED_MODULE_2__/* .MATCHES */ .W$).optional(),
    extract: text.optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ type: text, any_of: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(json) })).optional(),
    assertions: texts.optional(),
    expected_trajectory: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ name: text, args: object.optional(), turn: whole.optional() })).optional(),
    trajectory: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_config_scoring_js__WEBPACK_IMPORTED_MODULE_2__/* .TRAJECTORY_ORDERS */ .gL).optional(),
    forbidden_tools: texts.optional(),
    rubric: shape({ id: text.optional(), text: text.optional(), pass_mark: amount.optional() }).optional(),
    reference_context: texts.optional(),
    evaluators: texts.optional(),
    must_pass: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['approved', 'draft', 'ai-drafted']),
    quarantine: shape({ reason: text, until: text }).optional(),
    metadata: object,
});
const exchange = shape({
    input,
    output: text,
    tool_calls: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ name: text, args: json.optional(), result: json.optional() })).optional(),
    retrieved_context: texts.optional(),
    model: text.optional(),
    version: text.optional(),
    ttft_ms: amount.optional(),
    ...spend,
});
const score = shape({
    evaluator: text,
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['passed', 'failed', 'unmeasured']),
    reason: text.optional(),
    value: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
    trend: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    parts: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ label: text, passed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), reason: text.optional() })).optional(),
    judge: shape({
        requested_model: text,
        answered_model: text.optional(),
        prompt_hash: text,
        rubric_hash: text,
        calls: whole,
        ...spend,
    }).optional(),
});
const trialSchema = shape({
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['planned', 'suspect', 'second-look', 'agent-errors']),
    run: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1),
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['passed', 'failed', 'agent-error', 'unmeasured']),
    error: text.optional(),
    transcript: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(exchange),
    masked: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    scores: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(score),
    latency_ms: amount.optional(),
    retries: whole.optional(),
    ...spend,
});
const record = shape({
    scenario,
    hashes: shape({ input: text, expectation: text, ruler: text }),
    trials: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(trialSchema).refine((trials) => {
        const runs = trials.filter(({ reason }) => reason === 'planned').map(({ run }) => run);
        return runs.every((run, index) => run <= _base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.runs && run > (runs[index - 1] ?? 0));
    }, 'The planned trials are doubled or out of order'),
    passes_before_rescoring: whole.optional(),
    preference: shape({
        winner: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['baseline', 'candidate', 'tie', 'split', 'unmeasured']),
        lengths: shape({ baseline: amount, candidate: amount }),
        reason: text.optional(),
        calls: whole,
        ...spend,
    }).optional(),
});
/** Checked and not copied, which would double the memory that a large result takes. */
const recordInPlace = zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().superRefine((value, context) => {
    for (const issue of record.safeParse(value).error?.issues ?? [])
        context.addIssue({ ...issue });
});
const measured = {
    name: text,
    dataset: shape({ path: text, hash: text }),
    settings: _config_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .recordedSchema */ .UY,
    scenarios: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(recordInPlace).max(_base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.scenarios),
};
const made = { created_at: date, commit: text.optional(), branch: text.optional() };
const faults = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(shape({ kind: text, message: text, remedy: text.optional(), file: text.optional(), line: whole.optional() }));
const origin = shape({
    kind: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['artifact', 'file', 'live']),
    result_id: text,
    ...made,
    reference: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    distance: whole.optional(),
    url: text.optional(),
    note: text.optional(),
});
const trendPoint = shape({
    ...made,
    pass_rate: amount,
    noise_floor: amount.nullable(),
    p95_ms: amount.nullable(),
    cost_usd: amount.nullable(),
    dataset_hash: text,
    judge_model: text.optional(),
});
const calibration = shape({
    agreement: amount,
    interval: zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([amount, amount]),
    kappa: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable(),
    labels: whole,
});
const suite = shape({
    ...measured,
    started_agent: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    default_match: text,
    judge: shape({ model: text, answered_by: texts, calibration: calibration.optional() }).optional(),
    faults,
    history: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(trendPoint),
    baseline: zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('state', [
        shape({ state: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('used'), origin, ...measured }),
        shape({ state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['none', 'unusable']), why: text, remedy: text.optional(), link: text.optional() }),
    ]),
});
const resultSchema = shape({
    format: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(_result_js__WEBPACK_IMPORTED_MODULE_6__/* .FORMAT */ .u),
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(_result_js__WEBPACK_IMPORTED_MODULE_6__/* .FORMAT_VERSION */ .H),
    id: text,
    thrice_version: text,
    purpose: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['gate', 'baseline']),
    ...made,
    change_commits: texts.optional(),
    tags: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(text, text),
    only: texts.optional(),
    shard: shape({ index: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1), total: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().min(1) }).optional(),
    partial: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    no_reruns: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    suite_names: texts,
    removed_suites: texts.optional(),
    faults,
    suites: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(suite),
});


/***/ })

};
