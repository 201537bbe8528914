import type { ReactElement } from "react";
import { WrittenList } from "@/components/quiz/Written";
import { joinEntries } from "@/lib/authoring/editor/draft";
import { hasMaths } from "@/lib/quiz/maths";

/** Keywords or wrong answers as their field has them, but with maths shown as maths. */
export function WrittenEntries({ entries }: { entries: string[] }): ReactElement {
  return (
    <WrittenList texts={entries.map((entry) => (hasMaths(entry) ? entry : joinEntries([entry])))} />
  );
}
