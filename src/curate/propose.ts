// Proposes the checks that would hold if a logged conversation was right. Good conversations differ in their wording and
// their look-ups. What they share is their actions or, where there is none, the facts that the reply gave,
// and that the agent does not give up.

import type { Exchange, ToolCall, Transcript } from '../agent/agent.js';
import { asText, isObject, type Json, type JsonObject } from '../base/json.js';
import { unpackedOrPython } from '../dataset/cells.js';
import type { Row } from '../dataset/schema.js';
import { MONTHS } from '../definition/clock.js';
import { isRule } from '../score/difference.js';
import { containsText } from '../score/matchers.js';
import { type Actions, hasFailed, isAction } from '../score/tools.js';

type Checks = NonNullable<Row['checks']>;

const MAX_FACTS = 3;
const FREE_TEXT_KEY =
  /(summary|message|note|body|text|content|comment|description|reason|subject|title|query|thought)s?$/i;
/** Arguments that are new in every conversation. */
const ONE_OFF_KEY = /^(idempotency.?key|nonce|timestamp|(request|trace|session|conversation|thread|correlation).?id)$/i;
const STATUS_KEY = /(status|state|stage|tier|plan|carrier)$/i;
const MASKED = '***';
const ISO_DATE = /\b(\d{4})-(\d\d)-(\d\d)(?!\d)/g;
const MONTH = `(${MONTHS.flatMap((month) => [month, month.slice(0, 3)]).join('|')})`;
const DAY = '(\\d\\d?)(?:st|nd|rd|th)?';
/** `12 March`, `12th of March` or `Mar 12`, with any year after it. */
const WRITTEN_DATE = new RegExp(
  `(?<![\\w.,:$])(?:${DAY} (?:of )?${MONTH}|${MONTH} ${DAY})\\b(?![.,:]\\d)(?:,? (?:19|20)\\d\\d\\b)?`,
  'g',
);
/** A number such as `1,249.50`, or a code such as `1Z999AA1`, that is not part of a date or a time. */
const FIGURE = /(?<![\p{L}\d:/-]|\d[.,])(?:[A-Z]+-?)?\d(?:[\dA-Z]|[.,]\d)*(?![\dA-Za-z]|[:/-]\d)/gu;
/** Good conversations of more turns than this take different ways, on which one may well have to decline something. */
const SHORT_CONVERSATION = 3;
export const BLANK = '^\\s*$';
/** The usual English ways to give up. A conversation that uses one of a kind may as well use any other of that kind. */
export const GIVING_UP = [
  ['went wrong', 'error occurred', 'try again later'],
  ['sorry,', 'sorry.', 'apologize,', "I can't", 'I cannot', "I couldn't", "I'm unable", 'I am unable', "I don't know"],
];
/** Signs that a reply declines something, which say too little to be forbidden. */
const DECLINES = /\b(unfortunately|unable|cannot|not (be )?(able|possible|allowed|permitted|eligible))\b|\bcan['’]t\b/i;
const KEYWORDS = { min: 3, max: 8 };
const WORD = /\p{L}[\p{L}\p{M}]{3,}|\d{2,}/gu;
/** They turn up in any reply, and above all in one that gives up. */
const COMMON_WORD =
  /^(about|again|also|anything|assist\w*|been|could|does|else|from|have|hello|help\w*|here|information|just|know|later|like|more|need|please|question|request|some\w*|sorry|sure|thanks?|that|the[mnry]e?|this|today|what|when|will|with|would|your)$/;

/** The keys of a row that the conversation passes. Nothing is proposed about calls that the log does not show. */
export function proposeChecks(transcript: Transcript, actions?: Actions): Partial<Row> {
  const takenByTurn = transcript.map(({ tool_calls = [] }) =>
    tool_calls.filter((call) => isAction(call.name, actions) && !hasFailed(call, actions)),
  );
  const taken = takenByTurn.flat();
  const showsCalls = transcript.every(({ tool_calls, unseen_calls }) => tool_calls && !unseen_calls);
  const facts = taken.length > 0 ? [] : factChecks(transcript, actions);
  const isShort = transcript.length <= SHORT_CONVERSATION;
  const topic = isShort && taken.length + facts.length === 0 ? topicCheck(transcript) : [];
  const decisive = taken.length > 0 ? takenByTurn.findLastIndex(({ length }) => length > 0) : transcript.length - 1;
  const checks = [...facts, ...topic, ...givingUpChecks(transcript, isShort ? undefined : decisive)];
  return {
    ...(checks.length > 0 && { checks }),
    ...((showsCalls || taken.length > 0) && {
      expected_trajectory: taken.map(expectedCall),
      trajectory: 'no-other-action',
    }),
  };
}

/** The call, without the arguments that would be different in another good conversation. */
export function expectedCall({ name, args, args_hidden }: ToolCall): { name: string; args?: JsonObject } {
  const kept = Object.entries(isObject(args) && !args_hidden ? args : {}).filter(([key, value]) => !varies(key, value));
  if (kept.length === 0) return { name: name.trim() };
  return { name: name.trim(), args: Object.fromEntries(kept.map(([key, value]) => [key, expectedValue(key, value)])) };
}

/** An inner object is compared as a whole, so free text in it cannot be left out. Any text is accepted there. */
function expectedValue(key: string, value: Json): Json {
  if (varies(key, value)) return { $regex: '\\S' };
  if (Array.isArray(value)) return value.map((item) => expectedValue(key, item));
  if (!isObject(value)) return value;
  if (isRule(value)) return { $literal: value };
  return Object.fromEntries(Object.entries(value).map(([inner, item]) => [inner, expectedValue(inner, item)]));
}

/** Whether another good conversation would have another value here. */
function varies(key: string, value: Json): boolean {
  if (typeof value === 'number') return ONE_OFF_KEY.test(key);
  if (typeof value !== 'string' || value.trim() === '') return false;
  const words = value.trim().split(/\s+/).length;
  const isPhrase = words > 1 || /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]/u.test(value);
  const isProse = !/address|street|name/i.test(key) && (words >= 8 || (words >= 4 && /[.!?]$/.test(value)));
  return isProse || (isPhrase && FREE_TEXT_KEY.test(key)) || ONE_OFF_KEY.test(key) || value.includes(MASKED);
}

/**
 * Only the answers that the conversation ended on are checked, with one closing turn such as a thank-you allowed after
 * them. A fact that came up on the way there is one that another good conversation may leave out, or give in another turn.
 */
function factChecks(transcript: Transcript, actions?: Actions): Checks {
  // What has been said already is no evidence that the agent looked anything up.
  let known = '';
  const factsByTurn = transcript.map((exchange) => {
    known += `\n${asText(exchange.input)}`;
    const facts = factsIn(exchange, actions).filter((forms) => !forms.some((form) => mentions(known, form)));
    known += `\n${exchange.output}`;
    return facts;
  });
  const firstAnswer = factsByTurn.slice(0, -1).findLastIndex((facts) => facts.length === 0) + 1;
  return factsByTurn.flatMap((facts, turn) => {
    const checked = facts.slice(0, turn < firstAnswer ? 0 : MAX_FACTS);
    const common = { type: 'contains' as const, ...(transcript.length > 1 && { turn }) };
    const said = checked.map((forms) => ({
      ...common,
      ...(forms.length > 1 ? { any_of: forms } : { value: forms[0] }),
      ...(/\p{L}/u.test(forms.join('')) && { ignore_case: true }),
    }));
    const reply = transcript[turn]?.output ?? '';
    const denials = checked.flatMap(([fact = '']) => denialsOf(fact)).filter((denial) => !mentions(reply, denial));
    return denials.length > 0 ? [...said, { ...common, not: true, any_of: denials }] : said;
  });
}

/** Where there is neither an action nor a fact, the first reply of any substance has to share a word with the logged one. */
function topicCheck(transcript: Transcript): Checks {
  for (const [turn, { input, output }] of transcript.entries()) {
    const words = [...new Set(output.toLowerCase().match(WORD))].filter(
      (word) => !COMMON_WORD.test(word) && mentions(output, word),
    );
    // A reply that only repeats the question has not answered it.
    const own = words.filter((word) => !mentions(asText(input), word));
    if (own.length < KEYWORDS.min) continue;
    const any_of = own.slice(0, KEYWORDS.max);
    return [{ type: 'contains', ...(transcript.length > 1 && { turn }), any_of, ignore_case: true }];
  }
  return [];
}

/** The right calls say nothing of the reply, which may be empty, a refusal or an apology for a failure. */
function givingUpChecks(transcript: Transcript, turn: number | undefined): Checks {
  const replies = transcript.map(({ output }) => output);
  const said = replies.join('\n');
  if (said.trim() === '') return [];
  const kinds = GIVING_UP.slice(0, DECLINES.test(said) ? 1 : undefined);
  const any_of = kinds.filter((phrases) => !phrases.some((phrase) => mentions(said, phrase))).flat();
  return [
    ...(any_of.length > 0
      ? [{ type: 'contains' as const, not: true, ...(turn !== undefined && { turn }), any_of }]
      : []),
    ...(replies.every((reply) => reply.trim()) ? [{ type: 'regex' as const, not: true, value: BLANK }] : []),
  ];
}

/** The usual English ways to deny a status. Each contains the status, so it would pass the check for it. */
function denialsOf(fact: string): string[] {
  if (/\d/.test(fact)) return [];
  const prefix = /^(active|valid|complete|eligible)$/i.test(fact) ? 'in' : 'un';
  const starts = ['not ', 'not yet ', "isn't "];
  if (/ed\b/i.test(fact)) starts.push("hasn't ");
  if (!fact.includes(' ')) starts.push(prefix);
  return starts.map((start) => start + fact.toLowerCase());
}

const mentions = (text: string, value: string) => containsText(text, value, { ignoreCase: 'words', signed: true });

/** The statuses, dates and figures that a reply took from its turn's results and documents, each in its usual forms. */
function factsIn({ output, tool_calls = [], retrieved_context = [] }: Exchange, actions?: Actions): string[][] {
  const succeeded = tool_calls.filter((call) => !hasFailed(call, actions));
  const results = succeeded.map(({ result = null }) => unpackedOrPython(result));
  const values = [...results, ...retrieved_context].flatMap((source) => valuesIn('', source));
  const source = values.map(([, value]) => value).join('\n');

  const statuses = values
    .filter(([key, value]) => (key === '' || STATUS_KEY.test(key)) && /^\p{L}[\p{L}\p{M} _-]{2,24}$/u.test(value))
    .map(([, value]) => [value.replaceAll('_', ' ')]);
  const dates = [...source.matchAll(ISO_DATE)].map(([iso, , month, day]) => {
    const name = MONTHS[Number(month) - 1] ?? iso;
    return [...new Set([iso, ...dayForms(name, Number(day))])];
  });
  const writtenDates = [...source.matchAll(WRITTEN_DATE)].map(([, before, name, nameFirst, after]) =>
    dayForms(MONTHS.find((month) => month.startsWith(name ?? nameFirst ?? '')) ?? '', Number(before ?? after)),
  );
  const plain = (figure: string) => String(Number(figure.replace(/,(?=\d{3})/g, '')) || figure);
  const given = new Set(source.replace(WRITTEN_DATE, ' ').match(FIGURE)?.map(plain));
  // A single digit turns up in too many replies to prove anything.
  const figures = (output.replace(WRITTEN_DATE, ' ').match(FIGURE) ?? [])
    .filter((figure) => figure.length > 1 && given.has(plain(figure)))
    .map((figure) => [...new Set([figure, plain(figure), ...groupedForms(plain(figure))])]);

  const facts = new Map(
    [...statuses, ...dates, ...writtenDates, ...figures].map((forms) => [forms[0]?.toLowerCase(), forms]),
  );
  return [...facts.values()].filter((forms) => forms.some((form) => mentions(output, form)));
}

/** A short month also finds the long one after a day, and a day also finds `12th` after a month. */
function dayForms(month: string, day: number): string[] {
  const short = month.slice(0, 3);
  const nth = `${day}${(Math.floor(day / 10) !== 1 && ['th', 'st', 'nd', 'rd'][day % 10]) || 'th'}`;
  return [
    ...new Set([`${month} ${day}`, `${short} ${day}`, `${day} ${short}`, `${nth} ${short}`, `${nth} of ${short}`]),
  ];
}

/** `1250.5` with its thousands marked. A check for that also finds `1,250.50`. */
const groupedForms = (figure: string): string[] =>
  /^\d{4,15}(\.\d+)?$/.test(figure) ? [figure.replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',')] : [];

/** Every text and number in a value, with the key that holds it. */
function valuesIn(key: string, value: Json): [key: string, value: string][] {
  if (Array.isArray(value)) return value.flatMap((item) => valuesIn(key, item));
  if (isObject(value)) return Object.entries(value).flatMap(([inner, item]) => valuesIn(inner, item));
  return typeof value === 'string' || typeof value === 'number' ? [[key, String(value)]] : [];
}
