"use server";

import { redirect } from "next/navigation";
import type { Invitation } from "@/components/show/big-screen/PairingDialog";
import type { CodeRefused } from "@/components/show/big-screen/PairingForm";
import { QrCode } from "@/components/ui/QrCode";
import { ok } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { takeControls } from "@/lib/server/show/big-screens";
import { currentSender } from "@/lib/server/http/current-sender";
import { joinAddresses } from "@/lib/server/http/addresses";
import { markDevice } from "@/lib/server/http/device-cookie";
import { refuseFlood } from "@/lib/server/http/flood-gate";
import { currentTranslator } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { offerCode, redeemCode } from "@/lib/server/play/play-codes";
import { roomWithId } from "@/lib/server/school/room/stored-rooms";
import type { Pairing } from "@/lib/show/pairing";
import { hostPath } from "@/lib/together/screen-use";

export async function invite(
  playId: string,
  wanted: Pairing,
): Promise<Result<Invitation, "notInControl">> {
  const [db, deviceId] = [database(), await markDevice()];
  const pairing = wanted === "controls" ? "controls" : "screen";
  const paired = { playId: String(playId), pairing } as const;
  const author = await currentAuthor();
  const offered = offerCode(db, paired, deviceId, playTime(db), author?.id);
  if (!offered.ok) return offered;
  const code = offered.value;
  const addresses = (await joinAddresses()).map((origin) => `${origin}/tv`);
  const label = (await currentTranslator())("bigScreen.qrCode");
  const qrCode = addresses[0] && <QrCode text={`${addresses[0]}?code=${code}`} label={label} />;
  return ok({ code, addresses, qrCode });
}

export async function enterCode(
  _previous: CodeRefused | null,
  form: FormData,
): Promise<CodeRefused> {
  const typed = String(form.get("code") ?? "").slice(0, 100);
  const flood = await refuseFlood("arrivals");
  if (flood) return { refusal: flood, typed };
  const guesser = {
    deviceId: await markDevice(),
    address: await currentSender(),
  };
  const db = database();
  const paired = redeemCode(db, typed, guesser, playTime(db));
  if (!paired.ok) return { refusal: paired.refusal, typed };
  const { playId, pairing } = paired.value;
  const room = roomWithId(db, playId);
  if (room) redirect(pairing === "screen" ? `/screen/${room.projectorKey}` : hostPath(playId));
  redirect(pairing === "screen" ? `/tv/${playId}` : `/show/${playId}`);
}

export async function takeBackControls(playId: string): Promise<void> {
  const [db, deviceId] = [database(), await markDevice()];
  takeControls(db, String(playId), deviceId, playTime(db));
  redirect(`/show/${encodeURIComponent(playId)}`);
}
