"use server";

import { refresh } from "next/cache";
import { redirect, RedirectType } from "next/navigation";
import { z } from "zod";
import type { ForgetAction } from "@/components/family/household/ForgetDialog";
import type { Refusal, Result } from "@/lib/common/result";
import type { JoinHouseholdRefusal } from "@/lib/family/household/code";
import type { Details, DetailsRefusal } from "@/lib/family/household/details";
import { detailsSchema } from "@/lib/family/household/schema";
import { idSchema } from "@/lib/quiz/schema";
import { database } from "@/lib/server/database";
import { forgetMember } from "@/lib/server/family/household/forgetting";
import {
  joinHousehold,
  removeOtherDevices,
  renewHouseholdCode,
} from "@/lib/server/family/household/household-codes";
import { saveMember } from "@/lib/server/family/household/member-details";
import { isMember } from "@/lib/server/family/household/members";
import { currentSender } from "@/lib/server/http/current-sender";
import { currentDevice, markDevice } from "@/lib/server/http/device-cookie";
import { refuseFlood } from "@/lib/server/http/flood-gate";
import { findHousehold } from "@/lib/server/play/devices";

export async function save(
  playerId: string | undefined,
  details: Details,
): Promise<Result<string, DetailsRefusal>> {
  const [id, wanted] = [idSchema.optional().parse(playerId), detailsSchema.parse(details)];
  const flood = await refuseFlood("arrivals");
  if (flood) return { ok: false, refusal: flood };
  const deviceId = await markDevice();
  const saved = saveMember(database(), deviceId, id, wanted, Date.now());
  refresh();
  return saved;
}

export async function forget(playerId: string): ReturnType<ForgetAction> {
  const [db, id] = [database(), idSchema.parse(playerId)];
  const householdId = findHousehold(db, await currentDevice());
  if (!householdId) return undefined;
  // A repeat only scrubs the file again, which holds up every game, so it is rate-limited.
  if (!isMember(db, householdId, id) && (await refuseFlood("arrivals")))
    return { code: "fileBusy" };
  const forgotten = await forgetMember(db, householdId, id, Date.now());
  refresh();
  return forgotten.ok ? undefined : forgotten.refusal;
}

export async function renewCode(removesOthers = false): Promise<void> {
  const [db, deviceId] = [database(), await currentDevice()];
  const householdId = findHousehold(db, deviceId);
  if (!deviceId || !householdId) return;
  if (z.boolean().parse(removesOthers)) removeOtherDevices(db, householdId, deviceId);
  else renewHouseholdCode(db, householdId);
  refresh();
}

export async function join(code: string): Promise<Refusal<JoinHouseholdRefusal>> {
  const address = await currentSender();
  const flood = await refuseFlood("arrivals");
  if (flood) return flood;
  const guesser = { deviceId: await markDevice(), address };
  const joined = joinHousehold(database(), guesser, z.string().parse(code), Date.now());
  return joined.ok ? redirect("/players?joined", RedirectType.replace) : joined.refusal;
}
