// The search for baseline artifacts that can be trusted, starting at the base commit and going back in history.
import { InputError } from '../base/error.js';
import type { Result, SuiteResult } from '../result/schema.js';
import { type Artifact, downloadResult } from './artifacts.js';
import { explain, type GitHub, RequestFailed, unlessAbsent } from './client.js';
import { BASELINE_EVENTS, BASELINE_PREFIX, type Identity, identityOf, TAGS, workflowPath } from './identity.js';

const PAGE = 100;
const MAX_PAGES = 20;
const MAX_NAMES = 100;
const MAX_INSPECTED = 50;

const listing = explain('look for the baseline', 'actions: read');
const reading = explain("read the base branch's history", 'contents: read');

/** What a baseline is wanted for. */
export interface Base {
  /** Whose runs count, in order of preference. */
  branches: [string, ...string[]];
  /** A commit, or a branch for its tip. */
  commit: string;
}

/** An artifact that this repository's own run made, on the branch, at the base commit or before it. */
export interface TrustedArtifact {
  artifact: Artifact;
  run: Awaited<ReturnType<GitHub['api']['actions']['getWorkflowRun']>>['data'];
  distance: number;
}

export interface StoredBaseline extends TrustedArtifact {
  result: Result;
  suite: SuiteResult;
  identity: Identity;
  /** The attempt of the run that saved it. */
  attempt: number;
}

export async function openBaseline(github: GitHub, trusted: TrustedArtifact): Promise<StoredBaseline> {
  const result = await downloadResult(github, trusted.artifact);
  const [suite] = result.suites;
  if (!suite) throw new InputError({ message: 'The baseline holds no suite.' });
  const identity = identityOf(result.tags, suite, workflowPath(trusted.run.path));
  return { ...trusted, result, suite, identity, attempt: Number(result.tags[TAGS.attempt] ?? 1) };
}

/** Chooses among artifacts by what GitHub says of their runs, never by what is inside them. */
export class BaselineSearch {
  readonly #runs = new Map<number, Promise<Omit<TrustedArtifact, 'artifact'> | undefined>>();
  #opened?: Promise<{ name: string; baseline?: StoredBaseline; error?: unknown }[]>;

  constructor(
    private readonly github: GitHub,
    private readonly base: Base,
    private recentCommits?: Promise<Map<string, number>>,
  ) {}

  /** A search that sees what has been saved since this one began. */
  again(): BaselineSearch {
    return new BaselineSearch(this.github, this.base, this.recentCommits);
  }

  /** The distance of the base and its 99 nearest ancestors, from one call. */
  recent(): Promise<Map<string, number>> {
    const { api, repo } = this.github;
    this.recentCommits ??= api.repos
      .listCommits({ ...repo, sha: this.base.commit, per_page: PAGE })
      .then(({ data }) => new Map(data.map(({ sha }, distance) => [sha, distance])), reading);
    return this.recentCommits;
  }

  /** The baselines with this name, nearest first, and whether an expired one was passed over. */
  async named(name: string): Promise<{ runs: AsyncIterable<TrustedArtifact>; expired: boolean }> {
    const seen = await this.#list(name);
    return { runs: this.#nearestFirst(seen), expired: seen.some(({ expired }) => expired) };
  }

  /** The nearest baseline of each suite that was recorded lately, whatever its name. */
  async all(): Promise<TrustedArtifact[]> {
    const seen = await this.#list();
    const names = [...new Set(seen.map(({ name }) => name))].slice(0, MAX_NAMES);
    const found = await Promise.all(names.map((own) => this.#nearest(seen.filter(({ name }) => name === own))));
    return found.filter((trusted) => trusted !== undefined);
  }

  /** Those of `all` that can be read. Another suite's damaged artifact is passed over, but not one with the `vital` name. */
  async readable(vital: string): Promise<StoredBaseline[]> {
    const open = (trusted: TrustedArtifact) =>
      openBaseline(this.github, trusted).then(
        (baseline) => ({ name: trusted.artifact.name, baseline }),
        (error) => ({ name: trusted.artifact.name, error }),
      );
    this.#opened ??= this.all().then((all) => Promise.all(all.map(open)));
    return (await this.#opened).flatMap(({ name, baseline, error }) => {
      const isDamaged = error instanceof InputError && !(error instanceof RequestFailed);
      if (error && (!isDamaged || name.startsWith(vital))) throw error;
      return baseline ?? [];
    });
  }

  /** The path of a run's workflow, for a runner that does not give it. */
  async workflowOf(run_id: number): Promise<string> {
    const { api, repo } = this.github;
    const { data } = await api.actions.getWorkflowRun({ ...repo, run_id }).catch(listing);
    return workflowPath(data.path) ?? data.path;
  }

  /** The branch's own baselines, of this name or of any, as far back as a nearer one could be. */
  async #list(name?: string): Promise<Artifact[]> {
    const { api, repo } = this.github;
    const isWanted = (one: Artifact) => (name ? one.name === name : one.name.startsWith(BASELINE_PREFIX));
    const seen: Artifact[] = [];
    for (let page = 1; page <= MAX_PAGES; page++) {
      const { data } = await api.actions.listArtifactsForRepo({ ...repo, name, page, per_page: PAGE }).catch(listing);
      seen.push(...data.artifacts.filter((one) => isWanted(one) && this.#isOwn(one)));
      // The artifacts of the 100 nearest commits cost no API call each, so any number of pages can be read.
      const recent = seen.length > 0 ? await this.recent() : new Map();
      const nearest = await this.#nearest(seen.filter(({ workflow_run: run }) => recent.has(run?.head_sha)));
      const isFound = nearest && ((name && nearest.distance === 0) || reachesBackTo(data.artifacts, nearest));
      if (isFound || page * PAGE >= data.total_count) return seen;
    }
    if (name) throw gaveUp(`${MAX_PAGES * PAGE} artifacts`);
    return seen;
  }

  /** A fork's pull request from its own `main` also has the branch's name, so the repository is compared too. */
  #isOwn({ workflow_run: run }: Artifact): boolean {
    const sameRepository = run?.repository_id !== undefined && run.head_repository_id === run.repository_id;
    return sameRepository && this.base.branches.includes(run.head_branch ?? '');
  }

  async #nearest(artifacts: Artifact[]): Promise<TrustedArtifact | undefined> {
    for await (const trusted of this.#nearestFirst(artifacts)) return trusted;
    return undefined;
  }

  /**
   * Orders by commit and then by run. An artifact's age would mislead, since a re-run of an old commit makes a new
   * one.
   */
  async *#nearestFirst(artifacts: Artifact[]): AsyncGenerator<TrustedArtifact> {
    const live = artifacts.filter(({ expired }) => expired === false);
    if (live.length === 0) return;
    const recent = await this.recent();
    const rank = ({ workflow_run: run }: Artifact) =>
      2 * (recent.get(run?.head_sha ?? '') ?? recent.size) + this.base.branches.indexOf(run?.head_branch ?? '');
    live.sort((a, b) => rank(a) - rank(b) || (b.workflow_run?.id ?? 0) - (a.workflow_run?.id ?? 0) || b.id - a.id);
    let first: string | undefined;
    for (const artifact of live) {
      const { id, head_sha } = artifact.workflow_run ?? {};
      if (id === undefined || head_sha === undefined) continue;
      // Each older commit costs an API call, which is only worth making until the nearest baseline is found.
      if (first && head_sha !== first && !recent.has(head_sha)) continue;
      if (!this.#runs.has(id)) this.#runs.set(id, this.#inspect(id, head_sha));
      const trusted = await this.#runs.get(id);
      if (!trusted) continue;
      first ??= head_sha;
      yield { artifact, ...trusted };
    }
  }

  async #inspect(run_id: number, commit: string): Promise<Omit<TrustedArtifact, 'artifact'> | undefined> {
    const inspected = this.#runs.size;
    if (inspected >= MAX_INSPECTED && !(await this.recent()).has(commit)) throw gaveUp(`${inspected} runs`);
    const distance = await this.#distanceOf(commit);
    if (distance === undefined) return undefined;
    const { api, repo } = this.github;
    const found = await api.actions
      .getWorkflowRun({ ...repo, run_id })
      .catch(unlessAbsent)
      .catch(listing);
    return found && BASELINE_EVENTS.includes(found.data.event) ? { run: found.data, distance } : undefined;
  }

  /** How far a commit lies behind the base. Undefined for one that is no ancestor. */
  async #distanceOf(commit: string): Promise<number | undefined> {
    const recent = await this.recent();
    if (recent.has(commit) || recent.size < PAGE) return recent.get(commit);
    const { api, repo } = this.github;
    const compared = await api.repos
      .compareCommitsWithBasehead({ ...repo, basehead: `${commit}...${this.base.commit}`, per_page: 1 })
      .catch(unlessAbsent)
      .catch(reading);
    return compared?.data.behind_by === 0 ? compared.data.ahead_by : undefined;
  }
}

/**
 * Whether the search can stop at this page. GitHub documents no order, but if a page is newest first and ends before
 * the run began, no later page has a nearer baseline.
 */
function reachesBackTo(page: Artifact[], { run }: TrustedArtifact): boolean {
  const times = page.map(({ created_at }) => Date.parse(created_at ?? ''));
  const newestFirst = times.every((time, index) => index === 0 || time <= (times[index - 1] as number));
  return newestFirst && (times.at(-1) as number) < Date.parse(run.created_at);
}

function gaveUp(after: string): InputError {
  return new InputError({ message: `The search for the baseline was given up after ${after}.` });
}
