export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.floor((sorted.length * percent) / 100)] ?? Number.NaN;
}

/** The chance that a random positive scores higher than a random negative. Guessing gives ½. */
export function areaUnderCurve(positives: number[], negatives: number[]): number {
  return mean(positives.map((a) => mean(negatives.map((b) => (Math.sign(a - b) + 1) / 2))));
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
