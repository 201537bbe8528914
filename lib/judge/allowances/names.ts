import type { Allowance, Comparison } from "@/lib/judge/comparison";
import { isRegion } from "@/lib/judge/languages/regions";
import { isContent } from "@/lib/judge/words/word";
import type { Word } from "@/lib/judge/words/word";

const MOST_NAMES = 5;
const SUFFIXES = ["junior", "senior"];

/** Months and one-letter numerals are also names and initials: April, V. */
function couldBeName({ kind, text }: Word): boolean {
  return kind === "word" || kind === "month" || (kind === "number" && /^[ivx]$/.test(text));
}

/** The phrasing's words without its titles, if they are one person's name and a person is wanted. */
function personIn({ phrasing, trial }: Comparison): Word[] | undefined {
  const { titles, roles, contrasts } = trial.language;
  const last = phrasing.words.findLast(({ key }) => !SUFFIXES.includes(key));
  const names = phrasing.words.filter(
    (word) =>
      word === last ||
      !(titles.has(word.key) || (roles.has(word.key) && word.at < phrasing.words.length - 2)),
  );
  const isName =
    names.length <= MOST_NAMES &&
    !names
      .slice(0, -1)
      .some(
        ({ text, possessive }) =>
          possessive || (text.length > 2 && trial.language.fillers.has(text) && text !== "will"),
      ) &&
    names.every(
      (word) => couldBeName(word) || (word.text === "a" && word.capital && word.at > 0),
    ) &&
    last?.kind !== "number" &&
    (last?.capital === true || !names.some(({ capital }) => capital)) &&
    !(names.length > 1 && contrasts.has(names[0]?.key ?? "")) &&
    !names.some(({ gap, at }) => gap === "," && at > 0);
  if (!isName) return undefined;
  const hasInitial = names.length > 1 && names.some(({ text }) => text.length === 1);
  const isPerson =
    trial.question.asksForPerson ||
    (hasInitial && last?.text.length !== 1 && trial.question.sorts.length === 0);
  return isPerson && !isRegion(names, trial.language) ? names : undefined;
}

/** The words of the surname, both of them if it is double-barrelled. */
function surnameIn(names: Word[]): Word[] {
  return names.slice(
    Math.max(
      0,
      names.findLastIndex(({ gap }) => gap !== "-"),
    ),
  );
}

export const title: Allowance = {
  name: "title",
  strike(comparison) {
    const { matches, trial } = comparison;
    const { language, question } = trial;
    const isFullName =
      matches.length > 1 && matches.every(({ wanted }) => wanted.kind !== "number");
    const isSuffix = ({ key }: Word): boolean => SUFFIXES.includes(key);
    // A title comes before a name: not so in Martin Luther King or Lord of the Rings.
    const isTitle = (word: Word, phrase: Word[]): boolean =>
      (language.titles.has(word.key) || (isFullName && language.roles.has(word.key))) &&
      phrase[word.at + 1]?.kind !== "link" &&
      phrase.slice(word.at + 1).some((later) => isContent(later) && comparison.isPaired(later)) &&
      (question.asksForPerson || question.gives(word) || isFullName);

    comparison.excuseEitherSide((word) => isSuffix(word) && word.at > 0);
    // Prince Charles is not King Charles, but before a full name any title will do.
    if (isFullName) comparison.excuseExtra((word) => isTitle(word, trial.typed));
    comparison.excuseEitherSide(isTitle);
  },
};

function isShortFor(short: string, long: string, nicknames: Map<string, string>): boolean {
  const isClipped =
    long.startsWith(short) &&
    (short.length === 1 || (short.length > 2 && long.length > short.length + 1));
  return isClipped || nicknames.get(short) === long;
}

export const initials: Allowance = {
  name: "initials",
  strike(comparison) {
    if (comparison.missing.length === 0) return;
    const { nicknames } = comparison.trial.language;
    const names = personIn(comparison);
    if (!names || !surnameIn(names).every((word) => comparison.isPaired(word))) return;
    // Initials may be typed as one word, with a letter for each missing name: BR Ambedkar.
    const lettersOf = (words: Word[]): string => words.map(({ text }) => text[0]).join("");
    const together = comparison.extra.find(({ text }) => text === lettersOf(comparison.missing));
    if (together) comparison.pairRuns(comparison.missing, [together]);
    comparison.pairOff(
      ({ text: wanted }, { text: typed }) =>
        isShortFor(typed, wanted, nicknames) || isShortFor(wanted, typed, nicknames),
    );
  },
};

export const surname: Allowance = {
  name: "surname",
  strike(comparison) {
    const { trial } = comparison;
    const names = comparison.missing.length > 0 ? personIn(comparison) : undefined;
    const [first] = names ?? [];
    if (!names || !first || trial.question.wants("inFull")) return;
    const last = surnameIn(names);
    if (!last.every((word) => comparison.isPaired(word))) return;
    // A different first name means a different person: Julian Lennon is not John Lennon.
    if (
      comparison.extra.some(
        (word) => couldBeName(word) && comparison.isPaired(trial.typed[word.at + 1]),
      )
    )
      return;
    // Not every last word is a surname: Iron Man, Manchester United.
    const isPlainWord = ({ text }: Word): boolean =>
      text.length > 1 && trial.dictionary?.isWord(text) === true && !trial.dictionary.isName(text);
    if (
      !comparison.isPaired(first) &&
      (isPlainWord(first) ||
        last.some(({ key }) => key === "united" || trial.language.sorts.has(key)))
    )
      return;
    comparison.excuseMissing((word) => names.includes(word));
  },
};

export const fullName: Allowance = {
  name: "fullName",
  strike(comparison) {
    const { trial } = comparison;
    const names = comparison.missing.length === 0 ? personIn(comparison) : undefined;
    if (!names?.every((word) => comparison.isPaired(word)) || trial.question.wants("inFull"))
      return;
    const places = comparison.matches.map(({ typed }) => typed.at);
    const [from, to] = [Math.min(...places), Math.max(...places)];
    // First names, middle names or a surname may be added, but too few to name a second person.
    const hasMoreAfter = comparison.extra.some(({ at }) => at === to + 1);
    const room = names.length === 1 && !hasMoreAfter ? 2 : Number(!hasMoreAfter);
    const [first, last] = [from - room, to + 1];
    const added = comparison.extra.filter(
      ({ at, gap }) => at >= first && at <= last && (at < to || gap === " "),
    );
    const isUnbroken = trial.typed
      .slice(Math.min(added[0]?.at ?? to, to) + 1, to + 1)
      .every((word) => word.gap !== "," && (isContent(word) || word.text === "a"));
    if (comparison.isPartOfAnswer || !isUnbroken || added.length > 3) return;
    comparison.excuseExtra(
      (word) =>
        added.includes(word) &&
        couldBeName(word) &&
        !trial.language.contrasts.has(word.key) &&
        !trial.language.sorts.has(word.key) &&
        !trial.question.gives(word) &&
        !trial.isWrongWord(word),
    );
  },
};
