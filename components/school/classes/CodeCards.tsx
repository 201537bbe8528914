import type { ReactElement } from "react";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Notice } from "@/components/ui/Notice";
import { PrintButton, PrintSheet } from "@/components/ui/PrintSheet";
import { QrCode } from "@/components/ui/QrCode";
import type { Translator } from "@/lib/i18n/translator";
import type { Pupil } from "@/lib/server/school/room/pupils";
import shared from "./Classes.module.css";
import styles from "./Printouts.module.css";

interface Props {
  nameOfClass: string;
  listed: Pupil[];
  /** Set to print only this pupil's card. */
  only: Pupil | undefined;
  addresses: string[];
  address: string | undefined;
  t: Translator;
}

function joinPageAt(address: string): string {
  return `${address.replace(/^http:\/\//, "")}/join`;
}

export function CodeCards({
  nameOfClass,
  listed,
  only,
  addresses,
  address,
  t,
}: Props): ReactElement {
  if (listed.length === 0) return <p className={shared.empty}>{t("classes.cards.empty")}</p>;
  const qrCode = address && (
    <QrCode text={`${address}/join`} label={t("classes.cards.qrCode")} className={styles.qr} />
  );
  return (
    <>
      <div className={classes(shared.section, "screen-only")}>
        <div className={shared.tools}>
          <PrintButton />
          {only && (
            <LinkButton href={`?${new URLSearchParams({ address: address ?? "" })}`}>
              {t("classes.cards.everyone")}
            </LinkButton>
          )}
          <p className={shared.aside}>{t("classes.cards.about")}</p>
        </div>
        {addresses.length > 1 && (
          <div className={shared.tools}>
            {t("classes.cards.otherAddress")}
            {addresses
              .filter((other) => other !== address)
              .map((other) => (
                <LinkButton
                  key={other}
                  href={`?${new URLSearchParams({ address: other, pupil: only?.playerId ?? "" })}`}
                >
                  {joinPageAt(other)}
                </LinkButton>
              ))}
          </div>
        )}
        {!address && <Notice tone="warn">{t("classes.cards.noAddress")}</Notice>}
      </div>
      <div>
        <PrintSheet footer={`${nameOfClass} – ${t("classes.pages.cards")}`}>
          <ul className={styles.cards}>
            {(only ? [only] : listed).map(({ playerId, name, code }) => (
              <li key={playerId}>
                <h2>{name}</h2>
                <div>
                  <p>{t("classes.cards.code", { name: nameOfClass })}</p>
                  <p className={styles.code}>{code}</p>
                </div>
                {qrCode}
                <p className={styles.steps}>
                  {address
                    ? t.rich("classes.cards.steps", {
                        address: joinPageAt(address),
                        b: (text) => <b>{text}</b>,
                      })
                    : t("classes.cards.stepsWithoutAddress")}
                </p>
              </li>
            ))}
          </ul>
        </PrintSheet>
      </div>
    </>
  );
}
