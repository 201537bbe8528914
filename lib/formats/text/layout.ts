import { cluesOf } from "./clues";
import type { Line } from "./line";
import { recordShapesIn } from "./records";
import type { RecordShape } from "./records";

/** One way in which a whole document could be cut into questions. */
export interface Cutting {
  /** What shows that a new question begins. */
  opening: "number" | "bareNumber" | "afterList" | "questionMark" | "paragraph" | "line" | "record";
  /** Options are numbered just as the questions are. */
  numbersOptions?: boolean;
  /** A round may be followed by its answers without a heading. */
  hasBareKeys?: boolean;
  record?: RecordShape;
}

/** All that is decided for a document as a whole. */
export interface Layout extends Cutting {
  /** The name of the way in which it gives those answers that have no label or tick. */
  habit?: string;
  /** The number by which a key names the first option. */
  base: 0 | 1;
}

export function nameOfLayout(layout: Layout): string {
  const { opening, numbersOptions, hasBareKeys, record, habit, base } = layout;
  const traits = [record?.size, numbersOptions && "numbered", hasBareKeys && "keys", habit];
  return [opening, ...traits.filter(Boolean), base].join("/");
}

/** The cuttings that are worth trying. Where two score the same, the earlier is used. */
export function cuttingsFor(lines: Line[]): Cutting[] {
  const count = (has: (line: Line) => unknown): number => lines.filter(has).length;
  const labelled = count((line) => cluesOf(line).label);
  const restarts = count((line) => cluesOf(line).label?.number === 1) > 1;
  const openings: Cutting["opening"][] = [];
  if (labelled > 0) openings.push("number");
  if (count((line) => cluesOf(line).bareLabel) > 1) openings.push("bareNumber");
  const numbered = openings.flatMap((opening) => [
    { opening },
    { opening, hasBareKeys: true },
    ...(restarts ? [{ opening, numbersOptions: true }] : []),
  ]);
  const isSigned = ["+ ", "- "].every((sign) => count(({ text }) => text.startsWith(sign)) > 1);
  return [
    ...numbered,
    ...(isSigned ? [{ opening: "afterList" } as const] : []),
    { opening: "questionMark" },
    { opening: "paragraph" },
    { opening: "line" },
    ...recordShapesIn(lines).map((record): Cutting => ({ opening: "record", record })),
  ];
}
