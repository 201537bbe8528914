import { option, unusable } from "./tool-question";
import type { Answers, Option } from "./tool-question";

const WILDCARD = /(?<!\\)\*/;

/** The names in a path such as `$course$/top/Maps//Flags`, where a doubled slash is a slash. */
export function categoryPath(path: string): string[] {
  return path
    .trim()
    .replace(/^\$\w+\$(\/|$)/, "")
    .replace(/^top(\/|$)/, "")
    .replaceAll("//", "\0")
    .split("/")
    .map((name) => name.replaceAll("\0", "/").trim())
    .map((name) => name.replace(/^Default for /, ""))
    .filter(Boolean);
}

/** In a short answer `*` matches anything. It is removed, and answers without one come first. */
export function shortAnswers(given: Option[]): Answers {
  const options = given
    .filter(({ text }) => !WILDCARD.test(text))
    .map((each) => ({ ...each, text: each.text.replaceAll("\\*", "*") }));
  const seen = new Set(options.map(({ text }) => text));
  for (const pattern of given.filter(({ text }) => WILDCARD.test(text))) {
    const text = withoutWildcards(pattern.text);
    if (!seen.has(text)) options.push({ ...pattern, text });
    seen.add(text);
  }
  const credited = options.filter(({ credit }) => credit > 0);
  const takesAnything = credited.length > 0 && credited.every(({ text }) => text === "");
  return takesAnything ? unusable("essay") : { way: "type", options };
}

function withoutWildcards(pattern: string): string {
  // In 2*3 or a * b, the star means "times" and is kept.
  return pattern
    .replace(/\\\*|[\d)]\*(?=[\w(])|\w \* (?=\w)|( ?\*+ ?)/g, (whole, wildcard?: string) =>
      wildcard ? " " : whole.replace("\\", ""),
    )
    .trim();
}

/** Each is written `5`, `5:0.1` with a margin, or `1..9`. */
export function numberAnswers(given: Option[]): Answers {
  const options: Option[] = [];
  let [hasMargin, hasRange] = [false, false];
  for (const { text, credit, feedback } of given) {
    const [number = "", margin = "0"] = text.split(":", 2);
    const [least = "", most = least] = number.split("..", 2).map((end) => end.trim());
    if (least !== most) hasRange ||= credit > 0;
    else if (least !== "*") options.push(option(least, credit, feedback));
    hasMargin ||= credit > 0 && Number(margin.replace(",", ".")) > 0;
  }
  if (hasRange && !options.some(({ credit }) => credit > 0)) return unusable("numberRange");
  return { way: "type", options, doubt: hasMargin || hasRange ? "toleranceLost" : undefined };
}
