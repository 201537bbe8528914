import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { ARRIVAL_COOKIE } from "@/components/join/arrival";
import { cameByHttps } from "@/lib/server/http/addresses";

const NAME_COOKIE = "quizmaster.typedName";
const BRIEF = { sameSite: "lax", path: "/join", maxAge: 60 } as const;

/** To the pupil's page, which need not ask who they are, since they have just said. */
export async function arrive(roomId: string, playerId: string): Promise<never> {
  const jar = await cookies();
  jar.set(ARRIVAL_COOKIE, playerId, BRIEF);
  jar.delete({ name: NAME_COOKIE, path: BRIEF.path });
  redirect(`/join/${roomId}`);
}

export async function hasJustArrived(playerId: string): Promise<boolean> {
  return (await cookies()).get(ARRIVAL_COOKIE)?.value === playerId;
}

/** Carries a name past "Still Sam?". In the address, it would stay in the browser's history. */
export async function keepTypedName(name: string): Promise<void> {
  (await cookies()).set(NAME_COOKIE, name, {
    ...BRIEF,
    httpOnly: true,
    secure: await cameByHttps(),
  });
}

export async function typedName(): Promise<string | undefined> {
  return (await cookies()).get(NAME_COOKIE)?.value;
}
