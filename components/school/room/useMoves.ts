import { useState } from "react";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import type { TeacherMove } from "@/lib/school/room/views";
import type { Teacher } from "./useTeacher";

interface RoomNews {
  tone: "good" | "bad";
  text: string;
  undo?: TeacherMove;
}

export interface Moves {
  news: RoomNews | undefined;
  tell: (news: RoomNews | undefined) => void;
  /** Makes a move, and tells `done` or why it failed. */
  make: (move: TeacherMove, done?: Omit<RoomNews, "tone">) => void;
  /** For a dialog, which shows its own failure: resolves to that, if there is one. */
  attempt: (move: TeacherMove) => Promise<string | undefined>;
}

export function useMoves(send: Teacher["send"]): Moves {
  const say = useRefusalWords("rooms");
  const [news, tell] = useState<RoomNews>();
  const attempt: Moves["attempt"] = async (move) => {
    const refusal = await send(move);
    return refusal && say(refusal);
  };
  const make: Moves["make"] = (move, done) =>
    void attempt(move).then((failure) =>
      tell(failure ? { tone: "bad", text: failure } : done && { tone: "good", ...done }),
    );
  return { news, tell, make, attempt };
}
