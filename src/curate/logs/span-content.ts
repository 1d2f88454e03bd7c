// Reads from one span what a live run has no need for: what the user said, what the agent replied, and the labels.

import { type Field, object, string } from '../../agent/wire.js';
import { asText, isObject, type Json, type JsonObject } from '../../base/json.js';
import { isEmpty } from '../../dataset/cells.js';
import type { Span } from '../../traces/otlp.js';
import { type ChatMessage, chatIn, decoded } from './chat.js';

export interface Content {
  value: Json;
  /** Empty where the value holds no messages. */
  chat: ChatMessage[];
}

/** For each side of a span: the attributes that may hold it, those that list its messages flat, and its events. */
const SIDES = {
  input: {
    names: [
      'gen_ai.input.messages',
      'input.value',
      'traceloop.entity.input',
      'gen_ai.prompt',
      'ai.prompt.messages',
      'ai.prompt',
      'gcp.vertex.agent.llm_request',
      'pydantic_ai.all_messages',
      'mlflow.spanInputs',
      'input',
    ],
    flat: /^(?:llm\.input_messages|gen_ai\.prompt)\.(?=\d)/,
    event: /^gen_ai\.(user|assistant)\.message$/,
  },
  output: {
    names: [
      'gen_ai.output.messages',
      'output.value',
      'traceloop.entity.output',
      'gen_ai.completion',
      'ai.response.text',
      'gcp.vertex.agent.llm_response',
      'final_result',
      'mlflow.spanOutputs',
      'output',
    ],
    flat: /^(?:llm\.output_messages|gen_ai\.completion)\.(?=\d)/,
    event: /^gen_ai\.choice$/,
  },
};

const INPUT_KEY =
  /^(user_?)?(input|question|query|message|msg|prompt|text|content|utterance|request|task)s?(_?text)?$|^kwargs$/i;
const OUTPUT_KEY = /^(final_?)?(answer|output|response|reply|result|text|content|message|completion)s?(_?text)?$/i;
const METADATA =
  /^(langfuse\.(trace|observation)\.metadata|langsmith\.metadata|traceloop\.association\.properties|ai\.telemetry\.metadata)\./;
const SESSION_KEY = /^(session|thread|conversation|chat)_?id$/i;
const SESSION_ATTRIBUTES = [
  'session.id',
  'langfuse.session.id',
  'gen_ai.conversation.id',
  'gcp.vertex.agent.session_id',
];
const TAG_ATTRIBUTES = ['tag.tags', 'langfuse.trace.tags', 'langsmith.span.tags'];
/** What SDKs and conventions add for themselves, and nobody selects conversations by. */
const PLUMBING =
  /^(ls_|lc_|LANG(SMITH|CHAIN)_|langgraph_|checkpoint_|is_langchain|revision_id$|metadata$|final_result$|(input|output)$|(input|output|llm|gen_ai|ai|gcp|openinference|traceloop|langsmith|logfire|pydantic_ai|mlflow|tag|tool|session|http|url|net|network|server|client|user_agent|code|thread|otel|operation|resource)\.|langfuse\.(?!environment|release))/;
const MAX_LABEL_LENGTH = 200;

export function contentOf({ attributes, events }: Span, side: keyof typeof SIDES): Content {
  const { names, flat, event } = SIDES[side];
  const details = events.find(({ name }) => name === 'gen_ai.client.inference.operation.details')?.attributes;
  const name = names.find((key) => {
    const found = attributes[key] ?? details?.[key];
    return !isEmpty(found) && found !== '{}' && found !== '[]';
  });
  const value = name ? decoded(attributes[name] ?? details?.[name]) : null;
  let chat = chatIn(value);
  if (chat.length === 0) chat = chatIn(unflattened(attributes, flat));
  if (chat.length > 0 || events.length === 0) return { value, chat };
  const logged = events.flatMap(({ name, attributes: { content, message } }) => {
    const match = event.exec(name);
    return match ? [{ role: match[1] ?? 'assistant', content: decoded(content ?? message) }] : [];
  });
  return { value, chat: chatIn(logged) };
}

/** Rebuilds the list that keys such as `gen_ai.prompt.0.tool_calls.1.name` were made from. */
function unflattened(attributes: JsonObject, prefix: RegExp): Json {
  const keys = Object.keys(attributes).filter((name) => prefix.test(name));
  if (keys.length === 0) return null;
  const root: JsonObject = Object.create(null);
  for (const key of keys) {
    const path = key.replace(prefix, '').split('.', 12);
    const last = path.pop() as string;
    let parent = root;
    for (const part of path) {
      if (typeof parent[part] !== 'object' || parent[part] === null) parent[part] = Object.create(null);
      parent = object(parent[part]);
    }
    parent[last] = attributes[key] ?? null;
  }
  const withLists = (value: Json): Json => {
    if (!isObject(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => [key, withLists(item)] as const);
    return entries.every(([key]) => /^\d+$/.test(key)) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  };
  return withLists(root);
}

/** The text under the first key that fits, at any depth. */
function textUnder(keys: RegExp, value: Json): string | undefined {
  if (!isObject(value)) return string(value)?.trim() ? string(value) : undefined;
  return Object.entries(value)
    .map(([key, item]) => (keys.test(key) ? textUnder(keys, item) : undefined))
    .find(Boolean);
}

/**
 * What the user sent, from the arguments of the function that handled it. Where their names do not tell, it is the text
 * that the model was given as the user's, or else the wordiest one.
 */
export function userInputIn(value: Json, givenToModel = ''): string | JsonObject | undefined {
  const named = textUnder(INPUT_KEY, value);
  if (named) return named;
  const textsIn = (item: Json): string[] => {
    if (typeof item === 'object') return Object.values(item ?? {}).flatMap(textsIn);
    return typeof item === 'string' && item.trim() ? [item] : [];
  };
  const texts = textsIn(value).sort((a, b) => b.split(' ').length - a.split(' ').length);
  const isRecord = isObject(value) && !('args' in value) && texts.length > 1;
  return texts.find((text) => text === givenToModel) ?? (isRecord ? value : texts[0]);
}

/** The reply in an output. A structured one is kept as its JSON text, as in a live run. */
export function replyIn({ value, chat }: Content): string | undefined {
  if (chat.length === 0) return textUnder(OUTPUT_KEY, value) ?? (isEmpty(value) ? undefined : asText(value));
  const since = chat.slice(chat.findLastIndex(({ role, text }) => role === 'user' && text) + 1);
  return since.findLast(({ role, text }) => role === 'assistant' && text)?.text;
}

/** A span's session, and its metadata and tags. The application's own attributes count only on a root span. */
export function labelsOf({ attributes, resource, parentId }: Span): { session?: string; labels: [string, Json][] } {
  const labels = Object.entries(object(decoded(attributes.metadata)));
  for (const key in attributes) {
    const value = attributes[key] as Json;
    if (METADATA.test(key)) {
      const name = key.replace(METADATA, '');
      // A child's own metadata describes that step, such as a model's parameters.
      const isOwn = parentId && /^(langfuse\.observation|langsmith)/.test(key) && !SESSION_KEY.test(name);
      if (!isOwn) labels.push([name, decoded(value)]);
    } else if (!parentId) labels.push([key.replace(/^langfuse\.(?=environment|release)/, ''), value]);
  }
  // LangChain tags every step with its place in the graph.
  const tags = TAG_ATTRIBUTES.filter((name) => attributes[name])
    .flatMap((name) => decoded(attributes[name]) ?? [])
    .filter((tag) => !/^(seq|graph|map|langsmith):/.test(asText(tag)));
  const sessions: Field[] = [
    ...SESSION_ATTRIBUTES.map((name) => attributes[name]),
    labels.find(([key]) => SESSION_KEY.test(key))?.[1],
    resource['session.id'],
  ];
  const session = sessions.find((value) => !isEmpty(value));
  const kept = labels.filter(
    ([key, value]) =>
      !isEmpty(value) && !PLUMBING.test(key) && !SESSION_KEY.test(key) && asText(value).length <= MAX_LABEL_LENGTH,
  );
  return {
    session: session === undefined ? undefined : asText(session),
    labels: [...kept, ...tags.map((tag): [string, Json] => ['tags', tag])],
  };
}

/** A session's id among the arguments of the function that handled the turn. */
export function sessionIn(value: Json): string | undefined {
  const found = Object.entries({ ...object(value), ...object(object(value).kwargs) }).find(
    ([key, id]) => SESSION_KEY.test(key) && !isEmpty(id),
  );
  return found && asText(found[1]);
}
