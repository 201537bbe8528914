import { useSettled } from "@/components/play/input/useSettled";
import { useHeldBreath } from "@/components/together/screen/useHeldBreath";
import type { HostMove, HostView } from "@/lib/together/views";
import { useHost, useHostMoves } from "./useHost";
import { mayBeShown } from "./veils";

export const ADDED_SECONDS = 15;

type NextWord =
  | NonNullable<Exclude<HostView["next"], "lobby">>
  | "start"
  | "first"
  | "nextReveal"
  | "share"
  | "resume";

function nextWordOf({ screen: { stage, isPaused }, next, isTied }: HostView): NextWord {
  if (stage.name === "lobby" || next === "lobby") return "start";
  if (isPaused) return "resume";
  if (next === "asking" && stage.name === "round") return "first";
  if (next === "reveal" && stage.name === "reveal") return "nextReveal";
  return next === "podium" && isTied ? "share" : (next ?? "podium");
}

export interface Driving {
  nextWord: NextWord;
  /** False while a press is probably a second one, or would cut the held breath short. */
  isReady: boolean;
  failure: string | undefined;
  next: () => void;
  back: () => void;
  pause: () => void;
  skip: () => void;
  addTime: () => void;
}

/** The moves through the running order. */
export function useDriving(onNext: () => void): Driving {
  const { view, isPrivate } = useHost();
  const { makeOnce, pending, failure } = useHostMoves();
  const { step, stage, isPaused, clock, options } = view.screen;
  const isBreathing = useHeldBreath(view.screen);
  const isReady = useSettled(`${step} ${isPaused}`) && !pending && !isBreathing;
  const isUnderWay = stage.name !== "lobby" && stage.name !== "podium";

  /** What this screen has listed, and the host has not hidden, may now reach the big screen. */
  function clearances(): HostMove[] {
    const unseen = isPrivate ? view.entrants.filter(({ isShown }) => isShown === undefined) : [];
    const playerIds = unseen.map(({ playerId }) => playerId);
    const moves: HostMove[] = [];
    if (playerIds.length > 0) moves.push({ type: "showNames", playerIds, areShown: true });
    const { checking } = view;
    if (stage.name === "checking" && checking) {
      const shown = checking.groups.filter((one) => mayBeShown({ isPrivate, view }, checking, one));
      const wordings = shown.map(({ wording }) => wording);
      moves.push({ type: "clear", questionId: checking.questionId, wordings });
    }
    return moves;
  }

  const press = (isOffered: boolean, ...moves: HostMove[]): void => {
    if (isReady && isOffered) makeOnce(moves);
  };
  const pause = (): void => press(isUnderWay, { type: "hold", step, isPaused: !isPaused });
  const totalMs = (clock?.totalMs ?? 0) + ADDED_SECONDS * 1000;
  return {
    nextWord: nextWordOf(view),
    isReady,
    failure,
    next() {
      if (isPaused) return pause();
      if (isReady && stage.name !== "podium")
        makeOnce([...clearances(), { type: "next", step }], onNext);
    },
    back: () => press(view.mayGoBack && options.hasHost, { type: "back", step }),
    pause,
    skip: () => makeOnce([{ type: "skip", step }]),
    addTime: () => makeOnce([{ type: "setTime", step, totalMs }]),
  };
}
