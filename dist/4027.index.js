export const id = 4027;
export const ids = [4027,9717];
export const modules = {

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

/***/ 74855:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ calibrate_command)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/judge/calibration-file.ts
var calibration_file = __webpack_require__(94330);
// EXTERNAL MODULE: ./src/judge/coverage.ts
var coverage = __webpack_require__(77309);
// EXTERNAL MODULE: ./src/judge/create.ts + 3 modules
var create = __webpack_require__(86875);
// EXTERNAL MODULE: ./src/model/model.ts
var model_model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/run/one-ruler.ts
var one_ruler = __webpack_require__(31472);
// EXTERNAL MODULE: ./src/run/pool.ts
var pool = __webpack_require__(72499);
// EXTERNAL MODULE: ./src/run/stop.ts
var run_stop = __webpack_require__(26941);
// EXTERNAL MODULE: ./src/gate/interval.ts
var interval = __webpack_require__(74186);
;// CONCATENATED MODULE: ./src/calibrate/agreement.ts

function agreementOf(pairs) {
    const share = (among, holds) => ({
        count: among.filter(holds).length,
        of: among.length,
    });
    const rate = (holds) => share(pairs, holds).count / pairs.length;
    const agreed = share(pairs, ({ person, judge }) => person === judge);
    const agreement = agreed.count / agreed.of;
    const [people, judge] = [rate(({ person }) => person), rate(({ judge }) => judge)];
    const byChance = people * judge + (1 - people) * (1 - judge);
    const passed = pairs.filter(({ person }) => person);
    const failed = pairs.filter(({ person }) => !person);
    const askedTwice = pairs.filter(({ again }) => again !== undefined);
    return {
        labels: pairs.length,
        agreement,
        interval: (0,interval/* wilson */.r)(agreed.count, agreed.of),
        kappa: byChance === 1 ? null : (agreement - byChance) / (1 - byChance),
        false_passes: share(failed, ({ judge }) => judge),
        false_fails: share(passed, ({ judge }) => !judge),
        self_agreement: share(askedTwice, ({ judge, again }) => judge === again),
    };
}
function groupPairs(pairs, keyOf) {
    const groups = new Map();
    for (const pair of pairs)
        if (!groups.get(keyOf(pair))?.push(pair))
            groups.set(keyOf(pair), [pair]);
    return groups;
}

;// CONCATENATED MODULE: ./src/calibrate/length-bias.ts

/**
 * Whether the judge scores longer replies higher. Longer replies may really be better, so replies are compared only
 * with those that people labelled alike.
 */
function lengthBiasOf(pairs) {
    let [xy, xx, yy, variance] = [0, 0, 0, 0];
    for (const group of groupPairs(pairs, ({ kind, person }) => `${kind} ${person}`).values()) {
        if (group.length < 2)
            continue;
        const rankOf = centredRanks(group.map(({ length }) => length));
        const mean = group.reduce((sum, { score }) => sum + score, 0) / group.length;
        let [ranks, scores] = [0, 0];
        for (const { length, score } of group) {
            xy += rankOf(length) * (score - mean);
            ranks += rankOf(length) ** 2;
            scores += (score - mean) ** 2;
        }
        xx += ranks;
        yy += scores;
        // That of `xy` over all ways to deal the group's scores to its replies.
        variance += (ranks * scores) / (group.length - 1);
    }
    if (variance < 1e-12)
        return { correlation: null, favours: null };
    const clear = Math.abs(xy) > 1.96 * Math.sqrt(variance);
    return { correlation: xy / Math.sqrt(xx * yy), favours: clear ? (xy > 0 ? 'longer' : 'shorter') : null };
}
/** Each value's rank, from -0.5 to 0.5. Ties share their middle rank. */
function centredRanks(values) {
    const spans = new Map();
    for (const [index, value] of values.toSorted((a, b) => a - b).entries()) {
        spans.set(value, [spans.get(value)?.[0] ?? index, index]);
    }
    return (value) => {
        const [first, last] = spans.get(value) ?? [0, 0];
        return (first + last + 1) / 2 / values.length - 0.5;
    };
}

;// CONCATENATED MODULE: ./src/calibrate/calibrate.ts












/** With more labels left ungraded, those that were graded no longer stand for the file. */
const MOST_UNMEASURED = 0.1;
/** Has the judge grade every label twice, and saves its agreement where runs will find it. */
async function calibrate(labels, { judge: settings, dir }, onProgress, ctx) {
    const file = labels[0]?.scenario.file;
    if (new Set(labels.map(({ passed }) => passed)).size < 2) {
        const message = 'Every label is the same, so a judge that always gave that verdict would agree with all of them.';
        throw new base_error/* InputError */.dz({ file, message, remedy: 'Label both passes and failures.' });
    }
    const stop = new AbortController();
    const judge = await (0,create.createJudge)(settings, dir, {
        ...ctx,
        signal: AbortSignal.any([ctx.signal, stop.signal]),
    });
    const graded = new Map();
    try {
        await (0,pool/* inPool */.Q)(labels, one_ruler/* JUDGING_WIDTH */.yo, async (label) => {
            graded.set(label, await Promise.all([gradeLabel(judge, label), gradeLabel(judge, label)]));
            onProgress(graded.size);
        });
    }
    catch (error) {
        stop.abort(error);
        throw new base_error/* InputError */.dz((0,run_stop/* faultsOf */.x)(error, ctx));
    }
    finally {
        await judge.close();
    }
    const tidy = (text) => (0,base_text/* clip */.$Q)(ctx.secrets.redact(text), 300);
    const pairs = [];
    const disagreements = [];
    let excuse = '';
    for (const label of labels) {
        const { scenario, evaluators, transcript, passed: person } = label;
        const [{ passed, score, reason }, again] = graded.get(label);
        if (passed === undefined)
            excuse ||= `Line ${scenario.line}: ${tidy(reason)}`;
        if (passed === undefined)
            continue;
        const length = transcript.reduce((sum, { output }) => sum + output.length, 0);
        pairs.push({ kind: evaluators.join(' + '), person, judge: passed, again: again.passed, score, length });
        if (passed === person)
            continue;
        disagreements.push({ id: scenario.id, line: scenario.line, label: person ? 'pass' : 'fail', reason: tidy(reason) });
    }
    const unmeasured = labels.length - pairs.length;
    const answered_by = judge.answeredBy();
    if (unmeasured > MOST_UNMEASURED * labels.length) {
        const message = `The judge gave no verdict on ${unmeasured} of ${(0,base_text/* count */.U9)(labels.length, 'label')}, so nothing was saved.`;
        throw new base_error/* InputError */.dz({ file, message, remedy: excuse });
    }
    if (answered_by.length > 1) {
        const message = `The judge changed on the way: ${answered_by.join(' and ')} both answered, so nothing was saved.`;
        throw new base_error/* InputError */.dz({
            message,
            remedy: 'Name a dated version in `judge.model`, and keep it away from any router.',
        });
    }
    const overall = agreementOf(pairs);
    const { model } = settings;
    const covered = (0,coverage/* coverageOf */._)(labels.map(({ scenario }) => scenario));
    const record = { model, identity: judge.identity, answered_by, ...covered, ...overall };
    await (0,calibration_file/* saveCalibration */.K)(record, (0,external_node_path_.resolve)(dir, settings.calibration), ctx.root);
    const byKind = [...groupPairs(pairs, ({ kind }) => kind)].map(([kind, group]) => [kind, agreementOf(group)]);
    return {
        ...{ model, answered_by, ...overall, unmeasured },
        length_bias: lengthBiasOf(pairs),
        evaluators: Object.fromEntries(byKind),
        disagreements,
        ...(0,model_model/* totalSpend */.J)([...graded.values()].flat()),
    };
}
async function gradeLabel(judge, { scenario, evaluators, transcript }) {
    const scores = await Promise.all(evaluators.map((evaluator) => judge.grade(evaluator, scenario, transcript)));
    const deciding = scores.find(({ outcome }) => outcome === 'failed') ?? scores.find(({ outcome }) => outcome === 'unmeasured');
    const { reason, parts } = deciding ?? scores[0] ?? {};
    return {
        passed: deciding?.outcome === 'unmeasured' ? undefined : !deciding,
        score: Math.min(...scores.map(({ value, outcome }) => value ?? Number(outcome === 'passed'))),
        reason: reason ?? parts?.map((part) => part.reason).join(' ') ?? '',
        ...(0,model_model/* totalSpend */.J)(scores.flatMap(({ judge }) => judge ?? [])),
    };
}

;// CONCATENATED MODULE: ./src/calibrate/describe.ts

const MOST_LISTED = 10;
const share = ({ count, of }) => `${count} of ${of}${of > 0 ? ` (${(0,base_text/* percent */.KN)(count / of)})` : ''}`;
const range = ({ agreement, interval: [low, high], labels }) => `${(0,base_text/* percent */.KN)(agreement)} of ${(0,base_text/* count */.U9)(labels, 'label')} (95% interval ${(0,base_text/* percent */.KN)(low)} to ${(0,base_text/* percent */.KN)(high)})`;
/** For a terminal. */
function describeCalibration(report, file) {
    const { model, answered_by, kappa, unmeasured, disagreements, calls, cost_usd } = report;
    const kinds = Object.entries(report.evaluators);
    const alias = answered_by.filter((name) => name !== model).map((name) => `, answered by ${name}`);
    const rows = [
        ['Judge', model + alias.join('')],
        ['Agreement', range(report)],
        ...(kinds.length > 1 ? kinds.map(([kind, own]) => [`  ${kind}`, range(own)]) : []),
        ["Cohen's kappa", kappa === null ? 'undefined' : kappa.toFixed(2)],
        ['False passes', `${share(report.false_passes)} labelled fail`],
        ['False fails', `${share(report.false_fails)} labelled pass`],
        ['Agrees with itself', `${share(report.self_agreement)} when asked again`],
        ['Length', describeBias(report.length_bias)],
        ...(unmeasured > 0 ? [['No verdict', `${(0,base_text/* count */.U9)(unmeasured, 'label')}, left out`]] : []),
        ['Spent', (0,base_text/* count */.U9)(calls, 'call') + (cost_usd === undefined ? '' : `, ${(0,base_text/* dollars */.E9)(cost_usd)}`)],
    ];
    const width = Math.max(...rows.map(([name = '']) => name.length)) + 2;
    const lines = rows.map(([name = '', value]) => name.padEnd(width) + value);
    if (disagreements.length > 0)
        lines.push('', 'Where the judge disagrees:');
    for (const { id, line, label, reason } of disagreements.slice(0, MOST_LISTED)) {
        lines.push(`  ${file}:${line} (${id}), labelled ${label}: ${reason}`);
    }
    if (disagreements.length > MOST_LISTED)
        lines.push(`  and ${disagreements.length - MOST_LISTED} more, which --json lists`);
    return lines.map(base_text/* printable */.g$).join('\n');
}
function describeBias({ correlation, favours }) {
    if (correlation === null)
        return 'no effect to measure: replies that are labelled alike score alike, or are as long';
    const finding = favours ? `${favours} replies score higher` : 'no clear effect on the score';
    return `${finding} (r = ${correlation.toFixed(2)} among replies that are labelled alike)`;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/base/hash.ts
var hash = __webpack_require__(22497);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/write-file.ts
var write_file = __webpack_require__(78385);
// EXTERNAL MODULE: ./src/dataset/row.ts
var row = __webpack_require__(94812);
// EXTERNAL MODULE: ./src/report/spreadsheet.ts
var spreadsheet = __webpack_require__(25216);
// EXTERNAL MODULE: ./src/score/evaluators.ts
var score_evaluators = __webpack_require__(32578);
;// CONCATENATED MODULE: ./src/calibrate/export.ts








/** Writes one row for each distinct transcript and judged evaluator, with an empty `label`. Gives their number. */
async function exportForLabelling(result, path) {
    if ((0,external_node_fs_.existsSync)(path)) {
        throw new base_error/* InputError */.dz({ file: path, message: 'This file exists, and may hold labels.', remedy: 'Name a new file.' });
    }
    const distinct = new Map();
    for (const { scenario, trials } of result.suites.flatMap(({ scenarios }) => scenarios)) {
        // Extra trials were chosen by their verdicts, so they are no fair sample.
        for (const { run, transcript } of trials.filter(({ reason, error }) => reason === 'planned' && error === undefined)) {
            for (const evaluator of scenario.evaluators?.filter(score_evaluators/* isJudged */.sL) ?? []) {
                const { id, ...row } = rowFor(scenario, evaluator, transcript);
                const key = (0,hash/* hashOf */.q)(row);
                if (!distinct.has(key))
                    distinct.set(key, { id: `${id}/${run}`, label: '', ...row });
            }
        }
    }
    if (distinct.size === 0) {
        const remedy = 'Export a run of scenarios that a judge grades.';
        throw new base_error/* InputError */.dz({ message: 'The result has no judged transcript.', remedy });
    }
    // In the order of their hashes, so that the first rows are a random sample.
    const rows = [...distinct].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
    await (0,write_file/* writeAtomically */.v)(path, /\.csv$/i.test(path) ? table(rows) : rows.map((row) => `${JSON.stringify(row)}\n`));
    return rows.length;
}
/** What the judge is shown for this evaluator, and no more. */
function rowFor(scenario, evaluator, transcript) {
    const { id, file, line, history, reference_context, assertions, rubric } = scenario;
    const goals = evaluator === 'Builtin.GoalSuccessRate';
    const turns = transcript.map(({ input }, index) => ({
        input,
        expected: goals ? undefined : scenario.turns[index]?.expected,
    }));
    const asked = (0,row/* toRow */.I)({
        ...{ id, file, line, history, turns, reference_context },
        assertions: goals ? assertions : undefined,
        rubric: evaluator === 'rubric' ? rubric : undefined,
        evaluators: [evaluator],
        must_pass: false,
        status: 'approved',
        metadata: {},
    });
    const replies = transcript.map(({ output, tool_calls, retrieved_context }) => evaluator === 'Builtin.Correctness'
        ? { output }
        : {
            output,
            tool_calls: tool_calls?.map(({ name, args, result }) => ({ name, args, result })),
            retrieved_context,
        });
    return JSON.parse(JSON.stringify({ ...asked, evaluator, ...(replies.length === 1 ? replies[0] : { replies }) }));
}
function table(rows) {
    const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
    return (0,spreadsheet/* csvText */.k)([columns, ...rows.map((row) => columns.map((column) => (0,json/* asText */.e1)(row[column] ?? '')))]);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/dataset/read.ts + 2 modules
var read = __webpack_require__(77574);
// EXTERNAL MODULE: ./src/dataset/rows.ts
var rows = __webpack_require__(8555);
// EXTERNAL MODULE: ./src/dataset/scenarios.ts
var scenarios = __webpack_require__(1979);
// EXTERNAL MODULE: ./src/judge/rubrics.ts + 1 modules
var rubrics = __webpack_require__(17369);
// EXTERNAL MODULE: ./src/score/plan.ts + 1 modules
var plan = __webpack_require__(83240);
;// CONCATENATED MODULE: ./src/calibrate/labels.ts











const PASS = /^(pass(ed)?|true|yes|1|correct)$/i;
const FAIL = /^(fail(ed)?|false|no|0|incorrect)$/i;
const OWN_KEY = /^(label|output|tool_calls|retrieved_context|replies)$/;
const list = (item) => schemas/* preprocess */.vkY((cell) => (typeof cell === 'string' ? ((0,json/* parseJson */.qF)(cell) ?? cell) : (cell ?? undefined)), schemas/* array */.YOg(item).optional());
const reply = schemas/* object */.Ikc({
    output: schemas/* json */.Pq9().transform(json/* asText */.e1),
    tool_calls: list(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), args: schemas/* json */.Pq9().optional(), result: schemas/* json */.Pq9().optional() })),
    retrieved_context: list(schemas/* string */.YjP()),
});
/** A labels file is a dataset whose rows also hold what the agent said, and a `label`. Rows without one are skipped. */
async function readLabels(path, settings, ctx) {
    const source = await (0,read/* readRows */.a)(path, {}, ctx);
    const { file } = source;
    const problems = [];
    // A table leaves out its empty cells, and an agent may well have said nothing.
    const blank = source.header?.some((name) => /^output$/i.test(name)) ? { output: '' } : {};
    const verdicts = new Map();
    for (const { line, values } of source.rows) {
        const split = (0,rows/* attempt */.CD)(() => splitRow({ line, values }, blank), (problem) => problems.push({ ...problem, file, line }));
        if (split?.verdict)
            verdicts.set(split.row, split.verdict);
    }
    throwErrors([...source.problems, ...problems]);
    if (verdicts.size === 0) {
        throw new base_error/* InputError */.dz({ file, message: 'No row has a `label`.', remedy: 'Write `pass` or `fail` in that column.' });
    }
    const header = source.header?.filter((name) => !OWN_KEY.test(name.toLowerCase()));
    const loaded = (0,scenarios/* toScenarios */.d)({ ...source, header, rows: [...verdicts.keys()] }, {}, { match: 'judge' });
    throwErrors(loaded.problems);
    const planned = await (0,plan/* planScenarios */.R)(await forOneCall(loaded.scenarios, settings), { ...settings, match: 'judge' });
    throwErrors(planned.problems);
    const labels = new Map();
    for (const [index, scenario] of planned.scenarios.entries()) {
        const report = (problem) => problems.push({ ...problem, file, line: scenario.line });
        const verdict = verdicts.get(loaded.rows[index]);
        const label = verdict && (0,rows/* attempt */.CD)(() => labelOf(scenario, verdict), report);
        // A repeated row would make the interval look narrower than it is.
        if (label)
            labels.set((0,hash/* hashOf */.q)({ ...label, scenario: { ...scenario, id: '', line: 0, metadata: {} } }), label);
    }
    throwErrors(problems);
    const repeated = verdicts.size - labels.size;
    return { file, labels: [...labels.values()], unlabelled: source.rows.length - verdicts.size, repeated };
}
function splitRow({ line, values }, blank) {
    const entries = Object.entries(values);
    const isOwn = ([key]) => OWN_KEY.test(key.toLowerCase());
    const own = Object.fromEntries(entries.filter(isOwn).map(([key, value]) => [key.toLowerCase(), value]));
    const row = { line, values: Object.fromEntries(entries.filter((entry) => !isOwn(entry))) };
    const word = (0,json/* asText */.e1)(own.label ?? '').trim();
    if (!word)
        return { row };
    if (!PASS.test(word) && !FAIL.test(word))
        (0,rows/* refuse */.TR)(`The label \`${(0,base_text/* clip */.$Q)(word, 40)}\` is not understood.`, 'Write `pass` or `fail`.');
    const { data: replies, error } = list(reply).safeParse(own.replies ?? [{ ...blank, ...own }]);
    if (!replies) {
        const key = error?.issues[0]?.path[1] ?? 'replies';
        (0,rows/* refuse */.TR)(`\`${String(key)}\` is missing or malformed.`, '`thrice calibrate --export RESULT FILE` writes rows of the right form.');
    }
    return { row, verdict: { passed: PASS.test(word), replies } };
}
/** It is one judge call that is measured, with a named rubric as it reads today, whatever the row is in its dataset. */
async function forOneCall(scenarios, settings) {
    const saved = new Map();
    for (const id of new Set(scenarios.flatMap(({ rubric }) => (rubric?.text && rubric.id) || []))) {
        saved.set(id, await (0,rubrics.resolveRubric)({ id }, settings).catch(() => undefined));
    }
    return scenarios.map(({ rubric, extract, ...scenario }) => ({
        ...scenario,
        rubric: rubric && { ...rubric, text: saved.get(rubric.id)?.text ?? rubric.text },
        match: 'judge',
        must_pass: false,
        status: 'approved',
    }));
}
function labelOf(scenario, { passed, replies }) {
    const evaluators = scenario.evaluators?.filter(score_evaluators/* isJudged */.sL) ?? [];
    if (evaluators.length === 0)
        (0,rows/* refuse */.TR)('The row has nothing for a judge to grade.', 'Give it `expected`, `assertions` or a rubric.');
    if (replies.length !== scenario.turns.length) {
        const counts = `${(0,base_text/* count */.U9)(scenario.turns.length, 'turn')} and ${(0,base_text/* count */.U9)(replies.length, 'reply', 'replies')}`;
        (0,rows/* refuse */.TR)(`The row has ${counts}.`, 'List one `{output}` for each turn in `replies`.');
    }
    const transcript = replies.map((each, index) => ({ input: scenario.turns[index]?.input ?? '', ...each }));
    return { scenario, evaluators, transcript, passed };
}
function throwErrors(problems) {
    const errors = problems.filter(({ severity }) => severity !== 'warning');
    if (errors.length > 0)
        throw new base_error/* InputError */.dz(errors);
}

// EXTERNAL MODULE: ./src/store/open.ts
var store_open = __webpack_require__(39717);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/flags.ts
var cli_flags = __webpack_require__(95377);
;// CONCATENATED MODULE: ./src/cli/commands/calibrate.ts











const calibrate_command = (0,command/* defineCommand */.N)({
    usage: 'LABELS',
    example: 'thrice calibrate labels.csv --export latest',
    arity: [1, 1],
    flags: {
        export: { value: 'RESULT', help: "Write this run's transcripts, without verdicts, to LABELS for people to label." },
        config: cli_flags/* settingFlags */.KB.config,
        suite: { value: 'NAME', help: 'Use the judge of this suite, where it has its own.' },
        json: { help: 'Print the figures as JSON.' },
    },
    async run([path = ''], flags, shell) {
        if (flags.export !== undefined) {
            const rows = await exportForLabelling(await (0,store_open.openResult)(flags.export, shell), (0,external_node_path_.resolve)(shell.cwd, path));
            const next = `Write pass or fail under \`label\`, then run \`thrice calibrate ${path}\`.`;
            if (flags.json)
                shell.printJson({ rows });
            else
                shell.print((0,base_text/* printable */.g$)(`Wrote ${(0,base_text/* count */.U9)(rows, 'row')} to ${path}, in random order. ${next}`));
            return 0;
        }
        const settings = settingsFor(await (0,cli_flags/* configFrom */.DU)([], { config: flags.config }, shell, { lenient: true }), flags.suite);
        const { judge, dir } = settings;
        if (!judge) {
            const remedy = 'Set `judge.endpoint` and `judge.model` in `thrice.yml`, or name a suite that has them.';
            throw new base_error/* InputError */.dz({ message: 'There is no judge to calibrate.', remedy });
        }
        const { file, labels, unlabelled, repeated } = await readLabels(path, settings, shell);
        if (unlabelled > 0)
            shell.log(`Skipping ${(0,base_text/* count */.U9)(unlabelled, 'row')} without a label.`);
        if (repeated > 0)
            shell.log(`Skipping ${(0,base_text/* count */.U9)(repeated, 'repeated row')}.`);
        const progress = shell.progress('Judging');
        const onProgress = (done) => progress.update(done, labels.length);
        const report = await calibrate(labels, { judge, dir }, onProgress, shell).finally(() => progress.end());
        if (flags.json)
            shell.printJson(report);
        else
            shell.print(describeCalibration(report, file));
        shell.log(`Saved to ${(0,paths/* repositoryPath */.S)((0,external_node_path_.resolve)(dir, judge.calibration), shell.root)}. Commit it, so that reports show it.`);
        const { min_agreement = 0 } = judge;
        if (report.agreement >= min_agreement)
            return 0;
        shell.log(`That is below \`judge.min_agreement\` (${(0,base_text/* percent */.KN)(min_agreement)}), so judged scenarios will be unmeasured.`);
        return 1;
    },
});
function settingsFor({ settings, suites }, name) {
    const found = name === undefined ? settings : suites.find((suite) => suite.name === name);
    if (found)
        return found;
    const names = suites.map((suite) => `\`${suite.name}\``).join(', ');
    throw new base_error/* InputError */.dz({ message: `There is no suite \`${name}\`.`, remedy: `The suites are: ${names || 'none'}.` });
}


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

/***/ 94812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ toRow)
/* harmony export */ });
/** Text that a table's cell gives back unchanged. */
const isPlain = (value) => typeof value === 'string' && /^[^\s[{#]/.test(value) && !/\r|\s$/.test(value);
/** The row that loads as this scenario: from JSON, or from a table in which all but text is written as JSON. */
function toRow(scenario) {
    const { id, file, line, turns, actor, evaluators, must_pass, status, metadata, checks, expected_trajectory, rubric, ...same } = scenario;
    const [only] = turns;
    const { description, max_turns, ...profile } = actor ?? {};
    const row = {
        id,
        ...(only && turns.length === 1 && isPlain(only.input) ? turnRow(only) : { turns: turns.map(turnRow) }),
        ...same,
        checks: checks?.map(({ any_of, ...check }) => any_of.length > 1 || Array.isArray(any_of[0]) || any_of[0] === null
            ? { ...check, any_of }
            : { ...check, value: any_of[0] }),
        expected_trajectory: expected_trajectory?.map((call) => (Object.keys(call).length === 1 ? call.name : call)),
        rubric,
        actor_profile: actor && profile,
        max_turns,
        scenario_description: description,
        evaluator: evaluators,
        must_pass: must_pass || undefined,
        status: status === 'approved' ? undefined : status,
        metadata: Object.keys(metadata).length > 0 ? metadata : undefined,
    };
    return JSON.parse(JSON.stringify(row));
}
function turnRow({ input, expected }) {
    return expected?.length === 1 && isPlain(expected[0])
        ? { input, expected: expected[0] }
        : { input, expected_any: expected };
}


/***/ }),

/***/ 74186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ changeOf),
/* harmony export */   r: () => (/* binding */ wilson)
/* harmony export */ });
/* harmony import */ var _stats_normal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76652);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88597);


/** Wilson's 95% interval for a pass rate. */
function wilson(passes, trials) {
    if (trials === 0)
        return [0, 1];
    const z2 = _stats_normal_js__WEBPACK_IMPORTED_MODULE_0__/* .Z95 */ .zS * _stats_normal_js__WEBPACK_IMPORTED_MODULE_0__/* .Z95 */ .zS;
    const centre = (passes + z2 / 2) / (trials + z2);
    const half = (_stats_normal_js__WEBPACK_IMPORTED_MODULE_0__/* .Z95 */ .zS * Math.sqrt((passes * (trials - passes)) / trials + z2 / 4)) / (trials + z2);
    return [passes === 0 ? 0 : centre - half, passes === trials ? 1 : centre + half];
}
/** The change in these scenarios' pass rate, with its 95% interval. Both sides of each have a measured trial. */
function changeOf(pairs) {
    let [sum, variance, trialsBefore, trialsNow] = [0, 0, 0, 0];
    for (const { before, now } of pairs) {
        const difference = (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .rateOf */ .MK)(now) - (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .rateOf */ .MK)(before);
        sum += difference;
        // One trial shows no spread of its own, so all of the difference may be noise.
        variance += before.trials > 1 && now.trials > 1 ? varianceOf(before) + varianceOf(now) : difference ** 2;
        trialsBefore += before.trials;
        trialsNow += now.trials;
    }
    // As in Wilson's interval, trials that all agreed still leave room for a rare failure.
    const unseen = ((_stats_normal_js__WEBPACK_IMPORTED_MODULE_0__/* .Z95 */ .zS * _stats_normal_js__WEBPACK_IMPORTED_MODULE_0__/* .Z95 */ .zS) / 2) * (trialsBefore ** -2 + trialsNow ** -2);
    const half = _stats_normal_js__WEBPACK_IMPORTED_MODULE_0__/* .Z95 */ .zS * Math.sqrt(variance / pairs.length ** 2 + unseen);
    const change = Math.abs(sum) < 1e-9 ? 0 : sum / pairs.length;
    return { change, interval: [Math.max(-1, change - half), Math.min(1, change + half)] };
}
function varianceOf(tally) {
    return ((0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .rateOf */ .MK)(tally) * (1 - (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .rateOf */ .MK)(tally))) / (tally.trials - 1);
}


/***/ }),

/***/ 76652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WI: () => (/* binding */ normalTail),
/* harmony export */   z2: () => (/* binding */ normalCutoff),
/* harmony export */   zS: () => (/* binding */ Z95)
/* harmony export */ });
/** The z of a two-sided 95% interval. */
const Z95 = 1.959963984540054;
/** The chance that a standard normal value exceeds `z`. */
function normalTail(z) {
    if (z < 0)
        return 1 - normalTail(-z);
    const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
    if (z > 3) {
        // Laplace's continued fraction keeps its relative accuracy far out, where the series cancels.
        let fraction = z;
        for (let depth = 40; depth > 0; depth--)
            fraction = z + depth / fraction;
        return density / fraction;
    }
    let sum = 0;
    for (let term = z, odd = 3; term > 1e-16; term *= (z * z) / odd, odd += 2)
        sum += term;
    return 0.5 - density * sum;
}
/** The z that a standard normal value exceeds with this chance. */
function normalCutoff(chance) {
    let [low, high] = [-10, 10];
    while (high - low > 1e-7) {
        const middle = (low + high) / 2;
        if (normalTail(middle) > chance)
            low = middle;
        else
            high = middle;
    }
    return low;
}


/***/ }),

/***/ 88597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ tidy),
/* harmony export */   Gy: () => (/* binding */ isAgentError),
/* harmony export */   H9: () => (/* binding */ isPlanned),
/* harmony export */   MK: () => (/* binding */ rateOf),
/* harmony export */   WC: () => (/* binding */ tooManyShort),
/* harmony export */   dJ: () => (/* binding */ failuresOf),
/* harmony export */   mX: () => (/* binding */ meanRate),
/* harmony export */   pq: () => (/* binding */ countOf),
/* harmony export */   sv: () => (/* binding */ tallyOf),
/* harmony export */   tQ: () => (/* binding */ isShort)
/* harmony export */ });
const isPlanned = ({ reason }) => reason === 'planned';
const isAgentError = ({ outcome }) => outcome === 'agent-error';
/** The measured trials among those that `counts` picks. An agent error is a failure. */
function tallyOf(trials, counts = isPlanned) {
    const tally = { passes: 0, trials: 0 };
    for (const trial of trials) {
        if (trial.outcome === 'unmeasured' || !counts(trial))
            continue;
        tally.trials++;
        if (trial.outcome === 'passed')
            tally.passes++;
    }
    return tally;
}
function countOf(items, counts) {
    let count = 0;
    for (const item of items)
        if (counts(item))
            count++;
    return count;
}
const rateOf = ({ passes, trials }) => passes / trials;
const failuresOf = ({ passes, trials }) => trials - passes;
/** The mean of the measured scenarios' own rates, so that each counts once. */
function meanRate(tallies) {
    const measured = tallies.filter(({ trials }) => trials > 0);
    return measured.length > 0 ? tidy(measured.reduce((sum, tally) => sum + rateOf(tally), 0) / measured.length) : null;
}
/** Without the rounding error of a long sum, which would put a rate of exactly 0.9 under a floor of 0.9. */
function tidy(value) {
    return Math.round(value * 1e10) / 1e10;
}
const isShort = ({ trials }, runs) => trials < runs;
const tooManyShort = (short, all) => short * 100 > all;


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

/***/ 94569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ pairScenarios)
/* harmony export */ });
/** Matches scenarios by id and inputs, then by inputs alone (a rename), then by id alone (an edit). */
function pairScenarios(baseline, candidate) {
    const pairing = { same: new Map(), edited: new Map(), removed: [] };
    // Most scenarios stand where they stood, and need no search.
    let unpaired = candidate.filter((entry, index) => {
        const twin = baseline[index];
        if (twin?.scenario.id !== entry.scenario.id || twin.hashes.input !== entry.hashes.input)
            return true;
        pairing.same.set(entry, twin);
        return false;
    });
    const free = new Set(baseline.filter((_, index) => !pairing.same.has(candidate[index])));
    const pairBy = (keyOf, pairs) => {
        const byKey = new Map();
        for (const entry of [...free].reverse()) {
            const key = keyOf(entry);
            if (!byKey.get(key)?.push(entry))
                byKey.set(key, [entry]);
        }
        unpaired = unpaired.filter((entry) => {
            const twin = byKey.get(keyOf(entry))?.pop();
            if (!twin)
                return true;
            free.delete(twin);
            pairs.set(entry, twin);
            return false;
        });
    };
    pairBy((entry) => `${entry.hashes.input} ${entry.scenario.id}`, pairing.same);
    pairBy((entry) => entry.hashes.input, pairing.same);
    pairBy((entry) => entry.scenario.id, pairing.edited);
    return { ...pairing, removed: [...free] };
}


/***/ }),

/***/ 81628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ FORMAT_VERSION),
/* harmony export */   u: () => (/* binding */ FORMAT)
/* harmony export */ });
const FORMAT = 'thrice-result';
const FORMAT_VERSION = 1;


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

/***/ 39717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openResult: () => (/* binding */ openResult)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89039);
/* harmony import */ var _config_overrides_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90423);
/* harmony import */ var _result_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57315);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45551);






/** Opens a file, `latest`, a run's id or either end of it, or the newest whole run with the tags `K=V[,K=V]`. */
async function openResult(reference, ctx) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(ctx.cwd, reference);
    return (0,_result_file_js__WEBPACK_IMPORTED_MODULE_4__.readResult)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? path : (0,_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .resultPath */ .jO)(await findRun(reference, ctx), ctx));
}
async function findRun(reference, ctx) {
    const remedy = 'Give a result file, or an id or a `key=value` tag from `thrice history`.';
    const byTag = /^[^=/]+=/.test(reference);
    const runs = await (0,_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .listRuns */ .v)(byTag ? (0,_config_overrides_js__WEBPACK_IMPORTED_MODULE_3__/* .parseTags */ .r)(reference.split(/,(?=[^,=]+=)/)) : {}, ctx);
    const matches = runs.filter(({ id, partial }) => {
        if (byTag)
            return !partial;
        return reference === 'latest' || (reference.length >= 4 && (id.startsWith(reference) || id.endsWith(reference)));
    });
    const [newest] = matches;
    if (!newest)
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({ message: `\`${reference}\` is neither a file nor a whole stored run.`, remedy });
    if (matches.length > 1 && !byTag && reference !== 'latest') {
        throw new _base_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({
            message: `${matches.length} stored runs match \`${reference}\`.`,
            remedy: 'Give the whole id.',
        });
    }
    return newest.id;
}


/***/ }),

/***/ 45551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ saveRun),
/* harmony export */   Ki: () => (/* binding */ runsPath),
/* harmony export */   jO: () => (/* binding */ resultPath),
/* harmony export */   mK: () => (/* binding */ runIds),
/* harmony export */   s2: () => (/* binding */ removeRun),
/* harmony export */   v: () => (/* binding */ listRuns)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2503);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23659);
/* harmony import */ var _base_write_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78385);
/* harmony import */ var _result_layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9531);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38129);







// Each run has a folder of its own and nothing is shared, so runs at the same time cannot disturb each other.
const figure = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable();
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^[\w-]+$/),
    created_at: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** Orders the runs. A rescored one is as old as its trials, and is still the latest. */
    saved_at: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    branch: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    tags: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    verdict: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** Interrupted, stopped early, a shard, or cut down by `--only`. */
    partial: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    suites: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        dataset_version: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        scenarios: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
        runs: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
        pass_rate: figure,
        noise_floor: figure,
        p95_ms: figure,
        cost_usd: figure,
    })),
});
const runsPath = (ctx) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .storePath */ .T)(ctx), 'runs');
const resultPath = (id, ctx) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id, 'result.json');
/** The summary is written last: a run is listed only once it is whole. */
async function saveRun({ result, verdict, suites }, ctx) {
    const { id, created_at, commit, branch, tags } = result;
    const summary = {
        ...{ id, created_at, saved_at: Date.now(), commit, branch, tags, verdict },
        partial: Boolean(result.partial || result.shard || result.only),
        suites: suites.map(({ suite, metrics }) => ({
            name: suite.name,
            dataset_version: suite.dataset.hash,
            scenarios: metrics.scenarios,
            runs: metrics.runs,
            pass_rate: metrics.pass_rate,
            noise_floor: metrics.noise_floor,
            p95_ms: metrics.latency_ms?.p95 ?? null,
            cost_usd: metrics.cost_usd.agent,
        })),
    };
    (0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .storeFolder */ .I)(ctx);
    await (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(resultPath(id, ctx), (0,_result_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .serializeResult */ .s)(result));
    await (0,_base_write_file_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id, 'summary.json'), JSON.stringify(summary));
}
async function runIds(ctx) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(runsPath(ctx)).catch(() => []);
}
/** The runs that have all of `tags`, newest first. */
async function listRuns(tags, ctx) {
    const runs = [];
    for (const id of await runIds(ctx)) {
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id, 'summary.json'), 'utf8').catch(() => '');
        const run = summarySchema.safeParse((0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text)).data;
        if (run?.id === id && Object.entries(tags).every(([key, value]) => run.tags[key] === value))
            runs.push(run);
    }
    return runs.sort((a, b) => b.saved_at - a.saved_at);
}
function removeRun(id, ctx) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsPath(ctx), id), { recursive: true, force: true });
}


/***/ })

};
