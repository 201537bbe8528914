"use server";

import { refresh } from "next/cache";
import { redirect, RedirectType } from "next/navigation";
import { z } from "zod";
import type { Refusal } from "@/lib/common/result";
import { idSchema } from "@/lib/quiz/schema";
import { isHeldOnPaper } from "@/lib/school/activity/task";
import { paperMarksPath, roomPath } from "@/lib/school/opening/opening";
import type { Opening, PaperOpening } from "@/lib/school/opening/opening";
import { roomPlanSchema } from "@/lib/school/room/schema";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { playTime } from "@/lib/server/play/heartbeat";
import { changeableBy, findQuiz, updateQuiz } from "@/lib/server/quiz/quizzes";
import { openRoom } from "@/lib/server/school/opening/room-opening";
import { deleteRoom } from "@/lib/server/school/room/room-removal";
import { replaceRoom } from "@/lib/server/school/opening/room-replacing";
import { openPaperRoom } from "@/lib/server/school/paper-marks/paper-rooms";
import { findOwnRoom } from "@/lib/server/school/room/rooms";
import { scrubNames } from "@/lib/server/upkeep/scrub";

const openingSchema = z.object({ plan: roomPlanSchema, replaces: idSchema.optional() });
const paperOpeningSchema = z.object({ code: idSchema, classId: idSchema.optional() });

export async function openPlannedRoom(opening: Opening): Promise<Refusal | undefined> {
  const [db, author] = [database(), await currentAuthor()];
  if (!author) return { code: "signedOut" };
  const parsed = openingSchema.safeParse(opening);
  if (!parsed.success) return { code: "malformed" };
  const { plan, replaces } = parsed.data;
  const opened = replaces
    ? replaceRoom(db, author.id, replaces, plan, playTime(db))
    : openRoom(db, author.id, plan, playTime(db));
  if (!opened.ok) return opened.refusal;
  const id = opened.value;
  const path = isHeldOnPaper(plan.task) ? paperMarksPath(id) : roomPath(id, plan.task.kind);
  redirect(path, replaces ? RedirectType.replace : RedirectType.push);
}

export async function openRoomForPaper(opening: PaperOpening): Promise<Refusal | undefined> {
  const [db, author] = [database(), await currentAuthor()];
  if (!author) return { code: "signedOut" };
  const parsed = paperOpeningSchema.safeParse(opening);
  if (!parsed.success) return { code: "malformed" };
  const opened = openPaperRoom(db, author.id, parsed.data, playTime(db));
  if (!opened.ok) return opened.refusal;
  redirect(paperMarksPath(opened.value));
}

export async function makeQuizPrivate(quizId: string): Promise<Refusal | undefined> {
  const [db, author] = [database(), await currentAuthor()];
  if (!author) return { code: "signedOut" };
  const quiz = findQuiz(db, String(quizId), changeableBy(author.id));
  if (!quiz) return { code: "quizGone" };
  updateQuiz(db, quiz.id, { isOpen: false }, Date.now());
  refresh();
}

/** A room that is already gone counts as deleted. */
export async function deleteOwnRoom(roomId: string): Promise<Refusal | undefined> {
  const [db, author] = [database(), await currentAuthor()];
  if (!author) return { code: "signedOut" };
  const room = findOwnRoom(db, author.id, String(roomId), playTime(db));
  if (room) {
    deleteRoom(db, room);
    scrubNames(db);
  }
  refresh();
}
