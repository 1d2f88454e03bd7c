import type { Command } from './command.js';

/** Every command: what it is for, and its module, which is loaded only when it is used. */
export const COMMANDS: Record<string, [summary: string, load: () => Promise<{ command: Command }>]> = {
  demo: ['Show a green and a red gate on a bundled example agent', () => import('./commands/demo.js')],
  init: ['Write a config, a workflow and, if needed, a starter dataset', () => import('./commands/init.js')],
  probe: ['Send one message and show what Thrice reads from the reply', () => import('./commands/probe.js')],
  validate: ['Check datasets, without an agent', () => import('./commands/validate.js')],
  run: ['Run datasets against the agent and give a verdict', () => import('./commands/run.js')],
  compare: ['Give the verdict on one stored result against another', () => import('./commands/compare.js')],
  report: ['Render a result as HTML, JUnit, markdown or CSV', () => import('./commands/report.js')],
  history: ['List or prune the stored runs', () => import('./commands/history.js')],
  merge: ['Join the results of shards into one verdict', () => import('./commands/merge.js')],
  rescore: ["Score a result's transcripts again, with no agent calls", () => import('./commands/rescore.js')],
  calibrate: ["Measure the judge's agreement with people's labels", () => import('./commands/calibrate.js')],
  import: ['Add rows or logged conversations to a dataset', () => import('./commands/import.js')],
  export: ['Write a dataset as CSV or for AgentCore', () => import('./commands/export.js')],
  'data add': ['Add a row', () => import('./commands/data/add.js')],
  'data set': ['Change rows, by id', () => import('./commands/data/set.js')],
  'data remove': ['Remove rows, by id', () => import('./commands/data/remove.js')],
  'data approve': ['Walk through the drafts and approve them', () => import('./commands/data/approve.js')],
  'data anonymize': ['Replace personal data and keys with placeholders', () => import('./commands/data/anonymize.js')],
  'data generate': ['Have a model fill a column', () => import('./commands/data/generate.js')],
  'data modify': ['Have a model rewrite a column', () => import('./commands/data/modify.js')],
  'data augment': ['Have a model draft variants of rows', () => import('./commands/data/augment.js')],
  'data review': ['Have a model score rows', () => import('./commands/data/review.js')],
  'data drafts': ["List the model tools' saved settings", () => import('./commands/data/drafts.js')],
};
