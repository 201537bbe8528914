"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { KeyPegs, Peg } from "@/components/mastermind/board/Peg";
import { useColourNames } from "@/components/mastermind/board/useColourNames";
import { LocalTime } from "@/components/ui/LocalTime";
import { PrintButton, PrintSheet } from "@/components/ui/PrintSheet";
import type { PastGame } from "@/lib/family/history/past-game";
import type { Code } from "@/lib/mastermind/code";
import type { BoardView } from "@/lib/mastermind/view";
import type { Colour } from "@/lib/simon/calls";
import { Frame } from "./Frame";
import styles from "./Sheets.module.css";
import { useSummaryWords } from "./useSummaryWords";
import { Who } from "./Who";

function Result({ game, children }: { game: PastGame; children: ReactNode }): ReactElement {
  const t = useTranslations("history");
  const { headline, detail } = useSummaryWords()(game.summary, game.seats);
  const title = t(`games.${game.summary.game}`);
  return (
    <Frame back={{ href: "/history", label: t("title") }} tools={<PrintButton />}>
      <PrintSheet footer={title}>
        <header className={styles.head}>
          <h1>{title}</h1>
          <LocalTime at={game.playedAt} />
        </header>
        <div className={styles.result}>
          {Object.entries(game.seats).map(([playerId, seat]) => (
            <Who key={playerId} player={seat} />
          ))}
          <h2>{headline}</h2>
          <p>{detail}</p>
        </div>
        {children}
      </PrintSheet>
    </Frame>
  );
}

function pegsOf(code: Code): ReactElement[] {
  return code.map((colour, hole) => <Peg key={hole} colour={colour} />);
}

export function BoardResult({ game, board }: { game: PastGame; board: BoardView }): ReactElement {
  const t = useTranslations();
  const namesOf = useColourNames();
  return (
    <Result game={game}>
      <div className={styles.played}>
        {board.code && (
          <>
            <h3>{t("history.board.code")}</h3>
            <p role="img" aria-label={namesOf(board.code)} className={styles.pegs}>
              {pegsOf(board.code)}
            </p>
          </>
        )}
        {board.rows.length > 0 && <h3>{t("history.board.rows")}</h3>}
        {board.rows.map(({ number, guess, black, white }) => (
          <p
            key={number}
            role="img"
            aria-label={t("mastermind.board.row", {
              number,
              colours: namesOf(guess),
              black,
              white,
            })}
            className={styles.pegs}
          >
            <b>{number}</b>
            {pegsOf(guess)}
            <KeyPegs black={black} white={white} />
          </p>
        ))}
      </div>
    </Result>
  );
}

export function SimonResult(props: { game: PastGame; sequence: Colour[] }): ReactElement {
  const t = useTranslations();
  return (
    <Result game={props.game}>
      {props.sequence.length > 0 && (
        <div className={styles.played}>
          <h3>{t("history.sequence")}</h3>
          <ol className={styles.sequence}>
            {props.sequence.map((colour, at) => (
              <li key={at} data-colour={colour}>
                {t(`simon.voice.${colour}`)}
              </li>
            ))}
          </ol>
        </div>
      )}
    </Result>
  );
}
