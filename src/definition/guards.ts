// Finds the lines of a prompt that scenarios guard, by deleting some of them and trying again.
import {
  type Attempt,
  attemptsOf,
  Budget,
  type Counts,
  type Experiment,
  type Prior,
  rateFrom,
  Search,
} from './search.js';

const SURE = 0.99;
/** Leaving a scenario early can only miss a guard, which matters less than claiming one. */
const SURE_OF_NOTHING = 0.94;
/** A line counts as guarded only after this many failures with nothing else deleted. */
const DIRECT_FAILURES = 2;
/** One search that takes longer than this is following noise. */
const MAX_TRIALS_OF_A_SEARCH = 30;
/** The scenarios that are searched at one time. Later ones skip the lines that earlier ones have shown to be guarded. */
const OPEN_SEARCHES = 12;
/** A scenario shares another's trial if that tells it at least this share of what its own best trial would. */
const WORTH_JOINING = 0.85;

const KINDS: Prior['kinds'] = {
  alone: 0.36,
  'among-others': 0.15,
  'with-another': 0.03,
  broken: 0.01,
  working: 0.4,
  erratic: 0.05,
};
/** Once the first search is over, a failure is more often chance than a guard that it missed. */
const KINDS_LATER: Prior['kinds'] = {
  alone: 0.1,
  'among-others': 0.03,
  'with-another': 0.01,
  broken: 0.01,
  working: 0.35,
  erratic: 0.5,
};
/** A scenario that has lost what it needs may still pass by a good guess. */
const BROKEN: Counts = { passes: 0.6, trials: 6 };

/** Whether a scenario passes often enough for its failures to say something. */
export const passesSteadily = ({ passes, trials }: Counts): boolean => trials > 0 && 3 * passes >= 2 * trials;

/** The most trials that a search of this size may make. */
export const guardSearchCap = (lines: number, subjects: number): number =>
  Math.ceil((3 + 2 * Math.sqrt(lines)) * subjects + lines * Math.max(12, 2.4 * Math.log2(lines)));

/** The rows and columns of a square of these lines. Each line is in two groups, which have no other line in common. */
function crossedGroups(lines: number[]): number[][] {
  const width = Math.ceil(Math.sqrt(lines.length));
  const sides = [(at: number) => at % width, (at: number) => Math.floor(at / width)];
  return sides.flatMap((side) => Array.from({ length: width }, (_, n) => lines.filter((_, at) => side(at) === n)));
}

export interface Guard {
  line: number;
  subject: number;
  /** The subject's trials with only this line deleted. */
  without: Counts;
}

export interface Guards {
  guards: Guard[];
  /** The subjects whose search did not end, so that they may guard more. */
  unfinished: number[];
  trials: number;
  isCutShort: boolean;
}

/** `subjects` are the counts of the scenarios with the whole prompt. */
export async function findGuards(
  lineCount: number,
  subjects: Counts[],
  experiment: Experiment,
  onProgress?: (finished: number, guarded: number, trials: number) => void,
): Promise<Guards> {
  const budget = new Budget(guardSearchCap(lineCount, subjects.length), experiment);
  const guards = new Map<number, Guard>();
  const everySubject = subjects.map((_, index) => index);
  const waiting: number[] = [];
  const open = new Map<number, Search>();
  const unfinished: number[] = [];
  let kinds = KINDS;

  /** Starts a search of those `lines` that are not yet guarded, with the earlier trials that deleted no others. */
  const begin = (subject: number, lines: readonly number[], earlier?: Search): void => {
    const left = new Set(lines.filter((line) => !guards.has(line)));
    if (left.size === 0) return void open.delete(subject);
    // Most scenarios that pass a few trials pass nearly all, which those few trials alone would not say.
    const { passes, trials } = subjects[subject] as Counts;
    const working = rateFrom({ passes: passes + 4, trials: trials + 4 });
    const search = new Search([...left], { kinds, working, broken: BROKEN });
    for (const one of earlier?.observations ?? []) if (isWithin(one.applied, left)) search.record(one);
    open.set(subject, search);
  };

  /** Acts on what a search has shown, and returns the trial that it needs next, if any. */
  const advance = (subject: number): ReadonlySet<number> | undefined => {
    const search = open.get(subject);
    if (!search) return undefined;
    const line = search.suspects()[0] as number;
    const without = search.countsWith([line]);
    const isNeeded = search.probability(['alone', 'among-others'], line) >= SURE;
    const isShown = isNeeded && without.trials - 2 * without.passes >= DIRECT_FAILURES;
    if (isShown && !guards.has(line)) guards.set(line, { line, subject, without });
    const isKnown = guards.has(line) && search.probability(['alone', 'among-others'], line) >= 0.5;
    if (isKnown || search.probability(['with-another'], line) >= SURE_OF_NOTHING) {
      begin(
        subject,
        search.changes.filter((other) => other !== line),
        search,
      );
      return advance(subject);
    }
    const isDone = search.probability(['working', 'erratic']) >= SURE_OF_NOTHING;
    if (!isDone && search.observations.length < MAX_TRIALS_OF_A_SEARCH)
      return isNeeded ? new Set([line]) : search.next();
    if (!isDone) unfinished.push(subject);
    open.delete(subject);
    return undefined;
  };

  /** Finds which of these lines these subjects need. */
  const searchAmong = async (lines: number[], some: number[]): Promise<void> => {
    waiting.push(...some);
    for (;;) {
      while (open.size < OPEN_SEARCHES && waiting.length > 0) begin(waiting.shift() as number, lines);
      const wishes = [...open.keys()].flatMap((subject) => {
        const applied = advance(subject);
        return applied ? [{ subject, applied, search: open.get(subject) as Search }] : [];
      });
      onProgress?.(subjects.length - waiting.length - open.size, guards.size, budget.spent);
      if (wishes.length === 0 && waiting.length > 0) continue;
      if (wishes.length === 0 || budget.left === 0) break;
      const round = sharingDeletions(wishes);
      for (const [at, passed] of (await budget.try(round)).entries()) {
        const { search, applied } = round[at] as Wish;
        if (passed !== undefined) search.record({ applied, passed });
      }
    }
  };

  const unguarded = (lines: number[]) => lines.filter((line) => !guards.has(line));
  const everyLine = Array.from({ length: lineCount }, (_, line) => line);
  await searchAmong(everyLine, everySubject);

  // One deletion can hide another: without "Make payments", nothing breaks "Never pay more than $500". So each line that
  // is left is deleted apart from each other one, and all alone if there are trials enough for that and for what it finds.
  kinds = KINDS_LATER;
  const left = unguarded(everyLine);
  const isAffordable = left.length <= 4 || left.length * (subjects.length + 2) <= budget.left;
  for (const planned of isAffordable ? left.map((line) => [line]) : crossedGroups(left)) {
    const group = unguarded(planned);
    // A search stays open only once the trials have run out.
    if (group.length === 0 || open.size > 0) continue;
    const outcomes = await budget.try(attemptsOf(everySubject, new Set(group)));
    await searchAmong(
      group,
      everySubject.filter((subject) => !outcomes[subject]),
    );
  }
  return {
    guards: [...guards.values()],
    unfinished: [...new Set([...unfinished, ...open.keys(), ...waiting])],
    trials: budget.spent,
    isCutShort: budget.isCutShort,
  };
}

/** The trial that a subject's search would learn the most from. */
interface Wish extends Attempt {
  search: Search;
}

/** A server takes one set of deletions at a time, so a search takes on an earlier one's set where it loses little by that. */
function sharingDeletions(wishes: Wish[]): Wish[] {
  const sets = new Set<ReadonlySet<number>>();
  return wishes.map(({ subject, search, applied: own }) => {
    const enough = WORTH_JOINING * search.gain(own) - 1e-9;
    const lines = new Set(search.changes);
    const applied = [...sets].find((set) => isWithin(set, lines) && search.gain(set) >= enough) ?? own;
    sets.add(applied);
    return { subject, search, applied };
  });
}

const isWithin = (part: ReadonlySet<number>, whole: ReadonlySet<number>): boolean =>
  [...part].every((line) => whole.has(line));
