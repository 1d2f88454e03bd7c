// Reads a log of messages: one conversation, one message or one exchange in each row.

import { memoized } from '../../base/collections.js';
import { asText, isObject, type Json, type JsonObject } from '../../base/json.js';
import { isBlank, isEmpty, quoted, unpacked } from '../../dataset/cells.js';
import { locate, mappedValue, mappingsOf, valueAt } from '../../dataset/columns.js';
import { namesIn } from '../../dataset/load.js';
import {
  fieldNamed,
  isGenericName,
  metadataKeyNamed,
  normalizeName,
  soundsLikeExpectation,
} from '../../dataset/names.js';
import type { Columns, DatasetRow } from '../../dataset/rows.js';
import { warningAt } from '../../dataset/scenario.js';
import { append } from '../../traces/tree.js';
import { type ChatMessage, messageOf, turnsOf } from './chat.js';
import { type Log, packTurns } from './conversation.js';

const SESSION = /^(conversation|session|thread|chat|trace)(id)?$/;
const TEXT = /^(content|text|message|parts)$/;
const REPLY = /^(actual)?(output|response|reply|answer|completion)$/;
const ORDER = /^(ts|time|timestamp|datetime|createdat|sentat|seq|sequence|position|turnindex)$/;
const NOT_EXPECTATIONS = ['id', 'input', 'turns', 'history', 'attachments', 'setup', 'status', 'trajectory', undefined];

export type LogRow = DatasetRow & { file: string };

/** Where a log's rows keep their messages. */
export interface Layout {
  /** The columns that the messages come from. */
  used: string[];
  id?: string;
  /** Whether rows with the same id are one conversation. */
  joins: boolean;
  /** The column that orders the rows of a conversation. */
  order?: string;
  messagesOf(values: JsonObject): Json[];
}

/** Whether the columns are mapped as those of a dataset, which says what is right. */
export const mapsExpectations = (columns: Columns): boolean =>
  mappingsOf(columns).some(({ field }) => !NOT_EXPECTATIONS.includes(field));

const isExpectation = memoized(
  (name: string) =>
    soundsLikeExpectation(name) || (!isGenericName(name) && !NOT_EXPECTATIONS.includes(fieldNamed(name))),
);
const noteName = memoized((name: string) => metadataKeyNamed(name) ?? name.trim());

/** The row's columns that say what is right. */
export function expectationsIn(values: JsonObject, columns: Columns): string[] {
  return Object.keys(values).filter((name) => {
    if (!isExpectation(name) || mappingsOf(columns).some(({ field, names }) => !field && names.includes(name)))
      return false;
    // An empty list of tool calls says that none may be made. Any other empty column is yet to be filled in.
    return !(fieldNamed(name) === 'expected_trajectory' ? isBlank : isEmpty)(unpacked(values[name] ?? null));
  });
}

/**
 * The layout that these rows have, if they hold an agent's replies. An input with an output may equally be a dataset's
 * row, so it is taken for a log only if `isLog` says so.
 */
export function layoutOf(rows: DatasetRow[], columns: Columns, isLog: boolean): Layout | undefined {
  const names = namesIn({ rows });
  const named = (pattern: RegExp) => names.find((name) => pattern.test(normalizeName(name)));
  const mapped = (...fields: string[]) =>
    mappingsOf(columns).find(({ field }) => fields.includes(field ?? ''))?.names[0];
  const [role, text, reply, order] = [named(/^role$/), named(TEXT), named(REPLY), named(ORDER)];
  const session = names.find(
    (name) => SESSION.test(normalizeName(name)) && !rows.some(({ values }) => Array.isArray(values[name])),
  );
  const input = mapped('input', 'turns') ?? names.find((name) => fieldNamed(name) === 'input');
  const id = mapped('id') ?? names.find((name) => fieldNamed(name) === 'id') ?? session;

  const layouts: Layout[] = [];
  if (role && text) {
    const messagesOf = (values: JsonObject): Json[] => [
      { ...values, role: values[role] ?? '', content: values[text] ?? null },
    ];
    layouts.push({ used: [text, role, 'tool_calls'], id: mapped('id') ?? session, joins: true, order, messagesOf });
  }
  const chosen = mapped('input', 'turns');
  for (const name of chosen ? [chosen] : names.filter((name) => fieldNamed(name) !== 'history')) {
    const messagesOf = (values: JsonObject): Json[] => {
      const path = locate(values, name);
      const list = unpacked((path && valueAt(values, path)) ?? null);
      return Array.isArray(list) ? list : [];
    };
    layouts.push({ used: [name], id, joins: false, messagesOf });
  }
  if (isLog && input && reply) {
    const messagesOf = (values: JsonObject): Json[] => [
      { role: 'user', content: asText(mappedValue(values, { names: [input] }) ?? '') },
      { role: 'assistant', content: asText(values[reply] ?? ''), tool_calls: values.tool_calls ?? null },
    ];
    const key = mapped('id') ?? session ?? id;
    layouts.push({ used: [input, reply, 'tool_calls'], id: key, joins: !!session, order, messagesOf });
  }
  return layouts.find(({ messagesOf }) =>
    rows.some(({ values }) => messagesOf(values).some((item) => messageOf(item)?.role === 'assistant')),
  );
}

/** One row's part of a conversation. Only the earliest part keeps its `row`. */
type Part = { row?: LogRow; at: number | bigint; messages: ChatMessage[] };

export class MessageCollector {
  readonly #log: Log = { conversations: [], mapping: new Map(), warnings: [], showsCalls: false };
  readonly #sessions = new Map<string, Part[]>();
  readonly #named;

  constructor(
    private readonly layout: Layout,
    columns: Columns,
  ) {
    this.#named = mappingsOf(columns).filter(({ key }) => key);
    this.#log.mapping.set('turns', `${layout.used[0]} (the user's messages)`);
    if (layout.id) this.#log.mapping.set('id', layout.id).set('metadata.source', layout.id);
  }

  add(row: LogRow): void {
    const { joins, id = '', order = '', messagesOf } = this.layout;
    const messages = messagesOf(row.values).flatMap((item) => messageOf(item) ?? this.#skip(item, row));
    if (messages.some(({ hasUnnamedCall }) => hasUnnamedCall))
      this.#warn(row, 'Left out a tool call, because it has no `name`.');
    const session = asText(row.values[id] ?? '').trim();
    // An input with its reply is a whole conversation, but a single message is not.
    if (!joins || (!session && messages.length > 1)) return void this.#addConversation(row, messages);
    if (id && !session)
      return void this.#warn(row, `Skipped a message, because it has no ${quoted(id)} to name its conversation.`);
    const at = timeOf(asText(row.values[order] ?? ''));
    // A conversation takes its other columns from its first row.
    const first = this.#sessions.get(session)?.findLast((part) => part.row);
    const isFirst = !first || at < first.at;
    if (first && isFirst) first.row = undefined;
    append(this.#sessions, session, { row: isFirst ? row : undefined, at, messages });
  }

  finish(): Log {
    for (const [session, parts] of this.#sessions) {
      // Logs are often exported newest first.
      if (!parts.some(({ at }) => Number.isNaN(at))) parts.sort((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at)));
      const messages = parts.flatMap((part) => part.messages);
      this.#addConversation(parts.find(({ row }) => row)?.row as LogRow, messages);
      this.#sessions.delete(session);
    }
    return this.#log;
  }

  /** An item without a role is no message, but a reasoning step or the like. */
  #skip(item: Json, row: LogRow): [] {
    const role = isObject(item) && (item.role ?? item.from);
    if (!role) return [];
    const message = `Skipped a message, because its role ${quoted(asText(role))} is not \`user\`, \`assistant\`, \`tool\` or \`system\`.`;
    this.#warn(row, message);
    return [];
  }

  #warn({ file, line }: LogRow, message: string): void {
    this.#log.warnings.push(warningAt({ file, line }, message));
  }

  /** A log's other columns become metadata whatever they are called, since its `status` is not a scenario's status. */
  #addConversation(row: LogRow, messages: ChatMessage[]): void {
    const { file, line, values } = row;
    const turns = turnsOf(messages);
    if (turns.length === 0) {
      const message = 'Skipped: this conversation has no text from the role `user`, `human` or `customer`.';
      return void this.#warn(row, message);
    }
    const { used, id: idColumn } = this.layout;
    const id = idColumn === undefined ? undefined : mappedValue(values, { names: [idColumn] });
    const mapped = [idColumn ?? [], ...this.#named.map(({ names }) => names)].flat();
    const paths = mapped.map((name) => locate(values, name)?.join('.'));
    const taken = [...paths, ...used, locate(values, used[0] ?? '')?.[0]];
    const { metadata, ...rest } = values;
    const inner = unpacked(metadata ?? null);
    const notes = [
      ...Object.entries(isObject(inner) ? { ...rest, ...inner } : { ...rest, metadata: inner })
        .filter(([name]) => !taken.includes(name))
        .map(([name, value]) => [noteName(name), value] as const),
      ...this.#named.map((mapping) => [mapping.key, mappedValue(values, mapping)] as const),
    ];
    const conversation = {
      id: id === undefined ? undefined : asText(id).trim(),
      file,
      line,
      metadata: Object.fromEntries(notes.filter(([, value]) => !isBlank(value))),
      ...packTurns(turns),
    };
    this.#log.conversations.push(conversation);
    this.#log.showsCalls ||= conversation.tools.length > 0;
  }
}

function timeOf(text: string): number | bigint {
  if (/^\d+$/.test(text)) return BigInt(text);
  return /^\d{4}-\d\d-/.test(text) ? Date.parse(text) : Number(text || Number.NaN);
}
