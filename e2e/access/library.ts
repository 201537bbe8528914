import { USUAL_OPTIONS } from "@/lib/authoring/paper/options";
import { contentOf } from "@/lib/quiz/quiz";
import { newId } from "@/lib/server/ids";
import { dealPaper } from "@/lib/server/authoring/paper/papers";
import { findPicture } from "@/lib/server/quiz/pictures";
import { findQuiz, readableBy } from "@/lib/server/quiz/quizzes";
import { setShared, shareTokenOf } from "@/lib/server/authoring/sharing/sharing";
import { keptRulings } from "@/lib/server/tables/kept-rulings";
import {
  actionsIn,
  ANYBODY,
  AUTHORS,
  changes,
  downloads,
  form,
  get,
  NOBODY,
  OWNER,
  post,
  shows,
} from "./calls";
import type { Call } from "./calls";
import { marked } from "./scene";
import type { Scene } from "./scene";

const PACK = "films-and-tv";
const showsQuiz = shows(marked("Capitals"));

function reading({ quizzes, pictureHash }: Scene): Call[] {
  const quizId = quizzes.private;
  return [
    get("/quizmaster", OWNER, showsQuiz),
    get("/quizmaster?q=Denmark", OWNER, shows(marked("Copenhagen"))),
    get(["/quizmaster/quiz/[id]", quizId], OWNER, showsQuiz),
    // Open means open to play, not to read.
    get(["/quizmaster/quiz/[id]", quizzes.open], OWNER, shows(marked("Copenhagen"))),
    get(["/quizmaster/quiz/[id]/print", quizId], OWNER, showsQuiz),
    get(["/quizmaster/quiz/[id]/share", quizId], OWNER, showsQuiz),
    get(`/quizmaster/export?quiz=${quizId}`, OWNER, showsQuiz),
    get(`/quizmaster/import?into=${quizId}`, OWNER, showsQuiz),
    get(["/api/quizzes/[id]/edits", quizId], OWNER, showsQuiz),
    get(["/api/quizzes/[id]/download", quizId], OWNER, downloads),
    get("/api/library/download", OWNER, downloads),
    get(["/api/pictures/[hash]", pictureHash], ANYBODY, shows("PNG")),
  ];
}

function writing({ db, quizzes, questions, pictureHash, importId }: Scene): Call[] {
  const act = actionsIn("quizmaster/actions.ts");
  const importing = actionsIn("quizmaster/import/actions.ts");
  const quizId = quizzes.private;
  const [question] = questions;
  if (!question) throw new Error("The private quiz is empty.");
  const edit = { kind: "settings", id: newId(), settings: { marking: "classic" } };
  const trial = { questionId: question.id, content: contentOf(question), typed: question.answer };
  const upload = `${JSON.stringify({ choices: { into: quizId } })}\nWhat is a baby cat?\tA kitten`;
  const copying = { way: "copy", questionIds: [question.id], to: { newName: "Copied" } };
  const moving = { ...copying, way: "move", to: { quizId: quizzes.open } };
  const picture = findPicture(db, pictureHash)?.bytes ?? "";
  return [
    post(["/api/quizzes/[id]/edits", quizId], edit, OWNER, changes("quizzes")),
    post(["/api/quizzes/[id]/try", quizId], trial, OWNER, shows('"correct"')),
    get(["/api/quizzes/[id]/readings", quizId], OWNER, shows('"reading"')),
    post(["/api/quizzes/[id]/readings", quizId], trial.content, OWNER, shows('"passes"')),
    post("/api/algebra", { typed: "x/2", language: "en" }, ANYBODY, shows("frac")),
    // Any author may read a starter pack and try its answers, and nobody may change it.
    get(["/api/quizzes/[id]/edits", PACK], AUTHORS, shows("Films")),
    post(["/api/quizzes/[id]/try", PACK], trial, AUTHORS, shows('"correct"'), {
      // The reply repeats what the caller typed.
      known: ["Copenhagen", "copenhagen"],
    }),
    post(["/api/quizzes/[id]/edits", PACK], { ...edit, id: newId() }, NOBODY, changes("quizzes")),
    post("/api/pictures", picture, AUTHORS, shows('"hash"')),
    importing("undoRecentImport", [importId], OWNER, changes("quizzes")),
    post(["/api/imports/[importId]/preview", newId()], upload, OWNER, shows("A kitten")),
    post(["/api/imports/[importId]", newId()], upload, OWNER, changes("questions")),
    act("listSendTargets", [], OWNER, showsQuiz),
    act("sendQuestions", [copying], OWNER, changes("questions")),
    act("sendQuestions", [moving], OWNER, changes("questions")),
    ...[
      { type: "copy", quizId: quizzes.open },
      { type: "renameFolder", folder: marked("Geography"), name: "Maps" },
      { type: "setOpen", quizId: quizzes.open, isOpen: false },
      { type: "rename", quizId: quizzes.open, name: "Seats of power" },
      { type: "file", quizId, folder: "Exams" },
      { type: "bin", quizId },
      { type: "restore", quizId },
      { type: "erase", quizId: quizzes.binned },
    ].map((change) => act("changeLibrary", [change], OWNER, changes("quizzes"))),
    act("createNamedQuiz", form({ quizName: "Birds" }), AUTHORS, changes("quizzes")),
  ];
}

function sharing({ db, quizzes, authors }: Scene): Call[] {
  const act = actionsIn("quizmaster/shared/actions.ts");
  const quizId = quizzes.private;
  setShared(db, authors.owner.id, quizId, true);
  const token = shareTokenOf(db, quizId) ?? "";
  const taking = () => form({ token, visitId: newId() });
  return [
    get(["/quizmaster/shared/[token]", token], AUTHORS, showsQuiz, { tells: true }),
    act("takeSharedCopy", taking, AUTHORS, changes("quizzes"), { tells: true }),
    act("changeSharing", form({ quizId, wanted: "none" }), OWNER, changes("share_links")),
    act("takeSharedCopy", taking, NOBODY, changes("quizzes")),
  ];
}

function printing({ db, quizzes, authors }: Scene): Call[] {
  const ownerId = authors.owner.id;
  const quiz = findQuiz(db, quizzes.private, readableBy(ownerId));
  const code = quiz && dealPaper(db, ownerId, [quiz], USUAL_OPTIONS, 0)?.code;
  return [
    // Any author may open a starter pack's page, but not with another's code.
    get([`/quizmaster/quiz/[id]/print?paper=${code}`, PACK], OWNER, showsQuiz),
    get(["/api/papers/[code]/word", code ?? ""], OWNER, downloads),
    post("/api/papers", { code, title: "Friday" }, OWNER, changes("papers")),
  ];
}

function keeping({ db, authors, quizzes, questions, rooms }: Scene): Call[] {
  const [questionId, texts] = [questions[0]?.id ?? "", [marked("Kobenhavn")]];
  const place = { id: newId(), questionId, ownerId: authors.owner.id, roomId: rooms.homework.id };
  const ruling = { wording: "", texts, marks: 1, outOf: 1, overrulesList: false };
  db.insert(keptRulings)
    .values({ ...place, ...ruling, askedHash: "", at: 0 })
    .run();
  const route = "/api/quizzes/[id]/rulings";
  return [
    get([route, quizzes.private], OWNER, shows(questionId)),
    get([`${route}?question=${questionId}`, quizzes.private], OWNER, shows(marked("Kobenhavn"))),
    post([route, quizzes.private], { questionId }, OWNER, changes("kept_rulings")),
  ];
}

export function library(scene: Scene): Call[] {
  return [reading, printing, keeping, writing, sharing].flatMap((part) => part(scene));
}
