/** One item of a GIFT file, with its escaped signs masked, or the path of a category. */
export type Block = { line: number; text: string } | { category: string };

const SIGNS = "~=#{}:\\\n";
/** Unicode sets these aside for a program's own use, so no text holds them. */
const FIRST_MASK = 0xfdd0;

/** Hides what a backslash escapes, so that every sign that is left has its meaning. */
function masked(text: string): string {
  return text.replace(/\\([~=#{}:\\]|n(?!eq\b|abla\b))/g, (_, sign: string) =>
    String.fromCharCode(FIRST_MASK + SIGNS.indexOf(sign === "n" ? "\n" : sign)),
  );
}

export function unmasked(text: string): string {
  return text.replace(/[\ufdd0-\ufdd7]/g, (mask) => SIGNS.charAt(mask.charCodeAt(0) - FIRST_MASK));
}

/**
 * Splits a GIFT file into items at blank lines. People also put those inside items or omit them, so
 * the next line is checked too. An open brace is not trusted, as it could swallow the file.
 */
export function* blocksOf(text: string): Generator<Block> {
  let lines: string[] = [];
  let first = 0;
  let depth = 0;
  let hasAnswers = false;
  let afterBlank = false;
  /** Where another item begins, if a second set of answers follows. */
  let seam: { index: number; line: number } | undefined;

  let number = 0;
  for (const [written] of text.matchAll(/[^\n]*\n|[^\n]+/g)) {
    number += 1;
    const start = written.trim();
    afterBlank ||= start === "";
    if (start === "" || start.startsWith("//")) continue;
    const line = masked(written.trimEnd());
    const category = /^\$CATEGORY:/i.test(start);
    const goesOn: boolean =
      depth > 0 ? /^[=~#}]/.test(start) : awaitsMore(lines, start, hasAnswers);
    if (category || /^::.*::/.test(start) || (afterBlank && !goesOn)) {
      if (lines.length > 0) yield { line: first, text: lines.join("\n") };
      [lines, depth, hasAnswers, seam] = [[], 0, false, undefined];
    }
    afterBlank = false;
    if (category) {
      yield { category: start.slice(start.indexOf(":") + 1) };
      continue;
    }

    if (hasAnswers && depth === 0 && lines.at(-1)?.endsWith("}") && !/^[\p{Ll},.]/u.test(start)) {
      seam ??= { index: lines.length, line: number };
    }
    const opensAnswers = /\{\s*([=~#]|$|(T|F|TRUE|FALSE)\s*[#}])/i.test(line);
    if (seam && opensAnswers) {
      yield { line: first, text: lines.splice(0, seam.index).join("\n") };
      [first, seam] = [seam.line, undefined];
    } else if (lines.length === 0) first = number;
    // A brace at the end of a line may open code, so the next line decides.
    const isOpened = lines.at(-1)?.endsWith("{") && /^([=~#}]|(T|F|TRUE|FALSE)\b)/i.test(start);
    lines.push(line);
    hasAnswers ||= !!isOpened || (opensAnswers && !line.endsWith("{"));
    for (const [brace] of line.matchAll(/[{}]/g)) {
      depth = Math.max(0, depth + (brace === "{" ? 1 : -1));
    }
  }
  if (lines.length > 0) yield { line: first, text: lines.join("\n") };
}

function awaitsMore(lines: string[], next: string, hasAnswers: boolean): boolean {
  const isTitleAlone = lines.length === 1 && /^\s*::.*::$/.test(lines[0] ?? "");
  return isTitleAlone || (!hasAnswers && /^\{[^}]*\}?$/.test(next));
}

export interface Braces {
  start: number;
  end: number;
  body: string;
}

const LIKE_ANSWERS = /^\s*([=~#]|(T|F|TRUE|FALSE)\s*(#|$))|\s~/i;

/** The outermost pairs of braces that hold answers rather than a formula, a set or code. */
export function answerBraces(text: string): Braces[] {
  return outerBraces(text).filter(
    ({ start, body }) =>
      LIKE_ANSWERS.test(body) &&
      !/(\^|[^_]_|\\[a-z]+)$/i.test(text.slice(Math.max(0, start - 12), start)),
  );
}

export function outerBraces(text: string): Braces[] {
  const found: Braces[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    if (brace === "{") {
      if (depth === 0) start = index;
      depth += 1;
    } else if (depth > 0) {
      depth -= 1;
      if (depth === 0) found.push({ start, end: index + 1, body: text.slice(start + 1, index) });
    }
  }
  return found;
}
