// An agent without a server, which is a function or a command. It is spoken to in the `json` protocol.
import type { Context } from '../base/context.js';
import { isObject, type Json } from '../base/json.js';
import { tuneForRequests } from '../base/v8-flags.js';
import type { ReplyPaths } from '../config/agent.js';
import type { AgentTurn, Session } from './agent.js';
import { Endpoint } from './endpoint.js';
import type { Lease, Pool } from './processes/pool.js';
import type { AgentResponse } from './response.js';

/** The trace in which a hook's function runs, so that its spans are not taken for those of a turn. */
export const HOOK_TRACE_ID = 'f'.repeat(32);

export interface LocalAgent {
  /** Resolves with the reply's text or object. `paths` say how a reply is told from what is printed around it. */
  call(request: Json, turn: AgentTurn, paths?: ReplyPaths): Promise<Json>;
  /** The processes of a function, one of which a conversation has to hold. A command has none. */
  pool?: Pool;
  stop(): Promise<void>;
}

/** The hold that a session's conversation has on a function's process. */
export const leaseOf = (session: Session): Lease | undefined => session.state.lease as Lease | undefined;

/** The id that `envOf` was given for the process that plays this session. For a command, that is the session's own. */
export const processIdOf = (session: Session): string => leaseOf(session)?.processId ?? session.id;

/** Hands the protocol's request to a local agent, in place of sending it. */
export class LocalEndpoint extends Endpoint {
  constructor(
    private readonly agent: LocalAgent,
    private readonly paths: ReplyPaths | undefined,
    ctx: Context,
  ) {
    super(new URL('local:'), undefined, {}, { send: () => Promise.reject(new Error('Nothing is sent.')) }, ctx);
    tuneForRequests();
  }

  override async call(turn: AgentTurn, { body = null }: { body?: Json }): Promise<AgentResponse> {
    turn.session.sentAt = performance.now();
    const reply = await this.agent.call(body, turn, this.paths);
    turn.session.endedAt = performance.now();
    return {
      status: 200,
      contentType: 'application/json',
      text: '',
      json: isObject(reply) ? reply : { output: reply },
    };
  }
}
