import { isPattern } from "@/lib/quiz/pattern";
import { numberAnswers } from "./numbers";
import type { Accepted, Unit } from "./numbers";
import { essay } from "./parts";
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

/**
 * In a short answer `*` matches anything. It is kept in a word, where the judge knows it, and is
 * removed elsewhere. Answers without one come first.
 */
export function shortAnswers(given: Option[]): Answers {
  const options = given
    .filter(({ text }) => !WILDCARD.test(text))
    .map((each) => ({ ...each, text: each.text.replaceAll("\\*", "*") }));
  const plain = new Set(options.map(({ text }) => text));
  const seen = new Set(plain);
  for (const pattern of given.filter(({ text }) => WILDCARD.test(text))) {
    for (const text of textsFor(pattern.text)) {
      if (!seen.has(text)) options.push({ ...pattern, text });
      seen.add(text);
    }
  }
  const credited = options.filter(({ credit }) => credit > 0);
  if (credited.length > 0 && credited.every(({ text }) => text === "")) return essay();
  const best = credited.reduce((most, { credit }) => Math.max(most, credit), 0);
  const shown = credited.find(({ credit }) => credit === best)?.text ?? "";
  const showsStar = !plain.has(shown) && isPattern(shown);
  return { way: "type", options, doubt: showsStar ? "wildcard" : undefined };
}

/** With a star at each end, a pattern only looks for its words among others. */
function textsFor(pattern: string): string[] {
  if (isPattern(pattern))
    return /\*\p{L}/u.test(pattern) ? [pattern] : [withoutWildcards(pattern), pattern];
  return [withoutWildcards(pattern)];
}

function withoutWildcards(pattern: string): string {
  // In 2*3 or a * b, the star means "times" and is kept.
  return pattern
    .replace(/\\\*|[\d)]\*(?=[\w(])|\w \* (?=\w)|( ?\*+ ?)/g, (whole, wildcard?: string) =>
      wildcard ? " " : whole.replace("\\", ""),
    )
    .trim();
}

/** Each is written `5`, `5:0.1` with a margin, or `1..9`. A star is any other number. */
export function writtenNumbers(given: Option[], unit?: Unit): Answers {
  const accepted = given.flatMap(({ text, credit, feedback }): Accepted[] => {
    const [value = "", margin] = text.split(":", 2).map((part) => part.trim());
    const [least, most] = value.split("..", 2).map((end) => end.trim());
    if (value === "*" || value === "") return [];
    return [{ ...(most === undefined ? { value, margin } : { least, most }), credit, feedback }];
  });
  return numberAnswers(accepted, unit);
}
