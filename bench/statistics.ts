/** By nearest rank, so the answer is always a time that was measured. */
export function percentile(samples: readonly number[], percent: number): number {
  const sample = samples.toSorted((one, other) => one - other)[Math.ceil((samples.length * percent) / 100) - 1];
  if (sample === undefined) throw new Error(`${samples.length} samples have no percentile ${percent}`);
  return sample;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 50);
}

export function sum(samples: readonly number[]): number {
  return samples.reduce((total, sample) => total + sample, 0);
}
