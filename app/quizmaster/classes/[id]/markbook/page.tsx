import type { ReactElement } from "react";
import { ownClass, titledForClass } from "@/app/quizmaster/classes/[id]/own-class";
import type { ClassProps } from "@/app/quizmaster/classes/[id]/own-class";
import { ClassFrame } from "@/components/school/classes/ClassFrame";
import { MarkbookPage } from "@/components/school/classes/MarkbookPage";
import { rangeAskedFor, readMarkbook } from "@/lib/server/school/classes/markbook";
import { database } from "@/lib/server/database";
import { currentLocale } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";

export const generateMetadata = titledForClass("markbook");

export default async function ClassMarkbook(props: ClassProps): Promise<ReactElement> {
  const own = await ownClass(props);
  const range = rangeAskedFor(await props.searchParams);
  const db = database();
  const markbook = await readMarkbook(db, own.id, range, await currentLocale(), playTime(db));
  return (
    <ClassFrame own={own} page="markbook">
      <MarkbookPage classId={own.id} range={range} markbook={markbook} />
    </ClassFrame>
  );
}
