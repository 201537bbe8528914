import type { RoundMove } from "@/lib/round/moves";
import { showPlays } from "@/lib/server/plays/games";
import { call } from "./client";
import { median, millisecondsFor } from "./report";
import type { Figure } from "./report";
import { COOKIE, dealPackShow } from "./scene";
import type { Scene } from "./scene";

const WARM_UP_ROUNDS = 3;
const TIMED_ROUNDS = 10;

/** Plays whole rounds by the page's own requests, with a health check between answers. */
export async function answerRoundTrip({ server, db }: Scene): Promise<Figure[]> {
  const answers: number[] = [];
  const checks: number[] = [];
  for (let game = 0; game < WARM_UP_ROUNDS + TIMED_ROUNDS; game++) {
    const playId = dealPackShow(db);
    const send = (move: RoundMove): Promise<string> =>
      call(`${server.loopback}/api/plays/${playId}`, COOKIE, { type: "round", round: 0, move });
    const questions = showPlays.state(db, playId, Date.now()).rounds[0]?.questions ?? [];
    await send({ type: "start" });
    for (const [question, { answer }] of questions.entries()) {
      // Exact, inexact and wrong in turn, since the judge does different work for each.
      const typed = [answer, `I think it is ${answer}`, "something else"][question % 3] ?? "";
      const answerMs = await millisecondsFor(() => send({ type: "answer", question, typed }));
      const checkMs = await millisecondsFor(() => call(`${server.loopback}/api/health`, COOKIE));
      if (game < WARM_UP_ROUNDS) continue;
      answers.push(answerMs);
      checks.push(checkMs);
    }
    const stored = showPlays.state(db, playId, Date.now()).rounds[0]?.outcomes.length;
    if (stored !== questions.length) throw new Error(`Only ${stored} answers were stored.`);
  }
  const ratio = median(answers) / median(checks);
  return [
    {
      name: `An answer's median round trip, of ${answers.length}`,
      measured: `${median(answers).toFixed(2)} ms, ${ratio.toFixed(2)} times`,
      baseline: `/api/health ${median(checks).toFixed(2)} ms`,
      target: { text: "at most 2 times", met: ratio <= 2 },
    },
  ];
}
