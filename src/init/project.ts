// What `thrice init` can tell about a project from its manifests: how to install it, and what its agent uses.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isPython } from '../agent/processes/interpreter.js';
import { isFile } from '../agent/processes/process-tree.js';
import { splitModule, startsAgent } from '../config/agent.js';
import { commandsOf, wordsIn } from '../config/env-files.js';
import type { Settings } from '../config/settings.js';

export interface Project {
  /** How CI installs the agent's language and packages. Absent where that is not known, or not needed. */
  setUp?: { action: string; inputs: Record<string, string>; install: string[] };
  /** The variables from which the agent is likely to read its model's key. */
  modelKeys: string[];
  /** The words in its source and manifests that look like the names of variables. */
  variables: string[];
  hasOpenTelemetry: boolean;
}

const USE_VENV = 'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';
/** The commands that install a project, by the file that marks its kind. The first that is present is used. */
const PYTHON_INSTALLS = {
  'uv.lock': ['pipx run uv sync --frozen', USE_VENV],
  'poetry.lock': ['POETRY_VIRTUALENVS_IN_PROJECT=true pipx run poetry install --no-root', USE_VENV],
  'requirements.txt': ['pip install -r requirements.txt'],
  'pyproject.toml': ['pip install -e .'],
};
const NODE_INSTALLS = {
  'pnpm-lock.yaml': ['corepack pnpm install --frozen-lockfile'],
  'yarn.lock': ['corepack yarn install'],
  'package-lock.json': ['npm ci'],
  'package.json': ['npm install'],
};
const MANIFESTS = ['pyproject.toml', 'requirements.txt', 'package.json'];
const SCRIPT = /\.(py|[cm]?[jt]s|sh|rb|go)$/;

const OPENTELEMETRY = /opentelemetry|openinference|logfire|traceloop|\botel\b/i;
const PROVIDER_KEYS: [RegExp, string][] = [
  [/openai/i, 'OPENAI_API_KEY'],
  [/anthropic|claude/i, 'ANTHROPIC_API_KEY'],
  [/google.(genai|adk|generative)/i, 'GOOGLE_API_KEY'],
];

/** An agent that Thrice does not start needs nothing from the workflow. */
export function inspectProject(settings: Settings, folder: string): Project {
  if (!startsAgent(settings)) return { modelKeys: [], variables: [], hasOpenTelemetry: false };
  const source = settings.module && resolve(settings.dir, splitModule(settings.module).path);
  const scripts = wordsIn(commandsOf(settings)).filter((word) => SCRIPT.test(word));
  const files = [...[...MANIFESTS, ...scripts].map((name) => resolve(folder, name)), source || ''].filter(isFile);
  const text = files.map((file) => readFileSync(file, 'utf8')).join('\n');
  const named = text.match(/\b[A-Z][A-Z\d_]*_API_KEY\b/g) ?? [];
  const implied = PROVIDER_KEYS.flatMap(([provider, key]) => (provider.test(text) ? key : []));
  return {
    setUp: setUpOf(settings, source, folder),
    modelKeys: [...new Set([...named, ...implied])],
    variables: text.match(/\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/g) ?? [],
    hasOpenTelemetry: OPENTELEMETRY.test(text),
  };
}

function setUpOf({ start }: Settings, source: string | undefined, folder: string): Project['setUp'] {
  const has = (name: string) => existsSync(resolve(folder, name));
  const installOf = (installs: Record<string, string[]>) => Object.entries(installs).find(([name]) => has(name))?.[1];
  const [python, node] = [installOf(PYTHON_INSTALLS), installOf(NODE_INSTALLS)];
  if (source ? isPython(source) : python) {
    const pinned =
      has('.python-version') && /^\d+\.\d+/m.exec(readFileSync(resolve(folder, '.python-version'), 'utf8'));
    const inputs = { 'python-version': pinned ? pinned[0] : '3.13' };
    return { action: 'actions/setup-python@v6', inputs, install: python ?? [] };
  }
  // A Node project's `start` command usually installs its packages itself.
  if (start || !node) return undefined;
  return { action: 'actions/setup-node@v7', inputs: { 'node-version': '24' }, install: node };
}
