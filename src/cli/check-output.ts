import { access, constants, mkdir, realpath } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { InputError, messageOf } from '../base/error.js';
import type { Config } from '../config/load.js';
import type { Shell } from './command.js';

type Outputs = Partial<Record<'out' | 'html' | 'junit' | 'markdown' | 'csv', string>>;

interface Inputs {
  config?: Config;
  /** References, of which some are files. `--out` may replace one, as when a run becomes the next baseline. */
  results: (string | undefined)[];
}

/** Before the run is paid for: refuses an output that would replace an input, and an `--out` that cannot be written. */
export async function checkOutput(flags: Outputs, { config, results }: Inputs, shell: Shell) {
  const { out, html, junit, markdown, csv } = flags;
  const own = [config?.file, ...(config?.suites ?? []).map(({ dataset }) => dataset)];
  await refuseOverwriting([html, junit, markdown, csv], [...own, ...results], shell);
  await refuseOverwriting([out], own, shell);
  if (!out) return;
  const path = resolve(shell.cwd, out);
  try {
    await mkdir(dirname(path), { recursive: true });
    await access(path, constants.W_OK).catch(() => access(dirname(path), constants.W_OK));
  } catch (error) {
    throw new InputError({ file: out, message: `Cannot write here (${messageOf(error)}).`, remedy: 'Check the path.' });
  }
}

export async function refuseOverwriting(outputs: (string | undefined)[], inputs: (string | undefined)[], shell: Shell) {
  const real = (path?: string) => path && realpath(resolve(shell.cwd, path)).catch(() => undefined);
  for (const file of outputs) {
    const target = await real(file);
    if (!target || !(await Promise.all(inputs.map(real))).includes(target)) continue;
    throw new InputError({ file, message: 'The output would replace this input.', remedy: 'Give it another name.' });
  }
}
