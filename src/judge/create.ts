import { resolve } from 'node:path';
import type { Context } from '../base/context.js';
import { hashOf } from '../base/hash.js';
import type { JudgeSettings } from '../config/judge.js';
import { connectModel } from '../model/connect.js';
import type { JudgeStamp, Score } from '../score/score.js';
import { readCalibrations } from './calibration-file.js';
import { Coverage } from './coverage.js';
import type { Judge } from './judge.js';
import { majorityOf } from './majority.js';
import { prefer } from './pairwise.js';
import { PROMPTS } from './prompts.js';
import { TASKS } from './tasks.js';

/** So that one misgrade does not decide a merge. */
const MUST_PASS_VOTES = 3;

export async function createJudge(settings: JudgeSettings, dir: string, ctx: Context): Promise<Judge> {
  const prompts = hashOf([PROMPTS, settings.request]);
  const identity = hashOf([settings.model, prompts]);
  const records = await readCalibrations(resolve(dir, settings.calibration), ctx.root);
  const record = records.find((each) => each.identity === identity);
  const model = await connectModel(settings, dir, ctx);
  const coverage = new Coverage();
  const keptFrom = new Set<string>();

  const objection = () => {
    const answered = model.answeredBy();
    if (!record) return 'it was made with another model, other prompts or another `judge.request`';
    return coverage.objection(record, answered.length > 0 ? answered : [...keptFrom]);
  };

  const stillHolds = ({ outcome, judge: then }: Score, now: JudgeStamp) => {
    if (!then || outcome === 'unmeasured') return false;
    const answered = model.answeredBy();
    if (then.answered_model && answered.length > 0 && !answered.includes(then.answered_model)) return false;
    return (['requested_model', 'prompt_hash', 'rubric_hash'] as const).every((key) => then[key] === now[key]);
  };

  const grade: Judge['grade'] = async (evaluator, scenario, transcript, earlier) => {
    const task = TASKS[evaluator](scenario);
    if (!task) return { evaluator, outcome: 'unmeasured', reason: 'The scenario has nothing to grade against.' };
    coverage.add(evaluator, scenario);
    const votes = scenario.must_pass ? MUST_PASS_VOTES : 1;
    const stamp: JudgeStamp = {
      requested_model: settings.model,
      prompt_hash: hashOf([prompts, evaluator, votes]),
      rubric_hash: hashOf([task.criteria, task.pass_mark]),
      calls: 0,
    };
    if (earlier && stillHolds(earlier, stamp)) {
      const { trend, judge, ...verdict } = earlier;
      if (judge?.answered_model) keptFrom.add(judge.answered_model);
      return { ...verdict, judge: { ...stamp, answered_model: judge?.answered_model } };
    }

    const session = ctx.secrets.redactAll(task.view(scenario, transcript));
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
    prefer: (scenario, baseline, candidate) => prefer(model, scenario, { baseline, candidate }, ctx.secrets),
    answeredBy: model.answeredBy,
    get calibration() {
      if (!record || objection()) return undefined;
      const { agreement, interval, kappa, labels } = record;
      return { agreement, interval, kappa, labels };
    },
    async close() {
      const why = records.length > 0 && objection();
      if (why) ctx.log(`The calibration in ${settings.calibration} does not hold for this judge: ${why}.`);
      await model.close();
    },
  };
}
