"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGamepad } from "@/components/play/input/useGamepad";
import { usePlay } from "@/components/play/usePlay";
import { useCall } from "@/components/sync/useCall";
import type { Started } from "@/components/sync/useCall";
import { useSettled } from "@/components/play/input/useSettled";
import { Button, LinkButton } from "@/components/ui/Button";
import { shortcutKey } from "@/components/ui/keys";
import { Notice } from "@/components/ui/Notice";
import { isLimit } from "@/components/sync/outbox";
import type { Seen } from "@/lib/play/game";
import { COLOURS } from "@/lib/simon/calls";
import type { Colour } from "@/lib/simon/calls";
import { afterMoves, wantedNow } from "@/lib/simon/rules";
import type { SimonMove, SimonState } from "@/lib/simon/rules";
import type { Settings } from "@/lib/simon/settings";
import { Board } from "./Board";
import { Hub } from "./Hub";
import { PADS } from "./pads";
import { Drawing, Shape } from "./Pictures";
import { Room } from "./Room";
import styles from "./Simon.module.css";
import { soundFanfare } from "./sounds";
import { Lengths } from "./Lengths";
import { useCommentary } from "./useCommentary";
import type { Voice } from "./useCommentary";
import { useTurns } from "./useTurns";

const CHOICE_OF_GAME = "/simon?choose";

interface Props {
  playId: string;
  first: Seen<SimonState>;
  playerId: string | undefined;
  /** The player's best before this game. */
  best: number;
  voice: Voice;
  start: (settings: Settings, playerId?: string) => Started;
}

export function Simon({ playId, playerId, first, best, voice, start }: Props): ReactElement {
  const t = useTranslations();
  const router = useRouter();
  const play = usePlay<SimonMove, SimonState>(playId, first);
  const state = afterMoves(play.view, play.pending);
  const turns = useTurns(state, play.send);
  const { phase, lit, pause, resume } = turns;
  const caption = useCommentary(state, phase, voice, best);
  const { call, pending, failure } = useCall();

  const isOver = phase.name === "over";
  const isResting = isOver || phase.name === "paused";
  const isTriumph = isOver && (state.ending === "won" || state.length > best);
  // A new game ends this one, so its last turns must reach the server first.
  const isSaving = isOver && (pending || play.pending.length > 0);
  // The guard starts as a turn ends, so it is over before the next turn takes presses.
  const isSettled = useSettled(`${state.turn} ${isResting}`);
  const press = (colour: Colour): void => void (isSettled && turns.press(colour));
  const goOn = (): void => {
    if (!isSettled) return;
    if (!isOver) resume();
    else if (!isSaving) call(() => start(state.setup, playerId));
  };

  const room = useRef<HTMLElement>(null);
  const hubButton = useRef<HTMLButtonElement>(null);
  useEffect(() => (hubButton.current ?? room.current)?.focus({ preventScroll: true }), [isResting]);
  useEffect(() => void (isTriumph && soundFanfare()), [isTriumph]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const key = shortcutKey(event) ?? "";
    const colour = COLOURS.find((candidate) => PADS[candidate].keys.includes(key));
    if (colour) event.preventDefault();
    if (event.repeat) return;
    if (colour) press(colour);
    else if ((key === "p" || key === "escape") && !isOver) (isResting ? resume : pause)();
    else if (key === "enter" && isResting && event.target === room.current) goOn();
  };
  useGamepad((button) => {
    const colour = COLOURS.find((candidate) => PADS[candidate].buttons.includes(button));
    if (!isResting) return colour ? press(colour) : pause();
    if (button === "start" && !isOver) resume();
    else if (button === "a" || button === "start") goOn();
    else if (button === "b" && isOver && isSettled) router.push(CHOICE_OF_GAME);
  });

  const shown = phase.name === "showing" ? phase.at + 1 : phase.name === "answering" ? Infinity : 0;
  return (
    <Room
      ref={room}
      className={styles.table}
      onKeyDown={onKeyDown}
      controls={
        !isResting && (
          <Button tone="quiet" icon="pause" aria-label={t("simon.pause")} onClick={pause} />
        )
      }
    >
      <p role="status" lang={caption.language} className={styles.caption} data-triumph={isTriumph}>
        {isTriumph && <Shape name="cup" />} {caption.text}
      </p>
      <Board
        mode={state.setup.mode}
        voice={voice}
        lit={lit}
        listening={phase.name === "answering"}
        onPress={press}
      >
        {isResting ? (
          <button
            ref={hubButton}
            type="button"
            className={styles.goOn}
            aria-label={t(isOver ? "simon.again" : "simon.resume")}
            aria-disabled={isSaving || !isSettled}
            onClick={goOn}
          >
            {isOver ? <Drawing name="again" /> : <Shape name="play" />}
            <span>{t(isOver ? "simon.again" : "simon.resume")}</span>
          </button>
        ) : (
          <Hub state={state} phase={phase} />
        )}
      </Board>
      <div className={styles.side}>
        <Lengths state={state} best={best} />
        <LinkButton
          href={CHOICE_OF_GAME}
          icon="back"
          className={isResting ? undefined : styles.away}
          aria-disabled={!isSettled}
          onClick={(event) => {
            if (!isSettled) event.preventDefault();
            // The history lists only finished games, so leaving ends this one.
            else if (!isOver) play.send({ type: "leave" });
          }}
        >
          {t("simon.change")}
        </LinkButton>
      </div>
      <div className={styles.notices}>
        {play.trouble && (
          <Notice tone="warn">
            {t(isLimit(play.trouble) ? `common.requests.${play.trouble}` : "simon.reconnecting")}
          </Notice>
        )}
        {failure && <Notice tone="bad">{failure}</Notice>}
      </div>
      {state.setup.mode === "repeat" && (
        <div role="log" aria-label={t("simon.flashes")} className="spoken">
          {wantedNow(state)
            .slice(0, shown)
            .map((colour, at) => (
              <p key={at}>{voice[colour]}</p>
            ))}
        </div>
      )}
    </Room>
  );
}
