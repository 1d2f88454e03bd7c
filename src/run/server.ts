// The server that `start` runs. One that a replay crashes is started again, and any other crash stops the job.
import type { AgentProcess } from '../agent/processes/agent-process.js';
import type { ModelProxy } from '../proxy/proxy.js';
import type { Conversation } from './conversation.js';

interface ServerDeps {
  /** Runs the command. A failure of it is no death where `recovers` returns true. */
  launch(recovers: () => boolean): Promise<AgentProcess>;
  proxy?: ModelProxy;
  onDeath(error: unknown): void;
  log(line: string): void;
}

export class Server {
  /** Undefined while it is being started. */
  #process?: AgentProcess;
  /** The latest restart, and whether several replays were in flight for it. */
  #restart?: { done: Promise<void>; wasShared: boolean };
  #replaysInFlight = 0;

  constructor(private readonly deps: ServerDeps) {}

  /** Resolves once it listens. */
  async start(): Promise<void> {
    const started: AgentProcess = await this.deps.launch(() => this.#recover(started));
    this.#process = started;
    void started.died.then(this.deps.onDeath);
    await started.listening;
  }

  /** Plays a replay. Where the server crashes meanwhile, the tape of a replay that may be blameless says so. */
  async replay(play: () => Promise<Conversation>): Promise<Conversation> {
    const before = this.#restart;
    await before?.done;
    const running = this.#process;
    this.#replaysInFlight++;
    try {
      const conversation = await play();
      const { error, tape } = conversation;
      if (error && running && this.deps.proxy?.hasRefused && (await running.isDownAfter(error))) this.#recover(running);
      const restart = this.#restart;
      if (restart && restart !== before && tape && (restart.wasShared || !tape.miss)) tape.wasBeside = 'miss';
      await restart?.done;
      return conversation;
    } finally {
      this.#replaysInFlight--;
    }
  }

  /** Logs the end of its output, and returns a sentence that says so. */
  showLog(): string | undefined {
    return this.#process?.showLog();
  }

  async stop(): Promise<void> {
    await this.#restart?.done;
    await this.#process?.stop();
  }

  /** Starts the server again if a replay's refusal may have ended it. Returns false for a crash that is the agent's own. */
  #recover(crashed: AgentProcess): boolean {
    const { proxy, onDeath, log } = this.deps;
    if (crashed !== this.#process) return true;
    if (!proxy?.hasRefused) return false;
    if (!this.#restart)
      log(
        'The server crashed on the HTTP 400 that a replay gives to a changed request, and is started again each time. Catch that error to save the wait.',
      );
    this.#process = undefined;
    const done = crashed.stop().then(() => {
      proxy.hasRefused = false;
      return this.start();
    });
    this.#restart = { done: done.catch(onDeath), wasShared: this.#replaysInFlight > 1 };
    return true;
  }
}
