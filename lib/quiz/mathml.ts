import temml from "temml";
import { LIMITS } from "./limits";
import type { Stretch } from "./maths";
import { plainMaths } from "./plain-maths";
import { withEquationBreaks } from "./equation-breaks";

/** What Temml's own limits do not cover, and how often one stretch may hold it. */
const RATIONED = [
  // Definitions can multiply the work, and these tables have as many columns as they are told to.
  { most: 0, tex: /\\([egx]?def|(future)?let|(new|renew|provide)command)(?![a-z])|align(ed)?at/gi },
  // These would put ids and links in the page.
  { most: 0, tex: /\\(label|(eq)?ref)(?![a-z])/gi },
  // Temml builds their contents two or three times, so nesting them takes exponential time.
  { most: 3, tex: /\\(cancelto|(math)?llap|equilibrium)|<=>>|<<=>/g },
  // Every row of a table is filled out to the longest.
  { most: 60, tex: /&|\\(\\|cr|newline)/g },
];

const MOST_EXPANSIONS = 200;
const LARGEST_SIZE = { ems: 5, points: 50 };
/** A browser's work in laying out MathML grows steeply with its depth. */
const DEEPEST = 30;
const MOST_MARKUP = 30_000;

/** A page of slips repeats each question for every pupil. */
const remembered = new Map<string, string | undefined>();
const MOST_REMEMBERED = 500;

function isTooDeep(markup: string): boolean {
  let depth = 0;
  for (const [tag] of markup.matchAll(/<\/?/g)) {
    depth += tag === "<" ? 1 : -1;
    if (depth > DEEPEST) return true;
  }
  return false;
}

/** Without a label, maths adds nothing to the spoken name of the button or link that holds it. */
function labelled(markup: string, tex: string): string {
  const label = plainMaths(`\\(${tex}\\)`).replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return markup.replace("<math", () => `<math aria-label="${label}"`);
}

/** To TeX, a gap's underscores would be subscripts. */
function withGapsDrawn(tex: string): string {
  return tex.replace(/_{3,}/g, "{\\square}");
}

function convert({ text, kind }: Stretch): string | undefined {
  if (RATIONED.some(({ most, tex }) => (text.match(tex)?.length ?? 0) > most)) return undefined;
  try {
    const markup = temml.renderToString(withEquationBreaks(withGapsDrawn(text)), {
      displayMode: kind === "displayedMaths",
      wrap: "tex",
      trust: false,
      throwOnError: true,
      maxExpand: MOST_EXPANSIONS,
      maxSize: [LARGEST_SIZE.ems, LARGEST_SIZE.points],
    });
    return markup.length > MOST_MARKUP || isTooDeep(markup) ? undefined : labelled(markup, text);
  } catch {
    return undefined;
  }
}

/** The markup for a stretch of maths, unless its TeX is faulty or asks for too much. */
export function mathmlOf(maths: Stretch): string | undefined {
  if (maths.text.length > LIMITS.longQuestionText) return undefined;
  const key = `${maths.kind} ${maths.text}`;
  if (!remembered.has(key)) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, convert(maths));
  }
  return remembered.get(key);
}
