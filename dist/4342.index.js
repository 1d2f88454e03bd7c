export const id = 4342;
export const ids = [4342];
export const modules = {

/***/ 54342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ anonymize_command)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/dataset/scenarios.ts
var dataset_scenarios = __webpack_require__(1979);
// EXTERNAL MODULE: ./src/validate/duplicates.ts
var duplicates = __webpack_require__(29010);
// EXTERNAL MODULE: ./src/curate/edit/open.ts
var edit_open = __webpack_require__(18723);
// EXTERNAL MODULE: ./src/curate/edit/save.ts + 2 modules
var save = __webpack_require__(37258);
// EXTERNAL MODULE: ./src/curate/anonymize/ids.ts
var ids = __webpack_require__(90745);
;// CONCATENATED MODULE: ./src/curate/anonymize/patterns.ts

/** A dataset's regex checks spell a dot with a backslash. */
const DOT = '\\\\?\\.';
const LABEL = '[\\p{L}\\p{N}][\\p{L}\\p{N}-]{0,62}';
const OCTET = '(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)';
const HEX = '[\\da-f]{1,4}';
/** Endings that are seldom a file's extension or a property's name, so not `.py`, `.md`, `.sh` or `.id`. */
const ENDINGS = 'com|net|org|edu|gov|mil|io|ai|co|dev|app|cloud|biz|tech|xyz|internal|local|corp|lan|intranet|' +
    'eu|uk|de|fr|es|nl|se|dk|fi|ch|ie|cz|ru|ua|us|ca|mx|br|au|nz|jp|kr|cn|tw|hk|sg|za';
const NOT_IN_NUMBER = '(?<![A-Za-z\\d_]|\\d[.,:/-]|[A-Za-z]-|#)';
const NUMBER_ENDS = '(?!\\d|[.,:/-]\\d)';
/** Every repeat is bounded or cannot start again inside itself, so time is linear in the text. Earlier ones win. */
const PATTERNS = [
    ['key', '-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\\w\\s+/=:,\\\\]*(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?'],
    ['key', '(?<![\\w-])eyJ[\\w-]{8,}\\.[\\w-]{8,}\\.[\\w-]*'],
    ['key', '(?<![\\w-])(?:[spr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|npm_|AIza)(?=[\\w-]*\\d)[\\w-]{16,}'],
    ['key', '\\b(?:AKIA|ASIA)[A-Z\\d]{16}\\b'],
    ['key', '(?=[\\w.~+/-]{16})(?<=\\bbearer )[\\w.~+/-]*[\\w~+/-]=*'],
    ['key', '(?<=://[^\\s:/@]{0,64}:)[^\\s/@]{1,256}(?=@)'],
    [
        'key',
        '(?=[\\w.~+/!@#$%^*-]{8})(?<=(?:key|token|secret|password|passwd|pwd)["\']?(?: ?[:=] ?| is )["\']?)' +
            '(?=[\\w.~+/!@#$%^*-]{0,256}\\d)[\\w.~+/!@#$%^*-]*[\\w~+/!@#$%^*-]=*',
    ],
    [
        'email',
        `(?<![\\p{sc=Latin}\\d_.%+-])(?:[\\p{sc=Latin}\\d_.%+-]|\\\\[.+-]){1,64}(?:@|%40)(?:${LABEL}${DOT}){1,8}[a-z]{2,24}`,
    ],
    ['address', `${NOT_IN_NUMBER}(?<!version )(?:${OCTET}${DOT}){3}${OCTET}(?!\\d|\\.\\d)`],
    ['address', `(?<![\\w:])(?:(?:${HEX}:){7}${HEX}|(?:${HEX}:){2,6}(?::${HEX}){1,5})(?![\\w:])`],
    ['host', `(?<=://(?:[^\\s/@]{1,320}@)?)(?:${LABEL}${DOT}){1,8}[a-z]{2,24}(?![a-z\\d@-])`],
    ['host', `(?<![a-z\\d_-]|[a-z\\d]\\.)(?:[a-z\\d][a-z\\d-]{0,62}${DOT}){1,8}(?:${ENDINGS})(?![\\w(-]|${DOT}[a-z])`],
    ['phone', `(?<![\\w+])\\+[1-9](?:[ .()-]{0,2}\\d){7,14}${NUMBER_ENDS}`],
    [
        'phone',
        `${NOT_IN_NUMBER}(?:1[ .-])?(?:\\(\\d{3}\\) ?\\d{3}[ .-]|\\d{3}[.-]\\d{3}[.-]|\\d{3} \\d{3} )\\d{4}${NUMBER_ENDS}`,
    ],
    [
        'phone',
        `${NOT_IN_NUMBER}(?:0[1-9]\\d{0,3}[ -]\\d{3,4}[ -]\\d{3,4}|0\\d{4} \\d{6}|0\\d(?:[ .]\\d\\d){4})${NUMBER_ENDS}`,
    ],
];
/** Names reserved for examples, which the placeholders use too, the machine itself, and software. */
const HARMLESS = /(?:^|[@.])example(?:\.(?:com|org|net))?$|^(?:127\.|0\.0\.0\.0$|198\.1[89]\.|555-0\d\d-)|^KEY_\d+$|^(?:asp|ado|vb)\.net$|^socket\.io$/i;
const longestFirst = (a, b) => b.length - a.length;
/** Gives a function that passes each personal value in a text through `replace`. `keys` are found wherever they stand. */
function finder(names, replace, keys = []) {
    const patterns = [...PATTERNS];
    if (keys.length > 0)
        patterns.unshift(['key', keys.toSorted(longestFirst).map(base_text/* literal */.eu).join('|')]);
    if (names.length > 0)
        patterns.push(['name', namePattern(names)]);
    const any = new RegExp(patterns.map(([, source]) => `(${source})`).join('|'), 'giu');
    return (text) => text.replace(any, (found, ...groups) => {
        const [kind] = patterns[groups.findIndex((group) => group !== undefined)];
        return kind !== 'name' && HARMLESS.test(found.replaceAll('\\', '')) ? found : replace(kind, found);
    });
}
/** Whole words, longest first. Korean, Chinese and Japanese join a name to the next word, so theirs need no edge. */
function namePattern(names) {
    const letter = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}]';
    const spellings = new Set(names.flatMap((name) => [name.normalize('NFC'), name.normalize('NFD')]));
    const sources = [...spellings].sort(longestFirst).map((name) => (0,base_text/* literal */.eu)(name).replace(/\s+/g, '[\\s_-]+'));
    const edge = `(?:(?<!${letter})|(?!${letter}))`;
    return `${edge}(?:${sources.join('|')})${edge}(?!(?<=NAME)_\\d)`;
}

;// CONCATENATED MODULE: ./src/curate/anonymize/keys.ts


const keys_LABEL = /(api_?key|access_?key|private_?key|token|secret|password|passwd|pwd)$/i;
/** A shorter value is too likely to be an everyday word or number elsewhere. */
const SHORTEST = 8;
/** The keys and passwords that a label gives away somewhere, in text or as a JSON key, so that all their copies go. */
function keysIn(rows) {
    const keys = new Set();
    const find = finder([], (kind, found) => {
        if (kind === 'key')
            keys.add(found);
        return found;
    });
    const visit = (value, label) => {
        if (typeof value === 'string') {
            if (keys_LABEL.test(label) && /^\S+$/.test(value))
                keys.add(value);
            find(value);
        }
        else if (Array.isArray(value))
            for (const item of value)
                visit(item, label);
        else if ((0,json/* isObject */.Gv)(value))
            for (const [key, item] of Object.entries(value))
                visit(item, key);
    };
    for (const { values } of rows)
        visit(values, '');
    return [...keys].filter((key) => key.length >= SHORTEST && !/^KEY_\d+$|^\p{Ll}+$/u.test(key));
}

// EXTERNAL MODULE: ./src/base/hash.ts
var base_hash = __webpack_require__(22497);
// EXTERNAL MODULE: ./src/base/write-file.ts
var write_file = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/store/folder.ts
var folder = __webpack_require__(38129);
;// CONCATENATED MODULE: ./src/curate/anonymize/placeholders.ts






const FILE = 'placeholders.json';
const padded = (n, digits = 3) => String(n).padStart(digits, '0');
/** Each looks like what it replaces, so that an agent treats it alike, and belongs to nobody. */
const FORMS = {
    key: (n) => `KEY_${padded(n)}`,
    email: (n) => `user${padded(n)}@example.com`,
    host: (n) => `host${padded(n)}.example`,
    address: (n) => `198.${18 + (n >> 16)}.${(n >> 8) & 255}.${n & 255}`,
    phone: (n) => `555-${padded(Math.floor(n / 10_000))}-${padded(n % 10_000, 4)}`,
    name: (n) => `NAME_${padded(n)}`,
};
const ANY_FORM = /(?:KEY|NAME)_\d+|user\d+@example\.com|host\d+\.example|198\.1[89]\.\d+\.\d+|555-\d{3}-\d{4}/g;
/** Spellings of one value have one identity. */
function identityOf(kind, value) {
    if (kind === 'key')
        return value;
    if (kind === 'phone')
        return value.replace(/\D/g, '').slice(-9);
    const plain = value.replaceAll('\\', '').replace('%40', '@').toLowerCase();
    return kind === 'name' ? plain.normalize().replace(/[\s_-]+/g, ' ') : plain;
}
/** One placeholder for each value. Hashes of the values are kept outside git, so that later rows get the same ones. */
async function openPlaceholders(datasetText, ctx) {
    const stored = (0,json/* parseJson */.qF)(await (0,promises_.readFile)((0,external_node_path_.join)((0,folder/* storePath */.T)(ctx), FILE), 'utf8').catch(() => '{}'));
    const known = new Map(Object.entries((0,json/* isObject */.Gv)(stored) ? stored : {}).map(([hash, text]) => [hash, String(text)]));
    const taken = new Set([...known.values(), ...(datasetText.match(ANY_FORM) ?? [])]);
    const counts = new Map();
    const unused = (kind) => {
        let n = (counts.get(kind) ?? 0) + 1;
        while (taken.has(FORMS[kind](n)))
            n++;
        counts.set(kind, n);
        return FORMS[kind](n);
    };
    return {
        of(kind, value) {
            const hash = (0,base_hash/* hashOf */.q)([kind, identityOf(kind, value)]);
            const placeholder = known.get(hash) ?? unused(kind);
            known.set(hash, placeholder);
            return placeholder;
        },
        save: () => (0,write_file/* writeAtomically */.v)((0,external_node_path_.join)((0,folder/* storeFolder */.I)(ctx), FILE), JSON.stringify(Object.fromEntries(known))),
    };
}

;// CONCATENATED MODULE: ./src/curate/anonymize/scrub.ts

/** Where a row holds Thrice's own words or the name of a tool, which a listed name must not break. */
const FIXED = new RegExp([
    '^(metadata\\.)?(match|status|trajectory|evaluators?|rubric_?id|kind|satisfies)$',
    '(^|\\.)checks?\\.type$',
    '\\.role$',
    '(^|\\.)(expected|forbidden|golden|reference)_?(trajectory|tool\\w*)(\\.function)?(\\.(tool_?)?name|\\.tool)?$',
].join('|'), 'i');
const WORD = /^(Builtin\.)?[\w:-]+$/;
/** Passes a row's texts through `scrub`. Gives the row itself where nothing changes. */
const scrubRow = (values, scrub) => scrubbed(values, scrub, '');
function scrubbed(value, scrub, path) {
    if (typeof value === 'string')
        return WORD.test(value) && FIXED.test(path) ? value : scrub(value);
    if (Array.isArray(value)) {
        const items = value.map((item) => scrubbed(item, scrub, path));
        return items.every((item, index) => item === value[index]) ? value : items;
    }
    if (!(0,json/* isObject */.Gv)(value))
        return value;
    // A key that is no identifier may be data, as in a table of users by their email addresses.
    const entries = Object.entries(value).map(([key, item]) => [
        path && /\W/.test(key) ? scrub(key) : key,
        scrubbed(item, scrub, path ? `${path}.${key}` : key),
    ]);
    return entries.every(([key, item]) => item === value[key]) ? value : Object.fromEntries(entries);
}

;// CONCATENATED MODULE: ./src/curate/anonymize/anonymize.ts











/** What anonymising the dataset would change, and the step that does it. `keep` lists values to leave alone. */
async function planAnonymizing(dataset, names, keep, ctx) {
    const { source, scenarios, settings } = dataset;
    const placeholders = await openPlaceholders(dataset.text, ctx);
    const kept = new Set(keep.map((value) => value.toLowerCase()));
    const replacements = new Map();
    let line = 0;
    const replace = (kind, found) => {
        if (kept.has(found.toLowerCase()))
            return found;
        const placeholder = placeholders.of(kind, found);
        const replacement = replacements.get(placeholder) ?? { kind, found, placeholder, lines: [] };
        if (replacement.lines.at(-1) !== line)
            replacement.lines.push(line);
        replacements.set(placeholder, replacement);
        return placeholder;
    };
    const replaceIn = finder(names, replace, keysIn(source.rows));
    // An id that was made from an input spells its first words in a way that no pattern finds.
    const telling = new Map();
    for (const scenario of scenarios) {
        line = scenario.line;
        const input = scenario.turns[0]?.input;
        const anonymous = (0,ids/* anonymousId */.d)(scenario);
        if (anonymous && !(0,external_node_util_.isDeepStrictEqual)((0,json/* mapStrings */.to)(input, replaceIn), input))
            telling.set(scenario.id, anonymous);
    }
    for (const replacement of replacements.values())
        replacement.lines = [];
    const scrub = (text) => {
        const id = text.replace(/(-v\d+)+$/, '');
        return telling.has(id) ? telling.get(id) + text.slice(id.length) : replaceIn(text);
    };
    const rows = source.rows.map((row) => {
        line = row.line;
        return { line, values: scrubRow(row.values, scrub) };
    });
    const changed = rows.filter(({ values }, index) => values !== source.rows[index]?.values).length;
    const apply = async () => {
        const loaded = (0,dataset_scenarios/* toScenarios */.d)({ ...source, rows }, settings.columns, settings);
        const hadFaults = (0,duplicates/* findDuplicates */.I)(scenarios, 'warning').some(({ severity }) => !severity);
        (0,edit_open/* refuseErrors */.Sz)([...loaded.problems, ...(hadFaults ? [] : (0,duplicates/* findDuplicates */.I)(loaded.scenarios, 'warning'))]);
        await placeholders.save();
        await (0,save/* saveRows */.B)(dataset, rows.map(({ values }) => values), []);
    };
    const seen = new Set([...replacements.values()].map(({ found }) => identityOf('name', found)));
    const unseen = names.filter((name) => !seen.has(identityOf('name', name)));
    return { replacements: [...replacements.values()], unseen, changed, apply };
}

// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/commands/data/dataset.ts
var data_dataset = __webpack_require__(95226);
;// CONCATENATED MODULE: ./src/cli/commands/data/anonymize.ts








const LIMITS = 'Thrice cannot find names that you did not list, street addresses, account, card or order numbers, birth dates, ' +
    'phone numbers with neither spacing nor a +, keys with no known prefix or label, or details that single someone ' +
    "out. Read the rows for those. Git's history keeps whatever was committed.";
const anonymize_command = (0,command/* defineCommand */.N)({
    usage: 'DATASET',
    example: 'thrice data anonymize golden/support.jsonl --name "Acme Ltd" --names ../customers.txt --apply',
    arity: [1, 1],
    flags: {
        name: { value: 'NAME', repeatable: true, help: 'A person, company or other word to replace.' },
        names: { value: 'FILE', help: 'A file of such names, one a line.' },
        keep: { value: 'TEXT', repeatable: true, help: 'A value to leave as it is, such as your own support address.' },
        apply: { help: 'Make the changes. Without it, they are only shown.' },
        ...data_dataset/* configFlag */.L5,
    },
    async run([path = ''], flags, shell) {
        const dataset = await (0,edit_open/* openDataset */.Jp)(await (0,data_dataset/* settingsOf */.f5)(path, flags, shell), shell);
        const { file } = dataset.source;
        const listed = flags.names === undefined ? [] : await linesOf(flags.names, shell);
        const names = [...(flags.name ?? []), ...listed].flatMap((name) => name.trim() || []);
        const { replacements, unseen, changed, apply } = await planAnonymizing(dataset, names, flags.keep ?? [], shell);
        if (flags.apply && changed > 0)
            await apply();
        for (const replacement of replacements)
            (0,data_dataset/* say */.cv)(shell, describe(replacement));
        const what = `${(0,base_text/* count */.U9)(replacements.length, 'value')} in ${(0,base_text/* count */.U9)(changed, 'row')} of ${file}`;
        if (changed === 0)
            (0,data_dataset/* say */.cv)(shell, `Found nothing to replace in ${file}.`);
        else
            (0,data_dataset/* say */.cv)(shell, '', flags.apply ? `Replaced ${what}.` : `Would replace ${what}. Nothing was written: add --apply.`);
        if (unseen.length > 0)
            (0,data_dataset/* say */.cv)(shell, `Found no ${(0,base_text/* clip */.$Q)(unseen.map((name) => `"${name}"`).join(', '), 500)}.`);
        (0,data_dataset/* say */.cv)(shell, LIMITS);
        return 0;
    },
});
async function linesOf(file, shell) {
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode(await (0,promises_.readFile)((0,external_node_path_.resolve)(shell.cwd, file))).split(/[\r\n]+/);
    }
    catch (error) {
        const remedy = 'Give a UTF-8 text file with one name a line.';
        throw new base_error/* InputError */.dz({ file, message: `Could not read the names (${(0,base_error/* messageOf */.bD)(error)}).`, remedy });
    }
}
function describe({ kind, found, placeholder, lines }) {
    const shown = kind === 'key' ? `${found.slice(0, Math.min(4, found.length / 4))}…` : found;
    const where = `${lines.length > 1 ? 'lines' : 'line'} ${lines.slice(0, 3).join(', ')}`;
    return `  ${kind.padEnd(8)} ${shown} → ${placeholder}  (${where}${lines.length > 3 ? ` and ${lines.length - 3} more` : ''})`;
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
