import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LinkToSend } from "@/components/account/LinkToSend";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { LocalTime } from "@/components/ui/LocalTime";
import styles from "./Admin.module.css";

interface Props {
  title: string;
  text: string;
  path: string;
  expiresAt: number;
  addresses: string[];
  onClose: () => void;
}

export function LinkDialog({ title, text, expiresAt, onClose, ...link }: Props): ReactElement {
  const t = useTranslations();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <LinkToSend {...link} />
      <p className={styles.aside}>
        {t.rich("admin.link.once", { when: () => <LocalTime at={expiresAt} /> })}
      </p>
      <DialogButtons>
        <Button onClick={onClose}>{t("admin.done")}</Button>
      </DialogButtons>
    </Dialog>
  );
}
