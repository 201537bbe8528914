"use client";

import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { forgetAllWork } from "@/components/authoring/import/kept-work";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import { Link } from "@/components/ui/Link";
import { Menu } from "@/components/ui/Menu";
import { ADMIN_PATH } from "@/lib/account/links";
import { LIBRARY_PATH } from "@/lib/account/next-path";
import { ROOMS_PATH } from "@/lib/school/opening/opening";
import styles from "./TopBar.module.css";

interface Props {
  /** Undefined for a visitor. */
  name: string | undefined;
  isAdmin: boolean;
  signOut: () => Promise<void>;
}

const PLACES = [
  { place: "library", href: LIBRARY_PATH },
  { place: "rooms", href: ROOMS_PATH },
  { place: "classes", href: "/quizmaster/classes" },
] as const;

export function TopBar({ name, isAdmin, signOut }: Props): ReactElement {
  const t = useTranslations();
  const path = usePathname();
  return (
    <header className={classes(styles.bar, name !== undefined && styles.signedIn, "screen-only")}>
      <nav aria-label={t("account.bar.label")}>
        <Link href="/" className={styles.home} title={t("common.home")}>
          <Icon name="home" />
          <span className="spoken">{t("common.home")}</span>
          <span className={styles.product}>{t("common.product")}</span>
        </Link>
        {name !== undefined &&
          PLACES.map(({ place, href }) => (
            <Link key={place} href={href} aria-current={path === href ? "page" : undefined}>
              {t(`account.bar.${place}`)}
            </Link>
          ))}
      </nav>
      <LanguageSwitch />
      {name !== undefined && (
        <Menu
          button={{
            "aria-label": t("account.bar.menu", { name }),
            className: styles.account,
            children: (
              <>
                <span className={styles.name}>{name}</span>
                <Icon name="down" />
              </>
            ),
          }}
        >
          {isAdmin && (
            <LinkButton tone="quiet" icon="people" href={ADMIN_PATH}>
              {t("account.bar.admin")}
            </LinkButton>
          )}
          <LinkButton tone="quiet" icon="lock" href="/quizmaster/account">
            {t("account.change.title")}
          </LinkButton>
          <form action={signOut} onSubmit={forgetAllWork}>
            <Button tone="quiet" icon="forward" type="submit">
              {t("account.signOut")}
            </Button>
          </form>
        </Menu>
      )}
    </header>
  );
}
