import { createDistance } from "@/lib/judge/distance";
import type { Marking, QuizSnapshot } from "@/lib/quiz/quiz";
import type { RoomSetup } from "@/lib/school/activity/activity";
import { LIBRARIES } from "@/lib/server/judge/libraries";
import { unguessable } from "@/lib/server/random";
import { dealTogether } from "@/lib/together/deal";
import type { TogetherPlan } from "@/lib/together/plan";

export const distance = createDistance(LIBRARIES);

export function setUpTogether(
  sources: QuizSnapshot[],
  plan: TogetherPlan,
  marking: Marking,
): RoomSetup {
  return {
    // The game has its own clock and scoreboard, and the room's own views tell nothing until it ends.
    settings: {
      seconds: null,
      marking,
      answering: "typed",
      reveal: "afterClose",
      scoreboard: "nobody",
    },
    ...dealTogether(sources, plan, distance, unguessable),
  };
}
