import { withGaps } from "@/lib/formats/tools/parts";
import type { QuestionContent } from "@/lib/quiz/quiz";

/** `{{c1::answer::hint}}`, which may hold others. `{{c1,2::…}}` is one that two cards share. */
interface Cloze {
  inside: (string | Cloze)[];
}

const SIGN = /(\{\{c\d{1,3}(?:,\d{1,3}){0,20}::|\}\})/;
const MOST_DEPTH = 10;

export function hasCloze(text: string): boolean {
  return /\{\{c\d[\d,]{0,80}::/.test(text);
}

function parse(text: string): Cloze {
  const whole: Cloze = { inside: [] };
  const open = [whole];
  text.split(SIGN).forEach((piece, at) => {
    const isSign = at % 2 === 1;
    if (isSign && piece !== "}}" && open.length <= MOST_DEPTH) open.push({ inside: [] });
    else {
      const closed = isSign && piece === "}}" && open.length > 1 ? open.pop() : undefined;
      open.at(-1)?.inside.push(closed ?? piece);
    }
  });
  // One that is never closed hides nothing.
  return { inside: open.flatMap(({ inside }) => inside) };
}

function partsOf({ inside }: Cloze): { inside: Cloze["inside"]; hint?: string } {
  const last = inside.at(-1);
  if (typeof last !== "string" || !last.includes("::")) return { inside };
  const at = last.indexOf("::");
  return { inside: inside.with(-1, last.slice(0, at)), hint: last.slice(at + 2) };
}

/** Hides the clozes that lie `depth` deep, and adds what they hid to `answers`. */
function written(pieces: Cloze["inside"], depth: number, answers: string[]): string {
  const write = (piece: string | Cloze): string => {
    if (typeof piece === "string") return piece;
    const { inside, hint } = partsOf(piece);
    const shown = written(inside, depth - 1, answers);
    if (depth !== 0) return shown;
    answers.push(shown.trim());
    return hint ? `\0 (${hint})` : "\0";
  };
  return pieces.map(write).join("");
}

/** One question for a text's clozes, and one more for each level of those nested in them. */
export function clozeQuestions(source: string): Partial<QuestionContent>[] {
  const { inside } = parse(source.replaceAll("\0", ""));
  const questions: Partial<QuestionContent>[] = [];
  for (let depth = 0; ; depth += 1) {
    const answers: string[] = [];
    const text = written(inside, depth, answers);
    const [answer] = answers;
    if (answer === undefined) return questions;
    if (new Set(answers).size === 1) {
      questions.push({ text: text.replaceAll("\0", "_____"), answer });
      continue;
    }
    const parts = answers.map((each) => ({ answer: each }));
    const marked = text.replaceAll("\0", "\ufffc");
    questions.push({ type: "gaps", text: withGaps(marked, /\ufffc/g, true), parts });
  }
}
