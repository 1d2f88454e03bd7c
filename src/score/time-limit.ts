import { createContext, Script } from 'node:vm';
import { codeOf } from '../base/error.js';
import { duration } from '../base/text.js';
import { Unmeasurable } from './finding.js';

const LIMIT_MS = 1000;
/** After this many overruns it is not tried again, so that a whole suite does not pay the limit once a trial. */
const MOST_OVERRUNS = 3;

const overruns = new Map<string, number>();
let sandbox: { script: Script; context: { work?: () => unknown } } | undefined;

/** Runs synchronous code that might never end, such as a dataset's regex. `what` names it. */
export function withinTimeLimit<T>(what: string, work: () => T, limitMs = LIMIT_MS): T {
  const overrun = overruns.get(what) ?? 0;
  if (overrun < MOST_OVERRUNS) {
    sandbox ??= { script: new Script('work()'), context: createContext({}) };
    sandbox.context.work = work;
    try {
      return sandbox.script.runInContext(sandbox.context, { timeout: limitMs });
    } catch (error) {
      if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      overruns.set(what, overrun + 1);
    }
  }
  throw new Unmeasurable(`Stopped after ${duration(limitMs)}: ${what} is too slow.`);
}
