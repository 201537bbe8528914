"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGuarded } from "@/components/play/input/useGuarded";
import { useSkippable } from "@/components/play/input/useSkippable";
import { shortcutKey } from "@/components/ui/keys";
import { Notice } from "@/components/ui/Notice";
import { isLimit } from "@/components/sync/outbox";
import { useStored } from "@/components/ui/useStored";
import type { Seen } from "@/lib/play/game";
import type { BoardSetup } from "@/lib/mastermind/setup";
import type { BoardView } from "@/lib/mastermind/view";
import { Announcer } from "./board/Announcer";
import { Asking } from "./dialogs/Asking";
import type { Topic } from "./dialogs/Asking";
import { Board } from "./board/Board";
import { afterKey } from "./board/board-keys";
import { Gauges } from "./board/Gauges";
import { Menus } from "./dialogs/Menus";
import type { Choice, MenuName } from "./dialogs/Menus";
import { Dissolve } from "./entrance/Opening";
import { CoachPanel, EndPanel } from "./Panels";
import type { RoundActions, RoundFacts } from "./round";
import { Seating } from "./Seating";
import styles from "./Table.module.css";
import { Tips } from "./Tips";
import { useRound } from "./useRound";
import { useCall } from "@/components/sync/useCall";

interface Props {
  round: RoundFacts;
  first: Seen<BoardView>;
  afterOpening: boolean;
  actions: RoundActions;
}

const ALWAYS: Choice[] = ["challenge", "youSet", "help", "quit"];

export function Mastermind({ round, first, afterOpening, actions }: Props): ReactElement {
  const t = useTranslations();
  const router = useRouter();
  const table = useRef<HTMLElement>(null);
  const { play, rows, filling, isSettled, remark, wouldContradict, askForHint } = useRound(
    round.playId,
    first,
  );
  const { view } = play;
  const [menu, setMenu] = useState<MenuName>();
  const [topic, setTopic] = useState<Topic>();
  const [tipsStopped, setTipsStopped] = useStored<boolean>("mastermind-tips-stopped");
  const { call, failure } = useCall();
  const guarded = useGuarded(view.ending);

  useSkippable();
  useEffect(() => {
    if (!menu && !topic) table.current?.focus({ preventScroll: true });
  }, [menu, topic]);

  const choose = (choice: Choice, setup: BoardSetup = view.setup): void => {
    setMenu(undefined);
    table.current?.focus({ preventScroll: true });
    if (choice === "continue")
      return filling ? filling.submit() : void (isSettled && setTopic({ about: "newGame" }));
    if (choice === "youSet") return router.push("/mastermind/you-set");
    if (choice === "useSetup") return setTopic({ about: choice, setup });
    if (choice !== "coachOn" && choice !== "coachOff") return setTopic({ about: choice });
    if (view.coached) play.send({ type: "coach", on: choice === "coachOn" });
    else setTopic({ about: "coach" });
  };

  const commandFor = (key: string, onBoard: boolean): (() => void) | undefined => {
    if (key === "c" || (key === "enter" && onBoard)) return () => choose("continue");
    if (key === "m") return () => setMenu("miscellaneous");
    if (key === "s") return () => setMenu("setup");
    if (key === "f2" || key === "o") return () => setMenu("continue");
    if (key === "f1" || key === "i" || key === "?") return () => choose("help");
    if (key === "escape") return () => setMenu(undefined);
    if (key === "t") return () => setTipsStopped(!tipsStopped);
    return key === "g" ? askForHint : undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = shortcutKey(event);
    if (key === undefined) return;
    const command = commandFor(key, event.target === table.current);
    const draft = !menu && filling && afterKey(filling.draft, key, view.setup.colours);
    if (command || draft) event.preventDefault();
    if (draft) filling?.change(draft);
    else if (!event.repeat) command?.();
  };

  const seat = (playerId: string | undefined): void => {
    table.current?.focus({ preventScroll: true });
    call(() => actions.takeSeat(round.playId, playerId));
  };
  // Hidden during play, when a phone needs the room for its board.
  const asksWho =
    round.members.length > 0 && round.isSeatOpen && (rows.length === 0 || view.ending);
  const inPlay: Choice[] = ["showCode", "newGame", view.coach ? "coachOff" : "coachOn"];
  return (
    <div data-theme="baize">
      <main
        ref={table}
        tabIndex={-1}
        aria-label={t("mastermind.board.label")}
        className={styles.table}
        onKeyDown={onKeyDown}
      >
        <h1 className="spoken">{t("mastermind.name")}</h1>
        <div className={styles.tips}>
          <Tips running={!tipsStopped} onToggle={() => setTipsStopped(!tipsStopped)} />
        </div>
        <div className={styles.menus}>
          <Menus
            open={menu}
            onOpen={setMenu}
            miscellaneous={[...(view.ending ? ["newGame" as const] : inPlay), ...ALWAYS]}
            stored={round.stored}
            onChoose={choose}
          />
        </div>
        <div className={styles.board} inert={menu === "miscellaneous" || menu === "setup"}>
          <Board
            colours={view.setup.colours}
            height={view.setup.rows}
            rows={rows}
            code={view.code}
            filling={filling}
          />
        </div>
        <div className={styles.side} {...guarded}>
          {asksWho && <Seating round={round} onSeat={seat} />}
          {view.ending && (
            <EndPanel
              view={view}
              ending={view.ending}
              round={round}
              onChoose={(about) => setTopic({ about })}
            />
          )}
          {view.coach && (
            <CoachPanel
              coach={view.coach}
              attempts={view.attempts}
              wouldContradict={wouldContradict}
              hint={remark === "thinking" || remark === "given" ? remark : undefined}
              onHint={askForHint}
            />
          )}
          <div className={styles.notices}>
            {remark === "unfinished" && (
              <Notice tone="warn">{t("mastermind.board.unfinished")}</Notice>
            )}
            {play.trouble && (
              <Notice tone="warn">
                {t(
                  isLimit(play.trouble)
                    ? `common.requests.${play.trouble}`
                    : "mastermind.board.reconnecting",
                )}
              </Notice>
            )}
            {(failure || remark === "noHint") && (
              <Notice tone="bad">{failure ?? t("common.unreachable")}</Notice>
            )}
          </div>
        </div>
        <Gauges view={view} seenAt={play.seenAt} stored={round.stored} />
        <Announcer latest={view.rows.at(-1)} draft={filling?.draft} />
      </main>
      {topic && (
        <Asking
          topic={topic}
          play={play}
          round={round}
          actions={actions}
          call={call}
          onTopic={setTopic}
        />
      )}
      {afterOpening && <Dissolve />}
    </div>
  );
}
