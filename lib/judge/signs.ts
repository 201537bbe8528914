import { foldText, tidyLine } from "@/lib/quiz/text";
import { accept, doubt } from "./judgements";
import { pairsOf } from "./languages/language";
import { inSigns } from "./readings/expression/notation";
import type { Rule } from "./rule";
import { read } from "./words/read";
import { isContent } from "./words/word";
import type { Word } from "./words/word";

const SIGNS = new Map([
  ...pairsOf(`question=?, exclamation=!, full stop=., period=., semicolon=;, semi-colon=;, semi colon=;, colon=:,
    apostrophe=', hyphen=-, ampersand=&, hash=#, hashtag=#, asterisk=*, slash=/, percent=%, at=@,
    spørsmålstegn=?, utropstegn=!, punktum=., semikolon=;, kolon=:, bindestrek=-`),
  ["comma", ","],
  ["komma", ","],
]);

/** The sign that a text is, or names. */
function signIn(text: string): string {
  const name = foldText(text).replace(/^(an?|the|et) | (mark|sign|symbol)$/g, "");
  return SIGNS.get(name) ?? (name.length > 1 ? inSigns(name).replaceAll(" ", "") : name);
}

/** For an answer that is a sign, such as ">", or the name of one. Either will do for the other. */
export const signOrName: Rule = ({ asked: { answer }, scheme, text }) => {
  const { language, question, context } = scheme;
  const isSign = scheme.stakes.signs === "surely";
  if (!isSign && /[\p{L}\p{N}]/u.test(text)) return undefined;
  // Code has no ≠, and a question that shows the sign wants its name.
  const isCopied = context.question.slice(0, -1).includes(isSign ? foldText(text) : text.trim());
  const isOtherSign =
    context.says("code") && !/\p{L}/u.test(text) && text.replaceAll(" ", "") !== answer;
  if (signIn(text) === signIn(answer) && !isOtherSign && signIn(text) !== "")
    return isCopied && isSign === /\p{L}/u.test(text)
      ? doubt("repeatsQuestion")
      : accept("abbreviation");

  const parts = tidyLine(text).split(" ");
  const others = parts.filter((part) => part !== answer);
  if (!isSign || others.length === parts.length || !others.every((part) => /\p{L}/u.test(part)))
    return undefined;
  const isSpare = (word: Word): boolean =>
    !language.negations.has(word.key) &&
    (!isContent(word) || language.articles.has(word.key) || question.gives(word));
  return read(others.join(" "), language).every(isSpare) ? accept("givenWord") : doubt("saysMore");
};
