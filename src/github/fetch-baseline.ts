// Finds a suite's baseline among the repository's artifacts, by the rules of "Which baseline is used" in docs/github.md.
import { memoized } from '../base/collections.js';
import type { Context } from '../base/context.js';
import { InputError } from '../base/error.js';
import { shortCommit } from '../base/text.js';
import { acceptancesIn } from '../result/acceptances.js';
import { lookupIn } from '../result/baseline.js';
import { NewerFormat } from '../result/file.js';
import type { BaselineLookup, Origin, Result } from '../result/schema.js';
import { type FindBaseline, keptBaseline } from '../run/baseline.js';
import type { PreparedSuite } from '../run/plan.js';
import { bestFitting, continuesHistory, hasLostItsOwn, recentBaselines, takenOver } from './baseline-choice.js';
import { type Base, BaselineSearch, openBaseline, type StoredBaseline } from './baseline-search.js';
import { Change } from './change.js';
import { type GitHub, RequestFailed } from './client.js';
import { firstBaseline } from './first-baseline.js';
import {
  asRecorded,
  baselineName,
  type Identity,
  identityOf,
  isIdentical,
  sameJob,
  sameLeg,
  sameStep,
} from './identity.js';

export interface BaselineQuery extends Base {
  /** The path of the job's workflow. */
  workflow?: string;
  /** The tags that tell the job from others. */
  tags?: Result['tags'];
  /** Set for a pull request or merge group, which may be the one that brings a suite in. */
  proposal?: {
    head: string;
    run: number;
    /** The slot of the job's results, where it also records baselines when its workflow runs on the base branch. */
    slot?: string;
    config?: string;
    action: string;
  };
  /** Set for a baseline run, which looks for the baseline whose history it continues. */
  recording?: { run: number; attempt: number };
  /** Where the baseline workflow is started. */
  link?: string;
}

/** A baseline that cannot be used is `unusable`, which fails the job. Only a suite that cannot have one yet gets `none`. */
export function artifactBaselines(
  github: GitHub,
  query: BaselineQuery,
  ctx: Context,
  search = new BaselineSearch(github, query),
): FindBaseline {
  const { branches, proposal, recording, tags = {}, link } = query;
  const branch = `\`${branches[0]}\``;
  const recordAgain = `Run the baseline workflow on ${branch}, then run this again. If ${branch} has moved on, update this branch instead: a re-run keeps its old base.`;
  const unusable = (why: string, remedy = recordAgain) => ({ state: 'unusable', why, remedy, link }) as const;
  /** What has changed between that commit and the one under test. */
  const changeSince = memoized(
    (commit: string) => new Change(github, commit, proposal?.head ?? query.commit, ctx.root),
  );

  const find: FindBaseline = async (suite) => {
    const name = `\`${suite.name}\``;
    const own = identityOf(tags, asRecorded(suite, ctx), query.workflow);
    const isEarlier = (one: StoredBaseline) => !recording || !isOfFellowJob(one, own, recording);

    // Rules 1 and 2: the baselines of this name, or else those that the suite has taken over.
    const { runs, expired } = await search.named(baselineName(suite.name));
    const named = await recentBaselines(github, runs, own, isEarlier);
    const others = named.length > 0 ? [] : (await search.readable(baselineName(suite.dataset.path))).filter(isEarlier);
    const renamed = await takenOver(others, suite, own, (proposal || recording) && changeSince);

    // Rule 3: the one that fits best.
    const [chosen, rival] = bestFitting([...named, ...renamed], own);
    if (rival) {
      const several = `Several earlier baselines of ${name} fit this job, and nothing shows which is its own.`;
      if (recording) return unusable(several);
      if (proposal && named.length === 0 && suite.name !== suite.dataset.path) {
        return { state: 'none', why: 'This change gives the suite a new name. Merging it records its first baseline.' };
      }
      const why = `Several jobs on ${branch} have a baseline of ${name}, and nothing shows which is this one's.`;
      return unusable(why, 'Give each of those jobs its own `name`, and this job the name of the one to compare with.');
    }

    // Rule 4: another job's baseline does not stand in for this job's own.
    const none = { state: 'none', why: `${branch} has no earlier baseline of this job and suite.` } as const;
    if (chosen) {
      const since = changeSince(chosen.run.head_sha);
      if (recording && !(await continuesHistory(chosen, own, since))) return none;
      const isLost = proposal?.slot && (await hasLostItsOwn(github, chosen, own, proposal.slot, since));
      if (!isLost) return lookupOf(chosen, suite, own);
      const remedy = `This job has to run on ${branch} too. ${recordAgain}`;
      return unusable(`${branch} has no baseline of this job for ${name}. The nearest is another job's.`, remedy);
    }

    // Rule 5: there is none.
    if (recording && !expired) return none;
    if (proposal) {
      const job = { ...proposal, label: own.job, workflow: query.workflow ?? (await search.workflowOf(proposal.run)) };
      const first = await firstBaseline(suite, job, changeSince(query.commit), { others, expired });
      if (first) return first;
    }
    if (expired) return unusable(`The baseline of ${name} on ${branch} has expired.`);
    const why = `${branch} has no baseline for ${name} at or before the base commit: it has expired, was deleted, or is still being recorded.`;
    const ifMoved = others.length > 0 ? ' If the dataset has moved, set `name` to its former path.' : '';
    return unusable(why, recordAgain + ifMoved);
  };

  const lookupOf = async (baseline: StoredBaseline, suite: PreparedSuite, own: Identity): Promise<BaselineLookup> => {
    const { result, suite: recorded, run, distance, identity } = baseline;
    const { carried } = recorded;
    const notes = [
      run.head_branch !== branches[0] &&
        `${branch} has no nearer baseline, so this falls back to \`${run.head_branch}\`.`,
      own.workflow && own.workflow !== identity.workflow && `Another workflow recorded it: \`${run.path}\`.`,
      own.job && identity.job && own.job !== identity.job && `The job \`${identity.job}\` recorded it.`,
      !sameLeg(own, identity) && identity.matrix && `The matrix leg \`${identity.matrix}\` recorded it.`,
      carried?.to &&
        `It was carried forward to \`${shortCommit(carried.to)}\`, because nothing in \`paths\` had changed.`,
      recorded.name !== suite.name && `The baseline was recorded as \`${recorded.name}\`.`,
    ];
    const isBehind = proposal && distance > 0;
    const recordedInputs = new Set(recorded.scenarios.map(({ hashes }) => hashes.input));
    const lacksSome = isBehind && suite.scenarios.some(({ hashes }) => !recordedInputs.has(hashes.input));
    const onBase = new Change(github, run.head_sha, query.commit, ctx.root);
    const config = isBehind && suite.settings.gate.accept.length > 0 && proposal.config;
    const origin: Partial<Origin> = {
      kind: 'artifact',
      commit: result.commit && (carried || recorded.incomplete_run) ? result.commit : run.head_sha,
      carried_to: carried && run.head_sha,
      branch: run.head_branch ?? undefined,
      distance,
      dataset_changed_since: (lacksSome && (await onBase.touches(suite.dataset.path))) || undefined,
      accepted_on_base: config ? acceptancesIn(await changeSince(query.commit).textBefore(config)) : undefined,
      url: carried?.measured_in ?? run.html_url,
      note: notes.filter(Boolean).join(' ') || undefined,
    };
    const lookup = lookupIn(result, recorded, origin);
    return lookup.state === 'found' ? { ...lookup, workflow: identity.workflow } : unusable(lookup.why);
  };

  return (suite) =>
    find(suite).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      const { message, remedy, file } = error.problem;
      // A problem that names a file is about the result inside the artifact.
      if (file)
        return unusable(`The baseline cannot be read. ${message}`, error instanceof NewerFormat ? remedy : recordAgain);
      return { ...unusable(message, remedy), temporary: error instanceof RequestFailed };
    });
}

/** A commit has one set of jobs, so what another of them has just saved for it is not this job's past. */
function isOfFellowJob(
  one: StoredBaseline,
  own: Identity,
  { run, attempt }: { run: number; attempt: number },
): boolean {
  if (one.run.id === run && one.attempt === attempt) return true;
  return one.distance === 0 && !isIdentical({ ...own, model: one.identity.model, endpoint: undefined }, one.identity);
}

/** The nearest baseline of each suite that a branch still runs, as one result. */
export async function baselinesOfBranch(github: GitHub, base: Base): Promise<Result> {
  const found = await new BaselineSearch(github, base).all();
  const all = await Promise.all(found.sort((a, b) => a.distance - b.distance).map((one) => openBaseline(github, one)));
  const isDropped = ({ identity, distance }: StoredBaseline) =>
    all.some(
      (nearer) =>
        nearer.distance < distance &&
        nearer.identity.job === identity.job &&
        [sameJob, sameLeg, sameStep].every((same) => same(nearer.identity, identity)) &&
        (nearer.identity.suite === identity.suite || !nearer.result.suite_names.includes(identity.suite)),
    );
  const current = all.filter((one) => !isDropped(one));
  const suites = current.flatMap(({ result, suite, identity: { suite: name, matrix, job } }) => {
    const kept = keptBaseline(result, suite);
    const isShared = current.filter(({ identity }) => identity.suite === name).length > 1;
    return kept ? { ...kept, name: isShared ? `${name} (${matrix || job})` : name } : [];
  });
  if (current[0]) return { ...current[0].result, suite_names: suites.map(({ name }) => name), suites };
  const branch = `\`${base.branches[0]}\``;
  throw new InputError({ message: `${branch} has no baseline.`, remedy: `Run the baseline workflow on ${branch}.` });
}
