import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Paging } from "@/lib/authoring/library/paging";
import { LinkButton } from "./Button";
import styles from "./Pager.module.css";

interface Props extends Paging {
  addressOf: (page: number) => string;
  back: string;
  forward: string;
}

/** Renders nothing for a list that fits on one page. */
export function Pager({ page, pages, addressOf, back, forward }: Props): ReactElement | null {
  const t = useTranslations("common");
  if (pages === 1) return null;
  return (
    <nav aria-label={t("pages")} className={styles.pager}>
      {page > 1 && (
        <LinkButton icon="back" href={addressOf(page - 1)}>
          {back}
        </LinkButton>
      )}
      <span>{t("page", { page, pages })}</span>
      {page < pages && (
        <LinkButton icon="forward" href={addressOf(page + 1)}>
          {forward}
        </LinkButton>
      )}
    </nav>
  );
}
