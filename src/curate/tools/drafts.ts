import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Context } from '../../base/context.js';
import { codeOf, InputError } from '../../base/error.js';
import { writeAtomically } from '../../base/files.js';
import { hashOf, type JsonObject, parseJson } from '../../base/json.js';
import { storeFolder, storePath } from '../../store/runs.js';
import { type ToolSettings, toolSettingsSchema } from './tools.js';

const FOLDER = 'drafts';

const draftSchema = z.object({
  number: z.int(),
  tool: z.string(),
  /** The path from the repository's root. */
  dataset: z.string(),
  settings: toolSettingsSchema,
  /** When it was last applied. */
  applied: z.string().optional(),
  /** Replies that have not been applied, by a hash of their prompt, so that what a sample showed is what is written. */
  replies: z.record(z.string(), z.looseObject({}) as z.ZodType<JsonObject>),
});

/** A model tool's settings, kept under a number. */
export type Draft = z.output<typeof draftSchema>;

const pathOf = (number: number, ctx: Context) => join(storePath(ctx), FOLDER, `${number}.json`);

export async function listDrafts(ctx: Context): Promise<Draft[]> {
  const folder = join(storePath(ctx), FOLDER);
  const drafts: Draft[] = [];
  for (const name of await readdir(folder).catch(() => [])) {
    const { data } = draftSchema.safeParse(parseJson(await readFile(join(folder, name), 'utf8').catch(() => '')));
    if (name === `${data?.number}.json` && data) drafts.push(data);
  }
  return drafts.sort((a, b) => a.number - b.number);
}

export async function draftNumbered(number: string, tool: string, ctx: Context): Promise<Draft> {
  const draft = (await listDrafts(ctx)).find((each) => String(each.number) === number);
  if (draft?.tool === tool) return draft;
  const message = draft ? `Draft ${number} is for \`thrice data ${draft.tool}\`.` : `There is no draft ${number}.`;
  throw new InputError({ message, remedy: 'See `thrice data drafts`.' });
}

/** The draft with these settings: an earlier one, or else a new one under the next number. */
export async function keepDraft(tool: string, dataset: string, given: ToolSettings, ctx: Context): Promise<Draft> {
  const settings = toolSettingsSchema.parse(given);
  const drafts = await listDrafts(ctx);
  const same = drafts.find(
    (draft) => hashOf([draft.tool, draft.dataset, draft.settings]) === hashOf([tool, dataset, settings]),
  );
  if (same) return same;
  await mkdir(join(storeFolder(ctx), FOLDER), { recursive: true });
  for (let number = (drafts.at(-1)?.number ?? 0) + 1; ; number++) {
    const draft = { number, tool, dataset, settings, replies: {} };
    try {
      await writeFile(pathOf(number, ctx), JSON.stringify(draft), { flag: 'wx' });
      return draft;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}

export const saveDraft = (draft: Draft, ctx: Context): Promise<void> =>
  writeAtomically(pathOf(draft.number, ctx), JSON.stringify(draft));
