"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useServerCall } from "@/components/sync/useServerCall";
import { Notice } from "@/components/ui/Notice";
import type { Refusal } from "@/lib/common/result";
import type { KnockRefusal } from "@/lib/server/school/join/door";
import type { DeviceSeat } from "./seat";
import { StillHere } from "./StillHere";

interface Props {
  /** In an earlier room of the same class. */
  seat: DeviceSeat;
  name: string;
  roomName: string;
  join: () => Promise<Refusal<KnockRefusal>>;
}

/** One press seats a pupil in their class's next room. */
export function JoinAsBefore({ join, ...asked }: Props): ReactElement {
  const t = useTranslations();
  const { call, failed } = useServerCall();
  const [refusal, setRefusal] = useState<Refusal<KnockRefusal>>();
  const problem = failed
    ? t(failed === "unreachable" ? "join.unreachable" : `common.${failed}`)
    : refusal && t(`join.refusals.${refusal.code}`, refusal.values);
  return (
    <StillHere {...asked} onYes={() => call(async () => setRefusal(await join()))}>
      {problem && <Notice tone="bad">{problem}</Notice>}
    </StillHere>
  );
}
