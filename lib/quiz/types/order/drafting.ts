import { dividedAt, joinedBy } from "@/lib/quiz/types/drafting";
import type { Drafting } from "@/lib/quiz/types/drafting";

export const drafting: Drafting = {
  holds: [],
  parts: {
    spread: (whole) => dividedAt([/\n/, /→|->/, /; /, /, /], whole),
    gather: (parts) => joinedBy(", ", parts),
  },
};
