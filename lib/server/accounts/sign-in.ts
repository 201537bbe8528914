import NextAuth, { CredentialsSignin } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { z } from "zod";
import { database } from "@/lib/server/database";
import { checkPassword, findSignedIn } from "./accounts";
import type { Author } from "./accounts";

declare module "next-auth" {
  interface User {
    generation?: number;
  }
}

export const SIGN_IN_PATH = "/quizmaster/sign-in";

const credentialsSchema = z.object({ name: z.string().max(1000), password: z.string().max(4000) });

// Signing in and out are server actions, so next-auth's own routes are not served.
const { auth, signIn, signOut } = NextAuth({
  trustHost: true,
  session: { strategy: "jwt" },
  pages: { signIn: SIGN_IN_PATH },
  logger: {
    error(error) {
      // A mistyped password or a cookie from another installation is no fault of the server.
      const { type } = error as { type?: string };
      if (type !== "CredentialsSignin" && type !== "JWTSessionError") console.error(error);
    },
  },
  providers: [
    Credentials({
      async authorize(credentials) {
        const given = credentialsSchema.safeParse(credentials);
        if (!given.success) return null;
        return (await checkPassword(database(), given.data.name, given.data.password)) ?? null;
      },
    }),
  ],
  callbacks: {
    jwt: ({ token, user }) => (user ? { sub: user.id, generation: user.generation } : token),
    session: ({ session, token }) => ({
      ...session,
      user: { id: token.sub, generation: Number(token.generation) },
    }),
  },
});

export { signOut };

/** Sets the cookie if the name and password match, and says whether they did. */
export async function signInAs(name: string, password: string): Promise<boolean> {
  try {
    await signIn("credentials", { name, password, redirect: false, redirectTo: "/" });
    return true;
  } catch (error) {
    if (error instanceof CredentialsSignin) return false;
    throw error;
  }
}

/** Whoever is signed in on this request. Every action, route and page asks for itself. */
export async function currentAuthor(): Promise<Author | undefined> {
  const user = (await auth())?.user;
  if (!user?.id || !user.generation) return undefined;
  return findSignedIn(database(), user.id, user.generation);
}
