// The search box, the chips and the menus above the list.
import { NOT_PASSED, type ScenarioRow } from '../data.js';
import { type Address, type Burst, FILTERS } from './address.js';
import { button, byId, type Child, h, OUTCOMES, prose, replace } from './dom.js';
import { categoryLabel } from './list.js';
import { index, type SearchResult } from './search.js';

type OnChange = (change: Address, burst?: Burst) => void;
type Choice = [value: string, label: string];

const MAX_CHOICES = 1000;
const SIDES: Choice[] = [
  ['baseline', 'Baseline only'],
  ['candidate', 'This run only'],
];

const categoryMarks = new Map(index.rows.map((row) => [row.category, row.mark]));
const groups = [...new Set(index.rows.flatMap((row) => row.groups))].sort();
const hasBaseline = index.rows.some((row) => row.baseline);
const selects = new Map<string, HTMLSelectElement>();
const hasMustPass = index.rows.some((row) => row.mustPass);

export function drawFilters(address: Address, found: SearchResult, onChange: OnChange): void {
  const box = byId('search') as HTMLInputElement;
  if (box.value !== (address.q ?? '')) box.value = address.q ?? '';
  box.oninput = () => onChange({ q: box.value || undefined }, 'typing');

  const clear = () => {
    onChange(Object.fromEntries(FILTERS.map((key) => [key, undefined])));
    box.focus();
  };
  // A tool's name also turns up in reasons and replies, so whoever searches for one is offered the exact filter.
  const tool = index.tools.find((name) => name === address.q?.trim());
  const ofCause = found.beforeChips.filter(({ cause }) => !address.cause || String(cause) === address.cause);
  replace(byId('chips'), chips(address, ofCause, onChange));
  replace(byId('causes'), causeChips(address, found.beforeChips, onChange));
  replace(
    byId('menus'),
    menus(address, onChange),
    tool && button('plain', `Only trials that called ${tool}`, () => onChange({ q: undefined, tool })),
    FILTERS.some((key) => address[key]) && button('plain', 'Clear filters', clear),
  );
  const all = `${number(index.rows.length)} scenario${index.rows.length === 1 ? '' : 's'}`;
  const counted = found.rows.length === index.rows.length ? all : `${number(found.rows.length)} of ${all}`;
  if (byId('count').textContent !== counted) byId('count').textContent = counted;
}

/** A button that turns a filter on and off, and says how many scenarios it has. */
function toggle(id: string, label: Child, { length }: ScenarioRow[], pressed: boolean, onclick: () => void): Child {
  const element = button(length > 0 ? 'chip' : 'chip none', [label, ' ', h('b', '', number(length))], onclick);
  return Object.assign(element, { id, ariaPressed: String(pressed) });
}

function chips(address: Address, rows: ScenarioRow[], onChange: OnChange): Child {
  const chosen = address.category?.split(',') ?? [];
  const chip = (label: string, mark: string, members: ScenarioRow[], pressed: boolean, change: Address) => {
    const content = [mark && h('i', `dot ${mark}`), label];
    return toggle(`chip-${label.replaceAll(' ', '-')}`, content, members, pressed, () => onChange(change));
  };
  const categories = [...categoryMarks].map(([name, mark]) => {
    const members = rows.filter((row) => row.category === name && (row.mustPass || !address['must-pass']));
    const toggled = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
    const category = toggled.join(',') || undefined;
    return chip(categoryLabel(name), mark, members, chosen.includes(name), { category });
  });
  const mustPass = rows.filter((row) => row.mustPass && (chosen.length === 0 || chosen.includes(row.category)));
  const pressed = address['must-pass'] !== undefined;
  return [
    categories,
    hasMustPass && chip('must-pass', '', mustPass, pressed, { 'must-pass': pressed ? undefined : '1' }),
  ];
}

function causeChips(address: Address, rows: ScenarioRow[], onChange: OnChange): Child {
  return index.causes.map((summary, at) => {
    const cause = String(at + 1);
    const members = rows.filter((row) => row.cause === at + 1);
    const pressed = address.cause === cause;
    if (address.in && members.length === 0 && !pressed) return false;
    const label = [h('small', '', 'Cause: '), prose(summary)];
    return toggle(`cause-${cause}`, label, members, pressed, () => onChange({ cause: pressed ? undefined : cause }));
  });
}

function menus(address: Address, onChange: OnChange): Child {
  const menu = (key: keyof Address, label: string, choices: Choice[]) => {
    const value = address[key] ?? '';
    const listed: Choice[] = [['', label], ...choices.slice(0, MAX_CHOICES)];
    // An address can name a value that this report lacks, and the menu then shows why nothing matches.
    if (!listed.some(([one]) => one === value)) listed.push([value, value]);
    const select = selects.get(key) ?? Object.assign(h('select', ''), { id: `menu-${key}`, ariaLabel: label });
    selects.set(key, select);
    if (select.length !== listed.length || select.options[select.length - 1]?.value !== listed.at(-1)?.[0]) {
      select.replaceChildren(...listed.map(([one, text]) => new Option(text, one)));
    }
    Object.assign(select, { value, className: value && 'set' });
    select.onchange = () => onChange({ [key]: select.value || undefined });
    return listed.length > 1 && select;
  };
  // A name comes first in its entry, so that typing it finds the entry.
  const labelled = (values: string[], suffix = '') => values.map((value): Choice => [value, value + suffix]);
  return [
    menu('in', `All ${index.kind}`, index.suites.length > 1 ? labelled(index.suites) : []),
    menu('group', 'All groups', labelled(groups)),
    menu('tool', 'Any tool', labelled(index.tools, ' was called')),
    menu('outcome', 'Any outcome', labelled([...Object.values(OUTCOMES), NOT_PASSED])),
    menu('side', 'Either side', hasBaseline ? SIDES : []),
    menu('evaluator', 'Any evaluator', labelled(index.evaluators, ' failed')),
  ];
}

const number = (n: number) => n.toLocaleString('en-US');
