import { encode } from "next-auth/jwt";
import type { Database } from "@/lib/server/database";
import { secretSetting } from "@/lib/server/settings";

/** The cookie that signing in would set, without the wait for the password's hash. */
export async function authorCookie(
  db: Database,
  authorId: string,
): Promise<{ name: string; value: string }> {
  const name = "authjs.session-token";
  const secret = secretSetting(db, "signInSecret");
  return {
    name,
    value: await encode({ token: { sub: authorId, generation: 1 }, secret, salt: name }),
  };
}
