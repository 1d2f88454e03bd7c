import { distance } from 'fastest-levenshtein';

/** The `count` candidates most like `word`, nearest first. */
export function nearest(word: string, candidates: Iterable<string>, count = 3): string[] {
  return [...candidates]
    .map((name) => ({ name, apart: distance(word.toLowerCase(), name.toLowerCase()) }))
    .sort((a, b) => a.apart - b.apart)
    .slice(0, count)
    .map(({ name }) => name);
}

/** "Did you mean `x`?" where a candidate is close enough to be a typing slip, else undefined. */
export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const [best] = nearest(word, candidates, 1);
  if (best === undefined) return undefined;
  const slips = Math.max(2, Math.floor(word.length / 3));
  return distance(word.toLowerCase(), best.toLowerCase()) <= slips ? `Did you mean \`${best}\`?` : undefined;
}
