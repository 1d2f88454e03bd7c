// One hash of everything that a job's agent and verdict are made of: the files in `paths`, and those that always count.
// A job is skipped on the strength of it, so it is absent wherever there is doubt.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { type Context, VERSION } from '../base/context.js';
import { isSecretName, mayBeSetting } from '../base/credentials.js';
import { codeOf, messageOf, type Problem } from '../base/error.js';
import { repositoryPath } from '../base/files.js';
import { hashOf } from '../base/json.js';
import { isLoopback } from '../base/loopback.js';
import { pythonImports, pythonModuleFiles } from '../base/python-imports.js';
import { type Secrets, withoutLabels } from '../base/secrets.js';
import { fileOf, isFunction, startsAgent } from '../config/agent.js';
import { commandsOf, envFilesOf, variablesIn, wordsIn } from '../config/env-files.js';
import { isSelected, type PathPattern, parsePattern, reachesInto } from '../config/paths.js';
import { hooksOf, type SuiteSettings } from '../config/settings.js';
import { isQuarantined } from '../gate/paired-suite.js';
import { newResult } from '../result/create.js';
import type { PreparedSuite } from '../run/plan.js';
import { predicateFiles } from '../score/predicates.js';
import { CheckoutFiles, UnknownContent } from './checkout-files.js';

const SCRIPT = /\.[cm]?[jt]sx?$/;
const SCRIPT_ENDINGS = ['.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx', '.json'];
const QUOTED_PATH = /["'`](\.\.?\/[^"'`\n]*)["'`]/g;
const LOCAL_ACTION = /\buses:\s*["']?\.\/([^\s"'#]*)/g;
const VARIABLE = /\$\{?([A-Za-z_]\w*)/g;
/** A workflow's key whose value comes from the repository's variables, which can change without a commit. */
const FROM_VARIABLES = /^\s*([\w-]+):.*\$\{\{.*\bvars\./gm;

/** What an entry point knows of a job beside its suites. */
export interface JobSources {
  config?: string;
  /** The file that defines the CI job, from the repository's top. */
  workflow?: string;
  /** What else tells this job from another, such as its tags. */
  labels: unknown;
  /** Files that the job itself writes. */
  outputs: string[];
  /** Whether a remote endpoint is taken for a preview, whose address changes with each commit. */
  previews?: boolean;
}

/**
 * Undefined without `paths`, and where the hash could not be relied on, in which case the log says why. The Action adds
 * its workflow and its labels, so its hashes never equal the command line's.
 */
export async function sourceHashOf(
  suites: PreparedSuite[],
  job: JobSources,
  ctx: Context,
): Promise<string | undefined> {
  if (!suites.some(({ settings }) => settings.paths)) return undefined;
  try {
    for (const { name, settings } of suites) {
      if (!settings.paths) throw new UnknownContent(`\`${name}\` has no \`paths\``);
      if (settings.baseline_endpoint) throw new UnknownContent('the baseline is a live agent');
    }
    const files = await CheckoutFiles.read(ctx);
    const outputs = new Set(job.outputs.map((path) => repositoryPath(path, ctx.root)));
    const workflows = workflowFiles(job.workflow, files, ctx);
    const lists = new Map(suites.map(({ settings }) => [hashOf(settings.paths), settings]));
    const counted = [
      ...[...lists.values()].flatMap((settings) => selectedFiles(settings, files, ctx)),
      ...suites.flatMap((suite) => namedFiles(suite, files, ctx)),
      ...(job.config ? [repositoryPath(job.config, ctx.root)] : []),
      ...workflows,
    ];
    const variables = workflows
      .flatMap((path) => capturesIn(path, FROM_VARIABLES, ctx))
      .flatMap((name) => [name, `INPUT_${name.toUpperCase()}`]);
    const settings = suites.map((suite) => suite.settings);
    const envFiles = envFilesOf(settings, ctx).map((path) => repositoryPath(path, ctx.root));
    const ignoredEnvFiles = envFiles.filter((path) => !files.has(path));
    return hashOf([
      VERSION,
      await files.digest(counted.filter((path) => !outputs.has(path))),
      suites.map((suite) => suiteHash(suite, job, ctx)),
      publicHash([job.labels, valuesOf(variables, ctx)], ctx.secrets),
      ...ignoredEnvFiles.sort().map((path) => envFileHash(path, ctx)),
    ]);
  } catch (error) {
    // An error with a code is the file system's, such as a file that may not be read.
    if (!(error instanceof UnknownContent) && !codeOf(error)) throw error;
    ctx.log(`warning: ${skipsNothing(error)}`);
    return undefined;
  }
}

const skipsNothing = (error: unknown): string => `\`paths\` skips nothing in this job, because ${messageOf(error)}.`;

/** What `validate` says of the suite's `paths`. A run only warns, since the change may have deleted the files. */
export async function checkPaths(settings: SuiteSettings, ctx: Context): Promise<Problem[]> {
  try {
    if (settings.paths) selectedFiles(settings, await CheckoutFiles.read(ctx), ctx);
    return [];
  } catch (error) {
    if (!(error instanceof UnknownContent)) throw error;
    const { message, remedy } = error;
    return [remedy ? { message: `${message}.`, remedy } : { severity: 'warning', message: skipsNothing(error) }];
  }
}

function selectedFiles({ paths: texts = [], dir }: SuiteSettings, files: CheckoutFiles, ctx: Context): string[] {
  const { paths, containers } = files;
  const patterns = texts.map(parsePattern);
  const matchesSome = ({ regex, prefix }: PathPattern) =>
    paths.some((path) => regex.test(path)) || containers.some((folder) => prefix.startsWith(`${folder}/`));
  const idle = patterns.filter((pattern) => !matchesSome(pattern));
  const typo = idle.find(({ negated }) => !negated);
  if (typo) {
    const remedy = "Start it from the repository's top with no `./`, and write `FOLDER/**` for a folder's files.";
    throw new UnknownContent(`\`${typo.text}\` in \`paths\` matches no file that git tracks or would add`, remedy);
  }
  if (idle[0]) throw new UnknownContent(`\`${idle[0].text}\` matches no file`);
  const selected = [
    ...paths.filter((path) => isSelected(path, patterns)),
    ...containers.filter((folder) => reachesInto(folder, patterns)),
  ];
  if (selected.length === 0)
    throw new UnknownContent('`paths` leaves out every file', 'Put `!` patterns after the others.');
  // In a job that works in a subfolder, `src/**` may well have been meant for that folder's own `src`.
  const folders = [...new Set([dir, ctx.cwd])].map((folder) => `${repositoryPath(folder, ctx.root)}/`);
  const isMeant = (path: string) =>
    folders.some((folder) => path.startsWith(folder) && isSelected(path.slice(folder.length), patterns)) &&
    !patterns.some(({ regex }) => regex.test(path));
  return selected.concat(paths.filter(isMeant));
}

/** The files that the settings name or that their commands mention, with those that the scripts among them refer to. */
function namedFiles({ settings, scenarios }: PreparedSuite, files: CheckoutFiles, ctx: Context): string[] {
  const { dir, dataset, module, tools, judge } = settings;
  const from = (folder: string) => (path: string) => repositoryPath(resolve(folder, path), ctx.root);
  const { containers } = files;
  // An ignored file, such as a log or the output of a build, is different every time.
  const listed = (path: string) => (files.has(path) ? [path] : containers.filter((one) => path.startsWith(`${one}/`)));

  const hooks = hooksOf(settings).flatMap(([, hook]) => (isFunction(hook) ? hook : []));
  const functions = [module, ...predicateFiles(settings, scenarios), ...hooks];
  const own = [dataset, ...functions.map((one) => one && fileOf(one)), tools?.recordings, judge?.calibration];
  const words = wordsIn(commandsOf(settings));
  const folders = [dir, ctx.cwd].map((folder) => repositoryPath(folder, ctx.root));
  const named = new Set([
    ...own.flatMap((path) => path ?? []).map(from(dir)),
    ...[dir, ctx.cwd].flatMap((folder) => words.map(from(folder))).flatMap(listed),
    ...words.flatMap((word) => pythonModuleFiles(word, folders)).flatMap(listed),
  ]);
  const referredBy = (script: string): string[] => {
    if (script.endsWith('.py')) return pythonImports(script, textOf(script, ctx), folders);
    if (!SCRIPT.test(script)) return [];
    return capturesIn(script, QUOTED_PATH, ctx)
      .map(from(dirname(resolve(ctx.root, script))))
      .flatMap(spellingsOf);
  };
  for (const script of named) for (const path of referredBy(script).flatMap(listed)) named.add(path);
  return [...named];
}

/** Loading the config has registered the file's secrets. */
export function envFileHash(path: string, ctx: Context): string {
  const inherited = capturesIn(path, VARIABLE, ctx).filter((name) => name in ctx.env);
  return publicHash([path, { ...valuesOf(inherited, ctx), ...variablesIn(join(ctx.root, path)) }], ctx.secrets);
}

/** The files that an import may stand for. TypeScript names its own files by the ending that they are compiled to. */
function spellingsOf(path: string): string[] {
  const stems = [path.replace(SCRIPT, ''), posix.join(path, 'index')];
  return [path, ...stems.flatMap((stem) => SCRIPT_ENDINGS.map((ending) => stem + ending))];
}

/** The workflow, with the repository's own actions and reusable workflows that it uses. */
function workflowFiles(workflow: string | undefined, files: CheckoutFiles, ctx: Context): string[] {
  const used = new Set(workflow ? [workflow] : []);
  for (const file of used) {
    if (!/\.ya?ml$/.test(file)) continue;
    for (const target of capturesIn(file, LOCAL_ACTION, ctx)) {
      const inside = target ? posix.join(target, '/') : 'action.y';
      for (const path of files.paths) if (`${path}/`.startsWith(inside)) used.add(path);
    }
  }
  return [...used];
}

function textOf(path: string, { root }: Context): string {
  const file = join(root, path);
  return existsSync(file) && statSync(file).isFile() ? readFileSync(file, 'utf8') : '';
}

function capturesIn(path: string, pattern: RegExp, ctx: Context): string[] {
  return [...textOf(path, ctx).matchAll(pattern)].map(([, captured = '']) => captured);
}

/** The scenarios hold their rubrics' text and their attachments' hashes. A quarantine ends without any change to them. */
function suiteHash({ settings, scenarios }: PreparedSuite, { previews }: JobSources, ctx: Context): string {
  const { dir, dataset, empty_secrets, endpoint, ...rest } = settings;
  const url = URL.parse(endpoint ?? '');
  const preview = previews && url && !startsAgent(settings) && !isLoopback(url) ? url.host : undefined;
  // Hooks and headers may name the preview too.
  const resolved = preview ? JSON.parse(JSON.stringify(rest).replaceAll(preview, '')) : { ...rest, endpoint };
  const variables = [...commandsOf(settings).matchAll(VARIABLE)].map(([, name = '']) => name);
  const today = newResult({ purpose: 'gate' });
  return hashOf([
    publicHash([resolved, valuesOf(variables, ctx)], ctx.secrets),
    // Masking hides the value of a header that only looks like a credential, such as a prompt's id.
    Object.entries(resolved.headers).filter(([name]) => !isSecretName(name)),
    scenarios.map((record) => hashOf([record.scenario, isQuarantined(record, today)])),
  ]);
}

const valuesOf = (names: string[], { env }: Context) => Object.fromEntries(names.map((name) => [name, env[name]]));

/** Secrets are left out: they are rotated, a fork has none, and a hash would help to guess a weak one. */
function publicHash(value: unknown, secrets: Secrets): string {
  const withoutSecret = (key: string, item: unknown) => (typeof item === 'string' && isSecretName(key) ? '' : item);
  return hashOf([
    JSON.parse(withoutLabels(JSON.stringify(secrets.redactAll(value), withoutSecret))),
    settingsIn(value),
  ]);
}

/** The values that are masked for their name alone, and may well be settings, such as `PROMPT_KEY=v2`. */
function settingsIn(value: unknown, name = ''): string[] {
  if (typeof value === 'string') return isSecretName(name) && mayBeSetting(name, value) ? [`${name}=${value}`] : [];
  return Object.entries(value ?? {})
    .flatMap(([key, item]) => settingsIn(item, key))
    .sort();
}
