import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { MuteSwitch } from "@/components/play/sound/MuteSwitch";
import { LinkButton } from "@/components/ui/Button";
import styles from "./Space.module.css";

/** The starfield and top bar round every screen of the game. */
export function Space(props: {
  /** Where the back button leads, or a control to show instead. */
  back: "/" | "/spacemaths" | ReactElement;
  bar: ReactNode;
  children: ReactNode;
}): ReactElement {
  const t = useTranslations("common");
  const isHome = props.back === "/";
  return (
    <div data-theme="space" className={styles.space}>
      <div className={styles.stars} />
      <header className={styles.bar}>
        {typeof props.back !== "string" ? (
          props.back
        ) : (
          <LinkButton
            href={props.back}
            tone="quiet"
            icon={isHome ? "home" : "back"}
            aria-label={t(isHome ? "home" : "back")}
          />
        )}
        {props.bar}
        <MuteSwitch />
      </header>
      {props.children}
    </div>
  );
}
