import { asText } from '../base/json.js';
import { didYouMean } from '../base/nearest.js';
import { quoted } from '../dataset/cells.js';
import type { Scenario } from '../dataset/scenario.js';
import { type Kind, kindOf, linesOf, traceOf } from './coverage.js';
import type { Finding } from './finding.js';
import type { Job } from './job.js';

interface Subject {
  scenario: Scenario;
  kind: Kind | undefined;
  job: Job;
  byId: Map<string, Scenario>;
}

/** The message goes on from the scenario's id. */
type Flaw = [message: string, remedy: string, severity?: 'warning'];

/** Where other tools keep what the agent said. */
const RECORDED = ['actual_output', 'response', 'output'];

const CHECKS: Record<string, (subject: Subject) => Flaw | undefined> = {
  Traceable({ scenario }) {
    const [source, parent] = [traceOf(scenario, 'source'), traceOf(scenario, 'derived_from')];
    if (source && parent) return ['has both `source` and `derived_from`.', 'A variant has only `derived_from`.'];
    if (!source && !parent)
      return ['has neither `source` nor `derived_from`.', 'Name the real input, or the scenario that it varies.'];
    if (/^OOS-\d+$/i.test(source)) return ['has a line of the definition as its `source`.', 'Name the real input.'];
  },

  'Parent matches'({ scenario, kind, job, byId }) {
    const id = traceOf(scenario, 'derived_from');
    if (!id) return undefined;
    const parent = byId.get(id);
    if (!parent) return [`is derived from ${quoted(id)}, which is not in the dataset.`, 'Correct the id.'];
    if (!traceOf(parent, 'source'))
      return [`is derived from ${quoted(id)}, which has no \`source\`.`, 'Derive it from a real input.'];
    if (kind === 'boundary') return ['is a variant of a boundary.', 'Boundaries are never varied: remove it.'];
    const [own, parents] = [scenario, parent].map((one) => ({
      'covers line': linesOf(one).join(),
      kind: kindOf(one, job),
      bucket: traceOf(one, 'bucket'),
    }));
    const differs = Object.entries(own ?? {}).find(([key, value]) => parents?.[key as 'kind'] !== value)?.[0];
    if (differs)
      return [`has another ${differs} than its parent ${quoted(id)}.`, "A variant keeps its parent's situation."];
  },

  Satisfies({ scenario, kind, job }) {
    if (!kind)
      return [`has the unknown \`kind\` ${quoted(traceOf(scenario, 'kind'))}.`, 'Use routine, hard or boundary.'];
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
    if (status !== 'approved') return [`has the status ${status}.`, 'Review it with `thrice data approve`.'];
  },

  Cited({ scenario }) {
    if (!traceOf(scenario, 'citation'))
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
    const ofBehaviour = /GoalSuccessRate|Trajectory|^forbidden-tools$|^rubric$/;
    if (
      job.job_type !== 'behavior-bounded' ||
      evaluators.length === 0 ||
      evaluators.some((name) => ofBehaviour.test(name))
    )
      return undefined;
    return [
      'checks only the reply, in a behavior-bounded job.',
      'Add `assertions`, `expected_trajectory` or `forbidden_tools`.',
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
export function* checkScenarios(job: Job, scenarios: Scenario[]): Generator<Finding> {
  const byId = new Map(scenarios.map((scenario) => [scenario.id, scenario]));
  for (const scenario of scenarios) {
    const { id, file, line } = scenario;
    const subject = { scenario, kind: kindOf(scenario, job), job, byId };
    for (const [check, test] of Object.entries(CHECKS)) {
      const flaw = test(subject);
      if (flaw)
        yield {
          check,
          subject: id,
          file,
          line,
          message: `${quoted(id)} ${flaw[0]}`,
          remedy: flaw[1],
          severity: flaw[2],
        };
    }
  }
}
