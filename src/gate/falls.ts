// Main's memory of a fall. What worked and has fallen stays broken, and keeps its good record, until it recovers or a
// person accepts, quarantines or edits it. Main's job is red meanwhile, and a pull request is not blamed.
import { count, shortCommit } from '../base/text.js';
import { fallenRuns } from '../result/history.js';
import type { Fall, SuiteResult } from '../result/schema.js';
import { baselineOf, isReplayed } from '../result/trials.js';
import { rateToAccept } from './acceptances.js';
import { idsOf } from './completeness.js';
import { type Finding, type FindingKind, finding } from './findings.js';
import type { PairedScenario, PairedSuite } from './paired-suite.js';
import { alignedHistories, countsOf, type RegressionTest } from './regression.js';
import { pool } from './rule/counts.js';
import { changePointOf, FALSE_REPORT_RATE } from './rule/history.js';
import { type Recovery, testScenarioRecovery, testSuiteRecovery } from './rule/recovery.js';
import { fitBaseline, type ScenarioBaseline, STRONG_EVIDENCE } from './rule/scenario-test.js';
import { countOf, failuresOf, mostlyPassed } from './tally.js';
import { modelChangeOf } from './tested-agent.js';
import type { Analysis, TrialRequest } from './verdict.js';

/** The falls that stand after a job. */
export interface Falls {
  scenarios: Map<PairedScenario, Fall>;
  suite?: Fall;
  /** For each scenario that has just fallen, how many of main's earlier runs already showed it. */
  earlierRuns: Map<PairedScenario, number>;
  /** The trials that are needed to tell whether main has recovered. */
  wanted: TrialRequest[];
}

export function fallsOf(paired: PairedSuite, test: RegressionTest): Falls {
  const { suite, isMain, scenarios } = paired;
  const recorded = (fallOf: (pair: PairedScenario) => Fall | undefined, ofSuite?: Fall): Falls => {
    const entries = scenarios.flatMap((pair) => (fallOf(pair) ? [[pair, fallOf(pair) as Fall] as const] : []));
    return { scenarios: new Map(entries), suite: ofSuite, earlierRuns: new Map(), wanted: [] };
  };
  if (suite.saved) return recorded(({ record }) => record.fall, suite.fall);
  const falls = recorded(({ fall }) => fall, paired.fall);
  if (!isMain) return falls;

  for (const [pair, { recovered, wanted }] of scenarioRecoveries(paired)) {
    if (recovered) falls.scenarios.delete(pair);
    if (wanted > 0) falls.wanted.push({ index: pair.index, side: 'candidate', reason: 'suspect', count: wanted });
  }
  for (const pair of new Set([...test.broken, ...fellUnconfirmed(test), ...scenarios.filter(fellUntested)])) {
    // A fall may have begun in a run that was too small to confirm it.
    const runs = [...pair.reference, pair.candidate];
    const missed = runs.length - 1 - (changePointOf(runs, FALSE_REPORT_RATE)?.run ?? runs.length - 1);
    // Nor does a job that could not measure the scenario show that it still worked.
    const wasLost = baselineOf(suite)?.incomplete_run && pair.history.length > 1 && pair.history.at(-1)?.trials === 0;
    const earlierRuns = Math.max(missed, wasLost ? 1 : 0);
    falls.earlierRuns.set(pair, earlierRuns);
    falls.scenarios.set(pair, newFall(paired, earlierRuns));
  }
  if (test.isWidespread()) falls.suite ??= newFall(paired, 0);
  else if (falls.suite && test.wanted.length === 0 && !scenarios.some(({ untrusted }) => untrusted)) {
    const others = paired.tested.filter((pair) => !test.broken.has(pair) && pair.past.passes > 0);
    const { recovered, wanted } = testSuiteRecovery(
      others.map((pair) => ({ good: pair.reference, fallen: fallenRuns(pair.history), trials: countsOf(pair) })),
      scenarios.some(({ baselineRecord }) => baselineRecord?.fall?.created_at === falls.suite?.created_at),
    );
    if (recovered) falls.suite = undefined;
    for (const { index } of wanted > 0 ? others : [])
      falls.wanted.push({ index, side: 'candidate', reason: 'second-look', count: wanted });
  }
  return falls;
}

/** Where a suspect can be given no extra trials, strong evidence or a second sighting has to do. */
function fellUnconfirmed({ open, rule, wanted }: RegressionTest): PairedScenario[] {
  if (wanted.length > 0) return [];
  return open.filter((pair, at) => {
    const isStrong = (rule.evidence[rule.open[at] as number] as number) >= STRONG_EVIDENCE;
    return !pair.otherCause && pair.candidate.passes === 0 && (isStrong || pair.history.at(-1)?.fallen);
  });
}

/** The rule leaves out must-pass and quarantined scenarios. Their falls are remembered too, for when they gate again. */
function fellUntested({ record, exempt, fall, otherCause, past, candidate }: PairedScenario): boolean {
  const isUntested = exempt ? exempt === 'quarantined' : record.scenario.must_pass;
  if (isReplayed(record)) return false;
  return isUntested && !fall && !otherCause && mostlyPassed(past) && candidate.trials > 0 && candidate.passes === 0;
}

function scenarioRecoveries({ scenarios }: PairedSuite): [PairedScenario, Recovery][] {
  const broken = scenarios.filter(({ record, fall, untrusted }) => fall && !untrusted && !isReplayed(record));
  const fitted = fitBaseline(alignedHistories(broken.map(({ reference }) => reference)), 'main');
  return broken.map((pair, at) => {
    // A job that can make no extra trials is helped by the straight passes of the jobs before it.
    const fallen = fallenRuns(pair.history);
    const streak = pool(fallen.slice(fallen.findLastIndex((run) => failuresOf(run) > 0) + 1));
    const recovery = testScenarioRecovery(fitted[at] as ScenarioBaseline, countsOf(pair), streak);
    // What has no say in the gate gets no extra trials.
    return [pair, pair.exempt ? { ...recovery, wanted: 0 } : recovery];
  });
}

function newFall(paired: PairedSuite, earlierRuns: number): Fall {
  const { suite, result } = paired;
  const runs = [...suite.history, { ...result, drift: isSameAgent(paired) || undefined }];
  const [lastGood, first = result] = runs.slice(Math.max(0, runs.length - 2 - earlierRuns));
  const { created_at, commit } = first;
  const drift = runs.at(-1 - earlierRuns)?.drift;
  return { created_at, commit, after: lastGood?.commit, drift, models: modelChangeOf(suite) };
}

/** Whether this run of main has the commit of the last one, or with `paths`, the same files. */
export function isSameAgent({ suite, result }: PairedSuite): boolean {
  const { source_hash } = suite;
  return isSameCommit(suite, result) || (source_hash !== undefined && source_hash === baselineOf(suite)?.source_hash);
}

export function isSameCommit(
  { history }: PairedSuite['suite'],
  { commit, uncommitted }: PairedSuite['result'],
): boolean {
  const last = history.at(-1);
  return commit !== undefined && last?.commit === commit && !last.uncommitted && !uncommitted;
}

/** The broken scenarios that have a say in the gate. */
const gatingFalls = ({ scenarios }: Falls): PairedScenario[] =>
  [...scenarios.keys()].filter(({ exempt }) => !exempt).sort((a, b) => a.index - b.index);

export const short = (commit: string) => `\`${shortCommit(commit)}\``;

/** Such as "since `1a2b3c4` on 2027-01-02". */
function since({ commit, created_at, drift }: Fall): string {
  const date = created_at.slice(0, 10);
  if (drift) return `since it drifted on ${date}`;
  return commit ? `since ${short(commit)} on ${date}` : `since ${date}`;
}

const modelsOf = ({ models }: Fall) =>
  models ? ` The model that answered changed from \`${models.before}\` to \`${models.now}\`.` : '';

export function checkFalls(analysis: Analysis): Finding[] {
  return analysis.isMain ? [...fallsOnMain(analysis), ...recoveries(analysis)] : fallsUnderChange(analysis);
}

/** What is broken, since when, and whether a commit or drift did it. The latest fall comes first. */
function fallsOnMain({ falls, result, suite }: Analysis): Finding[] {
  const broken = gatingFalls(falls);
  const all = [...broken.map((pair) => falls.scenarios.get(pair) as Fall), ...(falls.suite ? [falls.suite] : [])];
  const distinct = [...new Map(all.map((fall) => [fall.created_at, fall])).values()];
  return distinct
    .sort((a, b) => b.created_at.localeCompare(a.created_at))
    .map((fall) => {
      const { commit, after, drift, created_at } = fall;
      const pairs = broken.filter((pair) => falls.scenarios.get(pair)?.created_at === created_at);
      const [isNew, isWhole] = [created_at === result.created_at, created_at === falls.suite?.created_at];
      const where = pairs.length > 0 ? ` in ${idsOf(pairs)}${isWhole ? ' and across the suite' : ''}` : '';
      const standing = `main has been ${pairs.length > 0 ? 'broken' : 'worse across the suite'}${where} ${since(fall)}`;
      if (drift) {
        const unchanged = commit && commit === after ? `commit ${short(commit)}` : 'the agent';
        const rest = `: it got worse with no change to ${unchanged}.${modelsOf(fall)}`;
        const remedy = `Look at what the agent depends on, such as its provider's model, its tools and its data, and run this job again once that is put right. ${wayOut(pairs, isWhole && suite)}`;
        return finding('drift', isNew ? `main drifted${where}` : standing, rest, { remedy });
      }
      const fresh = `main got worse${where}, after ${after ? short(after) : 'its last run'} and up to ${commit ? short(commit) : 'this run'}`;
      const hasRange = after && commit && after !== commit;
      const log = hasRange ? `\`git log ${shortCommit(after)}..${shortCommit(commit)}\` lists the commits. ` : '';
      const remedy = `${log}Fix or revert the change that did it, or after an outage, run this job again. ${wayOut(pairs, isWhole && suite)}`;
      return finding('fall', isNew ? fresh : standing, `.${modelsOf(fall)}`, { remedy });
    });
}

/** `whole` is the suite, where it has fallen as a whole. */
function wayOut(pairs: PairedScenario[], whole: SuiteResult | false): string {
  const mustPass = countOf(pairs, ({ record }) => record.scenario.must_pass === true);
  const ways = mustPass > 0 ? ['quarantine or edit each must-pass scenario'] : [];
  const each = mustPass > 0 ? 'each other scenario' : 'each scenario';
  if (whole) ways.push(`add an entry for the suite to \`gate.accept\`, with \`pass_rate: ${rateToAccept(whole)}\``);
  else if (mustPass < pairs.length) ways.push(`add an entry for ${each} to \`gate.accept\`, or quarantine or edit it`);
  return `To live with it, ${ways.join(', and ')}.`;
}

function recoveries({ falls, scenarios, fall }: Analysis): Finding[] {
  const recovered = scenarios.filter((pair) => pair.fall && !falls.scenarios.has(pair));
  if (recovered.length === 0 && (!fall || falls.suite)) return [];
  const message = `Main has recovered${recovered.length > 0 ? ` in ${idsOf(recovered)}` : ''}.`;
  return [{ kind: 'recovered', severity: 'warning', message }];
}

/** What a change could not be tested on. While that is half of what ever worked, the change does not pass. */
function fallsUnderChange({ falls, scenarios }: Analysis): Finding[] {
  const broken = gatingFalls(falls);
  const passing = broken.filter(({ candidate }) => mostlyPassed(candidate));
  const failing = broken.filter(({ candidate }) => !mostlyPassed(candidate));
  const those = ({ length }: PairedScenario[]) =>
    `${count(length, 'scenario that is', 'scenarios that are')} broken on main`;
  const describe = (kind: FindingKind, pairs: PairedScenario[], clause: string, remedy: string): Finding => {
    const fall = falls.scenarios.get(pairs[0] as PairedScenario) as Fall;
    return {
      kind,
      clause,
      remedy,
      message: `Main has been broken in ${idsOf(pairs)} ${since(fall)}.${modelsOf(fall)}`,
    };
  };

  const found: Finding[] = [];
  if (failing.length > 0) {
    const everWorked = countOf(scenarios, ({ exempt, fall, past }) => !exempt && (fall || past.passes > 0));
    const [kind, remedy]: [FindingKind, string] =
      failing.length * 2 >= everWorked
        ? [
            'main-broken',
            `Too little of the suite is left to test this change. Fix the agent, or after an outage, run this job again. ${wayOut(failing, false)}`,
          ]
        : ['broken-on-main', 'This change fails there too, which may or may not be its own doing.'];
    found.push(describe(kind, failing, `not tested on ${those(failing)}`, remedy));
  }
  if (passing.length > 0) {
    const clause = `${those(passing)} ${passing.length === 1 ? 'passes' : 'pass'} here`;
    const remedy = "Either this change fixes that, or main has recovered by itself. Main's next job will show it.";
    found.push(describe('broken-on-main', passing, clause, remedy));
  }
  if (falls.suite) {
    const rest = ` across the suite ${since(falls.suite)}, and this change is compared with main as it is now.${modelsOf(falls.suite)}`;
    found.push(finding('broken-on-main', 'main itself has got worse', rest));
  }
  return found;
}
