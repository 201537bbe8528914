import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Preview } from "@/lib/formats/preview";
import styles from "./PassedOver.module.css";

/** Lists what the file holds besides questions, discreetly, since that seldom matters. */
export function PassedOver({ preview }: { preview: Preview }): ReactElement {
  const t = useTranslations("importing");
  const { passedOver, strayPictures = 0 } = preview;
  const more = passedOver ? passedOver.count - passedOver.lines.length : 0;
  return (
    <>
      {passedOver && (
        <details className={styles.quiet}>
          <summary>{t("passedOver", { count: passedOver.count })}</summary>
          <ul>
            {passedOver.lines.map((line, index) => (
              <li key={index} dir="auto">
                {line}
              </li>
            ))}
            {more > 0 && <li>{t("morePassedOver", { count: more })}</li>}
          </ul>
        </details>
      )}
      {strayPictures > 0 && (
        <p className={styles.quiet}>{t("strayPictures", { count: strayPictures })}</p>
      )}
    </>
  );
}
