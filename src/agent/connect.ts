import type { Context } from '../base/context.js';
import { InputError } from '../base/error.js';
import { type AgentSettings, NO_AGENT_REMEDY } from '../config/agent.js';
import type { HttpClient } from '../http/client.js';
import { CallError } from '../http/errors.js';
import { SettingsMismatchError, withAdvice } from './advice.js';
import type { Agent, Reply, Session } from './agent.js';
import { Endpoint } from './endpoint.js';
import type { LocalAgent } from './local.js';
import { readPaths } from './paths.js';
import { type ParsedReply, protocols } from './protocols/index.js';
import type { AgentResponse } from './response.js';
import { SessionEnds } from './session-ends.js';
import { refuseUnsentSettings, sendsModel, unconfirmedModel } from './unsent-settings.js';
import { costOf, totalUsage } from './usage.js';

/** The parts of a parsed reply that `replyOf` does not copy as they are. */
const DERIVED_PARTS = ['modelCalls', 'tool_calls', 'unseen_calls'];

export interface Connection {
  agent: Agent;
  /** Tells the server that a session is over. It returns at once, and `close` waits for the request. */
  endSession(session: Session): void;
  close(): Promise<void>;
}

/** Lets `probe` see each request to the agent, and its response. */
export type RequestInterceptor = (send: HttpClient['send']) => HttpClient['send'];

export interface ConnectOptions {
  /** Called in place of `endpoint`. */
  local?: LocalAgent;
  intercept?: RequestInterceptor;
  /** Whether the agent's spans are read, which may name the model where a reply does not. */
  traced?: boolean;
}

/** Checks the settings and loads the protocol. Nothing is sent until the first turn. */
export async function connectAgent(
  settings: AgentSettings,
  ctx: Context,
  { local, intercept, traced }: ConnectOptions = {},
): Promise<Connection> {
  const { endpoint, close } = local
    ? { endpoint: new (await import('./local.js')).LocalEndpoint(local, settings.reply, ctx), close: async () => {} }
    : await openEndpoint(settings, ctx, intercept);
  const protocol = (await protocols[settings.protocol]()).open(endpoint, settings);
  const replyPaths = protocol.followsPaths ? undefined : settings.reply;
  let awaitsModelName = Boolean(settings.model) && !sendsModel(settings) && !traced;
  let hasReplied = false;

  const agent: Agent = async (input, session, signal) => {
    const turn = { input, session, signal };
    let answer: AgentResponse;
    try {
      answer = await protocol.send(turn);
    } catch (error) {
      if (local || hasReplied || !(error instanceof CallError) || !error.details.status) throw error;
      throw withAdvice(error, settings);
    }
    const parsed = protocol.read(answer, turn);
    if (replyPaths) assignKnown(parsed, readPaths(answer, replyPaths, false));
    if (parsed.output === undefined) {
      const error = (await import('./advice.js')).unreadable(answer, settings);
      if (local) error.details.remedy = localRemedy(error);
      throw error;
    }
    if (awaitsModelName && !parsed.model) throw unconfirmedModel(settings);
    awaitsModelName = false;
    hasReplied = true;
    const calls = parsed.modelCalls;
    if (calls?.length && parsed.cost_usd === undefined) {
      for (const call of calls) call.model ??= parsed.model;
      if (settings.prices || settings.model || calls[0]?.model) parsed.cost_usd = await costOf(calls, settings);
    }
    session.callsAreAssumed = settings.reports_tool_calls && (!parsed.tool_calls || parsed.unseen_calls);
    return replyOf(parsed, settings);
  };
  const ends = new SessionEnds(protocol, ctx);
  return { agent, endSession: (session) => ends.begin(session), close: () => ends.finish().then(close) };
}

async function openEndpoint(settings: AgentSettings, ctx: Context, intercept?: RequestInterceptor) {
  if (!settings.endpoint) throw new InputError({ message: 'No endpoint was given.', remedy: NO_AGENT_REMEDY });
  const url = new URL(settings.endpoint);
  refuseUnsentSettings(settings, url, ctx);
  // The HTTP client is slow to load, and a function or a command does without it.
  const { HttpClient } = await import('../http/client.js');
  const { fixedHeaders, openAuthProvider } = await import('./auth/credentials.js');
  const { tls, auth, dir } = settings;
  const clientWith = async (options = {}) =>
    new HttpClient(ctx, tls && (await (await import('./auth/tls.js')).loadTls(tls, dir, ctx, options)));
  const client = await clientWith();
  // An agent with a private certificate may well take its tokens from a public provider.
  const tokenClient = auth?.type === 'oauth' ? await clientWith({ publicToo: true }) : client;
  const headers = fixedHeaders(settings, url, ctx);
  const authProvider = await openAuthProvider(settings, url, tokenClient, ctx);
  const sender = intercept ? { send: intercept((request) => client.send(request)) } : client;
  return {
    endpoint: new Endpoint(url, settings.model, headers, sender, ctx, authProvider),
    close: async () => void (await Promise.all([client.close(), tokenClient.close()])),
  };
}

/** A function or a command has no URL or protocol to check, but a suggested `reply` path still holds. */
function localRemedy(error: CallError): string | undefined {
  const suggestsPath = error instanceof SettingsMismatchError && !error.suggestion.protocol;
  return suggestsPath ? error.details.remedy : 'Give the text of the answer, or an object that has it as `output`.';
}

function replyOf(parsed: ParsedReply, settings: AgentSettings): Reply {
  const { modelCalls, tool_calls, unseen_calls } = parsed;
  const reply = assignKnown({}, parsed, DERIVED_PARTS) as Reply;
  const reportsCalls = settings.reports_tool_calls ?? tool_calls !== undefined;
  if (reportsCalls || tool_calls?.length) reply.tool_calls = tool_calls ?? [];
  if (reply.tool_calls && !(settings.reports_tool_calls ?? !unseen_calls)) reply.unseen_calls = true;
  if (modelCalls?.length) reply.usage = totalUsage(modelCalls);
  return reply;
}

function assignKnown(target: ParsedReply, source: ParsedReply, except: string[] = []): ParsedReply {
  for (const key in source) {
    const value = source[key as keyof ParsedReply];
    if (value !== undefined && !except.includes(key)) (target as Record<string, unknown>)[key] = value;
  }
  return target;
}
