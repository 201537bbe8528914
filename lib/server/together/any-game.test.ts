import fc from "fast-check";
import { expect, it } from "vitest";
import { discardReplays } from "@/lib/server/play/plays";
import { TOGETHER } from "@/lib/together/plan";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchGame } from "@/testing/together";

const ROUNDS = {
  First: [
    { text: "What is the capital of Peru?", answer: "Lima" },
    { text: "How many beans? Nearest wins.", answer: "100" },
  ],
  Second: [
    { text: "How many peas? Nearest wins.", answer: "100" },
    { text: "Which city is on the Rimac?", answer: "Lima" },
    { text: "Tie-break: how many nuts?", answer: "100" },
  ],
};
const [WORDS, GUESSES] = [
  ["Lima", "Quito", "Cusco", ""],
  ["90", "110", "130", ""],
];
const ON_PAPER = "The Bar";

/** Keeps the score with a pen, from nothing but the big screen and what was said. */
class Scorer {
  pages = new Map();
  jokers = new Map();
  page;

  /** Notes where the game now stands. */
  look({ stage, msInStage }, now, wasSkipped = false) {
    const left = this.page;
    if (stage.questionId && !this.pages.has(stage.questionId)) {
      const [answers, late, rulings] = [new Map(), new Map(), new Map()];
      this.pages.set(stage.questionId, { ...stage, answers, late, rulings, state: "open" });
    }
    const page = (this.page = this.pages.get(stage.questionId));
    if (left && left !== page && left.state !== "revealed" && (wasSkipped || left.state === "open"))
      left.state = "unasked";
    if (stage.name === "asking") {
      page.state = "open";
      for (const [name, text] of page.late) page.answers.set(name, text);
      page.late.clear();
    }
    if (stage.name === "checking" && page.state === "open")
      Object.assign(page, { state: "locked", lockedAt: now - msInStage });
    if (stage.name === "reveal") page.state = "revealed";
    if (stage.name === "podium")
      for (const one of this.pages.values()) if (one.state === "locked") one.state = "revealed";
  }

  answer(name, text, now) {
    const { state, lockedAt, answers, late } = this.page;
    if (state === "open" || (state === "locked" && now < lockedAt + TOGETHER.graceMs))
      answers.set(name, text);
    else if (text) late.set(name, text);
  }

  marksOf(name, { answers, rulings, isNearest }) {
    if (name === ON_PAPER) return rulings.get(ON_PAPER) ?? 0;
    const text = answers.get(name);
    if (!text) return 0;
    const away = (guess) => Math.abs(Number(guess) - 100);
    const least = Math.min(...[...answers.values()].filter(Boolean).map(away));
    return rulings.get(text) ?? Number(isNearest ? away(text) === least : text === "Lima");
  }

  pointsOf(name) {
    return [...this.pages.values()]
      .filter(({ state, tied }) => state === "revealed" && !tied)
      .map(
        (page) => this.marksOf(name, page) * (this.jokers.get(name) === page.round.index ? 2 : 1),
      )
      .reduce((sum, points) => sum + points, 0);
  }
}

const kinds = {
  next: 8,
  answer: 8,
  back: 2,
  rule: 2,
  paper: 2,
  wait: 2,
  joker: 1,
  skip: 1,
  ask: 1,
};
const deed = fc.record({
  kind: fc.constantFrom(...Object.entries(kinds).flatMap(([kind, n]) => Array(n).fill(kind))),
  who: fc.nat(2),
  what: fc.nat(3),
  marks: fc.constantFrom(1, 0, null),
  arrivals: fc.constantFrom(1, 1, 2),
});
const options = fc.record({
  inTeams: fc.boolean(),
  holdsReveals: fc.boolean(),
  seconds: fc.constantFrom(null, 5),
});

function play(db, authorId, options, deeds) {
  const game = new ScratchGame(db, authorId, { ...options, hasJokers: true }, ROUNDS);
  const phones = ["Ada", "Bo", "Cy"].map((name) => game.join(name));
  const names = options.inTeams ? ["Owls", "Owls", "Bats"] : ["Ada", "Bo", "Cy"];
  if (options.inTeams) phones.forEach((one, at) => one.send({ type: "nameTeam", name: names[at] }));
  game.host({ type: "addEntrant", name: ON_PAPER, isOnPaper: true });
  const paperId = game.hostView().entrants.at(-1).playerId;
  const scorer = new Scorer();
  const check = (wasSkipped) => {
    const { screen, entrants } = game.hostView();
    scorer.look(screen, game.room.now, wasSkipped);
    expect(entrants.map(({ name, points }) => [name, points])).toEqual(
      [...new Set(names), ON_PAPER].map((name) => [name, scorer.pointsOf(name)]),
    );
    return screen;
  };

  let { stage, step } = game.press().screen;
  for (const [at, { kind, who, what, marks, arrivals }] of deeds.entries()) {
    const [{ page }, { questionId }] = [scorer, stage];
    const text = (page?.isNearest ? GUESSES : WORDS)[what];
    const host = (move) => Array.from({ length: arrivals }, () => game.host(move));
    const send = (move) => Array.from({ length: arrivals }, () => phones[who].send(move));
    if (["next", "back", "skip"].includes(kind)) host({ type: kind, step });
    if (kind === "wait") game.room.now += 1500 * (what + 1);
    if (kind === "ask")
      host({
        type: "ask",
        step,
        text: "Where?",
        answer: "Lima",
        isNearest: false,
        isTieBreak: false,
      });
    if (kind === "joker" && phones[who].view.own.mayPlayJoker) {
      send({ type: "playJoker", round: stage.round.index });
      scorer.jokers.set(names[who], stage.round.index);
    }
    if (kind === "answer" && page) {
      send({ type: "answer", questionId, stamp: 2 * at + 1, given: [text] });
      scorer.answer(names[who], text, game.room.now);
    }
    if (kind === "rule" && page && text) {
      host({ type: "markGroup", questionId, wording: text.toLowerCase(), marks });
      page.rulings.set(text, marks);
    }
    if (kind === "paper" && page) {
      host({ type: "markEntrant", questionId, playerId: paperId, marks });
      page.rulings.set(ON_PAPER, marks);
    }
    ({ stage, step } = check(kind === "skip"));
    if (stage.name === "podium") break;
  }
  game.room.teacher({ type: "end" });
  check();
  // A server that has just started works it all out again from what was stored.
  discardReplays();
  check();
}

it("gives the points that a scorer with a pen would, whatever is pressed and however often", () => {
  const db = scratchDatabase();
  const authorId = scratchAuthor(db);
  fc.assert(
    fc.property(options, fc.array(deed, { minLength: 30, maxLength: 70 }), (...game) =>
      play(db, authorId, ...game),
    ),
    { numRuns: 15 },
  );
});
