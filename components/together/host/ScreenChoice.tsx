import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Icon } from "@/components/ui/Icon";
import type { ScreenUse } from "@/lib/together/screen-use";
import styles from "./Host.module.css";
import { useHost } from "./useHost";

/** Buttons rather than radios, since a clicker's arrow key must not put the answers on show. */
export function ScreenChoice({ choose }: { choose: (use: ScreenUse) => void }): ReactElement {
  const t = useTranslations("togetherHost.screens");
  const current: ScreenUse = useHost().isPrivate ? "private" : "shared";
  return (
    <div role="group" aria-label={t("question")} className={styles.choice}>
      <p aria-hidden>{t("question")}</p>
      {(["shared", "private"] as const).map((use) => (
        <Button key={use} aria-pressed={use === current} onClick={() => choose(use)}>
          <Icon name={use === current ? "check" : use === "shared" ? "people" : "person"} />
          <span>
            {t(use)} <small>{t(`${use}Hint`)}</small>
          </span>
        </Button>
      ))}
    </div>
  );
}
