import type { ReactElement } from "react";
import { ownClass, titledForClass } from "@/app/quizmaster/classes/[id]/own-class";
import type { ClassProps } from "@/app/quizmaster/classes/[id]/own-class";
import { ClassFrame } from "@/components/school/classes/ClassFrame";
import { PupilPages } from "@/components/school/classes/PupilPages";
import { rangeAskedFor, readMarkbook } from "@/lib/server/school/classes/markbook";
import { database } from "@/lib/server/database";
import { currentLocale } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";

export const generateMetadata = titledForClass("pupilPages");

export default async function PrintedMarkbook(props: ClassProps): Promise<ReactElement> {
  const own = await ownClass(props);
  const query = await props.searchParams;
  const range = rangeAskedFor(query);
  const db = database();
  const { rooms, pupils } = await readMarkbook(
    db,
    own.id,
    range,
    await currentLocale(),
    playTime(db),
  );
  const chosen = pupils.filter(({ playerId, isGuest }) =>
    query.pupil ? playerId === query.pupil : !isGuest,
  );
  return (
    <ClassFrame own={own} page="markbook">
      <PupilPages own={own} range={range} markbook={{ rooms, pupils: chosen }} />
    </ClassFrame>
  );
}
