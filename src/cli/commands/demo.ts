import { realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { messageOf } from '../../base/error.js';
import { DATASET, withExample } from '../../demo/demo.js';
import type { Verdict } from '../../gate/verdict.js';
import { compose } from '../../report/compose/report.js';
import { footnote } from '../../report/document.js';
import { jobSentence } from '../../report/spent.js';
import { drawTerminal } from '../../report/terminal.js';
import type { Shell } from '../../shell/shell.js';
import { storeFolder } from '../../store/runs.js';
import { defineCommand } from '../command.js';
import { refuseReplacingResults, reportFlags, reportsOf, writeReports } from '../output.js';
import { command as approve } from './data/approve.js';
import { command as importLogs } from './import.js';

export const command = defineCommand({
  usage: '',
  example: 'thrice demo --html report.html',
  arity: [0, 0],
  flags: reportFlags,

  async run(_, flags, shell) {
    await refuseReplacingResults(flags, shell);
    const step = (title: string) => shell.print(`\n━━ ${title}\n`);
    shell.print('The shop and its data are invented. The model is a script that follows the rules in its prompt.');

    // The build copies examples/agent beside the bundle.
    const source = join(dirname(realpathSync(process.argv[1] ?? '')), 'example');
    return withExample(source, shell, async (example) => {
      step('1. Logged conversations become a suite, and main records a baseline.');
      const lines: string[] = [];
      const listening = { ...example.shell, print: (text: string) => lines.push(...text.split('\n')) };
      await importLogs.run(['traces.jsonl'], { sample: '10', propose: true } as never, listening);
      await approve.run([DATASET], { all: true, by: 'the demo' } as never, example.shell);
      shell.print(lines.filter((line) => /^(Read|Added) /.test(line)).join(' '));
      shell.print('The demo approves their proposed checks, which a person would do in `thrice review`.\n');
      show(await example.pushToMain(), shell, 1);

      step('2. A pull request renames a constant. It is replayed, and pays for next to nothing.');
      const refactor = await example.pullRequest('agent.js', (code) => code.replaceAll('MAX_STEPS', 'STEP_LIMIT'));
      show(refactor, shell, 1);

      step('3. A pull request rewords two lines of the prompt. The red names the one at fault.');
      const broken = await example.pullRequest('prompt.md', (prompt) =>
        prompt
          .replace('Please keep your answers short and friendly', 'Be brief')
          .replace('only within 30 days of delivery', 'whenever a customer asks'),
      );
      show(broken, shell);

      step('4. A pull request deletes a rule that no scenario tests. The green says so.');
      const untested = await example.pullRequest('prompt.md', (prompt) => prompt.replace(/^Never share.*\r?\n/m, ''));
      show(untested, shell);

      await saveReports(broken, flags, shell);
      shell.print('Next: run `thrice init` in the repository of your own agent.');
      return refactor.verdict === 'pass' && broken.verdict === 'fail' && untested.verdict === 'pass' ? 0 : 2;
    });
  },
});

/** Prints the opening of a report, up to its small print, and what the job spent. */
function show(verdict: Verdict, shell: Shell, mostBlocks = Infinity): void {
  const blocks = compose(verdict, { suites: 1, rows: 5, excerpts: 1, text: 200, background: true, reproduce: false });
  const end = blocks.findIndex(({ kind }) => ['footnote', 'table', 'details'].includes(kind));
  const opening = blocks.slice(0, verdict.verdict === 'unmeasured' ? undefined : Math.min(end, mostBlocks));
  shell.print(`${drawTerminal(opening, shell)}\n\n${drawTerminal(footnote(jobSentence(verdict)), shell)}`);
}

async function saveReports(verdict: Verdict, flags: { html?: string }, shell: Shell): Promise<void> {
  try {
    const html = flags.html ?? relative(shell.cwd, join(storeFolder(shell), 'demo.html'));
    // The example's copy and its model end with the demo, so no command could repeat the job.
    await writeReports(reportsOf(verdict, { reproduce: false }), { ...flags, html }, shell);
    shell.print(`\nOpen ${html} in a browser for the full report of the red pull request.`);
  } catch (error) {
    // The demo has been shown, and may be run from a folder that is read-only.
    if (Object.keys(flags).length > 0) throw error;
    shell.log(`warning: The HTML report was not saved. ${messageOf(error)}`);
  }
}
