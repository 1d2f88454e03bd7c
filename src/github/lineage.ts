import type { GitHub } from './client.js';
import { explain, unlessAbsent } from './failure.js';

const reading = explain("read the base branch's history", 'contents: read');

/** How far commits lie behind one base commit. */
export class Lineage {
  #recent?: Promise<Map<string, number>>;

  constructor(
    private readonly github: GitHub,
    /** A commit, or a branch for its tip. */
    private readonly base: string,
  ) {}

  /** The distance of the base and its 99 nearest ancestors, from one call. */
  recent(): Promise<Map<string, number>> {
    const { api, repo } = this.github;
    this.#recent ??= api.repos
      .listCommits({ ...repo, sha: this.base, per_page: 100 })
      .then(({ data }) => new Map(data.map(({ sha }, distance) => [sha, distance])), reading);
    return this.#recent;
  }

  /** Undefined for a commit that is no ancestor. */
  async distanceOf(commit: string): Promise<number | undefined> {
    const recent = await this.recent();
    if (recent.has(commit) || recent.size < 100) return recent.get(commit);
    const { api, repo } = this.github;
    const compared = await api.repos
      .compareCommitsWithBasehead({ ...repo, basehead: `${commit}...${this.base}`, per_page: 1 })
      .catch(unlessAbsent)
      .catch(reading);
    return compared?.data.behind_by === 0 ? compared.data.ahead_by : undefined;
  }
}
