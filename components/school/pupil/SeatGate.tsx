"use client";

import { useEffect, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { keepSeatInTab, wasSeatInTab } from "@/components/school/join/arrival";
import { useHydrated } from "@/components/ui/useHydrated";
import type { Seen } from "@/lib/play/game";
import type { PupilView } from "@/lib/school/room/views";
import { PupilPage } from "./PupilPage";
import styles from "./Screens.module.css";
import type { DeviceSeat } from "./seat";
import { Stage } from "./Stage";
import { StillHere } from "./StillHere";

interface Props {
  seat: DeviceSeat;
  first: Seen<PupilView>;
  hasJustArrived: boolean;
}

/** Shows nothing of a seat until it is known that the same pupil holds the device. */
export function SeatGate({ seat, first, hasJustArrived }: Props): ReactElement {
  const t = useTranslations("common");
  const hydrated = useHydrated();
  const [isSame, setSame] = useState(hasJustArrived);
  if (!isSame && hydrated && wasSeatInTab(seat.url)) setSame(true);
  useEffect(() => (isSame ? keepSeatInTab(seat.url) : undefined), [isSame, seat.url]);

  if (isSame) return <PupilPage seat={seat} first={first} />;
  if (!hydrated) {
    return (
      <Stage>
        <p className={styles.loading}>{t("loading")}</p>
      </Stage>
    );
  }
  const { name, room } = first.view;
  return <StillHere seat={seat} name={name} roomName={room.name} onYes={() => setSame(true)} />;
}
