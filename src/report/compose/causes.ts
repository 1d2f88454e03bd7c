// The part of a report that says why: the numbered causes, each with an excerpt, and changes in behaviour.
import { clip, count, grouped } from '../../base/text.js';
import type { ScenarioVerdict, SuiteVerdict } from '../../gate/verdict.js';
import type { Trial } from '../../result/schema.js';
import { mostSimilar } from '../alignment.js';
import {
  andList,
  type Block,
  bold,
  clipped,
  code,
  footnote,
  joined,
  type Line,
  limited,
  mark,
  paragraph,
  strong,
} from '../document.js';
import { isSwap } from '../models/lineup.js';
import { type CategorizedScenario, evidenceOf, failuresOf, traceLink, trialName } from '../scenario-status.js';
import { behaviourChangesOf } from '../why/behaviour.js';
import { type Cause, causeNumbers, causesOf } from '../why/causes.js';
import { callsOf, comparableTrials, type Deviation, isPass, showsAllCalls } from '../why/differences.js';
import { diffOf } from '../why/excerpt.js';
import { excerptOf, expectedOf, objectionsOf, shortId } from './scenarios.js';
import { sides, type View } from './view.js';

export function causeList(suite: SuiteVerdict, view: View): Block[] {
  const drawCause = (cause: Cause, at: number) => {
    const title = bold(`${at + 1}. ${cause.summary}`);
    const facts = joined([count(cause.scenarios.length, 'scenario'), callCounts(cause, suite, view)], '; ');
    const [scenario] = cause.scenarios;
    // An edit at fault has been shown already, and says the same.
    const difference = suite.suite.explanation?.causes.length ? undefined : scenario?.first_difference;
    const isQuoted = scenario && at < view.excerpts;
    return [
      paragraph(title, ' (', facts, ')'),
      ...(difference ? [paragraph('What changed: ', clip(difference, view.text * 2), '.')] : []),
      ...(isQuoted ? excerpt(scenario, suite, view, cause.example, cause.difference) : []),
    ];
  };
  return limited(causesOf(suite), view.rows, (shown) => shown.flatMap(drawCause));
}

/** For a call that came or went, in how many of these scenarios' trials each side made it. */
function callCounts({ difference: { kind, tool }, isHabit, scenarios }: Cause, suite: SuiteVerdict, view: View) {
  if (isHabit || (kind !== 'missing-call' && kind !== 'new-call')) return false;
  const countIn = (trials: Trial[]) => {
    const seen = trials.filter(showsAllCalls);
    const calling = seen.filter((trial) => callsOf(trial).some(({ name }) => name === tool));
    return { calling: grouped(calling.length), trials: seen.length };
  };
  const before = countIn(scenarios.flatMap(comparableTrials));
  const now = countIn(scenarios.flatMap(({ record }) => record.trials));
  if (!before.trials || !now.trials) return false;
  const [baseline, candidate] = sidesInProse(suite, view);
  const earlier = ` called it in ${before.calling} of ${count(before.trials, 'trial')}, `;
  return [baseline, earlier, candidate, ` in ${now.calling} of ${grouped(now.trials)}`];
}

function sidesInProse(suite: SuiteVerdict, view: View): [baseline: Line, candidate: Line] {
  const [baseline] = sides(suite, view);
  return [typeof baseline === 'string' ? 'the baseline' : baseline, view.pullRequest ? 'this PR' : 'this run'];
}

/** A failing trial beside a passing trial of the baseline or, where there is none, by itself. */
export function excerpt(
  scenario: ScenarioVerdict,
  suite: SuiteVerdict,
  view: View,
  trial = evidenceOf(scenario),
  cause?: Deviation,
): Block[] {
  if (!trial || trial.transcript.length === 0) return [];
  const length = view.text * 2;
  const references = trial.outcome === 'failed' ? comparableTrials(scenario).filter(isPass) : [];
  const passing = mostSimilar(trial.transcript, references, ({ transcript }) => transcript);
  const { actions = {} } = suite.suite.settings;
  const diff = passing ? diffOf(passing, trial, cause, length, actions) : [];
  const [baseline, candidate] = sidesInProse(suite, view);
  const key = diff.length > 0 && [code('-'), ' ', baseline, ', ', code('+'), ' ', candidate];
  const caption = joined([[code(shortId(scenario)), `, ${trialName(trial)}`], key, traceOf(trial, suite)], ' · ');
  const [reply] = failuresOf(trial).filter(({ kind }) => kind === 'reply');
  const notes = [...expectedOf(trial, scenario, reply?.turn ?? trial.transcript.length - 1), ...objectionsOf(trial)];
  const lines = diff.length > 0 ? [...diff, ...clipped(notes, length)] : excerptOf(trial, scenario, length, actions);
  return [{ kind: 'excerpt', lines }, ...footnote(caption)];
}

/** Each turn has a trace of its own. This is the one that a score points to, or else the last. */
function traceOf(trial: Trial, { suite }: SuiteVerdict): Line | undefined {
  const id = trial.transcript.at(failuresOf(trial)[0]?.turn ?? -1)?.trace_id;
  const link = id && traceLink(suite.settings.traces?.link, id);
  // The address is spelled out, because the terminal has no links and a comment may not be allowed this one.
  return id && ['trace ', link ? code(clip(link, 300), link) : code(clip(id, 40))];
}

/** Scenarios that block come first, and then those of one cause stand together. */
export function byCause(all: CategorizedScenario[], suite: SuiteVerdict): CategorizedScenario[] {
  const numbers = causeNumbers(suite);
  const rank = ({ scenario }: CategorizedScenario) =>
    Number(scenario.blocking) + Number(scenario.blocking && scenario.record.scenario.must_pass);
  const number = ({ scenario }: CategorizedScenario) => numbers.get(scenario) ?? Number.MAX_SAFE_INTEGER;
  return all.toSorted((a, b) => rank(b) - rank(a) || number(a) - number(b));
}

/** Excerpts of the first few scenarios that belong to no cause. */
export function otherExcerpts(all: CategorizedScenario[], suite: SuiteVerdict, view: View): Block[] {
  const causes = causesOf(suite);
  const explained = causeNumbers(suite);
  const others = all.filter(({ scenario }) => !explained.has(scenario));
  const room = Math.min(view.excerpts - causes.length, causes.length > 0 ? 1 : 3);
  const blocks = others.slice(0, Math.max(0, room)).flatMap(({ scenario }) => excerpt(scenario, suite, view));
  if (causes.length === 0 || blocks.length === 0) return blocks;
  return [paragraph(strong('Not in any group'), ` (${count(others.length, 'scenario')})`), ...blocks];
}

export function behaviourNote(suite: SuiteVerdict): Block[] {
  // The answer about a swap already says what it costs.
  const changes = behaviourChangesOf(suite, !isSwap(suite));
  if (changes.length === 0) return [];
  const lead = suite.verdict === 'pass' ? 'The agent behaves differently: it' : 'In the other scenarios, the agent';
  return [paragraph(mark('info'), ` ${lead} ${andList(changes)}.`)];
}
