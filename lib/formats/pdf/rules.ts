import { MARKS } from "@/lib/formats/text/line";
import type { Box, Page, Piece } from "./page";
import { rowsOf } from "./rows";

/** More lines than this on a page are squared paper or a drawing. */
const MOST_RULES = 400;
const SHORTEST_BLANK = 18;

const leftOf = (pieces: Piece[]): number => Math.min(...pieces.map(({ left }) => left));
const rightOf = (pieces: Piece[]): number => Math.max(...pieces.map(({ right }) => right));

/** A page's pieces, with what its level lines mean: a fraction, underlining or a blank to fill. */
export function withRules({ pieces, rules }: Page): Piece[] {
  if (rules.length > MOST_RULES) return pieces;
  const all = new Set(pieces.map((piece) => ({ ...piece })));
  for (const rule of rules) {
    /** The pieces whose baselines are between so many times their size below the rule. */
    const between = (from: number, to: number): Piece[] =>
      near.filter(({ baseline, size }) => {
        const depth = (baseline - rule.top) / size;
        return depth > from && depth <= to;
      });
    const near = [...all].filter(({ baseline, size }) => Math.abs(baseline - rule.top) < 2 * size);
    const isWithin = ({ left, right }: Piece): boolean =>
      left > rule.left - 2 && right < rule.right + 2;
    const [over, under] = [between(-1, 0).filter(isWithin), between(0.3, 1.3).filter(isWithin)];
    const level = between(-0.45, 0.1);
    const crossed = level.filter(
      ({ left, right }) => left < rule.right - 2 && right > rule.left + 2,
    );
    const [first] = over;
    const beside = level.find(
      ({ left, right, size }) => Math.max(left - rule.right, rule.left - right) < 1.5 * size,
    );
    if (first && isFraction(rule, over, under)) {
      for (const piece of [...over, ...under]) all.delete(piece);
      const { size = first.size } = between(0.1, 0.45).find((each) => all.has(each)) ?? {};
      const follows = near.some(
        ({ text, right }) => /\d$/.test(text) && Math.abs(rule.left - right) < size / 3,
      );
      const text = `${follows ? " " : ""}${termOf(over)}/${termOf(under)}`;
      const { left, right } = rule;
      all.add({ ...first, text, left, right, size, baseline: rule.top + 0.28 * size });
    } else if (crossed.length > 0) {
      const fits = rule.right - rule.left < rightOf(crossed) - leftOf(crossed) + 4;
      if (fits) for (const piece of crossed.filter(isWithin)) piece.marks |= MARKS.underline;
    } else if (beside && rule.right - rule.left > SHORTEST_BLANK) {
      all.add({ ...beside, text: "_____", marks: 0, left: rule.left, right: rule.right });
    }
  }
  return [...all];
}

/** Both terms are centred on a bar that is as long as the longer, which a table's border is not. */
function isFraction(bar: Box, over: Piece[], under: Piece[]): boolean {
  const { size = 0 } = under[0] ?? {};
  const isCentred = (term: Piece[]): boolean =>
    Math.abs(leftOf(term) + rightOf(term) - bar.left - bar.right) < size / 3;
  const both = [...over, ...under];
  const spare = bar.right - bar.left - (rightOf(both) - leftOf(both));
  const isUnderlining = over.every(({ baseline }) => bar.top - baseline < 0.16 * size);
  const isWords = over.some(({ text }) => /\p{L}{4}|^\w[.)] /u.test(text));
  return spare < size / 2 && isCentred(over) && isCentred(under) && !(isUnderlining && isWords);
}

function termOf(pieces: Piece[]): string {
  const text = rowsOf(pieces)
    .map(({ cells }) => cells.map((cell) => cell.text).join(" "))
    .join(" ");
  return /^[\p{L}\p{N}.,]$|^[\d.,]+$/u.test(text) ? text : `(${text})`;
}
