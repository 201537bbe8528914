import { ARRIVAL_COOKIE } from "@/components/school/join/arrival";
import { allQuestionsOf } from "@/lib/school/opening/opening";
import { usualSettings } from "@/lib/school/room/settings";
import { cookieName } from "@/lib/server/http/cookie-names";
import { openPaperRoom } from "@/lib/server/school/paper-marks/paper-rooms";
import { scratchPaper } from "@/testing/paper-marks";
import { ScratchRoom } from "@/testing/room";
import { accepted } from "@/testing/school-scene";
import {
  actionsIn,
  ANYBODY,
  changes,
  downloads,
  form,
  get,
  NOBODY,
  OWNER,
  post,
  PUPIL,
  shows,
} from "./calls";
import type { Call, Proof } from "./calls";
import { marked } from "./scene";
import type { Scene } from "./scene";

const streams = shows('data: {"version"');

function teaching({ rooms, quizzes, questions, class: { id: classId } }: Scene): Call[] {
  const act = actionsIn("quizmaster/rooms/actions.ts");
  const results = actionsIn("quizmaster/rooms/[id]/results/actions.ts");
  const { ended, homework, lobby } = rooms;
  const showsPupil = shows(marked("Dev"));
  const plan = { ...usualSettings("standard"), name: "", task: allQuestionsOf([quizzes.private]) };
  const forClass = {
    ...plan,
    classId,
    task: { kind: "mission", plan: { kind: "mission", level: 1 } },
  };
  const answers = [{ typed: "Elsewhere", count: 1, judged: "0" }];
  const sorting = { questionId: questions[0]?.id, answers };
  const amending = { questionId: questions[0]?.id, typed: "Elsewhere", amendment: "addKeyword" };
  return [
    get("/quizmaster/rooms", OWNER, shows(marked("Monday"))),
    get(`/quizmaster/rooms/new?again=${ended.id}`, OWNER, shows(marked("Monday"))),
    get(["/quizmaster/rooms/[id]", homework.id], OWNER, showsPupil),
    get(["/quizmaster/rooms/[id]/results", ended.id], OWNER, showsPupil),
    get(["/quizmaster/rooms/[id]/results/slips", ended.id], OWNER, showsPupil),
    get(["/quizmaster/rooms/[id]/results/table", ended.id], OWNER, showsPupil),
    get(["/api/rooms/[id]", homework.id], OWNER, showsPupil),
    get(["/api/rooms/[id]", homework.id], OWNER, streams, { isStream: true }),
    get(["/api/rooms/[id]/results", ended.id], OWNER, showsPupil),
    get(["/api/rooms/[id]/results", ended.id], OWNER, streams, { isStream: true }),
    get(["/api/rooms/[id]/export?as=csv", ended.id], OWNER, downloads),
    post(["/api/rooms/[id]/sorting", ended.id], sorting, OWNER, shows("members")),
    post(["/api/rooms/[id]", lobby.id], { type: "end" }, OWNER, changes("events")),
    results("amendQuiz", [ended.id, amending], OWNER, changes("questions")),
    results("makeRevision", [ended.id], OWNER, changes("quizzes")),
    act("openPlannedRoom", [{ plan }], OWNER, changes("rooms")),
    act("openPlannedRoom", [{ plan: forClass }], OWNER, changes("rooms")),
    act("deleteOwnRoom", [ended.id], OWNER, changes("rooms")),
    act("makeQuizPrivate", [quizzes.open], OWNER, changes("quizzes")),
  ];
}

function markingPaper({ db, authors, quizzes, class: group }: Scene): Call[] {
  const [ownerId, classId] = [authors.owner.id, group.id];
  const code = scratchPaper(db, ownerId, quizzes.private);
  const id = accepted(openPaperRoom(db, ownerId, { code, classId }, Date.now()));
  const [route, showsPupil] = ["/api/rooms/[id]/paper", shows(marked("Dev"))];
  const marks = [{ question: 0, marks: 1 }];
  const mark = { type: "mark", id: "first", playerId: group.pupilIds[0], marks };
  const act = actionsIn("quizmaster/rooms/actions.ts");
  return [
    get(["/quizmaster/rooms/paper/[code]", code], OWNER, shows(marked("7B"))),
    get(["/quizmaster/rooms/[id]/paper", id], OWNER, showsPupil),
    get([route, id], OWNER, showsPupil),
    get([route, id], OWNER, streams, { isStream: true }),
    post([route, id], mark, OWNER, changes("events")),
    post([route, id], { type: "add", name: "Hal" }, OWNER, changes("players")),
    act("openRoomForPaper", [{ code }], OWNER, changes("rooms")),
  ];
}

function watching({ rooms: { lobby } }: Scene): Call[] {
  const showsRoom = shows(marked("Tuesday"));
  // The address is the key, and the room's own id is not.
  return [
    get(["/screen/[key]", lobby.projectorKey], ANYBODY, showsRoom, { tells: true }),
    get(["/api/screens/[key]", lobby.projectorKey], ANYBODY, showsRoom, { tells: true }),
    get(["/api/screens/[key]", lobby.projectorKey], ANYBODY, streams, {
      tells: true,
      isStream: true,
    }),
    get(["/screen/[key]", lobby.id], NOBODY, showsRoom),
    get(["/api/screens/[key]", lobby.id], NOBODY, showsRoom),
  ];
}

function sitting({ rooms: { homework } }: Scene): Call[] {
  const [{ playerId, attemptId = "" }, classmate] = homework.pupils;
  const route = "/api/rooms/[id]/pupils/[playerId]";
  const move = { type: "answer", question: 1, typed: "Elsewhere" };
  const answer = { type: "quiz", attemptId, move };
  return [
    get([route, homework.id, playerId], PUPIL, shows("What is the capital"), { tells: true }),
    get([route, homework.id, playerId], PUPIL, streams, { tells: true, isStream: true }),
    // Neither another's seat nor a home game's route leads to an attempt or to the room.
    post([route, homework.id, classmate.playerId], answer, NOBODY, changes("events")),
    post(["/api/plays/[id]", attemptId], move, NOBODY, changes("events")),
    get(["/api/plays/[id]", attemptId], NOBODY, shows('"view"')),
    get(["/api/plays/[id]", homework.id], NOBODY, shows('"view"')),
    post([route, homework.id, playerId], answer, PUPIL, changes("events"), { tells: true }),
  ];
}

function testing({ db, authors, quizzes, rooms: { homework, sitting } }: Scene): Call[] {
  const task = { kind: "test" as const, quizIds: [quizzes.private], count: 3, isShuffled: false };
  const plan = { name: "Exam", task, seconds: null };
  const [open, released] = [1, 2].map(() => {
    const room = new ScratchRoom(db, authors.owner.id, plan, [], Date.now() - 60_000).start();
    const [pupil] = homework.pupils.map(({ name, deviceId }) => room.join(name, deviceId).begin());
    return { room, playerId: pupil.playerId, attemptId: pupil.view.attempt?.id ?? "" };
  });
  released.room.teacher({ type: "release", isReleased: true });
  const route = "/api/rooms/[id]/pupils/[playerId]";
  const move = { type: "save", question: 0, stamp: 1, given: ["Elsewhere"] };
  const save = { type: "test", attemptId: open.attemptId, move };
  const [, { playerId: handedIn }] = sitting.pupils;
  const teach = (sent: object): Call =>
    post(["/api/rooms/[id]", sitting.id], sent, OWNER, changes("events"));
  return [
    get([route, released.room.id, released.playerId], PUPIL, shows("sits there"), { tells: true }),
    post([route, open.room.id, open.playerId], save, PUPIL, changes("events"), { tells: true }),
    post(["/api/plays/[id]", open.attemptId], move, NOBODY, changes("events")),
    get(["/api/plays/[id]", open.attemptId], NOBODY, shows('"view"')),
    teach({ type: "reopen", playerId: handedIn }),
    teach({ type: "release", isReleased: true }),
  ];
}

function joining({ db, authors, quizzes, class: { id: classId }, rooms }: Scene): Call[] {
  const act = actionsIn("join/actions.ts");
  const { homework, running } = rooms;
  const [{ playerId, seatCode }] = homework.pupils;
  const task = allQuestionsOf([quizzes.private]);
  const next = new ScratchRoom(
    db,
    authors.owner.id,
    { name: "Next", classId, task },
    [],
    Date.now(),
  );
  const takesSeat = changes("seat_devices");
  const onlyAsks: Proof = (outcome) => changes("seat_requests")(outcome) && !takesSeat(outcome);
  const arrives: Proof = ({ headers }) =>
    headers
      .getSetCookie()
      .some((cookie) => cookie.startsWith(cookieName(db, ARRIVAL_COOKIE, false)));
  return [
    get(`/join?code=${running.code}`, ANYBODY, shows(running.code)),
    // Whoever has a room's link may read its name, and no more.
    get(["/join/[roomId]", next.id], ANYBODY, shows("Next")),
    get(["/join/[roomId]", homework.id], PUPIL, shows("What is the capital"), {
      tells: true,
      known: ["Thursday"],
    }),
    get(["/api/rooms/[id]/door", homework.id], ["classmate", "pupil"], shows('"isLetIn":true')),
    act("goIn", [homework.id], ["classmate", "pupil"], arrives, {
      tells: true,
      known: ["Thursday"],
    }),
    act("joinAsBefore", [next.id, playerId], PUPIL, onlyAsks),
    act("handOverDevice", [next.id], ["classmate", "pupil"], takesSeat),
    act("join", form({ roomId: next.id, name: marked("Cleo") }), ANYBODY, onlyAsks, {
      known: ["Cleo"],
    }),
    act("join", form({ roomId: homework.id, personalCode: "2" }), NOBODY, takesSeat),
    act("join", form({ roomId: homework.id, personalCode: seatCode }), ANYBODY, takesSeat, {
      tells: true,
    }),
    act("join", (name) => form({ code: running.code, name }), ANYBODY, takesSeat, { tells: true }),
  ];
}

export function rooms(scene: Scene): Call[] {
  return [watching, sitting, testing, markingPaper, teaching, joining].flatMap((part) =>
    part(scene),
  );
}
