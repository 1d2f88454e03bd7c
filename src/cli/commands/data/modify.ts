import { fieldFlag, toolCommand } from './model-tool.js';

export const command = toolCommand('modify', '--field input --template proofread', fieldFlag);
