import type { ItemFault } from "@/lib/formats/reading";

export type Kind = "typed" | Extract<ItemFault, "essay" | "matching" | "ordering" | "otherKind">;

const KINDS: [Kind, RegExp][] = [
  ["typed", /fill|blank|short|typ(ing|ed|e.answer)|^(sa|fib|fitb)$|kortsvar/i],
  ["essay", /essay|^ess$|open|long|paragraph|free|åpen|langsvar|drøft/i],
  ["matching", /^mat(ch(ing)?)?$|^match[ _-]|kobl/i],
  ["ordering", /^(ord|(re)?order(ing)?|sequence|sorting|puzzle|rekkefølge)$/i],
  ["otherKind", /poll|survey|draw|slide|cloud|upload|scale|(audio|video).response|avstemning/i],
];

/** What a question-type cell says, where that changes how the row is read. */
export function kindNamed(cell: string): Kind | undefined {
  return KINDS.find(([, pattern]) => pattern.test(cell.slice(0, 40)))?.[0];
}
