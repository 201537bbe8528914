import type { ReactElement } from "react";
import { Link } from "@/components/ui/Link";
import { Notice } from "@/components/ui/Notice";
import { QrCode } from "@/components/ui/QrCode";
import { joiningPath, spacedCode } from "@/lib/family/household/code";
import type { Translator } from "@/lib/i18n/translator";
import styles from "./Household.module.css";
import { RenewCode } from "./RenewCode";
import type { RenewAction } from "./RenewCode";

interface Props {
  t: Translator;
  /** Undefined on a device that has no household yet. */
  code: string | undefined;
  addresses: string[];
  renew: RenewAction;
}

/** How another device gets into this household, and how this one gets into another. */
export function Invitation({ t, code, addresses, renew }: Props): ReactElement {
  const [likeliest] = addresses;
  return (
    <>
      {code && (
        <details className={styles.invitation}>
          <summary>{t("household.invitation.title")}</summary>
          <div>
            {likeliest && (
              <QrCode
                text={likeliest + joiningPath(code)}
                label={t("household.invitation.qrCode")}
              />
            )}
            <div className={styles.steps}>
              {likeliest ? (
                <p>{t("household.invitation.how", { addresses: addresses.join(" · ") })}</p>
              ) : (
                <Notice tone="warn">{t("household.invitation.onlyHere")}</Notice>
              )}
              <output aria-label={t("household.code")}>{spacedCode(code)}</output>
              <p className={styles.soft}>{t("household.invitation.keep")}</p>
              <RenewCode renew={renew} />
            </div>
          </div>
        </details>
      )}
      <p className={styles.soft}>
        {t("household.elsewhere")} <Link href="/players/join">{t("household.join.title")}</Link>
      </p>
    </>
  );
}
