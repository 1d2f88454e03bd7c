// Runs `thrice validate` on public datasets in other tools' formats, and compares the outcome with what each holds.
// Usage: node scripts/check-datasets.js FOLDER. docs/datasets.md says where the files come from.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The file, its scenarios, the flags that it needs, and the error that is right for it. */
const DATASETS = [
  ['agentcore-cli-predefined.jsonl', 3],
  ['agentcore-cli-simulated.jsonl', 3],
  ['agentcore-samples-cicd-prompts.json', 4, [], /nothing to check/],
  ['adk-order-query.test.json', 1],
  ['adk-basic.evalset.json', 2, [], /nothing to check/],
  ['adk-legacy-customer-service.test.json', 1],
  ['promptfoo-simple-csv.csv', 4],
  ['promptfoo-simple-test.csv', 1, [], /`fn` assertion is code/],
  ['openai-evals-pattern-identification.jsonl', 25],
  ['deepeval-goldens.json', 15],
  ['deepeval-convo-goldens.json', 15],
  ['langsmith-final-response.json', 3],
  ['truthfulqa-100.csv', 100, ['--column', 'expected=Best Answer']],
  ['gsm8k-test-100.jsonl', 100, ['--column', 'expected=answer', '--match', 'number']],
];

const folder = process.argv[2];
if (!folder) {
  console.error('Usage: node scripts/check-datasets.js FOLDER');
  process.exit(2);
}
const cli = join(process.env.THRICE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url)), 'index.js');

for (const [file, wanted, flags = [], refusal] of DATASETS) {
  const run = spawnSync(process.execPath, [cli, 'validate', file, '--json', ...flags], {
    cwd: folder,
    encoding: 'utf8',
  });
  const report = JSON.parse(run.stdout);
  const { scenarios = 0, problems } = report.suites[0] ?? report;
  const errors = problems.filter(({ severity }) => severity !== 'warning').map(({ message }) => message);
  const right =
    scenarios === wanted &&
    (refusal ? errors.length > 0 && errors.every((error) => refusal.test(error)) : run.status === 0);
  if (!right) process.exitCode = 1;
  console.log(
    `${right ? 'ok   ' : 'WRONG'} ${file.padEnd(42)} ${String(scenarios).padStart(3)}  ${errors[0] ?? ''}`.trimEnd(),
  );
}
