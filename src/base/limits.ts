/** Input past these is refused at once. */
export const LIMITS = {
  /** Of a stored reason or error, in characters. */
  reasonLength: 600,
  datasetBytes: 200 * 1024 * 1024,
  scenarios: 200_000,
  nesting: 100,
  replyBytes: 10 * 1024 * 1024,
  runs: 100,
} as const;
