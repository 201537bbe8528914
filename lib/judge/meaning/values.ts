import { bestOf, doubt, isAccepted, refuse } from "@/lib/judge/judgements";
import type { MarkScheme } from "@/lib/judge/mark-scheme";
import { READERS } from "@/lib/judge/readings/readers";
import type { Judgement } from "@/lib/judge/verdict";
import { read } from "@/lib/judge/words/read";
import { foldText } from "@/lib/quiz/text";
import type { Tongue } from "./tongue";

const PAUSE = /[.,;:!?](?:\s+|$)|\n/;
const SIGN = /^[-+−–*×x/÷=→^<>]+$/;
const [SPARE_WORDS, MOST_TRIES, MOST_GUESSES] = [3, 150, 3];

/** Whether the point is a number, a formula or the like, and not a sentence that has one in it. */
export function isValue({ inference, asked, language }: MarkScheme): boolean {
  if (!inference || inference.reading === "list") return false;
  if (asked.markAs || inference.reading !== "number") return true;
  return read(asked.answer, language).every(
    ({ kind, text }) => kind !== "word" || text.length <= 3,
  );
}

/** The keywords of a value that are no values themselves: "a dozen eggs" beside 12. */
export function wordKeywordsOf({ inference, asked, context }: MarkScheme): string[] {
  const isRead = (keyword: string): unknown =>
    inference && READERS[inference.reading](keyword, { ...context, form: undefined });
  return asked.keywords.filter((keyword) => !isRead(keyword));
}

/** Looks for a value among a text's words. The longest run that can be read counts: 5 m is not 5. */
export function findValue(
  scheme: MarkScheme,
  typed: string,
  { grammar, language }: Tongue,
): Judgement {
  const { inference, asked, context } = scheme;
  if (!inference) return refuse("notSaid");
  const { reading } = inference;
  const answers = [
    inference.read,
    ...asked.keywords.flatMap((it) => READERS[reading](it, { ...context, form: undefined }) ?? []),
  ];
  const own = new Set(foldText(asked.answer).split(" "));
  const longest = own.size + (reading === "spelling" ? 0 : SPARE_WORDS);
  const isDenial = (word: string): boolean =>
    (grammar.rewordings.get(word) ?? word).split(" ").some((it) => grammar.denials.has(it));
  const mayBegin = (word: string): boolean =>
    own.has(foldText(word)) ||
    (reading === "number"
      ? read(word, language).some(({ kind }) => kind === "number")
      : reading !== "spelling" && !/^\p{Ll}{3,}$/u.test(word));

  const found: Judgement[] = [];
  let tries = 0;
  const pieces = typed.split(PAUSE).map((piece) => piece.split(/\s+/).filter(Boolean));
  for (const words of pieces) {
    const plain = words.map((word) => foldText(word).replace(/['’]/g, ""));
    const isSmall = (at: number): boolean =>
      [language.or, language.and, grammar.openers, grammar.auxiliaries].some(
        (small) => small.has(plain[at] ?? "") && !own.has(plain[at] ?? ""),
      );
    for (let from = 0; from < words.length && tries < MOST_TRIES; from++) {
      const isInSum = (at: number): boolean => SIGN.test(words[at] ?? "") && words[at] !== "=";
      if (!mayBegin(words[from] ?? "") || isSmall(from) || (isInSum(from - 1) && from > 1))
        continue;
      let end = from + 1;
      while (end < Math.min(words.length, from + longest) && !isSmall(end)) end += 1;
      for (let to = end; to > from; to--, tries++) {
        const run = words
          .slice(from, to)
          .join(" ")
          .replace(/^\((.*)\)$/, "$1");
        const judgement = bestOf(answers.flatMap((answer) => answer.judge(run) ?? []));
        const endsInWord = to > from + 1 && /^\p{L}{3,}$/u.test(words[to - 1] ?? "");
        const isUnit = read(run, language).at(-1)?.kind === "unit";
        if (!judgement || isInSum(to) || (!isAccepted(judgement) && endsInWord && !isUnit))
          continue;
        const isListed = asked.wrong.some((wrong) => foldText(wrong) === foldText(run));
        const isDenied = plain.slice(Math.max(0, from - 2), from).some(isDenial);
        const isChoice = [from - 1, to].some((at) => language.or.has(plain[at] ?? ""));
        const verdict = isDenied ? refuse("negation") : isChoice ? doubt("hedge") : judgement;
        if (isListed && !isDenied) return { ...refuse("listedWrong"), words: [run] };
        found.push({ ...(isAccepted(judgement) ? verdict : judgement), words: [run] });
        from = to - 1;
        break;
      }
    }
  }
  const best = bestOf(found) ?? (tries < MOST_TRIES ? refuse("notSaid") : doubt("notSaid"));
  const areAllValues = pieces.every((words) => words.length <= longest);
  const isGuessing =
    areAllValues && found.length > MOST_GUESSES + asked.otherAnswers.length && !typed.includes("=");
  return isAccepted(best) && isGuessing ? doubt("hedge") : best;
}
