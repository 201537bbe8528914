import { typeOf } from "@/lib/quiz/quiz";
import type { QuestionType } from "@/lib/quiz/quiz";
import type { Slot } from "@/lib/quiz/types/drafting";
import { rulesOf } from "@/lib/quiz/types/types";
import { withType } from "./change-type";
import { BLANK_PART, isBlankPart, typeCalledFor } from "./draft";
import type { CutPart, Draft, DraftPart } from "./draft";
import { marksTagIn } from "./marks-tag";

const MOST_CUT = 40;

/** How many characters are the same at the start and at the end. The caret settles any doubt. */
function unchangedEnds(before: string, after: string, caret: number): [number, number] {
  const shorter = Math.min(before.length, after.length);
  const longestTail = Math.min(shorter, after.length - caret);
  let [head, tail] = [0, 0];
  while (tail < longestTail && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  while (head < shorter - tail && before[head] === after[head]) head += 1;
  return [head, tail];
}

function wordsAround(text: string, { start, end }: Slot): Omit<CutPart, "part"> {
  const before = text.slice(0, start).trimEnd().split(/\s/).at(-1) ?? "";
  const [after = ""] = text.slice(end).trimStart().split(/\s/, 1);
  return { before, after };
}

/** Keeps each answer with its slot. One whose slot goes is put by, in case the slot comes back. */
function followSlots(
  draft: Draft,
  text: string,
  caret: number,
  slotsIn: (text: string) => Slot[],
): Pick<Draft, "parts" | "cut"> {
  const [old, now] = [slotsIn(draft.text), slotsIn(text)];
  const [head, tail] = unchangedEnds(draft.text, text, caret);
  const fewer = Math.min(old.length, now.length);
  const last = Math.min(fewer, slotsIn(text.slice(text.length - tail)).length);
  const first = Math.min(fewer - last, slotsIn(text.slice(0, head)).length);
  const partAt = (at: number): DraftPart => draft.parts?.[at] ?? BLANK_PART;

  const gone = old
    .slice(first, old.length - last)
    .map((slot, at) => ({ part: partAt(first + at), ...wordsAround(draft.text, slot) }));
  let cut = [...gone.filter(({ part }) => !isBlankPart(part)), ...(draft.cut ?? [])];
  const come = now.slice(first, now.length - last).map((slot) => {
    const { before, after } = wordsAround(text, slot);
    const found =
      cut.find((one) => one.before === before && one.after === after) ??
      cut.find((one) => one.before === before || (/\p{L}/u.test(after) && one.after === after));
    cut = cut.filter((one) => one !== found);
    return found?.part ?? BLANK_PART;
  });
  const parts = Array.from({ length: Math.max(old.length, draft.parts?.length ?? 0) }, (_, at) =>
    partAt(at),
  );
  return { parts: parts.toSpliced(first, gone.length, ...come), cut: cut.slice(0, MOST_CUT) };
}

/** The draft with a new text, and with the type and the parts that the text calls for. */
export function withText(draft: Draft, text: string, caret = 0): Draft {
  const ignoresTag = (draft.ignoresTag && marksTagIn(text) !== undefined) || undefined;
  const next = { ...draft, text, ignoresTag };
  const { slots } = rulesOf(draft).drafting;
  if (!slots) {
    const called = typeCalledFor(text);
    const isFree = !draft.type && !draft.ignoresSlots && !draft.showChoices;
    return called && isFree && !typeCalledFor(draft.text) ? withType(next, called) : next;
  }
  const [had, has] = [slots(draft.text).length, slots(text).length];
  if (had === has || had === 0) return next;
  if (has > 0) return { ...next, ...followSlots(draft, text, caret, slots) };
  const hasSpots = draft.picture && draft.parts?.some(({ spot }) => spot);
  return hasSpots ? next : withType(next, "typed");
}

/** The author's own choice of type, which the text's `___` then does not overrule. */
export function withChosenType(draft: Draft, type: QuestionType): Draft {
  if (typeOf(draft) === type) return draft;
  const ignoresSlots = (type === "typed" && typeCalledFor(draft.text) !== undefined) || undefined;
  return { ...withType(draft, type), ignoresSlots };
}
