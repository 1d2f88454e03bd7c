import { resolve } from 'node:path';
import type { Context } from '../base/context.js';
import { hashOf } from '../base/json.js';
import { withoutReasoning } from '../base/reasoning.js';
import { placeholdersIn } from '../base/secrets.js';
import type { JudgeSettings } from '../config/settings.js';
import { connectModel } from '../model/connect.js';
import type { JudgeStamp, Score } from '../score/score.js';
import { coverageOf, readCalibrations, whyCalibrationIsStale } from './calibration.js';
import { calibrationSchema, type Judge } from './judge.js';
import { prefer } from './pairwise.js';
import { PROMPTS } from './prompts.js';
import { majorityOf, TASKS } from './tasks.js';

/** A must-pass scenario is graded by majority vote, so that one wrong grade does not decide a merge. */
const MUST_PASS_VOTES = 3;
const CALIBRATED_FOR_ANOTHER_JUDGE = 'it was made with another model, other prompts or another `judge.request`';
const UNKNOWN_SECRET = 'The stored reply hides a secret that this run does not know, so it cannot be graded again.';

export async function createJudge(settings: JudgeSettings, dir: string, ctx: Context): Promise<Judge> {
  const promptsHash = hashOf([PROMPTS, settings.request]);
  const identity = hashOf([settings.model, promptsHash]);
  const records = await readCalibrations(resolve(dir, settings.calibration), ctx.root);
  const record = records.find((each) => each.identity === identity);
  const model = await connectModel(settings, dir, ctx);

  const isReusable = ({ outcome, judge: stored }: Score, current: JudgeStamp, unmaskedHash: string) => {
    if (!stored || outcome === 'unmeasured') return false;
    const answered = model.answeredBy();
    if (stored.answered_model && answered.length > 0 && !answered.includes(stored.answered_model)) return false;
    // A verdict on the same criteria before they were masked is about the same question.
    if (stored.rubric_hash !== current.rubric_hash && stored.rubric_hash !== unmaskedHash) return false;
    return stored.requested_model === current.requested_model && stored.prompt_hash === current.prompt_hash;
  };

  const grade: Judge['grade'] = async (evaluator, scenario, transcript, earlier) => {
    const task = TASKS[evaluator](scenario);
    if (!task) return { evaluator, outcome: 'unmeasured', reason: 'The scenario has nothing to grade against.' };
    const votes = scenario.must_pass ? MUST_PASS_VOTES : 1;
    const criteria = ctx.secrets.redact(task.criteria);
    // A verdict that was given with the reasoning in view does not hold for the answer alone.
    const hidden = transcript.some(({ output }) => withoutReasoning(output) !== output) ? ['reasoning'] : [];
    const stamp: JudgeStamp = {
      requested_model: settings.model,
      prompt_hash: hashOf([promptsHash, evaluator, task.schema, votes, ...hidden]),
      rubric_hash: hashOf([criteria, task.pass_mark]),
      calls: 0,
    };
    if (earlier && isReusable(earlier, stamp, hashOf([task.criteria, task.pass_mark]))) {
      const { trend, judge, ...verdict } = earlier;
      return { ...verdict, judge: { ...stamp, answered_model: judge?.answered_model } };
    }

    const session = ctx.secrets.redactRecord(task.view(scenario, transcript));
    const hidesUnknownSecret = () => placeholdersIn(JSON.stringify(session)).some((mask) => !ctx.secrets.knows(mask));
    if (earlier && criteria !== task.criteria && hidesUnknownSecret()) {
      return { evaluator, outcome: 'unmeasured', reason: UNKNOWN_SECRET };
    }
    const answer = await majorityOf(votes, model, PROMPTS[evaluator], task, session);
    const { value, error, model: answered_model, ...spend } = answer;
    const judge = { ...stamp, answered_model, ...spend };
    if (!value) return { evaluator, outcome: 'unmeasured', reason: `The judge gave no verdict. ${error}`, judge };
    const { passed, ...details } = value;
    return { evaluator, outcome: passed ? 'passed' : 'failed', ...details, judge };
  };

  return {
    identity,
    grade,
    prefer: (scenario, baseline, candidate) => prefer(model, scenario, { baseline, candidate }),
    answeredBy: model.answeredBy,
    calibrationFor(scenarios, models) {
      if (records.length === 0) return undefined;
      const why = record ? whyCalibrationIsStale(record, coverageOf(scenarios), models) : CALIBRATED_FOR_ANOTHER_JUDGE;
      if (why) ctx.log(`The calibration in ${settings.calibration} does not hold for this judge: ${why}.`);
      return why ? undefined : calibrationSchema.parse(record);
    },
    close: model.close,
  };
}
