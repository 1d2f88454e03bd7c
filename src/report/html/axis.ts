/** A linear scale between round numbers. Positions are percentages, so that a chart fits any width. */
export interface Axis {
  ticks: number[];
  /** From 0 to 100, clamped. */
  share(value: number): number;
}

/** Covers `low` to `high` with about `steps` round steps. */
export function axisOver(low: number, high: number, steps = 4): Axis {
  const rough = (high - low || Math.abs(high) || 1) / steps;
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 2.5, 5].find((factor) => factor * magnitude >= rough * (1 - 1e-9)) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const last = Math.max(first + 1, Math.ceil(high / step - 1e-9));
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, at) => Number(((first + at) * step).toPrecision(12))),
    share: (value) => Math.min(100, Math.max(0, ((value / step - first) / (last - first)) * 100)),
  };
}

/** For rates: ten points wide at least, so that noise does not look like a cliff, and within 0 to 100%. */
export function rateAxis(rates: number[]): Axis {
  const low = rates.reduce((a, b) => Math.min(a, b), 1);
  const high = rates.reduce((a, b) => Math.max(a, b), 0);
  const margin = Math.max(0.01, (0.1 - (high - low)) / 2);
  return axisOver(Math.min(0.9, Math.max(0, low - margin)), Math.max(0.1, Math.min(1, high + margin)), 5);
}

/** For times, tokens and money: close around the values, and a tenth of them wide at least. */
export function amountAxis(amounts: number[]): Axis {
  return axisOver(Math.max(0, Math.min(...amounts) * 0.95), Math.max(...amounts) * 1.05, 5);
}

export const at = (share: number): string => `${share.toFixed(2)}%`;
