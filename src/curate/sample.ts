import { refuse } from '../base/error.js';
import { hashOf } from '../base/json.js';

/**
 * Up to `size` items, in their own order, with equal shares for the groups: a small group gives all it has. Within a
 * group the choice follows a hash of the id, so it is the same every time and does not favour the start of a log.
 */
export function sampleEvenly<T extends { id: string }>(items: T[], size: number, groupOf = (_: T) => ''): T[] {
  if (items.length <= size) return items;
  const seen = new Map<string, number>();
  const ranked = items
    .map((item) => ({ item, hash: hashOf(item.id) }))
    .sort((a, b) => (a.hash < b.hash ? -1 : Number(a.hash > b.hash)))
    .map(({ item }) => {
      const rank = seen.get(groupOf(item)) ?? 0;
      seen.set(groupOf(item), rank + 1);
      return { item, rank };
    })
    .sort((a, b) => a.rank - b.rank);
  const chosen = new Set(ranked.slice(0, size).map(({ item }) => item));
  return items.filter((item) => chosen.has(item));
}

/** The number that a flag gives, if it is given. */
export function positiveCount(text: string | undefined, flag: string): number | undefined {
  if (text === undefined) return undefined;
  return /^[1-9]\d*$/.test(text)
    ? Number(text)
    : refuse(`\`${flag}\` takes a whole number above 0.`, `Write \`${flag} 20\`.`);
}

/** What a request is compared by. */
export interface Request {
  id: string;
  /** The user's words. */
  text: string;
  tools: string[];
}

/** A run of letters, or one character of a script that has no spaces. A token with a digit in it is an id or an amount. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\d]+/gu;
/** A tool says more about the kind of request than a word does. */
const TOOL_WEIGHT = 3;
/** A request with fewer shared words than this, and no tool call, is a greeting or a test. */
const MIN_WORDS = 3;
/** Comparing with more rows than this would take long and change little. */
const MAX_KNOWN = 1000;

/**
 * Up to `size` items, in their own order, that cover as many kinds of request as they can. Each next one is the least like
 * the `known` requests and those picked so far, by TF-IDF. Groups get equal shares, and a small group gives all it has.
 */
export function sampleVaried<T>(
  items: T[],
  size: number,
  requestOf: (item: T) => Request,
  known: Request[],
  groupOf = (_: T) => '',
): T[] {
  if (items.length <= size) return items;
  const { worth, similarities } = indexRequests([...items.map(requestOf), ...sampleEvenly(known, MAX_KNOWN)]);
  const nearest = new Float64Array(worth.length);
  const cover = (index: number) => {
    const similar = similarities(index);
    for (let other = 0; other < items.length; other++)
      nearest[other] = Math.max(nearest[other] as number, similar[other] as number);
  };
  for (let index = items.length; index < worth.length; index++) cover(index);

  const groups = new Map<string, Set<number>>();
  for (const [index, item] of items.entries())
    groups.set(groupOf(item), (groups.get(groupOf(item)) ?? new Set<number>()).add(index));
  const chosen = new Set<number>();
  while (chosen.size < size) {
    for (const members of groups.values()) {
      let [best, bestGain] = [-1, -Infinity];
      for (const index of chosen.size < size ? members : []) {
        const gain = (1 - (nearest[index] as number)) * (worth[index] as number);
        if (gain > bestGain) [best, bestGain] = [index, gain];
      }
      if (!members.delete(best)) continue;
      chosen.add(best);
      cover(best);
    }
  }
  return items.filter((_, index) => chosen.has(index));
}

/**
 * Junk is unlike everything, so distance alone would favour it. Words that no other request has are therefore not
 * compared, and a request's `worth` falls with their share of it.
 */
function indexRequests(requests: Request[]) {
  const ids = new Map<string, number>();
  const frequency: number[] = [];
  const boost: number[] = [];
  const terms = requests.map(({ text, tools }) => {
    const distinct = new Set([
      ...(text.toLowerCase().match(WORD) ?? []),
      ...tools.map((name) => ` ${name.replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))}`),
    ]);
    const own: number[] = [];
    for (const term of distinct) {
      let id = ids.get(term);
      if (id === undefined) {
        if (/\d/.test(term)) continue;
        id = boost.push(term.startsWith(' ') ? TOOL_WEIGHT : 1) - 1;
        ids.set(term, id);
      }
      frequency[id] = (frequency[id] ?? 0) + 1;
      own.push(id);
    }
    return Int32Array.from(own);
  });
  const isShared = (id: number) => (frequency[id] as number) > 1 || (boost[id] as number) > 1;
  const weight = frequency.map((found, id) =>
    isShared(id) ? ((boost[id] as number) * Math.log(1 + requests.length / found)) ** 2 : 0,
  );
  const holders = frequency.map((): number[] => []);
  const lengths = new Float64Array(requests.length);
  const worth = terms.map((own, index) => {
    const shared = own.filter(isShared);
    for (const id of shared) holders[id]?.push(index);
    lengths[index] = Math.sqrt(shared.reduce((sum, id) => sum + (weight[id] as number), 0)) || 1;
    const isRequest = shared.length >= MIN_WORDS || Boolean(requests[index]?.tools.length);
    return (isRequest ? 1 : 0.01) * (0.001 + shared.length / (own.length || 1));
  });
  const sums = new Float64Array(requests.length);
  /** The cosine between one request and each of the others. The list is reused by the next call. */
  const similarities = (index: number) => {
    sums.fill(0);
    for (const id of terms[index] ?? []) {
      const share = (weight[id] as number) / (lengths[index] as number);
      for (const other of holders[id] ?? []) sums[other] = (sums[other] as number) + share / (lengths[other] as number);
    }
    return sums;
  };
  return { worth, similarities };
}
