"use server";

import { redirect } from "next/navigation";
import type { Refused } from "@/components/account/useAccountForm";
import { LIBRARY_PATH, safeNextPath } from "@/lib/account/next-path";
import { acceptInvitation, resetPassword } from "@/lib/server/account/account-links";
import { addAccount, checkPassword, setPassword } from "@/lib/server/account/accounts";
import {
  currentAuthor,
  SIGN_IN_PATH,
  signInAs,
  signOutThisBrowser,
} from "@/lib/server/account/sign-in";
import { tryPassword } from "@/lib/server/account/sign-in-limits";
import { database } from "@/lib/server/database";
import { currentSender } from "@/lib/server/http/current-sender";
import { typed } from "@/lib/server/http/forms";

async function tried(name: string, check: () => Promise<boolean>): ReturnType<typeof tryPassword> {
  const address = await currentSender();
  return tryPassword({ name, address }, Date.now(), check);
}

export async function signInHere(_previous: Refused, form: FormData): Promise<Refused> {
  const name = typed(form, "name");
  if (name.trim() === "") return { refusal: { code: "noName" } };
  const isRight = await tried(name, () => signInAs(name, typed(form, "password")));
  if (!isRight.ok) return { refusal: isRight.refusal, name };
  if (!isRight.value) return { refusal: { code: "wrongSignIn" }, name };
  redirect(safeNextPath(form.get("next")));
}

export async function signOutHere(): Promise<void> {
  await signOutThisBrowser();
  redirect(SIGN_IN_PATH);
}

export async function createFirstAccount(_previous: Refused, form: FormData): Promise<Refused> {
  const name = typed(form, "name");
  const password = typed(form, "password");
  if (password !== typed(form, "again")) return { refusal: { code: "passwordsDiffer" }, name };
  const wanted = { name, password, token: typed(form, "token") };
  const added = await addAccount(database(), wanted, Date.now());
  if (!added.ok) return { refusal: added.refusal, name };
  await signInAs(added.value.name, password);
  redirect(LIBRARY_PATH);
}

export async function createInvitedAccount(_previous: Refused, form: FormData): Promise<Refused> {
  const name = typed(form, "name");
  const password = typed(form, "password");
  if (password !== typed(form, "again")) return { refusal: { code: "passwordsDiffer" }, name };
  const wanted = { name, password };
  const added = await acceptInvitation(database(), typed(form, "token"), wanted, Date.now());
  if (!added.ok) return { refusal: added.refusal, name };
  await signInAs(added.value.name, password);
  redirect(LIBRARY_PATH);
}

export async function chooseNewPassword(_previous: Refused, form: FormData): Promise<Refused> {
  const password = typed(form, "password");
  if (password !== typed(form, "again")) return { refusal: { code: "passwordsDiffer" } };
  const reset = await resetPassword(database(), typed(form, "token"), password, Date.now());
  if (!reset.ok) return { refusal: reset.refusal };
  await signInAs(reset.value.name, password);
  redirect(LIBRARY_PATH);
}

export async function changePassword(_previous: Refused, form: FormData): Promise<Refused> {
  const author = await currentAuthor();
  if (!author) return { refusal: { code: "signedOut" } };
  const isRight = await tried(author.name, async () =>
    Boolean(await checkPassword(database(), author.name, typed(form, "current"))),
  );
  if (!isRight.ok) return { refusal: isRight.refusal };
  if (!isRight.value) return { refusal: { code: "wrongPassword" } };
  const password = typed(form, "password");
  if (password !== typed(form, "again")) return { refusal: { code: "passwordsDiffer" } };
  const changed = await setPassword(database(), author.id, password);
  if (!changed.ok) return { refusal: changed.refusal };
  // The new password has ended every sign-in, this one too.
  await signInAs(author.name, password);
  redirect("/quizmaster/account?changed");
}
