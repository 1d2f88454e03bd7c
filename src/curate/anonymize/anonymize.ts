import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import type { Context } from '../../base/context.js';
import { refuseErrors } from '../../base/error.js';
import { isObject, type Json, type JsonObject, mapStrings } from '../../base/json.js';
import { giveIds } from '../../dataset/build.js';
import { toScenarios } from '../../dataset/load.js';
import type { Scenario } from '../../dataset/scenario.js';
import { findDuplicates } from '../../validate/suite.js';
import type { EditableDataset } from '../edit/open.js';
import { saveRows } from '../edit/save.js';
import { neededValues, valueKey } from './dependencies.js';
import {
  identityOf,
  type Kind,
  labelledSecretsIn,
  openPlaceholders,
  personalDataRewriter,
  type Rewrite,
} from './patterns.js';

const HASH_LENGTH = 12;

/** The paths at which a row holds Thrice's own keywords, which must stay even if they match a listed name. */
const KEYWORD_PATH =
  /^(metadata\.)?(match|status|trajectory|evaluators?|rubric_?id|kind|satisfies)$|(^|\.)checks?\.type$|\.role$/i;

const WORD = /^(Builtin\.)?[\w:-]+$/;

type Scrub = (text: string) => string;

export interface Replacement {
  kind: Kind;
  /** As it is first spelt. */
  found: string;
  /** Absent where the value stays, because an expectation of those rows depends on it. */
  placeholder?: string;
  /** The lines of the rows that hold it. */
  lines: number[];
}

/** The regexes of rows that are looked at together share one time limit, which is costly to set up. */
const ROWS_AT_ONCE = 256;

/** What anonymising the dataset would change, and the step that does it. `keep` lists values to leave alone. */
export async function planAnonymizing(dataset: EditableDataset, names: string[], keep: string[], ctx: Context) {
  const { source, scenarios, settings } = dataset;
  const placeholders = await openPlaceholders(dataset.text, ctx);
  const exempt = new Set(keep.map((value) => value.toLowerCase()));
  const find = personalDataRewriter(names, labelledSecretsIn(source.rows));
  const rewrite: Rewrite = (text, replace) =>
    find(text, (kind, found) => (exempt.has(found.toLowerCase()) ? found : replace(kind, found)));

  // These placeholders are only tried out, and never saved.
  const provisional = await openPlaceholders(dataset.text, ctx);
  const needed = new Map<Scenario, Set<string>>();
  const findNeeded = async (scenario: Scenario) =>
    needed.set(scenario, await neededValues({ match: settings.match, ...scenario }, rewrite, provisional.of));
  await pMap(scenarios, findNeeded, { concurrency: ROWS_AT_ONCE });

  const replacements = new Map<string, Replacement>();
  const replaceIn = (scenario: Scenario) => (text: string) =>
    rewrite(text, (kind, found) => {
      const key = valueKey(kind, found);
      const placeholder = needed.get(scenario)?.has(key) ? undefined : placeholders.of(kind, found);
      const replacement = replacements.get(placeholder ?? key) ?? { kind, found, placeholder, lines: [] };
      if (replacement.lines.at(-1) !== scenario.line) replacement.lines.push(scenario.line);
      replacements.set(placeholder ?? key, replacement);
      return placeholder ?? found;
    });

  // An id that was made from an input spells its first words in a way that no pattern finds.
  const anonymousIds = new Map<string, string>();
  for (const scenario of scenarios) {
    const input = scenario.turns[0]?.input;
    const anonymous = anonymousId(scenario);
    if (anonymous && !isDeepStrictEqual(mapStrings(input, replaceIn(scenario)), input))
      anonymousIds.set(scenario.id, anonymous);
  }
  for (const replacement of replacements.values()) replacement.lines = [];
  const scrub = (text: string, scenario: Scenario) => {
    const id = text.replace(/(-v\d+)+$/, '');
    return anonymousIds.has(id) ? anonymousIds.get(id) + text.slice(id.length) : replaceIn(scenario)(text);
  };

  const rows = source.rows.map(({ line, values }, index) => {
    const scenario = scenarios[index] as Scenario;
    return { index, line, values: scrubRow(values, scenario, (text) => scrub(text, scenario)) };
  });
  const changed = rows.filter(({ values }, index) => values !== source.rows[index]?.values).length;
  const apply = async () => {
    const loaded = toScenarios({ ...source, rows }, settings.columns, settings);
    const hadDuplicates = findDuplicates(scenarios, 'warning').some(({ severity }) => !severity);
    refuseErrors([...loaded.problems, ...(hadDuplicates ? [] : findDuplicates(loaded.scenarios, 'warning'))]);
    await placeholders.save();
    await saveRows(dataset, rows);
  };
  const seen = new Set([...replacements.values()].map(({ found }) => identityOf('name', found)));
  const unseen = names.filter((name) => !seen.has(identityOf('name', name)));
  return { replacements: [...replacements.values()], unseen, changed, apply };
}

/**
 * An id that was derived from the input starts with the input's first words. This returns it without them, or undefined
 * for any other id.
 */
export function anonymousId(scenario: Scenario): string | undefined {
  if (!/[\da-f]{12}/.test(scenario.id)) return undefined;
  const made = { ...scenario };
  giveIds([made]);
  return scenario.id.startsWith(made.id) ? scenario.id.slice(made.id.length - HASH_LENGTH) : undefined;
}

const findPersonalData = personalDataRewriter([]);

export const hasPersonalData = (text: string): boolean => findPersonalData(text, () => '') !== text;

/** The scenario's id, without the input's first words if those spell an email address, a phone number or the like. */
export function impersonalId(scenario: Scenario): string {
  const anonymous = anonymousId(scenario);
  if (anonymous === undefined) return scenario.id;
  const input = mapStrings(scenario.turns[0]?.input ?? '', (text) => findPersonalData(text, () => ' '));
  const without = { ...scenario, turns: [{ input }] };
  giveIds([without]);
  return without.id.startsWith(scenario.id.slice(0, -anonymous.length)) ? scenario.id : anonymous;
}

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_*.:-]+/gu) ?? [];

/** Passes a row's texts through `scrub`, except the names of its tools and files. Gives the row itself where nothing changes. */
function scrubRow(values: JsonObject, scenario: Scenario, scrub: Scrub): JsonObject {
  const { expected_trajectory = [], forbidden_tools = [], evaluators = [], rubric } = scenario;
  const tools = [...expected_trajectory, ...forbidden_tools].map((tool) =>
    typeof tool === 'string' ? tool : tool.name,
  );
  const names = [...tools, ...Object.keys(scenario.max_tool_calls ?? {}), ...evaluators, rubric?.id ?? ''];
  const fixed = new Set(names.flatMap(wordsOf));
  const isNameList = (text: string) => fixed.size > 0 && wordsOf(text).every((word) => fixed.has(word));
  const files = scenario.turns.flatMap(({ attachments = [] }) => attachments.map(({ path }) => path));
  const namesFile = (text: string) => files.some((path) => text.replaceAll('\\', '/').replace(/^\.\//, '') === path);
  return scrubbed(values, (text) => (isNameList(text) || namesFile(text) ? text : scrub(text)), '') as JsonObject;
}

function scrubbed(value: Json, scrub: Scrub, path: string): Json {
  if (typeof value === 'string') return WORD.test(value) && KEYWORD_PATH.test(path) ? value : scrub(value);
  if (Array.isArray(value)) {
    const items = value.map((item) => scrubbed(item, scrub, path));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!isObject(value)) return value;
  // A key that is no identifier may be data, as in a table of users by their email addresses.
  const entries = Object.entries(value).map(([key, item]): [string, Json] => [
    path && /\W/.test(key) ? scrub(key) : key,
    scrubbed(item, scrub, path ? `${path}.${key}` : key),
  ]);
  return entries.every(([key, item]) => item === value[key]) ? value : Object.fromEntries(entries);
}
