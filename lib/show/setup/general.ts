import { questionCountOf } from "@/lib/quiz/quiz";
import type { OfferedQuiz } from "./offered-quiz";

/** The starter pack for ages 6 to 9. */
export const EASY_PACK_ID = "first-questions";

const ALL_GENERAL = "all-general-";

/** Stands where a quiz's id would, for all the general knowledge packs in one language. */
function allGeneralId(language: string): string {
  return ALL_GENERAL + language;
}

export function isAllGeneral(quizId: string): boolean {
  return quizId.startsWith(ALL_GENERAL);
}

/** The packs that such an id stands for. */
export function packsBehind<Quiz extends OfferedQuiz>(quizId: string, quizzes: Quiz[]): Quiz[] {
  return quizzes.filter(
    ({ id, isPack, kind, language }) =>
      isPack &&
      kind === "general" &&
      id !== EASY_PACK_ID &&
      !isAllGeneral(id) &&
      allGeneralId(language) === quizId,
  );
}

/** Puts first an offer of all the general packs, for each language that has several. */
export function withAllGeneral(
  quizzes: OfferedQuiz[],
  nameIn: (language: string) => string,
): OfferedQuiz[] {
  const languages = new Set(quizzes.map(({ language }) => language));
  const gathered = [...languages].flatMap((language): OfferedQuiz | [] => {
    const id = allGeneralId(language);
    const packs = packsBehind(id, quizzes);
    if (packs.length < 2) return [];
    const questionCount = questionCountOf(packs);
    return {
      id,
      name: nameIn(language),
      kind: "general",
      language,
      questionCount,
      leftOut: packs.reduce((sum, { leftOut = 0 }) => sum + leftOut, 0),
      isOpen: true,
      isPack: true,
    };
  });
  return [...gathered, ...quizzes];
}
