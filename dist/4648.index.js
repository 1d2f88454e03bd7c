export const id = 4648;
export const ids = [4648];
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

/***/ 65796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ buildScenario)
/* harmony export */ });
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8555);
/* harmony import */ var _turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49356);


/** The id is empty where the row has none. */
function buildScenario(row, place, defaults, report) {
    const turns = (0,_turns_js__WEBPACK_IMPORTED_MODULE_1__/* .readTurns */ .$)(row, row.match ?? defaults.match, report);
    const { file, line, metadata } = place;
    const scenario = {
        id: row.id ?? '',
        file,
        line,
        turns,
        must_pass: row.must_pass ?? false,
        status: row.status ?? 'approved',
        metadata,
    };
    if (row.history?.length)
        scenario.history = row.history;
    if (row.actor_profile) {
        if (turns.length > 1)
            (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)('A simulated user takes one opening `input`.', 'Remove the other turns, or `actor_profile`.');
        scenario.actor = { ...row.actor_profile, max_turns: row.max_turns ?? 10 };
        if (row.scenario_description)
            scenario.actor.description = row.scenario_description;
    }
    else if (row.scenario_description)
        metadata.scenario_description = row.scenario_description;
    if (row.match)
        scenario.match = row.match;
    if (row.extract)
        scenario.extract = row.extract;
    if (row.checks?.length)
        scenario.checks = row.checks;
    if (row.assertions?.length)
        scenario.assertions = row.assertions;
    if (row.expected_trajectory)
        scenario.expected_trajectory = row.expected_trajectory;
    if (row.trajectory)
        scenario.trajectory = row.trajectory;
    if (row.forbidden_tools?.length)
        scenario.forbidden_tools = row.forbidden_tools;
    const rubric = row.rubric_id ? { ...row.rubric, id: row.rubric_id } : row.rubric;
    if (rubric && Object.keys(rubric).length > 0)
        scenario.rubric = rubric;
    if (row.reference_context?.length)
        scenario.reference_context = row.reference_context;
    if (row.evaluator?.length)
        scenario.evaluators = row.evaluator;
    if (row.quarantine)
        scenario.quarantine = row.quarantine;
    return scenario;
}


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

/***/ 62987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FR: () => (/* binding */ mappedValue),
/* harmony export */   Jj: () => (/* binding */ mappingsOf),
/* harmony export */   Ux: () => (/* binding */ listColumns),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   l$: () => (/* binding */ ANSWER_SEPARATOR),
/* harmony export */   q: () => (/* binding */ sameName),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18859);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63369);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84092);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8555);





function mappingsOf(columns) {
    return Object.entries(columns).map(([target, listed]) => {
        const names = [listed].flat();
        const field = (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldNamed */ .wx)(target);
        const key = (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .traceKeyNamed */ .Op)(target) ?? /^metadata\.(.+)/s.exec(target)?.[1];
        if (field || key || target === 'metadata')
            return { field, key, names };
        const remedy = (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(target, _names_js__WEBPACK_IMPORTED_MODULE_3__/* .FIELDS */ .cJ) ?? `The keys are: ${_names_js__WEBPACK_IMPORTED_MODULE_3__/* .FIELDS */ .cJ.join(', ')}, metadata.`;
        return (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(`\`columns\` maps ${(0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(target)}, which is not a key of a scenario.`, remedy);
    });
}
/** Where in a row `name` is: a column, however it is spelt, or a dotted path into one. */
function locate(values, name) {
    const column = (wanted) => Object.hasOwn(values, wanted) ? wanted : Object.keys(values).find((key) => sameName(key, wanted));
    const whole = column(name);
    if (whole !== undefined)
        return [whole];
    const [first = '', ...rest] = name
        .replace(/^\$\./, '')
        .split(/[.[\]]+/)
        .filter(Boolean);
    const top = rest.length > 0 ? column(first) : undefined;
    return top === undefined ? undefined : [top, ...rest];
}
function sameName(a, b) {
    return a === b || ((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bare */ .$B)(a) !== '' && (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bare */ .$B)(a) === (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bare */ .$B)(b));
}
function valueAt(values, [top = '', ...rest]) {
    return rest.length === 0 ? values[top] : (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .readPath */ .G7)((0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .unpacked */ .KZ)(values[top] ?? null), rest.join('.'));
}
/** What a mapping reads from a row. Several columns make an object for `input`, and a list for other keys. */
function mappedValue(values, { field, names }) {
    const found = names.flatMap((name) => {
        const path = locate(values, name);
        const value = path && valueAt(values, path);
        return (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlank */ .z3)(value) ? [] : [[name, value]];
    });
    if (names.length < 2 || found.length === 0)
        return found[0]?.[1];
    if (field === 'input')
        return Object.fromEntries(found);
    const separator = field === 'expected_any' ? ANSWER_SEPARATOR : undefined;
    return found.flatMap(([, value]) => ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? [value] : (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)(value, separator)));
}
const ANSWER_SEPARATOR = /[\n;|]/;
/** "The columns are `a`, `b`." */
function listColumns(names) {
    return `The columns are ${names.slice(0, 30).map(_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL).join(', ')}${names.length > 30 ? ' and more' : ''}.`;
}


/***/ }),

/***/ 98204:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ joinConversation),
/* harmony export */   r: () => (/* binding */ adk)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63369);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38086);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84092);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8555);





const listOf = (value) => (Array.isArray(value) ? value.map(_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeKeys */ .Hm) : []);
const holds = (value) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && Object.keys(value).length > 0;
/** Google ADK's eval cases, in the current shape and the legacy one. */
const adk = {
    marks: /^(eval_?id|conversation_?scenario|data)$/i,
    translate(values, { report }) {
        const { conversation, conversation_scenario, data, name, rubrics, final_session_state, creation_timestamp, ...rest } = (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeKeys */ .Hm)(values);
        const legacy = listOf(data).some((turn) => 'query' in turn);
        if (!legacy && !Array.isArray(conversation) && !conversation_scenario)
            return values;
        if (holds(final_session_state))
            (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)('Thrice cannot check `final_session_state`.', 'Remove it, or write it as an assertion.');
        if (holds((0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeKeys */ .Hm)(rest.session_input ?? rest.initial_session).state) || holds(rest.initial_state)) {
            report({
                severity: 'warning',
                message: "The session's initial state is not sent to the agent.",
                remedy: 'Have the agent set it up.',
            });
        }
        const row = { ...rest, [legacy ? 'id' : 'name']: name ?? null, assertions: rubricTexts(rubrics) };
        if (conversation_scenario) {
            const { starting_prompt = null, conversation_plan = null } = (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeKeys */ .Hm)(conversation_scenario);
            return { ...row, input: starting_prompt, actor_profile: { goal: conversation_plan } };
        }
        const turns = legacy ? listOf(data).map(legacyTurn) : listOf(conversation).map(currentTurn);
        // ADK wants exactly the listed calls, unless told otherwise.
        const calls = turns.some(({ expected_trajectory }) => expected_trajectory);
        return { trajectory: calls ? 'exact-order' : null, ...row, turns };
    },
};
/** A legacy test file is a list of turns, which make one conversation. */
function joinConversation(rows, names) {
    const keys = names.map(_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bare */ .$B);
    if (!keys.includes('expectedtooluse') || !keys.includes('query') || keys.includes('id'))
        return rows;
    return [{ line: rows[0]?.line ?? 1, values: { data: rows.map(({ values }) => values) } }];
}
function legacyTurn({ expected_tool_use = null, expected_intermediate_agent_responses, ...turn }) {
    return { ...turn, expected_trajectory: expected_tool_use };
}
function currentTurn({ user_content, final_response, intermediate_data, rubrics }) {
    const partsOf = (content) => listOf((0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeKeys */ .Hm)(content).parts);
    const { tool_uses, invocation_events } = (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeKeys */ .Hm)(intermediate_data);
    const events = invocation_events && listOf(invocation_events).flatMap(({ content }) => partsOf(content));
    return {
        input: (0,_messages_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(partsOf(user_content)),
        expected: (0,_messages_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(partsOf(final_response).filter(({ text, thought }) => text && !thought)),
        expected_trajectory: tool_uses ?? (Array.isArray(events) ? events.flatMap(({ function_call }) => function_call ?? []) : null),
        assertions: rubricTexts(rubrics),
    };
}
function rubricTexts(rubrics) {
    return listOf(rubrics).map((rubric) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeKeys */ .Hm)(rubric.rubric_content).text_property ?? rubric);
}


/***/ }),

/***/ 87920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ dialectOf)
});

// EXTERNAL MODULE: ./src/dataset/columns.ts
var dataset_columns = __webpack_require__(62987);
// EXTERNAL MODULE: ./src/dataset/dialects/adk.ts
var adk = __webpack_require__(98204);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/dataset/cells.ts
var cells = __webpack_require__(63369);
// EXTERNAL MODULE: ./src/dataset/messages.ts
var messages = __webpack_require__(38086);
// EXTERNAL MODULE: ./src/dataset/names.ts
var names = __webpack_require__(84092);
// EXTERNAL MODULE: ./src/dataset/rows.ts
var rows = __webpack_require__(8555);
;// CONCATENATED MODULE: ./src/dataset/dialects/langsmith.ts





/** LangSmith's examples: `inputs` and `outputs`, whose inner keys are free. */
const langsmith = {
    marks: /^inputs$/,
    translate(values, { mapped }) {
        const { inputs = null, outputs = null, reference_outputs, ...rest } = values;
        if (inputs === null)
            return values;
        const row = mapped.has('input') ? rest : { ...rest, input: onlyValue((0,cells/* unpacked */.KZ)(inputs)) };
        // The outputs of a traced run are what the agent said.
        const truth = (0,cells/* unpacked */.KZ)(reference_outputs ?? ('run_type' in values ? null : outputs));
        const entries = (0,json/* isObject */.Gv)(truth)
            ? Object.entries(truth).filter(([, value]) => !(0,cells/* isBlank */.z3)(value))
            : [['output', truth]];
        const isField = ([key]) => !['input', 'id', 'status', undefined].includes((0,names/* fieldNamed */.wx)(key));
        const known = entries.filter(isField);
        const free = entries.filter((entry) => !isField(entry));
        const answered = mapped.has('expected') || mapped.has('expected_any') || known.some(([key]) => (0,names/* fieldNamed */.wx)(key) === 'expected');
        if (!answered && free.length > 1) {
            const keys = free.map(([key]) => (0,cells/* quoted */.TL)(key)).join(', ');
            (0,rows/* refuse */.TR)(`The outputs have several keys: ${keys}.`, `Choose one, as in \`columns: { expected: outputs.${free[0]?.[0]} }\`.`);
        }
        const answer = answered ? null : (free[0]?.[1] ?? null);
        const last = (0,messages/* isChat */.Z9)(answer) ? answer.at(-1) : undefined;
        return { expected: (0,json/* isObject */.Gv)(last) ? (0,messages/* textOf */.b6)(last.content) : answer, ...row, ...Object.fromEntries(known) };
    },
};
function onlyValue(inputs) {
    const parts = (0,json/* isObject */.Gv)(inputs) ? Object.values(inputs) : [];
    const [only = null] = parts;
    return parts.length === 1 && (typeof only === 'string' || (0,messages/* isChat */.Z9)(only)) ? only : inputs;
}

;// CONCATENATED MODULE: ./src/dataset/dialects/promptfoo-assertions.ts



const CODE = /^(fn|eval|javascript|python|ruby|file)$/;
const JUDGED = /^(grade|llm-rubric|model-graded-closedqa)$/;
const BY_CODE = /^(equals|regex|starts-with|is-json|i?contains(-any|-all)?)$/;
/** promptfoo's other types. In a cell, any other prefix is part of a text to be equalled. */
const OTHER = /^(similar(:\w+)?|levenshtein|rouge-n|bleu|gleu|meteor|latency|cost|perplexity(-score)?|webhook|classifier|moderation|guardrails|factuality|g-eval|pi|answer-relevance|select-best|max-score|finish-reason|word-count|tool-call-f1|search-rubric|conversation-relevance|skill-used|(model-graded|context|trace|is-valid)-[a-z-]+|trajectory|(is|contains)-(json|xml|sql|html|refusal))$/;
/** A cell of the form `[not-]type[(threshold)][:value]`. */
function parseAssertion(cell) {
    const [, not = '', type = '', value] = /^(not-)?([a-z][a-z0-9-]*)(?:\([\d.]+\))?(?::(.*))?$/s.exec(cell) ?? [];
    if (![CODE, JUDGED, BY_CODE, OTHER].some((types) => types.test(type)))
        return { type: 'equals', value: cell };
    return { type: not + type, value: value?.trim() || null };
}
function translateAssertion(assertion, { checks, assertions }) {
    const { type: spelt = assertion, value = null, metric, weight, ...options } = (0,json/* isObject */.Gv)(assertion) ? assertion : {};
    const not = (0,json/* asText */.e1)(spelt).startsWith('not-');
    const type = (0,json/* asText */.e1)(spelt).replace(/^not-/, '');
    if (CODE.test(type) || (0,json/* asText */.e1)(value).startsWith('file://')) {
        (0,rows/* refuse */.TR)(`The ${(0,cells/* quoted */.TL)(spelt)} assertion is code or a file, which Thrice never runs from a dataset.`, 'Write it as a check, or as a `code:<name>` predicate.');
    }
    const [option] = Object.keys(options);
    if (option || !(JUDGED.test(type) || BY_CODE.test(type)) || (not && type.endsWith('-all'))) {
        const what = `${option ? `${(0,cells/* quoted */.TL)(option)} on ` : ''}the ${(0,cells/* quoted */.TL)(spelt)} assertion`;
        (0,rows/* refuse */.TR)(`Thrice cannot honour ${what}.`, 'Write it as a check, an `llm-rubric`, or a `code:<name>` predicate.');
    }
    if (value === null && type !== 'is-json')
        (0,rows/* refuse */.TR)(`The ${(0,cells/* quoted */.TL)(spelt)} assertion has no value.`, 'Add one.');
    if (/\{\{.*\}\}/.test(typeof value === 'string' ? value.slice(0, 10_000) : '')) {
        (0,rows/* refuse */.TR)(`The ${(0,cells/* quoted */.TL)(spelt)} assertion is a template, which Thrice does not fill in.`, 'Write the value out.');
    }
    if (JUDGED.test(type))
        assertions.push(not ? `This is not true of the reply: ${(0,json/* asText */.e1)(value)}` : (0,json/* asText */.e1)(value));
    else
        for (const check of checksFor(type, value))
            checks.push(not ? { ...check, not } : check);
}
function checksFor(type, value) {
    if (type === 'is-json')
        return [value === null ? { type } : { type: 'json-schema', value: (0,cells/* unpacked */.KZ)(value) }];
    if (type === 'equals')
        return [{ type: typeof value === 'object' ? 'json' : 'exact', value }];
    if (!type.includes('contains'))
        return [{ type, value }];
    const contains = type.startsWith('i') ? { type: 'contains', ignore_case: true } : { type: 'contains' };
    if (type.endsWith('contains'))
        return [{ ...contains, value }];
    const items = Array.isArray(value) ? value : commaItems((0,json/* asText */.e1)(value));
    if (items.length === 0)
        (0,rows/* refuse */.TR)(`The \`${type}\` assertion has no value.`, 'Add one.');
    return type.endsWith('any') ? [{ ...contains, any_of: items }] : items.map((item) => ({ ...contains, value: item }));
}
/** An item in double quotes may hold commas. */
function commaItems(text) {
    return [...text.matchAll(/ ?"([^"]*)"(?=,|$)|[^,]+/g)].flatMap(([whole, inner]) => (inner ?? whole).trim() || []);
}

;// CONCATENATED MODULE: ./src/dataset/dialects/promptfoo.ts






const NOTE = /^__(?:metadata:(.+?)(\[\])?|(description|metric|providerOutput))$/i;
/** promptfoo's tests: a CSV of variables and `__expected` columns, or objects with `vars` and `assert`. */
const promptfoo = {
    marks: /^(__expected|assert$)/i,
    translate(values, { mapped, claimed, report }) {
        const row = [];
        const notes = [];
        const variables = [];
        const demands = { checks: [], assertions: [] };
        const add = (assertion) => (0,rows/* attempt */.CD)(() => translateAssertion(assertion(), demands), report);
        for (const [name, value] of Object.entries(values)) {
            if ((0,cells/* isBlank */.z3)(value))
                continue;
            const note = NOTE.exec(name);
            if (/^__expected/i.test(name))
                add(() => parseAssertion((0,json/* asText */.e1)(value)));
            else if (name === 'assert')
                for (const item of (0,cells/* toList */.st)(value))
                    add(() => item);
            else if (name === 'vars' && (0,json/* isObject */.Gv)(value))
                for (const entry of Object.entries(value))
                    variables.push(entry);
            else if (note)
                notes.push([`metadata.${note[1] ?? note[3]}`, note[2] ? commaList((0,json/* asText */.e1)(value)) : value]);
            else if (name.startsWith('__') || /^(options|threshold|vars)$/.test(name)) {
                (0,rows/* refuse */.TR)(`Thrice cannot honour promptfoo's ${(0,cells/* quoted */.TL)(name)}.`, 'Remove it.');
            }
            else if ('assert' in values || !isVariable(name, claimed))
                row.push([name, value]);
            else
                variables.push([name, value]);
        }
        for (const [name, value] of variables) {
            if ((0,json/* asText */.e1)(value).startsWith('file://'))
                (0,rows/* refuse */.TR)(`${(0,cells/* quoted */.TL)(name)} refers to a file.`, 'Put its text in the dataset.');
        }
        const given = mapped.has('input') || row.some(([name]) => ['input', 'turns'].includes((0,names/* fieldNamed */.wx)(name) ?? ''));
        if (given)
            for (const [name, value] of variables)
                notes.push([`metadata.${name}`, value]);
        else if (variables.length > 0)
            row.push(['input', inputOf(variables)]);
        const translated = Object.fromEntries([...row, ...notes]);
        for (const [key, found] of Object.entries(demands)) {
            if (found.length > 0)
                translated[key] = [...(0,cells/* toList */.st)(translated[key] ?? []), ...found];
        }
        return translated;
    },
};
/** A prompt is made from all the variables, even where one is called `query` or `context`. */
function isVariable(name, claimed) {
    if (claimed.some((other) => (0,dataset_columns/* sameName */.q)(other, name)) || ['input', 'metadata'].includes((0,names/* bare */.$B)(name)))
        return false;
    const field = (0,names/* fieldNamed */.wx)(name);
    return field ? field === 'input' || (0,names/* bare */.$B)(name) === 'context' : !(0,names/* slipFor */.kO)(name) && !(0,names/* isDemand */.WF)(name);
}
function inputOf(variables) {
    const [[, only] = ['', null]] = variables;
    return variables.length === 1 ? only : Object.fromEntries(variables.map(([name, value]) => [name, (0,cells/* unpacked */.KZ)(value)]));
}
const commaList = (text) => text.split(/(?<!\\),/).map((item) => item.trim().replaceAll('\\,', ','));

;// CONCATENATED MODULE: ./src/dataset/dialects/choose.ts




const DIALECTS = [promptfoo, adk/* adk */.r, langsmith];
/** Rewrites rows into Thrice's keys, where a file with these `names` has another tool's structure. */
function dialectOf(names, columns) {
    const dialects = DIALECTS.filter(({ marks }) => names.some((name) => marks.test(name)));
    const mappings = (0,dataset_columns/* mappingsOf */.Jj)(columns);
    const mapped = new Set(mappings.map(({ field }) => field));
    const claimed = mappings.flatMap((mapping) => mapping.names);
    return (values, report) => dialects.reduce((row, { translate }) => translate(row, { mapped, claimed, report }), values);
}


/***/ }),

/***/ 37399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ fieldMapper)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63369);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62987);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84092);




/** Inside `metadata`, these names describe something else. */
const TOP_ONLY = new Set(['id', 'input', 'turns']);
/**
 * Sorts rows by `columns` and by the names that Thrice knows. `names` are all the keys in the file. A row that a
 * dialect rewrote comes with its `original`, which is what `columns` refers to. Throws for a bad `columns`.
 */
function fieldMapper(columns, names = []) {
    const mappings = (0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .mappingsOf */ .Jj)(columns);
    const reading = mappings.filter(({ field, key }) => field || key);
    const taken = new Set(mappings.map(({ field }) => field));
    if (taken.has('expected') || taken.has('expected_any'))
        taken.add('expected').add('expected_any');
    const plain = new Set(names.filter((name) => !(0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isWeak */ .FI)(name)).map(_names_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldNamed */ .wx));
    const roleOf = (name, nested) => {
        const dotted = nested ? undefined : /^\s*metadata\.(.+)/is.exec(name)?.[1];
        if (dotted)
            return roleOf(dotted, true);
        const path = nested ? `metadata.${name}` : name;
        const metadata = { key: (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .traceKeyNamed */ .Op)(name) ?? name.trim() };
        const mapping = mappings.find((entry) => entry.names.some((mapped) => (0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .sameName */ .q)(mapped, path)));
        if (mapping)
            return reading.includes(mapping) ? 'mapped' : metadata;
        if (!nested && (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bare */ .$B)(name) === 'metadata')
            return 'nested';
        const field = (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldNamed */ .wx)(name);
        if (nested && (TOP_ONLY.has(field) || (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isWeak */ .FI)(name)))
            return metadata;
        if (field)
            return taken.has(field) || ((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isWeak */ .FI)(name) && plain.has(field)) ? metadata : { field };
        const slip = (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .slipFor */ .kO)(name);
        const suspect = nested
            ? (slip && !TOP_ONLY.has((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldNamed */ .wx)(slip))) || /mustpass/.test((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .bare */ .$B)(name))
            : slip || (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isDemand */ .WF)(name);
        if (!suspect || mappings.some((entry) => entry.names.some((mapped) => mapped.startsWith(`${path}.`))))
            return metadata;
        const message = `${(0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(path)} is not a key that Thrice knows, so it would not be checked.`;
        const guess = slip === 'turns'
            ? 'A conversation is one row, with a list of its turns under `turns`.'
            : `Did you mean \`${slip}\`?`;
        const fix = slip ? guess : 'Rename it, or map a key to it in `columns`.';
        return { problem: { message, remedy: `${fix} If it is only a note, set \`columns: { metadata: [${path}] }\`.` } };
    };
    const roles = [new Map(), new Map()];
    const sort = (values, into, rest, parent) => {
        const known = roles[parent === undefined ? 0 : 1];
        for (const name of Object.keys(values)) {
            const value = values[name];
            if ((0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(value))
                continue;
            const role = known.get(name) ?? roleOf(name, parent !== undefined);
            known.set(name, role);
            if (role === 'nested') {
                const inner = (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .structured */ .uv)(value);
                if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(inner))
                    sort(inner, into, rest, name);
                else
                    rest.push([name, value]);
            }
            else if (role === 'mapped')
                continue;
            else if ('key' in role)
                rest.push([role.key, value]);
            else if ('problem' in role)
                into.problems.push(role.problem);
            else
                place(into, role.field, value, parent === undefined ? [name] : [parent, name]);
        }
    };
    return (values, original = values) => {
        const mapped = { fields: {}, metadata: {}, sources: {}, problems: [] };
        const rest = [];
        sort(values, mapped, rest);
        for (const mapping of reading) {
            const value = (0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .mappedValue */ .FR)(original, mapping);
            if (value === undefined)
                continue;
            if (mapping.key)
                rest.push([mapping.key, value]);
            else if (mapping.field)
                place(mapped, mapping.field, value, (0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .locate */ .x5)(original, mapping.names[0] ?? '') ?? []);
        }
        mapped.metadata = Object.fromEntries(rest);
        return mapped;
    };
}
function place({ fields, sources, problems }, field, value, path) {
    const earlier = fields[field];
    if (earlier === undefined) {
        fields[field] = value;
        sources[field] = path;
    }
    else if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(earlier) !== (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(value)) {
        problems.push({
            message: `Both ${(0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(sources[field]?.join('.') ?? '')} and ${(0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(path.join('.'))} give \`${field}\`, and they differ.`,
            remedy: `Remove one, or choose with \`columns: { ${field}: ${path.join('.')} }\`.`,
        });
    }
}


/***/ }),

/***/ 80950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ NOT_A_ROW),
/* harmony export */   a: () => (/* binding */ rowsOfDocument)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63369);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84092);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8555);




const NOT_A_ROW = [
    'This is not a row.',
    'A row is an object such as `{"input": "...", "expected": "..."}`.',
];
const LIST_KEYS = ['scenarios', 'evalcases', 'tests', 'testcases', 'cases', 'goldens', 'examples', 'rows', 'data'];
/** The document is the list of rows, holds that list, or is one row. */
function rowsOfDocument({ value, firstLine, lines }) {
    const listKey = listKeyOf(value);
    const found = { rows: [], problems: [], listKey };
    const list = listKey !== undefined && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? value[listKey] : value;
    const starts = (Array.isArray(list) && lines.get(listKey)) || [];
    for (const [index, values] of (Array.isArray(list) ? list : [list]).entries()) {
        const line = starts[index] ?? firstLine;
        if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(values))
            found.rows.push({ line, values });
        else if (values !== null)
            found.problems.push({ line, message: NOT_A_ROW[0], remedy: NOT_A_ROW[1] });
    }
    for (const [key, beside] of listKey !== undefined && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? Object.entries(value) : []) {
        if (key !== listKey && Array.isArray(beside) && beside.some(isRow)) {
            const message = `${(0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key)} holds more rows beside ${(0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(listKey ?? '')}, and only one list is read.`;
            found.problems.push({ line: lines.get(key)?.[0] ?? firstLine, message, remedy: 'Join them, or use two files.' });
            continue;
        }
        const field = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldNamed */ .wx)(key);
        if (field ? field === 'id' || (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isWeak */ .FI)(key) : !(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isDemand */ .WF)(key) && !/^default/i.test(key))
            continue;
        // In YAML, rows may take these over through an anchor.
        const taken = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(beside) &&
            (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .bare */ .$B)(key) !== 'defaulttest' &&
            found.rows.some(({ values }) => Object.keys(beside).every((name) => name in values));
        if (taken || beside === null)
            continue;
        const message = `${(0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(key)} stands beside ${(0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(listKey ?? '')}, where it has no effect.`;
        found.problems.push({ line: firstLine, message, remedy: 'Set it on each row, or in the config.' });
    }
    return found;
}
const isRow = (value) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) &&
    Object.keys(value).some((key) => ['input', 'turns'].includes((0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldNamed */ .wx)(key) ?? '') || /^(conversation|assert)$/.test(key));
function listKeyOf(value) {
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return undefined;
    const lists = Object.keys(value).filter((key) => Array.isArray(value[key]) && !(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldNamed */ .wx)(key));
    if (lists.includes('scenarios'))
        return 'scenarios';
    if (isRow(value))
        return undefined;
    const named = lists.filter((key) => LIST_KEYS.includes((0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .bare */ .$B)(key)));
    const candidates = named.length > 0 ? named : lists.filter((key) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value[key][0]));
    if (candidates.length < 2)
        return candidates[0];
    return (0,_rows_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)(`The rows could be under ${candidates.slice(0, 10).map(_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL).join(' or ')}.`, 'Put them under `scenarios`.');
}


/***/ }),

/***/ 16546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ giveIds)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22497);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);


/** Names scenarios by their input, never by their position. Those that share an input differ by all the rest. */
function giveIds(scenarios) {
    const uses = new Map();
    for (const scenario of scenarios) {
        scenario.id = idFromInput(scenario);
        uses.set(scenario.id, (uses.get(scenario.id) ?? 0) + 1);
    }
    for (const scenario of scenarios) {
        if (uses.get(scenario.id) === 1)
            continue;
        const { file, line, must_pass, status, quarantine, ...content } = scenario;
        scenario.id += `-${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)(content).slice(0, 6)}`;
    }
}
/** The input's first words, for people, and a hash of all of it. */
function idFromInput({ history, actor, turns }) {
    const inputs = turns.map(({ input }) => input);
    const first = inputs[0] ?? '';
    const start = typeof first === 'string' ? first : (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(first[Object.keys(first).sort()[0] ?? ''] ?? '');
    const words = start
        .slice(0, 100)
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]{1,24}/gu) ?? [];
    let slug = '';
    for (const word of words) {
        if (slug.length + word.length > 24)
            break;
        slug += `${word}-`;
    }
    return slug + (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)([history, actor, inputs]).slice(0, 12);
}


/***/ }),

/***/ 38086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ splitChat),
/* harmony export */   Ne: () => (/* binding */ readMessages),
/* harmony export */   Z9: () => (/* binding */ isChat),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   kp: () => (/* binding */ roleOf)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63369);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8555);



const ROLES = new Map([
    ['system', 'system'],
    ['developer', 'system'],
    ['user', 'user'],
    ['human', 'user'],
    ['customer', 'user'],
    ['assistant', 'assistant'],
    ['ai', 'assistant'],
    ['model', 'assistant'],
    ['agent', 'assistant'],
    ['bot', 'assistant'],
    ['tool', 'tool'],
    ['function', 'tool'],
]);
const roleOf = (item) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(item) ? ROLES.get((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(item.role ?? item.type ?? '').toLowerCase()) : undefined;
function isChat(value) {
    return Array.isArray(value) && value.length > 0 && value.every(roleOf);
}
/** The text of a message's content, which may be a list of parts. */
function textOf(content) {
    if (typeof content === 'string')
        return content;
    if (Array.isArray(content))
        return content.map(textOf).join('\n');
    if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(content) && typeof content.text === 'string')
        return content.text;
    return (0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .refuse */ .TR)(`A message holds ${(0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(content ?? null)}, which is not text.`, 'Thrice sends only text.');
}
function readMessages(chat) {
    return chat.map((item) => {
        const role = roleOf(item);
        if (!role || role === 'tool' || !(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(item)) {
            (0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .refuse */ .TR)(`${(0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(item)} is not a system, user or assistant message.`, 'Give it a `role` and a `content`, or remove it.');
        }
        return { role, content: textOf(item.content) };
    });
}
/**
 * A chat that waits for an answer is one turn after a history. In a recorded conversation the user's messages are
 * the turns, and the replies are left out: what an agent once said is not ground truth.
 */
function splitChat(chat, recorded) {
    if (!recorded && ['user', 'system'].includes(roleOf(chat.at(-1)) ?? '')) {
        const history = readMessages(chat);
        const asked = history.findLastIndex(({ role }) => role === 'user');
        return { inputs: history.splice(asked, 1).map(({ content }) => content), history };
    }
    const of = (role) => readMessages(chat.filter((item) => roleOf(item) === role));
    return { history: of('system'), inputs: of('user').map(({ content }) => content) };
}


/***/ }),

/***/ 84092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   FI: () => (/* binding */ isWeak),
/* harmony export */   Op: () => (/* binding */ traceKeyNamed),
/* harmony export */   WF: () => (/* binding */ isDemand),
/* harmony export */   cJ: () => (/* binding */ FIELDS),
/* harmony export */   kO: () => (/* binding */ slipFor),
/* harmony export */   wx: () => (/* binding */ fieldNamed)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** What other tools call each key. Case, spaces and punctuation make no difference. */
const ALIASES = {
    id: 'scenario_id eval_id test_id case_id test_case_id',
    input: 'user_input query question prompt messages user_message',
    turns: '',
    history: '',
    expected: [
        'expected_response expected_output expected_answer expected_result expected_reply expected_value',
        'ideal ideal_answer ground_truth correct_answer gold_answer golden_answer reference_answer reference',
    ].join(' '),
    expected_any: 'expected_answers acceptable_answers ground_truths',
    match: 'match_type match_mode matcher',
    extract: '',
    checks: 'check',
    assertions: 'assertion expected_outcome expected_behavior expected_behaviour',
    expected_trajectory: 'golden_trajectory expected_tools expected_tool required_tools expected_tool_calls expected_tool_use reference_tool_calls reference_trajectory',
    trajectory: '',
    forbidden_tools: 'forbidden_tool banned_tools disallowed_tools prohibited_tools blocked_tools',
    rubric: 'rubrics',
    rubric_id: '',
    reference_context: 'reference_contexts expected_context context',
    evaluator: 'evaluators',
    must_pass: '',
    status: '',
    quarantine: '',
    actor_profile: '',
    max_turns: '',
    scenario_description: '',
};
/** Everyday words, which count only in a file that has no plainer name for their key. */
const WEAK = new Set(['query', 'question', 'prompt', 'messages', 'reference', 'context', 'testid', 'caseid']);
/** A name with one of these words says what the agent has to do. */
const DEMAND = /(^| )(expect(s|ed|ations?)?|must|mustpass|should|forbidden|banned|disallowed|prohibited|not contains?|assert(s|ions?)?|quarantined?)( |\d|$)|^(i?contains|excludes|regex)$/;
const SLIPS_MATTER = 'input turns expected expected_response expected_output expected_trajectory match checks assertions forbidden_tools rubric rubric_id reference_context evaluator must_pass status quarantine ground_truth actor_profile metadata'.split(' ');
/** Metadata that Thrice itself reads. */
const TRACE_KEYS = ['source', 'derived_from', 'satisfies', 'tenant', 'kind', 'citation', 'approved_by'];
const FIELDS = Object.keys(ALIASES);
/** A name without its case, spaces and punctuation. */
function bare(name) {
    return name
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '');
}
const FIELD_OF = new Map(FIELDS.flatMap((field) => `${field} ${ALIASES[field]}`
    .trim()
    .split(' ')
    .map((name) => [bare(name), field])));
const fieldNamed = (name) => FIELD_OF.get(bare(name));
const isWeak = (name) => WEAK.has(bare(name));
const traceKeyNamed = (name) => TRACE_KEYS.find((key) => bare(key) === bare(name));
/** The key that `name` is a typing slip for. */
function slipFor(name) {
    const typed = bare(name);
    const letters = (text) => [...text].sort().join('');
    return SLIPS_MATTER.find((key) => {
        const meant = key.replaceAll('_', '');
        // `batch` is no slip for `match`.
        if (Math.abs(typed.length - meant.length) > 2 || (meant.length < 7 && typed[0] !== meant[0]))
            return false;
        const apart = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, meant);
        return apart === 1 || (apart === 2 && (meant.length >= 10 || letters(typed) === letters(meant)));
    });
}
function isDemand(name) {
    const words = name
        .normalize('NFKC')
        .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
        .replace(/[^\p{L}\p{N}]+/gu, ' ');
    return DEMAND.test(words.toLowerCase());
}


/***/ }),

/***/ 77574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ parseRows),
  a: () => (/* binding */ readRows)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/dataset/rows.ts
var dataset_rows = __webpack_require__(8555);
;// CONCATENATED MODULE: ./src/dataset/formats/detect.ts

const NOT_DATASETS = [
    [
        /^version https:\/\/git-lfs/,
        'The file is a Git LFS pointer.',
        'Run `git lfs pull`, or check out with `lfs: true`.',
    ],
    [/^```/, 'The file starts with a markdown code fence.', 'Remove the lines of backticks.'],
    [/^<(!doctype|html|\?xml)/i, 'The file is HTML or XML.', 'Save the data as JSON, JSON Lines, CSV, YAML or XLSX.'],
    [/^.?\0/, 'The file is not UTF-8 text.', 'Save it as UTF-8.'],
];
const YAML_LINE = /^(\s|-(\s|$)|---|\.\.\.|%YAML|[\]}]|["']?[\p{L}_$][\p{L}\d_$ .-]*["']?\s*:(\s|$))/u;
/** Tells a text's format from its first lines. */
function formatOf(text) {
    const lines = firstLines(text);
    const [first = '', second = ''] = lines.map((line) => line.trim());
    for (const [pattern, message, remedy] of NOT_DATASETS)
        if (pattern.test(first))
            (0,dataset_rows/* refuse */.TR)(message, remedy, 1);
    if (first === '')
        return 'jsonl';
    // One line with no list in it can only be a row.
    if (first.startsWith('{') && lines.length === 1 && !first.includes('['))
        return 'jsonl';
    if (first.startsWith('{'))
        return second.startsWith('{') && !/[[{]$/.test(first) ? 'jsonl' : 'json';
    // A table's title may start with a bracket, or hold a colon.
    if (/^(\[\s*($|[{["\]/\d])|\/\*)/.test(first))
        return 'json';
    const list = /^(-(\s|$)|---$)/.test(first) || (first.endsWith(':') && second.startsWith('-'));
    return list || lines.every((line) => YAML_LINE.test(line)) ? 'yaml' : 'csv';
}
/** Without blank lines and comments. */
function firstLines(text) {
    const lines = [];
    for (const [line] of text.matchAll(/[^\n]+/g)) {
        if (!/^\s*($|#(?![,;\t])|\/\/)/.test(line) && lines.push(line) === 20)
            break;
    }
    return lines;
}

// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/limits.ts
var limits = __webpack_require__(58369);
// EXTERNAL MODULE: ./src/dataset/formats/document.ts
var formats_document = __webpack_require__(80950);
;// CONCATENATED MODULE: ./src/dataset/formats/json-lines.ts




/** A longer line could nest deeply enough to exhaust memory, so it is scanned before it is parsed. */
const LONG_LINE = 1_000_000;
async function parseJsonLines(text) {
    const parsed = { format: 'jsonl', rows: [], problems: [] };
    // Counted first, so that too many rows are refused before they fill the memory.
    let rows = 0;
    for (const _ of linesOf(text))
        (0,dataset_rows/* limitRows */.X3)(++rows);
    let careful;
    for (const [line, source] of linesOf(text)) {
        const quick = source.length < LONG_LINE ? (0,json/* parseJson */.qF)(source) : undefined;
        if ((0,json/* isObject */.Gv)(quick) && keysIn(quick, limits/* LIMITS */.b.nesting) === keysSpelt(source)) {
            parsed.rows.push({ line, values: quick });
            continue;
        }
        careful ??= await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8989)]).then(__webpack_require__.bind(__webpack_require__, 48989));
        const { parseCarefully } = careful;
        (0,dataset_rows/* attempt */.CD)(() => {
            const { value } = parseCarefully(source.replace(/,$/, ''));
            parsed.rows.push({ line, values: (0,json/* isObject */.Gv)(value) ? value : (0,dataset_rows/* refuse */.TR)(...formats_document/* NOT_A_ROW */.L) });
        }, (problem) => parsed.problems.push({ ...problem, line }));
    }
    return parsed;
}
function* linesOf(text) {
    for (let start = 0, line = 1; start < text.length; line++) {
        const found = text.indexOf('\n', start);
        const stop = found < 0 ? text.length : found;
        const source = text.slice(start, stop).trim();
        if (source !== '' && !source.startsWith('//') && source[0] !== '#')
            yield [line, source];
        start = stop + 1;
    }
}
/** `JSON.parse` keeps the last of two equal keys in silence. Then it gives fewer keys than the text spells. */
function keysSpelt(source) {
    let keys = 0;
    for (let at = source.indexOf(':'); at >= 0; at = source.indexOf(':', at + 1)) {
        const before = source[at - 1];
        if (before === ' ' || before === '\t' || (before === '"' && source[at - 2] !== '\\'))
            keys++;
    }
    return keys;
}
/** NaN for a value that nests too deeply. */
function keysIn(value, levelsLeft) {
    if (typeof value !== 'object' || value === null)
        return 0;
    if (levelsLeft === 0)
        return Number.NaN;
    const items = Object.values(value);
    return items.reduce((keys, item) => keys + keysIn(item, levelsLeft - 1), Array.isArray(value) ? 0 : items.length);
}

;// CONCATENATED MODULE: ./src/dataset/read.ts







const ZIP = 'PK\x03\x04';
/** A file's rows under its own keys, with no look at what they mean. */
function readRows(path, options, ctx) {
    const absolute = (0,external_node_path_.resolve)(ctx.cwd, path);
    return placed((0,paths/* repositoryPath */.S)(absolute, ctx.root), async () => {
        const unreadable = (error) => (0,dataset_rows/* refuse */.TR)(`Could not read the dataset (${(0,base_error/* codeOf */.$N)(error) ?? (0,base_error/* messageOf */.bD)(error)}).`, 'Check the path.');
        (0,dataset_rows/* limitBytes */.Z7)((await (0,promises_.stat)(absolute).catch(unreadable)).size);
        const bytes = await (0,promises_.readFile)(absolute).catch(unreadable);
        (0,dataset_rows/* limitBytes */.Z7)(bytes.length);
        if (bytes.toString('latin1', 0, 4) === ZIP)
            return (await Promise.all(/* import() */[__webpack_require__.e(1306), __webpack_require__.e(8773), __webpack_require__.e(5430)]).then(__webpack_require__.bind(__webpack_require__, 85430))).parseWorkbook(bytes, options);
        return parseText(bytes, options);
    });
}
/** As `readRows`, for text that is not on disk. */
function parseRows(text, file, options = {}) {
    return placed(file, () => parseText(Buffer.from(text), options));
}
function decode(bytes) {
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        return (0,dataset_rows/* refuse */.TR)('The file is neither UTF-8 text nor an .xlsx workbook.', 'Save it as UTF-8 ("CSV UTF-8" in Excel), or as .xlsx with no password.');
    }
}
/** Turns CRLF and CR into LF, in place: a second copy of a large text would not fit in memory. */
function unifyLineEnds(bytes) {
    const [CR, LF] = [13, 10];
    let length = bytes.indexOf(CR);
    if (length < 0)
        return bytes;
    for (let at = length; at < bytes.length; at++) {
        const byte = bytes[at];
        if (byte === CR && bytes[at + 1] === LF)
            at++;
        bytes[length++] = byte === CR ? LF : byte;
    }
    return bytes.subarray(0, length);
}
async function parseText(bytes, { columns = {} }) {
    const text = decode(unifyLineEnds(bytes));
    switch (formatOf(text)) {
        case 'jsonl':
            return parseJsonLines(text);
        case 'json':
            return (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8989)]).then(__webpack_require__.bind(__webpack_require__, 48989))).parseJsonDocument(text);
        case 'yaml':
            return (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7016)]).then(__webpack_require__.bind(__webpack_require__, 97016))).parseYamlRows(text);
        case 'csv':
            return (await Promise.all(/* import() */[__webpack_require__.e(8728), __webpack_require__.e(6187)]).then(__webpack_require__.bind(__webpack_require__, 36187))).parseCsv(text, columns);
    }
}
async function placed(file, parse) {
    const parsed = await parse().catch((error) => {
        if (!(error instanceof base_error/* InputError */.dz))
            throw error;
        return { format: 'jsonl', rows: [], problems: error.problems };
    });
    return { ...parsed, file, problems: parsed.problems.map((problem) => ({ ...problem, file })) };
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

/***/ 1979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ toScenarios),
/* harmony export */   w: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18859);
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65796);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63369);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62987);
/* harmony import */ var _dialects_adk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98204);
/* harmony import */ var _dialects_choose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87920);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37399);
/* harmony import */ var _ids_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16546);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8555);
/* harmony import */ var _turns_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49356);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(94458);











/** The keys that a file's rows have. */
function namesIn({ header, rows }) {
    if (header)
        return header;
    const names = new Set();
    for (const { values } of rows)
        for (const name in values)
            names.add(name);
    return [...names];
}
/** Turns rows into scenarios, without I/O. The problems include those of reading the file. */
function toScenarios(source, columns = {}, defaults = {}) {
    const { file } = source;
    const loaded = { scenarios: [], rows: [], problems: [...source.problems] };
    const reportFile = (problem) => void loaded.problems.push({ file, ...problem });
    if (source.rows.length === 0) {
        if (source.problems.length === 0)
            reportFile({ message: 'The dataset has no rows.', remedy: 'Add a scenario.' });
        return loaded;
    }
    const names = namesIn(source);
    const map = (0,_rows_js__WEBPACK_IMPORTED_MODULE_8__/* .attempt */ .CD)(() => {
        checkColumns(source, columns, names);
        return (0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .fieldMapper */ .w)(columns, names);
    }, reportFile);
    if (!map)
        return loaded;
    const table = source.header !== undefined;
    const rows = source.format === 'json' ? (0,_dialects_adk_js__WEBPACK_IMPORTED_MODULE_4__/* .joinConversation */ .S)(source.rows, names) : source.rows;
    const translate = (0,_dialects_choose_js__WEBPACK_IMPORTED_MODULE_5__/* .dialectOf */ .E)(rows === source.rows ? names : namesIn({ rows }), columns);
    const reported = new Set();
    const unnamed = [];
    let withoutInput = 0;
    for (const row of rows) {
        let sound = true;
        const report = (problem) => {
            sound &&= problem.severity === 'warning';
            if (problem.message === _turns_js__WEBPACK_IMPORTED_MODULE_9__/* .NO_INPUT */ .p)
                withoutInput++;
            loaded.problems.push({ ...problem, file, line: row.line });
        };
        const scenario = (0,_rows_js__WEBPACK_IMPORTED_MODULE_8__/* .attempt */ .CD)(() => {
            const mapped = map(translate(row.values, report), row.values);
            for (const problem of mapped.problems) {
                // A column's fault is reported at its first row only.
                if (!reported.has(problem.message))
                    report(problem);
                reported.add(problem.message);
                sound = false;
            }
            const values = (0,_values_js__WEBPACK_IMPORTED_MODULE_10__/* .readValues */ .N)(mapped, table, report);
            const metadata = table ? unpackCells(mapped.metadata, row) : mapped.metadata;
            return sound ? (0,_build_js__WEBPACK_IMPORTED_MODULE_1__/* .buildScenario */ .j)(values, { file, line: row.line, metadata }, defaults, report) : undefined;
        }, report);
        if (!scenario || !sound)
            continue;
        loaded.scenarios.push(scenario);
        loaded.rows.push(row);
        if (scenario.id === '')
            unnamed.push(scenario);
    }
    (0,_ids_js__WEBPACK_IMPORTED_MODULE_7__/* .giveIds */ .i)(unnamed);
    if (withoutInput === rows.length) {
        const remedy = 'Fill it in, or name its column, as in `columns: { input: NAME }` or `--column input=NAME`.';
        loaded.problems = loaded.problems.filter(({ message }) => message !== _turns_js__WEBPACK_IMPORTED_MODULE_9__/* .NO_INPUT */ .p);
        reportFile({ line: rows[0]?.line, message: `No row has an \`input\`. ${(0,_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .listColumns */ .Ux)(names)}`, remedy });
    }
    return loaded;
}
function checkColumns({ header, rows }, columns, names) {
    const heads = Object.fromEntries((header ?? []).map((name) => [name, '']));
    const holds = (values, name) => {
        const path = (0,_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x5)(values, name);
        return path !== undefined && (0,_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(values, path) !== undefined;
    };
    const wanted = (0,_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .mappingsOf */ .Jj)(columns).flatMap(({ field, key, names }) => (field || key ? names : []));
    const missing = wanted.find((name) => !holds(heads, name) && !rows.some(({ values }) => holds(values, name)));
    if (missing === undefined)
        return;
    (0,_rows_js__WEBPACK_IMPORTED_MODULE_8__/* .refuse */ .TR)(`\`columns\` names ${(0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(missing)}, which no row has. ${(0,_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .listColumns */ .Ux)(names)}`, (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(missing, names.slice(0, 1000)));
}
/** A cell may hold JSON. Text inside such a cell is only text. */
function unpackCells(metadata, { values }) {
    for (const [key, value] of Object.entries(metadata)) {
        const parsed = (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .unpacked */ .KZ)(value);
        if (parsed !== value && Object.values(values).includes(value))
            metadata[key] = parsed;
    }
    return metadata;
}


/***/ }),

/***/ 49356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readTurns),
/* harmony export */   p: () => (/* binding */ NO_INPUT)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63369);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37399);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38086);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8555);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94458);






const NO_INPUT = 'The row has no `input`.';
const mapTurn = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldMapper */ .w)({});
/** A row's turns. What its messages and turns say about the whole scenario is added to `row`. */
function readTurns(row, match, report) {
    if (row.turns?.length && row.input !== undefined)
        (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)('The row has both `input` and `turns`.', 'Keep one.');
    const given = row.turns?.length ? row.turns : row.input;
    let turns = [];
    if (given === undefined || !Array.isArray(given))
        turns = given ? [{ input: given }] : [];
    else if ((0,_messages_js__WEBPACK_IMPORTED_MODULE_3__/* .isChat */ .Z9)(given)) {
        const { history, inputs } = (0,_messages_js__WEBPACK_IMPORTED_MODULE_3__/* .splitChat */ .JU)(given, given === row.turns);
        row.history = [...(row.history ?? []), ...history];
        turns = inputs.map((input) => ({ input }));
    }
    else {
        turns = given.map((item, index) => readTurn(item, index, row, match, (problem) => report({ ...problem, message: `Turn ${index + 1}: ${problem.message}` })));
    }
    const last = turns.at(-1) ?? (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(NO_INPUT, 'Fill it in, or remove the row.');
    const expected = answersOf(row, match);
    if (expected && last.expected)
        (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)('Both the row and its last turn have an expected answer.', 'Keep one.');
    if (expected)
        last.expected = expected;
    return turns;
}
function readTurn(item, turn, row, match, report) {
    const mapped = mapTurn((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(item) ? item : { input: item });
    for (const { message } of mapped.problems)
        report({ message, remedy: 'A turn takes `input` and `expected`.' });
    const values = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .readValues */ .N)(mapped, false, report);
    const { id, input, expected, expected_any, checks, expected_trajectory, assertions, ...others } = values;
    for (const key of Object.keys(others))
        report({ message: `A turn cannot have \`${key}\`.`, remedy: 'Set it on the scenario.' });
    if (checks)
        row.checks = (row.checks ?? []).concat(checks.map((check) => ({ turn, ...check })));
    if (expected_trajectory) {
        row.expected_trajectory = (row.expected_trajectory ?? []).concat(expected_trajectory.map((call) => ({ turn, ...call })));
    }
    if (assertions)
        row.assertions = (row.assertions ?? []).concat(assertions.map((text) => `In turn ${turn + 1}: ${text}`));
    if (input === undefined || Array.isArray(input))
        (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(`Turn ${turn + 1} has no \`input\`.`, 'Give it text or an object.');
    const answers = answersOf(values, match);
    return answers ? { input, expected: answers } : { input };
}
/** A list of texts offers a choice. Any other list is one answer, so that `1` cannot pass for `[1, 2, 3]`. */
function answersOf({ expected, expected_any = [] }, match) {
    const choice = Array.isArray(expected) &&
        match !== 'json' &&
        (match === 'number' || expected.every((item) => typeof item === 'string'));
    const own = choice ? expected.filter((item) => !(0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(item)) : expected === undefined ? [] : [expected];
    const answers = own.concat(expected_any);
    return answers.length > 0 ? answers : undefined;
}


/***/ }),

/***/ 94458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ readValues)
});

// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/dataset/cells.ts
var cells = __webpack_require__(63369);
// EXTERNAL MODULE: ./src/base/nearest.ts
var nearest = __webpack_require__(18859);
// EXTERNAL MODULE: ./src/dataset/rows.ts
var rows = __webpack_require__(8555);
;// CONCATENATED MODULE: ./src/dataset/conform.ts




/** `value` as the schema types it, or a refusal that says which part of it is wrong. */
function conform(schema, value) {
    const parsed = schema.safeParse(value);
    if (parsed.success)
        return parsed.data;
    const issue = parsed.error.issues.find(({ code }) => code === 'unrecognized_keys') ?? parsed.error.issues[0];
    const path = issue?.path.join('.') ?? '';
    const given = (0,json/* readPath */.G7)(value, path);
    if (issue?.code === 'unrecognized_keys')
        (0,rows/* refuse */.TR)(`Unknown key ${issue.keys.map(cells/* quoted */.TL).join(', ')}.`, 'Correct it or remove it.');
    if (given === undefined)
        (0,rows/* refuse */.TR)(`\`${path}\` is missing.`, 'Add it.');
    const message = `${(0,cells/* quoted */.TL)(given)} is not valid${path && ` as \`${path}\``}.`;
    if (issue?.code === 'invalid_value') {
        const choices = issue.values.map(String);
        (0,rows/* refuse */.TR)(message, (0,nearest/* didYouMean */.a)((0,json/* asText */.e1)(given).slice(0, 100), choices) ?? `Use one of: ${choices.join(', ')}.`);
    }
    const boolean = issue?.code === 'invalid_type' && issue.expected === 'boolean';
    (0,rows/* refuse */.TR)(message, boolean ? 'Write true or false.' : `${issue?.message.replace(/^Invalid input: e/, 'E')}.`);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./src/config/scoring.ts
var scoring = __webpack_require__(379);
;// CONCATENATED MODULE: ./src/dataset/schema.ts


const schema_json = schemas/* unknown */.L5J();
const object = schemas/* record */.g1P(schemas/* string */.YjP(), schema_json);
const texts = schemas/* array */.YOg(schemas/* string */.YjP());
const turn = schemas/* int */.Whr().min(0);
const message = schemas/* object */.Ikc({ role: schemas/* enum */.k5n(['system', 'user', 'assistant']), content: schemas/* string */.YjP() });
const input = schemas/* union */.KCZ([schemas/* string */.YjP(), object], 'Expected text or an object');
const checkSchema = schemas/* strictObject */.rej({
    type: schemas/* enum */.k5n(['exact', 'contains', 'regex', 'number', 'json', 'json-schema', 'is-json', 'starts-with']),
    value: schema_json.optional().describe('What the reply is compared with.'),
    any_of: schemas/* array */.YOg(schema_json).min(1).optional().describe('Several values, of which one has to hold.'),
    not: schemas/* boolean */.zMY().optional().describe('Turns the check around.'),
    ignore_case: schemas/* boolean */.zMY().optional(),
    tolerance: schemas/* number */.aig().min(0).optional().describe('For `number`: the largest difference that still matches.'),
    turn: turn.optional().describe('From 0. By default the last turn, or every turn for a negated check.'),
});
const callSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().min(1),
    args: object.optional().describe("These must be among the call's arguments."),
    turn: turn.optional().describe('From 0.'),
});
const rubricSchema = schemas/* strictObject */.rej({
    id: schemas/* string */.YjP().optional(),
    text: schemas/* string */.YjP().optional(),
    pass_mark: schemas/* number */.aig().min(0).max(1).optional().describe('A fraction of the top score.'),
});
const actorSchema = schemas/* strictObject */.rej({
    goal: schemas/* string */.YjP(),
    context: schemas/* string */.YjP().optional(),
    traits: object.optional(),
});
/** A row in Thrice's own spelling. The loader brings every other spelling to this one, and then checks it. */
const rowSchema = schemas/* looseObject */._H3({
    id: schemas/* string */.YjP().describe('Names the scenario in reports and baselines. By default it is made from the input.'),
    input: schemas/* union */.KCZ([input, schemas/* array */.YOg(message)]).describe('What the user sends: text, an object, or chat messages.'),
    turns: schemas/* array */.YOg(schemas/* looseObject */._H3({ input, expected: schema_json.optional(), expected_any: schemas/* array */.YOg(schema_json).optional() }))
        .min(1)
        .describe('A conversation, in place of `input`.'),
    history: schemas/* array */.YOg(message).describe('Messages that precede the first turn.'),
    expected: schema_json.describe('The right answer to the last turn. A list of texts means any one of them.'),
    expected_any: schemas/* array */.YOg(schema_json).describe('Several right answers, of any type.'),
    match: schemas/* enum */.k5n(scoring/* MATCHES */.W$).describe('How `expected` is compared.'),
    extract: schemas/* string */.YjP().describe('The part of the reply to compare: `first-line`, `last-line` or a regex.'),
    checks: schemas/* array */.YOg(checkSchema).describe('Further checks by code.'),
    assertions: texts.describe('Statements about the whole conversation, for the judge.'),
    expected_trajectory: schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), callSchema.partial()])).describe('The tools to be called.'),
    trajectory: schemas/* enum */.k5n(scoring/* TRAJECTORY_ORDERS */.gL).describe('How `expected_trajectory` is compared.'),
    forbidden_tools: texts.describe('Tools that must not be called.'),
    rubric: schemas/* union */.KCZ([schemas/* string */.YjP(), rubricSchema]).describe('Grading criteria for the judge.'),
    rubric_id: schemas/* string */.YjP().describe('A saved rubric.'),
    reference_context: texts.describe('The documents that a right answer rests on.'),
    evaluator: texts.describe('The evaluators that count. By default, all that have something to check.'),
    must_pass: schemas/* boolean */.zMY().describe('One failed trial fails the gate.'),
    status: schemas/* enum */.k5n(['approved', 'draft', 'ai-drafted']).describe('A draft is listed and never gates.'),
    quarantine: schemas/* strictObject */.rej({ reason: schemas/* string */.YjP(), until: iso/* date */.p6('Expected a date such as 2030-12-31') })
        .describe('Runs and is reported without gating, through this day.'),
    actor_profile: actorSchema.describe('The user that a model plays after the opening `input`.'),
    max_turns: schemas/* int */.Whr().min(1).describe('The most turns of a simulated conversation. By default 10.'),
    scenario_description: schemas/* string */.YjP().describe('The situation, for the simulated user.'),
    metadata: object.describe('Anything else. Keys that Thrice does not know are added to it.'),
})
    .partial();

;// CONCATENATED MODULE: ./src/dataset/calls.ts





const KEYS = new Map(Object.entries({
    name: 'name tool_name tool',
    args: 'args arguments tool_input input input_parameters parameters',
    turn: 'turn turn_index',
    seq: 'seq',
    // What other tools record about a call, and do not check by default.
    note: 'id type description reasoning output mock_tool_output',
}).flatMap(([key, names]) => names.split(' ').map((name) => [name, key])));
/** Names of tools or evaluators, as a list or typed into one cell. */
function toNames(value) {
    const typed = typeof value === 'string' ? value.replace(/^\s*\[([^"'“‘{[\]]*)\]\s*$/, '$1') : value;
    return (0,cells/* toList */.st)(typed, /[\n,;|→]|-?>/).map((name) => (typeof name === 'string' ? name.trim() : name));
}
/** Words joined as code joins them. Such a name has no spaces, so a space beside it parts two names. */
const CODE_NAME = /\w_\w|[a-z][A-Z]/;
/** A name that no call can have would forbid nothing, and the check could not fail. */
function readForbidden(value) {
    return toNames(value).map((typed) => {
        if (typeof typed !== 'string')
            return typed;
        const name = typed.replace(/^[`"'“‘]+|(\(\))?[`"'”’]*\.?$/g, '');
        if (/^(none|n\/a|null|-+|)$/i.test(name))
            (0,rows/* refuse */.TR)(`${(0,cells/* quoted */.TL)(typed)} is not a tool.`, 'Leave it empty to forbid none.');
        if (/[()`"]|\s(and|or)\s/.test(name) || (/\s/.test(name) && CODE_NAME.test(name))) {
            (0,rows/* refuse */.TR)(`${(0,cells/* quoted */.TL)(typed)} is not one tool's name.`, 'Write only the names, with commas between them.');
        }
        return name;
    });
}
function readCalls(value) {
    const calls = toNames((0,cells/* snakeKeys */.Hm)((0,cells/* structured */.uv)(value)).tool_names ?? value).map((item) => {
        const { function: inner, ...outer } = (0,json/* isObject */.Gv)(item) ? (0,cells/* snakeKeys */.Hm)(item) : { name: item, function: null };
        const entries = Object.entries({ ...outer, ...(0,cells/* snakeKeys */.Hm)(inner) }).map(([name, part]) => {
            const key = KEYS.get(name) ?? (0,rows/* refuse */.TR)(`Unknown key ${(0,cells/* quoted */.TL)(name)} in a tool call.`, 'Use `name`, `args` and `turn`.');
            return [key, key === 'args' ? (0,cells/* structured */.uv)(part) : key === 'name' ? part : (0,cells/* toNumber */.Ro)(part)];
        });
        const spelt = Object.fromEntries(entries);
        return { seq: spelt.seq, call: conform(callSchema, spelt) };
    });
    if (calls.every(({ seq }) => typeof seq === 'number')) {
        calls.sort((a, b) => (a.call.turn ?? 0) - (b.call.turn ?? 0) || a.seq - b.seq);
    }
    return calls.map(({ call }) => call);
}

;// CONCATENATED MODULE: ./src/dataset/checks.ts





const READERS = {
    type: cells/* toWord */.Os,
    not: cells/* toBoolean */.G4,
    ignore_case: cells/* toBoolean */.G4,
    tolerance: cells/* toNumber */.Ro,
    turn: cells/* toNumber */.Ro,
    value: cells/* intact */.E,
};
function readChecks(value) {
    return (0,cells/* toList */.st)(value).map((item) => {
        if (!(0,json/* isObject */.Gv)(item))
            (0,rows/* refuse */.TR)(`${(0,cells/* quoted */.TL)(item)} is not a check.`, 'Write `{"type": "contains", "value": "text"}`.');
        const spelt = (0,cells/* snakeKeys */.Hm)(item);
        for (const [key, read] of Object.entries(READERS))
            if (spelt[key] !== undefined)
                spelt[key] = read(spelt[key]);
        if (typeof spelt.type === 'string' && spelt.type.startsWith('not-')) {
            Object.assign(spelt, { type: spelt.type.slice(4), not: spelt.not ?? true });
        }
        const { value: one, any_of: several, ...check } = conform(checkSchema, spelt);
        const any_of = several ?? (one === undefined ? [] : [one]);
        const name = `The \`${check.type}\` check`;
        if (several && one !== undefined)
            (0,rows/* refuse */.TR)(`${name} has both \`value\` and \`any_of\`.`, 'Keep one.');
        if (check.type === 'is-json') {
            if (any_of.length > 0)
                (0,rows/* refuse */.TR)(`${name} takes no value.`, 'To check against a schema, use `json-schema`.');
        }
        else if (any_of.length === 0 || (check.type !== 'exact' && check.type !== 'json' && any_of.some(cells/* isBlank */.z3))) {
            (0,rows/* refuse */.TR)(`${name} has nothing to compare with.`, 'Give it a `value`.');
        }
        if (Array.isArray(one) && check.type !== 'json') {
            (0,rows/* refuse */.TR)(`${name} has a list as its \`value\`.`, 'Use `any_of` if one item is enough, or else a check for each.');
        }
        return { ...check, any_of };
    });
}

// EXTERNAL MODULE: ./src/dataset/columns.ts
var columns = __webpack_require__(62987);
// EXTERNAL MODULE: ./src/dataset/messages.ts
var messages = __webpack_require__(38086);
;// CONCATENATED MODULE: ./src/dataset/values.ts









const { shape } = rowSchema;
const SPREADSHEET_ERROR = /^#(N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!|SPILL!|ERROR!|UNCALCULATED!)$/;
const as = (schema, read) => (value) => conform(schema, read(value));
const toTexts = (value, separator) => (0,cells/* toList */.st)(value, separator).map((item) => (0,json/* isObject */.Gv)(item) && Object.keys(item).join() === 'text' ? (item.text ?? item) : (0,cells/* toText */.fE)(item));
/** Brings each key's value, however it was typed, to the schema's. In a table, text may stand for JSON. */
const values_READERS = {
    id: as(shape.id, (value) => (typeof value === 'string' ? value.trim() : (0,cells/* toText */.fE)(value))),
    input(value, table) {
        const parsed = table ? (0,cells/* unpacked */.KZ)(value) : value;
        if ((0,json/* isObject */.Gv)(parsed) || (0,messages/* isChat */.Z9)(parsed))
            return parsed;
        if (!Array.isArray(value))
            return (0,json/* asText */.e1)((0,cells/* intact */.E)(value));
        return (0,rows/* refuse */.TR)(`${(0,cells/* quoted */.TL)(value)} is a list, but not of messages with a \`role\`.`, 'For a conversation, use `turns`.');
    },
    turns: (value) => (0,cells/* toList */.st)(value),
    history: (value) => (0,messages/* readMessages */.Ne)((0,cells/* toList */.st)(value)),
    expected: (value, table) => (table ? (0,cells/* unpacked */.KZ)(value) : (0,cells/* intact */.E)(value)),
    expected_any: (value) => (0,cells/* toList */.st)(value, columns/* ANSWER_SEPARATOR */.l$).map(cells/* intact */.E),
    match: as(shape.match, cells/* toWord */.Os),
    extract: as(shape.extract, cells/* toText */.fE),
    checks: readChecks,
    assertions: as(shape.assertions, (value) => toTexts(value, /\n/)),
    expected_trajectory: readCalls,
    trajectory: as(shape.trajectory, cells/* toWord */.Os),
    forbidden_tools: as(shape.forbidden_tools, readForbidden),
    rubric: as(rubricSchema, toRubric),
    rubric_id: as(shape.rubric_id, (value) => (0,json/* asText */.e1)(value).trim()),
    reference_context: as(shape.reference_context, (value) => toTexts((0,json/* isObject */.Gv)((0,cells/* unpacked */.KZ)(value)) ? [(0,json/* asText */.e1)(value)] : value)),
    evaluator: as(shape.evaluator, toNames),
    must_pass: as(shape.must_pass, cells/* toBoolean */.G4),
    status(value) {
        const remedy = 'Use approved, draft or ai-drafted. If it means something else, list the column in `columns.metadata`.';
        return shape.status.safeParse((0,cells/* toWord */.Os)(value)).data ?? (0,rows/* refuse */.TR)(`${(0,cells/* quoted */.TL)(value)} is not a known status.`, remedy);
    },
    quarantine(value) {
        const parsed = (0,cells/* structured */.uv)(value);
        if ((0,cells/* toBoolean */.G4)(parsed) === false)
            return undefined;
        if (!(0,json/* isObject */.Gv)(parsed))
            (0,rows/* refuse */.TR)(`${(0,cells/* quoted */.TL)(value)} is not a quarantine, which needs a reason and an end.`, 'Write `{"reason": "...", "until": "2030-12-31"}`.');
        return conform(shape.quarantine, (0,cells/* snakeKeys */.Hm)(parsed));
    },
    actor_profile: as(shape.actor_profile, (value) => (0,json/* isObject */.Gv)((0,cells/* structured */.uv)(value)) ? (0,cells/* snakeKeys */.Hm)((0,cells/* structured */.uv)(value)) : value),
    max_turns: as(shape.max_turns, cells/* toNumber */.Ro),
    scenario_description: as(shape.scenario_description, cells/* toText */.fE),
};
/** Reads every field, so that a row's faults are all reported at once. */
function readValues({ fields, sources }, table, report) {
    const values = {};
    for (const named of Object.keys(fields)) {
        const value = fields[named];
        // Some tools keep the calls themselves under `trajectory`.
        const field = named === 'trajectory' && !fields.expected_trajectory && Array.isArray((0,cells/* unpacked */.KZ)(value))
            ? 'expected_trajectory'
            : named;
        const read = () => table && typeof value === 'string' && SPREADSHEET_ERROR.test(value)
            ? (0,rows/* refuse */.TR)(`The cell holds the spreadsheet error ${(0,cells/* quoted */.TL)(value)}.`, 'Fix or recalculate its formula, and save again.')
            : values_READERS[field](value, table);
        values[field] = (0,rows/* attempt */.CD)(read, (problem) => report({ ...problem, message: `In ${(0,cells/* quoted */.TL)(sources[named]?.join('.') || named)}: ${problem.message}` }));
    }
    return values;
}
function toRubric(value) {
    const parsed = (0,cells/* unpacked */.KZ)(value);
    if (Array.isArray(parsed))
        return { text: parsed.map((criterion) => `- ${(0,json/* asText */.e1)(criterion)}`).join('\n') };
    if (!(0,json/* isObject */.Gv)(parsed))
        return { text: (0,json/* asText */.e1)(parsed) };
    const rubric = (0,cells/* snakeKeys */.Hm)(parsed);
    if (rubric.pass_mark !== undefined)
        rubric.pass_mark = (0,cells/* toNumber */.Ro)(rubric.pass_mark);
    if (Object.keys(rubric).length === 0 || Object.keys(rubricSchema.shape).some((key) => key in rubric))
        return rubric;
    // Ragas describes each score under a key of its own.
    return {
        text: Object.entries(parsed)
            .map(([level, text]) => `${level}: ${(0,json/* asText */.e1)(text)}`)
            .join('\n'),
    };
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
