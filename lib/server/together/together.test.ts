import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { interruptPlays } from "@/lib/server/play/heartbeat";
import { resultsOf } from "@/lib/server/school/results/room-results";
import { writeSetting } from "@/lib/server/settings";
import { TOGETHER, UNHOSTED_MS } from "@/lib/together/plan";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchGame } from "@/testing/together";

function gameOf(options, names = ["Ada", "Bo", "Cy"]) {
  const db = scratchDatabase();
  const game = new ScratchGame(db, scratchAuthor(db), options);
  return [game, ...names.map((name) => game.join(name))];
}

const stageIn = (game) => game.screen.stage.name;
const pointsIn = (game) =>
  Object.fromEntries(game.hostView().entrants.map(({ name, points }) => [name, points]));
const resultsIn = ({ room }) => resultsOf(room.db, room.current, "en", room.now);

describe("a question", () => {
  it("can be answered again until all are in, and is then locked", () => {
    const [game, ada, bo, cy] = gameOf();
    game.goTo("asking");
    ada.answer("Quito");
    ada.answer("lima");
    bo.answer("Cusco");
    expect(game.screen).toMatchObject({ stage: { name: "asking" }, answered: 2, answering: 3 });
    cy.answer("Lima");
    expect(stageIn(game)).toBe("checking");
    expect(pointsIn(game)).toEqual({ Ada: 0, Bo: 0, Cy: 0 });
    game.press();
    expect(pointsIn(game)).toEqual({ Ada: 1, Bo: 0, Cy: 1 });
    expect(bo.view).toMatchObject({
      result: { outcome: { kind: "wrong" } },
      standing: { place: 3 },
    });
  });

  it("shows typed words on the big screen only once the host has cleared them", () => {
    const [game, ada, bo, cy] = gameOf();
    game.goTo("asking");
    ada.answer("Lima");
    bo.answer("Cusco");
    cy.answer("something rude");
    game.host({ type: "clear", questionId: game.questionId, wordings: ["cusco"] });
    expect(game.press().screen.stage.spread).toEqual([
      { text: "Lima", count: 1, kind: "right" },
      { text: "Cusco", count: 1, kind: "wrong" },
      { count: 1, kind: "wrong" },
    ]);
    expect(JSON.stringify([game.press().screen, bo.view.stage])).not.toMatch(/Ada|rude/);
    game.host({ type: "showNames", playerIds: [ada.playerId], areShown: true });
    expect(game.screen.stage.top.map(({ name }) => name)).toEqual(["Ada"]);
  });

  it("can be marked again later, and the scores follow", () => {
    const [game, ada] = gameOf();
    const { questionId } = game.goTo("asking");
    ada.answer("Ciudad de los Reyes");
    game.goTo("podium").markGroup("Ciudad de los Reyes", 1, questionId);
    expect(game.screen.stage.top).toMatchObject([{ points: 1, place: 1 }]);
  });

  it("takes an answer that was on its way, and keeps a later one for the host", () => {
    const [game, ada, bo] = gameOf({ seconds: 10 });
    const { questionId } = game.goTo("asking");
    game.room.now += 10_500;
    ada.answer("Lima");
    game.room.now += TOGETHER.graceMs;
    bo.answer("Lima");
    expect(game.press().hostView().checking.blanks[0]).toEqual({
      playerId: bo.playerId,
      late: "Lima",
    });
    expect(pointsIn(game)).toMatchObject({ Ada: 1, Bo: 0 });
    game.host({ type: "markEntrant", questionId, playerId: bo.playerId, marks: 1 });
    expect(pointsIn(game)).toMatchObject({ Bo: 1 });
  });

  it("keeps its clock running for a player on paper", () => {
    const [game, ada] = gameOf({ seconds: 20 }, ["Ada"]);
    game.host({ type: "addEntrant", name: "Gran", isOnPaper: true });
    game.goTo("asking");
    expect(ada.answer("Lima").stage.name).toBe("asking");
  });

  it("goes to the nearest guess, in any unit", () => {
    const [game, ada, bo, cy] = gameOf();
    for (let question = 0; question < 4; question += 1) game.goTo("asking");
    ada.answer("about 400 thousand km");
    bo.answer("380000000 m");
    cy.answer("300000");
    expect(pointsIn(game.press())).toEqual({ Ada: 0, Bo: 1, Cy: 0 });
  });

  it("offers a young child choices while the others type", () => {
    const [game, ada, bo] = gameOf();
    game.host({ type: "setHelp", playerId: ada.playerId, isHelped: true });
    game.goTo("round").goTo("round").press();
    expect(ada.view.answer.question.choices.toSorted()).toEqual(["Mars", "Saturn", "Venus"]);
    expect(bo.view.answer.question.choices).toBeUndefined();
  });
});

describe("the host", () => {
  it("moves on once for a press that arrives twice", () => {
    const [game] = gameOf();
    const move = { type: "next", step: game.screen.step };
    game.host(move);
    game.host(move);
    expect(stageIn(game)).toBe("round");
  });

  it("can skip a question, make one up and end early, and only what was asked counts", () => {
    const [game, ada] = gameOf();
    game.goTo("asking").press("skip");
    ada.answer("Netherlands");
    game.goTo("scores");
    const asked = {
      text: "Who is our head teacher?",
      answer: "Ms Li",
      isNearest: false,
      isTieBreak: false,
    };
    game.host({ type: "ask", step: game.screen.step, ...asked });
    ada.answer("ms li");
    game.press().host({ type: "end" });
    const { outOf, questions, pupils } = resultsIn(game);
    expect(questions.map(({ answer }) => answer)).toEqual(["The Netherlands", "Ms Li"]);
    expect([outOf, pupils[0].best.score, stageIn(game)]).toEqual([2, 2, "podium"]);
  });

  it("finds the clock paused where it stood when the server stopped", () => {
    const [game] = gameOf({ seconds: 20 });
    game.goTo("asking");
    writeSetting(game.room.db, "heartbeat", "5000");
    interruptPlays(game.room.db, (game.room.now = 900_000));
    expect(game.screen).toMatchObject({
      isPaused: true,
      clock: { msLeft: 15_000 },
      stage: { name: "asking" },
    });
  });
});

it("plays a pub quiz with teams, paper, an overruling, a joker and a tie-break", () => {
  const [game, ada, bo, cy] = gameOf({ inTeams: true, holdsReveals: true, hasJokers: true });
  ada.send({ type: "nameTeam", name: "Owls" });
  bo.send({ type: "joinTeam", teamId: bo.view.own.teams[0].playerId });
  cy.send({ type: "joinTeam", teamId: cy.playerId });
  game.host({ type: "addEntrant", name: "The Bar", isOnPaper: true });
  const bar = game.hostView().entrants.at(-1).playerId;
  const onPaper = () =>
    game.host({ type: "markEntrant", questionId: game.questionId, playerId: bar, marks: 1 });

  game.press();
  cy.send({ type: "playJoker", round: 0 });
  game.press();
  ada.answer("Quito");
  expect(bo.view.answer.given).toEqual(["Quito"]);
  bo.answer("Lima");
  cy.answer("Cusco");
  onPaper();
  expect(stageIn(game.press())).toBe("asking");
  ada.answer("Belgium");
  cy.answer("Dutchland");
  game.markGroup("Dutchland", 1);
  expect(pointsIn(game.goTo("scores"))).toEqual({ Cy: 2, Owls: 1, "The Bar": 1 });

  game.goTo("asking");
  ada.answer("Mars");
  cy.answer("Venus");
  game.goTo("scores");
  expect(game.hostView()).toMatchObject({ next: "tieBreak", isTied: true });
  game.press();
  ada.answer("1850");
  cy.answer("1800");
  const { stage } = game.goTo("podium").screen;
  expect(stage.top.map(({ number, points, place }) => [number, points, place])).toEqual([
    [2, 2, 1],
    [1, 2, 2],
  ]);
  expect(stage.wasTieBroken).toBe(true);
});

it("gives more points for a quicker answer only where that is chosen", () => {
  const [game, ada, bo] = gameOf({ countsSpeed: true, seconds: 20 }, ["Ada", "Bo"]);
  game.goTo("asking");
  ada.answer("Lima");
  game.room.now += 10_000;
  bo.answer("Lima");
  expect(pointsIn(game.press())).toEqual({ Ada: 100, Bo: 75 });
});

it("runs itself without a host, and tells whoever started it nothing early", () => {
  const [game, ada] = gameOf({ hasHost: false }, ["Ada"]);
  game.press().room.now += UNHOSTED_MS.round;
  ada.answer("Lima");
  expect(game.hostView().checking).toBeUndefined();
  game.room.now += UNHOSTED_MS.checking;
  expect(ada.view).toMatchObject({ stage: { name: "reveal" }, standing: { points: 1 } });
});

it("tells no phone or screen an answer before its reveal, whatever the host presses", () => {
  const keys = { Lima: "Peru", Netherlands: "Amsterdam", "384,400": "Moon", 1846: "Neptune" };
  const deed = fc.constantFrom("next", "next", "next", "back", "skip", "answer");
  fc.assert(
    fc.property(
      fc.boolean(),
      fc.array(deed, { minLength: 20, maxLength: 40 }),
      (holdsReveals, deeds) => {
        const [game, ada] = gameOf({ holdsReveals }, ["Ada", "Bo"]);
        const revealed = new Set();
        for (const each of deeds) {
          if (each === "answer") ada.answer("a guess");
          else game.press(each);
          const { stage } = game.screen;
          if (stage.name === "podium") break;
          if (stage.name === "reveal") revealed.add(stage.question.text);
          expect(stage.name === "asking" && revealed.has(stage.question.text)).toBe(false);
          const told = JSON.stringify([game.screen, ada.view, game.hostView(true)]);
          const early = Object.keys(keys).filter(
            (key) => told.includes(key) && ![...revealed].join().includes(keys[key]),
          );
          expect(early).toEqual([]);
        }
      },
    ),
    { numRuns: 15 },
  );
});

it("puts everybody who shares second place on the podium", () => {
  const [game, winner, ...others] = gameOf({}, ["A", "B", "C", "D", "E", "F", "G", "Last"]);
  game.goTo("asking");
  for (const phone of [winner, ...others.slice(0, -1)]) phone.answer("Lima");
  game.goTo("asking");
  winner.answer("The Netherlands");
  const { top } = game.goTo("podium").screen.stage;
  expect(top.map(({ place }) => place)).toEqual([1, 2, 2, 2, 2, 2, 2]);
});

it("does not call an open answer wrong on the big screen until the host has", () => {
  const [game, ada, bo] = gameOf({});
  const { step } = game.goTo("round").screen;
  game.host({ type: "ask", step, text: "Why?", answer: "", isNearest: false, isTieBreak: false });
  ada.answer("Because it is warm");
  bo.answer("No idea");
  game.press().markGroup("No idea", 0);
  expect(game.goTo("reveal").screen.stage.spread).toEqual([
    { kind: "unmarked", count: 1 },
    { kind: "wrong", count: 1 },
  ]);
});
