import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { AdminPage } from "@/components/account/admin/AdminPage";
import { ADMIN_PATH } from "@/lib/account/links";
import { listOpenLinks } from "@/lib/server/account/account-links";
import { listColleagues } from "@/lib/server/account/colleagues";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { joinAddresses } from "@/lib/server/http/addresses";
import { currentTranslator } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { dataFolderOf, listBackups } from "@/lib/server/upkeep/backups";
import { eraseNames } from "../classes/erase";
import { requireAuthor } from "../signed-in";
import {
  inviteColleague,
  makeBackup,
  offerNewPassword,
  removeColleague,
  withdrawAccountLink,
} from "./actions";

export async function generateMetadata(): Promise<Metadata> {
  const author = await currentAuthor();
  return author?.isAdmin ? { title: (await currentTranslator())("account.bar.admin") } : {};
}

export default async function Admin(): Promise<ReactElement> {
  if (!(await requireAuthor(ADMIN_PATH)).isAdmin) notFound();
  const db = database();
  return (
    <Words areas={["account", "admin"]}>
      <AdminPage
        colleagues={listColleagues(db)}
        links={listOpenLinks(db, playTime(db))}
        backups={listBackups(dataFolderOf(db)).map(({ path, ...shown }) => shown)}
        addresses={await joinAddresses()}
        actions={{
          invite: inviteColleague,
          reset: offerNewPassword,
          withdraw: withdrawAccountLink,
          remove: removeColleague,
          erase: eraseNames,
          backUp: makeBackup,
        }}
      />
    </Words>
  );
}
