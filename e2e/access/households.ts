import { householdCode } from "@/lib/server/family/household/household-codes";
import { actionsIn, ANYBODY, changes, get, goesTo, NOBODY, OWNER, shows } from "./calls";
import type { Call } from "./calls";
import { marked } from "./scene";
import type { Scene } from "./scene";

const home = actionsIn("actions.ts");
const players = actionsIn("players/actions.ts");

export function households({ db, household, plays }: Scene): Call[] {
  const [ada, bo] = household.playerIds;
  const showsAda = shows(marked("Ada"));
  const details = { name: "Kim", portrait: "fox", age: 8, helps: null, language: null };
  return [
    get("/api/health", ANYBODY, shows('"ok":true')),
    get("/", OWNER, showsAda),
    get("/players", OWNER, showsAda),
    get("/players/join", OWNER, showsAda),
    get(`/history?player=${ada}`, OWNER, showsAda),
    get("/history/league", OWNER, showsAda),
    home("dismissGame", [plays.spacemaths.unfinished], OWNER, changes("plays")),
    players("save", [ada, details], OWNER, changes("players")),
    players("forget", [bo], OWNER, changes("players")),
    players("join", ["22222222"], NOBODY, goesTo("/players")),
    // The classmate has a household, and so a code, of their own.
    players("renewCode", [], ["classmate", "owner"], changes("household_codes")),
    players("save", [undefined, { ...details, name: "Lee" }], ANYBODY, changes("members")),
    players("join", () => [householdCode(db, household.id)], ANYBODY, goesTo("/players"), {
      tells: true,
    }),
  ];
}
