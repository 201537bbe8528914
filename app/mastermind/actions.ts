"use server";

import { refresh } from "next/cache";
import { notFound, redirect, RedirectType } from "next/navigation";
import { z } from "zod";
import { boardSetupSchema } from "@/lib/mastermind/schema";
import type { BoardSetup } from "@/lib/mastermind/setup";
import { LIMITS } from "@/lib/quiz/limits";
import { idSchema, lineSchema } from "@/lib/quiz/schema";
import { database } from "@/lib/server/database";
import { enterChallenge, nameRound, seatInRound, startRound } from "@/lib/server/games/mastermind";
import { storedSetup, storeSetup } from "@/lib/server/games/mastermind-setup";
import { markDevice } from "@/lib/server/http/device-cookie";
import { ownRound } from "./own-round";

const nameSchema = lineSchema(LIMITS.playerName).refine((name) => name !== "");

/** Replaces the page, so that Back leaves the game instead of walking through old rounds. */
function goToRound(playId: string, query = ""): never {
  redirect(`/mastermind/${playId}${query}`, RedirectType.replace);
}

export async function startStoredSetup(afterOpening: boolean): Promise<void> {
  const deviceId = await markDevice();
  goToRound(
    startRound(database(), await storedSetup(), deviceId, Date.now()),
    afterOpening ? "?opening" : "",
  );
}

/** New game, with the setup in play; or Use setup, which also stores it. */
export async function startWithSetup(wanted: BoardSetup, store: boolean): Promise<void> {
  const setup = boardSetupSchema.parse(wanted);
  if (store) await storeSetup(setup);
  goToRound(startRound(database(), setup, await markDevice(), Date.now()));
}

export async function takeChallenge(challengeId: string, name: string): Promise<void> {
  const start = { deviceId: await markDevice(), name: nameSchema.parse(name) };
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
