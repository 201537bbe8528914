import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { erase } from "@/lib/server/school/classes/erasure";
import { teamsOfGroup } from "@/lib/server/school/room/pupils";
import { deleteRoom } from "@/lib/server/school/room/room-removal";
import { everySeatIn } from "@/lib/server/school/room/room-seats";
import { backUpNow, listBackups } from "@/lib/server/upkeep/backups";
import { ClassGame } from "@/testing/class-game";
import { scratchAuthor, scratchDatabase, scratchFolder } from "@/testing/database";
import { ScratchGame, ScratchPhone } from "@/testing/together";

function scene(options = {}) {
  const folder = scratchFolder();
  const db = scratchDatabase(folder);
  const authorId = scratchAuthor(db);
  const game = new ClassGame(db, authorId, { hasJokers: true, ...options });
  const guest = (name) => {
    const { playerId, deviceId } = game.room.join(name, `phone of ${name}`, true);
    return new ScratchPhone(game, playerId, deviceId);
  };
  const onDisk = (...texts) => {
    const files = readdirSync(folder, { recursive: true }).filter((file) => file !== "backups");
    const bytes = Buffer.concat(files.map((file) => readFileSync(join(folder, file))));
    return texts.filter((text) => bytes.includes(text));
  };
  const erasing = async (erasure) => expect((await erase(db, authorId, erasure, 0)).ok).toBe(true);
  return { folder, db, authorId, game, guest, onDisk, erasing };
}

const TEAMS = ["Snowy Owls", "Red Foxes", "Annika’s fans"];

function inTeams() {
  const made = scene({ inTeams: true });
  const { game } = made;
  const [annika, bodil] = [game.join("Annika"), game.join("Bodil")];
  game.deal({
    [TEAMS[0]]: ["Annika", "Emil"],
    [TEAMS[1]]: ["Bodil", "Caspar"],
    [TEAMS[2]]: ["Dagny"],
  });
  annika.send({ type: "playJoker", round: 0 });
  game.goTo("asking");
  annika.answer("Lima");
  bodil.answer("Lima");
  game.goTo("reveal");
  return made;
}

const pointsOf = (game) => game.points.map(([, points]) => points);

test.each(["room", "classNames"])(
  "erasing (%s) takes the teams' names, and leaves marks and points",
  async (of) => {
    const { db, game, onDisk, erasing } = inTeams();
    await backUpNow(db, 0);
    expect(onDisk(...TEAMS)).toEqual(TEAMS);
    await erasing({ of, roomId: game.room.id, classId: game.own.id });
    expect(onDisk(...TEAMS)).toEqual([]);
    expect(pointsOf(game)).toEqual([2, 1, 0]);
    expect(game.rows).toEqual([
      ["Erased pupil 1", "Team 1", 1],
      ["Erased pupil 2", "Team 2", 1],
      ["Team 3", "Team 3", undefined],
    ]);
  },
);

test("after a room is erased, no event leads from a pupil to their marks, in a backup either", async () => {
  const { folder, db, game, erasing } = inTeams();
  await backUpNow(db, 0);
  await erasing({ of: "room", roomId: game.room.id });
  const backup = new Sqlite(listBackups(folder)[0].path, { readonly: true });
  const [{ playerId: namelessId }] = game.results.pupils;
  for (const file of [db.$client, backup]) {
    const events = file.prepare("select event from events").pluck().all().join();
    expect([game.idOf("Annika"), namelessId].map((id) => events.includes(id))).toEqual([
      false,
      true,
    ]);
  }
  backup.close();
});

test("erasing a pupil takes the name of their team, and of one that is named after them", async () => {
  const { game, onDisk, erasing } = inTeams();
  await erasing({ of: "pupil", playerId: game.idOf("Annika") });
  expect(onDisk("Annika", ...TEAMS)).toEqual(["Red Foxes"]);
  expect(pointsOf(game)).toEqual([2, 1, 0]);
});

test("teams' names go with a deleted class, a deleted room, and a room without a class", async () => {
  const { db, authorId, game, onDisk, erasing } = inTeams();
  await backUpNow(db, 0);
  await erasing({ of: "class", classId: game.own.id });
  expect(onDisk(...TEAMS)).toEqual([]);

  const alone = new ScratchGame(db, authorId, { inTeams: true });
  alone.join("Finn").send({ type: "nameTeam", name: "Finn’s Fish" });
  await erasing({ of: "room", roomId: alone.room.id });
  expect(onDisk("Finn")).toEqual([]);

  const other = inTeams();
  deleteRoom(other.db, other.game.room.current);
  expect(teamsOfGroup(other.db, other.game.own.id)).toEqual([]);
  expect(other.game.own.listed).toHaveLength(5);
});

test("a guest who is merged with a pupil stays in the team that they played for", () => {
  const { game, guest } = scene({ inTeams: true });
  const phone = guest("Em");
  game.deal({ Owls: [], Foxes: [] });
  game.putInTeams({ [phone.playerId]: game.idOf("Owls"), [game.idOf("Emil")]: game.idOf("Foxes") });
  game.goTo("asking");
  game.own.change({ type: "mergeGuest", playerId: phone.playerId, intoId: game.idOf("Emil") });
  phone.answer("Lima");
  game.goTo("reveal");
  expect(game.rows).toContainEqual(["Emil", "Owls", 1]);
});

test("two seats of one pupil become one sheet, with the joker and the host's marks", () => {
  const { game, guest } = scene();
  const [annika, phone] = [game.join("Annika"), guest("Nika")];
  phone.send({ type: "playJoker", round: 0 });
  game.goTo("asking");
  annika.answer("Lima");
  phone.answer("Quito");
  game.goTo("asking");
  phone.answer("Low Countries");
  game.goTo("reveal");
  game.host({
    type: "markEntrant",
    questionId: game.questionId,
    playerId: phone.playerId,
    marks: 1,
  });
  expect(game.points).toEqual([
    ["Nika", 2],
    ["Annika", 1],
  ]);

  const merge = { type: "mergeGuest", playerId: phone.playerId, intoId: annika.playerId };
  expect(game.own.change(merge)).toBeUndefined();
  expect(game.points).toEqual([["Annika", 4]]);
  game.goTo("asking");
  phone.answer("Mars");
  game.goTo("podium");
  expect(game.rows).toEqual([["Annika", undefined, 3]]);
  expect(game.results.questions[0].groups.map(({ typed }) => typed)).toEqual(["Lima"]);
});

test("work that is set apart takes its joker along, and brings it back", () => {
  const { db, game } = scene();
  const first = game.join("Annika");
  first.send({ type: "playJoker", round: 0 });
  game.goTo("asking");
  first.answer("Lima");
  game.goTo("reveal");
  expect(game.points).toEqual([["Annika", 2]]);

  game.room.knock("Annika", "second", true);
  const second = new ScratchPhone(game, game.room.letIn("second", true).playerId, "second");
  expect(game.points).toEqual([["Annika", 0]]);
  game.goTo("asking");
  second.answer("The Netherlands");
  game.goTo("reveal");
  expect(game.points).toEqual([["Annika", 1]]);

  const { playerId } = everySeatIn(db, game.room.id).find(({ isRemoved }) => isRemoved);
  game.room.teacher({ type: "bringWorkBack", playerId });
  expect(game.points).toEqual([["Annika", 4]]);
  expect(game.rows).toEqual([["Annika", undefined, 2]]);
});

test("a pupil who starts afresh is still in the team that they were dealt to", () => {
  const { game } = inTeams();
  game.room.knock("Bodil", "second", true);
  game.room.letIn("second", true);
  expect(game.rows).toContainEqual(["Bodil", "Red Foxes", 1]);
});
