import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, buttonClasses } from "@/components/ui/Button";
import { Icon } from "@/components/ui/Icon";
import type { Advice } from "@/lib/formats/write/advice";
import styles from "./Export.module.css";

export interface Offer extends Advice {
  ending: string;
}

export function FormatCard({ offer, href }: { offer: Offer; href: string }): ReactElement {
  const t = useTranslations("exporting");
  const { format, ending, limits, warnings, leftOut, questionCount } = offer;
  const name = t(`formats.${format}.name`);
  const label = t("downloadAs", { format: name });
  const isOwn = format === "json";
  // A quiz file is worth having for its settings alone.
  const isEmpty = questionCount === 0 && !isOwn;
  const isWhole = questionCount > 0 && warnings.length === 0 && !leftOut;
  return (
    <section aria-label={name} className={styles.card}>
      <header>
        <h2>{name}</h2>
        <span className={styles.ending}>{ending}</span>
      </header>
      <p>{t(`formats.${format}.use`)}</p>
      <p className={styles.limits}>{limits}</p>
      <div className={styles.outlook}>
        {isWhole && (
          <p className={styles.whole}>
            <Icon name="check" />
            {t("whole")}
          </p>
        )}
        {leftOut && (
          <details className={styles.leftOut}>
            <summary>{leftOut.summary}</summary>
            <ul tabIndex={0}>
              {leftOut.listed.map(({ where, reason, excerpt }, index) => (
                <li key={index}>
                  <b>{where}</b> {reason} <span dir="auto">{excerpt}</span>
                </li>
              ))}
            </ul>
          </details>
        )}
        {[...warnings, ...(isEmpty ? [t("nothing")] : [])].map((warning) => (
          <p key={warning} className={styles.warning}>
            <Icon name="warning" />
            {warning}
          </p>
        ))}
      </div>
      {isEmpty ? (
        <Button icon="download" aria-label={label} disabled>
          {t("download")}
        </Button>
      ) : (
        <a
          href={href}
          download
          aria-label={label}
          className={buttonClasses({ tone: isOwn ? "primary" : "plain" })}
        >
          <Icon name="download" />
          {t("download")}
        </a>
      )}
    </section>
  );
}
