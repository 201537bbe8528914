"use client";

import { useState } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { buttonClasses, LinkButton } from "@/components/ui/Button";
import { Menu } from "@/components/ui/Menu";
import { Notice } from "@/components/ui/Notice";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import { PaperMarksLink } from "@/components/school/paper-marks/PaperMarksLink";
import { Release } from "@/components/school/room/Release";
import { sendAsTeacher } from "@/components/school/room/useTeacher";
import { useFollow } from "@/components/sync/useFollow";
import { STALE } from "@/lib/play/game";
import type { Seen } from "@/lib/play/game";
import { paperMarksPath, roomPath } from "@/lib/school/opening/opening";
import { mattersIn } from "@/lib/school/results/matters";
import { isTeam } from "@/lib/school/results/results";
import type { RoomResults } from "@/lib/school/results/results";
import { Attendance } from "./Attendance";
import { Spread } from "./Charts";
import { DeskContext } from "./desk";
import type { Desk, MarkingStart, Place, ResultsActions } from "./desk";
import { GamePlaces } from "./GamePlaces";
import { Adjusting } from "./marking/Adjusting";
import { MarkingDesk } from "./marking/desk/MarkingDesk";
import { PupilDialog } from "./marking/PupilDialog";
import { Unsaved } from "./marking/Saving";
import { Rulings, ToDecide } from "./Matters";
import { Occasion } from "./Occasion";
import { Pupils } from "./Pupils";
import { Questions } from "./Questions";
import styles from "./Results.module.css";
import { Reteach } from "./Reteach";

const EXPORTS = { xlsx: "as=xlsx", marks: "as=csv", typed: "as=csv&sheet=typed" };

function Top({ results, look }: { results: RoomResults; look: () => void }): ReactElement {
  const t = useTranslations();
  const { roomId, name, pupils, teams, questions, outOf, activity, isReleased } = results;
  const count = questions.filter(({ isDropped }) => !isDropped).length;
  const pupilCount = pupils.filter((pupil) => !isTeam(pupil)).length;
  const room = `/quizmaster/rooms/${roomId}`;
  return (
    <header className={styles.top}>
      <LinkButton
        href={roomPath(roomId, activity.kind)}
        tone="quiet"
        icon="back"
        aria-label={t("marks.toRoom")}
      />
      <div className={styles.title}>
        <h1>
          {t("marks.title")}: <bdi>{name}</bdi>
        </h1>
        <p>
          {teams.length > 0 && `${t("marks.teams.count", { count: teams.length })} · `}
          {(pupilCount > 0 || teams.length === 0) &&
            `${t("marks.pupilCount", { count: pupilCount })} · `}
          {t("common.questionCount", { count })} ·{" "}
          {outOf !== count && `${t("marks.markCount", { count: outOf })} · `}
          <Occasion results={results} />
        </p>
      </div>
      <div className={styles.tools}>
        {activity.kind === "test" && <PaperMarksLink href={paperMarksPath(roomId)} />}
        {activity.kind === "test" && (
          <Release
            roomId={roomId}
            isReleased={isReleased}
            tone={isReleased ? "plain" : "primary"}
            onDone={look}
          />
        )}
        <Menu button={{ tone: "plain", icon: "print", children: t("common.print") }}>
          {(["table", "slips"] as const).map((sheet) => (
            <LinkButton key={sheet} tone="quiet" href={`${room}/results/${sheet}`}>
              {t(`marks.print.${sheet}`)}
            </LinkButton>
          ))}
        </Menu>
        <Menu button={{ tone: "plain", icon: "download", children: t("marks.exports.title") }}>
          {(["xlsx", "marks", "typed"] as const).map((file) => (
            <a
              key={file}
              className={buttonClasses({ tone: "quiet" })}
              href={`/api/rooms/${roomId}/export?${EXPORTS[file]}`}
              download
            >
              {t(`marks.exports.${file}`)}
            </a>
          ))}
        </Menu>
      </div>
    </header>
  );
}

interface Props extends ResultsActions {
  first: Seen<RoomResults>;
  /** Stands at the foot. */
  children?: ReactNode;
}

export function Results({ first, children, amendQuiz, makeRevision }: Props): ReactElement {
  const t = useTranslations("marks");
  const wordsFor = useRefusalWords("marks");
  const { roomId } = first.view;
  const { view: results, trouble, look } = useFollow(`/api/rooms/${roomId}/results`, first);
  const [opened, open] = useState<Place>();
  const [marked, mark] = useState<MarkingStart>();
  const desk: Desk = {
    results,
    open,
    mark,
    look,
    makeRevision,
    amendQuiz: (...amending) => amendQuiz(...amending).finally(look),
    async rule(ruling) {
      const { refusal } = await sendAsTeacher(roomId, { type: "rule", ...ruling }).finally(look);
      // `STALE` means that the ruling is already in force, which is no failure.
      return refusal?.code === STALE ? undefined : refusal;
    },
  };
  const matters = mattersIn(results);
  // While a race runs the charts keep changing height, which must not move the table.
  const chartsLead = first.view.isClosed || results.activity.kind === "test";
  const charts = (
    <div className={styles.charts}>
      <Reteach />
      <Spread />
    </div>
  );
  return (
    <DeskContext value={desk}>
      <Adjusting results={results} look={look}>
        <AuthorPage className={styles.page}>
          <Top results={results} look={look} />
          {results.isReleased ? (
            <Notice tone="good">{t("released")}</Notice>
          ) : (
            !first.view.isClosed && (
              <Notice tone={results.isClosed ? "good" : "warn"}>
                {t(results.isClosed ? "closed" : "running")}
              </Notice>
            )
          )}
          <div className={styles.trouble}>
            {trouble && (
              <Notice tone="bad">
                {trouble === "reconnecting" ? t("reconnecting") : wordsFor({ code: trouble })}
              </Notice>
            )}
            <Unsaved />
          </div>
          <GamePlaces />
          {results.activity.isJudged && <ToDecide matters={matters} />}
          {chartsLead && charts}
          <Pupils />
          <Attendance />
          {!chartsLead && charts}
          <Questions />
          <Rulings matters={matters} />
          {children}
          {marked && <MarkingDesk start={marked} onClose={() => mark(undefined)} />}
          {opened && <PupilDialog place={opened} onClose={() => open(undefined)} />}
        </AuthorPage>
      </Adjusting>
    </DeskContext>
  );
}
