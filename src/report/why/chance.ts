// Tells a difference that goes with failing from one that an agent shows now and then anyway. The controls are trials
// that passed: this run's beside the baseline's, and the baseline's beside each other.

import { memoized } from '../../base/collections.js';
import { binomialAtMost, fisherExact } from '../../gate/stats.js';
import { failuresOf } from '../../gate/tally.js';
import type { ScenarioVerdict } from '../../gate/verdict.js';
import type { Trial } from '../../result/schema.js';
import { isPlanned } from '../../result/trials.js';
import type { Actions } from '../../score/tools.js';
import {
  comparableTrials,
  type Deviation,
  differencesFrom,
  isPass,
  keyOf,
  type Profile,
  profileOf,
  usualTools,
} from './differences.js';

/** How many passing trials of its baseline a trial is compared with. */
const MAX_REFERENCES = 5;
const MAX_CONTROL_SCENARIOS = 300;
const MAX_CONTROLS_PER_SCENARIO = 6;
/** Where fewer controls than this could show a difference, the rate of others of its kind stands in for the rest. */
const MIN_CONTROLS = 20;
/** A value that differs in more of the controls than this is free text or a time, and is expected to differ. */
const FREE_VALUE_RATE = 0.05;
/** A fall that an unchanged agent would show more often than this has no cause to look for. */
const NOISE_RATE = 0.1;

export const referencesOf = (scenario: ScenarioVerdict, actions: Actions): Profile[] =>
  comparableTrials(scenario)
    .filter(isPass)
    .slice(0, MAX_REFERENCES)
    .map((trial) => profileOf(trial, actions));

/** The differences that a trial shows, and the scopes in which it could have shown one. */
export interface Observation {
  differences: Deviation[];
  scopes: string[];
}

export function observe(trial: Profile, references: Profile[], actions: Actions): Observation {
  const shared = [...trial.tools.keys()].filter((tool) => references.some(({ tools }) => tools.has(tool)));
  const scopes = [...usualTools(references).map((tool) => `usual ${tool}`), ...shared.map((tool) => `shared ${tool}`)];
  return { differences: differencesFrom(trial, references, actions), scopes: ['any', ...scopes] };
}

/** A call can only go missing where the baseline always makes it, and only change where both sides make it. */
export function scopeOf({ kind, tool }: Deviation): string {
  if (kind === 'missing-call' || kind === 'fewer-calls' || kind === 'order') return `usual ${tool}`;
  return kind === 'argument' || kind === 'more-calls' ? `shared ${tool}` : 'any';
}

export interface Frequency {
  shown: number;
  /** How many could have shown it. */
  of: number;
}

class Frequencies {
  private readonly counts = new Map<string, number>();

  add({ differences, scopes }: Observation): void {
    for (const key of [...differences.flatMap((one) => [keyOf(one), one.kind]), ...scopes]) {
      this.counts.set(key, this.count(key) + 1);
    }
    this.counts.set('scopes', this.count('scopes') + scopes.length);
  }

  of(difference: Deviation): Frequency {
    const notNew = difference.kind === 'new-call' ? this.count(`shared ${difference.tool}`) : 0;
    return { shown: this.count(keyOf(difference)), of: this.count(scopeOf(difference)) - notNew };
  }

  /** Roughly how often a trial shows any one difference of this kind. Most tools have two scopes. */
  rateOfKind({ kind }: Deviation): number {
    return Math.min(1, (2 * this.count(kind)) / Math.max(1, this.count('scopes')));
  }

  private count(key: string): number {
    return this.counts.get(key) ?? 0;
  }
}

export class Controls {
  private readonly candidate = new Frequencies();
  private readonly all = new Frequencies();

  constructor(scenarios: ScenarioVerdict[], actions: Actions) {
    const stride = Math.ceil(scenarios.length / MAX_CONTROL_SCENARIOS);
    for (const scenario of scenarios.filter((_, at) => at % stride === 0)) {
      const references = referencesOf(scenario, actions);
      if (references.length === 0) continue;
      for (const trial of scenario.record.trials.filter(isPass).slice(0, MAX_CONTROLS_PER_SCENARIO)) {
        const observation = observe(profileOf(trial, actions), references, actions);
        this.candidate.add(observation);
        this.all.add(observation);
      }
      if (references.length === 1) continue;
      for (const [at, one] of references.entries()) this.all.add(observe(one, references.toSpliced(at, 1), actions));
    }
  }

  /**
   * The chance that this many failing scenarios would show the difference, if it had nothing to do with failing. It is
   * undefined for a difference that passing trials show too often for it to be a cause.
   */
  chanceOf(difference: Deviation, failing: Frequency): number | undefined {
    const passing = this.candidate.of(difference);
    // The agent may have changed in this way everywhere, and then it is no reason why some scenarios fail.
    const isEverywhere = passing.shown > 1 && passing.shown / passing.of >= failing.shown / failing.of / 2;
    // Making up an id is a fault even in the trials that recover from it.
    if (isEverywhere && difference.kind !== 'made-up-id') return undefined;
    const { shown, of } = this.all.of(difference);
    const isValue = difference.kind === 'argument' || difference.kind === 'state';
    if (isValue && shown > 1 && shown / of > FREE_VALUE_RATE) return undefined;
    const standIns = Math.max(0, MIN_CONTROLS - of);
    const shownByStandIns = Math.round(standIns * this.all.rateOfKind(difference));
    return fisherExact(failing.shown, failing.of, shown + shownByStandIns, of + standIns);
  }
}

/**
 * Given that one trial of a scenario differs from its references, the chance that so many do. The trials are not
 * independent evidence, because references that happen to agree make all of them look different.
 */
export function chanceOfRepeating({ shown, of }: Frequency, references: number): number {
  return Math.min(1, fisherExact(shown, of, 0, references) * (references + 1));
}

/**
 * A test of whether a scenario's fall is one of the ups and downs that the suite has anyway. Failing and passing trials
 * of an unchanged agent differ too, and those differences must not be named. If the sides are alike, each scenario's
 * failures land on either at random, which says how many of the others would fall as far.
 */
export function noiseTest(scenarios: ScenarioVerdict[]): (scenario: ScenarioVerdict) => boolean {
  const falls = new Map<ScenarioVerdict, { chance: number; possible: number[] }>();
  for (const scenario of scenarios) {
    const { candidate, past } = scenario;
    if (!past?.trials || !candidate.trials) continue;
    const failures = failuresOf(candidate) + failuresOf(past);
    const possible = Array.from({ length: Math.min(failures, candidate.trials) + 1 }, (_, own) =>
      own < failures - past.trials ? 1 : fisherExact(own, candidate.trials, failures - own, past.trials),
    );
    falls.set(scenario, { chance: possible[failuresOf(candidate)] ?? 1, possible });
  }
  const all = [...falls.values()];
  const isNoiseAt = memoized((level: number) => {
    const isAsFar = (chance: number) => chance <= level * (1 + 1e-9);
    const chances = all.flatMap(({ possible }) => possible.find(isAsFar) ?? []);
    const others = chances.length - 1;
    const mean = (chances.reduce((sum, chance) => sum + chance, 0) - level) / others;
    const seen = all.filter(({ chance }) => isAsFar(chance)).length;
    return others > 0 && 1 - binomialAtMost(seen - 1, others, mean) > NOISE_RATE;
  });
  return (scenario) => {
    const level = falls.get(scenario)?.chance;
    return level !== undefined && isNoiseAt(level);
  };
}

/**
 * Whether extra trials showed that the scenario got worse. They show nothing where an agent that varies has only
 * repeated its planned conversations word for word, as a cache would.
 */
export function isConfirmed({ blocking, extra, record: { trials } }: ScenarioVerdict): boolean {
  if (!blocking || !extra?.trials) return false;
  const wordsOf = ({ transcript }: Trial) =>
    JSON.stringify(
      transcript.map(({ output, tool_calls }) => [output, tool_calls?.map(({ name, args }) => [name, args])]),
    );
  const planned = new Set(trials.filter(isPlanned).map(wordsOf));
  return planned.size === 1 || trials.some((trial) => !planned.has(wordsOf(trial)));
}
