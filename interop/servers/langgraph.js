import { fileURLToPath } from 'node:url';
import { startServer } from '@langchain/langgraph-api/server';
import { host, port } from './script.js';

const file = fileURLToPath(new URL('langgraph-graphs.js', import.meta.url));
const graphs = { agent: `${file}:agent`, approval: `${file}:approval` };
await startServer({ port, host, nWorkers: 8, cwd: process.cwd(), graphs });
