import { questionLabel } from "@/lib/formats/text/labels";
import type { Line } from "@/lib/formats/text/line";

/**
 * Moves pictures below their questions, if the document puts them all above: the first just before
 * the first question, and each of the others between an answer and the next question.
 */
export function withPicturesBelow(lines: Line[]): Line[] {
  const begins = (at: number): boolean => !!questionLabel(lines[at]?.text ?? "");
  const places = lines.flatMap((line, at) => (line.picture || line.lostPicture ? at : []));
  const standsAbove = (at: number): boolean =>
    !lines[at]?.text && begins(at + 1) && !begins(at - 1);
  const first = lines.findIndex((_, at) => begins(at));
  if (places.length < 2 || places[0] !== first - 1 || !places.every(standsAbove)) return lines;
  const moved = new Set(places);
  return lines.flatMap((line, at) => {
    if (moved.has(at)) return [];
    const above = moved.has(at - 1) ? lines[at - 1] : undefined;
    return above ? { ...line, picture: above.picture, lostPicture: above.lostPicture } : line;
  });
}
