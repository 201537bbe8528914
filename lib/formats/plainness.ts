import type { QuestionContent } from "@/lib/quiz/quiz";
import { shareOf } from "./counting";
import type { ItemDoubt } from "./reading";
import { TOTAL } from "./text/words";

/** Only this much is examined, since a longer answer cannot be stored anyway. */
const MOST_READ = 600;
const ENTRY = /(?<=^|\s)\(?(?:(\d{1,2})(?:[.)]| (?=\p{L}{2}))|([a-h])[.)])(?!\d)/gu;
const NUMERALS = /\bi[.)] .*\bii[.)] /;
/** "M1", "AO2" or "p.14", after the answer proper. */
const CODE = /\S [([]?(?:\p{Lu}{1,3}\d{1,2}|pp?\. ?\d{1,3}|oe|cao|ft)[)\]]?$/u;
const CODE_AFTER_FIGURE = /(?<!\p{L})\d(?: ?\S{1,4})? (?:[MAB]1|oe|cao)(?![\p{L}\d])/u;
const NOT_TO_TYPE = /^[^\p{L}\p{N}\p{Sm}\p{Sc}%]*$|^\/ ?\d+$|___|\*\*\*/u;
/** A label with a colon, a bracket, a dash or an arrow between words, or a second sentence. */
const ASIDES = [
  /\p{L}{2}[\d. ]{0,4}: \S/u,
  /[\p{L}\d.] [([](?:[^()[\]]*\p{L}{2}|\d+[)\]](?:$| \p{L}{3}))/u,
  /\p{L}{3}\S* (?:[-–—→]|--|[-=]>) \S|\S (?:[-–—→]|--|[-=]>) \S*\p{L}{3}|\p{L}—\p{L}/u,
  /^(?:\S+ ){0,2}\S*(?:\p{Ll}{3}|\d{2})[.!?] \p{Lu}\S* \S/u,
];
const MATHS_OR_CODE = /\$.*\$|[\\^{}]|\w\(/;
const GAPS = /(?:_{3,}|\.{5,}|…{2,})[^_.…]*\p{L}[^_]*?(?:_{3}|\.{5}|……)/u;
/** "Na      A. iron": a row of two lists that are to be matched. */
const SECOND_COLUMN = /\S(?: {3,40}|\t)\(?[A-H][.)] \S/i;
const ONLY_TOTAL = new RegExp(`^${TOTAL}(?: \\p{L}+)? ?:?$`, "iu");

/**
 * Returns a check of whether a question looks plain, among the others of its file. It knows no
 * layout, so it also catches the misreadings that nobody has foreseen. Where `trustsAsides`, the
 * author has shown where each answer ends.
 */
export function plainnessAmong(
  all: QuestionContent[],
  trustsAsides = false,
): (question: QuestionContent) => ItemDoubt | undefined {
  const answers = all.filter(isTyped).map(({ answer }) => answer.slice(-MOST_READ));
  const areCoded = answers.length > 1 && shareOf(answers, (answer) => CODE.test(answer)) >= 0.5;
  return (question) => {
    if (!isTyped(question)) return notesOptions(question) ? "oddAnswer" : undefined;
    const [text, answer] = [question.text.slice(0, MOST_READ), question.answer.slice(0, MOST_READ)];
    const isTotal = ONLY_TOTAL.test(text) && !/\p{L}{3}/u.test(answer.replace(/out of|marks/, ""));
    if (isTotal || SECOND_COLUMN.test(text) || (GAPS.test(text) && !/[,;]/.test(answer)))
      return "oddQuestion";
    const isOdd =
      NOT_TO_TYPE.test(answer) ||
      holdsEntries(answer) ||
      CODE_AFTER_FIGURE.test(answer) ||
      (areCoded && CODE.test(answer)) ||
      (!trustsAsides && !MATHS_OR_CODE.test(answer) && ASIDES.some((sign) => sign.test(answer)));
    return isOdd ? "oddAnswer" : undefined;
  };
}

/** An answer that is one of several options may look as it likes. */
function isTyped({ type, answer, wrong }: QuestionContent): boolean {
  return !type && answer !== "" && wrong.length === 0;
}

/** The key named several options, and all but the first were taken for a note. */
function notesOptions({ note, wrong }: QuestionContent): boolean {
  return note !== "" && note.split(/[,;] /).every((piece) => wrong.includes(piece));
}

/** "1 went 2 bought" or "a) 12 b) 35". */
function holdsEntries(answer: string): boolean {
  const places = Array.from(answer.matchAll(ENTRY), ([, digits, letter = ""]) =>
    digits ? Number(digits) : letter.charCodeAt(0),
  );
  return NUMERALS.test(answer) || places.some((place, at) => places[at + 1] === place + 1);
}
