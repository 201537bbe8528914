import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import { ROOMS_PATH } from "@/lib/school/opening/opening";
import type { RoomAction } from "@/lib/school/opening/opening";
import { useCall } from "@/components/sync/useCall";

interface Props {
  quizId: string;
  name: string;
  isEmpty: boolean;
  open: RoomAction<string>;
  /** For the link to the options, which a narrow row has in its menu instead. */
  optionsClassName?: string;
}

/** One press opens a room with the usual settings. The link beside it leads to all the options. */
export function OpenRoom({ quizId, name, isEmpty, open, optionsClassName }: Props): ReactElement {
  const t = useTranslations("rooms.entry");
  const { call, pending, failure, forget } = useCall("rooms");
  const options = { tone: "quiet", icon: "sliders", className: optionsClassName } as const;
  return (
    <>
      <Button
        tone="quiet"
        icon="people"
        disabled={isEmpty}
        aria-disabled={pending}
        aria-label={t("openNamed", { name })}
        title={t("meaning")}
        onClick={() => call(() => open(quizId))}
      >
        {t("open")}
      </Button>
      {isEmpty ? (
        <Button {...options} disabled aria-label={t("optionsNamed", { name })} />
      ) : (
        <LinkButton
          {...options}
          href={`${ROOMS_PATH}/new?quiz=${quizId}`}
          aria-label={t("optionsNamed", { name })}
        />
      )}
      {failure && (
        <Dialog title={t("failed")} onClose={forget}>
          <Notice tone="bad">{failure}</Notice>
        </Dialog>
      )}
    </>
  );
}
