import { and, desc, eq, gt, ne } from "drizzle-orm";
import type { Role, Seen } from "@/lib/game/game";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { findPlay, grantRole } from "@/lib/server/plays/devices";
import { showPlays } from "@/lib/server/plays/games";
import { devices, grants, plays } from "@/lib/server/tables/plays";
import type { ScreenView } from "@/lib/show/pairing";
import { controllingRole } from "@/lib/show/plan";

/** A show that starts within this long of the last one belongs to the same evening. */
const EVENING_MS = 6 * 60 * 60 * 1000;

function latestShowOf(db: Database, deviceId: string, after: number): string | undefined {
  return db
    .select({ id: plays.id })
    .from(grants)
    .innerJoin(plays, eq(plays.id, grants.playId))
    .where(
      and(
        eq(grants.deviceId, deviceId),
        eq(plays.game, showPlays.game.name),
        gt(plays.createdAt, after),
      ),
    )
    .orderBy(desc(plays.createdAt))
    .get()?.id;
}

/** The screens of a device's previous show follow it to its new one. Call before it is granted. */
export function bringScreensAlong(
  db: Database,
  playId: string,
  starterId: string,
  now: number,
): void {
  const earlierId = latestShowOf(db, starterId, now - EVENING_MS);
  if (!earlierId) return;
  const screens = db
    .select()
    .from(grants)
    .where(and(eq(grants.playId, earlierId), eq(grants.role, "screen")))
    .all();
  for (const { deviceId } of screens) grantRole(db, playId, deviceId, "screen");
  announce(earlierId, "everyone");
}

/** A screen's view whatever the device's role, since a host may have a second window. */
export function watchShow(
  db: Database,
  playId: string,
  deviceId: string | undefined,
  now: number,
): Seen<ScreenView> | undefined {
  const play = findPlay(db, playId, deviceId);
  if (!deviceId || !play?.role || play.game !== showPlays.game.name) return undefined;
  const { version, view } = showPlays.look(db, playId, "screen", now);
  const nextId = latestShowOf(db, deviceId, play.createdAt);
  return { version, view: { ...view, nextId } };
}

export function controllingRoleIn(db: Database, playId: string, now: number): Role {
  return controllingRole(showPlays.state(db, playId, now).plan);
}

/** Whoever had the controls becomes a screen. */
export function handControlsTo(db: Database, playId: string, deviceId: string, role: Role): void {
  transaction(db, () => {
    db.update(grants)
      .set({ role: "screen" })
      .where(and(eq(grants.playId, playId), ne(grants.deviceId, deviceId)))
      .run();
    grantRole(db, playId, deviceId, role);
  });
}

/** The household's own devices need no code. A television that was only let in to watch does. */
export function mayTakeControls(
  db: Database,
  playId: string,
  deviceId: string | undefined,
): boolean {
  const own = db
    .select({ id: plays.id })
    .from(plays)
    .innerJoin(devices, eq(devices.householdId, plays.groupId))
    .where(
      and(
        eq(plays.id, playId),
        eq(plays.game, showPlays.game.name),
        eq(devices.id, deviceId ?? ""),
      ),
    );
  return own.get() !== undefined;
}

export function takeControls(db: Database, playId: string, deviceId: string, now: number): void {
  if (!mayTakeControls(db, playId, deviceId)) return;
  handControlsTo(db, playId, deviceId, controllingRoleIn(db, playId, now));
}
