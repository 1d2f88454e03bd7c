// The result file: everything that one job observed. It holds no verdict, since `decide` reaches that from it alone.
// A result can come from a fork, so all of it is checked when it is read. The types are inferred from the schemas.

import * as z from 'zod';
import { exchangeSchema } from '../agent/agent.js';
import { LIMITS } from '../base/limits.js';
import { amount, count, spendKeys } from '../base/schemas.js';
import { recordedSchema } from '../config/settings.js';
import { scenarioSchema } from '../dataset/scenario.js';
import { definitionSchema } from '../definition/definition.js';
import { explanationSchema } from '../definition/explanation.js';
import { calibrationSchema, preferenceSchema } from '../judge/judge.js';
import type { Recording } from '../proxy/recording.js';
import { scoreSchema } from '../score/score.js';
import { FORMAT, FORMAT_VERSION } from './format.js';
import { HISTORY_PATTERN } from './history.js';

const text = z.string();
const texts = z.array(text);
const flag = z.literal(true).optional();

export const trialSchema = z.object({
  /** Why it was run. Trials that are not `planned` were chosen by outcome, so they never count in a pass rate. */
  reason: z.enum(['planned', 'suspect', 'second-look', 'agent-errors']),
  /** From 1, among this scenario's trials with the same reason. */
  run: z.int().min(1),
  outcome: z.enum(['passed', 'failed', 'agent-error', 'unmeasured']),
  /** What went wrong, where there was nothing to score. */
  error: text.optional(),
  /** The turns that were answered. */
  transcript: z.array(exchangeSchema),
  /** A secret was masked in the transcript after it was scored. Code can score it again only where the secret is known. */
  masked: flag,
  scores: z.array(scoreSchema),
  /** For a trial that fails an edited expectation: whether it passes the one that the baseline was recorded with. */
  passed_former_expectation: z.boolean().optional(),
  /** The parts of `expected_state` that were left for the agent to bring about, where the `state` hook could tell. */
  unmet_before: z.array(text).optional(),
  /** Over all turns of the attempt that counted, without queueing or back-off. Absent after any error but a timeout. */
  latency_ms: amount.optional(),
  /** Requests that were sent again. */
  retries: count.optional(),
  /** Requests that the agent dropped with a reset, 502, 503 or 504. Rate limits are not among them. */
  dropped: count.optional(),
  /** With `model_proxy`: a planned trial's calls to its model, or why they were not kept. `file.ts` checks a recording. */
  recording: z.custom<Recording>().optional(),
  unrecorded: text.optional(),

  // The rest sums up the transcript, which the gate never reads.
  ...spendKeys,
  /** How many tool calls the replies show, and the tools that they call. */
  tool_calls: count.optional(),
  tools: texts.optional(),
  /** The builds of the agent, and the models, that the replies name. */
  versions: texts.optional(),
  models: texts.optional(),
  /** Each streamed turn's time to its first token. */
  ttft_ms: z.array(amount).optional(),
});
export type Trial = z.infer<typeof trialSchema>;
export type TrialReason = Trial['reason'];

const provenanceKeys = {
  created_at: z.iso.datetime({ offset: true }),
  commit: text.optional(),
  branch: text.optional(),
};

/** A fall on main that nobody has accepted. Its date and commit are those of the first run that showed it. */
const fallSchema = z.object({
  ...provenanceKeys,
  /** The commit of the last good run. */
  after: text.optional(),
  /** The agent's code was the same in both runs. */
  drift: flag,
  /** The models that answered, where they differ between the two runs. */
  models: z.object({ before: text, now: text }).optional(),
});
export type Fall = z.infer<typeof fallSchema>;

const recordSchema = z.object({
  /** With every default filled in, so that it can be scored again without the dataset. */
  scenario: scenarioSchema,
  /** `input` is what the agent is sent, `expectation` what the row asks of it, and `scoring` that with what scores it. */
  hashes: z.object({ input: text, expectation: text, scoring: text }),
  /** Its planned trials, where `runs: auto` gave it fewer than the suite's `runs`. */
  runs: z.int().min(1).optional(),
  /** Planned trials come first, in run order. A draft has none. */
  trials: z.array(trialSchema).refine((trials) => {
    const runs = trials.filter(({ reason }) => reason === 'planned').map(({ run }) => run);
    return runs.every((run, index) => run <= LIMITS.runs && run > (runs[index - 1] ?? 0));
  }, 'The planned trials are doubled or out of order'),
  preference: preferenceSchema.optional(),
  /** What became of its replay. An `unaffected` scenario has its baseline's trials, and any other has live ones. */
  replay: z.object({ state: z.enum(['unaffected', 'differs', 'skipped']), why: text.optional() }).optional(),
  /** On main: text in the requests that differs between its own trials, in words. */
  unsteady: text.optional(),
  /** On a baseline: its counts in main's runs, as `history.ts` writes them. Absent, `trials` are the only run known. */
  history: text.regex(HISTORY_PATTERN).optional(),
  /** On a baseline: it is broken on main. */
  fall: fallSchema.optional(),
  /** On a baseline: scoring its transcripts again changed an outcome, so `history` was counted by another standard. */
  history_outdated: flag,
  /** On a baseline whose transcripts were scored again: how many had passed when they were recorded. */
  passes_before_rescoring: count.optional(),
  /** On a baseline: today's scoring could not confirm some of its outcomes, so they stand as they were recorded. */
  keeps_former_scores: flag,
});
export type ScenarioResult = z.infer<typeof recordSchema>;

/** Each record is checked and not copied, since a copy would double the memory that a large result takes. */
const recordsSchema = z
  .array(
    z.custom<ScenarioResult>().superRefine((value, context) => {
      for (const issue of recordSchema.safeParse(value).error?.issues ?? []) context.addIssue({ ...issue });
    }),
  )
  .max(LIMITS.scenarios);

/** Why something could not be measured. It makes the verdict unmeasured, unless something failed. */
const faultSchema = z.object({
  kind: z.enum([
    'input',
    'setup',
    'down',
    'empty-secret',
    'interrupted',
    'spent',
    'judge-changed',
    'shards',
    'not-a-baseline',
  ]),
  message: text,
  remedy: text.optional(),
  file: text.optional(),
  line: count.optional(),
  /** The setting that stopped the run, for `spent`. */
  limit: z.enum(['max_calls', 'max_cost']).optional(),
});
export type Fault = z.infer<typeof faultSchema>;

export const acceptanceSchema = z.object({
  id: z.coerce.string().optional(),
  suite: text.optional(),
  pass_rate: amount.optional(),
  reason: text,
});
export type Acceptance = z.infer<typeof acceptanceSchema>;

const originSchema = z.object({
  /** A `live` baseline ran beside the candidate, at `baseline_endpoint`, and can be given extra trials. */
  kind: z.enum(['artifact', 'file', 'live']),
  result_id: text,
  ...provenanceKeys,
  /** What the command line called it, such as its file. */
  reference: text.optional(),
  /** Commits between the baseline and the pull request's base. */
  distance: count.optional(),
  /** Those commits changed the dataset, so a scenario that the baseline lacks may not be the pull request's own. */
  dataset_changed_since: flag,
  /** The entries of `gate.accept` at the base commit, where that is not the baseline's. */
  accepted_on_base: z.array(acceptanceSchema).optional(),
  /** The last commit that it was carried forward to, because nothing in `paths` had changed. */
  carried_to: text.optional(),
  /** The workflow run that made it. */
  url: text.optional(),
  /** Anything surprising about the choice, such as a fall-back to the default branch. */
  note: text.optional(),
});
export type Origin = z.infer<typeof originSchema>;

const measuredKeys = {
  name: text,
  /** `path` is from the repository's top. `hash` covers the scenarios, and not the file's layout. */
  dataset: z.object({ path: text, hash: text }),
  settings: recordedSchema,
  /** With `paths`: a hash of all that the job's agent and verdict are made of. */
  source_hash: text.optional(),
  /** With `model_proxy`: what the agent's model was told. */
  definition: definitionSchema.optional(),
  /** On a baseline: the suite as a whole has fallen on main. */
  fall: fallSchema.optional(),
  /** On a baseline: main's latest run, which could not measure everything. What it missed is kept from before it. */
  incomplete_run: z.object({ ...provenanceKeys, pass_rate: amount.optional() }).optional(),
  scenarios: recordsSchema,
};

/** The baseline's planned trials, scored as the candidate's are. */
const usedBaselineSchema = z.object({ state: z.literal('used'), origin: originSchema, ...measuredKeys });
export type UsedBaseline = z.infer<typeof usedBaselineSchema>;

const absentBaselineSchema = z.object({
  /** `none` where none was due, as on a first adoption. `unusable` where there should be one. */
  state: z.enum(['none', 'unusable']),
  why: text,
  remedy: text.optional(),
  link: text.optional(),
  /** Set on a baseline run that had no history to continue: there was none, or it could not be used. */
  new_history: z.enum(['first', 'lost']).optional(),
});
type AbsentBaseline = z.infer<typeof absentBaselineSchema>;

/** What later results remember of a baseline run. */
const trendPointSchema = z.object({
  ...provenanceKeys,
  uncommitted: flag,
  /** It ran the same code as the run before it, so a change between the two is drift. */
  drift: flag,
  pass_rate: amount,
  noise_floor: amount.nullable(),
  p95_ms: amount.nullable(),
  /** For one run of the suite. */
  cost_usd: amount.nullable(),
  dataset_hash: text,
  judge_model: text.optional(),
});
export type TrendPoint = z.infer<typeof trendPointSchema>;

/** Requests to the agent, and dollars for the agent, the judge and simulated users, with extra trials. */
const spentSchema = z.object({
  calls: count,
  cost_usd: amount,
  /** Calls to the agent or the judge whose cost is unknown, and so is not in the sum. */
  unpriced: count.optional(),
});
export type Spent = z.infer<typeof spentSchema>;

const suiteSchema = z.object({
  ...measuredKeys,
  /** On a baseline that a later commit saved again without measuring: that commit, and the run that did measure. */
  carried: z.object({ to: text.optional(), measured_in: text.optional() }).optional(),
  /** Whether the job started the agent itself. */
  started_agent: z.boolean(),
  /** How `expected` is compared where a row does not say. */
  default_match: text,
  judge: z.object({ model: text, answered_by: texts, calibration: calibrationSchema.optional() }).optional(),
  spent: spentSchema.optional(),
  /** After a confirmed regression: what undoing the edits of the definition showed. The gate never reads it. */
  explanation: explanationSchema.optional(),
  /** Its scenarios were replayed in a job that has no key, and so could make no live trial. */
  replayed_without_key: flag,
  /** The agent answered, and none of its calls passed through `model_proxy`. */
  unused_proxy: flag,
  faults: z.array(faultSchema),
  /** It was saved as a baseline, so its history and its scenarios' histories end with its own run. */
  saved: flag,
  /** Main's baseline runs, oldest first. */
  history: z.array(trendPointSchema),
  baseline: z.discriminatedUnion('state', [usedBaselineSchema, absentBaselineSchema]),
});
export type SuiteResult = z.infer<typeof suiteSchema>;

export const resultSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  id: text,
  thrice_version: text,
  /** A `gate` run is compared with the baseline, and a `baseline` run becomes it. */
  purpose: z.enum(['gate', 'baseline']),
  ...provenanceKeys,
  /** The date of `commit`, which orders two commits where a shallow clone cannot. */
  committed_at: text.optional(),
  /** The working tree had changes that `commit` lacks. */
  uncommitted: flag,
  /** Set for a pull request or merge group: the commits that its agent may give as its `version`. */
  change_commits: texts.optional(),
  tags: z.record(text, text),
  /** How to run it again: the flags that hold no secret, and the working directory from the repository's top. */
  invocation: z.object({ args: texts, directory: text.optional() }).optional(),
  /** The ids given to `--only`. */
  only: texts.optional(),
  /** `index` is from 1. A shard holds planned trials only, and no stored baseline. */
  shard: z.object({ index: z.int().min(1), total: z.int().min(1) }).optional(),
  /** How long the job took. For shards, that is the slowest one and the job that joined them. */
  duration_ms: amount.optional(),
  /** Nothing was called. The trials are those of this run, which had the same source hash. */
  reused: z.object({ from: z.enum(['baseline', 'earlier-push']), ...provenanceKeys, url: text.optional() }).optional(),
  /** `thrice score` made it from logged conversations. No agent ran, and nobody has approved its scenarios. */
  from_log: flag,
  /** It stopped before every planned trial had run. */
  partial: flag,
  /** The gate could ask for no extra trials: it was compared only after the run, or had no agent to call. */
  no_reruns: flag,
  /** Every suite of the job, also in a file that holds only one of them. */
  suite_names: texts,
  /** Suites that the baseline's job had and this one lacks. */
  removed_suites: texts.optional(),
  /** What kept the whole job from measuring. */
  faults: z.array(faultSchema),
  suites: z.array(suiteSchema),
});
export type Result = z.infer<typeof resultSchema>;

/** What a search for one suite's baseline gave. */
export type BaselineLookup =
  | {
      state: 'found';
      result: Result;
      suite: SuiteResult;
      origin: Origin;
      /** The workflow that uploaded it. */
      workflow?: string;
    }
  | (AbsentBaseline & {
      /** The suites that the job ran on the base branch. */
      former_suites?: string[];
      /** There may be a good baseline, which could not be fetched just now. */
      temporary?: boolean;
    });
