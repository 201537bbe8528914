import { setImmediate as nextTurn } from "node:timers/promises";
import { eq } from "drizzle-orm";
import type { Locale } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import type { Translator } from "@/lib/i18n/translator";
import { inNameOrder } from "@/lib/school/classes/class";
import { dayTeller, isWithin, rangeFrom } from "@/lib/school/classes/day-range";
import type { DayRange } from "@/lib/school/classes/day-range";
import { averageOf } from "@/lib/school/classes/markbook";
import type { Mark, Markbook, MarkbookRoom } from "@/lib/school/classes/markbook";
import { outOf } from "@/lib/school/results/marks";
import { meanOf } from "@/lib/school/results/statistics";
import { nameOfTeam } from "@/lib/school/results/teams";
import type { Database } from "@/lib/server/database";
import { pupilsBegunIn } from "@/lib/server/school/pupil/attempts";
import { marksIn } from "@/lib/server/school/results/room-marks";
import { pupilsIn } from "@/lib/server/school/room/pupils";
import type { Pupil } from "@/lib/server/school/room/pupils";
import { everySeatIn } from "@/lib/server/school/room/room-seats";
import { findRoom } from "@/lib/server/school/room/rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { players } from "@/lib/server/tables/play";
import { roomIdsOf } from "./class-seats";

interface Column {
  room: MarkbookRoom;
  opensAt: number;
  closedAt: number | undefined;
  seated: Map<string, Mark>;
  waiting: Map<string, number>;
  removedIds: string[];
}

/** Uses the server's time zone until the browser sends its own. They are often one computer. */
export function rangeAskedFor(query: Record<string, unknown>): DayRange {
  return rangeFrom(query, new Intl.DateTimeFormat().resolvedOptions().timeZone);
}

function columnOf(
  db: Database,
  room: CurrentRoom,
  day: string,
  t: Translator,
  now: number,
): Column {
  const { opensAt = room.createdAt, closedAt } = room.state;
  const rows = marksIn(db, room, now);
  const marks = rows.filter(({ playerId, team }) => team?.playerId !== playerId);
  const teams = marks.flatMap(({ playerId, team }) =>
    team ? [[playerId, nameOfTeam(team, t)]] : [],
  );
  const waiting = new Map(marks.map((one) => [one.team?.playerId ?? one.playerId, one.waiting]));
  const isOpen = closedAt === undefined;
  const unbegun = isOpen ? "notYet" : "notBegun";
  return {
    room: {
      id: room.id,
      name: room.name,
      day,
      outOf: outOf(room.state),
      isOpen,
      isAnonymous: marks.length > 0 && marks.every(({ name }) => name === ""),
      meanScore: meanOf(marks.flatMap(({ best }) => best?.score ?? [])),
      countsErased: marks.some(({ name, best }) => name === "" && best),
      waiting: [...waiting.values()].reduce((sum, count) => sum + count, 0),
      ...(teams.length > 0 && { teams: Object.fromEntries(teams) }),
    },
    opensAt,
    closedAt,
    seated: new Map(marks.map(({ playerId, best }) => [playerId, best?.score ?? unbegun])),
    waiting: new Map(marks.map(({ playerId, waiting }) => [playerId, waiting])),
    removedIds: everySeatIn(db, room.id).flatMap((seat) => (seat.isRemoved ? seat.playerId : [])),
  };
}

/** Reads a room at a time, yielding to other requests. One that never opened needs marks from paper. */
async function columnsOf(
  db: Database,
  classId: string,
  range: DayRange,
  t: Translator,
  now: number,
): Promise<Column[]> {
  const dayAt = dayTeller(range.zone);
  const columns: Column[] = [];
  for (const roomId of roomIdsOf(db, classId)) {
    await nextTurn();
    const room = findRoom(db, roomId, now);
    if (!room) continue;
    const { opensAt = room.createdAt, closedAt = now } = room.state;
    const hasOpened = room.state.opensAt !== undefined && opensAt <= closedAt;
    if (!hasOpened && pupilsBegunIn(db, roomId).size === 0) continue;
    const day = dayAt(opensAt);
    if (isWithin(day, range)) columns.push(columnOf(db, room, day, t, now));
  }
  return columns.sort((one, other) => one.opensAt - other.opensAt);
}

function markOf(
  { room, seated, removedIds, closedAt }: Column,
  pupil: Pupil,
  addedAt: number,
): Mark {
  const mark = seated.get(pupil.playerId);
  if (mark !== undefined) return mark;
  if (pupil.code === null || room.isAnonymous) return "none";
  if (removedIds.includes(pupil.playerId)) return "removed";
  if (closedAt === undefined) return "notYet";
  return addedAt > closedAt ? "none" : "absent";
}

/** Everyone on the list, and then the guests who took part. */
export async function readMarkbook(
  db: Database,
  classId: string,
  range: DayRange,
  locale: Locale,
  now: number,
): Promise<Markbook> {
  const columns = await columnsOf(db, classId, range, translatorFor(locale), now);
  const rooms = columns.map(({ room }) => room);
  const members = db.select().from(players).where(eq(players.groupId, classId)).all();
  const addedAt = new Map(members.map(({ id, createdAt }) => [id, createdAt]));
  const pupils = inNameOrder(pupilsIn(db, classId), locale).map((pupil) => {
    const { playerId, name, code } = pupil;
    const marks = columns.map((column) => markOf(column, pupil, addedAt.get(playerId) ?? 0));
    const waiting = columns.map((column) => column.waiting.get(playerId) ?? 0);
    const average = averageOf(marks, rooms);
    return { playerId, name, isGuest: code === null, marks, waiting, average };
  });
  const guests = pupils.filter(
    ({ isGuest, marks }) => isGuest && marks.some((mark) => mark !== "none"),
  );
  return { rooms, pupils: [...pupils.filter(({ isGuest }) => !isGuest), ...guests] };
}
