import type { Scenario } from '../../dataset/scenario.js';
import { type PlanSettings, planScenarios } from '../../score/plan.js';

/** Those of the scenarios that have nothing to check. They can only be drafts. */
async function uncheckedAmong(scenarios: Scenario[], settings: PlanSettings): Promise<Set<Scenario>> {
  const planned = (await planScenarios(scenarios, settings)).scenarios;
  return new Set(scenarios.filter((_, index) => !planned[index]?.evaluators?.length));
}

/** Makes a draft of each new scenario that has nothing to check, and says how many those were. */
export async function draftUnchecked(scenarios: Scenario[], settings: PlanSettings): Promise<number> {
  const unchecked = await uncheckedAmong(
    scenarios.filter(({ status }) => status === 'approved'),
    settings,
  );
  for (const scenario of unchecked) scenario.status = 'draft';
  return unchecked.size;
}
