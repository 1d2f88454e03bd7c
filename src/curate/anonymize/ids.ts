import { giveIds } from '../../dataset/ids.js';
import type { Scenario } from '../../dataset/scenario.js';

const HASH_LENGTH = 12;

/** An id that was made from the input starts with its first words. This is the id without them; undefined for any other. */
export function anonymousId(scenario: Scenario): string | undefined {
  if (!/[\da-f]{12}/.test(scenario.id)) return undefined;
  const made = { ...scenario };
  giveIds([made]);
  return scenario.id.startsWith(made.id) ? scenario.id.slice(made.id.length - HASH_LENGTH) : undefined;
}
