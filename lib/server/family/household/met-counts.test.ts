import fc from "fast-check";
import { expect, test } from "vitest";
import { householdOf } from "@/lib/server/play/devices";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { metCountsOf } from "./encounters";
import { memberNamed } from "./members";

const ADD_QUESTION = `insert or ignore into questions
  (id, quiz_id, position, text, answer, keywords, wrong, show_choices, note, search_text, version)
  values (@question, @quiz, 0, '', '', '[]', '[]', 0, '', '', '')`;
const MEET = "insert or ignore into encounters values (@play, @player, @question, 'right', 0)";
const CHANGES = [
  ...[ADD_QUESTION, ADD_QUESTION, MEET, MEET, MEET],
  "delete from encounters where play_id = @play",
  "update or ignore encounters set player_id = @player",
  "update questions set quiz_id = @quiz where id = @question",
  "update questions set deleted_at = 1 where id = @question",
  "update questions set deleted_at = null where id = @question",
  "delete from questions where quiz_id = @quiz",
];
const COUNTED_AFRESH = `select quiz_id, count(distinct id) from encounters
  join questions on id = question_id and deleted_at is null where player_id = ? group by quiz_id`;

test("the kept counts equal a fresh count, whatever happens to questions and encounters", () => {
  const db = scratchDatabase();
  const [client, author, home] = [db.$client, scratchAuthor(db), householdOf(db, "tv", 0)];
  const players = ["Jo", "Sam"].map((name) => memberNamed(db, home, name, 0));
  const quizzes = [scratchQuiz(db, author, []), scratchQuiz(db, author, [])];
  const addPlay = client.prepare(
    "insert into plays values (?, 'show', ?, '{}', 'finished', null, 0)",
  );
  for (const id of ["first", "second"]) addPlay.run(id, home);
  const change = fc.record({
    statement: fc.constantFrom(...CHANGES.map((text) => client.prepare(text))),
    play: fc.constantFrom("first", "second"),
    player: fc.constantFrom(...players),
    question: fc.constantFrom("a", "b", "c"),
    quiz: fc.constantFrom(...quizzes),
  });
  const afresh = client.prepare(COUNTED_AFRESH).raw();

  client.exec("begin");
  fc.assert(
    fc.property(change, ({ statement, ...values }) => {
      statement.run(values);
      for (const id of players) {
        expect(metCountsOf(db, id)).toEqual(Object.fromEntries(afresh.all(id)));
      }
    }),
    { numRuns: 1000, endOnFailure: true },
  );
  client.exec("delete from quizzes; commit");
  expect(metCountsOf(db, players[0])).toEqual({});
});
