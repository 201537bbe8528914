import type { RoundMove } from "@/lib/play/round/moves";
import { showPlays } from "@/lib/server/play/games";
import { withBareServer } from "./bare";
import { call } from "./client";
import { comparison, median, millisecondsFor } from "./report";
import type { Figure } from "./report";
import { dealPackShow, newDevice } from "./scene";
import type { Scene } from "./scene";

const WARM_UP_ROUNDS = 3;
const TIMED_ROUNDS = 10;

type Times = Record<"answer" | "health" | "bare", number>;

/** Plays a round with the page's own requests, and times both baselines between answers. */
async function playRound({ server, db }: Scene, bareUrl: string): Promise<Times[]> {
  const device = newDevice();
  const playId = dealPackShow(db, device);
  const post = (url: string, move: RoundMove): Promise<number> =>
    millisecondsFor(() => call(url, device.cookie, { type: "round", round: 0, move }));
  const playUrl = `${server.loopback}/api/plays/${playId}`;
  const questions = showPlays.state(db, playId, Date.now()).rounds[0]?.questions ?? [];
  await post(playUrl, { type: "start" });
  const times: Times[] = [];
  for (const [question, { answer }] of questions.entries()) {
    // Exact, inexact and wrong in turn, since the judge does different work for each.
    const typed = [answer, `I think it is ${answer}`, "something else"][question % 3] ?? "";
    times.push({
      answer: await post(playUrl, { type: "answer", question, typed }),
      health: await millisecondsFor(() => call(`${server.loopback}/api/health`, device.cookie)),
      bare: await post(bareUrl, { type: "answer", question, typed }),
    });
  }
  const stored = showPlays.state(db, playId, Date.now()).rounds[0]?.steps.length;
  if (stored !== questions.length) throw new Error(`Only ${stored} answers were stored.`);
  return times;
}

/** The median of each request's times, in milliseconds. */
export function usualTimes(scene: Scene): Promise<Times> {
  return withBareServer(async (bare) => {
    const rounds: Times[][] = [];
    while (rounds.length < WARM_UP_ROUNDS + TIMED_ROUNDS) {
      rounds.push(await playRound(scene, bare.url));
    }
    const timed = rounds.slice(WARM_UP_ROUNDS).flat();
    const usual = (of: keyof Times): number => median(timed.map((times) => times[of]));
    return { answer: usual("answer"), health: usual("health"), bare: usual("bare") };
  });
}

export async function answerRoundTrip(scene: Scene): Promise<Figure[]> {
  const { answer, health, bare } = await usualTimes(scene);
  const name = "An answer's median round trip";
  return [
    comparison(name, answer, { name: "/api/health", amount: health }, 2),
    comparison(name, answer, { name: "a bare durable insert", amount: bare }),
  ];
}
