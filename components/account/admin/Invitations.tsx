import { useRef, useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { TextField } from "@/components/ui/Field";
import { LocalTime } from "@/components/ui/LocalTime";
import { Notice } from "@/components/ui/Notice";
import { useCarried } from "@/components/sync/upgrade";
import { useCall } from "@/components/sync/useCall";
import { invitationPath, LINK_LIMITS } from "@/lib/account/links";
import type { NewLink, OpenLink } from "@/lib/server/account/account-links";
import styles from "./Admin.module.css";
import type { AdminActions } from "./actions";
import { LinkDialog } from "./LinkDialog";

interface Props {
  links: OpenLink[];
  addresses: string[];
  actions: AdminActions;
}

export function Invitations({ links, addresses, actions }: Props): ReactElement {
  const t = useTranslations("admin.invite");
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useCarried("invitee", "");
  const [made, setMade] = useState<NewLink>();
  const [inviting, withdrawing] = [useCall("admin"), useCall("admin")];
  const waiting = links.filter(({ accountId }) => accountId === null);

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    inviting.call(() => actions.invite(note), {
      onDone(link) {
        setMade(link);
        setNote("");
      },
    });
  }

  function withdraw(linkId: string): void {
    withdrawing.call(() => actions.withdraw(linkId), { onDone: () => field.current?.focus() });
  }

  return (
    <section className={styles.section}>
      <h2>{t("title")}</h2>
      <p className={styles.aside}>{t("text", { days: LINK_LIMITS.invitationDays })}</p>
      <form method="post" className={styles.invite} onSubmit={onSubmit}>
        <TextField
          ref={field}
          label={t("note")}
          autoComplete="off"
          value={note}
          error={inviting.failure}
          onChange={({ target }) => setNote(target.value)}
        />
        <Button type="submit" tone="primary" icon="link" aria-disabled={inviting.pending}>
          {t("submit")}
        </Button>
      </form>
      {withdrawing.failure && <Notice tone="bad">{withdrawing.failure}</Notice>}
      {waiting.length > 0 && (
        <ul className={classes("ruled-list", styles.rows)} aria-label={t("waiting")}>
          {waiting.map((link) => (
            <li key={link.id}>
              <div className={styles.what}>
                <strong>{link.note || t("unnamed")}</strong>
                <span className={styles.aside}>
                  {t.rich("until", { when: () => <LocalTime at={link.expiresAt} /> })}
                </span>
              </div>
              <Button
                tone="quiet"
                icon="cross"
                aria-label={t("withdrawNamed", { name: link.note || t("unnamed") })}
                // Ignores a double click's second click, which would land on the row that moved up.
                onClick={({ detail }) => detail < 2 && withdraw(link.id)}
              >
                {t("withdraw")}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {made && (
        <LinkDialog
          title={t("madeTitle")}
          text={t("madeText")}
          path={invitationPath(made.token)}
          expiresAt={made.expiresAt}
          addresses={addresses}
          onClose={() => setMade(undefined)}
        />
      )}
    </section>
  );
}
