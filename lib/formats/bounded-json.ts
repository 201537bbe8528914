/** A quiz file nests five levels deep, and an H5P book about twenty. */
const MOST_DEPTH = 200;
/** Well above the question limit, so that a file with too many questions is told just that. */
const MOST_IN_ONE_LIST = 100_000;

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const isOpening = (unit: number): boolean => unit === 0x5b || unit === 0x7b;
const isClosing = (unit: number): boolean => unit === 0x5d || unit === 0x7d;

/**
 * Whether JSON nests too deeply or holds too many values. Ask before `JSON.parse`, which cannot be
 * stopped and needs about a hundred bytes for each `[]`. This does not check the syntax.
 */
export function isTooIntricate(json: string, mostValues: number): boolean {
  const widths: number[] = [];
  let [values, width] = [0, 0];
  for (let at = 0; at < json.length; at += 1) {
    const unit = json.charCodeAt(at);
    if (unit === QUOTE) at = endOfString(json, at);
    else if (isClosing(unit)) width = widths.pop() ?? 0;
    else if (unit === COMMA || isOpening(unit)) {
      if (unit !== COMMA) widths.push(width);
      width = unit === COMMA ? width + 1 : 1;
      values += 1;
      if (values > mostValues || width > MOST_IN_ONE_LIST || widths.length > MOST_DEPTH)
        return true;
    }
  }
  return false;
}

function endOfString(json: string, start: number): number {
  let at = start + 1;
  while (at < json.length && json.charCodeAt(at) !== QUOTE) {
    at += json.charCodeAt(at) === BACKSLASH ? 2 : 1;
  }
  return at;
}
