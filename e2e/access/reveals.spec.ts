import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { createQuiz } from "@/lib/server/quiz/quizzes";
import type { TogetherOptions } from "@/lib/together/plan";
import { scratchLesson, scratchNight } from "@/testing/school-games";
import { scratchDevice } from "@/testing/school-scene";
import { authorCookie } from "../support/author-cookie";
import { expect, test } from "../support/test";
import { addQuickAccount } from "./scene";

/** Each question's secrets end in its number. Choices cannot be secret, but their note can. */
const QUESTIONS: Partial<QuestionContent>[] = [
  { text: "Typed 1?", answer: "secret1", keywords: ["also secret1"], note: "Why secret1" },
  { text: "A ___ 2.", type: "gaps", parts: [{ answer: "secret2" }] },
  { text: "Points 3?", type: "points", parts: [{ answer: "secret3" }] },
  { text: "Picked 4?", answer: "Yes", wrong: ["No"], showChoices: true, note: "Why secret4" },
];
const VERDICTS = /"(outcome|grade|judged)\\?":\{|"spread\\?":\[/;

const GAMES: [string, typeof scratchLesson, Partial<TogetherOptions>][] = [
  ["a lesson", scratchLesson, {}],
  ["a quiz night that holds its reveals", scratchNight, { holdsReveals: true }],
  ["a quiz night without a host", scratchNight, { hasHost: false }],
];

for (const [name, open, options] of GAMES) {
  test(`in ${name}, no page or view holds an answer before its reveal`, async ({ server, db }) => {
    const [author, device, now] = [addQuickAccount(db, "host"), scratchDevice(), Date.now()];
    const questions = QUESTIONS.map((question) => ({ ...BLANK_QUESTION, ...question }));
    const quizId = createQuiz(db, author.id, { ...newQuizSettings("Quiz", "en"), questions }, now);
    const scene = { db, authorId: author.id, deviceId: device.deviceId, now, text: String };
    const { game, id, projectorKey, players } = open(scene, quizId, options);
    const [{ phone, cookie }] = players;
    const signIn = await authorCookie(db, author.id);
    const asHost = `${signIn.name}=${signIn.value}; quizmaster.device=${device.cookie}`;
    const asPlayer = `quizmaster.device=${cookie}`;
    const sight = options.hasHost === false ? "" : "?public";
    const addresses = (): Record<string, string> => ({
      [`/screen/${projectorKey}`]: "",
      [`/api/screens/${projectorKey}`]: "",
      [`/join/${id}`]: asPlayer,
      [`/api/together/${id}/players/${phone.playerId}`]: asPlayer,
      [`/api/rooms/${id}/pupils/${phone.playerId}`]: asPlayer,
      [`/together/${id}`]: asHost,
      [`/api/together/${id}${sight}`]: asHost,
      [`/api/together/${id}/questions/${game.questionId || "none"}${sight}`]: asHost,
    });

    const [revealed, told] = [new Set<string>(), new Set<string>()];
    for (let { stage } = game.screen; stage.name !== "scores" || !stage.isFinal;) {
      if (stage.name === "asking") phone.answer(stage.question.choices?.[0] ?? "a guess");
      if (stage.name === "reveal") revealed.add(`secret${stage.number}`);
      // Without a host every stage has a clock, which must not move the game on meanwhile.
      game.host({ type: "hold", step: game.screen.step, isPaused: true });
      // A page is slow to make, and holds the view that its route gives. The first question will do.
      const isWanted = ([path]: string[]) =>
        path.startsWith("/api/") ||
        (stage.name !== "scores" && (!("number" in stage) || stage.number === 1));
      const looks = Object.entries(addresses())
        .filter(isWanted)
        .map(async ([path, cookie]) => {
          const text = await (await fetch(server.loopback + path, { headers: { cookie } })).text();
          const secrets = text.match(/secret\d/g) ?? [];
          for (const secret of secrets) told.add(secret);
          const early = secrets.filter((secret) => !revealed.has(secret));
          const verdict = stage.name === "reveal" ? undefined : VERDICTS.exec(text)?.[0];
          expect.soft({ early, verdict }, `${path} at ${stage.name}`).toEqual({ early: [] });
        });
      await Promise.all(looks);
      game.room.now = Date.now();
      ({ stage } = game.press().screen);
    }
    expect(told.size).toBe(QUESTIONS.length);
  });
}
