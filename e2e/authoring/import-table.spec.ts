import { listQuestions } from "@/lib/server/quiz/questions";
import { changeableBy, selectQuizzes } from "@/lib/server/quiz/quizzes";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

test("a teacher sees what became of a table's cells, and says how its key counts", async ({
  page,
  author,
  db,
}) => {
  const rows = [
    "Autumn quiz",
    "Question;A;B;C;Key;Written by",
    "Which planet is red?;Venus;Earth;Mars;2;KL",
    "Which star is ours?;Vega;The Sun;Rigel;1;KL",
    "Rivers",
    "Which river crosses Paris?;The Nile;The Seine;The Rhine;1;MN",
    "Total;3",
  ];
  await page.goto("/quizmaster/import");
  const picker = page.getByLabel("Choose a file");
  await expect(picker).toBeEnabled();
  const buffer = Buffer.from(rows.join("\n"));
  await picker.setInputFiles({ name: "Autumn.csv", mimeType: "text/csv", buffer });

  const preview = page.getByRole("region", { name: "Preview" });
  const source = page.getByRole("region", { name: "The table as it was read" });
  await preview.getByText("The table as it was read").click();
  await expect(source).toContainText("Earth (Right answer)");
  await expect(preview).toContainText("Column F is not used.");
  await expect(preview).toContainText("2 rows are headings or totals: Rivers / Total · 3");

  await page.getByRole("button", { name: /^Which planet is red\? [^:]+: Mars/ }).click();
  await expect(source).toContainText("The Seine (Right answer)");
  await expect(page.getByLabel("How the right option is given")).toHaveValue("fromZero");
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await expectNoSidewaysScroll(page);
  await page.getByRole("button", { name: "Import 3 questions" }).click();
  await expect(page).toHaveURL(/\/quizmaster\/quiz\//);
  const [quiz] = selectQuizzes(db, changeableBy(author.id));
  const answers = listQuestions(db, quiz.id).map(({ answer }) => answer);
  expect(answers).toEqual(["Mars", "The Sun", "The Seine"]);
});
