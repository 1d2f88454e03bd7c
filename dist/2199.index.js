export const id = 2199;
export const ids = [2199];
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

/***/ 72199:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/nearest.ts
var nearest = __webpack_require__(18859);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/base/version.ts
var version = __webpack_require__(12301);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/cli/arguments.ts



/** Splits a command's words into its arguments and flags, refusing what it does not take. */
function parseArguments(name, command, words) {
    const seeHelp = `See \`thrice ${name} --help\`.`;
    const refuse = (message, remedy = seeHelp) => new base_error/* InputError */.dz({ message, remedy });
    const options = Object.fromEntries(Object.entries(command.flags).map(([flag, { value, repeatable = false }]) => [
        flag,
        { type: value ? 'string' : 'boolean', multiple: repeatable },
    ]));
    const { values, positionals, tokens } = (0,external_node_util_.parseArgs)({ args: words, options, strict: false, tokens: true });
    const seen = new Set();
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        const flag = Object.hasOwn(command.flags, token.name) ? command.flags[token.name] : undefined;
        const shown = `\`${token.rawName}\``;
        if (!flag) {
            const known = Object.keys(command.flags).map((other) => `--${other}`);
            throw refuse(`Unknown flag ${shown}.`, (0,nearest/* didYouMean */.a)(token.rawName, known));
        }
        const lacksValue = token.value === undefined || (!token.inlineValue && token.value.startsWith('--'));
        if (flag.value && lacksValue)
            throw refuse(`${shown} needs a value: ${flag.value}.`);
        if (!flag.value && token.inlineValue)
            throw refuse(`${shown} takes no value.`);
        if (flag.value && !flag.repeatable && seen.has(token.name))
            throw refuse(`${shown} is given twice.`);
        seen.add(token.name);
    }
    const [fewest, most] = command.arity;
    if (positionals.length < fewest || positionals.length > most) {
        const fault = positionals.length < fewest ? 'Too few' : 'Too many';
        throw refuse(`${fault} arguments.`, `Usage: \`${`thrice ${name} ${command.usage}`.trim()}\`.`);
    }
    return { args: positionals, flags: values };
}

;// CONCATENATED MODULE: ./src/cli/table.ts
/** Every command: what it is for, and its module, which is loaded only when it is used. */
const COMMANDS = {
    demo: ['Show a green and a red gate on a bundled example agent', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(881), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(8899), __webpack_require__.e(5211), __webpack_require__.e(1472), __webpack_require__.e(3720), __webpack_require__.e(6962), __webpack_require__.e(9333)]).then(__webpack_require__.bind(__webpack_require__, 9333))],
    init: ['Write a config, a workflow and, if needed, a starter dataset', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(881), __webpack_require__.e(3243), __webpack_require__.e(3382), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(8899), __webpack_require__.e(6137)]).then(__webpack_require__.bind(__webpack_require__, 46137))],
    probe: ['Send one message and show what Thrice reads from the reply', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(881), __webpack_require__.e(9231), __webpack_require__.e(8899), __webpack_require__.e(1347)]).then(__webpack_require__.bind(__webpack_require__, 31347))],
    validate: ['Check datasets, without an agent', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(7817)]).then(__webpack_require__.bind(__webpack_require__, 17817))],
    run: ['Run datasets against the agent and give a verdict', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(881), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(8899), __webpack_require__.e(5211), __webpack_require__.e(1472), __webpack_require__.e(3720), __webpack_require__.e(8625), __webpack_require__.e(6962), __webpack_require__.e(7948)]).then(__webpack_require__.bind(__webpack_require__, 57948))],
    compare: ['Give the verdict on one stored result against another', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(9231), __webpack_require__.e(5211), __webpack_require__.e(1472), __webpack_require__.e(3720), __webpack_require__.e(8625), __webpack_require__.e(6600)]).then(__webpack_require__.bind(__webpack_require__, 57478))],
    report: ['Render a result as HTML, JUnit, markdown or CSV', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(9231), __webpack_require__.e(5211), __webpack_require__.e(3720), __webpack_require__.e(8625), __webpack_require__.e(2556)]).then(__webpack_require__.bind(__webpack_require__, 14595))],
    history: ['List or prune the stored runs', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(4766), __webpack_require__.e(7020)]).then(__webpack_require__.bind(__webpack_require__, 38905))],
    merge: ['Join the results of shards into one verdict', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(881), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(8899), __webpack_require__.e(5211), __webpack_require__.e(1472), __webpack_require__.e(3720), __webpack_require__.e(8625), __webpack_require__.e(6962), __webpack_require__.e(317)]).then(__webpack_require__.bind(__webpack_require__, 60317))],
    rescore: ["Score a result's transcripts again, with no agent calls", () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(5211), __webpack_require__.e(1472), __webpack_require__.e(3720), __webpack_require__.e(8625), __webpack_require__.e(7642)]).then(__webpack_require__.bind(__webpack_require__, 17642))],
    calibrate: ["Measure the judge's agreement with people's labels", () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(881), __webpack_require__.e(8728), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(8899), __webpack_require__.e(1472), __webpack_require__.e(6875), __webpack_require__.e(4027)]).then(__webpack_require__.bind(__webpack_require__, 74855))],
    import: ['Add rows or logged conversations to a dataset', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(9547), __webpack_require__.e(8728), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(2834), __webpack_require__.e(7213)]).then(__webpack_require__.bind(__webpack_require__, 37213))],
    export: ['Write a dataset as CSV or for AgentCore', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(8728), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(2834), __webpack_require__.e(2492)]).then(__webpack_require__.bind(__webpack_require__, 52492))],
    'data add': ['Add a row', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(9547), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(2834), __webpack_require__.e(6997)]).then(__webpack_require__.bind(__webpack_require__, 36997))],
    'data set': ['Change rows, by id', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(9547), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(2834), __webpack_require__.e(9914)]).then(__webpack_require__.bind(__webpack_require__, 29914))],
    'data remove': ['Remove rows, by id', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(9547), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(2834), __webpack_require__.e(2932)]).then(__webpack_require__.bind(__webpack_require__, 62932))],
    'data approve': ['Walk through the drafts and approve them', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(9547), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(2834), __webpack_require__.e(2755)]).then(__webpack_require__.bind(__webpack_require__, 2755))],
    'data anonymize': ['Replace personal data and keys with placeholders', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(9547), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(2834), __webpack_require__.e(4342)]).then(__webpack_require__.bind(__webpack_require__, 54342))],
    'data generate': ['Have a model fill a column', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(881), __webpack_require__.e(9547), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(8899), __webpack_require__.e(2834), __webpack_require__.e(4649), __webpack_require__.e(7003)]).then(__webpack_require__.bind(__webpack_require__, 77003))],
    'data modify': ['Have a model rewrite a column', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(881), __webpack_require__.e(9547), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(8899), __webpack_require__.e(2834), __webpack_require__.e(4649), __webpack_require__.e(6666)]).then(__webpack_require__.bind(__webpack_require__, 76666))],
    'data augment': ['Have a model draft variants of rows', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(881), __webpack_require__.e(9547), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(8899), __webpack_require__.e(2834), __webpack_require__.e(4649), __webpack_require__.e(1321)]).then(__webpack_require__.bind(__webpack_require__, 51321))],
    'data review': ['Have a model score rows', () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(881), __webpack_require__.e(9547), __webpack_require__.e(9231), __webpack_require__.e(4648), __webpack_require__.e(3240), __webpack_require__.e(8899), __webpack_require__.e(2834), __webpack_require__.e(4649), __webpack_require__.e(8856)]).then(__webpack_require__.bind(__webpack_require__, 8856))],
    'data drafts': ["List the model tools' saved settings", () => Promise.all(/* import() */[__webpack_require__.e(9567), __webpack_require__.e(5452), __webpack_require__.e(9231), __webpack_require__.e(1140)]).then(__webpack_require__.bind(__webpack_require__, 31140))],
};

;// CONCATENATED MODULE: ./src/cli/help.ts

function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}
/** The commands whose names start with `prefix`. */
function overview(prefix = '') {
    const rows = Object.entries(COMMANDS).filter(([name]) => name.startsWith(prefix));
    return `Thrice tells you whether a change made your AI agent worse.

Usage: thrice COMMAND [--help]

${columns(rows.map(([name, [summary]]) => [name, summary]))}

Example:
  thrice ${prefix ? `${rows[0]?.[0]} --help` : 'run golden/support.jsonl --endpoint http://127.0.0.1:8080/invoke'}

Exit codes: 0 pass, 1 the gate failed, 2 no verdict (bad input, or could not measure).`;
}
function commandHelp(name, summary, { usage, flags, example }) {
    const rows = Object.entries(flags).map(([flag, { value, help, repeatable }]) => [
        `--${flag}${value ? ` ${value}` : ''}`,
        `${help}${repeatable ? ' Repeatable.' : ''}`,
    ]);
    return `${summary}.

Usage: ${`thrice ${name} ${usage}`.trim()} [flags]

${columns([...rows, ['--help', 'Show this help.']])}

Example:
${example.replace(/^/gm, '  ')}`;
}

// EXTERNAL MODULE: ./src/cli/shell.ts + 1 modules
var cli_shell = __webpack_require__(34347);
;// CONCATENATED MODULE: ./src/cli/main.ts








const MOST_PROBLEMS_SHOWN = 50;
async function main(words) {
    const shell = (0,cli_shell/* createShell */.f)();
    // Node's own exit code for a crash is 1, which would read as a failed gate.
    process.exitCode = 2;
    process.on('uncaughtException', (error) => {
        showFailure(error, words, shell);
        process.exit(2);
    });
    try {
        process.exitCode = await dispatch(words, shell);
    }
    catch (error) {
        showFailure(error, words, shell);
    }
}
async function dispatch(words, shell) {
    const wantsHelp = words[0] === 'help' || words.includes('--help') || words.includes('-h');
    const asked = words[0] === 'help' ? words.slice(1) : words;
    const nameWords = asked.slice(0, asked[0] === 'data' ? 2 : 1).filter((word) => !word.startsWith('-'));
    const name = nameWords.join(' ');
    if (words[0] === '--version' || words[0] === '-v') {
        shell.print(version/* VERSION */.x);
        return 0;
    }
    if (name === '' || name === 'data') {
        shell.print(overview(name));
        return wantsHelp ? 0 : 2;
    }
    const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (!entry) {
        const remedy = (0,nearest/* didYouMean */.a)(name, Object.keys(COMMANDS)) ?? 'See `thrice --help`.';
        throw new base_error/* InputError */.dz({ message: `Unknown command \`${name}\`.`, remedy });
    }
    const [summary, load] = entry;
    const { command } = await load();
    if (wantsHelp) {
        shell.print(commandHelp(name, summary, command));
        return 0;
    }
    const { args, flags } = parseArguments(name, command, asked.slice(nameWords.length));
    return command.run(args, flags, shell);
}
function showFailure(error, words, shell) {
    const problems = error instanceof base_error/* InputError */.dz ? error.problems : [{ message: unexpected(error, shell) }];
    for (const problem of problems.slice(0, MOST_PROBLEMS_SHOWN))
        shell.log(`error: ${(0,base_error/* describeProblem */.BJ)(problem)}`);
    if (problems.length > MOST_PROBLEMS_SHOWN)
        shell.log(`and ${(0,base_text/* count */.U9)(problems.length - MOST_PROBLEMS_SHOWN, 'more problem')}`);
    if (words.includes('--json'))
        shell.printJson({ verdict: 'unmeasured', suites: [], problems });
}
function unexpected(error, shell) {
    if (shell.signal.aborted)
        return 'Interrupted.';
    return `This is a bug in Thrice; please report it. ${error?.stack ?? error}`;
}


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


/***/ })

};
