import type { ComponentType } from "react";
import type { QuestionType } from "@/lib/quiz/quiz";
import { ChoicesEditing } from "./choices/ChoicesEditing";
import type { EditingProps } from "./editing/editing-props";
import { GapsEditing } from "./gaps/GapsEditing";
import { MatchEditing } from "./match/MatchEditing";
import { OpenEditing } from "./open/OpenEditing";
import { OrderEditing } from "./order/OrderEditing";
import { PointsEditing } from "./points/PointsEditing";
import { TypedEditing } from "./typed/TypedEditing";

/** The fields in which each type's answers are written. */
export const EDITING: Record<QuestionType, ComponentType<EditingProps>> = {
  typed: TypedEditing,
  gaps: GapsEditing,
  points: PointsEditing,
  open: OpenEditing,
  choices: ChoicesEditing,
  order: OrderEditing,
  match: MatchEditing,
};
