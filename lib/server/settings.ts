import { eq, sql } from "drizzle-orm";
import type { Database } from "./database";
import { newId } from "./ids";
import { prepared } from "./prepared";
import { settings } from "./tables/account";

type SettingKey = "signInSecret" | "installationId" | "firstAccountToken" | "heartbeat";

const selectSetting = prepared((db) =>
  db
    .select()
    .from(settings)
    .where(eq(settings.key, sql.placeholder("key")))
    .prepare(),
);

export function readSetting(db: Database, key: SettingKey): string | undefined {
  return selectSetting(db).get({ key })?.value;
}

const upsertSetting = prepared((db) =>
  db
    .insert(settings)
    .values({ key: sql.placeholder("key"), value: sql.placeholder("value") })
    .onConflictDoUpdate({ target: settings.key, set: { value: sql`excluded.value` } })
    .prepare(),
);

export function writeSetting(db: Database, key: SettingKey, value: string): void {
  upsertSetting(db).run({ key, value });
}

/** A random value that is made on first use and then stays. */
export function secretSetting(db: Database, key: SettingKey): string {
  const stored = readSetting(db, key);
  if (stored !== undefined) return stored;
  const secret = newId() + newId();
  writeSetting(db, key, secret);
  return secret;
}
