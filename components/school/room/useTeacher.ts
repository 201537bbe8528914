import { useLive } from "@/components/sync/useLive";
import type { Watched } from "@/components/sync/useSeen";
import { isDiskFull } from "@/components/sync/full-disk";
import type { Seen } from "@/lib/play/game";
import type { Refusal } from "@/lib/common/result";
import type { TeacherMove, TeacherView } from "@/lib/school/room/views";

const STALL_MS = 8000;

export interface Teacher extends Omit<Watched<TeacherView>, "accept"> {
  /** Resolves to why it was not done, if it was not. */
  send: (move: TeacherMove) => Promise<Refusal | undefined>;
}

/** Not by the outbox: a pause or an end must not wait in storage and strike a later lesson. */
export async function sendAsTeacher(
  roomId: string,
  move: TeacherMove,
): Promise<Partial<Seen<TeacherView>>> {
  try {
    const body = JSON.stringify(move);
    const signal = AbortSignal.timeout(STALL_MS);
    const response = await fetch(`/api/rooms/${roomId}`, { method: "POST", body, signal });
    if (response.status !== 500) return await response.json();
    return { refusal: { code: (await isDiskFull()) ? "diskFull" : "failing" } };
  } catch {
    return { refusal: { code: "unreachable" } };
  }
}

export function useTeacher(roomId: string, first: Seen<TeacherView>): Teacher {
  const { accept, ...watched } = useLive(`/api/rooms/${roomId}`, first);
  const send: Teacher["send"] = async (move) => {
    const { version = 0, view, refusal } = await sendAsTeacher(roomId, move);
    if (view) accept({ version, view });
    return refusal;
  };
  return { ...watched, send };
}
