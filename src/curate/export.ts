// The formats that `thrice export` writes: a CSV sheet that can be edited and imported again, and AgentCore's JSON.

import { asText, hashOf, type JsonObject } from '../base/json.js';
import { attachmentPaths } from '../dataset/attachments.js';
import { FIELDS } from '../dataset/names.js';
import type { Scenario } from '../dataset/scenario.js';
import { toRow } from '../dataset/to-row.js';
import { csvText } from '../report/csv.js';
import { flatRow } from './edit/row-writer.js';

/** The column that tells an import what each row said when it was exported. */
export const VERSION_COLUMN = '_version';

const hasAny = (scenario: Scenario, ...keys: (keyof Scenario)[]) => keys.some((key) => scenario[key] !== undefined);

/** What AgentCore does not act on, each with a test for it. */
const AGENTCORE_LOSSES: Record<string, (scenario: Scenario) => unknown> = {
  'Only the first of several right answers is exported': ({ turns }) =>
    turns.some(({ expected }) => expected?.[1] !== undefined),
  "Tool calls' arguments and turns are left out": ({ expected_trajectory }) =>
    expected_trajectory?.some((call) => Object.keys(call).length > 1),
  'AgentCore does not send `history`, which is kept in `metadata`': ({ history }) => history,
  'AgentCore does not apply `match`, `extract`, `checks`, `forbidden_tools` or `rubric`, which are kept in `metadata`':
    (row) => hasAny(row, 'extract', 'checks', 'forbidden_tools', 'rubric') || (row.match && row.match !== 'judge'),
  'AgentCore does not apply `setup`, `expected_state` or `max_tool_calls`, which are kept in `metadata`': (row) =>
    hasAny(row, 'setup', 'expected_state', 'max_tool_calls'),
  'AgentCore does not rule out other actions': ({ trajectory }) => trajectory === 'no-other-action',
  'AgentCore does not send `attachments`': ({ turns }) => turns.some(({ attachments }) => attachments),
  "AgentCore does not check a simulated user's `expected` or `expected_trajectory`, which are kept in `metadata`": (
    scenario,
  ) => scenario.actor && (scenario.expected_trajectory ?? scenario.turns[0]?.expected),
};

export type Cells = Map<string, string>;

export function asSheet(scenarios: Scenario[]): string {
  const rows = scenarios.map(cellsOf);
  const used = new Set(['expected']);
  for (const cells of rows) for (const key of cells.keys()) used.add(key);
  const header = [...new Set([...FIELDS.filter((field) => used.has(field)), ...used])];
  const body = rows.map((cells) => [...header.map((key) => cells.get(key)), versionOf(cells)]);
  return csvText([[...header, VERSION_COLUMN], ...body]);
}

/** A scenario's cells, as a table gives them back: trimmed, and with one kind of line break. */
export function cellsOf(scenario: Scenario): Cells {
  const row = { ...flatRow(scenario), must_pass: scenario.must_pass, status: scenario.status };
  return new Map(Object.entries(row).map(([key, value]) => [key, asText(value).replace(/\r\n?/g, '\n').trim()]));
}

/** Starts with a letter, so that no spreadsheet takes it for a number. */
export const versionOf = (cells: Cells): string =>
  `v${hashOf(Object.fromEntries([...cells].filter(([, cell]) => cell !== ''))).slice(0, 12)}`;

/** AgentCore's `dataset.json`, and the scenarios that it will check less strictly than Thrice does. */
export function asAgentCore(scenarios: Scenario[]) {
  const losses = Object.entries(AGENTCORE_LOSSES).map(([what, test]) => [what, scenarios.filter(test)] as const);
  const text = `${JSON.stringify({ scenarios: scenarios.map(agentCoreRow) }, null, 2)}\n`;
  return { text, losses: losses.filter(([, where]) => where.length > 0) };
}

function agentCoreRow(scenario: Scenario) {
  const { id, input, turns, expected, expected_any, assertions, expected_trajectory, metadata, ...rest } =
    toRow(scenario);
  const { actor_profile, max_turns, scenario_description, attachments, logged_replies, ...others } = rest;
  const notes = { ...scenario.metadata, ...others, must_pass: scenario.must_pass, status: scenario.status };
  const [first] = scenario.turns;
  if (scenario.actor) {
    return {
      scenario_id: id,
      scenario_description,
      actor_profile: { context: '', ...(actor_profile as JsonObject) },
      input: first?.input,
      max_turns,
      assertions,
      metadata: { ...notes, attachments, expected_any: first?.expected, expected_trajectory },
    };
  }
  return {
    scenario_id: id,
    turns: scenario.turns.map(({ input, attachments, expected: [answer] = [] }) => ({
      input,
      attachments: attachmentPaths(attachments, scenario.file),
      expected_response: answer === undefined ? undefined : asText(answer),
    })),
    assertions,
    expected_trajectory: scenario.expected_trajectory?.map(({ name }) => name),
    metadata: notes,
  };
}
