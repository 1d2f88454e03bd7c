import type { PastRun } from '../result/history.js';
import type { Fall, Result, ScenarioResult, SuiteResult, TrendPoint, Trial, TrialReason } from '../result/schema.js';
import type { TrialSlot } from '../result/trials.js';
import type { Falls } from './falls.js';
import type { Finding } from './findings.js';
import type { MainHistory } from './main-history.js';
import type { PairedSuite } from './paired-suite.js';
import type { RegressionTest } from './regression.js';
import type { Tally } from './rule/counts.js';

export type Outcome = 'pass' | 'fail' | 'unmeasured';

/**
 * What the headline, the check's conclusion, the outputs and the exit code all come from. Its text is plain, may quote
 * the dataset or the agent, and marks names with backticks.
 */
export interface Verdict {
  verdict: Outcome;
  result: Result;
  /** Why the run as a whole could not measure. */
  doubts: Finding[];
  /** Removed suites. */
  weakenings: Weakening[];
  suites: SuiteVerdict[];
}

/** All that the gate works out about a suite before its checks look for findings. */
export interface Analysis extends PairedSuite {
  test: RegressionTest;
  falls: Falls;
  history: MainHistory;
  verdicts: ScenarioVerdict[];
  metrics: Metrics;
  sides?: Omit<Comparison, 'answer'>;
}

export interface SuiteVerdict {
  suite: SuiteResult;
  verdict: Outcome;
  /** Why it failed, apart from scenarios that block by themselves: a suite-wide drop, a floor, a budget. */
  blockers: Finding[];
  /** Why it could not measure. */
  doubts: Finding[];
  /** How this change makes the gate itself weaker. These lead the report. */
  weakenings: Weakening[];
  /** The `gate.accept` entries that count in this run. */
  accepted: { target: string; reason: string }[];
  /** Worth knowing, without a say in the verdict. */
  notes: Finding[];
  /** The same remote URL as the baseline was called, and no reply named this change's commit. */
  untested: boolean;
  scenarios: ScenarioVerdict[];
  /** Over every scenario that ran. */
  metrics: Metrics;
  breakdowns: Breakdown[];
  /** Main's baseline runs, oldest first. For a baseline run, the last is this one. */
  history: TrendPoint[];
  /** For a baseline run. */
  health?: Health;
  /** Set while the suite as a whole has fallen on main. */
  fall?: Fall;
  /** Absent where nothing could be compared. */
  comparison?: Comparison;
}

/** What main's history says of a suite's scenarios. Each list starts with the scenarios that matter most. */
export interface Health {
  /** They worked, have fallen, and nobody has accepted that. `history` counts their trials since. */
  broken: { id: string; history: Tally; fall: Fall }[];
  /** They have both passed and failed in several runs. */
  flaky: { id: string; history: Tally }[];
  never_pass: { id: string; history: Tally }[];
  /** `commit` is that of the first run at the new pass rate, and `since_commit` that of the run before it. */
  changed: {
    id: string;
    commit?: string;
    since_commit?: string;
    created_at?: string;
    drift?: true;
    before: Tally;
    after: Tally;
  }[];
  /** `blocks` is the share of clean pull requests that the scenario blocks by failing one of its trials. */
  must_pass: { id: string; history: Tally; blocks: number }[];
}

export interface Weakening {
  kind: 'removed' | 'quarantined' | 'must-pass' | 'status' | 'input' | 'expectation' | 'setting' | 'suite';
  /** A scenario's id, a setting's key or a suite's name. */
  subject: string;
  message: string;
  /** The result or the value on each side, such as "0/3" and "3/3". */
  before?: string;
  after?: string;
}

export type Change =
  'newly-failing' | 'newly-passing' | 'broken-on-main' | 'flaky' | 'unchanged' | 'new' | 'edited' | 'removed';

export type { Finding, Tally };

export interface ScenarioVerdict {
  /** This run's record, or the baseline's where the scenario was removed. */
  record: ScenarioResult;
  /** The baseline's record, for an edited scenario too. */
  baselineRecord?: ScenarioResult;
  change: Change;
  blocking: boolean;
  /** Why it has no say in the gate. */
  exempt?: 'draft' | 'quarantined' | 'accepted' | 'trend';
  /** Planned trials. */
  candidate: Tally;
  baseline?: Tally;
  /** Its counts in main's runs, lined up with the end of the suite's `history`. */
  history: PastRun[];
  /** The sum of the counts that the gate compared it with. */
  past?: Tally;
  /** Set while it is broken on main. */
  fall?: Fall;
  /** Trials that the gate asked for. */
  extra?: Tally;
  /** The trial that best shows what went wrong. */
  evidence?: Trial;
  /** Such as "already failing on the baseline". */
  note?: string;
  /** The change did not affect it, so its trials are the baseline's. */
  replayed?: true;
  /** Where its replay first differed, such as "`get_order` now returns `status: null`". It was then run live. */
  first_difference?: string;
}

export interface Rate {
  /** Null where nothing was measured. */
  pass_rate: number | null;
  run_rates: number[];
  /** Null with fewer than two runs. */
  noise_floor: number | null;
}

export interface Percentiles {
  p50: number;
  p90: number;
  p95: number;
  p99: number;
}

/** From planned trials, but for `extra_trials`. Null means unknown. */
export interface Metrics extends Rate {
  runs: number;
  scenarios: number;
  /** Scenarios that passed in every run. */
  passing: number;
  pass_k: Record<string, number>;
  evaluators: EvaluatorMetric[];
  latency_ms: Percentiles | null;
  /** The spread of each run's own percentiles. */
  latency_noise_ms: Percentiles | null;
  ttft_ms: Percentiles | null;
  /** For one run of the suite, on average. */
  tokens: { input: number; output: number; noise: number | null } | null;
  cost_usd: { agent: number | null; judge: number | null; noise: number | null };
  judge_score: number | null;
  agent_errors: number;
  unmeasured: number;
  retries: number;
  extra_trials: number;
}

export interface EvaluatorMetric extends Rate {
  name: string;
  by: 'code' | 'judge';
  trend: boolean;
  scenarios: number;
  /** The average `value`, where the evaluator gives one. */
  mean: number | null;
}

export interface Breakdown {
  key: string;
  groups: { value: string; scenarios: number; pass_rate: number | null; before: number | null }[];
}

/** Over the scenarios that both sides ran with identical inputs. Rates and changes are fractions. */
export interface Comparison {
  baseline: Metrics;
  candidate: Metrics;
  change: number;
  /** 95%. */
  interval: [number, number];
  /** The smallest suite-wide drop that this run would catch four times in five; null where none. */
  detectable: number | null;
  /** What would sharpen it, such as "6 runs" or "a 12-run baseline". It takes time, and only `--json` asks. */
  sharper(): { with: string; detectable: number }[];
  /** "No worse than 4 points, at 62% lower cost, p95 1.2 s faster", or that it cannot tell yet. */
  answer: string;
  pairwise?: Pairwise;
}

export interface Pairwise {
  wins: number;
  losses: number;
  ties: number;
  /** Pairs left out because the two orders disagreed or gave no verdict. */
  uncounted: number;
  win_rate: number | null;
  /** The win rate to expect between replies of equal length. */
  length_controlled: number | null;
}

/** Trials that the gate needs before it can decide. */
export interface TrialRequest extends Pick<TrialSlot, 'side' | 'index'> {
  reason: Exclude<TrialReason, 'planned'>;
  count: number;
}

/** A failure stands whatever else could not be measured. */
export function outcomeOf(failed: boolean, doubted: boolean): Outcome {
  return failed ? 'fail' : doubted ? 'unmeasured' : 'pass';
}
