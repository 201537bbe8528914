import { Fragment } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Dialog } from "@/components/ui/Dialog";
import styles from "./Dialogs.module.css";

const KEYS = [
  ["↑ ↓ Home End", "go"],
  ["Enter", "edit"],
  ["A", "add"],
  ["T", "try"],
  ["S", "step"],
  ["X", "select"],
  ["Alt+↑ Alt+↓", "nudge"],
  ["M", "move"],
  ["Delete", "delete"],
  ["Ctrl+Z", "undo"],
] as const;

const WRITING_KEYS = [
  ["Alt+1…7", "type"],
  ["___", "gap"],
  ["[3]", "marks"],
  ["Alt+↑ Alt+↓", "nudgePart"],
] as const;

const SECTIONS = [
  ["intro", KEYS],
  ["writing", WRITING_KEYS],
] as const;

export function KeysDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTranslations("editor.keys");
  return (
    <Dialog title={t("title")} onClose={onClose}>
      {SECTIONS.map(([intro, listed]) => (
        <Fragment key={intro}>
          <p>{t(intro)}</p>
          <dl className={styles.keys}>
            {listed.map(([keys, action]) => (
              <div key={action}>
                <dt>
                  {keys.split(" ").map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{t(action)}</dd>
              </div>
            ))}
          </dl>
        </Fragment>
      ))}
    </Dialog>
  );
}
