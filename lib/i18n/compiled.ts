import compile from "@eloqnt/icu-minify/compile";
import type { Locale } from "./locales";
import { CATALOGUES } from "./translator";
import type { Area, Catalogue } from "./translator";

const compiledAreas = new Map<object, object>();

function compileAll(tree: object): object {
  return Object.fromEntries(
    Object.entries(tree).map(([key, value]) => [
      key,
      // The clone gives its objects a prototype, without which React will not send them.
      typeof value === "string" ? structuredClone(compile(value)) : compileAll(value),
    ]),
  );
}

function compiled(area: object): object {
  const known = compiledAreas.get(area) ?? compileAll(area);
  compiledAreas.set(area, known);
  return known;
}

/**
 * The part of a catalogue that one page sends to the browser. Messages with values go already
 * parsed, so that no page needs the parser: next.config.mjs leaves it out.
 */
export function wordsFor(locale: Locale, areas: Area[]): Partial<Catalogue> {
  return Object.fromEntries(areas.map((area) => [area, compiled(CATALOGUES[locale][area])]));
}
