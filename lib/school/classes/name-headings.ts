import { foldText } from "@/lib/quiz/text";

/** Words that say whose name it is, or which of their names, and not what part of it. */
const QUALIFIERS =
  /\b(?:(?:pupil|student|learner|child|candidate)(?:['’]?s)?|legal|official|full|fullt|display|elevens|elev|barnets) (?=\S)/g;

const HEADINGS = {
  first:
    /^(first ?names?|first|given ?names?|given|forenames?|christian name|fornavn|førenamn|fornamn)$/,
  preferred:
    /^((preferred|chosen|known|usual) ?(first ?name|forename|name)?|known as|goes by|nick ?name|kallen[ae](vn|mn))$/,
  middle: /^(middle ?names?|mellomnavn|mellomnamn)$/,
  last: /^(preferred )?(last ?names?|last|surnames?|family ?name|etternavn|etternamn|slektsnavn)$/,
  whole:
    /^((full|student|pupil)?names?|pupils?|students?|learners?|child|children|class list|(elev)?na(vn|mn)|elev(er|ar)?|klasseliste)$/,
  other:
    /\b(id|no|nr|number|e-?mail|e-?post|class|form|year|grade|group|set|house|gender|sex|dob|birth|born|age|parent|guardian|contact|teacher|tutor|phone|address|notes?|comments?|username|klasse|trinn|gruppe|kjønn|født|fødselsdato|foresatte?|telefon|adresse|merknad|brukernavn)\b/,
};
export type Heading = keyof typeof HEADINGS;
const KINDS = Object.keys(HEADINGS) as Heading[];

/** Headings that are somebody's name too. */
const ALSO_NAMES =
  /^(first|last|given|child|children|pupil|student|learner|chosen|elev|no|house|born|set|form|grade|parent|tutor|age|sex)$/i;

export function headingOf(cell: string): Heading | undefined {
  const words = foldText(cell.replaceAll("_", " "))
    .replace(/\(s\)|[:*.]+$/g, "")
    .replace(QUALIFIERS, "")
    .trim();
  const [one = "", ...more] = words.split(/ ?[,/&] ?| and | og /);
  const kindOf = (text: string): Heading | undefined =>
    KINDS.find((kind) => HEADINGS[kind].test(text));
  // "Surname, First name" heads one column of whole names.
  const isJoint = more.length > 0 && [one, ...more].every((part) => isOfName(kindOf(part)));
  return isJoint ? "whole" : kindOf(words);
}

export function isOfName(heading: Heading | undefined): boolean {
  return heading !== undefined && heading !== "other";
}

export function mayBeName(heading: string): boolean {
  return ALSO_NAMES.test(heading);
}
