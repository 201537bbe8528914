"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { CLASSES_PATH } from "@/lib/school/classes/class";
import { worksheetFor } from "@/lib/school/opening/opening";
import type { RoomAction } from "@/lib/school/opening/opening";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import type { Plan } from "@/lib/spacemaths/plan";
import styles from "@/components/school/room/Rooms.module.css";
import { useCall } from "@/components/sync/useCall";

interface Props {
  quizzes: StoredQuiz[];
  mission: Plan | undefined;
  /** Homework on a server that has no public address. */
  isLocalHomework: boolean;
  /** The class's id, if this is homework for one. */
  homeworkFor: string | undefined;
  makePrivate: RoomAction<string>;
}

export function RoomWarnings(props: Props): ReactElement {
  const { quizzes, mission, isLocalHomework, homeworkFor, makePrivate } = props;
  const t = useTranslations("rooms.warnings");
  const { call, pending, failure } = useCall("rooms");
  const sheets = mission
    ? [{ href: worksheetFor(mission), text: t("print") }]
    : quizzes.map(({ id, name }) => ({
        href: `/quizmaster/quiz/${id}/print`,
        text: quizzes.length > 1 ? t("printNamed", { name }) : t("print"),
      }));
  return (
    <>
      {quizzes
        .filter(({ isOpen }) => isOpen)
        .map(({ id, name, isPack }) => (
          <Notice key={id} tone="warn">
            <div className={styles.warning}>
              <p>{t(isPack ? "openPack" : "openQuiz", { name })}</p>
              {!isPack && (
                <Button
                  icon="lock"
                  aria-disabled={pending}
                  onClick={() => call(() => makePrivate(id))}
                >
                  {t("makePrivate")}
                </Button>
              )}
            </div>
          </Notice>
        ))}
      {failure && <Notice tone="bad">{failure}</Notice>}
      {homeworkFor && (
        <Notice tone="warn">
          <div className={styles.warning}>
            <p>{t("needsCards")}</p>
            <LinkButton icon="print" href={`${CLASSES_PATH}/${homeworkFor}/cards`} target="_blank">
              {t("printCards")}
            </LinkButton>
          </div>
        </Notice>
      )}
      {isLocalHomework && (
        <Notice tone="warn">
          <div className={styles.warning}>
            <p>{t("localHomework")}</p>
            {sheets.map(({ href, text }) => (
              <LinkButton key={href} icon="print" href={href} target="_blank">
                {text}
              </LinkButton>
            ))}
          </div>
        </Notice>
      )}
    </>
  );
}
