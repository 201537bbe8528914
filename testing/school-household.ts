import type { Portrait } from "@/lib/family/household/member";
import type { PracticeMove } from "@/lib/family/practice/practice";
import type { RoundMove } from "@/lib/play/round/moves";
import { householdCode } from "@/lib/server/family/household/household-codes";
import { saveMember } from "@/lib/server/family/household/member-details";
import { startPractice } from "@/lib/server/family/practice/practice";
import { challengeOf, enterChallenge } from "@/lib/server/mastermind/mastermind";
import { householdOf } from "@/lib/server/play/devices";
import { practicePlays, showPlays } from "@/lib/server/play/games";
import { offerCode } from "@/lib/server/play/play-codes";
import { startShow } from "@/lib/server/show/shows";
import { startSimon } from "@/lib/server/simon/simon";
import { startMission } from "@/lib/server/spacemaths/spacemaths";
import { ScratchEvenings } from "./history";
import { accepted, HOUR_MS } from "./school-scene";
import type { Scene } from "./school-scene";

type Game = "show" | "mastermind" | "spacemaths" | "simon" | "practice";

export interface SchoolHousehold {
  household: { id: string; code: string; playerIds: [string, string] };
  /** The ids of plays. No clock runs out in the unfinished ones. */
  plays: Record<Game, { unfinished: string; finished: string }>;
  /** The challenge that both MasterMind rounds belong to. */
  challengeId: string;
  /** Brings a big screen to the unfinished show. */
  screenCode: string;
}

/** Two contenders, with two questions a round. The second of the first round is ruled right. */
function playShow(scene: Scene, quizId: string, rounds: number, at: number): string {
  const { db, deviceId, text } = scene;
  const contenders = [
    { name: text("Ada"), occupation: text("Pilot"), quizId },
    { name: text("Bo"), occupation: text("Baker"), quizId },
  ];
  const plan = { contenders, generalQuizId: quizId, seconds: 600 };
  const playId = accepted(startShow(db, plan, { deviceId, authorId: undefined }, at));
  const moveOn = (): void => {
    const { step } = showPlays.state(db, playId, at);
    showPlays.move(db, playId, "player", { type: "moveOn", step }, at);
  };
  for (let round = 0; round < rounds; round++) {
    const move = (made: RoundMove): void =>
      void showPlays.move(db, playId, "player", { type: "round", round, move: made }, at);
    if (round === contenders.length) moveOn();
    const typed = showPlays.state(db, playId, at).rounds[round]?.questions[0]?.answer ?? "";
    move({ type: "start" });
    move({ type: "answer", question: 0, typed });
    move({ type: "answer", question: 1, typed: text("Somewhere far away") });
    if (round === 0) move({ type: "rule", question: 1, marks: 1 });
    moveOn();
  }
  return playId;
}

/** One answer is right and one wrong, which is left on show unless the sitting is finished. */
function practise(scene: Scene, quizId: string, playerId: string, isFinished: boolean): string {
  const { db, deviceId, text } = scene;
  const at = scene.now - (isFinished ? HOUR_MS : 0);
  const order = { who: { playerId }, quizId, helps: [] };
  const playId = accepted(startPractice(db, order, { deviceId, authorId: undefined }, at));
  const move = (made: PracticeMove): void =>
    void practicePlays.move(db, playId, "player", made, at);
  const right = practicePlays.state(db, playId, at).round.questions[0]?.answer ?? "";
  [right, text("Somewhere far away")].forEach((typed, question) =>
    move({ type: "round", move: { type: "answer", question, typed } }),
  );
  if (isFinished) move({ type: "finish" });
  return playId;
}

export function seedHousehold(scene: Scene, quizId: string): SchoolHousehold {
  const { db, deviceId, now, text } = scene;
  const earlier = now - HOUR_MS;
  const [ada, bo] = [text("Ada"), text("Bo")];
  const remember = (name: string, portrait: Portrait, age: number): string => {
    const details = { name, portrait, age, helps: [], language: null };
    return accepted(saveMember(db, deviceId, undefined, details, earlier));
  };
  const playerIds: [string, string] = [remember(ada, "fox", 12), remember(bo, "owl", 9)];
  const id = householdOf(db, deviceId, earlier);

  const evenings = new ScratchEvenings(db, deviceId);
  const broken = evenings.mastermind(ada, 3, earlier);
  const challengeId = challengeOf(db, broken);
  const entered = enterChallenge(db, challengeId, { deviceId, name: bo }, now);
  if (!entered) throw new Error("The challenge is gone.");
  const simon = { mode: "repeat", goal: "endless", timed: false, language: "en" } as const;
  const plays = {
    show: {
      finished: playShow(scene, quizId, 4, earlier),
      unfinished: playShow(scene, quizId, 1, now),
    },
    mastermind: { finished: broken, unfinished: entered },
    spacemaths: {
      finished: evenings.mission(bo, earlier),
      unfinished: startMission(db, { kind: "mission", level: 2 }, { deviceId, name: bo }, now),
    },
    simon: {
      finished: evenings.simon(ada, 3, earlier),
      unfinished: startSimon(db, { ...simon, playerId: playerIds[0] }, deviceId, now),
    },
    practice: {
      finished: practise(scene, quizId, playerIds[0], true),
      unfinished: practise(scene, quizId, playerIds[1], false),
    },
  };
  const paired = { playId: plays.show.unfinished, pairing: "screen" } as const;
  const screenCode = accepted(offerCode(db, paired, deviceId, now));
  return {
    household: { id, code: householdCode(db, id), playerIds },
    plays,
    challengeId,
    screenCode,
  };
}
