/** The z of a two-sided 95% interval. */
export const Z95 = 1.959963984540054;

/** The chance that a standard normal value exceeds `z`. */
export function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  if (z > 3) {
    // Laplace's continued fraction keeps its relative accuracy far out, where the series cancels.
    let fraction = z;
    for (let depth = 40; depth > 0; depth--) fraction = z + depth / fraction;
    return density / fraction;
  }
  let sum = 0;
  for (let term = z, odd = 3; term > 1e-16; term *= (z * z) / odd, odd += 2) sum += term;
  return 0.5 - density * sum;
}

/** The z that a standard normal value exceeds with this chance. */
export function normalCutoff(chance: number): number {
  let [low, high] = [-10, 10];
  while (high - low > 1e-7) {
    const middle = (low + high) / 2;
    if (normalTail(middle) > chance) low = middle;
    else high = middle;
  }
  return low;
}
