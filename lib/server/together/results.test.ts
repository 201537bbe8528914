import { expect, test } from "vitest";
import { translatorFor } from "@/lib/i18n/translator";
import { wordingOf } from "@/lib/play/marks/script";
import { markbookSheet } from "@/lib/school/classes/markbook-sheet";
import { pilesOf } from "@/lib/school/results/desk/piles";
import { mattersIn } from "@/lib/school/results/matters";
import { scoresOf, waitingIn } from "@/lib/school/results/results";
import { sheetsOf } from "@/lib/school/results/results-sheets";
import { slipRows } from "@/lib/school/results/slip";
import { guestsIn } from "@/lib/server/school/classes/class-list";
import { rangeAskedFor, readMarkbook } from "@/lib/server/school/classes/markbook";
import { visitRoom } from "@/lib/server/school/pupil/pupil-play";
import { makeRevisionQuiz } from "@/lib/server/school/results/revision";
import { listRooms } from "@/lib/server/school/room/room-list";
import { keptRulings } from "@/lib/server/tables/kept-rulings";
import { ClassGame } from "@/testing/class-game";
import { scratchAuthor, scratchDatabase } from "@/testing/database";

const t = translatorFor("en");

function scene(options = {}) {
  const db = scratchDatabase();
  const authorId = scratchAuthor(db);
  const game = new ClassGame(db, authorId, options);
  const markbook = () => readMarkbook(db, game.own.id, rangeAskedFor({}), "en", game.room.now);
  return { db, authorId, game, markbook };
}

/** The Owls have two phones and a joker, the Foxes one phone, and the Bears play on paper. */
function inTeams() {
  const made = scene({ inTeams: true, hasJokers: true, countsSpeed: true });
  const { game } = made;
  const [annika, bodil, caspar] = ["Annika", "Bodil", "Caspar"].map((name) => game.join(name));
  game.deal({ Owls: ["Annika", "Bodil"], Foxes: ["Caspar"], Bears: ["Dagny", "Emil"] });
  annika.send({ type: "playJoker", round: 0 });
  game.goTo("asking");
  annika.answer("Lima");
  caspar.answer("Quito");
  game.goTo("reveal");
  const { questionId } = game;
  game.host({ type: "markEntrant", questionId, playerId: game.idOf("Bears"), marks: 1 });
  game.goTo("asking");
  bodil.answer("Netherlnds");
  caspar.answer("Belgium");
  game.goTo("reveal");
  game.host({ type: "end" });
  return made;
}

test("the results hold only what has been asked, from before the first question to an early end", async () => {
  const { db, authorId, game, markbook } = scene();
  const [annika, bodil] = [game.join("Annika"), game.join("Bodil")];
  expect(game.results).toMatchObject({ questions: [], outOf: 0 });
  expect(sheetsOf(game.results, t, "en").marks.rows).toHaveLength(6);
  expect((await markbook()).rooms).toEqual([]);

  game.goTo("asking");
  annika.answer("Lima");
  expect(game.results.questions).toEqual([]);
  game.goTo("asking").press("skip").goTo("reveal");
  const { step } = game.screen;
  game.host({
    type: "ask",
    step,
    text: "Who am I?",
    answer: "Ms Berg",
    isNearest: false,
    isTieBreak: false,
  });
  annika.answer("Mr Dahl");
  bodil.answer("ms berg");
  game.goTo("asking");
  bodil.answer("400000");
  game.host({ type: "end" });

  const { results } = game;
  expect(results.questions.map(({ answer }) => answer)).toEqual(["Lima", "Mars", "Ms Berg"]);
  expect(results.questions[2].source).toBeUndefined();
  expect(slipRows(results, results.pupils[1]).map(({ outcome }) => outcome.kind)).toEqual([
    "blank",
    "blank",
    "right",
  ]);
  const { rooms, pupils } = await markbook();
  expect(rooms).toMatchObject([{ outOf: 3, isOpen: false }]);
  expect(pupils.map(({ marks }) => marks[0])).toEqual([1, 1, "absent", "absent", "absent"]);
  expect(makeRevisionQuiz(db, { ...game.room.current, ownerId: authorId }, "en", 0).ok).toBe(true);
});

test("the nearest guess is right in the results, is no ruling of the teacher's, and is not kept", () => {
  const { db, game } = scene();
  const [annika, bodil] = [game.join("Annika"), game.join("Bodil")];
  for (let asked = 0; asked < 4; asked += 1) game.goTo("asking");
  const { questionId } = game;
  annika.answer("400000");
  bodil.answer("1000");
  game.goTo("podium");
  const scores = () => game.results.pupils.map(({ best }) => best?.score);
  expect(scores()).toEqual([1, 0]);
  expect(mattersIn(game.results).filter(({ isRuled }) => isRuled)).toEqual([]);

  game.room.teacher({
    type: "adjust",
    covers: { questionId, wording: wordingOf("1000") },
    marks: 1,
  });
  expect(db.select().from(keptRulings).all()).toEqual([]);
  game.room.rule("Moon", "400000", 0);
  expect(scores()).toEqual([0, 1]);
  game.room.rule("Moon", "400000");
  expect(scores()).toEqual([1, 1]);
});

test("each pupil has their team's plain marks, and a team's answer counts once", () => {
  const { db, authorId, game } = inTeams();
  const covers = { questionId: game.room.idOf("Amsterdam"), wording: wordingOf("Netherlnds") };
  expect(waitingIn(game.results.pupils)).toBe(1);
  const answers = game.results.questions
    .flatMap((question) => pilesOf(question, {}))
    .flatMap(({ answers }) => answers);
  expect(answers.map(({ playerIds }) => playerIds.length)).toEqual([1, 1, 1, 1]);

  game.room.teacher({ type: "adjust", covers, marks: 0 });
  expect(game.points[0]).toEqual(["Owls", 200]);
  game.room.teacher({ type: "adjust", covers, marks: 1 });
  expect(game.points[0]).toEqual(["Owls", 400]);
  expect(game.rows).toEqual([
    ["Annika", "Owls", 2],
    ["Bodil", "Owls", 2],
    ["Caspar", "Foxes", 0],
    ["Bears", "Bears", 1],
  ]);
  const { results } = game;
  expect(results.pupils.map(({ rank }) => rank)).toEqual([1, 1, 3, 2]);
  expect(results.questions[0]).toMatchObject({ right: 2, reached: 3 });
  expect(scoresOf(results.pupils)).toEqual([2, 0, 1]);
  expect(sheetsOf(results, t, "en").marks.rows[1].slice(0, 4)).toEqual(["Annika", "Owls", 2, 2]);
  expect(guestsIn(db, game.own.id)).toEqual([]);
  expect(listRooms(db, authorId, 1, 0).rooms).toMatchObject([{ pupilCount: 3, teamCount: 3 }]);
});

test("the final places count jokers and speed, and follow a ruling", () => {
  const { game } = inTeams();
  const places = () => game.results.gamePlaces.map((one) => [one.place, one.name, one.points]);
  const covers = { questionId: game.room.idOf("Amsterdam"), wording: wordingOf("Netherlnds") };
  game.room.teacher({ type: "adjust", covers, marks: 1 });
  expect(places()).toEqual([
    [1, "Owls", 400],
    [2, "Bears", 75],
    [3, "Foxes", 0],
  ]);
  game.room.rule("Peru", "Quito", 1);
  expect(places()).toEqual([
    [1, "Owls", 400],
    [2, "Foxes", 100],
    [3, "Bears", 75],
  ]);
});

test("the final places come at the end, and name the winner of a tie-break", () => {
  const { game } = scene();
  const [annika, bodil] = [game.join("Annika"), game.join("Bodil")];
  game.goTo("asking");
  for (const phone of [annika, bodil]) phone.answer("Lima");
  for (let asked = 0; asked < 4; asked += 1) game.goTo("asking");
  annika.answer("1700");
  bodil.answer("1850");
  expect(game.results.gamePlaces).toEqual([]);
  game.goTo("podium");
  expect(game.results.gamePlaces).toMatchObject([
    { name: "Bodil", place: 1, points: 1, wonTieBreak: true },
    { name: "Annika", place: 2, points: 1, wonTieBreak: false },
  ]);
});

test("a pupil in a team on paper gets its marks only once the teacher says that they were there", async () => {
  const { game, markbook } = inTeams();
  const marks = async () => (await markbook()).pupils.map(({ marks }) => marks[0]).slice(2);
  const note = (name, wereThere) =>
    game.room.teacher({ type: "notePresent", playerIds: [game.idOf(name)], wereThere });
  expect(await marks()).toEqual([0, "absent", "absent"]);

  note("Dagny", true);
  note("Dagny", true);
  note("Caspar", false);
  expect(await marks()).toEqual([0, 1, "absent"]);
  expect(game.rows.slice(2)).toEqual([
    ["Caspar", "Foxes", 0],
    ["Dagny", "Bears", 1],
  ]);
  const book = await markbook();
  expect(book.rooms[0].waiting).toBe(1);
  expect(markbookSheet("7B", book, t).rows[6]).toEqual(["Dagny", 50, 1, "Bears"]);

  note("Dagny", false);
  expect(await marks()).toEqual([0, "absent", "absent"]);
});

test("a team that was never given a mark has 0, and can be given marks afterwards", () => {
  const { game } = scene({ inTeams: true });
  game.deal({ Bears: [] });
  game.goTo("reveal").host({ type: "end" });
  expect(game.rows).toEqual([["Bears", "Bears", 0]]);
  const [{ pupils, questions }] = [game.results];
  const covers = { attemptId: pupils[0].best.attemptId, questionId: questions[0].id };
  game.room.teacher({ type: "adjust", covers, marks: 1 });
  expect(game.points).toEqual([["Bears", 1]]);
});

test("the route of a race or a test tells a pupil nothing of a game that is under way", () => {
  const { db, game } = scene({ holdsReveals: true });
  const annika = game.join("Annika");
  const visit = { ...annika, roomId: game.room.id, locale: "en" };
  game.goTo("asking");
  annika.answer("Lima");
  for (const move of [undefined, { type: "begin", number: 2 }]) {
    const { view } = visitRoom(db, visit, move, 0);
    expect(view).toMatchObject({
      marks: undefined,
      mayBegin: false,
      attempt: { number: 1, score: undefined },
    });
    expect(JSON.stringify(view)).not.toMatch(/Lima|Netherlands|Mars/);
  }
});
