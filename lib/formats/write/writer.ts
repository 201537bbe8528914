import type { PictureFile } from "@/lib/quiz/picture";
import type { QuestionContent, QuizContent } from "@/lib/quiz/quiz";

/** What a format may be unable to hold, in the order that an author is told of it. */
export const LOSSES = [
  "pictures",
  "notes",
  "keywords",
  "wrong",
  "readings",
  "lineBreaks",
  "controls",
] as const;
/** What becomes of a whole question. An author is told which questions these are. */
export const CHANGES = ["simplified", "byHand", "dragged", "labels", "marks"] as const;
export type Change = (typeof CHANGES)[number];
type Loss = (typeof LOSSES)[number] | Change;
export type Losses = Partial<Record<Loss, number>>;

/** Why a format cannot hold a question at all. */
export type Misfit =
  "noWrong" | "textTooLong" | "answerTooLong" | "otherType" | "noAnswer" | "needsPicture";

export type FindPicture = (hash: string) => PictureFile | undefined;

/** One export format. */
export interface Writer {
  ending: string;
  mediaType: string;
  /** The file is a zip, so it cannot go to a terminal and is smaller than its text. */
  isPacked: boolean;
  /** What the format has no field for is still in the file, where only Quizmaster reads it. */
  hidesLosses?: boolean;
  /** `locale` is that of the spreadsheet that is likely to open it. */
  write(quizzes: QuizContent[], findPicture: FindPicture, locale: string): Blob | Promise<Blob>;
  /** How many of each kind of thing this question loses in the format. */
  lossesOf(question: QuestionContent): Losses;
  misfitOf?(question: QuestionContent): Misfit | undefined;
}
