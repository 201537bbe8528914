import { and, eq, inArray, ne } from "drizzle-orm";
import { newCode, tidyCode } from "@/lib/common/codes";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { HOUSEHOLD_CODE_LENGTH } from "@/lib/family/household/code";
import type { JoinHouseholdRefusal } from "@/lib/family/household/code";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { guess } from "@/lib/server/http/guessing";
import { householdOf } from "@/lib/server/play/devices";
import { unguessable } from "@/lib/server/random";
import { householdCodes } from "@/lib/server/tables/households";
import { devices, grants, plays } from "@/lib/server/tables/play";
import { mergeHouseholds } from "./household-merge";

/** The old code stops working. Devices that have joined stay. */
export function renewHouseholdCode(db: Database, householdId: string): string {
  const code = newCode(HOUSEHOLD_CODE_LENGTH, unguessable);
  db.insert(householdCodes)
    .values({ householdId, code })
    .onConflictDoUpdate({ target: householdCodes.householdId, set: { code } })
    .run();
  return code;
}

/** Removes every other device, and renews the code so that they cannot join again. */
export function removeOtherDevices(db: Database, householdId: string, deviceId: string): void {
  transaction(db, () => {
    db.delete(devices)
      .where(and(eq(devices.householdId, householdId), ne(devices.id, deviceId)))
      .run();
    // A guest's phone or a television may have been let into a show without joining.
    const ours = db.select({ id: plays.id }).from(plays).where(eq(plays.groupId, householdId));
    db.delete(grants)
      .where(and(inArray(grants.playId, ours), ne(grants.deviceId, deviceId)))
      .run();
    renewHouseholdCode(db, householdId);
  });
}

export function householdCode(db: Database, householdId: string): string {
  const isTheirs = eq(householdCodes.householdId, householdId);
  const stored = db.select().from(householdCodes).where(isTheirs).get();
  return stored?.code ?? renewHouseholdCode(db, householdId);
}

/** Joins by code, and merges in the device's old household: its players, plays and devices. */
export function joinHousehold(
  db: Database,
  guesser: { deviceId: string; address: string },
  typed: string,
  now: number,
): Result<null, JoinHouseholdRefusal> {
  const code = tidyCode(typed);
  if (code === "") return refuse("noCode");
  return guess<null, JoinHouseholdRefusal>(guesser, now, () => {
    const found = db.select().from(householdCodes).where(eq(householdCodes.code, code)).get();
    if (!found) return refuse("noSuchHousehold", { length: HOUSEHOLD_CODE_LENGTH });
    transaction(db, () => {
      const ownId = householdOf(db, guesser.deviceId, now);
      if (ownId !== found.householdId) mergeHouseholds(db, ownId, found.householdId);
    });
    return ok(null);
  });
}
