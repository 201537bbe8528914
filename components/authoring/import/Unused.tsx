import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Preview } from "@/lib/formats/preview";
import { PageTurner } from "./PageTurner";
import { SourceLines } from "./SourceLines";
import type { Teller } from "./SourceLines";
import styles from "./Unused.module.css";

interface Props {
  preview: Preview;
  teller: Teller;
  onTurn(page: number): void;
}

/** Lists all that the file holds besides questions. */
export function Unused({ preview, teller, onTurn }: Props): ReactElement {
  const t = useTranslations("importing");
  const [isOpen, setOpen] = useState(false);
  const { unused, strayPictures = 0 } = preview;
  return (
    <>
      {unused.total > 0 && (
        <details
          className={styles.quiet}
          open={isOpen}
          onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
        >
          <summary>{t("passedOver", { count: unused.total })}</summary>
          {isOpen && (
            <div className={styles.lines}>
              <PageTurner {...unused} title={t("lines.roles.unused")} onTurn={onTurn} />
              <SourceLines lines={unused.rows} teller={teller} isNumbered />
            </div>
          )}
        </details>
      )}
      {strayPictures > 0 && (
        <p className={styles.quiet}>{t("strayPictures", { count: strayPictures })}</p>
      )}
    </>
  );
}
