import { beginsClause, qualified } from "./scheme-clauses";
import { gapsFrom, offersPoints, pointsFrom } from "./scheme-parts";
import type { Asked, SchemeReading } from "./scheme-parts";
import { truthIn } from "./truths";

const LONGEST_SCHEME = 4000;
const RANGE = /^= +\[(-?[\d.]+), *(-?[\d.]+)\]$/;

/** Nobody should have to type the signs that Markdown puts round code. */
export function withoutBackticks(answer: string): string {
  return answer.replace(/`([^`]{1,500})`/g, "$1");
}

/**
 * Reads what a teacher writes as an answer: "Lima (accept Lima City)", "False: they are mammals" or
 * "Any two from: …". `key` is the answer on one line, and `lines` are those that it was written on.
 */
export function answerWritten(key: string, lines: string[], asked: Asked): SchemeReading {
  const { text, setting } = asked;
  const written = withoutBackticks(/^[([]([^()[\],;]+)[)\]]\.?$/.exec(key)?.[1] ?? key);
  const truth = truthIn(written, text);
  if (truth) return truth;
  const lined = lines.length > 1 ? withoutBackticks(withBreaks(lines)) : written;
  const parted =
    lined.length < LONGEST_SCHEME && (gapsFrom(lined, asked) ?? pointsFrom(lined, asked));
  if (parted) return parted;
  const read = qualified(lines.slice(1).some(beginsClause) ? lined : written, text, setting);
  const answer = read.answer.replace(/(?<=\d) ?\+- ?(?=[\d.])/, " ± ");
  return { ...read, answer, isUnclear: read.isUnclear || offersPoints(answer) };
}

/** Keeps the line breaks that part a scheme's entries, and mends those that only wrap. */
function withBreaks(lines: string[]): string {
  const isBareList = offersPoints(lines[0] ?? "") && !lines.some((line) => /^[-•*] /.test(line));
  return lines.reduce((all, line) => {
    const isEntry = isBareList || /^[-•*] /.test(line) || beginsClause(line);
    return `${all}${isEntry ? "\n" : " "}${line}`;
  });
}

/** After a bare equals sign, as text2qti writes it, [1.41, 1.42] is a range. */
export function rangeIn(
  lines: { text: string }[],
): { answer: string; markAs: "number" } | undefined {
  const [, least, most] = lines.map(({ text }) => RANGE.exec(text)).find(Boolean) ?? [];
  return Number(least) < Number(most)
    ? { answer: `${least} to ${most}`, markAs: "number" }
    : undefined;
}
