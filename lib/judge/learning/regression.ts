/** Solves `matrix × result = wanted` for a symmetric, positive definite matrix. */
function solve(matrix: number[][], wanted: number[]): number[] {
  const rows = matrix.map((row, at) => [...row, wanted[at] ?? 0]);
  rows.forEach((pivot, at) => {
    for (const row of rows) {
      const times = row === pivot ? 0 : (row[at] ?? 0) / (pivot[at] ?? 1);
      for (let column = at; times !== 0 && column < row.length; column++)
        row[column] = (row[column] ?? 0) - times * (pivot[column] ?? 0);
    }
  });
  return rows.map((row, at) => (row.at(-1) ?? 0) / (row[at] ?? 1));
}

/** Kernel ridge regression: how much each example has to say about the subject. */
export function sharesOf<Thing>(
  subject: Thing,
  examples: Thing[],
  kernel: (one: Thing, other: Thing) => number,
  ridge: number,
): number[] {
  const matrix = examples.map((one, row) =>
    examples.map((other, column) => kernel(one, other) + (row === column ? ridge : 0)),
  );
  return solve(
    matrix,
    examples.map((example) => kernel(subject, example)),
  );
}
