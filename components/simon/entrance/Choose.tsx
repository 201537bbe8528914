import type { ReactElement, ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useCall } from "@/components/sync/useCall";
import type { Started } from "@/components/sync/useCall";
import { useSpoken } from "@/components/play/sound/useSpoken";
import { PlayerPicker } from "@/components/family/household/PlayerPicker";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useStored } from "@/components/ui/useStored";
import type { Member } from "@/lib/family/household/member";
import { LOCALE_NAMES, LOCALES } from "@/lib/i18n/locales";
import { bestFor, GOALS, MODES } from "@/lib/simon/settings";
import type { Bests, Settings } from "@/lib/simon/settings";
import styles from "./Entrance.module.css";
import { CallPicture, Drawing, Shape } from "@/components/simon/Pictures";
import { Ring } from "@/components/simon/Ring";

type Options = Omit<Settings, "mode">;

export interface ChooseProps {
  /** The bests of those who play without choosing a player. */
  bests: Bests;
  players: (Member & { bests: Bests })[];
  start: (settings: Settings, playerId?: string) => Started;
}

export function Choose(props: ChooseProps): ReactElement {
  const t = useTranslations("simon");
  const common = useTranslations("common");
  const { call, pending, failure } = useCall();
  const [chosen, store] = useStored<Partial<Options>>("simon.options");
  // The defaults are the easiest, since the youngest players cannot change them.
  const options: Options = { goal: GOALS[0], timed: false, language: useLocale(), ...chosen };
  const [seatedId, seat] = useStored<string>("simon.player");
  const seated = props.players.find(({ playerId }) => playerId === seatedId);
  useSpoken(t("choose.spoken"));

  const option = <Name extends keyof Options>(
    name: Name,
    value: Options[Name],
    face: ReactNode,
  ): ReactElement => (
    <Button
      key={String(value)}
      tone={options[name] === value ? "primary" : "plain"}
      aria-pressed={options[name] === value}
      onClick={() => store({ ...chosen, [name]: value })}
    >
      {face}
    </Button>
  );
  const endless = (
    <>
      <Drawing name="endless" />
      <span className="spoken">{t("choose.endless")}</span>
    </>
  );
  return (
    <>
      <h2>{t("choose.title")}</h2>
      <PlayerPicker
        label={common("whoPlays")}
        members={props.players}
        chosenIds={[seatedId]}
        onPick={({ playerId }) => seat(playerId === seatedId ? undefined : playerId)}
        compact
      />
      <div className={styles.games}>
        {MODES.map((mode) => (
          <button
            key={mode}
            type="button"
            aria-disabled={pending}
            onClick={() => call(() => props.start({ ...options, mode }, seated?.playerId))}
          >
            <span className={styles.picture}>
              {mode === "repeat" ? (
                <Ring lit={["green"]}>
                  <Drawing name="eye" />
                </Ring>
              ) : (
                <CallPicture colour="red" simonSays />
              )}
            </span>
            <strong>{t(`modes.${mode}`)}</strong> <span>{t(`choose.${mode}`)}</span>{" "}
            <small>
              <Shape name="cup" />{" "}
              {t("best", { length: bestFor((seated ?? props).bests, { ...options, mode }) })}
            </small>
          </button>
        ))}
      </div>
      {failure && <Notice tone="bad">{failure}</Notice>}
      <div className={styles.options}>
        <fieldset>
          <legend>{t("choose.goal")}</legend>
          {GOALS.map((goal) => option("goal", goal, goal === "endless" ? endless : goal))}
        </fieldset>
        <fieldset>
          <legend>{t("choose.time")}</legend>
          {option(
            "timed",
            false,
            <>
              <Drawing name="tortoise" /> {t("choose.untimed")}
            </>,
          )}
          {option(
            "timed",
            true,
            <>
              <Drawing name="stopwatch" /> {t("choose.timed")}
            </>,
          )}
        </fieldset>
        <fieldset>
          <legend>{t("choose.language")}</legend>
          {LOCALES.map((locale) =>
            option("language", locale, <span lang={locale}>{LOCALE_NAMES[locale]}</span>),
          )}
        </fieldset>
      </div>
    </>
  );
}
