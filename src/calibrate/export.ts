import { existsSync } from 'node:fs';
import type { Transcript } from '../agent/agent.js';
import { InputError } from '../base/error.js';
import { hashOf } from '../base/hash.js';
import { asText, type JsonObject } from '../base/json.js';
import { writeAtomically } from '../base/write-file.js';
import { toRow } from '../dataset/row.js';
import type { Scenario } from '../dataset/scenario.js';
import type { JudgedEvaluator } from '../judge/judge.js';
import { csvText } from '../report/spreadsheet.js';
import type { Result } from '../result/result.js';
import { isJudged } from '../score/evaluators.js';

/** Writes one row for each distinct transcript and judged evaluator, with an empty `label`. Gives their number. */
export async function exportForLabelling(result: Result, path: string): Promise<number> {
  if (existsSync(path)) {
    throw new InputError({ file: path, message: 'This file exists, and may hold labels.', remedy: 'Name a new file.' });
  }
  const distinct = new Map<string, JsonObject>();
  for (const { scenario, trials } of result.suites.flatMap(({ scenarios }) => scenarios)) {
    // Extra trials were chosen by their verdicts, so they are no fair sample.
    for (const { run, transcript } of trials.filter(
      ({ reason, error }) => reason === 'planned' && error === undefined,
    )) {
      for (const evaluator of scenario.evaluators?.filter(isJudged) ?? []) {
        const { id, ...row } = rowFor(scenario, evaluator, transcript);
        const key = hashOf(row);
        if (!distinct.has(key)) distinct.set(key, { id: `${id}/${run}`, label: '', ...row });
      }
    }
  }
  if (distinct.size === 0) {
    const remedy = 'Export a run of scenarios that a judge grades.';
    throw new InputError({ message: 'The result has no judged transcript.', remedy });
  }
  // In the order of their hashes, so that the first rows are a random sample.
  const rows = [...distinct].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  await writeAtomically(path, /\.csv$/i.test(path) ? table(rows) : rows.map((row) => `${JSON.stringify(row)}\n`));
  return rows.length;
}

/** What the judge is shown for this evaluator, and no more. */
function rowFor(scenario: Scenario, evaluator: JudgedEvaluator, transcript: Transcript): JsonObject {
  const { id, file, line, history, reference_context, assertions, rubric } = scenario;
  const goals = evaluator === 'Builtin.GoalSuccessRate';
  const turns = transcript.map(({ input }, index) => ({
    input,
    expected: goals ? undefined : scenario.turns[index]?.expected,
  }));
  const asked = toRow({
    ...{ id, file, line, history, turns, reference_context },
    assertions: goals ? assertions : undefined,
    rubric: evaluator === 'rubric' ? rubric : undefined,
    evaluators: [evaluator],
    must_pass: false,
    status: 'approved',
    metadata: {},
  });
  const replies = transcript.map(({ output, tool_calls, retrieved_context }) =>
    evaluator === 'Builtin.Correctness'
      ? { output }
      : {
          output,
          tool_calls: tool_calls?.map(({ name, args, result }) => ({ name, args, result })),
          retrieved_context,
        },
  );
  return JSON.parse(JSON.stringify({ ...asked, evaluator, ...(replies.length === 1 ? replies[0] : { replies }) }));
}

function table(rows: JsonObject[]): string {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return csvText([columns, ...rows.map((row) => columns.map((column) => asText(row[column] ?? '')))]);
}
