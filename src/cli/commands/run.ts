import { resolve } from 'node:path';
import { describeProblem, InputError } from '../../base/error.js';
import type { Config } from '../../config/load.js';
import { workflowPath } from '../../github/identity.js';
import { type Host, type Job, prepare, reuse, runJob } from '../../job/job.js';
import { newRunId } from '../../result/create.js';
import type { Result } from '../../result/schema.js';
import { type PreparedSuite, parseShard } from '../../run/plan.js';
import { recordInvocation } from '../../shell/invocation.js';
import type { Shell } from '../../shell/shell.js';
import { fingerprintedFiles, fingerprintOf, Journal, resumeRun, withEnvFiles } from '../../store/journal.js';
import { checkedOut, hasUncommitted, readWorkingTree } from '../../store/working-tree.js';
import { type BaselinePlace, baselineFlag, baselinePlaceOf, checkSaveBaseline, saveBaselineFlag } from '../baseline.js';
import { defineCommand, type Flags, type FlagValues } from '../command.js';
import { configFrom, overridesFrom, settingFlags } from '../flags.js';
import { checkOutput, conclude, outputFlags, outputPaths, store } from '../output.js';

/** What GitHub and GitLab call the jobs that a change to the code starts. */
const CHANGE_EVENTS = ['push', 'pull_request', 'merge_group', 'merge_request_event', 'external_pull_request_event'];
/** By then the first requests are out, and the report's code can be loaded while the agent works on them. */
const PRELOAD_AFTER_MS = 100;

const runFlags = {
  ...settingFlags,
  baseline: baselineFlag,
  'save-baseline': saveBaselineFlag,
  only: {
    value: 'ID,ID',
    repeatable: true,
    help: 'Run only these scenarios. An id may be a glob, such as `refund-*`.',
  },
  where: { value: 'KEY=VALUE', repeatable: true, help: 'Run only the scenarios with this value in their metadata.' },
  failed: {
    help: 'Repeat the last run, with its flags and baseline, for the scenarios that did not pass every trial.',
  },
  verbose: { help: 'Show every conversation, the passing ones too.' },
  'dry-run': { help: 'Call nothing, and print the calls, cost and time to expect.' },
  fresh: { help: 'Make live trials, even where `paths` or a replay could show that nothing has changed.' },
  shard: { value: 'I/N', help: 'Run one part of the scenarios, for `thrice merge`.' },
  resume: { help: 'Go on with the interrupted run of the same datasets, settings and working tree.' },
  record: { help: "Forward the agent's tool calls to the live tools, and record the responses." },
  ...outputFlags,
} as const satisfies Flags;

type RunFlags = FlagValues<typeof runFlags>;

const localLoop = () => import('../local-loop.js');

export const command = defineCommand({
  usage: '[DATASET...]',
  example: 'thrice run --save-baseline .thrice/main.json\nthrice run --baseline .thrice/main.json',
  arity: [0, Infinity],
  flags: runFlags,

  async run(givenDatasets, given, shell) {
    const [datasets, flags] = given.failed
      ? await (await localLoop()).continueLastRun(givenDatasets, given, shell)
      : [givenDatasets, given];
    const host = new RunHost(datasets, flags, shell);
    if (!flags['dry-run']) return runJob(host);

    const job = await prepare(host);
    const baselines = await job.openBaselines();
    const skipped = (await reuse(job, baselines, shell)) !== undefined;
    await (await localLoop()).dryRun(job.suites, { ...job.facts, ...baselines }, flags, skipped, shell);
    return 0;
  },
});

/** `--resume` keeps the trials and needs the same settings, so it cannot help a run that is whole or that never worked. */
function isWorthResuming({ partial, suites }: Result): boolean {
  const wasCutShort = suites.some(({ faults }) =>
    faults.some(({ kind }) => ['interrupted', 'spent', 'down'].includes(kind)),
  );
  const trials = suites.flatMap(({ scenarios }) => scenarios.flatMap((record) => record.trials));
  return wasCutShort || (partial === true && trials.some(({ outcome }) => outcome === 'passed'));
}

/** The job as the flags describe it, with a journal for `--resume`, and a report in the terminal and in files. */
class RunHost implements Host {
  readonly #checkout: ReturnType<typeof checkedOut>;
  #place?: BaselinePlace;
  #journal?: Journal;

  constructor(
    private readonly datasets: string[],
    private readonly flags: RunFlags,
    readonly shell: Shell,
  ) {
    this.#checkout = checkedOut(shell);
  }

  loadConfig(): Promise<Config> {
    return configFrom(this.datasets, this.flags, this.shell);
  }

  async describeJob(config: Config, suites: PreparedSuite[]): Promise<Job> {
    const { datasets, flags, shell } = this;
    for (const warning of suites.flatMap(({ warnings }) => warnings).slice(0, 10)) {
      shell.log(`warning: ${describeProblem(warning)}`);
    }
    const selects = flags.only || flags.where || flags.failed;
    await checkOutput(flags, { config, results: [flags.baseline] }, shell);
    await checkSaveBaseline({ ...flags, only: selects ? [] : undefined }, shell);
    if (flags.baseline && flags.shard && !suites.some(({ settings }) => settings.model_proxy?.replay)) {
      throw new InputError({ message: 'A shard is not compared.', remedy: 'Give `--baseline` to `thrice merge`.' });
    }
    const only = selects ? await (await localLoop()).selectedIds(flags, suites, shell) : undefined;
    const checkout = await this.#checkout;
    this.#place = await baselinePlaceOf(flags, config, suites, checkout, shell);
    const { baseline, openBaselines } = this.#place;
    const shard = flags.shard === undefined ? undefined : parseShard(flags.shard);
    const invocation = recordInvocation({ overrides: overridesFrom(datasets, flags), baseline }, shell);
    const baselineFiles = [flags.baseline, flags['save-baseline']].flatMap((path) =>
      path ? resolve(shell.cwd, path) : [],
    );
    const outputs = [...outputPaths(flags, shell), ...baselineFiles];

    const {
      GITHUB_EVENT_NAME,
      GITHUB_RUN_ATTEMPT = '1',
      GITHUB_WORKFLOW_REF,
      CI_PIPELINE_SOURCE,
      CI_CONFIG_PATH,
    } = shell.env;
    const isForChange = CHANGE_EVENTS.includes(GITHUB_EVENT_NAME ?? CI_PIPELINE_SOURCE ?? 'push');
    const source = {
      config: config.file,
      workflow: workflowPath(GITHUB_WORKFLOW_REF) ?? CI_CONFIG_PATH,
      labels: config.tags,
      outputs,
    };
    // A part of the suite stands for no whole job, and `--record` rewrites what the hash covers.
    const isHashed = !only && !shard && !flags.record;
    const mayStandIn = isForChange && GITHUB_RUN_ATTEMPT === '1' && !flags.fresh;
    const replaying = {
      when: mayStandIn && !flags.record ? 'always' : 'never',
      mayLackKey: !flags['save-baseline'],
    } as const;
    return {
      facts: { ...checkout, tags: config.tags, only, shard, record: flags.record, replaying, invocation },
      openBaselines,
      sourceHash: async () =>
        isHashed ? (await import('../../store/source-hash.js')).sourceHashOf(suites, source, shell) : undefined,
      mayReuse: mayStandIn && !flags.resume && !flags.verbose,
      aroundTrials: this.#withJournal(config, suites, outputs),
    };
  }

  #withJournal(config: Config, suites: PreparedSuite[], outputs: string[]): Job['aroundTrials'] {
    const { flags, shell } = this;
    return async (options, run) => {
      const tree = await readWorkingTree([...outputs, ...fingerprintedFiles(config, flags.record)], shell);
      const state = {
        fingerprint: await fingerprintOf(suites, options, shell),
        tree: await withEnvFiles(tree, config, shell),
      };
      const resumed = flags.resume ? await resumeRun(state, shell) : {};
      const id = resumed.id ?? newRunId();
      const journal = new Journal(id, state, shell);
      this.#journal = journal;
      const uncommitted = (options.commit && hasUncommitted(tree, fingerprintedFiles(config), shell)) || undefined;
      setTimeout(() => void import('../../report/terminal.js'), PRELOAD_AFTER_MS).unref();
      return run({ ...options, ...resumed, id, uncommitted, onTrial: journal.add }).finally(journal.flush);
    };
  }

  publish: Host['publish'] = async (outcome) => {
    const { flags, shell } = this;
    const { verdict } = outcome;
    const { result } = verdict;
    await this.#place?.conclude(outcome);
    if (result.reused) shell.log('To measure all the same, add --fresh.');
    if (flags.verbose) (await localLoop()).showConversations(result, flags.json ? shell.log : shell.print);
    const stored = await store(verdict, shell);
    const stopped = result.partial || result.suites.some(({ faults }) => faults.length > 0);
    if (stored && !stopped) this.#journal?.discard();
    else if (this.#journal?.resumable && isWorthResuming(result))
      shell.log('To go on with this run, add --resume to the same command.');
    return conclude(verdict, flags, shell, stored);
  };
}
