// Main's report: whether the agent is getting better or worse, and what needs attention, with a next step for each item.
import { count, grouped, percent, shortCommit } from '../../base/text.js';
import { pool } from '../../gate/rule/counts.js';
import { named, rateOf, ratio } from '../../gate/tally.js';
import type { Health, SuiteVerdict } from '../../gate/verdict.js';
import { type CommandBuilder, canBePasted } from '../command.js';
import { type Block, limited, type Mark, mark, paragraph, quoted, strong } from '../document.js';
import { Shift } from '../why/behaviour.js';
import type { View } from './view.js';

/** The chance that an agent which has not changed is said to be getting better or worse. */
const FALSE_TREND_RATE = 0.01;
/** A smaller change of the pass rate is called steady, however certain it is. */
const MIN_TREND = 0.01;

const AFTER_DRIFT = "Check the provider's model, the tools and the data.";

type Change = Health['changed'][number];
type Item = [mark: Mark, text: string];

/** One sentence that says whether the agent is getting better or worse. */
export function trend(suite: SuiteVerdict): Block[] {
  if (!suite.health || suite.history.length === 0) return [];
  const [answer, reason] = directionOf(suite, suite.health);
  return [paragraph(strong(answer), ` ${reason}`)];
}

function directionOf(suite: SuiteVerdict, { broken }: Health): [answer: string, reason: string] {
  const { history, fall, blockers, notes } = suite;
  if (broken.length > 0 || fall || blockers.some(({ kind }) => kind === 'drop')) {
    const what = count(broken.length, 'scenario that worked is', 'scenarios that worked are');
    return ['The agent has got worse.', broken.length > 0 ? `${what} broken.` : 'The suite as a whole has fallen.'];
  }
  if (history.length < 2) return ['It is too early to see a trend.', "This is main's first run."];

  // Each scenario is compared with itself, so that adding easy or hard rows is not taken for a trend.
  const recent = Math.floor(history.length / 2);
  const shift = new Shift();
  for (const { history: runs } of suite.scenarios) {
    // A fall that has ended says nothing about where the agent stands now.
    const [earlier = [], later = []] = [runs.slice(0, -recent), runs.slice(-recent)].map((half) => {
      const { passes, trials } = pool(half.filter(({ fallen }) => !fallen));
      return Array.from({ length: trials }, (_, at) => Number(at < passes));
    });
    shift.add([earlier, later]);
  }
  const since = `${count(history.length, 'run')} since ${history[0]?.created_at.slice(0, 10)}`;
  const [before, after] = shift.means;
  if (shift.pValue <= FALSE_TREND_RATE && Math.abs(after - before) >= MIN_TREND) {
    return [
      `The agent is getting ${after > before ? 'better' : 'worse'}.`,
      `The same scenarios passed ${percent(after)} of their trials in the last ${grouped(recent)} of ${since}, and ${percent(before)} before that.`,
    ];
  }
  if (notes.some(({ kind }) => kind === 'decline')) return ['The agent has got worse.', 'It is below its best.'];
  if (Number.isNaN(before)) return ['It is too early to see a trend.', 'Every scenario is new.'];
  return ['The agent is steady.', `Its pass rate has stayed within the noise over ${since}.`];
}

/** What someone should look at, the most urgent first, and then what has improved. */
export function attention(suite: SuiteVerdict, view: View, build?: CommandBuilder): Block[] {
  const { health, scenarios, verdict, notes } = suite;
  if (!health) return [];
  const exempt = new Set(scenarios.filter(({ exempt }) => exempt).map(({ record }) => record.scenario.id));
  const gating = <T extends { id: string }>(entries: T[]) => entries.filter(({ id }) => !exempt.has(id));
  const unsteady = gating(health.must_pass).filter(({ blocks, history }) => blocks > 0 && history.passes > 0);
  const flaky = gating(health.flaky).filter(({ id }) => !unsteady.some((other) => other.id === id));
  const neverPassing = gating(health.never_pass).map(({ id }) => id);
  const hasRisen = ({ before, after }: Change) => rateOf(after) > rateOf(before);

  const items = health.broken.map(({ id, history, fall }): Item => {
    const state = `${quoted(id)} broke ${placeOf({ ...fall, since_commit: fall.after })}, and has passed ${ratio(history)} since.`;
    if (exempt.has(id)) return ['warning', `${state} It cannot block for now, so fix it before it gates again.`];
    return ['fail', `${state} ${fall.drift ? AFTER_DRIFT : 'Fix or revert that change.'}`];
  });
  for (const { id, history, blocks } of unsteady) {
    const state = `Must-pass ${quoted(id)} passes ${ratio(history)}, so it blocks ${percent(blocks)} of harmless pull requests.`;
    items.push(['warning', `${state} Fix it, or drop \`must_pass\`: it is then still gated against its history.`]);
  }
  if (notes.some(({ kind }) => kind === 'decline')) {
    const step = 'Compare this result with one from before the decline, using `thrice compare`.';
    items.push(['warning', `Main is below its best. ${step}`]);
  }
  for (const change of health.changed.filter((one) => !hasRisen(one))) {
    const step = change.drift ? AFTER_DRIFT : 'Check that this was intended.';
    items.push(['warning', `${describeChange(change, 'fell')} ${step}`]);
  }
  if (neverPassing.length > 0) {
    const one = neverPassing.length === 1;
    const state = `${named(neverPassing)} always ${one ? 'fails' : 'fail'}, and so cannot show a regression.`;
    items.push(['warning', `${state} Fix the agent, or correct what ${one ? 'the row expects' : 'the rows expect'}.`]);
  }
  for (const { id, history } of flaky) {
    const step = 'Compare its passing and failing trials, and fix the agent or the check.';
    items.push(['info', `${quoted(id)} is flaky, and passes ${ratio(history)}. ${step}`]);
  }
  const gains = health.changed.filter(hasRisen).map((change): Item => ['pass', describeChange(change, 'rose')]);

  const list = (title: string, all: Item[]): Block[] => {
    const draw = (shown: Item[]): Block[] => [
      { kind: 'list', items: shown.map(([kind, text]) => [mark(kind), ' ', text]) },
    ];
    return all.length > 0 ? [paragraph(strong(title)), ...limited(all, view.rows, draw)] : [];
  };
  const varying = [...unsteady, ...flaky]
    .map(({ id }) => id)
    .filter(canBePasted)
    .slice(0, 3);
  const command = varying.length > 0 && build?.(suite.suite, varying, ' --runs 20 --verbose');
  const isWell = items.length === 0 && verdict === 'pass' && !notes.some(({ remedy, severity }) => remedy && severity);
  return [
    ...(isWell ? [paragraph('Nothing needs attention.')] : list('Needs attention', items)),
    ...(command ? [{ kind: 'command' as const, label: 'See how the trials vary', command }] : []),
    ...list('Improved', gains),
  ];
}

const describeChange = (change: Change, verb: string) =>
  `${quoted(change.id)} ${verb} from ${ratio(change.before)} to ${ratio(change.after)} ${placeOf(change)}.`;

/** The range of commits as `git log` takes it, or the date where no commit is to blame. */
function placeOf({ commit, since_commit, created_at = '', drift }: Omit<Change, 'id' | 'before' | 'after'>): string {
  const date = created_at ? `on ${created_at.slice(0, 10)}` : 'in an earlier run';
  if (drift) return `by drift ${date}`;
  if (!commit) return date;
  const from = since_commit && since_commit !== commit ? `${shortCommit(since_commit)}..` : '';
  return `at ${quoted(`${from}${shortCommit(commit)}`)} ${date}`;
}
