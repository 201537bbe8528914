import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

// In every table, times are milliseconds since 1970, by the server's clock.

/** Single values: the sign-in secret, installation id, first-account token and heartbeat. */
export const settings = sqliteTable("settings", {
  key: text("key").primaryKey(),
  value: text("value").notNull(),
});

export const accounts = sqliteTable("accounts", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  /** The name folded, so that "Ada" and "ada" are one account. */
  nameKey: text("name_key").notNull().unique(),
  passwordHash: text("password_hash").notNull(),
  /** Raised with each new password. A sign-in from an earlier generation no longer counts. */
  generation: integer("generation").notNull().default(1),
  isAdmin: integer("is_admin", { mode: "boolean" }).notNull(),
  createdAt: integer("created_at").notNull(),
});

/** A row for each browser that is signed in. Signing out deletes it. */
export const signIns = sqliteTable("sign_ins", {
  /** Hashed, so that a copy of the database signs nobody in. */
  keyHash: text("key_hash").primaryKey(),
  accountId: text("account_id")
    .notNull()
    .references(() => accounts.id, { onDelete: "cascade" }),
  generation: integer("generation").notNull(),
  expiresAt: integer("expires_at").notNull(),
});

/** One-time links from the admin. A used one is kept, so that its page can say so. */
export const accountLinks = sqliteTable("account_links", {
  /** Hashed, so that a copy of the database opens no account. */
  tokenHash: text("token_hash").primaryKey(),
  /** Whose password it resets. Null for an invitation, which makes a new account. */
  accountId: text("account_id").references(() => accounts.id, { onDelete: "cascade" }),
  /** The admin's own reminder of whom an invitation is for. */
  note: text("note").notNull(),
  expiresAt: integer("expires_at").notNull(),
  usedAt: integer("used_at"),
});
