// One message to the agent, with all that a run would put around it: its process, its hooks and its spans.

import { newSession } from '../agent/agent.js';
import { processIdOf } from '../agent/local.js';
import { type Probe, probe } from '../agent/probe.js';
import { isTaken } from '../agent/processes/agent-process.js';
import type { HookScenario } from '../agent/processes/hooks.js';
import { metadataPlaceholders } from '../agent/template.js';
import type { Context } from '../base/context.js';
import { credentialsInState } from '../base/credentials.js';
import { InputError } from '../base/error.js';
import type { JsonObject } from '../base/json.js';
import type { Settings, SuiteSettings } from '../config/settings.js';
import { type Definition, DefinitionCollector } from '../definition/definition.js';
import { CallError } from '../http/errors.js';
import type { OutlinedSpan } from '../traces/receiver.js';
import { type AgentServices, addressOf } from './conversation.js';
import { Services } from './services.js';
import { applyTrace, beginTrace } from './tracing.js';

export const GREETING = 'Hello. What can you help me with?';

/** Where it has both `reply` and `error`, the agent answered, and its spans or a hook are at fault. */
export interface ProbeReport extends Probe {
  spans?: OutlinedSpan[];
  /** With `model_proxy`: the calls that passed through it, and what they told the model. */
  model_calls?: { url: string; status?: number; duration_ms?: number; model?: string; error?: string }[];
  definition?: Definition;
}

/** `changes` are tried in place of the settings that the agent was started with. */
export type SendProbe = (message: string | JsonObject, changes?: Partial<Settings>) => Promise<ProbeReport>;

/** Starts the agent as a run does, lets `use` send messages to it, and stops it. */
export async function withAgent<T>(
  given: Settings,
  suite: SuiteSettings | undefined,
  ctx: Context,
  use: (send: SendProbe) => Promise<T>,
): Promise<T> {
  const settings = await withoutNeedlessStart(given, ctx);
  const row = await sampleRow(suite, ctx);
  const services = new Services([settings], false, ctx);
  try {
    const opened = await services.open(settings);
    return await use((message, changes) => probeOnce({ ...settings, ...changes }, message, row, opened, ctx));
  } catch (error) {
    throw ctx.signal.aborted ? new InputError({ message: 'Interrupted.' }) : error;
  } finally {
    await services.stop();
  }
}

/** A probe gives no verdict, so it may use an agent that is already running. Nothing is started for such an agent. */
async function withoutNeedlessStart(settings: Settings, ctx: Context): Promise<Settings> {
  const { start, endpoint, traces } = settings;
  if (!endpoint) return settings;
  if (start) {
    if (!(await isTaken(new URL(endpoint)))) return settings;
    ctx.log(`The agent is already running, so \`start\` is not run${traces === true ? ' and no spans are read' : ''}.`);
  }
  return {
    ...settings,
    start: undefined,
    tools: undefined,
    model_proxy: undefined,
    traces: start && traces === true ? false : traces,
  };
}

/** Hooks and placeholders need a row's setup and metadata, so the first row lends its own. */
async function sampleRow(suite: SuiteSettings | undefined, ctx: Context): Promise<HookScenario> {
  const empty = { id: 'probe', metadata: {} };
  if (!suite || !(suite.hooks || suite.module || metadataPlaceholders(suite).length > 0)) return empty;
  const { loadDataset } = await import('../dataset/load.js');
  const dataset = await loadDataset(suite.dataset, suite, ctx).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  return dataset?.scenarios[0] ?? empty;
}

async function probeOnce(
  settings: Settings,
  message: string | JsonObject,
  row: HookScenario,
  { local, hooks, receiver, proxy }: AgentServices,
  ctx: Context,
): Promise<ProbeReport> {
  const lease = local?.pool?.lease();
  const session = { ...newSession(), metadata: row.metadata, state: { lease } };
  const report: ProbeReport = { exchanges: [], latency_ms: 0 };
  const note = (error: unknown) => {
    if (!(error instanceof CallError)) throw error;
    report.error ??= error;
  };
  const maskState = () => {
    for (const value of credentialsInState(report.reply?.state ?? null)) ctx.secrets.add(value);
  };
  try {
    await lease?.acquire();
    await hooks?.run('before', row, session, ctx.signal);
    const ids = beginTrace(session);
    const spans = receiver?.expect(ids, local && processIdOf(session));
    const collector = new DefinitionCollector();
    const turn = proxy?.newTape({ collector }).beginTurn(session, message, addressOf(session, local));
    Object.assign(report, await probe(settings, message, ctx, { session, local, traced: Boolean(spans) }));
    maskState();
    if (turn) {
      if (report.error) report.error = turn.fail(report.error) as CallError;
      else await turn.end().catch(note);
      if (report.reply) await turn.describe(report.reply, settings, Boolean(spans));
      report.definition = collector.result();
      report.model_calls = turn.calls.map(({ request: { url }, response, reading, failure }) => ({
        url: url.origin + url.pathname,
        status: response?.status,
        duration_ms: response?.ms,
        model: reading?.model,
        error: failure?.message,
      }));
    }
    const { reply } = report;
    if (!reply) return report;
    reply.trace_id = ids.traceId;
    if (spans) await lease?.settle(settings.timeout * 1000, ctx.signal);
    const state = await hooks?.run('state', row, session, ctx.signal);
    if (state !== undefined) reply.state = state;
    maskState();
    const trace = await spans?.read(ctx.signal).finally(() => receiver?.checkSetup());
    if (trace) await applyTrace(reply, trace, settings);
    report.spans = trace?.outline;
  } catch (error) {
    note(error);
  } finally {
    await hooks?.run('after', row, session, new AbortController().signal).catch(note);
    lease?.release();
  }
  return report;
}
