import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isAbsolute, relative, resolve } from 'node:path';
import { describeProblem, InputError, problemsOf, refuse } from '../../base/error.js';
import { repositoryPath, writeAtomically } from '../../base/files.js';
import { hashOf, parseJsonRounded } from '../../base/json.js';
import { count } from '../../base/text.js';
import type { Config } from '../../config/load.js';
import type { SuiteSettings } from '../../config/settings.js';
import { openDataset } from '../../curate/edit/open.js';
import { quoted } from '../../dataset/cells.js';
import { decide } from '../../gate/decide.js';
import { FORMAT } from '../../result/format.js';
import { type Decision, decisionsFileSchema, type Item, type Queue } from '../../review/data.js';
import { DecisionWriter, type Targets } from '../../review/decisions.js';
import { reviewPage } from '../../review/page.js';
import { serveReview } from '../../review/server.js';
import { Session } from '../../review/session.js';
import type { ExitCode, Shell } from '../../shell/shell.js';
import { git } from '../../store/working-tree.js';
import { openReference } from '../baseline.js';
import { defineCommand, type FlagValues } from '../command.js';
import { configFor, configFrom, overridesFrom, settingFlags } from '../flags.js';
import { nextRunCommand } from '../next-run.js';
import { formatOf } from '../output.js';
import { say, settingsOf, warnIfUnlisted } from './data/dataset.js';

const USUAL_DATASETS = 'golden/*.jsonl';
const QUEUE_NOUNS: Record<Queue, string> = { drafts: 'draft', failures: 'failing scenario', labels: 'judged trial' };
const OUTCOMES: Record<Decision['kind'], string> = {
  right: 'approved',
  wrong: 'corrected and approved',
  edit: 'edited',
  keep: 'kept as a real failure',
  drop: 'dropped',
  pass: 'labelled pass',
  fail: 'labelled fail',
  action: 'marked as an action',
  'look-up': 'marked as a look-up',
  undo: 'undone',
};

const { config, endpoint, module, command: agentCommand, protocol } = settingFlags;
const reviewFlags = {
  out: { value: 'FILE', help: 'Write the page as one HTML file, for someone who has no terminal.' },
  by: { value: 'NAME', help: "The reviewer's name or role. By default, git's `user.name`." },
  labels: { value: 'FILE', help: 'Where verdicts on judged trials go. By default, `labels.jsonl`.' },
  into: { value: 'DATASET', help: 'Where conversations from `thrice score` go. By default, the first dataset.' },
  ...{ config, endpoint, module, command: agentCommand, protocol },
} as const;
type ReviewFlags = FlagValues<typeof reviewFlags>;

export const command = defineCommand({
  usage: '[DATASET | RESULT]',
  example: 'thrice review\nthrice review latest\nthrice review golden/support.jsonl --out review.html',
  arity: [0, 1],
  flags: reviewFlags,

  async run([subject], flags, shell) {
    if (flags.out !== undefined && !/\.html?$/i.test(flags.out))
      refuse('`--out` writes a web page.', 'Give it a name that ends in `.html`.');
    const result =
      subject === undefined || (await isDataset(subject, shell)) ? undefined : await openReference(subject, shell);
    const isLog = Boolean(result?.from_log);
    const config =
      result && !isLog
        ? await configFor(result, flags, shell)
        : await configOf(result ? undefined : subject, flags, shell);
    const suites = isLog && flags.into ? [await settingsOf(flags.into, flags, shell, { create: true })] : config.suites;
    const labels = result && repositoryPath(resolve(shell.cwd, flags.labels ?? 'labels.jsonl'), shell.root);
    const targets = {
      datasets: await editable(suites, Boolean(result), shell),
      labels,
      config: configPath(config, shell),
    };
    // Whoever opens a file is someone else, and is asked for their name.
    const reviewer = flags.by ?? (flags.out ? undefined : await git(['config', 'user.name'], shell));

    const session = new Session(targets, reviewer?.trim() || undefined, shell);
    if (result) await session.addResult(decide(result), isLog);
    const { review } = await session.sync();
    if (review.problem) refuse(review.problem);
    if (review.items.length === 0) refuse('There is nothing to review.', 'Add conversations with `thrice import`.');
    say(shell, describeWork(review.items));
    await warnIfUnlisted(suites, flags, shell);

    if (flags.out) {
      const storage = hashOf(review.items.map(({ file, id, version, queue }) => [file, id, version, queue]));
      await writeAtomically(resolve(shell.cwd, flags.out), reviewPage({ storage, review }));
      const next = 'The reviewer sends back a file of decisions, which `thrice import FILE` applies.';
      say(shell, `Wrote ${flags.out}. It holds the conversations, so share it as you would the logs.`, next);
      return 0;
    }

    const overrides = overridesFrom(subject === undefined || result ? [] : [subject], flags);
    const run = subject && result && !isLog ? { result, reference: subject } : undefined;
    session.next = await nextRunCommand({ suites, overrides, run }, shell);
    const server = await serveReview(session, shell);
    say(shell, `Review at ${server.url}`, 'Each decision is saved as it is made. Press Ctrl-C when you are done.');
    if (shell.ask) openBrowser(server.url, shell);
    if (!shell.signal.aborted) await once(shell.signal, 'abort');
    await server.close();
    const { items } = (await session.sync()).review;
    const kinds = items.flatMap(({ decided }) => (decided?.uid ? decided.kind : []));
    say(shell, `${describeOutcomes(kinds)} ${describeWork(items)}`, `Next, run: ${session.next}`);
    return 0;
  },
});

/** A name that is no file is a run's id or tag, unless it looks like a dataset's. */
async function isDataset(subject: string, shell: Shell): Promise<boolean> {
  if (existsSync(resolve(shell.cwd, subject))) return (await formatOf(subject, shell)) !== FORMAT;
  return /\.(jsonl|ndjson)$|\*/.test(subject);
}

async function configOf(dataset: string | undefined, flags: ReviewFlags, shell: Shell): Promise<Config> {
  const load = (datasets: string[]) => configFrom(datasets, flags, shell, { lenient: true });
  const config = await load(dataset === undefined ? [] : [dataset]);
  if (config.suites.length > 0 || flags.into) return config;
  if (existsSync(resolve(shell.cwd, 'golden'))) return load([USUAL_DATASETS]);
  return refuse('No dataset was given.', 'Name one, or set `dataset` in `thrice.yml`.');
}

const configPath = ({ file }: Config, shell: Shell) => file ?? resolve(shell.cwd, 'thrice.yml');

/** Leaves out the datasets that Thrice cannot edit, as long as there is something else to review. */
async function editable(suites: SuiteSettings[], hasResult: boolean, shell: Shell): Promise<Targets['datasets']> {
  const datasets: Targets['datasets'] = new Map();
  for (const settings of suites) {
    try {
      if (suites.length > 1 || hasResult) await openDataset(settings, shell);
      datasets.set(repositoryPath(settings.dataset, shell.root), settings);
    } catch (error) {
      for (const problem of problemsOf(error).slice(0, 1)) shell.log(`warning: Left out ${describeProblem(problem)}`);
    }
  }
  return datasets;
}

function describeWork(items: Item[]): string {
  const parts = Object.entries(QUEUE_NOUNS).flatMap(([queue, noun]) => {
    const waiting = items.filter((item) => item.queue === queue && !item.decided).length;
    return waiting > 0 ? count(waiting, noun) : [];
  });
  return parts.length > 0 ? `To review: ${parts.join(', ')}.` : 'Nothing is waiting for review.';
}

function describeOutcomes(kinds: Decision['kind'][]): string {
  const parts = Object.entries(OUTCOMES).flatMap(([kind, outcome]) => {
    const made = kinds.filter((one) => one === kind).length;
    return made > 0 ? `${made} ${outcome}` : [];
  });
  return parts.length > 0 ? `Saved: ${parts.join(', ')}.` : 'Nothing was changed.';
}

/** The link is printed too, so it does not matter if no browser opens. */
function openBrowser(url: string, { env }: Shell): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  spawn(opener, [url], { env, stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

/** Applies the file of decisions that a page from `--out` gave, for `thrice import`. */
export async function importDecisions(
  path: string,
  flags: { config?: string; into?: string; 'dry-run'?: boolean },
  shell: Shell,
): Promise<ExitCode> {
  const parsed = decisionsFileSchema.safeParse(parseJsonRounded(await readFile(resolve(shell.cwd, path), 'utf8')));
  if (!parsed.success) {
    const remedy = 'Ask the reviewer to download it again. Their browser still has the decisions.';
    throw new InputError({ file: path, message: 'This file of decisions is damaged or cut short.', remedy });
  }
  const { decisions } = parsed.data;
  const into = flags.into && repositoryPath(resolve(shell.cwd, flags.into), shell.root);
  if (into && !decisions.some(({ file }) => file === into))
    refuse(`None of these decisions is about ${into}.`, 'Leave out `--into`: each decision names its file.');
  if (flags['dry-run']) {
    say(shell, ...decisions.map(({ file, id, kind, by }) => `${file}: ${quoted(id)} ${OUTCOMES[kind]} by ${by}`));
    say(shell, 'That was a dry run: nothing was written.');
    return 0;
  }

  const config = await configFrom([], { config: flags.config }, shell, { lenient: true });
  const targets: Targets = { datasets: new Map(), config: configPath(config, shell) };
  for (const decision of decisions) {
    const { file } = decision;
    const target = resolve(shell.root, file);
    const inside = relative(shell.root, target);
    if (inside.startsWith('..') || isAbsolute(inside)) {
      const remedy = 'Run this in the repository from which the page was written.';
      throw new InputError({ file: path, message: `${quoted(file)} is outside this repository.`, remedy });
    }
    if ('row' in decision) targets.labels ??= file;
    else if (!targets.datasets.has(file) && file !== targets.labels)
      targets.datasets.set(
        file,
        await settingsOf(target, flags, shell, { create: decisions.some((one) => 'fresh' in one) }),
      );
  }

  const { receipts, problem } = await new DecisionWriter(targets, shell).apply(decisions);
  const byUid = new Map(receipts.map((receipt) => [receipt.uid, receipt]));
  const applied: Decision[] = [];
  for (const decision of decisions) {
    const { refusal, repeated = false } = byUid.get(decision.uid) ?? { repeated: true };
    const { file, id, kind, by } = decision;
    if (refusal) shell.log(`warning: ${file}: ${quoted(id)} was not ${OUTCOMES[kind]}, as ${by} asked. ${refusal}`);
    else if (!repeated) applied.push(decision);
  }
  say(shell, describeOutcomes(applied.map(({ kind }) => kind)));
  for (const { id, kind, by } of applied)
    if (kind === 'keep') say(shell, `${by} says that ${quoted(id)} really fails.`);
  const repeats = receipts.filter(({ repeated }) => repeated).length;
  const refusals = receipts.filter(({ refusal }) => refusal).length;
  if (repeats > 0) say(shell, `Skipped ${count(repeats, 'decision that was', 'decisions that were')} applied already.`);
  if (refusals > 0)
    say(shell, `Left out ${count(refusals, 'decision')}. \`thrice review\` shows those rows as they are now.`);
  if (problem) refuse(problem);
  return 0;
}
