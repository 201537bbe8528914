import type { Page } from "@playwright/test";
import type { Translator } from "@/lib/i18n/translator";
import type { TogetherOptions } from "@/lib/together/plan";
import { SCREEN_USE_COOKIE } from "@/lib/together/screen-use";
import type { StageView } from "@/lib/together/views";
import { scratchLesson, scratchNight } from "@/testing/school-games";
import type { SeatedGame } from "@/testing/school-games";
import type { MarkedSchool } from "./scene";
import { marked, press } from "./stop";
import type { Stop } from "./stop";

const TYPED = "Somewhere far away";
const PRIVATE = [{ name: SCREEN_USE_COOKIE, value: "private" }];
const PUB: Partial<TogetherOptions> = { inTeams: true, hasJokers: true };

/** Cleo's team gets the first question right and Dev's does not. The host has cleared every text. */
function gameAt(
  { scene, quizzes }: MarkedSchool,
  stage: StageView["name"],
  open = scratchLesson,
): SeatedGame {
  // It was played a while ago, so that no page is still holding its breath.
  const seated = open({ ...scene, now: scene.now - 60_000 }, quizzes.private, PUB);
  const { game, players } = seated;
  const [cleo, dev] = players.map(({ phone }) => phone);
  cleo.send({ type: "nameTeam", name: marked("Owls") });
  game.host({ type: "addEntrant", name: marked("Bar"), isOnPaper: false });
  const playerIds = game.hostView().entrants.map(({ playerId }) => playerId);
  game.host({ type: "showNames", playerIds, areShown: true });
  if (stage === "lobby") return seated;
  dev.send({ type: "nameTeam", name: marked("Bats") });
  game.press();
  cleo.send({ type: "playJoker", round: 0 });
  if (stage === "round") return seated;
  game.press();
  dev.answer(marked(TYPED));
  if (stage === "asking") return seated;
  cleo.answer(game.hostView().checking?.key?.answer ?? "");
  const wordings = game.hostView().checking?.groups.map(({ wording }) => wording) ?? [];
  game.host({ type: "clear", questionId: game.questionId, wordings });
  if (stage !== "checking") game.goTo(stage);
  return seated;
}

function onScreen({ projectorKey }: SeatedGame, ...shows: string[]): Stop {
  return { path: `/screen/${projectorKey}`, as: "stranger", shows };
}

function onPhone({ id, players }: SeatedGame, seat: 0 | 1, ...shows: string[]): Stop {
  const act = (page: Page, t: Translator) => press(page, t("pupil.still.yes"));
  return { path: `/join/${id}`, as: players[seat], shows, act, settles: true };
}

export function leading(school: MarkedSchool): Stop[] {
  const [lobby, round, asking, checking, reveal, scores, podium] = (
    ["lobby", "round", "asking", "checking", "reveal", "scores", "podium"] as const
  ).map((stage) => gameAt(school, stage));
  const [nightLobby, night] = (["lobby", "podium"] as const).map((stage) =>
    gameAt(school, stage, scratchNight),
  );
  return [
    onScreen(lobby, "Lesson", "Owls"),
    onScreen(round, "Capitals", "Owls"),
    onScreen(asking),
    onScreen(reveal, TYPED),
    onScreen(scores, "Owls"),
    onScreen(podium, "Owls"),
    onPhone(lobby, 1, "Owls"),
    onPhone(round, 1, "Capitals"),
    // Send stays dimmed until something is typed.
    { ...onPhone(asking, 0, "Owls"), settles: undefined },
    onPhone(reveal, 1, TYPED),
    onPhone(podium, 0, "Owls"),
    { path: `/together/${lobby.id}`, cookies: PRIVATE, shows: ["Lesson", "Owls", "Dev"] },
    { path: `/together/${checking.id}`, cookies: PRIVATE, shows: [TYPED, "Bar"] },
    { path: `/together/${checking.id}`, shows: ["Bar"] },
    { path: `/quizmaster/rooms/${podium.id}/results`, shows: ["Owls", "Cleo"] },
    { path: "/together", shows: ["Capitals"] },
    { path: `/join/${nightLobby.id}`, as: "stranger", shows: ["Night"] },
    { path: `/together/${night.id}/results`, shows: ["Owls", "Cleo"] },
  ];
}
