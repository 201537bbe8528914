import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { BackIn } from "@/components/school/join/BackIn";
import { Doorway } from "@/components/school/join/Doorway";
import { JoinForm } from "@/components/school/join/JoinForm";
import { tidyCode } from "@/lib/common/codes";
import { HOUSEHOLD_CODE_LENGTH, joiningPath } from "@/lib/family/household/code";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { currentTranslator } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { ownRoomWithCode } from "@/lib/server/school/join/door";
import { unfinishedSeats } from "@/lib/server/school/join/held-seats";
import { goIn, join } from "./actions";

export default async function JoinPage(props: {
  searchParams: Promise<{ code?: string | string[] }>;
}): Promise<ReactElement> {
  const code = tidyCode(String((await props.searchParams).code ?? ""));
  if (code.length === HOUSEHOLD_CODE_LENGTH) redirect(joiningPath(code));
  const [db, deviceId] = [database(), await currentDevice()];
  const ownRoomId = ownRoomWithCode(db, deviceId, code);
  if (ownRoomId) redirect(`/join/${ownRoomId}`);
  const [seat] = unfinishedSeats(db, deviceId, playTime(db));
  const t = await currentTranslator();
  return (
    <Words areas={["join"]}>
      <Doorway title={t("join.title")}>
        {seat && (
          <BackIn
            name={seat.name}
            roomName={seat.roomName}
            goIn={goIn.bind(null, seat.roomId, seat.playerId)}
          />
        )}
        <JoinForm action={join} room={{ code }} isAside={seat && !code} />
      </Doorway>
    </Words>
  );
}
