"use client";

import { useRef } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { PlayerPicker } from "@/components/family/household/PlayerPicker";
import { useCallForm } from "@/components/sync/useCallForm";
import type { FormAction } from "@/components/sync/useCallForm";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import type { Player } from "@/lib/family/history/league";
import type { KnockRefusal } from "@/lib/server/school/join/door";
import { FIELD_AT_FAULT } from "./JoinForm";
import type { JoinRefused } from "./JoinForm";
import styles from "./JoinForm.module.css";

interface Props {
  action: FormAction<JoinRefused>;
  roomId: string;
  /** Why the night takes nobody new, if it does not. */
  shut: KnockRefusal | undefined;
  /** The players of this device's own household, who each join in one press. */
  players: Player[];
  name: string | undefined;
}

/** The way into a household's quiz night, which asks only for a name. */
export function NightForm({ action, roomId, shut, players, name }: Props): ReactElement {
  const t = useTranslations("join");
  const field = useRef<HTMLInputElement>(null);
  const { wiring, pending, refusal, errorAt, posted } = useCallForm("join", action, FIELD_AT_FAULT);
  const notice = refusal ? errorAt() : shut && t(`refusals.${shut}`);

  function joinAs(player: Player): void {
    if (!field.current) return;
    field.current.value = player.name;
    field.current.form?.requestSubmit();
  }

  return (
    <form {...wiring} className={styles.form}>
      <input type="hidden" name="roomId" value={roomId} />
      <PlayerPicker members={players} chosenIds={[]} label={t("night.who")} onPick={joinAs} />
      <TextField
        {...UNASSISTED}
        ref={field}
        name="name"
        label={t(players.length > 0 ? "night.otherName" : "name")}
        dir="auto"
        autoCapitalize="words"
        enterKeyHint="go"
        autoFocus={players.length === 0 && !shut}
        className={styles.name}
        defaultValue={posted?.typed.name ?? name}
        error={errorAt("name")}
      />
      {notice && <Notice tone={refusal ? "bad" : "warn"}>{notice}</Notice>}
      <Button type="submit" tone="primary" large aria-disabled={pending}>
        {t("join")}
      </Button>
      {refusal?.code === "nameAtNight" && (
        <Button type="submit" name="insists" value="yes">
          {t("insist.nameAtNight")}
        </Button>
      )}
    </form>
  );
}
