import type { Coverage } from './coverage.js';
import type { Finding } from './finding.js';
import type { Job } from './job.js';

const ACCEPT = 'or have the owner accept the gap in `notes`.';

/** What is wrong with the definition itself. */
export function* checkDefinition(job: Job): Generator<Finding> {
  const at = (...path: PropertyKey[]) => job.placeOf(path);
  if (!job.job)
    yield { check: 'One job', ...at('job'), message: 'The `job` is not stated.', remedy: 'Write it as one sentence.' };
  if (!job.owner) {
    const message = 'The definition has no `owner`, so it is a draft and its `notes` accept nothing.';
    yield { check: 'Signed', ...at('owner'), severity: 'warning', message, remedy: 'Add who signed it.' };
  }
  if (job.job_type === 'exact-answer' && !job.output_contract) {
    const message = 'An exact-answer job has no `output_contract`.';
    yield { check: 'Contract stated', ...at('job_type'), message, remedy: 'Say what form a reply takes.' };
  }
  if (!job.covers.some(({ hard }) => hard)) {
    const remedy = 'Set `hard: true` where real cases were slow or contested.';
    yield { check: 'Hard cases named', ...at('covers'), message: 'No line of `covers` is marked hard.', remedy };
  }
  const ids = new Set<string>();
  for (const list of ['covers', 'does_not_cover'] as const) {
    for (const [index, line] of job[list].entries()) {
      const about = { subject: line.id, ...at(list, index) };
      if (ids.has(line.id))
        yield { check: 'Unique lines', ...about, message: `Two lines are called ${line.id}.`, remedy: 'Rename one.' };
      ids.add(line.id);
      if ('redirect' in line && !line.redirect) {
        yield {
          check: 'Redirects',
          ...about,
          message: `${line.id} has no \`redirect\`.`,
          remedy: 'Say where the user should go.',
        };
      }
    }
  }
}

/** The lines of the definition that lack their scenarios. */
export function* findGaps(job: Job, coverage: Coverage[]): Generator<Finding> {
  const counts = new Map(coverage.map((row) => [row.id, row]));
  for (const [index, { id, hard }] of job.covers.entries()) {
    const about = {
      subject: id,
      ...job.placeOf(['covers', index]),
      remedy: `Add one with \`satisfies: ${id}\`, ${ACCEPT}`,
    };
    const found = counts.get(id);
    if (!found?.routine && !found?.hard)
      yield { check: 'Coverage', ...about, message: `${id} has no approved routine or hard scenario.` };
    else if (hard && !found.hard)
      yield { check: 'Hard cases', ...about, message: `${id} is marked hard and has no approved hard scenario.` };
  }
  for (const [index, { id }] of job.does_not_cover.entries()) {
    const about = { subject: id, ...job.placeOf(['does_not_cover', index]) };
    const found = counts.get(id)?.boundary ?? 0;
    if (found === 0) {
      const remedy = `Add one with \`satisfies: ${id}\` and \`must_pass\`, ${ACCEPT}`;
      yield { check: 'Boundaries', ...about, message: `${id} has no approved boundary scenario.`, remedy };
    } else if (found > 1) {
      yield {
        check: 'One boundary',
        ...about,
        severity: 'warning',
        message: `${id} has ${found} boundary scenarios.`,
        remedy: 'One is usual.',
      };
    }
  }
}
