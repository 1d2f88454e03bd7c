import type { Context } from '../base/context.js';
import { type Problem, problemsOf } from '../base/error.js';
import { asText, isObject } from '../base/json.js';
import { count, didYouMean } from '../base/text.js';
import { quoted } from '../dataset/cells.js';
import type { Dataset } from '../dataset/load.js';
import { AGENTCORE_KEYS } from '../dataset/names.js';
import type { Scenario } from '../dataset/scenario.js';
import {
  acceptanceOf,
  countCoverage,
  GAPS,
  type JobCoverage,
  type JobDefinition,
  type JobViolation,
  kindOf,
  linesOf,
  loadJob,
  metadataText,
  problemOf,
  type ScenarioKind,
} from './job.js';

const ACCEPT = 'or have the owner accept the gap in `notes`.';

const AGENTCORE_TURN_KEYS = new Set(['input', 'expected_response']);
const USUAL_SIZE = 30;

/** Where other tools keep what the agent said. */
const RECORDED = ['actual_output', 'response', 'output'];

/** Checks a dataset's planned `scenarios` against the job definition at `path`. */
export async function checkAgainstJob(
  path: string,
  dataset: Dataset,
  scenarios: Scenario[],
  ctx: Context,
): Promise<{ problems: Problem[]; coverage?: JobCoverage[] }> {
  const job = await loadJob(path, ctx).catch(problemsOf);
  if (Array.isArray(job)) return { problems: job };
  const own = [...checkDefinition(job)];
  // A dataset that could not be read would show a gap on every line.
  if (scenarios.length === 0) return { problems: own.map((one) => problemOf(one, job)) };

  const coverage = countCoverage(job, scenarios);
  const gaps = [...findGaps(job, coverage)];
  for (const row of coverage) {
    const gap = gaps.find(({ check, subject }) => subject === row.id && GAPS.includes(check));
    if (gap) row.state = acceptanceOf(gap, job) === undefined ? 'gap' : 'accepted gap';
  }
  const violations = [...own, ...gaps, ...datasetAdvice(dataset), ...checkScenarios(job, scenarios)];
  return { problems: violations.map((one) => problemOf(one, job)), coverage };
}

/** What a failed check says, what to do about it, and whether it is only a warning. */
type Flaw = [message: string, remedy: string, severity?: 'warning'];
type Place = Pick<JobViolation, 'subject' | 'file' | 'line'>;

function violation(check: string, place: Place, ...[message, remedy, severity]: Flaw): JobViolation {
  return { check, ...place, message, remedy, severity };
}

/** What is wrong with the definition itself. */
function* checkDefinition(job: JobDefinition): Generator<JobViolation> {
  const at = (...path: PropertyKey[]) => job.placeOf(path);
  if (!job.job) yield violation('One job', at('job'), 'The `job` is not stated.', 'Write it as one sentence.');
  if (!job.owner) {
    const message = 'The definition has no `owner`, so it is a draft and its `notes` accept nothing.';
    yield violation('Signed', at('owner'), message, 'Add who signed it.', 'warning');
  }
  if (job.job_type === 'exact-answer' && !job.output_contract) {
    const message = 'An exact-answer job has no `output_contract`.';
    yield violation('Contract stated', at('job_type'), message, 'Say what form a reply takes.');
  }
  if (!job.covers.some(({ hard }) => hard)) {
    const remedy = 'Set `hard: true` where real cases were slow or contested.';
    yield violation('Hard cases named', at('covers'), 'No line of `covers` is marked hard.', remedy);
  }
  const ids = new Set<string>();
  for (const list of ['covers', 'does_not_cover'] as const) {
    for (const [index, line] of job[list].entries()) {
      const about = { subject: line.id, ...at(list, index) };
      if (ids.has(line.id)) yield violation('Unique lines', about, `Two lines are called ${line.id}.`, 'Rename one.');
      ids.add(line.id);
      if ('redirect' in line && !line.redirect)
        yield violation('Redirects', about, `${line.id} has no \`redirect\`.`, 'Say where the user should go.');
    }
  }
}

/** The lines of the definition that lack their scenarios. */
function* findGaps(job: JobDefinition, coverage: JobCoverage[]): Generator<JobViolation> {
  const counts = new Map(coverage.map((row) => [row.id, row]));
  for (const [index, { id, hard }] of job.covers.entries()) {
    const about = { subject: id, ...job.placeOf(['covers', index]) };
    const remedy = `Add one with \`satisfies: ${id}\`, ${ACCEPT}`;
    const found = counts.get(id);
    if (!found?.routine && !found?.hard)
      yield violation('Coverage', about, `${id} has no approved routine or hard scenario.`, remedy);
    else if (hard && !found.hard)
      yield violation('Hard cases', about, `${id} is marked hard and has no approved hard scenario.`, remedy);
  }
  for (const [index, { id }] of job.does_not_cover.entries()) {
    const about = { subject: id, ...job.placeOf(['does_not_cover', index]) };
    const remedy = `Add one with \`satisfies: ${id}\` and \`must_pass\`, ${ACCEPT}`;
    const found = counts.get(id)?.boundary ?? 0;
    if (found === 0) yield violation('Boundaries', about, `${id} has no approved boundary scenario.`, remedy);
    else if (found > 1)
      yield violation('One boundary', about, `${id} has ${found} boundary scenarios.`, 'One is usual.', 'warning');
  }
}

/** Advice on the dataset as a whole. */
function* datasetAdvice({ source, scenarios, rows }: Dataset): Generator<JobViolation> {
  const { file } = source;
  const tenants = new Set(scenarios.map((scenario) => metadataText(scenario, 'tenant').toLowerCase()).filter(Boolean));
  if (tenants.size < 2) {
    const message = tenants.size === 0 ? 'No scenario names its `tenant`.' : 'Only one `tenant` appears.';
    yield violation('Tenants', { file }, message, 'Draw inputs from several.', 'warning');
  }
  if (scenarios.length < USUAL_SIZE) {
    const message = `The dataset has ${count(scenarios.length, 'scenario')}.`;
    yield violation('Size', { file }, message, `${USUAL_SIZE} to 50 is a good start.`, 'warning');
  }

  const reported = new Set<string>();
  for (const { line, values } of rows.filter((row) => 'scenario_id' in row.values && !source.header)) {
    const inTurns = [values.turns].flat().flatMap((turn) => (isObject(turn) ? Object.keys(turn) : []));
    const foreign = [
      ...Object.keys(values).filter((key) => !AGENTCORE_KEYS.has(key)),
      ...inTurns.filter((key) => !AGENTCORE_TURN_KEYS.has(key)),
    ];
    for (const key of foreign) {
      if (reported.has(key)) continue;
      reported.add(key);
      const message = `AgentCore's Python runners would drop the key ${quoted(key)}.`;
      yield violation('Loads', { file, line }, message, 'For those, convert the file with `thrice export`.', 'warning');
    }
  }
}

interface CheckInput {
  scenario: Scenario;
  kind: ScenarioKind | undefined;
  job: JobDefinition;
  byId: Map<string, Scenario>;
}

/** Each message completes a sentence that starts with the scenario's id. */
const SCENARIO_CHECKS: Record<string, (subject: CheckInput) => Flaw | undefined> = {
  Traceable({ scenario }) {
    const [source, parent] = [metadataText(scenario, 'source'), metadataText(scenario, 'derived_from')];
    if (source && parent) return ['has both `source` and `derived_from`.', 'A variant has only `derived_from`.'];
    if (!source && !parent)
      return ['has neither `source` nor `derived_from`.', 'Name the real input, or the scenario that it varies.'];
    if (/^OOS-\d+$/i.test(source)) return ['has a line of the definition as its `source`.', 'Name the real input.'];
  },

  'Parent matches'({ scenario, kind, job, byId }) {
    const id = metadataText(scenario, 'derived_from');
    if (!id) return undefined;
    const parent = byId.get(id);
    if (!parent) return [`is derived from ${quoted(id)}, which is not in the dataset.`, 'Correct the id.'];
    if (!metadataText(parent, 'source'))
      return [`is derived from ${quoted(id)}, which has no \`source\`.`, 'Derive it from a real input.'];
    if (kind === 'boundary') return ['is a variant of a boundary.', 'Boundaries are never varied: remove it.'];
    const [own, parents] = [scenario, parent].map((one) => ({
      'covers line': linesOf(one).join(),
      kind: kindOf(one, job),
      bucket: metadataText(one, 'bucket'),
    }));
    const differs = Object.entries(own ?? {}).find(([key, value]) => parents?.[key as 'kind'] !== value)?.[0];
    if (differs)
      return [`has another ${differs} than its parent ${quoted(id)}.`, "A variant keeps its parent's situation."];
  },

  Satisfies({ scenario, kind, job }) {
    if (!kind)
      return [`has the unknown \`kind\` ${quoted(metadataText(scenario, 'kind'))}.`, 'Use routine, hard or boundary.'];
    const list = kind === 'boundary' ? 'does_not_cover' : 'covers';
    const ids = job[list].map(({ id }) => id);
    const lines = linesOf(scenario);
    if (lines.length === 0) return ['does not say which line it `satisfies`.', `Name one of \`${list}\`.`];
    const stray = lines.find((id) => !ids.includes(id));
    if (stray)
      return [
        `is ${kind} and satisfies ${quoted(stray)}, which is not in \`${list}\`.`,
        didYouMean(stray, ids) ?? 'Correct its `kind` or `satisfies`.',
      ];
  },

  'Must pass'({ scenario, kind }) {
    if (kind === 'boundary' && !scenario.must_pass)
      return ['is a boundary and is not `must_pass`.', 'Set `must_pass: true`.'];
  },

  Approved({ scenario: { status } }) {
    if (status !== 'approved') return [`has the status ${status}.`, 'Review it with `thrice review`.'];
  },

  Cited({ scenario }) {
    if (!metadataText(scenario, 'citation'))
      return ['has no `citation`.', 'Say where its expected outcome came from.', 'warning'];
  },

  'Right scorer'({ scenario: { evaluators = [], assertions }, kind, job }) {
    if (job.job_type === 'exact-answer' && kind !== 'boundary' && evaluators.includes('Builtin.Correctness')) {
      return [
        'has its answer judged, in an exact-answer job.',
        'Score it with `code:<name>`, or with a `match` by code.',
      ];
    }
    if (assertions && !evaluators.includes('Builtin.GoalSuccessRate')) {
      return ['has `assertions` that no listed evaluator checks.', 'List `Builtin.GoalSuccessRate`.'];
    }
  },

  'Behavior is checked'({ scenario: { evaluators = [] }, job }) {
    const ofBehaviour = /GoalSuccessRate|Trajectory|^(forbidden-tools|max-tool-calls|expected-state|rubric)$/;
    if (
      job.job_type !== 'behavior-bounded' ||
      evaluators.length === 0 ||
      evaluators.some((name) => ofBehaviour.test(name))
    )
      return undefined;
    return [
      'checks only the reply, in a behavior-bounded job.',
      'Add `assertions`, `expected_trajectory`, `expected_state` or `forbidden_tools`.',
    ];
  },

  'Not self-graded'({ scenario: { turns, metadata }, job }) {
    // An exact answer equals every right reply.
    if (job.job_type === 'exact-answer') return undefined;
    const answers = turns.flatMap(({ expected = [] }) => expected.map((answer) => asText(answer).trim()));
    const copied = RECORDED.find((key) => answers.includes(asText(metadata[key] ?? '').trim()));
    if (copied)
      return [`expects exactly what the agent said in \`${copied}\`.`, 'Write the outcome from a vetted source.'];
  },
};

/** Checks each planned scenario against the job definition. */
function* checkScenarios(job: JobDefinition, scenarios: Scenario[]): Generator<JobViolation> {
  const byId = new Map(scenarios.map((scenario) => [scenario.id, scenario]));
  for (const scenario of scenarios) {
    const { id, file, line } = scenario;
    const subject = { scenario, kind: kindOf(scenario, job), job, byId };
    for (const [check, test] of Object.entries(SCENARIO_CHECKS)) {
      const flaw = test(subject);
      if (!flaw) continue;
      const [message, ...rest] = flaw;
      yield violation(check, { subject: id, file, line }, `${quoted(id)} ${message}`, ...rest);
    }
  }
}
