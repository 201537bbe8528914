import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { RoomFace } from "@/lib/school/room/views";
import styles from "./Rooms.module.css";

/** The room's options in one line, since a room can be opened without seeing them. */
export function RoomFacts(props: { room: RoomFace; className: string | null }): ReactElement {
  const t = useTranslations();
  const { activity, questionCount: count, outOf, settings } = props.room;
  const { homework, answering, marking, reveal, scoreboard } = settings;
  const isTest = activity.kind === "test";
  const facts = [
    activity.isJudged && t(`rooms.list.kinds.${activity.kind}`),
    props.className,
    homework && t("rooms.facts.homework", { count: homework.attempts }),
    ...(!activity.isJudged
      ? [t("rooms.facts.sums", { count })]
      : [
          t("common.questionCount", { count }),
          isTest ? t("rooms.facts.marks", { count: outOf }) : t(`rooms.facts.${answering}`),
          `${t("marking.label")}: ${t(`marking.names.${marking}`)}`,
          t(`rooms.facts.${reveal}`),
        ]),
    !isTest && t(`rooms.facts.${scoreboard}`),
  ];
  return (
    <p className={styles.facts}>{facts.map((fact, at) => fact && <span key={at}>{fact}</span>)}</p>
  );
}
