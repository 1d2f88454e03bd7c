import type { Context } from '../base/context.js';
import type { Problem } from '../base/error.js';
import { count } from '../base/text.js';
import type { SuiteSettings } from '../config/settings.js';
import { quoted } from '../dataset/cells.js';
import { loadDataset } from '../dataset/load.js';
import type { Scenario } from '../dataset/scenario.js';
import { checkAgainst } from './against.js';
import type { Coverage } from './coverage.js';
import { checkDataset, inFileOrder, jobPath } from './suite.js';

export interface Validation {
  name: string;
  file: string;
  scenarios: number;
  must_pass: number;
  drafts: number;
  problems: Problem[];
  /** With a job definition. */
  coverage?: Coverage[];
}

/** Everything that is wrong with a dataset, by itself and against its job definition. Needs no agent. */
export async function validateSuite(settings: SuiteSettings, ctx: Context): Promise<Validation> {
  const dataset = await loadDataset(settings.dataset, settings, ctx);
  const job = jobPath(settings);
  // The dataset may be sound, and its judge be named only where it is run.
  const { scenarios, problems } = await checkDataset(dataset, settings, {
    setup: 'warning',
    sameInput: job ? 'error' : 'warning',
  });
  const drafts = scenarios.filter(({ status }) => status !== 'approved');
  const against = job ? await checkAgainst(job, dataset, scenarios, ctx) : { problems: listDrafts(drafts) };
  return {
    name: settings.name,
    file: dataset.source.file,
    scenarios: scenarios.length,
    must_pass: scenarios.filter(({ must_pass }) => must_pass).length,
    drafts: drafts.length,
    ...against,
    problems: inFileOrder([problems, against.problems].flat()),
  };
}

function listDrafts(drafts: Scenario[]): Problem[] {
  const [first] = drafts;
  if (!first) return [];
  const ids = drafts.slice(0, 10).map(({ id }) => quoted(id));
  const message = `${count(drafts.length, 'draft')} will not gate: ${ids.join(', ')}${drafts.length > ids.length ? ' and more' : ''}.`;
  return [
    {
      file: first.file,
      line: first.line,
      severity: 'warning',
      message,
      remedy: 'Review them with `thrice data approve`.',
    },
  ];
}
