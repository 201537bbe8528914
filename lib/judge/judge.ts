import { foldText } from "@/lib/quiz/text";
import type { Judge } from "./verdict";

const ARTICLES: Record<string, string[]> = { en: ["a", "an", "the"], nb: ["en", "ei", "et"] };
const NUMBER_WORDS: Record<string, string[]> = {
  en: "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  ),
  nb: "null én to tre fire fem seks sju åtte ni ti elleve tolv tretten fjorten femten seksten sytten atten nitten tjue".split(
    " ",
  ),
};

function holdsWords(text: string, words: string): boolean {
  const escaped = words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return (
    words !== "" && new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, "u").test(text)
  );
}

function plainWords(text: string, language: string): string {
  const words =
    foldText(text)
      .normalize("NFKD")
      .replace(/[\p{M}']/gu, "")
      .match(/-?\d+(?:[.,/]\d+)*|[\p{L}+#]+/gu) ?? [];
  return words
    .filter((word) => words.length === 1 || !ARTICLES[language]?.includes(word))
    .map((word) => {
      const number = NUMBER_WORDS[language]?.indexOf(word) ?? -1;
      return number < 0 ? word : String(number);
    })
    .join(" ");
}

export const judge: Judge = ({ answer, keywords, wrong, language }, typed, marking) => {
  const folded = foldText(typed);
  const plain = plainWords(typed, language);
  if (folded === foldText(answer)) return { verdict: "correct", close: false, rule: "exact" };
  if (wrong.some((entry) => foldText(entry) === folded))
    return { verdict: "wrong", close: false, rule: "listedWrong" };
  if (keywords.some((keyword) => holdsWords(folded, foldText(keyword))))
    return { verdict: "accepted", close: false, rule: "keyword" };
  if (
    marking === "standard" &&
    plain !== "" &&
    [answer, ...keywords].some((right) => plainWords(right, language) === plain)
  ) {
    return { verdict: "accepted", close: false, rule: "sameWords" };
  }
  return { verdict: "wrong", close: false, rule: "different" };
};
