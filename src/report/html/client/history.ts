// A scenario's results in main's recent runs.
import { currentRecord, parseHistory } from '../../../result/history.js';
import type { ScenarioRow } from '../data.js';
import { type Child, h } from './dom.js';
import { index } from './search.js';

/** A bar for each of main's runs, oldest first, coloured by how many of its trials passed. */
export function historyStrip({ history, suite }: ScenarioRow): Child {
  if (!history) return false;
  const runs = parseHistory(history);
  const names = index.baselines[index.suites.indexOf(suite)] ?? [];
  const bars = runs.map(({ passes, trials, restart }, at) => {
    const tone = trials === 0 ? 'info' : passes === trials ? 'pass' : passes === 0 ? 'fail' : 'warning';
    const result = trials === 0 ? 'not measured' : `${passes} of ${trials} passed`;
    const title = `${names.at(at - runs.length) ?? 'Earlier'}: ${result}${restart ? '. Its history starts again here.' : ''}`;
    return Object.assign(h('i', restart ? `${tone} restart` : tone), { title });
  });
  return Object.assign(h('span', 'strip', bars), { role: 'img', ariaLabel: `On main: ${historyText(history)}` });
}

export function historyKey(): HTMLElement {
  const entry = (tone: string, text: string) => h('span', '', h('span', 'strip', h('i', tone)), ` ${text}`);
  const entries = {
    pass: 'all passed',
    warning: 'some',
    fail: 'none',
    info: 'not measured',
    'pass restart': 'starts again',
  };
  const bars = Object.entries(entries).map(([tone, text]) => entry(tone, text));
  return h('p', 'legend history-key', h('span', '', 'Runs on main, oldest first:'), bars);
}

export function historyText(history: string): string {
  const all = parseHistory(history);
  const runs = currentRecord(all);
  const sum = (key: 'passes' | 'trials') => runs.reduce((total, run) => total + run[key], 0);
  const span = runs.length === 1 ? 'the last run' : `the last ${runs.length} runs`;
  return `${sum('passes')} of ${sum('trials')} trials passed in ${span}${runs.length < all.length ? ', since it changed' : ''}`;
}
