import { redirect } from "next/navigation";
import type { Author } from "@/lib/server/account/accounts";
import { currentAuthor, SIGN_IN_PATH } from "@/lib/server/account/sign-in";

/** The signed-in author. Anybody else is sent to sign in, and then on to `returnTo`. */
export async function requireAuthor(returnTo = "/quizmaster"): Promise<Author> {
  return (
    (await currentAuthor()) ?? redirect(`${SIGN_IN_PATH}?next=${encodeURIComponent(returnTo)}`)
  );
}
