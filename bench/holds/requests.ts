import sharp from "sharp";
import { LIMITS } from "@/lib/quiz/limits";
import { allQuestionsOf } from "@/lib/school/opening/opening";
import { usualSettings } from "@/lib/school/room/settings";
import { newId } from "@/lib/server/ids";
import { longText, many } from "./school";
import type { School, Seat } from "./school";
import { Sender } from "./sender";

/** Makes the requests while a player's waits are timed. */
export type Measure = (name: string, requests: () => Promise<unknown>) => Promise<void>;

interface Stage extends School {
  origin: string;
  author: Sender;
  measure: Measure;
}

export const NESTED_UPLOAD = "An 18 MB upload of nested lists, which is refused";
const [DONE, VIEW] = ['{"ok":true', '"view"'];
const SLOW_ANSWERS = 20;

function pathOf({ roomId, playerId }: Seat): string {
  return `/api/rooms/${roomId}/pupils/${playerId}`;
}

function move({ origin }: Stage, seat: Seat, made: object, wanted = VIEW): Promise<void> {
  const body = { type: "quiz", attemptId: seat.attemptId, move: made };
  return new Sender(origin, seat.cookie).post(pathOf(seat), body, wanted);
}

function upload(file: string): Blob {
  return new Blob([`${JSON.stringify({ choices: { longQuestions: true } })}\n`, file]);
}

/** Each route's code is loaded when it is first asked for. That is measured here, and only here. */
async function firstVisits({ author, measure }: Stage): Promise<void> {
  const [room, own, quiz] = ["rooms", "classes", "quiz"].map((kind) => `/quizmaster/${kind}/none`);
  const visit = (path: string): Promise<void> => author.get(path).catch(() => {});
  await measure("The first page after a start", () => author.get("/"));
  await measure("The first visit to each other page and route", async () => {
    for (const path of [
      ...["", "/rooms", "/classes", "/admin", "/sign-in", "/export"].map(
        (at) => `/quizmaster${at}`,
      ),
      ...[room, `${room}/results`, `${room}/results/slips`, `${own}/markbook`, own],
      ...[quiz, `${quiz}/print`, "/api/quizzes/none/download", "/api/pictures"],
      ...["", "/results", "/export", "/pupils/none"].map((end) => `/api/rooms/none${end}`),
      ...["/api/imports/none", "/api/imports/none/preview", "/api/classes/none/markbook"],
    ])
      await visit(path ?? "");
  });
}

async function judging(stage: Stage): Promise<void> {
  const { author, measure, lone } = stage;
  const answer = (seat: Seat, question: number, typed: string): Promise<void> =>
    move(stage, seat, { type: "answer", question, typed }, `"answered":${question + 1},`);
  for (const seat of Object.values(lone)) await move(stage, seat, { type: "resume" });
  await measure("The first forgiving verdict in English", () => answer(lone.en, 0, "Bergan"));
  await measure("The first forgiving verdict in Norwegian", () => answer(lone.nb, 0, "Bergan"));
  await measure(`${SLOW_ANSWERS} long answers against the most and longest keywords`, async () => {
    for (let question = 0; question < SLOW_ANSWERS; question++)
      await answer(lone.largest, question, longText(LIMITS.answer, "Copenhagn"));
  });
  const { roomId, playerId } = lone.largest;
  const allow = { type: "allow", playerId, extraTime: false, forgiving: true };
  await measure("Ticking “forgiving” for that pupil", () =>
    author.post(`/api/rooms/${roomId}`, allow, `"score":${SLOW_ANSWERS}`),
  );
}

async function uploading({ author, measure }: Stage): Promise<void> {
  const path = `/api/imports/${newId()}`;
  const nested = upload(`{"quizzes":${"[".repeat(18_000_000)}`);
  await measure(NESTED_UPLOAD, () => author.post(`${path}/preview`, nested, '{"ok":false'));
  const rows = many(LIMITS.uploadQuestions, (row) => `${longText(900, `${row}?`)},Answer ${row}`);
  const table = upload(["Question,Answer", ...rows].join("\n"));
  await measure("Previewing and importing 20,000 questions in 18 MB", async () => {
    await author.post(`${path}/preview`, table, DONE);
    await author.post(path, table, DONE);
  });
  await measure("A search of them that finds nothing", () => author.get("/quizmaster?q=zeugma"));
  await measure("The library's export page", () => author.get("/quizmaster/export"));
  await measure("Exporting the library as a workbook", () =>
    author.get("/api/library/download?as=xlsx"),
  );
  await measure("Undoing the import", () =>
    author.act("quizmaster/import/actions.ts undoRecentImport", [path.split("/").at(-1)], '"/quiz'),
  );
  const side = Math.sqrt(LIMITS.picturePixels);
  const create = { width: side, height: side, channels: 3, background: "teal" } as const;
  const picture = new Blob([new Uint8Array(await sharp({ create }).jpeg().toBuffer())]);
  await measure("A picture of 100 megapixels", () => author.post("/api/pictures", picture, DONE));
}

async function authoring({ author, measure, largestQuizIds }: Stage): Promise<void> {
  const [quizId, ...others] = largestQuizIds;
  const [page, also] = [`/quizmaster/quiz/${quizId}`, others.map((id) => `also=${id}`).join("&")];
  await measure("The editor of the largest quiz", () => author.get(page));
  await measure("Exporting it as a workbook", () =>
    author.get(`/api/quizzes/${quizId}/download?as=xlsx`),
  );
  await measure("Printing a starter quiz of 100 questions in four versions", () =>
    author.get("/quizmaster/quiz/history/print?versions=4"),
  );
  await measure("Printing ten largest quizzes in four versions", () =>
    author.get(`${page}/print?versions=4&${also}`),
  );
  const task = allQuestionsOf(largestQuizIds);
  const plan = { ...usualSettings("standard"), name: "", task };
  await measure("Opening a room on those ten", () =>
    author.act("quizmaster/rooms/actions.ts openPlannedRoom", [{ plan }], ""),
  );
}

async function teaching(stage: Stage): Promise<void> {
  const { origin, author, measure, roomId, classId, seats } = stage;
  const [room, page] = [`/api/rooms/${roomId}`, `/quizmaster/rooms/${roomId}/results`];
  await measure("The first look at a room of 200 after a restart", () => author.follow(room));
  for (const seat of seats) await move(stage, seat, { type: "resume" });
  for (const seat of seats) await new Sender(origin, seat.cookie).follow(pathOf(seat));
  const tell = (name: string, told: object, wanted: string): Promise<void> =>
    measure(name, () => author.post(room, told, wanted));
  await tell("Adding time to it", { type: "addTime", ms: 30_000 }, `"playing":${seats.length}`);
  await tell("Pausing it", { type: "pause", isPaused: true }, '"phase":"paused"');
  await tell("Resuming it", { type: "pause", isPaused: false }, '"phase":"open"');
  await tell("Ending it", { type: "end" }, '"phase":"closed"');
  for (const [name, path] of Object.entries({
    "Its results": page,
    "Its slips": `${page}/slips`,
    "Its results as a workbook": `${room}/export?as=xlsx`,
    "The list of rooms": "/quizmaster/rooms",
    "A markbook of eleven such rooms": `/quizmaster/classes/${classId}/markbook`,
    "The markbook as a workbook": `/api/classes/${classId}/markbook?as=xlsx`,
  }))
    await measure(name, () => author.get(path, path.includes("xlsx") ? "" : "History"));
}

async function upkeep({ origin, author, measure, roomId, classId }: Stage): Promise<void> {
  const form = new FormData();
  for (const field of ["name", "password"]) form.set(field, newId());
  const signIn = (): Promise<void> =>
    new Sender(origin, "").act("quizmaster/account/actions.ts signInHere", [null, form], "refusal");
  await measure("Four sign-ins at once", () => Promise.all(many(4, signIn)));
  await measure("A backup", () => author.act("quizmaster/admin/actions.ts makeBackup", []));
  for (const [name, erasure] of Object.entries({
    "Erasing the room's names, in the backups too": { of: "room", roomId },
    "Erasing the class's names": { of: "classNames", classId },
    "Deleting the class": { of: "class", classId },
  }))
    await measure(name, () => author.act("quizmaster/classes/erase.ts eraseNames", [erasure]));
}

export const WORST_REQUESTS = [firstVisits, uploading, judging, authoring, teaching, upkeep];
