import { hashOf } from '../base/hash.js';
import { asText } from '../base/json.js';
import type { Scenario } from './scenario.js';

/** Names scenarios by their input, never by their position. Those that share an input differ by all the rest. */
export function giveIds(scenarios: Scenario[]): void {
  const uses = new Map<string, number>();
  for (const scenario of scenarios) {
    scenario.id = idFromInput(scenario);
    uses.set(scenario.id, (uses.get(scenario.id) ?? 0) + 1);
  }
  for (const scenario of scenarios) {
    if (uses.get(scenario.id) === 1) continue;
    const { file, line, must_pass, status, quarantine, ...content } = scenario;
    scenario.id += `-${hashOf(content).slice(0, 6)}`;
  }
}

/** The input's first words, for people, and a hash of all of it. */
function idFromInput({ history, actor, turns }: Scenario): string {
  const inputs = turns.map(({ input }) => input);
  const first = inputs[0] ?? '';
  const start = typeof first === 'string' ? first : asText(first[Object.keys(first).sort()[0] ?? ''] ?? '');
  const words =
    start
      .slice(0, 100)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]{1,24}/gu) ?? [];
  let slug = '';
  for (const word of words) {
    if (slug.length + word.length > 24) break;
    slug += `${word}-`;
  }
  return slug + hashOf([history, actor, inputs]).slice(0, 12);
}
