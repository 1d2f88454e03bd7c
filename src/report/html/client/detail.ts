// The chosen scenario: what it expects, and two of its trials side by side, aligned by their tool calls.
import { type AlignedStep, alignTrials, firstDifference, mostSimilar } from '../../alignment.js';
import type { ScenarioDetail, ScenarioRow, TrialView } from '../data.js';
import { type Address, hrefOf } from './address.js';
import { cellTexts, copyButton, stepText, trialText } from './clipboard.js';
import {
  type Column,
  describeFaultyCall,
  describeStep,
  drawOverview,
  drawStep,
  opposite,
  type Position,
} from './conversation.js';
import { button, byId, type Child, h, highlight, link, OUTCOMES, prose, replace, reveal } from './dom.js';
import { historyStrip, historyText } from './history.js';
import { badges } from './list.js';
import { index, type SearchResult } from './search.js';

interface Selection {
  row: ScenarioRow;
  detail: ScenarioDetail;
  /** Absent where the scenario has only one trial. */
  left?: TrialView;
  right?: TrialView;
  found: SearchResult;
  /** The trial that a phone shows. */
  show: Position;
}

type OnChoose = (change: Address) => void;

const pane = byId('detail');
let previous: Partial<Selection> = {};
/** These stay in place while other trials of a scenario are chosen, so that typing in a menu is not cut short. */
let table = h('table', 'trials');
let heads: Partial<Record<Position, HTMLElement>> = {};
/** Where the page was scrolled to before and after the last change of trial on a phone. */
let lastSwap = { from: 0, to: -1 };

/**
 * The trials that the address names. Otherwise the right one is a trial of this run and the left one of the baseline.
 * Trials that match the filters come first, then the failure on the right and the most similar trial with a different outcome on the left.
 */
export function chooseTrials(detail: ScenarioDetail, address: Address, matches: string[] = []) {
  const { trials = [], evidence } = detail;
  const named = (key?: string) => trials.find((trial) => trial.key === key);
  const best = (pool: TrialView[], isTelling: (trial: TrialView) => boolean, filtered = true) => {
    const matching = filtered ? pool.filter(({ key }) => matches.includes(key)) : [];
    return [matching.filter(isTelling), matching, pool.filter(isTelling)].find(({ length }) => length > 0) ?? pool;
  };
  const [baseline = [], candidate = []] = ['baseline', 'candidate'].map((side) =>
    trials.filter((trial) => trial.side === side),
  );
  const right =
    named(address.right) ?? best(candidate.length > 0 ? candidate : trials, ({ key }) => key === evidence)[0];
  const others = (baseline.length > 0 ? baseline : candidate).filter((trial) => trial !== right);
  const contrasts = ({ letter }: TrialView) => (letter === 'p') !== (right?.letter === 'p');
  const likely = best(others, contrasts, !matches.includes(right?.key ?? ''));
  const left = named(address.left) ?? mostSimilar(turnsOf(detail, right), likely, (trial) => turnsOf(detail, trial));
  // A phone opens on the left trial where that alone was asked for.
  const [isLeftSought, isRightSought] = [left, right].map((trial) => matches.includes(trial?.key ?? ''));
  const wantsLeft = address.right ? false : !!address.left || (isLeftSought && !isRightSought);
  const show: Position = left && (address.show ? address.show === 'left' : wantsLeft) ? 'left' : 'right';
  return { left, right, show };
}

const turnsOf = ({ conversations = [] }: ScenarioDetail, trial?: TrialView) =>
  (typeof trial?.conversation === 'number' && conversations[trial.conversation]) || [];

export function showMessage(text: string): void {
  replace(pane, h('p', 'empty', text));
  previous = {};
}

export function showScenario(selection: Selection, onChoose: OnChoose): void {
  const { row, detail, left, right, found, show } = selection;
  if (row !== previous.row || !left !== !previous.left) [table, heads] = [h('table', 'trials'), {}];
  const absent = detail.trials
    ? 'This scenario was not run.'
    : 'Its trials were left out, to keep this report small. The result file has them.';
  replace(pane, about(row, detail), right ? comparison(selection, onChoose) : h('p', 'empty', absent));
  if (found.pattern) markMatches(found.pattern);
  if (row !== previous.row || found !== previous.found) pane.scrollTop = 0;
  pane.dataset.show = show;
  if (row !== previous.row) lastSwap.to = -1;
  previous = selection;
}

function about(row: ScenarioRow, detail: ScenarioDetail): Child {
  const { place, link: file, command, causes = [], notes = [], expectations = [] } = detail;
  const anchor = (text: string, { suite, id }: ScenarioRow) =>
    Object.assign(h('a', '', text), { href: hrefOf({ suite, scenario: id }) });
  const namesakes = index.rows.filter((other) => other.id === row.id && other !== row);
  const terms = expectations.map(([label, text]) => [h('dt', '', label), h('dd', '', text)]);
  const others = namesakes.map((other) => [' · also in ', anchor(other.suite, other)]);
  const toRun = (text: string) => [h('code', 'command', text), copyButton('Copy command', () => text)];
  return [
    h('h2', '', anchor(row.id, row), badges(row)),
    h('p', 'footnote', index.suites.length > 1 && `${row.suite} · `, link(place, file), others),
    command && h('p', 'to-run', h('b', '', 'Run it again'), toRun(command)),
    row.history &&
      h('p', 'history', h('small', '', 'On main'), historyStrip(row), h('small', '', historyText(row.history))),
    causes.map((cause) => h('p', 'fault', prose(cause))),
    notes.map((note) => h('p', 'note', prose(note))),
    terms.length > 0 && h('dl', 'expectations', terms),
  ];
}

function comparison({ row, detail, left, right }: Selection, onChoose: OnChoose): Child {
  const { trials = [] } = detail;
  const columns = Object.entries({ left, right }).flatMap(([position, trial]): Column[] => {
    return trial ? [{ position: position as Position, trial, turns: turnsOf(detail, trial) }] : [];
  });
  const [leftTurns, rightTurns] = [turnsOf(detail, left), turnsOf(detail, right)];
  // A trial without a conversation differs from the other in every step, which is not worth marking.
  const comparable = leftTurns.length > 0 && rightTurns.length > 0;
  const aligned = alignTrials(leftTurns, rightTurns);
  const steps = comparable ? aligned : aligned.map((step) => ({ ...step, difference: undefined }));
  const first = firstDifference(steps, (tool) => index.actions.includes(tool));

  const stepRows = steps.map((step) => {
    const cells = columns.map((column) => {
      const flag = step === first && h('b', 'flag', 'First difference');
      const cell = h('td', column.position, flag, drawStep(step, column));
      cellTexts.set(cell, stepText(step[column.position], column));
      return cell;
    });
    return h('tr', step === first ? 'first' : '', cells);
  });
  const overview = columns.map((column) => {
    const picker = trialButtons(column, trials, onChoose);
    picker.append(copyButton('Copy conversation', () => trialText(row.id, column, steps)));
    return h('td', column.position, picker, drawOverview(column));
  });
  const titles = columns.map((column) => columnHead(column, trials, columns.length > 1, onChoose));
  const body = h('tbody', '', h('tr', 'overview', overview), stepRows);
  replace(table, table.tHead ?? h('thead', '', h('tr', '', titles)), body);
  return [faultSummary(columns), comparable && differenceSummary(first, columns), table];
}

function faultSummary(columns: Column[]): Child {
  const entries = columns.flatMap((column) => {
    const description = describeFaultyCall(column);
    return description ? [h('dt', '', column.trial.name), h('dd', '', description)] : [];
  });
  return entries.length > 0 && h('div', 'finding faulty', h('h3', '', 'The call at fault'), h('dl', '', entries));
}

function differenceSummary(first: AlignedStep | undefined, columns: Column[]): HTMLElement {
  if (!first) return h('p', 'finding difference', 'These two trials have the same messages and the same tool calls.');
  const goThere = button('plain', 'Go to it', () => {
    // A narrow screen shows one trial at a time, and that has to be one which has this step.
    if (!first[pane.dataset.show as Position]) pane.dataset.show = first.left ? 'left' : 'right';
    reveal(pane.querySelector<HTMLElement>('tr.first'));
  });
  const sides = columns.map(({ trial, position }) => [
    h('dt', '', trial.name),
    h('dd', '', describeStep(first, position)),
  ]);
  return h('div', 'finding difference', h('h3', '', 'First difference ', goThere), h('dl', '', sides));
}

const titleOf = ({ name, letter }: TrialView) => `${name}: ${OUTCOMES[letter]}`;

/** It stays at the top of its column as the column's label, and offers every trial of both sides. */
function columnHead({ position, trial }: Column, trials: TrialView[], hasOther: boolean, onChoose: OnChoose): Child {
  const create = () => {
    const options = trials.map((one) => new Option(titleOf(one), one.key));
    const menu = h('select', '', options);
    Object.assign(menu, { id: `trial-${position}`, ariaLabel: `The ${position} trial` });
    menu.onchange = () => onChoose({ [position]: menu.value });
    const swap = hasOther && button('swap', 'Other trial', () => swapTo(opposite(position)));
    return h('th', position, h('div', '', menu, h('b', 'printed'), swap));
  };
  const head = heads[position] ?? create();
  heads[position] = head;
  Object.assign(head.querySelector('select') as HTMLElement, { value: trial.key, className: trial.letter });
  // A browser repeats this row on each printed page, but leaves out any menu in it.
  head.querySelector('.printed')?.replaceChildren(titleOf(trial));
  return head;
}

/** Shows the other trial at the step that was being read, or where it was left if the page has not moved since. */
function swapTo(position: Position): void {
  const from = scrollY;
  const edge = heads[opposite(position)]?.getBoundingClientRect().bottom ?? 0;
  const row = [...table.querySelectorAll('tbody tr')].find((one) => one.getBoundingClientRect().bottom > edge + 1);
  pane.dataset.show = position;
  if (from === lastSwap.to) scrollTo(0, lastSwap.from);
  else if (row) scrollBy(0, row.getBoundingClientRect().top - edge);
  lastSwap = { from, to: scrollY };
  heads[position]?.querySelector<HTMLElement>('.swap')?.focus({ preventScroll: true });
}

function trialButtons({ position, trial: shown }: Column, trials: TrialView[], onChoose: OnChoose): HTMLElement {
  const buttons = trials
    .filter(({ side }) => side === shown.side)
    .map((trial) => {
      const [id, title, ariaPressed] = [`${position}-${trial.key}`, titleOf(trial), String(trial.key === shown.key)];
      const element = button(`cell ${trial.letter}`, '', () => onChoose({ [position]: trial.key }));
      return Object.assign(element, { id, title, ariaLabel: title, ariaPressed });
    });
  return h('div', 'picker', buttons, h('small', '', shown.summary));
}

/** Highlights what was searched for, unfolds what hides a match, and adds a button that goes from match to match. */
function markMatches(pattern: RegExp): void {
  for (const cell of pane.querySelectorAll('td')) highlight(cell, pattern);
  const marks = [...pane.querySelectorAll('mark')];
  if (marks.length === 0) return;
  for (const mark of marks) if (!mark.closest('summary')) mark.closest('details')?.setAttribute('open', '');
  let at = -1;
  const next = button('next-match', `Next match (${marks.length})`, () => {
    at = (at + 1) % marks.length;
    pane.dataset.show = marks[at]?.closest('td')?.className;
    for (const [other, mark] of marks.entries()) mark.classList.toggle('current', other === at);
    marks[at]?.scrollIntoView({ block: 'center' });
  });
  pane.append(next);
}
