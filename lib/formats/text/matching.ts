import type { Block } from "./block";
import { cluesOf } from "./clues";
import { sliceOf, textOf } from "./line";
import type { Line } from "./line";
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
    if (block?.heading !== run[0]?.heading) shareSecondColumns(run.splice(0));
    if (block && isMatched(block) && block.options.length === 0) {
      run.push(block);
      continue;
    }
    if (block && endsList(run, block)) for (const each of run) each.options = block.options;
    else shareSecondColumns(run);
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

interface Row {
  block: Block;
  left: Line;
  option: Option;
}

/** A column begins at its "a". What stands before it may be answered by a letter too, such as "F". */
function shareSecondColumns(run: Block[]): void {
  const columns: Row[][] = [];
  for (const block of run) {
    const [line] = block.head;
    const at = line?.text.search(SECOND_COLUMN) ?? -1;
    const [option] = line && at > 0 ? optionsOn(sliceOf(line, at)) : [];
    if (!line || !option) continue;
    if (option.index === 0) columns.push([]);
    columns.at(-1)?.push({ block, left: sliceOf(line, 0, at), option });
  }
  for (const rows of columns) {
    const options = rows.map(({ option }) => option);
    if (rows.length < 2 || options.some(({ index }, at) => index !== at)) continue;
    for (const { block, left } of rows) [block.head[0], block.options] = [left, options];
  }
}
