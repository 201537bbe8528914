import { describe, expect, it } from "vitest";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import { historyOf } from "@/lib/server/family/history/history";
import { leagueSince, playersOn } from "@/lib/server/family/history/league";
import { clearEmptyHouseholds } from "@/lib/server/family/household/empty-households";
import { forgetMember } from "@/lib/server/family/household/forgetting";
import { mergeHouseholds } from "@/lib/server/family/household/household-merge";
import { saveMember } from "@/lib/server/family/household/member-details";
import { ABANDONED_AFTER_MS } from "@/lib/server/play/abandoned";
import { householdOf, unfinishedPlays } from "@/lib/server/play/devices";
import { loadPacks, readPacks } from "@/lib/server/quiz/packs";
import { createQuiz, updateQuiz } from "@/lib/server/quiz/quizzes";
import { enterRoom } from "@/lib/server/school/join/door";
import { devices } from "@/lib/server/tables/play";
import { leadsFrom } from "@/lib/server/together/leaders";
import { USUAL_OPTIONS } from "@/lib/together/plan";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { ScratchGame } from "@/testing/together";
import { resultsOfNight } from "./results";
import { quizzesForNight, startNight } from "./starting";
import { clearAbandonedNights, dismissNight, takeControls, unfinishedNights } from "./unfinished";

const HOME = { deviceId: "laptop", authorId: undefined };
const QUESTIONS = [
  { text: "What is the capital of Peru?", answer: "Lima", wrong: ["Quito", "Bogotá"] },
  { text: "Which planet is red?", answer: "Mars" },
];

function homeWith(own = QUESTIONS) {
  const db = scratchDatabase();
  const questions = own.map((question) => ({ ...BLANK_QUESTION, ...question }));
  const authorId = scratchAuthor(db);
  const quizId = createQuiz(db, authorId, { ...newQuizSettings("Mixed", "en"), questions }, 0);
  updateQuiz(db, quizId, { isOpen: true }, 0);
  const order = { name: "Quiz night", quizIds: [quizId], count: 10, options: USUAL_OPTIONS };
  const start = (options = {}, more = {}) => {
    const all = { ...order, options: { ...USUAL_OPTIONS, ...options }, ...more };
    const room = ScratchRoom.withId(db, startNight(db, all, HOME, 1).value, 1);
    return Object.assign(Object.create(ScratchGame.prototype), { room });
  };
  return { db, quizId, authorId, order, start };
}

const save = (db, deviceId, name, age = null, playerId = undefined) =>
  saveMember(db, deviceId, playerId, { name, age, portrait: "fox", helps: null, language: null }, 0)
    .value;
const leagueOn = (db, deviceId = "laptop") =>
  leagueSince(db, playersOn(db, deviceId, 1), 0).map(({ name, played, won, points }) =>
    [name, played, won, points].join(" "),
  );
const column = (db, query) => db.$client.prepare(query).pluck().all();
const knock = ({ room }, deviceId, name, insists = false) =>
  enterRoom(
    room.db,
    { deviceId, name, insists, address: "here", personalCode: "", room: { id: room.id } },
    1,
  );

/** Ada is right and Bo is wrong on the first question, and the night ends there. */
function playOne(game) {
  const [ada, bo] = [game.join("ada"), game.join("Bo")];
  const { questionId } = game.goTo("asking");
  ada.answer("Lima");
  bo.answer("Cusco");
  game.host({ type: "end" });
  return questionId;
}

describe("starting", () => {
  it("takes only quizzes that the visitor may play, and gives their device the controls", () => {
    const { db, quizId, authorId, order, start } = homeWith();
    const { current } = start().room;
    expect(current).toMatchObject({ ownerId: null, householdId: householdOf(db, "laptop", 0) });
    expect(leadsFrom(db, current, "laptop")).toBe(true);
    expect(quizzesForNight(db, HOME)).toMatchObject([{ mayPrint: false }]);
    updateQuiz(db, quizId, { isOpen: false }, 0);
    expect(quizzesForNight(db, HOME)).toEqual([]);
    expect(startNight(db, order, HOME, 0).refusal.code).toBe("quizGone");
    expect(startNight(db, order, { ...HOME, authorId }, 0).ok).toBe(true);
  });

  it("asks what the household has not met, and nothing twice in a night", () => {
    const many = Array.from({ length: 12 }, (_, at) => ({ text: `Q${at}?`, answer: "yes" }));
    const { db, quizId, start } = homeWith(many);
    const play = () => {
      const game = start({ inTeams: true }, { quizIds: [quizId, quizId], count: 3 });
      game.host({ type: "addEntrant", name: "Owls", isOnPaper: false });
      return Object.keys(game.goTo("podium").room.current.state.game.questions);
    };
    const first = play();
    expect(quizzesForNight(db, HOME)).toMatchObject([{ freshCount: 6 }]);
    expect(new Set([...first, ...play()]).size).toBe(12);
  });

  it("borrows a tie-break from the packs", () => {
    const { db, start } = homeWith();
    loadPacks(db, readPacks("packs"), 0);
    const game = start();
    const phones = [game.join("Ada"), game.join("Bo")];
    game.goTo("asking");
    for (const phone of phones) phone.answer("Lima");
    game.goTo("asking").goTo("asking");
    expect(game.screen.stage).toMatchObject({ isNearest: true, tied: [{}, {}] });
  });
});

describe("joining", () => {
  it("gives a young player choices, and shows the household's own names", () => {
    const { db, start } = homeWith();
    save(db, "laptop", "Mia", 6);
    const game = start();
    const [mia, bo] = [game.join("mia"), game.join("Bo")];
    expect(game.goTo("asking").screen.entrants.map(({ name }) => name)).toEqual(["mia", undefined]);
    expect(mia.view.answer.question.choices).toContain("Lima");
    expect(bo.view.answer.question.choices).toBeUndefined();
  });

  it("refuses in a family's words, and lets only the household's devices take a seat over", () => {
    const game = homeWith().start();
    const { playerId } = game.join("Ada");
    expect(knock(game, "guest", "Ada").refusal.code).toBe("nameAtNight");
    expect(knock(game, "guest", "Ada", true).value.playerId).toBeUndefined();
    expect(knock(game, "laptop", "Ada", true).value.playerId).toBe(playerId);
    game.host({ type: "end" });
    expect(knock(game, "late", "Cy").refusal.code).toBe("nightOver");
  });
});

describe("an unfinished night", () => {
  it("can be led from another of the household's devices, and from no stranger's", () => {
    const { db, start } = homeWith();
    const { id, current } = start().room;
    db.insert(devices)
      .values({ id: "tablet", householdId: current.householdId, createdAt: 0 })
      .run();
    householdOf(db, "stranger", 0);
    expect(unfinishedPlays(db, "laptop", 1)).toEqual([]);
    expect(unfinishedNights(db, "stranger", 1)).toEqual([]);
    expect(takeControls(db, id, "stranger")).toBe(false);
    dismissNight(db, id, "stranger", 1);
    expect(unfinishedNights(db, "tablet", 1)).toMatchObject([{ id, isLedElsewhere: true }]);
    takeControls(db, id, "tablet");
    expect(unfinishedNights(db, "tablet", 1)).toMatchObject([{ id, isLedElsewhere: false }]);
  });

  it("is kept when put away or abandoned only if something was played", async () => {
    const { db, start } = homeWith();
    const [dismissed, empty, played] = [start(), start(), start()];
    empty.join("Cy");
    const ada = played.join("Ada");
    played.goTo("asking");
    ada.answer("Lima");
    dismissNight(db, dismissed.room.id, "laptop", 1);
    await clearAbandonedNights(db, ABANDONED_AFTER_MS);
    expect(column(db, "select id from rooms")).toHaveLength(2);
    await clearAbandonedNights(db, ABANDONED_AFTER_MS + 2);
    await clearEmptyHouseholds(db, ABANDONED_AFTER_MS + 2);
    expect(column(db, "select id from rooms")).toEqual([played.room.id]);
    expect(column(db, "select kind from groups order by kind")).toEqual(["household", "room"]);
    expect(leagueOn(db)).toEqual(["Ada 1 0 1"]);
  });
});

describe("the history and league", () => {
  it("hold a night that ended early once, and follow a re-mark even after a change of name", () => {
    const { db, start } = homeWith();
    const adaId = save(db, "laptop", "Ada");
    const game = start({ countsSpeed: true });
    const questionId = playOne(game);
    game.host({ type: "end" });
    expect(leagueOn(db)).toEqual(["Ada 1 1 1", "Bo 1 0 0"]);
    save(db, "laptop", "Adah", null, adaId);
    game.markGroup("Lima", 0, questionId);
    game.markGroup("Cusco", 1, questionId);
    expect(leagueOn(db)).toEqual(["Bo 1 1 1", "Adah 1 0 0"]);
    expect(historyOf(db, "laptop").games).toMatchObject([
      { summary: { rounds: ["Mixed"], scores: [{ total: 100 }, { playerId: adaId }] } },
    ]);
  });

  it("hold a night that ran itself to its end", () => {
    const { db, start } = homeWith();
    const game = start({ hasHost: false });
    const ada = game.join("Ada");
    game.goTo("asking");
    ada.answer("Lima");
    while (ada.view.stage.name !== "podium") game.room.now += 1000;
    expect(leagueOn(db)).toEqual(["Ada 1 0 1"]);
  });

  it("give each member their team's result, and remember no team as a player", () => {
    const { db, start } = homeWith();
    const game = start({ inTeams: true });
    const [ada, bo] = [game.join("Ada"), game.join("Bo")];
    const teamId = ada.send({ type: "nameTeam", name: "Owls" }).own.entrant.playerId;
    bo.send({ type: "joinTeam", teamId });
    game.host({ type: "addEntrant", name: "Table two", isOnPaper: true });
    game.goTo("asking");
    bo.answer("Lima");
    game.goTo("podium");
    expect(leagueOn(db)).toEqual(["Ada 1 1 1", "Bo 1 1 1"]);
    expect(historyOf(db, "laptop").games[0].seats[teamId].name).toBe("Owls");
  });

  it("remember no new names from a crowd", () => {
    const { db, start } = homeWith();
    save(db, "laptop", "Ada");
    const game = start();
    for (let at = 0; at < 11; at += 1) game.join(`Guest ${at}`);
    const ada = game.join("Ada");
    game.join("Bo");
    game.goTo("asking");
    ada.answer("Lima");
    game.goTo("podium");
    expect(leagueOn(db)).toEqual(["Ada 1 1 1"]);
  });

  it("lose a forgotten player's name everywhere, and a re-mark does not bring it back", async () => {
    const { db, start } = homeWith();
    const [adaId, game, alone, going] = [save(db, "laptop", "Ada"), start(), start(), start()];
    const questionId = playOne(game);
    alone.join("Ada");
    alone.goTo("podium");
    going.join("ADA");
    expect((await forgetMember(db, householdOf(db, "laptop", 0), adaId, 1)).ok).toBe(true);
    game.markGroup("Cusco", 1, questionId);
    expect(column(db, "select distinct name from players where name <> ''")).toEqual(["Bo"]);
    expect(leagueOn(db)).toEqual(["Bo 1 1 1"]);
    expect(historyOf(db, "laptop").games).toHaveLength(1);
    expect(going.hostView().entrants).toEqual([]);
  });

  it("go along when two households join", () => {
    const { db, start } = homeWith();
    const [game, going] = [start(), start()];
    const questionId = playOne(game);
    save(db, "tablet", "Bo");
    mergeHouseholds(db, householdOf(db, "laptop", 0), householdOf(db, "tablet", 0));
    game.markGroup("Cusco", 1, questionId);
    expect(leagueOn(db, "tablet").sort()).toEqual(["Bo 1 1 1", "ada 1 1 1"]);
    expect(unfinishedNights(db, "tablet", 1)).toMatchObject([{ id: going.room.id }]);
  });
});

it("shows results after the end, and a stranger only open questions and cleared names", () => {
  const { db, quizId, start } = homeWith();
  const game = start();
  const seenOn = (deviceId) => resultsOfNight(db, game.room.id, { deviceId }, 1);
  expect(seenOn("laptop")).toBeUndefined();
  playOne(game);
  const rounds = [{ questions: [{ key: { answer: "Lima" }, rightCount: 1 }] }];
  expect(seenOn("stranger")).toMatchObject({ rounds, places: [{ name: undefined }, {}] });
  updateQuiz(db, quizId, { isOpen: false }, 0);
  expect(seenOn("stranger")).toMatchObject({ rounds: [], isWhole: false });
  expect(seenOn("laptop")).toMatchObject({ rounds, places: [{ name: "ada" }, { name: "Bo" }] });
});
