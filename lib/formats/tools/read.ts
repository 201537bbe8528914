import { looksLikeJson } from "@/lib/formats/quiz-file";
import type { FileReading, ReadChoices } from "@/lib/formats/reading";
import { rootNameOf } from "@/lib/formats/xml";
import type { Zip } from "@/lib/formats/zip";
import { looksLikeGift, readGift } from "./gift";
import { readH5p, readH5pPackage } from "./h5p";
import { parseJson } from "./json";
import { readMoodle } from "./moodle";
import { readOpenTrivia } from "./open-trivia";
import { isQtiRoot, readQti, readQtiPackage } from "./qti";

/** JSON keys that identify a format. In a question's text, their quotes would be escaped. */
const QUIZ_FILE_KEY = /"format"\s*:\s*"quizmaster"/;
const OPEN_TRIVIA_KEY = /"incorrect_answers"\s*:/;
const H5P_KEY =
  /"library"\s*:\s*"H5P\.|"(behaviour|l10n|tipsAndFeedback|progressText|dialogs)"\s*:/;

export function readToolPackage(zip: Zip, { roundsApart }: ReadChoices): FileReading | undefined {
  return readH5pPackage(zip, roundsApart) ?? readQtiPackage(zip, roundsApart);
}

export function readToolText(
  text: string,
  { roundsApart }: ReadChoices = {},
): FileReading | undefined {
  if (looksLikeJson(text)) return readToolJson(text, roundsApart);
  const root = rootNameOf(text);
  if (root === "quiz" && /<question(text|\s+type=)/.test(text)) return readMoodle(text);
  if (isQtiRoot(root)) return readQti(text, roundsApart);
  return !/^\s*<[?!]/.test(text) && looksLikeGift(text) ? readGift(text) : undefined;
}

function readToolJson(text: string, roundsApart?: boolean): FileReading | undefined {
  if (QUIZ_FILE_KEY.test(text)) return undefined;
  if (OPEN_TRIVIA_KEY.test(text)) return readOpenTrivia(parseJson(text));
  return H5P_KEY.test(text) ? readH5p(parseJson(text), roundsApart) : undefined;
}
