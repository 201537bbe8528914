import { useCarried } from "@/components/sync/upgrade";
import type { Regular } from "@/lib/show/setup/freshness";
import { fillSeat, renamed, toggleSeated } from "@/lib/show/setup/seating";
import type { FilledSeat, Scene, SeatChoices } from "@/lib/show/setup/seating";

interface Seating {
  seats: FilledSeat[];
  /** The latest player to be picked found every chair taken. */
  isFull: boolean;
  setCount: (count: number) => void;
  pick: (regular: Regular) => void;
  rename: (seat: number, name: string) => void;
  change: (seat: number, changes: Partial<SeatChoices>) => void;
}

/** Who is seated in set-up, and with what. */
export function useSeats(first: SeatChoices[], scene: Scene): Seating {
  // Seats beyond the count keep what was typed, in case the count goes up again.
  const [{ all, count, isFull = false }, setTable] = useCarried<{
    all: SeatChoices[];
    count: number;
    isFull?: boolean;
  }>("seats", { all: first, count: first.length });
  const seated = all.slice(0, count);
  const edit = (seat: number, edited: (choices: SeatChoices) => SeatChoices): void =>
    setTable({ count, all: all.map((one, at) => (at === seat ? edited(one) : one)) });

  return {
    seats: seated.map((choices) => fillSeat(choices, scene)),
    isFull,
    setCount(wanted) {
      const newcomer = { name: "", suggestedQuizId: all[0]?.quizId };
      const length = Math.max(wanted, all.length);
      setTable({ count: wanted, all: Array.from({ length }, (_, at) => all[at] ?? newcomer) });
    },
    pick(regular) {
      const next = toggleSeated(seated, regular);
      setTable({ all: next, count: next.length, isFull: next === seated });
    },
    rename: (seat, name) => edit(seat, (choices) => renamed(choices, name, scene.regulars)),
    change: (seat, changes) => edit(seat, (choices) => ({ ...choices, ...changes })),
  };
}
