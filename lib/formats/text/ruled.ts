const BETWEEN_OPTIONS = /^\s*={3,}\s*$/;
const BETWEEN_QUESTIONS = /^\s*\+{3,}\s*$/;

/**
 * Some test programs put "====" before each option, "#" before the right one and "++++" between
 * questions. Gives such a file's options boxes to tick, and keeps every line in its place.
 */
export function ruledAsBoxes(lines: string[]): string[] | undefined {
  const startsOption = (at: number): boolean => BETWEEN_OPTIONS.test(lines[at - 1] ?? "");
  const questions = lines.filter((line) => BETWEEN_QUESTIONS.test(line)).length;
  const rules = lines.filter((line) => BETWEEN_OPTIONS.test(line)).length;
  const isTicked = lines.some((line, at) => startsOption(at) && /^\s*#/.test(line));
  if (questions === 0 || rules < 2 || (rules < 2 * questions + 1 && !isTicked)) return undefined;
  let isOptionDue = false;
  return lines.map((line) => {
    if (!line.trim()) return line;
    const isOption = isOptionDue;
    isOptionDue = BETWEEN_OPTIONS.test(line);
    if (isOptionDue || BETWEEN_QUESTIONS.test(line)) return "";
    return isOption ? line.trim().replace(/^#?\s*/, (tick) => (tick ? "☑ " : "☐ ")) : line;
  });
}
