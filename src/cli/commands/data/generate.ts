import { fieldFlag, fromFlag, toolCommand } from './model-tool.js';

export const command = toolCommand('generate', '--template expected-from-context', {
  ...fieldFlag,
  ...fromFlag,
  all: { help: 'Replace the values that are there too, as `--only` does. By default, only empty ones are filled.' },
});
