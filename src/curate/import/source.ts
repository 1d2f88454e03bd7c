// Turns what is being imported, which is either a dataset or a log of conversations, into scenarios.

import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../../base/context.js';
import { type Problem, refuse, refuseErrors } from '../../base/error.js';
import { asText, type Json, type JsonObject, readPath } from '../../base/json.js';
import { giveIds, type ScenarioDefaults } from '../../dataset/build.js';
import { quoted, toBoolean } from '../../dataset/cells.js';
import { fieldMapper, listColumns, mappingsOf, sameName } from '../../dataset/columns.js';
import { dialectOf } from '../../dataset/dialects/dialect.js';
import { namesIn, toScenarios } from '../../dataset/load.js';
import type { Columns, RowFile } from '../../dataset/rows.js';
import type { Scenario } from '../../dataset/scenario.js';
import { anonymousId, hasPersonalData, impersonalId } from '../anonymize/anonymize.js';
import { withoutSecrets } from '../anonymize/patterns.js';
import { VERSION_COLUMN } from '../export.js';
import { type Conversation, type Log, repliesOf } from '../logs/conversation.js';
import { isInspectLog, sampleOf } from './inspect.js';

export interface Incoming {
  scenarios: Scenario[];
  /** Each of a scenario's keys, with the column that gave it. */
  mapping: Map<string, string>;
  warnings: Problem[];
  /** For a log: the conversation that each scenario came from. */
  log?: Log & { sources: Map<Scenario, Conversation> };
}

/** The scenarios in a source of any format. Any error in a dataset is thrown. */
export function readIncoming(source: RowFile | Log, columns: Columns, defaults: ScenarioDefaults): Incoming {
  const nameOf = metadataRenamer();
  const renamed = (metadata: JsonObject) => {
    const notes = Object.entries(metadata).filter(([name]) => name !== VERSION_COLUMN);
    return Object.fromEntries(notes.map(([name, value]) => [nameOf(name), value]));
  };
  if ('rows' in source && isInspectLog(source)) {
    const rows = source.rows.map(({ line, values }) => {
      const sample = sampleOf(values);
      return { line, values: { ...sample, metadata: renamed(sample.metadata) } };
    });
    return readIncoming({ ...source, rows, header: undefined }, { expected: 'target', ...columns }, defaults);
  }
  const incoming = 'rows' in source ? fromRows(source, columns, defaults) : fromLog(source);
  for (const { key, names } of mappingsOf(columns)) if (key) incoming.mapping.set(`metadata.${key}`, names.join(', '));
  for (const scenario of incoming.scenarios) scenario.metadata = renamed(scenario.metadata);
  return incoming;
}

function fromRows(source: RowFile, columns: Columns, defaults: ScenarioDefaults): Incoming {
  refuseErrors(source.problems);
  const { scenarios, rows, problems } = toScenarios(source, columns, defaults);
  refuseErrors(problems);
  const names = namesIn({ rows });
  const [map, translate] = [fieldMapper(columns, namesIn(source)), dialectOf(names, columns)];
  const mapping = new Map<string, string>();
  for (const { values } of rows) {
    const translated = translate(values, () => {});
    const { fields, sources } = map(translated, values);
    for (const [field, path] of Object.entries(sources)) {
      const empty = field !== 'expected_trajectory' && isDeepStrictEqual(fields[field as keyof typeof fields], []);
      if (mapping.has(field) || empty) continue;
      mapping.set(field, names.includes(path[0] ?? '') ? path.join('.') : "the format's own keys");
    }
  }
  for (const { field, names: given } of mappingsOf(columns)) if (field) mapping.set(field, given.join(', '));
  return { scenarios, mapping, warnings: problems };
}

/** Each conversation becomes a draft of the user's turns. */
function fromLog(log: Log): Incoming {
  if (log.conversations.length === 0) {
    const remedy = 'Check that the export is whole, and that the tracing records inputs and outputs.';
    const reasons = log.warnings.map(({ severity, ...problem }) => problem);
    refuseErrors([...reasons, { message: 'The log has no conversation to read.', remedy }]);
  }
  const sources = new Map<Scenario, Conversation>();
  const uses = new Map<string, number>();
  for (const conversation of log.conversations) {
    const { id = '', file, line, inputs, metadata } = conversation;
    const use = (uses.get(id) ?? 0) + 1;
    uses.set(id, use);
    const turns = inputs.map((input) => ({ input }));
    // An id appears in every report, so a personal one gives way to one that is made from the input.
    const own = hasPersonalData(id) ? '' : id;
    const origin = {
      id: own && use > 1 ? `${own}-${use}` : own,
      metadata: id ? { source: id, ...metadata } : metadata,
    };
    sources.set({ ...origin, file, line, turns, must_pass: false, status: 'draft' }, conversation);
  }
  const scenarios = [...sources.keys()];
  giveIds(scenarios.filter(({ id }) => id === ''));
  return { scenarios, mapping: log.mapping, warnings: log.warnings, log: { ...log, sources } };
}

/** A log's scenario with its logged replies, and with the secrets in all of it masked. */
export function withReplies(scenario: Scenario, { log }: Incoming, { secrets }: Context): Scenario {
  const conversation = log?.sources.get(scenario);
  if (!log || !conversation) return scenario;
  const { turns, metadata } = scenario;
  const masked = withoutSecrets(secrets.redactAll({ turns, logged_replies: repliesOf(conversation, log), metadata }));
  // An id that was made from the input spells its first words.
  const id = (!isDeepStrictEqual(masked.turns[0], turns[0]) && anonymousId(scenario)) || impersonalId(scenario);
  return { ...scenario, ...masked, id };
}

/** Keeps the scenarios that meet every `KEY=VALUE`, where the key names metadata, a score or `tag`. */
export function selectWhere(incoming: Incoming, conditions: string[] = []): Incoming {
  let { scenarios } = incoming;
  const names = conditions.length > 0 ? metadataKeys(scenarios) : [];
  for (const condition of conditions) {
    const [, key = '', wanted = ''] =
      /^(?:metadata\.|scores?\.)?([^=]+)=(.*)$/s.exec(condition) ??
      refuse(`${quoted(condition)} is not of the form \`KEY=VALUE\`.`, 'Write `--where tenant=acme`.');
    const name = [key, `source_${key}`, `${key}s`]
      .map((spelling) => names.find((known) => sameName(known, spelling)))
      .find(Boolean);
    const valuesOf = ({ id, metadata }: Scenario) =>
      [(name ? metadata[name] : readPath({ id, ...metadata }, key)) ?? []].flat();
    const found = new Set(scenarios.flatMap(valuesOf).map(asText));
    scenarios = scenarios.filter((scenario) => valuesOf(scenario).some((value) => isSameValue(value, wanted)));
    if (scenarios.length > 0) continue;
    const choices =
      found.size > 0 ? `Its values are ${[...found].slice(0, 20).map(quoted).join(', ')}.` : listColumns(names);
    refuse(`Nothing in the source has ${quoted(condition)}. ${choices}`, 'Check `--where`.');
  }
  return { ...incoming, scenarios };
}

/** A thumbs-down is stored as `0`, `0.0` or `false`. */
function isSameValue(value: Json, wanted: string): boolean {
  if (typeof value === 'string') return value.toLowerCase() === wanted.toLowerCase();
  if (typeof value === 'object') return false;
  return Number(value) === Number(/^(true|false)$/i.test(wanted) ? toBoolean(wanted) : wanted || Number.NaN);
}

/** The keys of the scenarios' metadata. */
export function metadataKeys(scenarios: Scenario[]): string[] {
  return namesIn({ rows: scenarios.map(({ line, metadata }) => ({ line, values: metadata })) });
}

/** Prefixes a metadata key that a dataset would read as a field of the scenario, such as a ticket's `status`. */
function metadataRenamer(): (name: string) => string {
  const map = fieldMapper({});
  return (name) => (Object.hasOwn(map({ metadata: { [name]: 1 } }).metadata, name) ? name : `source_${name}`);
}
