import type { Help } from "@/lib/family/household/member";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { memberNamed } from "@/lib/server/family/household/members";
import { nameRound, startRound } from "@/lib/server/mastermind/mastermind";
import { householdOf } from "@/lib/server/play/devices";
import { mastermindPlays, missionPlays, showPlays, simonPlays } from "@/lib/server/play/games";
import { seatPlayer } from "@/lib/server/play/players";
import { startShow } from "@/lib/server/show/shows";
import { startSimon } from "@/lib/server/simon/simon";
import { startMission } from "@/lib/server/spacemaths/spacemaths";
import type { ShowMove } from "@/lib/show/show";
import { wantedNow } from "@/lib/simon/rules";
import type { MissionMove } from "@/lib/spacemaths/rules";
import { scratchQuiz } from "./quiz";

export interface ScratchContender {
  name: string;
  /** Right answers in the special subject and in general knowledge, after one wrong in each. */
  points: [number, number];
  helps?: Help[];
  isGuest?: boolean;
}

const ROUND_MS = 20_000;

/** For tests: plays games to their end on one device. Each method returns the play's id. */
export class ScratchEvenings {
  private birdsId: string | undefined;

  constructor(
    private readonly db: Database,
    private readonly deviceId: string,
  ) {}

  private get quizId(): string {
    const texts = Array.from({ length: 80 }, (_, number) => `Bird ${number}?`);
    return (this.birdsId ??= scratchQuiz(this.db, null, texts, { name: "Birds" }));
  }

  /** All at once, or a running server would take a round for one that it had lost track of. */
  show(contenders: ScratchContender[], at: number): string {
    return transaction(this.db, () => this.playShow(contenders, at));
  }

  private playShow(contenders: ScratchContender[], at: number): string {
    const { db, deviceId, quizId } = this;
    const plan = {
      contenders: contenders.map(({ points, ...rest }) => ({ ...rest, occupation: "", quizId })),
      generalQuizId: quizId,
      seconds: 5,
    };
    const started = startShow(db, plan, { deviceId, authorId: undefined }, at);
    if (!started.ok) throw new Error(started.refusal.code);
    let now = at;
    let step = 0;
    const move = (made: ShowMove): void =>
      void showPlays.move(db, started.value, "player", made, now);
    const rounds = [0, 1].flatMap((half) => contenders.map(({ points }) => points[half] ?? 0));
    rounds.forEach((points, round) => {
      if (round === contenders.length) move({ type: "moveOn", step: step++ });
      move({ type: "round", round, move: { type: "start" } });
      for (let question = 0; question <= points; question++) {
        const typed = question === 0 ? "no" : "yes";
        move({ type: "round", round, move: { type: "answer", question, typed } });
      }
      now += ROUND_MS;
      move({ type: "moveOn", step: step++ });
    });
    return started.value;
  }

  /** The player is named after the round has ended, as is usual for a first round. */
  mastermind(name: string, attempts: number, at: number, isCoached = false): string {
    const { db } = this;
    const playId = startRound(db, { colours: 6, rows: 10, duplicates: true }, this.deviceId, at);
    const { code } = mastermindPlays.state(db, playId, at).setup;
    if (isCoached) mastermindPlays.move(db, playId, "player", { type: "coach", on: true }, at);
    for (let attempt = 0; attempt < attempts; attempt++) {
      const guess = code.map((colour, hole) =>
        hole > attempts - attempt - 2 ? colour : (colour + 1) % 6,
      );
      mastermindPlays.move(db, playId, "player", { type: "guess", attempt, guess }, at + 61_000);
    }
    nameRound(db, playId, name, at);
    return playId;
  }

  simon(name: string, length: number, at: number): string {
    const { db, deviceId } = this;
    const settings = { mode: "repeat", goal: "endless", timed: false, language: "en" } as const;
    const playId = startSimon(db, settings, deviceId, at);
    seatPlayer(db, playId, memberNamed(db, householdOf(db, deviceId, at), name, at));
    for (let turn = 0; turn <= length; turn++) {
      const presses = turn < length ? wantedNow(simonPlays.state(db, playId, at)) : [];
      simonPlays.move(db, playId, "player", { type: "turn", turn, presses }, at);
    }
    return playId;
  }

  /** Every sum is right the first time. */
  mission(name: string, at: number): string {
    const { db, deviceId } = this;
    const playId = startMission(db, { kind: "mission", level: 1 }, { deviceId, name }, at);
    let state = missionPlays.state(db, playId, at);
    while (state.phase.name !== "finished") {
      const { step, phase, setup, attempts } = state;
      const value = setup.sums[attempts.length]?.answer ?? 0;
      const move: MissionMove =
        phase.name === "wave"
          ? { type: "endWave", step, hits: 0 }
          : phase.name === "asking"
            ? { type: "answer", step, value }
            : { type: "next", step };
      state = missionPlays.advance(db, playId, "player", move, at).state;
    }
    return playId;
  }
}
