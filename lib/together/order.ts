import { marksOf, rulesOf } from "@/lib/quiz/types/types";
import { questionOf, stageOf } from "./game";
import type { GameQuestion, Stage, Together, TogetherEvent } from "./game";
import { UNHOSTED_MS, USUAL_SECONDS } from "./plan";

/** Whether a stage still has a point. A revealed question cannot be asked again. */
function isLive(game: Together, stage: Stage, isBack: boolean): boolean {
  const status = questionOf(game, stage)?.status;
  if (!status) return true;
  if (status === "revealed") return stage.name === "reveal";
  // Going back to a question that was skipped is how to ask it after all.
  if (status === "skipped") return isBack && stage.name === "asking";
  if (status === "locked") return stage.name !== (isBack ? "reveal" : "asking");
  return stage.name === "asking" || (stage.name === "checking" && status === "open" && !isBack);
}

/** Scores that follow a skipped question would only repeat those before it. */
function repeatsScores(game: Together, at: number): boolean {
  const [stage, before] = [game.order[at], game.order[at - 1]];
  const isLast = game.order[at + 1]?.name === "podium";
  const isSkipped = !!before && questionOf(game, before)?.status === "skipped";
  return stage?.name === "scores" && isSkipped && !isLast && !game.options.holdsReveals;
}

/** The next place in the running order, or the one before. The lobby cannot be gone back to. */
export function placeAfter(game: Together, way: 1 | -1, from = game.at): number | undefined {
  for (let at = from + way; at > 0 && at < game.order.length; at += way) {
    const stage = game.order[at];
    if (stage && isLive(game, stage, way < 0) && !repeatsScores(game, at)) return at;
  }
  return undefined;
}

/** Writing, sorting and pairing take longer than typing a word. */
export function msFor(question: GameQuestion, seconds: number): number {
  const { input, blanks } = rulesOf(question);
  const work = input === "writing" ? 2 + marksOf(question) : blanks(question).count > 1 ? 2 : 1;
  return Math.min(work, 6) * seconds * 1000;
}

function msAt(game: Together, stage: Stage): number | undefined {
  const { seconds, hasHost } = game.options;
  const question = questionOf(game, stage);
  if (stage.name === "lobby" || stage.name === "podium") return undefined;
  if (stage.name !== "asking") return hasHost ? undefined : UNHOSTED_MS[stage.name];
  const allowed = seconds ?? (hasHost ? undefined : USUAL_SECONDS);
  return question && allowed ? msFor(question, allowed) : undefined;
}

export function movedTo(game: Together, to: number, at: number): TogetherEvent {
  const stage = game.order[to] ?? stageOf(game);
  return { type: "moved", to, at, ms: msAt(game, stage) };
}

/** Whether only the podium is left, so that this is the moment for a tie-break. */
export function isAtEnd(game: Together): boolean {
  return game.order[placeAfter(game, 1) ?? 0]?.name === "podium";
}
