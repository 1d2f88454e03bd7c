// What the author of a failed change does next: fix it, update the expectations, or accept the regression.
import { rateToAccept } from '../../gate/acceptances.js';
import type { SuiteVerdict } from '../../gate/verdict.js';
import type { Result } from '../../result/schema.js';
import { type CommandBuilder, canBePasted, reproduction } from '../command.js';
import { type Block, paragraph, strong } from '../document.js';
import type { View } from './view.js';

/** An entry is much shorter than a table's row, so a report has room for this many times as many. */
const ENTRIES_PER_ROW = 4;
const REASON = 'reason: "Say here why this is intended."';

export function nextSteps(suite: SuiteVerdict, result: Result, view: View, build?: CommandBuilder): Block[] {
  // A suite that could not be measured has a command in each of its doubts instead.
  if (!build || suite.verdict !== 'fail') return [];
  const command: Block = { kind: 'command', ...reproduction(suite, build) };
  // On main, each finding has its own remedy.
  if (result.purpose !== 'gate') return [command];
  if (!view.background) return [command, ...acceptance(suite, result, view)];
  const canBeReviewed = suite.scenarios.some(({ change, exempt }) => change === 'newly-failing' && !exempt);
  const ifIntended =
    'If the new behaviour is intended, run it and then `thrice review latest` to update what the scenarios expect.';
  return [
    paragraph(strong('Next step:'), ' fix the agent, and check the fix with this command.'),
    command,
    ...(canBeReviewed ? [paragraph(ifIntended)] : []),
    ...acceptance(suite, result, view),
  ];
}

/** `gate.accept` covers regressions on a pull request. It does not cover a must-pass scenario, a floor or a budget. */
function acceptance({ suite, scenarios, blockers }: SuiteVerdict, result: Result, view: View): Block[] {
  const blocking = scenarios.filter(({ blocking }) => blocking).map(({ record }) => record.scenario);
  const ids = blocking.filter(({ must_pass }) => !must_pass).map(({ id }) => id);
  const dropped = blockers.some(({ kind }) => kind === 'drop');
  if (ids.length === 0 && !dropped) return [];

  const isWhole = dropped || ids.length > view.rows * ENTRIES_PER_ROW || !ids.every(canBePasted);
  const namesSuite = isWhole || result.suite_names.length > 1;
  if (namesSuite && !canBePasted(suite.name)) return [];
  // A JSON string is a YAML string too.
  const where = namesSuite ? [`suite: ${JSON.stringify(suite.name)}`] : [];
  const entries = isWhole
    ? [[...where, `pass_rate: ${rateToAccept(suite)}`]]
    : ids.map((id) => [`id: ${JSON.stringify(id)}`, ...where]);
  const lines = entries.flatMap((keys) => [...keys, REASON].map((key, at) => `    ${at === 0 ? '-' : ' '} ${key}`));
  const staysRed = ids.length < blocking.length || blockers.some(({ kind }) => kind !== 'drop');
  const blocks: Block[] = [
    paragraph(
      `Add this to Thrice's config file${suite.settings.gate.accept.length > 0 ? ', after the entries that it has' : ''}.`,
      isWhole ? ' It accepts every regression in the suite, down to this pass rate.' : '',
      staysRed ? ' A must-pass scenario, a floor or a budget cannot be accepted, and will still block.' : '',
    ),
    { kind: 'code', language: 'yaml', lines: ['gate:', '  accept:', ...lines] },
  ];
  return [{ kind: 'details', summary: 'To merge although the agent is worse', blocks }];
}
