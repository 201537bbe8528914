"use client";

import { useEffect, useRef, useState } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import type { BoardSetup } from "@/lib/mastermind/setup";
import styles from "./Menus.module.css";
import { SetupMenu } from "./SetupMenu";

const BAR = ["continue", "miscellaneous", "setup"] as const;
export type MenuName = (typeof BAR)[number];
export type Choice =
  | "continue"
  | "showCode"
  | "newGame"
  | "coachOn"
  | "coachOff"
  | "challenge"
  | "youSet"
  | "help"
  | "quit"
  | "useSetup";

interface Props {
  /** The menu that is open, if any. */
  open: MenuName | undefined;
  onOpen: (menu: MenuName | undefined) => void;
  miscellaneous: Choice[];
  stored: BoardSetup;
  onChoose: (choice: Choice, setup: BoardSetup) => void;
}

const ACROSS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const DOWN: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

export function Menus({ open, onOpen, miscellaneous, stored, onChoose }: Props): ReactElement {
  const t = useTranslations("mastermind.menu");
  const menus = useRef<HTMLElement>(null);
  const [setup, setSetup] = useState(stored);
  const items = (): HTMLElement[] => [
    ...(menus.current?.querySelectorAll<HTMLElement>("[data-item]") ?? []),
  ];

  useEffect(() => {
    if (open) (items()[0] ?? menus.current?.querySelector("button"))?.focus();
  }, [open]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const [across, down] = [ACROSS[event.key], DOWN[event.key]];
    if (!open || !(across || down)) return;
    event.preventDefault();
    if (across) onOpen(BAR.at((BAR.indexOf(open) + across) % BAR.length));
    const at = items().findIndex((item) => item === document.activeElement);
    if (down)
      items()
        .at((at + down) % items().length)
        ?.focus();
  };
  const item = (choice: Choice): ReactElement => (
    <Button
      key={choice}
      tone={choice === "useSetup" ? "primary" : "quiet"}
      data-item
      className={choice === "useSetup" ? styles.apply : styles.item}
      onClick={() => onChoose(choice, setup)}
    >
      {t(choice)}
    </Button>
  );

  return (
    <nav ref={menus} aria-label={t("label")} className={styles.menus} onKeyDown={onKeyDown}>
      <div className={styles.bar}>
        <Button
          tone={miscellaneous.includes("showCode") ? "primary" : "plain"}
          aria-keyshortcuts="C"
          onClick={() => onChoose("continue", setup)}
        >
          {t("continue")}
        </Button>
        {(["miscellaneous", "setup"] as const).map((menu) => (
          <Button
            key={menu}
            aria-expanded={open === menu}
            aria-keyshortcuts={menu === "setup" ? "S" : "M"}
            onClick={() => onOpen(open === menu ? undefined : menu)}
          >
            {t(menu)}
          </Button>
        ))}
      </div>
      {open && open !== "continue" && (
        <>
          <div className={styles.outside} onClick={() => onOpen(undefined)} />
          <div key={open} role="group" aria-label={t(open)} className={styles.panel}>
            {open === "setup" && <SetupMenu setup={setup} onChange={setSetup} />}
            {(open === "setup" ? (["useSetup", "help"] as const) : miscellaneous).map(item)}
            {open === "miscellaneous" && <LanguageSwitch />}
          </div>
        </>
      )}
    </nav>
  );
}
