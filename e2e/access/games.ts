import { FIRST_SETUP } from "@/lib/mastermind/setup";
import { startRound } from "@/lib/server/mastermind/mastermind";
import { updateQuiz } from "@/lib/server/quiz/quizzes";
import { actionsIn, ANYBODY, changes, get, goesTo, OWNER, post, shows } from "./calls";
import type { Call } from "./calls";
import { marked } from "./scene";
import type { Scene } from "./scene";

const startsGame = changes("plays");
const [showsAda, showsBo] = [shows(marked("Ada")), shows(marked("Bo"))];

function mastermind({ db, plays, challengeId, household }: Scene): Call[] {
  const act = actionsIn("mastermind/actions.ts");
  const { unfinished, finished } = plays.mastermind;
  const givesCode: Call["proof"] = ({ text }) => /^\[\d,\d,\d,\d\]$/.test(text);
  const [setup, rows] = [{ colours: 4, duplicates: false }, []];
  const unsigned = startRound(db, FIRST_SETUP, "another device of the household", Date.now());
  db.$client.prepare("update plays set group_id = ? where id = ?").run(household.id, unsigned);
  return [
    get("/mastermind", OWNER, goesTo(`/mastermind/${unfinished}`)),
    get("/mastermind/you-set", ANYBODY, shows("<main")),
    get(["/mastermind/[id]", unfinished], OWNER, showsBo),
    get(["/mastermind/[id]/results", finished], OWNER, showsAda),
    get(["/mastermind/challenge/[id]", challengeId], ANYBODY, showsAda, { tells: true }),
    post(["/api/plays/[id]", unfinished], { type: "coach", on: true }, OWNER, changes("events")),
    get(["/api/mastermind/[id]/hint", unfinished], OWNER, givesCode),
    get(["/api/mastermind/[id]/review", finished], OWNER, shows("[{")),
    post("/api/mastermind/guess", { setup, rows }, ANYBODY, givesCode),
    act("signRound", [unsigned, "Kim"], OWNER, changes("seats")),
    act("takeSeat", [unsigned, household.playerIds[0]], OWNER, changes("seats")),
    act("takeChallenge", [challengeId, "Lee"], ANYBODY, startsGame, { tells: true }),
    act("startStoredSetup", [false], ANYBODY, startsGame),
    act("startWithSetup", [FIRST_SETUP, true], ANYBODY, startsGame),
  ];
}

function spacemaths({ plays }: Scene): Call[] {
  const act = actionsIn("spacemaths/actions.ts");
  const { unfinished, finished } = plays.spacemaths;
  return [
    get("/spacemaths", OWNER, showsBo),
    get("/spacemaths/facts", ANYBODY, shows("<table")),
    get("/spacemaths/worksheet?level=1&seed=1", ANYBODY, shows("<main")),
    get(["/spacemaths/[id]", unfinished], OWNER, showsBo),
    get(["/spacemaths/[id]/report", finished], OWNER, showsBo),
    get(["/spacemaths/[id]/certificate", finished], OWNER, showsBo),
    act("launch", [{ kind: "mission", level: 1 }, "Kim"], ANYBODY, startsGame),
  ];
}

function simon({ plays }: Scene): Call[] {
  const act = actionsIn("simon/actions.ts");
  const { unfinished, finished } = plays.simon;
  const settings = { mode: "repeat", goal: 8, timed: false, language: "en" };
  return [
    get("/simon", OWNER, showsAda),
    get(["/simon/[id]", unfinished], OWNER, shows("seed")),
    get(["/simon/[id]/results", finished], OWNER, showsAda),
    act("start", [settings], ANYBODY, startsGame),
  ];
}

function practice({ db, plays, quizzes, household }: Scene): Call[] {
  const act = actionsIn("practice/actions.ts");
  const { unfinished, finished } = plays.practice;
  const order = { who: { name: "" }, quizId: quizzes.open, helps: [] };
  return [
    get("/practice", OWNER, shows(marked("Capitals"))),
    get(["/practice/[id]", unfinished], OWNER, showsBo),
    get(["/practice/[id]", finished], ANYBODY, showsAda, { tells: true }),
    act("start", [{ ...order, quizId: quizzes.private }], OWNER, startsGame),
    act("start", [{ ...order, who: { playerId: household.playerIds[0] } }], OWNER, startsGame),
    act("start", [order], ANYBODY, startsGame),
    get(["/practice/[id]", finished], OWNER, shows("What is the capital of"), {
      before: () => updateQuiz(db, quizzes.open, { isOpen: false }, 0),
      known: ["Ada"],
    }),
    get(["/practice/[id]", finished], ANYBODY, shows("1 of 2 right"), { known: ["Ada"] }),
  ];
}

export function games(scene: Scene): Call[] {
  return [spacemaths, simon, practice, mastermind].flatMap((game) => game(scene));
}
