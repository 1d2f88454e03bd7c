import { asText } from '../../base/json.js';
import { quoted } from '../../dataset/cells.js';
import { listColumns, sameName } from '../../dataset/columns.js';
import { refuse } from '../../dataset/rows.js';
import type { Scenario } from '../../dataset/scenario.js';
import { namesIn } from '../../dataset/scenarios.js';
import { inputKey } from '../../validate/duplicates.js';
import { anonymousId } from '../anonymize/ids.js';
import { keyNamed, metadataName, readKey, typedValue, withChanges } from '../edit/keys.js';
import type { Editable } from '../edit/open.js';
import { parseAssignments } from '../edit/select.js';
import { draftUnchecked } from '../edit/unchecked.js';
import { sampleEvenly } from '../sample.js';
import type { Incoming } from './source.js';

export interface AppendOptions {
  /** `KEY=VALUE`, for every new row. */
  set?: string[];
  dropUnmapped?: boolean;
  sample?: number;
  across?: string;
}

export interface Appending {
  added: Scenario[];
  /** Rows whose input is in the dataset, or earlier in the source. */
  repeated: Scenario[];
  /** Rows whose id the dataset has, with another input. */
  clashing: Scenario[];
  /** How many of `added` became drafts because they have nothing to check. */
  drafted: number;
  /** How many of `added` each value of `across` has. */
  shares: Map<string, number>;
}

/** Which of the incoming scenarios are new, as they are to be written. */
export async function planAppend(dataset: Editable, incoming: Incoming, options: AppendOptions): Promise<Appending> {
  const inputs = new Set(dataset.scenarios.map(inputKey));
  const ids = new Set(dataset.scenarios.map(({ id }) => id));
  const [fresh, repeated, clashing]: [Scenario[], Scenario[], Scenario[]] = [[], [], []];
  for (const scenario of incoming.scenarios) {
    const input = inputKey(scenario);
    // A row that has since been edited or anonymised is known by its id.
    const anonymous = ids.size > 0 ? anonymousId(scenario) : undefined;
    const known = ids.has(scenario.id) || ids.has(anonymous ?? '');
    if (inputs.has(input) || (known && (incoming.isLog || anonymous))) repeated.push(scenario);
    else (known ? clashing : fresh).push(scenario);
    if (!known) inputs.add(input);
  }

  const groupOf = grouper(incoming.scenarios, options.across);
  const chosen = sampleEvenly(fresh, options.sample ?? fresh.length, ({ id }) => id, groupOf);
  const shares = new Map<string, number>();
  for (const group of groupOf ? chosen.map(groupOf) : []) shares.set(group, (shares.get(group) ?? 0) + 1);

  const fixed = parseAssignments(options.set ?? [], dataset.scenarios).map(([key, text]) => [key, typedValue(text)]);
  const mapped = new Set([...incoming.mapping.keys()].map(metadataName));
  const added = chosen.map((scenario) => {
    const notes = Object.entries(scenario.metadata).filter(([name]) => !options.dropUnmapped || mapped.has(name));
    const kept = { ...scenario, metadata: Object.fromEntries(notes) };
    return fixed.length > 0 ? withChanges(kept, Object.fromEntries(fixed), dataset.settings) : kept;
  });
  return { added, repeated, clashing, shares, drafted: await draftUnchecked(added, dataset.settings) };
}

function grouper(scenarios: Scenario[], across: string | undefined) {
  if (across === undefined) return undefined;
  const notes = noteNames(scenarios);
  const note = notes.find((name) => sameName(name, across) || sameName(name, `source_${across}`));
  const key = note ? `metadata.${note}` : keyNamed(across, scenarios);
  if (!scenarios.some((scenario) => readKey(scenario, key) !== undefined)) {
    refuse(
      `No row has ${quoted(across)}. ${listColumns(notes)}`,
      `Map a nested one with \`--column metadata.${across}=PATH\`.`,
    );
  }
  return (scenario: Scenario) => asText(readKey(scenario, key) ?? '(none)');
}

/** The keys of the scenarios' metadata. */
export function noteNames(scenarios: Scenario[]): string[] {
  return namesIn({ rows: scenarios.map(({ line, metadata }) => ({ line, values: metadata })) });
}
