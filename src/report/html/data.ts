// The data that the page embeds for its script. Verdicts and marks are decided before it is written, so the script
// only filters, aligns and draws.
import type { Exchange } from '../../agent/agent.js';

/** A trial's or a score's outcome: passed, failed, agent error or unmeasured. */
export type Letter = 'p' | 'f' | 'e' | 'u';
export type Side = 'baseline' | 'candidate';
export type Labelled = [label: string, text: string];

/** The outcome filter's value for a trial that failed or ended in an error. */
export const NOT_PASSED = 'failed or error';

export interface Index {
  /** On the page of several models, each model's run of a suite counts as one. */
  suites: string[];
  /** What `suites` holds, in the plural. */
  kind: string;
  rows: ScenarioRow[];
  /** Every tool that a trial called. */
  tools: string[];
  /** Those that change something. */
  actions: string[];
  /** Every evaluator that failed a trial. */
  evaluators: string[];
  /** What the failures of each group have in common. It marks names with backticks. */
  causes: string[];
  /** For each suite, the names of main's recent baselines, oldest first. */
  baselines: string[][];
}

export interface ScenarioRow {
  id: string;
  suite: string;
  category: string;
  /** The class that colours the category. */
  mark: string;
  mustPass?: true;
  /** A letter for each planned trial. */
  baseline: string;
  candidate: string;
  /** The tally of the extra trials that the gate asked for. */
  extra?: string;
  /** Why it failed, or else what it asks. */
  gist: string;
  /** Its `key: value` in each breakdown, how it is judged, and the lists that name it, such as that of the flaky ones. */
  groups: string[];
  /** Which of the index's `causes` it has, counted from 1. */
  cause?: number;
  /** Its counts in main's baselines, as `formatHistory` writes them. The last is the last of its suite's `baselines`. */
  history?: string;
}

/** The page has one line of JSON for each row, which is parsed only when it is needed. */
export interface ScenarioDetail {
  place: string;
  link?: string;
  command?: string;
  /** What the search for the edit at fault found for this scenario. */
  causes?: string[];
  /** This and the rest are left out for a passing scenario of a very large report. */
  notes?: string[];
  expectations?: Labelled[];
  /** The baseline's trials and then the candidate's. */
  trials?: TrialView[];
  /** The `key` of the trial that best shows a failure. */
  evidence?: string;
  /** Each is kept once, however many trials had it. */
  conversations?: Exchange[][];
}

export interface TrialView {
  /** Names it in the address: its side and its position there, as in `baseline-2`. */
  key: string;
  side: Side;
  /** Such as "Baseline, trial 2". */
  name: string;
  letter: Letter;
  /** Its latency, tokens, cost and retries. */
  summary: string;
  error?: string;
  scores: ScoreView[];
  /** An index into `conversations`, or why there is none. */
  conversation: number | string;
  /** The tools that it called. They are kept even where the conversation is not. */
  tools: string[];
  /** The calls and replies that a failed score points to. */
  faults?: Fault[];
  expectedCalls?: { title: string; calls: { name: string; letter?: Letter; note?: string }[] };
  /** Whether its scenario says what should be retrieved. */
  checksRetrieval?: true;
  /** By turn. */
  traces?: ({ id: string; link?: string } | null)[];
}

/** What is wrong with `transcript[turn].tool_calls[call]` or, without `call`, with that turn's reply or state. */
export interface Fault {
  turn: number;
  call?: number;
  text: string;
}

export interface ScoreView {
  letter: Letter;
  evaluator: string;
  by: string;
  reason?: string;
  parts?: { letter: Letter; label: string; reason?: string }[];
}
