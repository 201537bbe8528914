import Sqlite from "better-sqlite3";
import { z } from "zod";
import type { Template } from "@/lib/formats/cards/anki-template";
import { Unreadable } from "@/lib/formats/unreadable";
import { LIMITS } from "@/lib/quiz/limits";
import { textIn } from "./protobuf";

/** A note, with the deck and the template of its first card. */
export interface Note {
  values: string[];
  deck: string;
  template?: Template;
}

interface Setup {
  decks: Map<string, string>;
  /** By the id of their note type, in order. */
  templates: Map<string, Template[]>;
}

const SEPARATOR = "\x1f";
const named = z.object({ name: z.string() });
const oldDecks = z.record(z.string(), named);
const oldNoteTypes = z.record(
  z.string(),
  z.object({
    flds: z.array(named),
    tmpls: z.array(z.object({ qfmt: z.string(), afmt: z.string() })),
  }),
);

/** The notes in one of Anki's databases, oldest first. It is opened in memory, and only read. */
export function notesIn(file: Buffer): Note[] {
  const db = new Sqlite(openable(file));
  try {
    db.pragma("trusted_schema = off");
    const tables = plainTablesOf(db);
    const isNew = ["fields", "templates", "decks"].every((name) => tables.has(name));
    if (!["col", "notes", "cards"].every((name) => tables.has(name)))
      throw new Unreadable("damaged");
    return notesOf(db, isNew ? newSetup(db) : oldSetup(db));
  } finally {
    db.close();
  }
}

/** A copy without the two things that our SQLite cannot open in memory. */
function openable(file: Buffer): Buffer {
  // These two bytes may ask for a write-ahead log.
  const copy = Buffer.from(file).fill(1, 18, 20);
  // Anki sorts names by a rule of its own. Nothing here sorts by name, so one as long will do.
  const [own, known] = ["COLLATE unicase", "COLLATE  nocase"];
  for (let at = copy.indexOf(own); at >= 0; at = copy.indexOf(own, at)) copy.write(known, at);
  return copy;
}

/** A view or a computed column could run for ever, and a query cannot be stopped. */
function plainTablesOf(db: Sqlite.Database): Set<string> {
  const query = `select name from pragma_table_list as each where type = 'table'
    and not exists (select 1 from pragma_table_xinfo(each.name) where hidden)`;
  return new Set(db.prepare<[], string>(query).pluck().all());
}

function* rowsOf<Row>(db: Sqlite.Database, query: string): Generator<Row> {
  let count = 0;
  for (const row of db.prepare<[], Row>(query).iterate()) {
    count += 1;
    if (count > LIMITS.uploadParts) throw new Unreadable("tooIntricate");
    yield row;
  }
}

/** Schema 11 keeps decks and note types as JSON. */
function oldSetup(db: Sqlite.Database): Setup {
  const [row] = rowsOf<{ decks: string; models: string }>(db, "select decks, models from col");
  const decks = Object.entries(oldDecks.parse(JSON.parse(row?.decks ?? "")));
  const types = Object.entries(oldNoteTypes.parse(JSON.parse(row?.models ?? "")));
  return {
    decks: new Map(decks.map(([id, { name }]) => [id, name])),
    templates: new Map(
      types.map(([id, { flds, tmpls }]) => {
        const fieldNames = flds.map(({ name }) => name);
        return [id, tmpls.map(({ qfmt, afmt }) => ({ fieldNames, front: qfmt, back: afmt }))];
      }),
    ),
  };
}

/** Later schemas give them tables. */
function newSetup(db: Sqlite.Database): Setup {
  const setup: Setup = { decks: new Map(), templates: new Map() };
  const fields = new Map<number, string[]>();
  for (const { id, name } of rowsOf<{ id: number; name: string }>(db, "select * from decks")) {
    setup.decks.set(String(id), name.replaceAll(SEPARATOR, "::"));
  }
  type Part = { ntid: number; name: string; config: Buffer };
  for (const { ntid, name } of rowsOf<Part>(db, "select * from fields order by ntid, ord")) {
    if (!fields.get(ntid)?.push(name)) fields.set(ntid, [name]);
  }
  for (const { ntid, config } of rowsOf<Part>(db, "select * from templates order by ntid, ord")) {
    const [front, back] = [textIn(config, 1), textIn(config, 2)];
    const template = { fieldNames: fields.get(ntid) ?? [], front, back };
    const id = String(ntid);
    if (!setup.templates.get(id)?.push(template)) setup.templates.set(id, [template]);
  }
  return setup;
}

function notesOf(db: Sqlite.Database, { decks, templates }: Setup): Note[] {
  type Card = { nid: number; did: number; odid: number; ord: number };
  const firstCards = new Map<number, Card>();
  for (const card of rowsOf<Card>(db, "select nid, did, odid, ord from cards")) {
    if (card.ord < (firstCards.get(card.nid)?.ord ?? Infinity)) firstCards.set(card.nid, card);
  }
  const notes: Note[] = [];
  type Stored = { id: number; mid: number; flds: string };
  for (const { id, mid, flds } of rowsOf<Stored>(
    db,
    "select id, mid, flds from notes order by id",
  )) {
    // A card in a filtered deck has its own deck as `odid`.
    const { did = 0, odid = 0, ord = 0 } = firstCards.get(id) ?? {};
    const own = templates.get(String(mid));
    const deck = decks.get(String(odid || did)) ?? "";
    // A cloze's cards all have the one template.
    notes.push({ values: flds.split(SEPARATOR), deck, template: own?.[ord] ?? own?.[0] });
    if (notes.length > LIMITS.uploadQuestions) throw new Unreadable("tooManyQuestions");
  }
  return notes;
}
