import { shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import { localeForTag } from "@/lib/i18n/locales";
import type { Locale } from "@/lib/i18n/locales";
import { EASY_PACK_ID } from "@/lib/show/setup/general";
import { NIGHT } from "./order";
import type { NightQuiz } from "./order";

/** Packs come before open quizzes, since on a school's server those may be anybody's homework. */
function shelfFor(quizzes: NightQuiz[], locale: Locale): NightQuiz[] {
  const inLanguage = quizzes.filter(({ language }) => localeForTag(language) === locale);
  const shelves = [inLanguage.filter(({ isPack }) => isPack), inLanguage, quizzes];
  return shelves.find((shelf) => shelf.length > 0) ?? [];
}

/**
 * The ids of an evening's rounds: subjects, and general knowledge to end with. The least used
 * quizzes come first. One is repeated only if there is no other, and it has questions to spare.
 */
export function pickRounds(
  quizzes: NightQuiz[],
  { locale, hasYoungChild }: { locale: Locale; hasYoungChild: boolean },
  random: Random,
): string[] {
  const freshShare = (quiz: NightQuiz): number => quiz.freshCount / quiz.questionCount;
  const shelf = shuffled(shelfFor(quizzes, locale), random).sort(
    (one, other) => freshShare(other) - freshShare(one),
  );
  const easy = shelf.filter(({ id }) => id === EASY_PACK_ID);
  const usual = shelf.filter(({ id }) => id !== EASY_PACK_ID);
  const subjects = [
    ...(hasYoungChild ? easy : []),
    ...usual.filter(({ kind }) => kind !== "general"),
  ].slice(0, NIGHT.rounds - 1);
  const general = usual.filter(({ kind }) => kind === "general");
  const distinct = [...new Set([...subjects, ...general, ...usual, ...easy])];
  const again = [...general, ...distinct].find(
    ({ questionCount }) => questionCount >= 2 * NIGHT.perRound,
  );
  const rounds = distinct.length < NIGHT.rounds && again ? [again, ...distinct] : distinct;
  return rounds.slice(0, NIGHT.rounds).map(({ id }) => id);
}
