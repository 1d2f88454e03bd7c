import { refuse } from '../base/error.js';
import { asText, isObject, type Json, type JsonObject } from '../base/json.js';
import { isEmpty, quoted } from './cells.js';
import { demandsSomething, fieldNamed } from './names.js';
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

export function roleOf(item: Json | undefined) {
  if (!isObject(item)) return undefined;
  // OpenAI evals writes the turns of a worked example as system messages with these names.
  const example = item.role === 'system' && /^example_(user|assistant)$/.exec(asText(item.name ?? ''))?.[1];
  return ROLES.get(example || asText(item.role ?? item.type ?? '').toLowerCase());
}

export function isChat(value: Json): value is Json[] {
  return Array.isArray(value) && value.length > 0 && value.every(roleOf);
}

/** BFCL gives each turn a list of messages of its own. */
export function isChatPerTurn(value: Json): value is Json[][] {
  return Array.isArray(value) && value.some(isChat) && value.every(Array.isArray);
}

/** The text of a message's content, which may be a list of parts. */
export function textOf(content: Json | undefined): string {
  if (typeof content === 'string') return content;
  if (Array.isArray(content)) return content.map(textOf).join('\n');
  if (isObject(content) && typeof content.text === 'string') return content.text;
  return refuse(
    `A message holds ${quoted(content ?? null)}, which is not text.`,
    'Take it out. To send a file, list it under `attachments`.',
  );
}

/** The text of a message. LangChain stores it one level down, under `data`. */
export const contentOf = ({ content, data }: JsonObject): string =>
  textOf(content ?? (isObject(data) ? data.content : undefined));

export function readMessages(chat: Json[]): Message[] {
  return chat.map((item) => {
    const role = roleOf(item);
    if (!role || role === 'tool' || !isObject(item)) {
      refuse(
        `${quoted(item)} is not a system, user or assistant message.`,
        'Give it a `role` and a `content`, or remove it.',
      );
    }
    if (!isEmpty(item.tool_calls ?? item.function_call)) {
      refuse(
        'An earlier message holds tool calls, which Thrice cannot send as history.',
        'Remove the calls and their results.',
      );
    }
    return { role, content: contentOf(item) };
  });
}

/**
 * A chat that waits for an answer is one turn after a history. In a recorded conversation the user's messages are
 * the turns, and the replies are left out: what an agent once said is not ground truth.
 */
export function splitChat(chat: Json[], recorded: boolean): { history: Message[]; inputs: string[] } {
  refuseDemands(chat);
  if (!recorded && ['user', 'system'].includes(roleOf(chat.at(-1)) ?? '')) {
    const history = readMessages(chat);
    const asked = history.findLastIndex(({ role }) => role === 'user');
    return { inputs: history.splice(asked, 1).map(({ content }) => content), history };
  }
  const of = (role: string) => readMessages(chat.filter((item) => roleOf(item) === role));
  return { history: of('system'), inputs: of('user').map(({ content }) => content) };
}

/** Only the first turn can have other messages than the user's, since they are sent as the history. */
export function joinChats(chats: Json[][]): ReturnType<typeof splitChat> {
  const parts = chats.map((chat) => splitChat(chat, false));
  const odd = parts.findIndex(({ history, inputs }, turn) => inputs.length === 0 || (turn > 0 && history.length > 0));
  if (odd >= 0) refuse(`Turn ${odd + 1} is not one message from the user.`, 'Make it one, or remove the turn.');
  return { history: parts.flatMap(({ history }) => history), inputs: parts.flatMap(({ inputs }) => inputs) };
}

/** Only a message's role and content are read, so anything else that it asks for would go unchecked. */
function refuseDemands(chat: Json[]): void {
  for (const [name, value] of chat.filter(isObject).flatMap(Object.entries)) {
    if (isEmpty(value) || !(demandsSomething(name) || fieldNamed(name) === 'attachments')) continue;
    refuse(
      `A message has ${quoted(name)}, which is not read there.`,
      'Write the conversation as `turns`, each with an `input` in place of `role` and `content`.',
    );
  }
}
