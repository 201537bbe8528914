import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Dialog } from "@/components/ui/Dialog";
import { NumberForm } from "./NumberForm";

interface Props {
  number: number;
  count: number;
  onMove: (number: number) => void;
  onClose: () => void;
}

export function MoveDialog({ number, count, onMove, onClose }: Props): ReactElement {
  const t = useTranslations("editor.move");
  return (
    <Dialog title={t("title", { number })} onClose={onClose}>
      <NumberForm
        label={t("label", { count })}
        submitLabel={t("submit")}
        first={number}
        count={count}
        onSubmit={onMove}
      />
    </Dialog>
  );
}
