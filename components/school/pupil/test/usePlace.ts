import { useEffect } from "react";
import { writeStored } from "@/components/ui/storage";
import { useStored } from "@/components/ui/useStored";
import type { OwnAttempt } from "@/lib/school/room/views";

export interface Place {
  /** The place of the question that is shown, or was before the last look. Unknown at first. */
  at?: number;
  isLastLook?: boolean;
}

export type KeptPlace = [Place, (place: Place) => void];

/** Where the pupil is in the test. It outlasts a reload. */
export function usePlace({ id, endReason }: OwnAttempt): KeptPlace {
  const key = `test-place:${id}`;
  const [place = {}, setPlace] = useStored<Place>(key);
  useEffect(() => {
    if (endReason) writeStored(key, undefined);
  }, [key, endReason]);
  return [place, setPlace];
}
