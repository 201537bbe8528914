import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { ShowSetup } from "@/components/show/setup/ShowSetup";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { regularsOf } from "@/lib/server/show/contenders";
import { householdToPlayAgain, offeredQuizzes, planOfShow } from "@/lib/server/show/shows";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { currentLocale } from "@/lib/server/locale";
import { findHousehold, unfinishedPlays } from "@/lib/server/play/devices";
import { playTime } from "@/lib/server/play/heartbeat";
import { planAgain, usualPlan } from "@/lib/show/setup/usual-plan";
import { start } from "./actions";

interface Props {
  searchParams: Promise<{ quiz?: string | string[]; again?: string | string[] }>;
}

export default async function ShowSetupPage({ searchParams }: Props): Promise<ReactElement> {
  const { quiz, again } = await searchParams;
  const locale = await currentLocale();
  const db = database();
  const deviceId = await currentDevice();
  const quizzes = offeredQuizzes(db, (await currentAuthor())?.id);
  const wanted = quizzes.find(({ id }) => id === quiz);
  const [againId, now] = [String(again ?? ""), playTime(db)];
  const earlier = planOfShow(db, againId, deviceId, now);
  const householdId =
    householdToPlayAgain(db, againId, deviceId, now) ?? findHousehold(db, deviceId);
  const unfinished = unfinishedPlays(db, deviceId);
  return (
    <Words areas={["setup", "show", "marking"]}>
      <ShowSetup
        quizzes={quizzes}
        regulars={householdId ? regularsOf(db, householdId, now) : []}
        againId={earlier && againId}
        firstPlan={
          earlier ? planAgain(earlier, quizzes, locale) : usualPlan(quizzes, locale, wanted)
        }
        wantedQuizId={wanted?.kind === "special" ? wanted.id : undefined}
        unavailable={quiz !== undefined && !wanted}
        unfinished={unfinished.filter(({ game }) => game === "show")}
        withTitle={!earlier}
        start={start}
      />
    </Words>
  );
}
