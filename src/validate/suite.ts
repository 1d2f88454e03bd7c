import type { Context } from '../base/context.js';
import type { Problem } from '../base/error.js';
import type { SuiteSettings } from '../config/settings.js';
import { listColumns } from '../dataset/columns.js';
import { type Dataset, loadDataset } from '../dataset/load.js';
import type { Scenario } from '../dataset/scenario.js';
import { namesIn } from '../dataset/scenarios.js';
import { planScenarios } from '../score/plan.js';
import { findDuplicates } from './duplicates.js';

export interface CheckedSuite {
  scenarios: Scenario[];
  problems: Problem[];
}

/** What a run needs: the scenarios, planned, and all that would make their verdict wrong. */
export async function checkSuite(settings: SuiteSettings, ctx: Context): Promise<CheckedSuite> {
  return checkDataset(await loadDataset(settings.dataset, settings, ctx), settings, 'warning');
}

export async function checkDataset(
  dataset: Dataset,
  settings: SuiteSettings,
  sameInputs: Problem['severity'],
): Promise<CheckedSuite> {
  const planned = await planScenarios(dataset.scenarios, settings);
  const problems = [
    dataset.problems,
    findDuplicates(dataset.scenarios, sameInputs),
    unmapped(dataset, planned) ?? planned.problems,
  ];
  return { scenarios: planned.scenarios, problems: problems.flat().sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

/** Where no row has anything to check, the cause is a column's name, and one message says so. */
function unmapped({ source, scenarios, problems }: Dataset, planned: CheckedSuite): Problem[] | undefined {
  const unchecked = planned.problems.length > 0 && planned.scenarios.every(({ evaluators }) => !evaluators?.length);
  if (!unchecked || (scenarios.length < source.rows.length && problems.length > 0) || scenarios.some(hasExpectation))
    return undefined;
  const message = `No row has anything to check. ${listColumns(namesIn(source))}`;
  const remedy =
    'Add an `expected` answer, or name its column, as in `columns: { expected: NAME }` or `--column expected=NAME`.';
  return [{ file: source.file, line: scenarios[0]?.line, message, remedy }];
}

export function hasExpectation(scenario: Scenario): boolean {
  const { turns, checks, assertions, expected_trajectory, forbidden_tools, rubric, evaluators } = scenario;
  return (
    turns.some(({ expected }) => expected) ||
    !!(checks ?? assertions ?? expected_trajectory ?? forbidden_tools ?? rubric ?? evaluators)
  );
}
