import { test as base, expect } from "@playwright/test";
import type { BrowserContextOptions, Page } from "@playwright/test";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import type { QuestionContent, QuizSettings } from "@/lib/quiz/quiz";
import { foldText } from "@/lib/quiz/text";
import { hasAccounts } from "@/lib/server/account/accounts";
import { openDatabase } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { createQuiz, updateQuiz } from "@/lib/server/quiz/quizzes";
import { accounts } from "@/lib/server/tables/account";
import { quickHash } from "@/testing/quick-hash";
import { authorCookie } from "./author-cookie";
import { ReusedServer } from "./reused-server";
import { waitingForScript } from "./script-wait";
import type { Server } from "./server";

export { expect };
export { expectAccessible, expectNoSidewaysScroll } from "./accessible";

export const PASSWORD = "a long enough password";

export type QuizSeed = Partial<QuizSettings> & {
  name: string;
  isOpen?: boolean;
  questions: Partial<QuestionContent>[];
};

export interface TestAuthor {
  id: string;
  name: string;
  /** Stores a quiz behind the pages' back, and returns its id. */
  addQuiz(quiz: QuizSeed): string;
}

interface Fixtures {
  server: Server;
  /** A second connection to the server's database, for setting the scene. */
  db: Database;
  addAuthor(name: string): Promise<TestAuthor>;
  /** An author who is signed in on `page`. */
  author: TestAuthor;
  /** Another device: a browser with no cookies and no storage. */
  newDevice(options?: BrowserContextOptions): Promise<Page>;
}

/** Every test has a server to itself, with a database as a first start leaves it. */
export const test = base.extend<Fixtures, { reusedServer: ReusedServer }>({
  reusedServer: [
    async ({}, use) => {
      const reused = new ReusedServer();
      await use(reused);
      await reused.remove();
    },
    { scope: "worker" },
  ],
  server: async ({ reusedServer }, use) => use(await reusedServer.asNew()),
  page: ({ page }, use) => use(waitingForScript(page)),
  baseURL: ({ server }, use) => use(server.address),
  db: async ({ server }, use) => {
    const db = openDatabase(server.dataFolder, process.cwd());
    await use(db);
    db.$client.close();
  },
  addAuthor: ({ db }, use) =>
    use(async (name) => {
      const id = newId();
      const passwordHash = quickHash(PASSWORD);
      const isAdmin = !hasAccounts(db);
      db.insert(accounts)
        .values({ id, name, nameKey: foldText(name), passwordHash, isAdmin, createdAt: Date.now() })
        .run();
      const addQuiz = ({ isOpen = false, questions, ...settings }: QuizSeed) => {
        const quiz = {
          ...newQuizSettings(settings.name, "en"),
          ...settings,
          questions: questions.map((question) => ({ ...BLANK_QUESTION, ...question })),
        };
        const quizId = createQuiz(db, id, quiz, Date.now());
        updateQuiz(db, quizId, { isOpen }, Date.now());
        return quizId;
      };
      return { id, name, addQuiz };
    }),
  author: async ({ page, addAuthor, db, server }, use) => {
    const author = await addAuthor("teacher");
    await page
      .context()
      .addCookies([{ ...(await authorCookie(db, author.id)), url: server.address }]);
    await use(author);
  },
  newDevice: async ({ browser, baseURL }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const page = await (await browser.newContext({ baseURL, ...options })).newPage();
      pages.push(page);
      return options?.javaScriptEnabled === false ? page : waitingForScript(page);
    });
    await Promise.all(pages.map((page) => page.context().close()));
  },
});

/** Fills the fields with these labels, and sends their form. */
export async function enter(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await page.keyboard.press("Enter");
}

export async function signIn(page: Page, name: string) {
  await page.goto("/quizmaster/sign-in");
  await page.locator("input[name=name]").fill(name);
  await page.locator("input[name=password]").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await page.waitForURL("/quizmaster");
}

/** Questions whose answers cannot turn up in a page by chance. */
export function numberedQuestions(count: number, topic = "plain") {
  return Array.from({ length: count }, (_, index) => ({
    text: `What is ${topic} thing number ${index + 1}?`,
    answer: `zq${topic}${index + 1}x`,
  }));
}
