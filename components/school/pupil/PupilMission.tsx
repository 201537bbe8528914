import type { ReactElement } from "react";
import { MissionBoard } from "@/components/spacemaths/mission/MissionBoard";
import type { OwnAttempt } from "@/lib/school/room/views";
import type { PupilPlay } from "./seat";

interface Props {
  play: PupilPlay;
  attempt: OwnAttempt<"mission">;
  menu: ReactElement;
}

export function PupilMission({ play, attempt, menu }: Props): ReactElement {
  return (
    <MissionBoard
      name={play.view.name}
      back={menu}
      play={{
        ...play,
        view: attempt.view,
        pending: play.pending.flatMap((sent) =>
          sent.type === "mission" && sent.attemptId === attempt.id ? sent.move : [],
        ),
        send: (move) => play.send({ type: "mission", attemptId: attempt.id, move }),
      }}
    />
  );
}
