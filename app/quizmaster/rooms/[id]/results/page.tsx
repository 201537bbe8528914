import type { Metadata } from "next";
import type { ReactElement } from "react";
import { eraseNames } from "@/app/quizmaster/classes/erase";
import { Words } from "@/app/words";
import { Erasing } from "@/components/marks/Erasing";
import { Results } from "@/components/marks/Results";
import { currentTranslator } from "@/lib/server/locale";
import { amendQuiz, makeRevision } from "./actions";
import { ownResults } from "./own-results";
import type { RoomProps } from "./own-results";

export async function generateMetadata({ params }: RoomProps): Promise<Metadata> {
  const { view } = await ownResults((await params).id);
  const t = await currentTranslator();
  return { title: { absolute: `${view.name} – ${t("marks.title")}` } };
}

export default async function ResultsPage({ params }: RoomProps): Promise<ReactElement> {
  const { id } = await params;
  const first = await ownResults(id);
  return (
    <Words areas={["marks", "classes"]}>
      <Results key={id} first={first} amendQuiz={amendQuiz} makeRevision={makeRevision}>
        <Erasing erase={eraseNames} />
      </Results>
    </Words>
  );
}
