import { clip, count, percent } from '../../base/text.js';
import type { SuiteVerdict } from '../../gate/verdict.js';
import type { Origin, Result, SuiteResult } from '../../result/result.js';
import { type Block, code, joined, type Line } from '../document.js';
import { dropOf } from './remarks.js';
import type { View } from './view.js';

const HOUR = 3_600_000;

/** What was compared with what, how finely, and by which judge. */
export function provenance(one: SuiteVerdict, result: Result, view: View): Block {
  const { suite, metrics, comparison } = one;
  const { baseline } = suite;
  const extra = metrics.extra_trials > 0 ? ` + ${count(metrics.extra_trials, 'extra trial')}` : '';
  const reach = comparison?.detectable
    ? `would catch a drop of ${dropOf(comparison.detectable)}`
    : 'too few trials to catch a suite-wide drop';
  const line = joined(
    [
      [identity(result.commit, result.id), baseline.state === 'used' ? against(baseline.origin, result) : ''],
      baseline.state === 'used' && baseline.origin.note && clip(baseline.origin.note, view.text * 2),
      `${count(metrics.scenarios, 'scenario')} × ${count(metrics.runs, 'run')}${extra}`,
      metrics.retries > 0 && count(metrics.retries, 'retry', 'retries'),
      comparison && reach,
      matching(suite),
      suite.judge && judge(suite.judge),
      rescoring(suite),
      reportLink(view),
    ],
    ' · ',
  );
  return { kind: 'footnote', line };
}

export const reportLink = ({ reportUrl }: View) => reportUrl && { text: 'Full report', link: reportUrl };

const identity = (commit: string | undefined, id: string, link?: string) =>
  code(commit ? commit.slice(0, 7) : clip(id, 40), link);

function against(origin: Origin, result: Result): Line {
  if (origin.kind === 'live') return ' against the baseline agent, run beside it';
  const hours = Math.floor((Date.parse(result.created_at) - Date.parse(origin.created_at)) / HOUR);
  const age = hours < 1 ? 'under an hour' : hours < 48 ? count(hours, 'hour') : count(Math.floor(hours / 24), 'day');
  const facts = [
    hours >= 0 && `${age} old`,
    !!origin.distance && `${count(origin.distance, 'commit')} behind the base`,
  ];
  // Two local runs often share a commit, and then only the run's id tells them apart.
  const commit = origin.kind === 'file' && origin.commit === result.commit ? undefined : origin.commit;
  return [
    ' against ',
    origin.branch && commit ? [code(clip(origin.branch, 60)), ' at '] : '',
    identity(commit, origin.reference ?? origin.result_id, origin.url),
    facts.some(Boolean) ? [' (', joined(facts, ', '), ')'] : '',
  ];
}

/** Said only where the default was left to decide. */
function matching({ settings, default_match, scenarios }: SuiteResult): Line | false {
  const applies = ({ scenario }: SuiteResult['scenarios'][number]) =>
    scenario.match === default_match && scenario.turns.some(({ expected }) => expected);
  return !settings.match && scenarios.some(applies) && ['default match ', code(clip(default_match, 20))];
}

function judge({ model, answered_by, calibration }: NonNullable<SuiteResult['judge']>): Line {
  const name = ['judge ', code(clip(answered_by.join(', ') || model, 100))];
  if (!calibration) return [name, ', uncalibrated'];
  const { agreement, interval, labels, kappa } = calibration;
  const spread = `${interval.map(percent).join(' to ')}${kappa === null ? '' : `, κ ${kappa.toFixed(2)}`}`;
  return [name, ` agrees with ${percent(agreement)} of ${count(labels, 'label')} (${spread})`];
}

function rescoring({ baseline }: SuiteResult): string | false {
  if (baseline.state !== 'used') return false;
  const { length } = baseline.scenarios.filter((record) => record.passes_before_rescoring !== undefined);
  return length > 0 && `${count(length, 'baseline scenario')} scored again with today's checks and judge`;
}
