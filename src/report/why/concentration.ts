// Where a regression is, when most of it lies in one group of the dataset's metadata.

import { groupBy } from '../../base/collections.js';
import { count, grouped } from '../../base/text.js';
import { valuesOf } from '../../gate/metrics/metrics.js';
import { fisherExact } from '../../gate/stats.js';
import { countOf } from '../../gate/tally.js';
import type { ScenarioVerdict, SuiteVerdict } from '../../gate/verdict.js';
import { quoted } from '../document.js';
import { passRateDrop } from '../scenario-status.js';

/** The chance of naming a group when the scenarios that fell are spread at random. */
const FALSE_GROUP_RATE = 0.05;
/** The group has to hold this share of all that was lost. */
const MIN_SHARE = 0.7;

export interface Concentration {
  key: string;
  value: string;
  /** A full sentence, which marks names with backticks. */
  message: string;
}

export function concentrationOf({ verdict, scenarios, breakdowns }: SuiteVerdict): Concentration | undefined {
  if (verdict === 'pass') return undefined;
  const compared = scenarios.filter(
    ({ baseline, candidate, exempt }) => baseline?.trials && candidate.trials && !exempt,
  );
  const lossIn = (some: ScenarioVerdict[]) => some.reduce((sum, one) => sum + passRateDrop(one), 0);
  const fallsIn = (some: ScenarioVerdict[]) => countOf(some, (one) => passRateDrop(one) > 0);
  const [loss, falls] = [lossIn(compared), fallsIn(compared)];
  const groups = breakdowns.flatMap(({ key }) => {
    const pairs = compared.flatMap((one) => [...valuesOf(one.record.scenario, key)].map((value) => ({ value, one })));
    const byValue = groupBy(pairs, ({ value }) => value);
    return [...byValue].map(([value, own]) => ({ key, value, members: own.map(({ one }) => one) }));
  });
  const candidates = groups.flatMap(({ key, value, members }) => {
    if (loss <= 0 || lossIn(members) < MIN_SHARE * loss) return [];
    const [fell, others] = [fallsIn(members), compared.length - members.length];
    const chance = fisherExact(fell, members.length, falls - fell, others);
    const counts = `${grouped(fell)} of those ${count(members.length, 'scenario')} got worse, and ${grouped(falls - fell)} of the other ${grouped(others)}`;
    const message = `The regression is concentrated where ${quoted(key, 60)} is ${quoted(value, 60)}: ${counts}.`;
    return chance * groups.length <= FALSE_GROUP_RATE ? [{ chance, found: { key, value, message } }] : [];
  });
  return candidates.sort((a, b) => a.chance - b.chance)[0]?.found;
}
