import type { AgentSettings } from '../config/agent.js';
import type { Reply, Turn } from './agent.js';
import type { Answer } from './answer.js';
import type { Endpoint } from './endpoint.js';
import type { ModelCall } from './usage.js';

/** What was found in an answer. No `output` means that the answer is not in the format that was expected. */
export interface Reading extends Partial<Omit<Reply, 'usage'>> {
  modelCalls?: ModelCall[];
}

export interface Protocol {
  send(turn: Turn): Promise<Answer>;
  /** Throws where the answer reports an error or is incomplete. */
  read(answer: Answer, turn: Turn): Reading;
  /** Whether `read` follows the `reply` paths itself. Otherwise they are laid over what it found. */
  followsPaths?: true;
}

export type OpenProtocol = (endpoint: Endpoint, settings: AgentSettings) => Protocol;
