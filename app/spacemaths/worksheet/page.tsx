import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { Sheet, sheetTitle } from "@/components/spacemaths/worksheet/Sheet";
import { SheetOptions } from "@/components/spacemaths/worksheet/SheetOptions";
import { randomBelow } from "@/lib/common/random";
import { currentLocale, currentTranslator } from "@/lib/server/locale";
import { unguessable } from "@/lib/server/random";
import { readWorksheet, SHEET_SEEDS, worksheetAddress } from "@/lib/spacemaths/worksheet";
import type { SheetQuery } from "@/lib/spacemaths/worksheet";
import styles from "./page.module.css";

interface Props {
  searchParams: Promise<SheetQuery>;
}

/** A browser names the PDF after the page's title. */
export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  const { sheet } = readWorksheet(await searchParams, 0);
  const t = await currentTranslator();
  return { title: `${t("worksheet.title")} – ${sheetTitle(sheet, t)}` };
}

export default async function WorksheetPage({ searchParams }: Props): Promise<ReactElement> {
  const query = await searchParams;
  const spareSeed = randomBelow(SHEET_SEEDS, unguessable);
  const { sheet, unread } = readWorksheet(query, spareSeed);
  // Only an address with a seed makes the same sheet again.
  if (query.seed === undefined && unread.length === 0) redirect(worksheetAddress(sheet));
  return (
    <main className={styles.page}>
      <Words areas={["worksheet"]}>
        <SheetOptions sheet={sheet} unread={unread} spareSeed={spareSeed} />
      </Words>
      <Sheet sheet={sheet} t={await currentTranslator()} locale={await currentLocale()} />
    </main>
  );
}
