import type { Context } from '../base/context.js';
import { InputError } from '../base/error.js';
import { count } from '../base/text.js';
import { recordedSchema } from '../config/settings.js';
import { newRunId } from '../result/create.js';
import { pairScenarios } from '../result/pairing.js';
import type { Result, SuiteResult } from '../result/result.js';
import { defaultMatch } from '../score/plan.js';
import { JUDGING_WIDTH, rescore, useOneRuler } from './one-ruler.js';
import { inPool } from './pool.js';
import type { PreparedSuite } from './prepare.js';
import { Ruler } from './ruler.js';
import { faultsOf } from './stop.js';
import { noteJudge, sealSuiteResult } from './suite-result.js';

/** A new result: the same transcripts, scored by today's expectations, predicates and judge. No agent is called. */
export async function rescoreResult(old: Result, today: PreparedSuite[], ctx: Context): Promise<Result> {
  const suites: SuiteResult[] = [];
  for (const suite of old.suites) {
    const prepared =
      today.find(({ name }) => name === suite.name) ??
      today.find(({ dataset }) => dataset.path === suite.dataset.path) ??
      (today.length === 1 && old.suites.length === 1 ? today[0] : undefined);
    if (!prepared) {
      throw new InputError({
        message: `No dataset was given for \`${suite.name}\`.`,
        remedy: 'Name it with `--dataset`.',
      });
    }
    suites.push(await rescoreSuite(suite, prepared, ctx));
  }
  return { ...old, id: newRunId(), no_reruns: true, tags: { ...old.tags, rescored_from: old.id }, suites };
}

async function rescoreSuite(old: SuiteResult, prepared: PreparedSuite, ctx: Context): Promise<SuiteResult> {
  const { same } = pairScenarios(old.scenarios, prepared.scenarios);
  const lost = old.scenarios.length - same.size;
  if (same.size === 0) {
    const message = `\`${prepared.dataset.path}\` has no scenario in common with the result.`;
    throw new InputError({ message, remedy: 'Name the dataset that was run with `--dataset`.' });
  }
  if (lost > 0) ctx.log(`${old.name}: leaving out ${count(lost, 'scenario')} whose inputs the dataset no longer has`);

  const { match, extract, trajectory, predicates, retrieval, judge } = prepared.settings;
  const ruler = await Ruler.create(prepared.settings, ctx);
  // Extra trials were chosen by the old scores, so they say nothing under the new ones.
  const scenarios = prepared.scenarios.flatMap((record) => {
    const trials = same.get(record)?.trials.filter(({ reason }) => reason === 'planned');
    const hashes = { ...record.hashes, ruler: ruler.hashFor(record.scenario) };
    return trials ? [{ scenario: record.scenario, hashes, trials }] : [];
  });
  const suite: SuiteResult = {
    ...old,
    dataset: prepared.dataset,
    settings: recordedSchema.parse({ ...old.settings, match, extract, trajectory, predicates, retrieval, judge }),
    default_match: defaultMatch(prepared.settings),
    judge: undefined,
    faults: old.faults.filter(({ kind }) => kind !== 'judge-changed'),
    scenarios,
  };
  try {
    await ruler.askAfresh(suite);
    await inPool(scenarios, JUDGING_WIDTH, (record) => rescore(record, record, ruler));
    await useOneRuler(suite, ruler);
  } catch (error) {
    throw new InputError(faultsOf(error, ctx));
  } finally {
    await ruler.close();
  }
  noteJudge(suite, ruler.judge);
  sealSuiteResult(suite, ctx);
  return suite;
}
