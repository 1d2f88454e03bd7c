import { isDeepStrictEqual } from 'node:util';
import { isLoopback } from '../base/loopback.js';
import { clip } from '../base/text.js';
import type { Fall, ScenarioResult, SuiteResult } from '../result/schema.js';
import { recordsOf } from '../result/trials.js';
import { type Finding, finding } from './findings.js';
import type { PairedSuite } from './paired-suite.js';

/** From git's shortest abbreviation on. */
const COMMIT = /[0-9a-f]{7,64}/g;

export function checkTested(paired: PairedSuite): Finding[] {
  const rest = '. It called the same remote agent as the baseline, and no reply named its commit.';
  const remedy =
    'Start the agent in the job, call a preview deployment, have the replies carry the commit as `version`, or set `trust_endpoint: true` if the URL serves each commit.';
  return isUntested(paired)
    ? [finding('untested', "this change's code may not have been tested", rest, { remedy })]
    : [];
}

/** Whether a change called the agent that its baseline called, with nothing to show that it runs the new code. */
function isUntested({ suite, result, scenarios: pairs }: PairedSuite): boolean {
  const { settings, baseline, started_agent, scenarios } = suite;
  if (baseline.state !== 'used' || settings.trust_endpoint || started_agent || !settings.endpoint) return false;
  const isLaterCommit = result.commit && baseline.origin.commit && result.commit !== baseline.origin.commit;
  const commits = result.change_commits ?? (isLaterCommit ? [result.commit] : undefined);
  if (!commits || isLoopback(URL.parse(settings.endpoint))) return false;

  const versions = new Set(scenarios.flatMap(({ trials }) => trials.flatMap(({ versions }) => versions ?? [])));
  const hashes = [...versions].flatMap((version) => version.toLowerCase().match(COMMIT) ?? []);
  const isNamed = (commit: string | undefined) => hashes.some((hash) => commit?.startsWith(hash));
  if (commits.some(isNamed)) return false;

  const before = baseline.settings;
  const paired = pairs.filter((pair) => pair.baselineRecord);
  const changesWhatIsSent =
    before.model !== settings.model ||
    before.protocol !== settings.protocol ||
    (before.request_hash !== undefined && before.request_hash !== settings.request_hash) ||
    // A new system message in every row is a change of prompt. An edit to some rows says nothing of the agent's code.
    (paired.length > 0 &&
      paired.every(
        ({ record, baselineRecord }) => !isDeepStrictEqual(record.scenario.history, baselineRecord?.scenario.history),
      ));
  // A preview that still names the baseline's commit has not been deployed yet.
  const namesBaseline = [baseline.origin.commit, baseline.origin.carried_to].some(isNamed);
  return !changesWhatIsSent && (before.endpoint === settings.endpoint || namesBaseline);
}

/** A model's name without the date of its snapshot. */
export const undated = (model: string): string => model.replace(/[-@](\d{4}-\d\d-\d\d|\d{8}|\d{3,4})$/, '');

/** A comparison of two models says nothing where the replies show that one model answered on both sides. */
export function checkModel({ suite, result, waived }: PairedSuite): Finding[] {
  const { baseline, settings } = suite;
  if (baseline.state !== 'used' || baseline.settings.model === settings.model) return [];
  // Under these protocols `model` names a graph or an app, and two of those may well share a model.
  if (settings.protocol === 'langgraph' || settings.protocol === 'adk') return [];
  if (waived) return [];
  const [before, now] = [answeringModels(baseline.scenarios), answeringModels(suite.scenarios)];
  if (now.size === 0 || [...now].some((name) => !before.has(name))) return [];

  // A pull request is judged on its own model. It may be the one that corrects the baseline's setting.
  const sides = [{ asked: settings.model, answered: now }];
  if (!result.change_commits) sides.push({ asked: baseline.settings.model, answered: before });
  const ignored = sides.find(({ asked, answered }) => asked && ![...answered].some((name) => isModel(name, asked)));
  if (!ignored || now.size < before.size) return [];
  const names = [...now].map((name) => `\`${name}\``).join(' and ');
  const clause = `the replies on both sides came from ${names}, although one side asked for \`${ignored.asked}\``;
  const remedy =
    'Have the agent use the model that it is sent. If both names stand for one model, add the suite to `gate.accept`.';
  return [finding('same-model', clause, '.', { remedy })];
}

/** The models that answered on only one side. A model that merely joined or left may be a router's choice. */
export function modelChangeOf(suite: SuiteResult): Fall['models'] {
  const [before, now] = [answeringModels(recordsOf(suite, 'baseline')), answeringModels(suite.scenarios)];
  const only = (own: Set<string>, other: Set<string>) =>
    clip([...own].filter((name) => !other.has(name)).join(', '), 200);
  const change = { before: only(before, now), now: only(now, before) };
  return change.before && change.now ? change : undefined;
}

function answeringModels(records: ScenarioResult[]): Set<string> {
  const names = new Set<string>();
  for (const { trials } of records) {
    for (const { models = [] } of trials) for (const model of models) names.add(model);
  }
  return names;
}

/** Providers answer an alias with its dated version, and gateways add a prefix such as `openai/` or `us.anthropic.`. */
function isModel(answered: string, asked: string): boolean {
  const bare = (name: string) => name.toLowerCase().replace(/^.*\/|^([a-z]+\.)+(?=[a-z])|[-:]latest$|-v\d+:\d+$/g, '');
  return [bare(answered), undated(bare(answered))].includes(bare(asked));
}
