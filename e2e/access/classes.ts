import { actionsIn, AUTHORS, changes, downloads, get, OWNER, shows } from "./calls";
import type { Call } from "./calls";
import { marked } from "./scene";
import type { Scene } from "./scene";

const act = actionsIn("quizmaster/classes/actions.ts");
const erase = actionsIn("quizmaster/classes/erase.ts");

export function classes({ class: { id, pupilIds, guestId }, rooms }: Scene): Call[] {
  const showsPupil = shows(marked("Eli"));
  const [playerId] = pupilIds;
  return [
    get("/quizmaster/classes", OWNER, shows(marked("7B"))),
    get(["/quizmaster/classes/[id]", id], OWNER, showsPupil),
    get(["/quizmaster/classes/[id]/cards", id], OWNER, showsPupil),
    get(["/quizmaster/classes/[id]/markbook", id], OWNER, showsPupil),
    get(["/quizmaster/classes/[id]/markbook/print", id], OWNER, showsPupil),
    get(["/api/classes/[id]/markbook?as=csv", id], OWNER, downloads),
    act("createOwnClass", [{ name: "8A", names: ["Kim"] }], AUTHORS, changes("classes")),
    act("changeOwnClass", [id, { type: "add", names: ["Lee"] }], OWNER, changes("pupils")),
    act("changeOwnClass", [id, { type: "newCode", playerId }], OWNER, changes("pupils")),
    ...[
      { of: "pupil", playerId: guestId },
      { of: "room", roomId: rooms.lobby.id },
      { of: "classNames", classId: id },
      { of: "class", classId: id },
    ].map((erasure) => erase("eraseNames", [erasure], OWNER, changes("players"))),
  ];
}
