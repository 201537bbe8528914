import { z } from "zod";
import {
  encountersInPractice,
  practiceRules,
  summaryOfPractice,
} from "@/lib/family/practice/practice";
import {
  practiceEventSchema,
  practiceMoveSchema,
  practiceSetupSchema,
} from "@/lib/family/practice/schema";
import { resultOf } from "@/lib/mastermind/results";
import { mastermindRules } from "@/lib/mastermind/rules";
import {
  mastermindEventSchema,
  mastermindMoveSchema,
  mastermindSetupSchema,
} from "@/lib/mastermind/schema";
import { attemptRules } from "@/lib/school/activity/quiz/attempt";
import {
  attemptEventSchema,
  attemptMoveSchema,
  attemptSetupSchema,
} from "@/lib/school/activity/schema";
import { sittingRules } from "@/lib/school/activity/test/rules";
import {
  sittingEventSchema,
  sittingMoveSchema,
  sittingSetupSchema,
} from "@/lib/school/activity/test/schema";
import { scriptOf } from "@/lib/school/activity/test/sitting";
import { roomRules } from "@/lib/school/room/room";
import { roomEventSchema, roomMoveSchema, roomSetupSchema } from "@/lib/school/room/schema";
import { mark } from "@/lib/server/judge/marking";
import { examiner } from "@/lib/server/school/kept/recalling";
import { showEventSchema, showMoveSchema, showSetupSchema } from "@/lib/show/schema";
import { scoresOf } from "@/lib/show/scores";
import { encountersInShow, showRules } from "@/lib/show/show";
import { simonRules } from "@/lib/simon/rules";
import { simonEventSchema, simonMoveSchema, simonSetupSchema } from "@/lib/simon/schema";
import { resultOf as missionResultOf } from "@/lib/spacemaths/results";
import { missionRules } from "@/lib/spacemaths/rules";
import { missionEventSchema, missionMoveSchema, missionSetupSchema } from "@/lib/spacemaths/schema";
import { sheetEventSchema } from "@/lib/together/schema";
import { sheetRules } from "@/lib/together/sheet";
import { PlayStore } from "./plays";

export const showPlays = new PlayStore({
  name: "show",
  rules: showRules(mark),
  setupSchema: showSetupSchema,
  eventSchema: showEventSchema,
  moveSchema: showMoveSchema,
  summarise: (state) => ({ scores: scoresOf(state) }),
  encounters: encountersInShow,
});

export const mastermindPlays = new PlayStore({
  name: "mastermind",
  rules: mastermindRules,
  setupSchema: mastermindSetupSchema,
  eventSchema: mastermindEventSchema,
  moveSchema: mastermindMoveSchema,
  summarise: resultOf,
});

export const missionPlays = new PlayStore({
  name: "spacemaths",
  rules: missionRules,
  setupSchema: missionSetupSchema,
  eventSchema: missionEventSchema,
  moveSchema: missionMoveSchema,
  summarise: missionResultOf,
});

export const simonPlays = new PlayStore({
  name: "simon",
  rules: simonRules,
  setupSchema: simonSetupSchema,
  eventSchema: simonEventSchema,
  moveSchema: simonMoveSchema,
  summarise: ({ length }) => ({ length }),
});

export const practicePlays = new PlayStore({
  name: "practice",
  rules: practiceRules(mark),
  setupSchema: practiceSetupSchema,
  eventSchema: practiceEventSchema,
  moveSchema: practiceMoveSchema,
  summarise: summaryOfPractice,
  encounters: encountersInPractice,
});

export const roomPlays = new PlayStore({
  name: "room",
  rules: roomRules,
  setupSchema: roomSetupSchema,
  eventSchema: roomEventSchema,
  moveSchema: roomMoveSchema,
  isHostedByTeacher: true,
});

export const attemptPlays = new PlayStore({
  name: "attempt",
  rules: attemptRules(examiner),
  setupSchema: attemptSetupSchema,
  eventSchema: attemptEventSchema,
  moveSchema: attemptMoveSchema,
  summarise: ({ round: { clock, steps, rulings } }) =>
    clock.status === "over" ? { steps, rulings } : null,
  isHostedByTeacher: true,
});

export const sittingPlays = new PlayStore({
  name: "sitting",
  rules: sittingRules(examiner),
  setupSchema: sittingSetupSchema,
  eventSchema: sittingEventSchema,
  moveSchema: sittingMoveSchema,
  summarise: (sitting) => (sitting.clock.status === "over" ? scriptOf(sitting) : null),
  isHostedByTeacher: true,
  // Writing is saved as it is typed. This is a save each second of the longest test with extra time.
  mostEvents: 20_000,
});

export const sheetPlays = new PlayStore({
  name: "sheet",
  rules: sheetRules,
  setupSchema: z.object({}),
  eventSchema: sheetEventSchema,
  moveSchema: sheetEventSchema,
  summarise: ({ entries }) => entries,
  isHostedByTeacher: true,
});

export type AnyPlayStore = PlayStore<object, unknown, unknown, unknown, unknown>;

const STORES: AnyPlayStore[] = [
  showPlays,
  mastermindPlays,
  simonPlays,
  missionPlays,
  practicePlays,
  roomPlays,
  attemptPlays,
  sittingPlays,
  sheetPlays,
];

export function playsOf(game: string): AnyPlayStore {
  const store = STORES.find((candidate) => candidate.game.name === game);
  if (!store) throw new Error(`There is no game called ${game}.`);
  return store;
}
