import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { Doorway } from "@/components/school/join/Doorway";
import { JoinForm } from "@/components/school/join/JoinForm";
import { Waiting } from "@/components/school/join/Waiting";
import { JoinAsBefore } from "@/components/school/pupil/JoinAsBefore";
import { OtherTests } from "@/components/school/pupil/OtherTests";
import { SeatGate } from "@/components/school/pupil/SeatGate";
import type { Area } from "@/lib/i18n/translator";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { newOnce } from "@/lib/server/http/live";
import { currentLocale, currentTranslator } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { testsHandedBackTo } from "@/lib/server/school/join/handed-back";
import { likelySeat } from "@/lib/server/school/join/held-seats";
import { doorRefusal } from "@/lib/server/school/join/joining";
import { mayUseCode } from "@/lib/server/school/join/letting-in";
import { seenByPupil } from "@/lib/server/school/pupil/pupil-play";
import { findRoom } from "@/lib/server/school/room/rooms";
import { requestFrom } from "@/lib/server/school/join/seat-requests";
import { goIn, handOverDevice, join, joinAsBefore } from "../actions";
import { hasJustArrived, typedName } from "../arrival";

const AREAS = {
  quiz: [],
  together: [],
  test: ["sitting", "answering"],
  mission: ["spacemaths", "aliens"],
} satisfies Record<string, Area[]>;

export default async function RoomPage(props: {
  params: Promise<{ roomId: string }>;
}): Promise<ReactElement> {
  const [{ roomId }, deviceId] = [await props.params, await currentDevice()];
  const [db, locale, t] = [database(), await currentLocale(), await currentTranslator()];
  const now = playTime(db);
  const room = findRoom(db, roomId, now) ?? notFound();
  const held = likelySeat(db, room, deviceId);
  const request = requestFrom(db, roomId, deviceId);

  if (request) {
    return (
      <Words areas={["join"]}>
        <Waiting
          key={request.id}
          room={{ id: roomId, name: room.name, isHomework: Boolean(room.state.settings.homework) }}
          name={request.name}
          number={request.number}
          join={mayUseCode(db, request) ? join : undefined}
          goIn={goIn.bind(null, roomId, null)}
          giveUp={handOverDevice.bind(null, roomId)}
        />
      </Words>
    );
  }

  if (!held) {
    return (
      <Words areas={["join"]}>
        <Doorway above={t("join.title")} title={room.name}>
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
  const first = seenByPupil(db, { roomId, playerId, deviceId, locale }, now, newOnce());
  const tests = first ? testsHandedBackTo(db, held, now) : [];
  const seat = {
    url: `/api/rooms/${held.roomId}/pupils/${playerId}`,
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
      {first ? (
        <SeatGate
          key={seat.url}
          seat={seat}
          first={first}
          hasJustArrived={await hasJustArrived(playerId)}
        />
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
