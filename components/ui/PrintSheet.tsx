"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "./Button";
import styles from "./PrintSheet.module.css";

/** Every character is escaped, so no title can end the CSS string or the style element. */
function cssString(text: string): string {
  const escaped = Array.from(text, (character) => `\\${character.codePointAt(0)?.toString(16)} `);
  return `"${escaped.join("")}"`;
}

/** A white page on screen. On paper, each page has `footer` and its number at the foot. */
export function PrintSheet(props: { footer: string; children: ReactNode }): ReactElement {
  const font = `font: 9pt "Atkinson Hyperlegible Next Variable", sans-serif`;
  return (
    <article className={styles.sheet}>
      <style>{`@page {
        margin: 16mm 16mm 18mm;
        @top-left { content: "" }
        @bottom-left { content: ${cssString(props.footer)}; ${font} }
        @bottom-right { content: counter(page) " / " counter(pages); white-space: nowrap; ${font} }
      }`}</style>
      {props.children}
    </article>
  );
}

export function PrintButton(): ReactElement {
  const t = useTranslations("common");
  return (
    <Button tone="primary" icon="print" onClick={() => window.print()}>
      {t("print")}
    </Button>
  );
}
