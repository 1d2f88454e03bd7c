/** What an evaluator written in code makes of a transcript. */
export interface Finding {
  /** Absent for a pass. */
  failure?: string;
  /** From 0 to 1. */
  value?: number;
}

/** The evaluator could not tell, which is neither a pass nor a failure. */
export class Unmeasurable extends Error {}
