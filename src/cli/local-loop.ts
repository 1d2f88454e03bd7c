// The flags of `thrice run` for working on an agent: choosing scenarios, reading conversations, and pricing a run.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import picomatch from 'picomatch';
import { groupBy } from '../base/collections.js';
import { refuse } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import { asText } from '../base/json.js';
import { clip, count, dollars, duration, printable } from '../base/text.js';
import { valuesOf } from '../gate/metrics/metrics.js';
import { type Arguments, argumentsOf, baselineArguments, invocationOf, valueParts } from '../report/command.js';
import { lookupIn } from '../result/baseline.js';
import type { Result, Trial } from '../result/schema.js';
import { isPlanned } from '../result/trials.js';
import { estimateJob } from '../run/estimate.js';
import type { PreparedSuite } from '../run/plan.js';
import type { RunOptions } from '../run/run.js';
import type { Shell } from '../shell/shell.js';
import { listRuns, openResult, runIds } from '../store/runs.js';
import { baselineFlag } from './baseline.js';
import type { Flag, FlagValues } from './command.js';
import { configFrom, settingFlags } from './flags.js';

const MAX_LINE_LENGTH = 2_000;

interface Selection {
  only?: string[];
  where?: string[];
  failed?: boolean;
}

type RunFlags = FlagValues<typeof settingFlags> & { baseline?: string; shard?: string };

/** A flag that is given again also replaces those that cannot go with it. */
const REPLACED_BY: Record<string, (keyof RunFlags)[]> = {
  endpoint: ['module', 'command'],
  module: ['endpoint', 'command'],
  command: ['endpoint', 'module'],
  baseline: ['baseline-endpoint', 'shard'],
  'baseline-endpoint': ['baseline'],
  // These were meant for the last run's agent, and a header may hold its key.
  ...Object.fromEntries(['start', 'protocol', 'header'].map((name) => [name, ['endpoint', 'module', 'command']])),
};
const PATH_FLAGS = new Set(['dataset', 'config', 'module', 'baseline']);

/** For `--failed`: the last run's datasets, flags and baseline stand in for those that are not given again. */
export async function continueLastRun<F extends RunFlags>(
  datasets: string[],
  flags: F,
  shell: Shell,
): Promise<[string[], F]> {
  const { suites } = await configFrom(datasets, flags, shell, { lenient: true });
  const paths = suites.map(({ dataset }) => repositoryPath(dataset, shell.root));
  // The last run may have had a `--name`, or a dataset that the config lacks.
  const newest = (await listRuns({}, shell))[0];
  const latest = newest && (await openResult(newest.id, shell));
  const fits = datasets.length === 0 || latest?.suites.some(({ dataset }) => paths.includes(dataset.path));
  const isHere = latest && !latest.from_log && (suites.length === 0 || folderOf(latest, shell) === shell.cwd);
  const last = fits && isHere && !flags.name && !flags.config ? latest : await lastRunOf(suites, shell);
  if (!last) return [datasets, flags];

  const recorded = argumentsOf(invocationOf(last));
  const [used] = last.suites.flatMap((suite) => baselineArguments(suite, recorded).baseline ?? []);
  // The baseline that a baseline run replaced is only stored where that run was red.
  const isGone = last.purpose === 'baseline' && !(await runIds(shell)).includes(used ?? '');
  const args: Arguments = { ...recorded, ...(used && !isGone && { baseline: [used] }) };
  const folder = folderOf(last, shell);
  const inherited = (name: string): string[] =>
    (args[name] ?? []).map((value) => {
      const text = withVariables(value, name, shell);
      const isPath = PATH_FLAGS.has(name) && (name !== 'baseline' || existsSync(resolve(folder, text)));
      return isPath && folder !== shell.cwd ? resolve(folder, text) : text;
    });
  const continued: Record<string, unknown> = { ...flags };
  for (const [name, flag] of Object.entries<Flag>({ ...settingFlags, baseline: baselineFlag })) {
    if (!args[name]?.length || continued[name] !== undefined || REPLACED_BY[name]?.some((other) => flags[other]))
      continue;
    continued[name] = flag.repeatable ? inherited(name) : inherited(name)[0];
  }
  return [datasets.length > 0 ? datasets : inherited('dataset'), continued as F];
}

const folderOf = ({ invocation }: Result, { root }: Shell): string => resolve(root, invocation?.directory ?? '');

/** A recorded value names the variables that held its secrets. */
function withVariables(value: string, flag: string, { env }: Shell): string {
  const read = (name: string) => {
    if (env[name]) return env[name];
    const message = `The last run's \`--${flag}\` needs the variable \`${name}\`, which is not set.`;
    return refuse(message, `Export it, or give \`--${flag}\` again.`);
  };
  return valueParts(value)
    .map((part, at) => (at % 2 === 1 ? read(part) : part))
    .join('');
}

/** The ids of the scenarios that fit all of the flags. An id that no scenario has is kept, for the run to refuse. */
export async function selectedIds(
  { only, where = [], failed }: Selection,
  suites: PreparedSuite[],
  shell: Shell,
): Promise<string[]> {
  let scenarios = suites.flatMap((suite) => suite.scenarios.map(({ scenario }) => scenario));
  const ids = new Set(scenarios.map(({ id }) => id));
  const named = only?.flatMap((list) => (ids.has(list) ? list : splitList(list))).flatMap((word) => expand(word, ids));
  if (named && (named.length === 0 || named.some((id) => !ids.has(id)))) return named;
  const keep = (wanted: Iterable<string>) => {
    const set = new Set(wanted);
    scenarios = scenarios.filter(({ id }) => set.has(id));
  };
  if (named) keep(named);
  for (const condition of where) {
    const [, key, value] = /^(?:metadata\.)?([^=]+)=(.*)$/s.exec(condition) ?? [];
    if (!key) refuse(`\`--where ${condition}\` has no value.`, 'Write `--where KEY=VALUE`.');
    const values = new Set(scenarios.flatMap((scenario) => [...valuesOf(scenario, key)]));
    scenarios = scenarios.filter((scenario) => [...valuesOf(scenario, key)].includes(value ?? ''));
    if (scenarios.length > 0) continue;
    const remedy = `The values of \`${key}\` in their metadata are: ${clip([...values].join(', '), 300)}.`;
    refuse(`No scenario fits \`--where ${condition}\`.`, remedy);
  }
  if (failed) keep(await lastFailures(suites, shell));
  if (scenarios.length === 0) refuse('None of these scenarios failed in the last run.', 'Run without `--failed`.');
  return [...new Set(scenarios.map(({ id }) => id))];
}

/** Commas inside braces belong to a glob. */
const splitList = (list: string): string[] => list.split(/,(?![^{]*\})/).flatMap((word) => word.trim() || []);

function expand(word: string, ids: Set<string>): string[] {
  if (ids.has(word) || !picomatch.scan(word).isGlob) return [word];
  const fits = picomatch(word, { bash: true, dot: true });
  const matches = [...ids].filter((id) => fits(id));
  return matches.length > 0 ? matches : [word];
}

async function lastRunOf(suites: { name: string }[], shell: Shell, whole = false): Promise<Result | undefined> {
  const names = new Set(suites.map(({ name }) => name));
  const runs = await listRuns({}, shell);
  const last = runs.find(
    (run) => !(whole && run.partial) && run.suites.some(({ name, scenarios }) => names.has(name) && scenarios > 0),
  );
  return last && openResult(last.id, shell);
}

async function lastFailures(suites: PreparedSuite[], shell: Shell): Promise<string[]> {
  const last = await lastRunOf(suites, shell);
  if (!last) refuse('These datasets have no stored run.', 'Run once without `--failed`.');
  const records = last.suites.flatMap(({ scenarios }) => scenarios);
  // A chosen scenario has no trials where the agent did not start, and is still to be fixed.
  return records
    .filter(({ trials }) => trials.some(({ outcome }) => outcome !== 'passed') || (last.only && trials.length === 0))
    .map(({ scenario }) => scenario.id);
}

/** Prints each scenario's conversations, and each different one only once. */
export function showConversations({ suites }: Result, show: (line: string) => void): void {
  for (const { scenario, trials } of suites.flatMap(({ scenarios }) => scenarios)) {
    for (const [text, alike] of groupBy(trials.filter(isPlanned), conversationText)) {
      const runs = alike.map(({ run }) => run);
      const heading = printable(`${scenario.id}, ${runs.length > 1 ? 'trials' : 'trial'} ${runs.join(', ')}`);
      for (const line of [heading, ...text.split('\n'), '']) show(line);
    }
  }
}

function conversationText({ transcript, outcome, error, scores }: Trial): string {
  const turns = transcript.flatMap(({ input, output, tool_calls = [] }) => [
    `  User    ${asText(input)}`,
    ...tool_calls.map(({ name, args }) => `  Tool    ${name}(${args === undefined ? '' : asText(args)})`),
    `  Agent   ${output}`,
  ]);
  const why = error ?? scores.find((score) => score.outcome === outcome)?.reason;
  const result = `  Result  ${outcome.replace('-', ' ')}${why && outcome !== 'passed' ? `: ${why}` : ''}`;
  return [...turns, result].map((line) => printable(clip(line, MAX_LINE_LENGTH))).join('\n');
}

/** Prints what the run would take. Without a baseline, it goes by the last stored run. */
export async function dryRun(
  suites: PreparedSuite[],
  options: RunOptions,
  flags: { json?: boolean },
  skipped: boolean,
  shell: Shell,
): Promise<void> {
  if (skipped) {
    const nothing = { scenarios: 0, trials: 0, calls: 0, cost_usd: 0, duration_ms: 0 };
    if (!flags.json)
      return shell.print('This run would be skipped, because nothing in `paths` has changed since the baseline.');
    return shell.printJson({ dry_run: true, skipped, suites: suites.map(({ name }) => ({ name, ...nothing })) });
  }
  const earlier = options.findBaseline ? undefined : await lastRunOf(suites, shell, true);
  const standIn = earlier && (async (suite: PreparedSuite) => lookupIn(earlier, suite));
  const estimates = await estimateJob(suites, { ...options, standIn }, shell);
  if (flags.json) return shell.printJson({ dry_run: true, skipped, suites: estimates });
  for (const { name, scenarios, trials, calls, cost_usd, duration_ms } of estimates) {
    const cost = cost_usd === null ? 'an unknown cost' : `about ${dollars(cost_usd)}`;
    const time = duration_ms === null ? 'an unknown time' : `about ${duration(duration_ms)}`;
    const planned = `${count(trials, 'trial')} of ${count(scenarios, 'scenario')}`;
    shell.print(printable(`${name}: ${planned} would make ${count(calls, 'call')}, at ${cost} and in ${time}.`));
  }
  const stored = earlier ? 'the last stored run' : 'an earlier run, and there is none';
  const basis = options.findBaseline ? 'the baseline' : stored;
  const leftOut = estimates.some(({ duration_ms }) => duration_ms !== null)
    ? " The time is that of the agent's replies, without its start-up, the hooks or the judge."
    : '';
  shell.print(
    `Cost and time come from ${basis}.${leftOut} The gate adds trials where it is in doubt. Nothing was called.`,
  );
}
