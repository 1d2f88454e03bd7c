export const id = 7948;
export const ids = [7948];
export const modules = {

/***/ 41583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ baselineFlag),
/* harmony export */   i: () => (/* binding */ baselineFinder)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _result_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75450);
/* harmony import */ var _store_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34525);



const baselineFlag = {
    value: 'REF',
    help: "Compare with a result file, a run's id, a `key=value` tag, or `github:BRANCH`.",
};
/** A stored result is opened now, so that a bad reference is refused before the run. */
async function baselineFinder(reference, { suites }, shell) {
    if (reference === undefined)
        return undefined;
    if (suites.every(({ baseline_endpoint }) => baseline_endpoint)) {
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: 'There are two baselines.', remedy: 'Give `--baseline` or `baseline_endpoint`.' });
    }
    if (reference.startsWith('github:'))
        return fromGitHub(reference.slice('github:'.length), shell);
    const { openResult } = await __webpack_require__.e(/* import() */ 9717).then(__webpack_require__.bind(__webpack_require__, 39717));
    const result = await openResult(reference, shell);
    return async (suite) => (0,_result_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .lookupIn */ .I)(result, suite, { reference });
}
async function fromGitHub(branch, shell) {
    const { env } = shell;
    const token = env.GITHUB_TOKEN || env.GH_TOKEN;
    const remote = await (0,_store_git_js__WEBPACK_IMPORTED_MODULE_1__/* .originRemote */ .lY)(shell);
    const repository = env.GITHUB_REPOSITORY || remote?.repository;
    const refuse = (lacking, remedy) => new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: `Fetching a baseline from GitHub needs ${lacking}.`, remedy });
    if (!branch)
        throw refuse('a branch', 'Write `--baseline github:main`.');
    if (!token)
        throw refuse('a token', 'Set `GITHUB_TOKEN`, for example to the output of `gh auth token`.');
    if (!repository)
        throw refuse('the repository', 'Add an `origin` remote, or set `GITHUB_REPOSITORY` to `owner/name`.');
    // The token is never sent to a host that was only guessed from a remote.
    if (!env.GITHUB_API_URL && remote && remote.host !== 'github.com') {
        throw refuse(`the API of ${remote.host}`, 'Set `GITHUB_API_URL`.');
    }
    shell.secrets.add(token);
    const { branchBaselines } = await Promise.all(/* import() */[__webpack_require__.e(4644), __webpack_require__.e(1306), __webpack_require__.e(3656), __webpack_require__.e(4567)]).then(__webpack_require__.bind(__webpack_require__, 63656));
    return branchBaselines({ token, apiUrl: env.GITHUB_API_URL || 'https://api.github.com', repository, branch }, shell);
}


/***/ }),

/***/ 57948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _gate_decide_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86900);
/* harmony import */ var _result_create_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33497);
/* harmony import */ var _run_prepare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94966);
/* harmony import */ var _run_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20608);
/* harmony import */ var _run_shard_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66941);
/* harmony import */ var _store_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34525);
/* harmony import */ var _store_journal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40634);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41583);
/* harmony import */ var _check_output_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(23482);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3567);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(75825);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(95377);
/* harmony import */ var _trial_progress_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(41184);














/** What a command that reproduces a failure needs again. Headers are left out: they hold secrets. */
const REPEATED = ['config', 'endpoint', 'protocol', 'model', 'match', 'sheet', 'column', 'start'];
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_10__/* .defineCommand */ .N)({
    usage: '[DATASET...]',
    example: 'thrice run golden/support.jsonl --endpoint http://127.0.0.1:8080/invoke --baseline main.json',
    arity: [0, Infinity],
    flags: {
        ..._flags_js__WEBPACK_IMPORTED_MODULE_12__/* .settingFlags */ .KB,
        baseline: _baseline_js__WEBPACK_IMPORTED_MODULE_8__/* .baselineFlag */ .a,
        only: { value: 'ID,ID', repeatable: true, help: 'Run only these scenarios.' },
        shard: { value: 'I/N', help: 'Run one part of the scenarios, for `thrice merge`.' },
        resume: { help: 'Go on with the interrupted run of the same datasets and settings.' },
        record: { help: "Forward the agent's tool calls to the live tools, and record the responses." },
        ..._conclude_js__WEBPACK_IMPORTED_MODULE_11__/* .outputFlags */ .Xo,
    },
    async run(datasets, flags, shell) {
        const checkout = (0,_store_git_js__WEBPACK_IMPORTED_MODULE_6__/* .checkedOut */ .M8)(shell);
        const config = await (0,_flags_js__WEBPACK_IMPORTED_MODULE_12__/* .configFrom */ .DU)(datasets, flags, shell);
        const suites = await (0,_run_prepare_js__WEBPACK_IMPORTED_MODULE_3__/* .prepareSuites */ .l)(config, shell);
        for (const warning of suites.flatMap(({ warnings }) => warnings).slice(0, 10)) {
            shell.log(`warning: ${(0,_base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .describeProblem */ .BJ)(warning)}`);
        }
        await (0,_check_output_js__WEBPACK_IMPORTED_MODULE_9__/* .checkOutput */ .y)(flags, { config, results: [flags.baseline] }, shell);
        if (flags.baseline && flags.shard) {
            throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: 'A shard is not compared.', remedy: 'Give `--baseline` to `thrice merge`.' });
        }
        const ids = new Set(suites.flatMap(({ scenarios }) => (flags.only ? scenarios.map(({ scenario }) => scenario.id) : [])));
        const options = {
            purpose: 'gate',
            ...(await checkout),
            tags: config.tags,
            only: flags.only?.flatMap((list) => (ids.has(list) ? list : list.split(',').flatMap((id) => id.trim() || []))),
            shard: flags.shard === undefined ? undefined : (0,_run_shard_js__WEBPACK_IMPORTED_MODULE_5__/* .parseShard */ .u)(flags.shard),
            record: flags.record,
            findBaseline: await (0,_baseline_js__WEBPACK_IMPORTED_MODULE_8__/* .baselineFinder */ .i)(flags.baseline, config, shell),
        };
        const fingerprint = await (0,_store_journal_js__WEBPACK_IMPORTED_MODULE_7__/* .fingerprintOf */ .ax)(suites, options, shell);
        const resumed = flags.resume ? await (await __webpack_require__.e(/* import() */ 4766).then(__webpack_require__.bind(__webpack_require__, 54766))).resumeRun(fingerprint, shell) : {};
        const id = resumed.id ?? (0,_result_create_js__WEBPACK_IMPORTED_MODULE_2__/* .newRunId */ .F$)();
        const journal = new _store_journal_js__WEBPACK_IMPORTED_MODULE_7__/* .Journal */ .CQ(id, fingerprint, shell);
        const result = await (0,_trial_progress_js__WEBPACK_IMPORTED_MODULE_13__/* .withTrialProgress */ .o)(shell, (onProgress) => (0,_run_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runSuites */ .$)(suites, { ...options, ...resumed, id, onProgress, onTrial: journal.add }, shell)).finally(journal.flush);
        const verdict = (0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_1__/* .decide */ .L)(result);
        const stored = await (0,_conclude_js__WEBPACK_IMPORTED_MODULE_11__/* .store */ .M_)(verdict, shell);
        const stopped = result.partial || result.suites.some(({ faults }) => faults.length > 0);
        if (stored && !stopped)
            journal.discard();
        else if (stopped && journal.resumable)
            shell.log('To go on with this run, add --resume to the same command.');
        const repeated = REPEATED.flatMap((flag) => [flags[flag] ?? []].flat().flatMap((value) => [`--${flag}`, value]));
        return (0,_conclude_js__WEBPACK_IMPORTED_MODULE_11__/* .conclude */ .Ep)(verdict, flags, shell, shell.secrets.redactAll([...datasets, ...repeated]));
    },
});


/***/ }),

/***/ 34525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   M8: () => (/* binding */ checkedOut),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   lY: () => (/* binding */ originRemote)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** The command's output, or undefined outside a repository or without git. */
function git(args, { root, env }) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, '.git')))
        return Promise.resolve(undefined);
    return new Promise((resolve) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', args, { cwd: root, env }, (error, output) => resolve(error ? undefined : output.trim()));
    });
}
async function checkedOut(ctx) {
    const [commit, branch] = (await git(['rev-parse', 'HEAD', '--abbrev-ref', 'HEAD'], ctx))?.split('\n') ?? [];
    return { commit, branch: branch === 'HEAD' ? undefined : branch };
}
/** The host and `owner/name` of the `origin` remote. */
async function originRemote(ctx) {
    const url = (await git(['remote', 'get-url', 'origin'], ctx)) ?? '';
    const [, host, repository] = /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(url) ?? [];
    return host && repository ? { host, repository } : undefined;
}
/** The remote's default branch, else a local `main` or `master`, else the branch that is checked out. */
async function defaultBranch(ctx) {
    const remote = await git(['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'], ctx);
    const usual = await git(['branch', '--list', '--format=%(refname:short)', 'main', 'master'], ctx);
    return (remote?.replace(/^origin\//, '') ||
        usual?.split('\n')[0] ||
        (await git(['branch', '--show-current'], ctx)) ||
        undefined);
}


/***/ }),

/***/ 40634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ Journal),
/* harmony export */   HY: () => (/* binding */ journalPath),
/* harmony export */   ax: () => (/* binding */ fingerprintOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22497);
/* harmony import */ var _score_module_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16961);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38129);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45551);






const FLUSH_MS = 20;
const journalPath = (id, ctx) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .runsPath */ .Ki)(ctx), id, 'journal.jsonl');
/** Credentials may have been renewed, and a limit on spending raised, without making it another run. */
async function fingerprintOf(suites, options, ctx) {
    const modules = suites.flatMap(({ settings: { dir, predicates } }) => (predicates ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, predicates) : []));
    const settings = suites.map(({ settings: { dir, dataset, max_cost, max_calls, ...rest } }) => rest);
    return {
        dataset: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(suites.map(({ name, dataset }) => [name, dataset.hash])),
        settings: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(ctx.secrets.redactAll(settings)),
        predicates: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)(await Promise.all(modules.map(_score_module_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOfModule */ .e))),
        commit: options.commit ?? '',
        selection: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOf */ .q)([options.only, options.shard]),
    };
}
/** Each finished trial of a run, appended as it comes, for `--resume`. A journal that cannot be written is given up. */
class Journal {
    ctx;
    /** Whether any trial has been written. */
    resumable = false;
    #path;
    #head;
    #pending = '';
    #timer;
    #broken = false;
    constructor(id, fingerprint, ctx) {
        this.ctx = ctx;
        const head = { pid: process.pid, fingerprint };
        this.#path = journalPath(id, ctx);
        // The first newline ends a line that a kill cut short.
        this.#head = `\n${JSON.stringify(head)}\n`;
    }
    add = (owner, trial) => {
        if (this.#broken)
            return;
        this.#pending += `${JSON.stringify({ owner, trial })}\n`;
        this.#timer ??= setTimeout(this.flush, FLUSH_MS);
    };
    flush = () => {
        clearTimeout(this.#timer);
        this.#timer = undefined;
        if (!this.#pending)
            return;
        try {
            if (this.#head) {
                (0,_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .storeFolder */ .I)(this.ctx);
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.#path), { recursive: true });
            }
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(this.#path, this.#head + this.#pending);
            this.resumable = true;
        }
        catch {
            this.#broken = true;
        }
        this.#head = '';
        this.#pending = '';
    };
    /** For a run that is whole and stored. */
    discard() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.#path, { force: true });
    }
}


/***/ })

};
