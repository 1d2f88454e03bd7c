// `thrice init` finds out from which variable the agent takes its model's address, without forwarding anything.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Context } from '../base/context.js';
import { InputError } from '../base/error.js';
import { url } from '../config/agent.js';
import { envFilesOf, variablesIn } from '../config/env-files.js';
import type { Settings } from '../config/settings.js';
import { formatOf, type WireFormat } from '../definition/request.js';
import { directToLoopback } from '../http/relay.js';
import { GREETING, withAgent } from '../run/probe.js';
import type { Terminal } from './greeting.js';
import type { Project } from './project.js';

const USUAL_VARIABLES = ['OPENAI_BASE_URL', 'ANTHROPIC_BASE_URL', 'GOOGLE_GEMINI_BASE_URL'];
const MODEL_ADDRESS =
  /^\w*(OPENAI|ANTHROPIC|GEMINI|LLM|MODEL|OLLAMA|OPENROUTER)\w*_(BASE_URL|API_BASE|API_URL|ENDPOINT)$/;
/** These are only ever suggested, since a guess could send a gateway's key to the wrong company. */
const MAKERS: Record<WireFormat, [origin: string, version: string]> = {
  'openai-chat': ['https://api.openai.com', '/v1'],
  'openai-responses': ['https://api.openai.com', '/v1'],
  anthropic: ['https://api.anthropic.com', '/v1'],
  gemini: ['https://generativelanguage.googleapis.com', '/v1beta'],
};

export interface ModelAddresses {
  /** The value of `model_proxy.upstreams`. */
  upstreams: Record<string, string>;
  /** The maker's address for each variable that the agent obeys, where nobody has given or confirmed one. */
  suggested: Record<string, string>;
}

export async function findUpstreams(
  settings: Settings,
  project: Project,
  { ask, say }: Terminal,
  ctx: Context,
): Promise<ModelAddresses> {
  const found: ModelAddresses = { upstreams: {}, suggested: {} };
  const known = Object.assign({}, ...envFilesOf([settings], ctx).map(variablesIn).reverse(), ctx.env) as Context['env'];
  const named = [...Object.keys(known), ...project.variables].filter((name) => MODEL_ADDRESS.test(name));
  if (named.length + project.modelKeys.length === 0) return found;
  // A client may refuse to start without a key, and this one goes nowhere.
  const keys = project.modelKeys.filter((name) => !known[name]).map((name) => [name, 'none']);
  const env = { ...ctx.env, ...Object.fromEntries(keys) };
  const obeyed = await obeyedVariables([...new Set([...USUAL_VARIABLES, ...named])], settings, { ...ctx, env });

  for (const [variable, suggestion] of obeyed) {
    const question = `The agent takes its model's address from ${variable}, which is not set. Should Thrice forward its calls, with its key, to ${suggestion}? Answer "yes", or give another address [leave it off]: `;
    const given = (known[variable] || (await ask?.(question)))?.trim();
    const address = /^y(es)?$/i.test(given ?? '') ? suggestion : given;
    if (!address || !url.safeParse(address).success) {
      found.suggested[variable] = suggestion;
      continue;
    }
    ctx.secrets.addUrl(address, variable);
    found.upstreams[variable] = ctx.secrets.redact(address) === address ? address : `\${${variable}}`;
    say(
      `The agent takes its model's address from ${variable}, so \`model_proxy\` forwards that to ${found.upstreams[variable]}. Results will hold the prompts.`,
    );
  }
  return found;
}

/** Greets the agent with each variable set to a server that refuses every call. It gives the maker's URL for each that was used. */
async function obeyedVariables(variables: string[], settings: Settings, ctx: Context): Promise<Map<string, string>> {
  const obeyed = new Map<string, string>();
  const server = createServer((request, response) => {
    const [, variable = '', path = ''] = /^\/(\w+)(.*)$/.exec(request.url ?? '') ?? [];
    const format = formatOf(path);
    if (format && variables.includes(variable)) {
      const [origin, version] = MAKERS[format];
      obeyed.set(variable, path.startsWith('/v1') ? origin : origin + version);
    }
    request.resume().on('end', () => response.writeHead(400, { 'content-type': 'application/json' }).end('{}'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const addresses = variables.map((name) => [name, `http://127.0.0.1:${port}/${name}`]);
  const quiet = {
    ...ctx,
    env: { ...ctx.env, ...Object.fromEntries(addresses), ...directToLoopback(ctx.env) },
    log: () => {},
  };
  try {
    await withAgent({ ...settings, hooks: undefined, traces: false }, undefined, quiet, (send) => send(GREETING));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  } finally {
    server.close().closeAllConnections();
  }
  return obeyed;
}
