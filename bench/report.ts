export interface Figure {
  name: string;
  measured: string;
  baseline: string;
  /** Absent for a figure that is only reported. */
  target?: { text: string; met: boolean };
}

export function median(samples: number[]): number {
  return samples.toSorted((one, other) => one - other)[Math.floor(samples.length / 2)] ?? NaN;
}

export async function millisecondsFor(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function print({ name, measured, baseline, target }: Figure): void {
  const mark = target ? (target.met ? "ok   " : "SHORT") : "     ";
  console.log(
    `${mark} ${name}: ${measured} (${baseline}${target ? `; target ${target.text}` : ""})`,
  );
}
