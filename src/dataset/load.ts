import type { Context } from '../base/context.js';
import type { Defaults } from './build.js';
import { readRows } from './read.js';
import type { ReadOptions, RowFile } from './rows.js';
import { type Scenarios, toScenarios } from './scenarios.js';

export interface Dataset extends Scenarios {
  source: RowFile;
}

/** Reads a dataset in any format. A fault of the file is one of the `problems`, never an exception. */
export async function loadDataset(path: string, options: ReadOptions & Defaults, ctx: Context): Promise<Dataset> {
  const source = await readRows(path, options, ctx);
  return { source, ...toScenarios(source, options.columns, options) };
}
