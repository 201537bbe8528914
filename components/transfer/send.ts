import { ok, refuse } from "@/lib/game/result";
import type { Result } from "@/lib/game/result";
import { randomId } from "@/components/ui/random-id";
import { LIMITS } from "@/lib/quiz/limits";
import type { ImportChoices, ImportRefusal } from "@/lib/server/imports";
import type { RequestRefusal } from "@/lib/server/requests";

export type Failure =
  ImportRefusal | RequestRefusal | "unreachable" | "unreadable" | "severalFiles";

export const UPLOAD_MEGABYTES = LIMITS.uploadBytes / 2 ** 20;

/** A file or a paste, held in the browser until it is imported. */
export interface Source {
  /** The server stores one import under this id, however often it is sent. */
  importId: string;
  content: Blob;
  fileName?: string;
}

export function sourceOfPaste(text: string): Source {
  return { importId: randomId(), content: new Blob([text]) };
}

/** Takes a copy, so that what is stored is what was previewed even if the file is saved again. */
export async function sourceOfFiles(files: File[]): Promise<Result<Source, Failure>> {
  const [file] = files;
  if (!file || files.length > 1) return refuse("severalFiles");
  if (file.size > LIMITS.uploadBytes) return refuse("tooLarge");
  try {
    const content = new Blob([await file.arrayBuffer()]);
    return ok({ importId: randomId(), content, fileName: file.name });
  } catch {
    return refuse("unreadable");
  }
}

export async function send<Value>(
  path: string,
  source: Source,
  choices: ImportChoices,
  signal?: AbortSignal,
): Promise<Result<Value, Failure>> {
  if (source.content.size > LIMITS.uploadBytes) return refuse("tooLarge");
  const query = new URLSearchParams({
    choices: JSON.stringify({ ...choices, fileName: source.fileName }),
  });
  try {
    const response = await fetch(`/api/imports/${path}?${query}`, {
      method: "POST",
      body: source.content,
      signal,
    });
    return response.status >= 500 ? refuse("unreachable") : await response.json();
  } catch {
    return refuse("unreachable");
  }
}
