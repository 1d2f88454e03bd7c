/** Input past these is refused at once. */
export const LIMITS = {
  datasetBytes: 200 * 1024 * 1024,
  scenarios: 200_000,
  nesting: 100,
  replyBytes: 10 * 1024 * 1024,
  runs: 100,
} as const;
