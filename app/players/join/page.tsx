import type { ReactElement } from "react";
import { HouseholdFrame } from "@/components/family/household/HouseholdFrame";
import { JoinHousehold } from "@/components/family/household/JoinHousehold";
import { tidyCode } from "@/lib/common/codes";
import { spacedCode } from "@/lib/family/household/code";
import { database } from "@/lib/server/database";
import { membersOn } from "@/lib/server/family/household/members";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { currentTranslator } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { join } from "../actions";

/** The code is checked only when the button is pressed, so opening the link does nothing. */
export default async function JoinHouseholdPage(props: {
  searchParams: Promise<{ code?: string | string[] }>;
}): Promise<ReactElement> {
  const [deviceId, t, db] = [await currentDevice(), await currentTranslator(), database()];
  const code = spacedCode(tidyCode(String((await props.searchParams).code ?? "")));
  const ownNames = membersOn(db, deviceId, playTime(db)).map(({ name }) => name);
  return (
    <HouseholdFrame t={t} title={t("household.join.title")} narrow>
      <JoinHousehold code={code} ownNames={ownNames} join={join} />
    </HouseholdFrame>
  );
}
