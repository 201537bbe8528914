"use client";

import type { CSSProperties, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { HOLES } from "@/lib/mastermind/code";
import type { Code, Pegs } from "@/lib/mastermind/code";
import {
  EMPTY_DRAFT,
  fillAndMoveOn,
  goToHole,
  putInHole,
  setHeld,
  swapHoles,
} from "@/lib/mastermind/draft";
import type { Draft } from "@/lib/mastermind/draft";
import styles from "./Board.module.css";
import { ColourBar } from "./ColourBar";
import { KeyPegs, Peg } from "./Peg";
import { Shield } from "./Shield";
import { useColourNames } from "./useColourNames";
import { usePegDrag } from "./usePegDrag";

export interface ShownRow {
  number: number;
  guess: Code;
  /** Undefined until the server has sent them. */
  pegs: Pegs | undefined;
  flagged?: boolean;
}

export interface Filling {
  draft: Draft;
  change: (draft: Draft) => void;
  submit: () => void;
  canHold: boolean;
}

interface Props {
  colours: number;
  /** How many rows the board has room for. With more than that, it scrolls. */
  height: number;
  rows: ShownRow[];
  code: Code | undefined;
  /** Present while a row is being filled. */
  filling: Filling | undefined;
}

const NO_PEGS = { black: 0, white: 0 };

export function Board({ colours, height, rows, code, filling }: Props): ReactElement {
  const t = useTranslations("mastermind.board");
  const names = useColourNames();
  const draft = filling?.draft ?? EMPTY_DRAFT;
  const { carried, handlesFor } = usePegDrag(({ colour, from }, hole) =>
    filling?.change(
      from === undefined ? putInHole(draft, hole, colour) : swapHoles(draft, from, hole),
    ),
  );
  const spare = Math.max(0, height - rows.length - Number(filling !== undefined));
  const scrolls = rows.length > height;

  return (
    <div
      className={styles.set}
      data-colours={colours}
      style={
        {
          "--rows": scrolls ? Math.min(10, rows.length) : height,
          "--colours": colours,
          "--spare": spare,
        } as CSSProperties
      }
    >
      <div className={styles.board}>
        <Shield code={code} />
        <div
          role="list"
          aria-label={t("rows")}
          className={classes(styles.rows, scrolls && styles.scrolls)}
          tabIndex={scrolls ? 0 : undefined}
        >
          {Array.from({ length: spare }, (_, at) => (
            <div
              key={`spare${at}`}
              className={classes(styles.row, styles.spare)}
              aria-hidden="true"
            >
              <KeyPegs {...NO_PEGS} />
              {EMPTY_DRAFT.pegs.map((_, hole) => (
                <Peg key={hole} colour={null} />
              ))}
            </div>
          ))}
          {filling && (
            <div role="listitem" className={classes(styles.row, styles.current)}>
              <button
                type="button"
                aria-label={t("submit")}
                className={classes(styles.submit, !draft.pegs.includes(null) && styles.ready)}
                {...handlesFor(undefined, filling.submit)}
              >
                <Icon name="check" />
              </button>
              {draft.pegs.map((peg, hole) => (
                <button
                  key={hole}
                  type="button"
                  data-hole={hole}
                  aria-label={t("hole", { number: hole + 1, colour: names([peg]) })}
                  aria-current={hole === draft.hole}
                  className={styles.socket}
                  {...handlesFor(peg === null ? undefined : { colour: peg, from: hole }, () =>
                    filling.change(goToHole(draft, hole)),
                  )}
                >
                  <Peg colour={peg} drops />
                </button>
              ))}
            </div>
          )}
          {rows.toReversed().map(({ number, guess, pegs, flagged }) => (
            <div
              key={number}
              role="listitem"
              className={classes(styles.row, flagged && styles.flagged)}
            >
              <span className="spoken">
                {t(pegs ? "row" : "waitingRow", { number, colours: names(guess), ...pegs })}
              </span>
              <small aria-hidden="true">{number}</small>
              <KeyPegs {...(pegs ?? NO_PEGS)} />
              {guess.map((colour, hole) => (
                <Peg key={hole} colour={colour} />
              ))}
            </div>
          ))}
        </div>
        {filling?.canHold && (
          <div className={classes(styles.row, styles.holds)}>
            <span />
            {Array.from({ length: HOLES }, (_, hole) => (
              <button
                key={hole}
                type="button"
                aria-label={t("hold", { number: hole + 1 })}
                aria-pressed={draft.held[hole]}
                {...handlesFor(undefined, () =>
                  filling.change(setHeld(draft, hole, !draft.held[hole])),
                )}
              >
                <svg viewBox="0 0 20 16" aria-hidden="true">
                  <path d="m10 2 8 12H2z" />
                </svg>
              </button>
            ))}
          </div>
        )}
      </div>
      <ColourBar
        colours={colours}
        marked={filling && draft.colour}
        handlesFor={
          filling &&
          ((colour) => handlesFor({ colour }, () => filling.change(fillAndMoveOn(draft, colour))))
        }
      />
      {carried && (
        <span className={styles.carried} style={{ left: carried.x, top: carried.y }}>
          <Peg colour={carried.colour} />
        </span>
      )}
    </div>
  );
}
