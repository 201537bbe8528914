import { wordingOf } from "@/lib/play/marks/script";
import type { RoomPlan } from "@/lib/school/room/settings";
import { ROOM, USUAL_FOR_HOMEWORK } from "@/lib/school/room/settings";
import { listedIn } from "@/lib/server/school/classes/class-list";
import { createClass } from "@/lib/server/school/classes/classes";
import { joinAsGuest } from "./class";
import { ScratchRoom } from "./room";
import type { ScratchPupil } from "./room";
import type { SchoolLibrary } from "./school-library";
import { accepted, HOUR_MS, scratchDevice } from "./school-scene";
import type { Scene, ScratchDevice } from "./school-scene";

/** Each has a device of its own, which sits in no other room. */
interface SchoolSeat extends ScratchDevice {
  playerId: string;
  name: string;
  seatCode: string;
  /** Undefined for a pupil who has not begun. */
  attemptId: string | undefined;
}

export interface SchoolRoom {
  id: string;
  code: string;
  projectorKey: string;
  /** Outside the lobby, the first has begun. The second has finished, or else not begun. */
  pupils: [SchoolSeat, SchoolSeat];
}

export interface SchoolRooms {
  /** The ended room and the homework are this class's. The first had a guest as well. */
  class: { id: string; pupilIds: string[]; guestId: string };
  /** A device that has asked to join the homework as a guest. */
  waiting: ScratchDevice;
  rooms: Record<
    "lobby" | "running" | "ended" | "homework" | "spacemaths" | "sitting" | "released",
    SchoolRoom
  >;
}

type Lesson = (room: ScratchRoom, first: ScratchPupil, second: ScratchPupil) => void;

function holdRoom(scene: Scene, plan: Partial<RoomPlan>, at: number, lesson: Lesson): SchoolRoom {
  const room = new ScratchRoom(scene.db, scene.authorId, plan, [], at);
  const join = (plain: string): [ScratchPupil, ScratchDevice] => {
    const device = scratchDevice();
    return [room.join(scene.text(plain), device.deviceId), device];
  };
  const seatOf = ([{ playerId, view }, device]: [ScratchPupil, ScratchDevice]): SchoolSeat => {
    const { name, seatCode, attempt } = view;
    return { ...device, playerId, name, seatCode, attemptId: attempt?.id };
  };
  const [first, second] = [join("Cleo"), join("Dev")];
  lesson(room, first[0], second[0]);
  const { id, code, projectorKey } = room.current;
  return { id, code, projectorKey, pupils: [seatOf(first), seatOf(second)] };
}

export function seedRooms(scene: Scene, { quizzes, questions }: SchoolLibrary): SchoolRooms {
  const { db, authorId, now, text } = scene;
  const earlier = now - HOUR_MS;
  const lately = now - 2 * ROOM.countdownMs;
  const names = ["Cleo", "Dev", "Eli"].map((name) => text(name));
  const classId = accepted(createClass(db, authorId, { name: text("7B"), names }, earlier));

  const onQuiz = (name: string): Partial<RoomPlan> => ({
    name: text(name),
    task: { kind: "quiz", quizIds: [quizzes.private], count: questions.length },
    seconds: HOUR_MS / 1000,
  });
  const wrong = text("Somewhere far away");
  const allRight = Object.fromEntries(questions.map((one) => [one.text, one.answer]));
  const allWrong = Object.fromEntries(questions.map((one) => [one.text, wrong]));
  const underWay: Lesson = (room, first, second) => {
    room.start();
    first.begin().move({ type: "answer", question: 0, typed: wrong });
    second.begin().play(allRight);
  };
  const asTest = (name: string): Partial<RoomPlan> => ({
    ...onQuiz(name),
    task: { kind: "test", quizIds: [quizzes.private], count: questions.length, isShuffled: false },
  });
  const sitting: Lesson = (room, first, second) => {
    room.start();
    first.begin().save(0, wrong).sit({ type: "flag", question: 1, isFlagged: true });
    second
      .begin()
      .save(0, questions[0]?.answer ?? "")
      .sit({ type: "handIn" });
  };
  let guestId = "";
  const toTheEnd: Lesson = (room, first, second) => {
    guestId = joinAsGuest(room, text("Flo")).playerId;
    room.start();
    first.begin().play(allWrong);
    second.begin().play(allRight);
    room.teacher({ type: "end" });
    // After the other rooms have opened, which would otherwise start from this ruling.
    room.now = now;
    room.teacher({
      type: "rule",
      covers: { questionId: questions[0]?.id, wording: wordingOf(wrong) },
      marks: 1,
    });
  };
  const homework = { opensAt: lately, closesAt: now + 48 * HOUR_MS, timeZone: "UTC", attempts: 2 };
  const mission = { kind: "mission", plan: { kind: "mission", level: 2 } } as const;

  const waiting = scratchDevice();
  const rooms = {
    ended: holdRoom(scene, { ...onQuiz("Monday"), classId }, earlier, toTheEnd),
    lobby: holdRoom(scene, onQuiz("Tuesday"), lately, () => undefined),
    running: holdRoom(scene, onQuiz("Wednesday"), lately, underWay),
    homework: holdRoom(
      scene,
      { ...onQuiz("Thursday"), ...USUAL_FOR_HOMEWORK, classId, homework },
      lately,
      (room, first) => {
        first.begin().move({ type: "answer", question: 0, typed: wrong });
        room.knock(text("Gus"), waiting.deviceId, true);
      },
    ),
    spacemaths: holdRoom(scene, { name: text("Friday"), task: mission }, lately, (room, first) => {
      room.start();
      first.begin();
    }),
    sitting: holdRoom(scene, asTest("Saturday"), lately, sitting),
    released: holdRoom(scene, asTest("Sunday"), earlier, (room, first, second) => {
      sitting(room, first, second);
      const covers = { questionId: questions[0]?.id, wording: wordingOf(wrong) };
      room.teacher({ type: "rule", covers, comment: text("Look at the map") });
      room.teacher({ type: "release", isReleased: true });
    }),
  };
  const pupilIds = listedIn(db, classId).map(({ playerId }) => playerId);
  return { class: { id: classId, pupilIds, guestId }, waiting, rooms };
}
