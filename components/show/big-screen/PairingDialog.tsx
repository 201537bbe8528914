import type { ReactElement, ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { Button, buttonClasses } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import { PAIRINGS } from "@/lib/show/pairing";
import type { Pairing } from "@/lib/show/pairing";
import styles from "./Pairing.module.css";

export interface Invitation {
  code: string;
  /** Where to type it, the likeliest first. None if other devices cannot reach the server. */
  addresses: string[];
  qrCode: ReactNode;
}

interface Props extends Invitation {
  playId: string;
  pairing: Pairing;
  onClose: () => void;
}

/** The address to open, the code to type there, and a QR code of both. */
export function PairingWays(props: Invitation & { pairing: Pairing }): ReactElement {
  const { pairing, code, addresses, qrCode } = props;
  const t = useTranslations("bigScreen");
  const format = useFormatter();
  // Leaving out "http://" saves seven presses on a remote control.
  const [address, ...others] = addresses.map((one) => one.replace(/^http:\/\//, ""));
  return (
    <>
      {!address && <Notice tone="warn">{t("noAddress")}</Notice>}
      <div className={styles.ways}>
        <dl>
          <dt>{t(`${pairing}.open`)}</dt>
          <dd className={styles.address}>{address ?? "/tv"}</dd>
          <dt>{t("type")}</dt>
          <dd className={styles.code}>{code}</dd>
        </dl>
        {qrCode}
      </div>
      {others.length > 0 && (
        <p className={styles.lead}>
          {t("otherAddresses", { addresses: format.list(others, { type: "disjunction" }) })}
        </p>
      )}
    </>
  );
}

export function PairingDialog(props: Props): ReactElement {
  const { playId, pairing, onClose, ...invitation } = props;
  const t = useTranslations("bigScreen");
  return (
    <Dialog title={t(`${pairing}.offer`)} onClose={onClose} wide>
      <p className={styles.lead}>{t(`${pairing}.lead`, { minutes: PAIRINGS[pairing].minutes })}</p>
      <PairingWays {...invitation} pairing={pairing} />
      <DialogButtons>
        {pairing === "screen" && (
          <a
            href={`/tv/${playId}`}
            target="_blank"
            className={classes(buttonClasses({}), styles.window)}
          >
            {t("newWindow")}
          </a>
        )}
        <Button tone="primary" data-autofocus onClick={onClose}>
          {t("done")}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
