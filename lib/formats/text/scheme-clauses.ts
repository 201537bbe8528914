import { ALSO_RIGHT } from "./words";

/** One answer, with what a mark scheme says about it. */
export interface Qualified {
  answer: string;
  keywords: string[];
  wrong: string[];
  note: string;
  isUnclear?: boolean;
}

/** Where an answer was found, which says how much of its wording is meant for the marker. */
export type Setting = "beside" | "key" | "scheme";

const ACCEPT = `${ALSO_RIGHT}|(?:also )?allow`;
const REFUSE = "(?:do not|don['’]t) (?:accept|allow|credit)|ikke godta|godta ikke";
/** These also occur in answers, as in "shaken, not stirred". */
const WEAK = "reject|not|ignore";
const clauseAfter = (weakSigns: string): RegExp =>
  new RegExp(
    `(?:(?:[;,\\n([]|\\. | [-–—] ) ?[([]?(${REFUSE}|${ACCEPT})| (${REFUSE})|[${weakSigns}] ?[([]?(${WEAK})|[([\\n](or|also|eller))(?: ?:)? `,
    "giu",
  );
const CLAUSES = { plain: clauseAfter(";\\n(["), scheme: clauseAfter(";\\n([,.") };
const BEGINS_CLAUSE = new RegExp(`^[([]?(?:${REFUSE}|${ACCEPT}|${WEAK}|or):? `, "iu");
/** The "(1)" of "nucleus (1) accept nuclei". */
const MARK_BEFORE_CLAUSE = new RegExp(` \\(\\d\\)(?= (?:${REFUSE}|${ACCEPT}|${WEAK}):? )`, "iu");
const REFUSES = new RegExp(`^(?:${REFUSE}|reject|not)$`, "iu");
/** Advice to a marker, which no player would type. */
const ADVICE =
  /^(?:any|either|other|answers?|equivalent|similar|ecf|owtte|reasonable|if|in|words to|phonetic|(?:mis)?spellings?)\b/i;
const LONGEST = 1000;
const FEW_WORDS = 3;

export function beginsClause(text: string): boolean {
  return BEGINS_CLAUSE.test(text);
}

const tidied = (text: string): string => text.replace(/[\s;,]+$/, "").trim();

/** Reads "diffusion (allow diffusing); do not accept osmosis". A line break parts clauses too. */
export function qualified(given: string, question: string, setting: Setting): Qualified {
  const whole = { answer: given.replaceAll("\n", " "), keywords: [], wrong: [], note: "" };
  if (given.length > LONGEST) return whole;
  const written = given.replace(MARK_BEFORE_CLAUSE, ";");
  const clauses = [...written.matchAll(setting === "scheme" ? CLAUSES.scheme : CLAUSES.plain)];
  const own = tidied(written.slice(0, clauses[0]?.index)).replaceAll("\n", " ");
  if (!own) return whole;
  const read = alternativesIn(clauses.length > 0 ? own : whole.answer, question, setting);
  for (const [at, clause] of clauses.entries()) {
    const verb = clause.slice(1).find(Boolean) ?? "";
    const said = tidied(written.slice(clause.index + clause[0].length, clauses[at + 1]?.index));
    const body = /^([^()[\]]+)[)\]]?\.?$/.exec(said)?.[1];
    if (!body) return { ...whole, isUnclear: setting !== "beside" };
    const isIgnored = /^ignore$/i.test(verb);
    if (
      isIgnored ||
      (ADVICE.test(body) && body.includes(" ")) ||
      /^(?:equiv|simil|ecf)/.test(body)
    ) {
      read.note = `${read.note}\n${verb} ${body}`.trim();
      read.isUnclear ||= !isIgnored;
      continue;
    }
    read.isUnclear ||= /^[,.] ?not $/.test(clause[0]);
    const entries = body
      .split(/[;,] |\n| \/ | or /)
      .map((each) => each.replace(/^["“']|["”']?\.?$/g, "").trim());
    (REFUSES.test(verb) ? read.wrong : read.keywords).push(...entries.filter(Boolean));
  }
  return read;
}

/** In "x = 2 or x = 3" both are needed, and in "distance / time" the stroke divides. */
function alternativesIn(answer: string, question: string, setting: Setting): Qualified {
  const whole = { answer, keywords: [], wrong: [], note: "" };
  const [first = "", ...others] = answer.split(/ \/ |,? (?:or|OR|eller) /);
  if (setting === "beside" || others.length === 0 || /[=<>$\\()]/.test(answer)) return whole;
  const all = [first, ...others];
  const isWorded = (text: string): boolean => /\p{L}{3}/u.test(text);
  const divides =
    answer.includes(" / ") &&
    (!all.some(isWorded) || /formula|equation|calculat|\bunits?\b|formel/i.test(question));
  if (divides) return whole;
  const areNumbers = !all.some(isWorded);
  if (areNumbers && /solve|roots?\b|solutions|values|løs/i.test(question)) return whole;
  // Within a sentence, the sign parts only the words beside it.
  if (
    all.some((each) => each.split(" ").length > FEW_WORDS || /^not /.test(each)) &&
    !answer.includes(" OR ")
  )
    return { ...whole, isUnclear: setting === "scheme" || answer.includes(" / ") };
  // Outside a mark scheme, "or" may be part of a title or a saying.
  const mayBePhrase = / (?:or|eller) /.test(answer) && (setting === "key" || areNumbers);
  const keywords = others.filter((each) => !ADVICE.test(each));
  const isAdvised = keywords.length < others.length;
  const note = isAdvised ? answer : "";
  return { answer: first, keywords, wrong: [], note, isUnclear: mayBePhrase || isAdvised };
}
