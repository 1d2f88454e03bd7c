// Finds settings that would never reach the agent. A job with one would pass something that it did not test.
import type { Context } from '../base/context.js';
import { InputError, type Problem } from '../base/error.js';
import { asText, readPath } from '../base/json.js';
import type { AgentSettings, ProtocolName } from '../config/agent.js';
import { CallError } from '../http/errors.js';
import { protocolAt } from './advice.js';
import { placeholderNamesIn } from './template.js';

/** The header in which a protocol sends `api_key`. */
export const keyHeader = (protocol: ProtocolName): string =>
  protocol === 'anthropic' || protocol === 'langgraph' ? 'x-api-key' : 'authorization';

type Settings = AgentSettings & { start?: string };

/** The field of the body in which a protocol sends `model`. The other protocols have none. */
const MODEL_FIELDS: Partial<Record<ProtocolName, string>> = {
  'openai-chat': 'model',
  'openai-responses': 'model',
  anthropic: 'model',
  langgraph: 'assistant_id',
  adk: 'appName',
};

/** Refuses the settings that would be dropped, or sent as literal text. */
export function refuseUnsentSettings(settings: Settings, url: URL, ctx: Context): void {
  const problem =
    misplacedPlaceholder(settings, url) ??
    unsentModel(settings, ctx) ??
    ignoredStreamSetting(settings) ??
    overwrittenCredential(settings, url);
  if (problem) throw new InputError(problem);
}

/** Whether every request would carry the `model` setting. */
export function sendsModel({ protocol, model, request, headers, endpoint }: AgentSettings): boolean {
  const field = MODEL_FIELDS[protocol];
  const written = readPath(request, field ?? 'model');
  if (written === undefined ? field !== undefined : written === model) return true;
  // A name that `request` writes into the protocol's own field is the one that the server obeys.
  const places = field && written !== null ? written : [request, headers, endpoint?.split('#')[0]];
  return placeholderNamesIn(places).includes('model');
}

/** Why `model` would not reach the agent, either in the requests or in the environment of the `start` command. */
export function unsentModel(settings: Settings, { env }: Context): Problem | undefined {
  const { model, protocol, request, endpoint, start } = settings;
  if (!model || sendsModel(settings)) return undefined;
  const field = MODEL_FIELDS[protocol];
  if (field) {
    return {
      message: `The model \`${model}\` would never be sent, because \`request\` replaces \`${field}\`.`,
      remedy: `Remove \`${field}\` from \`request\`.`,
    };
  }
  if (start && env.MODEL === model) return undefined;
  const likely = protocol === 'json' && request === undefined && endpoint ? protocolAt(endpoint) : undefined;
  const remedies = [
    likely && MODEL_FIELDS[likely] && `The URL suggests \`protocol: ${likely}\`, which sends it.`,
    'Put `{{model}}` where the agent reads it: in `request`, in the path of `endpoint`, or in a header such as `X-Model: {{model}}`.',
    start && 'If the agent reads the variable `MODEL`, set that to the same name.',
    'If `model` is only there to price tokens, replace it with `prices`.',
  ];
  return {
    message: `The model \`${model}\` would never be sent, because \`protocol: ${protocol}\` has no field for it.`,
    remedy: remedies.filter(Boolean).join(' '),
  };
}

/** Every agent inherits the environment, whether or not it reads `MODEL`, so its reply has to name the model. */
export function unconfirmedModel({ model }: AgentSettings): CallError {
  const message = `The model \`${model}\` was passed only in the variable \`MODEL\`, and the reply does not say which model answered.`;
  const remedy = 'Have the agent put `model` in its reply, or send `{{model}}` in `request`, `headers` or `endpoint`.';
  return new CallError('setup', message, { remedy });
}

function misplacedPlaceholder({ model, auth, start }: Settings, url: URL): Problem | undefined {
  const remedy = 'Placeholders work in `request`, in `headers`, and in the path and query of `endpoint`.';
  // A command may have braces of its own, as `docker inspect --format` does.
  if (placeholderNamesIn(start).includes('model')) {
    return { message: '`start` has `{{model}}`, which is not filled in there.', remedy: `${remedy} Use \`$MODEL\`.` };
  }
  const places = {
    '`model`': model,
    '`auth`': auth && { ...auth, client_secret: undefined },
    'The host or user name of `endpoint`': [url.host, url.username.replaceAll('%7B', '{').replaceAll('%7D', '}')],
  };
  for (const [place, value] of Object.entries(places)) {
    const [name] = placeholderNamesIn(value);
    if (name) return { message: `${place} has \`{{${name}}}\`, which is not filled in there.`, remedy };
  }
  return undefined;
}

function ignoredStreamSetting({ protocol, stream, request, reply }: AgentSettings): Problem | undefined {
  const ownFormat = protocol === 'json' || protocol === 'agentcore';
  const unused = (setting: string) => `\`${setting}\` would have no effect under \`protocol: ${protocol}\`.`;
  if (ownFormat && stream && asText(readPath(request, 'stream') ?? '') !== 'true') {
    const remedy =
      "Remove it: a stream is read whenever the agent sends one. To ask for one, put the agent's own field in `request`.";
    return { message: unused('stream: true'), remedy };
  }
  if (stream === false && (protocol === 'ai-sdk' || protocol === 'ag-ui')) {
    return { message: unused('stream: false'), remedy: 'Remove it, because this protocol always streams.' };
  }
  if (!ownFormat && reply?.done) {
    return { message: unused('reply.done'), remedy: 'Remove it, because this protocol has its own last event.' };
  }
  return undefined;
}

function overwrittenCredential({ api_key, auth, protocol }: AgentSettings, url: URL): Problem | undefined {
  const sources = [
    (url.username || url.password) && 'the user name in `endpoint`',
    api_key?.trim() && keyHeader(protocol) === 'authorization' && '`api_key`',
    auth && '`auth`',
  ].filter(Boolean);
  if (sources.length < 2) return undefined;
  return {
    message: `Only one of ${sources.join(' and ')} can be sent, because each sets the \`Authorization\` header.`,
    remedy: 'Remove one, or send it under another name in `headers`.',
  };
}
