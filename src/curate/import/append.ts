// Plans an import that appends rows: which of them are new, which complete a draft, and which the dataset already has.

import { isDeepStrictEqual } from 'node:util';
import { countEach } from '../../base/collections.js';
import type { Context } from '../../base/context.js';
import { refuse } from '../../base/error.js';
import { asText, hashOf } from '../../base/json.js';
import { quoted } from '../../dataset/cells.js';
import { listColumns, sameName } from '../../dataset/columns.js';
import { loggedTranscript, type Scenario } from '../../dataset/scenario.js';
import { NEEDS } from '../../score/evaluators.js';
import { inputKey } from '../../validate/suite.js';
import { anonymousId, hasPersonalData, impersonalId } from '../anonymize/anonymize.js';
import { type Changes, keyNamed, metadataName, readKey, typedChanges, withChanges } from '../edit/keys.js';
import type { EditableDataset } from '../edit/open.js';
import { flatRow } from '../edit/row-writer.js';
import { draftUnchecked } from '../edit/save.js';
import { proposeChecks } from '../propose.js';
import { sampleVaried } from '../sample.js';
import { type Incoming, metadataKeys, withReplies } from './source.js';

interface AppendOptions {
  /** `KEY=VALUE`, for every new row. */
  set?: string[];
  dropUnmapped?: boolean;
  sample?: number;
  across?: string;
  propose?: boolean;
}

export interface AppendPlan extends Pick<Novelty, 'repeated' | 'clashing'> {
  added: Scenario[];
  /** Drafts that had nothing to check, each with what it becomes. */
  completed: Map<Scenario, Scenario>;
  /** How many of `added` became drafts because they have nothing to check. */
  drafted: number;
  /** How many of `added` each value of `across` has. */
  shares: Map<string, number>;
}

interface Novelty {
  fresh: Scenario[];
  /** Rows that bring the expectations for a draft that has none, each with that draft. */
  completing: Map<Scenario, Scenario>;
  /** Rows that the dataset has, or that the source has twice. */
  repeated: Scenario[];
  /** Rows that have the id or the input of one in the dataset and say something else, each with the keys that differ. */
  clashing: Map<Scenario, string[]>;
}

/** Which of the incoming scenarios are new, as they are to be written. */
export async function planAppend(
  dataset: EditableDataset,
  incoming: Incoming,
  options: AppendOptions,
  ctx: Context,
): Promise<AppendPlan> {
  const fixed = typedChanges(options.set ?? [], dataset.scenarios);
  if (options.propose && 'status' in fixed && !/draft/i.test(String(fixed.status))) {
    const message = 'Proposed checks come from the agent, so a person has to approve them.';
    refuse(message, 'Leave out `--set status`, and run `thrice review`.');
  }
  const mapped = new Set([...incoming.mapping.keys()].map(metadataName));
  const finish = (scenario: Scenario) => {
    const notes = Object.entries(scenario.metadata).filter(([name]) => !options.dropUnmapped || mapped.has(name));
    const kept = { ...scenario, metadata: Object.fromEntries(notes) };
    return options.set?.length ? withChanges(kept, fixed, dataset.settings) : kept;
  };
  const { fresh, completing, repeated, clashing } = sortByNovelty(dataset.scenarios, incoming, finish);
  const groupOf = grouper(incoming.scenarios, options.across);
  const requestOf = (row: Scenario) => {
    const calls = row.logged_replies?.flatMap(({ tool_calls = [] }) => tool_calls) ?? row.expected_trajectory ?? [];
    const tools = incoming.log?.sources.get(row)?.tools ?? calls.map(({ name }) => name);
    return { id: row.id, text: row.turns.map(({ input }) => asText(input)).join('\n'), tools };
  };
  const known = dataset.scenarios.map(requestOf);
  const chosen = sampleVaried(fresh, options.sample ?? fresh.length, requestOf, known, groupOf);
  const shares = countEach(groupOf ? chosen.map(groupOf) : []);

  const added = chosen.map((row) => {
    const draft = withReplies(row, incoming, ctx);
    const proposed = options.propose ? proposeChecks(loggedTranscript(draft) ?? [], dataset.settings.actions) : {};
    return finish(
      incoming.log ? withChanges(draft, proposed as Changes, dataset.settings) : { ...row, id: impersonalId(row) },
    );
  });

  // An earlier import that lacked a mapping kept that column as a note.
  const columns = new Set(incoming.mapping.values());
  const completed = new Map<Scenario, Scenario>();
  for (const [row, draft] of completing) {
    const notes = Object.entries(draft.metadata).filter(([name]) => !columns.has(name));
    const { metadata, status, ...rest } = finish(row);
    // The source does not approve an input that a model wrote.
    const own = { id: draft.id, status: draft.status === 'ai-drafted' ? draft.status : status };
    completed.set(draft, { ...rest, ...own, metadata: { ...Object.fromEntries(notes), ...metadata } });
  }
  // The suite's rules do not make up for a column of answers that was not mapped.
  const drafted = await draftUnchecked(added, { ...dataset.settings, every_scenario: undefined });
  return { added, completed, repeated, clashing, shares, drafted };
}

const hasExpectation = (row: Scenario) => Object.values(NEEDS).some(([, isMet]) => isMet(row));

const withoutMetadata = ({ quarantine, ...row }: Scenario): Scenario => ({
  ...row,
  metadata: {},
  must_pass: false,
  status: 'approved',
});

/** What a row asks and expects. */
const contentOf = ({ logged_replies, ...row }: Scenario): string =>
  hashOf({ ...withoutMetadata(row), id: '', file: '', line: 0 });

/** The keys in which `row` says something other than `known`. What the source is silent about is no difference. */
function differences(row: Scenario, known: Scenario, { mapping }: Incoming): string[] {
  const [theirs, ours] = [flatRow(row), flatRow(known)];
  const keys = new Set([
    ...Object.keys(theirs),
    ...(hasExpectation(row) ? Object.keys(flatRow(withoutMetadata(known))) : []),
  ]);
  for (const key of ['must_pass', 'status', 'quarantine']) if (mapping.has(key)) keys.add(key);
  // An id that was made from the input says nothing of its own, and its row may since have been anonymised.
  if (anonymousId(row) !== undefined) for (const key of ['id', 'input']) keys.delete(key);
  return [...keys].filter((key) => !isDeepStrictEqual(theirs[key], ours[key]));
}

/** A logged conversation brings only what the user typed. One that begins differently may come from a log with the same ids. */
function loggedDifferences(row: Scenario, known: Scenario): string[] {
  const [theirs, ours] = [row, known].map(({ turns }) => asText(turns[0]?.input ?? '')) as [string, string];
  // The dataset's row may since have been anonymised, and its secrets were masked.
  const mayBeSame = theirs === ours || hasPersonalData(theirs) || ours.includes('***') || /NAME_\d/.test(ours);
  return mayBeSame || anonymousId(row) !== undefined ? [] : ['input'];
}

/** Sorts incoming rows by whether the dataset has them. `finish` gives a row as it would be written. */
function sortByNovelty(existing: Scenario[], incoming: Incoming, finish: (row: Scenario) => Scenario): Novelty {
  const byInput = new Map(existing.map((row) => [inputKey(row), row]));
  const byContent = new Map(existing.map((row) => [contentOf(row), row]));
  const byId = new Map(existing.map((row) => [row.id, row]));
  const taken = new Map<string, Scenario>();
  const sorted: Novelty = { fresh: [], completing: new Map(), repeated: [], clashing: new Map() };
  const completed = new Set<Scenario>();

  for (const row of incoming.scenarios) {
    const input = inputKey(row);
    // A logged conversation has nothing but its input.
    const content = incoming.log ? input : contentOf(row);
    const sameInput = byInput.get(input);
    const earlier = taken.get(content);
    // A row that has since been edited or anonymised is known by its id.
    const sameId = byId.get(row.id) ?? (byId.size > 0 ? byId.get(anonymousId(row) ?? '') : undefined);
    const asWritten = earlier && (incoming.log ? earlier : finish(earlier));
    const known = asWritten ?? sameId ?? byContent.get(content) ?? sameInput;
    const fillsIn = sameInput && sameInput.status !== 'approved' && !hasExpectation(sameInput) && hasExpectation(row);

    if (!known) {
      sorted.fresh.push(row);
      taken.set(content, row);
    } else if (fillsIn && !completed.has(sameInput)) {
      sorted.completing.set(row, sameInput);
      completed.add(sameInput);
      taken.set(content, row);
    } else {
      const keys = incoming.log ? loggedDifferences(row, known) : differences(finish(row), known, incoming);
      if (keys.length > 0) sorted.clashing.set(row, keys);
      else sorted.repeated.push(row);
    }
  }
  return sorted;
}

function grouper(scenarios: Scenario[], across: string | undefined) {
  if (across === undefined) return undefined;
  const notes = metadataKeys(scenarios);
  const note = notes.find((name) => sameName(name, across) || sameName(name, `source_${across}`));
  const key = note ? `metadata.${note}` : keyNamed(across, scenarios);
  if (!scenarios.some((scenario) => readKey(scenario, key) !== undefined)) {
    const remedy = `Map a nested one with \`--column metadata.${across}=PATH\`.`;
    refuse(`No row has ${quoted(across)}. ${listColumns(notes)}`, remedy);
  }
  return (scenario: Scenario) => asText(readKey(scenario, key) ?? '(none)');
}
