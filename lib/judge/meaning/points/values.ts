import { bestOf, doubt, isAccepted, refuse } from "@/lib/judge/judgements";
import type { MarkScheme } from "@/lib/judge/mark-scheme";
import type { Tongue } from "@/lib/judge/meaning/tongues/tongue";
import type { ReadAnswer } from "@/lib/judge/readings/reader";
import { READERS } from "@/lib/judge/readings/readers";
import type { Judgement } from "@/lib/judge/verdict";
import { read } from "@/lib/judge/words/read";
import { foldText } from "@/lib/quiz/text";

interface Run {
  text: string;
  /** In words. */
  length: number;
  isDenied: boolean;
  /** It stands beside an "or". */
  isChoice: boolean;
}

const PAUSE = /[.,;:!?](?:\s+|$)|\n/;
const OPERATOR = /^[-+−–*×x/÷→^<>]+$/;
const [SPARE_WORDS, MOST_GUESSES] = [3, 3];
/** How many comparisons a question's points may make between them, before a person is asked. */
const TRIES = { ofAlgebra: 160, ofOthers: 1200 };

/** Whether the point is a number, a formula or the like, and not a sentence that has one in it. */
export function isValue({ inference, asked, language }: MarkScheme): boolean {
  if (!inference || inference.reading === "list") return false;
  if (asked.markAs || inference.reading !== "number") return true;
  return read(asked.answer, language).every(
    ({ kind, text }) => kind !== "word" || text.length <= 3,
  );
}

/** The point and each keyword that is a value too. The others are words: "a dozen eggs" beside 12. */
export function valuesOf(scheme: MarkScheme): { answers: ReadAnswer[]; wordings: string[] } {
  const { inference, asked, context } = scheme;
  if (!inference) return { answers: [], wordings: [] };
  const keywords = [...new Set(asked.keywords)];
  const values = keywords.map((it) =>
    READERS[inference.reading](it, { ...context, form: undefined }),
  );
  return {
    answers: [inference.read, ...values.flatMap((value) => value ?? [])],
    wordings: keywords.filter((_, at) => !values[at]),
  };
}

/** The runs of words that may be the value, by where they start. The longest comes first: 5 m is not 5. */
function runsIn(words: string[], { asked, inference }: MarkScheme, tongue: Tongue): Run[][] {
  const { grammar, language } = tongue;
  const reading = inference?.reading;
  const own = new Set(foldText(asked.answer).split(" "));
  const longest =
    foldText(asked.answer).split(" ").length + (reading === "spelling" ? 0 : SPARE_WORDS);
  const plain = words.map((word) => foldText(word).replace(/['’]/g, ""));
  const small = [language.or, language.and, grammar.openers, grammar.auxiliaries];
  const isSmall = (word: string): boolean =>
    !own.has(word) &&
    (small.some((set) => set.has(word)) ||
      (reading !== "number" &&
        word.length > 1 &&
        (grammar.links.has(word) || grammar.empty.has(word))));
  const mayBegin = (word: string): boolean =>
    own.has(foldText(word)) ||
    (reading === "number"
      ? read(word, language).some(({ kind }) => kind === "number")
      : reading !== "spelling" && !/^\p{L}\p{Ll}{2,}$/u.test(word));
  const isDenial = (word: string): boolean =>
    (grammar.rewordings.get(word) ?? word).split(" ").some((it) => grammar.denials.has(it));
  const isInSum = (at: number): boolean => OPERATOR.test(words[at] ?? "");

  return words.map((first, from) => {
    const runs: Run[] = [];
    if ((from > 1 && isInSum(from - 1)) || !mayBegin(first)) return runs;
    const isDenied = plain.slice(Math.max(0, from - 2), from).some(isDenial);
    for (let to = from + 1; to <= Math.min(words.length, from + longest); to++) {
      if (isSmall(plain[to - 1] ?? "")) break;
      const text = words
        .slice(from, to)
        .join(" ")
        .replace(/^\((.*)\)$/, "$1");
      const isChoice = [from - 1, to].some((at) => language.or.has(plain[at] ?? ""));
      if (!isInSum(to)) runs.unshift({ text, length: to - from, isDenied, isChoice });
    }
    return runs;
  });
}

/** Looks for a value among a text's words. */
export function findValue(
  answers: ReadAnswer[],
  scheme: MarkScheme,
  typed: string,
  tongue: Tongue,
): Judgement {
  const { asked, inference, language } = scheme;
  const effort = inference?.reading === "expression" ? TRIES.ofAlgebra : TRIES.ofOthers;
  let tries = effort / (1 + asked.otherAnswers.length);
  const judgeRun = ({ text, length, isDenied, isChoice }: Run): Judgement | undefined => {
    tries -= answers.length;
    const judgement = bestOf(answers.flatMap((answer) => answer.judge(text) ?? []));
    if (!isDenied && asked.wrong.some((wrong) => foldText(wrong) === foldText(text)))
      return refuse("listedWrong");
    if (isAccepted(judgement))
      return isDenied ? refuse("negation") : isChoice ? doubt("hedge") : judgement;
    // The run may only have taken in the next word of the sentence.
    const isOverrun =
      length > 1 && / \p{L}{3,}$/u.test(text) && read(text, language).at(-1)?.kind !== "unit";
    return isOverrun ? undefined : judgement;
  };

  const found: Judgement[] = [];
  const pieces = typed.split(PAUSE).map((piece) => piece.split(/\s+/).filter(Boolean));
  for (const words of pieces) {
    let next = 0;
    for (const [from, runs] of tries > 0 ? runsIn(words, scheme, tongue).entries() : []) {
      for (const run of runs) {
        const judgement = from >= next && tries > 0 ? judgeRun(run) : undefined;
        if (!judgement) continue;
        found.push({ ...judgement, words: [run.text] });
        next = from + run.length;
      }
    }
  }
  const best = found.find(({ rule }) => rule === "listedWrong") ?? bestOf(found);
  if (!isAccepted(best) && tries <= 0) return doubt("unreadable");
  const count = pieces.flat().length;
  const isGuessing =
    found.length > MOST_GUESSES + asked.otherAnswers.length &&
    count <= 2 * found.length &&
    !typed.includes("=");
  return isAccepted(best) && isGuessing ? doubt("hedge") : (best ?? refuse("notSaid"));
}
