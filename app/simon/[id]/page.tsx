import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { Simon } from "@/components/simon/Simon";
import { CATALOGUES } from "@/lib/i18n/translator";
import { database } from "@/lib/server/database";
import { simonBests } from "@/lib/server/simon/simon";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { currentLocale } from "@/lib/server/locale";
import { findPlay } from "@/lib/server/play/devices";
import { simonPlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";
import { seatsOf } from "@/lib/server/play/players";
import { bestFor } from "@/lib/simon/settings";
import { start } from "../actions";

export default async function SimonPlayPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const deviceId = await currentDevice();
  const db = database();
  const play = findPlay(db, (await props.params).id, deviceId);
  if (play?.game !== "simon" || play.role !== "player") notFound();
  const first = simonPlays.look(db, play.id, "player", playTime(db));
  const { setup } = first.view;
  const language = setup.mode === "listen" ? setup.language : await currentLocale();
  const [playerId] = Object.keys(seatsOf(db, play.id));
  return (
    <Simon
      key={play.id}
      playId={play.id}
      first={first}
      best={bestFor(simonBests(db, deviceId, play.id, playerId), setup)}
      playerId={playerId}
      voice={{ language, ...CATALOGUES[language].simon.voice }}
      start={start}
    />
  );
}
