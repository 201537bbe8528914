import { useEffect, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { request } from "@/components/sync/request";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import type { Seen } from "@/lib/play/game";
import type { Checking } from "@/lib/together/views";
import { Failure } from "./Failure";
import styles from "./Host.module.css";
import { Marking } from "./Marking";
import { hostAddress, useHost } from "./useHost";

function PastQuestion({ questionId }: { questionId: string }): ReactElement {
  const t = useTranslations("common");
  const { roomId, isPrivate, seenAt } = useHost();
  const [checking, setChecking] = useState<Checking>();
  const [hasFailed, setFailed] = useState(false);
  const url = hostAddress(roomId, isPrivate, `/questions/${questionId}`);
  // Every mark brings a new view of the game, and so a new look at this question.
  useEffect(() => {
    let isLatest = true;
    void request<Seen<Checking>>(url).then((seen) => {
      if (!isLatest) return;
      setFailed(!seen.ok);
      if (seen.ok) setChecking(seen.value.view);
    });
    return () => void (isLatest = false);
  }, [url, seenAt]);
  if (checking) return <Marking checking={checking} />;
  return hasFailed ? <Failure text={t("unreachable")} /> : <p role="status">{t("loading")}</p>;
}

/** Lists the questions that have been asked, and opens one to be marked again. */
export function RemarkDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTranslations("togetherHost");
  const { asked, rounds } = useHost().view;
  const [openId, setOpenId] = useState<string>();
  const list = rounds.map(({ index, name }) => {
    const own = asked.filter(({ round }) => round === index);
    return (
      own.length > 0 && (
        <section key={index} className={styles.past}>
          <h3>{name}</h3>
          {own.map(({ questionId, number, text, closeCount }) => (
            <Button key={questionId} onClick={() => setOpenId(questionId)}>
              <span>
                {number && `${number}. `}
                <Written text={text} />
              </span>
              {closeCount > 0 && <small>{t("remark.toCheck", { count: closeCount })}</small>}
            </Button>
          ))}
        </section>
      )
    );
  });
  return (
    <Dialog title={t("remark.title")} onClose={onClose} wide>
      {openId ? <PastQuestion questionId={openId} /> : list}
      <DialogButtons>
        {openId && (
          <Button icon="back" autoFocus onClick={() => setOpenId(undefined)}>
            {t("remark.other")}
          </Button>
        )}
        <Button tone="primary" onClick={onClose}>
          {t("players.done")}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
