import type { Database } from "@/lib/server/database";
import { challengeOf, entriesIn } from "@/lib/server/mastermind/mastermind";
import { controllingRole } from "@/lib/show/setup/plan";
import { mastermindPlays, missionPlays, practicePlays, showPlays, simonPlays } from "./games";

type WindingUp = (db: Database, playId: string, at: number) => boolean;

const WINDINGS_UP: Record<string, WindingUp> = {
  /** A show is kept if every round is over, and only the press for the results is missing. */
  show(db, playId, at) {
    const { plan, rounds, step } = showPlays.state(db, playId, at);
    if (rounds.some(({ clock }) => clock.status !== "over")) return false;
    showPlays.move(db, playId, controllingRole(plan), { type: "moveOn", step }, at);
    return true;
  },
  /** A round is kept if others have played its code, since it is this player's one try. */
  mastermind(db, playId, at) {
    if (entriesIn(db, challengeOf(db, playId)).length === 1) return false;
    mastermindPlays.move(db, playId, "player", { type: "leave" }, at);
    return true;
  },
  /** A mission is kept if every sum was answered, even if its last wave was not played. */
  spacemaths(db, playId, at) {
    const { setup, attempts, step } = missionPlays.state(db, playId, at);
    if (attempts.length < setup.sums.length) return false;
    const { state } = missionPlays.advance(db, playId, "player", { type: "next", step }, at);
    missionPlays.advance(db, playId, "player", { type: "endWave", step: state.step, hits: 0 }, at);
    return true;
  },
  simon(db, playId, at) {
    if (simonPlays.state(db, playId, at).length === 0) return false;
    simonPlays.move(db, playId, "player", { type: "leave" }, at);
    return true;
  },
  practice: (db, playId, at) =>
    practicePlays.move(db, playId, "player", { type: "finish" }, at).view.isFinished,
};

/** Finishes an unfinished home game if it has a result worth keeping, and says whether it had. */
export function windUp(db: Database, play: { id: string; game: string }, at: number): boolean {
  const finish = WINDINGS_UP[play.game];
  if (!finish) throw new Error(`Nothing says how to wind up a ${play.game}.`);
  return finish(db, play.id, at);
}
