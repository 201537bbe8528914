import { basename } from "node:path";
import { isEncoding } from "@/lib/formats/decode";
import { ENCODINGS } from "@/lib/formats/encodings";
import { nameOfFile, planImport } from "@/lib/formats/plan";
import { sift } from "@/lib/formats/sift";
import type { Remark, RemarkCode } from "@/lib/formats/sift";
import { en } from "@/lib/i18n/en";
import { translatorFor } from "@/lib/i18n/translator";
import type { QuestionProblemCode } from "@/lib/quiz/problems";
import type { QuizContent } from "@/lib/quiz/quiz";
import { tidyLine } from "@/lib/quiz/text";
import { readFile } from "@/lib/server/authoring/import/read-file";
import type { FileRead } from "@/lib/server/authoring/import/read-file";
import { Failure } from "./failure";
import { readInput } from "./files";
import { failureFor } from "./refusals";

const t = translatorFor("en");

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

function passedOverIn({ passedOver, strayPictures }: FileRead): string[] {
  const { lines = [], count = 0 } = passedOver ?? {};
  const said = lines.map((line) => `“${tidyLine(line)}”`);
  if (count > lines.length)
    said.push(t("importing.morePassedOver", { count: count - lines.length }));
  if (strayPictures) said.push(t("importing.strayPictures", { count: strayPictures }));
  return said.map((each) => `Passed over: ${each}`);
}

/** Fails, with the cause, unless the file gives at least one question. */
export async function readSource(path: string, encoding?: string): Promise<Source> {
  if (encoding !== undefined && !isEncoding(encoding)) {
    const known = Object.keys(ENCODINGS).join(", ");
    throw new Failure(`“${encoding}” is not an encoding. Use one of ${known}.`);
  }
  const bytes = await readInput(path);
  const read = await readFile(bytes, { encoding });
  if (!read.ok) throw failureFor(path, read.refusal);
  const file = read.value;
  const sifted = sift(file.quizzes, { longQuestions: true });
  const problems = sifted.unusable.map((remark) => findingOf(file, remark));
  if (sifted.kept.every((kept) => kept.length === 0)) {
    const { message } = failureFor(path, { code: "nothingToImport" });
    throw new Failure([...problems.map((each) => lineOf("Left out", each)), message].join("\n"));
  }
  const fallback = nameOfFile(tidyLine(basename(path))) || t("importing.unnamed");
  const { created } = planImport(file.quizzes, sifted, {
    fallback,
    locale: "en",
    takenNames: [],
  });
  const doubts = [
    ...doubtsOfWhole(file, fallback),
    ...sifted.doubts.map((remark) => lineOf("Check", findingOf(file, remark))),
    ...passedOverIn(file),
  ];
  return { bytes, quizzes: created, pictures: file.pictures, problems, doubts };
}
