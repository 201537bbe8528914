export interface Figure {
  name: string;
  measured: string;
  baseline: string;
  /** Absent for a figure that is only reported. */
  target?: { text: string; met: boolean };
}

export function percentile(samples: number[], percent: number): number {
  const place = Math.floor((samples.length * percent) / 100);
  return samples.toSorted((one, other) => one - other)[place] ?? NaN;
}

export function median(samples: number[]): number {
  return percentile(samples, 50);
}

export async function millisecondsFor(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A figure as a multiple of its baseline. With `most`, that multiple has a target. */
export function comparison(
  name: string,
  amount: number,
  baseline: { name: string; amount: number },
  most?: number,
  unit = "ms",
): Figure {
  const ratio = amount / baseline.amount;
  return {
    name,
    measured: `${amount.toFixed(1)} ${unit}, ${ratio.toFixed(2)} times`,
    baseline: `${baseline.name} ${baseline.amount.toFixed(1)} ${unit}`,
    target: most === undefined ? undefined : { text: `at most ${most} times`, met: ratio <= most },
  };
}

export function print({ name, measured, baseline, target }: Figure): void {
  const mark = target ? (target.met ? "ok   " : "SHORT") : "     ";
  console.log(
    `${mark} ${name}: ${measured} (${baseline}${target ? `; target ${target.text}` : ""})`,
  );
}
