import { useFollow } from "@/components/sync/useFollow";
import type { Followed, Pace } from "@/components/sync/useFollow";
import { request } from "@/components/sync/request";
import type { Seen } from "@/lib/play/game";
import type { Refusal } from "@/lib/common/result";
import type { RoomFace, TeacherMove, TeacherView } from "@/lib/school/room/views";

const PATIENCE_MS = 8000;

/** The server announces nothing when a room's opening time comes, so the page asks then. */
export const ROOM_PACE: Pace<{ room: RoomFace }> = {
  dueMs: ({ room }) => room.msToOpen,
};

export interface Teacher extends Omit<Followed<TeacherView>, "accept"> {
  /** Resolves to why it was not done, if it was not. */
  send: (move: TeacherMove) => Promise<Refusal | undefined>;
}

/** Bypasses the outbox, since a stored pause or end could be sent during a later lesson. */
export async function sendAsTeacher(
  roomId: string,
  move: TeacherMove,
): Promise<Partial<Seen<TeacherView>>> {
  const sent = await request<Seen<TeacherView>>(`/api/rooms/${roomId}`, {
    body: move,
    patienceMs: PATIENCE_MS,
  });
  return sent.ok ? sent.value : sent;
}

export function useTeacher(roomId: string, first: Seen<TeacherView>): Teacher {
  const { accept, ...watched } = useFollow(`/api/rooms/${roomId}`, first, ROOM_PACE);
  const send: Teacher["send"] = async (move) => {
    const { version = 0, view, refusal } = await sendAsTeacher(roomId, move);
    if (view) accept({ version, view });
    return refusal;
  };
  return { ...watched, send };
}
