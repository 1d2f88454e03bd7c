// Tool spans that belong to no turn, as when a tool runs in a thread that did not inherit the trace's context.
import type { Step } from './conventions.js';
import { append } from './tree.js';

/** `unclaimed` holds the spans of each trace that no turn has, and `claimed` gives those that the turns do have. */
export function strayToolSpans(unclaimed: Step[][], claimed: () => Step[]): Step[] {
  // A trace that names a session is another conversation's, and one whose root has yet to come may still name one.
  const strays = unclaimed
    .filter((steps) => steps.some(({ parentId }) => !parentId) && steps.every(({ sessions }) => sessions.length === 0))
    .flatMap((steps) => steps.filter(({ call }) => call));
  if (strays.length === 0) return [];

  // A tool's own server may write a second span for a call that a turn already has.
  const known = new Map<string | undefined, Step[]>();
  for (const step of claimed()) if (step.call) append(known, step.call.name, step);
  return strays.filter(
    ({ call, start, end }) => !known.get(call?.name)?.some((own) => own.start <= start && end <= own.end),
  );
}
