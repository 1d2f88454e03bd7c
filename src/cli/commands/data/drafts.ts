import { listDrafts } from '../../../curate/tools/drafts.js';
import { defineCommand } from '../../command.js';
import { say } from './dataset.js';

export const command = defineCommand({
  usage: '',
  example: 'thrice data drafts\nthrice data generate --draft 3 --apply',
  arity: [0, 0],
  flags: { json: { help: 'Print the drafts as JSON.' } },

  async run(_, flags, shell) {
    const drafts = (await listDrafts(shell)).map(({ replies, ...draft }) => draft);
    if (flags.json) shell.printJson({ drafts });
    else if (drafts.length === 0)
      say(shell, 'There are no drafts. Each run of generate, modify, augment or review keeps one.');
    else {
      for (const { number, tool, dataset, settings, applied } of drafts) {
        const words = Object.entries(settings).flatMap(([flag, value]) =>
          [value]
            .flat()
            .map((each) =>
              each === true ? `--${flag}` : `--${flag} ${JSON.stringify(each).replace(/^"([\w./=,-]+)"$/, '$1')}`,
            ),
        );
        const state = applied ? `applied ${applied.slice(0, 10)}` : 'not applied';
        say(shell, `${String(number).padStart(3)}  ${tool} ${dataset}, ${state}`, `     ${words.join(' ')}`);
      }
    }
    return 0;
  },
});
