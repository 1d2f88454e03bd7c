import type { Context } from '../../base/context.js';
import type { SuiteSettings } from '../../config/settings.js';
import type { BaselineLookup, Result, SuiteResult, Trial } from '../../result/schema.js';
import type { TrialSlot } from '../../result/trials.js';
import type { TrialRunner } from '../execute.js';
import type { Grader } from '../grader.js';
import type { Services } from '../services.js';

/**
 * One step of a suite's pipeline. It returns a new value, and never changes the one that it is given. What it throws
 * becomes a fault of the suite, and the later stages are then skipped.
 */
export type Stage = (suite: SuiteResult, tools: StageTools) => SuiteResult | Promise<SuiteResult>;

/** What every stage of one suite may use. */
export interface StageTools {
  /** The job's own facts, without its suites. */
  job: Result;
  settings: SuiteSettings;
  grader: Grader;
  services: Services;
  replaying: Replaying;
  ctx: Context;
  /** The suite before its first trial, with the baseline that was found first. The search overlaps the trials. */
  withFirstBaseline: Promise<SuiteResult>;
  /** The baseline to be judged against. It may wait for a nearer one that is being recorded. */
  finalBaseline(): Promise<BaselineLookup | undefined>;
  /** The suite with these trials added. If something stops them, it has those that finished, and a fault. */
  makeTrials(suite: SuiteResult, slots: TrialSlot[]): Promise<SuiteResult>;
  converse: TrialRunner['converse'];
  /**
   * Makes and scores live trials whose requests the proxy rewrites. They join neither the suite nor its recordings
   * or definition. Each is in its slot's place, which is empty where a limit or a fault stopped them first.
   */
  tryWith(slots: TrialSlot[]): Promise<(Trial | undefined)[]>;
}

/** What a host allows of `model_proxy.replay`. */
export interface Replaying {
  /** Scheduled jobs, manual jobs, re-runs and `--fresh` are live, unless they have no key to be live with. */
  when: 'always' | 'without-key' | 'never';
  /** Whether the job is one that may have been given no secrets. Elsewhere an empty key is a broken one. */
  mayLackKey: boolean;
}
