import type { ReactElement } from "react";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { RoomList } from "@/components/school/room/RoomList";
import { ROOMS_PATH } from "@/lib/school/opening/opening";
import { database } from "@/lib/server/database";
import { playTime } from "@/lib/server/play/heartbeat";
import { listRooms } from "@/lib/server/school/room/room-list";
import { deleteOwnRoom } from "./actions";

export const generateMetadata = titled("rooms.list.title");

export default async function RoomsPage(props: {
  searchParams: Promise<{ page?: unknown }>;
}): Promise<ReactElement> {
  const { page } = await props.searchParams;
  const [db, author] = [database(), await requireAuthor(ROOMS_PATH)];
  return (
    <Words areas={["rooms"]}>
      <RoomList
        {...listRooms(db, author.id, Number(page), playTime(db))}
        deleteRoom={deleteOwnRoom}
      />
    </Words>
  );
}
