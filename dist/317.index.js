export const id = 317;
export const ids = [317];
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
async function baselineFinder(reference, shell) {
    if (reference === undefined)
        return undefined;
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

/***/ 60317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _gate_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2235);
/* harmony import */ var _run_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57177);
/* harmony import */ var _run_prepare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94966);
/* harmony import */ var _store_open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39717);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41583);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3567);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75825);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95377);
/* harmony import */ var _recorded_config_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86611);
/* harmony import */ var _trial_progress_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41184);










const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_5__/* .defineCommand */ .N)({
    usage: 'SHARD...',
    example: 'thrice merge shard-*.json --baseline main.json --endpoint http://127.0.0.1:8080/invoke',
    arity: [1, Infinity],
    flags: { dataset: _recorded_config_js__WEBPACK_IMPORTED_MODULE_8__/* .datasetFlag */ .d, ..._flags_js__WEBPACK_IMPORTED_MODULE_7__/* .settingFlags */ .KB, baseline: _baseline_js__WEBPACK_IMPORTED_MODULE_4__/* .baselineFlag */ .a, ..._conclude_js__WEBPACK_IMPORTED_MODULE_6__/* .outputFlags */ .Xo },
    async run(references, flags, shell) {
        const shards = await Promise.all(references.map((reference) => (0,_store_open_js__WEBPACK_IMPORTED_MODULE_3__.openResult)(reference, shell)));
        const first = shards[0];
        const config = await (0,_recorded_config_js__WEBPACK_IMPORTED_MODULE_8__/* .configFor */ .m)(first, flags, shell);
        for (const settings of flags.runs ? [] : config.suites) {
            settings.runs = first.suites.find(({ name }) => name === settings.name)?.settings.runs ?? settings.runs;
        }
        const suites = await (0,_run_prepare_js__WEBPACK_IMPORTED_MODULE_2__/* .prepareSuites */ .l)(config, shell);
        await (0,_conclude_js__WEBPACK_IMPORTED_MODULE_6__/* .checkOutput */ .yr)(flags, shell);
        const findBaseline = await (0,_baseline_js__WEBPACK_IMPORTED_MODULE_4__/* .baselineFinder */ .i)(flags.baseline, shell);
        const facts = { purpose: 'gate', commit: first.commit, branch: first.branch, tags: config.tags };
        const result = await (0,_trial_progress_js__WEBPACK_IMPORTED_MODULE_9__/* .withTrialProgress */ .o)(shell, (onProgress) => (0,_run_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeShards */ .O)(shards, suites, { ...facts, findBaseline, onProgress }, shell));
        const verdict = (0,_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .L)(result);
        await (0,_conclude_js__WEBPACK_IMPORTED_MODULE_6__/* .store */ .M_)(verdict, shell);
        return (0,_conclude_js__WEBPACK_IMPORTED_MODULE_6__/* .conclude */ .Ep)(verdict, flags, shell);
    },
});


/***/ }),

/***/ 57177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ mergeShards)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22497);
/* harmony import */ var _result_create_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33497);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86445);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78739);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88482);





/** Joins the shards' planned trials into one result, then runs whatever else the gate wants. */
async function mergeShards(shards, suites, options, ctx) {
    const messages = [
        ...gaps(shards),
        ...shards.flatMap((shard) => mismatches(shard, shards[0] ?? shard, suites, options)),
    ];
    if (messages.length > 0) {
        const remedy = 'Run every shard again, from one commit and with the same settings.';
        const faults = [...new Set(messages)].map((message) => ({ kind: 'shards', message, remedy }));
        return { ...(0,_result_create_js__WEBPACK_IMPORTED_MODULE_1__/* .newResult */ .YT)(options), partial: true, faults: [...faults, ...shards.flatMap((shard) => shard.faults)] };
    }
    const trials = new Map();
    const parts = shards.flatMap((shard) => shard.suites);
    for (const part of parts) {
        for (const [side, records] of (0,_jobs_js__WEBPACK_IMPORTED_MODULE_3__/* .sidesOf */ .Mm)(part)) {
            for (const record of records)
                trials.set((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerKey */ .l)({ suite: part.name, side, id: record.scenario.id }), record.trials);
        }
    }
    const partsOf = (name) => parts.filter((part) => part.name === name);
    const result = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .runSuites */ .$)(suites, {
        ...options,
        shard: undefined,
        tags: { ...shards[0]?.tags, ...options.tags },
        extraOnly: true,
        earlierTrials: (owner) => trials.get((0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerKey */ .l)(owner)),
        earlierFaults: (name) => [
            ...new Map(partsOf(name).flatMap(({ faults }) => faults.map((f) => [f.message, f]))).values(),
        ],
    }, ctx);
    for (const suite of result.suites) {
        const [part] = partsOf(suite.name);
        suite.started_agent = part?.started_agent ?? false;
        suite.settings = {
            ...suite.settings,
            endpoint: part?.settings.endpoint,
            concurrency: part?.settings.concurrency ?? 1,
        };
    }
    return result;
}
function gaps(shards) {
    if (shards.length === 0)
        return ['No shard left a result.'];
    const totals = new Set(shards.map(({ shard }) => shard?.total));
    if (totals.has(undefined))
        return ['One of the results is not a shard.'];
    if (totals.size > 1)
        return [`The shards disagree on how many there are: ${[...totals].join(' or ')}.`];
    const [total = 0] = totals;
    return Array.from({ length: Math.min(total, shards.length + 10) }, (_, i) => i + 1).flatMap((index) => {
        const copies = shards.filter(({ shard }) => shard?.index === index).length;
        return copies === 1 ? [] : [`Shard ${index}/${total} is ${copies === 0 ? 'missing' : 'there more than once'}.`];
    });
}
function mismatches(shard, first, suites, options) {
    const differs = (what) => [`Shard ${shard.shard?.index}/${shard.shard?.total} ${what}.`];
    if (shard.faults.length > 0)
        return differs('could not run');
    if (shard.only)
        return differs('ran only some of its scenarios');
    if (shard.commit !== first.commit || (shard.commit && options.commit && shard.commit !== options.commit)) {
        return differs('ran on another commit');
    }
    if (shard.suites.length !== suites.length)
        return differs('ran other suites');
    const settingsOf = (part) => (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)({ ...part?.settings, endpoint: undefined });
    return suites.flatMap(({ name, dataset, settings }) => {
        const [part, firstPart] = [shard, first].map((result) => result.suites.find((suite) => suite.name === name));
        if (!part)
            return differs(`did not run \`${name}\``);
        if (part.dataset.hash !== dataset.hash)
            return differs(`ran other scenarios or expectations in \`${name}\``);
        const alike = settingsOf(part) === settingsOf(firstPart) &&
            part.settings.runs === settings.runs &&
            part.settings.judge?.model === settings.judge?.model;
        return alike ? [] : differs(`ran \`${name}\` with other settings`);
    });
}


/***/ }),

/***/ 78739:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ ownerKey)
/* harmony export */ });
const ownerKey = ({ suite, side, id }) => JSON.stringify([suite, side, id]);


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


/***/ })

};
