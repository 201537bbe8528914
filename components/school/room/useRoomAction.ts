import { useState } from "react";
import { useServerCall } from "@/components/sync/useServerCall";
import { failureOf } from "@/components/sync/call-failure";
import type { Refusal } from "@/lib/common/result";

interface RoomCall {
  run: (action: () => Promise<Refusal | undefined>) => void;
  busy: boolean;
  refusal: Refusal | undefined;
  forget: () => void;
}

/** Runs one action at a time, so that a double press opens one room, and keeps why it failed. */
export function useRoomAction(): RoomCall {
  const { call, busy } = useServerCall();
  const [refusal, setRefusal] = useState<Refusal>();
  const forget = (): void => setRefusal(undefined);
  const run: RoomCall["run"] = (action) =>
    call(async () => {
      forget();
      setRefusal(await action().catch(async (error) => ({ code: await failureOf(error) })));
    });
  return { run, busy, refusal, forget };
}
