import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { Icon } from "@/components/ui/Icon";
import type { IconName } from "@/components/ui/Icon";
import styles from "./Screens.module.css";

interface Props {
  icon?: IconName;
  above?: string;
  title: string;
  children: ReactNode;
}

/** A screen with one thing to say. */
export function Message({ icon, above, title, children }: Props): ReactElement {
  return (
    <div className={styles.message}>
      {icon && (
        <div className={styles.badge}>
          <Icon name={icon} />
        </div>
      )}
      <div aria-live="polite">
        {above && (
          <p dir="auto" className={styles.above}>
            {above}
          </p>
        )}
        <h1>{title}</h1>
      </div>
      {children}
    </div>
  );
}

export function Held(): ReactElement {
  const t = useTranslations("round");
  return (
    <Message icon="pause" title={t("paused")}>
      <p>{t("pausedBy.teacher")}</p>
    </Message>
  );
}

/** For a pupil whom the teacher removed, or whose device was handed over in another tab. */
export function Unseated({ text }: { text?: string }): ReactElement {
  const t = useTranslations();
  return (
    <Message icon="person" title={t("pupil.unseated.title")}>
      <p>{text ?? t("pupil.unseated.text")}</p>
      <Button tone="primary" large onClick={() => location.reload()}>
        {t("pupil.unseated.again")}
      </Button>
      <LinkButton href="/" tone="quiet" icon="home">
        {t("common.home")}
      </LinkButton>
    </Message>
  );
}
