import { isObject, type Json, type JsonObject } from '../../base/json.js';
import { snakeKeys } from '../cells.js';
import { textOf } from '../messages.js';
import { bare } from '../names.js';
import { type Row, refuse } from '../rows.js';
import type { Dialect } from './dialect.js';

const listOf = (value: Json | undefined) => (Array.isArray(value) ? value.map(snakeKeys) : []);
const holds = (value: Json | undefined) => isObject(value) && Object.keys(value).length > 0;

/** Google ADK's eval cases, in the current shape and the legacy one. */
export const adk: Dialect = {
  marks: /^(eval_?id|conversation_?scenario|data)$/i,

  translate(values, { report }) {
    const {
      conversation,
      conversation_scenario,
      data,
      name,
      rubrics,
      final_session_state,
      creation_timestamp,
      ...rest
    } = snakeKeys(values);
    const legacy = listOf(data).some((turn) => 'query' in turn);
    if (!legacy && !Array.isArray(conversation) && !conversation_scenario) return values;
    if (holds(final_session_state))
      refuse('Thrice cannot check `final_session_state`.', 'Remove it, or write it as an assertion.');
    if (holds(snakeKeys(rest.session_input ?? rest.initial_session).state) || holds(rest.initial_state)) {
      report({
        severity: 'warning',
        message: "The session's initial state is not sent to the agent.",
        remedy: 'Have the agent set it up.',
      });
    }
    const row: JsonObject = { ...rest, [legacy ? 'id' : 'name']: name ?? null, assertions: rubricTexts(rubrics) };
    if (conversation_scenario) {
      const { starting_prompt = null, conversation_plan = null } = snakeKeys(conversation_scenario);
      return { ...row, input: starting_prompt, actor_profile: { goal: conversation_plan } };
    }
    const turns = legacy ? listOf(data).map(legacyTurn) : listOf(conversation).map(currentTurn);
    // ADK wants exactly the listed calls, unless told otherwise.
    const calls = turns.some(({ expected_trajectory }) => expected_trajectory);
    return { trajectory: calls ? 'exact-order' : null, ...row, turns };
  },
};

/** A legacy test file is a list of turns, which make one conversation. */
export function joinConversation(rows: Row[], names: string[]): Row[] {
  const keys = names.map(bare);
  if (!keys.includes('expectedtooluse') || !keys.includes('query') || keys.includes('id')) return rows;
  return [{ line: rows[0]?.line ?? 1, values: { data: rows.map(({ values }) => values) } }];
}

function legacyTurn({
  expected_tool_use = null,
  expected_intermediate_agent_responses,
  ...turn
}: JsonObject): JsonObject {
  return { ...turn, expected_trajectory: expected_tool_use };
}

function currentTurn({ user_content, final_response, intermediate_data, rubrics }: JsonObject): JsonObject {
  const partsOf = (content: Json | undefined) => listOf(snakeKeys(content).parts);
  const { tool_uses, invocation_events } = snakeKeys(intermediate_data);
  const events = invocation_events && listOf(invocation_events).flatMap(({ content }) => partsOf(content));
  return {
    input: textOf(partsOf(user_content)),
    expected: textOf(partsOf(final_response).filter(({ text, thought }) => text && !thought)),
    expected_trajectory:
      tool_uses ?? (Array.isArray(events) ? events.flatMap(({ function_call }) => function_call ?? []) : null),
    assertions: rubricTexts(rubrics),
  };
}

function rubricTexts(rubrics: Json | undefined): Json[] {
  return listOf(rubrics).map((rubric) => snakeKeys(rubric.rubric_content).text_property ?? rubric);
}
