import { createHash } from "node:crypto";
import type { Picture } from "@/lib/quiz/picture";
import { newQuizSettings } from "@/lib/quiz/quiz";
import type { Question, QuestionContent } from "@/lib/quiz/quiz";
import { applyChange } from "@/lib/server/authoring/library/library";
import { newId } from "@/lib/server/ids";
import { storePicture } from "@/lib/server/quiz/pictures";
import { listQuestions } from "@/lib/server/quiz/questions";
import { createQuiz, updateQuiz } from "@/lib/server/quiz/quizzes";
import { imports } from "@/lib/server/tables/imports";
import { accepted } from "./school-scene";
import type { Scene } from "./school-scene";

export interface SchoolLibrary {
  /** The rooms play the private one, and the household the open one. */
  quizzes: Record<"private" | "open" | "binned" | "imported", string>;
  /** Of the private quiz. */
  questions: Question[];
  pictureHash: string;
  importId: string;
}

const FLAG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAGAAAABAAQMAAADf+uBNAAAABlBMVEX///+9HwEiGYA1AAAACXBIWXMAAAsTAAALEwEAmpwYAAAAIUlEQVQokWP4////B4b/EMAwyvlPeRgMZvB/NLYZqBoGAM7YNtdR1r+0AAAAAElFTkSuQmCC",
  "base64",
);

const CAPITALS = [
  ["Denmark", "Copenhagen"],
  ["Peru", "Lima"],
  ["Kenya", "Nairobi"],
  ["Canada", "Ottawa"],
  ["Nepal", "Kathmandu"],
  ["Hungary", "Budapest"],
  ["Ghana", "Accra"],
  ["Iceland", "Reykjavik"],
] as const;

/** The questions differ only in their words, so it does not matter which is dealt. */
function capitals({ text }: Scene, picture: Picture, count: number): QuestionContent[] {
  return CAPITALS.slice(0, count).map(([country, capital]) => ({
    text: text(`What is the capital of ${country}?`),
    answer: text(capital),
    keywords: [text(`${capital} City`)],
    wrong: [text("Sydney"), text("Geneva")],
    showChoices: false,
    note: text(`The government of ${country} sits there.`),
    picture,
  }));
}

export function seedLibrary(scene: Scene): SchoolLibrary {
  const { db, authorId, now, text } = scene;
  const hash = createHash("sha256").update(FLAG).digest("base64url");
  storePicture(db, { hash, type: "image/png", bytes: FLAG }, now);
  const picture = { hash, alt: text("A flag"), width: 96, height: 64 };
  const store = (name: string, count: number, folder = ""): string => {
    const questions = capitals(scene, picture, count);
    const quiz = { ...newQuizSettings(text(name), "en"), folder, questions };
    return createQuiz(db, authorId, quiz, now);
  };
  const quizzes = {
    private: store("Capitals", 3, text("Geography")),
    open: store("Cities", CAPITALS.length),
    binned: store("Draft", 1),
    imported: store("Imported", 1),
  };
  updateQuiz(db, quizzes.open, { isOpen: true }, now);
  accepted(applyChange(db, authorId, { type: "bin", quizId: quizzes.binned }, "", now));

  // Written directly, since `storeImport` would need a built worker to read a file.
  const importId = newId();
  const record = { created: [quizzes.imported], count: 1 };
  db.insert(imports).values({ id: importId, authorId, at: now, record }).run();

  return { quizzes, questions: listQuestions(db, quizzes.private), pictureHash: hash, importId };
}
