/** Leading apostrophes match too, so that removing the guard always restores the original. */
const FORMULA = /^'*[=+\-@＝＋－＠\t\r\n]/;

/** An apostrophe keeps a spreadsheet from taking a cell for a formula. */
export function withFormulaGuard(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
