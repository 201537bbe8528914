import { useRef, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import type { ShownLine } from "@/lib/formats/preview-source";
import { LINE_ROLES, TOLD_ROLES } from "@/lib/authoring/import/roles";
import type { ToldRole } from "@/lib/authoring/import/roles";
import roles from "./roles.module.css";
import styles from "./SourceLines.module.css";

/** Takes the author's word on what a line is. */
export interface Teller {
  tell(key: string, role: ToldRole): void;
  untell(key: string): void;
}

interface Props {
  lines: ShownLine[];
  teller: Teller;
  /** Not beside a question, where a line's number would be taken for the question's. */
  isNumbered?: boolean;
}

/** Lines of the file, tinted by what each part became. Pressing one offers the other roles. */
export function SourceLines({ lines, ...rest }: Props): ReactElement {
  return (
    <div className={styles.lines}>
      {lines.map((line, index) => (
        <Line key={line.key ?? index} line={line} {...rest} />
      ))}
    </div>
  );
}

function Line({
  line,
  teller,
  isNumbered,
}: { line: ShownLine } & Omit<Props, "lines">): ReactElement {
  const t = useTranslations("importing.lines");
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const { key, number, spans, toldBy, isApart } = line;
  const words = (
    <span dir="auto" className={styles.words}>
      {spans.map(({ text, role }, index) => (
        <span key={index} className={roles[role]}>
          {role !== "label" && <span className="spoken">{t(`roles.${role}`)}: </span>}
          {text}
        </span>
      ))}
    </span>
  );
  if (key === undefined) return <p className={styles.plain}>{words}</p>;

  function close(): void {
    setOpen(false);
    opener.current?.focus({ preventScroll: true });
  }

  return (
    <div
      className={classes(isOpen && styles.open)}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      {isApart && <p className={styles.apart}>{t("apart")}</p>}
      <button
        ref={opener}
        type="button"
        className={styles.line}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {isNumbered && <span className={styles.number}>{number} </span>}
        {words}
        <Icon name={toldBy ? "pin" : "down"} />
      </button>
      {isOpen && (
        <div role="group" aria-label={t("what")} className={styles.offers} onClick={close}>
          {TOLD_ROLES.map((role) => (
            <Button key={role} onClick={() => teller.tell(key, role)}>
              <span className={roles[role === "key" ? "answer" : role]}>{t(`tell.${role}`)}</span>
            </Button>
          ))}
          {toldBy && (
            <Button tone="quiet" icon="undo" onClick={() => teller.untell(toldBy)}>
              {t("untell")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

export function Legend(): ReactElement {
  const t = useTranslations("importing.lines");
  return (
    <p className={styles.legend}>
      {LINE_ROLES.map((role) => (
        <span key={role} className={roles[role]}>
          {t(`roles.${role}`)}
        </span>
      ))}
      <small>{t("hint")}</small>
    </p>
  );
}
