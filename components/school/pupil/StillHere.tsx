import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Doorway } from "@/components/school/join/Doorway";
import { Button } from "@/components/ui/Button";
import { useOutbox } from "@/components/sync/useOutbox";
import { HandOver } from "./HandOver";
import type { DeviceSeat } from "./seat";

interface Props {
  seat: DeviceSeat;
  name: string;
  roomName: string;
  onYes: () => void;
  children?: ReactNode;
}

/** Asks "Still Sam?", and meanwhile sends any moves that Sam left unsent. */
export function StillHere({ seat, name, roomName, onYes, children }: Props): ReactElement {
  const t = useTranslations("pupil.still");
  const { pending } = useOutbox(seat.url, () => {});
  return (
    <Doorway above={roomName} title={t("title", { name })}>
      <Button tone="primary" large icon="check" onClick={onYes}>
        {t("yes")}
      </Button>
      {children}
      <HandOver seat={seat} name={name} isUnsent={pending.length > 0} label={t("no")} large />
    </Doorway>
  );
}
