import type { Allowance, Comparison } from "@/lib/judge/comparison";
import { isContent, isYear } from "@/lib/judge/words/word";
import type { Word } from "@/lib/judge/words/word";

/** The author's answer, split into the words that were typed and those before and after them. */
interface Parts {
  before: Word[];
  main: Word[];
  after: Word[];
}

type Optional = (parts: Parts, comparison: Comparison) => Word[];

/** One capitalised word is not enough for a name, since it may only begin the sentence. */
function isName(main: Word[], { trial }: Comparison): boolean {
  const words = main.filter(isContent);
  const letters = words[0]?.text.toUpperCase() ?? "";
  const isAcronym = letters.length > 2 && trial.asked.answer.includes(letters);
  return (
    words.every(({ capital, kind }) => capital && kind !== "number") &&
    (words.length > 1 || isAcronym)
  );
}

/** A description before a name may be left out: "the Babylonian king Belshazzar". */
const description: Optional = ({ before, main }, comparison) => {
  const last = before.at(-1);
  const describes =
    last &&
    isContent(last) &&
    (isYear(last) ||
      (last.possessive && main.length > 1) ||
      (last.kind === "word" && !last.capital));
  const isList = before.some(({ key }) => comparison.trial.language.and.has(key));
  return describes &&
    !isList &&
    main[0]?.gap === " " &&
    main.every(({ capital, kind }) => capital && kind === "word")
    ? before
    : [];
};

/** Plain words after a name may be left out: "Lake Erie to the west", "the ARPANET project". */
const afterthought: Optional = ({ main, after }, comparison) => {
  const { language, question } = comparison.trial;
  const isPlain = after.every(
    ({ capital, kind, key }) =>
      !capital && kind !== "number" && kind !== "symbol" && !language.and.has(key),
  );
  const placesPerson =
    after[0]?.kind === "link" && !language.and.has(after[0].key) && question.asksForPerson;
  return isName(main, comparison) && (isPlain || placesPerson) ? after : [];
};

/** The thing that a number counts may be left out: 206 for "206 bones". */
const counted: Optional = ({ main, after }, { trial }) => {
  const isPlain =
    after.length <= 3 &&
    after.every(({ capital, kind }) => !capital && (kind === "word" || kind === "link"));
  return isPlain && main.every(({ kind }) => kind === "number") && trial.question.wants("count")
    ? after
    : [];
};

const OPTIONAL = [description, afterthought, counted];

/** Accepts the main part alone, since an author often writes more than the answer needs. */
export const mainPart: Allowance = {
  name: "mainPart",
  strike(comparison) {
    if (comparison.extra.length > 0) return;
    const { words } = comparison.phrasing;
    const places = comparison.matches.map(({ wanted }) => wanted.at);
    const [from, to] = [Math.min(...places), Math.max(...places) + 1];
    const parts = {
      before: words.slice(0, from),
      main: words.slice(from, to),
      after: words.slice(to),
    };
    const optional = OPTIONAL.flatMap((findOptional) => findOptional(parts, comparison));
    const { negations } = comparison.trial.language;
    comparison.excuseMissing(
      (word) =>
        optional.includes(word) && !comparison.changesName(word) && !negations.has(word.key),
    );
  },
};
