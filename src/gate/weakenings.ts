import type { RecordedSettings } from '../config/settings.js';
import type { ScenarioResult } from '../result/schema.js';
import { removedSuiteRules, sameOwnExpectations } from '../score/suite-rules.js';
import { MIN_BASELINE_RUNS } from './baseline-fitness.js';
import { isQuarantined, type PairedScenario, type PairedSuite } from './paired-suite.js';
import { rateOf, ratio, tallyOf } from './tally.js';
import { BUDGET_KEYS, limitsOf } from './thresholds.js';
import type { Tally, Weakening } from './verdict.js';

/** A weakening, and how much it matters: a must-pass first, then whatever hides a failure. */
type RankedWeakening = [Weakening, number];

/** What this change did to the scenarios that gated on the baseline, the most telling first. */
export function weakenedScenarios(paired: PairedSuite): Weakening[] {
  const ranked: RankedWeakening[] = [];
  const add = (baselineRecord: ScenarioResult, kind: Weakening['kind'], message: string, pair?: PairedScenario) => {
    const own = tallyOf(baselineRecord.trials);
    const baseline = {
      passes: baselineRecord.passes_before_rescoring ?? own.passes,
      trials: own.trials || baselineRecord.trials.length,
    };
    const shown = (tally?: Tally) => (tally?.trials ? ratio(tally) : undefined);
    const subject = (pair?.record ?? baselineRecord).scenario.id;
    const moved = pair?.candidate.trials && baseline.trials && rateOf(pair.candidate) !== rateOf(baseline);
    const rank = (baselineRecord.scenario.must_pass ? 2 : 0) + (moved || !pair ? 1 : 0);
    ranked.push([{ kind, subject, message, before: shown(baseline), after: shown(pair?.candidate) }, rank]);
  };
  for (const baselineRecord of paired.removed) {
    const { id, status, must_pass } = baselineRecord.scenario;
    if (status === 'approved') add(baselineRecord, 'removed', `${must_pass ? 'Must-pass ' : ''}\`${id}\` was removed.`);
  }
  const removedRules = new Set<string>();
  for (const pair of paired.scenarios) {
    const { baselineRecord } = pair;
    if (baselineRecord?.scenario.status !== 'approved') continue;
    for (const rule of removedSuiteRules(baselineRecord.scenario, pair.record.scenario)) removedRules.add(rule);
    for (const [kind, what] of changesTo(pair, baselineRecord, paired)) {
      add(baselineRecord, kind, `\`${pair.record.scenario.id}\` ${what}.`, pair);
    }
  }
  for (const rule of removedRules) {
    const message = `\`every_scenario\` no longer has ${rule}.`;
    ranked.push([{ kind: 'setting', subject: 'every_scenario', message }, 2]);
  }
  return ranked.sort((a, b) => b[1] - a[1]).map(([weakening]) => weakening);
}

function changesTo(
  { record, sameInput, baseline }: PairedScenario,
  baselineRecord: ScenarioResult,
  { result }: PairedSuite,
) {
  const { status, must_pass, quarantine } = record.scenario;
  const was = baselineRecord.scenario;
  const changes: [Weakening['kind'], string][] = [];
  if (status !== 'approved') changes.push(['status', `is now \`${status}\`, and no longer runs`]);
  if (was.must_pass && !must_pass) changes.push(['must-pass', 'is no longer a must-pass']);
  if (quarantine && isQuarantined(record, result) && quarantine.until > (was.quarantine?.until ?? '')) {
    changes.push(['quarantined', `is quarantined until ${quarantine.until} (${quarantine.reason})`]);
  }
  if (!sameInput) changes.push(['input', 'has an edited input']);
  else if (record.hashes.expectation !== baselineRecord.hashes.expectation) {
    if (!sameOwnExpectations(was, record.scenario)) changes.push(['expectation', 'has an edited expectation']);
  } else if (baseline && baseline.passes > (baselineRecord.passes_before_rescoring ?? baseline.passes)) {
    changes.push(['expectation', `is scored more leniently: the baseline's replies now pass ${ratio(baseline)}`]);
  }
  return changes;
}

/** A setting, and how strict a value of it is. Without `strictness`, any change may be a loosening. */
interface GateSetting {
  key: string;
  read(settings: RecordedSettings): unknown;
  strictness?(settings: RecordedSettings): number;
}

function floor(key: string, read: (settings: RecordedSettings) => number | undefined): GateSetting {
  return { key, read, strictness: (settings) => read(settings) ?? 0 };
}

function ceiling(key: string, read: (settings: RecordedSettings) => number | undefined): GateSetting {
  return { key, read, strictness: (settings) => -(read(settings) ?? Infinity) };
}

/** A setting with these values, from the loosest to the strictest. One that is not set counts as the loosest. */
function choice(key: string, read: GateSetting['read'], values: unknown[]): GateSetting {
  return { key, read, strictness: (settings) => Math.max(0, values.indexOf(read(settings))) };
}

const GATE_SETTINGS: GateSetting[] = [
  // A gate that may raise fewer false alarms also catches less.
  floor('gate.false_alarm_rate', ({ gate }) => gate.false_alarm_rate),
  floor('gate.min_pass_rate', ({ gate }) => gate.min_pass_rate),
  ceiling('gate.detect', ({ gate }) => gate.detect),
  // A baseline is often deeper on purpose, so only a fall below the usual count is the change's doing.
  { key: 'runs', read: ({ runs }) => runs, strictness: ({ runs }) => Math.min(runs, MIN_BASELINE_RUNS) },
  { key: 'trust_endpoint', read: (own) => own.trust_endpoint, strictness: (own) => (own.trust_endpoint ? 0 : 1) },
  ceiling('timeout', ({ timeout }) => timeout),
  ...BUDGET_KEYS.flatMap((name) =>
    (['most', 'rise'] as const).map(
      (kind): GateSetting => ({
        key: `budgets.${name}`,
        read: ({ budgets }) => budgets[name],
        strictness: ({ budgets }) => -limitsOf(budgets[name])[kind],
      }),
    ),
  ),
  floor('retrieval.min_recall', ({ retrieval }) => retrieval.min_recall),
  floor('retrieval.min_precision', ({ retrieval }) => retrieval.min_precision),
  floor('judge.min_agreement', ({ judge }) => judge?.min_agreement),
  choice('judge.gate', ({ judge }) => judge?.gate, ['none', 'ground-truth', 'all']),
  { key: 'judge.model', read: ({ judge }) => judge?.model },
  choice('trajectory', ({ trajectory }) => trajectory, ['any-order', 'in-order', 'no-other-action', 'exact-order']),
  { key: 'match', read: ({ match }) => match },
  { key: 'extract', read: ({ extract }) => extract },
  { key: 'predicates', read: ({ predicates }) => predicates },
];

/** The settings that are looser than the baseline's, or that score in another way. */
export function loosenedSettings(baseline: RecordedSettings, candidate: RecordedSettings): Weakening[] {
  const floors = Object.keys(baseline.gate.floors).map((name) =>
    floor(`gate.floors.${name}`, ({ gate }) => gate.floors[name]),
  );
  const found = new Map<string, Weakening>();
  for (const { key, read, strictness } of [...GATE_SETTINGS, ...floors]) {
    if (strictness ? strictness(candidate) >= strictness(baseline) : read(candidate) === read(baseline)) continue;
    const [was, is] = [baseline, candidate].map((settings) => String(read(settings) ?? 'not set'));
    const message = `\`${key}\` was ${strictness ? 'loosened' : 'changed'}.`;
    found.set(key, { kind: 'setting', subject: key, message, before: was, after: is });
  }
  return [...found.values()];
}
