import type { BaselineScenario, ScenarioResult } from './result.js';

export interface Pairing {
  /** The baseline's record of each scenario whose inputs are identical. Only these may be compared. */
  same: Map<ScenarioResult, BaselineScenario>;
  /** The baseline's record of each scenario that kept its id and changed its inputs. */
  edited: Map<ScenarioResult, BaselineScenario>;
  removed: BaselineScenario[];
}

/** Matches scenarios by id and inputs, then by inputs alone (a rename), then by id alone (an edit). */
export function pairScenarios(baseline: BaselineScenario[], candidate: ScenarioResult[]): Pairing {
  const pairing: Pairing = { same: new Map(), edited: new Map(), removed: [] };
  // Most scenarios stand where they stood, and need no search.
  let unpaired = candidate.filter((entry, index) => {
    const twin = baseline[index];
    if (twin?.scenario.id !== entry.scenario.id || twin.hashes.input !== entry.hashes.input) return true;
    pairing.same.set(entry, twin);
    return false;
  });
  const free = new Set(baseline.filter((_, index) => !pairing.same.has(candidate[index] as ScenarioResult)));

  const pairBy = (keyOf: (entry: ScenarioResult) => string, pairs: Pairing['same']) => {
    const byKey = new Map<string, BaselineScenario[]>();
    for (const entry of [...free].reverse()) {
      const key = keyOf(entry);
      if (!byKey.get(key)?.push(entry)) byKey.set(key, [entry]);
    }
    unpaired = unpaired.filter((entry) => {
      const twin = byKey.get(keyOf(entry))?.pop();
      if (!twin) return true;
      free.delete(twin);
      pairs.set(entry, twin);
      return false;
    });
  };

  pairBy((entry) => `${entry.hashes.input} ${entry.scenario.id}`, pairing.same);
  pairBy((entry) => entry.hashes.input, pairing.same);
  pairBy((entry) => entry.scenario.id, pairing.edited);
  return { ...pairing, removed: [...free] };
}
