/** A longer cell is not split, and is left for the length limits to refuse. */
const LONGEST_LIST = 10_000;
const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^\s,][^,]*)/gs;
const LETTERED = /(?:^|[,;]?\s)\(?[A-Ha-h][.)]\s/;

/** The entries of `["a", "b"]`, `['a', 'b']` or `[1, 2]`, as programs write a list into a cell. */
export function bracketedEntries(cell: string): string[] | undefined {
  if (cell.length > LONGEST_LIST || !/^(\[.*\]|\{".*"\})$/s.test(cell)) return undefined;
  const entries = Array.from(
    cell.slice(1, -1).matchAll(QUOTED),
    ([, double, single, bare]) =>
      (double ?? single)
        ?.replace(/\\(u[\da-f]{4}|["'\\/])/gi, (_, code: string) =>
          code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : code,
        )
        .trim() ?? (bare ?? "").trim(),
  );
  // In {"A": "Paris", "B": "Rome"}, only the values are entries.
  if (!entries[1]?.startsWith(":")) return entries;
  return entries
    .filter((_, index) => index % 2 === 1)
    .map((entry) => entry.replace(/^:\s*"?|"$/g, ""));
}

/** As in "A. Oslo, B. Bergen". */
export function isLettered(cell: string): boolean {
  return /^\(?a[.)]\s.*\s\(?b[.)]\s/i.test(cell);
}

/** The entries of a cell that holds a list. Commas split it only if `isSurelyList`. */
export function entriesIn(cell: string, isSurelyList = false): string[] {
  if (cell.length > LONGEST_LIST) return [cell];
  const bracketed = bracketedEntries(cell);
  if (bracketed) return bracketed;
  // The semicolon of "&amp;" parts nothing.
  const bare = cell.replace(/&#?\w{2,8};/g, "");
  const mark = ["||", "|", "\n", ";"].find((each) => bare.includes(each));
  if (mark) return cell.split(mark).map((entry) => entry.trim());
  if (!isSurelyList) return [cell];
  const comma = cell.includes(", ") ? ", " : ",";
  return (isLettered(cell) ? cell.split(LETTERED).slice(1) : cell.split(comma)).map((each) =>
    each.trim(),
  );
}

/** Several columns hold one option each, but a single column holds a list. */
export function optionsIn(cells: string[]): string[] {
  const [only] = cells;
  return only === undefined || cells.length > 1 ? cells : entriesIn(only, true);
}
