"use client";

import { useState } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { shortcutKey } from "@/components/ui/keys";
import styles from "./Dialogs.module.css";
import { KeyPegs } from "@/components/mastermind/board/Peg";

const PAGES = ["rules", "keys", "menus", "screen", "more"] as const;
const TURNS: Record<string, number> = {
  pageup: -1,
  p: -1,
  arrowleft: -1,
  pagedown: 1,
  n: 1,
  arrowright: 1,
};

const BOARD_KEYS = {
  hole: "← →",
  colour: "↑ ↓",
  digits: "1–9 0",
  back: "⌫",
  continue: "C Enter",
  hold: "Ins H",
  release: "Del R",
};
const MENU_KEYS = {
  bar: "F2 O",
  miscellaneous: "M",
  setup: "S",
  change: "+ −",
  escape: "Esc",
  help: "F1 I",
  pages: "PgUp P PgDn N",
  hint: "G",
  tips: "T",
};

function KeyList<Name extends string>(props: {
  keys: Record<Name, string>;
  does: (name: Name) => string;
}): ReactElement {
  return (
    <dl className={styles.keys}>
      {(Object.entries(props.keys) as [Name, string][]).map(([name, keys]) => (
        <div key={name}>
          <dt>
            {keys.split(" ").map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{props.does(name)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Help({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTranslations("mastermindHelp");
  const [at, setAt] = useState(0);
  const page = PAGES[at] ?? "rules";
  const turn = (by: number): void => setAt((at + by + PAGES.length) % PAGES.length);
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = TURNS[shortcutKey(event) ?? ""];
    if (!by) return;
    event.preventDefault();
    turn(by);
  };
  return (
    <div onKeyDown={onKeyDown}>
      <Dialog
        title={t("title", { page: at + 1, pages: PAGES.length, topic: t(`topics.${page}`) })}
        onClose={onClose}
      >
        <div className={styles.page} aria-live="polite">
          {page === "rules" && (
            <>
              <p>{t("rules.aim")}</p>
              <p className={styles.withPegs}>
                <KeyPegs black={1} white={0} /> {t("rules.black")}
              </p>
              <p className={styles.withPegs}>
                <KeyPegs black={0} white={1} /> {t("rules.white")}
              </p>
              <p>{t("rules.order")}</p>
            </>
          )}
          {page === "keys" && <p>{t("keys.touch")}</p>}
          {page === "keys" && <KeyList keys={BOARD_KEYS} does={(name) => t(`keys.${name}`)} />}
          {page === "menus" && <KeyList keys={MENU_KEYS} does={(name) => t(`menus.${name}`)} />}
          {page === "screen" &&
            (["clock", "attempts", "codes", "rows"] as const).map((name) => (
              <p key={name}>{t(`screen.${name}`)}</p>
            ))}
          {page === "more" &&
            (["coach", "review", "challenge", "youSet"] as const).map((name) => (
              <p key={name}>{t(`more.${name}`)}</p>
            ))}
        </div>
        <DialogButtons>
          <Button icon="back" aria-label={t("previous")} onClick={() => turn(-1)} />
          <Button
            icon="forward"
            tone="primary"
            data-autofocus
            aria-label={t("next")}
            onClick={() => turn(1)}
          />
        </DialogButtons>
      </Dialog>
    </div>
  );
}
