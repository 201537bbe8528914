import type { RoomResults } from "@/lib/school/results/results";
import type { Database } from "@/lib/server/database";
import { roomPlays } from "@/lib/server/play/games";
import { resultsOf } from "@/lib/server/school/results/room-results";
import { findGame } from "@/lib/server/together/current";
import { sceneOf } from "@/lib/server/together/scene";
import type { TogetherOptions } from "@/lib/together/plan";
import { ScratchClass } from "./class";
import { NIGHT_ROUNDS, ScratchGame } from "./together";

/** For tests: a class of five, and a game of theirs in its lobby. */
export class ClassGame extends ScratchGame {
  readonly own: ScratchClass;

  constructor(db: Database, authorId: string, options: Partial<TogetherOptions> = {}, now = 0) {
    const own = new ScratchClass(db, authorId, ["Annika", "Bodil", "Caspar", "Dagny", "Emil"]);
    super(db, authorId, options, NIGHT_ROUNDS, { classId: own.id }, now);
    this.own = own;
  }

  /** The id of a pupil on the list, or of a team. */
  idOf(name: string): string {
    const known = [...this.own.listed, ...this.results.teams].find((one) => one.name === name);
    if (!known) throw new Error(`Nobody is called ${name}.`);
    return known.playerId;
  }

  /** Deals the class to these teams. `teams` names the members of each. */
  deal(teams: Record<string, string[]>): void {
    this.host({ type: "dealTeams", names: Object.keys(teams) });
    const pairs = Object.entries(teams).flatMap(([team, members]) =>
      members.map((name) => [this.idOf(name), this.idOf(team)]),
    );
    this.putInTeams(Object.fromEntries(pairs));
  }

  /** Unlike the host's move, it also reaches pupils who have no seat. */
  putInTeams(teamOf: Record<string, string>): void {
    const { db, id, now } = this.room;
    const events = [{ type: "teamsSet" as const, teamOf }];
    roomPlays.advance(db, id, "host", { type: "lead", move: { type: "note", events } }, now);
  }

  get results(): RoomResults {
    return resultsOf(this.room.db, this.room.current, "en", this.room.now);
  }

  /** Each row of the results as its name, team and mark. */
  get rows(): unknown[] {
    return this.results.pupils.map(({ name, team, best }) => [name, team?.name, best?.score]);
  }

  /** Each entrant's points in the game, by name, best first. */
  get points(): [string, number][] {
    const { db, id, now } = this.room;
    const room = findGame(db, id, now);
    const placings = room ? sceneOf(db, room, now).placings() : [];
    return placings.map(({ entrant, points }) => [entrant.name, points]);
  }
}
