import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { MuteSwitch } from "@/components/play/sound/MuteSwitch";
import { Button, LinkButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import { useHydrated } from "@/components/ui/useHydrated";
import type { PupilView } from "@/lib/school/room/views";
import { HandOver } from "./HandOver";
import { PersonalCode } from "./PersonalCode";
import type { DeviceSeat } from "./seat";
import styles from "./SeatMenu.module.css";

interface Props {
  seat: DeviceSeat;
  play: { view: Pick<PupilView, "name" | "seatCode" | "usesCard">; pending: unknown[] };
}

/** A menu with the ways to leave, and the personal code, which neighbours should not see. */
export function SeatMenu({ seat, play }: Props): ReactElement {
  const t = useTranslations();
  const [isOpen, setOpen] = useState(false);
  const hydrated = useHydrated();
  const { name } = play.view;
  return (
    <>
      <Button
        icon="person"
        disabled={!hydrated}
        aria-label={t("pupil.menu", { name })}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <div className={styles.menu}>
            <PersonalCode view={play.view} />
            {seat.otherTests}
            <HandOver
              seat={seat}
              name={name}
              isUnsent={play.pending.length > 0}
              label={t("pupil.handOver.button")}
            />
            <div className={styles.tools}>
              <LinkButton href="/" tone="quiet" icon="home" aria-label={t("common.home")} />
              <MuteSwitch />
              <LanguageSwitch />
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
