import type { Result, SuiteResult } from '../result/result.js';

const LOOPBACK = /^\w+:\/\/(([^/:]+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])([:/?]|$)/i;
/** Git's shortest abbreviation. */
const COMMIT = /[0-9a-f]{7,64}/g;

/** Whether a pull request called the same remote agent as its baseline, with nothing to show that it runs the new code. */
export function isUntested({ settings, baseline, started_agent, scenarios }: SuiteResult, result: Result): boolean {
  const { endpoint } = settings;
  const commits = result.change_commits;
  if (!commits || !endpoint || started_agent || LOOPBACK.test(endpoint)) return false;
  if (baseline.state !== 'used' || baseline.settings.endpoint !== endpoint) return false;
  const namesChange = (version = '') =>
    version
      .toLowerCase()
      .match(COMMIT)
      ?.some((hash) => commits.some((commit) => commit.startsWith(hash)));
  return !scenarios.some(({ trials }) =>
    trials.some(({ transcript }) => transcript.some(({ version }) => namesChange(version))),
  );
}
