// The command to run after a review. A bare `thrice run` has no baseline, and so would pass an agent that has got worse.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { problemsOf } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import type { Overrides } from '../config/load.js';
import type { SuiteSettings } from '../config/settings.js';
import { decide } from '../gate/decide.js';
import { USUAL_BASELINE } from '../init/templates.js';
import { type Arguments, argumentsOf, baselineArguments, invocationOf, runCommand } from '../report/command.js';
import type { Result } from '../result/schema.js';
import { recordInvocation } from '../shell/invocation.js';
import type { Shell } from '../shell/shell.js';
import { openResult, resultPath } from '../store/runs.js';

interface Reviewed {
  suites: SuiteSettings[];
  overrides: Overrides;
  /** The run under review, and what the command line called it. */
  run?: { result: Result; reference: string };
}

/** Compares with the baseline of the reviewed run, or else of the latest one. Where there is none, it records the first. */
export async function nextRunCommand({ suites, overrides, run }: Reviewed, shell: Shell): Promise<string> {
  const open = (reference: string) => openResult(reference, shell).catch((error) => void problemsOf(error));
  const ranThese = (other?: Result) =>
    !other?.from_log &&
    suites.every(({ dataset }) => other?.suites.some((suite) => resolve(shell.root, suite.dataset.path) === dataset));
  const result = run?.result ?? [await open('latest')].find(ranThese);
  const command = (baseline?: { file: string } | { id: string }, more: Arguments = {}) => {
    const invocation = recordInvocation({ overrides, baseline, earlier: result && invocationOf(result) }, shell);
    const from = repositoryPath(shell.cwd, shell.root);
    return runCommand({ ...argumentsOf(invocation), ...more }, invocation.directory, from);
  };

  const compared = result?.suites.find(({ baseline }) => baseline.state !== 'none');
  // A run that was saved is now the baseline, unless it fell short of the one before it.
  if (result?.suites.some(({ saved }) => saved) && (!compared || decide(result).verdict === 'pass')) {
    if (run && existsSync(resolve(shell.cwd, run.reference))) return command({ file: run.reference });
    if ((await open(USUAL_BASELINE))?.id === result.id) return command({ file: USUAL_BASELINE });
    return command({ id: run && !existsSync(resultPath(result.id, shell)) ? run.reference : result.id });
  }
  if (result && compared) return command(undefined, baselineArguments(compared, argumentsOf(invocationOf(result))));
  if (suites.every(({ baseline_endpoint }) => baseline_endpoint)) return command();
  if (existsSync(resolve(shell.cwd, USUAL_BASELINE))) return command({ file: USUAL_BASELINE });
  return command(undefined, { baseline: [], 'save-baseline': [USUAL_BASELINE] });
}
