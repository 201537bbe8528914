"use client";

import { useEffect, useEffectEvent } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGuarded } from "@/components/play/input/useGuarded";
import { POLL_MS, useFollow } from "@/components/sync/useFollow";
import { useCall } from "@/components/sync/useCall";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import type { FormAction } from "@/components/sync/useCallForm";
import type { DoorView } from "@/lib/school/join/waiting";
import { Doorway } from "./Doorway";
import type { JoinRefused } from "./JoinForm";
import { PersonalCodeForm } from "./PersonalCodeForm";
import styles from "./Waiting.module.css";

interface Props {
  room: { id: string; name: string; isHomework: boolean; isNight: boolean };
  name: string;
  number: number;
  /** Undefined if a personal code would not let them in. */
  join: FormAction<JoinRefused> | undefined;
  goIn: () => Promise<void>;
  giveUp: () => Promise<void>;
}

const NOT_YET = { version: 0, view: { isLetIn: false } };

/** Shown to a pupil who gave a name, until they are let in or give their personal code. */
export function Waiting({ room, name, number, join, goIn, giveUp }: Props): ReactElement {
  const t = useTranslations();
  const { view, seenAt, trouble } = useFollow<DoorView>(`/api/rooms/${room.id}/door`, NOT_YET, {
    everyMs: ({ isLetIn }) => (isLetIn ? POLL_MS : undefined),
  });
  const { call, failure } = useCall();
  const guarded = useGuarded("waiting");
  const onLetIn = useEffectEvent(() => call(goIn));
  // Tries again with each view that says yes, in case the last try did not get through.
  useEffect(() => void (view.isLetIn && onLetIn()), [view.isLetIn, seenAt]);

  if (trouble === "notFound") {
    return (
      <Doorway above={room.name} title={t("join.waiting.over")}>
        <p className={styles.text}>
          {t(room.isNight ? "join.night.overText" : "join.waiting.overText")}
        </p>
        <Button tone="primary" large onClick={() => location.reload()}>
          {t("join.waiting.again")}
        </Button>
      </Doorway>
    );
  }
  const homework = join ? "homework" : "homeworkWithoutCode";
  return (
    <Doorway above={room.name} title={t("join.waiting.title", { name })}>
      <p role="status" className={styles.text}>
        {t(
          room.isNight
            ? "join.night.waiting"
            : `join.waiting.${room.isHomework ? homework : "live"}`,
        )}
      </p>
      <p className={styles.number}>
        {t("join.waiting.number")} <strong>{number}</strong>
      </p>
      {(trouble || failure) && <Notice tone="warn">{t("join.waiting.reconnecting")}</Notice>}
      {join && <PersonalCodeForm action={join} roomId={room.id} isOpen={room.isHomework} />}
      <div {...guarded}>
        <Button tone="quiet" onClick={() => call(giveUp)}>
          {t("join.waiting.notMe")}
        </Button>
      </div>
    </Doorway>
  );
}
