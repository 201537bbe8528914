import { useEffect, useEffectEvent, useRef, useState } from "react";
import { playNotes } from "@/components/play/sound/sound";
import { tapGuard } from "@/components/play/input/tap-guard";
import { msSince } from "@/components/play/useMsSince";
import { usePlay } from "@/components/play/usePlay";
import type { Play } from "@/components/play/usePlay";
import { useSettled } from "@/components/play/input/useSettled";
import { useStored } from "@/components/ui/useStored";
import type { Seen } from "@/lib/play/game";
import type { Code } from "@/lib/mastermind/code";
import { EMPTY_DRAFT, goToHole, guessIn, nextDraft } from "@/lib/mastermind/draft";
import type { Draft } from "@/lib/mastermind/draft";
import type { MastermindMove } from "@/lib/mastermind/rules";
import { rowContradictedBy } from "@/lib/mastermind/view";
import type { BoardView } from "@/lib/mastermind/view";
import { askSolver } from "./ask-solver";
import type { Filling, ShownRow } from "./board/Board";
import { CODE_BROKEN, PEG_IN, pegsSound } from "./sounds";

export interface RoundInPlay {
  play: Play<MastermindMove, BoardView>;
  rows: ShownRow[];
  filling: Filling | undefined;
  /** False while a press is probably meant for the row before. */
  isSettled: boolean;
  /** About the row being filled, and gone when it changes. */
  remark: "unfinished" | "thinking" | "given" | "noHint" | undefined;
  wouldContradict: number | undefined;
  askForHint: () => void;
}

/** The server's view, with the row being filled and any rows that are still on their way. */
export function useRound(playId: string, first: Seen<BoardView>): RoundInPlay {
  const play = usePlay<MastermindMove, BoardView>(playId, first);
  const { view } = play;
  const [stored, store] = useStored<{ playId: string; draft: Draft }>("mastermind-row");
  const [remark, setRemark] = useState<RoundInPlay["remark"]>();
  const edits = useRef(0);
  const draft = stored?.playId === playId ? stored.draft : EMPTY_DRAFT;
  const awaited = play.pending.flatMap((move) =>
    move.type === "guess" && move.attempt >= view.attempts && !view.ending ? [move] : [],
  );
  const attempt = view.attempts + awaited.length;
  const isSettled = useSettled(view.ending ?? attempt);

  const change = (changed: Draft): void => {
    if (changed.pegs.some((peg, hole) => peg !== null && peg !== draft.pegs[hole]))
      playNotes(PEG_IN);
    tapGuard.settleNow();
    edits.current += 1;
    setRemark(undefined);
    store({ playId, draft: changed });
  };
  const submit = (): void => {
    const guess = guessIn(draft);
    if (!guess) return setRemark("unfinished");
    // With four holes held, the next row is full before anybody has touched it.
    if (!isSettled) return;
    const elapsedMs = Math.round(view.elapsedMs + msSince(play.seenAt));
    play.send({ type: "guess", attempt, guess, elapsedMs });
    change(nextDraft(draft));
  };
  const askForHint = (): void => {
    if (!view.coach || remark === "thinking" || play.pending.length > 0) return;
    const asked = edits.current;
    setRemark("thinking");
    askSolver<Code>(`${playId}/hint`).then(
      (pegs) => {
        // A hint for a row that has since been changed or played is of no use.
        if (asked !== edits.current) return;
        change(goToHole({ ...draft, pegs }, draft.hole));
        setRemark("given");
      },
      () => setRemark("noHint"),
    );
  };

  const sound = useEffectEvent(() => {
    const latest = view.rows.at(-1);
    if (latest) playNotes([...pegsSound(latest), ...(view.ending === "won" ? CODE_BROKEN : [])]);
  });
  useEffect(() => {
    if (view.attempts > first.view.attempts) sound();
  }, [view.attempts, first.view.attempts]);

  const guess = guessIn(draft);
  const wouldContradict =
    view.coach && guess && remark !== "given" ? rowContradictedBy(guess, view.rows) : undefined;
  const rows = [
    ...view.rows.map(({ number, guess, ...pegs }) => ({
      number,
      guess,
      pegs,
      flagged: number === wouldContradict,
    })),
    ...awaited.map(({ attempt, guess }) => ({ number: attempt + 1, guess, pegs: undefined })),
  ];
  return {
    play,
    rows: view.ending ? rows : rows.slice(1 - view.setup.rows),
    filling: view.ending ? undefined : { draft, change, submit, canHold: true },
    isSettled,
    remark,
    wouldContradict,
    askForHint,
  };
}
