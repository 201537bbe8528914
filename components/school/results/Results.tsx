"use client";

import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { buttonClasses, LinkButton } from "@/components/ui/Button";
import { Menu } from "@/components/ui/Menu";
import { Notice } from "@/components/ui/Notice";
import { useRefusalWords } from "@/components/sync/useRefusalWords";
import { PaperMarksLink } from "@/components/school/paper-marks/PaperMarksLink";
import { sendAsTeacher } from "@/components/school/room/useTeacher";
import { useFollow } from "@/components/sync/useFollow";
import { STALE } from "@/lib/play/game";
import type { Seen } from "@/lib/play/game";
import { paperMarksPath } from "@/lib/school/opening/opening";
import { mattersIn } from "@/lib/school/results/matters";
import type { RoomResults } from "@/lib/school/results/results";
import { Hardest, Spread } from "./Charts";
import { DeskContext } from "./desk";
import type { Desk, ResultsActions } from "./desk";
import { Rulings, ToDecide } from "./Matters";
import { Occasion } from "./Occasion";
import { Pupils } from "./Pupils";
import { Questions } from "./Questions";
import styles from "./Results.module.css";

const EXPORTS = { xlsx: "as=xlsx", marks: "as=csv", typed: "as=csv&sheet=typed" };

function Top({ results }: { results: RoomResults }): ReactElement {
  const t = useTranslations();
  const { roomId, name, pupils, outOf } = results;
  const room = `/quizmaster/rooms/${roomId}`;
  return (
    <header className={styles.top}>
      <LinkButton href={room} tone="quiet" icon="back" aria-label={t("marks.toRoom")} />
      <div className={styles.title}>
        <h1>
          {t("marks.title")}: <bdi>{name}</bdi>
        </h1>
        <p>
          {t("marks.pupilCount", { count: pupils.length })} ·{" "}
          {t("common.questionCount", { count: outOf })} · <Occasion results={results} />
        </p>
      </div>
      <div className={styles.tools}>
        {results.activity.kind === "test" && <PaperMarksLink href={paperMarksPath(roomId)} />}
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
  const desk: Desk = {
    results,
    makeRevision,
    amendQuiz: (...amending) => amendQuiz(...amending).finally(look),
    async rule(ruling) {
      const { refusal } = await sendAsTeacher(roomId, { type: "rule", ...ruling }).finally(look);
      // `STALE` means that the ruling is already in force, which is no failure.
      return refusal?.code === STALE ? undefined : refusal;
    },
  };
  const matters = mattersIn(results);
  const rulings = matters.flatMap(({ isRuled, key }) => (isRuled ? key : []));
  return (
    <DeskContext value={desk}>
      <AuthorPage className={styles.page}>
        <Top results={results} />
        {!first.view.isClosed && (
          <Notice tone={results.isClosed ? "good" : "warn"}>
            {t(results.isClosed ? "closed" : "running")}
          </Notice>
        )}
        {trouble && (
          <Notice tone="bad" className={styles.trouble}>
            {trouble === "reconnecting" ? t("reconnecting") : wordsFor({ code: trouble })}
          </Notice>
        )}
        {results.activity.isJudged && <ToDecide matters={matters} />}
        <Pupils rulings={rulings.sort().join()} />
        <div className={styles.charts}>
          <Hardest />
          <Spread />
        </div>
        <Questions />
        <Rulings matters={matters} />
        {children}
      </AuthorPage>
    </DeskContext>
  );
}
