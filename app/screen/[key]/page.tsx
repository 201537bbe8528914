import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { Projector } from "@/components/school/projector/Projector";
import { Screen } from "@/components/together/screen/Screen";
import { QrCode } from "@/components/ui/QrCode";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { joinAddresses } from "@/lib/server/http/addresses";
import { newOnce } from "@/lib/server/http/live";
import { currentTranslator } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { seenOnProjector, watchRoom } from "@/lib/server/school/room/room-watching";
import { roomWithProjectorKey } from "@/lib/server/school/room/stored-rooms";
import { seenOnScreen } from "@/lib/server/together/watching";

export const generateMetadata = titled("projector.title");

export default async function ProjectorPage(props: {
  params: Promise<{ key: string }>;
}): Promise<ReactElement> {
  const [db, t, { key }] = [database(), await currentTranslator(), await props.params];
  const room = roomWithProjectorKey(db, key) ?? notFound();
  const game = seenOnScreen(db, room.id, playTime(db), newOnce());
  const label = t(game ? "togetherBoard.join.qrCode" : "projector.qrCode");
  const ways = (await joinAddresses()).map((origin) => ({
    origin,
    qrCode: <QrCode text={`${origin}/join/${room.id}`} label={label} />,
  }));
  if (game)
    return (
      <Words areas={["together", "togetherBoard"]}>
        <Screen projectorKey={key} first={game} ways={ways} />
      </Words>
    );
  const seen = watchRoom(db, room.id, newOnce()) ?? notFound();
  const isTeacher = (await currentAuthor())?.id === room.ownerId;
  return (
    <Words areas={["projector"]}>
      <Projector
        projectorKey={key}
        first={seenOnProjector(seen)}
        ways={ways}
        ownRoomId={isTeacher ? room.id : undefined}
      />
    </Words>
  );
}
