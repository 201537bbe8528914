import fc from "fast-check";
import { expect, test } from "vitest";
import { translatorFor } from "@/lib/i18n/translator";
import { GRACE_MS } from "@/lib/play/round/round";
import { ownReach } from "@/lib/school/results/reaches";
import { outcomeAt } from "@/lib/school/results/results";
import { sheetsOf } from "@/lib/school/results/results-sheets";
import { reachOf } from "@/lib/school/results/typed-groups";
import { interruptPlays } from "@/lib/server/play/heartbeat";
import { discardReplays } from "@/lib/server/play/plays";
import { rangeAskedFor, readMarkbook } from "@/lib/server/school/classes/markbook";
import { seenByTeacher, seenOnProjector } from "@/lib/server/school/room/room-watching";
import { writeSetting } from "@/lib/server/settings";
import { ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchGrid } from "@/testing/paper-marks";
import { ScratchRoom } from "@/testing/room";
import { SCIENCE_ANSWERS, SCIENCE_TEST } from "@/testing/science-test";
import { resultsOf } from "./room-results";

/** A typed question, gaps, one of two marks, pairs and an open one, each with a wrong answer. */
const WRONG = {
  0: ["carbon dioxid"],
  1: ["melts", "freezes"],
  2: ["8"],
  5: ["newton", "watt", "watt"],
  7: ["No idea."],
};
const QUESTIONS = Object.keys(WRONG).map((at) => SCIENCE_TEST[at]);
const ANSWERS = Object.keys(WRONG).map((at) => [WRONG[at], SCIENCE_ANSWERS[at]]);
/** The last of them has no device. */
const NAMES = ["Al", "Jo", "Sam"];

const results = (room) => resultsOf(room.db, room.current, "en", room.now);

/** With `isMirrored`, its pupils are wrong wherever those of the other lesson are right. */
function lesson(isMirrored) {
  const db = scratchDatabase();
  const authorId = scratchAuthor(db);
  const group = new ScratchClass(db, authorId, NAMES);
  const plan = { asTest: true, classId: group.id, seconds: 60, scoreboard: "everyone" };
  const room = new ScratchRoom(db, authorId, plan, QUESTIONS).start();
  const pupils = NAMES.slice(0, -1).map((name) => room.join(name));
  return { group, room, pupils, isMirrored, grid: new ScratchGrid(db, authorId, room) };
}

/** `on` does a thing or undoes it, `at` is a question's place, and `who` is a pupil's. */
const DEEDS = {
  begin: ({ pupil }) => pupil.begin(),
  save({ pupil, isMirrored, on, at }) {
    pupil.begin().save(at, ...ANSWERS[at][Number(on !== isMirrored)]);
  },
  clear: ({ pupil, at }) => pupil.save(at, ""),
  handIn: ({ pupil }) => pupil.sit({ type: "handIn" }),
  resume: ({ pupil }) => pupil.sit({ type: "resume" }),
  timeOut: ({ room, on }) => (room.now += 60_000 + (on ? GRACE_MS : 0)),
  addTime: ({ room }) => room.teacher({ type: "addTime", ms: 30_000 }),
  pause: ({ room, on }) => room.teacher({ type: "pause", isPaused: on }),
  reopen: ({ room, pupil: { playerId } }) => room.teacher({ type: "reopen", playerId }),
  allow: ({ room, pupil: { playerId }, on }) =>
    room.teacher({ type: "allow", playerId, extraTime: on, forgiving: on }),
  drop: ({ room, on, at }) => room.drop(QUESTIONS[at].text, on),
  count({ room, on }) {
    const late = results(room).late.map(({ covers }) => covers);
    room.teacher({ type: "countLate", late, isCounted: on });
  },
  ruleOnGroup({ room, on, at, who }) {
    const { id, groups } = results(room).questions[at];
    const group = groups[who % groups.length];
    if (group) room.teacher({ type: "adjust", covers: reachOf(id, group), marks: Number(on) });
  },
  ruleOnOne({ room, on, at, who }) {
    const { questions, pupils } = results(room);
    const pupil = pupils.find(({ name }) => name === NAMES[who]);
    if (!pupil?.best) return;
    const place = { attemptId: pupil.best.attemptId, questionId: questions[at].id };
    const covers = ownReach(place, outcomeAt(pupil, questions[at]));
    room.teacher({ type: "adjust", covers, ...(on ? { marks: 1 } : { comment: "See me" }) });
  },
  paper: ({ grid, on, at, who }) => grid.mark(NAMES[who], { [at]: on ? 1 : null }),
  restart({ room }) {
    const before = results(room);
    writeSetting(room.db, "heartbeat", String(room.now));
    discardReplays();
    interruptPlays(room.db, room.now);
    expect(results(room)).toEqual(before);
  },
};

const deeds = fc.array(
  fc.record({
    name: fc.constantFrom(...Object.keys(DEEDS), ...Array(5).fill("save"), "paper", "resume"),
    on: fc.boolean(),
    at: fc.nat(QUESTIONS.length - 1),
    who: fc.nat(NAMES.length - 1),
  }),
  { minLength: 20, maxLength: 35 },
);

/** What pupils and the wall are shown, less what is random or the pupil's own writing. */
function shown({ room, pupils }) {
  const wall = seenOnProjector(seenByTeacher(room.db, room.current, room.now)).view;
  const own = ["id", "code", "seatCode", "given", "choices"];
  const views = [{ ...wall, names: wall.names.toSorted() }, ...pupils.map(({ view }) => view)];
  return JSON.stringify(views, (key, value) => (own.includes(key) ? undefined : value));
}

async function agreedTotals({ group, room, grid }) {
  const all = results(room);
  const rows = sheetsOf(all, translatorFor("en"), "en").marks.rows;
  const book = await readMarkbook(room.db, group.id, rangeAskedFor({}), "en", room.now);
  const sum = (cells) =>
    cells.reduce((so, cell, at) => so + (all.questions[at].isDropped ? 0 : Number(cell)), 0);
  const begun = all.pupils.filter(({ best }) => best);
  const [lines, gridRows] = [room.view.pupils, grid.view.rows];
  for (const { name, best } of begun) {
    const [row, isTheirs] = [rows.find(([first]) => first === name), (one) => one.name === name];
    expect([
      lines.find(isTheirs).score,
      row[1],
      sum(row.slice(6, 6 + QUESTIONS.length)),
      sum(gridRows.find(isTheirs).marks),
      book.pupils.find(isTheirs).marks[0],
    ]).toEqual(Array(5).fill(best.score));
  }
  return new Map(begun.map(({ playerId, best }) => [playerId, best.score]));
}

test("whatever happens in a test, its totals agree, survive a restart and stay hidden", async () => {
  const run = async (sequence) => {
    const both = [false, true].map(lesson);
    const [{ room, pupils }] = both;
    for (const deed of sequence) {
      for (const one of both)
        DEEDS[deed.name]({ ...one, ...deed, pupil: one.pupils[deed.who % 2] });
      expect(shown(both[1])).toBe(shown(both[0]));
      await agreedTotals(both[0]);
    }
    room.teacher({ type: "release", isReleased: true });
    const [totals, released] = [await agreedTotals(both[0]), results(room)];
    discardReplays();
    expect(results(room)).toEqual(released);
    for (const { playerId, view } of pupils) expect(view.marks?.score).toBe(totals.get(playerId));
  };
  await fc.assert(fc.asyncProperty(deeds, run), { numRuns: 6, seed: 16 });
}, 60_000);
