import { join, resolve } from 'node:path';
import { problemsOf, refuse } from '../../base/error.js';
import { writeAtomically } from '../../base/files.js';
import { count, dollars, grouped, printable } from '../../base/text.js';
import { recordedRuns } from '../../config/settings.js';
import { type Coverage, toolCoverage } from '../../coverage/coverage.js';
import { checkDrafting, DRAFT_TRIALS, draftGuards } from '../../coverage/draft.js';
import { type Mutation, mutatePrompts, testableLines } from '../../coverage/mutate.js';
import { coverageBlocks, coveragePage } from '../../coverage/report.js';
import { guardSearchCap } from '../../definition/guards.js';
import { drawTerminal } from '../../report/terminal.js';
import { type PreparedSuite, prepareSuites } from '../../run/plan.js';
import type { Shell } from '../../shell/shell.js';
import { openResult, storeFolder } from '../../store/runs.js';
import { noteOutputs } from '../../store/working-tree.js';
import { openReference } from '../baseline.js';
import { defineCommand } from '../command.js';
import { configFrom, settingFlags } from '../flags.js';
import { checkOutput, requireWritable } from '../output.js';

const { config, runs, concurrency } = settingFlags;
const PROMPT_ONLY = ['draft', 'dry-run', 'config', 'runs', 'concurrency'] as const;

export const command = defineCommand({
  usage: '[RESULT | DATASET...]',
  example: 'thrice coverage\nthrice coverage --prompt golden/support.jsonl --html coverage.html',
  arity: [0, Infinity],
  flags: {
    prompt: { help: 'Run the datasets with lines of the system prompt deleted, to find those that a scenario guards.' },
    draft: { help: "Have the judge's model draft a scenario for each unguarded line, and keep those that guard it." },
    'dry-run': { help: 'Call nothing, and print the most trials that `--prompt` would make.' },
    config,
    runs,
    concurrency,
    html: {
      value: 'FILE',
      help: 'Write the page here. With `--prompt`, it goes to `.thrice/coverage.html` by default.',
    },
    json: { help: 'Print the coverage as JSON, and nothing else, on standard output.' },
  },

  async run(args, flags, shell) {
    if (!flags.prompt) {
      const stray = PROMPT_ONLY.find((flag) => flags[flag]);
      if (stray) refuse(`\`--${stray}\` goes with \`--prompt\`.`, 'Add `--prompt`.');
      if (args.length > 1) refuse('Too many arguments.', 'Name one result.');
      await checkOutput(flags, { results: args }, shell);
      const { suites } = await openReference(args[0] ?? 'latest', shell);
      await show(toolCoverage(suites), flags.html, flags.json, shell);
      return 0;
    }

    const loaded = await configFrom(args, flags, shell);
    const suites = await prepareSuites(loaded, shell);
    const blind = suites.find(({ settings }) => !settings.model_proxy);
    if (blind) {
      const message = `\`--prompt\` deletes lines on their way to the model, and \`${blind.name}\` has no \`model_proxy\`.`;
      refuse(message, 'Set `model_proxy.upstreams` in `thrice.yml`.');
    }
    await checkOutput(flags, { config: loaded, results: [] }, shell);
    if (flags.draft) await checkDrafting(suites, shell);
    if (flags['dry-run']) {
      await dryRun(suites, flags, shell);
      return 0;
    }
    const page = flags.html ?? join(storeFolder(shell), 'coverage.html');
    await requireWritable(page, shell);
    const { coverage, isCutShort } = await measure(suites, flags.draft, shell);
    await show(coverage, page, flags.json, shell);
    return isCutShort ? 2 : 0;
  },
});

async function measure(suites: PreparedSuite[], draft: boolean | undefined, shell: Shell): Promise<Mutation> {
  let [label, bar] = ['Trials', shell.progress('Trials')];
  const update = (phase: string, done: number, total: number, detail?: string): void => {
    if (phase !== label) {
      bar.end();
      [label, bar] = [phase, shell.progress(phase)];
    }
    bar.update(done, total, detail);
  };
  const listener: Parameters<typeof mutatePrompts>[1] = {
    onProgress: ({ done, total, passed }) => update('Trials', done, total, `${passed} passed`),
    onSearch: ({ finished, total, guarded, trials }) =>
      update('Scenarios searched', finished, total, `${count(guarded, 'line')} guarded, ${count(trials, 'trial')}`),
  };
  const onDraft = (done: number, total: number) => update('Drafts tried', done, total);
  try {
    const mutation = await mutatePrompts(suites, listener, shell);
    return draft ? await draftGuards(suites[0] as PreparedSuite, mutation, onDraft, shell) : mutation;
  } finally {
    bar.end();
  }
}

async function show(found: Coverage, page: string | undefined, json: boolean | undefined, shell: Shell): Promise<void> {
  const coverage = shell.secrets.redactRecord(found);
  if (json) shell.printJson(coverage);
  else shell.print(drawTerminal(coverageBlocks(coverage), shell));
  if (page === undefined) return;
  const path = resolve(shell.cwd, page);
  await writeAtomically(path, coveragePage(coverage));
  noteOutputs([path], shell);
  shell.log(`Wrote ${path}`);
}

/** The prompt's length and a trial's cost are those of the latest stored run. Null means unknown. */
async function dryRun(suites: PreparedSuite[], flags: { draft?: boolean; json?: boolean }, shell: Shell) {
  const latest = await openResult('latest', shell).catch((error) => void problemsOf(error));
  const estimates = suites.map(({ name, settings, scenarios: records }) => {
    const earlier = latest?.suites.find((suite) => suite.name === name);
    const scenarios = records.filter(({ scenario }) => scenario.status === 'approved').length;
    const lines = testableLines(earlier?.definition).size || null;
    const planned = scenarios * recordedRuns(settings).runs;
    const most = lines && planned + guardSearchCap(lines, scenarios) + (flags.draft ? 2 * DRAFT_TRIALS * lines : 0);
    const costs = earlier?.scenarios.flatMap(({ trials }) => trials.flatMap(({ cost_usd }) => cost_usd ?? [])) ?? [];
    const cost = most && costs.length > 0 ? (most * costs.reduce((sum, usd) => sum + usd, 0)) / costs.length : null;
    return { name, scenarios, lines, planned_trials: planned, most_trials: most, most_cost_usd: cost };
  });
  if (flags.json) return shell.printJson({ dry_run: true, suites: estimates });
  for (const { name, scenarios, lines, planned_trials, most_trials, most_cost_usd } of estimates) {
    const cost = most_cost_usd ? `, which would cost about ${dollars(most_cost_usd)} for the agent` : '';
    const size =
      lines && most_trials
        ? ` and ${count(lines, 'line')} take at most ${count(most_trials, 'trial')}${cost}.`
        : ` take ${count(planned_trials, 'trial')} with the whole prompt, and then at most ${grouped(guardSearchCap(30, scenarios))} more if it has 30 lines. After a \`thrice run\`, its real length is known.`;
    shell.print(printable(`${name}: ${count(scenarios, 'scenario')}${size}`));
  }
}
