import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { isCallFailure } from "@/components/sync/call-failure";
import { TextField } from "@/components/ui/Field";
import { useKeptForm } from "@/components/sync/useKeptForm";
import type { FormAction } from "@/components/sync/useKeptForm";
import { CODE_FIELD } from "./JoinForm";
import type { JoinRefused } from "./JoinForm";
import styles from "./JoinForm.module.css";

interface Props {
  action: FormAction<JoinRefused>;
  roomId: string;
  isOpen: boolean;
}

/** The way past the wait for the teacher. */
export function PersonalCodeForm({ action, roomId, isOpen }: Props): ReactElement {
  const t = useTranslations();
  const { wiring, pending, outcome } = useKeptForm(action);
  const error = isCallFailure(outcome)
    ? t(outcome === "unreachable" ? "join.unreachable" : `common.${outcome}`)
    : outcome && t(`join.refusals.${outcome.refusal.code}`, outcome.refusal.values);
  return (
    <details className={styles.personal} open={isOpen}>
      <summary>{t("join.haveCode")}</summary>
      <form {...wiring} className={styles.form}>
        <input type="hidden" name="roomId" value={roomId} />
        <TextField
          {...CODE_FIELD}
          required
          name="personalCode"
          label={t("join.personalCode")}
          enterKeyHint="go"
          error={error ?? undefined}
        />
        <Button type="submit" tone="primary" large aria-disabled={pending}>
          {t("join.join")}
        </Button>
      </form>
    </details>
  );
}
