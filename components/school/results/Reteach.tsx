import { useRouter } from "next/navigation";
import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCall } from "@/components/sync/useCall";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { waitingIn } from "@/lib/school/results/results";
import { hardestOf } from "@/lib/school/results/statistics";
import { Asked } from "./Asked";
import { WhatWentWrong } from "./Breakdown";
import styles from "./Breakdown.module.css";
import { Card } from "./Card";
import { ShareBar } from "./Charts";
import { useDesk } from "./desk";

const SHOWN_AT_FIRST = 3;

/** The questions that lost most marks, and how. */
export function Reteach(): ReactElement {
  const t = useTranslations("marks");
  const { results, makeRevision } = useDesk();
  const router = useRouter();
  const { call, pending, failure } = useCall("marks");
  const [showsAll, setShowsAll] = useState(false);
  const hardest = hardestOf(results.questions);
  const isProvisional = waitingIn(results.pupils) > 0;
  const whyEmpty = isProvisional ? "reteach.noneYet" : "refusals.nothingMissed";
  const shown = showsAll ? hardest : hardest.slice(0, SHOWN_AT_FIRST);

  function revise(): void {
    call(() => makeRevision(results.roomId), {
      onDone: (quizId) => router.push(`/quizmaster/quiz/${quizId}`),
    });
  }

  return (
    <Card
      title={t("reteach.title")}
      aside={isProvisional ? t("charts.provisional") : undefined}
      about={t(hardest.length > 0 ? "reteach.about" : whyEmpty)}
      tools={
        <Button
          icon="plus"
          title={t("revision.about")}
          disabled={hardest.length === 0}
          aria-disabled={pending}
          onClick={revise}
        >
          {t("revision.make")}
        </Button>
      }
    >
      {failure && <Notice tone="bad">{failure}</Notice>}
      <ol className={styles.hardest}>
        {shown.map((question) => (
          <li key={question.id}>
            <Asked question={question} hidesAnswer={question.parts.length > 0} />
            <ShareBar question={question} />
            <WhatWentWrong question={question} />
          </li>
        ))}
      </ol>
      {shown.length < hardest.length && (
        <Button icon="down" className={styles.more} onClick={() => setShowsAll(true)}>
          {t("decide.showAll", { count: hardest.length })}
        </Button>
      )}
    </Card>
  );
}
