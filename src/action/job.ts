import { existsSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { hashOf } from '../base/hash.js';
import { repositoryPath } from '../base/paths.js';
import type { Shell } from '../cli/command.js';
import { createShell } from '../cli/shell.js';
import { type Event, readEvent } from './event.js';
import { type Inputs, readInputs } from './inputs.js';

/** One use of the Action in a workflow run. */
export interface Job {
  inputs: Inputs;
  event: Event;
  shell: Shell;
  /** Names this job's comment and artifacts. The same on every push, and different for other jobs. */
  key: string;
  /** The job's id in its workflow, with the working directory. */
  label: string;
  /** Where its files are written. */
  folder: string;
  /** Whether `working-directory` is a folder. If not, the job stands in the workspace. */
  entered: boolean;
}

export function openJob(): Job {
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

  const folder = repositoryPath(shell.cwd, shell.root);
  const label = `${env.GITHUB_JOB ?? ''}${folder && ` in ${folder}`}`;
  const { name, dataset, config } = inputs.overrides;
  const key = hashOf([event.workflow ?? env.GITHUB_WORKFLOW, label, name, dataset, config]);
  return {
    inputs,
    event,
    shell,
    key,
    label,
    entered,
    folder: join(env.RUNNER_TEMP ?? tmpdir(), `thrice-${key}-${process.pid}`),
  };
}

/** Thrice redacts its own output. This hides from later steps' logs what the runner cannot know, such as a header's bare token. */
function mask(secret: string): void {
  if (/[\r\n]/.test(secret) || Object.values(process.env).includes(secret)) return;
  process.stdout.write(`::add-mask::${secret.replaceAll('%', '%25')}\n`);
}
