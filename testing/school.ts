import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { writeSetting } from "@/lib/server/settings";
import { seedHousehold } from "./school-household";
import type { SchoolHousehold } from "./school-household";
import { seedLibrary } from "./school-library";
import type { SchoolLibrary } from "./school-library";
import { seedRooms } from "./school-rooms";
import type { SchoolRooms } from "./school-rooms";
import type { Scene } from "./school-scene";

export type School = SchoolLibrary & SchoolHousehold & SchoolRooms;
export type SchoolOrder = Pick<Scene, "authorId" | "deviceId" | "now"> &
  Partial<Pick<Scene, "text">>;

/** For tests: one of everything that an author, a household and a class can store. */
export function scratchSchool(db: Database, order: SchoolOrder): School {
  const scene: Scene = { db, text: (plain) => plain, ...order };
  return transaction(db, () => {
    const library = seedLibrary(scene);
    const household = seedHousehold(scene, library.quizzes.open);
    const rooms = seedRooms(scene, library);
    // The rooms began a while ago, and their clocks must not be taken for interrupted.
    writeSetting(db, "heartbeat", String(scene.now));
    return { ...library, ...household, ...rooms };
  });
}
