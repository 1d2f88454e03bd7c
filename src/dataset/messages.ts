import { asText, isObject, type Json } from '../base/json.js';
import { quoted } from './cells.js';
import { refuse } from './rows.js';
import type { Message } from './scenario.js';

const ROLES = new Map<string, Message['role'] | 'tool'>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'user'],
  ['human', 'user'],
  ['customer', 'user'],
  ['assistant', 'assistant'],
  ['ai', 'assistant'],
  ['model', 'assistant'],
  ['agent', 'assistant'],
  ['bot', 'assistant'],
  ['tool', 'tool'],
  ['function', 'tool'],
]);

export const roleOf = (item: Json | undefined) =>
  isObject(item) ? ROLES.get(asText(item.role ?? item.type ?? '').toLowerCase()) : undefined;

export function isChat(value: Json): value is Json[] {
  return Array.isArray(value) && value.length > 0 && value.every(roleOf);
}

/** The text of a message's content, which may be a list of parts. */
export function textOf(content: Json | undefined): string {
  if (typeof content === 'string') return content;
  if (Array.isArray(content)) return content.map(textOf).join('\n');
  if (isObject(content) && typeof content.text === 'string') return content.text;
  return refuse(`A message holds ${quoted(content ?? null)}, which is not text.`, 'Thrice sends only text.');
}

export function readMessages(chat: Json[]): Message[] {
  return chat.map((item) => {
    const role = roleOf(item);
    if (!role || role === 'tool' || !isObject(item)) {
      refuse(
        `${quoted(item)} is not a system, user or assistant message.`,
        'Give it a `role` and a `content`, or remove it.',
      );
    }
    return { role, content: textOf(item.content) };
  });
}

/**
 * A chat that waits for an answer is one turn after a history. In a recorded conversation the user's messages are
 * the turns, and the replies are left out: what an agent once said is not ground truth.
 */
export function splitChat(chat: Json[], recorded: boolean): { history: Message[]; inputs: string[] } {
  if (!recorded && ['user', 'system'].includes(roleOf(chat.at(-1)) ?? '')) {
    const history = readMessages(chat);
    const asked = history.findLastIndex(({ role }) => role === 'user');
    return { inputs: history.splice(asked, 1).map(({ content }) => content), history };
  }
  const of = (role: string) => readMessages(chat.filter((item) => roleOf(item) === role));
  return { history: of('system'), inputs: of('user').map(({ content }) => content) };
}
