import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { PrintButton, PrintSheet } from "@/components/ui/PrintSheet";
import type { RoomResults } from "@/lib/school/results/results";
import { DrawnInBrowser } from "@/components/ui/DrawnInBrowser";
import styles from "./Print.module.css";

interface Props {
  results: RoomResults;
  title: string;
  options?: ReactNode;
  children: ReactNode;
}

export function PrintPage({
  results: { roomId, name, pupils, questions },
  title,
  options,
  children,
}: Props): ReactElement {
  const t = useTranslations("marks");
  return (
    <main className={styles.page}>
      <header className={classes(styles.bar, "screen-only")}>
        <LinkButton
          href={`/quizmaster/rooms/${roomId}/results`}
          tone="quiet"
          icon="back"
          aria-label={t("toResults")}
        />
        <h1>{title}</h1>
        <PrintButton />
        {options && <div className={styles.options}>{options}</div>}
      </header>
      <PrintSheet footer={name}>
        <DrawnInBrowser size={pupils.length * questions.length}>{children}</DrawnInBrowser>
      </PrintSheet>
    </main>
  );
}
