import { useEffect, useEffectEvent, useState } from "react";
import { msSince } from "@/components/play/useMsSince";
import { useStored } from "@/components/ui/useStored";
import { tidyLine } from "@/lib/quiz/text";
import { isShared, msRunning } from "./play";
import type { PhonePlay } from "./play";
import { sentByItself, stampNow } from "./stamps";
import type { AnswerMove, Draft } from "./stamps";
import { useHasPassed } from "./useHasPassed";

export interface OwnAnswer {
  /** The question can still be answered. */
  isOpen: boolean;
  /** What the controls hold. */
  given: string[];
  /** What the server has, or will have once the network lets it. */
  standing: string[];
  isOnItsWay: boolean;
  /** The controls hold something other than what stands. */
  isChanged: boolean;
  /** A teammate's answer has taken the place of what this phone sent, or was about to. */
  isOvertaken: boolean;
  change: (given: string[]) => void;
  send: (given: string[]) => void;
}

function isSame(one: string[], other: string[]): boolean {
  return one.map(tidyLine).join("\n") === other.map(tidyLine).join("\n");
}

/** The answer to the question on screen. A draft outlasts a reload, and goes when its question does. */
export function useAnswer(play: PhonePlay, seatUrl: string): OwnAnswer {
  const { view, seenAt, pending } = play;
  const { stage, answer } = view;
  const questionId = "questionId" in stage ? stage.questionId : "";
  const [kept, keep] = useStored<Draft>(`together-draft:${seatUrl}`);
  const [lastSent, setLastSent] = useState<AnswerMove>();
  const isTimeUp = useHasPassed(seenAt, msRunning(view));
  const isOpen = stage.name === "asking" && !isTimeUp;

  function post(move: AnswerMove): void {
    if (move.given.length > 0) {
      play.send(move, move.questionId);
      setLastSent(move);
    }
    keep(undefined);
  }
  const draft = kept?.questionId === questionId ? kept : undefined;
  const isDraftDue = kept !== undefined && !(draft && isOpen);
  const sendDraft = useEffectEvent(() => kept && post(sentByItself(kept)));
  useEffect(() => {
    // eslint-disable-next-line react-hooks/set-state-in-effect -- It hands the draft to the outbox.
    if (isDraftDue) sendDraft();
  }, [isDraftDue]);

  const stored = answer ?? { given: [], stamp: 0 };
  const onItsWay = pending.findLast(
    (move): move is AnswerMove =>
      move.type === "answer" && move.questionId === questionId && move.stamp > stored.stamp,
  );
  const { given: standing, stamp } = onItsWay ?? stored;
  const sent = lastSent?.questionId === questionId ? lastSent : undefined;
  const own = draft ? sentByItself(draft) : sent;
  const highest = Math.max(stamp, sent?.stamp ?? 0);
  return {
    isOpen,
    given: draft?.given ?? standing,
    standing,
    isOnItsWay: onItsWay !== undefined,
    isChanged: !!draft && draft.given.length > 0 && !isSame(draft.given, standing),
    isOvertaken: isShared(view) && !!own && own.stamp <= stamp && !isSame(own.given, standing),
    change: (given) => keep({ questionId, given, over: draft?.over ?? highest }),
    send(given) {
      if (!answer || given.length === 0) return;
      const ms = seenAt === undefined ? 0 : msSince(seenAt);
      post({ type: "answer", questionId, given, stamp: stampNow(answer, ms, highest) });
    },
  };
}
