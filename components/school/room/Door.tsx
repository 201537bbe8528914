import type { MouseEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { isPlain } from "@/lib/school/join/waiting";
import type { DoorMove, WaitingLine } from "@/lib/school/join/waiting";
import styles from "./Door.module.css";

type Press = (move: DoorMove) => (event: MouseEvent) => void;

function WaitingRow({ line, press }: { line: WaitingLine; press: Press }): ReactElement {
  const t = useTranslations("rooms.door");
  const { requestId, number, name, doubt, formerName, hasAnswers } = line;
  const notes = [
    doubt && t(`doubts.${doubt}`),
    formerName && t("wasBefore", { name: formerName }),
    hasAnswers && t("hasAnswers"),
  ].filter(Boolean);
  return (
    <li aria-label={name}>
      <div className={styles.who}>
        <p>
          <bdi>{name}</bdi> <small>{t("number", { number })}</small>
        </p>
        {notes.length > 0 && <small>{notes.join(" ")}</small>}
      </div>
      <div className={styles.answers}>
        <Button
          aria-label={t("letInNamed", { name, number })}
          onClick={press({ type: "letIn", requestId, isAfresh: false })}
        >
          {t("letIn")}
        </Button>
        {hasAnswers && (
          <Button
            aria-label={t("afreshNamed", { name, number })}
            onClick={press({ type: "letIn", requestId, isAfresh: true })}
          >
            {t("afresh")}
          </Button>
        )}
        <Button
          tone="quiet"
          icon="cross"
          aria-label={t("turnAway", { name, number })}
          onClick={press({ type: "turnAway", requestId })}
        />
      </div>
    </li>
  );
}

/** Those who wait to be let in. One press admits all of them who raise no doubt. */
export function Door({
  waiting,
  moves,
}: {
  waiting: WaitingLine[];
  moves: { make: (move: DoorMove) => void };
}): ReactElement | null {
  const t = useTranslations("rooms.door");
  if (waiting.length === 0) return null;
  const [plain, doubtful] = [waiting.filter(isPlain), waiting.filter((line) => !isPlain(line))];
  // The second click of a double one would land on the row that has moved up.
  const press: Press = (move) => (event) => event.detail > 1 || moves.make(move);
  const rows = (lines: WaitingLine[]): ReactElement[] =>
    lines.map((line) => <WaitingRow key={line.requestId} line={line} press={press} />);
  return (
    <section aria-label={t("title")} className={styles.door}>
      <header>
        <h2 aria-live="polite">{t("count", { count: waiting.length })}</h2>
        {plain.length > 0 && (
          <Button
            tone="primary"
            icon="check"
            onClick={press({ type: "letAllIn", requestIds: plain.map((line) => line.requestId) })}
          >
            {t("letAllIn", { count: plain.length })}
          </Button>
        )}
      </header>
      {doubtful.length > 0 && <ul className={styles.doubtful}>{rows(doubtful)}</ul>}
      {plain.length > 0 && <ul className={styles.plain}>{rows(plain)}</ul>}
    </section>
  );
}
