// Google ADK's eval cases, in the current shape and the legacy one.

import { type Problem, refuse } from '../../base/error.js';
import { isObject, type Json, type JsonObject } from '../../base/json.js';
import { isEmpty, snakeKeys, toList } from '../cells.js';
import { textOf } from '../messages.js';
import { normalizeName } from '../names.js';
import type { DatasetRow } from '../rows.js';
import type { Dialect } from './dialect.js';

const listOf = (value: Json | undefined) => (Array.isArray(value) ? value.map(snakeKeys) : []);
const partsOf = (content: Json | undefined) => listOf(snakeKeys(content).parts);

export const adk: Dialect = {
  signature: /^(eval_?id|conversation_?scenario|data)$/i,

  translate(values, { report }) {
    const {
      conversation,
      conversation_scenario,
      data,
      name,
      rubrics,
      final_session_state,
      creation_timestamp,
      initial_state,
      ...rest
    } = snakeKeys(values);
    const legacy = listOf(data).some((turn) => 'query' in turn);
    if (!legacy && !Array.isArray(conversation) && !conversation_scenario) return values;
    checkSession(rest.session_input ?? rest.initial_session ?? initial_state, report);

    const row: JsonObject = {
      ...rest,
      [legacy ? 'id' : 'name']: name ?? null,
      assertions: assertionsOf(rest, rubrics),
    };
    if (initial_state) row['metadata.initial_state'] = initial_state;
    if (final_session_state) row.expected_state = final_session_state;
    if (conversation_scenario) {
      if (!isEmpty(conversation)) refuse('The case has both `conversation` and `conversation_scenario`.', 'Keep one.');
      const { starting_prompt = null, conversation_plan = null, user_persona } = snakeKeys(conversation_scenario);
      const traits: JsonObject = user_persona ? { traits: { persona: user_persona } } : {};
      return { ...row, input: starting_prompt, actor_profile: { goal: conversation_plan, ...traits } };
    }
    const turns = legacy ? listOf(data).map(legacyTurn) : listOf(conversation).map(currentTurn);
    // ADK wants exactly the listed calls, unless told otherwise.
    const calls = turns.some(({ expected_trajectory }) => expected_trajectory);
    return { trajectory: calls ? 'exact-order' : null, ...row, turns };
  },
};

/** ADK's legacy test file is a list of turns, which this joins into one row. */
export function joinConversation(rows: DatasetRow[], names: string[]): DatasetRow[] {
  const keys = names.map(normalizeName);
  if (!keys.includes('expectedtooluse') || !keys.includes('query') || keys.includes('id')) return rows;
  return [{ line: rows[0]?.line ?? 1, values: { data: rows.map(({ values }) => values) } }];
}

/** Thrice starts every trial in an empty session. */
function checkSession(given: Json | undefined, report: (problem: Problem) => void): void {
  const { app_name, user_id, session_id, events, state, session, ...others } = snakeKeys(given);
  if (!isEmpty(events)) {
    refuse("Thrice cannot replay the session's earlier `events`.", 'Write them as messages under `history` instead.');
  }
  if ([state, session, others].every(isEmpty)) return;
  report({
    severity: 'warning',
    message: "The session's initial state is not sent to the agent.",
    remedy: 'Move it to `setup`, and apply it in `hooks.before`.',
  });
}

function legacyTurn({
  expected_tool_use = null,
  expected_intermediate_agent_responses,
  ...turn
}: JsonObject): JsonObject {
  return { ...turn, expected_trajectory: expected_tool_use };
}

function currentTurn({ user_content, final_response, intermediate_data, rubrics, ...rest }: JsonObject): JsonObject {
  const answer = partsOf(final_response).filter(
    ({ text, inline_data, file_data, thought }) => (text || inline_data || file_data) && !thought,
  );
  const turn: JsonObject = { ...rest, input: textOf(partsOf(user_content)), assertions: assertionsOf(rest, rubrics) };
  if (answer.length > 0) turn.expected = textOf(answer);
  if (isObject(intermediate_data)) turn.expected_trajectory = callsIn(snakeKeys(intermediate_data));
  return turn;
}

function callsIn({ tool_uses, invocation_events }: JsonObject): Json {
  const parts = listOf(invocation_events).flatMap(({ content }) => partsOf(content));
  return tool_uses ?? parts.flatMap(({ function_call }) => function_call ?? []);
}

/** ADK's rubrics, after any assertions that were added in Thrice's own key. */
function assertionsOf({ assertions = [] }: JsonObject, rubrics: Json | undefined): Json[] {
  const texts = listOf(rubrics).map((rubric) => snakeKeys(rubric.rubric_content).text_property ?? rubric);
  return [...toList(assertions), ...texts];
}
