// The text of the files that `thrice init` writes, and of its closing advice.
import { dump } from 'js-yaml';
import { describeProblem, type Problem } from '../base/error.js';
import type { JsonObject } from '../base/json.js';
import type { Secrets } from '../base/secrets.js';
import { isLocal, startsAgent } from '../config/agent.js';
import type { Settings } from '../config/settings.js';
import type { Project } from './project.js';
import type { ModelAddresses } from './upstreams.js';

export const STARTER_PATH = 'golden/agent.jsonl';
export const USUAL_BASELINE = '.thrice/main.json';

/** A row that any working agent passes, so that nothing invented decides a merge or waits for review. */
const STARTER_ROW = { id: 'answers', input: 'Hello! What can you help me with?', expected: '\\S', match: 'regex' };

export const STARTER = `${JSON.stringify(STARTER_ROW)}\n`;

const FILL_STARTER =
  `Put real requests in ${STARTER_PATH}. From logs, run \`thrice import LOGS --sample 40 --propose\` and then \`thrice review\`. ` +
  'By hand, add lines such as {"input": "Where is order 7?", "expected": "shipped", "match": "contains"}.';

const HINTS = `
# To accept any wording of the expected answers, name a model as the judge:
# judge:
#   endpoint: https://api.openai.com/v1
#   model: a-dated-model-name
#   api_key: "\${OPENAI_API_KEY}"
`;

/** The text of `thrice.yml`. A credential becomes a reference to a variable, so that none is committed. */
export function configText({ endpoint, command, start, headers = {}, ...rest }: JsonObject, secrets: Secrets): string {
  const hidden = (value: string, name: string) => {
    if (value.includes('${') || secrets.redact(value) === value) return value;
    return `${/^(bearer|basic|token) /i.exec(value)?.[0] ?? ''}\${AGENT_${name.toUpperCase().replace(/\W/g, '_')}}`;
  };
  const entries = Object.entries(headers as Record<string, string>).map(([name, value]) => [
    name,
    hidden(value, /^authorization$/i.test(name) ? 'TOKEN' : name.replace(/^x-/i, '')),
  ]);
  const settings = {
    dataset: rest.dataset,
    endpoint: endpoint && hidden(String(endpoint), 'ENDPOINT'),
    command: command && hidden(String(command), 'COMMAND'),
    start: start && hidden(String(start), 'START'),
    ...rest,
    headers: entries.length > 0 ? Object.fromEntries(entries) : undefined,
  };
  return dump(settings, { lineWidth: -1, skipInvalid: true }) + HINTS;
}

/** The variables that a config's text reads. */
export function variablesIn(text: string): string[] {
  const used = text.replace(/^\s*#.*$/gm, '').matchAll(/(?<!\$)\$\{(\w+)\}/g);
  return [...new Set([...used].map(([, name]) => name as string))];
}

export const WORKFLOW_PATH = '.github/workflows/thrice.yml';

interface WorkflowOptions {
  /** Such as `OWNER/thrice@v1`. */
  action: string;
  branch: string;
  /** From the repository's top; empty at the top. */
  folder: string;
  /** The variables that the config or the agent reads, each from the secret of the same name. */
  secrets: string[];
  /** Whether the form asks for a model, which it does only where the requests would carry it. */
  offersModel: boolean;
  settings: Settings;
  project: Project;
}

const FORM_FIELDS = {
  runs: 'Runs of each scenario. A baseline with more runs catches smaller drops.',
  endpoint: 'Another endpoint to try. The baseline is left as it is.',
  model: 'Another model to try. The baseline is left as it is.',
};

const scalar = (text: string) => dump(text, { lineWidth: -1 }).trim();
const expression = (code: string) => `\${{ ${code} }}`;

const fromSecret = (name: string) => `${name}: ${expression(`secrets.${name}`)}`;
const block = (key: string, lines: string[]) =>
  lines.length === 0 ? '' : `        ${key}:\n${lines.map((line) => `          ${line}\n`).join('')}`;

export function workflowText(options: WorkflowOptions): string {
  const { action, branch, folder, secrets, offersModel, settings, project } = options;
  const omitted = [!offersModel && 'model', isLocal(settings) && 'endpoint'];
  const fields = Object.entries(FORM_FIELDS).filter(([name]) => !omitted.includes(name));
  const form = fields.map(([name, description]) => `      ${name}:\n        description: ${description}\n`).join('');
  const inputs = fields.map(([name]) => `${name}: ${expression(`inputs.${name}`)}`);
  if (folder) inputs.unshift(`working-directory: ${scalar(folder)}`);
  const variables = secrets.map(fromSecret);
  if (startsAgent(settings) && project.modelKeys.length === 0) {
    variables.push(
      "# The key of the agent's model. Change the name to the one that your agent reads.",
      fromSecret('OPENAI_API_KEY'),
    );
  }

  return `name: Thrice

on:
  pull_request:
  merge_group:
  push:
    branches:
      - ${scalar(branch)}
  schedule:
    - cron: '0 4 * * 1' # Every week, to catch drift and to refresh the baseline.
  workflow_dispatch:
    inputs:
${form}
permissions:
  contents: read
  actions: read # to fetch the baseline
  checks: write
  pull-requests: write

# A new push to a pull request cancels its older run. Nothing cancels a baseline run.
concurrency:
  group: thrice-${expression('github.event.pull_request.number || github.run_id')}
  cancel-in-progress: true

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${setUpSteps(project, folder)}      - uses: ${scalar(action)}
${block('with', inputs)}${block('env', variables)}`;
}

function setUpSteps({ setUp }: Project, folder: string): string {
  if (!setUp) return '      # Set up what the agent needs here, such as its language and its packages.\n';
  const inputs = Object.entries(setUp.inputs).map(([name, value]) => `${name}: ${scalar(value)}`);
  const language = `      - uses: ${setUp.action}\n${block('with', inputs)}`;
  if (setUp.install.length === 0) return language;
  const commands = setUp.install.map((line) => `          ${line}\n`).join('');
  return `${language}      - run: |\n${commands}${folder && `        working-directory: ${scalar(folder)}\n`}`;
}

/** Stands where the workflow names the repository that holds the Action. */
export const UNKNOWN_ACTION = 'OWNER/thrice@v1';

interface SetupState {
  starter: boolean;
  /** What is wrong with the datasets. */
  problems: Problem[];
  answered: boolean;
  /** Absent where `init` did not look for them. */
  addresses?: ModelAddresses;
  settings: Settings;
  secrets: string[];
  workflow: string;
  branch: string;
}

/** How to switch the model proxy on, where `init` could not. */
function proxyStep({ upstreams, suggested }: ModelAddresses, answered: boolean): string | undefined {
  const purpose =
    'To pay only for the scenarios that a change affects, and to be told which line of a prompt is at fault,';
  const entries = Object.entries({ ...upstreams, ...suggested }).map(([name, address]) => `${name}: "${address}"`);
  if (entries.length === 0 && !answered)
    return `${purpose} run \`thrice init\` again once the agent answers. It then finds the \`model_proxy\` line for thrice.yml.`;
  if (entries.length === 0)
    return `${purpose} have the agent take its model's address from a variable, such as OPENAI_BASE_URL, and name that in \`model_proxy\`.`;
  if (Object.keys(suggested).length === 0) return undefined;
  return `${purpose} check the address in this line and put it in thrice.yml: model_proxy: { upstreams: { ${entries.join(', ')} } }`;
}

/** What is left to do before the gate works, in order. */
export function nextSteps(state: SetupState): string[] {
  const { starter, problems, answered, addresses, settings, secrets, workflow, branch } = state;
  const [problem] = problems;
  const more = problems.length > 1 ? ' `thrice validate` lists every problem.' : '';
  const starts = startsAgent(settings);
  const steps = [
    addresses && proxyStep(addresses, answered),
    starter && FILL_STARTER,
    problem && `${describeProblem(problem)}${more}`,
    secrets.length > 0 && `Set ${secrets.join(' and ')} in your shell, and under the same name as a repository secret.`,
    !answered &&
      `${starts ? 'Run' : 'Start the agent and run'} \`thrice probe\`, which shows what it sends and what would fit.`,
    settings.start && 'Stop the agent if it is running, because `thrice run` starts it.',
    settings.baseline_endpoint
      ? 'Run `thrice run`.'
      : `Run \`thrice run --save-baseline ${USUAL_BASELINE}\`. After a change to the agent, \`thrice run --baseline ${USUAL_BASELINE}\` shows whether it got worse.`,
    !starts &&
      "In CI the endpoint has to be the pull request's own agent. Add `start: COMMAND` to thrice.yml, which also allows `model_proxy`, or pass a preview deployment's URL as `endpoint`.",
    workflow.includes(UNKNOWN_ACTION) &&
      `In ${WORKFLOW_PATH}, replace OWNER with the account that you got Thrice from.`,
    `Commit the files and merge them into ${branch}. That records the baseline, and every pull request after it is gated.`,
  ];
  return steps.filter((step) => typeof step === 'string');
}
