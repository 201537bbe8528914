import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import type { Checking, HostEntrant } from "@/lib/together/views";
import { Failure } from "./Failure";
import { MarkButtons } from "./MarkButtons";
import styles from "./Marking.module.css";
import { useHost, useHostMoves } from "./useHost";
import { useHostName } from "./useHostName";

type Blank = Checking["blanks"][number] & { entrant: HostEntrant };

function LateAnswer({ typed, name }: { typed: string; name: string }): ReactElement {
  const t = useTranslations("togetherHost.marking");
  const [isUncovered, setUncovered] = useState(useHost().isPrivate);
  return (
    <p>
      {isUncovered ? (
        <bdi>{typed}</bdi>
      ) : (
        <Button
          tone="quiet"
          icon="eyeShut"
          aria-label={t("show", { name })}
          onClick={() => setUncovered(true)}
        />
      )}{" "}
      <small className={styles.names}>{t("late")}</small>
    </p>
  );
}

interface Props {
  checking: Checking;
  /** Under the board there is room only for those who most likely need points. */
  isStrip?: boolean;
}

/** Points by hand: for those on paper or aloud, for a late answer, and for a phone that has died. */
export function Blanks({ checking, isStrip }: Props): ReactElement | null {
  const t = useTranslations("togetherHost.marking");
  const { view } = useHost();
  const { make, failure } = useHostMoves();
  const nameOf = useHostName();
  const { questionId, question } = checking;
  const blanks = view.entrants.flatMap((entrant): Blank | [] => {
    const blank = checking.blanks.find(({ playerId }) => playerId === entrant.playerId);
    return blank ? { ...blank, entrant } : [];
  });
  const byHand = blanks.filter(({ entrant, late }) => entrant.members.length === 0 || late);
  const silent = isStrip ? [] : blanks.filter((blank) => !byHand.includes(blank));
  if (byHand.length + silent.length === 0) return null;
  const rows = (own: Blank[]): ReactElement => (
    <ul className={styles.rows}>
      {own.map(({ playerId, entrant, marks, late }) => (
        <li key={playerId} className={styles.row}>
          <div className={styles.what}>
            <bdi className={styles.typed}>{nameOf(entrant)}</bdi>
            {late && <LateAnswer typed={late} name={nameOf(entrant)} />}
          </div>
          <MarkButtons
            name={nameOf(entrant)}
            marks={marks}
            outOf={question.marks}
            give={(given) => make({ type: "markEntrant", questionId, playerId, marks: given })}
          />
        </li>
      ))}
    </ul>
  );
  return (
    <section aria-label={t("paper")} className={isStrip ? styles.strip : styles.part}>
      {!isStrip && byHand.some(({ late }) => !late) && <h2>{t("paper")}</h2>}
      <Failure text={failure} />
      {byHand.length > 0 && rows(byHand)}
      {silent.length > 0 && (
        <details>
          <summary>{t("silent", { count: silent.length })}</summary>
          {rows(silent)}
        </details>
      )}
    </section>
  );
}
