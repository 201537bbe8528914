import type { ColumnRole } from "@/lib/quiz/columns";
import type { Row } from "@/lib/formats/reading";

const ROWS_SEARCHED = 20;
const LONGEST_HEADING = { characters: 200, words: 6 };

const anyOf = (words: string): RegExp => new RegExp(`(^| )(${words.replaceAll(" ", "|")})( |$)`);

const ANSWER =
  "answers? ans svar\\w* antwort\\w* respostas? respuestas? reponses? risposta antwoord";

/** The first that matches decides, so "wrong answer" and "question type" come before their nouns. */
const HEADINGS: [ColumnRole, RegExp][] = [
  [
    "ignore",
    anyOf("# id no nr num number nummer type typ time tid seconds image bilde title count"),
  ],
  [
    "wrong",
    anyOf(
      "wrong incorrect\\w* distract[oe]rs? feil\\w* gal[et]? falsch\\w* errad[ao]s? fausses? mauvaises? fel forkert\\w*",
    ),
  ],
  [
    "keywords",
    /key ?words?|n[øo]kkelord|stikkord|accept|godta|synonym|alternat\w+ (answers?|svar)$/,
  ],
  [
    "note",
    anyOf(
      "notes? explanations? feedback comments? merknad\\w* notat\\w* forklaring kommentar\\w* erklarung explica\\w+",
    ),
  ],
  [
    "answer",
    anyOf(
      "correct[aoe]? right key solution fasit riktig\\w* rett ratt rigtigt? richtig\\w* losung l[øo]sning corret[ao] bonne",
    ),
  ],
  ["option", anyOf("options? opt choices? alternativ\\w* svaralternativ\\w* valg opcao opcion")],
  ["option", new RegExp(`^((${ANSWER.replaceAll(" ", "|")}) )?([a-h]|\\d)$`)],
  [
    "text",
    anyOf(
      "questions? q prompt term front sp[øo]rsmal\\w* sp[øo]rgsmal spm oppgave frage\\w* fraga perguntas? preguntas? domanda vraag",
    ),
  ],
  ["answer", anyOf(`${ANSWER} definition back`)],
];

export function endsAsQuestion(cell: string): boolean {
  return /[?？؟]["”»]?$/.test(cell.trimEnd().slice(-2));
}

/** "falscheAntwort1 (optional)" becomes "falsche antwort 1". */
function wordsOf(heading: string): string[] {
  const words = heading
    .replace(/\(.*?\)| - .*/gs, " ")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/\p{L}+|\d+|#/gu);
  return words ?? [];
}

function roleOf(heading: string): ColumnRole | undefined {
  if (heading.length > LONGEST_HEADING.characters) return undefined;
  const words = wordsOf(heading);
  if (words.length > (endsAsQuestion(heading) ? 1 : LONGEST_HEADING.words)) return undefined;
  return HEADINGS.find(([, pattern]) => pattern.test(words.join(" ")))?.[0];
}

/** What each heading says that its column holds. Undefined where it is not a word we know. */
export function rolesOfHeadings(headings: string[]): (ColumnRole | undefined)[] {
  const roles = headings.map(roleOf);
  // In "Q, A" the A is the answer. One option alone is no choice.
  const isLoneOption = roles.filter((role) => role === "option").length === 1;
  if (isLoneOption && !roles.includes("answer")) roles[roles.indexOf("option")] = "answer";
  return roles.map((role, index) =>
    (role === "text" || role === "answer") && roles.indexOf(role) < index ? "ignore" : role,
  );
}

/** The first row, below any titles, that names a question column and reads as a header. */
export function findHeader(rows: Row[]): Row | undefined {
  const searched = rows.slice(0, ROWS_SEARCHED);
  const firstQuestion = searched.findIndex(isQuestionRow);
  return searched.slice(0, firstQuestion < 0 ? undefined : firstQuestion).find(isHeader);
}

function isQuestionRow({ cells }: Row): boolean {
  const filled = cells.filter((cell) => cell.trim() !== "");
  return filled.length > 1 && filled.some((cell) => endsAsQuestion(cell) && !roleOf(cell));
}

function isHeader({ cells }: Row): boolean {
  const roles = rolesOfHeadings(cells);
  const heading = cells[roles.indexOf("text")];
  if (heading === undefined) return false;
  if (roles.some((role) => role !== undefined && role !== "text" && role !== "ignore")) return true;
  return (
    wordsOf(heading).length === 1 && !/\d/.test(cells.join("")) && cells.filter(Boolean).length > 1
  );
}
