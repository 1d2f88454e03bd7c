export const id = 6997;
export const ids = [6997];
export const modules = {

/***/ 36997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _curate_edit_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95991);
/* harmony import */ var _curate_edit_open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18723);
/* harmony import */ var _curate_edit_save_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37258);
/* harmony import */ var _curate_edit_select_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49779);
/* harmony import */ var _curate_edit_unchecked_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59627);
/* harmony import */ var _dataset_cells_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63369);
/* harmony import */ var _validate_duplicates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29010);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3567);
/* harmony import */ var _dataset_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95226);










const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_8__/* .defineCommand */ .N)({
    usage: 'DATASET KEY=VALUE...',
    example: 'thrice data add golden/support.jsonl id=r-41 input="Where is order 48213?" expected=shipped tenant=web',
    arity: [2, Infinity],
    flags: _dataset_js__WEBPACK_IMPORTED_MODULE_9__/* .configFlag */ .L5,
    async run([path = '', ...words], flags, shell) {
        const dataset = await (0,_curate_edit_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openDataset */ .Jp)(await (0,_dataset_js__WEBPACK_IMPORTED_MODULE_9__/* .settingsOf */ .f5)(path, flags, shell, { create: true }), shell);
        const { file } = dataset.source;
        const changes = (0,_curate_edit_select_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAssignments */ .k6)(words, dataset.scenarios).map(([key, text]) => [key, (0,_curate_edit_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .typedValue */ .iG)(text)]);
        const row = (0,_curate_edit_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .withChanges */ .AW)({ file, line: 0 }, Object.fromEntries(changes), dataset.settings);
        const input = (0,_validate_duplicates_js__WEBPACK_IMPORTED_MODULE_7__/* .inputKey */ .s)(row);
        const twin = dataset.scenarios.find((scenario) => (0,_validate_duplicates_js__WEBPACK_IMPORTED_MODULE_7__/* .inputKey */ .s)(scenario) === input);
        if (twin) {
            const remedy = 'Change it with `thrice data set`.';
            throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ file, line: twin.line, message: `${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_6__/* .quoted */ .TL)(twin.id)} has this input already.`, remedy });
        }
        const drafted = await (0,_curate_edit_unchecked_js__WEBPACK_IMPORTED_MODULE_5__/* .draftUnchecked */ .Q)([row], dataset.settings);
        await (0,_curate_edit_save_js__WEBPACK_IMPORTED_MODULE_3__/* .saveEdit */ .Q)(dataset, { added: [row] });
        (0,_dataset_js__WEBPACK_IMPORTED_MODULE_9__/* .say */ .cv)(shell, `Added \`${row.id}\` to ${file}${drafted ? ', as a draft because it has nothing to check' : ''}.`);
        return 0;
    },
});


/***/ }),

/***/ 37258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ saveEdit),
  B: () => (/* binding */ saveRows)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/error.ts
var error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/write-file.ts
var write_file = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/dataset/cells.ts
var cells = __webpack_require__(63369);
// EXTERNAL MODULE: ./src/dataset/rows.ts
var rows = __webpack_require__(8555);
// EXTERNAL MODULE: ./src/dataset/scenarios.ts
var scenarios = __webpack_require__(1979);
// EXTERNAL MODULE: ./src/score/plan.ts + 1 modules
var plan = __webpack_require__(83240);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
;// CONCATENATED MODULE: ./src/curate/edit/json-text.ts



const textAt = (text, { offset, length }) => text.slice(offset, offset + length);
/** `text`, which spells `before`, changed to spell `after`. What is equal keeps its bytes, such as `1.50` or `\u00e9`. */
function rewriteJson(text, before, after) {
    const root = (0,main.parseTree)(text, [], { allowTrailingComma: true });
    return text.slice(0, root.offset) + rewrite(text, root, before, after, '') + text.slice(root.offset + root.length);
}
/** `value` laid out like the items that `gap` separates: on several lines, with spaces, or with none. */
function spell(value, gap, unit = '  ') {
    const lineStart = /\r?\n[ \t]*$/.exec(gap)?.[0];
    if (lineStart)
        return JSON.stringify(value, null, lineStart.endsWith('\t') ? '\t' : unit).replaceAll('\n', lineStart);
    if (!gap.endsWith(' '))
        return JSON.stringify(value);
    return JSON.stringify(value, null, 1).replaceAll(',\n', ', \n').replace(/\n */g, '');
}
/** The comma and white space to put before a new item of a list or object. */
function separatorIn(text, whole, items) {
    const before = text.slice(whole.offset, (items[1] ?? items[0] ?? whole).offset);
    return `,${before.slice(before.trimEnd().length).replace(/^\s*?(?=\r?\n[ \t]*$)/, '')}`;
}
/** The list or object at `whole`, which holds `items`, with `parts` in their place and its own spacing. */
function refill(text, whole, items, parts) {
    const end = whole.offset + whole.length;
    const [first, last] = [items[0], items.at(-1)];
    if (!first || !last || parts.length === 0) {
        return `${text[whole.offset]}${parts.map((part) => part.text).join(',')}${text[end - 1]}`;
    }
    const usual = separatorIn(text, whole, items);
    const body = parts.map(({ text: own, was = 0 }, index) => {
        const [previous, item] = [items[was - 1], items[was]];
        if (index === 0)
            return own;
        return (previous && item ? text.slice(previous.offset + previous.length, item.offset) : usual) + own;
    });
    return text.slice(whole.offset, first.offset) + body.join('') + text.slice(last.offset + last.length, end);
}
function rewrite(text, node, before, after, gap) {
    if ((0,external_node_util_.isDeepStrictEqual)(before, after))
        return textAt(text, node);
    const children = node.children ?? [];
    const inner = separatorIn(text, node, children);
    if (children.length > 0 && Array.isArray(before) && Array.isArray(after)) {
        const parts = after.map((item, index) => {
            const child = children[index];
            if (!child)
                return { text: spell(item, inner) };
            return { text: rewrite(text, child, before[index], item, inner), was: index };
        });
        return refill(text, node, children, parts);
    }
    if (children.length === 0 || !(0,json/* isObject */.Gv)(before) || !(0,json/* isObject */.Gv)(after))
        return spell(after, gap);
    let colon = ':';
    const kept = children.flatMap((member, was) => {
        const [name, value] = member.children;
        colon = text.slice(name.offset + name.length, value.offset);
        if (!Object.hasOwn(after, name.value))
            return [];
        const own = rewrite(text, value, before[name.value], after[name.value], inner);
        return [{ text: textAt(text, name) + colon + own, was }];
    });
    const added = Object.entries(after)
        .filter(([key]) => !Object.hasOwn(before, key))
        .map(([key, value]) => ({ text: JSON.stringify(key) + colon + spell(value, inner) }));
    return refill(text, node, children, [...kept, ...added]);
}

;// CONCATENATED MODULE: ./src/curate/edit/layout.ts


/** The text of a JSON or JSON Lines file after an edit. A row that keeps its values keeps its bytes. */
function layOut(text, source, outcome) {
    const eol = text.includes('\r\n') ? '\r\n' : text.includes('\r') ? '\r' : '\n';
    return (source.format === 'jsonl' ? asLines : asList)(text, source, outcome, eol);
}
const rewritten = (text, row, values) => values === row.values ? text : rewriteJson(text, row.values, values);
/** The gap that makes `spell` write one line with the spacing of `sample`. */
const inlineLike = (sample) => (/^\s*\{\s*"[^"]*": /.test(sample) ? ' ' : '');
function asLines(text, { rows }, { kept, added }, eol) {
    const lines = text === '' ? [] : text.split(eol === '\r' ? /(?<=\r)/ : /(?<=\n)/);
    const gap = inlineLike(lines[(rows[0]?.line ?? 1) - 1] ?? '');
    for (const [index, row] of rows.entries()) {
        const values = kept[index];
        lines[row.line - 1] = values ? rewritten(lines[row.line - 1], row, values) : '';
    }
    const old = lines.join('');
    const unended = added.length > 0 && /[^\r\n]/.test(old.slice(-1));
    return old + (unended ? eol : '') + added.map((values) => spell(values, gap) + eol).join('');
}
function asList(text, { rows, listKey }, { kept, added }, eol) {
    const { list, items } = findList(text, listKey);
    const around = (inner) => text.slice(0, list.offset) + inner + text.slice(list.offset + list.length);
    const [first] = items;
    if (!first)
        return around(spell(added, eol + (listKey === undefined ? '' : '  ')));
    const parts = rows.flatMap((row, was) => {
        const values = kept[was];
        return values ? [{ text: rewritten(textAt(text, items[was]), row, values), was }] : [];
    });
    const sample = textAt(text, first);
    const [, inner] = /\n([ \t]*)/.exec(sample) ?? [];
    const outer = /\n([ \t]*)\}$/.exec(sample)?.[1] ?? '';
    const gap = inner === undefined ? inlineLike(sample) : eol + outer;
    for (const values of added)
        parts.push({ text: spell(values, gap, inner?.slice(outer.length) || undefined) });
    return around(refill(text, list, items, parts));
}
/** Where the list of rows is, and each row in it. */
function findList(text, listKey) {
    const list = { offset: 0, length: 0 };
    const items = [];
    const level = listKey === undefined ? 0 : 1;
    let depth = 0;
    let key;
    const begin = (offset) => {
        if (key === listKey && depth === level)
            list.offset = offset;
        if (key === listKey && depth === level + 1)
            items.push({ offset, length: 0 });
        depth++;
    };
    const end = (offset) => {
        depth--;
        const span = depth === level ? list : depth === level + 1 ? items.at(-1) : undefined;
        if (key === listKey && span)
            span.length = offset + 1 - span.offset;
    };
    const onObjectProperty = (name) => {
        if (depth === 1)
            key = name;
    };
    (0,main.visit)(text, { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end, onObjectProperty });
    return { list, items };
}

// EXTERNAL MODULE: ./src/curate/edit/open.ts
var edit_open = __webpack_require__(18723);
// EXTERNAL MODULE: ./src/curate/edit/spelling.ts
var edit_spelling = __webpack_require__(45933);
;// CONCATENATED MODULE: ./src/curate/edit/save.ts










/** Writes the edit whole or not at all, and only if the file then loads as exactly the scenarios that were meant. */
async function saveEdit(dataset, { changed = new Map(), removed, added = [] }, { dryRun = false } = {}) {
    if (changed.size + (removed?.size ?? 0) + added.length === 0)
        return;
    const { source, scenarios, settings } = dataset;
    const spelling = new edit_spelling/* Spelling */.Z(source.rows, settings.columns);
    const slots = [
        ...scenarios.flatMap((before, index) => {
            const { values } = source.rows[index];
            const meant = changed.get(before) ?? before;
            if (removed?.has(before))
                return [];
            return [{ index, meant, values: meant === before ? values : spelling.write(values, meant, before) }];
        }),
        ...added.map((meant) => ({ index: -1, meant, values: spelling.write({}, meant) })),
    ];
    (0,rows/* limitRows */.X3)(slots.length);
    (0,edit_open/* refuseErrors */.Sz)(repeatedIds(scenarios, changed, added, removed));
    await refuseNewFlaws(dataset, [...changed.keys()], [...changed.values(), ...added]);
    let misread = misreadIn(slots, dataset);
    if (misread.length > 0) {
        // One value can say several things, such as a chat that holds both the history and the input.
        for (const { slot } of misread) {
            if (changed.has(scenarios[slot.index]))
                slot.values = spelling.write(slot.values, slot.meant);
        }
        misread = misreadIn(slots, dataset);
    }
    (0,edit_open/* refuseErrors */.Sz)(misread.map(({ problem }) => problem));
    if (dryRun)
        return;
    const kept = [];
    for (const { index, values } of slots)
        if (index >= 0)
            kept[index] = values;
    await saveRows(dataset, kept, slots.slice(slots.length - added.length).map(({ values }) => values));
}
/** Writes rows that have been checked. */
async function saveRows(dataset, kept, added) {
    const { stored, source, settings } = dataset;
    const text = (stored?.startsWith('\ufeff') ? '\ufeff' : '') + layOut(dataset.text, source, { kept, added });
    (0,rows/* limitBytes */.Z7)(Buffer.byteLength(text));
    if ((await (0,edit_open/* storedText */.VS)(settings.dataset)) !== stored) {
        const remedy = 'Nothing was written. Run the command again.';
        throw new error/* InputError */.dz({ file: source.file, message: 'The file changed while Thrice was working on it.', remedy });
    }
    await (0,write_file/* writeAtomically */.v)(settings.dataset, text);
}
function misreadIn(slots, { source, settings }) {
    const rows = slots.map(({ values }, line) => ({ line, values }));
    const loaded = (0,scenarios/* toScenarios */.d)({ ...source, rows, problems: [] }, settings.columns, settings);
    const read = new Map(loaded.scenarios.map((scenario) => [scenario.line, scenario]));
    const faults = new Map((0,edit_open/* errorsIn */.R4)(loaded.problems).map((problem) => [problem.line, problem]));
    // A column that a dotted path points into is also a note, which changes with the key that is mapped to it.
    const holders = Object.values(settings.columns)
        .flat()
        .flatMap((name) => /^(.+?)[.[]/.exec(name)?.[1] ?? []);
    const gist = (scenario) => holders.length === 0
        ? scenario
        : {
            ...scenario,
            metadata: Object.fromEntries(Object.entries(scenario.metadata).filter(([name]) => !holders.includes(name))),
        };
    return slots.flatMap((slot, at) => {
        const { id, file, line } = slot.meant;
        // Rows with one input and no id are told apart by a suffix, which comes and goes with their twins.
        const asItWas = slot.values === source.rows[slot.index]?.values;
        const found = read.get(at);
        if (found && (0,external_node_util_.isDeepStrictEqual)(gist({ ...found, file, line, id: asItWas ? id : found.id }), gist(slot.meant)))
            return [];
        const fault = faults.get(at) ??
            faults.get(undefined) ?? {
            message: `${(0,cells/* quoted */.TL)(id)} cannot be written in the form that ${source.file} has.`,
            remedy: 'Nothing was changed. Edit the file itself.',
        };
        return [{ slot, problem: { ...fault, file, line } }];
    });
}
function repeatedIds(all, changed, added, removed) {
    const keepsId = (scenario) => (changed.get(scenario) ?? scenario).id === scenario.id;
    const ids = new Set(all.filter((scenario) => keepsId(scenario) && !removed?.has(scenario)).map(({ id }) => id));
    const renamed = [...changed].filter(([before]) => !keepsId(before)).map(([, after]) => after);
    return [...renamed, ...added].flatMap(({ id, file, line }) => {
        if (ids.size < ids.add(id).size)
            return [];
        return [{ file, line, message: `Another row has the id ${(0,cells/* quoted */.TL)(id)}.`, remedy: 'Give each row its own.' }];
    });
}
/** An edit may leave a row's faults in place, but may not add to them. */
async function refuseNewFlaws({ settings }, before, after) {
    const flawsIn = async (scenarios) => (0,edit_open/* errorsIn */.R4)((await (0,plan/* planScenarios */.R)(scenarios, settings)).problems);
    const flaws = await flawsIn(after);
    if (flaws.length === 0)
        return;
    const known = new Set((await flawsIn(before)).map(({ message }) => message));
    (0,edit_open/* refuseErrors */.Sz)(flaws.filter(({ message }) => !known.has(message)));
}


/***/ }),

/***/ 49779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ byIds),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   k6: () => (/* binding */ parseAssignments)
/* harmony export */ });
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89039);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _base_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18859);
/* harmony import */ var _dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63369);
/* harmony import */ var _dataset_rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8555);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95991);






/** The scenarios with these ids, in the file's order. Each id has to name exactly one. */
function byIds({ scenarios, source: { file } }, ids) {
    const wanted = new Set(ids);
    const found = scenarios.filter(({ id }) => wanted.has(id));
    const seen = new Set();
    const twice = found.find(({ id }) => seen.size === seen.add(id).size);
    if (twice) {
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({
            file,
            line: twice.line,
            message: `Two rows have the id ${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(twice.id)}.`,
            remedy: 'Give each its own.',
        });
    }
    const missing = ids.find((id) => !seen.has(id));
    if (missing === undefined)
        return found;
    const near = (0,_base_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(missing, scenarios.map(({ id }) => id));
    const remedy = near.length > 0 ? `The nearest ids are ${near.map(_dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL).join(', ')}.` : 'The dataset is empty.';
    throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ file, message: `No row has the id ${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(missing)}.`, remedy });
}
/** `KEY=VALUE` words, as keys and the text that was typed. */
function parseAssignments(words, scenarios) {
    return words.map((word) => {
        const at = word.indexOf('=');
        if (at < 1)
            (0,_dataset_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(`${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(word)} is not of the form \`KEY=VALUE\`.`, 'Put quotes around a value with spaces.');
        return [(0,_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .keyNamed */ .dS)(word.slice(0, at).trim(), scenarios), word.slice(at + 1)];
    });
}
/** The rows that `only` names and that meet every condition in `where`. There has to be one. */
function select(dataset, { only, where = [] }) {
    const ids = only?.split(',').map((id) => id.trim());
    const conditions = parseAssignments(where, dataset.scenarios);
    const chosen = (ids ? byIds(dataset, ids) : dataset.scenarios).filter((scenario) => conditions.every(([key, text]) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)((0,_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .readKey */ .YZ)(scenario, key) ?? '') === text));
    if (chosen.length > 0)
        return chosen;
    const [message, remedy] = where.length > 0
        ? [`No row has ${where.map(_dataset_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL).join(' and ')}.`, 'Check `--where`.']
        : ['The dataset has no rows.', 'Import or add some real ones first.'];
    throw new _base_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ file: dataset.source.file, message, remedy });
}


/***/ }),

/***/ 59627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ draftUnchecked)
/* harmony export */ });
/* harmony import */ var _score_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83240);

/** Those of the scenarios that have nothing to check. They can only be drafts. */
async function uncheckedAmong(scenarios, settings) {
    const planned = (await (0,_score_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .planScenarios */ .R)(scenarios, settings)).scenarios;
    return new Set(scenarios.filter((_, index) => !planned[index]?.evaluators?.length));
}
/** Makes a draft of each new scenario that has nothing to check, and says how many those were. */
async function draftUnchecked(scenarios, settings) {
    const unchecked = await uncheckedAmong(scenarios.filter(({ status }) => status === 'approved'), settings);
    for (const scenario of unchecked)
        scenario.status = 'draft';
    return unchecked.size;
}


/***/ }),

/***/ 29010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ findDuplicates),
/* harmony export */   s: () => (/* binding */ inputKey)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22497);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _dataset_cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63369);



/** Two scenarios cannot share an id. They may share an input, but then it counts twice. */
function findDuplicates(scenarios, inputs) {
    const byId = new Map();
    const byInput = new Map();
    const problems = [];
    for (const scenario of scenarios) {
        const { id, file, line } = scenario;
        const input = inputKey(scenario);
        const namesake = byId.get(id);
        const twin = byInput.get(input);
        if (namesake && inputKey(namesake) !== input) {
            problems.push({
                file,
                line,
                message: `The id ${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(id)} is also on line ${namesake.line}.`,
                remedy: 'Give each scenario its own.',
            });
        }
        else if (namesake) {
            const remedy = 'Remove one, or give each its own `id`.';
            problems.push({ file, line, message: `This row repeats the input and the id of line ${namesake.line}.`, remedy });
        }
        else if (twin) {
            const message = `${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(id)} has the same input as ${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(twin.id)} on line ${twin.line}.`;
            problems.push({ file, line, severity: inputs, message, remedy: 'Merge them, or change one.' });
        }
        if (!namesake)
            byId.set(id, scenario);
        if (!twin)
            byInput.set(input, scenario);
    }
    return problems;
}
function inputKey({ history, actor, turns }) {
    const inputs = turns.map(({ input }) => input);
    const [only] = inputs;
    if (typeof only === 'string' && inputs.length === 1 && !history && !actor)
        return only.trim();
    return (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .mapStrings */ .to)([history, actor, inputs], (text) => text.trim()));
}


/***/ })

};
