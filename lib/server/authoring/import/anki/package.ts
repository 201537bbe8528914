import { z } from "zod";
import { ok, refuse } from "@/lib/common/result";
import { itemsOfNote } from "@/lib/formats/cards/anki-note";
import { sidesOf } from "@/lib/formats/cards/anki-template";
import type { FileReading, Item } from "@/lib/formats/reading";
import { percentDecoded } from "@/lib/formats/tools/pictures";
import type { FindPicture } from "@/lib/formats/tools/pictures";
import { Unreadable } from "@/lib/formats/unreadable";
import type { Zip } from "@/lib/formats/zip";
import { LIMITS } from "@/lib/quiz/limits";
import { notesIn } from "./collection";
import { textIn, valuesOf } from "./protobuf";
import { unpackZstd } from "./zstd";

/** Newest first, since a newer package also holds an old collection that only says to update Anki. */
const COLLECTIONS = ["collection.anki21b", "collection.anki21", "collection.anki2"];

type Unpack = (name: string) => Buffer | undefined;

/** Reads an .apkg or a .colpkg. Each deck becomes a quiz. */
export function readAnkiPackage(zip: Zip): FileReading | undefined {
  const collection = COLLECTIONS.find((name) => zip.names.includes(name));
  if (!collection) return undefined;
  const isPacked = collection === COLLECTIONS[0];
  const unpack: Unpack = (name) => {
    const bytes = zip.bytes(name);
    const stored = bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    return stored && isPacked
      ? orDamaged(() => unpackZstd(stored, (size) => zip.spend(size)))
      : stored;
  };
  const notes = orDamaged(() => notesIn(unpack(collection) ?? Buffer.alloc(0)));
  const findPicture = picturesIn(unpack, isPacked);
  const decks = new Map<string, Item[]>();
  let written = 0;
  for (const [at, { values, deck, template }] of notes.entries()) {
    const { sides, isPlain } = template
      ? sidesOf(template, values)
      : { sides: values, isPlain: true };
    written += sides[0]?.length ?? 0;
    if (written > 2 * LIMITS.unpackedBytes) return refuse("unpacksTooLarge");
    const items = decks.get(deck) ?? [];
    decks.set(deck, items);
    for (const item of itemsOfNote(
      sides,
      true,
      { unit: "question", number: at + 1 },
      findPicture,
    )) {
      items.push(isPlain || "fault" in item ? item : { ...item, doubt: "twoReadings" });
    }
  }
  if (decks.size === 0) return refuse("noQuestions");
  const quizzes = [...decks].map(([deck, items]) => ({
    settings: settingsOf(deck),
    badSettings: [],
    items,
  }));
  return ok({ format: "anki", quizzes });
}

/** A deck's name holds those of the decks round it, of which as many are kept as fit. */
function settingsOf(deck: string): { name?: string } {
  const path = deck.split("::").slice(-10);
  const names = path.map((_, at) => path.slice(at).join(": ").trim());
  const name = names.find((each) => each.length <= LIMITS.quizName);
  return name && name !== "Default" ? { name } : {};
}

/** The files are named by number, and the one called "media" lists their real names. */
function picturesIn(unpack: Unpack, isPacked: boolean): FindPicture {
  const list = unpack("media");
  const entries = new Map<string, string>();
  if (list && isPacked) {
    let number = 0;
    for (const entry of valuesOf(list, 1)) entries.set(textIn(entry, 1), String(number++));
  } else if (list?.length) {
    const names = orDamaged(() =>
      z.record(z.string(), z.string()).parse(JSON.parse(list.toString())),
    );
    for (const [number, name] of Object.entries(names)) entries.set(name, number);
  }
  const unpacked = new Map<string, Buffer | undefined>();
  return (source) => {
    const entry = entries.get(source) ?? entries.get(percentDecoded(source).normalize());
    if (entry === undefined) return undefined;
    if (!unpacked.has(entry)) unpacked.set(entry, unpack(entry));
    return unpacked.get(entry);
  };
}

function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable("damaged");
  }
}
