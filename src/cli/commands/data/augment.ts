import { fieldFlag, toolCommand } from './model-tool.js';

export const command = toolCommand('augment', '--template paraphrase --where satisfies=C-3 --count 6', {
  ...fieldFlag,
  count: { value: 'N', help: 'How many variants to draft in all. By default, one for each of up to 50 rows.' },
});
