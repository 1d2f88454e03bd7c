import { describeProblem, type Problem } from '../base/error.js';
import type { Settings } from '../config/settings.js';
import { STARTER_PATH } from './starter.js';
import { WORKFLOW_PATH } from './workflow.js';

/** Stands where the workflow names the repository that holds the Action. */
export const UNKNOWN_ACTION = 'OWNER/thrice@v1';

export interface Facts {
  starter: boolean;
  /** Of the datasets. */
  problems: Problem[];
  answered: boolean;
  settings: Settings;
  secrets: string[];
  workflow: string;
  branch: string;
}

/** What is left to do before the gate works, in order. */
export function nextSteps({ starter, problems, answered, settings, secrets, workflow, branch }: Facts): string[] {
  const [problem] = problems;
  const more = problems.length > 1 ? ' `thrice validate` lists every problem.' : '';
  const steps = [
    starter && `Put real requests in ${STARTER_PATH}. A row gates once its \`"status": "draft"\` is gone.`,
    problem && `${describeProblem(problem)}${more}`,
    secrets.length > 0 && `Set ${secrets.join(' and ')} in your shell, and under the same name as a repository secret.`,
    !answered && 'Start the agent and run `thrice probe`, which shows what it sends and what would fit.',
    settings.start ? 'Stop the agent if it is running, and run `thrice run`, which starts it.' : 'Run `thrice run`.',
    !settings.start &&
      "In CI the endpoint has to be the pull request's own agent. Add `start: COMMAND` to thrice.yml, or pass a preview deployment's URL as `endpoint`.",
    workflow.includes(UNKNOWN_ACTION) &&
      `In ${WORKFLOW_PATH}, replace OWNER with the account that you got Thrice from.`,
    `Commit the files and merge them into ${branch}. That records the baseline, and every pull request after it is gated.`,
  ];
  return steps.filter((step) => typeof step === 'string');
}
