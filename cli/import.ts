import { basename } from "node:path";
import { translatorFor } from "@/lib/i18n/translator";
import { storeImport } from "@/lib/server/authoring/import/imports";
import type { Upload } from "@/lib/server/authoring/import/imports";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { changeableBy, findQuiz } from "@/lib/server/quiz/quizzes";
import { authorNamed } from "./author";
import type { Invocation } from "./command";
import { dataFolder, openDataFolder } from "./data-folder";
import { Failure } from "./failure";
import { failureFor } from "./refusals";
import { lineOf, readSource } from "./source";

async function importFile(
  db: Database,
  authorId: string,
  path: string,
  encoding?: string,
): Promise<void> {
  const { bytes, problems, doubts } = await readSource(path, encoding, true);
  const choices = { fileName: basename(path), longQuestions: true, encoding };
  const upload: Upload = { bytes, choices, locale: "en" };
  const stored = await storeImport(db, authorId, newId(), upload, Date.now());
  if (!stored.ok) throw failureFor(path, stored.refusal);

  const t = translatorFor("en");
  const quizzes = stored.value.flatMap((id) => findQuiz(db, id, changeableBy(authorId)) ?? []);
  for (const { name, questionCount: count, draftCount } of quizzes) {
    const drafts = draftCount > 0 ? ` ${t("common.draftsWait", { count: draftCount })}` : "";
    console.log(
      `${path}: Stored “${name}”, with ${t("common.questionCount", { count })}.${drafts}`,
    );
  }
  for (const problem of problems) console.error(`${path}: ${lineOf("Left out", problem)}`);
  for (const doubt of doubts) console.error(`${path}: ${doubt}`);
}

/** A file that cannot be imported does not stop the others, but makes the command fail. */
export async function importQuizzes(invocation: Invocation): Promise<void> {
  const { words: paths, options } = invocation;
  if (!options.account || paths.length === 0) {
    throw new Failure(
      "Use `quizmaster import FILE... --account NAME`, with quotes round a name that has spaces.",
    );
  }
  const db = openDataFolder(invocation);
  try {
    const author = authorNamed(db, options.account, dataFolder(invocation));
    let failed = 0;
    for (const path of paths) {
      await importFile(db, author.id, path, options.encoding).catch((error: unknown) => {
        if (!(error instanceof Failure) || paths.length === 1) throw error;
        console.error(error.message);
        failed += 1;
      });
    }
    if (failed > 0) throw new Failure(`${failed} of ${paths.length} files could not be imported.`);
  } finally {
    db.$client.close();
  }
}
