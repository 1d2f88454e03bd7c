import { fromFlag, toolCommand } from './model-tool.js';

export const command = toolCommand('review', '--template clarity', {
  ...fromFlag,
  name: { value: 'NAME', help: "Names the notes NAME_score and NAME_reason. By default, the template's name." },
  scale: { value: 'SCALE', help: '`1-5`, `pass/fail`, `high/medium/low`, or any other range or labels.' },
});
