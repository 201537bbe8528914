import { useTranslations } from "use-intl";
import type { ShownEntrant } from "@/lib/together/views";

/** An entrant's name, or "Team 3" or "Player 3" until the host has cleared it. */
export function useEntrantName(): (entrant: Omit<ShownEntrant, "playerId">) => string {
  const t = useTranslations("together");
  return ({ name, isTeam, number }) => name ?? t(isTeam ? "team" : "player", { number });
}
