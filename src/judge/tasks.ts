import * as z from 'zod';
import type { JsonObject } from '../base/json.js';
import type { Scenario } from '../dataset/scenario.js';
import type { Model } from '../model/connect.js';
import { type Answer, fence, totalSpend } from '../model/model.js';
import { objectSchema } from '../model/structured-output.js';
import type { Score } from '../score/score.js';
import { fullView, type JudgedEvaluator, spokenView } from './judge.js';
import { expectationLines, expectations, guidance, numbered, referenceSection } from './prompts.js';
import { PASS_MARK } from './rubrics.js';

const numberSchema = z.union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())]);
const verdictSchema = z.object({
  n: numberSchema.optional(),
  reason: z.string(),
  verdict: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(['pass', 'fail'])),
});
const scoreSchema = z.object({ reason: z.string(), score: numberSchema.pipe(z.number().min(0).max(1)) });

/** The score has no bounds here. A server would force a 4 out of 5 into them, and the mistake could not be seen. */
const SCORE_FORM = objectSchema({ reason: { type: 'string' }, score: { type: 'number' } });

/** The grade that one call to the judge gave a transcript. */
interface Vote extends Pick<Score, 'reason' | 'value' | 'parts'> {
  passed: boolean;
}

/** One evaluator's question about one scenario. */
export interface Task {
  /** The part of the prompt that says what to grade against. */
  criteria: string;
  pass_mark?: number;
  view: typeof spokenView;
  /** The JSON Schema of the reply that is asked for. `read` accepts more than that. */
  schema: JsonObject;
  read(object: JsonObject): Vote | undefined;
}

/** Each function returns undefined if the scenario has nothing for its evaluator to grade against. */
export const TASKS: Record<JudgedEvaluator, (scenario: Scenario) => Task | undefined> = {
  'Builtin.Correctness': (scenario) => {
    const labels = expectations(scenario).map(({ turn }) => `Turn ${turn}`);
    const criteria = referenceSection(scenario) + numbered('Expectations', expectationLines(scenario));
    // Tool results are not shown: a fact that the agent looked up and did not state is still missing.
    return verdictsTask(criteria, spokenView, labels, scenario.turns.length > 1);
  },

  'Builtin.GoalSuccessRate': (scenario) => {
    const { assertions = [] } = scenario;
    return verdictsTask(referenceSection(scenario) + numbered('Assertions', assertions), fullView, assertions, true);
  },

  rubric: (scenario) => {
    const { text, pass_mark = PASS_MARK } = scenario.rubric ?? {};
    const read = (object: JsonObject) => readScore(object, pass_mark);
    return text ? { criteria: guidance(scenario), pass_mark, view: fullView, schema: SCORE_FORM, read } : undefined;
  },
};

/** Asks for a verdict on each of `labels`. With `named`, the reason for a failure says which one was not met. */
function verdictsTask(criteria: string, view: Task['view'], labels: string[], named: boolean): Task | undefined {
  if (labels.length === 0) return undefined;
  const verdict = { type: 'string', enum: ['pass', 'fail'] };
  const items = objectSchema({ n: { type: 'integer' }, reason: { type: 'string' }, verdict });
  const schema = objectSchema({ verdicts: { type: 'array', items, minItems: labels.length, maxItems: labels.length } });
  return { criteria, view, schema, read: (object) => readVerdicts(object, labels, named) };
}

/** Every item needs exactly one verdict. Where there is one item, models often leave out the list around it. */
function readVerdicts(object: JsonObject, labels: string[], named: boolean): Vote | undefined {
  const given = verdictSchema.array().safeParse(object.verdicts ?? [object]).data;
  if (given?.length !== labels.length) return undefined;
  const byNumber = new Map(given.map((entry, index) => [given.length === 1 ? 1 : (entry.n ?? index + 1), entry]));
  const parts = labels.flatMap((label, index) => {
    const entry = byNumber.get(index + 1);
    return entry ? [{ label, passed: entry.verdict === 'pass', reason: entry.reason }] : [];
  });
  if (parts.length < labels.length) return undefined;
  const failed = parts.filter(({ passed }) => !passed);
  const reasons = failed.map(({ label, reason }) => (named ? `Not met: "${label}". ${reason}` : reason));
  return { passed: failed.length === 0, reason: reasons.join(' ') || undefined, parts };
}

function readScore(object: JsonObject, passMark: number): Vote | undefined {
  const { score, reason } = scoreSchema.safeParse(object).data ?? {};
  if (score === undefined) return undefined;
  const passed = score >= passMark;
  return {
    passed,
    value: score,
    reason: passed ? reason : `Scored ${score}, below the pass mark of ${passMark}. ${reason}`,
  };
}

/** Asks `votes` times, and gives the answer that more than half of them reached. */
export async function majorityOf(
  votes: number,
  model: Model,
  system: string,
  task: Task,
  session: unknown,
): Promise<Answer<Vote>> {
  const question = {
    system,
    user: `# Session\n${fence(session)}\n\n${task.criteria}`.trimEnd(),
    schema: task.schema,
    untrusted: session,
    read: task.read,
    gist: ({ value, parts }: Vote) => [value, parts?.map(({ passed }) => passed)],
  };
  const answers = await Promise.all(Array.from({ length: votes }, () => model.ask(question)));
  const spend = totalSpend(answers);
  // The vote is on the whole trial: calls that each fail another assertion agree that it failed.
  for (const passed of [true, false]) {
    const side = answers.filter(({ value }) => value?.passed === passed);
    if (side.length * 2 <= votes) continue;
    // The scores nearest to the pass mark come first, so that the one picked is the median of all the votes.
    side.sort((a, b) => ((a.value?.value ?? 0) - (b.value?.value ?? 0)) * (passed ? 1 : -1));
    const { value, model } = side[side.length - 1 - Math.floor(votes / 2)] ?? {};
    return { ...spend, value, model };
  }
  return { ...spend, error: answers.find(({ error }) => error)?.error };
}
