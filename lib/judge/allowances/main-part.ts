import type { Allowance, Comparison } from "@/lib/judge/comparison";
import { isContent, isNumber } from "@/lib/judge/words/word";
import type { Word } from "@/lib/judge/words/word";

/** The author's answer, split into the words that were typed and those before and after them. */
interface Parts {
  before: Word[];
  main: Word[];
  after: Word[];
}

type Optional = (parts: Parts, comparison: Comparison) => Word[];

/** A description before a name may be left out: "the Babylonian king Belshazzar". */
const description: Optional = ({ before, main }, comparison) => {
  const last = before.at(-1);
  const describes =
    last?.kind === "word" && (!last.capital || (last.possessive && main.length > 1));
  const isList = before.some(({ key }) => comparison.trial.language.and.has(key));
  return describes &&
    !isList &&
    main[0]?.gap === " " &&
    main.every(({ capital, kind }) => capital && kind === "word")
    ? before
    : [];
};

/** Plain words may be left out after a name or a count: "Lake Erie to the west", "206 bones". */
const afterthought: Optional = ({ main, after }, { trial: { language, question } }) => {
  const words = main.filter(isContent);
  // One capitalised word is not enough for a name, since it may only begin the sentence. An acronym is.
  const isName =
    (words.length > 1 || /^\p{Lu}{3,}$/u.test(words[0]?.written ?? "")) &&
    words.every((word) => word.capital && !isNumber(word));
  const isCount = main.every(isNumber) && question.wants("count");
  const isPlain = after.every(
    ({ capital, kind, key }) =>
      !capital &&
      kind !== "number" &&
      kind !== "symbol" &&
      (isName || kind !== "unit") &&
      !language.and.has(key),
  );
  return (isName || isCount) && isPlain ? after : [];
};

const OPTIONAL = [description, afterthought];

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
