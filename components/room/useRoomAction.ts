import { useState } from "react";
import { useTranslations } from "use-intl";
import { useServerCall } from "@/components/game/useServerCall";
import { failureOf, isCallFailure } from "@/components/ui/call-failure";
import type { Refusal } from "@/lib/game/result";
import type { Catalogue } from "@/lib/i18n/translator";

/** Turns a refusal, of a rule or of the request itself, into a sentence. */
export function useRefusalWords(): (refusal: Refusal) => string {
  const t = useTranslations();
  return ({ code, values }) => {
    if (isCallFailure(code)) return t(`common.${code}`);
    const ofRooms = `rooms.refusals.${code as keyof Catalogue["rooms"]["refusals"]}` as const;
    if (t.has(ofRooms)) return t(ofRooms, values);
    const ofRequests = `common.requests.${code as keyof Catalogue["common"]["requests"]}` as const;
    return t(t.has(ofRequests) ? ofRequests : "common.requests.malformed");
  };
}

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
