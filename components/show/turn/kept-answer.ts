import type { Play } from "@/components/play/usePlay";
import { isPassing } from "@/components/sync/outbox";
import type { ShowMove } from "@/lib/show/show";
import type { ShowView } from "@/lib/show/view";

/** The answer, in the round on screen, that is waiting for the server to come back. */
export function keptAnswerOf({
  view,
  pending,
  trouble,
}: Play<ShowMove, ShowView>): string | undefined {
  if (!isPassing(trouble)) return undefined;
  if (view.stage !== "round") return undefined;
  const { round } = view.turn;
  const [first] = pending;
  if (round.status !== "running" || first?.type !== "round") return undefined;
  if (first.move.type === "choose") return round.question.choices?.[first.move.choice];
  return first.move.type === "answer" ? [first.move.typed].flat().join("; ") : undefined;
}
