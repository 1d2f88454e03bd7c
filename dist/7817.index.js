export const id = 7817;
export const ids = [7817,7337];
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

/***/ 17817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ validate_command)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/error.ts
var error = __webpack_require__(89039);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/validate/suite.ts
var suite = __webpack_require__(97850);
;// CONCATENATED MODULE: ./src/validate/render.ts



/** Of each severity, in a suite. */
const MOST_SHOWN = 200;
/** A suite's problems, coverage and summary, for a terminal. */
function renderValidation({ name, scenarios, must_pass, drafts, problems, coverage }, width) {
    const errors = problems.filter(suite/* isError */.bJ);
    const warnings = problems.filter((problem) => !(0,suite/* isError */.bJ)(problem));
    const some = (n, noun, plural) => (n > 0 ? [(0,base_text/* count */.U9)(n, noun, plural)] : []);
    const kinds = [...some(must_pass, 'must-pass', 'must-pass'), ...some(drafts, 'draft')].join(', ');
    const found = [...some(errors.length, 'error'), ...some(warnings.length, 'warning')].join(', ') || 'no problems';
    return [
        ...listed('error', errors),
        ...listed('warning', warnings),
        ...(coverage ? ['', ...coverageTable(coverage, width), ''] : []),
        `${errors.length > 0 ? '✗' : '✓'} ${name}: ${(0,base_text/* count */.U9)(scenarios, 'scenario')}${kinds && ` (${kinds})`}, ${found}`,
    ]
        .map(base_text/* printable */.g$)
        .join('\n');
}
function listed(label, problems) {
    const lines = problems.slice(0, MOST_SHOWN).map((problem) => `${label}: ${(0,error/* describeProblem */.BJ)(problem)}`);
    const hidden = problems.length - lines.length;
    return hidden > 0 ? [...lines, `and ${(0,base_text/* count */.U9)(hidden, `more ${label}`)}, which --json lists`] : lines;
}
function coverageTable(coverage, width) {
    const idWidth = coverage.reduce((most, { id }) => Math.max(most, id.length), 4);
    const row = (id, counts, state, text) => {
        const start = `${id.padEnd(idWidth)}${counts.map((n) => String(n || '-').padStart(9)).join('')}  ${state.padEnd(14)}`;
        return (start + (0,base_text/* clip */.$Q)(text, Math.max(20, width - start.length))).trimEnd();
    };
    return [
        row('Line', ['Routine', 'Hard', 'Boundary', 'Drafts'], 'State', ''),
        ...coverage.map(({ id, routine, hard, boundary, drafts, state, text }) => row(id, [routine, hard, boundary, drafts], state, text)),
    ];
}

// EXTERNAL MODULE: ./src/dataset/cells.ts
var cells = __webpack_require__(63369);
// EXTERNAL MODULE: ./src/dataset/load.ts
var load = __webpack_require__(1078);
// EXTERNAL MODULE: ./src/validate/against.ts + 6 modules
var validate_against = __webpack_require__(37337);
;// CONCATENATED MODULE: ./src/validate/validate.ts





/** Everything that is wrong with a dataset, by itself and against its job definition. Needs no agent. */
async function validateSuite(settings, ctx) {
    const dataset = await (0,load/* loadDataset */.Z)(settings.dataset, settings, ctx);
    const job = (0,suite/* jobPath */.Jf)(settings);
    // The dataset may be sound, and its judge be named only where it is run.
    const { scenarios, problems } = await (0,suite/* checkDataset */.$F)(dataset, settings, {
        setup: 'warning',
        sameInput: job ? 'error' : 'warning',
    });
    const drafts = scenarios.filter(({ status }) => status !== 'approved');
    const against = job ? await (0,validate_against.checkAgainst)(job, dataset, scenarios, ctx) : { problems: listDrafts(drafts) };
    return {
        name: settings.name,
        file: dataset.source.file,
        scenarios: scenarios.length,
        must_pass: scenarios.filter(({ must_pass }) => must_pass).length,
        drafts: drafts.length,
        ...against,
        problems: (0,suite/* inFileOrder */.w$)([problems, against.problems].flat()),
    };
}
function listDrafts(drafts) {
    const [first] = drafts;
    if (!first)
        return [];
    const ids = drafts.slice(0, 10).map(({ id }) => (0,cells/* quoted */.TL)(id));
    const message = `${(0,base_text/* count */.U9)(drafts.length, 'draft')} will not gate: ${ids.join(', ')}${drafts.length > ids.length ? ' and more' : ''}.`;
    return [
        {
            file: first.file,
            line: first.line,
            severity: 'warning',
            message,
            remedy: 'Review them with `thrice data approve`.',
        },
    ];
}

// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/flags.ts
var cli_flags = __webpack_require__(95377);
;// CONCATENATED MODULE: ./src/cli/commands/validate.ts







const { config, column, sheet, match } = cli_flags/* settingFlags */.KB;
const validate_command = (0,command/* defineCommand */.N)({
    usage: '[DATASET...]',
    example: "thrice validate golden/support.jsonl\nthrice validate qa.csv --column 'expected=Best Answer'",
    arity: [0, Infinity],
    flags: {
        config,
        column,
        sheet,
        match,
        job: { value: 'FILE', help: 'The job definition. By default, a `job-definition.yaml` beside the dataset.' },
        json: { help: 'Print the counts, problems and coverage as JSON.' },
    },
    async run(datasets, flags, shell) {
        const { suites } = await (0,cli_flags/* configFrom */.DU)(datasets, flags, shell, { lenient: true });
        if (suites.length === 0) {
            throw new error/* InputError */.dz({ message: 'No dataset was given.', remedy: 'Name one, or set `dataset` in `thrice.yml`.' });
        }
        const validations = [];
        for (const suite of suites) {
            validations.push(await validateSuite(flags.job ? { ...suite, job: (0,external_node_path_.resolve)(shell.cwd, flags.job) } : suite, shell));
        }
        if (flags.json)
            shell.printJson({ suites: validations });
        else
            for (const validation of shell.secrets.redactRecord(validations))
                shell.print(renderValidation(validation, shell.width));
        return validations.some(({ problems }) => problems.some(suite/* isError */.bJ)) ? 2 : 0;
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

/***/ 1078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ loadDataset)
/* harmony export */ });
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77574);
/* harmony import */ var _scenarios_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1979);


/** Reads a dataset in any format. A fault of the file is one of the `problems`, never an exception. */
async function loadDataset(path, options, ctx) {
    const source = await (0,_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readRows */ .a)(path, options, ctx);
    return { source, ...(0,_scenarios_js__WEBPACK_IMPORTED_MODULE_1__/* .toScenarios */ .d)(source, options.columns, options) };
}


/***/ }),

/***/ 37337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkAgainst: () => (/* binding */ checkAgainst)
});

// EXTERNAL MODULE: ./src/base/error.ts
var base_error = __webpack_require__(89039);
;// CONCATENATED MODULE: ./src/validate/coverage.ts
const KINDS = ['routine', 'hard', 'boundary'];
/** A text from the scenario's metadata, or '' where it has none. */
function traceOf({ metadata }, key) {
    return [metadata[key] ?? []]
        .flat()
        .map((value) => (typeof value === 'object' ? JSON.stringify(value) : value))
        .join(', ')
        .trim();
}
/** The ids of the lines that a scenario satisfies. */
function linesOf(scenario) {
    return traceOf(scenario, 'satisfies')
        .toUpperCase()
        .split(/[\s,;]+/)
        .filter(Boolean);
}
/** As stated, or else as the id's letter says: `b-001` is a boundary. Undefined for a kind that does not exist. */
function kindOf(scenario, job) {
    const stated = traceOf(scenario, 'kind').toLowerCase();
    if (stated)
        return KINDS.find((kind) => kind === stated);
    const lettered = /^[rhb]-\d/.test(scenario.id) ? KINDS.find((kind) => kind[0] === scenario.id[0]) : undefined;
    const lines = linesOf(scenario);
    return lettered ?? (job.does_not_cover.some(({ id }) => lines.includes(id)) ? 'boundary' : 'routine');
}
function countCoverage(job, scenarios) {
    const empty = ({ id, text }) => [
        id,
        { id, text, routine: 0, hard: 0, boundary: 0, drafts: 0, state: 'covered' },
    ];
    const table = new Map([...job.covers, ...job.does_not_cover].map(empty));
    for (const scenario of scenarios) {
        const column = scenario.status === 'approved' ? kindOf(scenario, job) : 'drafts';
        for (const id of linesOf(scenario)) {
            const row = table.get(id);
            if (row && column)
                row[column]++;
        }
    }
    return [...table.values()];
}

// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/dataset/cells.ts
var cells = __webpack_require__(63369);
;// CONCATENATED MODULE: ./src/validate/dataset-checks.ts




const AGENTCORE_KEYS = new Set('scenario_id turns assertions expected_trajectory metadata actor_profile input max_turns scenario_description schema_type'.split(' '));
const AGENTCORE_TURN_KEYS = new Set(['input', 'expected_response']);
const USUAL_SIZE = 30;
/** Advice on the dataset as a whole. */
function* checkWhole({ source, scenarios, rows }) {
    const advice = { file: source.file, severity: 'warning' };
    const tenants = new Set(scenarios.map((scenario) => traceOf(scenario, 'tenant').toLowerCase()).filter(Boolean));
    if (tenants.size < 2) {
        const message = tenants.size === 0 ? 'No scenario names its `tenant`.' : 'Only one `tenant` appears.';
        yield { check: 'Tenants', ...advice, message, remedy: 'Draw inputs from several.' };
    }
    if (scenarios.length < USUAL_SIZE) {
        yield {
            check: 'Size',
            ...advice,
            message: `The dataset has ${(0,base_text/* count */.U9)(scenarios.length, 'scenario')}.`,
            remedy: `${USUAL_SIZE} to 50 is a good start.`,
        };
    }
    const reported = new Set();
    for (const { line, values } of rows.filter((row) => 'scenario_id' in row.values && !source.header)) {
        const inTurns = [values.turns].flat().flatMap((turn) => ((0,json/* isObject */.Gv)(turn) ? Object.keys(turn) : []));
        const foreign = [
            ...Object.keys(values).filter((key) => !AGENTCORE_KEYS.has(key)),
            ...inTurns.filter((key) => !AGENTCORE_TURN_KEYS.has(key)),
        ];
        for (const key of foreign) {
            if (reported.has(key))
                continue;
            reported.add(key);
            const message = `AgentCore's Python runners would drop the key ${(0,cells/* quoted */.TL)(key)}.`;
            yield { check: 'Loads', ...advice, line, message, remedy: 'For those, convert the file with `thrice export`.' };
        }
    }
}

;// CONCATENATED MODULE: ./src/validate/finding.ts

/** For these, naming the line is enough: a gap is what a note about a line is for. */
const GAPS = ['Coverage', 'Boundaries', 'Hard cases'];
/** The owner's note that accepts a finding. It names the subject and, but for a gap, the check. */
function acceptanceOf({ check, subject }, { owner, notes }) {
    const needed = subject === undefined ? [check] : GAPS.includes(check) ? [subject] : [check, subject];
    const words = (text) => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}-]+/gu, ' ')} `;
    const accepts = (note) => needed.every((name) => words(note).includes(words(name))) && !/\bnot (yet )?accepted\b/i.test(note);
    return owner ? notes.find(accepts) : undefined;
}
function problemOf(finding, job) {
    const { check, subject, ...problem } = finding;
    const note = acceptanceOf(finding, job);
    const message = `${check}: ${problem.message}`;
    if (note === undefined)
        return { ...problem, message };
    return { ...problem, message, severity: 'warning', remedy: `Accepted by ${job.owner}: ${(0,base_text/* clip */.$Q)(note, 200)}` };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/config/file.ts
var file = __webpack_require__(11974);
// EXTERNAL MODULE: ./src/config/parse.ts
var parse = __webpack_require__(58353);
;// CONCATENATED MODULE: ./src/validate/job.ts





const spelt = (read, schema) => schemas/* preprocess */.vkY((value) => read((value ?? null)), schema);
const list = (item) => spelt((value) => [value ?? []].flat(), schemas/* array */.YOg(item));
const prose = spelt((value) => (value === null ? '' : (0,json/* asText */.e1)(value).trim()), schemas/* string */.YjP());
const line = { id: schemas/* string */.YjP().trim().toUpperCase().min(1), text: prose };
const jobSchema = schemas/* strictObject */.rej({
    job: prose,
    job_type: spelt(cells/* toWord */.Os, schemas/* enum */.k5n(['exact-answer', 'judged-answer', 'behavior-bounded'])),
    trigger: schemas/* unknown */.L5J().optional(),
    output_contract: prose,
    covers: list(schemas/* strictObject */.rej({ ...line, hard: spelt((value) => (0,cells/* toBoolean */.G4)(value ?? false), schemas/* boolean */.zMY()) })),
    does_not_cover: list(schemas/* strictObject */.rej({ ...line, redirect: prose })),
    owner: prose,
    sources: schemas/* unknown */.L5J().optional(),
    notes: list(prose),
});
async function loadJob(path, ctx) {
    const { values, placeOf } = await (0,file/* readConfigFile */.R)(path, ctx);
    return { ...(0,parse/* parseSettings */.P)(jobSchema, values, placeOf), placeOf };
}

;// CONCATENATED MODULE: ./src/validate/job-checks.ts
const ACCEPT = 'or have the owner accept the gap in `notes`.';
/** What is wrong with the definition itself. */
function* checkDefinition(job) {
    const at = (...path) => job.placeOf(path);
    if (!job.job)
        yield { check: 'One job', ...at('job'), message: 'The `job` is not stated.', remedy: 'Write it as one sentence.' };
    if (!job.owner) {
        const message = 'The definition has no `owner`, so it is a draft and its `notes` accept nothing.';
        yield { check: 'Signed', ...at('owner'), severity: 'warning', message, remedy: 'Add who signed it.' };
    }
    if (job.job_type === 'exact-answer' && !job.output_contract) {
        const message = 'An exact-answer job has no `output_contract`.';
        yield { check: 'Contract stated', ...at('job_type'), message, remedy: 'Say what form a reply takes.' };
    }
    if (!job.covers.some(({ hard }) => hard)) {
        const remedy = 'Set `hard: true` where real cases were slow or contested.';
        yield { check: 'Hard cases named', ...at('covers'), message: 'No line of `covers` is marked hard.', remedy };
    }
    const ids = new Set();
    for (const list of ['covers', 'does_not_cover']) {
        for (const [index, line] of job[list].entries()) {
            const about = { subject: line.id, ...at(list, index) };
            if (ids.has(line.id))
                yield { check: 'Unique lines', ...about, message: `Two lines are called ${line.id}.`, remedy: 'Rename one.' };
            ids.add(line.id);
            if ('redirect' in line && !line.redirect) {
                yield {
                    check: 'Redirects',
                    ...about,
                    message: `${line.id} has no \`redirect\`.`,
                    remedy: 'Say where the user should go.',
                };
            }
        }
    }
}
/** The lines of the definition that lack their scenarios. */
function* findGaps(job, coverage) {
    const counts = new Map(coverage.map((row) => [row.id, row]));
    for (const [index, { id, hard }] of job.covers.entries()) {
        const about = {
            subject: id,
            ...job.placeOf(['covers', index]),
            remedy: `Add one with \`satisfies: ${id}\`, ${ACCEPT}`,
        };
        const found = counts.get(id);
        if (!found?.routine && !found?.hard)
            yield { check: 'Coverage', ...about, message: `${id} has no approved routine or hard scenario.` };
        else if (hard && !found.hard)
            yield { check: 'Hard cases', ...about, message: `${id} is marked hard and has no approved hard scenario.` };
    }
    for (const [index, { id }] of job.does_not_cover.entries()) {
        const about = { subject: id, ...job.placeOf(['does_not_cover', index]) };
        const found = counts.get(id)?.boundary ?? 0;
        if (found === 0) {
            const remedy = `Add one with \`satisfies: ${id}\` and \`must_pass\`, ${ACCEPT}`;
            yield { check: 'Boundaries', ...about, message: `${id} has no approved boundary scenario.`, remedy };
        }
        else if (found > 1) {
            yield {
                check: 'One boundary',
                ...about,
                severity: 'warning',
                message: `${id} has ${found} boundary scenarios.`,
                remedy: 'One is usual.',
            };
        }
    }
}

// EXTERNAL MODULE: ./src/base/nearest.ts
var nearest = __webpack_require__(18859);
;// CONCATENATED MODULE: ./src/validate/scenario-checks.ts




/** Where other tools keep what the agent said. */
const RECORDED = ['actual_output', 'response', 'output'];
const CHECKS = {
    Traceable({ scenario }) {
        const [source, parent] = [traceOf(scenario, 'source'), traceOf(scenario, 'derived_from')];
        if (source && parent)
            return ['has both `source` and `derived_from`.', 'A variant has only `derived_from`.'];
        if (!source && !parent)
            return ['has neither `source` nor `derived_from`.', 'Name the real input, or the scenario that it varies.'];
        if (/^OOS-\d+$/i.test(source))
            return ['has a line of the definition as its `source`.', 'Name the real input.'];
    },
    'Parent matches'({ scenario, kind, job, byId }) {
        const id = traceOf(scenario, 'derived_from');
        if (!id)
            return undefined;
        const parent = byId.get(id);
        if (!parent)
            return [`is derived from ${(0,cells/* quoted */.TL)(id)}, which is not in the dataset.`, 'Correct the id.'];
        if (!traceOf(parent, 'source'))
            return [`is derived from ${(0,cells/* quoted */.TL)(id)}, which has no \`source\`.`, 'Derive it from a real input.'];
        if (kind === 'boundary')
            return ['is a variant of a boundary.', 'Boundaries are never varied: remove it.'];
        const [own, parents] = [scenario, parent].map((one) => ({
            'covers line': linesOf(one).join(),
            kind: kindOf(one, job),
            bucket: traceOf(one, 'bucket'),
        }));
        const differs = Object.entries(own ?? {}).find(([key, value]) => parents?.[key] !== value)?.[0];
        if (differs)
            return [`has another ${differs} than its parent ${(0,cells/* quoted */.TL)(id)}.`, "A variant keeps its parent's situation."];
    },
    Satisfies({ scenario, kind, job }) {
        if (!kind)
            return [`has the unknown \`kind\` ${(0,cells/* quoted */.TL)(traceOf(scenario, 'kind'))}.`, 'Use routine, hard or boundary.'];
        const list = kind === 'boundary' ? 'does_not_cover' : 'covers';
        const ids = job[list].map(({ id }) => id);
        const lines = linesOf(scenario);
        if (lines.length === 0)
            return ['does not say which line it `satisfies`.', `Name one of \`${list}\`.`];
        const stray = lines.find((id) => !ids.includes(id));
        if (stray)
            return [
                `is ${kind} and satisfies ${(0,cells/* quoted */.TL)(stray)}, which is not in \`${list}\`.`,
                (0,nearest/* didYouMean */.a)(stray, ids) ?? 'Correct its `kind` or `satisfies`.',
            ];
    },
    'Must pass'({ scenario, kind }) {
        if (kind === 'boundary' && !scenario.must_pass)
            return ['is a boundary and is not `must_pass`.', 'Set `must_pass: true`.'];
    },
    Approved({ scenario: { status } }) {
        if (status !== 'approved')
            return [`has the status ${status}.`, 'Review it with `thrice data approve`.'];
    },
    Cited({ scenario }) {
        if (!traceOf(scenario, 'citation'))
            return ['has no `citation`.', 'Say where its expected outcome came from.', 'warning'];
    },
    'Right scorer'({ scenario: { evaluators = [], assertions }, kind, job }) {
        if (job.job_type === 'exact-answer' && kind !== 'boundary' && evaluators.includes('Builtin.Correctness')) {
            return [
                'has its answer judged, in an exact-answer job.',
                'Score it with `code:<name>`, or with a `match` by code.',
            ];
        }
        if (assertions && !evaluators.includes('Builtin.GoalSuccessRate')) {
            return ['has `assertions` that no listed evaluator checks.', 'List `Builtin.GoalSuccessRate`.'];
        }
    },
    'Behavior is checked'({ scenario: { evaluators = [] }, job }) {
        const ofBehaviour = /GoalSuccessRate|Trajectory|^forbidden-tools$|^rubric$/;
        if (job.job_type !== 'behavior-bounded' ||
            evaluators.length === 0 ||
            evaluators.some((name) => ofBehaviour.test(name)))
            return undefined;
        return [
            'checks only the reply, in a behavior-bounded job.',
            'Add `assertions`, `expected_trajectory` or `forbidden_tools`.',
        ];
    },
    'Not self-graded'({ scenario: { turns, metadata }, job }) {
        // An exact answer equals every right reply.
        if (job.job_type === 'exact-answer')
            return undefined;
        const answers = turns.flatMap(({ expected = [] }) => expected.map((answer) => (0,json/* asText */.e1)(answer).trim()));
        const copied = RECORDED.find((key) => answers.includes((0,json/* asText */.e1)(metadata[key] ?? '').trim()));
        if (copied)
            return [`expects exactly what the agent said in \`${copied}\`.`, 'Write the outcome from a vetted source.'];
    },
};
/** Checks each planned scenario against the job definition. */
function* checkScenarios(job, scenarios) {
    const byId = new Map(scenarios.map((scenario) => [scenario.id, scenario]));
    for (const scenario of scenarios) {
        const { id, file, line } = scenario;
        const subject = { scenario, kind: kindOf(scenario, job), job, byId };
        for (const [check, test] of Object.entries(CHECKS)) {
            const flaw = test(subject);
            if (flaw)
                yield {
                    check,
                    subject: id,
                    file,
                    line,
                    message: `${(0,cells/* quoted */.TL)(id)} ${flaw[0]}`,
                    remedy: flaw[1],
                    severity: flaw[2],
                };
        }
    }
}

;// CONCATENATED MODULE: ./src/validate/against.ts







/** Checks a dataset's planned `scenarios` against the job definition at `path`. */
async function checkAgainst(path, dataset, scenarios, ctx) {
    let job;
    try {
        job = await loadJob(path, ctx);
    }
    catch (error) {
        if (!(error instanceof base_error/* InputError */.dz))
            throw error;
        return { problems: error.problems };
    }
    const own = [...checkDefinition(job)];
    // A dataset that could not be read has no gaps to speak of.
    if (scenarios.length === 0)
        return { problems: own.map((finding) => problemOf(finding, job)) };
    const coverage = countCoverage(job, scenarios);
    const gaps = [...findGaps(job, coverage)];
    for (const row of coverage) {
        const gap = gaps.find(({ check, subject }) => subject === row.id && GAPS.includes(check));
        if (gap)
            row.state = acceptanceOf(gap, job) === undefined ? 'gap' : 'accepted gap';
    }
    const findings = [...own, ...gaps, ...checkWhole(dataset), ...checkScenarios(job, scenarios)];
    return { problems: findings.map((finding) => problemOf(finding, job)), coverage };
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


/***/ }),

/***/ 97850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $F: () => (/* binding */ checkDataset),
/* harmony export */   Jf: () => (/* binding */ jobPath),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   rV: () => (/* binding */ checkSuite),
/* harmony export */   w$: () => (/* binding */ inFileOrder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _dataset_cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63369);
/* harmony import */ var _dataset_columns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62987);
/* harmony import */ var _dataset_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1078);
/* harmony import */ var _dataset_scenarios_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1979);
/* harmony import */ var _score_plan_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83240);
/* harmony import */ var _duplicates_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29010);








/** What a run needs: the scenarios, planned, and all that would make their verdict wrong. */
async function checkSuite(settings, ctx) {
    const dataset = await (0,_dataset_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loadDataset */ .Z)(settings.dataset, settings, ctx);
    const { scenarios, problems } = await checkDataset(dataset, settings, { sameInput: 'warning' });
    const job = jobPath(settings);
    const against = job && (await (await __webpack_require__.e(/* import() */ 7337).then(__webpack_require__.bind(__webpack_require__, 37337))).checkAgainst(job, dataset, scenarios, ctx));
    // A gap in the dataset says nothing about the agent, so a run shows it and goes on.
    const failed = against ? against.problems.filter(isError) : [];
    return { scenarios, problems: problems.concat(failed.map((problem) => ({ ...problem, severity: 'warning' }))) };
}
const isError = ({ severity }) => severity !== 'warning';
/** The job definition that the settings name, or the one beside the dataset. */
function jobPath({ job, dir, dataset }) {
    if (job !== undefined)
        return job ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, job) : undefined;
    return ['yaml', 'yml'].map((type) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(dataset), `job-definition.${type}`)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
}
async function checkDataset(dataset, settings, severities) {
    const planned = await (0,_score_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .planScenarios */ .R)(dataset.scenarios, settings);
    const problems = [
        dataset.problems,
        (0,_duplicates_js__WEBPACK_IMPORTED_MODULE_7__/* .findDuplicates */ .I)(dataset.scenarios, severities.sameInput),
        nothingChecked(dataset, planned.scenarios) ?? planned.problems,
        unusedAnswers(planned.scenarios, settings),
        planned.setup.map((problem) => ({ ...problem, severity: severities.setup })),
    ];
    return { scenarios: planned.scenarios, problems: inFileOrder(problems.flat()) };
}
function inFileOrder(problems) {
    const byFile = ({ file: a = '' }, { file: b = '' }) => Number(a > b) - Number(a < b);
    return problems.sort((a, b) => byFile(a, b) || (a.line ?? 0) - (b.line ?? 0));
}
/** Where no row has anything to check, the likely cause is a column's name, and one message says so. */
function nothingChecked({ source, problems }, scenarios) {
    const first = scenarios.find(({ status }) => status === 'approved');
    if (!first || problems.some(isError) || scenarios.some(({ evaluators }) => evaluators?.length))
        return undefined;
    const message = `The dataset has nothing to check: no row has an expectation. ${(0,_dataset_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .listColumns */ .Ux)((0,_dataset_scenarios_js__WEBPACK_IMPORTED_MODULE_5__/* .namesIn */ .w)(source))}`;
    const remedy = `Add expected answers, or name their column, ${howToMap(answerColumn(first) ?? 'NAME')}`;
    return [{ file: source.file, line: first.line, message, remedy }];
}
/** An `answer` may be the truth or a recorded reply, so only the user can map it. */
function unusedAnswers(scenarios, { columns }) {
    const [first] = scenarios;
    const column = first?.evaluators?.length && !columns.metadata && answerColumn(first);
    if (!column || scenarios.some(({ turns }) => turns.some(({ expected }) => expected)))
        return [];
    const message = `${(0,_dataset_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(column)} is kept as metadata, and replies are not compared with it.`;
    const remedy = `If it holds the right answers, say so, ${howToMap(column)}`;
    return [{ file: first.file, line: first.line, severity: 'warning', message, remedy }];
}
const answerColumn = ({ metadata }) => Object.keys(metadata).find((key) => /^(best )?(answer|target)$/i.test(key));
const howToMap = (name) => `as in \`columns: { expected: ${name} }\` or \`--column 'expected=${name}'\`.`;


/***/ })

};
