import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextField } from "@/components/ui/Field";
import { useCallForm } from "@/components/sync/useCallForm";
import type { FormAction } from "@/components/sync/useCallForm";
import { CODE_FIELD } from "./JoinForm";
import type { JoinRefused } from "./JoinForm";
import styles from "./JoinForm.module.css";

interface Props {
  action: FormAction<JoinRefused>;
  roomId: string;
  isOpen: boolean;
}

/** Lets a pupil give their personal code instead of waiting for the teacher. */
export function PersonalCodeForm({ action, roomId, isOpen }: Props): ReactElement {
  const t = useTranslations();
  const { wiring, pending, errorAt } = useCallForm("join", action);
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
          error={errorAt()}
        />
        <Button type="submit" tone="primary" large aria-disabled={pending}>
          {t("join.join")}
        </Button>
      </form>
    </details>
  );
}
