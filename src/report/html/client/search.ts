// Reads the embedded data, and finds the scenarios and trials that pass the reader's filters.

import type { Exchange } from '../../../agent/agent.js';
import { memoized } from '../../../base/collections.js';
import { type Index, type Letter, NOT_PASSED, type ScenarioDetail, type ScenarioRow, type TrialView } from '../data.js';
import { type Address, FILTERS, TRIAL_FILTERS } from './address.js';
import { byId, fileName, OUTCOMES, textOf } from './dom.js';

export interface SearchResult {
  rows: ScenarioRow[];
  /** The rows that pass every filter but the chips, which are counted over these. */
  beforeChips: ScenarioRow[];
  /** The keys of a scenario's matching trials, or undefined where no filter is about trials. */
  matchesIn(row: ScenarioRow): string[] | undefined;
  /** Matches any of the words that were searched for, and the tool that was chosen. */
  pattern?: RegExp;
}

/** What the filters need to know about a trial. `text` is in lower case. */
type Searchable = Pick<TrialView, 'key' | 'side' | 'letter' | 'tools'> & { failedBy: string[]; text: string };

export const index: Index = JSON.parse(byId('index').textContent);
const detailLines = byId('details').textContent.split('\n');
const lineOf = new Map(index.rows.map((row, at) => [row, detailLines[at] ?? '']));
const searchableTrials = memoized(readTrials);
let latest: { filters: string; result: SearchResult } | undefined;

export const detailOf = (row: ScenarioRow): ScenarioDetail => JSON.parse(lineOf.get(row) ?? '');

export function search(address: Address): SearchResult {
  const filters = JSON.stringify(FILTERS.map((key) => address[key]));
  if (latest?.filters !== filters) latest = { filters, result: applyFilters(address) };
  return latest.result;
}

/** The words, the tool, the outcome, the side and the evaluator must all hold for one and the same trial. */
function applyFilters(address: Address): SearchResult {
  const { tool, outcome, side, evaluator, group, category } = address;
  const words = address.q?.toLowerCase().match(/\S+/g) ?? [];
  const aboutTrials = TRIAL_FILTERS.some((key) => address[key]);
  const matchesIn = (row: ScenarioRow) => {
    const sought = words.filter((word) => !row.id.toLowerCase().includes(word));
    if (!aboutTrials && sought.length === 0) return undefined;
    const matches = (trial: Searchable) =>
      (!tool || trial.tools.includes(tool)) &&
      (!outcome || OUTCOMES[trial.letter] === outcome || (outcome === NOT_PASSED && 'fe'.includes(trial.letter))) &&
      (!side || trial.side === side) &&
      (!evaluator || trial.failedBy.includes(evaluator)) &&
      sought.every((word) => trial.text.includes(word));
    return searchableTrials(row)
      .filter(matches)
      .map(({ key }) => key);
  };
  // A draft has no trials, so only its opening message can match.
  const matchesAsDraft = ({ baseline, candidate, gist }: ScenarioRow) =>
    !aboutTrials && !baseline && !candidate && words.every((word) => gist.toLowerCase().includes(word));

  const beforeChips = index.rows.filter(
    (row) =>
      (!address.in || row.suite === address.in) &&
      (!group || row.groups.includes(group)) &&
      (matchesIn(row)?.length !== 0 || matchesAsDraft(row)),
  );
  const categories = category?.split(',');
  const rows = beforeChips.filter(
    (row) =>
      (!categories || categories.includes(row.category)) &&
      (!address.cause || String(row.cause) === address.cause) &&
      (row.mustPass || !address['must-pass']),
  );
  const marked = [...(tool ? [tool] : []), ...words].map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = marked.length > 0 ? RegExp(`(${marked.join('|')})`, 'i') : undefined;
  return { rows, beforeChips, matchesIn, pattern };
}

function readTrials(row: ScenarioRow): Searchable[] {
  const { trials, conversations = [], expectations = [] } = detailOf(row);
  if (!trials) {
    // A very large report keeps only the outcomes of its passing scenarios.
    return (['baseline', 'candidate'] as const).flatMap((side) =>
      [...row[side]].map((letter, at) => ({
        ...{ key: `${side}-${at + 1}`, side, letter: letter as Letter },
        ...{ tools: [], failedBy: [], text: row.gist.toLowerCase() },
      })),
    );
  }
  const said = conversations.map((turns) => turns.map(wordsIn).join('\n').toLowerCase());
  const asked = [row.groups, expectations].join('\n');
  return trials.map(({ key, side, letter, tools, scores, error, conversation, traces }) => {
    const parts = scores.flatMap((score) => score.parts ?? []).map(({ label, reason }) => [label, reason]);
    const reasons = scores.map(({ evaluator, by, reason }) => [evaluator, by, reason]);
    const own = [asked, error, reasons, parts, traces?.map((trace) => trace?.id)].join('\n').toLowerCase();
    const failedBy = scores.filter((score) => score.letter === 'f').map(({ evaluator }) => evaluator);
    const text = own + (typeof conversation === 'number' ? said[conversation] : '');
    return { key, side, letter, tools, failedBy, text };
  });
}

function wordsIn({ input, attachments = [], retrieved_context, tool_calls, output, agents, state }: Exchange): string {
  const calls = tool_calls?.map(({ name, args, result, error, agent }) => [name, textOf(args), result, error, agent]);
  return [input, attachments.map(fileName), retrieved_context, calls, output, agents, textOf(state)].join('\n');
}
