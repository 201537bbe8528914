import { foldText } from "@/lib/quiz/text";
import type { Block } from "./block";
import { optionOf } from "./options";

const NUMERALS = ["i", "ii", "iii", "iv", "v", "vi"];
const NUMERAL = /^\*?\(?(iv|vi?|i{1,3})[.)]/i;
const STARRED = /^\*\s/;

/** Lines numbered i, ii, iii are options if the key or a star picks one, else statements. */
export function withRomanOptions(block: Block): Block {
  const { body, key = "" } = block;
  const placeOf = (text: string): number =>
    NUMERALS.indexOf(NUMERAL.exec(text)?.[1]?.toLowerCase() ?? "");
  const start = body.findIndex(({ text }) => placeOf(text) === 0);
  if (start < 1 || block.options.length > 0) return block;
  const lines = body.slice(start);
  if (lines.length < 2 || lines.some(({ text }, at) => placeOf(text) !== at)) return block;
  const options = lines.map((line, at) => optionOf(line, at, NUMERAL.exec(line.text)?.[0].length));
  const named =
    options[placeOf(`${key})`)] ?? options.find(({ text }) => foldText(text) === foldText(key));
  if (!named && !options.some((option) => option.isTicked || option.marks)) return block;
  return { ...block, body: body.slice(0, start), options, key: named?.text ?? block.key };
}

/** A list in which every line is starred holds the accepted answers, not options. */
export function withStarredAnswers(block: Block): Block {
  const start = block.body.findIndex(({ text }) => STARRED.test(text));
  const starred = block.body.slice(start);
  if (start < 1 || block.key || block.options.length > 0) return block;
  if (!starred.every(({ text }) => STARRED.test(text))) return block;
  const [key, ...keywords] = starred.map(({ text }) => text.slice(1).trim());
  return { ...block, body: block.body.slice(0, start), key, keywords };
}

/** The right letter may be tabbed out to the margin, after the last option. */
export function withKeyInMargin(block: Block): Block {
  const last = block.options.at(-1);
  if (!last || block.key || block.options.length < 2 || !/\t[A-H]$/.test(last.text.slice(-2)))
    return block;
  const options = block.options.with(-1, { ...last, text: last.text.slice(0, -1).trim() });
  return { ...block, options, key: last.text.slice(-1) };
}
