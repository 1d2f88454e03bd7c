import { type Draft, listDrafts } from '../../../curate/tools/drafts.js';
import { defineCommand } from '../../command.js';
import { say } from './dataset.js';

export const command = defineCommand({
  usage: '',
  example: 'thrice data drafts\nthrice data generate --draft 3 --apply',
  arity: [0, 0],
  flags: { json: { help: 'Print the drafts as JSON.' } },

  async run(_, flags, shell) {
    const drafts = (await listDrafts(shell)).map(({ replies, ...draft }) => draft);
    const none = 'There are no drafts. Each run of generate, modify, augment or review keeps one.';
    if (flags.json) shell.printJson({ drafts });
    else say(shell, ...(drafts.length > 0 ? drafts.flatMap(describe) : [none]));
    return 0;
  },
});

function describe({ number, tool, dataset, settings, applied }: Omit<Draft, 'replies'>): string[] {
  const word = (value: unknown) =>
    value === true ? '' : ` ${JSON.stringify(value).replace(/^"([\w./=,-]+)"$/, '$1')}`;
  const flags = Object.entries(settings).flatMap(([flag, value]) =>
    [value].flat().map((one) => `--${flag}${word(one)}`),
  );
  const state = applied ? `applied ${applied.slice(0, 10)}` : 'not applied';
  return [`${String(number).padStart(3)}  ${tool} ${dataset}, ${state}`, `     ${flags.join(' ')}`];
}
