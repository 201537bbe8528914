import { database, ping } from "@/lib/server/database";
import { reply } from "@/lib/server/http/requests";

export const dynamic = "force-dynamic";

export function GET(): Response {
  ping(database());
  return reply({ ok: true });
}
