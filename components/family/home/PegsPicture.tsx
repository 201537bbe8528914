import type { ReactElement } from "react";
import { KeyPegs, Peg } from "@/components/mastermind/board/Peg";
import { pegsFor } from "@/lib/mastermind/code";
import styles from "./PegsPicture.module.css";

const CODE = [2, 0, 4, 3];
const GUESSES = [CODE, [2, 3, 0, 1], [0, 0, 1, 1]];

export function PegsPicture(): ReactElement {
  return (
    <span className={styles.baize} aria-hidden="true">
      <span className={styles.board}>
        {GUESSES.map((guess, row) => (
          <span key={row} className={styles.row}>
            <KeyPegs {...pegsFor(guess, CODE)} />
            {guess.map((colour, hole) => (
              <Peg key={hole} colour={colour} />
            ))}
          </span>
        ))}
      </span>
    </span>
  );
}
