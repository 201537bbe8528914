import type { ReactElement } from "react";
import { PracticeSetup } from "@/components/family/practice/PracticeSetup";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { learnersOn } from "@/lib/server/family/practice/practice";
import { offeredQuizzes } from "@/lib/server/show/shows";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { unfinishedPlays } from "@/lib/server/play/devices";
import { EASY_PACK_ID } from "@/lib/show/setup/general";
import { start } from "./actions";

interface Props {
  searchParams: Promise<{ player?: string | string[]; quiz?: string | string[] }>;
}

export default async function PracticeSetupPage({ searchParams }: Props): Promise<ReactElement> {
  const { player, quiz } = await searchParams;
  const db = database();
  const visitor = { deviceId: await currentDevice(), authorId: (await currentAuthor())?.id };
  const quizzes = offeredQuizzes(db, visitor.authorId, "all");
  const learners = learnersOn(db, visitor, quizzes);
  return (
    <PracticeSetup
      learners={learners}
      firstPlayerId={learners.find(({ playerId }) => playerId === player)?.playerId}
      quizzes={quizzes
        .filter(({ questionCount }) => questionCount > 0)
        .map((offered) => ({ ...offered, isEasy: offered.id === EASY_PACK_ID }))}
      wantedId={quiz?.toString()}
      unfinished={unfinishedPlays(db, visitor.deviceId).filter(({ game }) => game === "practice")}
      start={start}
    />
  );
}
