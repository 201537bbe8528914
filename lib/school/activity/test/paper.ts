import { isInForce, rulingOn } from "@/lib/play/marks/ruling";
import type { Ruling } from "@/lib/play/marks/ruling";
import type { Sitting, SittingEvent } from "./sitting";

/** The teacher's marks for work on paper. A mark that is undefined is taken back. */
export interface PaperMove {
  type: "markPaper";
  version?: string;
  marks: { questionId: string; marks: number | undefined }[];
}

/** Each ruling covers only a blank, so an answer on screen is never overwritten. */
export function markPaper(sitting: Sitting, move: PaperMove): SittingEvent[] {
  const { clock, paper } = sitting;
  const version = move.version ?? paper?.version;
  const isNews = paper ? version !== paper.version : clock.status === "waiting";
  const rulings = move.marks
    .map(({ questionId, marks }): Ruling => {
      const covers = { questionId, wording: "" };
      return { ...rulingOn(sitting.rulings, covers), covers, marks };
    })
    .filter((ruling) => !isInForce(sitting.rulings, ruling));
  return [
    ...(isNews ? [{ type: "satOnPaper" as const, version }] : []),
    ...(rulings.length > 0 ? [{ type: "rulingsMade" as const, rulings }] : []),
  ];
}
