import { partsIn } from "@/lib/quiz/part";
import { foldText } from "@/lib/quiz/text";
import { dividedAt, joinedBy } from "@/lib/quiz/types/drafting";
import type { Drafting } from "@/lib/quiz/types/drafting";

const ASKING =
  "give|name|state|list|suggest|describe|explain|identify|mention|outline|write down|write" +
  "|gi|nevn|oppgi|beskriv|forklar|foreslå|skriv ned|skriv";
const NUMBERS = ["one|én|en|ett", "two|to", "three|tre", "four|fire", "five|fem", "six|seks"];

/** Each number has a group, so the group that matched is the number. */
const ASKS_FOR = new RegExp(
  `(?:^|[.?!:,] )(?:${ASKING}) (?:any |at least |minst )?` +
    `(?:${NUMBERS.map((words, at) => `(${words}|${at + 1})`).join("|")}) `,
  "g",
);

/** "Give two reasons" asks for 2. A text that asks twice, or adds "and", may want more. */
function pointsAskedFor(text: string): number | undefined {
  const folded = foldText(text);
  const [found, another] = folded.matchAll(ASKS_FOR);
  if (!found || another) return undefined;
  const rest = folded.slice(found.index + found[0].length);
  const asksMore = new RegExp(`(?:[.?!] | and | og )(?:${ASKING}|${NUMBERS.join("|")}) `);
  return asksMore.test(rest) ? undefined : found.slice(1).findIndex(Boolean) + 1;
}

export const drafting: Drafting = {
  holds: ["partSchemes"],
  parts: {
    spread: (whole) => dividedAt([/\n/, /; /], whole),
    gather: (parts) => joinedBy("; ", parts),
  },
  suggestedMarks(question) {
    const asked = pointsAskedFor(question.text);
    return asked && asked < partsIn(question).length ? asked : undefined;
  },
};
