import { accept, refuse } from "@/lib/judge/judgements";
import type { Reader } from "@/lib/judge/readings/reader";
import { placesOfTyped } from "./matching";

const MOST_PAIRS = 10;
const PAIR = /(\d{1,2}) ?[-–=:.)>→]* ?([a-z])(?![a-z])|(?<![a-z])([a-z]) ?[-–=:.)>→]* ?(\d{1,2})/gi;
const BETWEEN = /[\s,;.&]|\b(and|og)\b/gi;

function pairsIn(text: string): string[] | undefined {
  if (text.replace(PAIR, " ").replace(BETWEEN, "") !== "") return undefined;
  return [...text.matchAll(PAIR)].map(([, number, letter, letterFirst, numberLast]) =>
    `${number ?? numberLast}${letter ?? letterFirst}`.toUpperCase(),
  );
}

/** The key to a matching exercise, such as "1C, 2A, 3B". The letters alone will do, in order. */
export const readPairs: Reader = (answer, { says }) => {
  const wanted = says("order") && !/^1/.test(answer) ? undefined : pairsIn(answer);
  if (!wanted || wanted.length < 2) return undefined;
  const [numbers, letters] = [/\D/g, /\d/g].map((other) =>
    wanted.map((pair) => pair.replace(other, "")),
  );
  const prompts = /^\d/.test(answer) ? numbers : letters;
  const bare = (/^\d/.test(answer) ? letters : numbers)?.join("");
  if (new Set(prompts).size < wanted.length) return undefined;
  return {
    isStrict: true,
    judge(text) {
      if (text.replace(BETWEEN, "").toUpperCase() === bare) return accept("list");
      const typed = pairsIn(text);
      if (!typed)
        return /^(\w[\s,;]*){2,}$/.test(text) && text.replace(BETWEEN, "").length === wanted.length
          ? refuse("wrongPairs")
          : undefined;
      if (typed.some((pair) => !wanted.includes(pair))) return refuse("wrongPairs");
      return new Set(typed).size === wanted.length ? accept("list") : refuse("incomplete");
    },
    facts: () => [{ code: "pairs" }],
    samples: () => [
      wanted.toReversed().join(" "),
      wanted.map((_, at) => `${numbers?.[at]}${letters?.at(at - 1)}`).join(" "),
    ],
  };
};

/** The same in words: "lithium - red, sodium - yellow". */
export const readWordPairs: Reader = (answer, context) => {
  const pairs = answer.split(/[,;] /).map((pair) => pair.split(/ [-–] |: | ?(?:=|→|->) ?/));
  const isWord = (half: string): boolean => /\p{L}{2}/u.test(half);
  if (
    pairs.length < 2 ||
    pairs.length > MOST_PAIRS ||
    !pairs.every((pair) => pair.length === 2 && pair.some(isWord))
  )
    return undefined;
  const [halves, partners] = [pairs.flat(), pairs.map(([, partner = ""]) => partner)];
  const keyOf = (texts: (string | undefined)[]): string => texts.toSorted().join("\n");
  return {
    isStrict: true,
    judge(text) {
      const places = placesOfTyped(
        halves,
        text.replace(/(?<=\p{L})-(?=\p{L})/gu, answer.match(/\p{L}-\p{L}/u) ? "-" : " "),
        context,
      );
      if (!places) return undefined;
      const typed = places.map((place) => halves[place]);
      if (typed.length === pairs.length && typed.every((half) => partners.includes(half ?? "")))
        return typed.join() === partners.join() ? accept("list") : refuse("wrongPairs");
      if (typed.length < halves.length) return refuse("incomplete");
      const made = pairs.map((_, at) => keyOf(typed.slice(2 * at, 2 * at + 2)));
      return keyOf(made) === keyOf(pairs.map(keyOf)) ? accept("list") : refuse("wrongPairs");
    },
    facts: () => [{ code: "pairs" }],
    samples: () => [
      pairs
        .toReversed()
        .map((pair) => pair.join(" = "))
        .join(", "),
      pairs.map(([first], at) => `${first} = ${partners.at(at - 1)}`).join(", "),
    ],
  };
};
