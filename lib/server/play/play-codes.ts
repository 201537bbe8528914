import { and, eq, inArray, lte, ne, or } from "drizzle-orm";
import { newCode, tidyCode } from "@/lib/common/codes";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Role } from "@/lib/play/game";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { guess } from "@/lib/server/http/guessing";
import type { Guesser } from "@/lib/server/http/guessing";
import { unguessable } from "@/lib/server/random";
import { roomWithId } from "@/lib/server/school/room/stored-rooms";
import { controllingRoleIn, handControlsTo } from "@/lib/server/show/big-screens";
import { playCodes } from "@/lib/server/tables/households";
import { devices, grants, plays } from "@/lib/server/tables/play";
import { findGame } from "@/lib/server/together/current";
import { mayLead } from "@/lib/server/together/leaders";
import type { Leader } from "@/lib/server/together/leaders";
import { recallControls } from "@/lib/server/together/lending";
import { PAIRINGS } from "@/lib/show/pairing";
import type { Pairing } from "@/lib/show/pairing";
import { findPlay, grantRole, householdOf } from "./devices";
import { showPlays } from "./games";

export type CodeRefusal = "noCode" | "noSuchCode" | "tooManyTries" | "tooManyNew";

export interface Paired {
  playId: string;
  pairing: Pairing;
}

function dropDeadCodes(db: Database, now: number): void {
  const olderThan = (pairing: Pairing): ReturnType<typeof lte> =>
    lte(playCodes.createdAt, now - PAIRINGS[pairing].minutes * 60_000);
  const finished = db
    .select({ id: plays.id })
    .from(playCodes)
    .innerJoin(plays, eq(plays.id, playCodes.playId))
    .where(eq(plays.standing, "finished"));
  db.delete(playCodes)
    .where(
      or(
        olderThan("screen"),
        and(ne(playCodes.role, "screen"), olderThan("controls")),
        inArray(playCodes.playId, finished),
      ),
    )
    .run();
}

function findCode(db: Database, code: string): typeof playCodes.$inferSelect | undefined {
  return db.select().from(playCodes).where(eq(playCodes.code, code)).get();
}

/** The role that has the controls of an unfinished game, if whoever is asking has them. */
function roleInControl(db: Database, playId: string, asker: Leader, now: number): Role | undefined {
  const play = findPlay(db, playId, asker.deviceId);
  if (!play || play.standing === "finished") return undefined;
  if (play.game === showPlays.game.name)
    return play.role === controllingRoleIn(db, playId, now) ? play.role : undefined;
  const room = findGame(db, playId, now);
  return room && mayLead(db, room, asker) ? "host" : undefined;
}

/** A game keeps its one code for screens. A code for the controls replaces any before it. */
export function offerCode(
  db: Database,
  { playId, pairing }: Paired,
  deviceId: string,
  now: number,
  authorId?: string,
): Result<string, "notInControl"> {
  const controller = roleInControl(db, playId, { authorId, deviceId }, now);
  if (!controller) return refuse("notInControl");
  const [room, isFromAuthor] = [roomWithId(db, playId), authorId !== undefined];
  const role = pairing === "screen" ? "screen" : controller;
  const sameUse = and(eq(playCodes.playId, playId), eq(playCodes.role, role));
  return transaction(db, () => {
    dropDeadCodes(db, now);
    if (pairing === "controls") db.delete(playCodes).where(sameUse).run();
    if (pairing === "controls" && room) recallControls(db, room, deviceId);
    const standing = db.select().from(playCodes).where(sameUse).get();
    if (standing) return ok(standing.code);
    let code: string;
    do code = newCode(PAIRINGS[pairing].codeLength, unguessable);
    while (findCode(db, code));
    db.insert(playCodes).values({ code, playId, role, isFromAuthor, createdAt: now }).run();
    return ok(code);
  });
}

/** A new device joins the play's household, so that it has the same players and history. */
function adoptIfNew(db: Database, playId: string, deviceId: string, now: number): void {
  const play = db.select({ groupId: plays.groupId }).from(plays).where(eq(plays.id, playId)).get();
  if (!play) return;
  db.insert(devices)
    .values({ id: deviceId, householdId: play.groupId, createdAt: now })
    .onConflictDoNothing()
    .run();
}

function redeem(
  db: Database,
  code: string,
  deviceId: string,
  now: number,
): Result<Paired, "noSuchCode"> {
  dropDeadCodes(db, now);
  const found = findCode(db, code);
  if (!found) return refuse("noSuchCode");
  const { playId, role } = found;
  if (role === "screen") {
    householdOf(db, deviceId, now);
    // A second window on the device with the controls must not take them from it.
    db.insert(grants).values({ playId, deviceId, role }).onConflictDoNothing().run();
    return ok({ playId, pairing: "screen" });
  }
  db.delete(playCodes).where(eq(playCodes.code, code)).run();
  const room = roomWithId(db, playId);
  if (room) {
    // The room is full of guests, so the controls are only lent and no household is joined.
    householdOf(db, deviceId, now);
    recallControls(db, room, deviceId);
    grantRole(db, playId, deviceId, role);
    return ok({ playId, pairing: "controls" });
  }
  // An author's code never adopts a device: a teacher may be handing the controls to a pupil.
  if (found.isFromAuthor) householdOf(db, deviceId, now);
  else adoptIfNew(db, playId, deviceId, now);
  handControlsTo(db, playId, deviceId, role);
  return ok({ playId, pairing: "controls" });
}

/** Gives a device the role that a code stands for, and slows down whoever guesses at codes. */
export function redeemCode(
  db: Database,
  typed: string,
  guesser: Guesser,
  now: number,
): Result<Paired, CodeRefusal> {
  const code = tidyCode(typed);
  if (code === "") return refuse("noCode");
  return guess(guesser, now, () => transaction(db, () => redeem(db, code, guesser.deviceId, now)));
}
