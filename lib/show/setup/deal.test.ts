import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/common/random";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import { dealShow } from "./deal";
import type { SourceQuiz } from "./deal";

function quiz(id: string, count: number, topic = id): SourceQuiz {
  const questions = Array.from({ length: count }, (_, n) => ({
    ...BLANK_QUESTION,
    id: `${id}${n}`,
    text: `${topic} ${n}?`,
    answer: String(n),
  }));
  return { id, marking: "classic", snapshot: { name: id, language: "en", questions } };
}

function deal(subjects: SourceQuiz[], general: SourceQuiz, seed = 1) {
  const contenders = subjects.map(({ id }) => ({ name: "", occupation: "", quizId: id }));
  const plan = { contenders, generalQuizId: general.id, seconds: 120 };
  return dealShow(plan, [...new Set([...subjects, general])], seededRandom(seed));
}

function shares(...args: Parameters<typeof deal>) {
  const dealt = deal(...args);
  return dealt.ok ? dealt.value.rounds.map(({ questions }) => questions.length) : dealt.refusal;
}

const [films, sport, general] = [quiz("films", 100), quiz("sport", 100), quiz("general", 100)];

test("divides each quiz equally among the contenders who draw on it", () => {
  expect(shares([films, sport, films, films], general)).toEqual([33, 100, 33, 33, 25, 25, 25, 25]);
});

test("one quiz that serves both rounds is divided over both", () => {
  expect(shares([films, films, films, films], films)).toEqual(Array(8).fill(12));
});

test("a quiz and its copy share their questions out", () => {
  expect(shares([films], quiz("copy", 100, "films"))).toEqual([50, 50]);
});

test("refuses an empty share, naming the quiz", () => {
  const tiny = quiz("tiny", 2);
  expect(shares([tiny, tiny, tiny], general)).toEqual({
    code: "emptyShare",
    values: { quiz: "tiny", count: 2, rounds: 3 },
  });
});

test("any question may be dealt, those left over by the division too", () => {
  const five = quiz("five", 5);
  const firsts = Array.from({ length: 100 }, (_, seed) => {
    const dealt = deal([five, five], general, seed);
    return dealt.ok && dealt.value.rounds[0].questions[0].id;
  });
  expect(new Set(firsts).size).toBe(5);
});

test("no wording is dealt twice, however the quizzes overlap", () => {
  const sizes = fc.array(fc.tuple(fc.integer({ min: 24, max: 100 }), fc.constantFrom("a", "b")), {
    minLength: 3,
    maxLength: 3,
  });
  const picks = fc.array(fc.nat(2), { minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(sizes, picks, fc.integer(), (shapes, [last, ...subjects], seed) => {
      const quizzes = shapes.map(([count, topic], n) => quiz(`q${n}-`, count, topic));
      const dealt = deal(
        subjects.map((n) => quizzes[n]),
        quizzes[last],
        seed,
      );
      if (!dealt.ok) throw new Error(dealt.refusal.code);
      const texts = dealt.value.rounds
        .flatMap(({ questions }) => questions)
        .map(
          ({ quiz, id }) => dealt.value.quizzes[quiz].questions.find((one) => one.id === id)?.text,
        );
      expect(new Set(texts).size).toBe(texts.length);
    }),
  );
});

test("deals each contender what they have not met before anything that they have", () => {
  const met = fc.dictionary(
    fc.nat(99).map((n) => `films${n}`),
    fc.integer({ min: 1, max: 9 }),
    { maxKeys: 100, size: "max" },
  );
  fc.assert(
    fc.property(fc.array(met, { minLength: 1, maxLength: 4 }), fc.integer(), (pasts, seed) => {
      const known = pasts.map((past) => new Map(Object.entries(past)));
      const contenders = pasts.map(() => ({ name: "", occupation: "", quizId: "films" }));
      const plan = { contenders, generalQuizId: "general", seconds: 120 };
      const { rounds } = dealShow(plan, [films, general], seededRandom(seed), known).value;
      const dealt = new Set(rounds.flatMap(({ questions }) => questions.map(({ id }) => id)));
      known.forEach((past, seat) => {
        const weights = rounds[seat].questions.map(({ id }) => past.get(id) ?? 0);
        expect(weights).toEqual(weights.toSorted());
        const leftOver = films.snapshot.questions.filter(({ id }) => !dealt.has(id));
        for (const { id } of leftOver)
          expect(past.get(id) ?? 0).toBeGreaterThanOrEqual(weights.at(-1));
      });
    }),
  );
});

test("gives help to the contender who has it, in both rounds", () => {
  const child = {
    quizId: "films",
    generalQuizId: "sport",
    helps: ["moreTime", "forgiving", "choices"],
  };
  const plan = { contenders: [child, { quizId: "films" }], generalQuizId: "general", seconds: 60 };
  const { rounds } = dealShow(plan, [films, sport, general], seededRandom(1)).value;
  expect(
    rounds.map(({ seconds, marking, questions: [first] }) => [
      seconds,
      marking,
      first.quiz,
      first.choices?.length,
    ]),
  ).toEqual([
    [90, "forgiving", 0, 4],
    [60, "classic", 0, undefined],
    [90, "forgiving", 1, 4],
    [60, "classic", 2, undefined],
  ]);
});
