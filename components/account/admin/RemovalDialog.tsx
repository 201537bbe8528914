import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import { useCall } from "@/components/sync/useCall";
import type { Colleague } from "@/lib/server/account/colleagues";
import styles from "./Admin.module.css";
import type { AdminActions, Answer } from "./actions";

interface Props {
  colleague: Colleague;
  actions: AdminActions;
  onClose: () => void;
}

const LOSSES = ["quizzes", "binned", "classes", "rooms"] as const;

export function RemovalDialog({ colleague, actions, onClose }: Props): ReactElement {
  const t = useTranslations();
  const { id, name, holdings } = colleague;
  const [stage, setStage] = useState<"asking" | "fileBusy" | "done">("asking");
  const { call, pending, failure } = useCall("admin");
  const losses = LOSSES.filter((kind) => holdings[kind] > 0);

  async function remove(): Answer<null> {
    if (stage === "fileBusy") return actions.erase({ of: "leftovers" });
    const outcome = await actions.remove(id);
    if (!outcome.ok && outcome.refusal.code === "fileBusy") setStage("fileBusy");
    return outcome;
  }

  if (stage === "done") {
    return (
      <Dialog key="done" title={t("admin.removal.doneTitle")} onClose={onClose}>
        <Notice tone="good">{t("admin.removal.done", { name })}</Notice>
        <p>{t("admin.removal.backups")}</p>
        <DialogButtons>
          <Button tone="primary" data-autofocus onClick={onClose}>
            {t("admin.done")}
          </Button>
        </DialogButtons>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      title={t("admin.removal.title", { name })}
      onClose={onClose}
      yes={{
        tone: "danger",
        icon: "bin",
        "aria-disabled": pending,
        onClick: () => call(remove, { onDone: () => setStage("done") }),
        children: pending
          ? t("admin.removal.working")
          : t(stage === "asking" ? "admin.removal.submit" : "common.tryAgain"),
      }}
      error={failure}
      hasBegun={stage !== "asking" || pending}
    >
      {stage === "asking" && (
        <>
          <p>{t(losses.length > 0 ? "admin.removal.text" : "admin.removal.empty", { name })}</p>
          {losses.length > 0 && (
            <>
              <ul className={styles.losses}>
                {losses.map((kind) => (
                  <li key={kind}>{t(`admin.removal.losses.${kind}`, { count: holdings[kind] })}</li>
                ))}
              </ul>
              <p className={styles.aside}>{t("admin.removal.stays")}</p>
            </>
          )}
          <Notice tone="warn">{t("admin.removal.final")}</Notice>
        </>
      )}
    </ConfirmDialog>
  );
}
