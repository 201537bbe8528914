import { useEffect, useState } from "react";
import { useDesk } from "@/components/school/results/desk";
import { useAdjuster } from "@/components/school/results/marking/Adjusting";
import type { Adjustment } from "@/lib/play/marks/ruling";
import { answersIn, batchesIn, membersOf } from "@/lib/school/results/desk/batches";
import type { Batch, Regrouping, Tray } from "@/lib/school/results/desk/batches";
import type { Pile, PileAnswer } from "@/lib/school/results/desk/piles";
import { commenting, marking } from "@/lib/school/results/desk/presses";
import type { Award } from "@/lib/school/results/typed-groups";
import { useSorting } from "./useSorting";

/** How long the next batch waits for a sorting, before it is taken from the order already known. */
const WAIT_MS = { first: 4000, again: 700 };

/** Where the teacher is. Undo brings it back whole. */
interface Spot extends Regrouping {
  pileKey: string;
  tray: Tray;
  /** The batch in front of the teacher. No sorting changes it. */
  held?: Batch;
  skipped: string[];
}

interface Undoable {
  from: Spot;
  undone: Adjustment[];
  isComment?: boolean;
}

export interface DeskWork {
  pile: Pile;
  tray: Tray;
  /** Changes whenever something else is put in front of the teacher. */
  turn: number;
  /** Undefined while the tray is being sorted. */
  batches: Batch[] | undefined;
  held: Batch | undefined;
  /** The answers of the held batch. */
  members: PileAnswer[];
  open: (pile: Pile, tray?: Tray) => void;
  hold: (batch: Batch | undefined) => void;
  give: (award: Award | undefined) => void;
  comment: (text: string) => void;
  splitOff: (wording: string) => void;
  decline: () => void;
  skip: () => void;
  undo: (() => void) | undefined;
}

function spotAt(pile: Pile, tray: Tray = pile.waiting > 0 ? "waiting" : "marked"): Spot {
  return { pileKey: pile.key, tray, apart: [], declined: [], skipped: [] };
}

function firstSpot(pile: Pile, wording: string | undefined): Spot {
  const answer = pile.answers.find((one) => one.wording === wording);
  if (!answer) return spotAt(pile);
  const held = { wordings: [answer.wording], telling: [] };
  return { ...spotAt(pile, answer.waiting > 0 ? "waiting" : "marked"), held };
}

/** The state of the marking desk, which opens at `first`, or at one `wording` in it. */
export function useMarking(piles: Pile[], first: Pile, wording?: string): DeskWork {
  const { roomId } = useDesk().results;
  const { adjustAll } = useAdjuster();
  const [{ spot, turn }, setPlace] = useState(() => ({ spot: firstSpot(first, wording), turn: 0 }));
  const [steps, setSteps] = useState<Undoable[]>([]);
  const [overdue, setOverdue] = useState<number>();
  const { tray, apart, declined, skipped } = spot;
  const go = (to: Spot): void => setPlace({ spot: to, turn: turn + 1 });

  const pile = piles.find(({ key }) => key === spot.pileKey) ?? first;
  const sorted = useSorting(roomId, pile, tray, apart);
  const waitMs = sorted.batches ? WAIT_MS.again : WAIT_MS.first;
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(turn), waitMs);
    return () => clearTimeout(timer);
  }, [turn, waitMs]);

  const unskipped = pile.answers.filter(
    (one) => one.waiting === 0 || !skipped.includes(one.wording),
  );
  const batches =
    sorted.isSettled || overdue === turn
      ? batchesIn({ ...pile, answers: unskipped }, tray, sorted.batches ?? [], spot)
      : undefined;
  // A batch can shrink, as when another tab marks some of it, but it never grows.
  const members = spot.held ? membersOf(spot.held, answersIn(pile, tray)) : [];
  const held = members.length > 0 ? spot.held : undefined;
  if (!held && tray === "waiting" && batches?.[0]) go({ ...spot, held: batches[0] });

  const remember = (undone: Adjustment[] = []): void =>
    setSteps((earlier) => [...earlier, { from: spot, undone }]);
  const [wordings, last] = [members.map((one) => one.wording), steps.at(-1)];

  return {
    pile,
    tray,
    turn,
    batches,
    held,
    members,
    open: (to, toTray) =>
      go({ ...spotAt(to, toTray), ...(to.key === pile.key && { apart, declined }) }),
    hold: (batch) => go({ ...spot, held: batch }),
    give(award) {
      const { made, undone } = marking(members, award);
      adjustAll(made);
      remember(undone);
      go({ ...spot, held: undefined });
    },
    comment(text) {
      const { made, undone } = commenting(members, text);
      adjustAll(made);
      // A comment is saved at each pause in the typing, and undone as one.
      if (last?.isComment && last.from === spot) return;
      setSteps((earlier) => [...earlier, { from: spot, undone, isComment: true }]);
    },
    splitOff(stray) {
      remember();
      const rest = held && { ...held, wordings: wordings.filter((one) => one !== stray) };
      setPlace({ spot: { ...spot, held: rest, apart: [...apart, stray] }, turn });
    },
    decline() {
      remember();
      go({ ...spot, held: undefined, declined: [...declined, ...wordings] });
    },
    skip() {
      remember();
      go({ ...spot, held: undefined, skipped: [...skipped, ...wordings] });
    },
    undo:
      last &&
      (() => {
        if (last.undone.length > 0) adjustAll(last.undone);
        setSteps(steps.slice(0, -1));
        go(last.from);
      }),
  };
}
