// Finds where the text of an agent's definition stands in the repository.
import { execFile } from 'node:child_process';
import type { Context } from '../base/context.js';
import type { Definition } from '../definition/definition.js';
import { type Edit, linesIn } from '../definition/edits.js';
import type { Place } from '../definition/explanation.js';
import { sentencesIn } from '../definition/sentences.js';
import { FORMAT } from '../result/format.js';

const TIME_LIMIT_MS = 10_000;
/** A template or a wrapped string holds only a part of a line, so its start and its end are looked for too. */
const FRAGMENT_LENGTH = 30;
/** Results, such as the shards that a job has downloaded, quote the prompt. */
const RESULT_MARK = `"format":"${FORMAT}"`;
/** A longer line is data, and not source. */
const MAX_SOURCE_LINE = 4000;
const NOT_SOURCE = ['.thrice', 'node_modules', '.venv', 'venv'].map((folder) => `:(exclude,glob)**/${folder}/**`);

interface Hit {
  file: string;
  line: number;
  text: string;
}

/** Every line that holds one of `needles`, in the working tree or in one file of a commit. */
function grep(needles: string[], ctx: Context, former?: { commit: string; file: string }): Promise<Hit[]> {
  if (needles.length === 0) return Promise.resolve([]);
  const where = former
    ? [former.commit, '--', `:(literal)${former.file}`]
    : ['--no-index', '--exclude-standard', '--', '.', ...NOT_SOURCE];
  const args = ['grep', '--no-color', '--no-column', '-I', '-n', '-z', '-F', '-f', '-', ...where];
  const options = { cwd: ctx.root, env: ctx.env, timeout: TIME_LIMIT_MS, maxBuffer: 2 ** 26 };
  return new Promise((resolve) => {
    const { stdin } = execFile('git', args, options, (error, output) => {
      const hits = (error ? [] : output.split('\n')).map((entry) => {
        const [file = '', line, text = ''] = entry.split('\0');
        return { file, line: Number(line), text };
      });
      resolve(hits.filter(({ text }) => text !== ''));
    });
    stdin?.on('error', () => {}).end(needles.join('\n'));
  });
}

function needlesOf(line: string): string[] {
  const text = line.trim();
  if (text === '') return [];
  return text.length > FRAGMENT_LENGTH ? [text, text.slice(0, FRAGMENT_LENGTH), text.slice(-FRAGMENT_LENGTH)] : [text];
}

/** The hits for the whole of a line or, failing that, for a part of it. */
function hitsFor(line: string, hits: Hit[]): Hit[] {
  const each = needlesOf(line).map((needle) => hits.filter(({ text }) => text.includes(needle)));
  return each.find((found) => found.length > 0) ?? [];
}

/** The one hit for `line`. Among several, it is the one that has the most of its `context` near it. A tie gives none. */
function bestHit(line: string, context: string[], hits: Hit[]): Hit | undefined {
  const nearby = context.map((other) => hitsFor(other, hits));
  const closeness = (hit: Hit, others: Hit[]): number =>
    Math.max(
      0,
      ...others.filter(({ file }) => file === hit.file).map((other) => 1 + 1 / (1 + Math.abs(other.line - hit.line))),
    );
  const [first, second] = hitsFor(line, hits)
    .slice(0, 200)
    .map((hit) => ({ hit, score: nearby.reduce((sum, others) => sum + closeness(hit, others), 0) }))
    .sort((a, b) => b.score - a.score);
  return first && first.score !== second?.score ? first.hit : undefined;
}

async function search(lines: string[], skipped: string[], ctx: Context): Promise<Hit[]> {
  const hits = await grep([RESULT_MARK, ...lines.flatMap(needlesOf)], ctx);
  const results = hits.filter(({ text }) => text.includes(RESULT_MARK)).map(({ file }) => file);
  const quoting = new Set([...skipped, ...results]);
  return hits.filter(({ file, text }) => !quoting.has(file) && text.length <= MAX_SOURCE_LINE);
}

/** The place of each of a prompt's lines. The files in `skipped`, such as the dataset, only quote the prompt. */
export async function locateLines(lines: string[], skipped: string[], ctx: Context): Promise<(Place | undefined)[]> {
  const hits = await search(lines, skipped, ctx);
  return lines.map((line, at) => {
    const hit = bestHit(line, [...lines.slice(Math.max(0, at - 2), at), ...lines.slice(at + 1, at + 3)], hits);
    return hit && { file: hit.file, line: hit.line };
  });
}

/** `commit` is the baseline's. Undefined where the text is not in the repository, or could be in several places. */
export async function locateEdit(
  edit: Edit,
  definition: Definition,
  { skipped, commit }: { skipped: string[]; commit?: string },
  ctx: Context,
): Promise<Place | undefined> {
  if (edit.kind !== 'prompt') {
    const [text, ...context] = textsOf(edit, definition);
    const hit = text && bestHit(text, context, await search([text, ...context], skipped, ctx));
    return hit ? { file: hit.file, line: hit.line } : undefined;
  }
  const { prompt = 0, at: line = 0, sentence } = edit.prompts[0] ?? {};
  const whole = definition.prompts[prompt]?.lines.map(({ text }) => text) ?? [];
  const [lines, at] = sentence === undefined ? [whole, line] : [sentencesIn(whole[line] ?? ''), sentence];
  const from = Math.max(0, at - 3);
  const places = await locateLines(lines.slice(from, at + 3), skipped, ctx);
  const [previous, own] = [places[at - from - 1], places[at - from]];
  if (edit.now !== undefined) return own;

  // The text has gone, so the lines on either side of it show where it stood.
  const beside = own ?? previous;
  if (!beside) return undefined;
  const [removed = ''] = linesIn(edit.before);
  const files = [...new Set([beside.file, previous?.file ?? beside.file])];
  for (const file of commit && /^[0-9a-f]{7,64}$/.test(commit) ? files : []) {
    const former = bestHit(removed, [], await grep(needlesOf(removed), ctx, { commit: commit as string, file }));
    const place = file === beside.file ? beside : previous;
    if (former && place) return { ...place, former_line: former.line };
  }
  return files.length === 1 ? beside : undefined;
}

/** The text that stands for an edit outside the prompt, and then other text that is likely to be near it. */
function textsOf({ kind, name = '', before, now }: Edit, { tools }: Definition): string[] {
  const [description = ''] = linesIn(tools.find((tool) => tool.name === name)?.description);
  if (kind === 'model') return [String(now)];
  if (kind === 'parameter') return now === undefined ? [] : [name, ...(typeof now === 'object' ? [] : [String(now)])];
  const changed =
    kind === 'tool-description' ? linesIn(now).find((line) => !linesIn(before).includes(line)) : undefined;
  return [changed || description || name, name];
}
