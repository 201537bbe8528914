"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { EmptyShelf } from "@/components/authoring/library/EmptyShelf";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { Button, LinkButton } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Link } from "@/components/ui/Link";
import { LocalTime } from "@/components/ui/LocalTime";
import { Notice } from "@/components/ui/Notice";
import { Pager } from "@/components/ui/Pager";
import { roomPath, ROOMS_PATH } from "@/lib/school/opening/opening";
import type { RoomAction } from "@/lib/school/opening/opening";
import type { ListedRoom, RoomPage } from "@/lib/server/school/room/room-list";
import { PhaseTag } from "./PhaseTag";
import styles from "./RoomList.module.css";
import shared from "./Rooms.module.css";
import { useCall } from "@/components/sync/useCall";

interface Props extends RoomPage {
  deleteRoom: RoomAction<string>;
}

function RoomRow({ room, onDelete }: { room: ListedRoom; onDelete: () => void }): ReactElement {
  const t = useTranslations("rooms.list");
  const { id, name, phase, closesAt, kind } = room;
  const isTest = kind === "test";
  return (
    <li className={styles.row}>
      <div className={styles.naming}>
        <Link href={roomPath(id, kind)}>{name}</Link>
        <p className={shared.facts}>
          <span>{t(`kinds.${kind}`)}</span>
          {room.className !== null && <span>{room.className}</span>}
          <LocalTime at={room.createdAt} />
          {(room.pupilCount > 0 || room.teamCount === 0) && (
            <span>{t("pupils", { count: room.pupilCount })}</span>
          )}
          {room.teamCount > 0 && <span>{t("teams", { count: room.teamCount })}</span>}
          {room.waitingCount > 0 && <strong>{t("waiting", { count: room.waitingCount })}</strong>}
          {(phase !== "closed" || isTest) && <span>{t("code", { code: room.code })}</span>}
          {closesAt !== undefined && (
            <span>{t.rich("due", { time: () => <LocalTime at={closesAt} /> })}</span>
          )}
        </p>
      </div>
      <PhaseTag phase={phase} isReleased={isTest ? room.isReleased : undefined} />
      <div className={styles.controls}>
        <LinkButton
          tone="quiet"
          href={`${ROOMS_PATH}/${id}/results`}
          aria-label={t("resultsNamed", { name })}
        >
          {t("results")}
        </LinkButton>
        <LinkButton
          tone="quiet"
          href={`${ROOMS_PATH}/new?again=${id}`}
          aria-label={t("againNamed", { name })}
        >
          {t("again")}
        </LinkButton>
        <Button
          tone="quiet"
          icon="bin"
          aria-label={t("deleteNamed", { name })}
          onClick={onDelete}
        />
      </div>
    </li>
  );
}

function DeletingDialog(props: {
  room: ListedRoom;
  deleteRoom: RoomAction<string>;
  onClose: () => void;
}): ReactElement {
  const { room, deleteRoom, onClose } = props;
  const t = useTranslations();
  const { call, pending, failure } = useCall("rooms");
  return (
    <ConfirmDialog
      title={t("rooms.list.confirm", { name: room.name })}
      onClose={onClose}
      yes={{
        tone: "danger",
        icon: "bin",
        "aria-disabled": pending,
        onClick: () => call(() => deleteRoom(room.id)),
        children: t("rooms.list.delete"),
      }}
      error={failure}
    >
      <p>{t("rooms.list.warning", { count: room.pupilCount })}</p>
      {room.phase !== "closed" && room.pupilCount + room.teamCount > 0 && (
        <Notice tone="warn">{t("rooms.list.stillOpen")}</Notice>
      )}
    </ConfirmDialog>
  );
}

export function RoomList({ rooms, page, pages, deleteRoom }: Props): ReactElement {
  const t = useTranslations("rooms.list");
  const [doomedId, setDoomedId] = useState<string>();
  const doomed = rooms.find(({ id }) => id === doomedId);
  return (
    <AuthorPage className={shared.page}>
      <header className={shared.header}>
        <h1>{t("title")}</h1>
        <LinkButton tone="primary" icon="plus" href={`${ROOMS_PATH}/new`}>
          {t("new")}
        </LinkButton>
      </header>
      {rooms.length === 0 ? (
        <EmptyShelf title={t("empty.title")} text={t("empty.text")} />
      ) : (
        <ul className="ruled-list">
          {rooms.map((room) => (
            <RoomRow key={room.id} room={room} onDelete={() => setDoomedId(room.id)} />
          ))}
        </ul>
      )}
      <Pager
        page={page}
        pages={pages}
        addressOf={(to) => `${ROOMS_PATH}?page=${to}`}
        back={t("newer")}
        forward={t("older")}
      />
      {doomed && (
        <DeletingDialog
          room={doomed}
          deleteRoom={deleteRoom}
          onClose={() => setDoomedId(undefined)}
        />
      )}
    </AuthorPage>
  );
}
