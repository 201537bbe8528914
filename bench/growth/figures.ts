import { call } from "@/bench/client";
import { comparison, median, millisecondsFor } from "@/bench/report";
import type { Figure } from "@/bench/report";
import { Server } from "@/e2e/support/server";
import { RARE_WORD } from "./library";
import { fillSchool } from "./school";
import type { School } from "./school";

const [WARM_UP_TURNS, TIMED_TURNS] = [5, 21];

/** This page lists every quiz, so it is reported without a target. */
const SET_UP = "The show's set-up";

const PAGES: Record<string, (school: School) => string> = {
  "The library": () => "/quizmaster",
  "A search for a common word": () => "/quizmaster?q=the",
  "A search for a rare word": () => `/quizmaster?q=${RARE_WORD}`,
  "A search that finds nothing": () => "/quizmaster?q=xylotomy",
  "A search for a word in every quiz's name": () => "/quizmaster?q=week",
  "The history": () => "/history",
  "The league": () => "/history/league",
  "A show's results": ({ showId }) => `/show/${showId}/results`,
  "A room's results": ({ roomId }) => `/quizmaster/rooms/${roomId}/results`,
  "The list of rooms": () => "/quizmaster/rooms",
  "A class's markbook": ({ classId }) => `/quizmaster/classes/${classId}/markbook`,
  "The home page": () => "/",
  [SET_UP]: () => "/show",
};

type Timer = (pathIn: (school: School) => string) => Promise<number>;

async function timerFor(server: Server, tenths: number): Promise<Timer> {
  const school = await fillSchool(server.dataFolder, tenths);
  await server.start();
  return (pathIn) => millisecondsFor(() => call(server.loopback + pathIn(school), school.cookie));
}

/** Two servers take turns, so that both see the same load on the computer. */
export async function growthFigures(): Promise<Figure[]> {
  const servers = [new Server(), new Server()] as const;
  try {
    const [timeWhole, timeTenth] = [await timerFor(servers[0], 10), await timerFor(servers[1], 1)];
    const figures: Figure[] = [];
    for (const [name, pathIn] of Object.entries(PAGES)) {
      const [whole, tenth]: [number[], number[]] = [[], []];
      for (let turn = 0; turn < WARM_UP_TURNS + TIMED_TURNS; turn++) {
        whole.push(await timeWhole(pathIn));
        tenth.push(await timeTenth(pathIn));
      }
      const baseline = { name: "with a tenth", amount: median(tenth.slice(WARM_UP_TURNS)) };
      const most = name === SET_UP ? undefined : 2;
      figures.push(comparison(name, median(whole.slice(WARM_UP_TURNS)), baseline, most));
    }
    return figures;
  } finally {
    for (const server of servers) await server.remove();
  }
}
