import { useState } from "react";
import { useCall } from "@/components/sync/useCall";
import type { TeacherMove, TeacherView } from "@/lib/school/room/views";
import type { Teacher } from "./useTeacher";

interface RoomNews {
  tone: "good" | "bad";
  text: string;
  /** The pupil whom the text names. The news goes when that name does. */
  about?: { playerId: string; name: string };
  undo?: TeacherMove;
}

export interface Moves {
  news: RoomNews | undefined;
  tell: (news: RoomNews | undefined) => void;
  /** Makes a move, and then shows `done` or why it failed. */
  make: (move: TeacherMove, done?: Omit<RoomNews, "tone">) => void;
  /** For a dialog, which makes its own call and shows its own failure. */
  send: Teacher["send"];
}

export function useMoves({ pupils, removed }: TeacherView, send: Teacher["send"]): Moves {
  const { call } = useCall("rooms");
  const [news, tell] = useState<RoomNews>();
  const make: Moves["make"] = (move, done) =>
    call(() => send(move), {
      mayOverlap: true,
      onDone: () => tell(done && { tone: "good", ...done }),
      onRefused: (_, text) => tell({ tone: "bad", text }),
    });
  const about = news?.about;
  const isOutdated =
    about &&
    ![...pupils, ...removed].some(
      ({ playerId, name }) => playerId === about.playerId && name === about.name,
    );
  return { news: isOutdated ? undefined : news, tell, make, send };
}
