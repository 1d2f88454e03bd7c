import * as z from 'zod';
import { url } from './agent.js';

const toolsSchema = z.strictObject({
  upstreams: z
    .record(z.string().regex(/^[\w-]+$/), url)
    .describe('The live tools, by name. The agent reaches each at `http://127.0.0.1:PORT/NAME`.'),
  port: z.int().min(1).max(65_535).default(8787).describe('The loopback port of the stand-in.'),
  recordings: z.string().default('tool-recordings.json').describe('The file that holds the responses.'),
  ignore: z
    .array(z.string())
    .default([])
    .describe('Query parameters and body fields, such as a timestamp, that do not tell two requests apart.'),
});

export type ToolSettings = z.output<typeof toolsSchema>;

export const toolKeys = {
  tools: toolsSchema.optional().describe("A loopback stand-in that records and replays the agent's tools."),
};
