import type { ReactElement } from "react";
import { ownClass, titledForClass } from "@/app/quizmaster/classes/[id]/own-class";
import type { ClassProps } from "@/app/quizmaster/classes/[id]/own-class";
import { ClassFrame } from "@/components/school/classes/ClassFrame";
import { CodeCards } from "@/components/school/classes/CodeCards";
import { inNameOrder } from "@/lib/school/classes/class";
import { listedIn } from "@/lib/server/school/classes/class-list";
import { database } from "@/lib/server/database";
import { joinAddresses } from "@/lib/server/http/addresses";
import { currentLocale, currentTranslator } from "@/lib/server/locale";

export const generateMetadata = titledForClass("cards");

export default async function CardsPage(props: ClassProps): Promise<ReactElement> {
  const own = await ownClass(props);
  const query = await props.searchParams;
  const listed = inNameOrder(listedIn(database(), own.id), await currentLocale());
  const addresses = await joinAddresses();
  return (
    <ClassFrame own={own} page="cards">
      <CodeCards
        nameOfClass={own.name}
        listed={listed}
        only={listed.find(({ playerId }) => playerId === query.pupil)}
        addresses={addresses}
        address={addresses.find((one) => one === query.address) ?? addresses[0]}
        t={await currentTranslator()}
      />
    </ClassFrame>
  );
}
