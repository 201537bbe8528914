import { describe, expect, it } from "vitest";
import { ROOM } from "@/lib/school/room/settings";
import { discardReplays } from "@/lib/server/play/plays";
import { renamePlayer } from "@/lib/server/play/players";
import { TOGETHER } from "@/lib/together/plan";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { fillDisk } from "@/testing/full-disk";
import { ScratchGame } from "@/testing/together";

const GUESS = { Guess: [{ text: "How many beans? Nearest wins.", answer: "100" }] };
const MADE_UP = { text: "Who is here?", answer: "Ms Li", isNearest: false, isTieBreak: false };

function gameOf(options = {}, rounds = undefined) {
  const db = scratchDatabase();
  const game = new ScratchGame(db, scratchAuthor(db), options, rounds);
  return [game, ...["Ada", "Bo", "Cy"].map((name) => game.join(name))];
}

const stageIn = (game) => game.screen.stage.name;
const eachIn = (game, field) =>
  Object.fromEntries(game.hostView().entrants.map((entrant) => [entrant.name, entrant[field]]));
const pointsIn = (game) => eachIn(game, "points");

describe("the nearest guess", () => {
  it("wins though the clock locked the question and the room ended before anybody looked", () => {
    const [game, ada, bo] = gameOf({ seconds: 10 }, GUESS);
    game.goTo("asking");
    [ada.answer("90"), bo.answer("130")];
    game.room.now += 60_000;
    game.room.teacher({ type: "end" });
    expect(pointsIn(game)).toEqual({ Ada: 1, Bo: 0, Cy: 0 });
  });

  it("can be one that was on its way at the lock, as the host then sees", () => {
    const [game, ada, bo] = gameOf({}, GUESS);
    const marks = () => game.hostView().checking.groups.map((group) => group.marks);
    game.goTo("asking");
    ada.answer("90");
    game.press();
    expect(marks()).toEqual([1]);
    bo.answer("101");
    expect(marks()).toEqual([0, 1]);
  });

  it("leaves out a player who is removed before the reveal, and stands once revealed", () => {
    const [game, ada, bo, cy] = gameOf({}, GUESS);
    game.goTo("asking");
    [ada.answer("99"), bo.answer("110"), cy.answer("130")];
    game.host({ type: "remove", playerId: ada.playerId, isRemoved: true });
    expect(pointsIn(game.press())).toEqual({ Bo: 1, Cy: 0 });
    game.host({ type: "remove", playerId: bo.playerId, isRemoved: true });
    expect(pointsIn(game.press().press("back"))).toEqual({ Cy: 0 });
  });
});

describe("an answer", () => {
  it("counts if it came before the reveal and the judge was slow, and not if it came after", () => {
    const [game, ada, bo] = gameOf();
    game.goTo("checking").room.now += 1000;
    expect(pointsIn(game.press())).toMatchObject({ Ada: 0 });
    bo.answer("Lima");
    game.room.now -= 1;
    ada.answer("Lima");
    expect(pointsIn(game)).toEqual({ Ada: 1, Bo: 0, Cy: 0 });
  });

  it("that was late counts once the host opens the question again", () => {
    const [game, ada] = gameOf();
    game.goTo("checking").room.now += TOGETHER.graceMs;
    expect(ada.answer("Lima").answer.isLate).toBe(true);
    game.press("back");
    expect(ada.view.answer).toMatchObject({ given: ["Lima"], isLate: false });
    expect(pointsIn(game.goTo("reveal"))).toMatchObject({ Ada: 1 });
  });

  it("that was late cannot be swapped for the key", () => {
    const [game, ada] = gameOf();
    game.goTo("checking").room.now += TOGETHER.graceMs;
    ada.answer("Quito");
    game.press();
    ada.answer("Lima");
    expect(game.hostView().checking.blanks[0].late).toBe("Quito");
  });

  it("that comes late takes no point away that the host gave for saying it aloud", () => {
    const [game, ada] = gameOf();
    const { questionId } = game.goTo("reveal");
    game.host({ type: "markEntrant", questionId, playerId: ada.playerId, marks: 1 });
    ada.answer("Lima");
    discardReplays();
    expect(pointsIn(game)).toMatchObject({ Ada: 1 });
    game.host({ type: "markEntrant", questionId, playerId: ada.playerId, marks: null });
    expect(pointsIn(game)).toMatchObject({ Ada: 0 });
  });

  it("is no quicker for the question having been left and asked again", () => {
    const [game, ada, bo] = gameOf({ countsSpeed: true, seconds: 20 });
    game.goTo("asking").room.now += 10_000;
    ada.answer("Lima");
    game.press("back").press();
    bo.answer("Lima");
    expect(pointsIn(game.goTo("reveal"))).toEqual({ Ada: 75, Bo: 75, Cy: 0 });
  });

  it.each(["constructor", "__proto__"])("to a question called %s changes nothing", (id) => {
    const [game, ada] = gameOf();
    const { version } = game.goTo("asking").room.current;
    ada.send({ type: "answer", questionId: id, stamp: 1, given: ["Lima"] });
    game.host({ type: "markGroup", questionId: id, wording: "lima", marks: 1 });
    game.host({ type: "showNames", playerIds: [id], areShown: true });
    expect([game.room.current.version, game.screen.answered]).toEqual([version, 0]);
  });
});

describe("a press that crosses the automatic lock", () => {
  function crossed(move) {
    const [game] = gameOf({ seconds: 10 });
    const { step } = game.goTo("asking").screen;
    game.room.now += 10_000;
    [game.host({ ...move, step }), game.host({ ...move, step })];
    return game;
  }

  it("does not reveal, if it was meant to lock", () => {
    expect(stageIn(crossed({ type: "next" }))).toBe("checking");
  });

  it("skips the question, once", () => {
    expect(crossed({ type: "skip" }).screen.stage).toMatchObject({ name: "asking", number: 2 });
  });

  it("keeps the question that the host made up, and shows the scores once after it", () => {
    const game = crossed({ type: "ask", ...MADE_UP });
    expect(game.goTo("asking").screen.stage.question.text).toBe(MADE_UP.text);
    expect(game.goTo("scores").press().screen.stage).toMatchObject({ name: "asking", number: 2 });
  });
});

it("takes all the marks for an answer on paper while its question is still open", () => {
  const [game, ada] = gameOf({}, { Essay: [{ text: "Why?", type: "open", marks: 3 }] });
  const { questionId } = game.goTo("asking");
  const mark = (marks) =>
    game.host({ type: "markEntrant", questionId, playerId: ada.playerId, marks });
  expect([mark(4), mark(3)]).toEqual(["tooManyMarks", undefined]);
  expect(pointsIn(game.goTo("reveal"))).toMatchObject({ Ada: 3 });
});

it("does not let a tie-break beat somebody who was level only after it", () => {
  const [game, ada, bo, cy] = gameOf();
  const { questionId } = game.goTo("asking");
  [ada.answer("Lima"), bo.answer("Lima"), cy.answer("Los Reyes")];
  for (let question = 0; question < 4; question += 1) game.goTo("asking");
  [ada.answer("1850"), bo.answer("1900")];
  expect(eachIn(game.goTo("reveal"), "place")).toEqual({ Ada: 1, Bo: 2, Cy: 3 });
  game.markGroup("Los Reyes", 1, questionId);
  expect(eachIn(game, "place")).toEqual({ Ada: 1, Bo: 1, Cy: 1 });
  expect(game.hostView().isTied).toBe(true);
});

it("shows as gained the points of the question that was gone back to", () => {
  const [game, ada, bo] = gameOf();
  game.goTo("asking").press("skip");
  bo.answer("Netherlands");
  game.goTo("reveal").press("back");
  ada.answer("Lima");
  expect(eachIn(game.goTo("scores"), "gained")).toEqual({ Ada: 1, Bo: 0, Cy: 0 });
});

it("does not tell a public screen that the answer to an open question is a number", () => {
  const [game] = gameOf({}, { Sums: [{ text: "What did Adams say?", answer: "42" }] });
  game.goTo("asking");
  expect([true, false].map((is) => game.hostView(is).checking.canBeNearest)).toEqual([false, true]);
});

describe("a team", () => {
  it("that a player named goes with its last player, and the host's stays", () => {
    const [game, ada, bo] = gameOf({ inTeams: true });
    game.host({ type: "addEntrant", name: "Bats", isOnPaper: false });
    for (const name of ["Bats", "Owsl", "Owls"]) ada.send({ type: "nameTeam", name });
    bo.send({ type: "nameTeam", name: "Owls" });
    ada.send({ type: "joinTeam", teamId: ada.playerId });
    expect(Object.keys(pointsIn(game))).toEqual(["Ada", "Bats", "Owls"]);
  });

  it("takes nobody's place in a full room", () => {
    const [game, ada] = gameOf({ inTeams: true });
    ada.send({ type: "nameTeam", name: "Owls" });
    for (let seat = 4; seat < ROOM.mostPupils; seat += 1) game.join(`Player ${seat}`);
    const last = game.join("Last");
    expect(last.send({ type: "nameTeam", name: "Bats" }).own.entrant.name).toBe("Bats");
    expect(game.room.knock("One too many")).toBe("roomFull");
  });

  it("that is removed leaves its dealt player's next answer to another", () => {
    const [game, ada] = gameOf({ inTeams: true });
    game.host({ type: "dealTeams", names: ["Owls", "Bats"] });
    const { questionId } = game.goTo("asking");
    game.host({ type: "remove", playerId: ada.view.own.entrant.playerId, isRemoved: true });
    const view = ada.send({ type: "answer", questionId, stamp: 1, given: ["Lima"] });
    expect(view.answer.given).toEqual(["Lima"]);
  });
});

it("does not wait for a player who has been erased", () => {
  const [game, ada, bo, cy] = gameOf();
  renamePlayer(game.goTo("asking").room.db, cy.playerId, "");
  [ada.answer("Lima"), bo.answer("Lima")];
  expect(game.screen).toMatchObject({ answered: 2, answering: 2, stage: { name: "checking" } });
});

it("can be watched on a full disk, and goes on with the right points once there is room", () => {
  const [game, ada, bo] = gameOf({ seconds: 10, holdsReveals: true }, GUESS);
  game.goTo("asking");
  [ada.answer("90"), bo.answer("130")];
  const makeRoom = fillDisk(game.room.db);
  game.room.now += 10_000;
  expect([stageIn(game), ada.view.answer.given]).toEqual(["checking", ["90"]]);
  expect(() => game.press()).toThrow();
  makeRoom();
  expect(pointsIn(game.press())).toEqual({ Ada: 1, Bo: 0, Cy: 0 });
});
