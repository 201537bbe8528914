import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";

/** Each table that a finished play has rows in, with those of its columns that a copy renames. */
const TABLES = {
  plays: ["id"],
  events: ["play_id"],
  play_snapshots: ["play_id"],
  seats: ["play_id"],
  grants: ["play_id"],
  challenge_entries: ["play_id", "challenge_id"],
  player_scores: ["play_id"],
  encounters: ["play_id"],
  rooms: ["id", "code", "screen_key"],
  room_seats: ["room_id"],
  attempts: ["id", "room_id"],
};
const TIMES = ["created_at", "played_at", "at"];

/** Makes `copies` more of every play and all its rows, each a further `stepMs` back. */
export function copyPlays(db: Database, copies: number, stepMs: number): void {
  const client = db.$client;
  const steps = JSON.stringify(Array.from({ length: copies }, (_, step) => step + 1));
  transaction(db, () => {
    for (const [table, renamed] of Object.entries(TABLES)) {
      const values = client
        .prepare(`select * from ${table}`)
        .columns()
        .map(({ name }) => {
          const column = `original."${name}"`;
          if (renamed.includes(name)) return `${column} || step.value`;
          return TIMES.includes(name) ? `${column} - step.value * ${stepMs}` : column;
        });
      const from = `json_each(?) as step, ${table} as original`;
      client.prepare(`insert into ${table} select ${values.join()} from ${from}`).run(steps);
    }
  });
}
