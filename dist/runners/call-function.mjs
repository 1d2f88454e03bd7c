// Calls the functions of a JavaScript or TypeScript project for Thrice, one at a time.
// Usage: node call-function.mjs FILE#FUNCTION...
//
// Requests and their outcomes travel over file descriptor 3, one JSON object a line, so the project may print freely.
// src/agent/processes/worker.ts describes them.
import { once } from 'node:events';
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { plain, readReply, UnknownReply } from './replies.mjs';

/** @typedef {{ target: string, input: unknown, context?: object, traceparent?: string, traced?: boolean, discards?: boolean }} Call */

/** Where every copy of `@opentelemetry/api` finds the SDK that the project has registered. */
const OPENTELEMETRY = Symbol.for('opentelemetry.js.api.1');
/** `Function.length` does not count a parameter with a default, as in `(input, context = {})`. */
const NAMES_CONTEXT = /^[^(]*\([^,)]*,\s*(context\b|\{)/;
const POLL_MS = 5;
const BATCH_DELAY_MS = Number(process.env.OTEL_BSP_SCHEDULE_DELAY);

/** @type {Map<string, (input: unknown, context?: object) => unknown>} */
const callers = new Map();
/** How many timers, sockets and requests kept the process alive before the latest turn. */
let earlierWork = 0;
let unread = '';

const channel = new Socket({ fd: 3 }).setEncoding('utf8');
// Thrice has gone, and this process must not outlive it.
channel.on('close', () => process.exit());
// An empty line says when the project may be imported.
await once(channel, 'data');
// `readline` would also end a line at U+2028, which JSON leaves unescaped.
channel.on('data', (text) => {
  unread += text;
  if (!text.endsWith('\n')) return;
  const request = JSON.parse(unread);
  unread = '';
  void answer(request).then(send);
});
send(JSON.stringify(await loadAll(process.argv.splice(2))));

/** @param {string[]} targets */
async function loadAll(targets) {
  for (const target of targets) {
    const at = target.lastIndexOf('#');
    try {
      const module = await import(pathToFileURL(target.slice(0, at)).href);
      const caller = callerOf(module, target.slice(at + 1).split('.'));
      if (caller) {
        callers.set(target, caller);
        continue;
      }
      const entries = Object.entries({ ...module.default, ...module });
      return { target, functions: entries.flatMap(([key, value]) => (typeof value === 'function' ? key : [])) };
    } catch (error) {
      return { target, ...describe(error), code: error?.code };
    }
  }
  return { ready: true, memory: process.memoryUsage.rss() };
}

/**
 * @param {Record<string, any>} module
 * @param {string[]} path
 */
function callerOf(module, path) {
  // Node finds only some of a CommonJS module's exports by name. All of them are on its default export.
  const isCommonJs = !(path[0] in module) || module.default?.__esModule;
  const exported = (isCommonJs && module.default) || module;
  const holder = path.slice(0, -1).reduce((value, key) => value?.[key], exported);
  const found = holder?.[path.at(-1)];
  if (typeof found !== 'function') return undefined;
  const takesContext = found.length !== 1 || NAMES_CONTEXT.test(String(found));
  return (input, context) => found.apply(holder, takesContext && context ? [input, context] : [input]);
}

/** @param {Call | { settle_ms: number }} request */
async function answer(request) {
  const [startedAt, before] = [performance.now(), process.resourceUsage()];
  try {
    const outcome = 'settle_ms' in request ? await settle(request.settle_ms) : { value: await call(request) };
    outcome.value = request.discards ? undefined : plain(outcome.value);
    const { userCPUTime, maxRSS } = process.resourceUsage();
    outcome.elapsed = Math.round((performance.now() - startedAt) * 1000);
    outcome.cpu = userCPUTime - before.userCPUTime;
    outcome.memory = maxRSS * 1024;
    return JSON.stringify(outcome);
  } catch (error) {
    return JSON.stringify(error instanceof UnknownReply ? { returned: error.message } : describe(error));
  }
}

/** @param {Call} request */
function call({ target, input, context, traceparent, traced }) {
  if (traced) earlierWork = work();
  return inTrace(traceparent, () => {
    const returned = callers.get(target)(input, context);
    return context ? readReply(returned) : returned;
  });
}

/** The pipes are this process's own channel and output. */
function work() {
  return process.getActiveResourcesInfo().filter((kind) => kind !== 'PipeWrap').length;
}

/**
 * Waits for the work that the turn left in the background, and then exports its spans.
 * @param {number} limitMs
 */
async function settle(limitMs) {
  const deadline = performance.now() + limitMs;
  const isBusy = () => work() > earlierWork;
  // An export that the flush has only set off is work too.
  do {
    while (isBusy() && performance.now() < deadline) await sleep(POLL_MS, undefined, { ref: false });
    await flush();
  } while (isBusy() && performance.now() < deadline);
  return { busy: isBusy() };
}

/** A provider that is not registered is out of reach, but its batch timer was set earlier than this one. */
async function flush() {
  const provider = globalThis[OPENTELEMETRY]?.trace?.getDelegate?.();
  if (provider?.forceFlush) await provider.forceFlush().catch(() => {});
  else await sleep(BATCH_DELAY_MS + POLL_MS);
}

/**
 * Makes the turn's trace the parent of the spans that the call starts.
 * @param {string | undefined} traceparent
 * @param {() => unknown} run
 */
function inTrace(traceparent, run) {
  const { context, propagation } = globalThis[OPENTELEMETRY] ?? {};
  if (!context || !propagation) return run();
  const getter = { keys: Object.keys, get: (carrier, key) => carrier[key] };
  return context.with(propagation.extract(context.active(), { traceparent }, getter), run);
}

/** @param {any} error */
function describe(error) {
  const frames = String(error?.stack ?? '').split('\n');
  const own = frames.filter((frame) => !frame.includes(new URL('.', import.meta.url).href) && !frame.includes('node:'));
  return { error: String(error), traceback: own.join('\n'), http: responseBehind(error) };
}

/**
 * The status and headers of the HTTP response that an SDK threw this error for, or one that it wraps.
 * @param {any} error
 */
function responseBehind(error, depth = 0) {
  if (!error || depth > 10) return undefined;
  const statuses = [error.status, error.statusCode, error.response?.status, error.$metadata?.httpStatusCode];
  const status = statuses.find(Number.isInteger);
  if (!status) return responseBehind(error.cause ?? error.lastError, depth + 1);
  const headers = error.headers ?? error.responseHeaders ?? error.response?.headers ?? {};
  const waits = ['retry-after', 'retry-after-ms'].map((name) => [name, headers.get?.(name) ?? headers[name]]);
  return { status, headers: Object.fromEntries(waits) };
}

/** @param {string} text */
function send(text) {
  channel.write(`${text}\n`);
}
