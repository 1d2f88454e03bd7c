import { InputError, type Problem, refuse } from '../base/error.js';
import { asText, hashOf, isObject, type Json } from '../base/json.js';
import type { Match, TrajectoryOrder } from '../config/settings.js';
import { isBlank, quoted, unpackedOrPython } from './cells.js';
import { type Mapped, mapTurn } from './columns.js';
import { isChat, isChatPerTurn, joinChats, splitChat } from './messages.js';
import { normalizeName } from './names.js';
import { inputsOf, type Scenario, type Turn } from './scenario.js';
import { readValues, type Values } from './values.js';

export const NO_INPUT: Problem = { message: 'The row has no `input`.', remedy: 'Fill it in, or remove the row.' };

const EXPECTATION_GROUP_KEY =
  /^(tools|tool(calls|sused|scalled|names)|trajectory|finalstate|checks|assertions|rubric|regex|(must)?(not)?(contains?|include)|(expected|forbidden)(output|response|answer|facts|tools|toolcalls|trajectory|state))$/;
/** These aliases of `expected_any` do not say that the answers are a choice. */
const PLURAL_ANSWERS = /^(expectedanswers|groundtruths)$/;
const TURN_KEYS =
  'A turn takes `input`, `expected`, `attachments`, `checks`, `assertions` and `expected_trajectory`. Put a note in its `metadata`.';

/** The suite's settings that bear on what a row means. */
export interface ScenarioDefaults {
  match?: Match;
  trajectory?: TrajectoryOrder;
}

type Place = Pick<Scenario, 'file' | 'line' | 'metadata'> & Partial<Pick<Mapped, 'sources'>>;

/** Builds a scenario from a row's values. If the row has no id, the id is empty until `giveIds` fills it in. */
export function buildScenario(
  row: Values,
  place: Place,
  defaults: ScenarioDefaults,
  report: (problem: Problem) => void,
): Scenario {
  const { file, line, metadata, sources = {} } = place;
  const match = row.match ?? defaults.match;
  const turns = readTurns(row, match, row.trajectory ?? defaults.trajectory, report);
  const expected = spreadAnswers(turns, row, match, sources) ? undefined : answersOf(row, match);
  const last = turns.at(-1) as Turn;
  if (expected && last.expected) refuse('Both the row and its last turn have an expected answer.', 'Keep one.');
  if (expected) last.expected = expected;
  const scenario: Scenario = {
    id: row.id ?? '',
    file,
    line,
    turns,
    must_pass: row.must_pass ?? false,
    status: row.status ?? 'approved',
    metadata,
  };

  if (row.history?.length) scenario.history = row.history;
  if (row.actor_profile) {
    if (turns.length > 1)
      refuse('A simulated user takes one opening `input`.', 'Remove the other turns, or `actor_profile`.');
    scenario.actor = { ...row.actor_profile, max_turns: row.max_turns ?? 10 };
    if (row.scenario_description) scenario.actor.description = row.scenario_description;
  } else if (row.scenario_description) metadata.scenario_description = row.scenario_description;
  if (row.match) scenario.match = row.match;
  if (row.extract) scenario.extract = row.extract;
  if (row.checks?.length) scenario.checks = row.checks;
  if (row.assertions?.length) scenario.assertions = row.assertions;
  if (row.expected_trajectory) scenario.expected_trajectory = row.expected_trajectory;
  if (row.trajectory) scenario.trajectory = row.trajectory;
  if (row.forbidden_tools?.length) scenario.forbidden_tools = row.forbidden_tools;
  if (row.max_tool_calls !== undefined) scenario.max_tool_calls = row.max_tool_calls;
  if (row.setup !== undefined) scenario.setup = row.setup;
  if (row.expected_state) scenario.expected_state = row.expected_state;
  const rubric = row.rubric_id ? { ...row.rubric, id: row.rubric_id } : row.rubric;
  if (rubric && Object.keys(rubric).length > 0) scenario.rubric = rubric;
  if (row.reference_context?.length) scenario.reference_context = row.reference_context;
  if (row.evaluator?.length) scenario.evaluators = row.evaluator;
  if (row.quarantine) scenario.quarantine = row.quarantine;
  if (row.logged_replies?.length && scenario.status !== 'approved')
    scenario.logged_replies = row.logged_replies.slice(0, turns.length);
  return scenario;
}

/** Reads a row's turns. Any history, checks, tool calls and assertions found in them are added to `row`. */
function readTurns(
  row: Values,
  match: Match | undefined,
  order: TrajectoryOrder | undefined,
  report: (problem: Problem) => void,
): Turn[] {
  if (row.turns?.length && row.input !== undefined) refuse('The row has both `input` and `turns`.', 'Keep one.');
  const given = row.turns?.length ? row.turns : row.input;
  let turns: Turn[] = [];
  if (given === undefined || !Array.isArray(given)) turns = given ? [{ input: given }] : [];
  else if (isChat(given as Json) || isChatPerTurn(given)) {
    const { history, inputs } = isChatPerTurn(given) ? joinChats(given) : splitChat(given, given === row.turns);
    row.history = [...(row.history ?? []), ...history];
    turns = inputs.map((input) => ({ input }));
  } else {
    const read = given.map((item, index) =>
      readTurn(item, index, row, match, (problem) =>
        report({ ...problem, message: `Turn ${index + 1}: ${problem.message}` }),
      ),
    );
    turns = read.map(({ turn }) => turn);
    // A scenario has one list of calls, and only exact order rules out the calls that are not in it.
    const silent = read.findIndex(({ noTools }) => noTools);
    if (silent >= 0 && order !== 'exact-order' && !read.every(({ noTools }) => noTools)) {
      refuse(
        `Turn ${silent + 1} expects no tools, which can be checked only if the calls of all turns are matched exactly.`,
        "List every turn's calls and set `trajectory: exact-order` on the row, or remove the empty list.",
      );
    }
  }
  const last = turns.at(-1);
  if (!last) throw new InputError(NO_INPUT);
  if (row.attachments) {
    if (turns.length > 1 || last.attachments)
      refuse('It is not clear which turn sends the `attachments` of the row.', 'List them on their turn, in `turns`.');
    last.attachments = row.attachments;
  }
  return turns;
}

/**
 * Gives each turn its answer where the row lists them under `reference`, as MT-Bench does, and says whether it did. Under
 * another name, a list with as many answers as there are turns could equally be a choice for the last turn.
 */
function spreadAnswers(turns: Turn[], row: Values, match: Match | undefined, sources: Mapped['sources']): boolean {
  if (turns.length < 2 || match === 'json' || turns.some(({ expected }) => expected)) return false;
  const column = (sources.expected ?? sources.expected_any)?.at(-1) ?? 'expected';
  const name = normalizeName(column);
  const list = unpackedOrPython(row.expected ?? (PLURAL_ANSWERS.test(name) ? row.expected_any : null) ?? null);
  if (!Array.isArray(list) || list.length === 0 || (name !== 'reference' && list.length !== turns.length)) return false;
  if (name !== 'reference' || list.length !== turns.length || row.expected_any) {
    refuse(
      `${quoted(column)} is ambiguous: it may list an answer for each turn, or a choice of answers for the last.`,
      'Write each turn as `{"input": "...", "expected": "..."}`, or rename the list to `expected_any` if it is a choice.',
    );
  }
  for (const [index, turn] of turns.entries()) {
    const expected = isBlank(list[index]) ? undefined : answersOf({ expected: list[index] }, match);
    if (expected) turn.expected = expected;
  }
  return true;
}

function readTurn(
  item: Json,
  turn: number,
  row: Values,
  match: Match | undefined,
  report: (problem: Problem) => void,
): { turn: Turn; noTools: boolean } {
  const mapped = mapTurn(isObject(item) ? item : { input: item });
  for (const { message } of mapped.problems) report({ message, remedy: TURN_KEYS });
  const values = readValues(mapped, false, report);
  const { id, input, attachments, expected, expected_any, checks, expected_trajectory, assertions, ...others } = values;
  for (const key of Object.keys(others))
    report({ message: `A turn cannot have \`${key}\`.`, remedy: 'Set it on the scenario.' });
  if (checks) row.checks = (row.checks ?? []).concat(checks.map((check) => ({ turn, ...check })));
  if (expected_trajectory) {
    row.expected_trajectory = (row.expected_trajectory ?? []).concat(
      expected_trajectory.map((call) => ({ turn, ...call })),
    );
  }
  if (assertions)
    row.assertions = (row.assertions ?? []).concat(assertions.map((text) => `In turn ${turn + 1}: ${text}`));
  if (input === undefined || Array.isArray(input))
    refuse(`Turn ${turn + 1} has no \`input\`.`, 'Give it text or an object.');
  const answers = answersOf(values, match);
  const built = { input, ...(attachments && { attachments }), ...(answers && { expected: answers }) };
  return { turn: built, noTools: expected_trajectory?.length === 0 };
}

/**
 * The right answers. A list of texts offers a choice, but any other list is one answer, so that `1` cannot pass for
 * `[1, 2, 3]`.
 */
function answersOf({ expected, expected_any = [] }: Values, match: Match | undefined): Json[] | undefined {
  if (isObject(expected) && match !== 'json') refuseGroupedExpectations(Object.keys(expected));
  const choice =
    Array.isArray(expected) &&
    match !== 'json' &&
    (match === 'number' || expected.every((item) => typeof item === 'string'));
  const own = choice ? expected.filter((item) => !isBlank(item)) : expected === undefined ? [] : [expected];
  const answers = own.concat(expected_any);
  return answers.length > 0 ? answers : undefined;
}

/** Some formats group all that a row expects under `expected`. Compared as JSON, no reply would ever match that. */
function refuseGroupedExpectations(keys: string[]): void {
  const isGroup = (key: string) =>
    EXPECTATION_GROUP_KEY.test(normalizeName(key)) || (keys.length === 1 && /^(output|text)$/.test(key));
  const key = keys.find(isGroup);
  if (key === undefined) return;
  refuse(
    `\`expected\` is an object with ${quoted(key)} in it, so the reply would have to be that very JSON.`,
    'Put the answer itself in `expected`, tools in `expected_trajectory`, and the rest in `checks`, `assertions` or `expected_state`. If the reply is meant to be this JSON, set `match: json`.',
  );
}

/**
 * Derives each id from the input, so that it survives reordering. Scenarios that share an input also get a hash of the
 * rest of their content.
 */
export function giveIds(scenarios: Scenario[]): void {
  const uses = new Map<string, number>();
  for (const scenario of scenarios) {
    scenario.id = idFromInput(scenario);
    uses.set(scenario.id, (uses.get(scenario.id) ?? 0) + 1);
  }
  for (const scenario of scenarios) {
    if (uses.get(scenario.id) === 1) continue;
    const { file, line, must_pass, status, quarantine, logged_replies, ...content } = scenario;
    scenario.id += `-${hashOf(content).slice(0, 6)}`;
  }
}

/**
 * The input's first words, which make the id readable, followed by a hash of the whole input. Attachments count
 * by their paths, since they have no hashes yet, so a row keeps its id when one of its files is edited.
 */
function idFromInput(scenario: Scenario): string {
  const first = scenario.turns[0]?.input ?? '';
  const start = typeof first === 'string' ? first : asText(first[Object.keys(first).sort()[0] ?? ''] ?? '');
  const words =
    start
      .slice(0, 100)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]{1,24}/gu) ?? [];
  let slug = '';
  for (const word of words) {
    if (slug.length + word.length > 24) break;
    slug += `${word}-`;
  }
  return slug + hashOf(inputsOf(scenario)).slice(0, 12);
}
