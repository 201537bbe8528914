import type { Context } from "@/lib/judge/readings/reader";
import { FUNCTION, inSigns } from "./notation";
import { parseTerm } from "./parse";
import { lettersIn, whole } from "./term";
import type { Term } from "./term";

export type Sign = "=" | "≠" | "<" | ">" | "≤" | "≥";

/** Terms with a sign between each two. Without signs it is one term, or a point's coordinates. */
export interface Clause {
  terms: Term[];
  signs: Sign[];
  /** Round a point, which may also be meant as an interval: "(]". */
  brackets?: string;
  /** An "or" comes before it. */
  isAlternative: boolean;
}

/** All that was typed. A ± has become two clauses. */
export interface Statement {
  clauses: Clause[];
}

type Parsing = Pick<Context, "language" | "libraries">;

/** Far more than a school answer needs. They bound the work that one answer can cause. */
const [MOST_CHARACTERS, MOST_CLAUSES, MOST_SIDES, LONGEST_PRODUCT] = [160, 8, 6, 6];
const SIGN = /([=≠<>≤≥])/;
const JOINT = /^(?:[,;]? ?\b(?:or|and|eller|og)\b|[,;&∪∨∧])/i;
const SO = /,? ?(?:\b(?:so|therefore|thus|hence|så|altså)\b|[⇒⟹∴→]|->|(?<=\d) ?=>(?=.*[=<>]))/i;
const POINT = /^([([])(.*)([)\]])$/;
/** A name whose letters, brackets or slash are not algebra: KE, f(x), f'(2), dy/dx. */
const FUNCTION_NAME =
  /^(?:[eg]?[kp]e|[fgh](?:'*|\^-1 ?)\((?:[a-z]|-?\d+)\)|d\^?2? ?[a-z] ?\/ ?d[a-z]\^?2?)$/i;
const ENGLISH_LIKE = /[a-z]*[aeiou][a-z]*/gi;

/** Splits at joints outside brackets. Each part comes with the joint before it. */
function partsOf(text: string): [joint: string, part: string][] {
  const parts: [string, string][] = [];
  let [depth, start, joint] = [0, 0, ""];
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    const isInWord = /[a-z]{2}/i.test(text.slice(Math.max(0, at - 1), at + 1));
    const [found] = (depth === 0 && !isInWord && JOINT.exec(text.slice(at))) || [];
    if (!found) continue;
    parts.push([joint, text.slice(start, at).trim()]);
    [joint, start, at] = [found, at + found.length, at + found.length - 1];
  }
  return [...parts, [joint, text.slice(start).trim()]];
}

function sideOf(written: string, parsing: Parsing): Term | undefined {
  const text = written.trim().replace(/^([fgh])\^\(-1\)/, "$1^-1");
  if (FUNCTION_NAME.test(text))
    return { kind: "letter", name: text.replaceAll(" ", "").toLowerCase() };
  if (/^[+-]?∞$/.test(text)) return whole(text.startsWith("-") ? -Infinity : Infinity);
  return parseTerm(text, parsing.libraries.algebra);
}

function clauseOf(text: string, isAlternative: boolean, parsing: Parsing): Clause | undefined {
  const [, opening = "", inside = "", closing = ""] = POINT.exec(text) ?? [];
  const coordinates = partsOf(inside).map(([, part]) => part);
  const isPoint = coordinates.length > 1;
  const pieces = text.split(SIGN);
  const sides = isPoint ? coordinates : pieces.filter((_, at) => at % 2 === 0);
  if (sides.length > MOST_SIDES) return undefined;
  const terms = sides.flatMap((side) => sideOf(side, parsing) ?? []);
  if (terms.length < sides.length) return undefined;
  if (isPoint) return { terms, signs: [], brackets: opening + closing, isAlternative };
  return { terms, signs: pieces.filter((_, at) => at % 2 === 1) as Sign[], isAlternative };
}

/** Whether the text has a word in it, which the library would read as a product of letters. */
function hasWord(text: string, letters: string | undefined): boolean {
  const bare = text.replace(FUNCTION, " ").replace(/\b(or|and|eller|og)\b/gi, " ");
  const isKnown = (run: string): boolean =>
    [...run].every((letter) => letters?.toLowerCase().includes(letter.toLowerCase()));
  return (
    new RegExp(`[a-z]{${LONGEST_PRODUCT + 1}}`, "i").test(bare) ||
    (bare.match(ENGLISH_LIKE) ?? []).some((run) => run.length > (letters ? 2 : 3) && !isKnown(run))
  );
}

/** Gives each letter the case that the answer has for it, and reads a spare x as "times". */
function withLettersOf(text: string, letters: string | undefined): string {
  const times = /(?<=[\d)π] )x(?= [\d(√π])|(?<=\d ?)x(?= ?10 ?\^)/gi;
  if (letters === undefined) return text.replace(times, "*");
  // A phone has no key for an index, so v0 will do where the answer has v₀.
  const indexed = (letters.match(/\w_\w+/g) ?? []).reduce(
    (all, name) => all.replace(new RegExp(name.replace("_", ""), "gi"), `${name} `),
    text,
  );
  const isTimes = /x/i.test(letters) ? times : /(?<=[\w)π] ?)(?<!e)x(?= ?[\w(√π])/gi;
  return indexed
    .replace(isTimes, "*")
    .replace(new RegExp(`${FUNCTION.source}|\\b(or|and|eller|og)\\b|[a-z]`, "gi"), (found) => {
      const other = found === found.toLowerCase() ? found.toUpperCase() : found.toLowerCase();
      return found.length === 1 && !letters.includes(found) && letters.includes(other)
        ? other
        : found;
    });
}

/** `letters` are those of the author's answer, if the text is a player's. */
export function statementIn(
  written: string,
  parsing: Parsing,
  letters?: string,
): Statement | undefined {
  if (written.length > 2 * MOST_CHARACTERS) return undefined;
  let text = (inSigns(written).split(SO).at(-1) ?? "").replaceAll("=>", "≥").trim();
  text = text
    .replace(/^(?:= ?|[a-z] ?∈ ?|\([a-z], ?[a-z]\) ?= ?)/i, "")
    .replace(/^\{([^{}]*)\}$/, "$1");
  if (parsing.language.decimalComma && !/^\(-?\d+,-?\d+\)$/.test(text))
    text = text.replace(/(?<=\d),(?=\d)/g, ".");
  const powerOfTen =
    letters?.includes("e") === false ? /(?<=\d)e([+-]?\d+)/gi : /(?<=\.\d+)e([+-]?\d+)/gi;
  text = withLettersOf(text.replace(powerOfTen, "*10^($1)"), letters);
  if (text.replaceAll(" ", "").length > MOST_CHARACTERS || hasWord(text, letters)) return undefined;

  const texts = partsOf(text).flatMap(([joint, part]) => {
    const isAlternative = /or|eller|[∪∨]/i.test(joint);
    if (!part.includes("±")) return [{ part, isAlternative }];
    return ["+", "-"].map((sign) => ({ part: part.replaceAll("±", sign), isAlternative: true }));
  });
  if (texts.length > MOST_CLAUSES || text.split("!").length > MOST_SIDES) return undefined;
  const clauses = texts.flatMap(
    ({ part, isAlternative }) => clauseOf(part, isAlternative, parsing) ?? [],
  );
  return clauses.length === texts.length ? { clauses } : undefined;
}

export function termsOf({ clauses }: Statement): Term[] {
  return clauses.flatMap(({ terms }) => terms);
}

export function isInequality({ clauses }: Statement): boolean {
  return clauses.some(({ signs }) => signs.some((sign) => sign !== "="));
}

/** The letter that stands alone on one side of a clause and nowhere else in it. */
export function subjectOf({ terms, signs }: Clause, preferred: string[] = []): string | undefined {
  const letters = lettersIn(...terms);
  const alone = terms.flatMap((term) => (term.kind === "letter" ? term.name : []));
  const subjects = alone.filter((name) => letters.indexOf(name) === letters.lastIndexOf(name));
  return signs.length === 0
    ? undefined
    : (subjects.find((name) => preferred.includes(name)) ?? subjects[0]);
}
