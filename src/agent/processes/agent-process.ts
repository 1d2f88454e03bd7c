// The `start` setting: a command that runs the agent's server for as long as the run takes.
import { lookup } from 'node:dns/promises';
import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../base/context.js';
import { InputError } from '../../base/error.js';
import { isLoopback } from '../../base/loopback.js';
import { duration } from '../../base/text.js';
import type { CallError } from '../../http/errors.js';
import { inShell, ProcessTree, showLog } from './process-tree.js';

const POLL_MS = 25;
/** A server that crashes drops its connections a moment before its port closes. */
const CLOSING_MS = 500;
/** How long a command that ended well, such as `docker compose up -d`, is given for its port to open. */
const DETACHED_MS = 5_000;

export interface AgentProcess {
  /** Rejects with the end of the log unless the endpoints come to accept connections. */
  listening: Promise<void>;
  /** Resolves, with the end of the log, if the command fails before it is stopped. */
  died: Promise<InputError>;
  /** Whether it has stopped listening, now that a request has failed with this error. */
  isDownAfter(error: CallError): Promise<boolean>;
  /** Logs the end of its output, and returns a sentence that says so. */
  showLog(): string;
  stop(): Promise<void>;
}

/** A failure of the command is no death where `recovers` returns true. */
export async function startAgent(
  command: string,
  endpoints: URL[],
  timeoutMs: number,
  ctx: Context,
  recovers: () => boolean,
): Promise<AgentProcess> {
  await refuseIfTaken(endpoints);
  const tree = new ProcessTree(inShell(command, ctx.env), ['ignore', 'pipe', 'pipe'], ctx);
  tree.logFrom(tree.child.stdout);
  const failure = (what: string, remedy: string) =>
    new InputError({ message: `${what} ${showLog('agent', tree.log, ctx)}`, remedy });

  let stopping = false;
  let closedAt = Infinity;
  void tree.closed.then(() => {
    closedAt = performance.now();
  });
  const died = new Promise<InputError>((resolve) => {
    void tree.ended.then(({ code, how }) => {
      if (code !== 0 && !stopping && !recovers())
        resolve(failure(`The \`start\` command ${how}.`, 'Run the command by hand to see why.'));
    });
  });

  const waitUntilListening = async () => {
    const deadline = performance.now() + timeoutMs;
    for (const endpoint of endpoints) {
      while (!stopping && !(await accepts(endpoint))) {
        const remedy = 'Check that `endpoint` has the port that the agent uses';
        if (performance.now() > deadline) {
          const what = `Nothing listened at ${endpoint.host} within ${duration(timeoutMs)} of \`start\`.`;
          throw failure(what, `${remedy}, or raise \`start_timeout\`.`);
        }
        if (performance.now() > closedAt + DETACHED_MS && !tree.lives) {
          throw failure(`The \`start\` command ended, and nothing listens at ${endpoint.host}.`, `${remedy}.`);
        }
        await sleep(POLL_MS, undefined, { signal: ctx.signal });
      }
    }
  };

  return {
    listening: Promise.race([waitUntilListening(), died.then((error) => Promise.reject(error))]),
    died,
    async isDownAfter({ details: { dropped, status } }) {
      const deadline = performance.now() + (dropped && !status ? CLOSING_MS : 0);
      while ((await Promise.all(endpoints.map(accepts))).every(Boolean)) {
        if (performance.now() >= deadline) return false;
        await sleep(POLL_MS);
      }
      return true;
    },
    showLog: () => showLog('agent', tree.log, ctx),
    async stop() {
      stopping = true;
      await tree.stop();
    },
  };
}

/** Whether something on this machine accepts connections at the URL. A remote host may be up before `start` deploys. */
export async function isTaken(endpoint: URL): Promise<boolean> {
  return (isLoopback(endpoint) || (await namesThisMachine(endpoint))) && accepts(endpoint);
}

async function namesThisMachine(url: URL): Promise<boolean> {
  const own = Object.values(networkInterfaces()).flatMap((addresses = []) => addresses.map(({ address }) => address));
  const found = await lookup(hostOf(url), { all: true }).catch(() => []);
  return found.some(({ address }) => own.includes(address) || address.startsWith('127.'));
}

const hostOf = ({ hostname }: URL) => hostname.replace(/^\[|\]$/g, '');

/** A server left over from before would be tested in place of this change's agent. */
async function refuseIfTaken(endpoints: URL[]): Promise<void> {
  for (const endpoint of endpoints) {
    if (!(await isTaken(endpoint))) continue;
    throw new InputError({
      message: `Something already listens at ${endpoint.host}, and would be tested in place of the agent that \`start\` runs.`,
      remedy: 'Stop it, use another port, or leave `start` out.',
    });
  }
}

function accepts(url: URL): Promise<boolean> {
  const address = { host: hostOf(url), port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)) };
  const socket = connect({ ...address, timeout: 1_000 });
  return new Promise<boolean>((resolve) => {
    socket.on('connect', () => resolve(true));
    for (const event of ['error', 'timeout']) socket.on(event, () => resolve(false));
  }).finally(() => socket.destroy());
}
