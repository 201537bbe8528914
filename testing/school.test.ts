import { expect, test } from "vitest";
import { markScript } from "@/lib/play/marks/marking";
import { readLibrary } from "@/lib/server/authoring/library/shelves";
import { findPlay } from "@/lib/server/play/devices";
import { showPlays } from "@/lib/server/play/games";
import { seenByTeacher } from "@/lib/server/school/room/room-watching";
import { findRoom } from "@/lib/server/school/room/rooms";
import { scratchAuthor, scratchDatabase } from "./database";
import { scratchSchool } from "./school";

test("the school has each game unfinished and finished, and a room in each phase", () => {
  const db = scratchDatabase();
  const now = Date.UTC(2026, 0, 15);
  const authorId = scratchAuthor(db);
  const text = (plain: string) => `<b>${plain}</b>`;
  const { plays, rooms } = scratchSchool(db, { authorId, deviceId: "tablet", now, text });

  const { own, bin } = readLibrary(db, authorId);
  expect([own.length, bin.map(({ name }) => name)]).toEqual([3, ["<b>Draft</b>"]]);
  for (const [game, { unfinished, finished }] of Object.entries(plays)) {
    expect(findPlay(db, finished, "tablet")).toMatchObject({ game, standing: "finished" });
    expect(findPlay(db, unfinished, "tablet")?.standing).toMatch(/waiting|running/);
  }
  expect(markScript(showPlays.state(db, plays.show.finished, now).rounds[0])[1]).toMatchObject({
    isRuled: true,
  });
  const seen = Object.entries(rooms).map(([kind, { id }]) => {
    const room = findRoom(db, id, now);
    const view = room && seenByTeacher(db, room, now).view;
    return [kind, view?.room.phase, view?.pupils.map(({ score }) => score)];
  });
  expect(seen).toEqual([
    ["ended", "closed", [1, 3, 0]],
    ["lobby", "lobby", [0, 0]],
    ["running", "open", [0, 3]],
    ["homework", "open", [0, 0]],
    ["spacemaths", "open", [0, 0]],
    ["sitting", "open", [0, 1]],
    ["released", "closed", [0, 1]],
  ]);
});
