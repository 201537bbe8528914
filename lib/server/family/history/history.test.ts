import { expect, test } from "vitest";
import { recentSince } from "@/lib/family/history/league";
import { forgetMember } from "@/lib/server/family/household/forgetting";
import { mergeHouseholds } from "@/lib/server/family/household/household-merge";
import { startRound } from "@/lib/server/mastermind/mastermind";
import { householdOf } from "@/lib/server/play/devices";
import { showPlays } from "@/lib/server/play/games";
import { renamePlayer } from "@/lib/server/play/players";
import { devices } from "@/lib/server/tables/play";
import { scratchDatabase } from "@/testing/database";
import { ScratchEvenings } from "@/testing/history";
import { GAMES_A_PAGE, historyOf, pastGame } from "./history";
import { leagueSince, personalBests, playersOn, seatsWithBests } from "./league";

const DAY = 24 * 60 * 60 * 1000;
const jo = (...points) => ({ name: "Jo", points });
const sam = (...points) => ({ name: "Sam", points });

function household() {
  const db = scratchDatabase();
  const players = () => playersOn(db, "tv", 0);
  return {
    db,
    play: new ScratchEvenings(db, "tv"),
    idOf: (name) => players().find((player) => player.name === name).playerId,
    listed: (query) => historyOf(db, "tv", query).games.map(({ playId }) => playId),
    league: (since = 0) =>
      leagueSince(db, players(), since).map(({ place, name, played, won, points, average }) =>
        [place, name, played, won, points, average].join(" "),
      ),
    bests: (name) =>
      Object.fromEntries(
        personalBests(db, "tv", players())
          .find((player) => player.name === name)
          .bests.map(({ contest, playId }) => [contest, playId]),
      ),
  };
}

test("lists a household's finished games, newest first, to its own devices only", () => {
  const { db, play, listed, idOf } = household();
  const show = play.show([jo(2, 1), sam(1, 1)], 1 * DAY);
  const board = play.mastermind("Sam", 3, 2 * DAY);
  const mission = play.mission("Jo", 3 * DAY);
  const simon = play.simon("Jo", 2, 4 * DAY);
  play.simon("Jo", 0, 5 * DAY);
  // Starting the second round leaves the first, and the second is not finished.
  for (const day of [6, 7])
    startRound(db, { colours: 6, rows: 10, duplicates: true }, "tv", day * DAY);

  expect(listed()).toEqual([simon, mission, board, show]);
  expect(listed({ playerId: idOf("Sam") })).toEqual([board, show]);
  db.insert(devices)
    .values({ id: "phone", householdId: householdOf(db, "tv", 0), createdAt: 0 })
    .run();
  expect(pastGame(db, "phone", mission).summary).toMatchObject({ score: 10, asked: 10 });
  householdOf(db, "neighbour", 0);
  for (const stranger of ["neighbour", undefined]) {
    expect(historyOf(db, stranger, { playerId: idOf("Jo") }).games).toEqual([]);
    expect(historyOf(db, stranger).games).toEqual([]);
    expect(pastGame(db, stranger, show)).toBeUndefined();
  }
});

test("pages miss and repeat nothing, even of games begun in the same millisecond", () => {
  const { db, play, idOf } = household();
  const all = Array.from({ length: GAMES_A_PAGE + 2 }, (_, n) => play.simon("Jo", 1, n % 2));
  for (const playerId of [undefined, idOf("Jo")]) {
    const first = historyOf(db, "tv", { playerId, before: "no such game" });
    const second = historyOf(db, "tv", { playerId, before: first.next });
    expect([second.games.length, second.next]).toEqual([2, undefined]);
    const ids = [...first.games, ...second.games].map(({ playId }) => playId);
    expect(ids.toSorted()).toEqual(all.toSorted());
  }
});

test("a win counts only against somebody, and guests and the forgotten have no place", () => {
  const { db, play, league, idOf } = household();
  play.show([jo(5, 4)], 0);
  play.show([jo(0, 0), sam(0, 0)], DAY);
  play.show([jo(1, 1), sam(1, 1)], 40 * DAY);
  play.show([sam(2, 2), { name: "Contender 2", isGuest: true, points: [1, 0] }], 41 * DAY);
  expect(league()).toEqual(["1 Sam 3 2 6 2", `2 Jo 3 1 11 ${11 / 3}`]);
  expect(league(recentSince(42 * DAY))).toEqual(["1 Sam 2 2 6 3", "2 Jo 1 1 2 2"]);
  renamePlayer(db, idOf("Sam"), "");
  expect(league()).toEqual([`1 Jo 3 1 11 ${11 / 3}`]);
});

test("a ruling after the end changes the league", () => {
  const { db, play, league } = household();
  const playId = play.show([jo(1, 1), sam(1, 1)], 0);
  expect(league()).toEqual(["1 Jo 1 1 2 2", "1 Sam 1 1 2 2"]);
  const move = { type: "round", round: 1, move: { type: "rule", question: 0, marks: 1 } };
  showPlays.move(db, playId, "player", move, DAY);
  expect(league()).toEqual(["1 Sam 1 1 3 3", "2 Jo 1 0 2 2"]);
});

test("the league follows when households merge and when a player is forgotten", async () => {
  const { db, play, league, listed, idOf } = household();
  const shared = play.show([jo(2, 1), sam(1, 1)], 0);
  const alone = play.show([jo(1, 0)], 1000);
  const away = new ScratchEvenings(db, "phone").show([sam(3, 3)], 2000);
  const [home, other] = ["tv", "phone"].map((device) => householdOf(db, device, 0));
  mergeHouseholds(db, other, home);
  expect(league()).toEqual(["1 Jo 2 1 4 2", "2 Sam 2 0 8 4"]);
  expect(listed()).toEqual([away, alone, shared]);
  await forgetMember(db, home, idOf("Jo"), DAY);
  expect(league()).toEqual(["1 Sam 2 0 8 4"]);
  expect(listed()).toEqual([away, shared]);
});

test("a best belongs to the first game that reached it, and a coached round sets none", () => {
  const { db, play, bests, idOf } = household();
  const show = play.show([jo(3, 3)], DAY);
  const round = play.show([jo(1, 4)], 2 * DAY);
  play.show([jo(4, 2)], 3 * DAY);
  play.mastermind("Jo", 4, 4 * DAY);
  const mastermind = play.mastermind("Jo", 3, 5 * DAY);
  play.mastermind("Jo", 2, 6 * DAY, true);
  const repeat = play.simon("Jo", 3, 7 * DAY);
  play.simon("Jo", 2, 8 * DAY);
  const spacemaths = play.mission("Jo", 9 * DAY);
  expect(bests("Jo")).toEqual({ show, round, mastermind, repeat, spacemaths });
  const toBeat = (playId) => seatsWithBests(db, playId)[idOf("Jo")].totalToBeat;
  expect([show, round].map(toBeat)).toEqual([undefined, 6]);
});
