import type { Problem } from '../base/error.js';
import { hashOf } from '../base/hash.js';
import { mapStrings } from '../base/json.js';
import { quoted } from '../dataset/cells.js';
import type { Scenario } from '../dataset/scenario.js';

/** Two scenarios cannot share an id. They may share an input, but then it counts twice. */
export function findDuplicates(scenarios: Scenario[], inputs: Problem['severity']): Problem[] {
  const byId = new Map<string, Scenario>();
  const byInput = new Map<string, Scenario>();
  const problems: Problem[] = [];
  for (const scenario of scenarios) {
    const { id, file, line } = scenario;
    const input = inputKey(scenario);
    const namesake = byId.get(id);
    const twin = byInput.get(input);
    if (namesake && inputKey(namesake) !== input) {
      problems.push({
        file,
        line,
        message: `The id ${quoted(id)} is also on line ${namesake.line}.`,
        remedy: 'Give each scenario its own.',
      });
    } else if (namesake) {
      const remedy = 'Remove one, or give each its own `id`.';
      problems.push({ file, line, message: `This row repeats the input and the id of line ${namesake.line}.`, remedy });
    } else if (twin) {
      const message = `${quoted(id)} has the same input as ${quoted(twin.id)} on line ${twin.line}.`;
      problems.push({ file, line, severity: inputs, message, remedy: 'Merge them, or change one.' });
    }
    if (!namesake) byId.set(id, scenario);
    if (!twin) byInput.set(input, scenario);
  }
  return problems;
}

export function inputKey({ history, actor, turns }: Scenario): string {
  const inputs = turns.map(({ input }) => input);
  const [only] = inputs;
  if (typeof only === 'string' && inputs.length === 1 && !history && !actor) return only.trim();
  return hashOf(mapStrings([history, actor, inputs], (text) => text.trim()));
}
