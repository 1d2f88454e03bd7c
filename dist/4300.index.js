export const id = 4300;
export const ids = [4300];
export const modules = {

/***/ 98206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   storedBaselines: () => (/* binding */ storedBaselines)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);
/* harmony import */ var _github_fetch_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63656);
/* harmony import */ var _store_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34525);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48545);




async function storedBaselines(job, config) {
    return (0,_github_fetch_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .artifactBaselines */ .T)(await (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_3__/* .clientFor */ .$V)(job), await wantedBy(job, config), job.shell);
}
async function wantedBy(job, config) {
    const { event, shell } = job;
    const { proposal, defaultBranch, workflow } = event;
    const branch = proposal?.baseBranch ?? event.branch ?? defaultBranch ?? '';
    return {
        branches: defaultBranch && defaultBranch !== branch ? [branch, defaultBranch] : [branch],
        commit: proposal ? ((await mergedInto(proposal.head, job)) ?? proposal.base) : event.commit,
        workflow,
        job: job.label,
        link: `${_workflow_run_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryUrl */ .Ek}/actions${workflow ? `/workflows/${workflow.split('/').pop()}` : ''}`,
        proposal: proposal && {
            head: proposal.head,
            run: _workflow_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runId */ .Vz,
            config: config && (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryPath */ .S)(config, shell.root),
            workflow: { path: workflow, action: shell.env.GITHUB_ACTION_REPOSITORY || 'thrice' },
        },
    };
}
/** The event's base commit can lag behind the one that the checked-out merge was made with. */
async function mergedInto(head, { event, shell }) {
    const commit = await (0,_store_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(['cat-file', 'commit', event.commit], shell);
    const [, base, merged] = /^parent (\w+)\nparent (\w+)$/m.exec(commit ?? '') ?? [];
    return merged === head ? base : undefined;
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


/***/ })

};
