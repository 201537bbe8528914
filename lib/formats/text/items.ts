import type { Item, ItemDoubt, ItemFault, PassedOver, Place } from "@/lib/formats/reading";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { Block } from "./block";
import { partedAll } from "./body";
import type { Parted } from "./body";
import { holdsQuestionMark } from "./labels";
import type { Line } from "./line";
import type { Outlined } from "./outline";
import { passedOverOf } from "./passed-over";
import { optionsNamed, tellingMark } from "./right-option";
import { TRUTHS } from "./words";

const LONGEST_KEY_SHOWN = 120;

/** Makes an item of each block that is a question. The others are titles and instructions. */
export function itemsOf(
  { blocks, unused, strayPictures }: Outlined,
  unit: Place["unit"],
): { items: Item[]; passedOver?: PassedOver; strayPictures: number } {
  const first = blocks.findIndex((block) => block.label);
  const last = blocks.findLastIndex((block) => block.label);
  const isLabelled = blocks.filter((block) => block.label).length > blocks.length / 3;
  const arePairs = blocks.length > 1 && blocks.every(({ body }) => body.length === 2);
  const candidates = blocks.filter(
    ({ label, options, key, body }, at) =>
      label ??
      (options.length > 1 ||
        !!key ||
        (!isLabelled && body.length > 1 && (at > 0 || arePairs)) ||
        (!(isLabelled && (at < first || at > last)) &&
          body.some(({ text }) => holdsQuestionMark(text) || /^\*[^\s*]/.test(text)))),
  );
  const all = partedAll(candidates);
  const unticked = all.filter(
    ({ key, options }) => !key && options.length > 1 && !options.some((each) => each.isTicked),
  );
  const mark = tellingMark(unticked.map(({ options }) => options));
  const items = all.map((parted, index) => {
    const number = unit === "question" ? index + 1 : parted.block.first.number;
    return itemOf(parted, mark, { unit, number });
  });
  const asked = new Set(candidates);
  const others = blocks.flatMap((block) => (asked.has(block) ? [] : linesIn(block)));
  const trailing = all.flatMap((parted) => parted.unused ?? []);
  const illustrated = blocks.filter(
    (block) => !asked.has(block) && (block.picture ?? block.lostPicture),
  );
  return {
    items,
    passedOver: passedOverOf(unused.concat(others, trailing)),
    strayPictures: strayPictures + illustrated.length,
  };
}

function linesIn({ first, body, options, notes }: Block): Line[] {
  const last = body.at(-1) ?? first;
  const after = options.map((option) => option.text).concat(notes);
  return body.concat(after.map((text) => ({ ...last, text })));
}

function itemOf({ block, text, key, ...parted }: Parted, mark: number, place: Place): Item {
  const options = parted.options.toSorted((one, other) => one.index - other.index);
  const texts = options.map((option) => option.text).filter(Boolean);
  const excerpt = text || texts.join(" · ");
  const faulty = (code: ItemFault, named = ""): Item => ({
    place,
    fault: { code, values: { key: named.slice(0, LONGEST_KEY_SHOWN) } },
    excerpt,
    draft: { text, wrong: texts, note: block.notes.join("\n").trim() },
    picture: block.picture,
  });
  const made = (answer: string, wrong: string[], note = ""): Item => ({
    place,
    question: {
      ...BLANK_QUESTION,
      text,
      answer,
      keywords: block.keywords.map((keyword) => keyword.trim()).filter(Boolean),
      wrong: [...new Set(wrong)].filter((entry) => entry !== answer),
      note: [note, ...block.notes].join("\n").trim(),
    },
    picture: block.picture,
    doubt: doubtOf(block),
  });
  if (options.length < 2) {
    const [named] = key && options.length > 0 ? optionsNamed(key, options).right : [];
    return made(...withOpposite(withoutBackticks(named?.text ?? key ?? ""), text));
  }
  if (options.some((option) => option.hasPicture && !option.text)) return faulty("pictureOptions");

  const named = key ? optionsNamed(key, options) : undefined;
  const ticked = options.filter((option) => option.isTicked);
  const marked = ticked.length > 0 ? ticked : options.filter((option) => option.marks & mark);
  const right = named?.right.length ? named.right : marked;
  const [only] = right;
  if (!only || right.length === options.length) {
    if (!key) return faulty("noneRight");
    if (!only) return faulty("noSuchOption", key);
  }
  if (right.length > 1) return faulty("severalRight", right.map((each) => each.text).join(", "));
  return made(only.text, texts, named?.note);
}

/** Nobody should have to type the signs that Markdown puts round code. */
function withoutBackticks(answer: string): string {
  return answer.replace(/`([^`]{1,500})`/g, "$1");
}

/** A statement that is true or false has the other as its wrong answer. */
function withOpposite(key: string, text: string): [string, string[]] {
  const isLetter = /^[TF]$/.test(key) && (!holdsQuestionMark(text) || /true|T\/F/i.test(text));
  const said = key.toLowerCase().replace(/\.$/, "");
  for (const pair of isLetter ? TRUTHS.slice(0, 1) : TRUTHS) {
    const answer = pair.find((word) => (isLetter ? word[0] === key : word.toLowerCase() === said));
    if (answer) return [answer, pair];
  }
  return [key, []];
}

function doubtOf(block: Block): ItemDoubt | undefined {
  if (block.lostPicture && !block.picture) return "pictureMissing";
  return block.hasMorePictures ? "mediaLeftOut" : undefined;
}

export function isAnswered(item: Item): boolean {
  return "question" in item && item.question.answer !== "" && item.question.text !== "";
}
