// A scratch copy of the example agent, with its scripted model, on which the demo runs real jobs.
import { once } from 'node:events';
import { cp, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadConfig } from '../config/load.js';
import type { Verdict } from '../gate/verdict.js';
import { directToLoopback } from '../http/relay.js';
import { type Baselines, runJob } from '../job/job.js';
import { lookupIn } from '../result/baseline.js';
import type { Result } from '../result/schema.js';
import type { Shell } from '../shell/shell.js';

export const DATASET = 'support.jsonl';

/** Copies the example in `source`, and serves its model on loopback, for as long as `use` takes. */
export async function withExample<T>(source: string, outer: Shell, use: (example: Example) => Promise<T>): Promise<T> {
  const { createModel } = await import(/* webpackIgnore: true */ pathToFileURL(join(source, 'model.js')).href);
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'thrice-demo-')));
  const model: Server = createModel();
  try {
    await cp(source, folder, { recursive: true });
    const upstreams = { OPENAI_BASE_URL: `http://127.0.0.1:${await listen(model)}/v1` };
    const placeholder = createServer();
    const port = await listen(placeholder).finally(() => placeholder.close());
    // A function would get a new process for each trial of a scenario, which takes longer than the scripted model does.
    const agent = { start: `PORT=${port} node server.js --no-model`, endpoint: `http://127.0.0.1:${port}/invoke` };
    const config = { name: 'support', dataset: DATASET, ...agent, model_proxy: { upstreams } };
    await writeFile(join(folder, 'thrice.yml'), JSON.stringify(config));
    await writeFile(join(folder, DATASET), '');
    // The user's own config, model and key have no say.
    const env = { ...outer.env, ...directToLoopback(outer.env), OPENAI_API_KEY: undefined, MODEL: 'scripted-large' };
    const progress = () => ({ update() {}, end() {} });
    return await use(new Example({ ...outer, cwd: folder, root: folder, env, log() {}, print() {}, progress }));
  } finally {
    model.close().closeAllConnections();
    await rm(folder, { recursive: true, force: true });
  }
}

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

class Example {
  #baseline?: Result;

  constructor(readonly shell: Shell) {}

  pushToMain(): Promise<Verdict> {
    return this.#run('baseline', 'main');
  }

  /** Runs the gate while one file is edited. */
  async pullRequest(file: string, edit: (text: string) => string): Promise<Verdict> {
    const path = join(this.shell.cwd, file);
    const before = await readFile(path, 'utf8');
    await writeFile(path, edit(before));
    return this.#run('gate', 'demo').finally(() => writeFile(path, before));
  }

  async #run(purpose: Result['purpose'], branch: string): Promise<Verdict> {
    const { shell } = this;
    const baselines: Baselines = {
      purpose,
      findBaseline: async (suite) =>
        this.#baseline ? lookupIn(this.#baseline, suite) : { state: 'none', why: 'This is the first run.' },
      save: async ([saved]) => {
        this.#baseline = saved;
        return [];
      },
    };
    const facts = { branch, replaying: { when: 'always', mayLackKey: false } } as const;
    let shown: Verdict | undefined;
    await runJob({
      shell,
      loadConfig: () => loadConfig({}, shell),
      describeJob: async () => ({ facts, openBaselines: async () => baselines }),
      publish: async ({ verdict }) => {
        shown = verdict;
        return 0;
      },
    });
    shell.signal.throwIfAborted();
    return shown as Verdict;
  }
}
