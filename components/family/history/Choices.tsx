import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Link } from "@/components/ui/Link";
import styles from "./Choices.module.css";

interface Choice {
  href: string;
  label: ReactNode;
  isCurrent: boolean;
}

/** Links of which one is the page that is shown. */
export function Choices(props: { label: string; choices: Choice[]; tabs?: boolean }): ReactElement {
  return (
    <nav
      aria-label={props.label}
      className={classes(props.tabs ? styles.tabs : styles.chips, "screen-only")}
    >
      {props.choices.map(({ href, label, isCurrent }) => (
        <Link key={href} href={href} aria-current={isCurrent ? "true" : undefined}>
          {label}
        </Link>
      ))}
    </nav>
  );
}

export function Tabs({ current }: { current: "games" | "league" }): ReactElement {
  const t = useTranslations("history");
  const choices = [
    { href: "/history", label: t("title"), isCurrent: current === "games" },
    { href: "/history/league", label: t("league.title"), isCurrent: current === "league" },
  ];
  return <Choices label={t("pages")} choices={choices} tabs />;
}
