import { shareOf } from "@/lib/formats/counting";
import type { Row } from "@/lib/formats/reading";
import { endsAsQuestion } from "./headings";

const LETTERS = "abcdef";

/** Where a row's key stands, if it ends in the letter of one of the options before it. */
function keyPlace({ cells }: Row): number | undefined {
  const last = cells.findLastIndex(Boolean);
  const key = cells[last]?.toLowerCase() ?? "";
  const named = key.length === 1 ? LETTERS.indexOf(key) : -1;
  const isOnlyLetter = !cells.slice(0, last).some((cell) => /^[a-z]$/i.test(cell));
  return named >= 0 && last > 2 && named < last - 1 && isOnlyLetter ? last : undefined;
}

/** Where each row ends in its key, however many options it has, puts the keys in one column. */
export function withKeysAligned(rows: Row[], header: Row | undefined): Row[] {
  if (shareOf(rows, (row) => keyPlace(row) !== undefined) < 0.8) return rows;
  const column =
    header?.cells.findLastIndex(Boolean) ??
    rows.reduce((most, row) => Math.max(most, keyPlace(row) ?? 0), 0);
  if (!rows.some((row) => keyPlace(row) === column)) return rows;
  // If hardly any row fills the options, those that do may have been cut at a stray comma.
  const isUsual = shareOf(rows, (row) => keyPlace(row) === column) > 0.25;
  return rows.map((row) => {
    const place = keyPlace(row);
    if (place === undefined || place > column) return row;
    const blanks = Array<string>(column - place).fill("");
    const cells = row.cells.slice(0, place + 1).toSpliced(place, 0, ...blanks);
    const isWhole = row.flaw === "widerRow" && isUsual && endsAsQuestion(cells[0] ?? "");
    return { ...row, cells, flaw: isWhole ? undefined : row.flaw };
  });
}
