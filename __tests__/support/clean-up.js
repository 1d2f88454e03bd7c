import { afterAll, afterEach } from '@jest/globals';
import { endIdleProcesses, useOwnProcesses } from './processes.js';

afterEach(() => useOwnProcesses(false));
afterAll(endIdleProcesses);
