export const id = 3669;
export const ids = [3669,4567];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 38313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/hash.ts
var hash = __webpack_require__(22497);
// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/cli/shell.ts + 1 modules
var cli_shell = __webpack_require__(34347);
// EXTERNAL MODULE: ./src/github/names.ts
var names = __webpack_require__(14567);
;// CONCATENATED MODULE: ./src/action/event.ts


/** What is needed before the first trial. */
function readEvent(env) {
    const payload = env.GITHUB_EVENT_PATH ? JSON.parse((0,external_node_fs_.readFileSync)(env.GITHUB_EVENT_PATH, 'utf8')) : {};
    return {
        name: env.GITHUB_EVENT_NAME ?? '',
        workflow: (0,names/* workflowPath */.RB)(env.GITHUB_WORKFLOW_REF),
        commit: env.GITHUB_SHA ?? '',
        branch: payload.pull_request?.head.ref ?? env.GITHUB_REF?.match(/^refs\/heads\/(.+)/)?.[1],
        defaultBranch: payload.repository?.default_branch,
        proposal: proposalOf(payload, env.GITHUB_ACTOR),
        form: payload.inputs ?? {},
        finished: payload.workflow_run,
    };
}
function proposalOf({ pull_request: pull, merge_group: group }, actor) {
    if (group) {
        return { head: group.head_sha, base: group.base_sha, baseBranch: group.base_ref.replace(/^refs\/heads\//, '') };
    }
    if (!pull)
        return undefined;
    const { number, head, base } = pull;
    const outsider = head.repo?.id !== base.repo?.id ? 'fork' : actor === 'dependabot[bot]' ? 'dependabot' : undefined;
    return { pull: number, head: head.sha, base: base.sha, baseBranch: base.ref, outsider };
}

// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/nearest.ts
var nearest = __webpack_require__(18859);
;// CONCATENATED MODULE: ./src/action/inputs.ts


const MODES = ['auto', 'gate', 'baseline', 'report'];
/** Read without `@actions/core`, which takes longer to load than a small run takes to finish. */
function readInputs(env) {
    const text = (name) => env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
    const lines = (name) => (text(name) ?? '').split('\n').flatMap((line) => line.trim() || []);
    return {
        overrides: {
            config: text('config'),
            dataset: lines('dataset'),
            name: text('name'),
            endpoint: text('endpoint'),
            baseline_endpoint: text('baseline-endpoint'),
            protocol: text('protocol'),
            model: text('model'),
            start: text('start'),
            runs: text('runs'),
            concurrency: text('concurrency'),
            headers: lines('headers'),
            tags: lines('tags'),
        },
        mode: text('mode') ?? 'auto',
        baseline: text('baseline'),
        shard: text('shard'),
        directory: text('working-directory'),
        token: text('github-token') ?? '',
    };
}
function parseMode(text) {
    const mode = MODES.find((known) => known === text);
    if (mode)
        return mode;
    const remedy = (0,nearest/* didYouMean */.a)(text, MODES) ?? `Use one of ${MODES.map((known) => `\`${known}\``).join(', ')}.`;
    throw new base_error/* InputError */.dz({ message: `\`${text}\` is not a mode.`, remedy });
}

;// CONCATENATED MODULE: ./src/action/job.ts








function openJob() {
    const { env } = process;
    const inputs = readInputs(env);
    const event = readEvent(env);
    const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
    const directory = (0,external_node_path_.resolve)(workspace, inputs.directory ?? '.');
    const entered = (0,external_node_fs_.statSync)(directory, { throwIfNoEntry: false })?.isDirectory() ?? false;
    process.chdir(entered ? directory : workspace);
    const shell = (0,cli_shell/* createShell */.f)(mask);
    // A checkout made without git has no `.git` to mark its top.
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(shell.root, '.git')))
        shell.root = workspace;
    shell.secrets.add(inputs.token);
    const folder = (0,paths/* repositoryPath */.S)(shell.cwd, shell.root);
    const label = `${env.GITHUB_JOB ?? ''}${folder && ` in ${folder}`}`;
    const { name, dataset, config } = inputs.overrides;
    const key = (0,hash/* hashOf */.q)([event.workflow ?? env.GITHUB_WORKFLOW, label, name, dataset, config]);
    return {
        inputs,
        event,
        shell,
        key,
        label,
        entered,
        folder: (0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), `thrice-${key}-${process.pid}`),
    };
}
/** Thrice redacts its own output. This hides from later steps' logs what the runner cannot know, such as a header's bare token. */
function mask(secret) {
    if (/[\r\n]/.test(secret) || Object.values(process.env).includes(secret))
        return;
    process.stdout.write(`::add-mask::${secret.replaceAll('%', '%25')}\n`);
}

// EXTERNAL MODULE: ./src/cli/trial-progress.ts
var trial_progress = __webpack_require__(41184);
// EXTERNAL MODULE: ./src/config/load.ts + 2 modules
var load = __webpack_require__(59231);
// EXTERNAL MODULE: ./src/result/create.ts
var create = __webpack_require__(33497);
// EXTERNAL MODULE: ./src/run/prepare.ts
var prepare = __webpack_require__(94966);
// EXTERNAL MODULE: ./src/run/run.ts + 9 modules
var run_run = __webpack_require__(20608);
// EXTERNAL MODULE: ./src/run/shard.ts
var shard = __webpack_require__(66941);
// EXTERNAL MODULE: ./src/result/baseline.ts
var baseline = __webpack_require__(75450);
;// CONCATENATED MODULE: ./src/action/baseline.ts




/** The agent's first requests go out in this time, before Octokit is loaded. */
const HEAD_START_MS = 100;
/** Looks each suite's baseline up once: in the `baseline` file, else among the artifacts. */
function baselineFinder(job, config) {
    const lookups = new Map();
    let source;
    return (suite) => {
        source ??= job.inputs.baseline ? fromFile(job.inputs.baseline, job) : fromArtifacts(job, config);
        const lookup = lookups.get(suite) ?? source.then((find) => find(suite));
        lookups.set(suite, lookup);
        return lookup;
    };
}
async function fromFile(path, { shell }) {
    const { readResult } = await __webpack_require__.e(/* import() */ 7315).then(__webpack_require__.bind(__webpack_require__, 57315));
    try {
        const result = await readResult((0,external_node_path_.resolve)(shell.cwd, path));
        return async (suite) => (0,baseline/* lookupIn */.I)(result, suite);
    }
    catch (error) {
        if (!(error instanceof base_error/* InputError */.dz))
            throw error;
        const [{ message, remedy }] = error.problems;
        return async () => ({ state: 'unusable', why: `The baseline \`${path}\` cannot be used. ${message}`, remedy });
    }
}
async function fromArtifacts(job, config) {
    await (0,promises_.setTimeout)(HEAD_START_MS);
    return (await Promise.all(/* import() */[__webpack_require__.e(4644), __webpack_require__.e(1306), __webpack_require__.e(1351), __webpack_require__.e(3656), __webpack_require__.e(4300)]).then(__webpack_require__.bind(__webpack_require__, 98206))).storedBaselines(job, config);
}

// EXTERNAL MODULE: ./src/base/secrets.ts
var secrets = __webpack_require__(75460);
;// CONCATENATED MODULE: ./src/action/outsiders.ts

/** Forks and Dependabot get no secrets. Says so, and how a maintainer gets a verdict all the same. */
function explainWithheldSecrets(result, { event, shell }) {
    const { proposal } = event;
    if (!proposal?.outsider)
        return;
    const empty = Object.keys(shell.env).filter((name) => !shell.env[name] && (0,secrets/* isSecretName */.e)(name) && !/^INPUT_/.test(name));
    for (const suite of result.suites) {
        if (empty.length > 0 && startedInVain(suite)) {
            // Its errors say nothing about the change.
            for (const record of suite.scenarios)
                record.trials = [];
            const names = empty.map((name) => `\`${name}\``).join(', ');
            suite.faults = [{ kind: 'empty-secret', message: `The agent was started with an empty secret: ${names}.` }];
        }
        for (const fault of suite.faults)
            if (fault.kind === 'empty-secret')
                fault.remedy = remedyFor(proposal);
    }
}
/** Whether the job started the agent and never got an answer from it. */
function startedInVain({ started_agent, scenarios, faults }) {
    const answered = scenarios.some(({ trials }) => trials.some(({ transcript }) => transcript.length > 0));
    return started_agent && !answered && !faults.some(({ kind }) => kind === 'empty-secret');
}
function remedyFor({ outsider, head, pull }) {
    const push = `git fetch origin ${head} && git push origin ${head}:refs/heads/reviewed/${pull}`;
    const steps = `read all that this commit changes, workflows and install scripts too, then run \`${push}\` and open a pull request from that branch.`;
    return outsider === 'fork'
        ? `GitHub gives a fork's pull request no secrets. A maintainer can ${steps}`
        : `Dependabot's runs see only Dependabot secrets. Add the secret there too, or ${steps}`;
}

// EXTERNAL MODULE: ./src/store/git.ts
var git = __webpack_require__(34525);
;// CONCATENATED MODULE: ./src/action/purpose.ts




const GATED_EVENTS = ['pull_request', 'merge_group'];
/** Whether the run is compared with the baseline, or becomes it. */
async function purposeOf(job, suites, find) {
    const { event, inputs, shell } = job;
    const mode = parseMode(inputs.mode);
    if (event.name === 'pull_request_target' && suites.some(({ settings }) => settings.start))
        await requireHead(job);
    if (mode === 'gate')
        return 'gate';
    if (!names/* BASELINE_EVENTS */.ab.includes(event.name) || !event.branch) {
        if (mode === 'baseline') {
            const message = 'A baseline is recorded only on a branch, by `push`, `workflow_dispatch` or `schedule`.';
            throw new base_error/* InputError */.dz({ message, remedy: 'Leave `mode` out.' });
        }
        if ([...GATED_EVENTS, ...names/* BASELINE_EVENTS */.ab].includes(event.name) || mode === 'report')
            return 'gate';
        const remedy = 'Set `mode: gate`, and make sure that the agent under test is the one that changed.';
        throw new base_error/* InputError */.dz({ message: `\`mode: auto\` does not know what to do on \`${event.name}\`.`, remedy });
    }
    if (event.name !== 'workflow_dispatch')
        return 'baseline';
    const changed = overriddenInForm(job) ?? (mode === 'baseline' ? undefined : await changedAtSameCommit(suites, find));
    if (changed)
        shell.log(`This manual run sets another ${changed}, so it is compared with the baseline and does not replace it.`);
    return changed ? 'gate' : 'baseline';
}
/** This event checks out the base by default, whose agent would be tested in place of the pull request's. */
async function requireHead({ event, shell }) {
    const head = event.proposal?.head;
    const [own, commit] = [await (0,git/* git */.$Y)(['rev-parse', 'HEAD'], shell), await (0,git/* git */.$Y)(['cat-file', 'commit', 'HEAD'], shell)];
    if (own === head || commit?.includes(`\nparent ${head}\n`))
        return;
    const message = "The pull request's code is not checked out, so `start` would run the base's agent.";
    throw new base_error/* InputError */.dz({ message, remedy: 'Use `pull_request`, with a `workflow_run` job that comments for forks.' });
}
/** A field of the form counts by its name, or because its value ended up in the input. */
function overriddenInForm({ event, inputs }) {
    const typed = Object.entries(event.form).flatMap(([field, value]) => typeof value === 'string' && value.trim() ? [{ field: field.toLowerCase(), value: value.trim() }] : []);
    return ['model', 'endpoint'].find((key) => typed.some(({ field, value }) => field.includes(key) || (value.length > 3 && inputs.overrides[key]?.includes(value))));
}
/** Catches an override that reached the step by another way: this commit's baseline was made with other settings. */
async function changedAtSameCommit(suites, find) {
    for (const suite of suites) {
        const lookup = await find(suite);
        if (lookup.state !== 'found' || lookup.origin.distance !== 0)
            continue;
        const before = lookup.suite.settings;
        if (before.model !== suite.settings.model)
            return 'model';
        if (addressOf(before.endpoint) !== addressOf(suite.settings.endpoint))
            return 'endpoint';
    }
    return undefined;
}
/** Without what may hold a secret, which a result has masked. */
function addressOf(endpoint) {
    const url = URL.parse(endpoint ?? '');
    return url ? `${url.host}${url.pathname}` : undefined;
}

;// CONCATENATED MODULE: ./src/action/measure.ts











/** Runs the suites, or with `mode: report` joins their shards. Bad input gives a result too, so that it is reported. */
async function measure(job) {
    const { inputs, event, shell } = job;
    const { proposal } = event;
    const facts = {
        purpose: 'gate',
        commit: proposal?.head ?? event.commit,
        branch: event.branch,
        change_commits: proposal && [...new Set([proposal.head, event.commit])],
    };
    try {
        if (!job.entered) {
            const remedy = 'Check the path, and that `actions/checkout` runs first.';
            throw new base_error/* InputError */.dz({ message: `The \`working-directory\` \`${inputs.directory}\` is not a folder.`, remedy });
        }
        if (inputs.shard && inputs.mode === 'report') {
            throw new base_error/* InputError */.dz({ message: '`mode: report` joins every shard.', remedy: 'Leave `shard` out of this job.' });
        }
        facts.shard = inputs.shard ? (0,shard/* parseShard */.u)(inputs.shard) : undefined;
        const config = await (0,load/* loadConfig */.Z)(inputs.overrides, shell);
        const suites = await (0,prepare/* prepareSuites */.l)(config, shell);
        const findBaseline = baselineFinder(job, config.file);
        const purpose = await purposeOf(job, suites, findBaseline);
        const options = { ...facts, purpose, tags: { ...config.tags, [names/* JOB_TAG */.z2]: job.label }, findBaseline };
        const run = inputs.mode === 'report' ? (await Promise.all(/* import() */[__webpack_require__.e(4644), __webpack_require__.e(1306), __webpack_require__.e(1351), __webpack_require__.e(529)]).then(__webpack_require__.bind(__webpack_require__, 30529))).shardJoiner(job) : run_run/* runSuites */.$;
        const result = await (0,trial_progress/* withTrialProgress */.o)(shell, (onProgress) => run(suites, { ...options, onProgress }, shell));
        explainWithheldSecrets(result, job);
        return { result, warnings: shell.secrets.redactRecord(suites.flatMap(({ warnings }) => warnings)) };
    }
    catch (error) {
        if (!(error instanceof base_error/* InputError */.dz))
            throw error;
        return { result: shell.secrets.redactRecord((0,create/* faultedResult */.Fj)(error, facts)), warnings: [] };
    }
}

;// CONCATENATED MODULE: ./src/action/main.ts




/** The runner sends its second signal after 7.5 s. */
const CANCEL_MS = 3_000;
async function main() {
    const job = openJob();
    process.on('uncaughtException', (error) => void crashed(error, job).then(exit));
    const overdue = (0,external_node_events_.once)(job.shell.signal, 'abort').then(() => (0,promises_.setTimeout)(CANCEL_MS));
    await exit(await Promise.race([run(job), overdue.then(() => Promise.reject())]).catch((error) => crashed(error, job)));
}
async function run(job) {
    if (job.inputs.mode === 'report' && job.event.finished)
        return (await Promise.all(/* import() */[__webpack_require__.e(4644), __webpack_require__.e(1306), __webpack_require__.e(1351), __webpack_require__.e(1659), __webpack_require__.e(5211), __webpack_require__.e(6240), __webpack_require__.e(305)]).then(__webpack_require__.bind(__webpack_require__, 80305))).relay(job, job.event.finished);
    const measured = await measure(job);
    job.shell.signal.throwIfAborted();
    return (await Promise.all(/* import() */[__webpack_require__.e(4644), __webpack_require__.e(1351), __webpack_require__.e(1659), __webpack_require__.e(9348), __webpack_require__.e(5211), __webpack_require__.e(3977), __webpack_require__.e(6240), __webpack_require__.e(14)]).then(__webpack_require__.bind(__webpack_require__, 90014))).conclude(job, measured);
}
async function crashed(error, job) {
    const { failStep } = await Promise.all(/* import() */[__webpack_require__.e(1659), __webpack_require__.e(7489)]).then(__webpack_require__.bind(__webpack_require__, 75242));
    failStep(job, error);
    return 2;
}
/** Does not wait for Octokit's timers and idle connections. */
async function exit(code) {
    await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
    process.exit(code);
}


/***/ }),

/***/ 89039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   BJ: () => (/* binding */ describeProblem),
/* harmony export */   Uo: () => (/* binding */ EmptySecret),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   dz: () => (/* binding */ InputError)
/* harmony export */ });
function describeProblem({ file, line, message, remedy }) {
    const place = file ? `${file}${line ? `:${line}` : ''}: ` : '';
    return `${place}${message}${remedy ? ` ${remedy}` : ''}`;
}
/** Bad input. The shells show its problems and exit with 2; any other exception is a bug. */
class InputError extends Error {
    problems;
    constructor(problem) {
        const problems = Array.isArray(problem) ? problem : [problem];
        super(problems.slice(0, 20).map(describeProblem).join('\n'));
        this.problems = problems;
    }
}
function messageOf(error) {
    return String(error?.message ?? error);
}
/** The `code` of a system or library error, such as `ENOENT`. */
function codeOf(error) {
    return error?.code;
}
/** A credential that is missing, as on a fork's pull request. */
class EmptySecret extends InputError {
}


/***/ }),

/***/ 23659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ readPath),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   qK: () => (/* binding */ nestsTooDeep),
/* harmony export */   to: () => (/* binding */ mapStrings)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58369);

function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** The parsed value, or undefined where the text is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** A string as it is, and any other value as JSON. */
function asText(value) {
    return typeof value === 'string' ? value : JSON.stringify(value);
}
/** Follows a path such as `choices[0].message.content` or `$.items.-1.text`. Negative indexes count from the end. */
function readPath(value, path) {
    let current = value;
    for (const key of path.replace(/^\$(?=$|[.[])/, '').split(/[.[\]]+/)) {
        if (key === '')
            continue;
        if (Array.isArray(current))
            current = /^-?\d+$/.test(key) ? current.at(Number(key)) : undefined;
        else
            current = isObject(current) && Object.hasOwn(current, key) ? current[key] : undefined;
    }
    return current;
}
/** A copy of `value` with every string in it passed through `change`. */
function mapStrings(value, change) {
    if (typeof value === 'string')
        return change(value);
    if (Array.isArray(value))
        return value.map((item) => mapStrings(item, change));
    if (!isObject(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)]));
}
function nestsTooDeep(value, levelsLeft = _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.nesting) {
    if (typeof value !== 'object' || value === null)
        return false;
    return levelsLeft === 0 || Object.values(value).some((item) => nestsTooDeep(item, levelsLeft - 1));
}


/***/ }),

/***/ 58369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/** Input past these is refused at once. */
const LIMITS = {
    /** Of a stored reason or error, in characters. */
    reasonLength: 600,
    datasetBytes: 200 * 1024 * 1024,
    scenarios: 200_000,
    nesting: 100,
    replyBytes: 10 * 1024 * 1024,
    runs: 100,
};


/***/ }),

/***/ 18859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean),
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** The `count` candidates most like `word`, nearest first. */
function nearest(word, candidates, count = 3) {
    return [...candidates]
        .map((name) => ({ name, apart: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), name.toLowerCase()) }))
        .sort((a, b) => a.apart - b.apart)
        .slice(0, count)
        .map(({ name }) => name);
}
/** "Did you mean `x`?" where a candidate is close enough to be a typing slip, else undefined. */
function didYouMean(word, candidates) {
    const [best] = nearest(word, candidates, 1);
    if (best === undefined)
        return undefined;
    const slips = Math.max(2, Math.floor(word.length / 3));
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), best.toLowerCase()) <= slips ? `Did you mean \`${best}\`?` : undefined;
}


/***/ }),

/***/ 75460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ Secrets),
/* harmony export */   e: () => (/* binding */ isSecretName)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);


const MASK = '***';
const SECRET_NAME = /auth(?!or(?!iz))|token|secret|passw(or)?d|credential|cookie|signature|key$|(^|[-_])(sig|code|pat|pwd)$/i;
const SECRET_VARIABLE = /(TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|APIKEY|_KEY|_PAT)(_|$)/i;
const ABOUT_A_SECRET = /_(URL|URI|ENDPOINT|FILE|PATH|DIR|NAME|HEADER|TYPE|PREFIX|LIMIT)$/i;
/** As in a webhook's URL. Forty hex digits are a commit, as in a preview's. */
const RANDOM_SEGMENT = /^(?![\da-f]{40}$)(?![a-z]+[-_][a-z]+[-_])(?=.*\d)(?=.*[a-z])[\w-]{24,}$/i;
const PUBLIC_HEADER = /^(accept(-.*)?|content-type|user-agent|origin|referer|host|cache-control|.*-(version|beta))$/i;
/** A long secret is masked from this many leading characters on, so that a cut-off copy is masked too. */
const LEAD = 16;
const LONGEST_LEAD = 64;
/** In Thrice's own records: keys that hold one of its own words, and keys that hold JSON of any shape. */
const OWN_WORD = /^(verdict|outcome|kind|status|type|role|match|trajectory|evaluators?|change|by|severity|state|exempt|ended|winner|until|level|purpose|format)$/;
const FREE_FORM = /^(input|expected|any_of|args|result|metadata|traits|user|tags|headers|body|suggestion)$/;
/** Matches the secret's first LEAD characters, and as many more of them as follow. Another ending is left to be seen. */
function anyLead(secret) {
    const rest = secret.slice(LEAD, LONGEST_LEAD).split('').map(_text_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu);
    const tail = secret.length > LONGEST_LEAD ? '[\\w.~+/=-]*' : '';
    return `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(secret.slice(0, LEAD))}${rest.map((next) => `(?:${next}`).join('')}${tail}${')?'.repeat(rest.length)}`;
}
/** Whether a header, query parameter or variable is named like a credential. */
const isSecretName = (name) => SECRET_NAME.test(name);
/** The values that must never reach a log, a report or a result file. */
class Secrets {
    onAdd;
    #values = new Set();
    #pattern;
    constructor(onAdd) {
        this.onAdd = onAdd;
    }
    /** Values shorter than `shortest` are left alone: masking them would shred ordinary text. */
    add(value, shortest = 4) {
        const secret = value?.trim() ?? '';
        if (secret.length < shortest || this.#values.has(secret))
            return;
        this.onAdd?.(secret);
        const bytes = Buffer.from(secret);
        const inJson = (text) => JSON.stringify(text).slice(1, -1);
        const forms = [secret, inJson(secret), inJson(inJson(secret)), encodeURIComponent(bytes.toString())];
        for (const form of [...forms, bytes.toString('base64').replace(/=+$/, '')])
            this.#values.add(form);
        this.#pattern = undefined;
    }
    addHeader(name, value) {
        if (PUBLIC_HEADER.test(name))
            return;
        const [, scheme, token] = /^(bearer|basic|token|api-?key)(?:\s+(.*))?$/i.exec(value.trim()) ?? [];
        this.add(scheme ? token : value, scheme || isSecretName(name) ? 4 : 12);
        if (token && /^basic$/i.test(scheme ?? ''))
            this.add(Buffer.from(token, 'base64').toString().split(':').pop());
        if (/cookie/i.test(name))
            for (const pair of value.split(';'))
                this.add(pair.slice(pair.indexOf('=') + 1), 8);
    }
    addUrl(text) {
        const url = text === undefined ? null : URL.parse(text);
        if (!url)
            return;
        const userinfo = url.password || url.username;
        this.add(userinfo);
        this.add(new URLSearchParams(`v=${userinfo}`).get('v') ?? '');
        for (const segment of url.pathname.split('/'))
            if (RANDOM_SEGMENT.test(segment))
                this.add(segment);
        for (const pair of url.search.slice(1).split('&')) {
            for (const [name, value] of new URLSearchParams(pair)) {
                const shortest = isSecretName(name) ? 4 : 24;
                this.add(value, shortest);
                this.add(pair.slice(pair.indexOf('=') + 1), shortest);
            }
        }
    }
    /** An agent started in the job sees the job's variables, and may echo one. */
    addEnvironment(env) {
        for (const [name, value] of Object.entries(env)) {
            if (SECRET_VARIABLE.test(name) && !ABOUT_A_SECRET.test(name))
                this.add(value, 8);
            const url = value?.includes('@') ? URL.parse(value) : null;
            // A password that repeats the user's name is a local default, and an everyday word such as `postgres`.
            if (url?.password !== url?.username)
                this.add(url?.password, 8);
        }
    }
    redact(text) {
        return this.#values.size === 0 ? text : text.replace(this.#matcher(), MASK);
    }
    /** `value` itself where it holds no secret, else a masked copy. */
    redactAll(value) {
        if (typeof value === 'string')
            return this.redact(value);
        if (!this.#appearIn(value))
            return value;
        if (Array.isArray(value))
            return value.map((item) => this.redactAll(item));
        const entries = Object.entries(value).map(([key, item]) => [this.redact(key), this.redactAll(item)]);
        return Object.fromEntries(entries);
    }
    /** As `redactAll`, for a record of Thrice's own: a password such as `pass` must not rename `must_pass`. */
    redactRecord(record) {
        if (typeof record !== 'object' || !this.#appearIn(record))
            return this.redactAll(record);
        if (Array.isArray(record))
            return record.map((item) => this.redactRecord(item));
        const entries = Object.entries(record).map(([key, item]) => {
            if (OWN_WORD.test(key))
                return [key, item];
            return [key, FREE_FORM.test(key) ? this.redactAll(item) : this.redactRecord(item)];
        });
        return Object.fromEntries(entries);
    }
    #appearIn(value) {
        if (this.#values.size === 0)
            return false;
        if (typeof value === 'string')
            return value.search(this.#matcher()) >= 0;
        if (Array.isArray(value))
            return value.some((item) => this.#appearIn(item));
        return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && Object.keys(value).some((key) => this.#appearIn(key) || this.#appearIn(value[key]));
    }
    #matcher() {
        if (!this.#pattern) {
            const whole = [...this.#values].sort((a, b) => b.length - a.length);
            const sources = [...whole.map(_text_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu), ...whole.filter((secret) => secret.length > LEAD).map(anyLead)];
            this.#pattern = new RegExp(sources.join('|'), 'g');
        }
        return this.#pattern;
    }
}


/***/ }),

/***/ 40766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   zD: () => (/* binding */ grouped)
/* harmony export */ });
/** A whole number as "12,345". `toLocaleString` takes a tenth of a short run to load its tables. */
const grouped = (n) => String(n).replace(/\B(?=(\d{3})+$)/g, ',');
/** "1 run", "3 runs". */
function count(n, noun, plural = `${noun}s`) {
    return `${grouped(n)} ${n === 1 ? noun : plural}`;
}
/** A fraction as "91.7%". Never rounds to 0% or 100% what is not exactly that. */
function percent(fraction) {
    const rounded = Math.round(fraction * 1000) / 10;
    return `${fraction > 0 && fraction < 1 ? Math.min(99.9, Math.max(0.1, rounded)) : rounded}%`;
}
/** "810 ms", "4.1 s". */
function duration(ms) {
    return Math.abs(ms) < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}
/** "$12.40", "$0.0031". */
function dollars(usd) {
    return `$${usd === 0 || usd >= 0.1 ? usd.toFixed(2) : Number(usd.toPrecision(2))}`;
}
/** At most `length` UTF-16 units, never ending in half a character. Redact first: half a secret is not masked. */
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
/**
 * Untrusted text as one line that a terminal or the Actions runner only displays: no control characters, no
 * direction overrides, and no `::command::` or `##[command]`.
 */
function printable(text) {
    return text
        .replace(/[\r\n\t\u2028\u2029]+/g, ' ')
        .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd')
        .replaceAll('##[', '## [')
        .replace(/^(\s*):(?=:)/, '$1: ');
}
/** The source of a regex that matches just this text. */
const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');


/***/ }),

/***/ 12301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '1.0.0';


/***/ }),

/***/ 34347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ createShell)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/secrets.ts
var base_secrets = __webpack_require__(75460);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/cli/progress.ts

const BAR_WIDTH = 24;
const REDRAW_MS = 80;
const PLAIN_LINE_MS = 5_000;
/** Log lines with a progress bar kept beneath them or, where there is no terminal, a plain line now and then. */
class ProgressDisplay {
    stream;
    #live;
    #bar = '';
    constructor(stream, canRedraw) {
        this.stream = stream;
        this.#live = canRedraw && !!stream.isTTY;
    }
    line(text) {
        this.stream.write(this.#bar ? `\r\x1b[K${text}\n${this.#bar}` : `${text}\n`);
    }
    start(label) {
        let shownAt = -Infinity;
        let latest = '';
        return {
            update: (done, total, detail) => {
                const now = performance.now();
                const due = now - shownAt >= (this.#live ? REDRAW_MS : PLAIN_LINE_MS);
                if (!due && done < total)
                    return;
                shownAt = now;
                const counts = `${done}/${total}${detail ? `, ${detail}` : ''}`;
                if (this.#live)
                    this.#draw(`${label} ${bar(done / total)} ${counts}`);
                else if (counts !== latest)
                    this.line(`${label} ${counts}`);
                latest = counts;
            },
            end: () => {
                if (this.#bar)
                    this.#draw('');
            },
        };
    }
    #draw(text) {
        this.#bar = (0,base_text/* clip */.$Q)(text, (this.stream.columns || 80) - 1);
        this.stream.write(`\r\x1b[K${this.#bar}`);
    }
}
function bar(fraction) {
    return '█'.repeat(Math.floor(Math.min(1, fraction || 0) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
}

;// CONCATENATED MODULE: ./src/cli/shell.ts





/** The process's own terminal, folder and environment, for a command to work in. */
function createShell(onSecret) {
    const { env, stdout, stderr } = process;
    const cwd = process.cwd();
    const secrets = new base_secrets/* Secrets */.S(onSecret);
    secrets.addEnvironment(env);
    const display = new ProgressDisplay(stderr, env.TERM !== 'dumb');
    // A reader that has seen enough, such as `head`, must not change the exit code.
    for (const stream of [stdout, stderr])
        stream.on('error', () => { });
    const interrupt = new AbortController();
    const stop = () => (interrupt.signal.aborted ? process.exit(2) : interrupt.abort());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(signal, stop);
    const ask = async (question) => {
        const { createInterface } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 26848, 23));
        const terminal = createInterface({ input: process.stdin, output: stderr }).on('SIGINT', stop);
        const answer = terminal.question(question, { signal: interrupt.signal });
        return answer.finally(() => terminal.close());
    };
    return {
        env,
        cwd,
        root: repositoryRoot(cwd) ?? cwd,
        secrets,
        signal: interrupt.signal,
        colour: !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : !!stdout.isTTY && env.TERM !== 'dumb'),
        width: stdout.columns || 120,
        ask: stderr.isTTY && process.stdin.isTTY ? ask : undefined,
        log: (line) => display.line((0,base_text/* printable */.g$)(secrets.redact(line))),
        print: (text) => void stdout.write(`${secrets.redact(text)}\n`),
        // The Actions runner obeys `##[command]` anywhere in a line, also inside JSON.
        printJson: (value) => void stdout.write(`${JSON.stringify(secrets.redactRecord(value)).replaceAll('##[', '\\u0023#[')}\n`),
        progress: (label) => display.start((0,base_text/* printable */.g$)(label)),
    };
}
function repositoryRoot(folder) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
        return folder;
    return (0,external_node_path_.dirname)(folder) === folder ? undefined : repositoryRoot((0,external_node_path_.dirname)(folder));
}


/***/ }),

/***/ 14567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ shardName),
/* harmony export */   FX: () => (/* binding */ RESULT_FILE),
/* harmony export */   RB: () => (/* binding */ workflowPath),
/* harmony export */   Ri: () => (/* binding */ baselineName),
/* harmony export */   T2: () => (/* binding */ BASELINE_PREFIX),
/* harmony export */   W1: () => (/* binding */ RESULT_NAME),
/* harmony export */   ab: () => (/* binding */ BASELINE_EVENTS),
/* harmony export */   e6: () => (/* binding */ reportName),
/* harmony export */   j4: () => (/* binding */ shardPattern),
/* harmony export */   x5: () => (/* binding */ resultName),
/* harmony export */   z2: () => (/* binding */ JOB_TAG)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22497);

/** Runs of other events, such as `pull_request_target` and `workflow_run`, look like the branch's and handle forks' data. */
const BASELINE_EVENTS = ['push', 'workflow_dispatch', 'schedule'];
/** The tag that says which job of a workflow made a result. */
const JOB_TAG = 'job';
// Of the artifacts' names, only a baseline's repeats when a run is attempted again.
/** The one file in a baseline's, a shard's or a result's artifact. */
const RESULT_FILE = 'result.json';
const BASELINE_PREFIX = 'thrice-baseline-';
/** The hash keeps `a/b.json` apart from `a-b.json`. */
function baselineName(suite) {
    return `${BASELINE_PREFIX}${suite.replace(/[^\w.-]+/g, '-').slice(-60)}-${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)(suite).slice(0, 8)}`;
}
const resultName = (job, attempt) => `thrice-result-${job}-${attempt}`;
const RESULT_NAME = /^thrice-result-(?<slot>[0-9a-f]{16})-(?<attempt>\d+)$/;
const reportName = (job, attempt) => `thrice-report-${job}-${attempt}.html`;
const shardPrefix = (suites) => `thrice-shard-${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)([...suites].sort()).slice(0, 8)}`;
/** With the result's id in it, a shard that two jobs ran is uploaded twice, and the merge can say so. */
function shardName({ suite_names, shard, id }, attempt) {
    return `${shardPrefix(suite_names)}-${shard?.index}of${shard?.total}-${attempt}-${id}`;
}
function shardPattern(suites) {
    return new RegExp(`^${shardPrefix(suites)}-(?<slot>\\d+of\\d+)-(?<attempt>\\d+)-`);
}
/** GitHub gives a workflow's path with the repository before it and `@ref` after it, or without. */
function workflowPath(reference) {
    return reference?.match(/\.github\/workflows\/[^/@]+/)?.[0];
}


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
