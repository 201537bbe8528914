import { database, ping } from "@/lib/server/database";
import { reply } from "@/lib/server/http/requests";
import { wasDiskJustFull } from "@/lib/server/upkeep/full-disk";

export const dynamic = "force-dynamic";

export function GET(): Response {
  ping(database());
  return reply({ ok: true, ...(wasDiskJustFull(Date.now()) && { diskFull: true }) });
}
