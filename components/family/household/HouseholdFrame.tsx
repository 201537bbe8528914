import type { ReactElement, ReactNode } from "react";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import type { Translator } from "@/lib/i18n/translator";
import styles from "./Household.module.css";

interface Props {
  t: Translator;
  title: string;
  narrow?: boolean;
  children: ReactNode;
}

export function HouseholdFrame({ t, title, narrow, children }: Props): ReactElement {
  return (
    <div className={classes(styles.frame, narrow && styles.narrow)}>
      <nav>
        <LinkButton href="/" tone="quiet" icon="home">
          {t("common.home")}
        </LinkButton>
        <LanguageSwitch />
      </nav>
      <main>
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}
