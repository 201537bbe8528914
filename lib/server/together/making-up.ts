import type { Refusal } from "@/lib/common/result";
import { dealQuestion } from "@/lib/play/round/deal";
import { problemsWith } from "@/lib/quiz/problems";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { Question } from "@/lib/quiz/quiz";
import { tidyLine, tidyWriting } from "@/lib/quiz/text";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { unguessable } from "@/lib/server/random";
import { canBeNearest } from "@/lib/together/nearest";
import type { HostMove } from "@/lib/together/views";
import { leadGame, tiedAtEnd } from "./current";
import type { GameRoom } from "./scene";
import { distance } from "./setting-up";

/** Puts a question that the host has made up on the spot next in the running order. */
export function askMadeUp(
  db: Database,
  room: GameRoom,
  move: Extract<HostMove, { type: "ask" }>,
  now: number,
): Refusal | undefined {
  const [text, answer] = [tidyWriting(move.text), tidyLine(move.answer)];
  const question: Question = {
    ...BLANK_QUESTION,
    id: newId(),
    text,
    answer,
    ...(!answer && { type: "open" }),
  };
  const [problem] = problemsWith(question, true);
  if (problem) return { code: problem.code, values: problem.values };
  const { quizzes } = room.state;
  if (move.isNearest && !canBeNearest(question, quizzes[0]?.language ?? "en", distance))
    return { code: "notANumber" };
  const tied = move.isTieBreak ? tiedAtEnd(db, room, now) : undefined;
  if (tied?.length === 0) return { code: "noTie" };
  const dealt = {
    ...dealQuestion(question, quizzes.length, unguessable),
    isNearest: move.isNearest,
  };
  return leadGame(db, room, { type: "ask", step: move.step, question, dealt, tied }, now);
}
