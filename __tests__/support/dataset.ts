import { describeProblem } from '../../src/base/error.js';
import { loadDataset } from '../../src/dataset/load.js';
import { context, workspace } from './thrice.js';

/** Loads text, bytes, or a value written as JSON. The file has no extension, which the loader must not need. */
export async function load(content, options = {}) {
  const bytes =
    typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content, null, 1);
  return loadDataset('data', options, context(workspace({ data: bytes })));
}

/** The scenarios without their places. Throws where there is an error. */
export async function scenariosOf(content, options = {}): Promise<any[]> {
  const { scenarios, problems } = await load(content, options);
  const errors = problems.filter(({ severity }) => severity !== 'warning');
  if (errors.length > 0) throw new Error(errors.map(describeProblem).join('\n'));
  return scenarios.map(({ file, line, ...scenario }) => scenario);
}

export const scenarioOf = async (row, options = {}) => (await scenariosOf([row], options))[0];

/** The errors, as the user reads them. */
export async function errorsOf(content, options = {}) {
  const { problems } = await load(content, options);
  return problems
    .filter(({ severity }) => severity !== 'warning')
    .map(describeProblem)
    .join('\n');
}
