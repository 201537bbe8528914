import { bestOf } from "@/lib/formats/counting";
import { foldText } from "@/lib/quiz/text";
import { indexOfLetter, LETTER } from "./labels";
import { LABEL_SHIFT, MARKS } from "./line";
import type { Option } from "./options";

const NAMED = new RegExp(
  `^(?:option |alternativ |letra )?[(\\[]?(${LETTER}|\\d)(?:\\.?[)\\]]|[.:,](?!\\d)| [-–—]|(?= \\()|$)(.*)$`,
  "isu",
);
const SEVERAL = new RegExp(
  `^(?:${LETTER}|\\d)(?:[,;&/ ]{1,3}(?:and |og )?(?:${LETTER}|\\d)){1,9}$`,
  "iu",
);

/** The options named by a key such as "B", "b) Rome", "Rome" or "A, C", and any note after it. */
export function optionsNamed(key: string, options: Option[]): { right: Option[]; note: string } {
  const bare = (text: string): string => foldText(text).replace(/\.$/, "");
  const withLabel = (label: string): Option[] => {
    const index = /\d/.test(label) ? Number(label) - 1 : indexOfLetter(label);
    const option = options.find((each) => each.index === index) ?? options[index];
    return option ? [option] : [];
  };
  const written =
    options.find(({ text }) => text === key) ??
    options.find(({ text }) => bare(text) === bare(key));
  const [, label = "", rest = ""] = NAMED.exec(key) ?? [];
  const labelled = label ? withLabel(label) : [];
  // "B" names option B even if another option reads "B". "2" is a label only if options use digits.
  const isOwnLabel = labelled.some((option) =>
    option.label.toLowerCase().includes(label.toLowerCase()),
  );
  if (written && !(isOwnLabel && !rest)) return { right: [written], note: "" };
  if (SEVERAL.test(key) || /^[A-E]{2,4}$/.test(key)) {
    const labels = Array.from(key.replace(/and |og |[,;&/ ]/gi, ""));
    return { right: labels.flatMap(withLabel), note: "" };
  }
  if (labelled[0]) {
    const repeats = bare(rest).replace(/^\((.*)\)$/, "$1") === bare(labelled[0].text);
    return { right: labelled, note: repeats || rest === "." ? "" : rest.trim() };
  }
  const truth = options.filter(({ text }) => /^[tf]$/i.test(key) && bare(text)[0] === bare(key));
  return { right: truth.length === 1 ? truth : [], note: "" };
}

const MASKS = Object.values(MARKS).flatMap((mark) => [
  mark | (mark << LABEL_SHIFT),
  mark,
  mark << LABEL_SHIFT,
]);

/** The formatting that a document uses to mark its right options, or 0 if it uses none. */
export function tellingMark(questions: Option[][]): number {
  const singled = (mask: number): number =>
    questions.filter((options) => options.filter(({ marks }) => marks & mask).length === 1).length;
  const best = bestOf(MASKS, singled) ?? 0;
  // Nobody highlights by accident, but a stray bold or italic option proves nothing.
  const least = best & MARKS.highlight ? 1 : Math.max(1, questions.length / 4);
  return singled(best) >= least ? best : 0;
}
