import { basename } from "node:path";
import { isEncoding } from "@/lib/formats/decode";
import { ENCODINGS } from "@/lib/authoring/import/encodings";
import { nameOfFile, planImport } from "@/lib/formats/plan";
import type { Alternative } from "@/lib/formats/reading";
import { sift } from "@/lib/formats/sift";
import type { Remark, RemarkCode } from "@/lib/formats/sift";
import { en } from "@/lib/i18n/en";
import { translatorFor } from "@/lib/i18n/translator";
import type { QuestionProblemCode } from "@/lib/quiz/problems";
import type { QuizContent } from "@/lib/quiz/quiz";
import { tidyLine } from "@/lib/quiz/text";
import { keyOf } from "@/lib/quiz/types/types";
import { readFile } from "@/lib/server/authoring/import/read-file";
import type { FileRead } from "@/lib/server/authoring/import/read-file";
import { Failure } from "./failure";
import { readInput } from "./files";
import { failureFor } from "./refusals";

const t = translatorFor("en");
const MOST_PASSED_OVER = 50;

export interface Finding {
  where: string;
  reason: string;
  excerpt: string;
}

/** A file that a command was given, read with long questions on and repeats kept. */
export interface Source {
  bytes: Uint8Array;
  quizzes: QuizContent[];
  pictures: FileRead["pictures"];
  /** One for each item that is left out. */
  problems: Finding[];
  /** Lines about what was read but deserves a second look. */
  doubts: string[];
}

export function lineOf(verb: string, { where, reason, excerpt }: Finding): string {
  return tidyLine(`${verb}: ${where}: ${reason}${excerpt && ` “${excerpt}”`}`);
}

function isProblem(code: RemarkCode): code is QuestionProblemCode {
  return code in en.questions.problems;
}

function findingOf({ quizzes }: FileRead, { quiz, place, excerpt, reason }: Remark): Finding {
  const { code, values } = reason;
  const spot = t(`importing.places.${place.unit}`, { number: place.number });
  const name = quizzes[quiz]?.settings.name ?? `Quiz ${quiz + 1}`;
  return {
    where: quizzes.length > 1 ? `${name}, ${spot.toLowerCase()}` : spot,
    reason: isProblem(code)
      ? t(`questions.problems.${code}`, values)
      : t(`importing.remarks.${code}`, values),
    excerpt,
  };
}

function doubtsOfWhole({ quizzes, guessedEncoding }: FileRead, fallback: string): string[] {
  const settings = quizzes
    .filter(({ badSettings }) => badSettings.length > 0)
    .map(({ settings: { name = fallback }, badSettings }) =>
      t("importing.badSettings", { name, settings: badSettings.join(", ") }),
    );
  const guessed = `The file was read as ${guessedEncoding}. If its letters look wrong, name another encoding with --encoding.`;
  return guessedEncoding ? [guessed, ...settings] : settings;
}

function readingOf({ sample }: Alternative): string {
  const fields = {
    question: [sample.text],
    answer: [keyOf(sample)],
    "also accepted": sample.keywords,
    "wrong choices": sample.wrong,
    note: [sample.note],
  };
  return Object.entries(fields)
    .filter(([, texts]) => texts.some(Boolean))
    .map(([name, texts]) => `${name} “${texts.join("”, “")}”`)
    .join("; ");
}

/** A command cannot ask, so it says which reading it took, and what else the file may mean. */
function ambiguitiesIn({ ambiguities = [] }: FileRead): string[] {
  return ambiguities.map(({ alternatives }) => {
    const [taken, ...others] = alternatives.map(readingOf);
    return tidyLine(
      `Check: The file can be read in more than one way. It was read as: ${taken}. ` +
        `It may mean: ${others.join(". Or: ")}. To choose, import it in the browser.`,
    );
  });
}

function passedOverIn({ passedOver, strayPictures }: FileRead): string[] {
  const count = passedOver?.count ?? 0;
  const lines = passedOver?.lines.slice(0, MOST_PASSED_OVER) ?? [];
  const said = lines.map((line) => `“${tidyLine(line)}”`);
  if (count > lines.length)
    said.push(t("importing.morePassedOver", { count: count - lines.length }));
  if (strayPictures) said.push(t("importing.strayPictures", { count: strayPictures }));
  return said.map((each) => `Passed over: ${each}`);
}

/** Fails, with the cause, unless the file gives at least one question. */
export async function readSource(
  path: string,
  encoding?: string,
  takesDrafts = false,
): Promise<Source> {
  if (encoding !== undefined && !isEncoding(encoding)) {
    const known = Object.keys(ENCODINGS).join(", ");
    throw new Failure(`“${encoding}” is not an encoding. Use one of ${known}.`);
  }
  const bytes = await readInput(path);
  const read = await readFile(bytes, { encoding });
  if (!read.ok) throw failureFor(path, read.refusal);
  const file = read.value;
  const sifted = sift(file.quizzes, { longQuestions: true, takesDrafts });
  const problems = sifted.unusable.map((remark) => findingOf(file, remark));
  if (sifted.kept.every((kept) => kept.length === 0)) {
    const { message } = failureFor(path, { code: "nothingToImport" });
    const leftOut = problems.map((each) => lineOf("Left out", each));
    throw new Failure([...leftOut, ...passedOverIn(file), message].join("\n"));
  }
  const fallback = nameOfFile(tidyLine(basename(path))) || t("importing.unnamed");
  const { created } = planImport(file.quizzes, sifted, {
    fallback,
    locale: "en",
    takenNames: [],
  });
  const doubts = [
    ...doubtsOfWhole(file, fallback),
    ...ambiguitiesIn(file),
    ...sifted.doubts.map((remark) => lineOf("Check", findingOf(file, remark))),
    ...passedOverIn(file),
  ];
  return { bytes, quizzes: created, pictures: file.pictures, problems, doubts };
}
