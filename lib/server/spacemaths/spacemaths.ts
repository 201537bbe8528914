import { and, asc, eq, sql } from "drizzle-orm";
import { foldText } from "@/lib/quiz/text";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { noteAge } from "@/lib/server/family/household/member-details";
import { memberNamed } from "@/lib/server/family/household/members";
import { grantRole, householdOf } from "@/lib/server/play/devices";
import { missionPlays } from "@/lib/server/play/games";
import { seatPlayer, seatsOf } from "@/lib/server/play/players";
import { newSeed } from "@/lib/server/random";
import { devices, players, plays, seats } from "@/lib/server/tables/play";
import { factsFrom, missedSums } from "@/lib/spacemaths/facts";
import type { Facts } from "@/lib/spacemaths/facts";
import { dealMission, planKey } from "@/lib/spacemaths/plan";
import type { Plan } from "@/lib/spacemaths/plan";
import { resultOf, scoreOf } from "@/lib/spacemaths/results";
import type { MissionResult } from "@/lib/spacemaths/results";
import { missionResultSchema } from "@/lib/spacemaths/schema";

/** Those in a household who give no name count as one child, whose name is empty. */
export interface Child {
  deviceId: string;
  name: string;
}

/** Oldest first, and unfinished ones too: a child who gives up has sums to practise. */
function missionsOf(db: Database, child: Child, now: number): (MissionResult & { id: string })[] {
  return db
    .select({ id: plays.id, standing: plays.standing, summary: plays.summary, name: players.name })
    .from(devices)
    .innerJoin(plays, eq(plays.groupId, devices.householdId))
    .leftJoin(seats, eq(seats.playId, plays.id))
    .leftJoin(players, eq(players.id, seats.playerId))
    .where(and(eq(devices.id, child.deviceId), eq(plays.game, missionPlays.game.name)))
    .orderBy(asc(sql`${plays}.rowid`))
    .all()
    .filter(({ name }) => foldText(name ?? "") === foldText(child.name))
    .map(({ id, standing, summary }) => ({
      id,
      ...(standing === "finished"
        ? missionResultSchema.parse(summary)
        : resultOf(missionPlays.state(db, id, now))),
    }));
}

export function factsKnownBy(db: Database, child: Child, now: number): Facts {
  return factsFrom(missionsOf(db, child, now).flatMap(({ attempts }) => attempts));
}

export function startMission(
  db: Database,
  plan: Plan,
  child: Child & { age?: number },
  now: number,
): string {
  const sums = dealMission(plan, missedSums(factsKnownBy(db, child, now)), newSeed());
  return transaction(db, () => {
    const householdId = householdOf(db, child.deviceId, now);
    const playId = missionPlays.create(db, householdId, { plan, sums, waveSeed: newSeed() }, now);
    grantRole(db, playId, child.deviceId, "player");
    if (!child.name) return playId;
    const playerId = memberNamed(db, householdId, child.name, now);
    seatPlayer(db, playId, playerId);
    if (child.age !== undefined) noteAge(db, playerId, child.age, now);
    return playId;
  });
}

export function nameIn(db: Database, playId: string): string {
  return Object.values(seatsOf(db, playId))[0]?.name ?? "";
}

/** The child's best score in their other finished missions with the same plan as this one. */
export function bestBeside(
  db: Database,
  playId: string,
  child: Child,
  now: number,
): number | undefined {
  const key = planKey(missionPlays.state(db, playId, now).setup.plan);
  const scores = missionsOf(db, child, now)
    .filter(
      ({ id, plan, finishedAt }) =>
        id !== playId && finishedAt !== undefined && planKey(plan) === key,
    )
    .map(({ attempts }) => scoreOf(attempts));
  return scores.length > 0 ? Math.max(...scores) : undefined;
}
