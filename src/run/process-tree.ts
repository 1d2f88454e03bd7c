import { setTimeout as sleep } from 'node:timers/promises';
import pidtree from 'pidtree';

const GRACE_MS = 2_000;

/** Whether the signal reached anything. A negative id is a process group; signal 0 only asks. */
export function signalProcess(id: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, signal);
  } catch {
    return false;
  }
}

/** Stops a process group, which holds its orphans too, and the descendants that left the group. */
export async function stopTree(leader: number, leaderLives: boolean, ended: Promise<unknown>): Promise<void> {
  const descendants = leaderLives ? await pidtree(leader, { root: true }).catch(() => [leader]) : [];
  const targets = [-leader, ...descendants].filter((id) => signalProcess(id, 'SIGTERM'));
  if (targets.length === 0) return;
  await Promise.race([ended, sleep(GRACE_MS, undefined, { ref: false })]);
  for (const id of targets) signalProcess(id, 'SIGKILL');
}
