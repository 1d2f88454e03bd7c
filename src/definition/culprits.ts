// Finds the edits that broke scenarios, by undoing some of them and trying again.
import {
  attemptsOf,
  Budget,
  type Counts,
  type Experiment,
  type Kind,
  type Prior,
  ROLES,
  rateFrom,
  rateOf,
  Search,
} from './search.js';

export const MAX_SEARCH_TRIALS = 48;
const SURE = 0.99;
/** Once the trials have run out, an edit that is this likely to take part is named, with a reservation. */
const SURE_AT_THE_CAP = 0.96;
/** A cause is named only after this many trials with nothing else undone. */
const DIRECT_TRIALS = 3;
/** A cause is tried on this many of the other scenarios. */
const OTHERS_TRIED = 3;

const NO_KINDS = { alone: 0, 'among-others': 0, 'with-another': 0, broken: 0, working: 0, erratic: 0 };
const KINDS: Prior['kinds'] = {
  alone: 0.47,
  'among-others': 0.12,
  'with-another': 0.12,
  broken: 0.2,
  working: 0.04,
  erratic: 0.05,
};

/** A scenario that got worse, with its counts on main and with the change. */
export interface Subject {
  before: Counts;
  now: Counts;
}

/**
 * - `alone`: undoing this one edit brings the scenarios back.
 * - `together`: the edits do harm only together, so undoing any one of them is enough.
 * - `each`: each of the edits does harm, so all of them have to be undone.
 * - `elsewhere`: undoing every edit does not help.
 */
export const CULPRIT_KINDS = ['alone', 'together', 'each', 'elsewhere'] as const;

export interface Culprit {
  kind: (typeof CULPRIT_KINDS)[number];
  edits: number[];
  /** The trials ran out before the search could name another edit or, for `alone`, rule one out. */
  partial?: true;
  subjects: number[];
  /** The subjects' trials with the fix in place. For `elsewhere`, that is with every edit undone. */
  undone: Counts;
}

/** What is left in force once a culprit's fix is in place. */
function afterFix({ kind, edits }: Pick<Culprit, 'kind' | 'edits'>, all: number[]): number[] {
  const undone = kind === 'together' ? edits.slice(0, 1) : edits;
  return kind === 'elsewhere' ? [] : all.filter((edit) => !undone.includes(edit));
}

/** Subjects are taken in order, so the clearest should come first. Those that no culprit lists are unexplained. */
export async function findCulprits(
  editCount: number,
  subjects: Subject[],
  experiment: Experiment,
): Promise<{ culprits: Culprit[]; trials: number; isCutShort: boolean }> {
  const budget = new Budget(MAX_SEARCH_TRIALS, experiment);
  const all = Array.from({ length: editCount }, (_, edit) => edit);
  const culprits: Culprit[] = [];
  let open = subjects.map((_, index) => index);
  while (open.length > 0 && budget.left > 0) {
    const [first, ...others] = open as [number, ...number[]];
    const found = await explain(first, subjects[first] as Subject, all, budget);
    if (!found) break;
    const known = culprits.find(({ kind, edits }) => kind === found.kind && edits.join() === found.edits.join());
    if (known) addEvidence(known, first, found.undone);
    else culprits.push(found);
    open = found.partial ? [] : await spread(known ?? found, others, subjects, all, budget);
  }
  return { culprits, trials: budget.spent, isCutShort: budget.isCutShort };
}

function addEvidence(culprit: Culprit, subject: number, { passes, trials }: Counts): void {
  culprit.subjects.push(subject);
  culprit.undone = { passes: culprit.undone.passes + passes, trials: culprit.undone.trials + trials };
}

/** Tries a culprit's fix on a few other subjects, and returns those that it was seen not to explain. */
async function spread(
  culprit: Culprit,
  others: number[],
  subjects: Subject[],
  all: number[],
  budget: Budget,
): Promise<number[]> {
  const applied = new Set(afterFix(culprit, all));
  // Each is a search with one change, which is the lack of the fix. Either that breaks the subject, or something else does.
  const tried = others.slice(0, OTHERS_TRIED).map((subject) => ({
    subject,
    applied,
    search: searchOf(subjects[subject] as Subject, [0], { ...NO_KINDS, alone: 0.5, broken: 0.5 }),
  }));
  const isSure = (search: Search, kind: Kind): boolean => search.probability([kind]) >= SURE;
  while (budget.left > 0) {
    const open = tried.filter(({ search }) => !isSure(search, 'alone') && !isSure(search, 'broken'));
    if (open.length === 0) break;
    for (const [at, passed] of (await budget.try(open)).entries())
      if (passed !== undefined) open[at]?.search.record({ applied: new Set(), passed });
  }
  const unexplained: number[] = [];
  for (const { subject, search } of tried) {
    if (isSure(search, culprit.kind === 'elsewhere' ? 'broken' : 'alone'))
      addEvidence(culprit, subject, search.countsWith([]));
    else unexplained.push(subject);
  }
  return unexplained;
}

const searchOf = ({ before, now }: Subject, edits: number[], kinds: Prior['kinds']): Search =>
  new Search(edits, { kinds, working: rateFrom(before), broken: rateFrom(now) });

/** Searches `edits` for one subject's culprit. The edits in `held` stay in force throughout, and all others are undone. */
async function explain(
  index: number,
  subject: Subject,
  edits: number[],
  budget: Budget,
  held: number[] = [],
): Promise<Culprit | undefined> {
  const search = searchOf(subject, edits, KINDS);
  const observe = async (applied: ReadonlySet<number>, times: number): Promise<void> => {
    const outcomes = await budget.try(attemptsOf(Array(times).fill(index), new Set([...applied, ...held])));
    for (const passed of outcomes) if (passed !== undefined) search.record({ applied, passed });
  };
  for (;;) {
    const suspect = search.suspects()[0] as number;
    const rest = edits.filter((edit) => edit !== suspect);
    const isElsewhere = search.probability(['broken', 'erratic', 'working']) >= SURE;
    if (isElsewhere || search.probability(['alone'], suspect) >= SURE) {
      const applied = isElsewhere ? [] : rest;
      const undone = search.countsWith(applied);
      if (undone.trials >= DIRECT_TRIALS || (budget.left === 0 && undone.trials > 0)) {
        // A scenario that passes again whatever is undone has had a passing trouble, which no edit explains.
        if (isElsewhere && 2 * rateOf(undone) > rateOf(subject.before) + rateOf(subject.now)) return undefined;
        return {
          kind: isElsewhere ? 'elsewhere' : 'alone',
          edits: isElsewhere ? [] : [suspect],
          subjects: [index],
          undone,
        };
      }
      if (budget.left === 0) return undefined;
      await observe(new Set(applied), DIRECT_TRIALS - undone.trials);
      continue;
    }
    const isTogether = search.probability(['with-another'], suspect) >= SURE;
    if (isTogether || search.probability(['among-others'], suspect) >= SURE) {
      const kind = isTogether ? 'together' : 'each';
      const other = await explain(index, subject, rest, budget, isTogether ? [...held, suspect] : held);
      if (other && !other.partial && (other.kind === 'alone' || other.kind === kind))
        return { ...other, kind, edits: [...other.edits, suspect] };
      // The rest of the edits showed no second culprit, which puts the first in doubt too.
      if (other?.kind === 'elsewhere' || budget.left > 0) return undefined;
      return { kind, edits: [suspect], partial: true, subjects: [index], undone: { passes: 0, trials: 0 } };
    }
    if (budget.left === 0) {
      if (search.probability(ROLES, suspect) < SURE_AT_THE_CAP) return undefined;
      return { kind: 'alone', edits: [suspect], partial: true, subjects: [index], undone: search.countsWith(rest) };
    }
    await observe(search.next(), 1);
  }
}

/** How far a subject fell, with short records counting for less. */
export const dropOf = ({ before, now }: Subject): number => rateOf(rateFrom(before)) - rateOf(rateFrom(now));
