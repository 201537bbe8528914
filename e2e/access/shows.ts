import { handControlsTo } from "@/lib/server/show/big-screens";
import { updateQuiz } from "@/lib/server/quiz/quizzes";
import {
  actionsIn,
  ANYBODY,
  changes,
  form,
  get,
  goesTo,
  NOBODY,
  OWNER,
  post,
  shows,
} from "./calls";
import type { Call } from "./calls";
import { marked } from "./scene";
import type { Scene } from "./scene";

const show = actionsIn("show/actions.ts");
const tv = actionsIn("tv/actions.tsx");

export function quizShows({ db, plays, quizzes, screenCode, ownDeviceId }: Scene): Call[] {
  const { unfinished, finished } = plays.show;
  const showsAda = shows(marked("Ada"));
  const planOn = (quizId: string) => ({
    contenders: [{ name: "Kim", occupation: "", quizId }],
    generalQuizId: quizId,
    seconds: 60,
  });
  const ruling = { type: "round", round: 0, move: { type: "rule", question: 1 } };
  const takeAway = () => handControlsTo(db, unfinished, ownDeviceId, "screen");
  const closeQuiz = () => updateQuiz(db, quizzes.open, { isOpen: false }, 0);
  const showsQuestion = shows("What is the capital of");
  const known = ["Ada", "Pilot", "Bo", "Baker"];
  return [
    get(`/show?quiz=${quizzes.private}`, OWNER, shows(marked("Capitals"))),
    get(`/show?again=${unfinished}`, OWNER, showsAda),
    get(["/show/[id]", unfinished], OWNER, showsAda),
    get(`/show?again=${finished}`, OWNER, showsAda),
    // A finished show's address is the key to its scores, and to its open questions.
    get(["/show/[id]/results", finished], ANYBODY, showsQuestion, { tells: true }),
    get(["/show/[id]/certificate", finished], ANYBODY, shows("Bo"), { tells: true }),
    get(["/show/[id]/results", unfinished], NOBODY, showsAda),
    get(["/show/[id]/certificate", unfinished], NOBODY, showsAda),
    get(["/api/plays/[id]", unfinished], OWNER, shows('"view"')),
    post(["/api/plays/[id]", finished], ruling, OWNER, changes("events")),
    get(["/api/shows/[id]", unfinished], OWNER, shows('"view"')),
    get(["/api/shows/[id]", unfinished], OWNER, shows('data: {"version"'), { isStream: true }),
    show("start", [planOn(quizzes.private)], OWNER, changes("plays")),
    show("start", [planOn(quizzes.open)], ANYBODY, changes("plays")),
    show("start", [planOn(quizzes.open), finished], OWNER, changes("plays")),
    get(`/tv?code=${screenCode}`, ANYBODY, shows(screenCode)),
    get(["/tv/[id]", unfinished], OWNER, showsAda),
    tv("enterCode", form({ code: "2" }), NOBODY, goesTo("/tv/")),
    tv("enterCode", form({ code: screenCode }), ANYBODY, goesTo("/tv/"), { tells: true }),
    // Everybody is now a screen, which may watch and no more.
    post(["/api/plays/[id]", unfinished], ruling, OWNER, changes("events"), { watchers: true }),
    tv("invite", [unfinished, "controls"], OWNER, changes("play_codes")),
    tv("takeBackControls", [unfinished], OWNER, changes("grants"), {
      before: takeAway,
      watchers: true,
    }),
    get(["/show/[id]/results", finished], OWNER, showsQuestion, { before: closeQuiz, known }),
    get(["/show/[id]/results", finished], ANYBODY, showsAda, { known }),
    get(["/show/[id]/certificate", finished], ANYBODY, shows("Ada"), { known }),
    get(["/tv/[id]", finished], OWNER, showsAda),
    get(["/api/plays/[id]", finished], OWNER, shows('"view"')),
    get(["/api/shows/[id]", finished], OWNER, shows('"view"')),
  ];
}
