import { useEffect, useState, useSyncExternalStore } from "react";
import type { PupilPlay } from "@/components/school/pupil/seat";
import type { PupilSittingMove } from "@/lib/school/activity/test/rules";
import { onDesk } from "@/lib/school/pupil/desk";
import type { OnDesk } from "@/lib/school/pupil/desk";
import type { OwnAttempt } from "@/lib/school/room/views";
import { Drafts } from "./drafts";

export interface Answers {
  /** Empty unless the test is running. */
  questions: OnDesk[];
  /** The moves that the server has yet to answer. */
  pending: PupilSittingMove[];
  change: (question: OnDesk, given: string[]) => void;
  /** Sends any typing without waiting for a pause. */
  flush: () => void;
  /** Sends any typing, and then the move. */
  make: (move: PupilSittingMove) => void;
}

/** A pupil's answers in a test, saved as they go. It reads the browser's storage as it mounts. */
export function useAnswers(play: PupilPlay, { id, view }: OwnAttempt<"test">): Answers {
  // With a slot for each question, a long outage leaves one save for each, and not hundreds.
  const send = (move: PupilSittingMove): void => {
    const slot = "question" in move ? `${id}-${move.type}-${move.question}` : undefined;
    play.send({ type: "test", attemptId: id, move }, slot);
  };
  const [drafts] = useState(() => new Drafts(id, send));
  const shown = useSyncExternalStore(drafts.subscribe, () => drafts.shown);
  const { status } = view;
  const sat = status === "running" ? view.questions : undefined;

  useEffect(() => drafts.confirm(sat ?? []), [drafts, sat]);
  useEffect(() => (status === "over" ? drafts.close() : drafts.resend()), [drafts, status]);
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener("visibilitychange", drafts.flush, listening);
    addEventListener("pagehide", drafts.flush, listening);
    return () => {
      listening.abort();
      drafts.flush();
    };
  }, [drafts]);

  const pending = play.pending.flatMap((sent) =>
    sent.type === "test" && sent.attemptId === id ? sent.move : [],
  );
  const flags = new Map(
    pending.flatMap((move) => (move.type === "flag" ? [[move.question, move.isFlagged]] : [])),
  );
  return {
    questions: (sat ?? []).map((one) => onDesk(one, shown[one.place], flags.get(one.place))),
    pending,
    change: (question, given) => drafts.change(question, given),
    flush: drafts.flush,
    make(move) {
      drafts.flush();
      send(move);
    },
  };
}
