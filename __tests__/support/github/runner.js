import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { load } from 'js-yaml';
import { startBundle } from '../processes.js';
import { runtimeToken } from './artifact-service.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const ACTION = load(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
const MAIN = join(process.env.THRICE_DIST ?? join(ROOT, 'dist'), 'action.js');

/**
 * Does what the runner does for one step: checks the run's commit out, starts the built Action with `inputs`, and reads
 * what it left. `prepare(workspace)` stands for an earlier step, and `inspect(workspace)` for a later one, whose
 * answer is returned as `inspected`.
 */
export function runAction(github, run, inputs = {}, { job = 'gate', env = {}, prepare, inspect } = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'thrice-runner-')));
  const [workspace, event, output, summary] = ['work', 'event', 'output', 'summary'].map((name) => join(folder, name));
  const { sha, ref, actor, payload, token } = run.context;
  mkdirSync(workspace);
  for (const [path, text] of Object.entries(github.commits.get(sha).files)) {
    mkdirSync(dirname(join(workspace, path)), { recursive: true });
    writeFileSync(join(workspace, path), text);
  }
  writeFileSync(event, JSON.stringify(payload));
  for (const file of [output, summary]) writeFileSync(file, '');
  prepare?.(workspace);

  const running = startBundle(MAIN, [], {
    cwd: workspace,
    env: {
      PATH: process.env.PATH,
      ...inputVariables(inputs, token),
      ACTIONS_RESULTS_URL: github.url,
      ACTIONS_RUNTIME_TOKEN: runtimeToken(run),
      GITHUB_ACTION_REPOSITORY: 'acme/thrice',
      GITHUB_ACTOR: actor,
      GITHUB_API_URL: github.url,
      GITHUB_EVENT_NAME: run.event,
      GITHUB_EVENT_PATH: event,
      GITHUB_JOB: job,
      GITHUB_OUTPUT: output,
      GITHUB_REF: ref,
      GITHUB_REPOSITORY: 'acme/agent',
      GITHUB_RUN_ATTEMPT: run.run_attempt,
      GITHUB_RUN_ID: run.id,
      GITHUB_SERVER_URL: 'https://github.com',
      GITHUB_SHA: sha,
      GITHUB_STEP_SUMMARY: summary,
      GITHUB_WORKFLOW_REF: `acme/agent/${run.path}@${ref}`,
      GITHUB_WORKSPACE: workspace,
      RUNNER_TEMP: folder,
      ...env,
    },
  });
  const done = running.then(({ code, stdout, stderr }) => {
    if (run.conclusion !== 'failure') run.conclusion = code === 0 ? 'success' : 'failure';
    const written = readFileSync(output, 'utf8').matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
    const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
    const undeclared = Object.keys(outputs).find((name) => !(name in ACTION.outputs));
    if (undeclared) throw new Error(`action.yml has no output ${undeclared}`);
    const page = readFileSync(summary);
    const resultBytes = existsSync(outputs['result-file'] ?? '') ? readFileSync(outputs['result-file']) : '';
    return {
      code,
      outputs,
      ...readLog(`${stdout}\n${stderr}`),
      // The runner drops a summary above 1 MiB.
      summary: page.length > 1024 * 1024 ? '' : page.toString(),
      result: () => JSON.parse(resultBytes),
      inspected: inspect?.(workspace),
    };
  });
  return Object.assign(
    done.finally(() => rmSync(folder, { recursive: true, force: true })),
    { child: running.child },
  );
}

function inputVariables(inputs, token) {
  const unknown = Object.keys(inputs).find((name) => !(name in ACTION.inputs));
  if (unknown) throw new Error(`action.yml has no input ${unknown}`);
  const values = Object.entries(ACTION.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    inputs[name] ??
      input.default
        ?.replace('${{ github.token }}', token)
        .replace('${{ toJSON(matrix) }}', 'null')
        .replace('${{ strategy.job-index }}', '0') ??
      '',
  ]);
  return Object.fromEntries(values);
}

/** Every workflow command that the runner would obey, and the log that it would show without masking anything. */
function readLog(text) {
  const lines = text.split(/\r\n?|\n/);
  const commands = lines.flatMap((line) => {
    const [, name, properties = '', message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)/.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)/.exec(line) ?? [];
    const decode = (value) => value.replace(/%(25|0A|0D|3A|2C)/g, decodeURIComponent);
    const pairs = properties.split(',').map((pair) => pair.split(/=(.*)/, 2).map(decode));
    return name ? { ...Object.fromEntries(pairs), name, message: decode(message) } : [];
  });
  const shown = (level) => commands.filter(({ name }) => name === level).slice(0, 10);
  return {
    commands,
    errors: shown('error'),
    warnings: shown('warning'),
    notices: shown('notice'),
    log: lines.filter((line) => !line.startsWith('::add-mask::')).join('\n'),
  };
}
