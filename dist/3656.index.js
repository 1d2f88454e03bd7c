export const id = 3656;
export const ids = [3656];
export const modules = {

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

/***/ 63656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ artifactBaselines),
  branchBaselines: () => (/* binding */ branchBaselines)
});

// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/result/baseline.ts
var baseline = __webpack_require__(75450);
// EXTERNAL MODULE: ./src/github/failure.ts
var failure = __webpack_require__(28881);
;// CONCATENATED MODULE: ./src/github/lineage.ts

const reading = (0,failure/* explain */.WE)("read the base branch's history", 'contents: read');
/** How far commits lie behind one base commit. */
class Lineage {
    github;
    base;
    #recent;
    constructor(github, 
    /** A commit, or a branch for its tip. */
    base) {
        this.github = github;
        this.base = base;
    }
    /** The distance of the base and its 99 nearest ancestors, from one call. */
    recent() {
        const { api, repo } = this.github;
        this.#recent ??= api.repos
            .listCommits({ ...repo, sha: this.base, per_page: 100 })
            .then(({ data }) => new Map(data.map(({ sha }, distance) => [sha, distance])), reading);
        return this.#recent;
    }
    /** Undefined for a commit that is no ancestor. */
    async distanceOf(commit) {
        const recent = await this.recent();
        if (recent.has(commit) || recent.size < 100)
            return recent.get(commit);
        const { api, repo } = this.github;
        const compared = await api.repos
            .compareCommitsWithBasehead({ ...repo, basehead: `${commit}...${this.base}`, per_page: 1 })
            .catch(failure/* unlessAbsent */.QY)
            .catch(reading);
        return compared?.data.behind_by === 0 ? compared.data.ahead_by : undefined;
    }
}

// EXTERNAL MODULE: ./src/github/names.ts
var github_names = __webpack_require__(14567);
;// CONCATENATED MODULE: ./src/github/baseline-search.ts




const PAGE = 100;
const MOST_PAGES = 20;
const MOST_NAMES = 20;
const MOST_INSPECTED = 50;
const listing = (0,failure/* explain */.WE)('look for the baseline', 'actions: read');
/** Chooses among artifacts by what GitHub says of their runs, never by what is inside them. */
class BaselineSearch {
    github;
    base;
    #lineage;
    #runs = new Map();
    constructor(github, base) {
        this.github = github;
        this.base = base;
        this.#lineage = new Lineage(github, base.commit);
    }
    /** The nearest baseline with this name, and whether an expired one was passed over. */
    async named(name) {
        const seen = [];
        let nearest;
        for await (const page of this.#pages(name)) {
            seen.push(...page.filter((artifact) => artifact.name === name && this.#isOwn(artifact)));
            nearest = await this.#nearest(await this.#recentAmong(seen));
            if (nearest && (nearest.distance === 0 || reachesBackTo(page, nearest)))
                break;
        }
        nearest ??= await this.#nearest(seen);
        return { nearest: nearest && (await this.#ownTwin(nearest, seen)), expired: seen.some(({ expired }) => expired) };
    }
    /** The nearest baseline of each suite that was recorded lately, whatever its name. */
    async all() {
        const seen = [];
        for await (const page of this.#pages()) {
            seen.push(...page.filter((artifact) => artifact.name.startsWith(github_names/* BASELINE_PREFIX */.T2) && this.#isOwn(artifact)));
            const nearest = await this.#nearest(await this.#recentAmong(seen));
            if (nearest && reachesBackTo(page, nearest))
                break;
        }
        const names = [...new Set(seen.map(({ name }) => name))].slice(0, MOST_NAMES);
        const found = await Promise.all(names.map((own) => this.#nearest(seen.filter(({ name }) => name === own))));
        return found.filter((trusted) => trusted !== undefined);
    }
    async *#pages(name) {
        const { api, repo } = this.github;
        for (let page = 1; page <= MOST_PAGES; page++) {
            const { data } = await api.actions.listArtifactsForRepo({ ...repo, name, page, per_page: PAGE }).catch(listing);
            yield data.artifacts;
            if (page * PAGE >= data.total_count)
                return;
        }
        if (name)
            throw gaveUp(`${MOST_PAGES * PAGE} artifacts`);
    }
    /** A fork's pull request from its own `main` also has the branch's name, so the repository is compared too. */
    #isOwn({ workflow_run: run }) {
        const sameRepository = run?.repository_id !== undefined && run.head_repository_id === run.repository_id;
        return sameRepository && this.base.branches.includes(run.head_branch ?? '');
    }
    /** These need no comparison, so any number of later commits' baselines can be paged past. */
    async #recentAmong(artifacts) {
        const recent = artifacts.length > 0 ? await this.#lineage.recent() : new Map();
        return artifacts.filter(({ workflow_run: run }) => recent.has(run?.head_sha));
    }
    /** Another workflow, such as a nightly one, may run the same dataset against another agent. */
    async #ownTwin(nearest, artifacts) {
        const { workflow } = this.base;
        const { head_sha, path } = nearest.run;
        const twins = artifacts.filter(({ workflow_run: run }) => run?.head_sha === head_sha);
        if (!workflow || (0,github_names/* workflowPath */.RB)(path) === workflow || twins.length < 2)
            return nearest;
        const { api, repo } = this.github;
        const { data } = await api.actions.listWorkflowRunsForRepo({ ...repo, head_sha, per_page: PAGE }).catch(listing);
        const own = data.workflow_runs.filter((run) => (0,github_names/* workflowPath */.RB)(run.path) === workflow).map(({ id }) => id);
        return (await this.#nearest(twins.filter(({ workflow_run: run }) => own.includes(run?.id ?? 0)))) ?? nearest;
    }
    /** By commit and then by run, not by the artifact's age: an old commit that is run again makes a new artifact. */
    async #nearest(artifacts) {
        const live = artifacts.filter(({ expired }) => expired === false);
        if (live.length === 0)
            return undefined;
        const recent = await this.#lineage.recent();
        const rank = ({ workflow_run: run }) => 2 * (recent.get(run?.head_sha ?? '') ?? recent.size) + this.base.branches.indexOf(run?.head_branch ?? '');
        live.sort((a, b) => rank(a) - rank(b) || (b.workflow_run?.id ?? 0) - (a.workflow_run?.id ?? 0) || b.id - a.id);
        for (const artifact of live) {
            const { id, head_sha } = artifact.workflow_run ?? {};
            if (id === undefined || head_sha === undefined)
                continue;
            if (!this.#runs.has(id))
                this.#runs.set(id, this.#inspect(id, head_sha));
            const trusted = await this.#runs.get(id);
            if (trusted)
                return { artifact, ...trusted };
        }
        return undefined;
    }
    async #inspect(run_id, commit) {
        const inspected = this.#runs.size;
        if (inspected >= MOST_INSPECTED && !(await this.#lineage.recent()).has(commit))
            throw gaveUp(`${inspected} runs`);
        const distance = await this.#lineage.distanceOf(commit);
        if (distance === undefined)
            return undefined;
        const { api, repo } = this.github;
        const found = await api.actions
            .getWorkflowRun({ ...repo, run_id })
            .catch(failure/* unlessAbsent */.QY)
            .catch(listing);
        return found && github_names/* BASELINE_EVENTS */.ab.includes(found.data.event) ? { run: found.data, distance } : undefined;
    }
}
/** GitHub documents no order. Where a page is newest first and ends before a run began, no later page has a nearer one. */
function reachesBackTo(page, { run }) {
    const times = page.map(({ created_at }) => Date.parse(created_at ?? ''));
    const newestFirst = times.every((time, index) => index === 0 || time <= times[index - 1]);
    return newestFirst && times.at(-1) < Date.parse(run.created_at);
}
function gaveUp(after) {
    return new base_error/* InputError */.dz({ message: `The search for the baseline was given up after ${after}.` });
}

;// CONCATENATED MODULE: ./src/github/change.ts

/** A comparison lists no more files. */
const MOST_LISTED = 300;
const change_reading = (0,failure/* explain */.WE)('read what this change touches', 'contents: read');
/** What a pull request or merge group does to the repository's files. Asked only where a baseline is not where it was. */
class Change {
    github;
    base;
    head;
    #files;
    constructor(github, base, head) {
        this.github = github;
        this.base = base;
        this.head = head;
    }
    /** Whether it deletes the file or moves it away. */
    async removes(path) {
        const files = await this.#list();
        return files.some(({ status, filename, previous_filename }) => status === 'removed' ? filename === path : status === 'renamed' && previous_filename === path);
    }
    async adds(path) {
        const files = await this.#list();
        const file = files.find(({ filename }) => filename === path);
        if (file || files.length < MOST_LISTED)
            return file?.status === 'added';
        return (await this.textBefore(path)) === undefined;
    }
    /** The file at the base commit, under the name that it had there. Empty for a large one. */
    async textBefore(path) {
        const { api, repo } = this.github;
        const before = (await this.#list()).find(({ filename }) => filename === path)?.previous_filename ?? path;
        const query = { ...repo, path: before, ref: this.base };
        const found = await api.repos.getContent(query).catch(failure/* unlessAbsent */.QY).catch(change_reading);
        return found && Buffer.from('content' in found.data ? found.data.content : '', 'base64').toString();
    }
    #list() {
        const { api, repo } = this.github;
        this.#files ??= api.repos
            .compareCommitsWithBasehead({ ...repo, basehead: `${this.base}...${this.head}`, per_page: 1 })
            .then(({ data }) => data.files ?? [], change_reading);
        return this.#files;
    }
}

// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/download.ts
var download = __webpack_require__(96299);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/github/due.ts


const textNow = (path, root) => (0,promises_.readFile)((0,external_node_path_.join)(root, path), 'utf8').catch(() => '');
/**
 * Why the base commit cannot have recorded a baseline for the suite; undefined where it should have. In doubt one is
 * due, because the other mistake is a green check that compared nothing.
 */
async function whyNoneIsDue(suite, evidence, root) {
    const { change, workflow, newcomer } = evidence;
    const before = await change.textBefore(workflow.path);
    const usesThrice = (text) => (text.toLowerCase().match(/^[^#\n]*\buses:[^#\n]*/gm) ?? []).some((line) => line.includes('thrice') || line.includes(workflow.action.toLowerCase()));
    // A workflow that the base lacks may also be another repository's.
    const adopts = before === undefined
        ? await change.adds(workflow.path)
        : usesThrice(await textNow(workflow.path, root)) && !usesThrice(before);
    if (adopts)
        return 'This change adopts Thrice. Merging it records the first baseline.';
    if ((await change.adds(suite.dataset.path)) || (newcomer && (await selects(suite, evidence, root)))) {
        return 'This change adds the suite. Merging it records its first baseline.';
    }
    return undefined;
}
/** Whether a line that the change adds to the workflow or the config can be what selects the suite. */
async function selects({ name, dataset }, { change, workflow, config }, root) {
    const wordsOf = (text) => text.split(/[^\p{L}\p{N}_-]+/u).filter(Boolean);
    const own = new Set(['dataset', ...wordsOf(`${name} ${dataset.path}`)]);
    for (const path of config ? [workflow.path, config] : [workflow.path]) {
        const before = new Set((await change.textBefore(path))?.split(/\r?\n/));
        const added = (await textNow(path, root)).split(/\r?\n/).filter((line) => !before.has(line));
        if (added.flatMap(wordsOf).some((word) => own.has(word)))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./src/github/renamed.ts


/**
 * The baseline that a suite had under another name. Two agents may well have the same scenarios, so shared inputs
 * alone prove nothing: it also takes the same file, the same job, or a file that this change takes away.
 */
async function formerSelf(suite, baselines, { job, change }) {
    const inputs = new Set(suite.scenarios.map(({ hashes }) => hashes.input));
    let best;
    for (const baseline of baselines) {
        const [old] = baseline.result.suites;
        if (!old || suite.siblings.includes(old.name))
            continue;
        const shared = old.scenarios.filter(({ hashes }) => inputs.has(hashes.input)).length;
        const related = old.dataset.path === suite.dataset.path ||
            (shared > 0 && job !== undefined && baseline.result.tags[github_names/* JOB_TAG */.z2] === job) ||
            ((shared > 0 || suite.siblings.length === 0) && (await change?.removes(old.dataset.path)));
        if (related && shared > (best?.shared ?? -1))
            best = { baseline, shared };
    }
    return best?.baseline;
}
/** What this job ran for its nearest baseline, but for suites that another step of the workflow may still name. */
function formerSuites(baselines, job, workflow) {
    const [nearest] = baselines
        .filter(({ result }) => result.tags[github_names/* JOB_TAG */.z2] === job)
        .sort((a, b) => a.distance - b.distance);
    const words = new Set(workflow.split(/[\s"',/[\]]+/));
    return nearest?.result.suite_names.filter((name) => !words.has((0,external_node_path_.basename)(name))) ?? [];
}

;// CONCATENATED MODULE: ./src/github/fetch-baseline.ts










/** The baselines at a branch's tip, for the command line. */
async function branchBaselines({ branch, ...access }, ctx) {
    return artifactBaselines(await (0,client/* connect */.N)(access, ctx), { branches: [branch], commit: branch }, ctx);
}
/** Whatever keeps a baseline from being used makes it `unusable`. Only a suite that cannot have one yet gets `none`. */
function artifactBaselines(github, wanted, ctx) {
    const { branches, proposal, job, link } = wanted;
    const [branch] = branches;
    const search = new BaselineSearch(github, wanted);
    const change = proposal && new Change(github, wanted.commit, proposal.head);
    const open = async (trusted) => ({ ...trusted, result: await (0,download/* downloadResult */.Q)(github, trusted.artifact) });
    const recordAgain = `Run the baseline workflow on \`${branch}\`, then run this again. If \`${branch}\` has moved on, update this branch instead: a re-run keeps its old base.`;
    let everyBaseline;
    const use = ({ result, run, distance }, suite) => {
        const [own] = result.suites;
        const notes = [
            run.head_branch !== branch &&
                `\`${branch}\` has no nearer baseline, so this falls back to \`${run.head_branch}\`.`,
            wanted.workflow && (0,github_names/* workflowPath */.RB)(run.path) !== wanted.workflow && `Another workflow recorded it: \`${run.path}\`.`,
            own && own.name !== suite.name && `The baseline was recorded as \`${own.name}\`.`,
        ];
        const origin = {
            kind: 'artifact',
            commit: run.head_sha,
            branch: run.head_branch ?? undefined,
            distance,
            url: run.html_url,
            note: notes.filter(Boolean).join(' ') || undefined,
        };
        const lookup = (0,baseline/* lookupIn */.I)(result, { name: own?.name ?? suite.name, scenarios: suite.scenarios }, origin);
        return lookup.state === 'found' ? lookup : { state: 'unusable', why: lookup.why, remedy: recordAgain, link };
    };
    const find = async (suite) => {
        const { nearest, expired } = await search.named((0,github_names/* baselineName */.Ri)(suite.name));
        if (nearest)
            return use(await open(nearest), suite);
        everyBaseline ??= search.all().then((all) => Promise.all(all.map(open)));
        const others = await everyBaseline;
        const former = await formerSelf(suite, others, { job, change });
        if (former)
            return use(former, suite);
        if (change && proposal) {
            const path = proposal.workflow.path ?? (await workflowOf(github, proposal.run));
            const known = expired || others.some(({ result }) => result.suite_names.includes(suite.name));
            const evidence = { change, workflow: { ...proposal.workflow, path }, config: proposal.config };
            const why = await whyNoneIsDue(suite, { ...evidence, newcomer: others.length > 0 && !known }, ctx.root);
            if (why)
                return { state: 'none', why, former_suites: formerSuites(others, job, await textNow(path, ctx.root)) };
        }
        const message = expired
            ? `The baseline of \`${suite.name}\` on \`${branch}\` has expired.`
            : `\`${branch}\` has no baseline for \`${suite.name}\` at or before the base commit: it has expired, was deleted, or is still being recorded.`;
        throw new base_error/* InputError */.dz({ message });
    };
    return (suite) => find(suite).catch((error) => {
        if (!(error instanceof base_error/* InputError */.dz))
            throw error;
        const { message, remedy, file } = error.problems[0];
        // A problem with a file is one inside the artifact.
        if (!file)
            return { state: 'unusable', why: message, remedy: remedy ?? recordAgain, link };
        const fix = remedy?.startsWith('Upgrade') ? remedy : recordAgain;
        return { state: 'unusable', why: `The baseline cannot be read. ${message}`, remedy: fix, link };
    });
}
async function workflowOf({ api, repo }, run_id) {
    const { data } = await api.actions
        .getWorkflowRun({ ...repo, run_id })
        .catch((0,failure/* explain */.WE)('read this run', 'actions: read'));
    return (0,github_names/* workflowPath */.RB)(data.path) ?? data.path;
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
