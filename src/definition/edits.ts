// What changed between two definitions of an agent, as edits that can be shown and undone one by one.
import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { hashOf } from '../base/json.js';
import { count, json } from '../base/schemas.js';
import { heaviestPairing } from '../base/subsequence.js';
import { type Definition, keyOf, type Line, lineHash, type Prompt, type Tool } from './definition.js';
import { isParagraph, sentencesOf } from './sentences.js';

/** Lines that are this much alike are one line before and after an edit. */
const ALIKE = 0.5;
/** Longer runs of changed lines are not taken apart. */
const MAX_LINES_TO_PAIR = 40;
const MAX_SENTENCES = 1000;

export const editSchema = z.object({
  /** `answered-by` is the provider's doing: another model answered the same request. */
  kind: z.enum(['prompt', 'tool', 'tool-description', 'tool-schema', 'model', 'parameter', 'answered-by']),
  /** The tool's or the parameter's. */
  name: z.string().optional(),
  /** Absent where there was or is nothing. For a prompt, these are the lines, joined. */
  before: json.optional(),
  now: json.optional(),
  /** The new definition's prompts that have it. `at` is its place among their lines, and `sentence` within a long line. */
  prompts: z.array(z.object({ prompt: count, at: count.optional(), sentence: count.optional() })),
});
export type Edit = z.infer<typeof editSchema>;

/** A tool that is gone cannot be offered again, since the agent could no longer run it. */
export const canUndo = ({ kind, now }: Edit): boolean =>
  kind !== 'answered-by' && (kind !== 'tool' || now !== undefined);

export const isSentence = ({ prompts }: Edit): boolean => prompts[0]?.sentence !== undefined;

export const linesIn = (value: Edit['now']): string[] => (typeof value === 'string' ? value.split('\n') : []);

/** An edit that several sub-agents share is listed once. */
export function editsBetween(before: Definition, now: Definition): Edit[] {
  const edits = new Map<string, Edit>();
  for (const [old, index] of pairPrompts(before.prompts, now.prompts)) {
    const current = now.prompts[index] as Prompt;
    const others = [...toolEdits(old, current, before, now), ...modelEdits(old, current)];
    for (const { at, sentence, ...change } of [...promptEdits(old, current), ...others]) {
      let key = hashOf(change);
      // Within one prompt, the same edit in two places is two edits.
      while (edits.get(key)?.prompts.some(({ prompt }) => prompt === index)) key += '+';
      const edit = edits.get(key) ?? { ...change, prompts: [] };
      edits.set(key, edit);
      edit.prompts.push({ prompt: index, at, sentence });
    }
  }
  return [...edits.values()];
}

type Change = Omit<Edit, 'prompts'> & { at?: number; sentence?: number };

function overlap(a: string[], b: string[]): number {
  const inA = new Set(a);
  return new Set(b.filter((item) => inA.has(item))).size / (new Set([...a, ...b]).size || 1);
}

/** A prompt without a counterpart is no edit, because its sub-agent may just not have been reached on the other side. */
function pairPrompts(before: Prompt[], now: Prompt[]): [Prompt, number][] {
  const candidates = before.flatMap((old) =>
    now.map((current, index) => {
      const likeness = 2 * overlap(old.lines.map(keyOf), current.lines.map(keyOf)) + overlap(old.tools, current.tools);
      return { old, index, likeness };
    }),
  );
  const pairs: [Prompt, number][] = [];
  for (const { old, index, likeness } of candidates.sort((a, b) => b.likeness - a.likeness)) {
    if (pairs.some((pair) => pair[0] === old || pair[1] === index)) continue;
    const areLastTwo = before.length === now.length && pairs.length === now.length - 1;
    if (likeness > 0 || areLastTwo) pairs.push([old, index]);
  }
  return pairs.sort((a, b) => a[1] - b[1]);
}

/** The places of the longest sequence that two lists have in common. */
function commonSequence<T>(a: T[], b: T[], same: (x: T, y: T) => boolean): [number, number][] {
  const pairs = heaviestPairing([...a.keys()], [...b.keys()], (i, j) => Number(same(a[i] as T, b[j] as T)));
  return pairs.flatMap(({ left, right }): [number, number][] =>
    left === undefined || right === undefined ? [] : [[left, right]],
  );
}

/** Lines that were replaced by others. `at` is the place of the first new one, or of the line that now follows. */
interface Run {
  removed: Line[];
  added: Line[];
  at: number;
}

/** The runs between the matching lines, and, with `keep`, a run for each match too. */
function runsAround({ removed, added, at }: Run, matches: [number, number][], keep: boolean): Run[] {
  const runs: Run[] = [];
  let [i, j] = [0, 0];
  for (const [x, y] of [...matches, [removed.length, added.length] as const]) {
    runs.push({ removed: removed.slice(i, x), added: added.slice(j, y), at: at + j });
    if (keep) runs.push({ removed: removed.slice(x, x + 1), added: added.slice(y, y + 1), at: at + y });
    [i, j] = [x + 1, y + 1];
  }
  return runs.filter((run) => run.removed.length + run.added.length > 0);
}

const isSame = (a: Line, b: Line): boolean => a.text === b.text || (!!a.timeless && a.timeless === b.timeless);

function isAlike({ text: a }: Line, { text: b }: Line): boolean {
  const [x, y] = [a.slice(0, 500), b.slice(0, 500)];
  return distance(x, y) <= (1 - ALIKE) * Math.max(x.length, y.length);
}

/** Takes a run apart into single lines, wherever it is clear which line became which. */
function split(run: Run): Run[] {
  if (Math.max(run.removed.length, run.added.length) > MAX_LINES_TO_PAIR) return [run];
  return runsAround(run, commonSequence(run.removed, run.added, isAlike), true).flatMap(({ removed, added, at }) => {
    if (added.length === 0) return removed.map((line) => ({ removed: [line], added, at }));
    if (removed.length === 0) return added.map((line, index) => ({ removed, added: [line], at: at + index }));
    return [{ removed, added, at }];
  });
}

function changedRuns(before: Line[], now: Line[]): Run[] {
  const whole = { removed: before, added: now, at: 0 };
  return runsAround(whole, commonSequence(before, now, isSame), false).flatMap(split);
}

function promptEdits(before: Prompt, now: Prompt): Change[] {
  // A line that only some of the other side's requests had was neither added nor removed.
  const variesIn = (prompt: Prompt, lines: Line[]): boolean =>
    lines.length > 0 && lines.every((line) => prompt.varying_lines.includes(lineHash(line)));
  const textOf = (lines: Line[], joint: string): string | undefined =>
    lines.map(({ text }) => text).join(joint) || undefined;
  const changeOf = ({ removed, added }: Run, joint: string): Change => ({
    kind: 'prompt',
    before: textOf(removed, joint),
    now: textOf(added, joint),
  });
  return changedRuns(before.lines, now.lines)
    .filter(({ removed, added }) => !variesIn(now, removed) && !variesIn(before, added))
    .flatMap((run) => {
      const lines = [...run.removed, ...run.added];
      const [old, current] =
        run.removed.length === 1 && run.added.length === 1 && lines.some(isParagraph) ? lines.map(sentencesOf) : [];
      const parts =
        old && current && Math.max(old.length, current.length) <= MAX_SENTENCES ? changedRuns(old, current) : [];
      if (parts.length === 0) return [{ ...changeOf(run, '\n'), at: run.at }];
      return parts.map((part) => ({ ...changeOf(part, ' '), at: run.at, sentence: part.at }));
    });
}

const differing = (changes: Change[]): Change[] => changes.filter(({ before, now }) => hashOf(before) !== hashOf(now));

function toolEdits(old: Prompt, current: Prompt, before: Definition, now: Definition): Change[] {
  return [...new Set([...old.tools, ...current.tools])].flatMap((name) => {
    const toolOf = (prompt: Prompt, { tools }: Definition): Tool | undefined =>
      prompt.tools.includes(name) ? (tools.find((tool) => tool.name === name) ?? { name, varies: true }) : undefined;
    const [a, b] = [toolOf(old, before), toolOf(current, now)];
    if (!a || !b) return [{ kind: 'tool', name, before: a && (a.description ?? ''), now: b && (b.description ?? '') }];
    if (a.varies || b.varies) return [];
    return differing([
      { kind: 'tool-description', name, before: a.description, now: b.description },
      { kind: 'tool-schema', name, before: a.schema, now: b.schema },
    ]);
  });
}

function modelEdits(before: Prompt, now: Prompt): Change[] {
  // One side may have seen more models than the other, as with a fallback, so only a replacement counts.
  const replaced = (kind: Edit['kind'], a: string[], b: string[]): Change[] => {
    const [gone, come] = [a.find((name) => !b.includes(name)), b.find((name) => !a.includes(name))];
    return gone && come ? [{ kind, before: gone, now: come }] : [];
  };
  const asked = replaced('model', before.models, now.models);
  const parameters = Object.keys({ ...before.parameters, ...now.parameters })
    .filter((name) => !before.varying_parameters.includes(name) && !now.varying_parameters.includes(name))
    .map((name): Change => ({ kind: 'parameter', name, before: before.parameters[name], now: now.parameters[name] }));
  const answered = asked.length > 0 ? [] : replaced('answered-by', before.answered_by, now.answered_by);
  return [...asked, ...answered, ...differing(parameters)];
}
