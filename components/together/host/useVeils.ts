import { useEffect } from "react";
import { writeStored } from "@/components/ui/storage";
import { useStored } from "@/components/ui/useStored";
import type { AnswerGroup, Checking, HostMove } from "@/lib/together/views";

/** The host's word on whether each wording of each question may be seen. */
type Words = Record<string, boolean | undefined>;

const NO_WORDS: Words = {};

export interface Veils {
  /** Whether the big screen may show these answers. */
  isShown: (checking: Checking, group: AnswerGroup) => boolean;
  /** It is not shown, although the host has not hidden it. */
  isUnseen: (checking: Checking, group: AnswerGroup) => boolean;
  /** The move that tells the server all that may be shown. */
  clearing: (checking: Checking) => HostMove;
  /** Remembers the host's word, and returns the move that tells the server. */
  setShown: (checking: Checking, groups: AnswerGroup[], areShown: boolean) => HostMove;
}

/**
 * An answer that a private screen lists before the reveal is shown unless the host hides it. Any
 * other is hidden until the host shows it. `listedId` is the question that is being listed so.
 */
export function useVeils(roomId: string, listedId: string | undefined, isOver: boolean): Veils {
  const [stored = NO_WORDS, store] = useStored<Words>(`veils:${roomId}`);
  // What players typed is not left in the browser once the game is over.
  useEffect(() => {
    if (isOver) writeStored(`veils:${roomId}`, undefined);
  }, [roomId, isOver, stored]);
  const keyOf = ({ questionId }: Checking, { wording }: AnswerGroup): string =>
    `${questionId}:${wording}`;
  const shows = (words: Words, checking: Checking, group: AnswerGroup): boolean =>
    group.isHarmless ||
    checking.question.choices !== undefined ||
    (words[keyOf(checking, group)] ?? (group.isCleared || checking.questionId === listedId));
  const clearing = (words: Words, checking: Checking): HostMove => ({
    type: "clear",
    questionId: checking.questionId,
    wordings: checking.groups
      .filter((group) => shows(words, checking, group))
      .map(({ wording }) => wording),
  });
  return {
    isShown: (checking, group) => shows(stored, checking, group),
    isUnseen: (checking, group) =>
      !shows(stored, checking, group) && stored[keyOf(checking, group)] === undefined,
    clearing: (checking) => clearing(stored, checking),
    setShown(checking, groups, areShown) {
      const said = Object.fromEntries(groups.map((group) => [keyOf(checking, group), areShown]));
      const words = { ...stored, ...said };
      store(words);
      return clearing(words, checking);
    },
  };
}
