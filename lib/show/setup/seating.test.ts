import fc from "fast-check";
import { expect, test } from "vitest";
import { freshCount } from "./freshness";
import { EASY_PACK_ID, withAllGeneral } from "./general";
import { problemsWithPlan } from "./problems";
import { contenderOf, fillSeat, renamed, seatAgain, toggleSeated } from "./seating";

const pack = (id, kind, language = "en") => {
  return { id, name: id, kind, language, questionCount: 100, isOpen: true, isPack: true };
};
const quizzes = withAllGeneral(
  [
    pack(EASY_PACK_ID, "special"),
    pack("films", "special"),
    pack("sport", "special"),
    pack("one", "general"),
    pack("two", "general"),
    pack("norsk", "general", "nb"),
    { ...pack("own", "general"), isPack: false },
  ],
  () => "All",
);
const regular = (name, more = {}) => {
  return { playerId: name, name, portrait: "fox", age: null, preferences: {}, met: {}, ...more };
};
const sceneOf = (...regulars) => {
  return { quizzes, regulars, locale: "en", generalQuizId: "all-general-en" };
};

test("a known name, however it is typed, brings what was chosen last time", () => {
  const preferences = { occupation: "Pilot", quizId: "sport", helps: ["moreTime"] };
  const scene = sceneOf(regular("Kim", { preferences }));
  expect(fillSeat({ name: " kIM " }, scene)).toMatchObject(preferences);
  expect(fillSeat({ name: "Kimberly" }, scene)).toMatchObject({ quizId: "films", helps: [] });
  expect(fillSeat({ name: "Kim" }, { ...scene, wantedQuizId: "own" }).quizId).toBe("own");
});

test("a subject that has nearly run out gives way to a fresh one, unless it is chosen", () => {
  const scene = sceneOf(regular("Kim", { preferences: { quizId: "films" }, met: { films: 95 } }));
  expect(fillSeat({ name: "Kim" }, scene).quizId).toBe("sport");
  expect(fillSeat({ name: "Kim", quizId: "films" }, scene).quizId).toBe("films");
});

test("all general knowledge counts the fresh questions of every pack behind it", () => {
  const kim = regular("Kim", { met: { one: 10, two: 5, norsk: 50 } });
  expect(freshCount(quizzes[0], quizzes, kim)).toBe(185);
});

test("a young child gets helps and the easy pack in both rounds", () => {
  expect(fillSeat({ name: "Bo", age: "6" }, sceneOf())).toMatchObject({
    quizId: EASY_PACK_ID,
    generalQuizId: EASY_PACK_ID,
    helps: ["moreTime", "choices", "readAloud", "easier"],
  });
});

test("a player's own language replaces a starter pack, but not an author's quiz", () => {
  const scene = sceneOf(regular("Åse", { preferences: { language: "nb" } }));
  expect(fillSeat({ name: "Åse" }, scene).generalQuizId).toBe("norsk");
  expect(fillSeat({ name: "Åse", language: null }, scene).generalQuizId).toBe("all-general-en");
  expect(fillSeat({ name: "Åse" }, { ...scene, generalQuizId: "own" }).generalQuizId).toBe("own");
});

test("a child's helps do not pass to a name typed over theirs", () => {
  const scene = sceneOf(regular("Bo"));
  const choices = renamed({ name: "Bo", age: "6", helps: ["choices"] }, "B", scene.regulars);
  expect(fillSeat(choices, scene)).toMatchObject({ age: "", helps: [] });
});

test.each(["six", "0", "6.5", "121"])("refuses the age %s", (age) => {
  const contenders = [contenderOf(fillSeat({ name: "Bo", age }, sceneOf()), "", sceneOf())];
  expect(problemsWithPlan({ contenders, generalQuizId: "one", seconds: 60 })).toMatchObject([
    { field: "age", seat: 0 },
  ]);
});

test("a guest plays again as a guest, with the same helps and language", () => {
  const play = (choices) => contenderOf(fillSeat(choices, sceneOf()), "Contender 1", sceneOf());
  const guest = play({ name: " ", helps: ["choices"], language: "nb" });
  expect(guest).toMatchObject({ isGuest: true, generalQuizId: "norsk" });
  expect(play(seatAgain(guest, quizzes))).toEqual(guest);
});

test("any run of taps leaves one to four seats, and nobody in two", () => {
  const tap = fc.constantFrom(..."ABCDEF").map((name) => regular(name));
  fc.assert(
    fc.property(fc.array(tap, { maxLength: 20 }), (taps) => {
      const names = taps.reduce(toggleSeated, [{ name: "" }]).map(({ name }) => name);
      expect([1, 2, 3, 4]).toContain(names.length);
      expect(new Set(names).size).toBe(names.length);
    }),
  );
});
