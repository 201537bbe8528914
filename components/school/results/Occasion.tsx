import type { ReactElement } from "react";
import { LocalTime } from "@/components/ui/LocalTime";
import type { RoomResults } from "@/lib/school/results/results";

/** Which class played, and when. */
export function Occasion({
  results: { className, heldAt },
}: {
  results: RoomResults;
}): ReactElement {
  return (
    <>
      {className !== null && (
        <>
          <bdi>{className}</bdi> ·{" "}
        </>
      )}
      <LocalTime at={heldAt} dateOnly />
    </>
  );
}
