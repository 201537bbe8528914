import { encode } from "next-auth/jwt";
import { startSignIn } from "@/lib/server/account/sign-ins";
import type { Database } from "@/lib/server/database";
import { signInCookieName } from "@/lib/server/http/cookie-names";
import { secretSetting } from "@/lib/server/settings";

/** The cookie that signing in would set, without the wait for the password's hash. */
export async function authorCookie(
  db: Database,
  authorId: string,
): Promise<{ name: string; value: string }> {
  const name = signInCookieName(db, false);
  const sub = startSignIn(db, { id: authorId, generation: 1 }, Date.now());
  const secret = secretSetting(db, "signInSecret");
  return {
    name,
    value: await encode({ token: { sub }, secret, salt: name }),
  };
}
