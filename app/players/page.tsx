import type { ReactElement } from "react";
import { HouseholdFrame } from "@/components/family/household/HouseholdFrame";
import { Invitation } from "@/components/family/household/Invitation";
import { Players } from "@/components/family/household/Players";
import { Notice } from "@/components/ui/Notice";
import { database } from "@/lib/server/database";
import { householdCode } from "@/lib/server/family/household/household-codes";
import { membersOn } from "@/lib/server/family/household/members";
import { joinAddresses } from "@/lib/server/http/addresses";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { currentTranslator } from "@/lib/server/locale";
import { findHousehold } from "@/lib/server/play/devices";
import { playTime } from "@/lib/server/play/heartbeat";
import { forget, renewCode, save } from "./actions";

export default async function PlayersPage(props: {
  searchParams: Promise<{ joined?: string }>;
}): Promise<ReactElement> {
  const [deviceId, t, db] = [await currentDevice(), await currentTranslator(), database()];
  const householdId = findHousehold(db, deviceId);
  const hasJoined = householdId && (await props.searchParams).joined !== undefined;
  return (
    <HouseholdFrame t={t} title={t("household.title")}>
      {hasJoined && <Notice tone="good">{t("household.join.done")}</Notice>}
      <Players members={membersOn(db, deviceId, playTime(db))} save={save} forget={forget} />
      <Invitation
        t={t}
        code={householdId && householdCode(db, householdId)}
        addresses={await joinAddresses()}
        renew={renewCode}
      />
    </HouseholdFrame>
  );
}
