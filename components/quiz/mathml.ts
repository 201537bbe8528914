import temml from "temml";
import { LIMITS } from "@/lib/quiz/limits";
import type { Stretch } from "@/lib/quiz/maths";
import { plainMaths } from "@/lib/quiz/plain-maths";

/**
 * What a question has no use for. Definitions can multiply the work, `alignat` makes as many
 * columns as it is told to, and labels and references would put ids and links in the page.
 */
const REFUSED =
  /\\([egx]?def|(future)?let|(new|renew|provide)command|definecolor|label|(eq)?ref)(?![a-z])|alignat|alignedat/i;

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

function convert({ text, kind }: Stretch): string | undefined {
  if (REFUSED.test(text)) return undefined;
  try {
    const markup = temml.renderToString(text, {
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
