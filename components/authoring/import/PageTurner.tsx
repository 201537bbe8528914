import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import type { Paged } from "@/lib/formats/paging";
import styles from "./Rows.module.css";

export function PageTurner(
  props: Paged<unknown> & { title: string; onTurn(page: number): void },
): ReactNode {
  const { page, size, total, title, onTurn } = props;
  const t = useTranslations("importing.pages");
  const count = Math.ceil(total / size);
  if (count < 2) return null;
  return (
    <div role="group" aria-label={t("of", { title })} className={styles.pager}>
      <Button
        tone="quiet"
        icon="back"
        aria-label={t("previous")}
        onClick={() => onTurn((page + count - 1) % count)}
      />
      <select
        aria-label={t("page")}
        value={page}
        onChange={({ target }) => onTurn(target.selectedIndex)}
      >
        {Array.from({ length: count }, (_, index) => (
          <option key={index} value={index}>
            {t("range", {
              first: index * size + 1,
              last: Math.min(total, (index + 1) * size),
              total,
            })}
          </option>
        ))}
      </select>
      <Button
        tone="quiet"
        icon="forward"
        aria-label={t("next")}
        onClick={() => onTurn((page + 1) % count)}
      />
    </div>
  );
}
