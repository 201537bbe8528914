import { expect } from "@playwright/test";
import type { SchoolRoom } from "@/testing/school-rooms";
import type { MarkedSchool } from "./scene";
import { marked, press, withQuery } from "./stop";
import type { Stop } from "./stop";
import { leading } from "./together";

const QUESTION = "What is the capital of Peru?";
const TYPED = "Somewhere far away";
const PASTED = `${marked("Which river?")}\t${marked("The Nile")}`;

export function stopsBeforeAnyAccount(firstAccountPath: string): Stop[] {
  const paths = [firstAccountPath, "/quizmaster/sign-in", "/history", "/players", "/practice"];
  return paths.map((path) => ({ path, as: "stranger" }));
}

function accounts({ quizzes, tokens }: MarkedSchool): Stop[] {
  return [
    { path: "/quizmaster/sign-in", as: "stranger" },
    { path: "/quizmaster/account", shows: ["Ms Ng"] },
    { path: "/quizmaster/admin", shows: ["Mr Li", "Art"] },
    { path: `/quizmaster/invitation/${tokens.invitation}`, as: "stranger" },
    { path: `/quizmaster/new-password/${tokens.newPassword}`, as: "stranger", shows: ["Mr Li"] },
    { path: `/quizmaster/quiz/${quizzes.private}/share`, shows: ["Capitals"] },
    { path: `/quizmaster/shared/${tokens.shared}`, shows: ["Capitals", "Ms Ng", QUESTION] },
  ];
}

function writing({ quizzes }: MarkedSchool): Stop[] {
  const quiz = `/quizmaster/quiz/${quizzes.private}`;
  return [
    { path: "/quizmaster", shows: ["Capitals", "Geography"] },
    { path: withQuery("/quizmaster", { q: marked("Lima") }), shows: [QUESTION, "Lima"] },
    {
      path: "/quizmaster/import",
      // An import drops the tags that it knows, so the text is not shown whole.
      act: async (page, t) => {
        await page.getByLabel(t("importing.source.paste")).fill(PASTED);
        await page.getByRole("listitem").filter({ hasText: "Which river?" }).first().waitFor();
      },
    },
    { path: `/quizmaster/export?quiz=${quizzes.private}`, shows: ["Capitals"] },
    { path: quiz, shows: ["Capitals", QUESTION, "Lima"] },
    {
      path: quiz,
      act: async (page, t) => {
        await press(page, t("editor.row.rulingsOf", { count: 1, number: 1 }));
        await expect(page.getByRole("dialog")).toContainText(marked(TYPED));
      },
    },
    {
      path: quiz,
      act: async (page, t) => {
        await press(page, t("editor.row.edit", { number: 2 }));
        await expect(page.getByRole("textbox").first()).toHaveValue(marked(QUESTION));
      },
    },
    { path: `${quiz}/print?choices=true`, shows: ["Capitals", QUESTION, "Sydney"] },
    { path: `${quiz}/print?sheet=answers`, shows: [QUESTION, "Lima"] },
    {
      path: withQuery(`${quiz}/print`, { sheet: "night", teams: "1", title: marked("Quiz night") }),
      shows: ["Quiz night", QUESTION],
    },
    { path: `${quiz}/print?sheet=slides`, shows: ["Capitals"] },
    { path: "/quizmaster/quiz/gone" },
  ];
}

function teaching({
  class: { id },
  paper,
  rooms: { lobby, running, ended, homework, spacemaths, sitting, released },
}: MarkedSchool): Stop[] {
  const [group, results] = [`/quizmaster/classes/${id}`, `/quizmaster/rooms/${ended.id}/results`];
  return [
    { path: "/quizmaster/classes", shows: ["7B"] },
    { path: group, shows: ["7B", "Cleo", "Flo"] },
    { path: `${group}/cards`, shows: ["7B", "Cleo"] },
    { path: `${group}/markbook`, shows: ["Monday", "Cleo"] },
    { path: `${group}/markbook/print`, shows: ["Monday", "Cleo"] },
    { path: "/quizmaster/rooms", shows: ["Monday", "7B"] },
    { path: `/quizmaster/rooms/new?again=${ended.id}`, shows: ["Capitals"] },
    { path: `/quizmaster/rooms/${lobby.id}`, shows: ["Tuesday", "Cleo"] },
    { path: `/quizmaster/rooms/${running.id}`, shows: ["Wednesday", "Cleo"] },
    { path: `/quizmaster/rooms/${homework.id}`, shows: ["Thursday", "Gus"] },
    { path: `/quizmaster/rooms/paper/${paper.code}`, shows: ["7B"] },
    { path: `/quizmaster/rooms/${paper.roomId}/paper`, shows: ["7B", "Cleo"] },
    { path: `/quizmaster/rooms/${released.id}`, shows: ["Sunday", "Cleo"] },
    {
      path: `/quizmaster/rooms/${sitting.id}`,
      act: async (page, t) => {
        await press(page, t("release.button"));
        await page.getByRole("dialog").waitFor();
      },
    },
    { path: results, shows: ["Monday", "Cleo", QUESTION] },
    {
      path: results,
      act: async (page, t) => {
        await page.locator("summary").filter({ hasText: QUESTION }).click();
        await page.locator("details[open]").getByRole("button").first().click();
        const desk = page.getByRole("dialog", { name: t("marks.desk.title") });
        await desk.getByRole("heading", { level: 3 }).first().waitFor();
      },
    },
    { path: `${results}/slips`, shows: ["Cleo", QUESTION, TYPED] },
    { path: `/quizmaster/rooms/${released.id}/results`, shows: ["Sunday", "Look at the map"] },
    { path: `${results}/table`, shows: ["Monday", "Cleo"] },
    { path: `/quizmaster/rooms/${spacemaths.id}/results`, shows: ["Friday", "Cleo"] },
  ];
}

/** Past the question of who is holding the device. */
function seated({ id, pupils }: SchoolRoom, seat: 0 | 1): Stop {
  return {
    path: `/join/${id}`,
    as: pupils[seat],
    settles: true,
    act: async (page, t) => {
      await press(page, t("pupil.still.yes"));
      await page.getByRole("button", { name: pupils[seat].name }).waitFor();
    },
  };
}

function lastLook(test: SchoolRoom): Stop {
  const stop = seated(test, 0);
  return {
    ...stop,
    act: async (page, t) => {
      await stop.act?.(page, t);
      await press(page, t("sitting.all"));
      await page.getByRole("heading", { name: t("sitting.lastLook") }).waitFor();
    },
  };
}

function joining({ rooms, waiting }: MarkedSchool): Stop[] {
  const { lobby, running, ended, homework, spacemaths, sitting, released } = rooms;
  return [
    { path: "/join", as: "stranger" },
    { path: `/join/${lobby.id}`, as: "stranger", shows: ["Tuesday"] },
    { path: `/join/${homework.id}`, as: homework.pupils[0], shows: ["Thursday", "Cleo"] },
    { path: `/join/${homework.id}`, as: waiting, shows: ["Thursday", "Gus"] },
    { ...seated(lobby, 0), shows: ["Tuesday", "Cleo"] },
    { ...seated(running, 0), shows: ["Cleo"] },
    { ...seated(ended, 0), shows: [QUESTION, "Copenhagen", TYPED] },
    { ...seated(homework, 1), shows: ["Thursday"] },
    seated(spacemaths, 0),
    {
      ...seated(sitting, 0),
      settles: undefined,
      shows: ["Cleo", "What is the capital of Denmark?"],
    },
    lastLook(sitting),
    { ...seated(sitting, 1), shows: ["Saturday"] },
    { ...seated(released, 0), shows: [QUESTION, "Copenhagen", TYPED, "Look at the map"] },
    { path: `/screen/${sitting.projectorKey}`, as: "stranger", shows: ["Saturday"] },
    { path: `/screen/${released.projectorKey}`, as: "stranger", shows: ["Sunday"] },
    { path: `/screen/${lobby.projectorKey}`, as: "stranger", shows: ["Tuesday", "Cleo"] },
    { path: `/screen/${running.projectorKey}`, as: "stranger", shows: ["Wednesday"] },
    { path: `/screen/${ended.projectorKey}`, as: "stranger", shows: ["Monday", "Dev"] },
  ];
}

function quizzing({ plays: { show, practice } }: MarkedSchool): Stop[] {
  return [
    { path: "/", shows: ["Bo"] },
    { path: "/players", shows: ["Ada", "Bo"] },
    { path: "/players/join", as: "stranger" },
    { path: "/history", shows: ["Ada"] },
    { path: "/history/league", shows: ["Ada", "Bo"] },
    { path: `/show?again=${show.finished}` },
    { path: `/show/${show.unfinished}`, shows: ["Bo", "Baker", "Cities"], settles: true },
    {
      path: `/show/${show.unfinished}`,
      settles: true,
      act: async (page, t) => {
        await press(page, t("show.startClock"));
        await page.getByRole("textbox").waitFor();
      },
    },
    { path: `/show/${show.finished}/results`, shows: ["Ada", QUESTION, "Lima", TYPED] },
    { path: `/show/${show.finished}/certificate`, shows: ["Ada"] },
    { path: "/tv", as: "stranger" },
    { path: `/tv/${show.unfinished}`, shows: ["Bo"] },
    { path: "/practice", shows: ["Ada", "Cities"] },
    { path: `/practice/${practice.unfinished}`, shows: [TYPED], settles: true },
    { path: `/practice/${practice.finished}`, shows: [TYPED] },
  ];
}

function playing({ plays: { mastermind, spacemaths, simon }, challengeId }: MarkedSchool): Stop[] {
  return [
    { path: "/mastermind", as: "stranger" },
    { path: `/mastermind/${mastermind.unfinished}` },
    { path: `/mastermind/${mastermind.finished}/results`, shows: ["Ada"] },
    { path: `/mastermind/challenge/${challengeId}`, as: "stranger", shows: ["Ada"] },
    { path: "/mastermind/you-set" },
    { path: "/spacemaths" },
    { path: `/spacemaths/${spacemaths.unfinished}` },
    { path: `/spacemaths/${spacemaths.finished}/report`, shows: ["Bo"] },
    { path: `/spacemaths/${spacemaths.finished}/certificate`, shows: ["Bo"] },
    { path: withQuery("/spacemaths/facts", { name: marked("Bo") }), shows: ["Bo"] },
    { path: "/spacemaths/worksheet?seed=1" },
    { path: "/simon?choose" },
    { path: `/simon/${simon.unfinished}`, settles: true },
    { path: `/simon/${simon.finished}/results`, shows: ["Ada"] },
  ];
}

export const TOURS: Record<string, (school: MarkedSchool) => Stop[]> = {
  "the pages of accounts and links": accounts,
  "an author's pages": writing,
  "a teacher's pages": teaching,
  "a pupil's pages and the projector": joining,
  "the pages of a game led from the front": leading,
  "the household, the show and practice": quizzing,
  "MasterMind, SpaceMaths and Simon": playing,
};
