import { and, desc, eq, gt, ne } from "drizzle-orm";
import type { Role, Seen } from "@/lib/play/game";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { findPlay, grantRole } from "@/lib/server/play/devices";
import type { ReachedPlay } from "@/lib/server/play/devices";
import { showPlays } from "@/lib/server/play/games";
import { findQuiz, playableBy } from "@/lib/server/quiz/quizzes";
import { grants, plays } from "@/lib/server/tables/play";
import type { BigScreenView } from "@/lib/show/pairing";
import { isAllGeneral } from "@/lib/show/setup/general";
import { controllingRole, quizOfEachRound } from "@/lib/show/setup/plan";

/** A show that starts within this long of the last one belongs to the same evening. */
export const EVENING_MS = 6 * 60 * 60 * 1000;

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

function privateQuizzesIn(db: Database, playId: string, now: number): string[] {
  return quizOfEachRound(showPlays.state(db, playId, now).plan).filter(
    (quizId) => !isAllGeneral(quizId) && !findQuiz(db, quizId, playableBy(undefined)),
  );
}

/**
 * Moves the screens of a device's previous show to its new one. Call it before granting the new
 * show. A screen from outside the household is not moved to a show with a new private quiz.
 */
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
  const watched = privateQuizzesIn(db, earlierId, now);
  const isForAll = privateQuizzesIn(db, playId, now).every((quizId) => watched.includes(quizId));
  for (const { deviceId } of screens) {
    if (isForAll || findPlay(db, playId, deviceId)?.isAtHome) {
      grantRole(db, playId, deviceId, "screen");
    }
  }
  announce(earlierId, "everyone");
}

/** The show to move on to. A household device without a grant follows the one with the controls. */
function nextShowFor(db: Database, play: ReachedPlay, deviceId: string): string | undefined {
  const own = latestShowOf(db, deviceId, play.createdAt);
  if (own || !play.isAtHome) return own;
  const controller = db
    .select()
    .from(grants)
    .where(and(eq(grants.playId, play.id), ne(grants.role, "screen")))
    .get();
  const theirs = controller && latestShowOf(db, controller.deviceId, play.createdAt);
  const next = theirs ? findPlay(db, theirs, deviceId) : undefined;
  return next?.isAtHome && next.createdAt - play.createdAt < EVENING_MS ? next.id : undefined;
}

/** A screen's view whatever the device's role, since a host may have a second window. */
export function watchShow(
  db: Database,
  playId: string,
  deviceId: string | undefined,
  now: number,
): Seen<BigScreenView> | undefined {
  const play = findPlay(db, playId, deviceId);
  if (!deviceId || !play?.role || play.game !== showPlays.game.name) return undefined;
  const { version, view } = showPlays.look(db, playId, "screen", now);
  return { version, view: { ...view, nextId: nextShowFor(db, play, deviceId) } };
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
  const play = findPlay(db, playId, deviceId);
  return play?.game === showPlays.game.name && play.isAtHome;
}

export function takeControls(db: Database, playId: string, deviceId: string, now: number): void {
  if (!mayTakeControls(db, playId, deviceId)) return;
  handControlsTo(db, playId, deviceId, controllingRoleIn(db, playId, now));
}
