import type { ChangeEvent, ReactNode } from "react";
import type { Draft } from "@/lib/authoring/editor/draft";
import type { QuestionContent } from "@/lib/quiz/quiz";
import type { ChosenReading } from "@/lib/quiz/reading";
import type { Control } from "./form-controls";

type WholeField = "text" | "answer" | "keywords" | "wrong" | "note";

interface FieldWiring {
  name: string;
  label: string;
  value: string;
  error: string | undefined;
  enterKeyHint: "next" | "done";
  "data-step": boolean;
  onChange: (event: ChangeEvent<Control>) => void;
}

/** What the question form gives a type's own fields. They stand in its grid, after the text. */
export interface EditingProps {
  draft: Draft;
  /** The draft as it would be stored. */
  content: QuestionContent;
  onChange: (draft: Draft) => void;
  wire: (field: WholeField) => FieldWiring;
  /** The message to show beside a field or a list, by its name. */
  errorAt: (name: string) => string | undefined;
  /** Shows how a typed answer is read, and lets the author change that. */
  howMarked: (content: QuestionContent, onChoose: (chosen: ChosenReading) => void) => ReactNode;
}
