import { ok, refuse } from "@/lib/common/result";
import type { FileReading, FormatName, Item, Place, ReadQuiz } from "@/lib/formats/reading";
import { cutTo } from "@/lib/formats/shorten";
import { Unreadable } from "@/lib/formats/unreadable";
import { LIMITS } from "@/lib/quiz/limits";
import { isLongerThan, tidyLine } from "@/lib/quiz/text";
import { itemOf } from "./tool-question";
import type { ToolQuestion } from "./tool-question";

/** Subcategories that hold fewer than this on average are variants of a question, not quizzes. */
const FEWEST_FOR_A_QUIZ = 5;

interface Category {
  path: string[];
  items: Item[];
  /** The same items, under their headings. */
  sections: Section[];
}

interface Section {
  heading: string;
  items: Item[];
}

/** Gathers a file's tasks by category, and makes quizzes of them. */
export class Bank {
  private readonly categories = new Map<string, Category>();
  private current: Category = { path: [], items: [], sections: [] };
  private size = 0;

  constructor(
    private readonly format: FormatName,
    private readonly roundsApart?: boolean,
  ) {}

  /** Puts later tasks in this category. `key` tells apart categories of the same name. */
  enter(path: string[], key = path.join("\n")): void {
    this.current = this.categories.get(key) ?? { path, items: [], sections: [] };
    this.categories.set(key, this.current);
  }

  add(task: ToolQuestion, place: Place = { unit: "question", number: this.size + 1 }): void {
    if (this.categories.size === 0) this.enter([]);
    this.size += 1;
    if (this.size > LIMITS.uploadQuestions) throw new Unreadable("tooManyQuestions");
    const { items, sections } = this.current;
    const { heading = "" } = task;
    const item = itemOf(task, place);
    items.push(item);
    if (sections.at(-1)?.heading !== heading) sections.push({ heading, items: [] });
    sections.at(-1)?.items.push(item);
  }

  reading(): FileReading {
    const families = new Map<string, Category[]>();
    for (const [key, category] of this.categories) {
      if (category.items.length === 0) continue;
      const parent = category.path.length > 1 ? category.path.slice(0, -1).join("\n") : key;
      const family = families.get(parent) ?? [];
      family.push(category);
      families.set(parent, family);
    }
    const { format } = this;
    const quizzes = [...families.values()].flatMap(quizzesOf);
    if (quizzes.length === 0) return refuse("noQuestions");
    const categories = [...this.categories.values()];
    if (categories.every(({ sections }) => sections.length < 2)) return ok({ format, quizzes });
    const rounds = categories.flatMap(({ path, sections }) =>
      sections.map(({ heading, items }) =>
        quizOf([path.at(-1), heading].filter(Boolean).join(": "), items),
      ),
    );
    const areApart = this.roundsApart ?? this.size >= rounds.length * FEWEST_FOR_A_QUIZ;
    return ok({
      format,
      quizzes: areApart ? rounds : quizzes,
      rounds: { count: rounds.length, areApart },
    });
  }
}

function quizzesOf(family: Category[]): ReadQuiz[] {
  const items = family.flatMap((category) => category.items);
  if (family.length > 1 && items.length < family.length * FEWEST_FOR_A_QUIZ) {
    return [quizOf(family.at(-1)?.path.at(-2), items)];
  }
  return family.map((category) => quizOf(category.path.at(-1), category.items));
}

function quizOf(title: string | undefined, items: Item[]): ReadQuiz {
  const whole = tidyLine(title ?? "");
  const name = isLongerThan(whole, LIMITS.quizName) ? cutTo(whole, LIMITS.quizName) : whole;
  return { settings: name ? { name } : {}, badSettings: [], items };
}
