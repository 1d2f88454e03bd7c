/**
 * Abort controllers that follow one signal, through one listener. They are used again until they abort: a new one for
 * each call, in a set that changes as often, keeps finished calls' buffers from being collected while they are young.
 */
class Controllers {
  readonly #all = new Set<AbortController>();
  readonly #idle: AbortController[] = [];

  constructor(signal: AbortSignal) {
    signal.addEventListener('abort', () => {
      for (const controller of this.#all) controller.abort(signal.reason);
    });
  }

  take(): AbortController {
    const controller = this.#idle.pop() ?? new AbortController();
    this.#all.add(controller);
    return controller;
  }

  giveBack(controller: AbortController): void {
    if (controller.signal.aborted) this.#all.delete(controller);
    else this.#idle.push(controller);
  }
}

const known = new WeakMap<AbortSignal, Controllers>();

export function controllersUnder(signal: AbortSignal): Controllers {
  const controllers = known.get(signal) ?? new Controllers(signal);
  known.set(signal, controllers);
  return controllers;
}
