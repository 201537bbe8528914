import { fillAndMoveOn, goToHole, setHeld, stepColour, takeBack } from "@/lib/mastermind/draft";
import type { Draft } from "@/lib/mastermind/draft";

/** The row after a key press, or undefined if the key is not one for filling it. */
export function afterKey(draft: Draft, key: string, colours: number): Draft | undefined {
  if (/^\d$/.test(key)) {
    const colour = (Number(key) + 9) % 10;
    return colour < colours ? fillAndMoveOn(draft, colour) : draft;
  }
  switch (key) {
    case "arrowleft":
      return goToHole(draft, draft.hole - 1);
    case "arrowright":
      return goToHole(draft, draft.hole + 1);
    case "arrowup":
      return stepColour(draft, -1, colours);
    case "arrowdown":
      return stepColour(draft, 1, colours);
    case "backspace":
      return takeBack(draft);
    case "insert":
    case "h":
      return setHeld(draft, draft.hole, true);
    case "delete":
    case "r":
      return setHeld(draft, draft.hole, false);
    default:
      return undefined;
  }
}
