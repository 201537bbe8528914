import { quizFileParts } from "@/lib/formats/quiz-file";
import type { FindPicture } from "@/lib/formats/write/writer";
import { WRITERS } from "@/lib/formats/write/writers";
import type { Invocation } from "./command";
import { Failure } from "./failure";
import { isSameFile } from "./files";
import { deliver, outputFor } from "./output";
import { lineOf, readSource } from "./source";

export async function convert(invocation: Invocation): Promise<void> {
  const [path, ...extra] = invocation.words;
  if (path === undefined || extra.length > 0) {
    throw new Failure(
      "Use `quizmaster convert FILE --to FORMAT [--out FILE]`, with quotes round a name that has spaces.",
    );
  }
  const output = outputFor(invocation);
  if (output.path !== undefined && isSameFile(path, output.path)) {
    throw new Failure(`--out would overwrite ${path} itself: choose another name.`);
  }
  const { quizzes, pictures, problems, doubts } = await readSource(
    path,
    invocation.options.encoding,
  );
  const findPicture: FindPicture = (hash) => pictures.get(hash);
  const listed = problems.map(({ where, reason }) => ({ where, reason }));
  const file =
    output.format === "json"
      ? new Blob(quizFileParts(quizzes, findPicture, listed))
      : await WRITERS[output.format].write(quizzes, findPicture, output.locale);
  await deliver(file, quizzes, output);
  for (const problem of problems) console.error(lineOf("Left out", problem));
  for (const doubt of doubts) console.error(doubt);
}
