// What a tool's name says: whether a pattern names it, and whether calling it changes something.

import type { ToolCall } from '../agent/agent.js';
import { toolName } from '../agent/hosted-tools.js';
import { asText, isObject, parseJson } from '../base/json.js';

/** The `actions` setting: names or patterns of tools, each with whether it is an action. */
export type Actions = Record<string, boolean>;

/** What a gateway or an MCP client puts before a tool's own name, as in `billing___refund` or `functions.refund`. */
const NAMESPACE = /^.*(?:__|[./:])/;

const wordSet = (words: string) => new Set(words.split(/\s+/));
const READING_VERBS = wordSet(`get list search find lookup look fetch read retrieve check view show describe count
  calculate compute estimate think browse inspect can is has track grep glob`);
/** The other reading verbs are also nouns, as in `increment_count`, and so count only as a name's first word. */
const READS_ANYWHERE = /(^|_)(get|search|find|lookup|fetch|retrieve|list_\w+s)(_|$)/;
const CHANGING_VERBS =
  wordSet(`add adjust apply approve archive assign book buy cancel change charge clear close confirm
  create delete destroy disable drop erase edit enable execute grant insert issue make mark modify move pay place post purge put refund reject
  remove replace reset revoke run save schedule send set start stop submit sync toggle transfer update upload wipe write`);
/** A name without a changing verb is also a look-up if it ends in one of these, as `order_status` does. */
const READING_NOUNS = wordSet('status info details balance history weather forecast faq retriever calculator');
const HANDOFF = /^(transfer|hand_?off|hand_?over|escalate)(_\w+)?_(humans?|agents?|person|operator)$|^hand_?off$/;

/** A colon that leads to a reason, which that of `Error: none` or `Failed: 0` does not. */
const REASON = /:(?!\s*(none|null|false|0)\s*($|[\n,;]))/.source;
const startsWithAny = (...starts: RegExp[]) =>
  new RegExp(`^[^\\p{L}\\d]{0,8}(${starts.map(({ source }) => source.replace('REASON', REASON)).join('|')})`, 'iu');
/** How frameworks and runtimes begin the report of an exception, or of a call that they did not run. */
const ERROR_TEXT = startsWithAny(
  /((unexpected|unhandled|uncaught|internal|fatal|tool|api|mcp|http|(input )?validation) )?[\w.]*(error|exception)( [[(]?(-?\d+|\w+[\])])[\])]?)?(REASON|\(['"]|\]| - |[.!]?$)/,
  /(error|exception) (while|when|during|(?!handling|logging|reporting|tracking|monitoring)\w+ing)\b/,
  /((an? )?(\w+ )?(?<!no )(error|exception) (has )?occurred|there was an error|something went wrong|internal server error)/,
  /(traceback \(most recent call last\)|[1-9]\d* validation errors?(:| for)|unknown tool|invalid (json )?input for tool)/,
  /(tool|function)( \S+){0,2} (failed|timed out|not found|denied|cancell?ed|was not approved|limit exceeded|error(:|$))/,
);
/** From an action, these say that it did not happen. From a look-up, they may be the answer. */
const NOT_DONE = startsWithAny(
  /(failed to|unable to|could not|couldn['’]t|cannot|can['’]t)\b/,
  /(?!no |none |nothing )([a-z][\w-]* ){0,2}(failed|failure)(REASON|[.!]|$| (with|because|due to|after|for)\b)/,
);
/** Pydantic AI puts this after the tool's own words. */
const RETRY_PROMPT = 'Fix the errors and try again.';

/**
 * Whether calling the tool changes something. The setting decides, with a name before a pattern, and otherwise the
 * verbs in the name do. A name that says nothing is an action, so that a new tool cannot slip past `no-other-action`.
 */
export function isAction(name: string, actions: Actions = {}): boolean {
  const named = Object.keys(actions).filter((pattern) => namesTool(pattern, name));
  const key = named.find((pattern) => pattern === name) ?? named.find((pattern) => !pattern.includes('*')) ?? named[0];
  if (key !== undefined) return actions[key] as boolean;

  const own = snakeCase(name.replace(NAMESPACE, '')).toLowerCase();
  if (HANDOFF.test(own)) return false;
  if (/(^|_)check_(in|out|off)(_|$)/.test(own)) return true;
  // `find_or_create_user` does two things, and is a look-up only if both are.
  return own.split(/_(?:and|or|then)_/).some((part) => {
    const words = part.split('_');
    if (READING_VERBS.has(words[0] ?? '')) return false;
    if (words.some((word) => CHANGING_VERBS.has(word))) return true;
    return !READS_ANYWHERE.test(part) && !READING_NOUNS.has(words.at(-1) ?? '');
  });
}

/** Whether the call failed. Many tools say so only in their result, as `Error: …` or `{"error": …}`. */
export function hasFailed({ name, error, result = null }: ToolCall, actions: Actions | undefined): boolean {
  if (error !== undefined) return true;
  const parsed = typeof result === 'string' && /^[[{"]/.test(result) ? (parseJson(result) ?? result) : result;
  const acts = () => isAction(name, actions);
  // An MCP result is a list of parts, and may reach the model without its `isError`.
  const part = Array.isArray(parsed) ? parsed[0] : parsed;
  const value = isObject(part) && part.type === 'text' && typeof part.text === 'string' ? part.text : parsed;
  if (typeof value === 'string') {
    const text = value.trim();
    return ERROR_TEXT.test(text) || (NOT_DONE.test(text) && acts()) || text.endsWith(RETRY_PROMPT);
  }
  if (!isObject(value)) return false;
  if (/^(error|failed|failure)$/i.test(asText(value.status ?? '')) && acts()) return true;
  const hasError = isObject(value.error)
    ? Object.keys(value.error).length > 0
    : value.error === true || (typeof value.error === 'string' && value.error !== '');
  return hasError || value.isError === true || value.success === false || value.ok === false;
}

/** `issueRefund`, `issue-refund` and `Issue refund` as `issue_refund`. */
const snakeCase = (name: string) => name.trim().replace(/(?<=\p{Ll})(?=\p{Lu})|[- ]/gu, '_');

/** Whether the pattern names this tool, also where the name is in another style or behind a namespace. */
export function namesTool(pattern: string, name: string): boolean {
  if (toolName(pattern) === name) return true;
  return [name, name.replace(NAMESPACE, '')].some(
    (variant) => fitsPattern(pattern, variant) || fitsPattern(snakeCase(pattern), snakeCase(variant)),
  );
}

/** Letter case makes no difference, and `*` stands for any text. */
export function fitsPattern(pattern: string, name: string): boolean {
  const [first = '', ...rest] = pattern.trim().normalize().toLowerCase().split('*');
  const text = name.normalize().toLowerCase();
  const last = rest.pop();
  if (last === undefined || !text.startsWith(first)) return text === first && last === undefined;
  let from = first.length;
  for (const part of rest) {
    const at = text.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return text.slice(from).endsWith(last);
}
