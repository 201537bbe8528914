import type { ReactNode } from "react";
import { Written } from "@/components/quiz/Written";
import { RULES } from "@/lib/play/marks/grade";
import type { MarkedResponse } from "@/lib/play/marks/outcome";
import { plainMaths } from "@/lib/quiz/plain-maths";

interface Props {
  typed: string;
  isPicked: boolean;
}

export function givenIn({ typed, judged }: Pick<MarkedResponse, "typed" | "judged">): Props {
  return { typed, isPicked: judged.rule === RULES.choice };
}

/** A picked choice is the author's text, and may hold maths. What was typed stays as typed. */
export function Given({ typed, isPicked }: Props): ReactNode {
  return isPicked ? <Written text={typed} /> : typed;
}

/** The same, for a label or a title. */
export function plainGiven({ typed, isPicked }: Props): string {
  return isPicked ? plainMaths(typed) : typed;
}
