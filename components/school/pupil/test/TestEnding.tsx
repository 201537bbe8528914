import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGuarded } from "@/components/play/input/useGuarded";
import ending from "@/components/school/pupil/Ending.module.css";
import { Message } from "@/components/school/pupil/Message";
import { OwnAnswers, Score } from "@/components/school/pupil/OwnMarks";
import type { PupilPlay } from "@/components/school/pupil/seat";
import { LinkButton } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import type { OwnAttempt, OwnMarks, PupilView } from "@/lib/school/room/views";
import styles from "./TestEnding.module.css";

/** All that a pupil needs in order to open their paper on another day and another device. */
function WayBack({ view: { room, seatCode, usesCard } }: { view: PupilView }): ReactElement {
  const t = useTranslations("sitting.wayBack");
  return (
    <section className={styles.wayBack}>
      <h2>{t("title")}</h2>
      <p>{t(usesCard ? "textWithCard" : "text")}</p>
      <dl>
        <dt>{t("address")}</dt>
        <dd>{location.host}</dd>
        <dt>{t("room")}</dt>
        <dd className={styles.code}>{room.code}</dd>
        <dt>{t("personal")}</dt>
        {usesCard ? <dd>{t("onCard")}</dd> : <dd className={styles.code}>{seatCode}</dd>}
      </dl>
    </section>
  );
}

function Total({ marks }: { marks: OwnMarks }): ReactElement {
  const t = useTranslations();
  return (
    <>
      <Score marks={marks} />
      {marks.answers.some(({ answer }) => answer === "") && <p>{t("pupil.end.askedElsewhere")}</p>}
    </>
  );
}

/** After handing in: how the paper comes back, and once it is released, the paper. */
export function TestEnding({
  play,
  attempt,
}: {
  play: PupilPlay;
  attempt: OwnAttempt;
}): ReactElement {
  const t = useTranslations();
  const { room, name, marks } = play.view;
  const { endReason: reason = "closed", answered, hasLate } = attempt;
  const isSending = play.pending.length > 0;
  return (
    <div className={ending.ending} {...useGuarded(attempt.id)}>
      <Message
        icon={marks ? undefined : "check"}
        above={`${name} · ${room.name}`}
        title={
          marks
            ? t("sitting.returned")
            : t(reason === "closed" ? "sitting.ended" : `round.over.${reason}`)
        }
      >
        {marks ? (
          <Total marks={marks} />
        ) : (
          <p>{isSending ? t("sitting.stay") : t("pupil.end.answered", { count: answered })}</p>
        )}
        {hasLate && <Notice tone="warn">{t("sitting.late")}</Notice>}
      </Message>
      {marks ? <OwnAnswers marks={marks} /> : <WayBack view={play.view} />}
      <LinkButton href="/" icon="home" className={ending.home}>
        {t("common.home")}
      </LinkButton>
    </div>
  );
}
