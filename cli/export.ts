import { listOwnQuizzes, withQuestions, writeExport } from "@/lib/server/authoring/export/exports";
import { authorNamed } from "./author";
import type { Invocation } from "./command";
import { dataFolder, openDataFolder } from "./data-folder";
import { Failure } from "./failure";
import { isSameFile } from "./files";
import { deliver, outputFor } from "./output";

export async function exportQuizzes(invocation: Invocation): Promise<void> {
  const { account } = invocation.options;
  if (!account || invocation.words.length > 0) {
    throw new Failure(
      "Use `quizmaster export --account NAME --to FORMAT [--out FILE]`, with quotes round a name that has spaces.",
    );
  }
  const output = outputFor(invocation);
  const db = openDataFolder(invocation);
  try {
    if (output.path !== undefined && isSameFile(db.$client.name, output.path)) {
      throw new Failure("--out would overwrite the database itself: choose another name.");
    }
    const author = authorNamed(db, account, dataFolder(invocation));
    const quizzes = listOwnQuizzes(db, author.id).map((quiz) => withQuestions(db, quiz));
    if (quizzes.length === 0) throw new Failure(`${author.name} has no quizzes to export.`);
    await deliver(await writeExport(db, quizzes, output.format, output.locale), quizzes, output);
  } finally {
    db.$client.close();
  }
}
