"use client";

import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { Link } from "@/components/ui/Link";
import { LocalTime } from "@/components/ui/LocalTime";
import type { PrintedPaper } from "@/lib/authoring/paper/paper";
import styles from "./EarlierPapers.module.css";

interface Props {
  printed: PrintedPaper[];
  isOpen: boolean;
}

/** Finds the answer key for a printed paper, by its code or from a list. */
export function EarlierPapers({ printed, isOpen }: Props): ReactElement {
  const t = useTranslations("paper");
  const path = usePathname();
  return (
    <details open={isOpen} className={styles.earlier}>
      <summary>{t("earlier.title")}</summary>
      <form action={path}>
        <TextField label={t("earlier.code")} name="paper" required {...UNASSISTED} />
        <input type="hidden" name="key" value="only" />
        <Button type="submit">{t("earlier.find")}</Button>
      </form>
      {printed.length > 0 && (
        <ul>
          {printed.map(({ code, title, printedAt }) => (
            <li key={code}>
              <Link href={`${path}?paper=${code}&key=only`}>{t("named", { code })}</Link>{" "}
              <small>
                <bdi>{title}</bdi> · <LocalTime at={printedAt} />
              </small>
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}
