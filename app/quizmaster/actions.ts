"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import type { NotCreated } from "@/components/authoring/library/NewQuizForm";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type {
  Changed,
  LibraryChange,
  LibraryRefusal,
  Sending,
  SendTarget,
  Sent,
} from "@/lib/authoring/library/library";
import { libraryChangeSchema, sendingSchema } from "@/lib/authoring/library/schema";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { currentLocale, currentTranslator } from "@/lib/server/locale";
import { applyChange, startQuiz } from "@/lib/server/authoring/library/library";
import { sendTargets, sendToQuiz } from "@/lib/server/authoring/library/sending";

export async function createNamedQuiz(_previous: NotCreated, form: FormData): Promise<NotCreated> {
  const name = form.get("quizName");
  if (typeof name !== "string") return { refusal: { code: "malformed" }, name: "" };
  const author = await currentAuthor();
  if (!author) return { refusal: { code: "signedOut" }, name };
  const language = await currentLocale();
  const started = startQuiz(database(), author.id, { name, language }, Date.now());
  if (!started.ok) return { refusal: started.refusal, name };
  redirect(`/quizmaster/quiz/${started.value}`);
}

export async function changeLibrary(
  change: LibraryChange,
): Promise<Result<Changed, LibraryRefusal>> {
  const author = await currentAuthor();
  if (!author) return refuse("signedOut");
  const parsed = libraryChangeSchema.safeParse(change);
  if (!parsed.success) return refuse("malformed");
  const copyWord = (await currentTranslator())("library.copyWord");
  const outcome = applyChange(database(), author.id, parsed.data, copyWord, Date.now());
  if (outcome.ok) refresh();
  return outcome;
}

/** Fetched only when needed, since a large library's list would slow every search. */
export async function listSendTargets(): Promise<Result<SendTarget[], LibraryRefusal>> {
  const author = await currentAuthor();
  return author ? ok(sendTargets(database(), author.id)) : refuse("signedOut");
}

/** Refreshes nothing, since the editor and the library each reload what they need. */
export async function sendQuestions(sending: Sending): Promise<Result<Sent, LibraryRefusal>> {
  const author = await currentAuthor();
  if (!author) return refuse("signedOut");
  const parsed = sendingSchema.safeParse(sending);
  if (!parsed.success) return refuse("malformed");
  return sendToQuiz(database(), author.id, parsed.data, Date.now());
}
