import type { RawPicture } from "@/lib/formats/reading";
import type { QuestionLabel } from "./labels";
import type { Line } from "./line";
import type { Option } from "./options";

/** The lines that belong to one question, sorted but not yet made sense of. */
export interface Block {
  first: Line;
  label?: QuestionLabel;
  /** The question, and whatever follows it without a label. */
  body: Line[];
  options: Option[];
  /** The answer as given: its words or an option's letter. Empty after a bare "Answer:". */
  key?: string;
  notes: string[];
  keywords: string[];
  picture?: RawPicture;
  lostPicture?: boolean;
  hasMorePictures?: boolean;
}

/** No line is wrapped before it is this long. */
const WRAPPED_AT = 50;
const LONGEST_WRAPPED = 1000;

export function addPicture(block: Block, line: Line): void {
  const option = block.options.at(-1);
  if (option && !option.text) option.hasPicture = true;
  else if (block.picture) block.hasMorePictures = true;
  else block.picture = line.picture;
  block.lostPicture ||= line.lostPicture;
}

/** A line under the answer is a note, unless it ends the answer's own sentence. */
export function addRemark(block: Block, { text }: Line): void {
  const { key = "", options, notes } = block;
  const isOpen = key.length > WRAPPED_AT && key.length < LONGEST_WRAPPED && !/[.!?]$/.test(key);
  const isWrapped = isOpen && options.length + notes.length === 0 && /^\p{Ll}/u.test(text);
  if (isWrapped) block.key = `${key} ${text}`;
  else notes.push(text);
}
