import { writtenNumber } from "@/lib/formats/tools/numbers";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { textElement } from "./moodle-xml";

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const SPREAD = new RegExp(`^(${NUMBER})(?: ?(?:±|\\+/?-) ?(${NUMBER})(%?)| to (${NUMBER}))?$`);

/** A value and its margin. "1939 to 1945" is a range only if it is to be marked as a number. */
function spreadIn(text: string, isNumber: boolean): [number, number] | undefined {
  const [, first, margin = "0", percent, last] = SPREAD.exec(text) ?? [];
  const value = Number(first);
  if (first === undefined || (last && !isNumber)) return undefined;
  if (last) return [(value + Number(last)) / 2, (Number(last) - value) / 2];
  return [value, Number(margin) * (percent ? value / 100 : 1)];
}

/** The answers of a numerical question, if they are all numbers and one has a margin. */
export function numericalAnswers(question: QuestionContent): string[] | undefined {
  const { answer, keywords, wrong, markAs } = question;
  const texts = [...wrong, answer, ...keywords];
  const spreads = texts.flatMap((text) => {
    const spread = spreadIn(text, markAs === "number");
    return spread ? [spread] : [];
  });
  if (spreads.length < texts.length || spreads.every(([, margin]) => margin === 0))
    return undefined;
  // Moodle takes the first answer that fits, so the wrong ones come first.
  return spreads.map(([value, margin], at) => {
    const tolerance = `<tolerance>${writtenNumber(Math.abs(margin))}</tolerance>`;
    const fraction = at < wrong.length ? 0 : 100;
    return `<answer fraction="${fraction}" format="plain_text">${textElement(writtenNumber(value))}${tolerance}</answer>`;
  });
}
