import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";

/** Leaves a sitting for later, or ends it with the answers given so far. */
export function StopButton(props: { mayFinish: boolean; onFinish: () => void }): ReactElement {
  const t = useTranslations("practice.stop");
  const [isAsking, setIsAsking] = useState(false);
  const close = (): void => setIsAsking(false);
  const finish = (): void => {
    close();
    props.onFinish();
  };
  if (!props.mayFinish) return <LinkButton href="/practice">{t("button")}</LinkButton>;
  return (
    <>
      <Button onClick={() => setIsAsking(true)}>{t("button")}</Button>
      {isAsking && (
        <Dialog title={t("title")} onClose={close}>
          <p>{t("text")}</p>
          <DialogButtons>
            <LinkButton href="/">{t("later")}</LinkButton>
            <Button tone="primary" onClick={finish}>
              {t("finish")}
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  );
}
