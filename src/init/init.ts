// `thrice init`: finds a dataset, tries the agent, and writes the config and the workflow.

import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { sendsModel, unsentModel } from '../agent/unsent-settings.js';
import type { Context } from '../base/context.js';
import { errorsIn, InputError } from '../base/error.js';
import { repositoryPath, writeAtomically } from '../base/files.js';
import type { JsonObject } from '../base/json.js';
import { hasAgent, isLocal, startsAgent } from '../config/agent.js';
import { CONFIG_NAMES } from '../config/file.js';
import { loadConfig, type Overrides, overriddenSettings } from '../config/load.js';
import { loadDataset } from '../dataset/load.js';
import { NEEDS } from '../score/evaluators.js';
import { defaultBranch } from '../store/working-tree.js';
import { checkSuite } from '../validate/suite.js';
import { greetAgent, type Terminal } from './greeting.js';
import { inspectProject } from './project.js';
import { configText, nextSteps, STARTER, STARTER_PATH, variablesIn, WORKFLOW_PATH, workflowText } from './templates.js';
import { findUpstreams } from './upstreams.js';

const LIKELY_NAME = /golden|eval|dataset|scenario|benchmark|test.?cases/i;
const IGNORED = ['node_modules', 'dist', 'build', 'vendor', 'venv', 'site-packages'].map((name) => `**/${name}/**`);
/** Bounds on the search, so that it is quick in a large repository. */
const MAX_TRIED = 40;
const MAX_BYTES = 20 * 2 ** 20;

interface InitOptions extends Terminal {
  given: Overrides;
  action: string;
  branch?: string;
}

/** Writes the config, the workflow and a starter dataset, each only where there is none. */
export async function init(options: InitOptions, ctx: Context): Promise<void> {
  const { action, say } = options;
  const configPaths = CONFIG_NAMES.map((name) => resolve(ctx.cwd, name));
  const existing = configPaths.find(existsSync);
  const given = existing ? options.given : await complete(options, ctx);
  const starter = !existing && !given.dataset?.length;
  // Bad flags are refused here, before anything is written.
  const { settings, suites } = await loadConfig(given, ctx, { lenient: true });
  const project = inspectProject(settings, ctx.cwd);
  const tryTraces = !existing && project.hasOpenTelemetry;
  const greeting = hasAgent(settings) ? await greetAgent(settings, tryTraces, options, ctx) : undefined;
  ctx.signal.throwIfAborted();
  for (const line of greeting?.summary ?? []) say(line);
  const agents = existing && suites.length > 0 ? suites : [{ ...settings, ...greeting?.fitted }];
  const unsent = agents.map((agent) => !isLocal(agent) && unsentModel(agent, ctx)).find(Boolean);
  if (unsent) throw new InputError(unsent);

  const offersProxy = startsAgent(settings) && ![settings, ...suites].some(({ model_proxy }) => model_proxy);
  const terminal = existing ? { say: () => {} } : options;
  const found = offersProxy
    ? await findUpstreams({ ...settings, ...greeting?.fitted }, project, terminal, ctx)
    : undefined;
  // An existing config is never rewritten, so whatever was found is left for the user to add.
  const addresses =
    existing && found ? { upstreams: {}, suggested: { ...found.upstreams, ...found.suggested } } : found;
  ctx.signal.throwIfAborted();

  const write = async (path: string, text: string) => {
    const kept = existsSync(path);
    if (!kept) await writeAtomically(path, text);
    say(`${kept ? 'Kept the existing' : 'Wrote'} ${relative(ctx.cwd, path)}`);
    return kept ? readFile(path, 'utf8') : text;
  };
  if (starter) await write(resolve(ctx.cwd, STARTER_PATH), STARTER);
  const datasets = starter ? [STARTER_PATH] : (given.dataset ?? []).map((path) => repositoryPath(path, ctx.cwd));
  const chosen = {
    ...overriddenSettings(given),
    ...greeting?.fitted,
    model_proxy: Object.keys(addresses?.upstreams ?? {}).length > 0 ? { upstreams: addresses?.upstreams } : undefined,
    dataset: datasets.length === 1 ? datasets[0] : datasets,
  };
  const config = await write(existing ?? (configPaths[0] as string), configText(chosen as JsonObject, ctx.secrets));

  const secrets = [...new Set([...variablesIn(config), ...project.modelKeys])];
  const branch = options.branch ?? (await defaultBranch(ctx)) ?? 'main';
  const folder = repositoryPath(ctx.cwd, ctx.root);
  const offersModel = agents.every((agent) => sendsModel({ ...agent, model: 'another' }));
  const workflow = await write(
    join(ctx.root, WORKFLOW_PATH),
    workflowText({ action, branch, folder, secrets, offersModel, settings, project }),
  );

  const problems = (await Promise.all(suites.map((suite) => problemsOf(suite, ctx)))).flat();
  const answered = greeting?.answered ?? false;
  const facts = { starter, problems, answered, addresses, settings, secrets, workflow, branch };
  say('');
  say('Next:');
  for (const [index, step] of nextSteps(facts).entries()) say(`  ${index + 1}. ${step}`);
}

async function problemsOf(...args: Parameters<typeof checkSuite>) {
  const { problems } = await checkSuite(...args).catch((error) => {
    if (error instanceof InputError) return error;
    throw error;
  });
  return errorsIn(problems);
}

/** Fills in what the flags left open: by asking if there is a terminal, and otherwise by searching the folder. */
async function complete({ given, ask, say }: InitOptions, ctx: Context): Promise<Overrides> {
  const answer = async (question: string) => (await ask?.(question))?.trim() || undefined;
  let { dataset } = given;
  if (!dataset?.length) {
    const [likeliest, ...others] = await findLikelyDatasets(ctx);
    if (likeliest)
      say(`Found the dataset ${likeliest}${others.length > 0 ? `, and also ${others.slice(0, 5).join(', ')}` : ''}`);
    const chosen = (await answer(`Dataset [${likeliest ?? 'write a starter'}]: `)) ?? likeliest;
    dataset = chosen ? [chosen] : [];
  }
  if (hasAgent(given)) return { ...given, dataset };

  const agent = await answer(
    "The agent's function, such as agent.py#answer, or its URL, such as http://127.0.0.1:8080/invoke: ",
  );
  if (!agent) {
    const remedy = 'Give its function with `--module`, a command with `--command`, or its URL with `--endpoint`.';
    throw new InputError({ message: 'No agent was given.', remedy });
  }
  if (agent.includes('#') && !agent.includes('://')) return { ...given, dataset, module: agent };
  const start =
    given.start ??
    (await answer('The command that starts it, such as `npm ci && npm start` [it is already running]: '));
  return { ...given, dataset, endpoint: agent, start };
}

/** The files under the working directory that load as datasets with something to check, likeliest first. */
async function findLikelyDatasets(ctx: Context): Promise<string[]> {
  const files = await glob('**/*.{json,jsonl,ndjson,csv,tsv,yaml,yml,xlsx}', {
    cwd: ctx.cwd,
    ignore: IGNORED,
    deep: 5,
  });
  const rank = (file: string) =>
    (LIKELY_NAME.test(file) ? 0 : 1000) + (/\.(json|ya?ml)$/.test(file) ? 10 : 0) + file.split('/').length;
  const found: string[] = [];
  for (const file of files
    .sort()
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MAX_TRIED)) {
    if (await isDataset(resolve(ctx.cwd, file), ctx)) found.push(file);
  }
  return found;
}

async function isDataset(path: string, ctx: Context): Promise<boolean> {
  if (statSync(path).size > MAX_BYTES) return false;
  try {
    const { scenarios } = await loadDataset(path, { columns: {} }, ctx);
    return scenarios.some((scenario) => Object.values(NEEDS).some(([, isMet]) => isMet(scenario)));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
