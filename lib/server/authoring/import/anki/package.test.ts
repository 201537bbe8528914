import Sqlite from "better-sqlite3";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { readAnyFormat } from "@/lib/server/authoring/import/read-any";
import { apkgOf } from "@/testing/anki";
import { lineOf } from "@/testing/files";

async function read(file: Uint8Array): Promise<string | (string | undefined)[][]> {
  const reading = await readAnyFormat(file);
  if (!reading.ok) return reading.refusal.code;
  return reading.value.quizzes.map(({ settings, items }) => [settings.name, ...items.map(lineOf)]);
}

it.each(["anki2", "anki21", "anki21b"] as const)("reads the decks of a %s", async (version) => {
  const notes = [
    ["World::Europe", '<b>Norway</b><img src="flag.png">', "Oslo"],
    ["Asia", "Japan", "Tokyo[sound:tokyo.mp3]"],
    ["World::Europe", 'Spain<img src="gone.png">', "Madrid"],
  ];
  expect(await read(apkgOf(notes, version))).toEqual([
    [
      "World: Europe",
      "Capital of Norway? => Oslo [:FLAG]",
      "Capital of Spain? => Madrid !pictureMissing",
    ],
    ["Asia", "Capital of Japan? => Tokyo !mediaLeftOut"],
  ]);
});

it("refuses more than 20,000 notes", async () => {
  const notes = Array.from({ length: 20_001 }, () => ["Deck", "Peru", "Lima"]);
  expect(await read(apkgOf(notes, "anki21"))).toBe("tooManyQuestions");
});

it.each([
  ["unpacksTooLarge", `28b52ffd0038${"02001000".repeat(801)}`],
  ["unpacksTooLarge", "28b52ffd00a0010000"],
  ["damaged", "28b52ffd0058ff"],
])("refuses a packed collection as %s", async (code, hex) => {
  expect(await read(zipSync({ "collection.anki21b": Buffer.from(hex, "hex") }))).toBe(code);
});

it("does not run a view in a table's place", async () => {
  const db = new Sqlite(":memory:");
  db.exec(`create table notes (id); create table cards (nid); create view col as
    with recursive n(i) as (select 1 union all select i + 1 from n) select max(i) decks, 1 models from n`);
  expect(await read(zipSync({ "collection.anki2": db.serialize() }))).toBe("damaged");
});
