import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { LocalTime } from "@/components/ui/LocalTime";
import { Notice } from "@/components/ui/Notice";
import { useCall } from "@/components/sync/useCall";
import { resetPath } from "@/lib/account/links";
import type { NewLink, OpenLink } from "@/lib/server/account/account-links";
import type { Colleague } from "@/lib/server/account/colleagues";
import styles from "./Admin.module.css";
import type { AdminActions } from "./actions";
import { LinkDialog } from "./LinkDialog";
import { RemovalDialog } from "./RemovalDialog";

interface Props {
  colleagues: Colleague[];
  links: OpenLink[];
  addresses: string[];
  actions: AdminActions;
}

interface RowProps extends Omit<Props, "colleagues"> {
  colleague: Colleague;
  onRemove: () => void;
}

function ColleagueRow({ colleague, links, addresses, actions, onRemove }: RowProps): ReactElement {
  const t = useTranslations("admin.accounts");
  const { id, name, isAdmin, holdings } = colleague;
  const [made, setMade] = useState<NewLink>();
  const { call, pending, failure } = useCall("admin");
  const open = links.find(({ accountId }) => accountId === id);
  return (
    <li>
      <div className={styles.what}>
        <strong>{name}</strong>
        <span className={styles.aside}>{t("holdings", holdings)}</span>
      </div>
      {isAdmin ? (
        <span className={styles.tag}>{t("you")}</span>
      ) : (
        <div className={styles.controls}>
          <Button
            tone="quiet"
            icon="lock"
            aria-label={t("resetNamed", { name })}
            aria-disabled={pending}
            onClick={() => call(() => actions.reset(id), { onDone: setMade })}
          >
            {t("reset")}
          </Button>
          <Button
            tone="quiet"
            icon="bin"
            aria-label={t("removeNamed", { name })}
            onClick={onRemove}
          >
            {t("remove")}
          </Button>
        </div>
      )}
      {open && (
        <div className={styles.waiting}>
          <span>{t.rich("resetOpen", { when: () => <LocalTime at={open.expiresAt} /> })}</span>
          <Button
            tone="quiet"
            icon="cross"
            aria-label={t("withdrawNamed", { name })}
            onClick={() => call(() => actions.withdraw(open.id))}
          >
            {t("withdraw")}
          </Button>
        </div>
      )}
      {failure && (
        <Notice tone="bad" className={styles.across}>
          {failure}
        </Notice>
      )}
      {made && (
        <LinkDialog
          title={t("resetTitle", { name })}
          text={t("resetText", { name })}
          path={resetPath(made.token)}
          expiresAt={made.expiresAt}
          addresses={addresses}
          onClose={() => setMade(undefined)}
        />
      )}
    </li>
  );
}

export function Colleagues({ colleagues, ...shared }: Props): ReactElement {
  const t = useTranslations("admin.accounts");
  // Held here, since the row is gone by the time the dialog says how it went.
  const [leaving, setLeaving] = useState<Colleague>();
  return (
    <section className={styles.section}>
      <h2>{t("title")}</h2>
      <ul className={classes("ruled-list", styles.rows)} aria-label={t("title")}>
        {colleagues.map((colleague) => (
          <ColleagueRow
            key={colleague.id}
            colleague={colleague}
            onRemove={() => setLeaving(colleague)}
            {...shared}
          />
        ))}
      </ul>
      {leaving && (
        <RemovalDialog
          colleague={leaving}
          actions={shared.actions}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </section>
  );
}
