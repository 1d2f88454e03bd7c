import { startModel } from './model.js';
import { port } from './script.js';

await startModel(port);
