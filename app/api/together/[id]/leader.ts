import { currentAuthor, followSignIn } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { roomWithId } from "@/lib/server/school/room/stored-rooms";
import { mayLead } from "@/lib/server/together/leaders";

/** Whether whoever is asking may lead a game. A stream asks again, since it can outlive a sign-in or a hand-over. */
export async function followLeader(roomId: string): Promise<() => boolean> {
  const [db, author, deviceId] = [database(), await currentAuthor(), await currentDevice()];
  const stillSignedIn = author && (await followSignIn());
  return () => {
    const room = roomWithId(db, roomId);
    return (
      !!room &&
      mayLead(db, room, { authorId: stillSignedIn?.() ? author?.id : undefined, deviceId })
    );
  };
}

/** The host's screen is also the big screen. */
export function isPublic(request: Request): boolean {
  return new URL(request.url).searchParams.has("public");
}
