import type { Block } from "./block";
import { cluesOf } from "./clues";
import { sliceOf, textOf } from "./line";
import { optionsOn } from "./options";
import type { Option } from "./options";

/** Where a second column, "a. a star", begins after a tab or several spaces. */
const SECOND_COLUMN = /(?<=\t|  )\(?[a-k][.)] /i;

function keyOf({ key, listed }: Block): string {
  return textOf(key?.length ? key : (listed?.key ?? []));
}

function isMatched(block: Block): boolean {
  return /^[a-k]\.?$/i.test(keyOf(block));
}

/** Questions in a row that are answered by letters share the one lettered list below or beside them. */
export function shareOptions(blocks: Block[]): void {
  let run: Block[] = [];
  for (const block of [...blocks, undefined]) {
    if (block && isMatched(block) && block.options.length === 0) {
      run.push(block);
      continue;
    }
    const shared = block && endsList(run, block) ? block.options : takeSecondColumn(run);
    for (const each of run) each.options = shared;
    run = [];
  }
}

/** Whether the options below the last of some short prompts are meant for them all. */
function endsList(run: Block[], last: Block): boolean {
  const all = [...run, last];
  return (
    run.length > 1 &&
    isMatched(last) &&
    last.options.length >= all.length &&
    new Set(all.map(keyOf)).size === all.length &&
    all.every(({ head }) => head.length === 1 && !cluesOf(head[0]).holdsQuestion)
  );
}

function takeSecondColumn(run: Block[]): Option[] {
  const rows = run.flatMap(({ head }, index) => {
    const [line] = head;
    const at = line?.text.search(SECOND_COLUMN) ?? -1;
    const [option] = line && at > 0 ? optionsOn(sliceOf(line, at)) : [];
    return line && option?.index === index ? [{ head, left: sliceOf(line, 0, at), option }] : [];
  });
  if (rows.length < Math.max(2, run.length)) return [];
  for (const { head, left } of rows) head[0] = left;
  return rows.map(({ option }) => option);
}
