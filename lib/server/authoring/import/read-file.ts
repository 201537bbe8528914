import { ok } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { FileRefusal, Item, ReadChoices, ReadQuizzes } from "@/lib/formats/reading";
import type { PictureFile } from "@/lib/quiz/picture";
import { preparePicture } from "@/lib/server/quiz/picture-files";
import { readAnyFormat } from "./read-any";

export interface FileRead extends ReadQuizzes {
  /** Those that its questions name, by hash. */
  pictures: Map<string, PictureFile>;
}

/** Reads a file and prepares its pictures. A question whose picture fails is kept, with a doubt. */
export async function readFile(
  bytes: Uint8Array,
  choices: ReadChoices = {},
): Promise<Result<FileRead, FileRefusal>> {
  const read = await readAnyFormat(bytes, choices);
  if (!read.ok) return read;
  const pictures = new Map<string, PictureFile>();
  // One picture may stand beside thousands of questions.
  const made = new Map<Uint8Array, Awaited<ReturnType<typeof preparePicture>>>();
  const withPicture = async (item: Item): Promise<Item> => {
    if (!item.picture) return item;
    const { picture, ...rest } = item;
    const prepared = made.get(picture.bytes) ?? (await preparePicture(picture.bytes));
    made.set(picture.bytes, prepared);
    if (!prepared.ok) return "fault" in rest ? rest : { ...rest, doubt: "pictureUnusable" };
    const { hash, width, height } = prepared.value;
    pictures.set(hash, prepared.value);
    const shown = { hash, alt: picture.alt, width, height };
    return "fault" in rest
      ? { ...rest, draft: { ...rest.draft, picture: shown } }
      : { ...rest, question: { ...rest.question, picture: shown } };
  };
  for (const { items } of read.value.quizzes) {
    for (const [index, item] of items.entries()) {
      if ("picture" in item) items[index] = await withPicture(item);
    }
  }
  return ok({ ...read.value, pictures });
}
