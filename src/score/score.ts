import type { Transcript, Usage } from '../agent/agent.js';
import type { Scenario } from '../dataset/scenario.js';

/** What one evaluator made of one transcript. */
export interface Score {
  /** The metric that it counts towards. */
  evaluator: string;
  outcome: 'passed' | 'failed' | 'unmeasured';
  /** What a person can do something about. Reply text goes last and whole: it is clipped after redaction. */
  reason?: string;
  /** From 0 to 1, where the evaluator grades on a scale. */
  value?: number;
  /** Reported, but without a say in whether the trial passes. */
  trend?: true;
  /** A verdict for each assertion or turn. */
  parts?: { label: string; passed: boolean; reason?: string }[];
  /** Present when a judge gave the score; absent when code did. */
  judge?: JudgeStamp;
}

export interface JudgeStamp {
  requested_model: string;
  answered_model?: string;
  prompt_hash: string;
  /** Of what the judge graded against: the rubric, the assertions or the expected responses. */
  rubric_hash: string;
  /** Zero when the verdict was taken from an identical transcript. */
  calls: number;
  usage?: Usage;
  cost_usd?: number;
}

export interface Scorer {
  /** Changes whenever the same transcript could be scored differently: expectations, predicates, judge, prompts. */
  rulerOf(scenario: Scenario): string;
  /**
   * `scenario` comes from `planScenarios`. `earlier` holds the scores of an identical transcript; a judge's verdict
   * among them is kept where it was given with today's ruler.
   */
  score(scenario: Scenario, transcript: Transcript, earlier?: Score[]): Promise<Score[]>;
}
