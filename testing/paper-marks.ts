import { USUAL_OPTIONS } from "@/lib/authoring/paper/options";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import type { GridMove, GridRow, PaperGrid } from "@/lib/school/paper-marks/grid";
import { dealPaper } from "@/lib/server/authoring/paper/papers";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { findQuiz, readableBy } from "@/lib/server/quiz/quizzes";
import { moveOnGrid } from "@/lib/server/school/paper-marks/grid-moves";
import { findOwnTest, seenGrid } from "@/lib/server/school/paper-marks/grid-view";
import type { TestRoom } from "@/lib/server/school/paper-marks/grid-view";

/** For tests: stores a paper, and returns its code. */
export function scratchPaper(
  db: Database,
  authorId: string,
  quizId: string,
  options: Partial<PaperOptions> = {},
): string {
  const quiz = findQuiz(db, quizId, readableBy(authorId));
  const paper = quiz && dealPaper(db, authorId, [quiz], { ...USUAL_OPTIONS, ...options }, 0);
  if (!paper) throw new Error("There is nothing to print.");
  return paper.code;
}

/** For tests: a test's grid of paper marks. */
export class ScratchGrid {
  constructor(
    private readonly db: Database,
    private readonly authorId: string,
    private readonly at: { id: string; now: number },
  ) {}

  get room(): TestRoom {
    const room = findOwnTest(this.db, this.authorId, this.at.id, this.at.now);
    if (!room) throw new Error("There is no such test.");
    return room;
  }

  get view(): PaperGrid {
    return seenGrid(this.db, this.room, "en", this.at.now).view;
  }

  row(name: string): GridRow | undefined {
    return this.view.rows.find((row) => row.name === name);
  }

  /** Returns the refusal's code, if there is one. */
  move(move: GridMove): string | undefined {
    const reply = moveOnGrid(this.db, this.room, move, this.at.now);
    return "refusal" in reply ? reply.refusal.code : undefined;
  }

  /** `given` holds marks by their questions' places. */
  mark(
    name: string,
    given: Record<number, number | null>,
    more: { id?: string; version?: string } = {},
  ): string | undefined {
    const marks = Object.entries(given).map(([at, marks]) => ({ question: Number(at), marks }));
    const playerId = this.row(name)?.playerId ?? "";
    return this.move({ type: "mark", id: newId(), playerId, marks, ...more });
  }
}
