import type { ReactNode } from "react";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import type { PaperForm } from "@/lib/authoring/paper/forms/form";
import type { Translator } from "@/lib/i18n/translator";

export interface RoomProps {
  question: PrintedQuestion;
  /** The question is read aloud, so the sheet has only the room to answer. */
  isHeard: boolean;
  t: Translator;
}

/** A type's paper form, with the parts that a page draws. */
export interface DrawnForm extends PaperForm {
  /** Its text, if that is not shown as it stands. With `isFilledIn`, the pupil writes in it. */
  Text?(props: { question: PrintedQuestion; isFilledIn: boolean }): ReactNode;
  Room(props: RoomProps): ReactNode;
}
