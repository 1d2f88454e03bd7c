import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { codeOf, InputError, messageOf } from '../base/error.js';
import { didYouMean } from '../base/nearest.js';
import { repositoryPath } from '../base/paths.js';
import type { Rubric } from '../dataset/scenario.js';
import { SHIPPED_RUBRICS } from './shipped-rubrics.js';

export const PASS_MARK = 0.7;

const ID = /^[\w.-]+$/;
const RUBRIC_FILE = /\.(md|txt)$/i;
const frontMatter = z.strictObject({ pass_mark: z.number().min(0).max(1).optional() }).nullish();

interface Folder {
  rubrics: string;
  dir: string;
}

/** With `text` and `pass_mark` filled in. A text that is only the id of a rubric stands for that rubric. */
export async function resolveRubric(rubric: Rubric, folder: Folder): Promise<Rubric> {
  const id = rubric.text ? ID.exec(rubric.text)?.[0] : rubric.id;
  const inline = { ...rubric, pass_mark: rubric.pass_mark ?? PASS_MARK };
  if (id === undefined) return inline;

  const files = await rubricFiles(folder);
  const file = files.get(id);
  const shipped = Object.hasOwn(SHIPPED_RUBRICS, id) ? { text: SHIPPED_RUBRICS[id] } : undefined;
  const saved: Rubric | undefined = file ? await readRubric(file, folder.dir) : shipped;
  if (saved) return { id, text: saved.text, pass_mark: rubric.pass_mark ?? saved.pass_mark ?? PASS_MARK };
  if (rubric.text) return inline;

  const names = Object.keys(SHIPPED_RUBRICS);
  const write = `Write it in \`${folder.rubrics}/${id}.md\`, or use one that ships with Thrice: ${names.join(', ')}.`;
  throw new InputError({
    message: `There is no rubric \`${id}\`.`,
    remedy: didYouMean(id, [...files.keys(), ...names]) ?? write,
  });
}

/** The config's `rubric`: one word is an id, and anything else is the text. */
export async function suiteRubric({ rubric, ...folder }: Folder & { rubric?: string }): Promise<Rubric | undefined> {
  if (rubric === undefined) return undefined;
  return resolveRubric(ID.test(rubric) ? { id: rubric } : { text: rubric }, folder);
}

/** By id. An id is looked up here and never joined to a path, so that a dataset cannot send other files to the judge. */
async function rubricFiles({ rubrics, dir }: Folder): Promise<Map<string, string>> {
  const folder = resolve(dir, rubrics);
  const names = await readdir(folder).catch((error) => {
    if (codeOf(error) === 'ENOENT') return [];
    throw new InputError({ message: `Could not list the rubrics (${messageOf(error)}).`, remedy: 'Check `rubrics`.' });
  });
  const files = names.filter((name) => RUBRIC_FILE.test(name));
  return new Map(files.map((name) => [name.replace(RUBRIC_FILE, ''), join(folder, name)]));
}

async function readRubric(path: string, dir: string): Promise<Rubric> {
  const refuse = (message: string, remedy: string) =>
    new InputError({ message: `The rubric \`${repositoryPath(path, dir)}\` ${message}`, remedy });
  let content: string;
  try {
    content = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path)).replaceAll('\r\n', '\n');
  } catch (error) {
    throw refuse(`could not be read (${messageOf(error)}).`, 'Save it as a UTF-8 text file.');
  }
  const [head = '', yaml] = /^---[ \t]*\n([\s\S]*?)^---[ \t]*$/my.exec(content) ?? [];
  const text = content.slice(head.length).trim();
  if (!text) throw refuse('is empty.', 'Write what the judge should look for.');
  if (yaml === undefined) return { text };
  const { parseYaml } = await import('../config/yaml.js');
  try {
    return { text, ...frontMatter.parse(parseYaml(yaml, () => {})[0]) };
  } catch {
    throw refuse('has front matter that is not understood.', 'It may hold only `pass_mark`, a number from 0 to 1.');
  }
}
