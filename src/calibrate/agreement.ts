import { wilson } from '../gate/interval.js';

/** A person's verdict on one transcript, and the judge's. */
export interface Pair {
  /** The evaluators that it is about. */
  kind: string;
  person: boolean;
  judge: boolean;
  /** The judge's verdict when asked a second time. */
  again?: boolean;
  /** From 0 to 1. */
  score: number;
  /** Characters in the replies. */
  length: number;
}

export interface Share {
  count: number;
  of: number;
}

export interface Agreement {
  labels: number;
  agreement: number;
  /** Wilson's, at 95%. */
  interval: [number, number];
  /** Cohen's. Null where both always gave the same one verdict. */
  kappa: number | null;
  /** Of the transcripts that people failed. */
  false_passes: Share;
  /** Of the transcripts that people passed. */
  false_fails: Share;
  self_agreement: Share;
}

export function agreementOf(pairs: Pair[]): Agreement {
  const share = (among: Pair[], holds: (pair: Pair) => boolean) => ({
    count: among.filter(holds).length,
    of: among.length,
  });
  const rate = (holds: (pair: Pair) => boolean) => share(pairs, holds).count / pairs.length;
  const agreed = share(pairs, ({ person, judge }) => person === judge);
  const agreement = agreed.count / agreed.of;
  const [people, judge] = [rate(({ person }) => person), rate(({ judge }) => judge)];
  const byChance = people * judge + (1 - people) * (1 - judge);
  const passed = pairs.filter(({ person }) => person);
  const failed = pairs.filter(({ person }) => !person);
  const askedTwice = pairs.filter(({ again }) => again !== undefined);
  return {
    labels: pairs.length,
    agreement,
    interval: wilson(agreed.count, agreed.of),
    kappa: byChance === 1 ? null : (agreement - byChance) / (1 - byChance),
    false_passes: share(failed, ({ judge }) => judge),
    false_fails: share(passed, ({ judge }) => !judge),
    self_agreement: share(askedTwice, ({ judge, again }) => judge === again),
  };
}

export function groupPairs(pairs: Pair[], keyOf: (pair: Pair) => string): Map<string, Pair[]> {
  const groups = new Map<string, Pair[]>();
  for (const pair of pairs) if (!groups.get(keyOf(pair))?.push(pair)) groups.set(keyOf(pair), [pair]);
  return groups;
}
