import { printable } from '../../base/text.js';
import { init } from '../../init/init.js';
import { UNKNOWN_ACTION } from '../../init/templates.js';
import { defineCommand } from '../command.js';
import { overridesFrom, settingFlags } from '../flags.js';

const { endpoint, module, command: agentCommand, protocol, model, header, start, match, column, sheet } = settingFlags;

export const command = defineCommand({
  usage: '[DATASET...]',
  example:
    "thrice init --module agent.py#answer\nthrice init --endpoint http://127.0.0.1:8080/invoke --start 'npm ci && npm start'",
  arity: [0, Infinity],
  flags: {
    ...{ endpoint, module, command: agentCommand, protocol, model, header, start, match, column, sheet },
    action: { value: 'OWNER/REPO@REF', help: 'Where the workflow gets the Action.' },
    branch: { value: 'NAME', help: "The branch whose pushes record the baseline. By default, the repository's own." },
  },

  async run(datasets, flags, shell) {
    const { action = UNKNOWN_ACTION, branch } = flags;
    const say = (line: string) => shell.print(printable(shell.secrets.redact(line)));
    await init({ given: overridesFrom(datasets, flags), action, branch, ask: shell.ask, say }, shell);
    return 0;
  },
});
