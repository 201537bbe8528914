import type { Change } from "@/lib/authoring/editor/edit";
import { newQuizSettings } from "@/lib/quiz/quiz";
import { newId } from "@/lib/server/ids";
import { listQuestions } from "@/lib/server/quiz/questions";
import { createQuiz } from "@/lib/server/quiz/quizzes";
import { call } from "./client";
import { comparison, median, millisecondsFor } from "./report";
import type { Figure } from "./report";
import { benchAuthor } from "./scene";
import type { Scene } from "./scene";

const [WARM_UP_TURNS, TIMED_TURNS] = [50, 150];
const KINDS = { update: "Saving a rewritten question", reorder: "Moving the last question first" };

type Kind = keyof typeof KINDS;

/** Returns a way to time one edit of a new quiz with this many questions. */
async function editorOf(
  { db, server }: Scene,
  size: number,
): Promise<(kind: Kind) => Promise<number>> {
  const author = await benchAuthor(db);
  const questions = listQuestions(db, "history").slice(0, size);
  const quiz = { ...newQuizSettings(`${size} questions`, "en"), questions };
  const quizId = createQuiz(db, author.id, quiz, Date.now());
  return (kind) => {
    const last = listQuestions(db, quizId)[size - 1];
    if (!last) throw new Error(`The quiz has fewer than ${size} questions.`);
    const { id: questionId, version: base, ...content } = last;
    const change: Change =
      kind === "update"
        ? { kind, questionId, base, content: { ...content, note: newId() } }
        : { kind, questionId, to: 0 };
    return millisecondsFor(async () => {
      const url = `${server.loopback}/api/quizzes/${quizId}/edits`;
      const reply = await call(url, author.cookie, { ...change, id: newId() });
      if (JSON.parse(reply).outcome !== "applied") throw new Error(reply);
    });
  };
}

async function figureFor(scene: Scene, kind: Kind): Promise<Figure> {
  const [editLong, editShort] = [await editorOf(scene, 100), await editorOf(scene, 10)];
  const [long, short]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < WARM_UP_TURNS + TIMED_TURNS; turn++) {
    long.push(await editLong(kind));
    short.push(await editShort(kind));
  }
  return comparison(
    `${KINDS[kind]} in a quiz of 100`,
    median(long.slice(WARM_UP_TURNS)),
    { name: "in a quiz of 10", amount: median(short.slice(WARM_UP_TURNS)) },
    1.5,
  );
}

export async function editFigures(scene: Scene): Promise<Figure[]> {
  return [await figureFor(scene, "update"), await figureFor(scene, "reorder")];
}
