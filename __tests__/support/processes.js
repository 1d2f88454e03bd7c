// Starts the built bundle. Tests do so thousands of times, and most of a short command is Node compiling it, so under Jest
// a process is reused where a test cannot tell. With THRICE_NEW_PROCESSES=1, every command has a new one.
import { fork, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const REUSED_PROCESS = fileURLToPath(new URL('reused-process.js', import.meta.url));
const MAY_REUSE = process.env.JEST_WORKER_ID !== undefined && !process.env.THRICE_NEW_PROCESSES;
/** Node never frees a module, so a process grows with each use. */
const MOST_USES = 40;
/** Node reads these variables only as it starts. */
const READ_AT_START = /^(NODE_|TZ$|LANG$|LC_)/;

const idle = [];
let needsOwn = false;

/**
 * For a test that signals or watches a process, or edits a predicate that one has imported. Until the test ends, each command
 * has a process of its own, which is its promise's `child`.
 */
export function useOwnProcesses(isNeeded = true) {
  needsOwn = isNeeded;
}

export function endIdleProcesses() {
  for (const child of idle.splice(0)) child.kill();
}

/** Resolves to the exit code and the output. */
export function startBundle(path, args, { cwd, env, input = '' }) {
  if (MAY_REUSE && !needsOwn && input === '' && !Object.keys(env).some((name) => READ_AT_START.test(name)))
    return inReusedProcess({ path, args, cwd, env, mark: randomUUID() });

  const child = spawn(process.execPath, [path, ...args], { cwd, env });
  child.stdin.on('error', () => {}).end(input);
  const text = async (stream) => Buffer.concat(await stream.toArray()).toString();
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return Object.assign(
    ended.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })),
    { child },
  );
}

async function inReusedProcess({ env, ...command }) {
  const child = idle.pop() ?? fork(REUSED_PROCESS, { env: {}, execArgv: [], stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  child.uses = (child.uses ?? 0) + 1;
  child.send({ ...command, env });
  const [[stdout, code], [stderr]] = await Promise.all(
    [child.stdout, child.stderr].map((stream) => readToMark(stream, command.mark)),
  );
  if (code === undefined) throw new Error(`The bundle's process died.\n${stderr}`);
  if (child.uses < MOST_USES) idle.push(child);
  else child.kill();
  return { code: Number(code), stdout, stderr };
}

/** A command's output ends with its exit code between two marks. */
async function readToMark(stream, mark) {
  let text = '';
  for await (const chunk of stream.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
    text += chunk;
    if (text.slice(-3 * mark.length).split(mark).length === 3) break;
  }
  return text.split(mark);
}
