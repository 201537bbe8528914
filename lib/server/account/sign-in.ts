import NextAuth, { CredentialsSignin } from "next-auth";
import type { AuthError, NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { z } from "zod";
import { database } from "@/lib/server/database";
import { cameByHttps } from "@/lib/server/http/addresses";
import { cookieName, signInCookieName } from "@/lib/server/http/cookie-names";
import { checkPassword } from "./accounts";
import type { Author } from "./accounts";
import { endSignIn, findSignedIn, SIGN_IN_MS, startSignIn } from "./sign-ins";

export const SIGN_IN_PATH = "/quizmaster/sign-in";

const credentialsSchema = z.object({ name: z.string().max(1000), password: z.string().max(4000) });

// To next-auth the user is the sign-in: its sealed cookie holds the sign-in's key and nothing else.
const CONFIG: NextAuthConfig = {
  trustHost: true,
  session: { strategy: "jwt", maxAge: SIGN_IN_MS / 1000 },
  pages: { signIn: SIGN_IN_PATH },
  logger: {
    error(error) {
      // A mistyped password or a cookie from before a restore is no fault of the server.
      const { type, cause } = error as Partial<AuthError>;
      if (type !== "CredentialsSignin" && type !== "JWTSessionError")
        console.error(cause?.err ?? error);
    },
  },
  providers: [
    Credentials({
      async authorize(credentials) {
        const given = credentialsSchema.safeParse(credentials);
        if (!given.success) return null;
        const author = await checkPassword(database(), given.data.name, given.data.password);
        return author ? { id: startSignIn(database(), author, Date.now()) } : null;
      },
    }),
  ],
  callbacks: {
    jwt: ({ token, user }) => (user ? { sub: user.id } : token),
    session: ({ session, token }) => ({ ...session, user: { id: token.sub } }),
  },
};

// Signing in and out are server actions, so next-auth's own routes are not served.
const { auth, signIn, signOut } = NextAuth(async () => {
  const isSecure = await cameByHttps();
  const cookies = {
    sessionToken: { name: signInCookieName(database(), isSecure) },
    callbackUrl: { name: cookieName(database(), "quizmaster.callback", isSecure) },
  };
  return { ...CONFIG, useSecureCookies: isSecure, cookies };
});

async function currentKey(): Promise<string | undefined> {
  return (await auth())?.user?.id;
}

/** Sets the cookie if the name and password match, and says whether they did. */
export async function signInAs(name: string, password: string): Promise<boolean> {
  const replaced = await currentKey();
  try {
    await signIn("credentials", { name, password, redirect: false, redirectTo: "/" });
  } catch (error) {
    if (error instanceof CredentialsSignin) return false;
    throw error;
  }
  // The earlier sign-in's cookie has been replaced, so Sign out could no longer end it.
  if (replaced) endSignIn(database(), replaced);
  return true;
}

/** Takes the cookie away, and makes every copy of it worthless. */
export async function signOutThisBrowser(): Promise<void> {
  const key = await currentKey();
  await signOut({ redirect: false });
  if (key) endSignIn(database(), key);
}

/** Returns a check of who is still signed in, for a stream, which outlives its request. */
export async function followSignIn(): Promise<() => Author | undefined> {
  const key = await currentKey();
  return () => (key ? findSignedIn(database(), key, Date.now()) : undefined);
}

/** Whoever is signed in on this request. Every action, route and page must call it itself. */
export async function currentAuthor(): Promise<Author | undefined> {
  return (await followSignIn())();
}
