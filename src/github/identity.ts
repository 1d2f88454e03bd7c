// The names of Thrice's artifacts, and the traits that tell apart the jobs which record baselines.
import type { Context } from '../base/context.js';
import { hashOf } from '../base/json.js';
import { isSecretName } from '../base/secrets.js';
import type { Result } from '../result/schema.js';

/**
 * The events whose runs may record a baseline. Runs of others, such as `pull_request_target` and `workflow_run`, look
 * like the branch's own but handle data from forks.
 */
export const BASELINE_EVENTS = ['push', 'workflow_dispatch', 'schedule'];

// Every artifact's name holds the run's attempt, except a baseline's, which a new attempt replaces.

/** The one file in a baseline's, a shard's or a result's artifact. */
export const RESULT_FILE = 'result.json';

export const BASELINE_PREFIX = 'thrice-baseline-';

/** The hash keeps `a/b.json` apart from `a-b.json`. */
export function baselineName(suite: string): string {
  return `${BASELINE_PREFIX}${suite.replace(/[^\w.-]+/g, '-').slice(-60)}-${hashOf(suite).slice(0, 8)}`;
}

/** `slot` is a job's key and its variant. */
export const resultName = (slot: string, attempt: number): string => `thrice-result-${slot}-${attempt}`;
export const RESULT_NAME = /^thrice-result-(?<slot>[0-9a-f]{16}(-[0-9a-f]{8})?)-(?<attempt>\d+)$/;

export const reportName = (slot: string, attempt: number): string => `thrice-report-${slot}-${attempt}.html`;

const shardPrefix = (suites: string[]) => `thrice-shard-${hashOf([...suites].sort()).slice(0, 8)}`;

/** With the result's id in it, a shard that two jobs ran is uploaded twice, and the merge can say so. */
export function shardName({ suite_names, shard, id }: Result, attempt: number): string {
  return `${shardPrefix(suite_names)}-${shard?.index}of${shard?.total}-${attempt}-${id}`;
}

export function shardPattern(suites: string[]): RegExp {
  return new RegExp(`^${shardPrefix(suites)}-(?<slot>\\d+of\\d+)-(?<attempt>\\d+)-`);
}

/** GitHub gives a workflow's path with the repository before it and `@ref` after it, or without. */
export function workflowPath(reference: string | undefined): string | undefined {
  return reference?.match(/\.github\/workflows\/[^/@]+/)?.[0];
}

/** The tags in which a result says which job made it. */
export const TAGS = {
  job: 'job',
  matrix: 'thrice.matrix',
  matrixIndex: 'thrice.matrix-index',
  step: 'thrice.step',
  /** Hashes of `start`, the headers and the config file's path, which a result's settings leave out. */
  start: 'thrice.start',
  headers: 'thrice.headers',
  config: 'thrice.config',
  attempt: 'thrice.attempt',
} as const;

/** What tells apart the jobs that run one dataset. A field is undefined where it is unknown, as in older baselines. */
export interface Identity {
  workflow?: string;
  /** The job's id, and its working directory if it has one. */
  job?: string;
  step?: string;
  matrix?: string;
  matrixIndex?: string;
  suite: string;
  protocol: string;
  model: string;
  endpoint?: string;
  start?: string;
  headers?: string;
  config?: string;
}

export interface AgentSuite {
  name: string;
  settings: { protocol: string; model?: string; endpoint?: string };
}

/** A suite that has not run yet, as its result will show it. */
export function asRecorded({ name, settings: { protocol, model, endpoint } }: AgentSuite, ctx: Context): AgentSuite {
  return { name, settings: ctx.secrets.redactAll({ protocol, model, endpoint }) };
}

export function identityOf(tags: Result['tags'], { name, settings }: AgentSuite, workflow?: string): Identity {
  return {
    workflow,
    job: tags[TAGS.job],
    step: tags[TAGS.step],
    matrix: tags[TAGS.matrix] ?? (TAGS.attempt in tags ? '' : undefined),
    matrixIndex: tags[TAGS.matrixIndex],
    suite: name,
    protocol: settings.protocol,
    model: settings.model ?? '',
    endpoint: addressOf(settings.endpoint),
    start: tags[TAGS.start],
    headers: tags[TAGS.headers],
    config: tags[TAGS.config],
  };
}

/** An endpoint without its credentials, which are masked in a result. */
export function addressOf(endpoint: string | undefined): string | undefined {
  const url = URL.parse(endpoint ?? '');
  if (!url) return undefined;
  const query = [...url.searchParams].filter(([name]) => !isSecretName(name));
  return `${url.host}${url.pathname}?${new URLSearchParams(query)}`;
}

export const jobIdOf = ({ job }: Identity): string | undefined => job?.split(' ')[0];

type Likeness = (a: Identity, b: Identity) => boolean;

const agree = (a?: string, b?: string) => a === undefined || b === undefined || a === b;
const agreeIn =
  (...fields: (keyof Identity)[]): Likeness =>
  (a, b) =>
    fields.every((field) => agree(a[field], b[field]));

export const sameJob: Likeness = (a, b) => agree(a.workflow, b.workflow) && agree(jobIdOf(a), jobIdOf(b));
export const sameLeg = agreeIn('matrix');
export const samePosition: Likeness = (a, b) => Boolean(a.matrix) && a.matrixIndex === b.matrixIndex;
export const sameStep = agreeIn('step');
/** The endpoint is apart from the agent's other settings, because a preview has a new one for each commit. */
export const sameAgent = agreeIn('protocol', 'model', 'start', 'headers', 'config');
export const sameEndpoint = agreeIn('endpoint');

/** A baseline's key is its suite's name, with the workflow, job and matrix leg that recorded it. */
export const sameKey: Likeness = (a, b) => a.suite === b.suite && sameJob(a, b) && sameLeg(a, b);
const sameFolder = agreeIn('job');
export const isIdentical: Likeness = (a, b) =>
  [sameKey, sameFolder, sameStep, sameAgent, sameEndpoint].every((same) => same(a, b));
