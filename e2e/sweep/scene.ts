import { makeInvitation, makeResetLink } from "@/lib/server/account/account-links";
import type { Database } from "@/lib/server/database";
import { setShared, shareTokenOf } from "@/lib/server/authoring/sharing/sharing";
import { openPaperRoom } from "@/lib/server/school/paper-marks/paper-rooms";
import { ScratchGrid, scratchPaper } from "@/testing/paper-marks";
import { scratchSchool } from "@/testing/school";
import type { School } from "@/testing/school";
import { accepted, scratchDevice } from "@/testing/school-scene";
import type { Scene } from "@/testing/school-scene";
import { authorCookie } from "../support/author-cookie";
import type { TestAuthor } from "../support/test";
import { marked } from "./stop";
import { deviceCookie } from "./visit";
import type { Cookie } from "./visit";

export interface MarkedSchool extends School {
  /** For adding to the school. */
  scene: Scene;
  ownerCookies: Cookie[];
  /** A printed paper with two versions, and the room that holds the class's marks for it. */
  paper: { code: string; roomId: string };
  tokens: Record<"invitation" | "newPassword" | "shared", string>;
}

/** A school whose every text holds markup. Its author is the admin, and has one colleague. */
export async function markedSchool(
  db: Database,
  addAuthor: (name: string) => Promise<TestAuthor>,
): Promise<MarkedSchool> {
  const [admin, colleague] = [await addAuthor(marked("Ms Ng")), await addAuthor(marked("Mr Li"))];
  const [device, now] = [scratchDevice(), Date.now()];
  const order = { authorId: admin.id, deviceId: device.deviceId, now, text: marked };
  const school = scratchSchool(db, order);
  accepted(setShared(db, admin.id, school.quizzes.private, true));
  const code = scratchPaper(db, admin.id, school.quizzes.private, { versions: 2 });
  const roomId = accepted(openPaperRoom(db, admin.id, { code, classId: school.class.id }, now));
  new ScratchGrid(db, admin.id, { id: roomId, now }).mark(
    marked("Cleo"),
    { 0: 1 },
    { version: "A" },
  );
  return {
    ...school,
    scene: { db, ...order },
    paper: { code, roomId },
    ownerCookies: [await authorCookie(db, admin.id), deviceCookie(device)],
    tokens: {
      invitation: accepted(makeInvitation(db, marked("Art"), now)).token,
      newPassword: accepted(makeResetLink(db, colleague.id, now)).token,
      shared: shareTokenOf(db, school.quizzes.private) ?? "",
    },
  };
}
