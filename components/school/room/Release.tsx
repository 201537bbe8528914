"use client";

import { useState } from "react";
import type { ComponentProps, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { request } from "@/components/sync/request";
import { useCall } from "@/components/sync/useCall";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Notice } from "@/components/ui/Notice";
import type { Seen } from "@/lib/play/game";
import type { TeacherView } from "@/lib/school/room/views";
import { sendAsTeacher } from "./useTeacher";

interface Props extends Pick<ComponentProps<typeof Button>, "tone" | "large"> {
  roomId: string;
  isReleased: boolean;
  onDone?: () => void;
}

/** What the teacher should know before the marks go out. */
function Consequences({ view }: { view: TeacherView }): ReactElement {
  const t = useTranslations("release");
  const { room, playing, toMark, pupils, absent } = view;
  const late = pupils.reduce((sum, pupil) => sum + pupil.late.length, 0);
  const notBegun = absent.length + pupils.filter(({ attempts }) => attempts === 0).length;
  const isOpen = room.phase !== "closed";
  return (
    <>
      <p>{t("text", { code: room.code })}</p>
      {isOpen && (
        <Notice tone="warn">
          {t("ends")} {playing > 0 && t("working", { count: playing })}{" "}
          {notBegun > 0 && t("notBegun", { count: notBegun })}
        </Notice>
      )}
      <Notice tone={toMark > 0 ? "warn" : "good"}>{t("toMark", { count: toMark })}</Notice>
      {late > 0 && <Notice tone="warn">{t("late", { count: late })}</Notice>}
    </>
  );
}

/** Hands a test back, or takes it back again. The page needs the words of the `release` area. */
export function Release({ roomId, isReleased, onDone, ...look }: Props): ReactElement {
  const t = useTranslations("release");
  /** The room as it stood when the button was pressed. */
  const [asked, setAsked] = useState<TeacherView>();
  const [asking, sending] = [useCall(), useCall("rooms")];
  const close = (): void => setAsked(undefined);

  function ask(): void {
    sending.forget();
    asking.call(() => request<Seen<TeacherView>>(`/api/rooms/${roomId}`), {
      onDone: ({ view }) => setAsked(view),
    });
  }

  function send(): void {
    const move = { type: "release", isReleased: !asked?.room.isReleased } as const;
    sending.call(async () => (await sendAsTeacher(roomId, move)).refusal, {
      onDone() {
        close();
        onDone?.();
      },
    });
  }

  return (
    <>
      <Button {...look} icon={isReleased ? "undo" : "unlock"} onClick={ask}>
        {t(isReleased ? "takeBack.button" : "button")}
      </Button>
      {asking.failure && <Notice tone="bad">{asking.failure}</Notice>}
      {asked && (
        <ConfirmDialog
          title={t(asked.room.isReleased ? "takeBack.title" : "title")}
          onClose={close}
          yes={{
            tone: "primary",
            // The dialog can open between the clicks of a double click.
            onClick: ({ detail }) => detail < 2 && send(),
            children: t(asked.room.isReleased ? "takeBack.button" : "button"),
          }}
          error={sending.failure}
        >
          {asked.room.isReleased ? <p>{t("takeBack.text")}</p> : <Consequences view={asked} />}
        </ConfirmDialog>
      )}
    </>
  );
}
