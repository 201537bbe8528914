import { benchAuthor, newDevice } from "@/bench/scene";
import { seededRandom } from "@/lib/common/random";
import { openDatabase } from "@/lib/server/database";
import { loadPacks, readPacks } from "@/lib/server/quiz/packs";
import { copyPlays } from "./copies";
import { stockLibrary } from "./library";
import { playAtHome, teachClass } from "./plays";

const HOUR_MS = 60 * 60 * 1000;
/** Of each ten plays, one is played through the stores and the rest are copies of it. */
const COPIES = 9;
const A_TENTH = { quizzes: 100, gamesPlayed: 100, roomsPlayed: 3 };

export interface School {
  /** The cookie of the author, who also uses the household's device. */
  cookie: string;
  showId: string;
  classId: string;
  roomId: string;
}

/** Each tenth is 100 quizzes, 1,000 games at home, and a class that has sat 30 rooms. */
export async function fillSchool(dataFolder: string, tenths: number): Promise<School> {
  const db = openDatabase(dataFolder, process.cwd());
  db.$client.pragma("synchronous = OFF");
  const [packs, random, now] = [readPacks("packs"), seededRandom(1), Date.now()];
  loadPacks(db, packs, now);
  const [author, device] = [await benchAuthor(db), newDevice()];
  const quizIds = stockLibrary(db, author.id, packs, tenths * A_TENTH.quizzes, random);
  const cast = { authorId: author.id, deviceId: device.id, quizIds, random };

  const games = tenths * A_TENTH.gamesPlayed;
  const spanMs = games * 3 * HOUR_MS;
  const spread = (count: number): number[] =>
    Array.from({ length: count }, (_, turn) => now - spanMs + turn * Math.floor(spanMs / count));
  const showId = playAtHome(db, cast, spread(games));
  const taught = teachClass(db, cast, spread(A_TENTH.roomsPlayed));
  for (let other = 1; other < tenths; other++) teachClass(db, cast, spread(A_TENTH.roomsPlayed));
  copyPlays(db, COPIES, spanMs);

  const unfinished = db.$client.prepare("select id from plays where standing <> 'finished'").all();
  if (unfinished.length > 0) throw new Error(`${unfinished.length} plays were left unfinished.`);
  db.$client.close();
  return { cookie: `${author.cookie}; ${device.cookie}`, showId, ...taught };
}
