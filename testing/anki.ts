import Sqlite from "better-sqlite3";
import { zipSync } from "fflate";

const FIELDS = ["Id", "Country", "Capital"];
const FRONT = "{{#Country}}Capital of {{Country}}?{{/Country}}";
const BACK = "{{FrontSide}}<hr id=answer>{{Capital}}";
const BLOCK = 128 * 1024;

/** For tests: Zstandard in blocks that are stored as they are. */
function zstdOf(bytes: Buffer): Buffer {
  const parts: Buffer[] = [Buffer.from("28b52ffd0058", "hex")];
  for (let at = 0; at === 0 || at < bytes.length; at += BLOCK) {
    const [heading, block] = [Buffer.alloc(3), bytes.subarray(at, at + BLOCK)];
    heading.writeUIntLE(block.length * 8 + Number(at + BLOCK >= bytes.length), 0, 3);
    parts.push(heading, block);
  }
  return Buffer.concat(parts);
}

function protobufField(number: number, value: string | Buffer): Buffer {
  return Buffer.concat([Buffer.of(number * 8 + 2, value.length), Buffer.from(value)]);
}

function collectionOf(notes: string[][], isNew: boolean): Buffer {
  const db = new Sqlite(":memory:");
  db.exec(`create table col (decks, models); create table cards (nid, did, odid, ord);
    create table notes (id integer primary key, mid, flds)`);
  const decks = [...new Set(notes.map(([deck = ""]) => deck))];
  const insert = (table: string, ...values: unknown[]): unknown =>
    db.prepare(`insert into ${table} values (${values.map(() => "?").join()})`).run(values);
  if (isNew) {
    db.exec(`create table decks (id, name);
      create table fields (ntid, ord, name COLLATE  nocase, primary key (ntid, ord)) without rowid;
      create table templates (ntid, ord, config)`);
    decks.forEach((name, id) => insert("decks", id, name.replaceAll("::", "\x1f")));
    FIELDS.forEach((name, ord) => insert("fields", 1, ord, name));
    insert("templates", 1, 0, Buffer.concat([protobufField(1, FRONT), protobufField(2, BACK)]));
  } else {
    const type = { flds: FIELDS.map((name) => ({ name })), tmpls: [{ qfmt: FRONT, afmt: BACK }] };
    insert(
      "col",
      JSON.stringify({ ...decks.map((name) => ({ name })) }),
      JSON.stringify({ 1: type }),
    );
  }
  notes.forEach(([deck = "", ...fields], id) => {
    insert("notes", id, 1, [id, ...fields].join("\x1f"));
    insert("cards", id, decks.indexOf(deck), 0, 0);
  });
  const bytes = db.serialize();
  db.close();
  // Anki's own collation, with which no table can be made here.
  return Buffer.from(bytes.toString("latin1").replace(" nocase", "unicase"), "latin1");
}

/** For tests: a package of notes, each a deck, a country and its capital, and one file, "flag.png". */
export function apkgOf(notes: string[][], version: "anki2" | "anki21" | "anki21b"): Uint8Array {
  const isNew = version === "anki21b";
  const pack = (bytes: Buffer): Buffer => (isNew ? zstdOf(bytes) : bytes);
  const media = isNew ? protobufField(1, protobufField(1, "flag.png")) : '{"0":"flag.png"}';
  return zipSync({
    "collection.anki2": collectionOf([["Default", "Please update", "Anki"]], false),
    [`collection.${version}`]: pack(collectionOf(notes, isNew)),
    media: pack(Buffer.from(media)),
    0: pack(Buffer.from("FLAG")),
  });
}
