"use server";

import { refresh } from "next/cache";
import { notFound, redirect, RedirectType } from "next/navigation";
import { z } from "zod";
import type { Started } from "@/components/sync/useCall";
import { boardSetupSchema } from "@/lib/mastermind/schema";
import type { BoardSetup } from "@/lib/mastermind/setup";
import { LIMITS } from "@/lib/quiz/limits";
import { idSchema, lineSchema } from "@/lib/quiz/schema";
import { database } from "@/lib/server/database";
import {
  enterChallenge,
  leaveRound,
  nameRound,
  seatInRound,
  startRound,
} from "@/lib/server/mastermind/mastermind";
import { storedSetup, storeSetup } from "@/lib/server/mastermind/mastermind-setup";
import { markDevice } from "@/lib/server/http/device-cookie";
import { refuseFlood } from "@/lib/server/http/flood-gate";
import { ownRound } from "./own-round";

const nameSchema = lineSchema(LIMITS.playerName).refine((name) => name !== "");

/** Replaces the page, so that Back leaves the game instead of walking through old rounds. */
function goToRound(playId: string, query = ""): never {
  redirect(`/mastermind/${playId}${query}`, RedirectType.replace);
}

/** Ends the round on the board, if a new one was asked for from there. */
async function leave(playId: string | undefined): Promise<void> {
  const play = playId !== undefined && (await ownRound(z.string().parse(playId)));
  if (play) leaveRound(database(), play.id, Date.now());
}

export async function startStoredSetup(afterOpening: boolean): Started {
  const flood = await refuseFlood("games");
  if (flood) return flood;
  const deviceId = await markDevice();
  goToRound(
    startRound(database(), await storedSetup(), deviceId, Date.now()),
    afterOpening ? "?opening" : "",
  );
}

/** Serves both "New game" and "Use setup", which also stores the setup. */
export async function startWithSetup(
  wanted: BoardSetup,
  store: boolean,
  leaving?: string,
): Started {
  const flood = await refuseFlood("games");
  if (flood) return flood;
  const [setup, deviceId] = [boardSetupSchema.parse(wanted), await markDevice()];
  if (store) await storeSetup(setup);
  await leave(leaving);
  goToRound(startRound(database(), setup, deviceId, Date.now()));
}

export async function takeChallenge(challengeId: string, name: string, leaving?: string): Started {
  const flood = await refuseFlood("games");
  if (flood) return flood;
  const start = { deviceId: await markDevice(), name: nameSchema.parse(name) };
  await leave(leaving);
  goToRound(
    enterChallenge(database(), idSchema.parse(challengeId), start, Date.now()) ?? notFound(),
  );
}

export async function signRound(playId: string, name: string): Promise<void> {
  const play = (await ownRound(z.string().parse(playId))) ?? notFound();
  nameRound(database(), play.id, nameSchema.parse(name), Date.now());
}

export async function takeSeat(playId: string, playerId: string | undefined): Promise<void> {
  const play = (await ownRound(z.string().parse(playId))) ?? notFound();
  seatInRound(database(), play.id, idSchema.optional().parse(playerId));
  refresh();
}
