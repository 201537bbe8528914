import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { ARRIVAL_COOKIE } from "@/components/school/join/arrival";
import { database } from "@/lib/server/database";
import { cookieName } from "@/lib/server/http/cookie-names";
import { readCookie, setCookie } from "@/lib/server/http/cookies";

const NAME_COOKIE = "quizmaster.typedName";
const BRIEF = { sameSite: "lax", path: "/join", maxAge: 60 } as const;

/** Redirects to the pupil's page, with a cookie that spares them the "Still Sam?" question. */
export async function arrive(roomId: string, playerId: string): Promise<never> {
  (await cookies()).set(cookieName(database(), ARRIVAL_COOKIE, false), playerId, BRIEF);
  await setCookie(NAME_COOKIE, "", { ...BRIEF, maxAge: 0 });
  redirect(`/join/${roomId}`);
}

export async function hasJustArrived(playerId: string): Promise<boolean> {
  return (await readCookie(ARRIVAL_COOKIE)) === playerId;
}

/** Keeps a typed name across "Still Sam?" in a cookie. An address would stay in the history. */
export async function keepTypedName(name: string): Promise<void> {
  await setCookie(NAME_COOKIE, name, BRIEF);
}

export async function typedName(): Promise<string | undefined> {
  return readCookie(NAME_COOKIE);
}
