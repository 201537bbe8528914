import { notFound, redirect } from "next/navigation";
import type { ReactElement } from "react";
import { namedSeats } from "@/app/show/named-seats";
import { invite } from "@/app/tv/actions";
import { Words } from "@/app/words";
import { Show } from "@/components/show/Show";
import { LinkButton } from "@/components/ui/Button";
import { MessagePage } from "@/components/ui/MessagePage";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { currentTranslator } from "@/lib/server/locale";
import { findPlay } from "@/lib/server/play/devices";
import { showPlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";

export default async function ShowPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const deviceId = await currentDevice();
  const db = database();
  const play = findPlay(db, (await props.params).id, deviceId);
  if (play?.game !== "show") notFound();

  if (!play.role) {
    if (play.standing === "finished") redirect(`/show/${play.id}/results`);
    const t = await currentTranslator();
    return (
      <MessagePage title={t("show.elsewhere.title")} text={t("show.elsewhere.text")}>
        <LinkButton href="/" tone="primary">
          {t("common.home")}
        </LinkButton>
        <LinkButton href="/tv">{t("bigScreen.haveCode")}</LinkButton>
      </MessagePage>
    );
  }
  const first = showPlays.look(db, play.id, play.role, playTime(db));
  if (!first.view.hasControls) redirect(`/tv/${play.id}`);
  return (
    <Words areas={["show", "round", "marking", "master", "bigScreen"]}>
      <Show
        key={play.id}
        playId={play.id}
        first={first}
        seats={await namedSeats(play.id)}
        invite={invite}
      />
    </Words>
  );
}
