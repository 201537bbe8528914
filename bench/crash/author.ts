import type Sqlite from "better-sqlite3";
import type { BenchAuthor } from "@/bench/scene";
import { applyEdit, isFull } from "@/lib/authoring/editor/apply";
import type { Change, Edit, EditedQuiz } from "@/lib/authoring/editor/edit";
import { randomBelow } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { createQuiz } from "@/lib/server/quiz/quizzes";
import type { Line } from "./line";
import { findingOf } from "./worker";
import type { Finding, Worker } from "./worker";

const QUESTIONS = `
  select id, text, version from questions
  where quiz_id = ? and deleted_at is null order by position`;
const RECEIPTS = "select edit_id from edit_receipts where quiz_id = ? order by rowid";

function heldAfter(quiz: EditedQuiz, edits: Edit[]): unknown {
  return {
    questions: quiz.questions.map(({ id, text, version }) => ({ id, text, version })),
    receipts: edits.map(({ id }) => id),
  };
}

/** Adds, rewrites, moves and deletes the questions of one quiz. */
export class EditingAuthor implements Worker {
  private readonly quizId: string;
  private quiz: EditedQuiz;
  private readonly saved: Edit[] = [];
  private unanswered: Edit[] = [];

  constructor(
    db: Database,
    private readonly author: BenchAuthor,
    private readonly random: Random,
  ) {
    const settings = newQuizSettings("Written through crashes", "en");
    this.quizId = createQuiz(db, author.id, { ...settings, questions: [] }, Date.now());
    this.quiz = { settings: { ...settings, isOpen: false }, questions: [] };
  }

  get acknowledged(): number {
    return this.saved.length;
  }

  private nextChange(): Change {
    const { questions } = this.quiz;
    const content = { ...BLANK_QUESTION, text: `Edit ${this.saved.length + 1}?`, answer: "Yes" };
    const question = questions[randomBelow(questions.length, this.random)];
    const roll = this.random();
    if (!question || (roll < 0.4 && !isFull(this.quiz))) {
      return { kind: "add", questionId: newId(), content };
    }
    const { id: questionId, version: base } = question;
    if (roll < 0.7) return { kind: "update", questionId, base, content };
    if (roll < 0.85) return { kind: "delete", questionId, base };
    return { kind: "reorder", questionId, to: randomBelow(questions.length, this.random) };
  }

  async sendNext(line: Line): Promise<void> {
    const edit = { ...this.nextChange(), id: newId() };
    this.unanswered = [edit];
    await line.deliver(`/api/quizzes/${this.quizId}/edits`, this.author.cookie, edit);
    this.unanswered = [];
    this.quiz = applyEdit(this.quiz, edit);
    this.saved.push(edit);
  }

  audit(client: Sqlite.Database): Finding {
    const { quiz, quizId, saved, unanswered } = this;
    const stored = {
      questions: client.prepare(QUESTIONS).all(quizId),
      receipts: client.prepare(RECEIPTS).pluck().all(quizId),
    };
    const ahead = heldAfter(unanswered.reduce(applyEdit, quiz), [...saved, ...unanswered]);
    return findingOf(stored, heldAfter(quiz, saved), ahead);
  }
}
