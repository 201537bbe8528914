import type { KeyStyle } from "@/lib/authoring/import/roles";
import { shareOf } from "@/lib/formats/counting";
import { plainnessAmong } from "@/lib/formats/plainness";
import type { Item, ItemDoubt, Row } from "@/lib/formats/reading";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { restates } from "./further";
import { endsAsQuestion } from "./headings";
import { optionsNamed, starredIn } from "./options";
import { keyedOf } from "./row";
import type { Layout } from "./row";

const MONTH = "(jan|feb|m[aä]r|apr|ma[iyj]|jun|jul|aug|sep|o[ck]t|nov|de[csz])";
/** How a spreadsheet shows the date that it made of 1/2, 3-4 or 1/32. */
const MADE_DATE = new RegExp(`^(\\d\\d?[-./]${MONTH}\\.?|${MONTH}[-.]\\d\\d)$`, "i");
const FULL_DATE = /^(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{2,4})$/;
const ABOUT_FRACTIONS = /(?<![\d/])\d+\/\d+(?![\d/])|[½¼¾]|fraction|brøk/i;
const MANY_ODD = 0.3;
const LONE_LABEL = /^([a-e]|[0-5])$/i;

/** What the table as a whole leads one to expect of a row. */
export interface Pattern {
  layout: Layout;
  /** Most of its questions end in a question mark. */
  asks: boolean;
  /** The readings of the key that the author has not yet ruled out. */
  rivalStyles: KeyStyle[];
  /** Nobody has said what the columns beside the answer hold. */
  isGuessed: boolean;
  /** Another column may as well be the answer. */
  isAnswerUnsure?: boolean;
}

/** Why a row that gave a question may yet have been misread. */
export function doubtAbout(
  row: Row,
  question: QuestionContent,
  pattern: Pattern,
): ItemDoubt | undefined {
  const { text, answer, keywords, wrong } = question;
  const isMadeDate = (cell: string): boolean =>
    MADE_DATE.test(cell) || (FULL_DATE.test(cell) && ABOUT_FRACTIONS.test(text));
  if ([answer, ...keywords, ...wrong].some(isMadeDate)) return "madeDate";
  if (
    pattern.asks &&
    !endsAsQuestion(text) &&
    endsAsQuestion(answer) &&
    !wrong.some(endsAsQuestion)
  )
    return "breaksPattern";
  if (pattern.isAnswerUnsure) return "twoReadings";
  const starred = starredIn([answer, ...wrong]);
  if (starred.length === 1 && starred[0] !== 0 && !/^\*|\*$/.test(answer)) return "signsDisagree";
  if (pattern.isGuessed && !keywords.every((keyword) => restates(answer, keyword)))
    return "guessedAccepted";
  return pattern.layout.keyStyle
    ? doubtAboutKey(row, pattern)
    : doubtAboutLabels(question, pattern);
}

/** The last check, of the rows that nothing else has cast doubt on. */
export function flagOddRows(read: { row: Row; item?: Item }[], { layout, asks }: Pattern): void {
  if (layout.isVerbatim || layout.isTemplate || layout.choicesColumn >= 0) return;
  const whole = read.flatMap(({ row, item }) => (item && "question" in item ? { row, item } : []));
  const questions = whole.map(({ item }) => item.question);
  const strictly = plainnessAmong(questions);
  // In a word list, or where many answers have one, an aside is the author's way of writing.
  const trustsAsides = !asks || shareOf(questions, (each) => !!strictly(each)) > MANY_ODD;
  const oddityOf = plainnessAmong(questions, trustsAsides);
  const isNumbered = ({ row }: { row: Row }): boolean => /^\d+\.?$/.test(row.cells[0] ?? "");
  const areNumbered = layout.roles[0] === "ignore" && shareOf(whole, isNumbered) > 0.6;
  for (const each of whole) {
    const { question } = each.item;
    const isStray = areNumbered && !each.row.cells[0] && !endsAsQuestion(question.text);
    const isBare = !question.type && question.answer !== "" && question.wrong.length === 0;
    each.item.doubt ??= isStray && isBare ? "oddQuestion" : oddityOf(question);
  }
}

function doubtAboutKey(row: Row, { layout, rivalStyles }: Pattern): ItemDoubt | undefined {
  const keyed = keyedOf(row.cells, layout);
  if (!keyed.key || !layout.keyStyle || !keyed.options.some(Boolean)) return undefined;
  const named = (style: KeyStyle): string => optionsNamed(keyed, style).join();
  const own = named(layout.keyStyle);
  if (!own) return LONE_LABEL.test(keyed.key) ? "breaksPattern" : undefined;
  return rivalStyles.some((style) => named(style) !== own) ? "twoReadings" : undefined;
}

/** A lone letter or digit among choices in words is likely a key that was not understood. */
function doubtAboutLabels(
  { answer, wrong }: QuestionContent,
  { layout, isGuessed }: Pattern,
): ItemDoubt | undefined {
  const isWord = (choice: string): boolean => /^\D*\p{L}{3}/u.test(choice.slice(0, 100));
  const isOdd = (label: string, others: string[]): boolean =>
    LONE_LABEL.test(label) && others.length > 1 && others.every(isWord);
  if (isOdd(answer, wrong) && (isGuessed || layout.roles.includes("option"))) return "twoReadings";
  const endsInKey = isOdd(wrong.at(-1) ?? "", [answer, ...wrong.slice(0, -1)]);
  return isGuessed && endsInKey ? "twoReadings" : undefined;
}
