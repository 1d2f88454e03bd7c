import { percent } from '../../base/text.js';
import type { Check, ExpectedCall, Scenario } from '../../dataset/scenario.js';
import type { Labelled } from './data.js';
import { shown } from './trial-view.js';

const inTurn = (turn?: number) => (turn === undefined ? '' : ` in turn ${turn + 1}`);

const check = ({ type, any_of, not, turn }: Check) =>
  `${not ? 'not ' : ''}${type} ${any_of.map((value) => JSON.stringify(value)).join(' or ')}${inTurn(turn)}`;

const call = ({ name, args, turn }: ExpectedCall) => `${name}${args ? ` ${JSON.stringify(args)}` : ''}${inTurn(turn)}`;

/** What a scenario sets up and asks for, under labels. */
export function expectations(scenario: Scenario): Labelled[] {
  const { history = [], turns, match, rubric, metadata } = scenario;
  const mark = rubric?.pass_mark === undefined ? '' : `, pass mark ${percent(rubric.pass_mark)}`;
  const all: [string, string[] | undefined][] = [
    ['Earlier messages', history.map(({ role, content }) => `${role}: ${content}`)],
    ["Simulated user's goal", scenario.actor && [scenario.actor.goal]],
    ...turns.map(({ expected }, at): [string, string[] | undefined] => [
      `Expected${turns.length > 1 ? inTurn(at) : ''}${match ? ` (${match})` : ''}`,
      expected && [expected.map(shown).join('\nor: ')],
    ]),
    ['Checks', scenario.checks?.map(check)],
    ['Assertions', scenario.assertions],
    [
      'Expected calls',
      scenario.expected_trajectory?.some(({ args }) => args) ? scenario.expected_trajectory.map(call) : [],
    ],
    ['Forbidden tools', scenario.forbidden_tools && [scenario.forbidden_tools.join(', ')]],
    [`Rubric${mark}`, rubric && [rubric.id ?? rubric.text ?? '']],
    ['Reference context', scenario.reference_context],
    [
      'Metadata',
      [
        Object.entries(metadata)
          .map(([key, value]) => `${key}: ${shown(value)}`)
          .join(' · '),
      ],
    ],
  ];
  return all.flatMap(([label, texts = []]): Labelled[] => {
    return texts.some(Boolean) ? [[label, shown(texts.join('\n'))]] : [];
  });
}
