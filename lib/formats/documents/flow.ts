import { isKeyHeading, questionLabel } from "@/lib/formats/text/labels";
import { factLines, holdsQuestions, isLayout, layoutLines } from "./grids";
import { keyLines } from "./key-grids";
import { isEmpty, linesIn } from "./paragraphs";
import type { DocumentLine, Grid, Part } from "./paragraphs";

/** A table that is read as a quiz of its own. Its rows have the line numbers from `first`. */
interface PlacedGrid {
  grid: Grid;
  first: number;
  /** It stands where a key would, though it could not be read as one. */
  mayBeKey: boolean;
}

/** A document in reading order. No two lines or rows have the same number. */
export interface Flow {
  lines: DocumentLine[];
  asides: DocumentLine[];
  tables: PlacedGrid[];
  hasFacts: boolean;
}

interface Handling {
  /** The lines for a table of questions, if it is not to be a quiz of its own. */
  asLines?: (grid: Grid) => DocumentLine[] | undefined;
  /** Every table that is neither a key nor a layout holds questions. */
  takesFacts?: boolean;
}

export function flowOf(parts: Part[], { asLines, takesFacts }: Handling = {}): Flow {
  const flow: Flow = { lines: [], asides: [], tables: [], hasFacts: false };
  let [count, above, afterGap, followsQuestions] = [0, "", true, false];
  const add = (line: DocumentLine): void => {
    const number = (count += 1);
    if (line.isAside) return void flow.asides.push({ ...line, number });
    // Empty paragraphs become the gaps that blank lines are in a text file.
    if (!isEmpty(line)) flow.lines.push({ ...line, number, afterGap: afterGap || !!line.afterGap });
    afterGap = isEmpty(line);
    above = line.text || above;
    followsQuestions ||= !!questionLabel(line.text);
  };
  const linesFor = (grid: Grid): DocumentLine[] | undefined => {
    const key = keyLines(grid, { isUnderKeyHeading: isKeyHeading(above), followsQuestions });
    if (key) return key;
    if (isLayout(grid)) return layoutLines(grid);
    if (holdsQuestions(grid)) return asLines?.(grid);
    flow.hasFacts = true;
    return takesFacts ? undefined : factLines(grid);
  };
  for (const part of parts) {
    if (!Array.isArray(part)) {
      add(part);
      continue;
    }
    const grid = part.map((row) => row.map((cell) => cell.filter((line) => !line.isAside)));
    const lines = linesFor(grid);
    if (lines) lines.forEach(add);
    else {
      flow.tables.push({
        grid,
        first: count + 1,
        mayBeKey: followsQuestions && isKeyHeading(above),
      });
      count += grid.length;
    }
    linesIn([part])
      .filter((line) => line.isAside)
      .forEach(add);
  }
  return flow;
}
