import { existsSync } from 'node:fs';
import * as z from 'zod';
import type { Transcript } from '../agent/agent.js';
import type { Context } from '../base/context.js';
import { attempt, InputError, type Problem, refuse, refuseErrors } from '../base/error.js';
import { writeAtomically } from '../base/files.js';
import { asText, hashOf, type Json, type JsonObject, parseJson } from '../base/json.js';
import { clip, count } from '../base/text.js';
import type { Settings } from '../config/settings.js';
import { readRows, toScenarios } from '../dataset/load.js';
import type { DatasetRow } from '../dataset/rows.js';
import type { Rubric, Scenario } from '../dataset/scenario.js';
import { toRow } from '../dataset/to-row.js';
import type { JudgedEvaluator } from '../judge/judge.js';
import { resolveRubric } from '../judge/rubrics.js';
import { csvText } from '../report/csv.js';
import type { Result } from '../result/schema.js';
import { isPlanned } from '../result/trials.js';
import { isJudged } from '../score/evaluators.js';
import { type PlanSettings, planScenarios } from '../score/plan.js';

/** A person's verdict on a transcript: whether it passes every one of `evaluators`. */
export interface Label {
  scenario: Scenario;
  evaluators: JudgedEvaluator[];
  transcript: Transcript;
  passed: boolean;
}

const PASS = /^(pass(ed)?|true|yes|1|correct)$/i;
const FAIL = /^(fail(ed)?|false|no|0|incorrect)$/i;
const OWN_KEY = /^(label|output|tool_calls|retrieved_context|replies)$/;

const list = <T extends z.ZodType>(item: T) =>
  z.preprocess(
    (cell) => (typeof cell === 'string' ? (parseJson(cell) ?? cell) : (cell ?? undefined)),
    z.array(item).optional(),
  );

const reply = z.object({
  output: z.json().transform(asText),
  tool_calls: list(z.object({ name: z.string(), args: z.json().optional(), result: z.json().optional() })),
  retrieved_context: list(z.string()),
});

type Reply = z.output<typeof reply>;

/** A labels file is a dataset whose rows also hold what the agent said, and a `label`. Rows without one are skipped. */
export async function readLabels(path: string, settings: PlanSettings, ctx: Context) {
  const source = await readRows(path, {}, ctx);
  const { file } = source;
  const problems: Problem[] = [];
  // A table leaves out its empty cells, and an agent may well have said nothing.
  const blank = source.header?.some((name) => /^output$/i.test(name)) ? { output: '' } : {};
  const verdicts = new Map<DatasetRow, ReturnType<typeof splitRow>['verdict']>();
  for (const { line, values } of source.rows) {
    const split = attempt(
      () => splitRow({ line, values }, blank),
      (problem) => problems.push({ ...problem, file, line }),
    );
    if (split?.verdict) verdicts.set(split.row, split.verdict);
  }
  refuseErrors([...source.problems, ...problems]);
  if (verdicts.size === 0) {
    throw new InputError({ file, message: 'No row has a `label`.', remedy: 'Write `pass` or `fail` in that column.' });
  }

  const header = source.header?.filter((name) => !OWN_KEY.test(name.toLowerCase()));
  const loaded = toScenarios({ ...source, header, rows: [...verdicts.keys()] }, {}, { match: 'judge' });
  refuseErrors(loaded.problems);
  const judged = await forCalibration(loaded.scenarios, settings);
  const planned = await planScenarios(judged, { ...settings, match: 'judge' });
  refuseErrors(planned.problems);

  const labels = new Map<string, Label>();
  for (const [index, scenario] of planned.scenarios.entries()) {
    const report = (problem: Problem) => problems.push({ ...problem, file, line: scenario.line });
    const verdict = verdicts.get(loaded.rows[index] as DatasetRow);
    const label = verdict && attempt(() => labelOf(scenario, verdict), report);
    // A repeated row would make the interval look narrower than it is.
    if (label) labels.set(hashOf({ ...label, scenario: { ...scenario, id: '', line: 0, metadata: {} } }), label);
  }
  refuseErrors(problems);
  const repeated = verdicts.size - labels.size;
  return { file, labels: [...labels.values()], unlabelled: source.rows.length - verdicts.size, repeated };
}

function splitRow({ line, values }: DatasetRow, blank: object) {
  const entries = Object.entries(values);
  const isOwn = ([key]: [string, Json]) => OWN_KEY.test(key.toLowerCase());
  const own = Object.fromEntries(entries.filter(isOwn).map(([key, value]) => [key.toLowerCase(), value]));
  const row = { line, values: Object.fromEntries(entries.filter((entry) => !isOwn(entry))) };
  const word = asText(own.label ?? '').trim();
  if (!word) return { row };
  if (!PASS.test(word) && !FAIL.test(word))
    refuse(`The label \`${clip(word, 40)}\` is not understood.`, 'Write `pass` or `fail`.');
  const { data: replies, error } = list(reply).safeParse(own.replies ?? [{ ...blank, ...own }]);
  if (!replies) {
    const message = `\`${String(error?.issues[0]?.path[1] ?? 'replies')}\` is missing or malformed.`;
    refuse(message, '`thrice calibrate --export RESULT FILE` writes rows of the right form.');
  }
  return { row, verdict: { passed: PASS.test(word), replies } };
}

/**
 * Calibration measures a single judge call, so each scenario becomes an ordinary judged one, and a named rubric is read
 * as it is today.
 */
async function forCalibration(scenarios: Scenario[], settings: Pick<Settings, 'rubrics' | 'dir'>): Promise<Scenario[]> {
  const saved = new Map<string | undefined, Rubric | undefined>();
  for (const id of new Set(scenarios.flatMap(({ rubric }) => (rubric?.text && rubric.id) || []))) {
    saved.set(id, await resolveRubric({ id }, settings).catch(() => undefined));
  }
  return scenarios.map(({ rubric, extract, ...scenario }) => ({
    ...scenario,
    rubric: rubric && { ...rubric, text: saved.get(rubric.id)?.text ?? rubric.text },
    match: 'judge',
    must_pass: false,
    status: 'approved',
  }));
}

function labelOf(scenario: Scenario, { passed, replies }: { passed: boolean; replies: Reply[] }): Label {
  const evaluators = scenario.evaluators?.filter(isJudged) ?? [];
  if (evaluators.length === 0)
    refuse('The row has nothing for a judge to grade.', 'Give it `expected`, `assertions` or a rubric.');
  if (replies.length !== scenario.turns.length) {
    const counts = `${count(scenario.turns.length, 'turn')} and ${count(replies.length, 'reply', 'replies')}`;
    refuse(`The row has ${counts}.`, 'List one `{output}` for each turn in `replies`.');
  }
  const transcript = replies.map((each, index) => ({ input: scenario.turns[index]?.input ?? '', ...each }));
  return { scenario, evaluators, transcript, passed };
}

/** Writes one row for each distinct transcript and judged evaluator, with an empty `label`. Gives their number. */
export async function exportForLabelling(result: Result, path: string): Promise<number> {
  if (existsSync(path)) {
    throw new InputError({ file: path, message: 'This file exists, and may hold labels.', remedy: 'Name a new file.' });
  }
  const rows = rowsToLabel(result);
  if (rows.length === 0)
    refuse('The result has no judged transcript.', 'Export a run of scenarios that a judge grades.');
  await writeAtomically(path, /\.csv$/i.test(path) ? table(rows) : rows.map((row) => `${JSON.stringify(row)}\n`));
  return rows.length;
}

export function rowsToLabel(result: Result): JsonObject[] {
  const distinct = new Map<string, JsonObject>();
  for (const { scenario, trials } of result.suites.flatMap(({ scenarios }) => scenarios)) {
    // Extra trials were chosen by their verdicts, so they are no fair sample.
    for (const { run, transcript } of trials.filter((trial) => isPlanned(trial) && trial.error === undefined)) {
      for (const evaluator of scenario.evaluators?.filter(isJudged) ?? []) {
        const { id, ...row } = rowFor(scenario, evaluator, transcript);
        const key = hashOf(row);
        if (!distinct.has(key)) distinct.set(key, { id: `${id}/${run}`, label: '', ...row });
      }
    }
  }
  // In the order of their hashes, so that the first rows are a random sample.
  return [...distinct].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
}

/** What the judge is shown for this evaluator, and no more. */
function rowFor(scenario: Scenario, evaluator: JudgedEvaluator, transcript: Transcript): JsonObject {
  const { id, file, line, history, reference_context, assertions, rubric } = scenario;
  const goals = evaluator === 'Builtin.GoalSuccessRate';
  const turns = transcript.map(({ input }, index) => ({
    input,
    expected: goals ? undefined : scenario.turns[index]?.expected,
  }));
  const standard = { assertions: goals ? assertions : undefined, rubric: evaluator === 'rubric' ? rubric : undefined };
  const row = { id, file, line, history, turns, reference_context, ...standard, evaluators: [evaluator] };
  const asked = toRow({ ...row, must_pass: false, status: 'approved', metadata: {} });
  const replies = transcript.map(({ output, tool_calls, retrieved_context }) => {
    const calls = tool_calls?.map(({ name, args, result }) => ({ name, args, result }));
    return evaluator === 'Builtin.Correctness' ? { output } : { output, tool_calls: calls, retrieved_context };
  });
  return JSON.parse(JSON.stringify({ ...asked, evaluator, ...(replies.length === 1 ? replies[0] : { replies }) }));
}

function table(rows: JsonObject[]): string {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return csvText([columns, ...rows.map((row) => columns.map((column) => asText(row[column] ?? '')))]);
}
