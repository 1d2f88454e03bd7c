export const id = 305;
export const ids = [305,1799];
export const modules = {

/***/ 81799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publish: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(28881);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/github/write-once.ts


const PAUSES_MS = [1_000, 4_000, 9_000];
/**
 * For a write that adds something. GitHub may have made it although it answered 5xx, so the retry plugin is switched
 * off, and the write is repeated only after `find` has looked for it in vain.
 */
async function writeOnce(github, write, find) {
    for (let attempt = 0;; attempt++) {
        try {
            return await write({ request: { retries: 0 } });
        }
        catch (error) {
            const pause = PAUSES_MS[attempt];
            if (pause === undefined || ((0,failure/* statusOf */.c2)(error) ?? 0) < 500)
                throw error;
            await (0,promises_.setTimeout)(pause, undefined, { signal: github.signal });
        }
        const made = await find();
        if (made !== undefined)
            return made;
    }
}

;// CONCATENATED MODULE: ./src/github/check.ts




const CHECK_BYTES = 65_535;
const BATCH = 50;
/** Each further batch takes a second, and nobody reads more. */
const MOST_ANNOTATIONS = 200;
/** The check is created complete, so that a killed job leaves none in progress. Never neutral: that would let a merge through. */
function postCheck(github, check) {
    return create(github, check).catch((0,failure/* explain */.WE)('create the check run', 'checks: write'));
}
async function create(github, check) {
    const { api, repo } = github;
    const name = (0,base_text/* clip */.$Q)(check.name, 200);
    const external_id = (0,external_node_crypto_.randomUUID)();
    const placed = check.annotations.filter(({ path }) => path);
    const annotations = placed.slice(0, MOST_ANNOTATIONS).map(({ path = '', line = 1, level, title, message }) => ({
        path,
        start_line: line,
        end_line: line,
        annotation_level: level,
        title,
        message,
    }));
    const outputFrom = (start) => ({
        title: (0,base_text/* clip */.$Q)(check.title, 255),
        summary: check.summary,
        annotations: annotations.slice(start, start + BATCH),
    });
    const find = async () => {
        const query = { ...repo, ref: check.head, check_name: name, filter: 'all', per_page: 100 };
        return (await api.checks.listForRef(query)).data.check_runs.find((run) => run.external_id === external_id);
    };
    const conclusion = check.passed ? 'success' : 'failure';
    const fields = { ...repo, name, head_sha: check.head, external_id, conclusion, output: outputFrom(0) };
    const check_run_id = await writeOnce(github, async (once) => (await api.checks.create({ ...fields, ...once })).data.id, async () => (await find())?.id);
    for (let sent = BATCH; sent < annotations.length; sent += BATCH) {
        await writeOnce(github, (once) => api.checks.update({ ...repo, check_run_id, output: outputFrom(sent), ...once }), async () => ((await find())?.output.annotations_count ?? 0) > sent || undefined);
    }
}

;// CONCATENATED MODULE: ./src/github/comment.ts


/** What is left for the report beside the marker. */
const COMMENT_BYTES = 64_900;
const ACTIONS_BOT = 'github-actions[bot]';
/** Creates or updates the job's one comment. False where a newer commit has been pushed, whose run has the last word. */
function postComment(github, comment) {
    return upsert(github, comment).catch((0,failure/* explain */.WE)('post the comment', 'pull-requests: write'));
}
async function upsert(github, { pull, head, key, markdown }) {
    const { api, repo } = github;
    const marker = `<!-- thrice:${key} -->`;
    const body = `${marker}\n${markdown}`;
    const update = (comment_id) => api.issues.updateComment({ ...repo, comment_id, body });
    const existing = await findComment(github, pull, marker);
    const { data: now } = await api.pulls.get({ ...repo, pull_number: pull });
    if (now.head.sha !== head)
        return false;
    if (existing !== undefined && (await update(existing).catch(failure/* unlessAbsent */.QY)))
        return true;
    await writeOnce(github, async (once) => (await api.issues.createComment({ ...repo, issue_number: pull, body, ...once })).data.id, () => findComment(github, pull, marker));
    return true;
}
/** Anyone can paste the marker, so the author has to be this token too. */
async function findComment({ api, repo }, pull, marker) {
    const comments = await api.paginate(api.issues.listComments, { ...repo, issue_number: pull, per_page: 100 });
    const marked = comments.filter(({ body }) => body?.startsWith(marker));
    const by = (login) => marked.find(({ user }) => user?.login === login)?.id;
    if (marked.length === 0)
        return undefined;
    return by(ACTIONS_BOT) ?? by((await api.graphql('{ viewer { login } }')).viewer.login);
}

// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/markdown.ts + 1 modules
var markdown = __webpack_require__(74180);
// EXTERNAL MODULE: ./src/action/runner.ts
var runner = __webpack_require__(75242);
// EXTERNAL MODULE: ./src/action/workflow-run.ts
var workflow_run = __webpack_require__(48545);
;// CONCATENATED MODULE: ./src/action/publish.ts








/** Posts the comment and the check run. A failure is a warning, and has no say in the verdict. */
async function publish(job, publication) {
    const { verdict, surroundings, head, key, preface = '' } = publication;
    const { secrets } = job.shell;
    const render = (bytes) => preface +
        secrets.redact((0,markdown.renderMarkdown)(verdict, { ...surroundings, maxBytes: bytes - Buffer.byteLength(preface) }));
    const comment = async () => {
        const github = await (0,workflow_run/* clientFor */.$V)(job);
        for (const pull of publication.pulls) {
            const posted = await postComment(github, { pull, head, key, markdown: render(COMMENT_BYTES) });
            if (!posted)
                job.shell.log('The pull request has a newer commit, so the comment is left to its run.');
        }
    };
    const check = async () => postCheck(await (0,workflow_run/* clientFor */.$V)(job), {
        name: publication.checkName,
        head,
        passed: verdict.verdict === 'pass',
        title: secrets.redact((0,headline/* headline */.P)(verdict)),
        summary: render(CHECK_BYTES),
        annotations: secrets.redactRecord(publication.annotations),
    });
    const [commented, checked] = await Promise.allSettled([comment(), check()]);
    const errors = [commented, checked].flatMap((post) => (post.status === 'rejected' ? [post.reason] : []));
    const readOnly = (error) => error instanceof failure/* Forbidden */.cw && job.event.proposal?.outsider === 'fork';
    if (errors.some(readOnly))
        (0,runner/* say */.cv)(job, 'notice', "A fork's token cannot comment or create a check. The report is in the job summary.");
    for (const error of errors.filter((one) => !readOnly(one)))
        (0,runner/* say */.cv)(job, 'warning', (0,base_error/* messageOf */.bD)(error));
    return { checked: checked.status === 'fulfilled', commented: commented.status === 'fulfilled' };
}


/***/ }),

/***/ 80305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  relay: () => (/* binding */ relay)
});

// EXTERNAL MODULE: ./src/base/error.ts
var error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/gate/decide.ts + 15 modules
var decide = __webpack_require__(86900);
// EXTERNAL MODULE: ./src/github/download.ts
var download = __webpack_require__(96299);
// EXTERNAL MODULE: ./src/github/names.ts
var names = __webpack_require__(14567);
// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(28881);
;// CONCATENATED MODULE: ./src/github/pulls.ts

/** The open pull requests at a commit. A `workflow_run` event does not name those of forks. */
async function pullsAt({ api, repo }, { sha, branch, repository }) {
    const pulls = await api
        .paginate(api.pulls.list, { ...repo, state: 'open', head: `${repository.owner}:${branch}`, per_page: 100 })
        .catch((0,failure/* explain */.WE)('find the pull request', 'pull-requests: write'));
    return pulls.filter(({ head }) => head.sha === sha && head.repo?.id === repository.id).map(({ number }) => number);
}

// EXTERNAL MODULE: ./src/github/run-results.ts
var run_results = __webpack_require__(64433);
// EXTERNAL MODULE: ./src/report/annotations.ts
var annotations = __webpack_require__(856);
// EXTERNAL MODULE: ./src/action/publish.ts + 3 modules
var publish = __webpack_require__(81799);
// EXTERNAL MODULE: ./src/action/surroundings.ts
var surroundings = __webpack_require__(39227);
// EXTERNAL MODULE: ./src/action/workflow-run.ts
var workflow_run = __webpack_require__(48545);
;// CONCATENATED MODULE: ./src/action/relay.ts










const MOST_RESULTS = 10;
const ADVISORY = "> Reported by the pull request's own run, whose code can change what it measures. Treat it as advice.\n\n";
/**
 * Posts the results of a finished run whose token could not. That run may be hostile: its artifacts are only parsed,
 * checked and judged again, and the commit and the pull request come from GitHub.
 */
async function relay(job, run) {
    const { shell } = job;
    if (run.event !== 'pull_request' || !['success', 'failure'].includes(run.conclusion ?? '')) {
        shell.log("That was not a pull request's completed run, so there is nothing to post.");
        return 0;
    }
    const github = await (0,workflow_run/* clientFor */.$V)(job);
    const { id, owner } = run.head_repository;
    const head = run.head_sha;
    const [pulls, found] = await Promise.all([
        pullsAt(github, { sha: head, branch: run.head_branch, repository: { id, owner: owner.login } }),
        (0,run_results/* latestArtifacts */.f)(github, run.id, names/* RESULT_NAME */.W1),
    ]);
    if (pulls.length === 0) {
        shell.log('No open pull request is at that commit any more, so there is nothing to post.');
        return 0;
    }
    if (found.length === 0 || found.length > MOST_RESULTS) {
        const message = `That run left ${found.length} results, and 1 to ${MOST_RESULTS} can be posted.`;
        throw new error/* InputError */.dz({ message, remedy: 'See its log.' });
    }
    let posted = true;
    for (const { artifact, slot: key } of found) {
        const verdict = (0,decide/* decide */.L)({ ...(await (0,download/* downloadResult */.Q)(github, artifact)), commit: head });
        const { checked, commented } = await (0,publish.publish)(job, {
            verdict,
            surroundings: { blobUrl: `${workflow_run/* repositoryUrl */.Ek}/blob/${head}`, pullRequest: true },
            annotations: (0,annotations/* annotationsOf */.I)(verdict),
            head,
            pulls,
            key,
            // A result chooses its suite's name, and must not pass itself off as a check that this repository made.
            checkName: `Advisory ${(0,surroundings/* checkNameOf */.z)(verdict.result)}`,
            preface: ADVISORY,
        });
        posted &&= checked && commented;
    }
    return posted ? 0 : 2;
}


/***/ }),

/***/ 96299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ downloadResult)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51306);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89039);
/* harmony import */ var _result_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57315);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28881);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14567);






const MB = 1024 * 1024;
const PACKED_MB = 256;
const UNPACKED_MB = 1024;
/** Reads the result in an artifact, in memory. Nothing in it is trusted before it is checked. */
async function downloadResult(github, artifact) {
    const refuse = (what) => new _base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz({ message: `The artifact \`${artifact.name}\` ${what}.` });
    const tooLarge = () => refuse(`is larger than ${PACKED_MB} MB`);
    if (artifact.size_in_bytes > PACKED_MB * MB)
        throw tooLarge();
    const receive = async () => {
        const request = { parseSuccessResponseBody: false };
        const query = { ...github.repo, artifact_id: artifact.id, archive_format: 'zip', request };
        const { data } = await github.api.actions.downloadArtifact(query);
        const chunks = [];
        let bytes = 0;
        for await (const chunk of data) {
            bytes += chunk.length;
            if (bytes > PACKED_MB * MB)
                throw tooLarge();
            chunks.push(chunk);
        }
        return Buffer.concat(chunks);
    };
    // Octokit retries a request, and not a body that breaks off.
    const again = (error) => error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz || (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error) ? Promise.reject(error) : receive();
    const zip = await receive()
        .catch(again)
        .catch(again)
        .catch((error) => Promise.reject([404, 410].includes((0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error) ?? 0) ? refuse('has expired') : error))
        .catch((0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .WE)(`download the artifact \`${artifact.name}\``, 'actions: read'));
    if (artifact.digest !== `sha256:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', zip)}`)
        throw refuse('is corrupt: it does not match its digest');
    let unpacked = 0;
    const filter = ({ name, originalSize }) => {
        if (name === _names_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT_FILE */ .FX)
            unpacked += originalSize;
        return name === _names_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT_FILE */ .FX && unpacked <= UNPACKED_MB * MB;
    };
    let file;
    try {
        file = (0,fflate__WEBPACK_IMPORTED_MODULE_5__/* .unzipSync */ .AO)(zip, { filter })[_names_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT_FILE */ .FX];
    }
    catch {
        throw refuse('is corrupt: it is not a zip file');
    }
    if (unpacked > UNPACKED_MB * MB)
        throw refuse(`unpacks to more than ${UNPACKED_MB} MB`);
    if (!file)
        throw refuse(`holds no \`${_names_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT_FILE */ .FX}\``);
    return (0,_result_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseResult */ .F)(file, artifact.name);
}


/***/ }),

/***/ 28881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QY: () => (/* binding */ unlessAbsent),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   cw: () => (/* binding */ Forbidden)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);


const statusOf = (error) => error?.status;
/** GitHub would not let the token do something. */
class Forbidden extends _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz {
}
/** For `catch`: turns GitHub's error into one that says what failed and, where that is why, which permission is missing. */
function explain(doing, permission) {
    return (error) => {
        if (error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz)
            throw error;
        const status = statusOf(error);
        const said = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ - https:\/\/\S+$/, ''), 200);
        if (status === 429 || /rate limit/i.test(said)) {
            throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({
                message: `Could not ${doing}: GitHub's rate limit is used up.`,
                remedy: 'Run it again later.',
            });
        }
        if (status === 403 || status === 404) {
            const remedy = `The token needs \`${permission}\`: add that to the workflow's \`permissions\`.`;
            throw new Forbidden({ message: `Could not ${doing}: GitHub answered ${status} (${said}).`, remedy });
        }
        const remedy = status === 401 ? 'Check the token.' : 'Run it again.';
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: `Could not ${doing} (${said || `HTTP ${status}`}).`, remedy });
    };
}
/** For `catch`, where a 404 is an answer. */
function unlessAbsent(error) {
    if (statusOf(error) !== 404)
        throw error;
}


/***/ }),

/***/ 64433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ latestArtifacts)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28881);

/**
 * A run's artifacts whose names match, each with the pattern's `slot`. Where jobs were run again, only the latest
 * `attempt` of a slot counts.
 */
async function latestArtifacts({ api, repo }, run_id, pattern) {
    const artifacts = await api
        .paginate(api.actions.listWorkflowRunArtifacts, { ...repo, run_id, per_page: 100 })
        .catch((0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)("list the run's artifacts", 'actions: read'));
    const matching = artifacts.flatMap((artifact) => {
        const { slot, attempt } = pattern.exec(artifact.name)?.groups ?? {};
        return slot ? [{ artifact, slot, attempt: Number(attempt) }] : [];
    });
    return matching.filter((own) => !matching.some(({ slot, attempt }) => slot === own.slot && attempt > own.attempt));
}


/***/ })

};
