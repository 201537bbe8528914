import { withStandIns } from "@/lib/play/seat";
import type { Seats } from "@/lib/play/seat";
import { database } from "@/lib/server/database";
import { seatsWithBests } from "@/lib/server/family/history/league";
import { currentTranslator } from "@/lib/server/locale";

/** A show's contenders, with a stand-in name for any who have been forgotten. */
export async function namedSeats(playId: string): Promise<Seats> {
  const t = await currentTranslator();
  return withStandIns(seatsWithBests(database(), playId), t("common.formerPlayer"));
}
