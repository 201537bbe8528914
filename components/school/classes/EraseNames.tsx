"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { useCall } from "@/components/sync/useCall";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import type { Result } from "@/lib/common/result";
import { CLASSES_PATH } from "@/lib/school/classes/class";
import type { Erasure, ErasureRefusal } from "@/lib/school/classes/erasure";
import type { Unfinished } from "@/lib/server/upkeep/erasing";

type Refused = ErasureRefusal | "signedOut" | "malformed";
export type EraseAction = (erasure: Erasure) => Promise<Result<null, Refused>>;

interface Props {
  erasure: Exclude<Erasure, { of: "leftovers" }>;
  /** The name of the pupil, room or class. */
  name: string;
  /** The class that the pupil or room belongs to, if any. */
  inClass?: string | null;
  erase: EraseAction;
}

export function EraseDialog(props: Props & { onClose: () => void }): ReactElement {
  const { erasure, erase, onClose } = props;
  const t = useTranslations();
  const router = useRouter();
  const [stage, setStage] = useState<"asking" | Unfinished | "done">("asking");
  const [backupName, setBackupName] = useState("");
  const hasBegun = stage === "fileBusy" || stage === "backupLeft";
  const { call, pending, failure } = useCall();
  const hasClass = props.inClass && (erasure.of === "pupil" || erasure.of === "room");
  const about = hasClass ? (`${erasure.of}InClass` as const) : erasure.of;
  const values = { name: props.name, className: props.inClass ?? "" };

  function confirm(): void {
    call(async () => {
      const result = await erase(hasBegun ? { of: "leftovers" } : erasure);
      if (result.ok) return setStage("done");
      const { code, values } = result.refusal;
      if (code !== "fileBusy" && code !== "backupLeft") return { code };
      setStage(code);
      setBackupName(String(values?.name));
    });
  }

  function close(): void {
    onClose();
    if (stage === "asking" && !pending) return;
    if (erasure.of === "class") router.replace(CLASSES_PATH);
    else router.refresh();
  }

  if (stage === "done") {
    return (
      <Dialog key="done" title={t("classes.erase.done")} onClose={close}>
        <Notice tone="good">{t(`classes.erase.outcome.${about}`, values)}</Notice>
        <p>{t("classes.erase.backups")}</p>
        <DialogButtons>
          <Button tone="primary" data-autofocus onClick={close}>
            {t("classes.erase.ok")}
          </Button>
        </DialogButtons>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      title={t(`classes.erase.title.${erasure.of}`, values)}
      onClose={close}
      yes={{
        tone: "danger",
        icon: "bin",
        "aria-disabled": pending,
        onClick: confirm,
        children: hasBegun
          ? t("common.tryAgain")
          : t(erasure.of === "class" ? "classes.erase.deleteForGood" : "classes.erase.forGood"),
      }}
      error={failure}
      hasBegun={hasBegun}
    >
      {hasBegun ? (
        <Notice tone="bad">{t(`classes.erase.${stage}`, { name: backupName })}</Notice>
      ) : (
        <>
          <p>
            {t(`classes.erase.warning.${about}`, values)}{" "}
            {about !== "class" && t("classes.erase.comments")}
          </p>
          <Notice tone="warn">
            <strong>{t("classes.erase.final")}</strong> {t("classes.erase.backups")}
          </Notice>
        </>
      )}
    </ConfirmDialog>
  );
}

/** A button that confirms, erases and refreshes the page. It needs the `classes` words. */
export function EraseNames(props: Props): ReactElement {
  const t = useTranslations("classes.erase.button");
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button tone="danger" icon="bin" onClick={() => setAsking(true)}>
        {t(props.erasure.of)}
      </Button>
      {isAsking && <EraseDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
