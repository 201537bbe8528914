import { read } from "@/lib/judge/words/read";
import { isContent } from "@/lib/judge/words/word";
import type { Word } from "@/lib/judge/words/word";
import type { Language } from "./language";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** The parts of countries that people put in an address, which Unicode's list lacks. */
const PARTS = `England, Scotland, Wales, Northern Ireland, Britain, America, Alabama, Alaska, Arizona,
  Arkansas, California, Colorado, Connecticut, Delaware, Florida, Hawaii, Idaho, Illinois, Indiana, Iowa,
  Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri,
  Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, North Carolina, North Dakota, Ohio,
  Oklahoma, Oregon, Pennsylvania, Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah,
  Vermont, Virginia, West Virginia, Wisconsin, Wyoming`;

const known = new Map<Language, Set<string>>();

function nameOf(words: Word[]): string {
  return words
    .filter(isContent)
    .map(({ key }) => key)
    .join(" ");
}

function regionsIn(language: Language): Set<string> {
  const countries = new Intl.DisplayNames([language.tag, "en"], {
    type: "region",
    fallback: "none",
  });
  const names = LETTERS.flatMap((first) =>
    LETTERS.flatMap((second) => countries.of(first + second) ?? []),
  );
  return new Set([...names, ...PARTS.split(",")].map((name) => nameOf(read(name, language))));
}

/** Whether the words are the name of a country or a state. */
export function isRegion(words: Word[], language: Language): boolean {
  const regions = known.get(language) ?? regionsIn(language);
  known.set(language, regions);
  return regions.has(nameOf(words));
}

/** Whether the question names only other regions, as one about France does for "Paris, Texas". */
export function namesOtherRegion(question: Word[], region: Word[], language: Language): boolean {
  const named = question.filter((word) => isRegion([word], language));
  return named.length > 0 && !named.some(({ key }) => region.some((word) => word.key === key));
}
