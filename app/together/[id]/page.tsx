import type { Viewport } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { invite } from "@/app/tv/actions";
import { Words } from "@/app/words";
import { HostPage } from "@/components/together/host/HostPage";
import { QrCode } from "@/components/ui/QrCode";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { joinAddresses } from "@/lib/server/http/addresses";
import { readCookie } from "@/lib/server/http/cookies";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { newOnce } from "@/lib/server/http/live";
import { currentTranslator } from "@/lib/server/locale";
import { findPlay } from "@/lib/server/play/devices";
import { playTime } from "@/lib/server/play/heartbeat";
import { findGame } from "@/lib/server/together/current";
import { mayLead } from "@/lib/server/together/leaders";
import { seenByHost } from "@/lib/server/together/watching";
import { SCREEN_USE_COOKIE, screenUseFrom } from "@/lib/together/screen-use";

export const viewport: Viewport = { themeColor: "#150f2b" };

export const generateMetadata = titled("togetherHost.title");

export default async function LeadPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const [db, t, { id }] = [database(), await currentTranslator(), await props.params];
  const [author, deviceId] = [await currentAuthor(), await currentDevice()];
  const room = findGame(db, id, playTime(db)) ?? notFound();
  if (!mayLead(db, room, { authorId: author?.id, deviceId })) {
    // A device that no longer has the controls may still watch.
    const role = findPlay(db, id, deviceId)?.role;
    if (role === "screen" || role === "host") redirect(`/screen/${room.projectorKey}`);
    notFound();
  }
  const { hasHost } = room.game.options;
  const use = hasHost ? screenUseFrom(await readCookie(SCREEN_USE_COOKIE)) : "shared";
  const isPrivate = use === "private";
  const ways = (await joinAddresses()).map((origin) => ({
    origin,
    qrCode: <QrCode text={`${origin}/join/${id}`} label={t("togetherBoard.join.qrCode")} />,
  }));
  return (
    <Words areas={["together", "togetherBoard", "togetherHost", "bigScreen", "rooms"]}>
      <HostPage
        key={`${id} ${isPrivate}`}
        roomId={id}
        first={seenByHost(db, id, !isPrivate, playTime(db), newOnce()) ?? notFound()}
        use={use}
        isOwner={author?.id === room.ownerId}
        ways={ways}
        invite={invite}
      />
    </Words>
  );
}
