import Sqlite from "better-sqlite3";

/**
 * A backup does not know which of its sign-ins and one-time links have ended since, so all of them
 * end as it is restored. Plain SQL, since the file may hold an earlier release's tables.
 */
export function endRestoredAccess(file: string): void {
  const client = new Sqlite(file, { fileMustExist: true });
  try {
    // The next start makes new secrets, which makes every old sign-in cookie unreadable.
    client.exec("delete from settings where key in ('signInSecret', 'firstAccountToken')");
    const hasLinks = client
      .prepare("select 1 from sqlite_schema where name = 'account_links'")
      .get();
    if (hasLinks) client.exec("delete from account_links where used_at is null");
  } finally {
    client.close();
  }
}
