export const id = 9231;
export const ids = [9231];
export const modules = {

/***/ 75997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ repositoryPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A file as results, problems and annotations name it: from the repository's top, with `/`. */
function repositoryPath(path, root) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
}


/***/ }),

/***/ 26523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OZ: () => (/* binding */ url),
/* harmony export */   X3: () => (/* binding */ connectionKeys),
/* harmony export */   _N: () => (/* binding */ agentKeys),
/* harmony export */   yv: () => (/* binding */ PROTOCOLS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

const PROTOCOLS = [
    'json',
    'openai-chat',
    'openai-responses',
    'anthropic',
    'agentcore',
    'ai-sdk',
    'ag-ui',
    'a2a',
    'langgraph',
    'adk',
];
const url = zod__WEBPACK_IMPORTED_MODULE_0__/* .url */ .OZ5({ protocol: /^https?$/, error: 'Expected a URL that starts with http:// or https://' });
const optionalText = (description) => zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().min(1).optional().describe(description);
const oauth = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    type: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('oauth').describe('OAuth 2 client credentials.'),
    token_url: url.describe("The token endpoint's URL."),
    client_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe("The client's id."),
    client_secret: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('Usually `${NAME}`, to read it from the environment.'),
    scope: optionalText('The scopes to ask for, separated by spaces.'),
    audience: optionalText('The API to ask for, where the provider wants one.'),
    client_auth: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['body', 'basic']).default('body').describe('Where the id and the secret are sent.'),
});
const aws = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    type: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('aws').describe('AWS Signature Version 4, with the keys in the `AWS_*` variables.'),
    region: optionalText("By default the region in the endpoint's host name, or else `AWS_REGION`."),
    service: optionalText("The name to sign for. By default, taken from the endpoint's host name."),
});
const tls = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    ca: optionalText('A certificate authority to trust in place of the public ones: a PEM file, or the PEM text.'),
    cert: optionalText('The client certificate: a PEM file, or the PEM text.'),
    key: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe("The client certificate's private key: a PEM file, or the PEM text."),
    passphrase: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Decrypts `key`.'),
});
const price = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0);
const prices = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    input: price.describe('Dollars for a million input tokens.'),
    output: price.describe('Dollars for a million output tokens.'),
    cached_input: price.optional().describe('Dollars for a million input tokens read from a cache. By default, `input`.'),
});
const reply = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    output: optionalText('The path of the answer, or of a piece of it in each event of a stream.'),
    tool_calls: optionalText('The path of the list of tool calls.'),
    retrieved_context: optionalText('The path of the list of retrieved passages.'),
    input_tokens: optionalText('The path of the count of input tokens.'),
    output_tokens: optionalText('The path of the count of output tokens.'),
    cost_usd: optionalText("The path of the turn's cost in dollars."),
    model: optionalText("The path of the model's name."),
    version: optionalText("The path of the agent's commit."),
    error: optionalText('The path that holds an error when the agent has failed.'),
    event: optionalText('In a stream, the name or `type` of the events that carry the answer.'),
    done: optionalText('In a stream, the name, `type` or data of the last event. A stream without it was cut short.'),
});
/** How to reach a model or an agent. */
const connectionKeys = {
    headers: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default({}).describe('Sent with every request.'),
    auth: zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt('type', [oauth, aws]).optional().describe('Credentials that a fixed header cannot carry.'),
    tls: tls.optional().describe('A private certificate authority, and a client certificate.'),
    prices: prices.optional().describe('What tokens cost, where the reply reports no cost.'),
};
const agentKeys = {
    endpoint: url.optional().describe("The agent's URL."),
    protocol: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(PROTOCOLS).default('json').describe('The wire format that the agent speaks.'),
    model: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('The model, graph or app to ask for, where the protocol has one.'),
    api_key: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Sent in the header that the protocol uses for a key.'),
    ...connectionKeys,
    stream: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe('Ask for a stream, where the protocol has the choice.'),
    request: zod__WEBPACK_IMPORTED_MODULE_0__/* .json */ .Pq9()
        .optional()
        .describe('A template for the request body under `json` and `agentcore`; extra fields under other protocols.'),
    reply: reply.optional().describe('Where each part of the reply is.'),
    reports_tool_calls: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .optional()
        .describe('Whether a reply that shows no tool calls made none. By default, only where the protocol can tell.'),
};


/***/ }),

/***/ 11974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ readConfigFile),
/* harmony export */   W: () => (/* binding */ CONFIG_NAMES)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89039);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23659);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75997);






const CONFIG_NAMES = ['thrice.yml', 'thrice.yaml'];
/** Reads the file that was named, else the working directory's `thrice.yml`, else nothing. */
async function readConfigFile(named, ctx) {
    const path = named ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(ctx.cwd, named) : CONFIG_NAMES.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(ctx.cwd, name)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
    if (!path)
        return { values: {}, dir: ctx.cwd, placeOf: () => ({}) };
    const file = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryPath */ .S)(path, ctx.root);
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(9211)]).then(__webpack_require__.bind(__webpack_require__, 19211));
    const lines = new Map();
    let documents;
    try {
        documents = parseYaml(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path, 'utf8'), (node) => {
            const at = node.path.join('\n');
            if (!lines.has(at))
                lines.set(at, node.line);
        });
    }
    catch (error) {
        if (error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz)
            throw new _base_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(error.problems.map((problem) => ({ ...problem, file })));
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz({
            file,
            message: `Could not read this file (${(0,_base_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}).`,
            remedy: 'Check the path.',
        });
    }
    const [values = {}, ...others] = documents.filter((document) => document !== null);
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(values) || others.length > 0) {
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz({
            file,
            message: 'The file is not a mapping of keys.',
            remedy: 'Write one `key: value` a line.',
        });
    }
    const placeOf = (keys) => {
        if (keys.length === 0)
            return { file };
        const line = lines.get(keys.join('\n'));
        return line ? { file, line } : placeOf(keys.slice(0, -1));
    };
    return { path, values, dir: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), placeOf };
}


/***/ }),

/***/ 59231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ loadConfig)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/base/error.ts
var error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/base/secrets.ts
var base_secrets = __webpack_require__(75460);
;// CONCATENATED MODULE: ./src/config/credentials.ts


const SECRET_KEYS = new Set(['api_key', 'client_secret', 'passphrase', 'password', 'access_token']);
const NO_CREDENTIAL = /^((bearer|basic|token|api-?key)\s*)?$/i;
/** Registers every credential in the settings, wherever it stands, and names those that are empty. */
function registerCredentials(settings, secrets, prefix = '') {
    if (!(0,json/* isObject */.Gv)(settings))
        return [];
    return Object.entries(settings).flatMap(([key, value]) => {
        if (key === 'headers' && (0,json/* isObject */.Gv)(value)) {
            return Object.entries(value).flatMap(([name, text]) => {
                secrets.addHeader(name, String(text));
                return NO_CREDENTIAL.test(String(text).trim()) ? [`${prefix}header \`${name}\``] : [];
            });
        }
        if (typeof value !== 'string')
            return registerCredentials(value, secrets, `${prefix}${key} `);
        if (SECRET_KEYS.has(key)) {
            secrets.add(value);
            return value.trim() ? [] : [`${prefix}\`${key}\``];
        }
        if (key === 'start') {
            const assignments = [...value.matchAll(/(\w+)=["']?([^\s"'$]+)/g)].map(([, name, text]) => [name, text]);
            secrets.addEnvironment(Object.fromEntries(assignments));
        }
        if (key === 'key' && prefix.endsWith('tls ') && !value.trim())
            return [`${prefix}\`key\``];
        if (!/^https?:\/\//i.test(value))
            return [];
        secrets.addUrl(value);
        const blank = [...(URL.parse(value)?.searchParams ?? [])].filter(([name, text]) => (0,base_secrets/* isSecretName */.e)(name) && !text);
        return blank.map(([name]) => `\`${name}\` in the ${prefix}${key}`);
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/file.ts
var config_file = __webpack_require__(11974);
;// CONCATENATED MODULE: ./src/config/datasets.ts




const NOT_DATASETS = new Set([...config_file/* CONFIG_NAMES */.W, 'job-definition.yaml', 'job-definition.yml']);
/** The files that paths and globs name, absolute and in a steady order. Each has to name at least one. */
async function findDatasets(patterns, dir) {
    const files = new Set();
    for (const pattern of [patterns ?? []].flat()) {
        for (const file of await filesOf(pattern, dir))
            files.add(file);
    }
    return [...files];
}
async function filesOf(pattern, dir) {
    const path = (0,external_node_path_.resolve)(dir, pattern);
    const found = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false });
    if (found && !found.isDirectory())
        return [path];
    if (found) {
        throw new error/* InputError */.dz({ file: pattern, message: 'This is a folder.', remedy: 'Name a file in it, or use a glob.' });
    }
    const { glob } = await __webpack_require__.e(/* import() */ 3382).then(__webpack_require__.bind(__webpack_require__, 73382));
    const matches = await glob(pattern, { cwd: dir, absolute: true, ignore: ['**/node_modules/**'] });
    const files = matches.filter((file) => !NOT_DATASETS.has((0,external_node_path_.basename)(file))).map((file) => (0,external_node_path_.resolve)(file));
    if (files.length > 0)
        return files.sort();
    throw new error/* InputError */.dz({ message: `No dataset file matches \`${pattern}\`.`, remedy: 'Check the path.' });
}

// EXTERNAL MODULE: ./src/config/overrides.ts
var config_overrides = __webpack_require__(90423);
// EXTERNAL MODULE: ./src/config/parse.ts
var parse = __webpack_require__(58353);
// EXTERNAL MODULE: ./src/config/settings.ts + 5 modules
var config_settings = __webpack_require__(40952);
// EXTERNAL MODULE: ./src/config/variables.ts
var variables = __webpack_require__(79183);
;// CONCATENATED MODULE: ./src/config/load.ts











/** A suite's entry replaces these whole; other mappings are merged key by key. */
const REPLACED = new Set(['request', 'auth']);
/** The top level's keys. Their values are checked once they are merged. */
const outline = schemas/* strictObject */.rej({
    ...Object.fromEntries(Object.keys(config_settings/* settingsSchema */.dP.shape).map((key) => [key, schemas/* unknown */.L5J().optional()])),
    tags: config_settings/* configSchema */.Qn.shape.tags,
    suites: schemas/* array */.YOg(schemas/* looseObject */._H3({})).default([]),
});
/** The config file, then a suite's entry, then the overrides. With `lenient`, an unset variable is no error. */
async function loadConfig(overrides, ctx, { lenient = false } = {}) {
    const given = (0,config_overrides/* overriddenSettings */.U)(overrides);
    registerCredentials(given, ctx.secrets);
    const file = await (0,config_file/* readConfigFile */.R)(overrides.config, ctx);
    const { values, empty } = (0,variables/* expandVariables */.i)(file, ctx, lenient);
    const { tags, suites: entries, ...top } = (0,parse/* parseSettings */.P)(outline, values, file.placeOf);
    const settingsOf = (entry, at) => {
        const merged = [entry, given].reduce(merge, top);
        const emptySecrets = registerCredentials(merged, ctx.secrets);
        const parsed = (0,parse/* parseSettings */.P)(config_settings/* settingsSchema */.dP, merged, (path) => {
            const key = String(path[0]);
            return key in given ? {} : file.placeOf(key in entry ? [...at, ...path] : path);
        });
        return { ...parsed, dir: file.dir, empty_secrets: emptySecrets.length > 0 ? emptySecrets : empty };
    };
    const settings = settingsOf({}, []);
    const listed = [];
    for (const [index, entry] of entries.entries()) {
        const own = settingsOf(entry, ['suites', index]);
        if (!own.dataset) {
            throw new error/* InputError */.dz({ ...file.placeOf(['suites', index]), message: 'This suite has no `dataset`.' });
        }
        const files = await findDatasets(own.dataset, file.dir);
        const name = entry.name === undefined ? undefined : own.name;
        for (const dataset of files)
            listed.push({ ...own, dataset, name: nameAmong(files, name, dataset, ctx) });
    }
    const asked = overrides.dataset?.length ? await findDatasets(overrides.dataset, ctx.cwd) : undefined;
    const files = asked ?? [...(await findDatasets(settings.dataset, file.dir)), ...listed.map((suite) => suite.dataset)];
    const unnamed = [...new Set(files)].flatMap((dataset) => {
        const own = listed.filter((suite) => suite.dataset === dataset);
        return own.length > 0 ? own : [{ ...settings, dataset, name: undefined }];
    });
    const suites = nameSuites(unnamed, overrides.name || settings.name, ctx);
    return { file: file.path, settings, suites, tags: { ...tags, ...(0,config_overrides/* parseTags */.r)(overrides.tags) } };
}
function merge(under, over) {
    const merged = { ...under, ...over };
    for (const [key, value] of Object.entries(over)) {
        const below = under[key];
        if (!(0,json/* isObject */.Gv)(value) || !(0,json/* isObject */.Gv)(below) || REPLACED.has(key))
            continue;
        const names = new Set(Object.keys(value).map((name) => name.toLowerCase()));
        const kept = Object.entries(below).filter(([name]) => !names.has(name.toLowerCase()));
        merged[key] = { ...Object.fromEntries(kept), ...value };
    }
    return merged;
}
function nameAmong(files, name, dataset, ctx) {
    return name && files.length > 1 ? `${name}/${(0,paths/* repositoryPath */.S)(dataset, ctx.root)}` : name;
}
/** The job's name is the name of its only suite, and a prefix where there are several. */
function nameSuites(suites, job, ctx) {
    const taken = new Set();
    return suites.map((suite) => {
        const own = suite.name ?? (0,paths/* repositoryPath */.S)(suite.dataset, ctx.root);
        const name = job ? (suites.length === 1 ? job : `${job}/${own}`) : own;
        if (taken.has(name)) {
            throw new error/* InputError */.dz({ message: `Two suites are called \`${name}\`.`, remedy: 'Give each its own `name`.' });
        }
        taken.add(name);
        return { ...suite, name };
    });
}


/***/ }),

/***/ 90423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ overriddenSettings),
/* harmony export */   r: () => (/* binding */ parseTags)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);

/** The overrides that every suite takes, in the shape of the config file. */
function overriddenSettings(overrides) {
    const { config, dataset, name, tags, headers, columns, sheet, ...plain } = overrides;
    const settings = Object.fromEntries(Object.entries(plain).filter(([, text]) => text));
    if (sheet)
        settings.sheet = /^\d+$/.test(sheet) ? Number(sheet) : sheet;
    if (headers?.length)
        settings.headers = parsePairs(headers, ':', 'Header', 'Name: value');
    if (columns?.length)
        settings.columns = parsePairs(columns, '=', 'Column mapping', 'key=column');
    return settings;
}
function parseTags(tags = []) {
    return parsePairs(tags, '=', 'Tag', 'key=value');
}
function parsePairs(lines, separator, what, form) {
    const pairs = lines
        .filter((line) => line.trim())
        .map((line, index) => {
        const at = line.indexOf(separator);
        // The text is not quoted: a malformed header is often a bare token.
        if (at < 1)
            throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: `${what} ${index + 1} is malformed.`, remedy: `Write \`${form}\`.` });
        return [line.slice(0, at).trim(), line.slice(at + 1).trim()];
    });
    return Object.fromEntries(pairs);
}


/***/ }),

/***/ 58353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ parseSettings)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98439);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18859);




/** Parses settings, or throws every problem in them with its place. */
function parseSettings(schema, values, placeOf) {
    const parsed = schema.safeParse(values);
    if (parsed.success)
        return parsed.data;
    const retyped = structuredClone(values);
    if (parsed.error.issues.filter((issue) => retype(retyped, issue)).length > 0) {
        return parseSettings(schema, retyped, placeOf);
    }
    throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(parsed.error.issues.flatMap((issue) => problemsOf(issue, schema, values, placeOf)));
}
/** Flags and variables are always text, and YAML reads `X-Tenant: 42` as a number. The schema says which is meant. */
function retype(values, issue) {
    const holder = issue.path.slice(0, -1).reduce((value, key) => value[key], values);
    const key = String(issue.path.at(-1));
    const value = holder[key];
    if (issue.code !== 'invalid_type')
        return false;
    if (issue.expected === 'number' && typeof value === 'string' && /^-?\d*\.?\d+$/.test(value.trim())) {
        holder[key] = Number(value);
    }
    else if (issue.expected === 'string' && (Number.isSafeInteger(value) || typeof value === 'boolean')) {
        holder[key] = String(value);
    }
    return !Object.is(holder[key], value);
}
function problemsOf(issue, schema, values, placeOf) {
    if (issue.code === 'unrecognized_keys') {
        const known = keysAt(zod__WEBPACK_IMPORTED_MODULE_3__/* .toJSONSchema */ .bl(schema, { io: 'input', unrepresentable: 'any' }), issue.path);
        return issue.keys.map((key) => ({
            ...placeOf([...issue.path, key]),
            message: `Unknown setting \`${[...issue.path, key].join('.')}\`.`,
            remedy: (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(key, known) ?? `The settings here are: ${known.join(', ')}.`,
        }));
    }
    const key = issue.path.join('.');
    const given = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .readPath */ .G7)(values, key);
    const remedy = issue.code === 'invalid_value' ? (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(String(given), issue.values.map(String)) : undefined;
    const cause = given === undefined && issue.code === 'invalid_type' ? 'is missing' : `is not valid. ${issue.message}`;
    return [{ ...placeOf(issue.path), message: `\`${key}\` ${cause.replace(/\.$/, '')}.`, remedy }];
}
function keysAt(schema, path) {
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(schema))
        return [];
    const choices = schema.anyOf ?? schema.oneOf;
    if (Array.isArray(choices))
        return [...new Set(choices.flatMap((choice) => keysAt(choice, path)))];
    const properties = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(schema.properties) ? schema.properties : {};
    if (path.length === 0)
        return Object.keys(properties);
    return keysAt(properties[String(path[0])] ?? schema.items ?? schema.additionalProperties, path.slice(1));
}


/***/ }),

/***/ 379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W$: () => (/* binding */ MATCHES),
/* harmony export */   gL: () => (/* binding */ TRAJECTORY_ORDERS),
/* harmony export */   qb: () => (/* binding */ scoringKeys)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

const MATCHES = ['exact', 'contains', 'regex', 'number', 'json', 'judge'];
const TRAJECTORY_ORDERS = ['exact-order', 'in-order', 'any-order'];
const share = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().gt(0).max(1);
const scoringKeys = {
    match: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(MATCHES).optional().describe('How `expected` is compared: `judge` where there is one, else `exact`.'),
    extract: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('The part of a reply to compare: `first-line`, `last-line` or a regex.'),
    trajectory: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(TRAJECTORY_ORDERS).default('any-order').describe('How `expected_trajectory` is compared.'),
    predicates: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('A JavaScript module whose exports are the `code:<name>` evaluators.'),
    retrieval: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        min_recall: share.default(1).describe('The share of `reference_context` that has to be retrieved.'),
        min_precision: share.default(0.5).describe('The share of `retrieved_context` that has to be in the reference.'),
    })
        .prefault({})
        .describe('The pass marks of `context-recall` and `context-precision`.'),
};


/***/ }),

/***/ 40952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qn: () => (/* binding */ configSchema),
  UY: () => (/* binding */ recordedSchema),
  dP: () => (/* binding */ settingsSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./src/config/agent.ts
var agent = __webpack_require__(26523);
;// CONCATENATED MODULE: ./src/config/dataset.ts

const datasetKeys = {
    columns: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())]))
        .default({})
        .describe("Maps a scenario's keys to the dataset's own columns or dotted paths."),
    sheet: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* int */.Whr().min(1)])
        .optional()
        .describe('The sheet of a workbook, by name or number.'),
    job: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* literal */.euz(false)])
        .optional()
        .describe('The job definition, or `false` for none. By default, a `job-definition.yaml` beside the dataset.'),
};

;// CONCATENATED MODULE: ./src/config/gate.ts

const fraction = schemas/* number */.aig().min(0).max(1, 'Write a fraction from 0 to 1, such as 0.9 for 90%');
const acceptance = schemas/* strictObject */.rej({
    id: schemas/* union */.KCZ([schemas/* string */.YjP().min(1), schemas/* int */.Whr()])
        .pipe(coerce/* string */.Yj())
        .optional()
        .describe('The scenario that may get worse.'),
    suite: schemas/* string */.YjP().min(1).optional().describe('The suite that may get worse, or the one that holds `id`.'),
    reason: schemas/* string */.YjP().trim().min(1).describe('Why. It is shown at the top of the report.'),
})
    .refine(({ id, suite }) => id !== undefined || suite !== undefined, "Name a scenario's `id` or a `suite`");
const BAD_LIMIT = 'Write a number, a rise over the baseline such as "+20%", or a list of both';
const limit = schemas/* union */.KCZ([schemas/* number */.aig().positive(), schemas/* string */.YjP().regex(/^\+\d+(\.\d+)?%$/, BAD_LIMIT)], BAD_LIMIT);
const budget = (what) => schemas/* union */.KCZ([limit, schemas/* array */.YOg(limit)], BAD_LIMIT)
    .optional()
    .describe(`${what}: a limit, a rise over the baseline such as \`+20%\`, or a list of both.`);
const gateKeys = {
    gate: schemas/* strictObject */.rej({
        false_alarm_rate: schemas/* number */.aig()
            .min(0.0001)
            .max(0.5)
            .default(0.01)
            .describe('How often an unchanged agent may be blocked, over all suites of the job.'),
        detect: schemas/* number */.aig()
            .min(1, 'Write points of pass rate, such as 5')
            .max(100)
            .optional()
            .describe('A drop in points. A run too coarse to catch it is unmeasured.'),
        min_pass_rate: fraction.optional().describe('A floor for the pass rate, as a fraction.'),
        floors: schemas/* record */.g1P(schemas/* string */.YjP(), fraction).default({}).describe("Floors for evaluators' pass rates, by name."),
        accept: schemas/* array */.YOg(acceptance).default([]).describe('Regressions to merge on purpose.'),
    })
        .prefault({})
        .describe('What fails a run, beside `must_pass` scenarios and confirmed regressions.'),
    budgets: schemas/* strictObject */.rej({
        p50_ms: budget('Median latency'),
        p90_ms: budget('90th percentile of latency'),
        p95_ms: budget('95th percentile of latency'),
        p99_ms: budget('99th percentile of latency'),
        cost_usd: budget("The agent's cost for one run of the suite"),
        tokens: budget('Input and output tokens for one run of the suite'),
    })
        .prefault({})
        .describe('Limits on latency, cost and tokens.'),
    breakdown: schemas/* array */.YOg(schemas/* string */.YjP()).default(['kind']).describe('Metadata keys to break the pass rate down by.'),
};

;// CONCATENATED MODULE: ./src/config/judge.ts


const judgeSchema = schemas/* strictObject */.rej({
    endpoint: agent/* url */.OZ.describe("The base URL of the judge's API."),
    model: schemas/* string */.YjP().min(1).describe('The model to ask. Name a dated version, so that the ruler stays the same.'),
    protocol: schemas/* enum */.k5n(['openai-chat', 'openai-responses', 'anthropic'])
        .optional()
        .describe('By default `anthropic` at api.anthropic.com or a URL that ends in `/messages`, else `openai-chat`.'),
    api_key: schemas/* string */.YjP().optional().describe('Usually `${NAME}`, to read it from the environment.'),
    ...agent/* connectionKeys */.X3,
    request: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* json */.Pq9())
        .default({})
        .describe('More fields for the request body, such as `reasoning_effort`. `temperature: null` sends none.'),
    concurrency: schemas/* int */.Whr().min(1).max(1024).default(8).describe('Judge calls in flight.'),
    timeout: schemas/* number */.aig().positive().max(86_400).default(120).describe('Seconds that the judge has for one call.'),
    max_chars: schemas/* int */.Whr().min(1).default(400_000).describe('A longer prompt is not sent, and its trial is unmeasured.'),
    gate: schemas/* enum */.k5n(['ground-truth', 'all', 'none'])
        .default('ground-truth')
        .describe('Which judged scores may block. Any judge on a `must_pass` scenario does.'),
    pairwise: schemas/* boolean */.zMY().default(false).describe("Also compare each reply with the baseline's."),
    calibration: schemas/* string */.YjP().default('thrice-calibration.json').describe('The file that `thrice calibrate` writes.'),
    min_agreement: schemas/* number */.aig().min(0).max(1).optional().describe('Below this agreement, judged scenarios are unmeasured.'),
});
const judgeKeys = {
    judge: judgeSchema.optional().describe('The model that grades what code cannot.'),
    rubric: schemas/* string */.YjP().trim().min(1).optional().describe("A rubric's id or text, for every scenario that has none."),
    rubrics: schemas/* string */.YjP().default('rubrics').describe('The folder in which a `rubricId` names a file.'),
};

// EXTERNAL MODULE: ./src/base/limits.ts
var limits = __webpack_require__(58369);
;// CONCATENATED MODULE: ./src/config/run.ts



const seconds = schemas/* number */.aig().positive().max(86_400);
const runKeys = {
    runs: schemas/* int */.Whr().min(1).max(limits/* LIMITS */.b.runs).default(3).describe('Trials of each scenario: the k of pass^k.'),
    concurrency: schemas/* int */.Whr().min(1).max(1024).default(16).describe('The most requests in flight.'),
    timeout: seconds.default(120).describe('Seconds that the agent has for one turn.'),
    start: schemas/* string */.YjP().optional().describe('A shell command that starts the agent. It is stopped after the run.'),
    start_timeout: seconds.default(300).describe('Seconds to wait until the started agent answers.'),
    baseline_endpoint: agent/* url */.OZ.optional().describe('The unchanged agent, to run side by side in place of a stored baseline.'),
    max_cost: schemas/* number */.aig()
        .positive()
        .optional()
        .describe('Stops the suite as unmeasured once this many dollars are spent.'),
    max_calls: schemas/* int */.Whr().min(1).optional().describe('Stops the suite as unmeasured after this many requests to the agent.'),
};

// EXTERNAL MODULE: ./src/config/scoring.ts
var scoring = __webpack_require__(379);
;// CONCATENATED MODULE: ./src/config/tools.ts


const toolsSchema = schemas/* strictObject */.rej({
    upstreams: schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[\w-]+$/), agent/* url */.OZ)
        .describe('The live tools, by name. The agent reaches each at `http://127.0.0.1:PORT/NAME`.'),
    port: schemas/* int */.Whr().min(1).max(65_535).default(8787).describe('The loopback port of the stand-in.'),
    recordings: schemas/* string */.YjP().default('tool-recordings.json').describe('The file that holds the responses.'),
    ignore: schemas/* array */.YOg(schemas/* string */.YjP())
        .default([])
        .describe('Query parameters and body fields, such as a timestamp, that do not tell two requests apart.'),
});
const toolKeys = {
    tools: toolsSchema.optional().describe("A loopback stand-in that records and replays the agent's tools."),
};

;// CONCATENATED MODULE: ./src/config/settings.ts








/** What each suite may set. The schema owns every default. */
const settingsSchema = schemas/* strictObject */.rej({
    dataset: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())])
        .optional()
        .describe('Paths or globs. Each file is a suite.'),
    name: schemas/* string */.YjP().min(1).optional().describe("Keys the suite's baseline. By default, the dataset's path."),
    ...datasetKeys,
    ...agent/* agentKeys */._N,
    ...runKeys,
    ...scoring/* scoringKeys */.qb,
    ...judgeKeys,
    ...gateKeys,
    ...toolKeys,
});
/** `thrice.yml`. */
const configSchema = settingsSchema.extend({
    tags: schemas/* record */.g1P(schemas/* string */.YjP(), coerce/* string */.Yj()).default({}).describe('Labels stored with the result.'),
    suites: schemas/* array */.YOg(settingsSchema).optional().describe('Suites that override any of the settings above.'),
});
/** The settings that a result file keeps. Parsing with it drops the rest, credentials among them. */
const recordedSchema = schemas/* object */.Ikc(settingsSchema.shape)
    .pick({
    protocol: true,
    model: true,
    runs: true,
    concurrency: true,
    timeout: true,
    match: true,
    extract: true,
    trajectory: true,
    predicates: true,
    retrieval: true,
    gate: true,
    budgets: true,
    breakdown: true,
})
    .extend({
    endpoint: schemas/* string */.YjP().optional(),
    judge: schemas/* object */.Ikc(judgeSchema.shape).pick({ model: true, gate: true, min_agreement: true }).optional(),
});


/***/ }),

/***/ 79183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ UNSET),
/* harmony export */   i: () => (/* binding */ expandVariables)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _base_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75460);



/** Stands for a value whose variable is unset, where the command may not need it. Valid as text and as a URL. */
const UNSET = 'http://unset.invalid/';
/**
 * The file's values with each `${NAME}` replaced, and the variables that should hold a secret and are empty.
 * `$${NAME}` is the literal text.
 */
function expandVariables(file, ctx, lenient) {
    const problems = [];
    const empty = new Set();
    const expandText = (text, path) => {
        let unset = false;
        const expanded = text.replace(/\$(\$?)\{([A-Za-z_]\w*)\}/g, (whole, escaped, name) => {
            if (escaped)
                return whole.slice(1);
            const value = ctx.env[name];
            if (value === undefined) {
                unset = true;
                const remedy = 'Export it, or pass it to the step with `env:`.';
                problems.push({ ...file.placeOf(path), message: `The variable \`${name}\` is not set.`, remedy });
            }
            else if ((0,_base_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretName */ .e)(name)) {
                ctx.secrets.add(value);
                if (!value.trim())
                    empty.add(`variable \`${name}\``);
            }
            return value ?? '';
        });
        return unset ? UNSET : expanded;
    };
    const expand = (value, path) => {
        if (typeof value === 'string')
            return expandText(value, path);
        if (Array.isArray(value))
            return value.map((item, index) => expand(item, [...path, index]));
        if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, expand(item, [...path, key])]));
    };
    const values = expand(file.values, []);
    if (problems.length > 0 && !lenient)
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(problems);
    return { values, empty: [...empty] };
}


/***/ })

};
