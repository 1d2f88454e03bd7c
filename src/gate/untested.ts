// What a suite does not test: tools that no trial calls, and edits of the agent that no scenario noticed.
import { memoized } from '../base/collections.js';
import { count } from '../base/text.js';
import type { Scenario } from '../dataset/scenario.js';
import { type Edit, editsBetween, linesIn } from '../definition/edits.js';
import type { ScenarioResult, SuiteResult } from '../result/schema.js';
import { baselineOf, recordsOf } from '../result/trials.js';
import { namesTool } from '../score/trajectory.js';
import type { Finding } from './findings.js';
import { named } from './tally.js';
import type { SuiteVerdict } from './verdict.js';

/** What changed in the agent since the baseline. It is empty where either side has no definition. */
export function editsOf(suite: SuiteResult): Edit[] {
  const before = baselineOf(suite)?.definition;
  return before && suite.definition ? editsBetween(before, suite.definition) : [];
}

export interface ToolUse {
  name: string;
  /** Undefined where the definition is unknown. */
  offered?: boolean;
  /** The ids of the scenarios that call it, and of those whose row names it. */
  called_by: string[];
  named_by: string[];
}

function toolsNamedIn({ expected_trajectory = [], forbidden_tools = [], max_tool_calls }: Scenario): string[] {
  const capped = typeof max_tool_calls === 'object' ? Object.keys(max_tool_calls) : [];
  return [...expected_trajectory, ...forbidden_tools, ...capped].map((tool) =>
    typeof tool === 'string' ? tool : tool.name,
  );
}

const toolsCalledIn = ({ trials }: ScenarioResult): string[] => trials.flatMap(({ tools = [] }) => tools);

/** Every tool that is on offer, that a trial of either side calls, or that a row names. */
export function toolUseOf(suite: SuiteResult): ToolUse[] {
  const { definition } = suite;
  const offered = new Set(definition?.prompts.flatMap(({ tools }) => tools));
  const uses = new Map<string, ToolUse>();
  const useOf = (name: string): ToolUse => {
    const isKnown = definition && !definition.incomplete;
    const use = uses.get(name) ?? {
      name,
      offered: offered.has(name) || (isKnown ? false : undefined),
      called_by: [],
      named_by: [],
    };
    uses.set(name, use);
    return use;
  };
  for (const name of [...offered, ...recordsOf(suite, 'baseline').flatMap(toolsCalledIn)]) useOf(name);
  const records = suite.scenarios.filter(({ scenario }) => scenario.status === 'approved');
  for (const record of records)
    for (const name of new Set(toolsCalledIn(record))) useOf(name).called_by.push(record.scenario.id);
  const real = [...uses.keys()];
  const toolsMatching = memoized((pattern: string) => {
    const found = real.filter((name) => namesTool(pattern, name));
    return found.length > 0 ? found : [pattern];
  });
  for (const { scenario } of records) {
    const names = toolsNamedIn(scenario).flatMap(toolsMatching);
    for (const name of new Set(names)) useOf(name).named_by.push(scenario.id);
  }
  return [...uses.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The tools on offer that no scenario calls. Where no trial shows any call, the calls may be unknown, so it names none. */
export function uncalledTools(uses: ToolUse[]): string[] {
  if (uses.every(({ called_by }) => called_by.length === 0)) return [];
  return uses.filter(({ offered, called_by }) => offered && called_by.length === 0).map(({ name }) => name);
}

/** A row that names one of these expects what cannot happen, or bans it. */
const missingTools = (uses: ToolUse[]): ToolUse[] =>
  uses.filter(({ offered, called_by, named_by }) => offered === false && called_by.length === 0 && named_by.length > 0);

export function checkToolCoverage({
  suite,
  result,
}: {
  suite: SuiteResult;
  result: { only?: string[]; shard?: object };
}): Finding[] {
  if (!suite.definition || result.only || result.shard || suite.faults.length > 0) return [];
  const uses = toolUseOf(suite);
  const [uncalled, missing] = [uncalledTools(uses), missingTools(uses)];
  const findings: Finding[] = [];
  if (uncalled.length > 0) {
    const message = `No scenario calls ${count(uncalled.length, 'tool')} that the agent has: ${named(uncalled)}.`;
    findings.push({ kind: 'uncalled-tools', message, remedy: '`thrice coverage` lists every tool.' });
  }
  if (missing.length > 0) {
    const rows = named([...new Set(missing.flatMap(({ named_by }) => named_by))]);
    const message = `The model is never offered ${named(missing.map(({ name }) => name))}, so the expectations in ${rows} cannot test it.`;
    findings.push({ kind: 'tool-not-offered', message, remedy: "Correct the tool's name, or remove the expectation." });
  }
  return findings;
}

/** The edits that a passing suite says nothing about: lines that were removed or reworded, and changes to tools that nothing calls. */
export function unnoticedEdits({ suite, verdict, comparison, accepted, scenarios }: SuiteVerdict): Edit[] {
  // An accepted regression is a scenario that did notice.
  if (verdict !== 'pass' || !comparison || accepted.length > 0) return [];
  const edits = editsOf(suite);
  if (edits.length === 0) return [];
  const uses = toolUseOf(suite);
  const uncalled = uncalledTools(uses);
  const plain = (line: string): string => line.replace(/^\W*\d*\W*|\s+/g, '').toLowerCase();
  const kept = new Set(edits.flatMap(({ kind, now }) => (kind === 'prompt' ? linesIn(now).map(plain) : [])));
  // A scenario that was fixed or edited along with a line may well be what tests the new wording.
  const mayTestWording = scenarios.some(({ change }) => change === 'newly-passing' || change === 'edited');
  return edits.filter(({ kind, name = '', before, now }) => {
    if (kind === 'tool' && now === undefined) return !uses.some((use) => use.name === name);
    if (kind.startsWith('tool')) return uncalled.includes(name);
    const isLost = kind === 'prompt' && linesIn(before).some((line) => plain(line) !== '' && !kept.has(plain(line)));
    return isLost && (now === undefined || !mayTestWording);
  });
}
