import { cutTo } from "@/lib/formats/shorten";
import { LIMITS } from "@/lib/quiz/limits";
import type { QuizContent } from "@/lib/quiz/quiz";
import { tidyLine } from "@/lib/quiz/text";
import { needsAnkiHeader } from "./cards";
import { CHANGES, LOSSES } from "./writer";
import type { Change, Losses, Misfit } from "./writer";
import { WRITERS } from "./writers";
import type { ExportFormat } from "./writers";

const EXCERPT_LENGTH = 70;
const MOST_NAMED = 12;

interface Position {
  quiz: string;
  /** The question's number in its quiz. */
  number: number;
}

interface LeftOut extends Position {
  excerpt: string;
  misfit: Misfit;
}

/** What will become of some quizzes in one format. */
export interface Outlook {
  format: ExportFormat;
  quizCount: number;
  /** Of the questions that the file will hold. */
  questionCount: number;
  losses: Losses;
  /** The first few questions that each change is made to. */
  changed: Partial<Record<Change, Position[]>>;
  leftOut: LeftOut[];
  hasAnkiHeader: boolean;
  /** How many cards lose the choices that their question needs, and the sides of the first. */
  bareCards?: { count: number; text: string; answer: string };
  /** The size of the file, as far as it has been measured. */
  bytes: number;
}

export function blankOutlook(format: ExportFormat): Outlook {
  const counts = { quizCount: 0, questionCount: 0, bytes: 0 };
  return { format, ...counts, losses: {}, changed: {}, leftOut: [], hasAnkiHeader: false };
}

function excerptOf(text: string): string {
  return cutTo(tidyLine(text), EXCERPT_LENGTH);
}

/** Adds one quiz, so that a whole library need not be in memory or hold up the server. */
export function addToOutlook(outlook: Outlook, { name, questions }: QuizContent): void {
  const { format, losses, changed, leftOut } = outlook;
  const writer = WRITERS[format];
  outlook.quizCount += 1;
  outlook.hasAnkiHeader ||= format === "text" && needsAnkiHeader(questions);
  for (const [index, question] of questions.entries()) {
    const misfit = writer.misfitOf?.(question);
    if (misfit) {
      leftOut.push({ quiz: name, number: index + 1, excerpt: excerptOf(question.text), misfit });
      continue;
    }
    outlook.questionCount += 1;
    if (format === "text" && question.showChoices && !question.type) {
      const { text, answer } = question;
      outlook.bareCards ??= { count: 0, text: excerptOf(text), answer: excerptOf(answer) };
      outlook.bareCards.count += 1;
    }
    const lost = writer.lossesOf(question);
    for (const loss of [...LOSSES, ...CHANGES]) {
      if (lost[loss]) losses[loss] = (losses[loss] ?? 0) + lost[loss];
    }
    for (const change of CHANGES.filter((each) => lost[each])) {
      const named = (changed[change] ??= []);
      if (named.length < MOST_NAMED) named.push({ quiz: name, number: index + 1 });
    }
  }
}

export function outlookOf(format: ExportFormat, quizzes: QuizContent[], bytes: number): Outlook {
  const outlook = { ...blankOutlook(format), bytes };
  for (const quiz of quizzes) addToOutlook(outlook, quiz);
  return outlook;
}

export function isTooLargeToImport({ questionCount, bytes }: Outlook): boolean {
  return questionCount > LIMITS.uploadQuestions || bytes > LIMITS.uploadBytes;
}
