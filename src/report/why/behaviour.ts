// Changes in how the agent behaves that fail nothing, such as more calls of a tool or longer replies.

import { countEach } from '../../base/collections.js';
import { normalTail } from '../../gate/stats.js';
import type { SuiteVerdict } from '../../gate/verdict.js';
import type { Trial } from '../../result/schema.js';
import { isPlanned } from '../../result/trials.js';
import { quoted } from '../document.js';
import { causeNumbers } from './causes.js';
import { callsOf, comparableTrials, showsAllCalls } from './differences.js';

/** The chance that an unchanged agent is said to have changed in any way. */
const FALSE_NOTE_RATE = 0.01;
/** A smaller change than this factor is not worth a reader's time, however certain it is. */
const MIN_FACTOR = { calls: 1.5, amount: 1.2 };
const MAX_CHANGES = 5;

/** One scenario's trials, or their values, on both sides. */
type Sides<T> = [baseline: T[], candidate: T[]];

/**
 * Compares the two sides within each scenario and adds up the differences. The variance is the one that shuffling each
 * scenario's trials between the sides would give, so it needs no assumption about how the values are spread.
 */
export class Shift {
  baseline = 0;
  candidate = 0;
  private variance = 0;
  private scenarios = 0;

  add([baseline, candidate]: Sides<number>): void {
    if (baseline.length === 0 || candidate.length === 0) return;
    const all = [...baseline, ...candidate];
    const centre = mean(all);
    const spread = all.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (all.length - 1);
    this.scenarios++;
    this.baseline += mean(baseline);
    this.candidate += mean(candidate);
    this.variance += spread * (1 / baseline.length + 1 / candidate.length);
  }

  /** Each side's average over the scenarios that both have, or NaN where there are none. */
  get means(): [baseline: number, candidate: number] {
    return [this.baseline / this.scenarios, this.candidate / this.scenarios];
  }

  get ratio(): number {
    return this.candidate / this.baseline;
  }

  /** Two-sided. */
  get pValue(): number {
    return this.variance > 0 ? 2 * normalTail(Math.abs(this.candidate - this.baseline) / Math.sqrt(this.variance)) : 1;
  }
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

const mapSides = <T, U>([baseline, candidate]: Sides<T>, change: (side: T[]) => U[]): Sides<U> => [
  change(baseline),
  change(candidate),
];

/** Clauses about the agent, such as "calls `get_order` twice as often", with the clearest first. */
export function behaviourChangesOf(suite: SuiteVerdict, withSpending = true): string[] {
  const explained = causeNumbers(suite);
  const isAnswered = (trial: Trial) => isPlanned(trial) && (trial.outcome === 'passed' || trial.outcome === 'failed');
  const pairs = suite.scenarios
    .filter((scenario) => !scenario.blocking && !explained.has(scenario) && comparableTrials(scenario).length > 0)
    .map((scenario) =>
      mapSides([comparableTrials(scenario), scenario.record.trials], (side) => side.filter(isAnswered)),
    );
  const shiftIn = (read: (trial: Trial) => number | undefined) => {
    const shift = new Shift();
    for (const pair of pairs) shift.add(mapSides(pair, (side) => side.flatMap((trial) => read(trial) ?? [])));
    return shift;
  };

  const length = shiftIn(({ transcript }) => transcript.reduce((sum, { output }) => sum + output.length, 0));
  const cost = shiftIn(({ cost_usd }) => cost_usd);
  const tokens = shiftIn(({ usage }) => usage && usage.input_tokens + usage.output_tokens);
  const amount = (shift: Shift, words: (by: string) => string, [more, less]: [string, string]) => {
    const by = `${Math.round(Math.abs(shift.ratio - 1) * 100)}% ${shift.ratio > 1 ? more : less}`;
    return shift.baseline > 0 ? [{ shift, factor: MIN_FACTOR.amount, text: words(by) }] : [];
  };
  const spending =
    cost.baseline > 0
      ? amount(cost, (by) => `costs ${by}`, ['more', 'less'])
      : amount(tokens, (by) => `uses ${by} tokens`, ['more', 'fewer']);
  const measures = [
    ...[...callShifts(pairs)].map(([tool, shift]) => ({
      shift,
      factor: MIN_FACTOR.calls,
      text: callsText(tool, shift),
    })),
    ...amount(length, (by) => `gives replies that are ${by}`, ['longer', 'shorter']),
    ...(withSpending ? spending : []),
  ];
  return measures
    .filter(({ shift, factor }) => shift.ratio >= factor || shift.ratio <= 1 / factor)
    .filter(({ shift }) => shift.pValue * measures.length <= FALSE_NOTE_RATE)
    .sort((a, b) => a.shift.pValue - b.shift.pValue)
    .slice(0, MAX_CHANGES)
    .map(({ text }) => text);
}

function callShifts(pairs: Sides<Trial>[]): Map<string, Shift> {
  const shifts = new Map<string, Shift>();
  for (const pair of pairs) {
    const counts = mapSides(pair, (side) => side.filter(showsAllCalls).map(countCalls));
    for (const tool of new Set(counts.flat().flatMap((calls) => [...calls.keys()]))) {
      const shift = shifts.get(tool) ?? new Shift();
      shifts.set(tool, shift);
      shift.add(mapSides(counts, (side) => side.map((calls) => calls.get(tool) ?? 0)));
    }
  }
  return shifts;
}

const countCalls = (trial: Trial) => countEach(callsOf(trial).map(({ name }) => name));

function callsText(tool: string, { baseline, candidate, ratio }: Shift): string {
  if (baseline === 0) return `now calls ${quoted(tool)}`;
  if (candidate === 0) return `no longer calls ${quoted(tool)}`;
  if (ratio < 1) return `calls ${quoted(tool)} ${Math.min(99, Math.round((1 - ratio) * 100))}% less often`;
  const times = Number(ratio.toFixed(1));
  return `calls ${quoted(tool)} ${times === 2 ? 'twice' : `${times} times`} as often`;
}
