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

interface Props {
  footer: string;
  /** For one of several sheets in a printout: it starts a page, and counts its own pages. */
  part?: { name: string; pageWord: string };
  children: ReactNode;
}

/** A white page on screen. On paper, each page has `footer` and its number at the foot. */
export function PrintSheet({ footer, part, children }: Props): ReactElement {
  const font = `font: 9pt "Plain Digits", "Atkinson Hyperlegible Next Variable", sans-serif`;
  const number = part
    ? `${cssString(`${part.pageWord} `)} counter(${part.name})`
    : `counter(page) " / " counter(pages)`;
  return (
    <article className={styles.sheet} style={{ page: part?.name }}>
      <style>{`@page ${part?.name ?? ""} {
        margin: 16mm 16mm 18mm;
        ${part ? `counter-increment: ${part.name};` : ""}
        @top-left { content: "" }
        @bottom-left { content: ${cssString(footer)}; ${font} }
        @bottom-right { content: ${number}; white-space: nowrap; ${font} }
      }`}</style>
      {children}
    </article>
  );
}

/** A picture that is still on its way would be missing from the paper. */
async function printWhenWhole(): Promise<void> {
  const coming = [...document.images].filter((image) => !image.complete);
  for (const image of coming) image.loading = "eager";
  if (coming.length > 0) await Promise.allSettled(coming.map((image) => image.decode()));
  window.print();
}

export function PrintButton(): ReactElement {
  const t = useTranslations("common");
  return (
    <Button tone="primary" icon="print" onClick={() => void printWhenWhole()}>
      {t("print")}
    </Button>
  );
}
