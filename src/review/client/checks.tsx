// A row's checks as a list of plain sentences, in which every value can be edited.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { asText, isObject, type Json, type JsonObject } from '../../base/json.js';
import type { Check, ExpectedCall } from '../../dataset/scenario.js';
import { isRule } from '../../score/difference.js';
import { isAction } from '../../score/tools.js';
import type { Content } from '../data.js';
import { forbidsBlank, forbidsGivingUp } from '../proposal.js';
import { brokenRules, type Marks, matchOf, orderOf } from './content.js';
import { Button, Field } from './controls.js';
import { decide, type Editing } from './store.js';
import { inLines, inWords, spaced, verbOf } from './words.js';

/** Each tool that the dataset knows of, with an example of each of its arguments. */
export type Tools = Map<string, JsonObject>;

const ORDER_NOTES = {
  'exact-order': 'Uses these tools in this order, and no others',
  'in-order': 'Uses them in this order',
};

function Line({ mark, remove, children }: { mark?: boolean; remove?(): void; children: ComponentChildren }) {
  const [letter, label] = mark === undefined ? ['u', 'Not checked here'] : mark ? ['p', 'Holds'] : ['f', 'Fails'];
  return (
    <li class="line">
      <i class={`cell ${letter}`} role="img" aria-label={label} title={label} />
      <div>{children}</div>
      {remove && (
        <Button class="remove" label="Remove this check" onClick={remove}>
          ×
        </Button>
      )}
    </li>
  );
}

/** A field for each part of a value. A number stays a number for as long as what is typed is one. */
function Value({ value, label, sample, set }: { value: Json; label: string; sample?: Json; set(value: Json): void }) {
  const [type] = useState(typeof (value === '' ? sample : value));
  if (value === null || (isObject(value) && isRule(value))) return <em>{inWords(value)}</em>;
  if (typeof value !== 'object') {
    const read = (text: string): Json => {
      if (type === 'number' && /^-?\d{1,15}(\.\d*)?$/.test(text)) return Number(text);
      return type === 'boolean' && /^(true|false)$/.test(text) ? text === 'true' : text;
    };
    return <Field value={String(value)} label={label} onInput={(text) => set(read(text))} />;
  }
  const put = (key: string, part: Json) =>
    set(Array.isArray(value) ? value.with(Number(key), part) : { ...value, [key]: part });
  return (
    <div class="parts">
      {Object.entries(value).map(([key, part]) => {
        const name = Array.isArray(value) ? `${Number(key) + 1}.` : spaced(key);
        return (
          <div key={key} class="part">
            <span>{name}</span>
            <Value value={part} label={`${label} ${name}`} set={(next) => put(key, next)} />
          </div>
        );
      })}
      {Object.keys(value).length === 0 && <em>none</em>}
    </div>
  );
}

function Choices({ values, label, set }: { values: Json[]; label: string; set(values: Json[]): void }) {
  return (
    <>
      {values.map((value, at) => (
        <span key={at} class="choice">
          {at > 0 && <span>or</span>}
          <Value value={value} label={label} set={(next) => set(values.with(at, next))} />
        </span>
      ))}
      {values.length > 0 && (
        <Button class="plain" label="Accept another wording too" onClick={() => set([...values, ''])}>
          or…
        </Button>
      )}
    </>
  );
}

function ToolName({ name, set }: { name: string; set(name: string): void }) {
  const [isNew] = useState(name === '');
  if (!isNew) return <code>{name}</code>;
  return <Field value={name} label="Tool" list="tools" placeholder="Choose a tool" onInput={set} />;
}

function Call({ call, tools, set }: { call: ExpectedCall; tools: Tools; set(call: ExpectedCall): void }) {
  const { name, args = {}, turn } = call;
  const samples = tools.get(name) ?? {};
  const setArgs = (next: JsonObject) => set({ ...call, args: Object.keys(next).length > 0 ? next : undefined });
  const setArg = (key: string) => (value: Json) => setArgs({ ...args, [key]: value });
  const leaveOut = (key: string) => setArgs(Object.fromEntries(Object.entries(args).filter(([one]) => one !== key)));
  const unchecked = Object.keys(samples).filter((key) => !Object.hasOwn(args, key) && typeof samples[key] !== 'object');
  return (
    <>
      Uses <ToolName name={name} set={(next) => set({ ...call, name: next })} />
      {turn !== undefined && ` in turn ${turn + 1}`}
      <div class="parts">
        {Object.entries(args).map(([key, value]) => (
          <div key={key} class="part">
            <span>{spaced(key)}</span>
            <Value value={value} label={spaced(key)} sample={samples[key]} set={setArg(key)} />
            <Button class="remove" label={`Accept any ${spaced(key)}`} onClick={() => leaveOut(key)}>
              ×
            </Button>
          </div>
        ))}
        {unchecked.length > 0 && (
          <div>
            {unchecked.map((key) => (
              <Button key={key} class="plain" onClick={() => setArgs({ ...args, [key]: '' })}>
                + {spaced(key)}
              </Button>
            ))}
          </div>
        )}
      </div>
    </>
  );
}

function CheckText({ check, set }: { check: Check; set(values: Json[]): void }) {
  if (forbidsBlank(check)) return <>Never replies with nothing</>;
  if (forbidsGivingUp(check))
    return <span title={check.any_of.join('\n')}>Never gives up, as in “something went wrong”</span>;
  return (
    <>
      {verbOf(check)} <Choices values={check.any_of} label={verbOf(check)} set={set} />
    </>
  );
}

function TurnChoice({ check, turns, set }: { check: Check; turns: number; set(turn?: number): void }) {
  return (
    <select
      aria-label="In which reply"
      value={check.turn ?? ''}
      onChange={({ currentTarget: { value } }) => set(value === '' ? undefined : Number(value))}
    >
      <option value="">{check.not ? 'in any reply' : 'in the last reply'}</option>
      {Array.from({ length: turns }, (_, turn) => (
        <option key={turn} value={turn}>
          in turn {turn + 1}
        </option>
      ))}
    </select>
  );
}

export function Checks({ item, suite, content, marks, tools, change }: Editing & { marks: Marks; tools: Tools }) {
  const { turns, checks = [], forbidden_tools = [], assertions = [], max_tool_calls } = content;
  const calls = content.expected_trajectory;
  const order = orderOf(content, suite);
  const match = matchOf(item, suite);
  const byActions = order === 'no-other-action';
  const setCalls = (next: ExpectedCall[]) =>
    change({ expected_trajectory: next.length > 0 || byActions ? next : undefined });
  const allowOthers = () =>
    change(calls?.length ? { trajectory: 'any-order' } : { expected_trajectory: undefined, trajectory: undefined });
  const inOrder = calls?.length ? ORDER_NOTES[order as keyof typeof ORDER_NOTES] : 'Uses no tool';
  const others = byActions ? `Takes no ${calls?.length ? 'other ' : ''}action` : inOrder;
  // No agent could both use a tool and never use it.
  const forbid = (at: number, tool: string) => {
    const allowed = calls?.filter(({ name }) => name !== tool || tool === '');
    const isEmptied = allowed?.length === 0 && calls?.length && !byActions;
    change({ forbidden_tools: forbidden_tools.with(at, tool), expected_trajectory: isEmptied ? undefined : allowed });
  };
  const setExpected = (at: number, expected?: Json[]) =>
    change({ turns: turns.map((turn, index) => (index === at ? { ...turn, expected } : turn)) });
  /** A line for each entry of a list. Removing one changes every key, so that no field keeps another's state. */
  const linesOf = <T,>(
    name: string,
    list: T[],
    save: (list: T[]) => void,
    draw: (entry: T, at: number) => ComponentChildren,
  ) =>
    list.map((entry, at) => (
      <Line key={`${at}/${list.length}`} mark={marks.get(`${name}-${at}`)} remove={() => save(list.toSpliced(at, 1))}>
        {draw(entry, at)}
      </Line>
    ));
  const setChecks = (checks: Check[]) => change({ checks });
  const setForbidden = (forbidden_tools: Content['forbidden_tools']) => change({ forbidden_tools });
  const setAssertions = (assertions: string[]) => change({ assertions });
  const setLimit = (limit: Json) => isLimit(limit) && change({ max_tool_calls: limit });

  return (
    <ul class="lines">
      {calls &&
        linesOf('call', calls, setCalls, (call, at) => (
          <Call call={call} tools={tools} set={(next) => setCalls(calls.with(at, next))} />
        ))}
      {calls && others && (
        <Line mark={marks.get('other-calls')} remove={allowOthers}>
          {others}
          {byActions && <small> Looking things up is fine.</small>}
        </Line>
      )}
      {turns.map(
        ({ expected }, at) =>
          expected && (
            <Line key={`expected-${at}`} mark={marks.get(`expected-${at}`)} remove={() => setExpected(at)}>
              {match === 'judge' ? 'Answers, in any words,' : verbOf({ type: match })}{' '}
              <Choices values={expected} label="Expected answer" set={(next) => setExpected(at, next)} />
              {turns.length > 1 && ` in turn ${at + 1}`}
            </Line>
          ),
      )}
      {linesOf('check', checks, setChecks, (check, at) => {
        const set = (part: Partial<Check>) => setChecks(checks.with(at, { ...check, ...part }));
        return (
          <>
            <CheckText check={check} set={(any_of) => set({ any_of })} />
            {turns.length > 1 && <TurnChoice check={check} turns={turns.length} set={(turn) => set({ turn })} />}
          </>
        );
      })}
      {linesOf('forbidden', forbidden_tools, setForbidden, (tool, at) => {
        if (typeof tool !== 'string')
          return ['Never uses ', <code key="tool">{tool.name}</code>, ` with ${inWords(tool.args)}`];
        return ['Never uses ', <ToolName key="tool" name={tool} set={(name) => forbid(at, name)} />];
      })}
      {max_tool_calls !== undefined && (
        <Line mark={marks.get('limit')} remove={() => change({ max_tool_calls: undefined })}>
          Uses tools at most this often: <Value value={max_tool_calls} label="Most uses" set={setLimit} />
        </Line>
      )}
      {linesOf('assertion', assertions, setAssertions, (text, at) => (
        <Field
          isLong
          value={text}
          label="What the agent should do"
          placeholder="Offers a replacement, and does not promise a date"
          onInput={(next) => setAssertions(assertions.with(at, next))}
        />
      ))}
      {content.expected_state !== undefined && (
        <Line mark={marks.get('state')} remove={() => change({ expected_state: undefined })}>
          Leaves the system with{' '}
          <Value value={content.expected_state} label="State" set={(expected_state) => change({ expected_state })} />
        </Line>
      )}
      {brokenRules(marks).map((rule) => (
        <Line key={rule} mark={false}>
          {rule} <small>This rule holds for every scenario.</small>
        </Line>
      ))}
      {item.others.map(([label, text]) => (
        <Line key={label}>
          {label}: <p class="quoted">{inLines(asText(text))}</p>
        </Line>
      ))}
    </ul>
  );
}

const isLimit = (limit: Json): limit is number | Record<string, number> =>
  (isObject(limit) ? Object.values(limit) : [limit]).every((value) => Number.isInteger(value) && Number(value) >= 0);

/** The buttons that add a check. Words that are selected in the conversation become its value. */
export function AddCheck({ item, suite, content, change }: Editing) {
  const { turns, checks = [], expected_trajectory: calls, forbidden_tools = [], assertions = [] } = content;
  const addWords = (not?: true) => {
    const selection = getSelection();
    const place = selection?.anchorNode?.parentElement?.closest<HTMLElement>('[data-turn]');
    const words = place ? String(selection).trim() : '';
    // A log often ends with the user's thanks, and the reply that matters comes before that.
    const lastAnswered = item.conversation?.findLastIndex(({ output }) => output) ?? -1;
    const turn = words ? Number(place?.dataset.turn) : lastAnswered;
    const inTurn = !not && turn >= 0 && turn < turns.length - 1 ? { turn } : {};
    const check: Check = { type: 'contains', any_of: [words], ...(not ? { not } : { ignore_case: true }), ...inTurn };
    selection?.removeAllRanges();
    change({ checks: [...checks, check] });
  };
  const trajectory = calls ? content.trajectory : 'any-order';
  const adders = Object.entries({
    say: () => addWords(),
    'never say': () => addWords(true),
    'use a tool': () => change({ expected_trajectory: [...(calls ?? []), { name: '' }], trajectory }),
    'never use a tool': () => change({ forbidden_tools: [...forbidden_tools, ''] }),
    ...(suite.hasJudge && { 'do what I describe': () => change({ assertions: [...assertions, ''] }) }),
  });
  return (
    <div class="adders">
      <small>Add a check. The agent should…</small>
      {adders.map(([title, add], at) => (
        <Button key={title} shortcut={`${at + 1}`} onClick={add}>
          {title}
        </Button>
      ))}
    </div>
  );
}

export function ActionSettings({ item: { file }, suite, tools }: Editing & { tools: Tools }) {
  if (tools.size === 0) return null;
  return (
    <details class="aside">
      <summary>Which tools are actions?</summary>
      <small>
        An action changes something, as a refund does. A look-up only reads. This holds for every scenario, also those
        that are approved.
      </small>
      {[...tools.keys()].map((tool) => {
        const checked = isAction(tool, suite.actions);
        const toggle = () => decide({ file, id: tool }, { kind: checked ? 'look-up' : 'action' });
        return (
          <label key={tool}>
            <input type="checkbox" checked={checked} onChange={toggle} /> <code>{tool}</code>
          </label>
        );
      })}
    </details>
  );
}
