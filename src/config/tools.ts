import * as z from 'zod';

export const toolKeys = {
  tools: z.strictObject({}).optional().describe("A loopback stand-in that records and replays the agent's tools."),
};
