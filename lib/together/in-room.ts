import { ok } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Question, QuizSnapshot } from "@/lib/quiz/quiz";
import type { RoomSetup } from "@/lib/school/activity/activity";
import type { Room, RoomEvent } from "@/lib/school/room/state";
import { applyToGame } from "./apply";
import { questionsInOrder, startTogether, wasAsked } from "./game";
import type { Together, TogetherEvent } from "./game";
import { lead } from "./leading";
import type { LeadMove } from "./leading";

export const asRoomEvent = (event: TogetherEvent): RoomEvent => ({ type: "led", event });

export function gameAtStart({ task, quizzes }: RoomSetup): Partial<Room> {
  if (task.kind !== "together") return {};
  return { game: startTogether(task, quizzes), task: { ...task, questions: [] } };
}

/** A made-up question is a quiz of its own, in the language of the first. */
function withMadeUp(quizzes: QuizSnapshot[], question: Question | undefined): QuizSnapshot[] {
  const language = quizzes[0]?.language ?? "en";
  return question ? [...quizzes, { name: "", language, questions: [question] }] : quizzes;
}

/** The room opens with the first round, and ends at the podium. */
export function leadRoom(
  room: Room,
  game: Together,
  move: LeadMove,
  now: number,
): Result<RoomEvent[]> {
  const decided = lead(
    game,
    move,
    withMadeUp(room.quizzes, move.type === "ask" ? move.question : undefined),
    now,
  );
  if (!decided.ok) return decided;
  const events = decided.value.map(asRoomEvent);
  const to = decided.value.find((event) => event.type === "moved")?.to;
  if (to !== undefined && room.opensAt === undefined)
    events.unshift({ type: "started", opensAt: now });
  const isOver =
    to === game.order.length - 1 && decided.value.every(({ type }) => type !== "inserted");
  return ok(isOver ? [...events, { type: "ended", at: now }] : events);
}

export function applyLed(room: Room, event: TogetherEvent): Room {
  const { task } = room;
  if (!room.game || task.kind !== "together") return room;
  const quizzes = withMadeUp(room.quizzes, event.type === "inserted" ? event.question : undefined);
  const game = applyToGame(room.game, event, quizzes);
  if (game.questions === room.game.questions) return { ...room, game };
  const asked = questionsInOrder(game).filter((question) => wasAsked(question) && !question.tied);
  return { ...room, game, quizzes, task: { ...task, questions: asked.map(({ dealt }) => dealt) } };
}

/** However a room ends, its game goes to the podium. */
export function withGameEnded(room: Room, at: number): Room {
  const podium = (room.game?.order.length ?? 0) - 1;
  return room.game?.at === podium ? room : applyLed(room, { type: "moved", to: podium, at });
}
