import type { Scenario } from '../dataset/scenario.js';
import type { Job, JobLine } from './job.js';

const KINDS = ['routine', 'hard', 'boundary'] as const;
export type Kind = (typeof KINDS)[number];

/** A line of the job definition, with how many approved scenarios of each kind satisfy it. */
export interface Coverage extends Record<Kind, number> {
  id: string;
  text: string;
  drafts: number;
  state: 'covered' | 'gap' | 'accepted gap';
}

/** A text from the scenario's metadata, or '' where it has none. */
export function traceOf({ metadata }: Scenario, key: string): string {
  return [metadata[key] ?? []]
    .flat()
    .map((value) => (typeof value === 'object' ? JSON.stringify(value) : value))
    .join(', ')
    .trim();
}

/** The ids of the lines that a scenario satisfies. */
export function linesOf(scenario: Scenario): string[] {
  return traceOf(scenario, 'satisfies')
    .toUpperCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
}

/** As stated, or else as the id's letter says: `b-001` is a boundary. Undefined for a kind that does not exist. */
export function kindOf(scenario: Scenario, job: Job): Kind | undefined {
  const stated = traceOf(scenario, 'kind').toLowerCase();
  if (stated) return KINDS.find((kind) => kind === stated);
  const lettered = /^[rhb]-\d/.test(scenario.id) ? KINDS.find((kind) => kind[0] === scenario.id[0]) : undefined;
  const lines = linesOf(scenario);
  return lettered ?? (job.does_not_cover.some(({ id }) => lines.includes(id)) ? 'boundary' : 'routine');
}

export function countCoverage(job: Job, scenarios: Scenario[]): Coverage[] {
  const empty = ({ id, text }: JobLine): [string, Coverage] => [
    id,
    { id, text, routine: 0, hard: 0, boundary: 0, drafts: 0, state: 'covered' },
  ];
  const table = new Map([...job.covers, ...job.does_not_cover].map(empty));
  for (const scenario of scenarios) {
    const column = scenario.status === 'approved' ? kindOf(scenario, job) : 'drafts';
    for (const id of linesOf(scenario)) {
      const row = table.get(id);
      if (row && column) row[column]++;
    }
  }
  return [...table.values()];
}
