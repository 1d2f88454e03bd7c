export const id = 1140;
export const ids = [1140];
export const modules = {

/***/ 22497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var safe_stable_stringify__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35452);


/** 64 bits of SHA-256, in hex. Key order and undefined properties make no difference. */
function hashOf(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', (0,safe_stable_stringify__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)(value) ?? '').slice(0, 16);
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

/***/ 3567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand),
/* harmony export */   a: () => (/* binding */ EXIT_CODES)
/* harmony export */ });
const EXIT_CODES = { pass: 0, fail: 1, unmeasured: 2 };
function defineCommand(command) {
    return command;
}


/***/ }),

/***/ 95226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ configFlag),
/* harmony export */   L6: () => (/* binding */ namedRows),
/* harmony export */   cv: () => (/* binding */ say),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   k1: () => (/* binding */ showProblems)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89039);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40766);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40952);
/* harmony import */ var _dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63369);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95377);







const MOST_SHOWN = 10;
const configFlag = { config: _flags_js__WEBPACK_IMPORTED_MODULE_5__/* .settingFlags */ .KB.config };
/** The settings of one dataset. With `create`, a file that does not exist yet has the defaults. */
async function settingsOf(path, flags, shell, { create = false, lenient = true } = {}) {
    const dataset = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(shell.cwd, path);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dataset)) {
        if (!create)
            throw new _base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({ file: path, message: 'There is no such file.', remedy: 'Check the path.' });
        return { ..._config_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsSchema */ .dP.parse({}), dataset, name: path, dir: shell.cwd, empty_secrets: [] };
    }
    const { config, column, sheet } = flags;
    return (await (0,_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .configFrom */ .DU)([path], { config, column, sheet }, shell, { lenient })).suites[0];
}
/** Prints lines that may hold a dataset's text. */
function say(shell, ...lines) {
    shell.print(lines.map((line) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_6__/* .printable */ .g$)(shell.secrets.redact(line))).join('\n'));
}
function showProblems(shell, problems) {
    for (const problem of problems.slice(0, MOST_SHOWN))
        shell.log(`${problem.severity ?? 'error'}: ${(0,_base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .describeProblem */ .BJ)(problem)}`);
    if (problems.length > MOST_SHOWN)
        shell.log(`and ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(problems.length - MOST_SHOWN, 'more', 'more')}`);
}
/** "2 rows (`a`, `b`)". */
function namedRows(scenarios, noun = 'row') {
    const ids = scenarios.slice(0, MOST_SHOWN).map(({ id }) => (0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(id));
    return `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(scenarios.length, noun)} (${ids.join(', ')}${scenarios.length > ids.length ? ', …' : ''})`;
}


/***/ }),

/***/ 31140:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _curate_tools_drafts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19144);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3567);
/* harmony import */ var _dataset_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95226);



const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .defineCommand */ .N)({
    usage: '',
    example: 'thrice data drafts\nthrice data generate --draft 3 --apply',
    arity: [0, 0],
    flags: { json: { help: 'Print the drafts as JSON.' } },
    async run(_, flags, shell) {
        const drafts = (await (0,_curate_tools_drafts_js__WEBPACK_IMPORTED_MODULE_0__/* .listDrafts */ .dG)(shell)).map(({ replies, ...draft }) => draft);
        if (flags.json)
            shell.printJson({ drafts });
        else if (drafts.length === 0)
            (0,_dataset_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)(shell, 'There are no drafts. Each run of generate, modify, augment or review keeps one.');
        else {
            for (const { number, tool, dataset, settings, applied } of drafts) {
                const words = Object.entries(settings).flatMap(([flag, value]) => [value]
                    .flat()
                    .map((each) => each === true ? `--${flag}` : `--${flag} ${JSON.stringify(each).replace(/^"([\w./=,-]+)"$/, '$1')}`));
                const state = applied ? `applied ${applied.slice(0, 10)}` : 'not applied';
                (0,_dataset_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)(shell, `${String(number).padStart(3)}  ${tool} ${dataset}, ${state}`, `     ${words.join(' ')}`);
            }
        }
        return 0;
    },
});


/***/ }),

/***/ 95377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ configFrom),
/* harmony export */   KB: () => (/* binding */ settingFlags),
/* harmony export */   Kr: () => (/* binding */ overridesFrom)
/* harmony export */ });
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59231);

/** The flags that override a setting. A command takes those that concern it. */
const settingFlags = {
    config: { value: 'FILE', help: 'The config file. By default, `thrice.yml` if there is one.' },
    endpoint: { value: 'URL', help: "The agent's URL." },
    protocol: { value: 'P', help: 'The wire format that the agent speaks.' },
    model: { value: 'NAME', help: 'The model, graph or app to ask for.' },
    header: { value: "'K: V'", repeatable: true, help: 'A header for every request to the agent.' },
    start: { value: 'COMMAND', help: 'Starts the agent, which is stopped after the run.' },
    'baseline-endpoint': { value: 'URL', help: 'The unchanged agent, to run side by side.' },
    runs: { value: 'N', help: 'Trials of each scenario.' },
    concurrency: { value: 'N', help: 'The most requests in flight.' },
    timeout: { value: 'SECONDS', help: 'The time that the agent has for one turn.' },
    match: { value: 'M', help: 'How `expected` is compared: exact, contains, regex, number, json or judge.' },
    column: { value: 'KEY=COLUMN', repeatable: true, help: "Maps a scenario's key to one of the dataset's columns." },
    sheet: { value: 'NAME', help: 'The sheet of a workbook, by name or number.' },
    name: { value: 'NAME', help: "The suite's name, which keys its baseline." },
    tag: { value: 'K=V', repeatable: true, help: 'A label to store with the result.' },
};
function overridesFrom(dataset, flags) {
    const { config, endpoint, protocol, model, start, runs, concurrency, timeout, match, sheet, name } = flags;
    const same = { config, dataset, endpoint, protocol, model, start, runs, concurrency, timeout, match, sheet, name };
    const renamed = { headers: flags.header, columns: flags.column, tags: flags.tag };
    return { ...same, ...renamed, baseline_endpoint: flags['baseline-endpoint'] };
}
function configFrom(dataset, flags, shell, options) {
    return (0,_config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadConfig */ .Z)(overridesFrom(dataset, flags), shell, options);
}


/***/ }),

/***/ 19144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ keepDraft),
/* harmony export */   IN: () => (/* binding */ draftNumbered),
/* harmony export */   J1: () => (/* binding */ saveDraft),
/* harmony export */   dG: () => (/* binding */ listDrafts)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2503);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89039);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22497);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23659);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78385);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38129);








const FOLDER = 'drafts';
const text = zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional();
const texts = zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).optional();
const settingsSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    ...{ template: text, instruction: text, model: text, only: text, count: text, name: text, scale: text },
    ...{ field: texts, from: texts, where: texts, all: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional() },
});
const draftSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr(),
    tool: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** From the repository's top. */
    dataset: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    settings: settingsSchema,
    /** When it was last applied. */
    applied: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** Replies that have not been applied, by a hash of their prompt, so that what a sample showed is what is written. */
    replies: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({})),
});
const pathOf = (number, ctx) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_store_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .storePath */ .T)(ctx), FOLDER, `${number}.json`);
async function listDrafts(ctx) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_store_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .storePath */ .T)(ctx), FOLDER);
    const drafts = [];
    for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch(() => [])) {
        const { data } = draftSchema.safeParse((0,_base_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), 'utf8').catch(() => '')));
        if (name === `${data?.number}.json` && data)
            drafts.push(data);
    }
    return drafts.sort((a, b) => a.number - b.number);
}
async function draftNumbered(number, tool, ctx) {
    const draft = (await listDrafts(ctx)).find((each) => String(each.number) === number);
    if (draft?.tool === tool)
        return draft;
    const message = draft ? `Draft ${number} is for \`thrice data ${draft.tool}\`.` : `There is no draft ${number}.`;
    throw new _base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({ message, remedy: 'See `thrice data drafts`.' });
}
/** The draft with these settings: an earlier one, or else a new one under the next number. */
async function keepDraft(tool, dataset, given, ctx) {
    const settings = settingsSchema.parse(given);
    const drafts = await listDrafts(ctx);
    const same = drafts.find((draft) => (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .q)([draft.tool, draft.dataset, draft.settings]) === (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .hashOf */ .q)([tool, dataset, settings]));
    if (same)
        return same;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_store_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .storeFolder */ .I)(ctx), FOLDER), { recursive: true });
    for (let number = (drafts.at(-1)?.number ?? 0) + 1;; number++) {
        const draft = { number, tool, dataset, settings, replies: {} };
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(pathOf(number, ctx), JSON.stringify(draft), { flag: 'wx' });
            return draft;
        }
        catch (error) {
            if ((0,_base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'EEXIST')
                throw error;
        }
    }
}
const saveDraft = (draft, ctx) => (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_5__/* .writeAtomically */ .v)(pathOf(draft.number, ctx), JSON.stringify(draft));


/***/ }),

/***/ 63369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ intact),
/* harmony export */   G4: () => (/* binding */ toBoolean),
/* harmony export */   Hm: () => (/* binding */ snakeKeys),
/* harmony export */   KZ: () => (/* binding */ unpacked),
/* harmony export */   Os: () => (/* binding */ toWord),
/* harmony export */   Ro: () => (/* binding */ toNumber),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   fE: () => (/* binding */ toText),
/* harmony export */   st: () => (/* binding */ toList),
/* harmony export */   uv: () => (/* binding */ structured),
/* harmony export */   z3: () => (/* binding */ isBlank)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8555);



const TRUE = /^(true|t|yes|y|x|on|1|1\.0|✓|✔|wahr|ja|vrai|oui|verdadero|sí|verdadeiro|sim|vero|waar)$/i;
const FALSE = /^(false|f|no|n|off|0|0\.0|-|falsch|nein|faux|non|falso|não|onwaar|nee)$/i;
/** The start of a list or object in JSON or Python, also with a word processor's quotes. */
const STRUCTURE = /^\s*(\[\s*["'“‘{[\]]|\{\s*["'“‘}])/;
const PYTHON_TOKEN = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|\b(?:True|False|None)\b/gs;
const PYTHON_WORDS = { True: 'true', False: 'false', None: 'null' };
const quoted = (value) => `\`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(value), 60)}\``;
function isBlank(value) {
    return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}
/** The list or object that a text spells in JSON. Any other value is returned as it is. */
function unpacked(value) {
    if (typeof value !== 'string' || !/^\s*[[{]/.test(value))
        return value;
    const parsed = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(value) ?? value;
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .nestsTooDeep */ .qK)(parsed) ? (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseNesting */ .Z2)() : parsed;
}
/** As `unpacked`, for a value that has to be well formed if it looks like one. pandas writes lists as Python does. */
function structured(value) {
    const parsed = unpacked(value);
    if (typeof parsed !== 'string' || !STRUCTURE.test(parsed))
        return parsed;
    const python = unpacked(parsed.replace(PYTHON_TOKEN, pythonAsJson));
    return typeof python === 'string'
        ? (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(`${quoted(value)} is not valid JSON.`, 'Check its quotes and brackets.')
        : python;
}
function pythonAsJson(token) {
    if (!/^["']/.test(token))
        return PYTHON_WORDS[token] ?? token;
    const escapes = { "\\'": "'", '"': '\\"', '\\x': '\\u00' };
    return `"${token.slice(1, -1).replace(/\\.|"/gs, (found) => escapes[found] ?? found)}"`;
}
/** A list as it is, in JSON, or typed as text with `separator` between its items. */
function toList(value, separator) {
    const parsed = structured(value);
    if (Array.isArray(parsed))
        return parsed.filter((item) => !isBlank(item));
    if (typeof parsed !== 'string' || !separator)
        return [parsed];
    return parsed.split(separator).flatMap((item) => item.trim().replace(/^[-*•] +/, '') || []);
}
/** Text that is no spelling of true or false is left for the schema to refuse. */
function toBoolean(value) {
    const word = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(value).normalize('NFKC').trim();
    return TRUE.test(word) || (FALSE.test(word) ? false : value);
}
function toNumber(value) {
    return typeof value === 'string' && /^\s*-?(\d+(\.\d+)?|\.\d+)(e-?\d+)?\s*$/i.test(value) ? Number(value) : value;
}
function toText(value) {
    return typeof value === 'number' || typeof value === 'boolean' ? String(intact(value)) : value;
}
/** One of a fixed set of words: `AI Drafted` is `ai-drafted`. */
function toWord(value) {
    if (typeof value !== 'string')
        return value;
    const words = value.normalize('NFKC').trim().replace(/\.$/, '');
    return words.toLowerCase().replace(/[\s_]+/g, '-');
}
/** Refuses a whole number that lost digits when it was parsed. */
function intact(value) {
    if (typeof value !== 'number' || !Number.isInteger(value) || Number.isSafeInteger(value))
        return value;
    return (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)('The number has too many digits to be read exactly.', 'Put it in quotes.');
}
/** An object's entries that hold something, with camel case keys in snake case. */
function snakeKeys(value) {
    const snake = (key) => key
        .trim()
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .replace(/[\s-]+/g, '_')
        .toLowerCase();
    const entries = Object.entries((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? value : {}).filter(([, item]) => item !== null);
    return Object.fromEntries(entries.map(([key, item]) => [snake(key), item]));
}


/***/ }),

/***/ 8555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   X3: () => (/* binding */ limitRows),
/* harmony export */   Z2: () => (/* binding */ refuseNesting),
/* harmony export */   Z7: () => (/* binding */ limitBytes)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58369);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);



function refuse(message, remedy, line) {
    throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message, remedy, line });
}
/** Runs `step`, and hands what it refuses to `report`. */
function attempt(step, report) {
    try {
        return step();
    }
    catch (error) {
        if (!(error instanceof _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz))
            throw error;
        error.problems.forEach(report);
        return undefined;
    }
}
const SPLIT = 'Split it into several datasets.';
function limitRows(rows) {
    if (rows > _base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.scenarios)
        refuse(`The dataset has more than ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(_base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.scenarios, 'row')}.`, SPLIT);
}
function limitBytes(bytes) {
    if (bytes > _base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.datasetBytes)
        refuse(`The dataset holds more than ${_base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.datasetBytes / 2 ** 20} MB.`, SPLIT);
}
function refuseNesting(line) {
    refuse(`The data nests more than ${_base_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting} levels deep.`, 'Flatten it.', line);
}


/***/ }),

/***/ 38129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ storeFolder),
/* harmony export */   T: () => (/* binding */ storePath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const storePath = (ctx) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(ctx.root, '.thrice');
/** Makes the folder of runs and drafts, which ignores itself in git. */
function storeFolder(ctx) {
    const folder = storePath(ctx);
    const ignore = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.gitignore');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(ignore))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(ignore, '*\n');
    return folder;
}


/***/ })

};
