import { useEffect, useRef } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useDesk } from "@/components/school/results/desk";
import type { Place } from "@/components/school/results/desk";
import { Dialog } from "@/components/ui/Dialog";
import { Link } from "@/components/ui/Link";
import { teamOf } from "@/lib/school/results/results";
import { focusMarker } from "./Marker";
import styles from "./Marking.module.css";
import { PupilAnswer } from "./PupilAnswer";
import { Saving } from "./Saving";

/** One of a pupil's answers, or their whole paper. On that, giving marks moves to the next answer. */
export function PupilDialog(props: { place: Place; onClose: () => void }): ReactElement | null {
  const { playerId, questionId } = props.place;
  const t = useTranslations("marks");
  const { roomId, pupils, questions, outOf } = useDesk().results;
  const list = useRef<HTMLOListElement>(null);
  // The focus starts here, or an Enter held a moment too long would make a ruling.
  useEffect(() => focusMarker(list.current), []);
  const pupil = pupils.find((one) => one.playerId === playerId);
  if (!pupil) return null;
  const team = teamOf(pupil);
  const shown = questions.filter(({ id }) => id === (questionId ?? id));

  function moveOn(from: number): void {
    const later = [...(list.current?.children ?? [])].slice(from + 1);
    focusMarker(later.find((item) => item.querySelector("[data-marker]")));
  }

  return (
    <Dialog title={pupil.name} onClose={props.onClose} wide>
      {team !== undefined && <p className={styles.note}>{t("teams.shared", { name: team })}</p>}
      <ol ref={list} className={styles.paper}>
        {shown.map((question, at) => (
          <li key={question.id}>
            <PupilAnswer
              pupil={{ ...pupil, name: team ?? pupil.name }}
              question={question}
              isFolded={questionId === undefined}
              onMarked={() => moveOn(at)}
            />
          </li>
        ))}
      </ol>
      <div className={styles.total}>
        <p>
          <b>{pupil.best ? t("outOf", { score: pupil.best.score, outOf }) : t("notBegun")}</b>{" "}
          {pupil.waiting > 0 && `${t("provisionalCount", { count: pupil.waiting })} `}
          <Link href={`/quizmaster/rooms/${roomId}/results/slips?pupil=${playerId}`}>
            {t("table.slip", { name: pupil.name })}
          </Link>
        </p>
        <Saving />
      </div>
    </Dialog>
  );
}
