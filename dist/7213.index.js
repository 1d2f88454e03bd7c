export const id = 7213;
export const ids = [7213];
export const modules = {

/***/ 37213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ import_command)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/overrides.ts
var overrides = __webpack_require__(90423);
// EXTERNAL MODULE: ./src/config/settings.ts + 5 modules
var settings = __webpack_require__(40952);
// EXTERNAL MODULE: ./src/curate/edit/open.ts
var edit_open = __webpack_require__(18723);
// EXTERNAL MODULE: ./src/curate/edit/save.ts + 2 modules
var save = __webpack_require__(37258);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/dataset/cells.ts
var dataset_cells = __webpack_require__(63369);
// EXTERNAL MODULE: ./src/dataset/columns.ts
var dataset_columns = __webpack_require__(62987);
// EXTERNAL MODULE: ./src/dataset/rows.ts
var rows = __webpack_require__(8555);
// EXTERNAL MODULE: ./src/dataset/scenarios.ts
var dataset_scenarios = __webpack_require__(1979);
// EXTERNAL MODULE: ./src/curate/edit/keys.ts
var keys = __webpack_require__(95991);
// EXTERNAL MODULE: ./src/curate/edit/select.ts
var edit_select = __webpack_require__(49779);
// EXTERNAL MODULE: ./src/curate/edit/unchecked.ts
var unchecked = __webpack_require__(59627);
// EXTERNAL MODULE: ./src/curate/sample.ts
var curate_sample = __webpack_require__(24774);
// EXTERNAL MODULE: ./src/base/hash.ts
var hash = __webpack_require__(22497);
// EXTERNAL MODULE: ./src/score/evaluators.ts
var evaluators = __webpack_require__(32578);
// EXTERNAL MODULE: ./src/validate/duplicates.ts
var duplicates = __webpack_require__(29010);
// EXTERNAL MODULE: ./src/curate/anonymize/ids.ts
var anonymize_ids = __webpack_require__(90745);
;// CONCATENATED MODULE: ./src/curate/import/novelty.ts




const hasExpectation = (row) => Object.values(evaluators/* NEEDS */.Qo).some(([, isMet]) => isMet(row));
/** What a row asks and expects. */
function contentOf({ id, file, line, metadata, status, must_pass, quarantine, ...content }) {
    return (0,hash/* hashOf */.q)(content);
}
/** Sorts incoming rows by whether the dataset has them. */
function sortByNovelty(existing, incoming, isLog) {
    const byInput = new Map();
    for (const row of existing)
        byInput.set((0,duplicates/* inputKey */.s)(row), row);
    const contents = new Set(existing.map(contentOf));
    const ids = new Set(existing.map(({ id }) => id));
    const sorted = { fresh: [], completing: new Map(), repeated: [], clashing: [] };
    const completed = new Set();
    for (const row of incoming) {
        const twin = byInput.get((0,duplicates/* inputKey */.s)(row));
        // A row that has since been edited or anonymised is known by its id, where that came from its input or a log.
        const anonymous = ids.size > 0 ? (0,anonymize_ids/* anonymousId */.d)(row) : undefined;
        const named = ids.has(row.id) || ids.has(anonymous ?? '');
        const bringsNothing = twin ? !hasExpectation(row) : named && (isLog || anonymous !== undefined);
        if (contents.size === contents.add(contentOf(row)).size || bringsNothing)
            sorted.repeated.push(row);
        else if (twin && twin.status !== 'approved' && !hasExpectation(twin) && !completed.has(twin)) {
            sorted.completing.set(row, twin);
            completed.add(twin);
        }
        else
            (twin || named ? sorted.clashing : sorted.fresh).push(row);
    }
    return sorted;
}

;// CONCATENATED MODULE: ./src/curate/import/append.ts










/** Which of the incoming scenarios are new, as they are to be written. */
async function planAppend(dataset, incoming, options) {
    const { fresh, completing, repeated, clashing } = sortByNovelty(dataset.scenarios, incoming.scenarios, incoming.isLog);
    const groupOf = grouper(incoming.scenarios, options.across);
    const chosen = (0,curate_sample/* sampleEvenly */.m)(fresh, options.sample ?? fresh.length, ({ id }) => id, groupOf);
    const shares = new Map();
    for (const group of groupOf ? chosen.map(groupOf) : [])
        shares.set(group, (shares.get(group) ?? 0) + 1);
    const fixed = (0,edit_select/* parseAssignments */.k6)(options.set ?? [], dataset.scenarios).map(([key, text]) => [key, (0,keys/* typedValue */.iG)(text)]);
    const mapped = new Set([...incoming.mapping.keys()].map(keys/* metadataName */.FF));
    const finish = (scenario) => {
        const notes = Object.entries(scenario.metadata).filter(([name]) => !options.dropUnmapped || mapped.has(name));
        const kept = { ...scenario, metadata: Object.fromEntries(notes) };
        return fixed.length > 0 ? (0,keys/* withChanges */.AW)(kept, Object.fromEntries(fixed), dataset.settings) : kept;
    };
    const added = chosen.map(finish);
    // An earlier import that lacked a mapping kept that column as a note.
    const columns = new Set(incoming.mapping.values());
    const completed = new Map();
    for (const [row, draft] of completing) {
        const notes = Object.entries(draft.metadata).filter(([name]) => !columns.has(name));
        const { metadata, status, ...rest } = finish(row);
        // The source does not approve an input that a model wrote.
        const own = { id: draft.id, status: draft.status === 'ai-drafted' ? draft.status : status };
        completed.set(draft, { ...rest, ...own, metadata: { ...Object.fromEntries(notes), ...metadata } });
    }
    return { added, completed, repeated, clashing, shares, drafted: await (0,unchecked/* draftUnchecked */.Q)(added, dataset.settings) };
}
function grouper(scenarios, across) {
    if (across === undefined)
        return undefined;
    const notes = noteNames(scenarios);
    const note = notes.find((name) => (0,dataset_columns/* sameName */.q)(name, across) || (0,dataset_columns/* sameName */.q)(name, `source_${across}`));
    const key = note ? `metadata.${note}` : (0,keys/* keyNamed */.dS)(across, scenarios);
    if (!scenarios.some((scenario) => (0,keys/* readKey */.YZ)(scenario, key) !== undefined)) {
        (0,rows/* refuse */.TR)(`No row has ${(0,dataset_cells/* quoted */.TL)(across)}. ${(0,dataset_columns/* listColumns */.Ux)(notes)}`, `Map a nested one with \`--column metadata.${across}=PATH\`.`);
    }
    return (scenario) => (0,json/* asText */.e1)((0,keys/* readKey */.YZ)(scenario, key) ?? '(none)');
}
/** The keys of the scenarios' metadata. */
function noteNames(scenarios) {
    return (0,dataset_scenarios/* namesIn */.w)({ rows: scenarios.map(({ line, metadata }) => ({ line, values: metadata })) });
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/dataset/dialects/choose.ts + 3 modules
var choose = __webpack_require__(87920);
// EXTERNAL MODULE: ./src/dataset/fields.ts
var fields = __webpack_require__(37399);
// EXTERNAL MODULE: ./src/dataset/names.ts
var dataset_names = __webpack_require__(84092);
// EXTERNAL MODULE: ./src/curate/export/sheet.ts
var export_sheet = __webpack_require__(18278);
// EXTERNAL MODULE: ./src/dataset/messages.ts
var dataset_messages = __webpack_require__(38086);
;// CONCATENATED MODULE: ./src/curate/import/conversations.ts






const SESSION = /^(conversation|session|thread|chat|trace)(id)?$/;
const TEXT = /^(content|text|message|parts)$/;
const ORDER = /^(ts|time|timestamp|datetime|createdat|sentat|seq|sequence|position|turnindex)$/;
const NO_DEMAND = ['id', 'input', 'turns', 'history', 'status', 'trajectory', undefined];
/** The conversations, if `source` is a log: it holds an agent's replies, and nothing that says what is right. */
function readLog(source, columns) {
    const names = (0,dataset_scenarios/* namesIn */.w)(source);
    const mappings = (0,dataset_columns/* mappingsOf */.Jj)(columns);
    const demands = (name) => (0,dataset_names/* isDemand */.WF)(name) || (!(0,dataset_names/* isWeak */.FI)(name) && !NO_DEMAND.includes((0,dataset_names/* fieldNamed */.wx)(name)));
    const notes = mappings.flatMap((mapping) => (mapping.field ? [] : mapping.names));
    if (names.some((name) => demands(name) && !notes.includes(name)) ||
        mappings.some(({ field }) => !NO_DEMAND.includes(field)))
        return undefined;
    const mapped = (...fields) => mappings.find(({ field }) => fields.includes(field ?? ''))?.names[0];
    const session = names.find((name) => SESSION.test((0,dataset_names/* bare */.$B)(name)));
    const role = names.find((name) => (0,dataset_names/* bare */.$B)(name) === 'role');
    const text = names.find((name) => TEXT.test((0,dataset_names/* bare */.$B)(name)));
    if (role && text && source.rows.some(({ values }) => (0,dataset_messages/* roleOf */.kp)({ role: values[role] ?? '' }) === 'assistant')) {
        const id = mapped('id') ?? session;
        return { messages: text, id, rows: joinMessages(inOrder(source.rows, names), role, text, id) };
    }
    const chosen = mapped('input', 'turns');
    const answered = (name) => source.rows.some(({ values }) => messagesAt(values, name).some((message) => (0,dataset_messages/* roleOf */.kp)(message) === 'assistant'));
    const messages = (chosen ? [chosen] : names.filter((name) => (0,dataset_names/* fieldNamed */.wx)(name) !== 'history')).find(answered);
    if (!messages)
        return undefined;
    const rows = source.rows.map(({ line, values }) => {
        const { [(0,dataset_columns/* locate */.x5)(values, messages)?.[0] ?? messages]: _, ...rest } = values;
        return { line, values: { ...rest, turns: messagesAt(values, messages).flatMap(userText) } };
    });
    return { messages, id: mapped('id') ?? names.find((name) => (0,dataset_names/* fieldNamed */.wx)(name) === 'id') ?? session, rows };
}
function messagesAt(values, name) {
    const path = (0,dataset_columns/* locate */.x5)(values, name);
    const list = (0,dataset_cells/* unpacked */.KZ)((path && (0,dataset_columns/* valueAt */.fK)(values, path)) ?? null);
    return Array.isArray(list) ? list : [];
}
/** By time or by number, where every row has one: logs are often exported newest first. */
function inOrder(rows, names) {
    const column = names.find((name) => ORDER.test((0,dataset_names/* bare */.$B)(name))) ?? '';
    const timed = rows.map((row) => {
        const text = (0,json/* asText */.e1)(row.values[column] ?? '');
        return { row, at: /^\d{4}-\d\d-/.test(text) ? Date.parse(text) : Number(text || Number.NaN) };
    });
    return timed.some(({ at }) => Number.isNaN(at)) ? rows : timed.sort((a, b) => a.at - b.at).map(({ row }) => row);
}
/** A log with one message a row. A conversation's other columns are those of its first row. */
function joinMessages(rows, role, text, session) {
    const joined = new Map();
    for (const { line, values } of rows) {
        const { [role]: speaker = null, [text]: content = null, ...rest } = values;
        const key = (0,json/* asText */.e1)(values[session ?? ''] ?? '');
        const conversation = joined.get(key) ?? { line, values: { ...rest, turns: [] } };
        conversation.values.turns.push(...userText({ role: speaker, content }));
        joined.set(key, conversation);
    }
    return [...joined.values()].sort((a, b) => a.line - b.line);
}
/** Some APIs send tools' results and pictures as the user's messages. Only what the user typed is a turn. */
function userText(message) {
    if (!(0,json/* isObject */.Gv)(message) || (0,dataset_messages/* roleOf */.kp)(message) !== 'user')
        return [];
    const parts = [message.content ?? message.parts ?? message.text ?? null].flat();
    const texts = parts.map((part) => ((0,json/* isObject */.Gv)(part) ? part.text : part)).filter((part) => !(0,dataset_cells/* isBlank */.z3)(part));
    return texts.length > 0 ? [texts.map(json/* asText */.e1).join('\n')] : [];
}

;// CONCATENATED MODULE: ./src/curate/import/source.ts












/** The scenarios in a file of any format. Any error in it is thrown. */
function readIncoming(source, columns, defaults) {
    (0,edit_open/* refuseErrors */.Sz)(source.problems);
    const log = readLog(source, columns);
    const incoming = log ? fromLog(log, source, columns) : fromRows(source, columns, defaults);
    for (const { key, names } of (0,dataset_columns/* mappingsOf */.Jj)(columns))
        if (key)
            incoming.mapping.set(`metadata.${key}`, names.join(', '));
    const nameOf = noteNamer();
    for (const scenario of incoming.scenarios) {
        const notes = Object.entries(scenario.metadata).filter(([name]) => name !== export_sheet/* VERSION_COLUMN */.sM);
        scenario.metadata = Object.fromEntries(notes.map(([name, value]) => [nameOf(name), value]));
    }
    return incoming;
}
function fromRows(source, columns, defaults) {
    const { scenarios, rows, problems } = (0,dataset_scenarios/* toScenarios */.d)(source, columns, defaults);
    (0,edit_open/* refuseErrors */.Sz)(problems);
    const names = (0,dataset_scenarios/* namesIn */.w)({ rows });
    const [map, translate] = [(0,fields/* fieldMapper */.w)(columns, (0,dataset_scenarios/* namesIn */.w)(source)), (0,choose/* dialectOf */.E)(names, columns)];
    const mapping = new Map();
    for (const { values } of rows) {
        const { fields, sources } = map(translate(values, () => { }), values);
        for (const [field, path] of Object.entries(sources)) {
            if (mapping.has(field) || (0,external_node_util_.isDeepStrictEqual)(fields[field], []))
                continue;
            mapping.set(field, names.includes(path[0] ?? '') ? path.join('.') : "the format's own keys");
        }
    }
    for (const { field, names: given } of (0,dataset_columns/* mappingsOf */.Jj)(columns))
        if (field)
            mapping.set(field, given.join(', '));
    return { scenarios, mapping, isLog: false, warnings: problems };
}
/** A log's other columns are notes, whatever they are called: its `status` is not a scenario's. */
function fromLog(log, { file, problems }, columns) {
    const named = (0,dataset_columns/* mappingsOf */.Jj)(columns).filter(({ key }) => key);
    const warnings = [...problems];
    const scenarios = log.rows.flatMap(({ line, values }) => {
        const { turns, ...rest } = values;
        if (!Array.isArray(turns) || turns.length === 0) {
            warnings.push({
                file,
                line,
                severity: 'warning',
                message: 'Skipped: this conversation has no text from the role `user`, `human` or `customer`.',
            });
            return [];
        }
        const id = log.id === undefined ? undefined : (0,dataset_columns/* mappedValue */.FR)(rest, { names: [log.id] });
        const changes = {
            turns,
            status: 'draft',
            id,
            'metadata.source': id === undefined ? undefined : (0,json/* asText */.e1)(id),
        };
        const used = [log.id ?? '', ...named.flatMap(({ names }) => names)].map((name) => (0,dataset_columns/* locate */.x5)(rest, name)?.join('.'));
        for (const [name, value] of Object.entries(spreadNotes(rest))) {
            if (!(0,dataset_cells/* isBlank */.z3)(value) && !used.includes(name))
                changes[`metadata.${(0,dataset_names/* traceKeyNamed */.Op)(name) ?? name.trim()}`] = value;
        }
        for (const mapping of named)
            changes[`metadata.${mapping.key}`] = (0,dataset_columns/* mappedValue */.FR)(rest, mapping);
        return [(0,keys/* withChanges */.AW)({ file, line }, changes, {})];
    });
    const mapping = new Map([['turns', `${log.messages} (the user's messages)`]]);
    if (log.id)
        mapping.set('id', log.id).set('metadata.source', log.id);
    return { scenarios, mapping, isLog: true, warnings };
}
function spreadNotes({ metadata, ...rest }) {
    const inner = (0,dataset_cells/* unpacked */.KZ)(metadata ?? null);
    return (0,json/* isObject */.Gv)(inner) ? { ...rest, ...inner } : { ...rest, metadata: inner };
}
/** A note gets another name where a dataset would read it as a key of the scenario, such as a ticket's `status`. */
function noteNamer() {
    const map = (0,fields/* fieldMapper */.w)({});
    return (name) => (Object.hasOwn(map({ metadata: { [name]: 1 } }).metadata, name) ? name : `source_${name}`);
}

// EXTERNAL MODULE: ./src/base/error.ts
var error = __webpack_require__(89039);
;// CONCATENATED MODULE: ./src/curate/import/update.ts







/** The edits in an exported sheet. Only a cell that differs is applied, so the others lose nothing on the way. */
function planUpdate(dataset, sheet) {
    const { file, header = [] } = sheet;
    (0,edit_open/* refuseErrors */.Sz)(sheet.problems);
    const columns = header
        .filter((name) => name !== export_sheet/* VERSION_COLUMN */.sM)
        .map((name) => [name, (0,keys/* keyNamed */.dS)(name, dataset.scenarios)]);
    const [idColumn] = columns.find(([, key]) => key === 'id') ?? [];
    if (idColumn === undefined) {
        const remedy = 'Start from the CSV that `thrice export` writes.';
        throw new error/* InputError */.dz({ file, message: '`--update` takes a table with an `id` column.', remedy });
    }
    const current = dataset.scenarios.map((scenario) => {
        const cells = (0,export_sheet/* cellsOf */.nc)(scenario);
        return { scenario, cells, version: (0,export_sheet/* versionOf */.E4)(cells) };
    });
    const byId = new Map(current.map((entry) => [entry.scenario.id, entry]));
    const cell = ({ values }, name) => (0,json/* asText */.e1)(values[name] ?? '');
    const matched = sheet.rows.filter((row) => byId.has(cell(row, idColumn)));
    const claimed = new Set(matched.map((row) => cell(row, idColumn)));
    // A row whose id was edited is known by its version. A copy of a row has that too, and is new.
    const byVersion = new Map(current.filter(({ scenario }) => !claimed.has(scenario.id)).map((entry) => [entry.version, entry]));
    const versions = new Set(matched.map((row) => cell(row, export_sheet/* VERSION_COLUMN */.sM)));
    const plan = { changed: new Map(), fresh: [], absent: [], warnings: [...sheet.problems] };
    const seen = new Set();
    const problems = [];
    for (const row of sheet.rows) {
        const [id, version] = [cell(row, idColumn), cell(row, export_sheet/* VERSION_COLUMN */.sM)];
        const at = { file, line: row.line };
        const warn = (message) => plan.warnings.push({ ...at, severity: 'warning', message });
        const entry = byId.get(id) ?? byVersion.get(version);
        if (!entry) {
            if (!version || versions.has(version))
                plan.fresh.push(row);
            else
                warn(`Skipped ${(0,dataset_cells/* quoted */.TL)(id)}, which the dataset no longer has. To add it, empty its \`${export_sheet/* VERSION_COLUMN */.sM}\`.`);
            continue;
        }
        const { scenario, cells } = entry;
        if (seen.size === seen.add(scenario).size) {
            problems.push({
                ...at,
                message: `${(0,dataset_cells/* quoted */.TL)(scenario.id)} is in the sheet twice.`,
                remedy: `Give a new row its own id, and empty its \`${export_sheet/* VERSION_COLUMN */.sM}\`.`,
            });
            continue;
        }
        const edits = editsIn(new Map(columns.map(([name, key]) => [key, cell(row, name)])), cells, warn);
        if (edits.size === 0 || (0,export_sheet/* versionOf */.E4)(new Map([...cells, ...edits])) === version)
            continue;
        if (version && version !== entry.version) {
            const remedy = `Export again, or empty the row's \`${export_sheet/* VERSION_COLUMN */.sM}\` to let the sheet win.`;
            problems.push({ ...at, message: `${(0,dataset_cells/* quoted */.TL)(id)} has changed in both the sheet and the dataset.`, remedy });
            continue;
        }
        // In a sheet the two are cells of their own, so a new `expected` leaves the other right answers in place.
        if (edits.has('expected') && !edits.has('expected_any') && cells.has('expected_any'))
            edits.set('expected_any', cells.get('expected_any') ?? '');
        const changes = Object.fromEntries([...edits].map(([key, text]) => [key, (0,keys/* typedValue */.iG)(text, (0,keys/* readKey */.YZ)(scenario, key))]));
        (0,rows/* attempt */.CD)(() => plan.changed.set(scenario, (0,keys/* withChanges */.AW)({ ...scenario, ...at }, changes, dataset.settings)), (problem) => problems.push(problem));
    }
    (0,edit_open/* refuseErrors */.Sz)(problems);
    return { ...plan, absent: dataset.scenarios.filter((scenario) => !seen.has(scenario)) };
}
function editsIn(sheet, exported, warn) {
    const edits = new Map();
    for (const [key, text] of sheet) {
        const old = exported.get(key) ?? '';
        if (text === old || (/^(true|false)$/i.test(old) && (0,dataset_cells/* toBoolean */.G4)(text) === (0,dataset_cells/* toBoolean */.G4)(old)))
            continue;
        // An empty status means approved, which has to be somebody's decision.
        if (key === 'status' && text === '')
            continue;
        if (isReformatted(old, text))
            warn(`Kept ${(0,dataset_cells/* quoted */.TL)(old)} in \`${key}\`: ${(0,dataset_cells/* quoted */.TL)(text)} looks like the spreadsheet's doing.`);
        else
            edits.set(key, text);
    }
    return edits;
}
/** Whether `text` is what a spreadsheet makes of `old` unasked: `007` as `7`, or a date in the local form. */
function isReformatted(old, text) {
    if (/^#(NAME\?|VALUE!|REF!|N\/A|ERROR!)$/.test(text))
        return true;
    const numbersIn = (date) => (date.match(/\d+/g) ?? [])
        .map((part) => Number(part) % 100)
        .sort()
        .join();
    if (/^\d{4}-\d\d-\d\d$/.test(old))
        return /^\d+([./])\d+\1\d+$/.test(text) && numbersIn(old) === numbersIn(text);
    const [before, after] = [old, text].map((number) => Number(number.replace(/^(-?\d+),(\d+)(?=E|$)/, '$1.$2') || Number.NaN));
    return /E\+\d+$/.test(text) ? Math.abs(after / before - 1) < 0.01 : before === after;
}

// EXTERNAL MODULE: ./src/dataset/read.ts + 2 modules
var read = __webpack_require__(77574);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/flags.ts
var flags = __webpack_require__(95377);
// EXTERNAL MODULE: ./src/cli/commands/data/dataset.ts
var data_dataset = __webpack_require__(95226);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/cli/commands/data/import-text.ts




const listed = (items) => `${items.slice(0, 30).join(', ')}${items.length > 30 ? ', …' : ''}`;
const when = (rows, line) => (rows > 0 ? [line] : []);
function mappingLines({ scenarios, mapping, isLog }, dropUnmapped = false) {
    const line = (key, from) => `  ${key.padEnd(20)} ← ${from}`;
    const mapped = new Set([...mapping.keys()].map(keys/* metadataName */.FF));
    const others = noteNames(scenarios).filter((name) => !mapped.has(name));
    return [
        `Read ${(0,base_text/* count */.U9)(scenarios.length, isLog ? 'conversation' : 'row')}.`,
        ...[...mapping].map(([key, column]) => line((0,keys/* shownKey */.dM)(key), column)),
        ...when(others.length, line(dropUnmapped ? '(left out)' : 'metadata', listed(others))),
    ];
}
function updateLines({ changed, absent }, file) {
    return [
        `Changed ${changed.size > 0 ? (0,data_dataset/* namedRows */.L6)([...changed.keys()]) : 'no rows'} in ${file}.`,
        ...when(absent.length, `Kept ${(0,data_dataset/* namedRows */.L6)(absent)} that the sheet lacks. \`thrice data remove\` removes rows.`),
    ];
}
function appendLines(appending, isLog, file) {
    const { added, completed, repeated, clashing, drafted, shares } = appending;
    const groups = [...shares].sort(([, a], [, b]) => b - a).map(([group, rows]) => `${group}: ${rows}`);
    const clash = `Skipped ${(0,data_dataset/* namedRows */.L6)(clashing)} with the id or the input of a different row in the dataset. ` +
        'Edits need `--update`. To let new rows have new ids, add `--column metadata=ID_COLUMN`.';
    const unchecked = `${(0,base_text/* count */.U9)(drafted, 'row has nothing to check, and is a draft', 'rows have nothing to check, and are drafts')}. ` +
        'If a column holds the right answers, import again with `--column expected=NAME`.';
    const logged = "They are drafts, without the agent's replies. Run `thrice data anonymize` before you commit them.";
    return [
        `Added ${(0,base_text/* count */.U9)(added.length, 'row')} to ${file}.`,
        ...when(groups.length, `  ${listed(groups)}`),
        ...when(isLog ? added.length : 0, logged),
        ...when(drafted, unchecked),
        ...when(completed.size, `Filled in the expectations of ${(0,data_dataset/* namedRows */.L6)([...completed.keys()], 'draft')}.`),
        ...when(repeated.length, `Skipped ${(0,base_text/* count */.U9)(repeated.length, 'row that is', 'rows that are')} there already.`),
        ...when(clashing.length, clash),
    ];
}

;// CONCATENATED MODULE: ./src/cli/commands/import.ts















const importFlags = {
    into: { value: 'DATASET', help: 'The JSON or JSON Lines dataset to add to. It is made if need be.' },
    column: {
        ...flags/* settingFlags */.KB.column,
        help: "Maps a scenario's key, or `metadata.NAME`, to one of the source's columns.",
    },
    sheet: flags/* settingFlags */.KB.sheet,
    set: { value: 'KEY=VALUE', repeatable: true, help: 'A value for every new row.' },
    'drop-unmapped': { help: 'Leave out the columns that are not mapped. By default they are kept as metadata.' },
    sample: { value: 'N', help: 'Take only N of the new rows.' },
    across: { value: 'COLUMN', help: 'Give each value of this column an equal share of the sample.' },
    update: { help: 'Apply the edits in a sheet that `thrice export` wrote, by id.' },
    'dry-run': { help: 'Show the mapping and the counts, and write nothing.' },
    ...data_dataset/* configFlag */.L5,
};
const import_command = (0,command/* defineCommand */.N)({
    usage: 'SOURCE --into DATASET',
    example: [
        'thrice import faq.xlsx --into golden/support.jsonl --column expected=Answer --set source=faq',
        'thrice import logs.jsonl --into golden/support.jsonl --sample 100 --across tenant',
        'thrice import support.csv --into golden/support.jsonl --update',
    ].join('\n'),
    arity: [1, 1],
    flags: importFlags,
    async run([path = ''], flags, shell) {
        if (!flags.into)
            (0,rows/* refuse */.TR)('No dataset to add to is named.', 'Add `--into DATASET`.');
        const sample = (0,curate_sample/* positiveCount */.b)(flags.sample, '--sample');
        if (flags.across && !sample)
            (0,rows/* refuse */.TR)('`--across` spreads a sample.', 'Add `--sample N`.');
        if (flags.update && flags.column)
            (0,rows/* refuse */.TR)('`--update` takes no `--column`.', 'Keep the names that the export has.');
        const settings = await (0,data_dataset/* settingsOf */.f5)(flags.into, { config: flags.config }, shell, { create: !flags.update });
        const dataset = await (0,edit_open/* openDataset */.Jp)(settings, shell);
        const { file } = dataset.source;
        const reading = await readingOf(path, flags, shell);
        const source = await (0,read/* readRows */.a)(path, reading, shell);
        const update = flags.update ? planUpdate(dataset, source) : undefined;
        const rest = update ? { ...source, rows: update.fresh, problems: [] } : source;
        const incoming = update?.fresh.length === 0 ? undefined : readIncoming(rest, reading.columns, dataset.settings);
        const options = { set: flags.set, dropUnmapped: flags['drop-unmapped'], sample, across: flags.across };
        const appending = incoming && (await planAppend(dataset, incoming, options));
        if (incoming && !update)
            (0,data_dataset/* say */.cv)(shell, ...mappingLines(incoming, options.dropUnmapped));
        (0,data_dataset/* showProblems */.k1)(shell, [...(update?.warnings ?? []), ...(incoming?.warnings ?? [])]);
        const changed = new Map([...(appending?.completed ?? []), ...(update?.changed ?? [])]);
        await (0,save/* saveEdit */.Q)(dataset, { changed, added: appending?.added }, { dryRun: flags['dry-run'] });
        if (update)
            (0,data_dataset/* say */.cv)(shell, ...updateLines(update, file));
        if (appending)
            (0,data_dataset/* say */.cv)(shell, ...appendLines(appending, incoming.isLog, file));
        if (flags['dry-run'])
            (0,data_dataset/* say */.cv)(shell, 'That was a dry run: nothing was written.');
        return 0;
    },
});
/** The config's `columns` and `sheet` describe its own datasets, so they apply to a source only if it is one. */
async function readingOf(path, { config, column, sheet }, shell) {
    // The config may name the dataset that this import is about to make, and cannot be loaded until then.
    const { suites = [] } = (await (0,flags/* configFrom */.DU)([], { config, column, sheet }, shell, { lenient: true }).catch(() => undefined)) ?? {};
    const own = suites.find(({ dataset }) => dataset === (0,external_node_path_.resolve)(shell.cwd, path));
    return own ?? settings/* settingsSchema */.dP.parse((0,overrides/* overriddenSettings */.U)({ columns: column, sheet }));
}


/***/ }),

/***/ 90745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ anonymousId)
/* harmony export */ });
/* harmony import */ var _dataset_ids_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16546);

const HASH_LENGTH = 12;
/** An id that was made from the input starts with its first words. This is the id without them; undefined for any other. */
function anonymousId(scenario) {
    if (!/[\da-f]{12}/.test(scenario.id))
        return undefined;
    const made = { ...scenario };
    (0,_dataset_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .giveIds */ .i)([made]);
    return scenario.id.startsWith(made.id) ? scenario.id.slice(made.id.length - HASH_LENGTH) : undefined;
}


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

/***/ 18278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ asSheet),
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   nc: () => (/* binding */ cellsOf),
/* harmony export */   sM: () => (/* binding */ VERSION_COLUMN)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22497);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _dataset_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84092);
/* harmony import */ var _report_spreadsheet_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25216);
/* harmony import */ var _edit_spelling_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45933);





/** The column that tells an import what each row said when it was exported. */
const VERSION_COLUMN = '_version';
/** A scenario's cells, as a table gives them back: trimmed, and with one kind of line break. */
function cellsOf(scenario) {
    const row = { ...(0,_edit_spelling_js__WEBPACK_IMPORTED_MODULE_4__/* .flat */ .C)(scenario), must_pass: scenario.must_pass, status: scenario.status };
    return new Map(Object.entries(row).map(([key, value]) => [key, (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)(value).replace(/\r\n?/g, '\n').trim()]));
}
/** Starts with a letter, so that no spreadsheet takes it for a number. */
const versionOf = (cells) => `v${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)(Object.fromEntries([...cells].filter(([, cell]) => cell !== ''))).slice(0, 12)}`;
function asSheet(scenarios) {
    const rows = scenarios.map(cellsOf);
    const used = new Set(['expected']);
    for (const cells of rows)
        for (const key of cells.keys())
            used.add(key);
    const header = [...new Set([..._dataset_names_js__WEBPACK_IMPORTED_MODULE_2__/* .FIELDS */ .cJ.filter((field) => used.has(field)), ...used])];
    const body = rows.map((cells) => [...header.map((key) => cells.get(key)), versionOf(cells)]);
    return (0,_report_spreadsheet_js__WEBPACK_IMPORTED_MODULE_3__/* .csvText */ .k)([[...header, VERSION_COLUMN], ...body]);
}


/***/ }),

/***/ 24774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ positiveCount),
/* harmony export */   m: () => (/* binding */ sampleEvenly)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22497);
/* harmony import */ var _dataset_rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8555);


/**
 * Up to `size` items, in their own order, with equal shares for the groups: a small group gives all it has. Within a
 * group the choice follows a hash of `keyOf`, so it is the same every time and does not favour the start of a log.
 */
function sampleEvenly(items, size, keyOf, groupOf = (_) => '') {
    if (items.length <= size)
        return items;
    const seen = new Map();
    const ranked = items
        .map((item) => ({ item, hash: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)(keyOf(item)) }))
        .sort((a, b) => (a.hash < b.hash ? -1 : Number(a.hash > b.hash)))
        .map(({ item }) => {
        const rank = seen.get(groupOf(item)) ?? 0;
        seen.set(groupOf(item), rank + 1);
        return { item, rank };
    })
        .sort((a, b) => a.rank - b.rank);
    const chosen = new Set(ranked.slice(0, size).map(({ item }) => item));
    return items.filter((item) => chosen.has(item));
}
/** The number that a flag gives, if it is given. */
function positiveCount(text, flag) {
    if (text === undefined)
        return undefined;
    return /^[1-9]\d*$/.test(text)
        ? Number(text)
        : (0,_dataset_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(`\`${flag}\` takes a whole number above 0.`, `Write \`${flag} 20\`.`);
}


/***/ }),

/***/ 606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ guard),
/* harmony export */   z: () => (/* binding */ unguard)
/* harmony export */ });
/** Apostrophes in front are looked past, so that text which only looks guarded is guarded too, and comes back whole. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NUMBER = /^'*-\d+(\.\d+)?$/;
const isRisky = (text) => FORMULA.test(text) && !NUMBER.test(text);
/** Keeps a spreadsheet from running `text` as a formula. */
const guard = (text) => (isRisky(text) ? `'${text}` : text);
/** The exact inverse of `guard`. */
const unguard = (cell) => (cell.startsWith("'") && isRisky(cell) ? cell.slice(1) : cell);


/***/ }),

/***/ 25216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ csvRows),
/* harmony export */   k: () => (/* binding */ csvText)
/* harmony export */ });
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28728);
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(papaparse__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _dataset_formula_guard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(606);


/** Guarded rows, each ended by CRLF. */
function csvRows(rows) {
    const guarded = rows.map((row) => row.map((cell) => (0,_dataset_formula_guard_js__WEBPACK_IMPORTED_MODULE_1__/* .guard */ .a)(String(cell ?? ''))));
    // Some locales split on semicolons or tabs, which would start a new, unguarded cell.
    return rows.length > 0 ? `${papaparse__WEBPACK_IMPORTED_MODULE_0___default().unparse(guarded, { quotes: (cell) => /[;\t]/.test(cell) })}\r\n` : '';
}
/** A whole file. Without the byte-order mark, Excel does not read it as UTF-8. */
const csvText = (rows) => `\ufeff${csvRows(rows)}`;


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
