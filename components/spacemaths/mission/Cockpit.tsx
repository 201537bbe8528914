import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { NextButton } from "@/components/play/NextButton";
import { tapGuard } from "@/components/play/input/tap-guard";
import { useGamepad } from "@/components/play/input/useGamepad";
import { msSince } from "@/components/play/useMsSince";
import type { Play } from "@/components/play/usePlay";
import { useSettled } from "@/components/play/input/useSettled";
import { Button } from "@/components/ui/Button";
import { UNASSISTED } from "@/components/ui/Field";
import { Icon } from "@/components/ui/Icon";
import { isEnter } from "@/components/ui/keys";
import { writeSum } from "@/lib/spacemaths/notation";
import { isCounting } from "@/lib/spacemaths/plan";
import type { MissionMove } from "@/lib/spacemaths/rules";
import type { MissionView } from "@/lib/spacemaths/view";
import styles from "./Cockpit.module.css";
import { Countdown } from "./Countdown";
import { Explanation, Things } from "./Explanation";
import { NumberPad } from "./NumberPad";
import { useCommentary } from "./useCommentary";
import type { SumPhase } from "./useCommentary";

/** The longest answer, to 1000 × 1000, has seven digits. */
const MOST_DIGITS = 7;
/** How long a right answer is cheered. The youngest hear the whole sum said. */
const CHEER_MS = { counting: 2400, others: 800 };

/** A sum, from its asking to its marking. */
export function Cockpit({
  play,
  phase,
}: {
  play: Play<MissionMove, MissionView>;
  phase: SumPhase;
}): ReactElement {
  const t = useTranslations("spacemaths");
  const locale = useLocale();
  const { plan, step, done } = play.view;
  const counting = isCounting(plan);
  const { question, mood, message, readAloud } = useCommentary(phase, step, plan.level === 1);
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState({ step, digits: "" });
  const digits = draft.step === step ? draft.digits : "";
  const isSent = play.pending.some((move) => move.step === step);
  const isOpen = phase.name === "asking" && !isSent;
  const leftMs = phase.name === "asking" ? phase.leftMs : undefined;
  const isCheering = mood === "first" || mood === "second";
  // Where one tap is a whole answer, a second try needs guarding as much as a first.
  const isSettled = useSettled(counting ? step : `${done} ${phase.name}`);
  useEffect(() => (isOpen ? undefined : tapGuard.beginInterlude()), [isOpen]);

  const write = (text: string): void => {
    if (isOpen) setDraft({ step, digits: text.replace(/\D/g, "").slice(0, MOST_DIGITS) });
  };
  const submit = (text = digits): void => {
    if (!isOpen || text === "") return;
    write(text);
    const inTime = leftMs === undefined ? undefined : msSince(play.seenAt) < leftMs;
    play.send({ type: "answer", step, value: Number(text), inTime });
  };
  const next = (): void => {
    if (!isSent) play.send({ type: "next", step });
  };
  const tapOn = (): void => void (isSettled && next());

  useGamepad((press) => ["a", "start"].includes(press) && tapOn(), phase.name === "marked");
  const endCheer = useEffectEvent(next);
  const onTapInCheer = useEffectEvent(tapOn);
  useEffect(() => {
    if (!isCheering) return;
    const listening = new AbortController();
    const timer = setTimeout(() => endCheer(), CHEER_MS[counting ? "counting" : "others"]);
    document.addEventListener("keydown", (event) => event.repeat || endCheer(), listening);
    document.addEventListener("click", () => onTapInCheer(), listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [isCheering, counting]);

  useEffect(() => {
    if (phase.name !== "asking") return;
    const listening = new AbortController();
    const focus = (): void => field.current?.focus({ preventScroll: true });
    focus();
    // A digit belongs in the answer, wherever a stray tap has left the focus.
    document.addEventListener("keydown", ({ key }) => /^\d$/.test(key) && focus(), listening);
    return () => listening.abort();
  }, [phase.name]);

  const written = writeSum(question, locale);
  const shown = phase.name === "marked" ? String(phase.attempt.sum.answer) : digits;
  return (
    <div className={styles.cockpit} data-mood={mood}>
      <div className={styles.screen}>
        <div className={styles.sum} data-long={written.length > 7}>
          <label htmlFor="answer">{written} =</label>
          <input
            {...UNASSISTED}
            ref={field}
            id="answer"
            inputMode="none"
            placeholder="?"
            readOnly={!isOpen}
            value={shown}
            style={{ width: `${Math.max(2, shown.length) + 0.8}ch` }}
            onChange={(event) => write(event.target.value)}
            onKeyDown={(event) => {
              // A key that is still held from the sum before must not write in this one.
              if (event.repeat && /^\d$/.test(event.key)) event.preventDefault();
              if (isEnter(event)) submit();
            }}
          />
        </div>
        {counting && mood !== "shown" && <Things question={question} />}
        {leftMs !== undefined && !play.trouble && (
          <Countdown leftMs={leftMs} seenAt={play.seenAt} onZero={isSent ? undefined : play.look} />
        )}
        <div className={styles.message}>
          {plan.level === 1 && (
            <Button icon="sound" aria-label={t("play.readAloud")} onClick={readAloud} />
          )}
          <p role="status">
            {mood === "asking" ? (
              <span className="spoken">{message}</span>
            ) : (
              <>
                <Icon name={isCheering ? "check" : mood === "shown" ? "search" : "undo"} />{" "}
                {message}
              </>
            )}
          </p>
        </div>
      </div>
      {phase.name === "marked" && mood === "shown" ? (
        <div className={styles.help}>
          <Explanation sum={phase.attempt.sum} />
          <NextButton onPress={next} busy={isSent}>
            {t("play.next")} <Icon name="forward" />
          </NextButton>
        </div>
      ) : (
        <NumberPad
          counting={counting}
          open={isOpen}
          isSettled={isSettled}
          tried={phase.name === "asking" ? phase.tries : []}
          digits={digits}
          onWrite={write}
          onSubmit={submit}
        />
      )}
    </div>
  );
}
