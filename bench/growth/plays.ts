import { randomBelow, shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import { allQuestionsOf } from "@/lib/school/opening/opening";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { showPlays } from "@/lib/server/play/games";
import { listQuestions } from "@/lib/server/quiz/questions";
import { startShow } from "@/lib/server/show/shows";
import type { ShowMove } from "@/lib/show/show";
import { ScratchClass } from "@/testing/class";
import { ScratchEvenings } from "@/testing/history";

const FAMILY = ["Ada", "Ben", "Cleo", "Dan"];
const CLASS_LIST = Array.from({ length: 30 }, (_, seat) => `Pupil ${seat + 1}`);
const [ANSWERS_A_ROUND, ROUND_SECONDS] = [10, 60];
const SHARE_RIGHT = 0.7;

export interface Cast {
  authorId: string;
  deviceId: string;
  quizIds: string[];
  random: Random;
}

function anyQuiz({ quizIds, random }: Cast): string {
  return quizIds[randomBelow(quizIds.length, random)] ?? "";
}

/** Two of the family, each on one of the author's quizzes and then on general knowledge. */
function playShow(db: Database, cast: Cast, at: number): string {
  const contenders = shuffled(FAMILY, cast.random)
    .slice(0, 2)
    .map((name) => ({ name, occupation: "", quizId: anyQuiz(cast) }));
  const plan = { contenders, generalQuizId: "general-knowledge-1", seconds: ROUND_SECONDS };
  const started = startShow(db, plan, cast, at);
  if (!started.ok) throw new Error(started.refusal.code);
  let [now, step] = [at, 0];
  const move = (made: ShowMove): unknown =>
    showPlays.advance(db, started.value, "player", made, now);
  showPlays.state(db, started.value, now).rounds.forEach(({ questions }, round) => {
    if (round === contenders.length) move({ type: "moveOn", step: step++ });
    move({ type: "round", round, move: { type: "start" } });
    questions.slice(0, ANSWERS_A_ROUND).forEach(({ answer }, question) => {
      const typed = cast.random() < SHARE_RIGHT ? answer : "no idea";
      move({ type: "round", round, move: { type: "answer", question, typed } });
    });
    now += 2 * ROUND_SECONDS * 1000;
    move({ type: "moveOn", step: step++ });
  });
  return started.value;
}

/** Every other game is a show, the last included. Returns that one's id. */
export function playAtHome(db: Database, cast: Cast, times: number[]): string {
  const evenings = new ScratchEvenings(db, cast.deviceId);
  const others = [
    (name: string, at: number) => evenings.mastermind(name, 3 + randomBelow(3, cast.random), at),
    (name: string, at: number) => evenings.simon(name, 3 + randomBelow(8, cast.random), at),
    (name: string, at: number) => evenings.mission(name, at),
  ];
  const ids = times.map((at, game) => {
    if (game % 2 === 1) return playShow(db, cast, at);
    return others[game % others.length]?.(shuffled(FAMILY, cast.random)[0] ?? "", at);
  });
  return ids.at(-1) ?? "";
}

/** A class of thirty sits a room at each of the times. Returns its id and its last room's. */
export function teachClass(
  db: Database,
  cast: Cast,
  times: number[],
): { classId: string; roomId: string } {
  const taught = new ScratchClass(db, cast.authorId, CLASS_LIST, newId());
  const roomIds = times.map((at) => {
    const quizId = anyQuiz(cast);
    const task = { ...allQuestionsOf([quizId]), count: ANSWERS_A_ROUND };
    const room = taught.room(at, { task });
    const questions = listQuestions(db, quizId);
    for (const name of CLASS_LIST) {
      const replies = questions.map(({ text, answer }) => [
        text,
        cast.random() < SHARE_RIGHT ? answer : "no idea",
      ]);
      room.join(name).begin().play(Object.fromEntries(replies));
    }
    room.teacher({ type: "end" });
    return room.id;
  });
  return { classId: taught.id, roomId: roomIds.at(-1) ?? "" };
}
