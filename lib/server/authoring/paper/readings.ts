import { dealVersions } from "@/lib/authoring/paper/deal";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import { answersToRead } from "@/lib/authoring/paper/readings";
import type { Describe } from "@/lib/authoring/paper/readings";
import type { Database } from "@/lib/server/database";
import { preview } from "@/lib/server/judge/previews";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { asTheyStand } from "./papers";

/** Has the judge's second thread read the answers that these options would print. */
export async function readAnswers(
  db: Database,
  quizzes: StoredQuiz[],
  options: PaperOptions,
): Promise<Describe> {
  const [version] = dealVersions(asTheyStand(db, quizzes), { ...options, versions: 1 });
  const asked = version?.questions.flatMap((one) => answersToRead(one, one.quiz.language)) ?? [];
  const descriptions = await preview("descriptions", asked);
  // By content, so that a question which is edited meanwhile never gets its old reading.
  const known = new Map(asked.map((one, at) => [JSON.stringify(one), descriptions[at]]));
  return (one) => known.get(JSON.stringify(one));
}
