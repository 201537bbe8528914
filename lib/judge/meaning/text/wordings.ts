import type { Lexicon } from "@/lib/judge/meaning/tongues/lexicon";
import type { Tongue } from "@/lib/judge/meaning/tongues/tongue";
import { passageOf } from "./passage";
import type { Passage } from "./term";

const [MOST_ALTERNATIVES, MOST_CHARACTERS, MOST_REMEMBERED] = [6, 600, 2000];

const lengthOf = (text: string): number => text.trim().split(/\s+/).length;

/** The ways to read an author's "moves/flows faster" or "heat or light". Any one of them will do. */
function alternativesIn(text: string, or: Set<string>): string[] {
  const joint = [
    String.raw`(?<=\p{L}{2}) ?/ ?(?=\p{L}{2})`,
    ...[...or].map((word) => ` ${word} `),
  ].join("|");
  const sides = text.split(new RegExp(joint, "iu"));
  const [first = "", second = ""] = sides;
  if (sides.length === 1 || sides.length > MOST_ALTERNATIVES) return [text];
  const lengths = sides.map(lengthOf);
  const areWhole = text.includes(" / ") || Math.max(...lengths) - Math.min(...lengths) <= 1;
  if (sides.length > 2) return areWhole ? sides : [text];
  const byWord = [
    `${first} ${second.replace(/^\S+/, "")}`,
    `${first.replace(/\S+$/, "")} ${second}`,
  ];
  const isOneWord = Math.min(...lengths) === 1 && !text.includes(" / ");
  return areWhole && !isOneWord && !/\S\/\S/.test(text) ? [...sides, ...byWord] : byWord;
}

/** A whole class is marked against the same few sentences. */
const remembered = new WeakMap<Lexicon, Map<string, Passage[]>>();

/** What an author wrote, read in each way that it can be. */
export function wordingsOf(written: string, tongue: Tongue): Passage[] {
  const known = remembered.get(tongue.lexicon) ?? new Map<string, Passage[]>();
  remembered.set(tongue.lexicon, known);
  if (known.size >= MOST_REMEMBERED) known.clear();
  const passages =
    known.get(written) ??
    alternativesIn(written.slice(0, MOST_CHARACTERS), tongue.language.or)
      .map((one) => passageOf(one, tongue))
      .filter(({ terms }) => terms.length > 0);
  known.set(written, passages);
  return passages;
}
