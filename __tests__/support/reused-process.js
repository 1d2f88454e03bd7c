// A process that runs the bundle again and again, as processes.js asks. Each import of the entry point evaluates every
// module anew, so no state is carried over. Only V8's compiled code is, which is most of the cost of a short command.
import { subscribe } from 'node:diagnostics_channel';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

const { exit, stdout, stderr } = process;
const EVENTS = ['exit', 'uncaughtException', 'SIGINT', 'SIGTERM', 'SIGHUP'];

/** Each ends something that the end of a process would end. */
const leftovers = [];
subscribe('net.client.socket', ({ socket }) => leftovers.push(() => socket.on('error', () => {}).destroy()));
subscribe('child_process', ({ process: child }) => leftovers.push(() => child.stdin?.destroy()));
for (const name of ['setTimeout', 'setInterval']) {
  const start = globalThis[name];
  globalThis[name] = (...args) => {
    const timer = start(...args);
    leftovers.push(() => clearTimeout(timer));
    return timer;
  };
}

process.on('message', ({ path, args, cwd, env, mark }) => {
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [process.execPath, path, ...args];
  process.exitCode = undefined;
  for (const name of ['thriceIsAction', '__zod_globalConfig', '__zod_globalRegistry']) delete globalThis[name];
  if (path.endsWith('action.js')) globalThis.thriceIsAction = true;

  const end = (code) => {
    process.off('beforeExit', end).emit('exit', code);
    for (const event of EVENTS) process.removeAllListeners(event);
    for (const leftover of leftovers.splice(0)) leftover();
    process.exit = exit;
    process.channel.ref();
    for (const stream of [stdout, stderr]) stream.removeAllListeners('error').write(`${mark}${code}${mark}`);
  };
  // As in a process of its own, a command ends when it exits or has nothing left to wait for.
  process.exit = end;
  process.on('beforeExit', end).channel.unref();
  import(`${pathToFileURL(join(dirname(path), 'index.js'))}?${encodeURIComponent(mark)}`);
});
