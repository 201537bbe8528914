/** Lengths are in characters as a person counts them. */
export const LIMITS = {
  questions: 100,
  questionText: 154,
  longQuestionText: 2000,
  answer: 500,
  /** What a player writes for a `points` or an `open` question, and an open one's model answer. */
  writing: 2000,
  parts: 20,
  marks: 100,
  comment: 1000,
  keywords: 20,
  wrongAnswers: 10,
  note: 2000,
  quizName: 80,
  folderName: 80,
  playerName: 40,
  pictureAlt: 500,
  pictureSide: 1280,
  picturePixels: 100_000_000,
  uploadBytes: 20 * 1024 * 1024,
  unpackedBytes: 100 * 1024 * 1024,
  pdfPages: 500,
  uploadQuestions: 20_000,
  /** The values of a JSON file, or the parts of an XML file that must be held at once. */
  uploadParts: 1_000_000,
} as const;

export function questionTextLimit(longQuestions: boolean): number {
  return longQuestions ? LIMITS.longQuestionText : LIMITS.questionText;
}
