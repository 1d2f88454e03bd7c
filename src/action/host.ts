// The job as the Action's inputs and event describe it. Octokit, the artifact client and `@actions/core` take longer to
// load than a small job takes to finish, so the files that use them are loaded after the agent's first requests.
import { resolve } from 'node:path';
import { type Config, loadConfig } from '../config/load.js';
import { asRecorded, TAGS } from '../github/identity.js';
import type { Baselines, Host, Job } from '../job/job.js';
import type { RunFacts } from '../result/create.js';
import { type PreparedSuite, parseShard } from '../run/plan.js';
import { checkedOut, git } from '../store/working-tree.js';
import { baselineFileOf, baselinesOfJob } from './baseline.js';
import { invocationOfJob } from './invocation.js';
import { type ActionJob, checkInputs, jobTags, slotOf, trustingCheckout } from './job.js';
import { purposeOf } from './purpose.js';
import { explainWithheldSecrets } from './withheld-secrets.js';

const downloads = () => import('./downloads.js');

export function actionHost(job: ActionJob): Host {
  const { inputs, event, shell } = job;
  const { proposal } = event;
  const facts: RunFacts = {
    purpose: 'gate',
    tags: jobTags(job),
    commit: proposal?.head ?? event.commit,
    branch: event.branch,
    change_commits: proposal && [...new Set([proposal.head, event.commit])],
  };
  return {
    shell,
    factsOfBadInput: facts,
    async loadConfig() {
      checkInputs(job);
      facts.shard = inputs.shard ? parseShard(inputs.shard) : undefined;
      return loadConfig(inputs.overrides, shell);
    },
    describeJob: (config, suites) => describeJob(job, facts, config, suites),
    async publish(outcome) {
      shell.signal.throwIfAborted();
      return (await import('./report.js')).publishOutcome(job, outcome);
    },
  };
}

async function describeJob(job: ActionJob, facts: RunFacts, config: Config, suites: PreparedSuite[]): Promise<Job> {
  const { inputs, event, shell } = job;
  const tags = jobTags(job, suites, config.file);
  const slot = slotOf(job, { tags, suites: suites.map((suite) => asRecorded(suite, shell)) });
  const setup = { config: config.file, tags, slot };
  const nearest = baselinesOfJob(job, setup);
  const purpose = await purposeOf(job, suites, nearest.findBaseline);
  const shards = inputs.mode === 'report' ? await (await downloads()).shardsOf(job, suites) : undefined;
  // If the shards only tried out another model, their trials must not become the baseline here.
  const records = purpose === 'baseline' && !shards?.some((shard) => shard.purpose === 'gate');
  const changeEvents = records ? ['push'] : ['pull_request', 'merge_group'];
  const file = records && inputs.baseline && !facts.shard ? baselineFileOf(inputs.baseline, setup) : undefined;
  const committed_at = file && (await checkedOut(trustingCheckout(shell))).committed_at;
  const invocation = invocationOfJob(job, shards?.[0]?.invocation);
  const mayReuse = changeEvents.includes(event.name) && tags[TAGS.attempt] === '1';
  const replaying = {
    when: mayReuse ? 'always' : 'without-key',
    mayLackKey: Boolean(event.proposal?.untrusted),
  } as const;
  return {
    facts: { ...facts, committed_at, invocation, replaying, tags: { ...config.tags, ...tags } },
    shards,
    async openBaselines(): Promise<Baselines> {
      if (!records) return { ...nearest, purpose: 'gate' };
      if (file) {
        const { baselinesInFile } = await import('../job/baseline-file.js');
        return baselinesInFile(file, { commit: facts.commit, committed_at }, suites, shell);
      }
      const save: Baselines['save'] = async (saved) => (await import('./uploads.js')).uploadBaselines(job, saved);
      return { ...baselinesOfJob(job, { ...setup, records }), purpose: 'baseline', save };
    },
    sourceHash: () => sourceHashOfJob(job, suites, config, tags),
    mayReuse,
    findEarlierPush: async (own) => (await downloads()).earlierPush(job, own, slot),
    aroundTrials: async (options, run) => explainWithheldSecrets(await run(options), job),
  };
}

async function sourceHashOfJob(
  { inputs, event, shell, label }: ActionJob,
  suites: PreparedSuite[],
  config: Config,
  tags: Record<string, string>,
): Promise<string | undefined> {
  const ctx = trustingCheckout(shell);
  const unsure = (why: string) => void shell.log(`warning: \`paths\` skips nothing in this job, because ${why}.`);
  // Shards that decided by themselves could disagree with each other and with the job that joins them.
  if (inputs.shard || inputs.mode === 'report') return unsure('it is split into shards');
  // The files of another commit say nothing about an agent that was deployed from this one.
  const head = await git(['rev-parse', 'HEAD'], ctx);
  if (head && head !== event.commit && head !== event.proposal?.head) return unsure('another commit is checked out');
  const labels = [config.tags, label, tags[TAGS.matrix], tags[TAGS.step]];
  const outputs = inputs.baseline ? [resolve(shell.cwd, inputs.baseline)] : [];
  const source = { config: config.file, workflow: event.workflow, labels, outputs, previews: true };
  return (await import('../store/source-hash.js')).sourceHashOf(suites, source, ctx);
}
