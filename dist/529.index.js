export const id = 529;
export const ids = [529,7315];
export const modules = {

/***/ 30529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   shardJoiner: () => (/* binding */ shardJoiner)
/* harmony export */ });
/* harmony import */ var _github_download_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96299);
/* harmony import */ var _github_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14567);
/* harmony import */ var _github_run_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64433);
/* harmony import */ var _run_merge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57177);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48545);





/** Stands in for `runSuites`, and takes the planned trials from this run's shards. */
function shardJoiner(job) {
    return async (suites, options, ctx) => {
        const github = await (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_4__/* .clientFor */ .$V)(job);
        const found = await (0,_github_run_results_js__WEBPACK_IMPORTED_MODULE_2__/* .latestArtifacts */ .f)(github, _workflow_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runId */ .Vz, (0,_github_names_js__WEBPACK_IMPORTED_MODULE_1__/* .shardPattern */ .j4)(suites.map(({ name }) => name)));
        const shards = await Promise.all(found.map(({ artifact }) => (0,_github_download_js__WEBPACK_IMPORTED_MODULE_0__/* .downloadResult */ .Q)(github, artifact)));
        // What the shards ran as a trial of another model does not become a baseline here.
        const purpose = shards.some((shard) => shard.purpose === 'gate') ? 'gate' : options.purpose;
        return (0,_run_merge_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeShards */ .O)(shards, suites, { ...options, purpose }, ctx);
    };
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
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20608);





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
        const live = Boolean(settings.baseline_endpoint) && options.purpose === 'gate';
        if ((part.baseline.state === 'used') !== live) {
            return differs(`ran \`${name}\` ${live ? 'without' : 'with'} \`baseline_endpoint\`, and the merge has ${live ? 'it' : 'none'}`);
        }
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


/***/ })

};
