// The schema of the settings, which owns every default and the text of the reference page.

import * as z from 'zod';
import type { Context } from '../base/context.js';
import { LIMITS } from '../base/limits.js';
import { agentKeys, connectionKeys, url } from './agent.js';
import { modelProxySchema } from './model-proxy.js';
import { isPattern } from './paths.js';

const datasetKeys = {
  columns: z
    .record(z.string(), z.union([z.string(), z.array(z.string())]))
    .default({})
    .describe("Maps a scenario's keys to the dataset's own columns or dotted paths."),
  sheet: z
    .union([z.string(), z.int().min(1)])
    .optional()
    .describe('The sheet of a workbook, by name or number.'),
  job: z
    .union([z.string(), z.literal(false)])
    .optional()
    .describe('The job definition, or `false` for none. By default, a `job-definition.yaml` beside the dataset.'),
};

const DEFAULT_RUNS = 3;

const runCount = z.int().min(1).max(LIMITS.runs);
const seconds = z.number().positive().max(86_400);
const port = z.int().min(1).max(65_535);

const runKeys = {
  runs: z
    .union([runCount, z.literal('auto')], `Write a whole number from 1 to ${LIMITS.runs}, or \`auto\``)
    .default(DEFAULT_RUNS)
    .describe(
      'Trials of each scenario: the k of pass^k. `auto` starts a pull request with one where the history allows.',
    ),
  paths: z
    .array(z.string().refine(isPattern, 'Write a pattern as in the `paths` filter of a workflow, such as `src/**`'))
    .min(1)
    .optional()
    .describe("What the agent is made of, as patterns from the repository's top. An unchanged agent is not called."),
  concurrency: z.int().min(1).max(1024).default(16).describe('The most requests in flight.'),
  timeout: seconds.default(120).describe('Seconds that the agent has for one turn, and that a hook has.'),
  start: z.string().optional().describe('A shell command that starts the agent. It is stopped after the run.'),
  start_timeout: seconds
    .default(300)
    .describe('Seconds to wait until the started agent answers, or `module` is imported.'),
  baseline_endpoint: url.optional().describe('The unchanged agent, to run side by side in place of a stored baseline.'),
  trust_endpoint: z
    .boolean()
    .optional()
    .describe('Says that a remote `endpoint` serves each commit, although its URL stays the same.'),
  max_cost: z
    .number()
    .positive()
    .optional()
    .describe('The most dollars that the job may spend. It then stops as unmeasured.'),
  max_calls: z.int().min(1).optional().describe('The most requests that the job may send to the agent.'),
};

export const MATCHES = ['exact', 'contains', 'regex', 'number', 'json', 'judge'] as const;
export type Match = (typeof MATCHES)[number];

export const TRAJECTORY_ORDERS = ['exact-order', 'in-order', 'any-order', 'no-other-action'] as const;
export type TrajectoryOrder = (typeof TRAJECTORY_ORDERS)[number];

const share = z.number().gt(0).max(1);

const scoringKeys = {
  match: z.enum(MATCHES).optional().describe('How `expected` is compared: `judge` where there is one, else `exact`.'),
  extract: z.string().optional().describe('The part of a reply to compare: `first-line`, `last-line` or a regex.'),
  trajectory: z.enum(TRAJECTORY_ORDERS).default('any-order').describe('How `expected_trajectory` is compared.'),
  actions: z
    .record(z.string(), z.boolean())
    .optional()
    .describe('Whether a tool changes something, by name or pattern, where its name misleads: `{ ping: false }`.'),
  every_scenario: z
    .strictObject({
      checks: z.array(z.json()).optional().describe('Checks that every reply has to pass.'),
      forbidden_tools: z.array(z.json()).optional().describe('Tools that no scenario may call.'),
    })
    .optional()
    .describe("Rules that hold beside each row's own checks, written as in a row."),
  predicates: z
    .string()
    .optional()
    .describe(
      'A Python or JavaScript file whose functions are the `code:<name>` evaluators, or one of them as `FILE#FUNCTION`.',
    ),
  retrieval: z
    .strictObject({
      min_recall: share.default(1).describe('The share of `reference_context` that has to be retrieved.'),
      min_precision: share.default(0.5).describe('The share of `retrieved_context` that has to be in the reference.'),
    })
    .prefault({})
    .describe('The pass marks of `context-recall` and `context-precision`.'),
};

export const judgeSchema = z.strictObject({
  endpoint: url.describe("The base URL of the judge's API."),
  model: z.string().min(1).describe('The model to ask. Name a dated version, so that the judge stays the same.'),
  protocol: z
    .enum(['openai-chat', 'openai-responses', 'anthropic'])
    .optional()
    .describe('By default `anthropic` at api.anthropic.com or a URL that ends in `/messages`, else `openai-chat`.'),
  api_key: z.string().optional().describe('Usually `${NAME}`, to read it from the environment.'),
  ...connectionKeys,
  request: z
    .record(z.string(), z.json())
    .default({})
    .describe('More fields for the request body, such as `reasoning_effort`. `temperature: null` sends none.'),
  concurrency: z.int().min(1).max(1024).default(8).describe('Judge calls in flight.'),
  timeout: seconds.default(120).describe('Seconds that the judge has for one call.'),
  max_chars: z.int().min(1).default(400_000).describe('A longer prompt is not sent, and its trial is unmeasured.'),
  gate: z
    .enum(['ground-truth', 'all', 'none'])
    .default('ground-truth')
    .describe('Which judged scores may block. Any judge on a `must_pass` scenario does.'),
  pairwise: z.boolean().default(false).describe("Also compare each reply with the baseline's."),
  calibration: z.string().default('thrice-calibration.json').describe('The file that `thrice calibrate` writes.'),
  min_agreement: z.number().min(0).max(1).optional().describe('Below this agreement, judged scenarios are unmeasured.'),
});

export type JudgeSettings = z.output<typeof judgeSchema>;

const judgeKeys = {
  judge: judgeSchema.optional().describe('The model that grades what code cannot.'),
  rubric: z.string().trim().min(1).optional().describe("A rubric's id or text, for every scenario that has none."),
  rubrics: z.string().default('rubrics').describe('The folder in which a `rubricId` names a file.'),
};

const fraction = z.number().min(0).max(1, 'Write a fraction from 0 to 1, such as 0.9 for 90%');

const acceptance = z
  .strictObject({
    id: z
      .union([z.string().min(1), z.int()])
      .pipe(z.coerce.string())
      .optional()
      .describe('The scenario that may get worse.'),
    suite: z.string().min(1).optional().describe('The suite that may get worse, or the one that holds `id`.'),
    pass_rate: fraction
      .optional()
      .describe("The suite's pass rate that is accepted. Clearly below it, the entry covers nothing."),
    reason: z.string().trim().min(1).describe('Why. It is shown at the top of the report.'),
  })
  .refine(({ id, suite }) => id !== undefined || suite !== undefined, "Name a scenario's `id` or a `suite`");

const BAD_LIMIT = 'Write a number, a rise over the baseline such as "+20%", or a list of both';
const limit = z.union([z.number().positive(), z.string().regex(/^\+\d+(\.\d+)?%$/, BAD_LIMIT)], BAD_LIMIT);
const budget = (what: string) =>
  z
    .union([limit, z.array(limit)], BAD_LIMIT)
    .optional()
    .describe(`${what}: a limit, a rise over the baseline such as \`+20%\`, or a list of both.`);

const gateKeys = {
  gate: z
    .strictObject({
      false_alarm_rate: z
        .number()
        .min(0.0001)
        .max(0.5)
        .default(0.01)
        .describe('How often an unchanged agent may be blocked, over all suites of the job.'),
      detect: z
        .number()
        .min(1, 'Write points of pass rate, such as 5')
        .max(100)
        .optional()
        .describe('A drop in points. A run too coarse to catch it is unmeasured.'),
      min_pass_rate: fraction.optional().describe('A floor for the pass rate, as a fraction.'),
      floors: z.record(z.string(), fraction).default({}).describe("Floors for evaluators' pass rates, by name."),
      accept: z.array(acceptance).default([]).describe('Regressions to merge on purpose.'),
    })
    .prefault({})
    .describe('What fails a run, beside `must_pass` scenarios and confirmed regressions.'),
  budgets: z
    .strictObject({
      p50_ms: budget('Median latency'),
      p90_ms: budget('90th percentile of latency'),
      p95_ms: budget('95th percentile of latency'),
      p99_ms: budget('99th percentile of latency'),
      cost_usd: budget("The agent's cost for one run of the suite"),
      tokens: budget('Input and output tokens for one run of the suite'),
    })
    .prefault({})
    .describe('Limits on latency, cost and tokens.'),
  breakdown: z.array(z.string()).default(['kind']).describe('Metadata keys to break the pass rate down by.'),
};

const toolsSchema = z.strictObject({
  upstreams: z
    .record(z.string().regex(/^[\w-]+$/), url)
    .describe('The live tools, by name. The agent reaches each at `http://127.0.0.1:PORT/NAME`.'),
  port: port.default(8787).describe('The loopback port of the stand-in.'),
  recordings: z.string().default('tool-recordings.json').describe('The file that holds the responses.'),
  ignore: z
    .array(z.string())
    .default([])
    .describe('Query parameters and body fields, such as a timestamp, that do not tell two requests apart.'),
});

export type ToolSettings = z.output<typeof toolsSchema>;

const toolKeys = {
  model_proxy: modelProxySchema
    .optional()
    .describe("Passes the agent's calls to its model through Thrice, which reads, records and replays them."),
  explain: z
    .boolean()
    .default(true)
    .describe('With `model_proxy`, spends up to 48 more trials after a regression to name the edit at fault.'),
  tools: toolsSchema.optional().describe("A loopback stand-in that records and replays the agent's tools."),
};

const hook = (when: string) =>
  z.string().trim().min(1).optional().describe(`A \`FILE#FUNCTION\`, a URL to POST to, or a shell command, ${when}.`);

const hooksSchema = z.strictObject({
  before: hook('that prepares the state before each trial'),
  state: hook("that answers with the agent's state as JSON after the last turn"),
  after: hook('that cleans up after each trial, whatever happened'),
  isolated: z.boolean().optional().describe('Whether trials share no state, and so may run in parallel.'),
});

const tracesSchema = z.strictObject({
  port: port.optional().describe('The loopback port on which to receive spans.'),
  link: url
    .regex(/\{\{\s*trace_id\s*\}\}/, 'Put {{trace_id}} where the id belongs')
    .optional()
    .describe("A URL with `{{trace_id}}`, which opens a turn's trace in your own viewer."),
});

const observationKeys = {
  traces: z
    .union([z.boolean(), tracesSchema], 'Write `true`, or a mapping with a number as `port` and a URL as `link`')
    .optional()
    .describe(
      '`true` reads tool calls and tokens from the spans of an agent that Thrice starts, and `{ port: 4318 }` from one that is already running. `link`, a URL with `{{trace_id}}`, links each turn to your own viewer.',
    ),
  hooks: hooksSchema.optional().describe("Prepares, reads and cleans up the agent's state around each trial."),
};

/** What each suite may set. */
export const settingsSchema = z.strictObject({
  dataset: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe('Paths or globs. Each file is a suite.'),
  name: z.string().min(1).optional().describe("Keys the suite's baseline. By default, the dataset's path."),
  ...datasetKeys,
  ...agentKeys,
  ...runKeys,
  ...scoringKeys,
  ...judgeKeys,
  ...gateKeys,
  ...toolKeys,
  ...observationKeys,
});

/** `thrice.yml`. */
export const configSchema = settingsSchema.extend({
  tags: z.record(z.string(), z.coerce.string()).default({}).describe('Labels stored with the result.'),
  suites: z.array(settingsSchema).optional().describe('Suites that override any of the settings above.'),
});

/** A symbol, so that nothing that stores or hashes the settings sees it. */
export const LOADED_IN = Symbol('the context in which the settings were loaded');

export type Settings = z.output<typeof settingsSchema> & {
  /** The folder that relative paths in the settings start from. */
  dir: string;
  /** The headers, variables and keys that should hold a secret and are empty. */
  empty_secrets: string[];
  /** Whether a suite sets `max_cost` or `max_calls` for itself, and so does not share the job's limits. */
  own_limits?: boolean;
  /** For predicates, which may need a process wherever a dataset is checked or scored. */
  [LOADED_IN]?: Context;
};

export type SuiteSettings = Omit<Settings, 'dataset' | 'name'> & {
  name: string;
  /** Absolute. */
  dataset: string;
};

/** How to receive the agent's spans, or undefined where they are not read. A `link` alone leaves them where they go. */
export function receiverOptions({ traces }: Settings): { port?: number } | undefined {
  if (typeof traces === 'object') return traces.port ? { port: traces.port } : undefined;
  return traces ? {} : undefined;
}

/** Whether one trial could see or change the state of another. */
export function sharesState({ hooks }: Settings): boolean {
  return hooks !== undefined && !hooks.isolated;
}

const HOOK_NAMES = ['before', 'state', 'after'] as const;
export type HookName = (typeof HOOK_NAMES)[number];

/** The hooks that are set, each after its name. */
export const hooksOf = ({ hooks }: Settings): [HookName, string][] =>
  HOOK_NAMES.flatMap((name) => (hooks?.[name] ? [[name, hooks[name]] as [HookName, string]] : []));

/** The settings that a result file keeps. Parsing with it drops the rest, credentials among them. */
export const recordedSchema = z
  .object(settingsSchema.shape)
  .pick({
    protocol: true,
    model: true,
    concurrency: true,
    timeout: true,
    trust_endpoint: true,
    match: true,
    extract: true,
    trajectory: true,
    predicates: true,
    retrieval: true,
    gate: true,
    budgets: true,
    breakdown: true,
    actions: true,
  })
  .extend({
    /** Under `runs: auto`, the trials of a scenario that was given the usual number. */
    runs: runCount.default(DEFAULT_RUNS),
    auto_runs: z.literal(true).optional(),
    endpoint: z.string().optional(),
    traces: z.object({ link: z.string().optional() }).optional(),
    /** A hash of the request template and the headers that hold no credential. */
    request_hash: z.string().optional(),
    judge: z.object(judgeSchema.shape).pick({ model: true, gate: true, min_agreement: true }).optional(),
  });

export type RecordedSettings = z.output<typeof recordedSchema>;

export const recordedRuns = ({ runs }: Pick<Settings, 'runs'>): Pick<RecordedSettings, 'runs' | 'auto_runs'> =>
  runs === 'auto' ? { runs: DEFAULT_RUNS, auto_runs: true } : { runs };
