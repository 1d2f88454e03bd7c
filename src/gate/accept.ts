import type { RecordedSettings } from '../config/settings.js';
import type { SuiteResult } from '../result/result.js';

/** Without an `id`, it covers the whole suite. */
export type Acceptance = RecordedSettings['gate']['accept'][number];

/**
 * The `gate.accept` entries that count for this suite: those that its baseline lacks, so that each lapses once merged.
 * A live baseline has no settings of its own, so there all of them count.
 */
export function acceptancesOf({ name, settings, baseline }: SuiteResult): Acceptance[] {
  if (baseline.state !== 'used') return [];
  const keyOf = ({ id, suite, reason }: Acceptance) => JSON.stringify([id, suite, reason]);
  const merged = new Set(baseline.origin.kind === 'live' ? [] : baseline.settings.gate.accept.map(keyOf));
  return settings.gate.accept.filter((entry) => (entry.suite ?? name) === name && !merged.has(keyOf(entry)));
}
