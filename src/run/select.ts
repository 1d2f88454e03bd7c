import { InputError } from '../base/error.js';
import { nearest } from '../base/nearest.js';
import type { RunOptions } from './options.js';
import type { PreparedSuite } from './prepare.js';
import { isInShard } from './shard.js';

/** The suites cut down to `only` and to the shard. A suite with none of the named scenarios is left out. */
export function selectScenarios(suites: PreparedSuite[], { only, shard }: RunOptions): PreparedSuite[] {
  if (!only && !shard) return suites;
  const known = new Set(suites.flatMap(({ scenarios }) => scenarios.map(({ scenario }) => scenario.id)));
  const unknown = (only?.length === 0 ? [''] : (only ?? [])).filter((id) => !known.has(id));
  if (unknown.length > 0) {
    throw new InputError(
      unknown.slice(0, 20).map((id) => ({
        message: `No scenario has the id \`${id}\`.`,
        remedy: `The nearest are ${nearest(id, known)
          .map((near) => `\`${near}\``)
          .join(', ')}.`,
      })),
    );
  }
  const wanted = only && new Set(only);
  const keep = (suite: PreparedSuite, test: (id: string) => boolean) => ({
    ...suite,
    scenarios: suite.scenarios.filter(({ scenario }) => test(scenario.id)),
  });
  return suites
    .map((suite) => keep(suite, (id) => wanted?.has(id) ?? true))
    .filter(({ scenarios }) => scenarios.length > 0)
    .map((suite) => keep(suite, (id) => !shard || isInShard(id, shard)));
}
