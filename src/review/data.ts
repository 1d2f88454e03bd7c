// What the review page is given, and the decisions that it gives back. The page imports only the types.
import * as z from 'zod';
import type { Transcript } from '../agent/agent.js';
import { hashOf, type JsonObject } from '../base/json.js';
import { jsonObject } from '../base/schemas.js';
import type { Match, TrajectoryOrder } from '../config/settings.js';
import { type Scenario, scenarioSchema } from '../dataset/scenario.js';
import type { Labelled } from '../report/html/data.js';

/** The part of a scenario that the page edits. */
export const contentSchema = scenarioSchema.pick({
  turns: true,
  checks: true,
  expected_trajectory: true,
  trajectory: true,
  forbidden_tools: true,
  max_tool_calls: true,
  expected_state: true,
  assertions: true,
  must_pass: true,
});
export type Content = z.infer<typeof contentSchema>;
export const CONTENT_KEYS = contentSchema.keyof().options;

export const contentOf = (scenario: Scenario): Content =>
  Object.fromEntries(CONTENT_KEYS.flatMap((key) => (key in scenario ? [[key, scenario[key]]] : []))) as Content;

/** Changes with anything that the row says, and not with its place or layout. */
export const versionOf = ({ file, line, ...row }: Scenario): string => hashOf(row);

const text = z.string();
const common = {
  /** Unique, and sorts by the time of the decision. */
  uid: text,
  /** The dataset or the labels file, from the repository's top. */
  file: text,
  /** A row's id, a trial's hash or a tool's name. */
  id: text,
  by: text.trim().min(1),
};

const rowDecisionSchema = z.object({
  ...common,
  /**
   * `right` and `wrong` judge the conversation, and both approve the checks. `edit` leaves the row's status alone, and
   * `keep` leaves the whole row alone.
   */
  kind: z.enum(['right', 'wrong', 'edit', 'keep', 'drop']),
  /** The version of the row that the reviewer saw. */
  version: text,
  /** The row, where the dataset does not have it yet. */
  fresh: scenarioSchema.optional(),
  content: contentSchema.optional(),
  note: text.optional(),
});

export const decisionSchema = z.discriminatedUnion('kind', [
  rowDecisionSchema,
  z.object({ ...common, kind: z.enum(['pass', 'fail']), row: jsonObject }),
  z.object({ ...common, kind: z.enum(['action', 'look-up']) }),
  z.object({ ...common, kind: z.literal('undo'), of: text }),
]);
export type Decision = z.infer<typeof decisionSchema>;
export type RowDecision = z.infer<typeof rowDecisionSchema>;

export const decisionsFileSchema = z.object({
  format: z.literal('thrice-decisions'),
  decisions: z.array(decisionSchema),
});
export type DecisionsFile = z.infer<typeof decisionsFileSchema>;

export interface Receipt {
  uid: string;
  /** Why the decision was not applied. Sending it again would not help. */
  refusal?: string;
  /** The file said this already. */
  repeated?: true;
}

export type Queue = 'drafts' | 'failures' | 'labels';

/** A row of a dataset, or a trial to label. */
export interface Item {
  file: string;
  id: string;
  version: string;
  status: Scenario['status'];
  content: Content;
  /** The list in which it waits for a decision. */
  queue?: Queue;
  /** The logged conversation, or the trial in question. */
  conversation?: Transcript;
  history?: Scenario['history'];
  match?: Match;
  extract?: string;
  /** What else the row expects, which the page does not edit. */
  others: Labelled[];
  metadata: Labelled[];
  note?: string;
  /** Why a run or `thrice score` failed the conversation. */
  findings?: string[];
  failure?: Failure;
  fresh?: Scenario;
  /** The row to write to the labels file. */
  labelRow?: JsonObject;
  /** The latest decision on it. Without a `uid` it is from before this review, and cannot be undone. */
  decided?: { uid?: string; kind: Decision['kind']; by: string };
  /** The row before that decision, for the page to show as soon as it is undone. */
  previous?: Pick<Item, 'version' | 'status' | 'content'>;
}

export interface Failure {
  /** Such as "Passed 3 of 3 trials before, and 0 of 3 now." */
  summary: string;
  /** A trial that passed on the baseline. */
  before?: Transcript;
  /** The conversations of all of the run's trials. */
  trials: Transcript[];
  /** The checks that would hold if the change was intended. */
  proposal: Content;
}

/** The settings of one dataset that bear on its checks. */
export interface Suite {
  actions: Record<string, boolean>;
  trajectory: TrajectoryOrder;
  match: Match;
  /** From `every_scenario`. */
  rules?: Pick<Content, 'checks' | 'forbidden_tools'>;
  hasJudge: boolean;
  hasAgent: boolean;
}

/** The state of the review, or what has changed in it since an earlier `revision`. */
export interface Review {
  revision: string;
  /** Whether `items` holds all of them, as it does after one has gone. */
  whole: boolean;
  items: Item[];
  suites: Record<string, Suite>;
  /** The result under review. */
  run?: string;
  /** The command that tests the agent afterwards. */
  next?: string;
  reviewer?: string;
  /** Why a file cannot be read or written just now. */
  problem?: string;
}

/** What the page's HTML holds. A served page has no `review`, and has to ask for it with its key. */
export interface PageData {
  /** Names the page's part of the browser's storage. */
  storage: string;
  review?: Review;
}

export interface Trial {
  conversation: Transcript;
  error?: string;
}
