import { expect, test } from '@jest/globals';
import { resolveRubric, suiteRubric } from '../../src/judge/rubrics.js';
import { workspace } from '../support/thrice.js';

const dir = workspace({
  'rubrics/tone.md': '\ufeff---\r\npass_mark: 0.9\r\n---\r\nBe kind.\r\n\r\n---\r\nAlways.\r\n',
  'rubrics/helpfulness.txt': 'Our own.',
  'rubrics/empty.md': '---\npass_mark: 1\n---\n',
  'rubrics/scale.md': '---\npass_mark: 4\n---\nFrom 1 to 5.',
  'rubrics/typo.md': '---\npassmark: 1\n---\nText.',
  'rubrics/wide.md': Buffer.from('\ufeffBe kind.', 'utf16le'),
  'private.md': 'Not a rubric.',
});
const folder = { rubrics: 'rubrics', dir };

test("a file gives the text and the pass mark, and a row's own mark wins", async () => {
  const tone = { id: 'tone', text: 'Be kind.\n\n---\nAlways.', pass_mark: 0.9 };
  expect(await resolveRubric({ id: 'tone' }, folder)).toEqual(tone);
  expect(await resolveRubric({ text: 'tone', pass_mark: 0 }, folder)).toEqual({ ...tone, pass_mark: 0 });
});

test('shipped rubrics need no folder, and give way to a file', async () => {
  expect((await resolveRubric({ id: 'groundedness' }, { dir, rubrics: 'none' })).text).toContain('supported');
  expect((await resolveRubric({ id: 'helpfulness' }, folder)).text).toBe('Our own.');
});

test("a suite's rubric is an id or a text", async () => {
  expect(await suiteRubric(folder)).toBeUndefined();
  expect(await suiteRubric({ ...folder, rubric: '親切であること' })).toEqual({
    text: '親切であること',
    pass_mark: 0.7,
  });
  await expect(suiteRubric({ ...folder, rubric: 'groundednes' })).rejects.toThrow('Did you mean `groundedness`?');
});

test.each([
  ['support-v2', 'Write it in `rubrics/support-v2.md`'],
  ['../private', 'There is no rubric'],
  ['constructor', 'There is no rubric'],
  ['empty', '`rubrics/empty.md` is empty'],
  ['scale', 'a number from 0 to 1'],
  ['typo', 'only `pass_mark`'],
  ['wide', 'UTF-8'],
])('the id %s is refused', async (id, message) => {
  await expect(resolveRubric({ id }, folder)).rejects.toThrow(message);
});
