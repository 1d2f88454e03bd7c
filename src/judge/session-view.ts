import type { Transcript } from '../agent/agent.js';
import type { Scenario } from '../dataset/scenario.js';

/** What the user and the agent said to each other. */
export function spokenView({ history }: Pick<Scenario, 'history'>, transcript: Transcript) {
  return {
    earlier_messages: history,
    turns: transcript.map(({ input, output }, index) => ({ turn: index + 1, user: input, agent: output })),
  };
}

/** That, and what the agent did. Ids, usage and timings differ from run to run, and are left out. */
export function fullView({ history }: Pick<Scenario, 'history'>, transcript: Transcript) {
  return {
    earlier_messages: history,
    turns: transcript.map(({ input, output, tool_calls, retrieved_context }, index) => ({
      turn: index + 1,
      user: input,
      tool_calls: tool_calls?.map(({ name, args, result }) => ({ name, args, result })),
      retrieved_context,
      agent: output,
    })),
  };
}
