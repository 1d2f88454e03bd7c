export const id = 1799;
export const ids = [1799];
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


/***/ })

};
