import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { ShowSetup } from "@/components/show/ShowSetup";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/device-cookie";
import { unfinishedPlays } from "@/lib/server/devices";
import { currentLocale } from "@/lib/server/locale";
import { offeredQuizzes, planOfShow } from "@/lib/server/shows";
import { currentAuthor } from "@/lib/server/sign-in";
import { planAgain, usualPlan } from "@/lib/show/usual-plan";
import { start } from "./actions";

interface Props {
  searchParams: Promise<{ quiz?: string | string[]; again?: string | string[] }>;
}

export default async function ShowSetupPage({ searchParams }: Props): Promise<ReactElement> {
  const { quiz, again } = await searchParams;
  const locale = await currentLocale();
  const db = database();
  const quizzes = offeredQuizzes(db, (await currentAuthor())?.id);
  const wanted = quizzes.find(({ id }) => id === quiz);
  const earlier = typeof again === "string" ? planOfShow(db, again) : undefined;
  const unfinished = unfinishedPlays(db, await currentDevice());
  return (
    <Words areas={["setup", "marking"]}>
      <ShowSetup
        quizzes={quizzes}
        firstPlan={
          earlier ? planAgain(earlier, quizzes, locale) : usualPlan(quizzes, locale, wanted)
        }
        unavailable={quiz !== undefined && !wanted}
        unfinished={unfinished.filter(({ game }) => game === "show")}
        withTitle={!earlier}
        start={start}
      />
    </Words>
  );
}
