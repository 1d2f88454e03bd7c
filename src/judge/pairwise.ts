import { isDeepStrictEqual } from 'node:util';
import type { Transcript } from '../agent/agent.js';
import type { JsonObject } from '../base/json.js';
import { LIMITS } from '../base/limits.js';
import { withoutReasoning } from '../base/reasoning.js';
import { clip } from '../base/text.js';
import type { Scenario } from '../dataset/scenario.js';
import { CallError } from '../http/errors.js';
import type { Model } from '../model/connect.js';
import { type Answer, fence, totalSpend } from '../model/model.js';
import { objectSchema } from '../model/structured-output.js';
import { fullView, type Preference } from './judge.js';
import { guidance, numbered, PROMPTS } from './prompts.js';

type ComparedSide = 'baseline' | 'candidate';
interface Choice {
  winner: ComparedSide | 'tie';
  reason: string;
}

const CHOICE_FORM = objectSchema({ reason: { type: 'string' }, winner: { type: 'string', enum: ['A', 'B', 'tie'] } });

/** Asks in both orders, and names a winner only where the two agree. */
export async function prefer(
  model: Model,
  scenario: Scenario,
  transcripts: Record<ComparedSide, Transcript>,
): Promise<Preference> {
  const { secrets } = model;
  const length = (side: ComparedSide) =>
    transcripts[side].reduce((sum, { output }) => sum + withoutReasoning(output).length, 0);
  const lengths = { baseline: length('baseline'), candidate: length('candidate') };
  const view = (side: ComparedSide) => secrets.redactRecord(fullView(scenario, transcripts[side]));
  const views = { baseline: view('baseline'), candidate: view('candidate') };
  if (isDeepStrictEqual(views.baseline, views.candidate)) return { winner: 'tie', lengths, calls: 0 };

  const criteria = guidance(scenario) + numbered('What the agent should do', scenario.assertions);
  const ask = (a: ComparedSide, b: ComparedSide): Promise<Answer<Choice>> =>
    model
      .ask({
        system: PROMPTS.pairwise,
        user: `# Session A\n${fence(views[a])}\n\n# Session B\n${fence(views[b])}\n\n${criteria}`.trimEnd(),
        schema: CHOICE_FORM,
        untrusted: views,
        read: (object) => readChoice(object, a, b),
        gist: ({ winner }) => winner,
      })
      .catch((error) => {
        // A preference never blocks a merge, so a judge that is down only leaves it unmeasured.
        if (error instanceof CallError) return { calls: 0, error: error.message };
        throw error;
      });

  const [one, other] = await Promise.all([ask('baseline', 'candidate'), ask('candidate', 'baseline')]);
  const { calls, cost_usd } = totalSpend([one, other]);
  const preference = (winner: Preference['winner'], reason?: string): Preference => {
    return { winner, lengths, reason: reason && clip(secrets.redact(reason), LIMITS.reasonLength), calls, cost_usd };
  };
  if (!one.value || !other.value) return preference('unmeasured', one.error ?? other.error);
  if (one.value.winner !== other.value.winner) return preference('split');
  return preference(one.value.winner, `With the baseline as A: ${one.value.reason}`);
}

function readChoice({ winner, reason }: JsonObject, a: ComparedSide, b: ComparedSide): Choice | undefined {
  if (typeof winner !== 'string' || typeof reason !== 'string') return undefined;
  const sides = new Map<string, Choice['winner']>(Object.entries({ a, b, tie: 'tie' as const }));
  const side = sides.get(winner.trim().toLowerCase());
  return side && { winner: side, reason };
}
