import type { CSSProperties, ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { SelectField } from "@/components/ui/Field";
import { Icon } from "@/components/ui/Icon";
import { Notice } from "@/components/ui/Notice";
import type { RoomFace } from "@/lib/school/room/views";
import styles from "./Invitation.module.css";
import { useWay } from "./useWay";

/** One address at which phones may find the room. */
export interface Way {
  origin: string;
  qrCode: ReactNode;
}

interface Props {
  room: RoomFace;
  ways: Way[];
  isLarge?: boolean;
}

/** How to get in: the address, the code and the QR code. */
export function Invitation({ room, ways, isLarge }: Props): ReactElement {
  const t = useTranslations("projector");
  const { way, address, choose } = useWay(ways);
  return (
    <section
      className={classes(styles.invitation, isLarge && styles.large)}
      aria-label={t("howToJoin")}
    >
      <div className={styles.words}>
        {way ? (
          <p>
            <small>{t("goTo")}</small>{" "}
            <strong
              className={styles.address}
              style={{ "--letters": address.length } as CSSProperties}
            >
              {address}
            </strong>
          </p>
        ) : (
          <Notice tone="warn">{t("noAddress")}</Notice>
        )}
        <p>
          <small>{t("code")}</small> <strong className={styles.code}>{room.code}</strong>
        </p>
        {room.isLocked && (
          <p className={styles.locked}>
            <Icon name="lock" /> {t("locked")}
          </p>
        )}
        {isLarge && ways.length > 1 && (
          <SelectField
            className={styles.choice}
            label={t("otherAddress")}
            value={way?.origin}
            onChange={(event) => choose(event.target.value)}
          >
            {ways.map(({ origin }) => (
              <option key={origin}>{origin}</option>
            ))}
          </SelectField>
        )}
      </div>
      {way && <div className={styles.qr}>{way.qrCode}</div>}
    </section>
  );
}
