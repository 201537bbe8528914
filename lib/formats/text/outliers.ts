import { shareOf } from "@/lib/formats/counting";
import { cluesOf, isBulleted } from "./clues";
import type { MadeItem } from "./items";
import { isSentence } from "./parting";

/** Where this share of the questions have something in common, one without it stands out. */
const USUAL = 0.6;
const FEWEST = 3;
const TIE_BREAKER = /^\W*(?:tie[- ]?break|bonus|ekstra)/i;

/** The questions that are not set out as the others are, and so may be a remark or several in one. */
export function outliersIn(made: MadeItem[]): Set<MadeItem> {
  const isUsual = (has: (each: MadeItem) => boolean): boolean =>
    made.length >= FEWEST && shareOf(made, has) >= USUAL;
  const areMarked = isUsual(isMarked);
  const areClose = isUsual((each) => !standsApart(each));
  const areBrief = isUsual((each) => !endsInSentence(each));
  const isOutlier = (each: MadeItem, at: number): boolean => {
    const { block, parting, right } = each;
    const [first] = block.lines;
    if (block.lines.some(({ told }) => told)) return false;
    const numbered = parting.text.slice(1).filter((line) => cluesOf(line).label);
    if (numbered.length > 1 && !parting.options) return true;
    const isStated = !!block.key?.length || !!block.listed || right.length > 0;
    if (isStated || TIE_BREAKER.test(first?.text ?? "")) return false;
    if (areMarked) return !isMarked(each);
    const isAtEdge = at === 0 || at === made.length - 1;
    const isApart = areClose && standsApart(made[Math.max(1, at)] ?? each);
    return isAtEdge && isApart && areBrief && endsInSentence(each);
  };
  return new Set(made.filter(isOutlier));
}

function isMarked({ block }: MadeItem): boolean {
  return !!block.label || isBulleted(block.lines[0]) || !!cluesOf(block.lines[0]).label;
}

function standsApart({ block }: MadeItem): boolean {
  return !!block.lines[0]?.afterGap;
}

function endsInSentence({ parting }: MadeItem): boolean {
  return !!parting.key?.some((line) => isSentence(line) || /\S \S+[.!]$/.test(line.text));
}
