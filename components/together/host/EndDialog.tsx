import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { useHostMoves } from "./useHost";

export function EndDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTranslations("togetherHost.end");
  const { makeOnce, pending, failure } = useHostMoves();
  return (
    <ConfirmDialog
      title={t("question")}
      yes={{
        tone: "danger",
        children: t("title"),
        "aria-disabled": pending,
        onClick: () => makeOnce([{ type: "end" }], onClose),
      }}
      error={failure}
      onClose={onClose}
    >
      <p>{t("text")}</p>
    </ConfirmDialog>
  );
}
