import type { Item, ReadQuiz, ReadQuizzes, SourceLine } from "@/lib/formats/reading";
import { shortenedTo } from "@/lib/formats/shorten";
import { LIMITS } from "@/lib/quiz/limits";
import { tidyLine } from "@/lib/quiz/text";
import { exerciseTitleIn } from "./exercises";
import type { MadeItem } from "./items";
import { fieldOf, isFormField, isKeyHeading, isSectionHeading, isTask } from "./labels";
import { ROUND } from "./words";

const ROUND_TITLE = new RegExp(`(?:^|\\s)${ROUND}(?:\\s|$|:)`, "iu");
/** "B. Choose the correct word" heads a part of one test. */
const LETTERED = /^(?:[A-H]|[IVX]{1,4})(?:[.):]| [-–—]) /;

interface Section {
  heading: string;
  items: Item[];
  startsAgain: boolean;
}

function nameFrom(heading: string): string {
  return shortenedTo(tidyLine(heading).replace(/^[-=*#~_ ]+|[-=*#~_: ]+$/g, ""), LIMITS.quizName);
}

/** The first line, if it is in no question and is neither an instruction nor a field to fill in. */
function titleIn([first]: SourceLine[], sections: Section[]): string | undefined {
  const [span, another] = first?.spans ?? [];
  if (!span || another || (span.role !== "heading" && span.role !== "unused")) return undefined;
  const text = span.text.replace(/^(?:quiz )?title: */i, "");
  const isRemark = isTask(text) || isFormField(text) || !!fieldOf(text) || /[.…]$|___/.test(text);
  const title = nameFrom(text);
  const headsPart = sections.length > 1 && sections[0]?.heading === title;
  return isRemark || headsPart || text.length > LIMITS.quizName ? undefined : title;
}

/** The questions under each heading. Of several lines above a question, "Round 2" is the heading. */
function sectionsOf(made: MadeItem[], source: SourceLine[]): Section[] {
  const starts = new Map(made.map((each) => [each.block.lines[0]?.number, each]));
  const headings = new Map<MadeItem, string>();
  let above: string[] = [];
  for (const { number, spans } of source) {
    const [first] = spans;
    const started = starts.get(number);
    const heading = above.findLast(isSectionHeading) ?? above.at(-1);
    if (started && heading) headings.set(started, heading);
    if (first?.role === "heading" && spans.length === 1 && !isKeyHeading(first.text))
      above.push(first.text);
    else if (spans.some(({ role }) => role !== "unused" && role !== "heading")) above = [];
  }
  const sections: Section[] = [];
  for (const each of made) {
    const heading = headings.get(each);
    if (heading || sections.length === 0)
      sections.push({
        heading: nameFrom(heading ?? ""),
        items: [],
        startsAgain: each.block.label?.number === 1,
      });
    sections.at(-1)?.items.push(each.item);
  }
  return sections;
}

/** One quiz, or one for each round of a quiz night, named by its heading. */
export function quizzesOf(
  made: MadeItem[],
  source: SourceLine[],
  wantsApart: boolean | undefined,
): Pick<ReadQuizzes, "quizzes" | "rounds"> {
  const quizOf = (items: Item[], name = ""): ReadQuiz => ({
    settings: name ? { name } : {},
    badSettings: [],
    items,
  });
  const sections = sectionsOf(made, source);
  const whole = [{ ...quizOf(made.map(({ item }) => item)), title: titleIn(source, sections) }];
  if (sections.length < 2) return { quizzes: whole };
  const later = sections.slice(1);
  const isQuizNight =
    later.some(({ heading }) => ROUND_TITLE.test(heading)) ||
    later.every(
      ({ heading, startsAgain }) =>
        startsAgain &&
        !isSectionHeading(heading) &&
        !LETTERED.test(heading) &&
        !exerciseTitleIn(heading),
    );
  const areApart = wantsApart ?? isQuizNight;
  const quizzes = areApart ? sections.map(({ items, heading }) => quizOf(items, heading)) : whole;
  return { quizzes, rounds: { count: sections.length, areApart } };
}
