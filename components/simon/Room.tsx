import type { ComponentProps, ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { MuteSwitch } from "@/components/play/sound/MuteSwitch";
import { LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import pictures from "./Pictures.module.css";
import styles from "./Room.module.css";

/** The page that Simon is played on. It takes the focus, so that keys work after any tap. */
export function Room(props: ComponentProps<"main"> & { controls?: ReactNode }): ReactElement {
  const { controls, children, className, ...rest } = props;
  const t = useTranslations();
  return (
    <main
      data-theme="dusk"
      tabIndex={-1}
      className={classes(styles.room, pictures.coloured)}
      {...rest}
    >
      <header className={styles.bar}>
        <LinkButton href="/" tone="quiet" icon="home" aria-label={t("common.home")} />
        <h1>{t("simon.title")}</h1>
        {controls}
        <MuteSwitch />
      </header>
      <div className={className}>{children}</div>
    </main>
  );
}
