"use client";

import { useRef } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { Link } from "@/components/ui/Link";
import { Notice } from "@/components/ui/Notice";
import { useCallForm } from "@/components/sync/useCallForm";
import type { FormAction } from "@/components/sync/useCallForm";
import type { Refusal } from "@/lib/common/result";
import type { KnockRefusal } from "@/lib/server/school/join/door";
import styles from "./JoinForm.module.css";

type FieldName = "code" | "name" | "personalCode";

export interface JoinRefused {
  refusal: Refusal<KnockRefusal>;
  typed: Record<FieldName, string>;
}

interface Props {
  action: FormAction<JoinRefused>;
  /** The room's code so far, or the room from a link, with `shut` if it takes nobody new. */
  room: { code: string } | { id: string; shut: KnockRefusal | undefined };
  name?: string;
  /** Something above it is more likely wanted, which a phone's keyboard must not push away. */
  isAside?: boolean;
}

export const FIELD_AT_FAULT: Partial<Record<KnockRefusal, FieldName>> = {
  noCode: "code",
  noSuchRoom: "code",
  notARoomCode: "code",
  noName: "name",
  nameTooLong: "name",
  nameTaken: "name",
  nameAtNight: "name",
  whichOne: "name",
  notOnList: "name",
  wrongPersonalCode: "personalCode",
  wrongSeatCode: "personalCode",
};

export const CODE_FIELD = { ...UNASSISTED, autoCapitalize: "characters", className: styles.code };

export function JoinForm({ action, room, name, isAside }: Props): ReactElement {
  const t = useTranslations();
  const personalCode = useRef<HTMLInputElement>(null);
  const { wiring, pending, refusal, errorAt, posted } = useCallForm("join", action, FIELD_AT_FAULT);
  const shut = "id" in room ? room.shut : undefined;
  const notice = refusal ? errorAt() : shut && t(`join.refusals.${shut}`);
  const needsCode = "code" in room && room.code === "";

  return (
    <form {...wiring} className={styles.form}>
      {"id" in room ? (
        <input type="hidden" name="roomId" value={room.id} />
      ) : (
        <TextField
          {...CODE_FIELD}
          name="code"
          label={t("join.code")}
          autoFocus={needsCode && !isAside}
          defaultValue={posted?.typed.code ?? room.code}
          error={errorAt("code")}
        />
      )}
      <TextField
        {...UNASSISTED}
        name="name"
        label={t("join.name")}
        dir="auto"
        autoCapitalize="words"
        enterKeyHint="go"
        autoFocus={!needsCode && !shut}
        className={styles.name}
        defaultValue={posted?.typed.name ?? name}
        error={errorAt("name")}
      />
      <details
        className={styles.personal}
        open={Boolean(posted?.typed.personalCode) || (refusal?.code ?? shut) === "roomClosed"}
        onToggle={({ currentTarget }) => {
          if (currentTarget.open) personalCode.current?.focus();
          // Closing clears the code, or it would still be used instead of the name.
          else if (personalCode.current) personalCode.current.value = "";
        }}
      >
        <summary>{t(refusal?.code === "nameTaken" ? "join.thatIsMe" : "join.haveCode")}</summary>
        <TextField
          {...CODE_FIELD}
          ref={personalCode}
          name="personalCode"
          label={t("join.personalCode")}
          hint={t("join.personalHint")}
          enterKeyHint="go"
          defaultValue={posted?.typed.personalCode}
          error={errorAt("personalCode")}
        />
      </details>
      {notice && <Notice tone={refusal ? "bad" : "warn"}>{notice}</Notice>}
      <Button type="submit" tone="primary" large aria-disabled={pending}>
        {t("join.join")}
      </Button>
      {(refusal?.code === "noSuchRoom" || refusal?.code === "notARoomCode") && (
        <Link href="/tv">{t("join.forBigScreen")}</Link>
      )}
      {(refusal?.code === "notOnList" ||
        refusal?.code === "nameTaken" ||
        refusal?.code === "nameAtNight") && (
        <Button type="submit" name="insists" value="yes">
          {t(`join.insist.${refusal.code}`)}
        </Button>
      )}
    </form>
  );
}
