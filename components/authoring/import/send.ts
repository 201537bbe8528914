import { whyFailing } from "@/components/sync/request";
import { randomId } from "@/components/sync/random-id";
import type { Pages } from "@/lib/formats/preview";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import type { RequestRefusal } from "@/lib/server/http/requests";
import type { ImportChoices, ImportRefusal } from "@/lib/server/authoring/import/imports";

export type Failure =
  ImportRefusal | RequestRefusal | "unreachable" | "diskFull" | "unreadable" | "severalFiles";

export const UPLOAD_MEGABYTES = LIMITS.uploadBytes / 2 ** 20;

/** A file or a paste, held in the browser until it is imported. */
export interface Source {
  /** The server stores only one import under this id, however often it is sent. */
  importId: string;
  /** Not a Blob, which a private window of Safari cannot keep. */
  content: string | ArrayBuffer;
  fileName?: string;
}

export function sourceOfPaste(text: string): Source {
  return { importId: randomId(), content: text };
}

/** Takes a copy, so that what is stored is what was previewed even if the file is saved again. */
export async function sourceOfFiles(files: File[]): Promise<Result<Source, Failure>> {
  const [file] = files;
  if (!file || files.length > 1) return refuse("severalFiles");
  if (file.size > LIMITS.uploadBytes) return refuse("tooLarge");
  try {
    const content = await file.arrayBuffer();
    return ok({ importId: randomId(), content, fileName: file.name });
  } catch {
    return refuse("unreadable");
  }
}

export interface Progress {
  step: "uploading" | "reading" | "storing";
  /** From 0 to 1, where it is known. */
  share?: number;
}

export interface Sending {
  source: Source;
  choices: ImportChoices;
  pages?: Pages;
  /** Leaves the file out, when the server probably still remembers it. */
  withoutFile?: boolean;
  onProgress(progress: Progress): void;
  signal?: AbortSignal;
}

/** The last line of a reply is its result. Any before it is the share that is stored so far. */
function resultIn<Value>(reply: string): Result<Value, Failure> {
  try {
    const last = JSON.parse(reply.trimEnd().split("\n").at(-1) ?? "");
    return "ok" in last ? last : refuse("unreachable");
  } catch {
    return refuse("unreachable");
  }
}

/** By XMLHttpRequest, since `fetch` cannot tell how far an upload has come. */
export async function send<Value>(
  purpose: "preview" | "store",
  { source, choices, pages, withoutFile, onProgress, signal }: Sending,
): Promise<Result<Value, Failure>> {
  const content = new Blob(withoutFile ? [] : [source.content]);
  if (content.size > LIMITS.uploadBytes) return refuse("tooLarge");
  const head = { choices: { ...choices, fileName: source.fileName }, pages, withoutFile };
  const request = new XMLHttpRequest();
  request.open("POST", `/api/imports/${source.importId}${purpose === "store" ? "" : "/preview"}`);
  request.upload.onprogress = ({ loaded, total }) =>
    onProgress(loaded < total ? { step: "uploading", share: loaded / total } : { step: "reading" });
  request.onprogress = () => {
    const share = Number(request.responseText.split("\n").at(-2));
    if (share > 0) onProgress({ step: "storing", share });
  };
  signal?.addEventListener("abort", () => request.abort());
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(new Blob([JSON.stringify(head), "\n", content]));
  });
  const result = resultIn<Value>(request.responseText);
  const isCutShort = !result.ok && result.refusal.code === "unreachable" && !signal?.aborted;
  return isCutShort && (await whyFailing()) === "diskFull" ? refuse("diskFull") : result;
}
