import { asText, type Json, type JsonObject } from '../../base/json.js';
import type { Answer, IsLast } from '../answer.js';
import { agentError, object, objects, paragraphs, string, throwIfError } from '../wire.js';

/** The text of each artifact, by its id. */
export type Artifacts = Map<Json | undefined, string>;

export interface Progress {
  /** As 0.3 spells it. A bare message counts as `completed`. */
  state: string;
  working: boolean;
  output: string;
  /** The text of the last status. */
  note: string;
  contextId?: string;
  taskId?: string;
  ttft_ms?: number;
  artifacts: Artifacts;
}

/** 1.0 wraps a result in a key that names its kind, and 0.3 does not. */
function unwrapped({ result }: JsonObject): JsonObject {
  const { task, message, statusUpdate, artifactUpdate } = object(result);
  return object(task ?? message ?? statusUpdate ?? artifactUpdate ?? result);
}

function stateOf({ status, parts }: JsonObject): string | undefined {
  const state = string(object(status).state)?.toLowerCase().replace('task_state_', '').replaceAll('_', '-');
  return state ?? (parts ? 'completed' : undefined);
}

const isWorking = (state: string) => /^(submitted|working)$/.test(state);

/** A stream that continues a task opens with the task as it was, so only an update or a message ends one. */
export const isLast: IsLast = ({ fields }) => {
  const result = unwrapped(fields);
  return !!fields.error || (!result.id && !isWorking(stateOf(result) ?? 'working'));
};

/** Data counts as the answer only where there is no text. */
function partsText(parts: JsonObject[]): string {
  const text = parts.map((part) => string(part.text) ?? '').join('');
  return text || paragraphs(parts.map(({ data }) => asText(data ?? '')));
}

/** Undefined where the answer is not A2A. A task that goes on repeats the artifacts of its `earlier` turns. */
export function progressOf({ json, events }: Answer, earlier?: Artifacts): Progress | undefined {
  const artifacts = new Map<Json | undefined, JsonObject[]>();
  const progress: Partial<Progress> = {};
  let note = '';
  for (const event of events ?? [{ fields: object(json), name: undefined, data: '', ms: undefined }]) {
    throwIfError(event.fields.error);
    if (event.name === 'error') throw agentError(event.data);
    const result = unwrapped(event.fields);
    for (const artifact of objects(result.artifacts ?? [result.artifact ?? null])) {
      const parts = (result.append && artifacts.get(artifact.artifactId)) || [];
      for (const part of objects(artifact.parts)) parts.push(part);
      artifacts.set(artifact.artifactId, parts);
    }
    const state = stateOf(result);
    const said = partsText(objects(result.parts ?? object(object(result.status).message).parts));
    // Some agents give their answer while they work, and then complete without a word.
    if (state && (said || state !== 'completed' || progress.state !== 'working')) note = said;
    if (result.artifact || (note && !result.id && !isWorking(state ?? ''))) progress.ttft_ms ??= event.ms;
    progress.state = state ?? progress.state;
    progress.contextId = string(result.contextId) ?? progress.contextId;
    progress.taskId = string(result.taskId ?? result.id) ?? progress.taskId;
  }
  if (!progress.state && artifacts.size === 0) return undefined;

  const texts = [...artifacts].map(([id, parts]) => [id, partsText(parts)] as const);
  const fresh = paragraphs(texts.filter(([id, text]) => earlier?.get(id) !== text).map(([, text]) => text));
  const state = progress.state ?? 'working';
  const output = state === 'completed' ? fresh || note : paragraphs([fresh, note]);
  return { ...progress, state, working: isWorking(state), output, note, artifacts: new Map(texts) };
}
