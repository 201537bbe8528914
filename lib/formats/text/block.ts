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
  /** What was given as the answer: its words or an option's letter. Empty while it is awaited. */
  key?: string;
  notes: string[];
  keywords: string[];
  picture?: RawPicture;
  lostPicture?: boolean;
  hasMorePictures?: boolean;
}
