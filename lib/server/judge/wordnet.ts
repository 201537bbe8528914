import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Kin } from "@/lib/judge/meaning/tongues/lexicon";

const FILES = { n: "noun", v: "verb", a: "adj", r: "adv" };
type Part = keyof typeof FILES;
const PARTS = Object.keys(FILES) as Part[];

/** WordNet's own rules for taking an ending off a word. */
const ENDINGS: Record<Part, string[]> = {
  n: ["s:", "ses:s", "xes:x", "zes:z", "ches:ch", "shes:sh", "oes:o", "ies:y", "ves:f", "ves:fe"],
  v: ["s:", "ies:y", "ied:y", "es:", "ed:e", "ed:", "ing:e", "ing:"],
  a: ["er:", "est:", "er:e", "est:e", "ier:y", "iest:y"],
  r: [],
};
/** How usual a word's first senses are taken to be. Later ones are left out. */
const USUAL = [1, 0.92, 0.84, 0.76, 0.68, 0.6];
const [RARE_PART, ONE_STEP_ON] = [0.8, 0.8];
const LINE_END = 10;
/** WordNet files each sense under a numbered topic. */
const [GROUPS, PERSONS] = ["14", "18"];

interface Pointer {
  symbol: string;
  id: string;
  /** The words that it joins, counted from 1. 0 where it joins whole senses. */
  from: number;
  to: number;
}

interface Sense {
  words: string[];
  /** Those of its words that are written with a capital. */
  names: string[];
  topic: string | undefined;
  pointers: Pointer[];
  definition: string;
}

interface Entry {
  lemma: string;
  part: Part;
  ids: string[];
  /** How many of its senses were met in the texts that WordNet's makers counted. */
  attested: number;
}

function lineAt(file: Buffer, start: number): string {
  return file.toString("latin1", start, file.indexOf(LINE_END, start));
}

/** An index is sorted by its first field. */
function search(index: Buffer, lemma: string): string | undefined {
  let [low, high] = [0, index.length];
  while (low < high) {
    const start = index.lastIndexOf(LINE_END, Math.max(0, ((low + high) >> 1) - 1)) + 1;
    const word = index.toString("latin1", start, index.indexOf(" ", start));
    if (word === lemma) return lineAt(index, start);
    if (word < lemma) low = index.indexOf(LINE_END, start) + 1;
    else high = start;
  }
  return undefined;
}

function lemmasOf(word: string, part: Part): string[] {
  const cut = ENDINGS[part].flatMap((rule) => {
    const [ending = "", plain = ""] = rule.split(":");
    if (!word.endsWith(ending) || word.endsWith("ss")) return [];
    const root = word.slice(0, -ending.length);
    const isDoubled = plain === "" && part !== "n" && /([^aeiou])\1$/.test(root);
    return isDoubled ? [root, root.slice(0, -1)] : root + plain;
  });
  return [...new Set([word, ...cut.filter((lemma) => lemma.length > 2)])];
}

function isMadeFrom(lemma: string, word: string): boolean {
  return lemma === `en${word}` || (lemma.startsWith(word) && lemma.length - word.length <= 3);
}

/** Princeton's thesaurus of English, searched in its own files rather than parsed whole. */
export class WordNet {
  private readonly files: Record<"index" | "data", Map<string, Buffer>>;

  constructor(folder: string) {
    const read = (kind: string): Map<string, Buffer> =>
      new Map(PARTS.map((part) => [part, readFileSync(join(folder, `${kind}.${FILES[part]}`))]));
    this.files = { index: read("index"), data: read("data") };
  }

  kinOf(word: string): Kin | undefined {
    const entries = /^[a-z][a-z\d ]*$/.test(word) ? this.entriesOf(word.replaceAll(" ", "_")) : [];
    if (entries.length === 0) return undefined;
    const usesAs = (wanted: Part): number =>
      Math.max(0, ...entries.map(({ part, attested }) => (part === wanted ? attested + 0.5 : 0)));
    const isMostlyNoun = usesAs("n") > 0 && PARTS.every((part) => usesAs("n") >= usesAs(part));
    const [first] = entries;
    const noun = first?.part === "n" ? this.senseOf(first.ids[0] ?? "") : undefined;
    const isName = noun?.names.includes(first?.lemma ?? word) ?? false;
    const kin: Kin = {
      lemmas: [...new Set(entries.map(({ lemma }) => lemma))],
      family: [],
      senses: new Map(),
      similar: new Map(),
      broader: new Map(),
      opposites: new Map(),
      definition: [],
      isVerb: entries.some(({ part }) => part === "v"),
      isComparative:
        entries.some(({ part, lemma }) => part === "a" && lemma !== word) &&
        !entries.some(({ part, attested }) => (part === "n" || part === "v") && attested > 0),
      isMostlyVerb: usesAs("v") > usesAs("n") + usesAs("a"),
      isMostlyNoun,
      isName: isName && !entries.some(({ part }) => part === "v"),
      isPerson: isMostlyNoun && !isName && noun?.topic === PERSONS,
      isGroup: noun?.topic === GROUPS,
      senseCount: entries.reduce((count, { ids }) => count + ids.length, 0),
    };
    const isAnyAttested = entries.some(({ attested }) => attested > 0);
    for (const { lemma, ids, attested } of entries) {
      const share = attested > 0 || !isAnyAttested ? 1 : RARE_PART;
      for (const [rank, id] of ids.slice(0, USUAL.length).entries())
        this.addSense(kin, lemma, id, share * (USUAL[rank] ?? 0));
    }
    return kin;
  }

  private addSense(kin: Kin, lemma: string, id: string, usual: number): void {
    const note = (senses: Map<string, number>, other: string, share = 1): void => {
      senses.set(other, Math.max(senses.get(other) ?? 0, usual * share));
    };
    const { words, pointers, definition } = this.senseOf(id);
    note(kin.senses, id);
    const defining: string[] = usual === 1 ? (definition.match(/[a-z]{4,}/g) ?? []) : [];
    kin.definition.push(...defining);
    // WordNet does not link wooden to wood, but defines it so.
    kin.family.push(...defining.filter((word) => isMadeFrom(lemma, word)));
    for (const { symbol, id: other, from, to } of pointers) {
      if (symbol === "!") note(kin.opposites, other);
      else if (symbol.startsWith("@")) {
        note(kin.broader, other);
        for (const next of this.senseOf(other).pointers)
          if (next.symbol === "@") note(kin.broader, next.id, ONE_STEP_ON);
      } else if ("+\\&$>^<".includes(symbol)) {
        note(kin.similar, other);
        const isOwn = "+\\".includes(symbol) && words[from - 1] === lemma;
        if (isOwn) kin.family.push(this.senseOf(other).words[to - 1] ?? lemma);
      }
    }
  }

  private entriesOf(word: string): Entry[] {
    return PARTS.flatMap((part) =>
      lemmasOf(word, part).flatMap((lemma) => {
        const index = this.files.index.get(part);
        const fields = index && search(index, lemma)?.trim().split(" ");
        if (!fields) return [];
        const count = Number(fields[2]);
        const ids = fields.slice(-count).map((offset) => part + offset);
        return { lemma, part, ids, attested: Number(fields.at(-count - 1)) };
      }),
    );
  }

  /** An id is a part of speech and a place in its data file. */
  private senseOf(id: string): Sense {
    const data = this.files.data.get(id.charAt(0));
    const [head = "", gloss = ""] = data ? lineAt(data, Number(id.slice(1))).split(" | ") : [];
    const fields = head.split(" ");
    const count = parseInt(fields[3] ?? "0", 16);
    const written = Array.from({ length: count }, (_, at) =>
      (fields[4 + 2 * at] ?? "").replace(/\(.*/, ""),
    );
    const words = written.map((word) => word.toLowerCase());
    const names = words.filter((word) => !written.includes(word));
    const pointers: Pointer[] = [];
    const first = 5 + 2 * count;
    for (let at = first; at < first + 4 * Number(fields[first - 1]); at += 4) {
      const [symbol = "", offset = "", part = "", ends = ""] = fields.slice(at, at + 4);
      if (symbol.startsWith("~")) continue;
      const [from, to] = [parseInt(ends.slice(0, 2), 16), parseInt(ends.slice(2), 16)];
      pointers.push({ symbol, id: (part === "s" ? "a" : part) + offset, from, to });
    }
    return { words, names, topic: fields[1], pointers, definition: gloss.split(";")[0] ?? "" };
  }
}
