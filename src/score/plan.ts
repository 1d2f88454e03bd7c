// Decides which evaluators score each row, and finds the rows that could not be scored, before the agent is called.
import { type Problem, problemsOf } from '../base/error.js';
import { didYouMean } from '../base/text.js';
import type { LOADED_IN, Match, Settings } from '../config/settings.js';
import type { Rubric, Scenario } from '../dataset/scenario.js';
import { checkProblem, expectedChecks } from './checks.js';
import { ruleProblem, rulesIn } from './difference.js';
import {
  evaluatorNamed,
  isJudged,
  NEEDS,
  PREDICATE_PREFIX,
  TRAJECTORY_EVALUATORS,
  valuesWithRules,
} from './evaluators.js';
import { regexError } from './matchers.js';
import { ownFileOf, Predicates } from './predicates.js';
import { readSuiteRules, withSuiteRules } from './suite-rules.js';

/** A row's `evaluators` cannot switch these off, because such lists come from tools that do not have them. */
const ALWAYS_COUNTED = ['forbidden-tools', 'checks', 'max-tool-calls', 'expected-state'];

export type PlanSettings = Pick<
  Settings,
  | 'match'
  | 'extract'
  | 'trajectory'
  | 'actions'
  | 'every_scenario'
  | 'predicates'
  | 'judge'
  | 'rubric'
  | 'rubrics'
  | 'dir'
  | typeof LOADED_IN
>;

export interface Plan {
  scenarios: Scenario[];
  problems: Problem[];
  /** What stops a run although the dataset itself is sound, such as a missing judge. */
  setup: Problem[];
}

export function defaultMatch({ match, judge }: Pick<Settings, 'match' | 'judge'>): Match {
  return match ?? (judge ? 'judge' : 'exact');
}

/** Fills in every default, so that a scenario alone says how it is scored, and finds what could not be scored. */
export async function planScenarios(rows: Scenario[], settings: PlanSettings): Promise<Plan> {
  const problems: Problem[] = [];
  const attempt = <T>(work: Promise<T>, { file, line }: Partial<Scenario> = {}) =>
    work.catch((error) => {
      for (const problem of problemsOf(error)) problems.push(problem.file ? problem : { ...problem, file, line });
      return undefined;
    });

  const predicates = new Predicates(settings);
  await attempt(predicates.open());
  const rubrics = settings.rubric || rows.some((row) => row.rubric) ? await import('../judge/rubrics.js') : undefined;
  const shared = rubrics && (await attempt(rubrics.suiteRubric(settings)));
  const resolved = new Map<string, Rubric | undefined>();

  const rules = await attempt(readSuiteRules(settings.every_scenario));

  const scenarios: Scenario[] = [];
  for (const row of rows) {
    const key = row.rubric && JSON.stringify(row.rubric);
    if (key && row.rubric && rubrics && !resolved.has(key)) {
      resolved.set(key, await attempt(rubrics.resolveRubric(row.rubric, settings), row));
    }
    const scenario = withSuiteRules(plan(row, key ? (resolved.get(key) ?? row.rubric) : shared, settings), rules);
    scenarios.push(scenario);
    // A draft is never run, so what is wrong with it can wait for its approval.
    const severity = row.status === 'approved' ? undefined : 'warning';
    for (const flaw of await scoringProblems(scenario, predicates))
      problems.push({ ...flaw, file: row.file, line: row.line, severity });
  }
  await predicates.close();

  const general = settings.judge
    ? []
    : [judgeProblem(scenarios), settings.match ? undefined : sentencesProblem(rows, scenarios)];
  return { scenarios, problems, setup: general.flatMap((problem) => problem ?? []) };
}

function plan({ logged_replies, ...row }: Scenario, rubric: Rubric | undefined, settings: PlanSettings): Scenario {
  const scenario: Scenario = rubric ? { ...row, rubric } : { ...row };
  const applies = (evaluator: string) => NEEDS[evaluator]?.[1](scenario);
  const extract = row.extract ?? settings.extract;
  // The judge never sees an extracted answer, so `extract` implies a comparison in code.
  const match = row.match ?? settings.match ?? (extract ? 'exact' : defaultMatch(settings));
  const compare = match === 'judge' ? 'Builtin.Correctness' : 'expected';
  const trajectory = TRAJECTORY_EVALUATORS[row.trajectory ?? settings.trajectory];

  const listed = row.evaluators
    ?.map((name) => evaluatorNamed(name) ?? (ownFileOf(PREDICATE_PREFIX + name) ? PREDICATE_PREFIX + name : name))
    .map((name) => (name === 'expected' ? compare : name));
  const chosen = listed?.length ? listed : [compare, trajectory, 'Builtin.GoalSuccessRate', 'rubric'].filter(applies);
  const evaluators = [...new Set([...ALWAYS_COUNTED.filter(applies), ...chosen])];
  const onlyRubric = evaluators.length === 1 && evaluators[0] === 'rubric';
  if (onlyRubric && row.rubric) scenario.rubric_gates = true;
  // The config's rubric is report-only, so it must not displace the row's only check. With `groundedness` the
  // reference is there for the judge, and the agent need not retrieve anything.
  const onlyReported = onlyRubric && !row.rubric && !listed?.length && rubric?.id !== 'groundedness';
  if ((evaluators.length === 0 || onlyReported) && applies('context-recall')) evaluators.push('context-recall');

  scenario.evaluators = evaluators;
  if (evaluators.includes(compare)) scenario.match = match;
  if (extract && evaluators.includes('expected')) scenario.extract = extract;
  if (row.expected_trajectory) scenario.trajectory = row.trajectory ?? settings.trajectory;
  if (settings.actions && evaluators.includes(TRAJECTORY_EVALUATORS['no-other-action']))
    scenario.actions = settings.actions;
  return scenario;
}

function judgeProblem(scenarios: Scenario[]): Problem | undefined {
  const needing = scenarios.filter(
    ({ status, actor, evaluators }) => status === 'approved' && (actor || evaluators?.some(isJudged)),
  );
  const [first] = needing;
  if (!first) return undefined;
  const what = first.evaluators?.find(isJudged) ?? 'actor_profile';
  return {
    file: first.file,
    line: first.line,
    message: `\`${first.id}\`${needing.length > 1 ? ` and ${needing.length - 1} more need` : ' needs'} a judge, for \`${what}\`, and none is configured.`,
    remedy: 'Set `judge.endpoint` and `judge.model` in `thrice.yml`.',
  };
}

/** Why a planned scenario could not be scored. */
async function scoringProblems(scenario: Scenario, predicates: Predicates): Promise<Problem[]> {
  const { id, evaluators = [], checks = [], extract, expected_trajectory = [] } = scenario;
  if (evaluators.length === 0 && scenario.status === 'approved') {
    const remedy =
      'Give it `expected`, `checks`, `assertions`, `expected_trajectory`, `expected_state`, `forbidden_tools` or a rubric.';
    return [{ message: `\`${id}\` has nothing to check.`, remedy }];
  }
  const flaws = evaluators.flatMap((evaluator) => evaluatorFlaw(evaluator, scenario) ?? []);
  flaws.push(...(await predicateFlaws(scenario, predicates)));

  const made = evaluators.includes('expected') ? [...checks, ...expectedChecks(scenario)] : checks;
  const extractError = extract && regexError(extract);
  const extractFlaw = extractError && `\`extract\` cannot use this value: ${extractError}.`;
  for (const flaw of [...(await Promise.all(made.map(checkProblem))), extractFlaw]) {
    if (flaw) flaws.push({ message: flaw, remedy: `Correct it in \`${id}\`, or compare in another way.` });
  }

  flaws.push(...rulesIn(valuesWithRules(scenario)).flatMap((rule) => ruleProblem(rule) ?? []));

  if (scenario.rubric_gates && scenario.rubric?.pass_mark === 0) {
    flaws.push({
      message: `\`${id}\` cannot fail: its only check is a rubric with a \`pass_mark\` of 0.`,
      remedy: 'Raise the `pass_mark`, or add another check.',
    });
  }

  const turns = scenario.actor?.max_turns ?? scenario.turns.length;
  const beyond = [...checks, ...expected_trajectory].find(({ turn = 0 }) => turn >= turns);
  if (beyond) {
    flaws.push({
      message: `\`${id}\` has no turn ${beyond.turn}.`,
      remedy: `Turns count from 0, so its last is ${turns - 1}.`,
    });
  }
  return flaws;
}

async function predicateFlaws({ evaluators = [], status }: Scenario, predicates: Predicates): Promise<Problem[]> {
  // Nobody has read a draft yet, so a file that only it names is not run.
  const named = evaluators.filter(
    (one) => one.startsWith(PREDICATE_PREFIX) && (status === 'approved' || !ownFileOf(one)),
  );
  return (await Promise.all(named.map((one) => predicates.find(one).then(() => [], problemsOf)))).flat();
}

function evaluatorFlaw(evaluator: string, scenario: Scenario): Problem | undefined {
  if (evaluator.startsWith(PREDICATE_PREFIX)) return undefined;
  const need = Object.hasOwn(NEEDS, evaluator) ? NEEDS[evaluator] : undefined;
  if (!need) {
    const known = Object.keys(NEEDS);
    const remedy =
      didYouMean(evaluator, known) ?? `Use ${known.map((name) => `\`${name}\``).join(', ')} or \`code:<name>\`.`;
    return { message: `Unknown evaluator \`${evaluator}\`.`, remedy };
  }
  const [key, isMet] = need;
  if (isMet(scenario)) return undefined;
  return {
    message: `\`${scenario.id}\` lists \`${evaluator}\` and has no \`${key}\`.`,
    remedy: 'Add it, or drop the evaluator.',
  };
}

/** No model repeats a sentence word for word, so comparing them exactly by default would only ever fail. */
function sentencesProblem(rows: Scenario[], planned: Scenario[]): Problem | undefined {
  const byDefault = planned.filter(
    ({ evaluators, extract, status }, index) =>
      status === 'approved' && !extract && !rows[index]?.match && evaluators?.includes('expected'),
  );
  const sentences = byDefault.filter(({ turns }) => turns.some(({ expected }) => isSentence(expected?.[0])));
  const [first] = sentences;
  if (!first || sentences.length * 2 <= byDefault.length) return undefined;
  return {
    file: first.file,
    line: first.line,
    message: 'The expected answers are whole sentences, and nothing says how to compare them.',
    remedy:
      'Configure a `judge` to accept any wording, or set `match` (`--match`) to `contains`, `regex`, `number`, ' +
      'or `exact` for word for word.',
  };
}

function isSentence(value: unknown): boolean {
  if (typeof value !== 'string' || /^\s*[[{]/.test(value)) return false;
  const words = value.trim().split(/\s+/, 8).length;
  return words === 8 || (words >= 4 && /[.!?]$/.test(value.trim())) || (value.length > 12 && value.includes('。'));
}
