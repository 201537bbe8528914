import type { CSSProperties, ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { ChosenWay } from "@/components/school/projector/useWay";
import { classes } from "@/components/ui/classes";
import { SelectField } from "@/components/ui/Field";
import type { ScreenView } from "@/lib/together/views";
import { Bunting } from "./Art";
import { Fitted } from "./Fitted";
import styles from "./Lobby.module.css";
import { Names } from "./Names";
import { usePop } from "./sounds";

/** With more names than this, the ticket shrinks to give them room. */
const FEW = 12;

interface Props {
  view: ScreenView;
  chosen: ChosenWay;
  origins: string[];
}

function Ticket({ view, chosen: { way, address, choose }, origins }: Props): ReactElement {
  const t = useTranslations("togetherBoard.join");
  return (
    <section className={styles.ticket} aria-label={t("label")}>
      <div className={styles.words}>
        {way ? (
          <p>
            {t("goTo")}{" "}
            <strong
              className={styles.address}
              style={{ "--letters": address.length } as CSSProperties}
            >
              {address}
            </strong>
          </p>
        ) : (
          <p className={styles.noAddress}>{t("noAddress")}</p>
        )}
        <p>
          {way && t("code")} <strong className={styles.code}>{view.code}</strong>
        </p>
        {origins.length > 1 && (
          <SelectField
            className={styles.choice}
            label={t("otherAddress")}
            value={way?.origin}
            onChange={(event) => choose(event.target.value)}
          >
            {origins.map((origin) => (
              <option key={origin}>{origin}</option>
            ))}
          </SelectField>
        )}
      </div>
      {way && <div className={styles.qr}>{way.qrCode}</div>}
    </section>
  );
}

/** How to get in, and who has. */
export function Lobby(props: Props): ReactElement {
  const { entrants, teamlessCount, options } = props.view;
  const t = useTranslations("togetherBoard.lobby");
  usePop(entrants.reduce((sum, { memberCount }) => sum + Math.max(1, memberCount), teamlessCount));
  return (
    <div className={classes(styles.lobby, entrants.length > FEW && styles.crowded)}>
      <Bunting />
      <Ticket {...props} />
      <h2>
        {t(options.inTeams ? "teams" : "players", { count: entrants.length })}{" "}
        {teamlessCount > 0 && <small>{t("teamless", { count: teamlessCount })}</small>}
      </h2>
      <Fitted mostEms={1.7}>
        {entrants.length > 0 ? (
          <Names entrants={entrants} />
        ) : (
          <p className={styles.empty}>{t("empty")}</p>
        )}
      </Fitted>
    </div>
  );
}
