import type { PupilLine, TeacherView } from "./views";

/** While allowances are hidden, a pupil's time is capped at the class's to hide extra time. */
export function shownMsLeft(
  { msLeft, extraTime }: Pick<PupilLine, "msLeft" | "extraTime">,
  view: Pick<TeacherView, "msLeft">,
  showsAllowances: boolean,
): number | null {
  if (msLeft === null || !extraTime || showsAllowances) return msLeft;
  return Math.min(msLeft, view.msLeft ?? msLeft);
}

/** Those in `order` first, then whoever has joined since, so that no row moves by itself. */
export function inOrder<Line extends { playerId: string }>(lines: Line[], order: string[]): Line[] {
  const places = new Map(order.map((playerId, at) => [playerId, at]));
  const placeOf = ({ playerId }: Line): number => places.get(playerId) ?? order.length;
  return lines.toSorted((one, other) => placeOf(one) - placeOf(other));
}
