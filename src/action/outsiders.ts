import { isSecretName } from '../base/secrets.js';
import type { Result, SuiteResult } from '../result/result.js';
import type { Proposal } from './event.js';
import type { Job } from './job.js';

/** Forks and Dependabot get no secrets. Says so, and how a maintainer gets a verdict all the same. */
export function explainWithheldSecrets(result: Result, { event, shell }: Job): void {
  const { proposal } = event;
  if (!proposal?.outsider) return;
  const empty = Object.keys(shell.env).filter(
    (name) => !shell.env[name] && isSecretName(name) && !/^INPUT_/.test(name),
  );
  for (const suite of result.suites) {
    if (empty.length > 0 && startedInVain(suite)) {
      // Its errors say nothing about the change.
      for (const record of suite.scenarios) record.trials = [];
      const names = empty.map((name) => `\`${name}\``).join(', ');
      suite.faults = [{ kind: 'empty-secret', message: `The agent was started with an empty secret: ${names}.` }];
    }
    for (const fault of suite.faults) if (fault.kind === 'empty-secret') fault.remedy = remedyFor(proposal);
  }
}

/** Whether the job started the agent and never got an answer from it. */
function startedInVain({ started_agent, scenarios, faults }: SuiteResult): boolean {
  const answered = scenarios.some(({ trials }) => trials.some(({ transcript }) => transcript.length > 0));
  return started_agent && !answered && !faults.some(({ kind }) => kind === 'empty-secret');
}

function remedyFor({ outsider, head, pull }: Proposal): string {
  const push = `git fetch origin ${head} && git push origin ${head}:refs/heads/reviewed/${pull}`;
  const steps = `read all that this commit changes, workflows and install scripts too, then run \`${push}\` and open a pull request from that branch.`;
  return outsider === 'fork'
    ? `GitHub gives a fork's pull request no secrets. A maintainer can ${steps}`
    : `Dependabot's runs see only Dependabot secrets. Add the secret there too, or ${steps}`;
}
