import { many } from "@/bench/holds/school";
import type { Database } from "@/lib/server/database";
import { ScratchRoom } from "@/testing/room";

/** An answer takes one piece of each list. Their lengths share no factor, so no two answers are the same. */
const PIECES = [
  ["", "Because", "I think", "Well,", "My idea is that", "We learnt that", "Probably"],
  ["the metal", "steel", "it", "the spoon", "wood"],
  [
    "conducts heat away from",
    "does not take warmth from",
    "pulls energy out of",
    "gives cold to",
    "is smoother than",
    "condukts the heet from",
    "reflects light onto",
    "is heavier in",
    "carries heat quickly from",
    "keeps the air off",
    "sticks to",
  ],
  ["your hand", "the skin", "my fingers when I touch it"],
];

/** Ended, with every answer waiting. Its questions are new, so nothing read before is remembered. */
export function writtenTest(
  db: Database,
  authorId: string,
  pupils: number,
  questions: number,
): string {
  const asked = many(questions, (number) => ({
    type: "open" as const,
    text: `${pupils}.${number} Why does a metal spoon feel colder than a wooden one?`,
    answer: "It conducts heat away from your hand",
  }));
  const room = new ScratchRoom(db, authorId, { asTest: true }, asked, Date.now()).start();
  for (let seat = 0; seat < pupils; seat++) {
    const pupil = room.join(`Pupil ${seat}`).begin();
    for (let number = 0; number < questions; number++) {
      const at = number * pupils + seat;
      pupil.save(number, PIECES.map((pieces) => pieces[at % pieces.length]).join(" "));
    }
  }
  room.teacher({ type: "end" });
  return room.id;
}
