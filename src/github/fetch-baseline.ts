import type { Context } from '../base/context.js';
import { InputError, type Problem } from '../base/error.js';
import { lookupIn } from '../result/baseline.js';
import type { BaselineLookup, Result } from '../result/result.js';
import type { PreparedSuite } from '../run/prepare.js';
import { type Base, BaselineSearch, type Trusted } from './baseline-search.js';
import { Change } from './change.js';
import { type Access, connect, type GitHub } from './client.js';
import { downloadResult } from './download.js';
import { textNow, type Workflow, whyNoneIsDue } from './due.js';
import { explain } from './failure.js';
import { baselineName, workflowPath } from './names.js';
import { formerSelf, formerSuites } from './renamed.js';

export type FindBaseline = (suite: PreparedSuite) => Promise<BaselineLookup>;

export interface Wanted extends Base {
  /** The value of the result's job tag. */
  job?: string;
  /** Set for a pull request or merge group, which may be the one that brings a suite in. */
  proposal?: { head: string; run: number; config?: string; workflow: Partial<Workflow> & Pick<Workflow, 'action'> };
  /** Where the baseline workflow is started. */
  link?: string;
}

/** The baselines at a branch's tip, for the command line. */
export async function branchBaselines(
  { branch, ...access }: Access & { branch: string },
  ctx: Context,
): Promise<FindBaseline> {
  return artifactBaselines(await connect(access, ctx), { branches: [branch], commit: branch }, ctx);
}

/** Whatever keeps a baseline from being used makes it `unusable`. Only a suite that cannot have one yet gets `none`. */
export function artifactBaselines(github: GitHub, wanted: Wanted, ctx: Context): FindBaseline {
  const { branches, proposal, job, link } = wanted;
  const [branch] = branches;
  const search = new BaselineSearch(github, wanted);
  const change = proposal && new Change(github, wanted.commit, proposal.head);
  const open = async (trusted: Trusted) => ({ ...trusted, result: await downloadResult(github, trusted.artifact) });
  const recordAgain = `Run the baseline workflow on \`${branch}\`, then run this again. If \`${branch}\` has moved on, update this branch instead: a re-run keeps its old base.`;
  let everyBaseline: Promise<(Trusted & { result: Result })[]> | undefined;

  const use = ({ result, run, distance }: Trusted & { result: Result }, suite: PreparedSuite): BaselineLookup => {
    const [own] = result.suites;
    const notes = [
      run.head_branch !== branch &&
        `\`${branch}\` has no nearer baseline, so this falls back to \`${run.head_branch}\`.`,
      wanted.workflow && workflowPath(run.path) !== wanted.workflow && `Another workflow recorded it: \`${run.path}\`.`,
      own && own.name !== suite.name && `The baseline was recorded as \`${own.name}\`.`,
    ];
    const origin = {
      kind: 'artifact',
      commit: run.head_sha,
      branch: run.head_branch ?? undefined,
      distance,
      url: run.html_url,
      note: notes.filter(Boolean).join(' ') || undefined,
    } as const;
    const lookup = lookupIn(result, { name: own?.name ?? suite.name, scenarios: suite.scenarios }, origin);
    return lookup.state === 'found' ? lookup : { state: 'unusable', why: lookup.why, remedy: recordAgain, link };
  };

  const find: FindBaseline = async (suite) => {
    const { nearest, expired } = await search.named(baselineName(suite.name));
    if (nearest) return use(await open(nearest), suite);

    everyBaseline ??= search.all().then((all) => Promise.all(all.map(open)));
    const others = await everyBaseline;
    const former = await formerSelf(suite, others, { job, change });
    if (former) return use(former, suite);

    if (change && proposal) {
      const path = proposal.workflow.path ?? (await workflowOf(github, proposal.run));
      const known = expired || others.some(({ result }) => result.suite_names.includes(suite.name));
      const evidence = { change, workflow: { ...proposal.workflow, path }, config: proposal.config };
      const why = await whyNoneIsDue(suite, { ...evidence, newcomer: others.length > 0 && !known }, ctx.root);
      if (why) return { state: 'none', why, former_suites: formerSuites(others, job, await textNow(path, ctx.root)) };
    }
    const message = expired
      ? `The baseline of \`${suite.name}\` on \`${branch}\` has expired.`
      : `\`${branch}\` has no baseline for \`${suite.name}\` at or before the base commit: it has expired, was deleted, or is still being recorded.`;
    throw new InputError({ message });
  };

  return (suite) =>
    find(suite).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      const { message, remedy, file } = error.problems[0] as Problem;
      // A problem with a file is one inside the artifact.
      if (!file) return { state: 'unusable', why: message, remedy: remedy ?? recordAgain, link };
      const fix = remedy?.startsWith('Upgrade') ? remedy : recordAgain;
      return { state: 'unusable', why: `The baseline cannot be read. ${message}`, remedy: fix, link };
    });
}

async function workflowOf({ api, repo }: GitHub, run_id: number): Promise<string> {
  const { data } = await api.actions
    .getWorkflowRun({ ...repo, run_id })
    .catch(explain('read this run', 'actions: read'));
  return workflowPath(data.path) ?? data.path;
}
