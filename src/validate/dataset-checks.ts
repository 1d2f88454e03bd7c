import { isObject } from '../base/json.js';
import { count } from '../base/text.js';
import { quoted } from '../dataset/cells.js';
import type { Dataset } from '../dataset/load.js';
import { traceOf } from './coverage.js';
import type { Finding } from './finding.js';

const AGENTCORE_KEYS = new Set(
  'scenario_id turns assertions expected_trajectory metadata actor_profile input max_turns scenario_description schema_type'.split(
    ' ',
  ),
);
const AGENTCORE_TURN_KEYS = new Set(['input', 'expected_response']);
const USUAL_SIZE = 30;

/** Advice on the dataset as a whole. */
export function* checkWhole({ source, scenarios, rows }: Dataset): Generator<Finding> {
  const advice = { file: source.file, severity: 'warning' } as const;
  const tenants = new Set(scenarios.map((scenario) => traceOf(scenario, 'tenant').toLowerCase()).filter(Boolean));
  if (tenants.size < 2) {
    const message = tenants.size === 0 ? 'No scenario names its `tenant`.' : 'Only one `tenant` appears.';
    yield { check: 'Tenants', ...advice, message, remedy: 'Draw inputs from several.' };
  }
  if (scenarios.length < USUAL_SIZE) {
    yield {
      check: 'Size',
      ...advice,
      message: `The dataset has ${count(scenarios.length, 'scenario')}.`,
      remedy: `${USUAL_SIZE} to 50 is a good start.`,
    };
  }

  const reported = new Set<string>();
  for (const { line, values } of rows.filter((row) => 'scenario_id' in row.values && !source.header)) {
    const inTurns = [values.turns].flat().flatMap((turn) => (isObject(turn) ? Object.keys(turn) : []));
    const foreign = [
      ...Object.keys(values).filter((key) => !AGENTCORE_KEYS.has(key)),
      ...inTurns.filter((key) => !AGENTCORE_TURN_KEYS.has(key)),
    ];
    for (const key of foreign) {
      if (reported.has(key)) continue;
      reported.add(key);
      const message = `AgentCore's Python runners would drop the key ${quoted(key)}.`;
      yield { check: 'Loads', ...advice, line, message, remedy: 'For those, convert the file with `thrice export`.' };
    }
  }
}
