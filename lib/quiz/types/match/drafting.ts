import { pairIn } from "@/lib/quiz/pasted-list";
import { dividedAt, joinedBy } from "@/lib/quiz/types/drafting";
import type { Drafting } from "@/lib/quiz/types/drafting";

export const drafting: Drafting = {
  holds: ["prompts", "wrongList"],
  parts: {
    spread: (whole) =>
      dividedAt([/\n/, /; /, /, /], whole).map((part) => ({ ...part, ...pairIn(part.answer) })),
    gather: (parts) =>
      joinedBy(
        "; ",
        parts.map(({ prompt, ...part }) =>
          prompt ? { ...part, answer: `${prompt} → ${part.answer}` } : part,
        ),
      ),
  },
};
