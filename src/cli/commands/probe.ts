import type { Reply } from '../../agent/agent.js';
import type { RawExchange } from '../../agent/probe.js';
import { isObject, parseJson } from '../../base/json.js';
import { clip, count, dollars, duration, printable } from '../../base/text.js';
import { hasAgent } from '../../config/agent.js';
import { GREETING, type ProbeReport, withAgent } from '../../run/probe.js';
import type { Shell } from '../../shell/shell.js';
import { defineCommand } from '../command.js';
import { configFrom, settingFlags } from '../flags.js';
import { suiteNamed } from './data/dataset.js';

const { config, endpoint, module, command: agentCommand, start, protocol, model, header, timeout } = settingFlags;
/** Of a longer body, the start and the end are shown. */
const SHOWN_LINES = 20;
const MAX_INDENT = 12;

export const command = defineCommand({
  usage: '[MESSAGE]',
  example: "thrice probe 'Where is order 48213?' --endpoint http://127.0.0.1:8080/invoke",
  arity: [0, 1],
  flags: {
    ...{ config, endpoint, module, command: agentCommand, start, protocol, model, header, timeout },
    suite: { value: 'NAME', help: "Use this suite's settings." },
    json: { help: 'Print the whole exchange and the reading as JSON.' },
  },

  async run([message = GREETING], flags, shell) {
    const config = await configFrom([], flags, shell);
    const { settings: top, suites } = config;
    const named = suiteNamed(config, flags.suite);
    const settings = named ?? (hasAgent(top) ? top : (suites[0] ?? top));
    if (settings.empty_secrets.length > 0) shell.log(`Empty: ${settings.empty_secrets.join(', ')}.`);
    const structured = parseJson(message);
    const input = isObject(structured) ? structured : message;
    const { error, ...found } = await withAgent(settings, named ?? suites[0], shell, (send) => send(input));

    const remedy = error?.details.remedy;
    if (flags.json) {
      shell.printJson({ ...found, error: error && { kind: error.kind, message: error.message, remedy } });
    } else {
      const lines = found.exchanges.flatMap((exchange) => rawLines(exchange, shell));
      if (found.reply) lines.push(`Read as \`${settings.protocol}\`:`, ...readingLines(found.reply, found));
      lines.push(...proxyLines(found));
      if (error) lines.push(`${found.reply ? '' : 'No answer. '}${error.message}`, ...(remedy ? [remedy] : []));
      shell.print(lines.map((line) => printable(clip(shell.secrets.redact(line), 2_000))).join('\n'));
    }
    return error ? 2 : 0;
  },
});

function rawLines({ request, response }: RawExchange, { secrets }: Shell): string[] {
  const part = (mark: string, first: string, headers: object, body = '') => {
    const lines = secrets.redact(body).split(/\r?\n/).filter(Boolean);
    const left = lines.length - 2 * SHOWN_LINES;
    if (left > 1) lines.splice(SHOWN_LINES, left, moreLines(left));
    const head = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    return [...[first, ...head, ...(body ? ['', ...lines] : [])].map((line) => `${mark} ${line}`.trimEnd()), ''];
  };
  const sent = part('>', `${request.method} ${request.url}`, request.headers, request.body);
  return response ? [...sent, ...part('<', `HTTP ${response.status}`, response.headers, response.body)] : sent;
}

function readingLines(reply: Reply, { latency_ms: latencyMs, spans }: ProbeReport): string[] {
  const { tool_calls: calls, usage, cost_usd: cost, ttft_ms: ttft } = reply;
  const hidden =
    'not reported, so tool checks are unmeasured. Set `model_proxy` or `traces`, or list them in the reply.';
  const shown = calls?.map(({ name, args, result }) => {
    return `${name}(${JSON.stringify(args) ?? ''})${result === undefined ? '' : ` → ${JSON.stringify(result)}`}`;
  });
  const outline = spans?.map(({ depth, name, kind, duration_ms }) => {
    return `${'  '.repeat(Math.min(depth, MAX_INDENT))}${name} (${kind}, ${duration(duration_ms)})`;
  });
  return table([
    ['Output', ...(reply.output || '(empty)').split('\n')],
    ['Ended by', reply.ended],
    ['Tool calls', ...(shown?.length ? shown : [shown ? 'none' : hidden])],
    ['Sub-agents', reply.agents?.join(', ')],
    ['Context', reply.retrieved_context && count(reply.retrieved_context.length, 'passage')],
    ['Model', reply.model],
    ['Version', reply.version],
    ['Tokens', usage ? `${usage.input_tokens} in, ${usage.output_tokens} out` : 'unknown'],
    ['Cost', cost === undefined ? 'unknown' : dollars(cost)],
    ['Latency', duration(latencyMs) + (ttft === undefined ? '' : `, first token after ${duration(ttft)}`)],
    ['State', JSON.stringify(reply.state)],
    ['Trace', reply.trace_id],
    ['Spans', ...(outline ?? [])],
  ]);
}

function proxyLines({ model_calls: calls, definition }: ProbeReport): string[] {
  if (!calls) return [];
  const advice = 'Check that the agent takes its address from a variable in `model_proxy.upstreams`.';
  if (calls.length === 0) return [`The model proxy saw no call. ${advice}`];
  const outcomes = calls.map(({ url, status, duration_ms = 0, model, error = 'no answer' }) => {
    return `${url} → ${status ? `${status} in ${duration(duration_ms)}${model ? `, from ${model}` : ''}` : error}`;
  });
  const prompts = (definition?.prompts ?? []).flatMap(({ lines, tools, models, parameters }): Row[] => {
    const settings = Object.entries(parameters).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    const more = lines.length > SHOWN_LINES ? moreLines(lines.length - SHOWN_LINES) : undefined;
    return [
      ['Asked for', [...models, ...settings].join(', ') || undefined],
      ['Prompt', ...lines.slice(0, SHOWN_LINES).map(({ text }) => text), more],
      ['Tools', tools.join(', ') || undefined],
    ];
  });
  return ['The model proxy saw:', ...table([['Calls', ...outcomes], ...prompts])];
}

const moreLines = (lines: number) => `… ${count(lines, 'line')} more, which --json shows`;

type Row = [label: string, ...lines: (string | undefined)[]];

function table(rows: Row[]): string[] {
  return rows.flatMap(([label, ...lines]) =>
    lines.flatMap((line, index) => (line === undefined ? [] : `  ${(index ? '' : label).padEnd(12)}${line}`)),
  );
}
