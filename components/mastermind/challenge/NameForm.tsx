"use client";

import { Fragment, useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Started } from "@/components/sync/useCall";
import { PlayerPicker } from "@/components/family/household/PlayerPicker";
import { Button } from "@/components/ui/Button";
import { TextField } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import type { Member } from "@/lib/family/household/member";
import { LIMITS } from "@/lib/quiz/limits";
import { foldText, isLongerThan, tidyLine } from "@/lib/quiz/text";
import styles from "@/components/mastermind/dialogs/Dialogs.module.css";
import { useCall } from "@/components/sync/useCall";

interface Props {
  /** The names to ask for, with a field for each. */
  asks: ("yourName" | "lastPlayer" | "nextPlayer")[];
  namesTried: string[];
  members: Member[];
  button: "play" | "getLink";
  onSubmit: (names: string[]) => Started;
}

/** The names for a challenge's table. */
export function NameForm({ asks, namesTried, members, button, onSubmit }: Props): ReactElement {
  const t = useTranslations();
  const [typed, setTyped] = useState(asks.map(() => ""));
  const [tried, setTried] = useState(false);
  const { call, pending, failure } = useCall();
  const names = typed.map(tidyLine);

  const problemWith = (name: string): string | undefined => {
    if (name === "") return t("mastermind.challenge.noName");
    const limit = LIMITS.playerName;
    return isLongerThan(name, limit) ? t("mastermind.challenge.nameTooLong", { limit }) : undefined;
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const empty = event.currentTarget.querySelectorAll("input")[names.indexOf("")];
    // Enter in the first of two fields only moves on to the second.
    if (empty && empty !== document.activeElement && names[0] !== "") return empty.focus();
    setTried(true);
    if (!names.some(problemWith)) call(() => onSubmit(names));
  };

  return (
    <form className={styles.form} onSubmit={submit}>
      {asks.map((ask, at) => {
        const name = names[at] ?? "";
        const isRepeat =
          name !== "" &&
          [...namesTried, ...names.slice(0, at)].some(
            (other) => foldText(other) === foldText(name),
          );
        return (
          <Fragment key={ask}>
            <TextField
              label={t(`mastermind.challenge.${ask}`)}
              autoComplete="off"
              autoCapitalize="words"
              data-autofocus={at === 0 || undefined}
              error={tried && problemWith(name)}
              hint={isRepeat && t("mastermind.challenge.tried", { name })}
              value={typed[at]}
              onChange={(event) => setTyped(typed.with(at, event.target.value))}
            />
            <PlayerPicker
              label={t("common.whoPlays")}
              members={members}
              chosenIds={members
                .filter((one) => foldText(one.name) === foldText(name))
                .map((one) => one.playerId)}
              onPick={(member) => setTyped(typed.with(at, member.name))}
            />
          </Fragment>
        );
      })}
      {failure && <Notice tone="bad">{failure}</Notice>}
      <Button type="submit" tone="primary" aria-disabled={pending}>
        {t(`mastermind.challenge.${button}`)}
      </Button>
    </form>
  );
}
