import { useEntrantName } from "@/components/together/useEntrantName";
import type { HostEntrant } from "@/lib/together/views";
import { useHost } from "./useHost";

/** An entrant's name on the host's screen, which if everybody sees it shows only cleared ones. */
export function useHostName(isUncovered = false): (entrant: HostEntrant) => string {
  const { isPrivate } = useHost();
  const nameOf = useEntrantName();
  return ({ name, isShown, isTeam, number }) => {
    const isOpen = isPrivate || isShown || (isUncovered && isShown === undefined);
    return nameOf({ isTeam, number, name: isOpen ? name : undefined });
  };
}
