import { createHash } from "node:crypto";
import { parentPort } from "node:worker_threads";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { prepareImport } from "@/lib/formats/prepare";
import type { ImportChoices, Surroundings } from "@/lib/formats/prepare";
import { previewOf } from "@/lib/formats/preview";
import type { Pages, Preview } from "@/lib/formats/preview";
import type { FileRefusal } from "@/lib/formats/reading";
import type { PictureFile } from "@/lib/quiz/picture";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { readFile } from "./read-file";
import type { FileRead } from "./read-file";

const MOST_REMEMBERED = 3;
const THUMBNAIL_SIDE = 160;

export interface Job {
  kind: keyof Products;
  /** Names the file, and its author, from one job to the next. */
  source: string;
  /** May be left out, since the worker may still remember the file. */
  bytes?: Uint8Array;
  choices: ImportChoices;
  pages?: Pages;
  surroundings: Surroundings;
}

export interface PackedPlan {
  added: QuestionContent[];
  /** Each quiz as JSON, so that the server can take them in one at a time. */
  created: string[];
  pictures: PictureFile[];
}

export interface Products {
  preview: Preview;
  plan: PackedPlan;
}

export type JobRefusal = FileRefusal | "sendAgain";
export type Reply = Result<Preview | PackedPlan, JobRefusal>;

interface Remembered {
  bytes: Uint8Array;
  /** The content and the choices that `read` came from. */
  readAs: string;
  read: Result<FileRead, FileRefusal>;
}

/** The latest files, oldest first. A mend or a turned page needs no new reading. */
const remembered = new Map<string, Remembered>();

async function readingFor(job: Job): Promise<Result<FileRead, JobRefusal>> {
  const known = remembered.get(job.source);
  const bytes = job.bytes ?? known?.bytes;
  if (!bytes) return refuse("sendAgain");
  const { layout, tellings, roundsApart, encoding, tables } = job.choices;
  const choices = { layout, tellings, roundsApart, encoding, tables };
  const readAs = createHash("sha256").update(bytes).digest("hex") + JSON.stringify(choices);
  remembered.delete(job.source);
  for (const source of [...remembered.keys()].slice(0, 1 - MOST_REMEMBERED)) {
    remembered.delete(source);
  }
  const read = known?.readAs === readAs ? known.read : await readFile(bytes, choices);
  remembered.set(job.source, { bytes, readAs, read });
  return read;
}

function picturesOf(questions: QuestionContent[], read: FileRead): PictureFile[] {
  const hashes = new Set(questions.flatMap(({ picture }) => picture?.hash ?? []));
  return [...hashes].flatMap((hash) => read.pictures.get(hash) ?? []);
}

async function thumbnailOf({ hash, bytes }: PictureFile): Promise<[string, string]> {
  const { default: sharp } = await import("sharp");
  const small = await sharp(bytes)
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: "#fff" })
    .jpeg()
    .toBuffer();
  return [hash, `data:image/jpeg;base64,${small.toString("base64")}`];
}

async function work(job: Job): Promise<Reply> {
  const read = await readingFor(job);
  if (!read.ok) return read;
  const prepared = prepareImport(read.value.quizzes, job.choices, job.surroundings);
  if (job.kind === "preview") {
    const preview = previewOf(read.value, prepared, job.pages ?? {});
    const shown = Object.values(preview.lists).flatMap(({ rows }) => rows);
    const pictures = picturesOf(
      shown.map((row) => row.question),
      read.value,
    );
    const thumbnails = Object.fromEntries(await Promise.all(pictures.map(thumbnailOf)));
    return ok({ ...preview, thumbnails });
  }
  const { added, created } = prepared.plan;
  const stored = added.concat(created.flatMap((quiz) => quiz.questions));
  return ok({
    added,
    created: created.map((quiz) => JSON.stringify(quiz)),
    // The bytes are copied, since posting a view would send the whole file behind it.
    pictures: picturesOf(stored, read.value).map((file) => ({
      ...file,
      bytes: new Uint8Array(file.bytes),
    })),
  });
}

// A throw ends the thread, and the server hears of it as the thread's error.
parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await work(job)));
