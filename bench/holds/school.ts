import { copyPlays } from "@/bench/growth/copies";
import { benchAuthor, dealPackShow, newDevice } from "@/bench/scene";
import { LIMITS } from "@/lib/quiz/limits";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { allQuestionsOf } from "@/lib/school/opening/opening";
import { ROOM } from "@/lib/school/room/settings";
import type { RoomPlan } from "@/lib/school/room/settings";
import { openDatabase } from "@/lib/server/database";
import { loadPacks, readPacks } from "@/lib/server/quiz/packs";
import { createQuiz } from "@/lib/server/quiz/quizzes";
import { ScratchClass } from "@/testing/class";
import type { ScratchRoom } from "@/testing/room";

const PAST_ROOMS = 10;
const DAY_MS = 24 * 60 * 60 * 1000;

export function many<Item>(length: number, make: (number: number) => Item): Item[] {
  return Array.from({ length }, (_, number) => make(number));
}

/** Nearly `length` characters, which differ only at the end, so that the judge must read them all. */
export function longText(length: number, end: string): string {
  return "green rivers ".repeat(Math.floor((length - 20) / 13)) + end;
}

function largestQuestion(number: number): QuestionContent {
  return {
    ...BLANK_QUESTION,
    text: longText(LIMITS.longQuestionText, `${number}?`),
    answer: longText(LIMITS.answer, "Copenhagen"),
    keywords: many(LIMITS.keywords, (at) => longText(LIMITS.answer, `key ${number} ${at}`)),
    wrong: many(LIMITS.wrongAnswers, (at) => longText(LIMITS.answer, `not ${number} ${at}`)),
    note: longText(LIMITS.note, String(number)),
  };
}

export interface Seat {
  roomId: string;
  playerId: string;
  attemptId: string;
  cookie: string;
}

export interface School {
  authorCookie: string;
  /** The one who is held: a contender in a show at home. */
  player: { path: string; cookie: string };
  /** As many as can be printed together, with every text at its longest. */
  largestQuizIds: string[];
  /** The largest class, with its past rooms, and one in which every pupil has a question left. */
  classId: string;
  roomId: string;
  seats: Seat[];
  /** Each alone in a room: two with forgiving marking, and one with a largest quiz. */
  lone: Record<"en" | "nb" | "largest", Seat>;
}

function sit(room: ScratchRoom, name: string, answers: number): Seat {
  const { id, cookie } = newDevice();
  const pupil = room.join(name, id).begin();
  const attemptId = pupil.view.attempt?.id ?? "";
  for (let question = 0; question < answers; question++) {
    const move = { type: "answer", question, typed: `guess ${question} ${name.at(-1)}` } as const;
    pupil.send({ type: "quiz", attemptId, move });
  }
  return { roomId: room.id, playerId: pupil.playerId, attemptId, cookie };
}

/** Fills a data folder whose server has not yet started. */
export async function fillToTheLimits(dataFolder: string): Promise<School> {
  const [db, now] = [openDatabase(dataFolder, process.cwd()), Date.now()];
  db.$client.pragma("synchronous = OFF");
  loadPacks(db, readPacks("packs"), now);
  const [author, device] = [await benchAuthor(db), newDevice()];
  const quiz = (language: string, questions: QuestionContent[]): string => {
    const settings = { ...newQuizSettings("Bench", language), longQuestions: true };
    return createQuiz(db, author.id, { ...settings, questions }, now);
  };
  const open = (own: ScratchClass, quizId: string, plan?: Partial<RoomPlan>): ScratchRoom =>
    own.room(now - ROOM.countdownMs, {
      task: allQuestionsOf([quizId]),
      seconds: ROOM.mostSeconds / 2,
      ...plan,
    });

  const names = many(ROOM.mostPupils, (seat) => `Pupil ${seat}`);
  const large = new ScratchClass(db, author.id, names);
  const past = open(large, "history");
  for (const name of names) sit(past, name, ROOM.mostQuestions);
  past.teacher({ type: "end" });
  copyPlays(db, PAST_ROOMS - 1, DAY_MS);
  const room = open(large, "history");
  const seats = names.map((name) => sit(room, name, ROOM.mostQuestions - 1));

  const largestQuizIds = many(ROOM.mostQuizzes, (at) =>
    quiz(
      "en",
      many(LIMITS.questions, (number) => largestQuestion(at * LIMITS.questions + number)),
    ),
  );
  const small = new ScratchClass(db, author.id, ["Jo", "Kim"], "Small");
  const spelling = (language: string): Seat => {
    const quizId = quiz(language, [{ ...BLANK_QUESTION, text: "?", answer: "Bergen" }]);
    return sit(open(small, quizId, { marking: "forgiving" }), "Jo", 0);
  };
  const largest = sit(open(small, largestQuizIds[0] ?? ""), "Kim", 0);
  const lone = { en: spelling("en"), nb: spelling("nb"), largest };
  const player = { path: `/api/plays/${dealPackShow(db, device)}`, cookie: device.cookie };
  db.$client.close();
  const ids = { largestQuizIds, classId: large.id, roomId: room.id };
  return { authorCookie: author.cookie, player, ...ids, seats, lone };
}
