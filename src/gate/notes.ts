import { count } from '../base/text.js';
import type { ScenarioResult } from '../result/schema.js';
import { baselineOf, hasLiveBaseline, isPlanned } from '../result/trials.js';
import { rateToAccept } from './acceptances.js';
import { blockChance } from './changes.js';
import { idsOf } from './completeness.js';
import { countsTowardFloors, type PairedSuite } from './paired-suite.js';
import { binomialAtMost } from './stats.js';
import { countOf, failuresOf } from './tally.js';
import { modelChangeOf } from './tested-agent.js';
import type { Analysis, Finding } from './verdict.js';

/** More warnings of one kind than this would bury the rest. */
const MAX_OF_A_KIND = 10;
/** The chance that independent trials are said to share state. */
const FALSE_HINT_RATE = 0.01;

const warn = (kind: Finding['kind'], message: string, remedy?: string): Finding[] => [
  { kind, severity: 'warning', message, remedy },
];

/** What a reader should know about how the suite was measured. */
export function notesOn(analysis: Analysis): Finding[] {
  return [
    nothingRan,
    singleRun,
    changedModel,
    nothingGates,
    unscoredBaseline,
    unsteadyMustPasses,
    endedQuarantines,
    ineffectiveAcceptances,
    sharedStateHint,
  ].flatMap((of) => of(analysis));
}

function nothingRan({ result: { reused } }: PairedSuite): Finding[] {
  if (!reused) return [];
  const whose = reused.from === 'baseline' ? "the baseline's" : "an earlier push's";
  const remedy = 'To measure afresh, re-run the job, or add `--fresh` on the command line.';
  return [{ kind: 'reused', message: `Nothing was run, so these figures are ${whose}.`, remedy, link: reused.url }];
}

function singleRun({ suite }: PairedSuite): Finding[] {
  return suite.settings.runs === 1 ? [{ kind: 'one-run', message: 'With one run, no noise was measured.' }] : [];
}

function changedModel({ suite, isMain }: PairedSuite): Finding[] {
  const models = modelChangeOf(suite);
  // Where `model` was changed, the report is about that.
  if (!models || isMain || baselineOf(suite)?.settings.model !== suite.settings.model) return [];
  const message = `The model that answered changed from \`${models.before}\` on the baseline to \`${models.now}\`.`;
  return warn('model-changed', message);
}

function nothingGates({ scenarios }: PairedSuite): Finding[] {
  const running = scenarios.filter(({ exempt }) => exempt !== 'draft');
  if (running.length === 0 || running.some(countsTowardFloors)) return [];
  return [{ kind: 'nothing-gates', message: 'No scenario can block: each is quarantined or report-only.' }];
}

function unscoredBaseline({ scenarios }: PairedSuite): Finding[] {
  const blind = scenarios.filter(
    ({ comparable, past, baselineRecord }) => comparable && past.trials === 0 && baselineRecord?.trials.length,
  );
  if (blind.length === 0) return [];
  return warn('not-compared', `Not compared, because the baseline's replies could not be scored: ${idsOf(blind)}.`);
}

function unsteadyMustPasses({ suite, scenarios, isMain }: PairedSuite): Finding[] {
  // A baseline run lists them with the suite's health.
  if (isMain) return [];
  return scenarios
    .filter(
      ({ record, exempt, comparable, past, fall }) =>
        record.scenario.must_pass && comparable && !exempt && !fall && past.passes > 0 && failuresOf(past) > 0,
    )
    .slice(0, MAX_OF_A_KIND)
    .map(({ record, past }): Finding => {
      const { id, file, line } = record.scenario;
      const message = `Must-pass \`${id}\` was already unsteady on the baseline: ${blockChance(past, suite.settings.runs)}.`;
      const remedy = 'Fix it, or drop `must_pass`: it is then still gated against its history.';
      return { kind: 'unsteady-must-pass', severity: 'warning', message, remedy, file, line };
    });
}

function endedQuarantines({ scenarios }: PairedSuite): Finding[] {
  const ended = scenarios.filter(({ record, exempt }) => record.scenario.quarantine && !exempt);
  if (ended.length === 0) return [];
  return [{ kind: 'quarantine-ended', message: `Gating again, since the quarantine has ended: ${idsOf(ended)}.` }];
}

/** Entries of `gate.accept` that do not do what their author will expect. */
function ineffectiveAcceptances({ suite, result, scenarios, acceptances, isMain, test, falls }: Analysis): Finding[] {
  const found: Finding[] = [];
  const add = (message: string, remedy?: string) => found.push(...warn('accept', message, remedy));
  const entries = suite.settings.gate.accept;
  const former = baselineOf(suite)?.settings.gate.accept ?? [];
  for (const { suite: name } of entries) {
    if (name === undefined || result.suite_names.includes(name)) continue;
    add(
      `\`gate.accept\` names the suite \`${name}\`, which this job does not have.`,
      `This suite is \`${suite.name}\`.`,
    );
  }
  for (const { id, suite: name } of acceptances.own) {
    if (id === undefined) continue;
    const scenario = scenarios.find(({ record }) => record.scenario.id === id)?.record.scenario;
    const belongsHere = !result.only && (name !== undefined || result.suite_names.length <= 1);
    if (scenario?.must_pass)
      add(`\`gate.accept\` never covers a must-pass, such as \`${id}\`.`, 'Quarantine it instead.');
    if (!scenario && belongsHere) add(`\`gate.accept\` names \`${id}\`, which this suite does not have.`);
  }
  for (const { id = suite.name, reason } of acceptances.lapsed) {
    if (former.some((entry) => entry.reason === reason)) continue;
    const message = `The entry for \`${id}\` in \`gate.accept\` lapsed when it was merged, and a new reason does not renew it.`;
    add(message, 'To accept another regression, keep that entry and add a second one.');
  }
  const mayNeedOne = !isMain && (test.dropped || test.broken.size + test.ambiguous.length + falls.scenarios.size > 0);
  if (mayNeedOne && former.length > entries.length) {
    const message =
      'This change removes old entries from `gate.accept`, and a new one in their place would look like a rewording.';
    add(message, 'Keep the entries that main has if you add one.');
  }
  if (hasLiveBaseline(suite) && acceptances.own.length > 0) {
    add('With a live baseline, `gate.accept` never lapses.', 'Remove its entries after the merge.');
  }
  const isUnlimited = acceptances.own.some(({ id, pass_rate }) => id === undefined && pass_rate === undefined);
  if (isUnlimited && !isMain && !result.only && !result.shard) {
    add(
      "The suite's entry in `gate.accept` has no `pass_rate`, so it also covers whatever else breaks before it lapses.",
      `Add \`pass_rate: ${rateToAccept(suite)}\` to it.`,
    );
  }
  return found;
}

/** Which planned trial passed, where exactly one did and the others gave a wrong answer. */
function lonePassOf(record: ScenarioResult | undefined): { isFirst: boolean; trials: number }[] {
  const outcomes = record?.trials.filter(isPlanned).map(({ outcome }) => outcome) ?? [];
  const failures = countOf(outcomes, (outcome) => outcome === 'failed');
  if (failures === 0 || failures !== outcomes.length - 1 || !outcomes.includes('passed')) return [];
  return [{ isFirst: outcomes[0] === 'passed', trials: outcomes.length }];
}

/** Notices trials that spoil each other, as when the first trial refunds an order and the later ones find it refunded. */
function sharedStateHint({ scenarios }: PairedSuite): Finding[] {
  const affected = scenarios.filter(({ record }) => lonePassOf(record)[0]?.isFirst);
  if (affected.length < 2) return [];
  // Among independent trials, a lone pass is as likely to be any one of them.
  const passes = scenarios.flatMap(({ record, baselineRecord }) => [record, baselineRecord].flatMap(lonePassOf));
  const chanceOfFirst = passes.reduce((sum, { trials }) => sum + 1 / trials, 0) / passes.length;
  const later = countOf(passes, ({ isFirst }) => !isFirst);
  if (binomialAtMost(later, passes.length, 1 - chanceOfFirst) > FALSE_HINT_RATE) return [];
  const message = `${count(affected.length, 'scenario')} passed the first trial and failed the later ones: ${idsOf(affected)}. Their trials may share state, such as a database that the first one changes.`;
  return warn('shared-state', message, 'Have `hooks.before` reset that state before each trial.');
}
