"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCall } from "@/components/sync/useCall";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Link } from "@/components/ui/Link";
import { LocalTime } from "@/components/ui/LocalTime";
import { Notice } from "@/components/ui/Notice";
import { useHydrated } from "@/components/ui/useHydrated";
import { CLASSES_PATH } from "@/lib/school/classes/class";
import { paperMarksPath } from "@/lib/school/opening/opening";
import type { PaperOpening, RoomAction } from "@/lib/school/opening/opening";
import type { PaperRoom } from "@/lib/school/paper-marks/grid";
import shared from "@/components/school/room/Rooms.module.css";
import styles from "./PaperMarks.module.css";

interface Props {
  paper: { code: string; title: string; quizId: string; count: number; marks: number };
  classes: { id: string; name: string }[];
  rooms: PaperRoom[];
  open: RoomAction<PaperOpening>;
}

/** One press for a class leads to its grid: the one that it has, or a new one. */
export function WhoSatIt({ paper, rooms, open, ...props }: Props): ReactElement {
  const t = useTranslations("paperMarks");
  const common = useTranslations("common");
  const hydrated = useHydrated();
  const { call, pending, failure } = useCall("rooms");
  const { code, count, marks } = paper;
  const groups = [...props.classes, { id: undefined, name: t("who.noClass") }];
  return (
    <AuthorPage className={classes(shared.page, styles.narrow)}>
      <header className={styles.top}>
        <LinkButton
          href={`/quizmaster/quiz/${paper.quizId}/print?paper=${code}`}
          tone="quiet"
          icon="back"
          aria-label={common("back")}
        />
        <div className={styles.title}>
          <h1>{t("who.title")}</h1>
          <p className={shared.facts}>
            <bdi>{paper.title}</bdi>
            <span>{t("paper", { code })}</span>
            <span>{t("size", { count, marks })}</span>
          </p>
        </div>
      </header>
      {failure && <Notice tone="bad">{failure}</Notice>}
      <ul className={classes("ruled-list", styles.sitters)}>
        {groups.map(({ id: classId, name }) => {
          const earlier = rooms.find((room) => room.classId === classId);
          const action = earlier ? "again" : "enter";
          return (
            <li key={classId ?? ""}>
              <p>
                <bdi>{name}</bdi>
                {earlier && (
                  <small>
                    {t.rich("who.begun", {
                      time: () => <LocalTime at={earlier.createdAt} dateOnly />,
                    })}
                  </small>
                )}
              </p>
              <Button
                tone={earlier ? "quiet" : "plain"}
                icon={earlier ? "plus" : "edit"}
                disabled={!hydrated}
                aria-disabled={pending}
                aria-label={`${t(`who.${action}`)}: ${name}`}
                onClick={() => call(() => open({ code, classId }))}
              >
                {t(`who.${action}`)}
              </Button>
              {earlier && (
                <LinkButton
                  tone="primary"
                  icon="forward"
                  href={paperMarksPath(earlier.id)}
                  aria-label={`${t("who.carryOn")}: ${name}`}
                >
                  {t("who.carryOn")}
                </LinkButton>
              )}
            </li>
          );
        })}
      </ul>
      <p className={shared.aside}>
        {t("who.hint")}{" "}
        {props.classes.length === 0 && <Link href={CLASSES_PATH}>{t("who.addClass")}</Link>}
      </p>
    </AuthorPage>
  );
}
