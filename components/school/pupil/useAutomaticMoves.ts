import { useEffect, useState } from "react";
import { useIsVisible } from "@/components/sync/useIsVisible";
import { forgetDraft, readDraft } from "@/components/play/round/useDraft";
import type { PupilPlay } from "./seat";

/** Begins the attempt when a live room starts, if this page was waiting. True while it does so. */
export function useStartTogether({ view, send }: PupilPlay): boolean {
  const { room, attempt, mayBegin } = view;
  const [hasWaited, setWaited] = useState(false);
  const isWaiting = !room.settings.homework && ["lobby", "countdown"].includes(room.phase);
  if (isWaiting && !hasWaited) setWaited(true);
  const isStarting = useIsVisible() && hasWaited && mayBegin && !attempt;
  useEffect(() => {
    if (isStarting) send({ type: "begin", number: 1 });
  }, [isStarting, send]);
  return isStarting;
}

/** Sends text left in the field when the round ended as a late answer, for the teacher to count. */
export function useLateAnswer({ view: { attempt }, send }: PupilPlay): void {
  const round = attempt?.kind === "quiz" ? attempt.view : undefined;
  const wasCutShort = round?.status === "over" && ["time", "closed"].includes(round.reason);
  const [attemptId, question] = [attempt?.id, wasCutShort ? round.step - 1 : undefined];
  useEffect(() => {
    if (attemptId === undefined || question === undefined) return;
    const typed = readDraft(attemptId, question);
    if (typed === "") return;
    send({ type: "quiz", attemptId, move: { type: "answer", question, typed } });
    forgetDraft();
  }, [attemptId, question, send]);
}
