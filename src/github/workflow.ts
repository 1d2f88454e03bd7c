// What a workflow file says: which jobs it has, and by which `uses:` entries it may reach Thrice.
import { posix } from 'node:path';
import { load } from 'js-yaml';
import { object } from '../agent/wire.js';
import type { Json } from '../base/json.js';

export interface Workflow {
  /** The ids of its jobs. */
  jobs: string[];
  /** The `uses:` entries that name Thrice, without their versions. */
  direct: string[];
  /** Other repositories' reusable workflows, whose steps cannot be seen from here. */
  remote: string[];
}

/** Reads a workflow with the local workflows and actions that it calls. `action` is Thrice's name, or its fork's. */
export async function readWorkflow(
  path: string | undefined,
  read: (path: string) => Promise<string | undefined>,
  action = 'thrice',
): Promise<Workflow> {
  const workflow: Workflow = { jobs: [], direct: [], remote: [] };
  const files = new Set(path ? [path] : []);
  for (const file of files) {
    const document = object(parseYaml(await read(file)));
    workflow.jobs.push(...Object.keys(object(document.jobs)));
    for (const target of usesIn(document)) {
      // `./` starts from the checkout and `$/` from the repository, which are the same here.
      const local = /^[.$]\//.test(target) && posix.join('.', target.slice(2), '.');
      if (local && /\.ya?ml$/.test(local)) files.add(local);
      else if (/thrice/i.test(target) || target.toLowerCase() === action.toLowerCase()) workflow.direct.push(target);
      else if (local) files.add(`${local}/action.yml`).add(`${local}/action.yaml`);
      else if (target.includes('/.github/workflows/')) workflow.remote.push(target);
    }
  }
  return workflow;
}

/** What the jobs and steps of a workflow or a composite action use, also inside `parallel`. */
function usesIn(node: Json | undefined): string[] {
  if (!node) return [];
  if (Array.isArray(node)) return node.flatMap(usesIn);
  const { uses, jobs, runs, steps, parallel } = object(node);
  const inner = [Object.values(object(jobs)), runs, steps, parallel].flatMap(usesIn);
  return typeof uses === 'string' ? [uses.replace(/@.*/, ''), ...inner] : inner;
}

/** GitHub does not run a workflow that is not valid YAML, so such a file holds nothing. */
function parseYaml(text = ''): Json {
  try {
    return load(text) as Json;
  } catch {
    return null;
  }
}
