import type { PosedQuestion } from "@/lib/quiz/posed";

export interface AnsweringProps {
  question: PosedQuestion;
  /** Empty while the question is blank. A gap, place or prompt without an answer has "". */
  given: string[];
  onChange: (given: string[]) => void;
  /** Enter in the last field or on a tick, or Ctrl+Enter in a box for writing. */
  onSubmit?: () => void;
  heading?: "h1" | "h2" | "p";
  autoFocus?: boolean;
  /** `onChange` gets even a text that is too long, and the caller cuts what it sends. */
  keepsExcess?: boolean;
}

/** What each type's controls are given. */
export interface ControlProps extends AnsweringProps {
  heading: NonNullable<AnsweringProps["heading"]>;
  /** The id of the question's text. */
  askedId: string;
}
