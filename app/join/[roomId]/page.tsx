import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { Doorway } from "@/components/school/join/Doorway";
import { JoinAsBefore } from "@/components/school/pupil/JoinAsBefore";
import { OtherTests } from "@/components/school/pupil/OtherTests";
import { SeatGate } from "@/components/school/pupil/SeatGate";
import type { Area } from "@/lib/i18n/translator";
import { database } from "@/lib/server/database";
import { playersOn } from "@/lib/server/family/history/league";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { newOnce } from "@/lib/server/http/live";
import { currentLocale, currentTranslator } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { refusalAt } from "@/lib/server/school/join/door";
import { testsHandedBackTo } from "@/lib/server/school/join/handed-back";
import { likelySeat } from "@/lib/server/school/join/held-seats";
import { doorRefusal } from "@/lib/server/school/join/joining";
import { mayUseCode } from "@/lib/server/school/join/letting-in";
import { seenByPupil } from "@/lib/server/school/pupil/pupil-play";
import { findRoom } from "@/lib/server/school/room/rooms";
import { roomWithId } from "@/lib/server/school/room/stored-rooms";
import { requestFrom } from "@/lib/server/school/join/seat-requests";
import { visitGame } from "@/lib/server/together/phones";
import { goIn, handOverDevice, join, joinAsBefore } from "../actions";
import { hasJustArrived, typedName } from "../arrival";
import { JoinForm, NightForm, PhonePage, PupilPage, Waiting } from "./screens";

const AREAS = {
  quiz: [],
  together: ["together", "togetherPhone", "answering"],
  test: ["sitting", "answering"],
  mission: ["spacemaths", "aliens"],
} satisfies Record<string, Area[]>;

export async function generateMetadata(props: {
  params: Promise<{ roomId: string }>;
}): Promise<Metadata> {
  const [{ roomId }, t] = [await props.params, await currentTranslator()];
  const room = roomWithId(database(), roomId);
  return room ? { title: t(room.ownerId === null ? "join.night.title" : "join.classTitle") } : {};
}

export default async function RoomPage(props: {
  params: Promise<{ roomId: string }>;
}): Promise<ReactElement> {
  const [{ roomId }, deviceId] = [await props.params, await currentDevice()];
  const [db, locale, t] = [database(), await currentLocale(), await currentTranslator()];
  const now = playTime(db);
  const room = findRoom(db, roomId, now) ?? notFound();
  const held = likelySeat(db, room, deviceId);
  const request = requestFrom(db, roomId, deviceId);
  const isNight = room.ownerId === null;

  if (request) {
    return (
      <Words areas={["join"]}>
        <Waiting
          key={request.id}
          room={{
            id: roomId,
            name: room.name,
            isHomework: Boolean(room.state.settings.homework),
            isNight,
          }}
          name={request.name}
          number={request.number}
          join={mayUseCode(db, request) ? join : undefined}
          goIn={goIn.bind(null, roomId, null)}
          giveUp={handOverDevice.bind(null, roomId)}
        />
      </Words>
    );
  }

  if (!held && isNight) {
    const shut = doorRefusal(db, room, now);
    return (
      <Words areas={["join"]}>
        <Doorway above={t("join.night.above")} title={room.name}>
          <NightForm
            action={join}
            roomId={roomId}
            shut={shut && refusalAt(room, shut)}
            players={playersOn(db, deviceId, now)}
            name={await typedName()}
          />
        </Doorway>
      </Words>
    );
  }

  if (!held) {
    return (
      <Words areas={["join"]}>
        <Doorway above={t("join.classTitle")} title={room.name}>
          <JoinForm
            action={join}
            room={{ id: roomId, shut: doorRefusal(db, room, now) }}
            name={await typedName()}
          />
        </Doorway>
      </Words>
    );
  }

  const { playerId, name } = held;
  const visit = { roomId, playerId, deviceId, locale };
  const onPhone = room.state.game && visitGame(db, visit, undefined, now);
  const first = room.state.game ? undefined : seenByPupil(db, visit, now, newOnce());
  const tests = first || onPhone ? testsHandedBackTo(db, held, now) : [];
  const seat = {
    url: findRoom(db, held.roomId, now)?.state.game
      ? `/api/together/${held.roomId}/players/${playerId}`
      : `/api/rooms/${held.roomId}/pupils/${playerId}`,
    handOver: handOverDevice.bind(null, roomId),
    otherTests: (
      <OtherTests
        title={t("pupil.handedBack")}
        tests={tests.filter((one) => one.roomId !== roomId)}
      />
    ),
  };
  return (
    <Words areas={["join", "pupil", "round", "review", "marking", ...AREAS[room.state.task.kind]]}>
      {first || onPhone ? (
        <SeatGate
          key={seat.url}
          seat={seat}
          name={name}
          roomName={room.name}
          hasJustArrived={await hasJustArrived(playerId)}
        >
          {onPhone && <PhonePage roomId={roomId} seat={seat} first={onPhone} />}
          {first && <PupilPage seat={seat} first={first} />}
        </SeatGate>
      ) : (
        <JoinAsBefore
          seat={seat}
          name={name}
          roomName={room.name}
          join={joinAsBefore.bind(null, roomId, playerId)}
        />
      )}
    </Words>
  );
}
