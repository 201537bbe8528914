import { dividedAt, joinedBy } from "@/lib/quiz/types/drafting";
import type { Drafting } from "@/lib/quiz/types/drafting";
import { countGaps, gapsIn } from "./gap-text";

export const drafting: Drafting = {
  holds: ["partSchemes", "spots"],
  parts: {
    spread: (whole, text) =>
      countGaps(text) === 1 ? [whole] : dividedAt([/\n/, /; /, /, /], whole),
    gather: (parts) => joinedBy(", ", parts),
  },
  slots: gapsIn,
};
