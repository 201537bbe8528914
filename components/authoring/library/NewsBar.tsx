import { useEffect, useRef } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { isFocusAdrift } from "@/components/ui/FocusKeeper";
import { Icon } from "@/components/ui/Icon";
import styles from "./NewsBar.module.css";
import type { Desk } from "./useDesk";

/** Says what has just happened, and stays until the next thing does. */
export function NewsBar({ desk }: { desk: Desk }): ReactElement {
  const t = useTranslations();
  const bar = useRef<HTMLDivElement>(null);
  const { news } = desk;
  const undo = news?.undo;

  useEffect(() => {
    // The control that had the focus may have left with its row.
    if (!isFocusAdrift()) return;
    bar.current?.querySelector<HTMLElement>("a, button")?.focus();
  }, [news]);

  return (
    <div ref={bar} role="status" className={classes(styles.place, "screen-only")}>
      {news && (
        <div className={classes(styles.news, news.tone === "bad" && styles.bad)}>
          <Icon name={news.tone === "good" ? "check" : "warning"} />
          <p>{news.text}</p>
          {undo && (
            <Button icon="undo" onClick={() => desk.change(undo)}>
              {t("common.undo")}
            </Button>
          )}
          {news.quizId && (
            <LinkButton href={`/quizmaster/quiz/${news.quizId}`}>
              {t("library.done.goToQuiz")}
            </LinkButton>
          )}
          <Button
            tone="quiet"
            icon="cross"
            aria-label={t("common.close")}
            onClick={() => desk.tell(undefined)}
          />
        </div>
      )}
    </div>
  );
}
