import { holdsQuestionMark } from "./labels";
import { ALSO_RIGHT, ANSWER, TRUTHS } from "./words";

export interface WrittenAnswer {
  answer: string;
  keywords: string[];
  wrong: string[];
  note: string;
}

const ALSO = new RegExp(
  `[ ;,]+[(\\[]?(?:(?:${ALSO_RIGHT}|allow):? |(?<=[(\\[])(?:or|also|eller):? )([^()[\\]]+)[)\\]]?\\.?$`,
  "iu",
);
const RANGE = /^= +\[(-?[\d.]+), *(-?[\d.]+)\]$/;
const CORRECTION = new RegExp(`^${ANSWER}: ?`, "iu");

/** Nobody should have to type the signs that Markdown puts round code. */
export function withoutBackticks(answer: string): string {
  return answer.replace(/`([^`]{1,500})`/g, "$1");
}

/** Reads what a teacher writes as an answer: "Lima (accept Lima City)", or "False: they are mammals". */
export function answerWritten(key: string, question: string): WrittenAnswer {
  const written = withoutBackticks(/^[([]([^()[\],;]+)[)\]]\.?$/.exec(key)?.[1] ?? key);
  const truth = truthIn(written, question);
  if (truth) return truth;
  const also = written.length < 1000 ? ALSO.exec(written) : null;
  const isAside = also && /[;,([]/.test(also[0].slice(0, 3));
  const keywords = isAside
    ? (also[1] ?? "")
        .split(/[;,] | \/ | or /)
        .map((each) => each.replace(/^["“']|["”']?\.?$/g, "").trim())
    : [];
  const answer = (isAside ? written.slice(0, also.index) : written).replace(
    /(?<=\d) ?\+- ?(?=[\d.])/,
    " ± ",
  );
  return { answer, keywords: keywords.filter(Boolean), wrong: [], note: "" };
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

/** A statement that is true or false has the other as its wrong answer, and any correction as its note. */
function truthIn(key: string, question: string): WrittenAnswer | undefined {
  const [, word = "", rest = ""] =
    /^(\p{L}+)(?:\.?$|(?:[.,;:!]| [-–—]|(?= \())\s(.+)$)/su.exec(key) ?? [];
  const isLetter =
    /^[TF]$/.test(word) && (!holdsQuestionMark(question) || /true|T\/F/i.test(question));
  for (const pair of isLetter ? TRUTHS.slice(0, 1) : TRUTHS) {
    const answer = pair.find((each) =>
      isLetter ? each[0] === word : each.toLowerCase() === word.toLowerCase(),
    );
    if (!answer || (isLetter && rest.length > 0 && key.charAt(1) === ".")) continue;
    const note = rest.replace(/^\((.*)\)\.?$/s, "$1").replace(CORRECTION, "");
    return { answer, keywords: [], wrong: pair.filter((each) => each !== answer), note };
  }
  return undefined;
}
