import type { Json } from '../base/json.js';
import type { Usage } from './agent.js';
import { amount, object, string } from './wire.js';

/** The tokens of one call to a model. A turn may hold several, to different models. */
export interface ModelCall extends Usage {
  /** Both are part of `input_tokens`. */
  cache_read_tokens?: number;
  cache_write_tokens?: number;
  model?: string;
}

/** Reads a usage object as any of the APIs spell it. No counts, or only zeros, means that they are not known. */
export function modelCalls(value: Json | undefined, model?: Json): ModelCall[] {
  const usage = object(value);
  const input = amount(usage.input_tokens ?? usage.prompt_tokens ?? usage.inputTokens ?? usage.promptTokens);
  const output = amount(usage.output_tokens ?? usage.completion_tokens ?? usage.outputTokens ?? usage.completionTokens);
  if (input === undefined || output === undefined) return [];

  // Anthropic and Bedrock count cached tokens beside the input; the others count them as part of it.
  const readBeside = amount(usage.cache_read_input_tokens ?? usage.cacheReadInputTokens);
  const writtenBeside = amount(usage.cache_creation_input_tokens ?? usage.cacheWriteInputTokens);
  const beside = usage.prompt_tokens === undefined ? (readBeside ?? 0) + (writtenBeside ?? 0) : 0;
  const details = object(usage.prompt_tokens_details ?? usage.input_tokens_details ?? usage.input_token_details);
  const read = amount(
    details.cached_tokens ??
      details.cache_read ??
      usage.cachedInputTokens ??
      object(usage.inputTokenDetails).cacheReadTokens,
  );
  if (input + beside + output === 0) return [];
  return [
    {
      input_tokens: input + beside,
      output_tokens: output,
      cache_read_tokens: readBeside ?? read,
      cache_write_tokens: writtenBeside ?? amount(details.cache_creation),
      model: string(model),
    },
  ];
}

export function totalUsage(calls: ModelCall[]): Usage {
  const total = { input_tokens: 0, output_tokens: 0 };
  for (const call of calls) {
    total.input_tokens += call.input_tokens;
    total.output_tokens += call.output_tokens;
  }
  return total;
}
