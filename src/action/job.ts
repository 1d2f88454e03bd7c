// One use of the Action: its inputs, its event, and what tells it apart from the other jobs of the repository.
import { existsSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Context } from '../base/context.js';
import { InputError } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import { hashOf, parseJsonRounded } from '../base/json.js';
import { isSecretName } from '../base/secrets.js';
import type { Overrides } from '../config/load.js';
import { type AgentSuite, identityOf, TAGS } from '../github/identity.js';
import type { Result } from '../result/schema.js';
import type { PreparedSuite } from '../run/plan.js';
import { createShell, type Shell } from '../shell/shell.js';
import { type Event, readEvent } from './event.js';

/** The inputs that override settings: those of one value, and those with a value on each line. */
const SETTINGS = [
  'config',
  'name',
  'endpoint',
  'module',
  'command',
  'protocol',
  'model',
  'start',
  'runs',
  'concurrency',
];
const LISTS = ['dataset', 'paths', 'headers', 'tags'];

export interface ActionJob {
  inputs: ReturnType<typeof readInputs>;
  event: Event;
  shell: Shell;
  /** Names this job's comment and artifacts. It is the same on every push, and differs from other jobs' keys. */
  key: string;
  /** The job's id in its workflow, with the working directory. */
  label: string;
  /** Where its files are written. */
  folder: string;
  /** Whether `working-directory` is a folder. If it is not, the job stays in the workspace. */
  entered: boolean;
}

export function openJob(): ActionJob {
  const { env } = process;
  const inputs = readInputs(env);
  const event = readEvent(env);
  const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
  const directory = resolve(workspace, inputs.directory ?? '.');
  const entered = statSync(directory, { throwIfNoEntry: false })?.isDirectory() ?? false;
  process.chdir(entered ? directory : workspace);

  const shell = createShell(mask);
  // A checkout made without git has no `.git` to mark its top.
  if (!existsSync(join(shell.root, '.git'))) shell.root = workspace;
  shell.secrets.add(inputs.token);

  const place = repositoryPath(shell.cwd, shell.root);
  const label = `${env.GITHUB_JOB ?? ''}${place && ` in ${place}`}`;
  const { name, dataset, config } = inputs.overrides;
  const key = hashOf([event.workflow ?? env.GITHUB_WORKFLOW, label, name, dataset, config]);
  const folder = join(env.RUNNER_TEMP ?? tmpdir(), `thrice-${key}-${process.pid}`);
  return { inputs, event, shell, key, label, entered, folder };
}

/** Reads the inputs without `@actions/core`, which is slow to load. */
function readInputs(env: Context['env']) {
  const text = (name: string) => env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
  const lines = (name: string) => (text(name) ?? '').split('\n').flatMap((line) => line.trim() || []);
  const overrides: Overrides = {
    ...Object.fromEntries(SETTINGS.map((name) => [name, text(name)])),
    ...Object.fromEntries(LISTS.map((name) => [name, lines(name)])),
    baseline_endpoint: text('baseline-endpoint'),
  };
  return {
    overrides,
    mode: text('mode') ?? 'auto',
    baseline: text('baseline'),
    shard: text('shard'),
    directory: text('working-directory'),
    /** The values of the job's matrix leg, and its position. */
    matrix: text('matrix'),
    matrixIndex: text('matrix-index'),
    token: text('github-token') ?? '',
  };
}

/** This is not part of `openJob`, because a job has to exist before its bad input can be reported. */
export function checkInputs({ inputs, entered }: ActionJob): void {
  if (!entered) {
    const remedy = 'Check the path, and that `actions/checkout` runs first.';
    throw new InputError({ message: `The \`working-directory\` \`${inputs.directory}\` is not a folder.`, remedy });
  }
  if (inputs.shard && inputs.mode === 'report') {
    throw new InputError({ message: '`mode: report` joins every shard.', remedy: 'Leave `shard` out of this job.' });
  }
}

/**
 * Thrice redacts its own output. This has the runner also hide, in the logs of later steps, the secrets that it cannot
 * know of, such as the token inside a header.
 */
function mask(secret: string): void {
  if (/[\r\n]/.test(secret) || Object.values(process.env).includes(secret)) return;
  process.stdout.write(`::add-mask::${secret.replaceAll('%', '%25')}\n`);
}

/**
 * A context for git commands on the job's own checkout. In a `container:` job another user owns that folder, and git
 * reads it only if `safe.directory` names it, as `actions/checkout` does for its own commands.
 */
export function trustingCheckout(shell: Shell): Context {
  const index = Number(shell.env.GIT_CONFIG_COUNT) || 0;
  const setting = { [`GIT_CONFIG_KEY_${index}`]: 'safe.directory', [`GIT_CONFIG_VALUE_${index}`]: shell.root };
  return { ...shell, env: { ...shell.env, ...setting, GIT_CONFIG_COUNT: `${index + 1}` } };
}

/** The tags that tell this job's results from those of other jobs on the same dataset. */
export function jobTags(
  { inputs, label, shell }: ActionJob,
  suites: PreparedSuite[] = [],
  config?: string,
): Result['tags'] {
  const digest = (values: unknown[]) => hashOf([...new Set(values.map(hashOf))].sort()).slice(0, 8);
  const settings = suites.map((suite) => suite.settings);
  // Credentials are left out: they are rotated, and a hash would help to guess a weak one.
  const headers = settings.map((own) =>
    Object.entries(own.headers)
      .filter(([name]) => !isSecretName(name))
      .sort(),
  );
  // The `matrix` input is JSON by default, and may be any text.
  const parsed = parseJsonRounded(inputs.matrix ?? 'null');
  const matrix = parsed === undefined ? inputs.matrix : parsed;
  return shell.secrets.redactAll({
    [TAGS.job]: label,
    ...(matrix ? { [TAGS.matrix]: JSON.stringify(matrix), [TAGS.matrixIndex]: inputs.matrixIndex ?? '' } : {}),
    ...(shell.env.GITHUB_ACTION ? { [TAGS.step]: shell.env.GITHUB_ACTION } : {}),
    [TAGS.start]: digest(
      settings.map(({ start, module, command }) => shell.secrets.redactAll(module ?? command ?? start)),
    ),
    [TAGS.headers]: digest(headers),
    [TAGS.config]: digest([inputs.overrides.config && config && repositoryPath(config, shell.root)]),
    [TAGS.attempt]: shell.env.GITHUB_RUN_ATTEMPT || '1',
  });
}

/** A hash that differs between the matrix legs, steps and calls of a reusable workflow that share a job's key. */
export function variantOf({ tags, suites }: { tags: Result['tags']; suites: AgentSuite[] }): string {
  const identities = suites.map((suite) => ({ ...identityOf(tags, suite), matrixIndex: undefined }));
  return hashOf([tags[TAGS.matrix], tags[TAGS.step], identities]).slice(0, 8);
}

/** What names the job's result and report among the artifacts of its run. */
export const slotOf = ({ key }: ActionJob, result: Parameters<typeof variantOf>[0]): string =>
  `${key}-${variantOf(result)}`;
