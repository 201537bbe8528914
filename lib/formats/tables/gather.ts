import type { Ambiguity, ReadChoices, ReadQuiz, ReadQuizzes } from "@/lib/formats/reading";
import { shortenedTo } from "@/lib/formats/shorten";
import { ROUND } from "@/lib/formats/text/words";
import { LIMITS } from "@/lib/quiz/limits";
import { tidyLine } from "@/lib/quiz/text";

const ROUND_TITLE = new RegExp(`(?:^|\\s)${ROUND}(?:\\s|$|:)`, "iu");
/** A workbook may have hundreds of sheets. Further questions come as these are answered. */
const MOST_ASKED = 5;

/** Makes a file's questions to its author of its tables' near readings, and quizzes of their rounds. */
export function withTablesGathered(read: ReadQuizzes, choices: ReadChoices): ReadQuizzes {
  if (!read.quizzes.some((quiz) => quiz.table)) return read;
  const asked = read.quizzes.flatMap(({ nearReadings = [] }, key) =>
    nearReadings.map((readings): Ambiguity => ({
      alternatives: readings.map(({ choose, sample }) => ({
        choose: { tables: { [key]: choose } },
        sample,
      })),
    })),
  );
  const ambiguities = [...(read.ambiguities ?? []), ...asked.slice(0, MOST_ASKED)];

  const sections = read.quizzes.flatMap((quiz) => quiz.sections ?? []);
  const isQuizNight = sections.some(({ heading, start }) => start > 0 && ROUND_TITLE.test(heading));
  const areApart = read.rounds?.areApart ?? choices.roundsApart ?? isQuizNight;
  const count = sections.length + (read.rounds?.count ?? 0);
  const quizzes = read.quizzes.flatMap(({ nearReadings, sections, ...own }, key) => {
    const quiz = own.table ? { ...own, table: { ...own.table, key } } : own;
    return areApart && sections ? roundsOf(quiz, sections) : quiz;
  });
  return {
    ...read,
    quizzes,
    ...(ambiguities.length > 0 && { ambiguities }),
    ...(count > 0 && { rounds: { count, areApart } }),
  };
}

/** Only the first round keeps the table, so that its columns are shown once. */
function roundsOf(
  { table, ...quiz }: ReadQuiz,
  sections: Required<ReadQuiz>["sections"],
): ReadQuiz[] {
  return sections.map(({ heading, start }, round) => {
    const name = shortenedTo(tidyLine(heading), LIMITS.quizName);
    return {
      ...quiz,
      ...(round === 0 && { table }),
      settings: name ? { ...quiz.settings, name } : quiz.settings,
      items: quiz.items.slice(start, sections[round + 1]?.start),
    };
  });
}
