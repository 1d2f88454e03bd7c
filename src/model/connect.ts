import type { Reply } from '../agent/agent.js';
import { endOfJson } from '../agent/wire.js';
import type { Context } from '../base/context.js';
import { hashOf, type JsonObject, mapStrings, nestsTooDeep, parseJson } from '../base/json.js';
import { withoutReasoning } from '../base/reasoning.js';
import { placeholdersIn } from '../base/secrets.js';
import { count } from '../base/text.js';
import type { JudgeSettings } from '../config/settings.js';
import { CallError } from '../http/errors.js';
import { ModelClient } from './client.js';
import { type Answer, type Question, type Spend, totalSpend } from './model.js';

const CUT_OFF = 'The reply was cut off.';

const MAX_ATTEMPTS = 3;
/** At temperature 0, the same prompt would only get the same unusable reply. */
const REMINDER = '\n\nReply with exactly one complete JSON object in the form described, and nothing else.';
const PLACEHOLDER_RULE =
  '\n\nThree asterisks and a label in square brackets stand for a hidden value. The same label always means the same ' +
  'value, and labels that differ in any way mean different values.';
/** No context window is smaller, so a prompt that counts fewer tokens was not truncated. */
const MIN_CONTEXT_TOKENS = 1000;
/** Vowel signs, accents, joiners and apostrophes are part of a word, since one token can span them. */
const WORD = /\p{L}[\p{L}\p{M}\p{Cf}'’]*|\p{N}+/gu;

/** A language model that answers in JSON: the judge, a simulated user, or a helper that drafts rows. */
export type Model = Awaited<ReturnType<typeof connectModel>>;

/** The model that `judge` in the config names. Every prompt is redacted before it leaves. */
export async function connectModel(settings: JudgeSettings, dir: string, ctx: Context) {
  const client = new ModelClient(settings, dir, ctx);
  const models = new Set<string>();

  /** Asks again where the reply is unusable. Rejects only with a set-up `CallError`, or on abort. */
  async function ask<T>(question: Question<T>): Promise<Answer<T>> {
    const user = ctx.secrets.redact(question.user);
    const system = ctx.secrets.redact(question.system) + (placeholdersIn(user).length > 0 ? PLACEHOLDER_RULE : '');
    const length = system.length + user.length;
    if (length > settings.max_chars) {
      const error = `The prompt has ${count(length, 'character')}, and Thrice does not cut it.`;
      return { calls: 0, error: `${error} Raise \`judge.max_chars\` if the model can read that much.` };
    }

    const spent: Spend[] = [];
    let error = '';
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const prompt = { system, user: attempt === 0 ? user : user + REMINDER, schema: question.schema };
      const reply = await client.send(prompt);
      if (reply instanceof CallError) {
        error = reply.message;
        break;
      }
      spent.push({ calls: 1, usage: reply.usage, cost_usd: reply.cost_usd });
      if (wasPromptTruncated(`${system} ${user}`, reply)) {
        error = `The server read only ${count(reply.usage?.input_tokens ?? 0, 'token')} of the prompt. Raise its context length.`;
        break;
      }
      const read = readAnswer(reply, question);
      if ('value' in read) {
        if (reply.model) models.add(reply.model);
        return { ...totalSpend(spent), value: read.value, model: reply.model };
      }
      error = read.error;
    }
    return { ...totalSpend(spent), error };
  }

  /** The models whose answers were used, as the replies name them. More than one means that it changed during the job. */
  const answeredBy = () => [...models];
  return { ask, answeredBy, secrets: ctx.secrets, close: () => client.close() };
}

/** Ollama drops what does not fit its context and answers all the same. A word takes at least one token. */
function wasPromptTruncated(prompt: string, { usage }: Reply): boolean {
  if (!usage || usage.input_tokens < MIN_CONTEXT_TOKENS) return false;
  return usage.input_tokens < 0.9 * (prompt.match(WORD)?.length ?? 0);
}

/** The one answer in a model's reply, which may have reasoning, prose and code fences around it. */
export function readAnswer<T>(reply: Reply, question: Question<T>): { value: T } | { error: string } {
  if (reply.ended === 'refusal') return { error: `The model declined to answer. ${reply.output}`.trim() };
  if (reply.ended === 'length') return { error: `${CUT_OFF} Raise the token limit in \`judge.request\`.` };
  if (!reply.output.trim()) return { error: 'The reply was empty.' };
  // A reply that starts with its JSON has no reasoning, though it may quote a closing tag.
  const text = /^\s*(\{|```)/.test(reply.output) ? reply.output : withoutReasoning(reply.output);
  const objects = text ? objectsIn(text) : undefined;
  if (!objects) return { error: CUT_OFF };

  let untrusted: string | undefined;
  const values = objects.flatMap((source) => {
    const object = parseJson(source) as JsonObject | undefined;
    const value = object && !nestsTooDeep(object) ? question.read(object) : undefined;
    if (value === undefined) return [];
    // An object that the model only quotes from the untrusted text is not its answer.
    untrusted ??= normalised(question.untrusted ?? null);
    return untrusted.includes(normalised(object)) || untrusted.includes(normalised(source)) ? [] : [value];
  });
  const value = values.at(-1);
  if (value === undefined) return { error: `The reply is not in the form that was asked for: ${reply.output}` };
  const gists = new Set(values.map((each) => hashOf(question.gist ? question.gist(each) : each)));
  return gists.size === 1 ? { value } : { error: `The reply holds answers that disagree: ${reply.output}` };
}

/** The outermost `{"…"}` spans. It is undefined if one is left open, as the objects inside it are only fragments. */
function objectsIn(text: string): string[] | undefined {
  const spans: string[] = [];
  const opening = /\{\s*"/g;
  for (let start = opening.exec(text); start; start = opening.exec(text)) {
    const end = endOfJson(text, start.index);
    if (end === undefined) return undefined;
    spans.push(text.slice(start.index, end));
    opening.lastIndex = end;
  }
  return spans;
}

/** A value as text without what quoting changes: white space, escapes, quotation marks and case. */
function normalised(value: unknown): string {
  const bare = (text: string) => text.replace(/\\+[nrt]|[\s\\"']/g, '');
  return bare(JSON.stringify(mapStrings(value, bare))).toLowerCase();
}
