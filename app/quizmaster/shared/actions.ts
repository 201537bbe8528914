"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import type { NotDone } from "@/components/authoring/sharing/SharingForm";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { typed } from "@/lib/server/http/forms";
import { currentTranslator } from "@/lib/server/locale";
import { setShared, takeCopy } from "@/lib/server/authoring/sharing/sharing";

export async function changeSharing(_previous: NotDone, form: FormData): Promise<NotDone> {
  const author = await currentAuthor();
  if (!author) return { refusal: { code: "signedOut" } };
  const isShared = typed(form, "wanted") === "link";
  const changed = setShared(database(), author.id, typed(form, "quizId"), isShared);
  if (!changed.ok) return { refusal: changed.refusal };
  refresh();
  return null;
}

export async function takeSharedCopy(_previous: NotDone, form: FormData): Promise<NotDone> {
  const author = await currentAuthor();
  if (!author) return { refusal: { code: "signedOut" } };
  const taking = { token: typed(form, "token"), visitId: typed(form, "visitId") };
  const copyWord = (await currentTranslator())("library.copyWord");
  const taken = takeCopy(database(), author.id, taking, copyWord, Date.now());
  if (!taken.ok) return { refusal: taken.refusal };
  redirect(`/quizmaster/quiz/${taken.value}`);
}
