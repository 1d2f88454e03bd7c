import type { Context } from '../base/context.js';
import { clip } from '../base/text.js';
import type { Trial } from '../result/result.js';
import type { RunOptions, RunProgress, TrialOwner } from './options.js';

const MOST_ANNOUNCED = 25;

/** Counts the run's trials as they finish, and announces the first one of each scenario that does not pass. */
export class Tracker {
  readonly #progress: RunProgress = { done: 0, total: 0, passed: 0 };
  readonly #announced = new Set<string>();

  constructor(
    private readonly options: RunOptions,
    private readonly ctx: Context,
  ) {}

  expect(trials: number): void {
    this.#progress.total += trials;
  }

  finished(owner: TrialOwner, trial: Trial): void {
    this.#progress.done++;
    if (trial.outcome === 'passed') this.#progress.passed++;
    else if (owner.side === 'candidate') this.#announce(owner, trial);
    this.options.onTrial?.(owner, trial);
    this.options.onProgress?.(this.#progress);
  }

  #announce({ suite, id }: TrialOwner, { outcome, run, error, scores }: Trial): void {
    const key = `${suite}\n${id}`;
    if (this.#announced.size > MOST_ANNOUNCED || this.#announced.has(key)) return;
    this.#announced.add(key);
    const why = error ?? scores.find((score) => score.outcome === outcome)?.reason ?? '';
    const line = `${outcome.replace('-', ' ')}: ${id}, run ${run}: ${clip(why, 160)}`;
    this.ctx.log(this.#announced.size > MOST_ANNOUNCED ? 'Further failures are left to the report.' : line);
  }
}
