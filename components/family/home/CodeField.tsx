import type { ReactElement } from "react";
import { buttonClasses } from "@/components/ui/Button";
import type { Translator } from "@/lib/i18n/translator";
import styles from "./CodeField.module.css";

/** A plain form, which needs no script. */
export function CodeField({ t }: { t: Translator }): ReactElement {
  return (
    <form action="/join" className={styles.form}>
      <h2>{t("join.gotCode")}</h2>
      <input
        name="code"
        aria-label={t("join.code")}
        placeholder={t("join.code")}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
      />
      <button className={buttonClasses({ tone: "primary" })}>{t("join.join")}</button>
    </form>
  );
}
