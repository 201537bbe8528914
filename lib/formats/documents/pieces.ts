import { shifted } from "@/lib/formats/scripts";
import { mathsBetween, texFraction, writtenMaths } from "@/lib/formats/tex";
import type { Line } from "@/lib/formats/text/line";

/** A stretch of a line that looks the same throughout. Maths is TeX. */
export interface Piece {
  text: string;
  marks?: number;
  shift?: "raised" | "lowered";
  isMaths?: boolean;
}

export function textOfPieces(given: Piece[]): Pick<Line, "text" | "marks"> {
  const pieces = withFractions(given);
  let [text, marks, before] = ["", "", ""];
  pieces.forEach((piece, at) => {
    const next = pieces[at + 1]?.text ?? "";
    const written = piece.isMaths
      ? mathsBetween(before, writtenMaths(piece.text), next)
      : placed(piece, before);
    before = (before + written).slice(-2);
    text += written;
    marks += String.fromCharCode(piece.marks ?? 0).repeat(written.length);
  });
  return { text, marks };
}

/** A raised number, a slash and a lowered number are a fraction. */
function withFractions(pieces: Piece[]): Piece[] {
  const isNumber = (piece: Piece | undefined, shift: Piece["shift"]): piece is Piece =>
    piece?.shift === shift && /^\d+$/.test(piece?.text ?? "");
  const all: Piece[] = [];
  for (const piece of pieces) {
    const [whole, above, slash] = [all.at(-3), all.at(-2), all.at(-1)];
    if (
      isNumber(above, "raised") &&
      /^[/⁄]$/.test(slash?.text ?? "") &&
      isNumber(piece, "lowered")
    ) {
      const digits = (!whole?.isMaths && /\d{1,9}$/.exec(whole?.text.slice(-9) ?? "")?.[0]) || "";
      if (whole && digits)
        all[all.length - 3] = { ...whole, text: whole.text.slice(0, -digits.length) };
      const text = digits + texFraction(above.text, piece.text);
      all.splice(-2, 2, { text, marks: piece.marks, isMaths: true });
    } else all.push(piece);
  }
  return all;
}

function placed({ text, shift }: Piece, before: string): string {
  if (!shift || !text.trim()) return text;
  if (shift === "raised" && text === "o" && /\d ?$/.test(before)) return "°";
  // After a number, a raised "e" makes a French ordinal.
  if (shift === "raised" && text === "e" && !/[\dIVX]$/.test(before)) return "^e";
  return shifted(text, shift);
}
