import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveJudge } from '../support/judge.js';
import { jsonl, thrice, workspace } from '../support/thrice.js';

/** A folder with `files`, in which a list stands for JSON Lines. `cli` takes words, or a text to split at spaces. */
export function folder(files = {}) {
  const entries = Object.entries(files).map(([name, value]) => [name, Array.isArray(value) ? jsonl(value) : value]);
  const cwd = workspace(Object.fromEntries(entries));
  const text = (file = 'd.jsonl') => readFileSync(join(cwd, file), 'utf8');
  return {
    cwd,
    text,
    write: (file, content) => writeFileSync(join(cwd, file), content),
    rows: (file = 'd.jsonl') =>
      text(file)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    cli: (words, ...more) => thrice([...words.split(' '), ...more], { cwd }),
  };
}

/** A folder whose config names a loopback model. `answer` gets the part of the row that was sent, and the question. */
export async function folderWithModel(rows, answer, judge = {}, config = {}) {
  const model = await serveJudge((question, response) => answer(question.sessions[0], question, response));
  const settings = JSON.stringify({ judge: { ...model.settings, ...judge }, ...config });
  return { ...folder({ 'd.jsonl': rows, 'thrice.yml': settings }), model };
}
