import type { ReactElement } from "react";
import { changeOwnClass } from "@/app/quizmaster/classes/actions";
import { eraseNames } from "@/app/quizmaster/classes/erase";
import { ClassFrame } from "@/components/school/classes/ClassFrame";
import { ClassList } from "@/components/school/classes/ClassList";
import { inNameOrder } from "@/lib/school/classes/class";
import { guestsIn, listedIn } from "@/lib/server/school/classes/class-list";
import { database } from "@/lib/server/database";
import { currentLocale } from "@/lib/server/locale";
import { ownClass, titledForClass } from "./own-class";
import type { ClassProps } from "./own-class";

export const generateMetadata = titledForClass("pupils");

export default async function ClassPage(props: ClassProps): Promise<ReactElement> {
  const own = await ownClass(props);
  const [db, locale] = [database(), await currentLocale()];
  return (
    <ClassFrame own={own} page="pupils">
      <ClassList
        own={own}
        pupils={inNameOrder(listedIn(db, own.id), locale)}
        guests={inNameOrder(guestsIn(db, own.id), locale)}
        change={changeOwnClass.bind(null, own.id)}
        erase={eraseNames}
      />
    </ClassFrame>
  );
}
