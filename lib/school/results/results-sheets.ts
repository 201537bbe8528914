import type { Cell, Sheet } from "@/lib/formats/write/cells";
import type { Catalogue, Translator } from "@/lib/i18n/translator";
import { isResponse, scoreOf } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { isWaiting } from "@/lib/play/marks/waiting";
import { hasUntoldParts, isUnmarked } from "./answered";
import { BY_NAME, sortPupils } from "./pupil-order";
import { hasPartMarks, outcomeAt, teamOf, waitingIn } from "./results";
import type { PupilResult, QuestionResult, RoomResults } from "./results";
import { marksOnOffer, meanMarksOf, perCentOf } from "./statistics";
import { acceptanceOf } from "./typed-groups";

export const RESULTS_SHEETS = ["marks", "typed", "questions", "parts", "comments"] as const;
export type ResultsSheet = (typeof RESULTS_SHEETS)[number];

type Heading = keyof Catalogue["marks"]["columns"];
type Column = [heading: string, width: number];

/** A sheet's columns, and the rows below their headings. */
type Table = [columns: Column[], rows: Cell[][]];

const WIDTHS = { figure: 10, name: 26, question: 20, text: 60 };

function named(t: Translator, width: number, ...headings: Heading[]): Column[] {
  return headings.map((heading) => [t(`marks.columns.${heading}`), width]);
}

function whose(pupil: PupilResult): string {
  const team = teamOf(pupil);
  return team === undefined ? pupil.name : `${pupil.name} (${team})`;
}

function titleOf({ text, isDropped }: QuestionResult, t: Translator): string {
  return isDropped ? `(${t("marks.dropped")}) ${text}` : text;
}

function questionColumns(questions: QuestionResult[], t: Translator): Column[] {
  const saysOutOf = hasPartMarks(questions);
  return questions.map((question) => {
    const outOf = saysOutOf ? ` (${t("marks.outOfOnly", { outOf: question.marks })})` : "";
    return [`${question.number}.${outOf} ${titleOf(question, t)}`, WIDTHS.question];
  });
}

/** Empty for a dropped, unreached or unmarked question, so that a row adds up to the pupil's mark. */
function markFor(pupil: PupilResult, question: QuestionResult, { activity }: RoomResults): Cell {
  const outcome = outcomeAt(pupil, question);
  // A round is scored as it is played, so there the judge's 0 stands while an answer waits.
  const isOpen = !activity.isRound && isUnmarked(outcome);
  const isEmpty = question.isDropped || outcome.kind === "unanswered" || isOpen;
  return isEmpty ? "" : scoreOf([outcome]);
}

function wordsFor(outcome: Outcome, t: Translator): string {
  if (!isResponse(outcome)) return outcome.kind === "passed" ? `(${t("marks.kinds.passed")})` : "";
  const { kind, typed, lateChange } = outcome;
  const late = t("marks.kinds.late");
  if (lateChange) return `${typed} (${late}: ${lateChange.typed})`.trimStart();
  return kind === "late" ? `${typed} (${late})` : typed;
}

function marksTable(results: RoomResults, t: Translator): Table {
  const { questions, pupils, outOf, absent, teams } = results;
  const teamCells = (name = ""): Cell[] => (teams.length > 0 ? [name] : []);
  // The last column holds words, so that it moves no other and adds nothing to a sum.
  const isProvisional = waitingIn(pupils) > 0;
  const noteOf = (count: number): Cell[] =>
    isProvisional ? [count > 0 ? t("marks.waitingCount", { count }) : ""] : [];
  const columns = [
    ...named(t, WIDTHS.name, "name"),
    ...(teams.length > 0 ? named(t, WIDTHS.name, "team") : []),
    ...named(t, WIDTHS.figure, "mark", "outOf", "perCent", "rank", "attempts"),
    ...questionColumns(questions, t),
    ...(isProvisional ? named(t, WIDTHS.name, "provisional") : []),
  ];
  const rows = pupils.map((pupil) => {
    const { name, best, rank = "", attempts, waiting } = pupil;
    const mark = best ? [best.score, outOf, perCentOf(best.score, outOf) ?? ""] : ["", "", ""];
    const marks = questions.map((question) => markFor(pupil, question, results));
    return [
      name,
      ...teamCells(pupil.team?.name),
      ...mark,
      rank,
      attempts,
      ...marks,
      ...noteOf(waiting),
    ];
  });
  const empty = [...questions.map(() => ""), ...noteOf(0)];
  return [
    columns,
    [...rows, ...absent.map((name) => [name, ...teamCells(), "", "", "", "", 0, ...empty])],
  ];
}

function typedTable({ questions, pupils }: RoomResults, t: Translator): Table {
  const key = [`(${t("marks.columns.answer")})`, ...questions.map(({ answer }) => answer)];
  const rows = pupils.map((pupil) => [
    whose(pupil),
    ...questions.map((question) => wordsFor(outcomeAt(pupil, question), t)),
  ]);
  return [
    [...named(t, WIDTHS.name, "name"), ...questionColumns(questions, t)],
    [key, ...rows],
  ];
}

function ruledAs(counts: boolean, question: QuestionResult): string {
  return question.groups
    .filter((group) => acceptanceOf(group, question) === counts)
    .map(({ part, typed }) => (part === undefined ? typed : `(${part + 1}) ${typed}`))
    .join("; ");
}

function questionsTable({ questions }: RoomResults, t: Translator): Table {
  const hasMeans = hasPartMarks(questions);
  const columns = [
    ...named(t, WIDTHS.figure, "number"),
    ...named(t, WIDTHS.text, "question"),
    ...named(t, WIDTHS.name, "answer"),
    ...named(t, WIDTHS.figure, "right", "reached", "perCent"),
    ...named(t, WIDTHS.name, "accepted", "rejected"),
    ...(hasMeans ? named(t, WIDTHS.figure, "outOf", "mean") : []),
  ];
  const rows = questions.map((question) => {
    const { number, answer, right, reached, earned, marks } = question;
    const mean = meanMarksOf(question);
    return [
      ...[number, titleOf(question, t), answer, right, reached],
      perCentOf(earned, marksOnOffer(question)) ?? "",
      ...[true, false].map((counts) => ruledAs(counts, question)),
      ...(hasMeans ? [marks, mean === undefined ? "" : Math.round(mean * 100) / 100] : []),
    ];
  });
  return [columns, rows];
}

/** 1 or 0, or empty where it is not known, as for marks from paper or a part that waits. */
function partFor(outcome: Outcome, part: number): Cell {
  if (hasUntoldParts(outcome) || outcome.kind === "unanswered") return "";
  if (!isResponse(outcome) || outcome.kind === "late") return 0;
  const { parts, reasons } = outcome.grade;
  if (parts[part]) return 1;
  return isWaiting(outcome) && reasons?.[part]?.close ? "" : 0;
}

function partsTable({ questions, pupils }: RoomResults, t: Translator): Table {
  const parts = questions.flatMap((question) =>
    question.isDropped ? [] : question.parts.map((part, at) => ({ ...part, question, at })),
  );
  const columns = parts.map(({ question, at, prompt, answer }): Column => {
    const key = prompt ? `${prompt} → ${answer}` : answer;
    return [`${question.number} (${at + 1}) ${key}`, WIDTHS.question];
  });
  const rows = (parts.length > 0 ? pupils : []).map((pupil) => [
    whose(pupil),
    ...parts.map(({ question, at }) => partFor(outcomeAt(pupil, question), at)),
  ]);
  return [[...named(t, WIDTHS.name, "name"), ...columns], rows];
}

function commentsTable(results: RoomResults, t: Translator): Table {
  const { questions, pupils } = results;
  const columns = [
    ...named(t, WIDTHS.name, "name"),
    ...named(t, WIDTHS.figure, "number", "mark", "outOf"),
    ...named(t, WIDTHS.text, "given", "comment"),
  ];
  const rows = pupils.flatMap((pupil) =>
    questions.flatMap((question) => {
      const outcome = outcomeAt(pupil, question);
      if (!outcome.comment) return [];
      const figures = [question.number, markFor(pupil, question, results), question.marks];
      return [[whose(pupil), ...figures, wordsFor(outcome, t), outcome.comment]];
    }),
  );
  return [columns, rows];
}

export function sheetsOf(
  results: RoomResults,
  t: Translator,
  locale: string,
): Record<ResultsSheet, Sheet> {
  const sorted = { ...results, pupils: sortPupils(results.pupils, BY_NAME, locale) };
  const sheet = (name: ResultsSheet, [columns, rows]: Table): Sheet => ({
    name: t(`marks.sheets.${name}`),
    rows: [columns.map(([heading]) => heading), ...rows],
    widths: columns.map(([, width]) => width),
    headerRow: 0,
  });
  return {
    marks: sheet("marks", marksTable(sorted, t)),
    typed: sheet("typed", typedTable(sorted, t)),
    questions: sheet("questions", questionsTable(sorted, t)),
    parts: sheet("parts", partsTable(sorted, t)),
    comments: sheet("comments", commentsTable(sorted, t)),
  };
}

/** A workbook has sheets for parts and for comments only where the room has any. */
export function workbookOf({ parts, comments, ...always }: Record<ResultsSheet, Sheet>): Sheet[] {
  return [...Object.values(always), ...[parts, comments].filter(({ rows }) => rows.length > 1)];
}
