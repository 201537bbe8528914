"use client";

import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { ComponentProps, KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { tapGuard } from "@/components/play/input/tap-guard";
import { useSettled } from "@/components/play/input/useSettled";
import { POLL_MS } from "@/components/sync/useFollow";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { shortcutKey } from "@/components/ui/keys";
import { Notice } from "@/components/ui/Notice";
import { useStored } from "@/components/ui/useStored";
import { afterRows, beforeLastPegs, mendedRows, slipsIn } from "@/lib/mastermind/breaking";
import type { Breaking } from "@/lib/mastermind/breaking";
import { isCode } from "@/lib/mastermind/code";
import type { Code, CodeSetup, Row } from "@/lib/mastermind/code";
import { EMPTY_DRAFT, guessIn } from "@/lib/mastermind/draft";
import type { Draft } from "@/lib/mastermind/draft";
import { askSolver } from "@/components/mastermind/ask-solver";
import { Board } from "@/components/mastermind/board/Board";
import { afterKey } from "@/components/mastermind/board/board-keys";
import { PegsForm } from "./PegsForm";
import table from "@/components/mastermind/Table.module.css";
import { useColourNames } from "@/components/mastermind/board/useColourNames";
import styles from "./YouSet.module.css";

/** Enough for the solver's longest game with six colours, and the row for the player's code. */
const FEWEST_ROWS = 6;

export function YouSet({ setup }: { setup: CodeSetup }): ReactElement {
  const t = useTranslations("mastermindCoach.youSet");
  const others = useTranslations();
  const names = useColourNames();
  const page = useRef<HTMLElement>(null);
  const [game, setGame] = useStored<Breaking>(
    `mastermind-you-set:${setup.colours}:${setup.duplicates}`,
  );
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const [problem, setProblem] = useState<string>();
  const [failures, setFailures] = useState(0);
  const { phase, rows = [] } = game ?? {};
  const isSettled = useSettled(phase && `${phase} ${rows.length}`);
  const once = (act: () => void): ComponentProps<"button"> => ({
    "aria-disabled": !isSettled,
    onClick: () => isSettled && act(),
  });

  const goTo = (next: Breaking | undefined): void => {
    setProblem(undefined);
    setFailures(0);
    setDraft(EMPTY_DRAFT);
    setGame(next);
  };
  const goOn = (given: Row[]): void => goTo(afterRows(setup, given));
  const fill = (changed: Draft): void => {
    tapGuard.settleNow();
    setDraft(changed);
  };
  const think = useEffectEvent((isWanted: () => boolean) =>
    askSolver<Code>("guess", { setup, rows }).then(
      (guess) => isWanted() && setGame({ phase: "asking", rows, guess }),
      () => isWanted() && setFailures(failures + 1),
    ),
  );
  useEffect(() => {
    if (phase !== "thinking") return;
    // A guess is of no use once the pegs that it rests on have been taken back.
    let isWanted = true;
    const timer = setTimeout(() => think(() => isWanted), failures > 0 ? POLL_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [phase, failures]);
  useEffect(() => void (phase === "contradicted" && page.current?.focus()), [phase]);

  const check = (): void => {
    const code = guessIn(draft);
    if (!code) return setProblem(others("mastermind.board.unfinished"));
    setProblem(isCode(code, setup) ? undefined : t("duplicate"));
    if (isCode(code, setup)) setGame({ phase: "checked", rows, code });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (phase !== "contradicted") return;
    const changed = afterKey(draft, shortcutKey(event) ?? "", setup.colours);
    const checks = event.key === "Enter" && event.target === page.current && !event.repeat;
    if (changed || checks) event.preventDefault();
    if (changed) fill(changed);
    if (checks && isSettled) check();
  };

  const slips = game?.phase === "checked" ? slipsIn(rows, game.code) : [];
  const shown = [
    ...rows.map(({ guess, ...pegs }, at) => ({
      number: at + 1,
      guess,
      pegs,
      flagged: slips.some(({ number }) => number === at + 1),
    })),
    ...(game?.phase === "asking"
      ? [{ number: rows.length + 1, guess: game.guess, pegs: undefined, flagged: true }]
      : []),
  ];
  const again = (
    <Button
      tone={phase === "broken" ? "primary" : "plain"}
      autoFocus={phase === "broken"}
      {...once(() => goTo(undefined))}
    >
      {t("again")}
    </Button>
  );

  return (
    <main
      ref={page}
      tabIndex={-1}
      data-theme="baize"
      className={classes(table.table, styles.page)}
      onKeyDown={onKeyDown}
    >
      <header className={styles.head}>
        <LinkButton href="/mastermind" tone="quiet" icon="back" aria-label={t("back")} />
        <h1>{t("title")}</h1>
        {rows.length > 0 && (
          <Button icon="undo" aria-label={t("undo")} {...once(() => goTo(beforeLastPegs(rows)))} />
        )}
        {game && phase !== "broken" && again}
      </header>
      <div className={table.board}>
        <Board
          colours={setup.colours}
          height={Math.max(FEWEST_ROWS, rows.length + 1)}
          rows={shown}
          code={game && "code" in game ? game.code : undefined}
          filling={
            phase === "contradicted"
              ? { draft, change: fill, submit: check, canHold: false }
              : undefined
          }
        />
      </div>
      <section className={classes(table.panel, styles.talk)}>
        <div role="status">
          {!game && <p>{t("think", { duplicates: setup.duplicates ? "yes" : "no" })}</p>}
          {phase === "thinking" && (
            <p>
              {others(failures > 0 ? "mastermind.board.reconnecting" : "mastermindCoach.thinking")}
            </p>
          )}
          {game?.phase === "asking" && <p className="spoken">{names(game.guess)}</p>}
          {phase === "broken" && <h2>{t("broken", { attempts: rows.length })}</h2>}
          {phase === "contradicted" && <p className={table.warning}>{t("contradiction")}</p>}
          {slips.map(({ number, given, right }) => (
            <p key={number} className={table.warning}>
              {t("slip", {
                number,
                black: given.black,
                white: given.white,
                rightBlack: right.black,
                rightWhite: right.white,
              })}
            </p>
          ))}
        </div>
        {problem && <Notice tone="bad">{problem}</Notice>}
        {!game && (
          <Button tone="primary" autoFocus onClick={() => goOn([])}>
            {t("ready")}
          </Button>
        )}
        {game?.phase === "asking" && (
          <PegsForm
            key={rows.length}
            number={rows.length + 1}
            isSettled={isSettled}
            onGive={(pegs) => goOn([...rows, { guess: game.guess, ...pegs }])}
          />
        )}
        {phase === "contradicted" && (
          <Button tone="primary" {...once(check)}>
            {t("check")}
          </Button>
        )}
        {game?.phase === "checked" && (
          <Button tone="primary" autoFocus {...once(() => goOn(mendedRows(rows, game.code)))}>
            {t("mend")}
          </Button>
        )}
        {phase === "broken" && again}
      </section>
    </main>
  );
}
