import { grantRole, householdOf } from "@/lib/server/play/devices";
import { offerCode } from "@/lib/server/play/play-codes";
import { USUAL_OPTIONS } from "@/lib/together/plan";
import { scratchLesson, scratchNight } from "@/testing/school-games";
import type { SeatedGame } from "@/testing/school-games";
import { accepted } from "@/testing/school-scene";
import {
  actionsIn,
  ANYBODY,
  changes,
  form,
  get,
  goesTo,
  NOBODY,
  OWNER,
  post,
  PUPIL,
  shows,
} from "./calls";
import type { Call, Caller, Proof } from "./calls";
import { marked } from "./scene";
import type { Scene } from "./scene";

const [HOST, PHONE] = ["/api/together/[id]", "/api/together/[id]/players/[playerId]"];
const [streams, showsView] = [shows('data: {"version"'), shows('"view"')];
const opens: Proof = ({ status }) => status === 200;
const tv = actionsIn("tv/actions.tsx");
const night = actionsIn("together/night-actions.ts");

function open(scene: Scene, make: typeof scratchLesson): SeatedGame {
  const { db, authors, ownDeviceId: deviceId, quizzes, rooms } = scene;
  const owner = { db, authorId: authors.owner.id, deviceId, now: Date.now(), text: marked };
  const seated = make(owner, quizzes.private, {}, rooms.homework.pupils);
  seated.game.goTo("asking");
  return seated;
}

/** All that the controls give. */
function leading({ game, id }: SeatedGame, leaders: Caller[]): Call[] {
  const { questionId } = game;
  let count = 0;
  const add = () => ({ type: "addEntrant", name: `Table ${++count}`, isOnPaper: true });
  return [
    get(["/together/[id]", id], leaders, shows("What is the capital"), { tells: true }),
    get([HOST, id], leaders, shows('"key"'), { tells: true }),
    get([`${HOST}?public`, id], leaders, streams, { tells: true, isStream: true }),
    get([`${HOST}/questions/[questionId]`, id, questionId], leaders, shows('"key"'), {
      tells: true,
    }),
    post([HOST, id], add, leaders, changes("events"), { tells: true }),
  ];
}

function playing({ game, id, projectorKey, players }: SeatedGame): Call[] {
  const [own, other] = players.map(({ phone }) => phone.playerId);
  const answer = { type: "answer", questionId: game.questionId, stamp: 1, given: ["Elsewhere"] };
  const showsQuestion = shows("What is the capital");
  return [
    get(["/screen/[key]", projectorKey], ANYBODY, showsQuestion, { tells: true }),
    get(["/api/screens/[key]", projectorKey], ANYBODY, streams, { tells: true, isStream: true }),
    get(["/api/screens/[key]", id], NOBODY, showsView),
    get(["/join/[roomId]", id], ["classmate", "pupil"], showsQuestion, {
      tells: true,
      known: ["Lesson", "Night", "Ada", "Bo"],
    }),
    get([PHONE, id, own], PUPIL, showsQuestion, { tells: true }),
    get([PHONE, id, own], PUPIL, streams, { tells: true, isStream: true }),
    post([PHONE, id, own], answer, PUPIL, changes("events"), { tells: true }),
    get([PHONE, id, other], ["classmate"], showsQuestion, { tells: true }),
    // The controls are no key to the room by a home game's route.
    get(["/api/plays/[id]", id], NOBODY, showsView),
    post(["/api/plays/[id]", id], { type: "end" }, NOBODY, changes("events")),
  ];
}

/** The classmate is lent the controls and the pupil's device is made a screen, until the end. */
function lending(scene: Scene, seated: SeatedGame, isTeachers: boolean): Call[] {
  const [{ db, authors, ownDeviceId }, { game, id, players }] = [scene, seated];
  const [pupil] = players;
  const paired = { playId: id, pairing: "controls" as const };
  let code = "";
  const offer = () =>
    (code = accepted(offerCode(db, paired, ownDeviceId, Date.now(), authors.owner.id)));
  const makeScreen = () => {
    householdOf(db, pupil.deviceId, Date.now());
    grantRole(db, id, pupil.deviceId, "screen");
  };
  const [first, ...rest] = leading(seated, ["classmate", "owner"]);
  return [
    tv("invite", [id, "controls"], OWNER, changes("play_codes")),
    tv("enterCode", () => form({ code }), ["classmate"], goesTo("/together/"), {
      once: true,
      tells: true,
      before: offer,
    }),
    { ...first, before: makeScreen },
    ...rest,
    // A teacher's own pages stay the teacher's, and a household's night has none.
    get(["/api/rooms/[id]", id], isTeachers ? OWNER : NOBODY, showsView),
    get(["/api/rooms/[id]/results", id], isTeachers ? OWNER : NOBODY, showsView),
    get([HOST, id], isTeachers ? OWNER : ["classmate", "owner"], showsView, {
      tells: true,
      before: () => game.goTo("reveal").host({ type: "end" }),
    }),
  ];
}

function lessons(scene: Scene): Call[] {
  const lesson = open(scene, scratchLesson);
  return [
    ...leading(lesson, OWNER),
    ...playing(lesson),
    ...lending(scene, open(scene, scratchLesson), true),
    get(["/together/[id]/results", lesson.id], NOBODY, opens, {
      before: () => lesson.game.goTo("reveal").host({ type: "end" }),
    }),
    night("takeNightControls", [lesson.id], NOBODY, goesTo("/together/")),
  ];
}

function nights(scene: Scene): Call[] {
  const [own, { quizzes }] = [open(scene, scratchNight), scene];
  const orderOf = (quizId: string) => ({ quizIds: [quizId], count: 5, options: USUAL_OPTIONS });
  const results: [string, string] = ["/together/[id]/results", own.id];
  return [
    get("/together", OWNER, shows(marked("Capitals"))),
    night("start", [orderOf(quizzes.private)], OWNER, changes("rooms")),
    night("start", [orderOf(quizzes.open)], ANYBODY, changes("rooms")),
    ...leading(own, OWNER),
    ...playing(own),
    ...lending(scene, open(scene, scratchNight), false),
    night("takeNightControls", [own.id], OWNER, goesTo("/together/")),
    get(results, NOBODY, opens),
    actionsIn("actions.ts")("dismissGame", [own.id], OWNER, changes("events"), {
      before: () => own.game.goTo("reveal"),
    }),
    // A private quiz's questions are for those who were there.
    get(results, ["classmate", "pupil", "owner"], shows("What is the capital"), {
      tells: true,
      known: ["Night"],
    }),
  ];
}

/** Games that are led from the front. */
export function together(scene: Scene): Call[] {
  // A refused action may lead home, where a player is offered the way back into their night.
  return [...lessons(scene), ...nights(scene)].map((call) =>
    call.path === undefined ? { ...call, known: ["Night"] } : call,
  );
}
