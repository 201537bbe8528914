"use client";

import { useEffect, useState } from "react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { keepSeatInTab, wasSeatInTab } from "@/components/school/join/arrival";
import { useHydrated } from "@/components/ui/useHydrated";
import styles from "./Screens.module.css";
import type { DeviceSeat } from "./seat";
import { Stage } from "./Stage";
import { StillHere } from "./StillHere";

interface Props {
  seat: DeviceSeat;
  name: string;
  roomName: string;
  hasJustArrived: boolean;
  children: ReactNode;
}

/** Shows nothing of a seat until it is known that the same pupil holds the device. */
export function SeatGate({ seat, name, roomName, hasJustArrived, children }: Props): ReactNode {
  const t = useTranslations("common");
  const hydrated = useHydrated();
  const [isSame, setSame] = useState(hasJustArrived);
  if (!isSame && hydrated && wasSeatInTab(seat.url)) setSame(true);
  useEffect(() => (isSame ? keepSeatInTab(seat.url) : undefined), [isSame, seat.url]);

  if (isSame) return children;
  if (!hydrated) {
    return (
      <Stage>
        <p className={styles.loading}>{t("loading")}</p>
      </Stage>
    );
  }
  return <StillHere seat={seat} name={name} roomName={roomName} onYes={() => setSame(true)} />;
}
