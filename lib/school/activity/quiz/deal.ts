import { shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import type { RoomSetup } from "@/lib/school/activity/activity";
import { dealtAfresh } from "@/lib/school/activity/drawing";
import type { QuizTask } from "@/lib/school/activity/task";
import type { AttemptSetup } from "./attempt";

/** The same questions and choices for every pupil, in an order of their own. */
export function dealAttempt(room: RoomSetup<QuizTask>, random: Random): AttemptSetup {
  const questions = shuffled(dealtAfresh(room, random), random);
  const { seconds, marking } = room.settings;
  return { quizzes: room.quizzes, round: { questions, seconds, marking, passLimit: null } };
}
