"use client";

import { useState } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { MessagePage } from "@/components/ui/MessagePage";
import { Notice } from "@/components/ui/Notice";
import type { Seen } from "@/lib/play/game";
import { ROOMS_PATH } from "@/lib/school/opening/opening";
import type { TeacherView } from "@/lib/school/room/views";
import { Controls } from "./Controls";
import { Door } from "./Door";
import { Invitation } from "./Invitation";
import styles from "./LivePage.module.css";
import { RoomFacts } from "./RoomFacts";
import shared from "./Rooms.module.css";
import { Roster } from "./Roster";
import { useMoves } from "./useMoves";
import { useTeacher } from "./useTeacher";

interface Props {
  roomId: string;
  projectorKey: string;
  className: string | null;
  /** Where phones can reach this server, likeliest first. */
  addresses: string[];
  first: Seen<TeacherView>;
  warnings: ReactNode;
}

export function LivePage(props: Props): ReactElement {
  const { roomId } = props;
  const t = useTranslations();
  const { view, seenAt, trouble, send } = useTeacher(roomId, props.first);
  const moves = useMoves(view, send);
  const [showsWarnings, setShowsWarnings] = useState(true);
  const { room, pupils, waiting, removed } = view;
  const { news } = moves;
  const undo = news?.undo;
  const isClosed = room.phase === "closed";
  const isUnjoined = pupils.length + waiting.length + removed.length === 0;

  if (trouble === "notFound") {
    return (
      <MessagePage title={t("rooms.live.gone.title")} text={t("rooms.live.gone.text")}>
        <LinkButton tone="primary" href={ROOMS_PATH}>
          {t("rooms.list.title")}
        </LinkButton>
      </MessagePage>
    );
  }

  return (
    <AuthorPage className={styles.page}>
      <header className={shared.header}>
        <div>
          <h1>{room.name}</h1>
          <RoomFacts room={room} className={props.className} />
        </div>
        {isClosed ? (
          <LinkButton icon="undo" href={`${ROOMS_PATH}/new?again=${roomId}`}>
            {t("rooms.list.again")}
          </LinkButton>
        ) : (
          <LinkButton
            icon="sliders"
            href={`${ROOMS_PATH}/new?replace=${roomId}`}
            className={classes(!isUnjoined && styles.withdrawn)}
          >
            <span className={styles.wording}>{t("rooms.live.changeOptions")}</span>
          </LinkButton>
        )}
      </header>
      <div className={styles.panels}>
        <Invitation {...props} room={room} tell={moves.tell} />
        <Controls roomId={roomId} view={view} seenAt={seenAt} moves={moves} />
      </div>
      {showsWarnings && !isClosed && (
        <div className={styles.warnings}>
          <div className={shared.stack}>{props.warnings}</div>
          <Button
            tone="quiet"
            icon="cross"
            aria-label={t("rooms.warnings.hide")}
            onClick={() => setShowsWarnings(false)}
          />
        </div>
      )}
      <Door waiting={waiting} moves={moves} />
      <Roster view={view} seenAt={trouble ? undefined : seenAt} moves={moves} />
      <div className={styles.news} aria-live="polite">
        {trouble && (
          <Notice tone="bad">
            {trouble === "signedOut" ? (
              <div className={shared.warning}>
                <p>{t("common.requests.signedOut")}</p>
                <LinkButton href={`/quizmaster/sign-in?next=${ROOMS_PATH}/${roomId}`}>
                  {t("rooms.live.signIn")}
                </LinkButton>
              </div>
            ) : (
              t("rooms.live.reconnecting")
            )}
          </Notice>
        )}
        {news && trouble !== "signedOut" && (
          <Notice tone={news.tone}>
            <div className={styles.told}>
              <p>{news.text}</p>
              {undo && (
                <Button icon="undo" onClick={() => moves.make(undo)}>
                  {t("common.undo")}
                </Button>
              )}
              <Button
                tone="quiet"
                icon="cross"
                aria-label={t("common.close")}
                onClick={() => moves.tell(undefined)}
              />
            </div>
          </Notice>
        )}
      </div>
    </AuthorPage>
  );
}
