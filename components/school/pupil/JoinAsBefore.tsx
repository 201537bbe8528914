"use client";

import type { ReactElement } from "react";
import { useCall } from "@/components/sync/useCall";
import { Notice } from "@/components/ui/Notice";
import type { Refusal } from "@/lib/common/result";
import type { KnockRefusal } from "@/lib/server/school/join/door";
import type { DeviceSeat } from "./seat";
import { StillHere } from "./StillHere";

interface Props {
  /** The seat that the device held in an earlier room of the same class. */
  seat: DeviceSeat;
  name: string;
  roomName: string;
  join: () => Promise<Refusal<KnockRefusal>>;
}

/** One press seats a pupil in their class's next room. */
export function JoinAsBefore({ join, ...asked }: Props): ReactElement {
  const { call, failure } = useCall("join");
  return (
    <StillHere {...asked} onYes={() => call(join)}>
      {failure && <Notice tone="bad">{failure}</Notice>}
    </StillHere>
  );
}
