import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/common/random";
import { gradeTexts, respondTo } from "@/lib/play/marks/responding";
import { posed } from "@/lib/quiz/posed";
import { problemsWith } from "@/lib/quiz/problems";
import { BLANK_QUESTION, contentOf } from "@/lib/quiz/quiz";
import { mark } from "@/lib/server/judge/marking";
import { SCIENCE_TEST } from "@/testing/science-test";
import { textAroundGaps } from "./gaps/gap-text";
import { againstClock, keyOf, marksOf, rulesOf, totalMarks } from "./types";

const marker = { judge: mark, marking: "standard", language: "en", otherAnswers: [] };
const of = (type, answers, more = {}) => ({
  ...BLANK_QUESTION,
  text: "Question",
  type,
  parts: answers.map((answer) => (typeof answer === "string" ? { answer } : answer)),
  ...more,
});
const marksFor = (question, ...given) => gradeTexts(question, given, marker).marks;
const dealt = (question, seed) => rulesOf(question).deal(question, seededRandom(seed));
const codesOf = (question) => problemsWith(question, false).map(({ code }) => code);
const pairs = (...texts) =>
  texts.map((text) => ({ prompt: text.split("=")[0], answer: text.split("=")[1] }));

test("the science test is sound, and adds up to 18 marks", () => {
  expect(SCIENCE_TEST.flatMap(codesOf)).toEqual([]);
  expect([SCIENCE_TEST.length, totalMarks(SCIENCE_TEST)]).toEqual([12, 18]);
});

test("a typed question of one mark is stored without the new fields", () => {
  const plain = { ...BLANK_QUESTION, text: "Capital of Peru?", answer: "Lima" };
  const spelt = { ...plain, type: "typed", marks: 1, parts: [{ answer: "Lima" }] };
  expect(JSON.stringify(contentOf(spelt))).toBe(JSON.stringify(plain));
});

describe("a typed number of several marks", () => {
  const speed = { ...BLANK_QUESTION, text: "Work out the speed.", answer: "8 m/s", marks: 3 };

  test.each([{ form: "withUnit" }, { text: "Work out the speed, and give the unit." }])(
    "loses one for a missing or wrong unit, where the unit is asked for: %o",
    (asking) => {
      const typed = ["8 m/s", "8", "8 kg", "9", "9 kg"];
      expect(typed.map((text) => marksFor({ ...speed, ...asking }, text))).toEqual([3, 2, 2, 0, 0]);
    },
  );

  test("earns all or nothing where it is not", () => {
    expect(["8", "8 kg"].map((text) => marksFor(speed, text))).toEqual([3, 0]);
  });
});

describe("gaps", () => {
  const text = "___ is the capital of ___.";
  const question = of("gaps", ["Lima", { answer: "Peru", wrong: ["Perugia"] }], { text });

  test("are each judged as a typed answer is", () => {
    expect(gradeTexts(question, ["lima", "Chile"], marker)).toMatchObject({
      marks: 1,
      outOf: 2,
      parts: [true, false],
    });
    expect(marksFor(question, "Peru", "Lima")).toBe(0);
    expect(marksFor(question, "", "peru")).toBe(1);
  });

  test("share out other marks, rounding down", () => {
    expect([1, 3, 4].map((marks) => marksFor({ ...question, marks }, "Lima"))).toEqual([0, 1, 2]);
  });

  test("need an answer each, unless they are numbers on a picture", () => {
    const picture = { hash: "a", alt: "", width: 1, height: 1 };
    expect(codesOf({ ...question, text: "___ is a city." })).toEqual(["gapsDiffer"]);
    expect(codesOf({ ...question, text: "Label it." })).toEqual(["gapsDiffer"]);
    expect(codesOf({ ...question, text: "Label it.", picture })).toEqual([]);
  });

  test("cut maths into maths", () => {
    expect(textAroundGaps("So $3 + ___ = 5$, or _____.")).toEqual([
      "So \\(3 + \\)",
      "\\( = 5\\), or ",
      ".",
    ]);
  });

  test("suit a clock only where there is one, which is then asked as a typed question", () => {
    const one = of("gaps", [{ answer: "Lima", keywords: ["Lima city"] }], { text: "In ___." });
    expect(againstClock([question, { ...one, id: "kept" }, of("order", ["a", "b"])])).toEqual([
      { ...BLANK_QUESTION, id: "kept", text: "In ___.", answer: "Lima", keywords: ["Lima city"] },
    ]);
  });
});

describe("points", () => {
  const question = of("points", ["a", "b", "c"]);
  const graded = (marks, verdicts) => {
    const judge = ({ answer }) => ({
      verdict: verdicts[answer] === "made" ? "accepted" : "wrong",
      close: verdicts[answer] === "doubtful",
      rule: "",
    });
    return gradeTexts({ ...question, marks }, ["text"], { ...marker, judge });
  };

  test("earn one each, up to the question's marks", () => {
    expect(graded(undefined, { a: "made", c: "made" })).toMatchObject({ marks: 2, outOf: 3 });
    expect(graded(2, { a: "made", b: "made", c: "made" })).toMatchObject({ marks: 2, outOf: 2 });
    expect(graded(6, { b: "made" }).marks).toBe(2);
  });

  test("wait for a person only if a doubt could change the marks", () => {
    expect(graded(2, { a: "made", b: "doubtful" }).close).toBe(true);
    expect(graded(2, { a: "made", b: "doubtful", c: "made" }).close).toBe(false);
  });
});

test("an open answer earns nothing until a person marks it, even if it is the model answer", () => {
  const question = { ...BLANK_QUESTION, type: "open", text: "Why?", answer: "Because", marks: 4 };
  expect(gradeTexts(question, ["Because"], marker)).toMatchObject({
    marks: 0,
    outOf: 4,
    close: true,
  });
});

describe("choices", () => {
  const question = of("choices", ["a", "b", "c"], { wrong: ["x", "y", "z"] });

  test("earn a mark for each right tick, less one for each wrong tick, and never below 0", () => {
    fc.assert(
      fc.property(fc.shuffledSubarray([..."abcxyz"]), (ticked) => {
        const right = ticked.filter((tick) => tick < "x").length;
        expect(marksFor(question, ...ticked)).toBe(Math.max(0, 2 * right - ticked.length));
      }),
    );
  });

  test("make the same response in whatever order they are ticked, and however often", () => {
    const respond = (...ticks) => respondTo({ ...question, choices: [..."xaybzc"] }, ticks, marker);
    expect(respond("x", "a", "a")).toEqual(respond("a", "x"));
    expect(respond("a", "q").refusal.code).toBe("notOffered");
  });

  test("put a right one first no more often than a wrong one", () => {
    const firsts = Array.from({ length: 600 }, (_, seed) => dealt(question, seed)[0]);
    expect(firsts.filter((first) => first < "x").length / 600).toBeCloseTo(0.5, 1);
  });
});

describe("an order", () => {
  test("earns its marks only as a whole, and may hold an item twice", () => {
    const question = of("order", ["the", "cat", "ate", "the", "fish"], { marks: 2 });
    expect(marksFor(question, "the", "cat", "ate", "the", "fish")).toBe(2);
    expect(marksFor(question, "the", "fish", "ate", "the", "cat")).toBe(0);
    expect(marksFor(question, "the", "cat", "ate", "the")).toBe(0);
  });

  test("is never dealt in the right order", () => {
    const items = fc.uniqueArray(fc.string({ minLength: 1 }), { minLength: 3, maxLength: 6 });
    fc.assert(
      fc.property(items, fc.integer(), (right, seed) => {
        const order = dealt(of("order", right), seed);
        expect(order).not.toEqual(right);
        expect(order.toSorted()).toEqual(right.toSorted());
      }),
    );
  });

  test("of two items comes either way round, or the wrong way would give it away", () => {
    const orders = Array.from({ length: 20 }, (_, seed) => dealt(of("order", ["a", "b"]), seed));
    expect(new Set(orders.map(String))).toEqual(new Set(["a,b", "b,a"]));
  });
});

describe("pairs", () => {
  const question = of("match", pairs("whale=mammal", "trout=fish", "bat=mammal"), {
    wrong: ["bird"],
  });

  test("earn a mark each, and an answer that two share is offered once", () => {
    expect(marksFor(question, "mammal", "bird", "mammal")).toBe(2);
    expect(dealt(question, 1).toSorted()).toEqual(["bird", "fish", "mammal"]);
    expect(keyOf(question)).toBe("whale → mammal; trout → fish; bat → mammal");
  });

  test("are never dealt with every answer beside its prompt", () => {
    const three = of("match", pairs("1=a", "2=b", "3=c"));
    for (let seed = 0; seed < 100; seed += 1) expect(dealt(three, seed)).not.toEqual([..."abc"]);
  });

  test("need prompts that can be told apart", () => {
    expect(codesOf(of("match", pairs("1=a", "=b")))).toEqual(["noPrompt"]);
    expect(codesOf(of("match", pairs("1=a", "1=b")))).toEqual(["promptRepeated"]);
  });
});

test("marks are a whole number from 1 to 100", () => {
  const codes = [0, 1.5, 101, 100].map((marks) => codesOf(of("order", ["a", "b"], { marks })));
  expect(codes).toEqual([...Array(3).fill(["marksOutOfRange"]), []]);
});

test("whatever is given, the marks are whole and within the question's", () => {
  const picked = SCIENCE_TEST.filter((question) => question.type !== "points");
  const texts = fc.array(fc.constantFrom("", "melts", "copper", "neon", "Earth", "joule", "8"));
  fc.assert(
    fc.property(
      fc.constantFrom(...picked),
      fc.integer({ min: 1, max: 9 }),
      texts,
      (one, marks, given) => {
        const grade = gradeTexts({ ...one, marks }, given, marker);
        expect(grade.outOf).toBe(marksOf({ ...one, marks }));
        expect(Array.from({ length: marks + 1 }, (_, whole) => whole)).toContain(grade.marks);
      },
    ),
  );
});

test("what a player is shown of a typed, written or gapped question holds none of its answers", () => {
  const quiz = { name: "", language: "en", questions: SCIENCE_TEST };
  const unpicked = SCIENCE_TEST.filter((question) => dealt(question, 0).length === 0);
  const shown = JSON.stringify(unpicked.map((question) => posed(question, quiz, undefined)));
  expect(shown).not.toMatch(/dioxide|melts|boils|8 m|oxygen|warmth|brand|H₂O|gravity/);
  expect(shown).toContain("germinate");
});
