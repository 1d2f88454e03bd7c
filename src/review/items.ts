// Turns a dataset's rows and a result's trials into the items that the page shows.
import type { Transcript } from '../agent/agent.js';
import { asText, hashOf, type JsonObject } from '../base/json.js';
import { count } from '../base/text.js';
import type { SuiteSettings } from '../config/settings.js';
import { withChanges } from '../curate/edit/keys.js';
import { loggedReplyOf } from '../curate/logs/conversation.js';
import { loggedTranscript, type Scenario } from '../dataset/scenario.js';
import type { ScenarioVerdict, SuiteVerdict, Tally } from '../gate/verdict.js';
import type { Labelled } from '../report/html/data.js';
import { shortened, turnView } from '../report/html/trial-data.js';
import { causeOf, evidenceOf, hasFailures, ranked } from '../report/scenario-status.js';
import { expectationsOf } from '../score/evaluators.js';
import { planScenarios } from '../score/plan.js';
import { contentOf, type Failure, type Item, versionOf } from './data.js';
import { trialHash } from './labels.js';
import { proposeUpdate } from './update.js';

/** A scenario that failed, with the trial that shows it. */
export type FailedScenario = Pick<Item, 'conversation' | 'findings' | 'failure'>;

export function rowItem(row: Scenario): Item {
  const { file, id, status, history, match, extract } = row;
  const { review_note, ...metadata } = row.metadata;
  return {
    ...{ file, id, status, history, match, extract },
    version: versionOf(row),
    content: contentOf(row),
    queue: status === 'approved' ? undefined : 'drafts',
    conversation: loggedTranscript(row)?.map(turnView),
    others: otherExpectations(row),
    metadata: Object.entries(metadata).map(([key, value]) => [key, shortened(value)]),
    note: review_note === undefined ? undefined : asText(review_note),
  };
}

function otherExpectations({ rubric, reference_context, actor, evaluators }: Scenario): Labelled[] {
  const all = {
    'Meets this standard': rubric?.text ?? rubric?.id,
    'Draws on these passages': reference_context?.join('\n\n'),
    'A model plays the user, with this goal': actor?.goal,
    'Passes these checks in code': evaluators?.filter((name) => name.startsWith('code:')).join(', ') || undefined,
  };
  return Object.entries(all).flatMap(([label, value]) => (value === undefined ? [] : [[label, shortened(value)]]));
}

/** The scenarios that newly fail. Where there is none, as in a run without a baseline, all that fail. */
export function failingScenarios(suite: SuiteVerdict): ScenarioVerdict[] {
  const failing = ranked(suite)
    .map(({ scenario }) => scenario)
    .filter((one) => hasFailures(one) && evidenceOf(one)?.transcript.length);
  const newly = failing.filter(({ blocking, change }) => blocking || /^(newly-failing|new|edited)$/.test(change));
  return newly.length > 0 ? newly : failing;
}

/** Undefined where the row has been edited since the run, so that the trials no longer speak of it. */
export async function failedScenario(
  one: ScenarioVerdict,
  row: Scenario,
  settings: SuiteSettings,
): Promise<FailedScenario | undefined> {
  const { record, baselineRecord, baseline, candidate } = one;
  const [planned = row] = (await planScenarios([row], settings)).scenarios;
  const evidence = evidenceOf(one);
  const inputs = ({ turns }: Scenario) =>
    hashOf(turns.map(({ input }) => (asText(input).includes('***') ? '' : input)));
  const isSame =
    hashOf(expectationsOf(planned)) === record.hashes.expectation && inputs(row) === inputs(record.scenario);
  if (!evidence || !isSame) return undefined;

  const before = baselineRecord?.trials.find(({ outcome }) => outcome === 'passed')?.transcript;
  const tally = ({ passes, trials }: Tally) => `${passes} of ${count(trials, 'trial')}`;
  const failure: Failure = {
    summary: `It passed ${baseline?.trials ? `${tally(baseline)} before, and ${tally(candidate)} now` : tally(candidate)}.`,
    before: before?.map(turnView),
    trials: record.trials
      .filter(({ reason }) => reason === 'planned')
      .map(({ transcript }) => transcript.map(turnView)),
    proposal: await proposeUpdate(row, planned, evidence, before, settings.actions),
  };
  return { conversation: evidence.transcript.map(turnView), findings: causeOf(evidence)?.reasons, failure };
}

/** A conversation that `thrice score` found fault with, as a draft of the dataset `file`. */
export function loggedItem(one: ScenarioVerdict, file: string, settings: SuiteSettings): Item {
  const { id, turns, history, metadata } = one.record.scenario;
  const evidence = evidenceOf(one);
  const logged_replies = evidence?.transcript.map(loggedReplyOf);
  const draft = { id, file, line: 0, turns, history, metadata, logged_replies, must_pass: false };
  const fresh = withChanges({ ...draft, status: 'draft' }, {}, settings);
  return { ...rowItem(fresh), fresh, findings: causeOf(evidence)?.reasons };
}

/** A judged trial, without the judge's verdict, so that it cannot sway the reviewer. */
export function labelItem(labelRow: JsonObject, file: string): Item {
  const { label, replies, output, tool_calls, retrieved_context, ...asked } = labelRow;
  const row = withChanges({ file, line: 0 }, asked, { match: 'judge' });
  const answers = (replies ?? [{ output, tool_calls, retrieved_context }]) as Transcript;
  const conversation = answers.map((reply, turn) => turnView({ ...reply, input: row.turns[turn]?.input ?? '' }));
  return { ...rowItem(row), id: trialHash(labelRow), queue: 'labels', match: 'judge', conversation, labelRow };
}
