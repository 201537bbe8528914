import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { MARKINGS } from "@/lib/quiz/quiz";
import { LIBRARIES } from "@/lib/server/judge/libraries";
import { mark } from "@/lib/server/judge/marking";
import { judged } from "@/testing/judge";
import { Comparison } from "./comparison";
import { createJudge } from "./judge";
import { fewestSlips, lettersIn, slipsBetween } from "./slips";

// Few enough pieces that answers often overlap, and every rule gets its turn.
const PIECES =
  `the a of and or not no yes who which one two hundred half point minus second I IV 1 2 12 1066
  0.5 1/2 3,000 km m % $ ° ^ + - ( ) , : . / ' s st May July king Jr John Smith river New York cat cats catt
  colour color uk constructor __proto__ é ø 東京 ½ ² 🙂 og en tjueto`.split(/\s+/);
const phrase = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(" ", " ", "")), {
    minLength: 1,
    maxLength: 6,
  })
  .map((parts) => parts.flat().join(""));
const text = fc.oneof({ arbitrary: phrase, weight: 5 }, fc.string({ unit: "binary" }));
const few = fc.array(text, { maxLength: 3 });
const asked = fc.record({
  question: text,
  answer: text,
  keywords: few,
  wrong: few,
  otherAnswers: few,
  language: fc.constantFrom("en", "nb", "und", "??"),
});
const attempt = fc
  .tuple(asked, text, text, fc.boolean())
  .map(
    ([one, before, after, near]) =>
      [one, near ? `${before} ${one.answer}${after}` : before] as const,
  );
const MANY = { numRuns: 3000 };

test("an answer always matches itself", () => {
  fc.assert(
    fc.property(
      asked,
      fc.constantFrom(...MARKINGS),
      (one, marking) => mark(one, one.answer, marking).verdict === "correct",
    ),
    MANY,
  );
});

test("nothing throws, only a reading of meaning is both accepted and close, and forgiving accepts all that standard does", () => {
  fc.assert(
    fc.property(attempt, ([one, typed]) => {
      const [classic, standard, forgiving] = MARKINGS.map((marking) => mark(one, typed, marking));
      for (const { close, verdict, score } of [classic, standard, forgiving])
        expect(close && verdict !== "wrong" && score === undefined).toBe(false);
      if (standard.verdict !== "wrong") expect(forgiving.verdict).toBe(standard.verdict);
    }),
    MANY,
  );
});

test("no marking takes one number for another", () => {
  const number = fc.integer({ min: -9999, max: 9999 });
  fc.assert(
    fc.property(number, number, fc.constantFrom(...MARKINGS), (answer, typed, marking) => {
      const one = {
        question: "How many?",
        answer: `${answer}`,
        keywords: [],
        wrong: [],
        otherAnswers: [],
        language: "en",
      };
      expect(mark(one, `${typed}`, marking).verdict === "wrong").toBe(answer !== typed);
    }),
  );
});

test("the work grows no faster than the number of keywords", () => {
  const stepsWith = (count: number) => {
    const steps = [
      vi.spyOn(Comparison.prototype, "pairOff"),
      vi.spyOn(Comparison.prototype, "isPaired"),
    ];
    let reads = 0;
    const keywords = new Proxy(
      Array.from({ length: count }, (_, n) => `Anna Berg ${n.toString(36)}x`),
      {
        get: (list, key) => (reads++, list[key as never]),
      },
    );
    const one = {
      question: "Who was it?",
      answer: "Anna Berg Lund",
      keywords,
      wrong: ["Eva Berg"],
      otherAnswers: [],
      language: "en",
    };
    expect(createJudge(LIBRARIES)(one, "Ana Berg said so, Oslo", "forgiving").verdict).toBe(
      "wrong",
    );
    const total = steps.reduce((sum, spy) => sum + spy.mock.calls.length, reads);
    vi.restoreAllMocks();
    return total;
  };
  expect(stepsWith(2000)).toBeLessThanOrEqual(stepsWith(200) * 11);
});

test("a dictionary is asked for only when a rule needs one", () => {
  const load = vi.fn(LIBRARIES.dictionary);
  const one = {
    question: "Which river?",
    answer: "Nile",
    keywords: [],
    wrong: [],
    otherAnswers: [],
    language: "en",
  };
  const judge = createJudge({ ...LIBRARIES, dictionary: load });
  for (const typed of ["nile", "the Nile", "Amazon"]) judge(one, typed, "forgiving");
  expect(load).not.toHaveBeenCalled();
  judge(one, "Niel", "forgiving");
  expect(load).toHaveBeenCalled();
});

test("slips are counted alike in both directions, and never fewer than their quick floor", () => {
  const word = fc.stringMatching(/^[a-f]{0,9}$/);
  fc.assert(
    fc.property(word, word, (one, other) => {
      expect(slipsBetween(one, other)).toBe(slipsBetween(other, one));
      expect(slipsBetween(one, other)).toBeGreaterThanOrEqual(
        fewestSlips(lettersIn(one), lettersIn(other)),
      );
    }),
  );
  expect([slipsBetween("form", "from"), slipsBetween("kitten", "sitting")]).toEqual([1, 3]);
});

test("a long answer is accepted if each of its words would be, and not if one is another word", () => {
  const pairsIn = (list: string) => list.split(/\s+/).map((pair) => pair.split("="));
  const kindred =
    pairsIn(`navigate=navigation evaporate=evaporation meditate=meditation migrate=migration
    inflate=inflation vibrate=vibration circulate=circulation hibernate=hibernation
    germinate=germination`);
  const others = pairsIn(`moon=moon owl's=owl cat=cats babies=baby colour=color centers=centres
    12=twelve 1960s=60s 5km=5kilometres north=n`);
  const verdictOn = (pairs: string[][]) => {
    const [answer, typed] = [0, 1].map((side) => pairs.map((pair) => pair[side]).join(", "));
    return judged("What is on the list?", answer, typed).verdict;
  };
  for (const pair of [...kindred, ...others])
    expect.soft(verdictOn([pair]), `${pair}`).not.toBe("wrong");
  const list = fc
    .subarray(others)
    .chain((some) => fc.shuffledSubarray([...kindred, ...some], { minLength: 9 + some.length }));
  fc.assert(
    fc.property(list, fc.nat(8), (pairs, at) => {
      expect(verdictOn(pairs)).toBe("accepted");
      expect(verdictOn(pairs.with(at, [pairs[at][0], "walrus"]))).toBe("wrong");
    }),
  );
});
