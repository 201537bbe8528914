import { shareOf } from "@/lib/formats/counting";
import { draftOf } from "@/lib/formats/mends";
import { plainnessAmong } from "@/lib/formats/plainness";
import type { ItemDoubt } from "@/lib/formats/reading";
import type { Candidate } from "./choose";
import { cluesOf, isNumberedSentence } from "./clues";
import { isAnswered } from "./items";
import type { MadeItem } from "./items";
import { holdsRoomToWrite, isFormField, isKeyHeading } from "./labels";
import type { Line } from "./line";
import { outliersIn } from "./outliers";

/** A layout that earns less than this for each line of its questions has only won by default. */
const POOR_SCORE = 0.3;
/** Where this share of the questions look misread, the others are right only by luck. */
const MOSTLY = 0.5;
/** "Pupil: ......", whatever the word. */
const BLANK_FIELD = /^\p{L}+ ?: ?[_.…]{3,}$/u;

/** The last check: whichever layout won, what it made must look like questions and answers. */
export function flagMisreadings({ made, score }: Candidate): void {
  const answered = made.filter(({ item }) => isAnswered(item));
  const misread = new Set(answered.filter(looksMisread));
  const last = made.at(-1);
  if (last && endsInRemark(last, made)) misread.add(last);
  const size = made.reduce((sum, { block }) => sum + block.lines.length, 0);
  const isPoor = score < POOR_SCORE * size || shareOf(made, looksMisread) >= MOSTLY;
  const outliers = outliersIn(made);
  const oddityOf = plainnessAmong(answered.map(({ item }) => draftOf(item)));
  for (const each of answered) {
    if (misread.has(each)) flag(each, "looksMisread");
    else if (isPoor && isGuessed(each)) flag(each, "poorFit");
    else flag(each, outliers.has(each) ? "oddQuestion" : oddityOf(draftOf(each.item)));
  }
}

function flag({ item }: MadeItem, doubt: ItemDoubt | undefined): void {
  if (doubt && "question" in item) item.doubt ??= doubt;
}

/** No label, tick, key or word from the author says what its answer is. */
function isGuessed({ block, right }: MadeItem): boolean {
  const isStated = !!block.key?.length || !!block.listed || right.length > 0;
  return !isStated && block.options.length === 0 && !block.lines.some(({ told }) => told);
}

function looksMisread({ block, parting }: MadeItem): boolean {
  const unexplained = (lines: Line[]): Line[] =>
    lines.filter(({ told, isCode }) => !told && !isCode);
  const { text, key = [], options = [] } = parting;
  const bare = options.flatMap(({ label, lines }) => (label ? [] : lines));
  const asked = unexplained(block.label ? text.slice(1) : text);
  // Statements that a question lists are numbered from 1, and there are several.
  const numbered = asked.filter(isNumberedSentence);
  const isList = asked.filter((line) => cluesOf(line).label).length > 1 && asked[0] !== text[0];
  return (
    unexplained([...(block.key || block.listed ? [] : key), ...bare]).some(isNumberedSentence) ||
    unexplained(key).some((line) => holdsRoomToWrite(line.text)) ||
    [...asked, ...unexplained(bare)].some(isFormLine) ||
    (!block.key && !block.listed && asked.some(({ text }) => BLANK_FIELD.test(text))) ||
    unexplained(text.slice(1)).some(isKeyTitle) ||
    (numbered.length > 0 && !isList && (!block.label || !!block.listed || options.length === 0))
  );
}

function isFormLine({ text }: Line): boolean {
  return isFormField(text) && /^\p{L}+ ?: ?[_.…]{3}/u.test(text);
}

function isKeyTitle({ text }: Line): boolean {
  return text.split(" ", 3).length < 3 && isKeyHeading(text);
}

/** Only the last question runs on after a blank line, and nothing but the key closes it. */
function endsInRemark(last: MadeItem, made: MadeItem[]): boolean {
  const runsOn = ({ parting }: MadeItem): boolean =>
    parting.text.slice(1).some(({ afterGap, told, isCode }) => afterGap && !told && !isCode);
  const isOpenEnded = !!last.block.listed && !last.parting.options;
  return isOpenEnded && made.length > 2 && runsOn(last) && made.filter(runsOn).length === 1;
}
