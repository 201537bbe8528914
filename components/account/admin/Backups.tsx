import { useId } from "react";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button, buttonClasses } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { LocalTime } from "@/components/ui/LocalTime";
import { Notice } from "@/components/ui/Notice";
import { useCall } from "@/components/sync/useCall";
import type { Backup } from "@/lib/server/upkeep/backups";
import styles from "./Admin.module.css";
import type { AdminActions } from "./actions";

export type ListedBackup = Omit<Backup, "path">;

function addressOf(name: string): string {
  return `/api/backups/${name}`;
}

function download(name: string): void {
  Object.assign(document.createElement("a"), { href: addressOf(name), download: "" }).click();
}

function BackupRow({ name, kind, at, bytes }: ListedBackup): ReactElement {
  const t = useTranslations("admin.backups");
  const megabytes = (bytes / 1e6).toLocaleString(useLocale(), { maximumFractionDigits: 1 });
  const aboutId = useId();
  return (
    <li>
      <div id={aboutId} className={styles.what}>
        <strong>
          <LocalTime at={at} />
        </strong>
        <span className={styles.aside}>
          {t(`kinds.${kind}`)} · {t("size", { megabytes })}
        </span>
      </div>
      <a
        href={addressOf(name)}
        download
        className={buttonClasses({ tone: "quiet" })}
        aria-describedby={aboutId}
      >
        <Icon name="download" />
        {t("download")}
      </a>
    </li>
  );
}

export function Backups(props: {
  backups: ListedBackup[];
  backUp: AdminActions["backUp"];
}): ReactElement {
  const t = useTranslations("admin.backups");
  const { call, pending, failure } = useCall("admin");
  return (
    <section className={styles.section}>
      <h2>{t("title")}</h2>
      <p className={styles.aside}>{t("text")}</p>
      <Notice tone="warn">{t("holds")}</Notice>
      <div>
        <Button
          icon="download"
          aria-disabled={pending}
          onClick={() => call(props.backUp, { onDone: download })}
        >
          {t(pending ? "working" : "fresh")}
        </Button>
      </div>
      {failure && <Notice tone="bad">{failure}</Notice>}
      {props.backups.length > 0 ? (
        <ul className={classes("ruled-list", styles.rows)} aria-label={t("title")}>
          {props.backups.map((backup) => (
            <BackupRow key={backup.name} {...backup} />
          ))}
        </ul>
      ) : (
        <p className={styles.aside}>{t("none")}</p>
      )}
    </section>
  );
}
