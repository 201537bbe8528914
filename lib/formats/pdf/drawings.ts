import type { Box, Page } from "./page";

type Matrix = ArrayLike<number>;
type Point = [x: number, y: number];

/** How many numbers follow each step of a path: move, line, two kinds of curve, and close. */
const STEP_LENGTHS = [2, 2, 6, 4, 0];
/** Anything smaller, in points, is a bullet, a box to tick or a rounded corner. */
const SMALLEST_PICTURE = 18;
const THICKEST_RULE = 2;

/** The transformation that applies `inner` and then `outer`. */
export function times(outer: Matrix, inner: Matrix): number[] {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = Array.from(outer);
  const [g = 1, h = 0, i = 0, j = 1, k = 0, l = 0] = Array.from(inner);
  const turned = [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j];
  return [...turned, a * k + c * l + e, b * k + d * l + f];
}

function pointAt([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[], x = 0, y = 0): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

function boxRound(points: Point[]): Box {
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
  }
  return box;
}

function isLarge({ left, right, top, bottom }: Box): boolean {
  return Math.min(right - left, bottom - top) > SMALLEST_PICTURE;
}

/** Frames and tables have only level and upright strokes, so an outline that largely slants or curves is a drawing's. */
function outlineOf(path: ArrayLike<number>, matrix: number[]): { box: Box; slants: boolean } {
  const points: Point[] = [];
  let [slanting, straight] = [0, 0];
  for (let at = 0; at < path.length; at += 1) {
    const step = path[at] ?? 0;
    const length = STEP_LENGTHS[step] ?? 0;
    if (length === 0) continue;
    at += length;
    const [from, to] = [points.at(-1), pointAt(matrix, path[at - 1], path[at])];
    points.push(to);
    if (step === 0 || !from) continue;
    const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
    if (Math.min(across, down) > 0.1) slanting += across + down;
    else straight += across + down;
  }
  const box = boxRound(points);
  return { box, slants: isLarge(box) && slanting > straight / 2 };
}

/** What a page draws besides its text. `codes` are the library's numbers for its operations. */
export function drawingsIn(
  { fnArray, argsArray }: { fnArray: number[]; argsArray: unknown[] },
  view: number[],
  codes: Record<string, number>,
): Pick<Page, "pictures" | "rules"> {
  const pictures: Box[] = [];
  const rules: Box[] = [];
  const saved: number[][] = [];
  const { paintImageXObject, paintInlineImageXObject, paintImageMaskXObject } = codes;
  let matrix = view;
  fnArray.forEach((code, at) => {
    const given = argsArray[at];
    if (code === codes.save) saved.push(matrix);
    else if (code === codes.transform) matrix = times(matrix, given as Matrix);
    else if (code === codes.restore || code === codes.paintFormXObjectEnd) {
      matrix = saved.pop() ?? view;
    } else if (code === codes.paintFormXObjectBegin) {
      saved.push(matrix);
      matrix = times(matrix, (given as [Matrix | null])[0] ?? []);
    } else if ([paintImageXObject, paintInlineImageXObject, paintImageMaskXObject].includes(code)) {
      const box = boxRound([pointAt(matrix, 0, 0), pointAt(matrix, 1, 1)]);
      if (isLarge(box)) pictures.push(box);
    } else if (code === codes.constructPath) {
      const [paint, [path]] = given as [number, [ArrayLike<number> | null]];
      if (paint === codes.endPath || !path) return;
      const { box, slants } = outlineOf(path, matrix);
      if (slants) pictures.push(box);
      else if (box.bottom - box.top <= THICKEST_RULE && box.right - box.left > 3) rules.push(box);
    }
  });
  return { pictures, rules };
}
