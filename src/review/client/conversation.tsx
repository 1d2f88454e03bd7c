// Shows a conversation with the HTML report's own view, and with the tools' data in plain words.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Transcript } from '../../agent/agent.js';
import { asText } from '../../base/json.js';
import { alignTrials, firstDifference } from '../../report/alignment.js';
import { describeStep, drawStep, type Position } from '../../report/html/client/conversation.js';
import { type Child, h, replace } from '../../report/html/client/dom.js';
import { hasFailed, isAction } from '../../score/tools.js';
import type { Item, Suite } from '../data.js';
import { inLines, inWords } from './words.js';

/** Holds elements that the report's code has made. */
function Drawn({ nodes }: { nodes: Child }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => replace(holder.current as HTMLElement, nodes), [nodes]);
  return <div ref={holder} />;
}

function drawTurns(turns: Transcript, actions: Suite['actions']): Child[][] {
  const plain = turns.map((turn) => ({
    ...turn,
    tool_calls: turn.tool_calls?.map((call) => ({
      ...call,
      args: call.args === undefined ? undefined : inWords(call.args),
      result: call.result && inLines(asText(call.result)),
    })),
  }));
  const drawn = turns.map((): Child[] => []);
  for (const { right: step } of alignTrials([], plain)) {
    if (!step) continue;
    const nodes = drawStep({ right: step }, { position: 'right', trial: {}, turns: plain });
    const call = step.kind === 'call' && turns[step.turn]?.tool_calls?.[step.index];
    if (!call) drawn[step.turn]?.push(nodes);
    else {
      const [kind, tone] = isAction(call.name, actions) ? ['Action', 'warning'] : ['Look-up', 'info'];
      const badge = hasFailed(call, actions) ? h('span', 'badge fail', 'Failed') : h('span', `badge ${tone}`, kind);
      drawn[step.turn]?.push(h('div', 'tool-use', badge, h('div', '', nodes)));
    }
  }
  return drawn;
}

interface ConversationProps {
  turns: Transcript;
  suite: Suite;
  /** How many of the turns are part of the scenario. */
  length?: number;
  after?(turn: number): ComponentChildren;
}

export function Conversation({ turns, suite: { actions }, length = Infinity, after }: ConversationProps) {
  const drawn = useMemo(() => drawTurns(turns, actions), [turns, JSON.stringify(actions)]);
  return drawn.map((nodes, turn) => (
    <div key={turn} class={turn < length ? 'turn' : 'turn cut-off'} data-turn={turn}>
      <Drawn nodes={nodes} />
      {after?.(turn)}
    </div>
  ));
}

export function FirstDifference({ before, now }: { before: Transcript; now: Transcript }) {
  const nodes = useMemo(() => {
    const step = firstDifference(alignTrials(before, now));
    const side = (name: string, position: Position) =>
      step && h('p', '', h('b', '', name), ' it ', describeStep(step, position));
    return step && h('div', 'finding', side('Before:', 'left'), side('Now:', 'right'));
  }, [before, now]);
  return <Drawn nodes={nodes} />;
}

export function History({ item: { history } }: { item: Item }) {
  if (!history) return null;
  return (
    <details class="aside">
      <summary>Instructions and earlier messages ({history.length})</summary>
      {history.map(({ role, content }, at) => (
        <div key={at} class={`message ${role}`}>
          <small>{{ system: 'Instructions', user: 'User', assistant: 'Agent' }[role]}</small>
          {content}
        </div>
      ))}
    </details>
  );
}
