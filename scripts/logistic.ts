export interface Sample {
  values: number[];
  isTrue: boolean;
  weight: number;
}

const STEPS = 12;

/** Solves a system whose matrix is positive definite. Each row ends in its right-hand side. */
function solve(rows: number[][]): number[] {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = (row[at] ?? 0) / (pivot[at] ?? 1);
      pivot.forEach((value, column) => (row[column] = (row[column] ?? 0) - factor * value));
    }
  }
  return rows.map((row, at) => (row.at(-1) ?? 0) / (row[at] ?? 1));
}

/** Logistic regression by Newton's method. `ridge` pulls every weight towards 0. */
export function fitLogistic(samples: Sample[], ridge: number): number[] {
  let weights = (samples[0]?.values ?? []).map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const rows = weights.map((weight, at) => [
      ...weights.map((_, column) => (column === at ? ridge : 0)),
      -ridge * weight,
    ]);
    for (const { values, isTrue, weight } of samples) {
      const odds = values.reduce((sum, value, at) => sum + value * (weights[at] ?? 0), 0);
      const chance = 1 / (1 + Math.exp(-odds));
      const terms = [
        ...values.map((value) => value * chance * (1 - chance)),
        Number(isTrue) - chance,
      ];
      rows.forEach((row, at) => {
        const factor = weight * (values[at] ?? 0);
        for (let column = 0; column < terms.length; column++)
          row[column] = (row[column] ?? 0) + factor * (terms[column] ?? 0);
      });
    }
    const change = solve(rows);
    weights = weights.map((weight, at) => weight + (change[at] ?? 0));
  }
  return weights;
}
