import { eq } from "drizzle-orm";
import type { Database } from "./database";
import { newId } from "./ids";
import { settings } from "./tables";

type SettingKey = "signInSecret" | "firstAccountToken" | "heartbeat";

export function readSetting(db: Database, key: SettingKey): string | undefined {
  return db.select().from(settings).where(eq(settings.key, key)).get()?.value;
}

export function writeSetting(db: Database, key: SettingKey, value: string): void {
  db.insert(settings)
    .values({ key, value })
    .onConflictDoUpdate({ target: settings.key, set: { value } })
    .run();
}

/** A random value that is made on first use and then stays. */
export function secretSetting(db: Database, key: SettingKey): string {
  const stored = readSetting(db, key);
  if (stored !== undefined) return stored;
  const secret = newId() + newId();
  writeSetting(db, key, secret);
  return secret;
}
