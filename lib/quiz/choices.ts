import { randomBelow, shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import type { QuestionContent } from "./quiz";
import { foldText } from "./text";

const OTHERS =
  "above|these|them|those|others|options|answers|choices|previous|listed|mentioned" +
  "|disse|dem|over|ovenfor|ovenstående|ovennevnte|nevnte|delene?|alternativene|svarene" +
  "|ovanstående|dessa|oben|genannten|obigen|anteriores|ci-dessus|précédentes|precedenti|bovenstaande";
const FILLER =
  "of|the|are|is|correct|true|right|av|af|de|det|er|riktige?|der|las|los|das|dos|des|réponses|le|delle|van|het";

/** Matches a choice such as "All of the above" in full, so "All the King's Men" does not match. */
const summingUp = (opening: string): RegExp =>
  new RegExp(`^(?:${opening})(?: (?:${FILLER}|${OTHERS})){0,6}[.!]?$`);

/** The choices that go last in a list, in their order: "both", "all" and "none". */
const CLOSING = [
  summingUp("both|either|begge|båda|beide|ambas|ambos"),
  summingUp("all|any|alle|alt|alla|todas|todos|toutes|tutte"),
  summingUp("none|neither|ingen|inget|keine|ninguna|ninguno|nenhuma|aucune|nessuna|geen"),
];

/** The words that stand between the letters of a choice such as "Both A and C". */
export const JOINING_WORDS = new Set(
  (
    "both and or neither nor either only but not are correct true right option options answers " +
    "både og eller verken hverken bare kun men ikke er riktige och und y et"
  ).split(" "),
);

/** Whether a choice speaks of all the others, as "None of the above" does. */
export function sumsUp(choice: string): boolean {
  return CLOSING.some((kind) => kind.test(foldText(choice)));
}

/** After Z come AA, BB and so on. */
export function choiceLetter(index: number): string {
  return String.fromCharCode(65 + (index % 26)).repeat(1 + Math.floor(index / 26));
}

/** Whether a choice names others by letter, as "Both A and C" does among three or more others. */
function namesLetters(choice: string, others: number): boolean {
  const words = foldText(choice).match(/[\p{L}\p{N}]+/gu) ?? [];
  const letters = words.filter((word) => !JOINING_WORDS.has(word));
  const isLetter = (word: string): boolean =>
    /^[a-k]$/.test(word) && word.charCodeAt(0) - 97 < others;
  return letters.length > 1 && letters.every(isLetter);
}

/** Whether these choices need letters as labels, because one of them names others by letter. */
export function needsLetters(choices: string[]): boolean {
  return choices.some((choice, index) => namesLetters(choice, index));
}

/**
 * A question's choices in the order to show them, or none if it has no wrong answers.
 * "All of the above" and its like come last. Where a choice names others by letter, the wrong
 * answers keep the order in which they were written, which is what the letters meant.
 */
export function orderChoices(
  { answer, wrong }: Pick<QuestionContent, "answer" | "wrong">,
  random: Random,
): string[] {
  const all = [...new Set([answer, ...wrong])];
  if (all.length < 2) return [];
  // Sorted, so that their order does not tell which of them is right.
  const closing = CLOSING.flatMap((kind) => all.filter((one) => kind.test(foldText(one))).sort());
  const open = all.filter((choice) => !closing.includes(choice));
  const named = open.filter((choice) => !namesLetters(choice, open.length)).length;
  const lettered = open.filter((choice) => namesLetters(choice, named)).sort();
  const plain = open.filter((choice) => !lettered.includes(choice));
  if (lettered.length === 0) return [...shuffled(plain, random), ...closing];
  const kept = plain.filter((choice) => choice !== answer);
  if (plain.includes(answer)) kept.splice(randomBelow(plain.length, random), 0, answer);
  return [...kept, ...lettered, ...closing];
}

/** The label shown before each choice, which is also the key that picks it. */
export function choiceLabels(choices: string[]): string[] {
  const lettered = needsLetters(choices);
  return choices.map((_, index) => (lettered ? choiceLetter(index) : String(index + 1)));
}
