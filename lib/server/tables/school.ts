import { index, integer, primaryKey, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { accounts } from "./account";
import { groups, players, plays } from "./play";

export const classes = sqliteTable(
  "classes",
  {
    id: text("id")
      .primaryKey()
      .references(() => groups.id, { onDelete: "cascade" }),
    ownerId: text("owner_id")
      .notNull()
      .references(() => accounts.id, { onDelete: "cascade" }),
    name: text("name").notNull(),
  },
  (table) => [index("classes_by_owner").on(table.ownerId)],
);

/** What is known of a player in a class or a room. An erased pupil's name is empty. */
export const pupils = sqliteTable("pupils", {
  playerId: text("player_id")
    .primaryKey()
    .references(() => players.id, { onDelete: "cascade" }),
  /** Opens this pupil's seat in any room of the class. Only those on its list have one. */
  code: text("code"),
  extraTime: integer("extra_time", { mode: "boolean" }).notNull(),
  forgiving: integer("forgiving", { mode: "boolean" }).notNull(),
  /** A team has a seat and a name as a player does, but is nobody's pupil. */
  isTeam: integer("is_team", { mode: "boolean" }).notNull().default(false),
});

/** A room is a play. Its group is its class, or else one of its own. */
export const rooms = sqliteTable(
  "rooms",
  {
    id: text("id")
      .primaryKey()
      .references(() => plays.id, { onDelete: "cascade" }),
    /** Null for a quiz night, which belongs to a household. */
    ownerId: text("owner_id").references(() => accounts.id, { onDelete: "cascade" }),
    householdId: text("household_id").references(() => groups.id, { onDelete: "set null" }),
    name: text("name").notNull(),
    code: text("code").notNull().unique(),
    /** In the projector page's address, so that it opens where nobody is signed in. */
    projectorKey: text("screen_key").notNull().unique(),
  },
  (table) => [
    index("rooms_by_owner").on(table.ownerId),
    index("rooms_by_household").on(table.householdId),
  ],
);

export const roomSeats = sqliteTable(
  "room_seats",
  {
    roomId: text("room_id")
      .notNull()
      .references(() => rooms.id, { onDelete: "cascade" }),
    playerId: text("player_id")
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    /** Resumes this one seat on any device. */
    code: text("code").notNull(),
    isRemoved: integer("is_removed", { mode: "boolean" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.roomId, table.playerId] }),
    index("room_seats_by_player").on(table.playerId),
  ],
);

/** The one seat that a device holds in a room, or held last. */
export const seatDevices = sqliteTable(
  "seat_devices",
  {
    deviceId: text("device_id").notNull(),
    roomId: text("room_id")
      .notNull()
      .references(() => rooms.id, { onDelete: "cascade" }),
    playerId: text("player_id")
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    at: integer("at").notNull(),
    /** The pupil's card code was typed on this device, so the class's next room needs no code. */
    byCard: integer("by_card", { mode: "boolean" }).notNull().default(false),
    /** The device left or lost the seat. The row stays, so a second name must ask the teacher. */
    hasLeft: integer("has_left", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.deviceId, table.roomId] }),
    index("seat_devices_by_seat").on(table.roomId, table.playerId),
  ],
);

/** A device that waits for the teacher to let it into a seat. */
export const seatRequests = sqliteTable(
  "seat_requests",
  {
    /** New whenever the name changes, so that a yes to one name cannot let another in. */
    id: text("id").primaryKey(),
    roomId: text("room_id")
      .notNull()
      .references(() => rooms.id, { onDelete: "cascade" }),
    deviceId: text("device_id").notNull(),
    /** As it was typed. */
    name: text("name").notNull(),
    /** Null for a name that is on no class list. */
    playerId: text("player_id").references(() => players.id, { onDelete: "cascade" }),
    /** Shown on the device and to the teacher, who can then tell two claims to one name apart. */
    number: integer("number").notNull(),
  },
  (table) => [unique("seat_requests_by_device").on(table.roomId, table.deviceId)],
);

/** Each is a play of its own: a round, or a mission. */
export const attempts = sqliteTable(
  "attempts",
  {
    id: text("id")
      .primaryKey()
      .references(() => plays.id, { onDelete: "cascade" }),
    roomId: text("room_id")
      .notNull()
      .references(() => rooms.id, { onDelete: "cascade" }),
    playerId: text("player_id")
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    /** Counts from 1 for each pupil. */
    number: integer("number").notNull(),
  },
  (table) => [unique("attempts_in_order").on(table.roomId, table.playerId, table.number)],
);
