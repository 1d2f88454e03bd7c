// `thrice score`: the suite's rules and the config's rubric, applied to logged conversations.

import type { Context } from '../base/context.js';
import { refuse, refuseErrors } from '../base/error.js';
import { hashOf } from '../base/json.js';
import { mapWithProgress, type ProgressContext } from '../base/progress.js';
import { type SuiteSettings, settingsSchema } from '../config/settings.js';
import { limitRows } from '../dataset/rows.js';
import { loggedTranscript, type Scenario } from '../dataset/scenario.js';
import { newResult } from '../result/create.js';
import type { Result, ScenarioResult } from '../result/schema.js';
import { summariseTranscript } from '../result/trials.js';
import { faultsOf } from '../run/faults.js';
import { GRADING_CONCURRENCY, Grader, redactScenarios } from '../run/grader.js';
import { planSuite, recordOf } from '../run/plan.js';
import { spendingMeters } from '../run/spending.js';
import { planScenarios } from '../score/plan.js';

/** `drafts` have their logged replies. Each becomes a scenario of the result, with its conversation as the one trial. */
export async function scoreLog(drafts: Scenario[], config: SuiteSettings, tags: Result['tags'], ctx: ProgressContext) {
  limitRows(drafts.length);
  const settings = settingsForLog(config, drafts, ctx);
  const rows = drafts.map((draft): Scenario => ({ ...answeredPart(draft), status: 'approved' }));
  const { scenarios, problems, setup } = await planScenarios(rows, settings);
  refuseErrors([...problems, ...setup]);

  const records = scenarios.map((scenario) => recordOf(scenario, []));
  const dataset = { path: drafts[0]?.file ?? '', hash: hashOf(records.map(({ hashes }) => hashes)) };
  const prepared = { name: settings.name, siblings: [], settings, dataset, scenarios: records, warnings: [] };
  const started = newResult({ purpose: 'gate', tags, no_reruns: true });
  const result: Result = { ...started, from_log: true, suite_names: [settings.name] };
  const suite = planSuite(prepared, result, ctx);
  const spending = spendingMeters([prepared], undefined)(prepared);
  const grader = await Grader.create(settings, ctx, spending);
  const score = async (record: ScenarioResult, index: number): Promise<ScenarioResult> => {
    const transcript = loggedTranscript(rows[index] as Scenario) ?? [];
    const trial = { reason: 'planned', run: 1, outcome: 'unmeasured', ...summariseTranscript(transcript) } as const;
    if (suite.faults.length > 0) return record;
    try {
      const scored = await grader.score(record.scenario, { ...trial, transcript, scores: [] });
      return { ...grader.stamp(record), trials: [scored] };
    } catch (error) {
      // The verdicts that were paid for before a limit or an outage are kept.
      suite.faults = faultsOf(error, ctx);
      return record;
    }
  };
  const pace = { label: 'Scoring', concurrency: GRADING_CONCURRENCY };
  const scored = await mapWithProgress(records, score, pace, ctx).finally(() => grader.close());
  const baseline = { state: 'none', why: 'Logged conversations have no baseline.' } as const;
  const { spent } = spending;
  const finished = grader.withJudgeRecord({ ...suite, scenarios: scored, started_agent: false, baseline, spent });
  return { ...result, partial: suite.faults.length > 0 || undefined, suites: [redactScenarios(finished, ctx)] };
}

/** Floors and budgets are for a gate. The rubric is not report-only here, since it is what finds a bad conversation. */
function settingsForLog(config: SuiteSettings, drafts: Scenario[], ctx: Context): SuiteSettings {
  const { checks = [], forbidden_tools = [] } = config.every_scenario ?? {};
  const showsCalls = drafts.some(({ logged_replies }) => logged_replies?.some(({ tool_calls }) => tool_calls));
  if (forbidden_tools.length > 0 && !showsCalls)
    ctx.log('warning: The log shows no tool calls, so `forbidden_tools` is not checked.');
  const every_scenario = { checks, forbidden_tools: showsCalls ? forbidden_tools : [] };
  if (checks.length + every_scenario.forbidden_tools.length === 0 && !config.rubric) {
    refuse('There is nothing to score the conversations by.', 'Set `every_scenario` or a `rubric` in `thrice.yml`.');
  }
  const { name, dataset, dir, empty_secrets, rubric, rubrics, max_cost, breakdown } = config;
  const judge = rubric && config.judge ? { ...config.judge, gate: 'all' as const } : undefined;
  const scoring = { every_scenario, rubric, rubrics, judge, max_cost, breakdown, runs: 1 };
  return { ...settingsSchema.parse({}), ...scoring, name, dataset, dir, empty_secrets };
}

/** A log often ends with the user's last word, which was never meant to get a reply. */
function answeredPart(draft: Scenario): Scenario {
  const { turns, logged_replies = [] } = draft;
  const length = logged_replies.findLastIndex(({ output, tool_calls }) => output || tool_calls?.length) + 1 || 1;
  return { ...draft, turns: turns.slice(0, length), logged_replies: logged_replies.slice(0, length) };
}
