import type { Allowance } from "@/lib/judge/comparison";
import { isRegion } from "@/lib/judge/languages/regions";
import { isYear } from "@/lib/judge/words/word";
import type { Word } from "@/lib/judge/words/word";

export const smallWords: Allowance = {
  name: "smallWords",
  strike(comparison) {
    const { language, typed } = comparison.trial;
    // Links may be left out, except an "and" that opens a title: And Then There Were None.
    comparison.excuseMissing(
      ({ kind, key, at }) => kind === "link" && !(at === 0 && language.and.has(key)),
    );
    comparison.excuseExtra(({ kind }) => kind === "link");
    comparison.excuseEitherSide(
      (word, phrase) =>
        language.roughly.has(word.key) &&
        phrase.slice(word.at + 1, word.at + 3).some(({ kind }) => kind === "number"),
    );
    // An initial that happens to be a word is left for the rules on names.
    const isInitial = (word: Word): boolean =>
      word.text.length === 1 && comparison.isPaired(typed[word.at + 1]);
    comparison.excuseExtra(
      (word) =>
        (word.kind !== "number" &&
          word.kind !== "unit" &&
          !isInitial(word) &&
          (language.fillers.has(word.text) ||
            language.fillers.has(word.key) ||
            language.links.has(word.key) ||
            word.text === "=" ||
            /\p{Extended_Pictographic}|\p{Emoji_Modifier}/u.test(word.text))) ||
        // The "one" of "the red one" is not a number.
        (word.text === "one" &&
          word.at === typed.length - 1 &&
          typed[word.at - 2]?.kind === "article"),
    );
  },
};

export const givenWord: Allowance = {
  name: "givenWord",
  strike(comparison) {
    const { trial } = comparison;
    const { question, language, typed } = trial;
    const addsSomething = comparison.matches.some(
      ({ wanted }) => !question.gives(wanted) && !language.sorts.has(wanted.key),
    );
    const isHarmless = (word: Word): boolean =>
      !language.negations.has(word.key) && !comparison.changesName(word);

    if (addsSomething) {
      comparison.excuseMissing(
        (word) =>
          word.kind !== "symbol" &&
          word.kind !== "unit" &&
          (word.kind !== "number" || isYear(word)) &&
          question.gives(word) &&
          isHarmless(word),
      );
    }
    const showsWorking = typed.some(({ text }) => text === "=");
    const besideAnswer = (word: Word): boolean =>
      [typed[word.at - 1], typed[word.at + 1]].some(
        (next) => next?.kind === "number" && comparison.isPaired(next),
      );
    comparison.excuseExtra((word) => {
      if (!question.hints(word) || !isHarmless(word) || question.offers(word)) return false;
      if (word.kind === "symbol") return showsWorking;
      if (word.kind !== "word") return !besideAnswer(word);
      // If the question itself holds the answer, another name from it may be a second guess.
      return (
        addsSomething ||
        !question.words.some(({ key, capital, at }) => key === word.key && capital && at > 0)
      );
    });
  },
};

/** Sorts of place. They often share a name, so the sort must be the one that is asked for. */
const PLACES =
  "mountain river lake sea desert island forest waterfall city country state county continent planet".split(
    " ",
  );

const GROUPS = ["army", "band", "club", "ship", "race"];

export const sortWord: Allowance = {
  name: "sortWord",
  strike(comparison) {
    const { phrasing, trial } = comparison;
    const { language, question } = trial;
    const sortOf = ({ key }: Word): string | undefined =>
      [key, ...language.singularsOf(key)].map((one) => language.sorts.get(one)).find(Boolean);
    const sortsIn = (words: Word[]): (string | undefined)[] => words.map(sortOf).filter(Boolean);
    const leftOver = sortsIn([...comparison.missing, ...comparison.extra]);
    const [sort] = leftOver;
    if (!sort || comparison.matches.every(({ wanted }) => sortOf(wanted))) return;
    // The sort must fit the answer and the question: Lake Victoria is not Victoria Falls.
    const inPhrasing = sortsIn(phrasing.words);
    const agrees =
      leftOver.every((one) => one === sort) &&
      (inPhrasing.length === 0 || inPhrasing.includes(sort));
    const asksForOther =
      PLACES.includes(sort) &&
      (question.asksForPerson || question.sorts.some((one) => PLACES.includes(one)));
    // Beside an ordinary word, a place or group noun names another thing: sea lion, rubber band.
    const goesWithName = (): boolean =>
      !(PLACES.includes(sort) || GROUPS.includes(sort)) ||
      comparison.matches.length > 1 ||
      comparison.matches.some(
        ({ wanted }) =>
          trial.dictionary?.isName(wanted.text) || !trial.dictionary?.isWord(wanted.text),
      );
    const isAskedFor = question.sorts.includes(sort) || (!asksForOther && goesWithName());
    const makesCityOfCountry =
      sort === "city" &&
      isRegion(
        comparison.matches.map(({ wanted }) => wanted),
        language,
      );
    if (!agrees || !isAskedFor || makesCityOfCountry) return;
    comparison.excuseMissing((word) => sortOf(word) === sort);
    comparison.excuseExtra((word) => sortOf(word) === sort);
  },
};
