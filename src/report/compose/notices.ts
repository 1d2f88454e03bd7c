// The parts of a report that are sentences: findings, warnings, remarks, and the footnote on what was compared.
import { describeProblem } from '../../base/error.js';
import { clip, count, percent, shortCommit } from '../../base/text.js';
import { points, roundUp } from '../../gate/tally.js';
import type { Comparison, Finding, Pairwise, SuiteVerdict, Weakening } from '../../gate/verdict.js';
import type { Origin, Result, SuiteResult } from '../../result/schema.js';
import { baselineOf } from '../../result/trials.js';
import type { ReportedFinding } from '../command.js';
import {
  type Block,
  center,
  code,
  joined,
  type Line,
  limited,
  type Mark,
  mark,
  paragraph,
  quoted,
  strong,
  table,
} from '../document.js';
import { reportOnlyWarnings } from '../why/report-only.js';
import { fileLink, type View } from './view.js';

const DAY = 86_400_000;
const MAX_UNSTEADY = 3;

/** Each finding with its place, its cause and the next step. */
export function findings(kind: Mark, all: Omit<ReportedFinding, 'kind'>[], view: View): Block[] {
  const draw = ({ file, line, message, remedy, link, command }: (typeof all)[number]) => {
    const place = file && [code(`${clip(file, 200)}${line ? `:${line}` : ''}`, fileLink(view, file, line)), ':'];
    const step = remedy && clip(remedy, view.text * 4);
    const more = link && { text: clip(link, 300), link };
    return [
      paragraph(joined([mark(kind), place, clip(message, view.text * 4), step, more], ' ')),
      ...commandBlock(command),
    ];
  };
  return limited(all, view.rows, (shown) => shown.flatMap(draw));
}

/** A command is a block of its own, so that it is never shortened. */
const commandBlock = (command?: string): Block[] =>
  command ? [{ kind: 'command', label: 'Settle it with', command }] : [];

export function weakenings(all: Weakening[], view: View): Block[] {
  if (all.length === 0) return [];
  const row = ({ message, before, after }: Weakening) => {
    const sides = [before, after].map((value) => ({ text: clip(value ?? (before || after ? '–' : ''), 60) }));
    return [clip(message, view.text * 2), ...sides];
  };
  const columns = [{ title: 'Change' }, center('Before'), center('After')];
  return [
    paragraph(mark('warning'), ' ', strong(`${count(all.length, 'change')} to the gate itself`)),
    ...limited(all, view.rows, (shown) => table(columns, shown.map(row))),
  ];
}

/** A note that the headline mentions comes first, because it limits what the verdict means. */
const isLeading = ({ clause }: Finding): boolean => clause !== undefined;

/** What a reviewer must see before trusting the verdict. */
export function warnings(suite: SuiteVerdict, view: View): Block[] {
  const acceptance = ({ target, reason }: SuiteVerdict['accepted'][number]) => {
    const where = [strong('Accepted regression'), ' in ', code(clip(target, 80))];
    return paragraph(mark('warning'), ' ', where, ': ', clip(reason, view.text * 2));
  };
  return [
    ...findings('warning', [...suite.notes.filter(isLeading), ...reportOnlyWarnings(suite)], view),
    ...weakenings(suite.weakenings, view),
    ...limited(suite.accepted, view.rows, (shown) => shown.map(acceptance)),
  ];
}

/** The notes that are too important to fold away. Unsteady must-pass scenarios can be many, so only a few are. */
export function urgentNotes({ notes }: SuiteVerdict): Finding[] {
  const folded = notes.filter(({ kind }) => kind === 'unsteady-must-pass').slice(MAX_UNSTEADY);
  const isUrgent = ({ severity, kind }: Finding) => severity === 'warning' || kind === 'unconfirmed';
  return notes.filter((note) => isUrgent(note) && !isLeading(note) && !folded.includes(note));
}

/** Remarks that are worth knowing but do not affect the verdict. */
export function remarks(suite: SuiteVerdict, view: View): Block[] {
  const { comparison } = suite;
  const urgent = urgentNotes(suite);
  const notes = suite.notes.filter((note) => !urgent.includes(note) && !isLeading(note));
  const general = [
    comparison?.pairwise && preference(comparison.pairwise),
    errorCounts(suite),
    comparison && blindSpot(comparison),
    defaultMatch(suite.suite),
    rescoring(suite.suite),
  ].filter((item): item is string => !!item);
  return limited(notes, view.rows, (shown: ReportedFinding[]) => {
    const items = [...shown.map((note) => clip(describeProblem(note), view.text * 4)), ...general];
    return items.length > 0 ? [{ kind: 'list', items }, ...shown.flatMap(({ command }) => commandBlock(command))] : [];
  });
}

function preference({ wins, losses, ties, uncounted, win_rate, length_controlled }: Pairwise): string {
  const rates = [
    win_rate !== null && `a win rate of ${percent(win_rate)}`,
    length_controlled !== null && `${percent(length_controlled)} at equal length`,
  ].filter(Boolean);
  const score = `${count(wins, 'win')}, ${count(losses, 'loss', 'losses')} and ${count(ties, 'tie')}`;
  const left = uncounted > 0 ? ` Left out: ${count(uncounted, 'pair')} on which its two orders did not agree.` : '';
  return `Side by side with the baseline's replies, the judge gave ${score}${rates.length > 0 ? `: ${rates.join(', or ')}` : ''}.${left}`;
}

function errorCounts({ metrics }: SuiteVerdict): string {
  const parts = [
    metrics.agent_errors > 0 && count(metrics.agent_errors, 'agent error'),
    metrics.unmeasured > 0 && count(metrics.unmeasured, 'unmeasured trial'),
    metrics.retries > 0 && count(metrics.retries, 'retried request'),
  ].filter(Boolean);
  return parts.length > 0 ? `This job had ${parts.join(', ')}.` : '';
}

/** It is worded as a limit, since the gate sees nothing that the scenarios do not ask about. */
function blindSpot({ detectable }: Comparison): string {
  if (!detectable) return 'There are too few trials to catch a drop that is spread over the suite.';
  return `A drop of under ${points(roundUp(detectable))} that is spread over these scenarios could go unnoticed.`;
}

/** Says what was compared with what, and which judge scored it. */
export function provenance(one: SuiteVerdict, result: Result, view: View): Block {
  const { suite, metrics } = one;
  const origin = baselineOf(suite)?.origin;
  const extra = metrics.extra_trials > 0 ? ` + ${count(metrics.extra_trials, 'extra trial')}` : '';
  const runs = suite.settings.auto_runs ? ' with `runs: auto`' : ` × ${count(metrics.runs, 'run')}`;
  const facts = [
    [identity(result.commit, result.id), origin ? against(origin, result) : ''],
    origin?.note && clip(origin.note, view.text * 2),
    `${count(metrics.scenarios, 'scenario')}${runs}${extra}`,
    suite.judge && judge(suite.judge),
    reportLink(view),
  ];
  return { kind: 'footnote', line: joined(facts, ' · ') };
}

export const reportLink = ({ reportUrl }: View) => reportUrl && { text: 'Full report', link: reportUrl };

const identity = (commit: string | undefined, id: string, link?: string) =>
  code(commit ? shortCommit(commit) : clip(id, 40), link);

function against(origin: Origin, result: Result): Line {
  if (origin.kind === 'live') return ' against the baseline agent, run beside it';
  const days = Math.floor((Date.parse(result.created_at) - Date.parse(origin.created_at)) / DAY);
  const facts = [
    days > 0 && `${count(days, 'day')} old`,
    !!origin.distance && `${count(origin.distance, 'commit')} behind the base`,
  ];
  // Two local results often share a commit, and then only their ids tell them apart.
  const commit = origin.kind === 'file' && origin.commit === result.commit ? undefined : origin.commit;
  return [
    ' against ',
    origin.branch && commit ? [code(clip(origin.branch, 60)), ' at '] : '',
    identity(commit, origin.reference ?? origin.result_id, origin.url),
    facts.some(Boolean) ? [' (', joined(facts, ', '), ')'] : '',
  ];
}

/** Names the default way of matching replies, but only where no setting or row chose one. */
function defaultMatch({ settings, default_match, scenarios }: SuiteResult): string | false {
  const applies = ({ scenario }: SuiteResult['scenarios'][number]) =>
    scenario.match === default_match && scenario.turns.some(({ expected }) => expected);
  const isUsed = !settings.match && scenarios.some(applies);
  return isUsed && `Replies are compared by the default match, ${quoted(default_match, 20)}.`;
}

function judge({ model, answered_by, calibration }: NonNullable<SuiteResult['judge']>): Line {
  const name = ['judge ', code(clip(answered_by.join(', ') || model, 100))];
  if (!calibration) return [name, ', uncalibrated'];
  return [name, ` agrees with ${percent(calibration.agreement)} of ${count(calibration.labels, 'label')}`];
}

function rescoring(suite: SuiteResult): string | false {
  const { length } = baselineOf(suite)?.scenarios.filter((one) => one.passes_before_rescoring !== undefined) ?? [];
  const which = count(length, 'baseline scenario was', 'baseline scenarios were');
  return length > 0 && `${which} scored again with today's checks and judge.`;
}
