// Runs a scenario's evaluators on a transcript: the ones written in code, the user's predicates and the judge.
import type { Transcript } from '../agent/agent.js';
import { hashOf } from '../base/json.js';
import { type LOADED_IN, type Settings, TRAJECTORY_ORDERS } from '../config/settings.js';
import type { Scenario } from '../dataset/scenario.js';
import { CallError } from '../http/errors.js';
import type { Judge } from '../judge/judge.js';
import { expectedChecks, firstFailure } from './checks.js';
import { rulesIn } from './difference.js';
import {
  expectationsOf,
  isJudged,
  isReportOnly,
  PREDICATE_PREFIX,
  TRAJECTORY_EVALUATORS,
  valuesWithRules,
} from './evaluators.js';
import { askPredicate, Predicates } from './predicates.js';
import { contextPrecision, contextRecall, reportsRetrieval } from './retrieval.js';
import { type EvaluatorResult, type Failure, MAX_FAILURES, type Score, UnmeasurableError } from './score.js';
import { scoreState } from './state.js';
import { withinTimeLimit } from './time-limit.js';
import { scoreCallLimits, scoreForbiddenTools, scoreTrajectory } from './trajectory.js';

export interface Scorer {
  /** Changes whenever the same transcript could be scored differently: expectations, predicates, judge, prompts. */
  hashFor(scenario: Scenario): string;
  /**
   * `scenario` comes from `planScenarios`. `earlier` holds the scores of an identical transcript; a judge's verdict
   * among them is kept where it was given by today's judge and prompts.
   */
  score(scenario: Scenario, transcript: Transcript, earlier?: Score[]): Promise<Score[]>;
  close(): Promise<void>;
}

export type ScorerSettings = Pick<Settings, 'predicates' | 'dir' | 'judge' | 'retrieval' | typeof LOADED_IN>;
type CodeEvaluator = (
  scenario: Scenario,
  transcript: Transcript,
  settings: ScorerSettings,
) => Promise<EvaluatorResult | undefined> | EvaluatorResult;

/** Raise it with any change to how code scores a transcript, so that stored baselines are scored again. */
const REVISION = 5;
const RETRIEVAL = ['context-recall', 'context-precision'];

const BY_CODE: Record<string, CodeEvaluator> = {
  expected: (scenario, transcript) => firstFailure(expectedChecks(scenario), transcript, scenario.extract),
  checks: ({ checks = [] }, transcript) => firstFailure(checks, transcript),
  'forbidden-tools': withRules(scoreForbiddenTools),
  'max-tool-calls': scoreCallLimits,
  'expected-state': withRules(scoreState),
  'context-recall': ({ reference_context = [] }, transcript, { retrieval }) =>
    contextRecall(reference_context, transcript, retrieval.min_recall),
  'context-precision': ({ reference_context = [] }, transcript, { retrieval }) =>
    contextPrecision(reference_context, transcript, retrieval.min_precision),
};
for (const order of TRAJECTORY_ORDERS) {
  BY_CODE[TRAJECTORY_EVALUATORS[order]] = withRules(({ expected_trajectory = [], actions }, transcript) =>
    scoreTrajectory(order, expected_trajectory, transcript, actions),
  );
}

export async function createScorer(settings: ScorerSettings, judge: Judge | undefined): Promise<Scorer> {
  const predicates = new Predicates(settings);
  await predicates.open();

  const byCode = async (evaluator: string, scenario: Scenario, transcript: Transcript): Promise<Score> => {
    try {
      const result = await (BY_CODE[evaluator]?.(scenario, transcript, settings) ??
        askPredicate(evaluator, predicates, scenario, transcript));
      if (!result?.reason) return { evaluator, outcome: 'passed', ...result };
      return { evaluator, outcome: 'failed', ...result, failures: result.failures?.slice(0, MAX_FAILURES) };
    } catch (error) {
      if (!(error instanceof UnmeasurableError)) throw error;
      return { evaluator, outcome: 'unmeasured', reason: error.message, ...error.facts };
    }
  };

  const byJudge: Judge['grade'] = async (evaluator, scenario, transcript, kept) => {
    if (!judge) return { evaluator, outcome: 'unmeasured', reason: 'No judge is configured.' };
    const score = await judge.grade(evaluator, scenario, transcript, kept).catch((error): Score => {
      // A report-only score has no say in the gate, so an outage of its judge must not stop the job.
      if (!(error instanceof CallError) || !isReportOnly(evaluator, scenario, settings)) throw error;
      return { evaluator, outcome: 'unmeasured', reason: error.message };
    });
    const isWrongReply = evaluator === 'Builtin.Correctness' && score.outcome === 'failed';
    return isWrongReply ? { ...score, failures: rejectedReplies(score, scenario, transcript) } : score;
  };

  return {
    close: () => predicates.close(),

    hashFor(scenario) {
      const { evaluators = [], must_pass, metadata } = scenario;
      const judged = evaluators
        .filter(isJudged)
        .map((name) => [judge?.identity, must_pass, isReportOnly(name, scenario, settings)]);
      const own = evaluators.filter((name) => name.startsWith(PREDICATE_PREFIX));
      const userCode = own.length > 0 && [predicates.hashFor(own), metadata];
      const passMarks = scenario.reference_context && settings.retrieval;
      return hashOf([REVISION, expectationsOf(scenario), judged, userCode, passMarks]);
    },

    score(scenario, transcript, earlier) {
      const { evaluators = [] } = scenario;
      // Retrieval is reported wherever it can be measured, even if the row does not list those evaluators.
      const measurable = scenario.reference_context?.length && reportsRetrieval(transcript);
      const unasked = measurable ? RETRIEVAL.filter((name) => !evaluators.includes(name)) : [];
      return Promise.all(
        evaluators.concat(unasked).map((evaluator) => {
          const kept = earlier?.find((score) => score.evaluator === evaluator);
          const reportOnly = unasked.includes(evaluator) || isReportOnly(evaluator, scenario, settings);
          const scored = isJudged(evaluator)
            ? byJudge(evaluator, scenario, transcript, kept)
            : byCode(evaluator, scenario, transcript);
          return reportOnly ? scored.then((score): Score => ({ ...score, trend: true })) : scored;
        }),
      );
    },
  };
}

/** A `$regex` may backtrack without end, so a row that has one is scored under a time limit. */
function withRules(evaluate: (scenario: Scenario, transcript: Transcript) => EvaluatorResult): CodeEvaluator {
  return (scenario, transcript) =>
    rulesIn(valuesWithRules(scenario)).some((rule) => '$regex' in rule)
      ? withinTimeLimit(`a \`$regex\` of \`${scenario.id}\``, () => evaluate(scenario, transcript))
      : evaluate(scenario, transcript);
}

/** The judge gives one verdict for each turn that has an `expected`, in order. */
function rejectedReplies({ parts = [] }: Score, scenario: Scenario, transcript: Transcript): Failure[] {
  return expectedChecks(scenario)
    .filter((_, index) => parts[index]?.passed === false)
    .slice(0, MAX_FAILURES)
    .map(({ any_of, turn = 0 }) => ({ kind: 'reply', turn, expected: any_of, actual: transcript[turn]?.output }));
}
