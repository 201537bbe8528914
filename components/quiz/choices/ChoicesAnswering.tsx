import type { ReactElement } from "react";
import type { ControlProps } from "@/components/quiz/common/control";
import { Ticks } from "@/components/quiz/common/Ticks";

export function ChoicesAnswering(props: ControlProps): ReactElement {
  return <Ticks {...props} />;
}
