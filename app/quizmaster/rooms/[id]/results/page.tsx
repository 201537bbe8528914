import type { ReactElement } from "react";
import { eraseNames } from "@/app/quizmaster/classes/erase";
import { Words } from "@/app/words";
import { Erasing } from "@/components/school/results/Erasing";
import { Results } from "@/components/school/results/Results";
import { amendQuiz, makeRevision } from "./actions";
import { ownResults, titledForRoom } from "./own-results";
import type { RoomProps } from "./own-results";

export const generateMetadata = titledForRoom("title");

export default async function ResultsPage({ params }: RoomProps): Promise<ReactElement> {
  const { id } = await params;
  const first = await ownResults(id);
  return (
    <Words areas={["marks", "classes", "review", "marking", "release", "rooms", "together"]}>
      <Results key={id} first={first} amendQuiz={amendQuiz} makeRevision={makeRevision}>
        <Erasing erase={eraseNames} />
      </Results>
    </Words>
  );
}
