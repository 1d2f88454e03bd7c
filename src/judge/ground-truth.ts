import type { Scenario } from '../dataset/scenario.js';

/** The turns that have an expected response. `turn` is from 1. */
export function expectations({ turns }: Scenario) {
  return turns.flatMap(({ expected }, index) => (expected?.length ? [{ turn: index + 1, expected }] : []));
}

/** Each expectation as one line of a prompt. */
export function expectationLines(scenario: Scenario): string[] {
  return expectations(scenario).map(
    ({ turn, expected }) => `Turn ${turn}: ${expected.map((answer) => JSON.stringify(answer)).join(' or ')}`,
  );
}

/** A heading and its numbered items, or nothing where there are none. */
export function numbered(heading: string, items: string[] = []): string {
  if (items.length === 0) return '';
  return `# ${heading}\n${items.map((item, index) => `${index + 1}. ${item.replaceAll('\n', '\n   ')}`).join('\n')}\n\n`;
}

export function referenceSection({ reference_context }: Scenario): string {
  return numbered(
    'Reference material',
    reference_context?.map((text) => JSON.stringify(text)),
  );
}

/** What an open-ended judgement goes by: the rubric, and all that people wrote down as true. */
export function guidance(scenario: Scenario): string {
  const rubric = scenario.rubric?.text ? `# Rubric\n${scenario.rubric.text}\n\n` : '';
  return rubric + numbered('Reference responses', expectationLines(scenario)) + referenceSection(scenario);
}
