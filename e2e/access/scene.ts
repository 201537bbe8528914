import type { Database } from "@/lib/server/database";
import { householdCode } from "@/lib/server/family/household/household-codes";
import { newId } from "@/lib/server/ids";
import { householdOf } from "@/lib/server/play/devices";
import { interruptPlays } from "@/lib/server/play/heartbeat";
import { quickHash } from "@/testing/quick-hash";
import { scratchSchool } from "@/testing/school";
import type { School } from "@/testing/school";
import { scratchDevice } from "@/testing/school-scene";
import { accounts } from "@/lib/server/tables/account";
import { authorCookie } from "../support/author-cookie";
import type { Caller } from "./calls";

/** Ends every text that the owner, their household or their pupils have written. */
const MARK = "ŵ";
export const marked = (plain: string): string => plain + MARK;

export interface Scene extends School {
  db: Database;
  authors: Record<"owner" | "colleague" | "admin", { id: string; name: string }>;
  ownDeviceId: string;
  cookies: Record<Caller, string>;
}

export const passwordOf = (name: string): string => `the password of ${name}`;

export function addQuickAccount(db: Database, role: string): { id: string; name: string } {
  const [id, name] = [newId(), `${role} ${newId().toLowerCase()}`];
  const passwordHash = quickHash(passwordOf(name));
  const isAdmin = role === "admin";
  db.insert(accounts)
    .values({ id, name, nameKey: name, passwordHash, isAdmin, createdAt: 0 })
    .run();
  return { id, name };
}

export async function setScene(db: Database): Promise<Scene> {
  const now = Date.now();
  const authors = {
    admin: addQuickAccount(db, "admin"),
    owner: addQuickAccount(db, "owner"),
    colleague: addQuickAccount(db, "colleague"),
  };
  const own = scratchDevice();
  const order = { authorId: authors.owner.id, deviceId: own.deviceId, now, text: marked };
  const school = scratchSchool(db, order);
  // With every clock stopped, nothing but a request writes to the database.
  interruptPlays(db, now);
  const [pupil, classmate] = school.rooms.homework.pupils;
  householdCode(db, householdOf(db, classmate.deviceId, now));

  const onDevice = ({ cookie }: { cookie: string }) => `quizmaster.device=${cookie}`;
  const signedIn = async ({ id }: { id: string }, device = scratchDevice()) => {
    const { name, value } = await authorCookie(db, id);
    return `${name}=${value}; ${onDevice(device)}`;
  };
  const cookies = {
    visitor: "",
    pupil: onDevice(pupil),
    classmate: onDevice(classmate),
    colleague: await signedIn(authors.colleague),
    admin: await signedIn(authors.admin),
    owner: await signedIn(authors.owner, own),
  };
  return { ...school, db, authors, ownDeviceId: own.deviceId, cookies };
}

/** What a reply gives away, beyond the open quiz's name and a pupil's own name and room. */
export function privateTextIn(
  text: string,
  caller: Caller,
  known: string[],
  { rooms }: Scene,
): string[] {
  const own = { pupil: ["Cleo", "Thursday"], classmate: ["Dev", "Thursday"] }[caller as string];
  const rest = ["Cities", ...known, ...(own ?? [])].reduce(
    (so, it) => so.replaceAll(marked(it), ""),
    text,
  );
  const keys = Object.values(rooms).map(({ projectorKey }) => projectorKey);
  return [
    ...rest
      .split(MARK)
      .slice(0, -1)
      .map((before) => before.slice(-40)),
    ...[...keys, "scrypt$"].filter((secret) => text.includes(secret)),
  ];
}
