import type { Result } from '../result/result.js';
import type { RunOptions } from '../run/options.js';
import type { Shell } from './command.js';

/** Shows a run's trials as they finish. */
export async function withTrialProgress(
  shell: Shell,
  run: (onProgress: RunOptions['onProgress']) => Promise<Result>,
): Promise<Result> {
  const progress = shell.progress('Trials');
  return run(({ done, total, passed }) => progress.update(done, total, `${passed} passed`)).finally(progress.end);
}
