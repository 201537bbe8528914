"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { AuthorPage } from "@/components/ui/AuthorPage";
import type { OpenLink } from "@/lib/server/account/account-links";
import type { Colleague } from "@/lib/server/account/colleagues";
import styles from "./Admin.module.css";
import { Backups } from "./Backups";
import type { ListedBackup } from "./Backups";
import { Colleagues } from "./Colleagues";
import type { AdminActions } from "./actions";
import { Invitations } from "./Invitations";

interface Props {
  colleagues: Colleague[];
  links: OpenLink[];
  backups: ListedBackup[];
  addresses: string[];
  actions: AdminActions;
}

export function AdminPage({ colleagues, backups, ...shared }: Props): ReactElement {
  const t = useTranslations("account.bar");
  return (
    <AuthorPage className={styles.page}>
      <h1>{t("admin")}</h1>
      <Invitations {...shared} />
      <Colleagues colleagues={colleagues} {...shared} />
      <Backups backups={backups} backUp={shared.actions.backUp} />
    </AuthorPage>
  );
}
